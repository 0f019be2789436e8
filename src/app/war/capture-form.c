#include "app/war/capture-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/formatters.h"
#include "app/war/siege-report.h"
#include "campaign/war/capture.h"
#include "commands/availability.h"

typedef struct {
    BnInvocationForm base;
    GtkDropDown *fate;
    BnNumberField *die;
    bool has_loot;
} CaptureForm;

static bool is_sack_selected(const CaptureForm *self)
{
    return gtk_drop_down_get_selected(self->fate) == 1;
}

static void on_fate_selected(CaptureForm *self)
{
    bn_invocation_form_reset(&self->base, is_sack_selected(self) ? "siege sack" : "siege capture",
                             self->base.invocation->subject);
    gtk_button_set_label(GTK_BUTTON(gtk_window_get_default_widget(GTK_WINDOW(self->base.form))),
                         is_sack_selected(self) ? _("_Sack") : _("_Take"));
}

static char *summarize_capture(BnSession *session, gpointer data, GError **error)
{
    CaptureForm *self = data;
    const BnInvocation *invocation = self->base.invocation;
    BnCampaign *campaign = bn_session_get_campaign(session);
    const BnArmy *army =
        bn_army_get(bn_campaign_get_store(campaign), bn_invocation_get_number(invocation, "army"));
    gint64 per_pip =
        bn_capture_get_loot_per_pip(campaign, invocation->subject, army ? army->realm : 0);
    g_autofree char *money = bn_format_campaign_money(campaign, per_pip);
    g_autofree char *loot = per_pip ? g_strdup_printf(_("The loot is a d20 × %s."), money)
                                    : g_strdup(_("It yields no loot."));
    self->has_loot = per_pip > 0;
    bn_form_set_row_visible(self->die, self->has_loot);
    return g_strjoin("\n",
                     is_sack_selected(self)
                         ? _("It is left in ruins, with no defence until it is rebuilt.")
                         : _("It passes to its captor with its walls standing."),
                     loot, nullptr);
}

static bool show_capture_report(BnSession *session, const GError *error, gpointer data)
{
    const CaptureForm *self = data;
    if (!error)
        bn_show_settlement_report(session, self->base.invocation->subject, self->has_loot);
    return false;
}

void bn_show_capture_dialog(BnSession *session)
{
    g_autoptr(BnInvocation) invocation = bn_invocation_new_for_selection(session, "siege capture");
    if (!bn_target_find_siege(bn_session_get_campaign(session), bn_get_selection_target(session)))
        return;
    const char *fates[] = {_("Take it intact"), _("Sack it"), nullptr};
    g_autofree char *title = g_strdup_printf(
        _("%s Has Fallen"), bn_store_get_record_name(bn_session_get_store(session), BN_SETTLEMENT,
                                                     invocation->subject));
    CaptureForm *self = g_new0(CaptureForm, 1);
    bn_invocation_form_init(&self->base, session, g_steal_pointer(&invocation), title, _("_Take"));
    self->base.summarize = summarize_capture;
    self->base.done = show_capture_report;

    self->fate = bn_form_add_choice(self->base.form, _("Its fate"), fates, 0);
    g_signal_connect_swapped(self->fate, "notify::selected", G_CALLBACK(on_fate_selected), self);
    bn_invocation_form_add_row(&self->base, "army");
    self->die = bn_invocation_form_add_row(&self->base, "die");
    bn_invocation_form_present(&self->base);
}
