#include "turn/core/listing.h"

#include "base/text.h"
#include "exchange/tables/csv.h"
#include "turn/core/review.h"
#include "turn/core/turns.h"

#include <stdlib.h>

/* Appends the nullptr-terminated `cells` as one row. */
static void append_row(GString *output, const char *const *cells)
{
    char *text = nullptr;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);

    g_assert(stream);
    for (guint i = 0; cells[i]; i++) {
        if (i)
            fputc(',', stream);
        bn_csv_write_cell(stream, cells[i]);
    }
    fclose(stream);
    g_string_append_printf(output, "%s\n", text);
    free(text);
}

#define APPEND_ROW(...) append_row(output, (const char *const[]){__VA_ARGS__, nullptr})
#define NUMBER(value) bn_format_plain(value).text

static BnId get_open_turn_id(BnStore *store)
{
    const BnTurn *turn = bn_turn_get_open(store);
    return turn ? turn->id : 0;
}

static const char *get_reply_message(const BnOrder *order)
{
    return order->outcome == BN_OUTCOME_APPLIED
               ? _("It was already carried out in this turn, and is not repeated.")
               : order->message;
}

void bn_listing_append_replies(GString *output, BnStore *store, const GArray *realm_ids,
                               bool includes_realm)
{
    BnId turn_id = get_open_turn_id(store);

    APPEND_ROW("line", "status", "order", "message", includes_realm ? "realm" : nullptr);
    for (guint i = 0; i < realm_ids->len; i++) {
        BnId realm_id = g_array_index(realm_ids, BnId, i);
        const BnPost *post = bn_post_find_current(store, turn_id, realm_id);
        const char *realm_name = bn_store_get_record_name(store, BN_REALM, realm_id);

        BN_FOREACH (BnOrder, order, bn_order_list(store, turn_id, realm_id))
            if (post && order->post == post->id)
                APPEND_ROW(NUMBER(order->line), bn_order_statuses[order->status].key, order->text,
                           get_reply_message(order), includes_realm ? realm_name : nullptr);
    }
}

void bn_listing_append_orders(GString *output, BnStore *store)
{
    const BnChoice *outcomes = bn_kind_find_field(BN_ORDER, "outcome")->choices;
    g_autoptr(GArray) realms = bn_turn_list_realms(store, bn_turn_get_open(store), 0);

    APPEND_ROW("id", "realm", "line", "status", "outcome", "order", "message", "words", "readings",
               "details");
    for (guint i = 0; i < realms->len; i++) {
        BnId realm_id = g_array_index(realms, BnRealmTurn, i).realm;

        BN_FOREACH (BnOrder, order, bn_order_list(store, get_open_turn_id(store), realm_id)) {
            g_auto(GStrv) readings = bn_order_list_readings(order);
            g_autofree char *joined_readings = g_strjoinv(" | ", readings);
            APPEND_ROW(NUMBER(order->id), bn_store_get_record_name(store, BN_REALM, realm_id),
                       NUMBER(order->line), bn_order_statuses[order->status].key,
                       outcomes[order->outcome].key, order->text, order->message, order->words,
                       joined_readings, order->gm_message);
        }
    }
}

void bn_listing_append_status(GString *output, BnStore *store, gint64 now)
{
    const BnTurn *turn = bn_turn_get_open(store);
    g_autoptr(GArray) realms = bn_turn_list_realms(store, turn, now);
    g_autoptr(GDateTime) deadline =
        turn && turn->deadline ? g_date_time_new_from_unix_local(turn->deadline) : nullptr;
    g_autofree char *deadline_text =
        deadline ? g_date_time_format(deadline, "%F %R") : g_strdup("");

    APPEND_ROW("realm", "post", "ok", "doubtful", "refused", "prose", "applied", "failed", "turn",
               "deadline");
    for (guint i = 0; i < realms->len; i++) {
        const BnRealmTurn *entry = &g_array_index(realms, BnRealmTurn, i);
        const guint *pending = entry->counts.pending;

        APPEND_ROW(bn_store_get_record_name(store, BN_REALM, entry->realm),
                   bn_post_states[entry->state].key, NUMBER(pending[BN_ORDER_OK]),
                   NUMBER(pending[BN_ORDER_DOUBTFUL]), NUMBER(pending[BN_ORDER_REFUSED]),
                   NUMBER(pending[BN_ORDER_PROSE]), NUMBER(entry->counts.applied),
                   NUMBER(entry->counts.failed), NUMBER(bn_turn_get_open_number(store)),
                   deadline_text);
    }
}
