#include "app/war/besiege-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/formatters.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"

typedef struct {
    BnInvocationForm base;
    BnCommandTarget target; /* the selection when the form opened */
    BnPicker *settlement_picker, *remote_army_picker;
    BnNumberField *months;
    GtkWidget *armies; /* a box of check buttons, each with its army's id */
} BesiegeForm;

static bool collect_besiegers(gpointer data, GError **error)
{
    const BesiegeForm *self = data;
    BnInvocation *invocation = self->base.invocation;

    bn_invocation_unset(invocation, "army");
    for (GtkWidget *check = gtk_widget_get_first_child(self->armies); check;
         check = gtk_widget_get_next_sibling(check))
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            bn_invocation_append_link(invocation, "army",
                                      *(const BnId *)g_object_get_data(G_OBJECT(check), "army"), 0);
    return bn_require_input(invocation->subject != 0, _("Choose the settlement to besiege."),
                            error) &&
           bn_require_input(bn_invocation_has_argument(invocation, "army") ||
                                bn_invocation_has_argument(invocation, "place"),
                            _("Choose an army to besiege it."), error);
}

static void add_army_check_button(BesiegeForm *self, const BnArmy *army, bool selected)
{
    BnStore *store = bn_session_get_store(self->base.session);
    g_autofree char *men = bn_format_men_count(bn_army_count_men(store, army->id));
    gint64 units =
        bn_siege_compute_forecast(bn_session_get_campaign(self->base.session), 0, &army->id, 1)
            .units;
    g_autofree char *label =
        g_strdup_printf(bn_plural("%s · %s, %s unit", "%s · %s, %s units", units), army->name, men,
                        bn_format_grouped(units).text);
    GtkWidget *text = bn_label_new(label, nullptr);
    g_object_set(text, "max-width-chars", 44, "hexpand", true, "margin-start", 6, nullptr);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", text, "active", selected, nullptr);
    g_object_set_data_full(G_OBJECT(check), "army", g_memdup2(&army->id, sizeof(BnId)), g_free);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(bn_form_update_summary), self->base.form);
    gtk_box_append(GTK_BOX(self->armies), bn_accessible_set_name(check, army->name));
}

static bool is_default_besieger(const BnInvocation *invocation, BnId army)
{
    const BnArgument *argument;
    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "army", i)); i++)
        if (argument->number == army)
            return true;
    return false;
}

/* Lists the armies that may join the siege of `settlement`, and selects the command's defaults. */
static void list_armies(BesiegeForm *self, const BnSettlement *settlement)
{
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    BnInvocation *invocation = self->base.invocation;
    const BnParameter *parameter = bn_command_spec_find_parameter(invocation->spec, "army");

    invocation->spec->get_defaults(campaign, self->target, invocation);
    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(bn_campaign_get_store(campaign), BN_ARMY, "county",
                                     settlement->county)) {
        bool selected = is_default_besieger(invocation, army->id);
        if (selected || parameter->filter(campaign, invocation, army))
            add_army_check_button(self, army, selected);
    }
    bn_picker_set_id(self->remote_army_picker, bn_invocation_get_number(invocation, "place"));
}

static void on_settlement_picked(BesiegeForm *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->base.session);
    bn_invocation_form_reset(&self->base, "siege start", bn_picker_get_id(self->settlement_picker));
    const BnSettlement *settlement =
        bn_settlement_get(bn_campaign_get_store(campaign), self->base.invocation->subject);
    const BnSiege *siege =
        settlement ? bn_siege_find_by_settlement(bn_campaign_get_store(campaign), settlement->id)
                   : nullptr;
    bn_box_clear(GTK_BOX(self->armies));
    bn_form_set_row_visible(self->months, siege == nullptr);
    if (settlement) {
        BnSiegeForecast forecast = bn_siege_compute_forecast(campaign, settlement->id, nullptr, 0);
        g_autofree char *requirements = g_strdup_printf(
            _("Units needed: %s · Months to go: %s"), bn_format_grouped(forecast.units_needed).text,
            bn_format_grouped(forecast.months).text);
        bn_form_set_row_subtitle(self->settlement_picker, requirements);
        list_armies(self, settlement);
    }
    gtk_widget_set_visible(self->armies, gtk_widget_get_first_child(self->armies) != nullptr);
}

void bn_show_besiege_dialog(BnSession *session)
{
    BnInvocation *invocation = bn_invocation_new_for_selection(session, "siege start");
    bool is_besieged =
        bn_siege_find_by_settlement(bn_session_get_store(session), invocation->subject) != nullptr;
    BesiegeForm *self = g_new0(BesiegeForm, 1);
    bn_invocation_form_init(&self->base, session, invocation,
                            is_besieged ? _("Reinforce a Siege") : _("Lay a Siege"),
                            is_besieged ? _("_Reinforce") : _("_Besiege"));
    self->base.collect = collect_besiegers;
    self->target = bn_get_selection_target(session);

    self->settlement_picker =
        bn_form_add_picker(self->base.form, _("Settlement"), BN_SETTLEMENT, invocation->subject);
    self->months = bn_invocation_form_add_row(&self->base, "months");
    bn_form_add_group(self->base.form, _("Besiegers"));
    self->armies = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_widget_add_css_class(self->armies, "card");
    gtk_widget_add_css_class(self->armies, "war-card");
    bn_form_add_control(self->base.form, nullptr, self->armies);
    self->remote_army_picker = bn_invocation_form_add_row(&self->base, "place");
    bn_picker_allow_none(self->remote_army_picker, C_("army", "None"));
    g_signal_connect_swapped(self->settlement_picker, "picked", G_CALLBACK(on_settlement_picked),
                             self);
    on_settlement_picked(self);
    bn_invocation_form_present(&self->base);
}
