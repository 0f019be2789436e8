#include "app/turn/order-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "base/text.h"
#include "commands/invocation-text.h"
#include "commands/registry.h"
#include "store/records/turn.h"
#include "turn/reader/authority.h"

constexpr int MAX_QUOTE_LENGTH = 300;

typedef struct {
    BnInvocationForm base;
    BnId order, realm;
    BnPicker *subject; /* nullable */
} OrderForm;

static BnInvocation *get_edit_invocation(const OrderForm *self)
{
    return self->base.wrapper ? self->base.wrapper : self->base.invocation;
}

/* Returns the new reading, or sets `error` to the rule that refuses it. */
static char *summarize_order(BnSession *session, gpointer data, GError **error)
{
    OrderForm *self = data;
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    if (!command || !bn_invocation_execute(command, get_edit_invocation(self), error))
        return nullptr;

    const BnOrder *order = bn_order_get(command->store, self->order);
    if (order->status == BN_ORDER_REFUSED) {
        g_set_error_literal(error, BN_ERROR, BN_ERROR_REFUSED, order->message);
        return nullptr;
    }
    return g_strdup_printf(_("Understood as: %s"), order->text);
}

static bool collect_command(gpointer data, GError **error)
{
    OrderForm *self = data;

    if (self->subject)
        self->base.invocation->subject = bn_picker_get_id(self->subject);

    g_autofree char *text =
        bn_invocation_print(self->base.invocation, bn_session_get_campaign(self->base.session));
    bn_invocation_set_text(self->base.wrapper, "command", text);
    return true;
}

static bool require_text(gpointer data, GError **error)
{
    return bn_require_input(bn_invocation_has_argument(get_edit_invocation(data), "text"),
                            _("Write the order, such as “march Fyrd of Kent to Surrey”."), error);
}

static void clear_order_form(gpointer data)
{
    g_clear_pointer(&((OrderForm *)data)->base.wrapper, bn_invocation_free);
}

static bool is_own_record(BnCampaign *campaign, const void *record, gpointer data)
{
    const OrderForm *self = data;
    return bn_realm_owns_record(bn_campaign_get_store(campaign), self->realm,
                                self->base.invocation->spec->subject_kind,
                                bn_record_get_id(record));
}

static void add_command_rows(OrderForm *self)
{
    const BnInvocation *invocation = self->base.invocation;
    const BnKind *kind = invocation->spec->subject_kind;

    if (kind && kind != BN_REALM) {
        self->subject =
            bn_form_add_picker(self->base.form, _(kind->label), kind, invocation->subject);
        if (!invocation->spec->order.is_authorized)
            bn_picker_set_filter(self->subject, is_own_record, self);
    }
    /* A row holds one value, so a parameter with several keeps them and gets no row. */
    BN_FOREACH_PARAMETER (parameter, invocation->spec)
        if (bn_parameter_has_row(parameter) &&
            !bn_invocation_get_argument(invocation, parameter->field.name, 1))
            bn_invocation_form_add_row(&self->base, parameter->field.name);
}

static void show_form(BnSession *session, BnId order_id, bool edits_text);

static void switch_to_text(OrderForm *self)
{
    BnSession *session = self->base.session;
    BnId order_id = self->order;

    gtk_window_destroy(GTK_WINDOW(self->base.form));
    show_form(session, order_id, true);
}

static void add_text_button(OrderForm *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Write Another Order Instead"),
                                     "has-frame", false, "halign", GTK_ALIGN_CENTER, nullptr);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(switch_to_text), self);
    bn_form_add_control(self->base.form, nullptr, button);
}

static void show_form(BnSession *session, BnId order_id, bool edits_text)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    const BnOrder *order = bn_order_get(bn_campaign_get_store(campaign), order_id);
    if (!order)
        return;

    BnInvocation *edit = bn_invocation_new(bn_command_spec_find("order edit"), order_id);
    BnInvocation *reading =
        *order->invocation && !edits_text
            ? bn_order_resolve(campaign, order->realm, order->invocation, nullptr)
            : nullptr;
    g_autofree char *words = bn_truncate_text(order->words, MAX_QUOTE_LENGTH);
    g_autofree char *quote = g_strdup_printf(_("The post says: “%s”"), words);
    OrderForm *self = g_new(OrderForm, 1);

    *self = (OrderForm){.base = {.collect = reading ? collect_command : require_text,
                                 .summarize = summarize_order,
                                 .clear = clear_order_form,
                                 .wrapper = reading ? edit : nullptr},
                        .order = order_id,
                        .realm = order->realm};
    bn_invocation_form_init(&self->base, session, reading ? reading : edit,
                            reading ? _(reading->spec->label) : _("Edit Order"), _("_Save"));
    bn_form_set_subject(self->base.form, bn_store_get_record_name(bn_campaign_get_store(campaign),
                                                                  BN_REALM, order->realm));
    bn_form_set_description(self->base.form, quote);
    if (reading) {
        add_command_rows(self);
        add_text_button(self);
    } else {
        bn_invocation_set_text(edit, "text", *order->text ? order->text : words);
        g_object_set(bn_invocation_form_add_row(&self->base, "text"), "width-chars", 36, nullptr);
    }
    bn_invocation_form_present(&self->base);
}

void bn_show_order_dialog(BnSession *session, BnId order_id)
{
    show_form(session, order_id, false);
}
