#include "turn/core/turns.h"

#include "base/error.h"
#include "base/text.h"

constexpr int DAYS_PER_WEEK = 7;

const BnChoice bn_post_states[] = {
    {"awaited", N_("No post yet")},
    {"late", N_("Late")},
    {"posted", N_("Posted")},
    {"posted-late", N_("Posted late")},
    {},
};

BnId bn_turn_ensure_open(BnCommand *command)
{
    const BnTurn *turn = bn_turn_get_open(command->store);
    BnTurn first_turn = {.number = 1, .opened_day = bn_command_get_current_day(command)};

    return turn ? turn->id : bn_turn_put(command->store, &first_turn);
}

/* Returns the first time after both `deadline` and `now` that has the local weekday and time of
 * `deadline`, or 0 if that is out of range. */
static gint64 compute_next_deadline(gint64 deadline, gint64 now)
{
    gint64 week_count = MAX(now - deadline, 0) / (G_TIME_SPAN_DAY / G_USEC_PER_SEC) / DAYS_PER_WEEK;
    g_autoptr(GDateTime) previous = g_date_time_new_from_unix_local(deadline);
    g_autoptr(GDateTime) next =
        previous ? g_date_time_add_weeks(previous, (int)week_count + 1) : nullptr;

    return next && g_date_time_to_unix(next) <= BN_MAX_TIME ? g_date_time_to_unix(next) : 0;
}

static void expire_pending_orders(BnCommand *command, BnId turn_id)
{
    gint64 expired_count = 0;

    BN_FOREACH (BnOrder, order, bn_order_list(command->store, turn_id, 0)) {
        if (order->outcome != BN_OUTCOME_PENDING || order->status > BN_ORDER_DOUBTFUL)
            continue;
        expired_count++;
        if (order->status == BN_ORDER_OK) {
            BnOrder expired = *order;
            expired.outcome = BN_OUTCOME_FAILED;
            expired.message = _("The turn closed before this order was carried out.");
            bn_order_put(command->store, &expired);
        }
    }
    if (expired_count)
        bn_command_add_warning(command,
                               bn_plural("%s order has not been carried out, and will expire.",
                                         "%s orders have not been carried out, and will expire.",
                                         expired_count),
                               bn_format_grouped(expired_count).text);
}

void bn_turn_close(BnCommand *command)
{
    BnTurn turn = *bn_turn_get(command->store, bn_turn_ensure_open(command));

    expire_pending_orders(command, turn.id);
    turn.closed = true;
    turn.closed_day = bn_command_get_current_day(command);
    bn_turn_put(command->store, &turn);
    bn_turn_put(command->store,
                &(BnTurn){.number = turn.number + 1,
                          .deadline = turn.deadline
                                          ? compute_next_deadline(turn.deadline, command->now)
                                          : 0,
                          .opened_day = turn.closed_day});
    bn_command_set_label(command, _("Close Turn %s"), bn_format_plain(turn.number).text);
}

/* Returns the Unix time of the local time `text`, or 0 if it is invalid. */
static gint64 parse_deadline(const char *text)
{
    static const char *const suffixes[] = {"", ":00", " 23:59:00"};
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();

    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *complete_text = g_strconcat(text, suffixes[i], nullptr);
        g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(complete_text, zone);
        if (time)
            return g_date_time_to_unix(time);
    }
    return 0;
}

bool bn_turn_set_deadline(BnCommand *command, const char *text, GError **error)
{
    BnTurn turn = *bn_turn_get(command->store, bn_turn_ensure_open(command));

    turn.deadline = text ? parse_deadline(text) : 0;
    if (text && turn.deadline <= 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("The deadline “%s” is not a date and time such as 2027-01-15 18:00."),
                            text);
    bn_turn_put(command->store, &turn);
    return true;
}

void bn_player_add(BnCommand *command, BnId realm_id, const char *handle)
{
    const BnPlayer *stored = bn_player_find(command->store, realm_id);
    BnPlayer player = stored ? *stored : (BnPlayer){.realm = realm_id};

    bn_turn_ensure_open(command);
    if (handle)
        player.handle = handle;
    bn_player_put(command->store, &player);
}

void bn_player_remove(BnCommand *command, BnId realm_id)
{
    const BnPlayer *player = bn_player_find(command->store, realm_id);

    if (player)
        bn_store_delete(command->store, BN_PLAYER, player->id);
}

BnOrderCounts bn_orders_count(const GPtrArray *orders)
{
    BnOrderCounts counts = {};

    for (guint i = 0; i < orders->len; i++) {
        const BnOrder *order = orders->pdata[i];
        counts.pending[order->status] += order->outcome == BN_OUTCOME_PENDING;
        counts.applied += order->outcome == BN_OUTCOME_APPLIED;
        counts.failed += order->outcome == BN_OUTCOME_FAILED;
    }
    return counts;
}

static BnPostState get_post_state(const BnTurn *turn, const BnPost *post, gint64 now)
{
    bool is_late = turn && turn->deadline && (post ? post->received_at : now) > turn->deadline;

    if (post)
        return is_late ? BN_POST_RECEIVED_LATE : BN_POST_RECEIVED;
    return is_late ? BN_POST_OVERDUE : BN_POST_AWAITED;
}

static int compare_realm_names(gconstpointer a, gconstpointer b, gpointer store)
{
    return g_utf8_collate(
        bn_store_get_record_name(store, BN_REALM, ((const BnRealmTurn *)a)->realm),
        bn_store_get_record_name(store, BN_REALM, ((const BnRealmTurn *)b)->realm));
}

GArray *bn_turn_list_realms(BnStore *store, const BnTurn *turn, gint64 now)
{
    GArray *realms = g_array_new(false, false, sizeof(BnRealmTurn));

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM)) {
        const BnPost *post = turn ? bn_post_find_current(store, turn->id, realm->id) : nullptr;
        if (!post && !bn_player_find(store, realm->id))
            continue;
        g_autoptr(GPtrArray) orders = bn_order_list(store, turn ? turn->id : 0, realm->id);
        BnRealmTurn entry = {realm->id, get_post_state(turn, post, now), bn_orders_count(orders)};
        g_array_append_val(realms, entry);
    }
    g_array_sort_with_data(realms, compare_realm_names, store);
    return realms;
}
