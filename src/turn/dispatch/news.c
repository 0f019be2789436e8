#include "turn/dispatch/news.h"

#include "base/text.h"
#include "campaign/core/dice-turn-key.h"
#include "campaign/visibility/view.h"
#include "store/query.h"
#include "store/records/turn.h"

/* ---- Answers ---- */

constexpr int MAX_QUOTED_ORDER_LENGTH = 200;

static const char *get_answer_label(const BnOrder *order, bool is_turn_closed)
{
    if (order->outcome == BN_OUTCOME_APPLIED)
        return C_("order", "Carried out");
    if (order->outcome == BN_OUTCOME_FAILED || order->status == BN_ORDER_REFUSED)
        return C_("order", "Refused");
    if (order->outcome == BN_OUTCOME_DISMISSED)
        return C_("order", "Left to the GM");
    if (order->status == BN_ORDER_DOUBTFUL)
        return C_("order", "Unclear, so not carried out");
    return is_turn_closed ? C_("order", "Not carried out") : C_("order", "Waiting");
}

/* Returns the order as it was understood, or the player's own words if it was not, and the message
 * on a second line. */
static char *format_answer(const BnOrder *order)
{
    bool has_message = *order->message && order->outcome != BN_OUTCOME_DISMISSED;
    g_autofree char *words = bn_truncate_text(order->words, MAX_QUOTED_ORDER_LENGTH);
    g_autofree char *quotation = g_strdup_printf(C_("quotation", "“%s”"), words);

    return g_strjoin("\n", order->status == BN_ORDER_OK && *order->text ? order->text : quotation,
                     has_message ? order->message : nullptr, nullptr);
}

void bn_document_add_answers(BnDocument *document)
{
    BnStore *store = bn_campaign_get_store(document->view);

    if (!bn_store_count_records(store, BN_ORDER))
        return;
    BN_FOREACH (BnTurn, turn, bn_store_list_all(store, BN_TURN)) {
        g_autoptr(GPtrArray) orders = bn_order_list(store, turn->id, 0);
        if (!orders->len)
            continue;

        g_autofree char *heading =
            g_strdup_printf(_("Your Orders of Turn %s"), bn_format_plain(turn->number).text);
        BnDocumentTable *table =
            bn_document_add_table(document, heading, BN_LABELLED_PROSE_COLUMNS);
        BN_FOREACH (BnOrder, order, g_steal_pointer(&orders)) {
            if (order->status == BN_ORDER_PROSE)
                continue;
            g_autofree char *answer = format_answer(order);
            bn_document_add_row(table, get_answer_label(order, turn->closed), answer);
        }
    }
}

/* ---- Letters ---- */

static bool is_letter_in_range(BnCampaign *view, const BnLetter *letter, const BnNewsRange *range)
{
    if (!range->continues_dispatch)
        return letter->arrival_day >= range->start_day;
    return letter->arrival_day > range->start_day ||
           bn_view_get_gm_id(view, BN_LETTER, letter->id) > range->last_letter;
}

void bn_document_add_letters(BnDocument *document, const BnNewsRange *range)
{
    BnCampaign *view = document->view;
    BnStore *store = bn_campaign_get_store(view);
    BnDocumentTable *table =
        bn_document_add_table(document, _("Letters"), BN_LABELLED_PROSE_COLUMNS);

    BN_FOREACH (BnLetter, letter,
                bn_store_list_linked(store, BN_LETTER, "recipient", bn_campaign_get_viewer(view))) {
        if (!is_letter_in_range(view, letter, range))
            continue;
        g_autofree char *date = bn_campaign_format_date(view, letter->sent_day);
        g_autofree char *label =
            g_strdup_printf(_("From %s, written on %s"),
                            bn_store_get_record_name(store, BN_REALM, letter->sender), date);
        bn_document_add_row(table, label, letter->text);
    }
}

/* ---- News ---- */

/* In descending order. */
typedef enum : int {
    IMPORTANCE_OWN_WAR,
    IMPORTANCE_OWN_EVENT,
    IMPORTANCE_FOREIGN_WAR,
    IMPORTANCE_FOREIGN_RELATIONS,
    IMPORTANCE_OWN_ROUTINE,
    IMPORTANCE_OTHER,
    IMPORTANCE_COUNT,
} Importance;

static const char *const news_headings[IMPORTANCE_COUNT] = {
    N_("Your Battles and Sieges"),
    N_("News of Your Realm"),
    N_("News of the War"),
    N_("Wars and Alliances"),
    N_("Marches, Musters and Payments"),
    N_("Other News"),
};

static bool concerns_viewer(BnCampaign *view, const BnEntry *entry)
{
    BnId viewer_id = bn_campaign_get_viewer(view);
    const BnCounty *county = bn_county_get(bn_campaign_get_store(view), entry->county);

    return viewer_id && (entry->realm == viewer_id || entry->other_realm == viewer_id ||
                         (county && county->realm == viewer_id));
}

static Importance get_importance(BnCampaign *view, const BnEntry *entry)
{
    bool is_own = concerns_viewer(view, entry);

    switch (entry->topic) {
    case BN_TOPIC_BATTLE:
    case BN_TOPIC_SIEGE:
    case BN_TOPIC_LAND:
    case BN_TOPIC_CHARACTER:
        return is_own ? IMPORTANCE_OWN_WAR : IMPORTANCE_FOREIGN_WAR;
    case BN_TOPIC_RELATIONS:
        return is_own ? IMPORTANCE_OWN_EVENT : IMPORTANCE_FOREIGN_RELATIONS;
    case BN_TOPIC_SCOUTING:
        /* A report of an army beside the viewer's land names neither its realm nor its county. */
        return is_own || entry->audience == BN_AUDIENCE_REALM ? IMPORTANCE_OWN_EVENT
                                                              : IMPORTANCE_OTHER;
    case BN_TOPIC_NOTE:
    case BN_TOPIC_DISEASE:
        return is_own ? IMPORTANCE_OWN_EVENT : IMPORTANCE_OTHER;
    default:
        return is_own ? IMPORTANCE_OWN_ROUTINE : IMPORTANCE_OTHER;
    }
}

void bn_document_add_news(BnDocument *document, const BnNewsRange *range)
{
    BnCampaign *view = document->view;
    const BnQuery query = {BN_ENTRY, .order_by = "date"};
    BnDocumentTable *tables[IMPORTANCE_COUNT];
    bool has_news = false;

    for (int i = 0; i < IMPORTANCE_COUNT; i++)
        tables[i] = bn_document_add_table(document, _(news_headings[i]), BN_LABELLED_PROSE_COLUMNS);
    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(bn_campaign_get_store(view), &query)) {
        if (bn_entry_is_housekeeping(entry))
            continue;

        g_autofree char *date = bn_campaign_format_date(view, entry->date);
        g_autofree char *sentence =
            entry->topic == BN_TOPIC_RELATIONS && entry->audience == BN_AUDIENCE_REALM
                ? g_strdup_printf(_("In secret: %s"), entry->text)
                : g_strdup(entry->text);
        g_autofree char *text = g_strjoin(*entry->link ? "\n" : "", sentence, entry->link, nullptr);
        bn_document_add_row(tables[get_importance(view, entry)], date, text);
        has_news = true;
    }
    if (has_news)
        return;

    g_autofree char *start_date = bn_campaign_format_date(view, range->start_day);
    g_autofree char *heading = g_strdup_printf(_("News Since %s"), start_date);
    bn_document_add_row(
        bn_document_add_table(document, heading, BN_DOCUMENT_COLUMNS({"", .width_percent = 100})),
        _("There is no news."));
}

/* ---- Dice keys ---- */

void bn_document_add_dice_keys(BnDocument *document, BnCampaign *gm_campaign,
                               const BnNewsRange *range)
{
    if (!bn_campaign_uses_turn_dice(gm_campaign))
        return;

    BnDocumentTable *table =
        bn_document_add_table(document, _("Battle Dice"), BN_LABELLED_PROSE_COLUMNS);
    gint64 open_number = bn_turn_get_open_number(bn_campaign_get_store(gm_campaign));
    /* The previous turn is always included, for readers who missed the gazette that revealed it. */
    for (gint64 number = MAX(1, MIN(range->first_turn, open_number - 1)); number < open_number;
         number++) {
        g_autofree char *label = g_strdup_printf(_("Key of turn %s"), bn_format_plain(number).text);
        bn_document_add_row(table, label, bn_turn_key_reveal(gm_campaign, number).text);
    }

    g_autofree char *label =
        g_strdup_printf(_("Hash of the key of turn %s"), bn_format_plain(open_number).text);
    bn_document_add_row(table, label, bn_turn_key_get_hash(gm_campaign, open_number).text);
}
