#include "app/war/recruit-form.h"

#include "app/forms/change-subscription.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/formatters.h"
#include "app/war/unit-templates.h"
#include "base/text.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"

static void on_army_picked(BnInvocationForm *self)
{
    bool is_new_army = !bn_picker_get_id(bn_invocation_form_get_control(self, "into"));
    bn_form_set_row_visible(bn_invocation_form_get_control(self, "county"), is_new_army);
    bn_form_set_row_visible(bn_invocation_form_get_control(self, "name"), is_new_army);
}

static void add_destination_rows(BnInvocationForm *self)
{
    bn_form_add_group(self->form, nullptr);
    g_signal_connect_swapped(bn_invocation_form_add_row(self, "into"), "picked",
                             G_CALLBACK(on_army_picked), self);
    bn_invocation_form_add_row(self, "county");
    bn_invocation_form_add_row(self, "name");
    on_army_picked(self);
}

void bn_show_muster_dialog(BnSession *session)
{
    BnInvocationForm *self = g_new0(BnInvocationForm, 1);
    bn_invocation_form_init_for_selection(self, session, "muster", _("_Muster"));
    BnLevy levy =
        bn_realm_compute_levy(bn_session_get_campaign(session), self->invocation->subject);
    g_autofree char *available_text =
        g_strdup_printf(_("Free to muster: %s of %s"), bn_format_grouped(levy.available).text,
                        bn_format_grouped(levy.due).text);
    bn_form_set_row_subtitle(bn_invocation_form_add_row(self, "men"), available_text);
    bn_invocation_form_add_row(self, "kind");
    add_destination_rows(self);
    bn_invocation_form_present(self);
}

/* Describes the selected template. If it no longer exists, selects the first candidate. */
static void update_template_row(BnInvocationForm *self)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    BnStore *store = bn_campaign_get_store(campaign);
    BnPicker *picker = bn_invocation_form_get_control(self, "template");
    const BnUnitTemplate *unit = bn_unit_template_get(store, bn_picker_get_id(picker));
    if (!unit)
        unit = bn_unit_template_get(
            store, bn_invocation_find_candidate(self->invocation, campaign, "template"));
    g_autofree char *subtitle = unit ? bn_format_unit_template(campaign, unit) : g_strdup("");
    bn_picker_set_id(picker, unit ? unit->id : 0);
    bn_form_set_row_subtitle(picker, subtitle);
}

static void on_templates_changed(gpointer data)
{
    BnInvocationForm *self = data;
    update_template_row(self);
    bn_form_schedule_update(self->form);
}

void bn_show_hire_dialog(BnSession *session)
{
    BnInvocationForm *self = g_new0(BnInvocationForm, 1);
    bn_invocation_form_init_for_selection(self, session, "hire", _("_Hire"));
    const BnRealm *realm = bn_realm_get(bn_session_get_store(session), self->invocation->subject);
    g_autofree char *money =
        bn_format_campaign_money(bn_session_get_campaign(session), realm ? realm->treasury : 0);
    g_autofree char *treasury = g_strdup_printf(_("In the treasury: %s"), money);
    BnPicker *template_picker = bn_invocation_form_add_row(self, "template");
    bn_form_set_row_subtitle(bn_invocation_form_add_row(self, "count"), treasury);
    add_destination_rows(self);
    g_signal_connect_swapped(bn_form_add_link(self->form, _("Edit Unit Templates…")), "clicked",
                             G_CALLBACK(bn_show_unit_templates), session);
    g_signal_connect_swapped(template_picker, "picked", G_CALLBACK(update_template_row), self);
    update_template_row(self);
    bn_subscribe_to_changes(self->form, session, BN_KINDS(BN_UNIT_TEMPLATE), on_templates_changed,
                            self);
    bn_invocation_form_present(self);
    /* If no unit template exists, open the form that adds one, since hiring requires a template. */
    if (!bn_picker_get_id(template_picker))
        bn_show_unit_template_dialog(session, 0);
}
