#include "turn/core/review.h"

#include "base/text.h"
#include "turn/core/apply.h"
#include "turn/reader/authority.h"
#include "turn/reader/reader.h"

#include <string.h>

GStrv bn_order_list_readings(const BnOrder *order)
{
    g_auto(GStrv) lines = g_strsplit(order->readings, "\n", -1);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();

    for (guint i = 0; lines[i] && lines[i + 1]; i += 2)
        g_strv_builder_add(texts, lines[i]);
    return g_strv_builder_end(texts);
}

bool bn_order_check_editable(BnStore *store, const BnOrder *order, GError **error)
{
    const BnTurn *turn = bn_turn_get_open(store);

    if (!turn || turn->id != order->turn)
        return bn_set_error(error, BN_ERROR_INVALID, _("Order %s belongs to a closed turn."),
                            bn_format_plain(order->id).text);
    return order->outcome != BN_OUTCOME_APPLIED ||
           bn_set_error(error, BN_ERROR_INVALID, _("Order %s has already been carried out."),
                        bn_format_plain(order->id).text);
}

static bool store_reading(BnCommand *command, const BnOrder *order, const char *text,
                          const char *invocation_text, GError **error)
{
    if (!bn_order_check_editable(command->store, order, error))
        return false;

    BnOrder edited = *order;
    edited.status = BN_ORDER_OK;
    edited.outcome = BN_OUTCOME_PENDING;
    edited.text = text;
    edited.invocation = invocation_text;
    edited.message = edited.gm_message = edited.readings = nullptr;
    edited.edited = true;
    bn_order_put(command->store, &edited);
    if (!bn_store_check_status(command->store, error))
        return false;
    bn_turn_check_orders(command, edited.realm);
    return true;
}

bool bn_order_accept_reading(BnCommand *command, const BnOrder *order, guint index, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(order->readings, "\n", -1);
    gsize line_index = (gsize)index * 2;

    if (line_index + 1 >= g_strv_length(lines))
        return bn_set_error(error, BN_ERROR_INVALID, _("Order %s has no reading %s."),
                            bn_format_plain(order->id).text, bn_format_plain(index + 1).text);
    return store_reading(command, order, lines[line_index], lines[line_index + 1], error);
}

static BnOrderReader *create_reader(BnCommand *command, const BnOrder *order, GError **error)
{
    if (bn_realm_get(command->store, order->realm))
        return bn_order_reader_new(command->campaign, order->realm);
    g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("The realm of order %s no longer exists."),
                bn_format_plain(order->id).text);
    return nullptr;
}

bool bn_order_set_invocation(BnCommand *command, const BnOrder *order, const char *invocation_text,
                             GError **error)
{
    g_autoptr(BnOrderReader) reader = create_reader(command, order, error);
    g_autoptr(GError) local_error = nullptr;
    if (!reader)
        return false;

    g_autoptr(BnInvocation) invocation =
        bn_order_resolve(command->campaign, order->realm, invocation_text, &local_error);
    /* Authority cannot be overridden, so the error is not BN_ERROR_REFUSED. */
    if (!invocation)
        return bn_set_error(error, BN_ERROR_INVALID, "%s", local_error->message);

    g_autofree char *text = bn_order_reader_format_order(reader, invocation);
    return store_reading(command, order, text, invocation_text, error);
}

bool bn_order_set_text(BnCommand *command, const BnOrder *order, const char *text, GError **error)
{
    g_autoptr(BnOrderReader) reader = create_reader(command, order, error);
    g_autoptr(GPtrArray) items =
        reader ? bn_order_reader_parse_post(reader, text, strlen(text), error) : nullptr;
    if (!items)
        return false;

    const BnPostItem *item = items->len == 1 ? items->pdata[0] : nullptr;
    if (!item || item->status != BN_POST_ITEM_OK)
        return bn_set_error(error, BN_ERROR_INVALID, "%s",
                            item && *item->message ? item->message
                                                   : _("The text must be exactly one order."));

    const BnOrderReading *reading = item->readings->pdata[0];
    return store_reading(command, order, reading->order, reading->invocation, error);
}

bool bn_order_set_dismissed(BnCommand *command, const BnOrder *order, bool is_dismissed,
                            GError **error)
{
    if (!bn_order_check_editable(command->store, order, error))
        return false;

    BnOrder changed = *order;
    if (order->outcome == BN_OUTCOME_FAILED)
        changed.message = changed.gm_message = nullptr;
    changed.outcome = is_dismissed ? BN_OUTCOME_DISMISSED : BN_OUTCOME_PENDING;
    bn_order_put(command->store, &changed);
    if (*changed.invocation)
        bn_turn_check_orders(command, changed.realm);
    return true;
}
