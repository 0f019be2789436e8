#include "app/war/ledger-window.h"

#include "app/forms/change-subscription.h"
#include "app/forms/command-dispatch.h"
#include "app/forms/log-view.h"
#include "app/war/command-forms.h"
#include "app/war/formatters.h"
#include "app/war/recurring-list.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "base/text.h"

#define BN_TYPE_LEDGER_WINDOW (bn_ledger_window_get_type())
G_DECLARE_FINAL_TYPE(BnLedgerWindow, bn_ledger_window, BN, LEDGER_WINDOW, AdwWindow)

struct _BnLedgerWindow {
    AdwWindow parent;
    BnSession *session;
    BnId realm;
    BnLogView *lines;
    GtkLabel *balance;
    GtkDropDown *purse;
    GtkWidget *orders, *add, *pay, *recurring;
    AdwBin *holder;
};

G_DEFINE_FINAL_TYPE(BnLedgerWindow, bn_ledger_window, ADW_TYPE_WINDOW)

static bool is_baggage_selected(BnLedgerWindow *self)
{
    return gtk_drop_down_get_selected(self->purse) == 1;
}

static BnQuery build_query(BnLedgerWindow *self)
{
    return (BnQuery){BN_LEDGER_LINE,
                     {{"realm", BN_IS, .number = self->realm},
                      {"army", is_baggage_selected(self) ? BN_IS_NOT : BN_IS, .number = 0}},
                     .descending = true};
}

static char *format_amount_cell(BnCampaign *campaign, const void *line)
{
    return g_strdup(bn_money_format_signed(((const BnLedgerLine *)line)->amount).text);
}

static char *format_reason_cell(BnCampaign *campaign, const void *record)
{
    const BnLedgerLine *line = record;
    const char *army =
        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_ARMY, line->army);
    return *army ? g_strdup_printf("%s · %s", army, line->reason) : g_strdup(line->reason);
}

static void update_balance(gpointer data)
{
    BnLedgerWindow *self = data;
    BnStore *store = bn_session_get_store(self->session);
    const BnRealm *realm = bn_realm_get(store, self->realm);
    gint64 baggage = 0;
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "realm", self->realm))
        baggage = MIN(baggage + army->baggage, G_MAXINT64 - BN_MAX_MONEY);
    g_autofree char *money =
        bn_format_campaign_money(bn_session_get_campaign(self->session),
                                 is_baggage_selected(self) || !realm ? baggage : realm->treasury);
    gtk_label_set_text(self->balance, money);
    gtk_widget_set_visible(self->orders, realm && bn_session_is_editable(self->session));
}

static void on_account_selected(BnLedgerWindow *self)
{
    BnQuery query = build_query(self);
    bn_log_view_set_query(self->lines, &query);
    update_balance(self);
}

static void add_lines(BnLedgerWindow *self)
{
    BnQuery query = build_query(self);
    self->lines = bn_log_view_new(self->session, _("Ledger lines"), &query);
    bn_log_view_add_field(self->lines, "date", 16, BN_COLUMN_DIM);
    bn_log_view_add_column(self->lines, _("Reason"), format_reason_cell, 24, BN_COLUMN_EXPAND);
    bn_log_view_add_column(self->lines, _("Amount"), format_amount_cell, 13, BN_COLUMN_NUMERIC);
    bn_log_view_set_empty_state(
        self->lines, nullptr, _("No Lines Yet"),
        _("Loot, hiring, building and ransoms are recorded here automatically."));
    adw_bin_set_child(self->holder, GTK_WIDGET(self->lines));
}

static void on_add_clicked(BnSession *session)
{
    bn_start_command(session, "money receive");
}

static void on_pay_clicked(BnSession *session)
{
    bn_start_command(session, "money transfer");
}

void bn_show_ledger(BnSession *session)
{
    g_autofree char *title = g_strdup_printf(_("Ledger of %s"), bn_get_selected_name(session));
    BnLedgerWindow *self = g_object_new(BN_TYPE_LEDGER_WINDOW, "title", title, nullptr);
    self->session = session;
    self->realm = bn_session_get_selected_id(session);
    add_lines(self);
    bn_accessible_set_name(self->purse, _("Whose lines"));
    g_signal_connect_swapped(self->purse, "notify::selected", G_CALLBACK(on_account_selected),
                             self);
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add_clicked), session);
    g_signal_connect_swapped(self->pay, "clicked", G_CALLBACK(on_pay_clicked), session);
    g_signal_connect_swapped(self->recurring, "clicked", G_CALLBACK(bn_show_recurring_payments),
                             session);
    bn_subscribe_to_changes(self, session, BN_KINDS(BN_REALM, BN_ARMY), update_balance, self);
    bn_dialog_attach(GTK_WINDOW(self), bn_get_topmost_window(session));
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_ledger_window_class_init(BnLedgerWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/ledger.ui");
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, balance);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, purse);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, orders);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, add);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, pay);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, recurring);
    gtk_widget_class_bind_template_child(widget_class, BnLedgerWindow, holder);
}

static void bn_ledger_window_init(BnLedgerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
