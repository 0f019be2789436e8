#include "turn/dispatch/sent.h"

#include "campaign/visibility/policy.h"
#include "store/query.h"
#include "store/records/turn.h"

/* Returns the id of the first record that matches `query`, or 0. */
static BnId find_first_id(BnStore *store, BnQuery query)
{
    query.limit = 1;
    g_autoptr(GArray) ids = bn_query_fetch_ids(store, &query);
    return ids->len ? g_array_index(ids, BnId, 0) : 0;
}

static BnId find_last_id(BnStore *store, const BnKind *kind)
{
    return find_first_id(store, (BnQuery){kind, .descending = true});
}

/* Returns the highest id below that of every record of `kind` whose `field` is at least `min`. */
static BnId find_id_before(BnStore *store, const BnKind *kind, const char *field, gint64 min)
{
    BnId first_id =
        find_first_id(store, (BnQuery){kind, .where = {{field, BN_AT_LEAST, .number = min}}});
    return first_id ? first_id - 1 : find_last_id(store, kind);
}

BnNewsRange bn_news_range_from_day(BnCampaign *campaign, gint64 start_day)
{
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 today = bn_campaign_get_current_day(campaign);
    BnNewsRange range = {
        start_day, .last_entry = find_id_before(store, BN_ENTRY, "date", start_day),
        .last_ledger_line = find_id_before(store, BN_LEDGER_LINE, "date", start_day),
        .first_turn = 1};

    /* A turn that closed on `start_day` belongs to the previous dispatch, unless that is today. */
    BN_FOREACH (BnTurn, turn, bn_store_list_all(store, BN_TURN)) {
        if (turn->closed && turn->closed_day <= start_day && turn->closed_day < today)
            continue;
        range.first_turn = turn->number;
        range.last_order = find_id_before(store, BN_ORDER, "turn", turn->id);
        break;
    }
    return range;
}

gint64 bn_news_get_default_start_day(BnCampaign *campaign)
{
    const BnSettings *settings = bn_campaign_get_settings(campaign);
    gint64 month_ago =
        bn_calendar_add_months(bn_campaign_get_calendar(campaign), settings->today, -1, 0);

    return MIN(settings->today, MAX(month_ago, settings->start_day));
}

/* Returns the latest dispatch sent to `realm_id` on or before `last_day`, or nullptr. */
static const BnSentDispatch *find_sent_dispatch(BnStore *store, BnId realm_id, gint64 last_day)
{
    const BnSentDispatch *latest = nullptr;

    BN_FOREACH (BnSentDispatch, sent,
                bn_store_list_linked(store, BN_SENT_DISPATCH, "realm", realm_id))
        if (sent->date <= last_day)
            latest = sent;
    return latest;
}

bool bn_news_range_from_sent_dispatch(BnCampaign *campaign, BnId realm_id, BnNewsRange *range)
{
    const BnSentDispatch *sent = find_sent_dispatch(bn_campaign_get_store(campaign), realm_id,
                                                    bn_campaign_get_current_day(campaign) - 1);
    if (sent)
        *range = (BnNewsRange){sent->date,        true,
                               sent->last_entry,  sent->last_ledger_line,
                               sent->last_letter, sent->last_order,
                               sent->last_turn};
    return sent != nullptr;
}

bool bn_entry_is_housekeeping(const BnEntry *entry)
{
    return entry->topic == BN_TOPIC_TIME || entry->topic == BN_TOPIC_EDIT ||
           entry->topic == BN_TOPIC_OVERRIDE;
}

/* Returns the id up to which a dispatch that is sent now answers the orders of `realm_id`. An order
 * that is still to be settled or applied is answered again in the next dispatch. */
static BnId find_last_answered_order(BnStore *store, BnId realm_id)
{
    const BnTurn *turn = bn_turn_get_open(store);
    BnId pending_id = find_first_id(
        store, (BnQuery){BN_ORDER, .where = {{"turn", .number = turn ? turn->id : 0},
                                             {"realm", .number = realm_id},
                                             {"status", BN_IS_NOT, .number = BN_ORDER_PROSE},
                                             {"status", BN_IS_NOT, .number = BN_ORDER_REFUSED},
                                             {"outcome", .number = BN_OUTCOME_PENDING}}});
    if (pending_id)
        return pending_id - 1;
    return find_first_id(store,
                         (BnQuery){BN_ORDER, {{"realm", .number = realm_id}}, .descending = true});
}

static bool has_news_since(BnStore *store, const BnSentDispatch *sent)
{
    BnQuery entries = {BN_ENTRY, .where = {{"id", BN_AT_LEAST, .number = sent->last_entry + 1}}};

    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(store, &entries))
        if (!bn_entry_is_housekeeping(entry) &&
            bn_policy_get_fact_access(sent->realm, BN_ENTRY, entry) != BN_ACCESS_NONE)
            return true;
    if (!sent->realm)
        return sent->last_turn != bn_turn_get_open_number(store);
    BN_FOREACH (BnLetter, letter, bn_store_list_linked(store, BN_LETTER, "recipient", sent->realm))
        if (letter->id > sent->last_letter && letter->arrival_day <= sent->date)
            return true;
    return false;
}

BnDispatchState bn_dispatch_get_state(BnCampaign *campaign, BnId realm_id)
{
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 today = bn_campaign_get_current_day(campaign);
    const BnSentDispatch *sent = find_sent_dispatch(store, realm_id, today);

    if (!sent || sent->date < today)
        return BN_DISPATCH_UNSENT;
    return has_news_since(store, sent) ? BN_DISPATCH_OUTDATED : BN_DISPATCH_SENT;
}

static int compare_realm_names(gconstpointer left_id, gconstpointer right_id, gpointer store)
{
    return g_utf8_collate(bn_store_get_record_name(store, BN_REALM, *(const BnId *)left_id),
                          bn_store_get_record_name(store, BN_REALM, *(const BnId *)right_id));
}

GArray *bn_dispatch_list_recipients(BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    bool has_players = bn_store_count_records(store, BN_PLAYER) > 0;
    GArray *realm_ids = g_array_new(false, true, sizeof(BnId));

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        if (!has_players || bn_player_find(store, realm->id))
            g_array_append_val(realm_ids, realm->id);
    g_array_sort_with_data(realm_ids, compare_realm_names, store);
    return g_array_set_size(realm_ids, realm_ids->len + 1);
}

const char *bn_dispatch_get_title(BnCampaign *campaign, BnId realm_id)
{
    return realm_id ? bn_store_get_record_name(bn_campaign_get_store(campaign), BN_REALM, realm_id)
                    : _("The Gazette");
}

BnDispatchFormat bn_dispatch_get_last_format(BnCampaign *campaign)
{
    g_autoptr(GPtrArray) all = bn_store_list_all(bn_campaign_get_store(campaign), BN_SENT_DISPATCH);
    return all->len ? ((const BnSentDispatch *)all->pdata[all->len - 1])->format
                    : BN_DISPATCH_BBCODE;
}

void bn_dispatch_mark_sent(BnCommand *command, BnId realm_id, BnDispatchFormat format)
{
    BnStore *store = command->store;
    gint64 today = bn_command_get_current_day(command);
    const BnSentDispatch *previous = find_sent_dispatch(store, realm_id, today - 1);
    BnSentDispatch record = {.realm = realm_id,
                             .date = today,
                             .format = format,
                             .last_entry = find_last_id(store, BN_ENTRY),
                             .last_ledger_line = find_last_id(store, BN_LEDGER_LINE),
                             .last_letter = find_last_id(store, BN_LETTER),
                             .last_turn = bn_turn_get_open_number(store),
                             .last_order = find_last_answered_order(store, realm_id)};
    BnId id = bn_sent_dispatch_put(store, &record);

    /* `previous` is kept so that today's dispatch can be copied again. */
    BN_FOREACH (BnSentDispatch, sent,
                bn_store_list_linked(store, BN_SENT_DISPATCH, "realm", realm_id))
        if (sent != previous && sent->id != id)
            bn_store_delete(store, BN_SENT_DISPATCH, sent->id);
}
