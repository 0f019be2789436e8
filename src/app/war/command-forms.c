#include "app/war/command-forms.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/invocation-form.h"
#include "app/war/besiege-form.h"
#include "app/war/capture-form.h"
#include "app/war/detachment-form.h"
#include "app/war/disease-form.h"
#include "app/war/formatters.h"
#include "app/war/leader-list.h"
#include "app/war/loot-form.h"
#include "app/war/march-form.h"
#include "app/war/recruit-form.h"
#include "app/war/relations-form.h"
#include "app/war/scout-form.h"
#include "base/text.h"
#include "commands/registry.h"
#include "store/records/war.h"

/* Optional presentation of a command. All strings are untranslated. */
typedef struct {
    const char *command;
    const char *confirm_label, *description;
    void (*customize)(BnInvocationForm *form); /* called after the rows of a plain form are added */
    void (*show_custom_form)(BnSession *session);
} FormOptions;

static bool require_county(gpointer data, GError **error)
{
    const BnInvocationForm *self = data;
    return bn_require_input(bn_invocation_has_argument(self->invocation, "county"),
                            _("Choose one from the list."), error);
}

static void customize_retreat(BnInvocationForm *self)
{
    self->collect = require_county;
    bn_form_set_description(self->form, bn_invocation_has_argument(self->invocation, "county")
                                            ? _("The nearest friendly refuge is filled in.")
                                            : _("It has no friendly refuge."));
}

static void customize_construction(BnInvocationForm *self)
{
    BnStore *store = bn_session_get_store(self->session);
    const BnSettlement *settlement = bn_settlement_get(store, self->invocation->subject);
    const BnRealm *owner = bn_realm_get(store, settlement->realm);
    gpointer level_field = bn_invocation_form_get_control(self, "level");

    if (owner) {
        g_autofree char *money =
            bn_format_campaign_money(bn_session_get_campaign(self->session), owner->treasury);
        g_autofree char *text = g_strdup_printf(
            _("Paid at the start by %s, whose treasury holds %s."), owner->name, money);
        bn_form_set_description(self->form, text);
    }
    if (level_field) {
        g_autofree char *text =
            g_strdup_printf(_("Now: %s"), bn_format_grouped(settlement->castle).text);
        bn_form_set_row_subtitle(level_field, text);
    }
}

static const FormOptions form_options[] = {
    {"army absorb", .confirm_label = N_("_Merge")},
    {"army garrison", .confirm_label = N_("_Garrison")},
    {"army place", N_("_Place"),
     .description = N_("The army moves there immediately, with no march.")},
    {"army raid", N_("_Raid"),
     .description = N_("The raid ends with no loot if the army moves or meets an enemy.")},
    {"army retreat", N_("_Retreat"), .customize = customize_retreat},
    {"castle build", N_("_Build"), .customize = customize_construction},
    {"castle garrison", N_("_Add"),
     .description = N_("They cost nothing, and are outside the levy. To pay for troops, hire them "
                       "into the garrison.")},
    {"character ransom", .confirm_label = N_("_Release")},
    {"character succeed", N_("_Name"),
     .description = N_("The successor takes the rank and, if free, the command.")},
    {"county cede", N_("C_ede"),
     .description = N_("Its levy, and the old owner’s settlements in it, go with it.")},
    {"county occupy", N_("_Occupy"),
     .description = N_("The county keeps its owner, who keeps its levy.")},
    {"money receive", .confirm_label = N_("_Add")},
    {"money transfer", .confirm_label = N_("_Pay")},
    {"rebuild", N_("_Rebuild"), .customize = customize_construction},
    {"siege adjust", .confirm_label = N_("_Save")},

    {"army appoint", .show_custom_form = bn_show_leader_dialog},
    {"army dismiss", .show_custom_form = bn_show_dismiss_dialog},
    {"army lend", .show_custom_form = bn_show_lend_dialog},
    {"army march", .show_custom_form = bn_show_march_dialog},
    {"army split", .show_custom_form = bn_show_split_dialog},
    {"disease", .show_custom_form = bn_show_disease_dialog},
    {"hire", .show_custom_form = bn_show_hire_dialog},
    {"loot", .show_custom_form = bn_show_share_loot_dialog},
    {"muster", .show_custom_form = bn_show_muster_dialog},
    {"relations", .show_custom_form = bn_show_relations_dialog},
    {"scout", .show_custom_form = bn_show_scout_dialog},
    {"siege capture", .show_custom_form = bn_show_capture_dialog},
    {"siege start", .show_custom_form = bn_show_besiege_dialog},
};

static const FormOptions default_options = {.confirm_label = N_("_Apply")};

static const FormOptions *get_form_options(const char *command)
{
    for (gsize i = 0; i < G_N_ELEMENTS(form_options); i++)
        if (g_str_equal(form_options[i].command, command))
            return &form_options[i];
    return &default_options;
}

static bool has_rows(const BnCommandSpec *spec)
{
    BN_FOREACH_PARAMETER (parameter, spec)
        if (bn_parameter_has_row(parameter))
            return true;
    return false;
}

bool bn_command_has_form(const BnCommandSpec *spec)
{
    return get_form_options(spec->name) != &default_options || has_rows(spec);
}

static void show_plain_form(BnSession *session, const BnCommandSpec *spec,
                            const FormOptions *options)
{
    BnInvocationForm *self = g_new0(BnInvocationForm, 1);
    bn_invocation_form_init_for_selection(self, session, spec->name, _(options->confirm_label));
    bn_invocation_form_add_all_rows(self);
    if (options->description)
        bn_form_set_description(self->form, _(options->description));
    if (options->customize)
        options->customize(self);
    bn_invocation_form_present(self);
    if (!has_rows(spec))
        gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self->form)));
}

void bn_start_command(BnSession *session, const char *command)
{
    const BnCommandSpec *spec = bn_command_spec_find(command);
    const FormOptions *options = get_form_options(command);

    if (options->show_custom_form)
        options->show_custom_form(session);
    else if (bn_command_has_form(spec))
        show_plain_form(session, spec, options);
    else
        bn_run_invocation(session, bn_invocation_new_for_selection(session, command));
}
