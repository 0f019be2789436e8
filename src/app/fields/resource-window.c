#include "app/fields/resource-window.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/forms/log-view.h"
#include "app/widgets/dialogs.h"
#include "campaign/fields/number-text.h"
#include "campaign/fields/own-fields.h"
#include "commands/record-fields.h"

#include <string.h>

#define BN_TYPE_RESOURCE_WINDOW (bn_resource_window_get_type())
G_DECLARE_FINAL_TYPE(BnResourceWindow, bn_resource_window, BN, RESOURCE_WINDOW, AdwWindow)

struct _BnResourceWindow {
    AdwWindow parent;
    BnSession *session;
    BnId field_id, holder_id;
    GtkLabel *balance;
    GtkWidget *buttons;
    AdwBin *lines;
};

G_DEFINE_FINAL_TYPE(BnResourceWindow, bn_resource_window, ADW_TYPE_WINDOW)

/* --- Adding and spending */

typedef struct {
    BnInvocationForm base;
    GtkEditable *amount;
} AmountForm;

static bool collect_amount(gpointer data, GError **error)
{
    AmountForm *self = data;
    const char *amount = gtk_editable_get_text(self->amount);

    bn_invocation_set_text(self->base.invocation, "amount", amount);
    return bn_require_input(*amount, "", error);
}

static void present_amount_form(BnResourceWindow *self, bool is_spending)
{
    const BnOwnField *field = bn_own_field_get(bn_session_get_store(self->session), self->field_id);
    if (!field)
        return;

    AmountForm *form = g_new0(AmountForm, 1);
    BnInvocation *invocation = bn_invocation_new_for_records(
        "resource", bn_own_field_get_kind(field), &self->holder_id, 1);
    g_autofree char *title =
        g_strdup_printf(is_spending ? _("Spend %s") : _("Add %s"), field->name);

    bn_invocation_set_text(invocation, "field", field->name);
    if (is_spending)
        bn_invocation_set_number(invocation, "spend", true);
    bn_invocation_form_init(&form->base, self->session, invocation, title,
                            is_spending ? _("_Spend") : _("_Add"));
    form->amount = bn_form_add_text(form->base.form, _("Amount"), "");
    bn_invocation_form_add_row(&form->base, "reason");
    form->base.collect = collect_amount;
    bn_invocation_form_present(&form->base);
}

static void on_add_clicked(BnResourceWindow *self)
{
    present_amount_form(self, false);
}

static void on_spend_clicked(BnResourceWindow *self)
{
    present_amount_form(self, true);
}

/* --- The ledger */

static char *format_amount_cell(BnCampaign *campaign, const void *record)
{
    const BnResourceLine *line = record;
    BN_OWN_NUMBER_VARIABLE(amount);

    return bn_own_number_read(line->amount, strlen(line->amount), amount)
               ? bn_own_number_format_signed(amount)
               : nullptr;
}

static void update_balance(gpointer data)
{
    BnResourceWindow *self = data;
    BnStore *store = bn_session_get_store(self->session);
    const BnOwnField *field = bn_own_field_get(store, self->field_id);
    const void *holder =
        field ? bn_store_get(store, bn_own_field_get_kind(field), self->holder_id) : nullptr;
    g_autofree char *balance = holder ? bn_own_value_format(field, holder) : nullptr;

    gtk_label_set_text(self->balance, balance ? balance : "");
    gtk_widget_set_visible(self->buttons, holder && bn_session_is_editable(self->session));
}

static GtkWidget *build_lines(BnResourceWindow *self, const BnKind *kind)
{
    BnQuery query = {BN_RESOURCE_LINE,
                     {{"field", .number = self->field_id},
                      {bn_resource_line_get_holder_field(kind)->name, .number = self->holder_id}},
                     .descending = true};
    BnLogView *lines = bn_log_view_new(self->session, _("Ledger lines"), &query);

    bn_log_view_add_field(lines, "date", 16, BN_COLUMN_DIM);
    bn_log_view_add_field(lines, "reason", 24, BN_COLUMN_EXPAND);
    bn_log_view_add_column(lines, _("Amount"), format_amount_cell, 13, BN_COLUMN_NUMERIC);
    bn_log_view_set_empty_state(lines, nullptr, _("No Lines Yet"),
                                _("Each change of the balance is recorded here."));
    return GTK_WIDGET(lines);
}

void bn_resource_window_present(BnSession *session, BnId field_id, BnId holder_id)
{
    BnStore *store = bn_session_get_store(session);
    const BnOwnField *field = bn_own_field_get(store, field_id);
    if (!field)
        return;

    const BnKind *kind = bn_own_field_get_kind(field);
    /* Translators: a resource and its holder, as in "Regency of Wessex". */
    g_autofree char *title = g_strdup_printf(C_("resource", "%s of %s"), field->name,
                                             bn_store_get_record_name(store, kind, holder_id));
    BnResourceWindow *self = g_object_new(BN_TYPE_RESOURCE_WINDOW, "title", title, nullptr);

    self->session = session;
    self->field_id = field_id;
    self->holder_id = holder_id;
    adw_bin_set_child(self->lines, build_lines(self, kind));
    bn_subscribe_to_changes(self, session, BN_KINDS(kind), update_balance, self);
    bn_dialog_attach(GTK_WINDOW(self), bn_get_topmost_window(session));
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_resource_window_class_init(BnResourceWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/fields/resource-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BnResourceWindow, balance);
    gtk_widget_class_bind_template_child(widget_class, BnResourceWindow, buttons);
    gtk_widget_class_bind_template_child(widget_class, BnResourceWindow, lines);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_spend_clicked);
}

static void bn_resource_window_init(BnResourceWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
