#include "app/war/disease-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/form.h"
#include "app/forms/invocation-form.h"
#include "app/war/entry-report.h"
#include "app/war/formatters.h"
#include "campaign/war/disease.h"
#include "campaign/war/siege.h"
#include "commands/registry.h"

typedef struct {
    BnInvocationForm base;
    BnForce force;     /* the force that rolls, unless the besiegers are selected */
    GtkDropDown *side; /* nullptr unless the settlement is besieged */
} DiseaseForm;

static bool collect_side(gpointer data, GError **error)
{
    const DiseaseForm *self = data;
    bn_invocation_set_number(self->base.invocation, "besiegers",
                             self->side && gtk_drop_down_get_selected(self->side) == 1);
    return true;
}

static void on_waive_switched(GtkSwitch *waive, GParamSpec *property, BnInvocationForm *base)
{
    BN_FOREACH_PARAMETER (parameter, base->invocation->spec)
        if (bn_parameter_has_row(parameter))
            bn_form_set_row_visible(bn_invocation_form_get_control(base, parameter->field.name),
                                    !gtk_switch_get_active(waive));
}

static char *summarize_roll(BnSession *session, gpointer data, GError **error)
{
    const DiseaseForm *self = data;
    BnStore *store = bn_session_get_store(session);
    BnForce force = bn_invocation_has_argument(self->base.invocation, "besiegers")
                        ? (BnForce){BN_CAUSE_BESIEGING, 0, self->force.settlement}
                        : self->force;
    g_autofree char *title = bn_force_format_title(store, &force);
    g_autofree char *men = bn_format_men_count(bn_force_count_men(store, &force));
    return g_strdup_printf("%s · %s", title, men);
}

static bool show_report(BnSession *session, const GError *error, gpointer data)
{
    const BnInvocation *invocation = ((const DiseaseForm *)data)->base.invocation;
    if (!error && !bn_invocation_has_argument(invocation, "waive"))
        bn_show_entry_report(session, bn_session_get_window(session), invocation->result,
                             _("Disease Roll"));
    return false;
}

/* Takes ownership of `invocation`. */
static void present_form(BnSession *session, BnInvocation *invocation, BnForce force)
{
    const char *side_labels[] = {_("The defenders"), _("The besiegers"), nullptr};
    bool is_postponed = bn_invocation_has_argument(invocation, "roll");
    g_autofree char *subject = bn_force_format_title(bn_session_get_store(session), &force);
    DiseaseForm *self = g_new0(DiseaseForm, 1);
    bn_invocation_form_init(&self->base, session, invocation, _(invocation->spec->label),
                            _("_Roll"));
    self->base.collect = collect_side;
    self->base.summarize = summarize_roll;
    self->base.done = show_report;
    self->force = force;

    bn_form_set_subject(self->base.form, subject);
    if (!is_postponed && force.settlement &&
        bn_siege_find_by_settlement(bn_session_get_store(session), force.settlement))
        self->side = bn_form_add_choice(self->base.form, _("Who rolls"), side_labels, 0);
    bn_invocation_form_add_all_rows(&self->base);
    if (is_postponed)
        g_signal_connect(bn_invocation_form_add_row(&self->base, "waive"), "notify::active",
                         G_CALLBACK(on_waive_switched), &self->base);
    bn_invocation_form_present(&self->base);
}

void bn_show_disease_dialog(BnSession *session)
{
    BnInvocation *invocation = bn_invocation_new_for_selection(session, "disease");
    BnForce force = bn_disease_select_force(bn_session_get_store(session),
                                            bn_invocation_get_number(invocation, "army"),
                                            bn_invocation_get_number(invocation, "settlement"));
    present_form(session, invocation, force);
}

void bn_show_owed_roll_dialog(BnSession *session, BnId owed_roll_id)
{
    const BnOwedRoll *roll = bn_owed_roll_get(bn_session_get_store(session), owed_roll_id);
    if (!roll)
        return;
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("disease"), 0);
    bn_invocation_set_number(invocation, "roll", owed_roll_id);
    present_form(session, invocation, (BnForce){roll->cause, roll->army, roll->settlement});
}
