#include "app/standing/order-forms.h"

#include "app/forms/invocation-form.h"
#include "campaign/war/standing-deployment.h"
#include "commands/standing-specs.h"
#include "store/records/standing.h"

/* A parameter whose row is shown only while the "action" row has one of two values. */
typedef struct {
    const char *command;
    const char *parameter;
    guint actions[2];
} ConditionalRow;

static const ConditionalRow conditional_rows[] = {
    {"standing arrival", "settlement", {BN_ON_ARRIVAL_BESIEGE, BN_ON_ARRIVAL_GARRISON}},
    {"standing meeting", "above", {BN_ON_MEETING_AVOID, BN_ON_MEETING_AVOID}},
    {"standing meeting", "settlement", {BN_ON_MEETING_AVOID, BN_ON_MEETING_AVOID}},
    {"standing meeting", "county", {BN_ON_MEETING_AVOID, BN_ON_MEETING_AVOID}},
};

static void update_row_visibility(BnInvocationForm *self)
{
    guint action = gtk_drop_down_get_selected(bn_invocation_form_get_control(self, "action"));

    for (gsize i = 0; i < G_N_ELEMENTS(conditional_rows); i++) {
        const ConditionalRow *row = &conditional_rows[i];
        if (g_str_equal(row->command, self->invocation->spec->name))
            gtk_widget_set_visible(GTK_WIDGET(bn_form_get_control_row(
                                       bn_invocation_form_get_control(self, row->parameter))),
                                   action == row->actions[0] || action == row->actions[1]);
    }
}

static void on_action_changed(BnInvocationForm *self)
{
    update_row_visibility(self);
    bn_form_update_summary(self->form);
}

static BnInvocationForm *create_form(BnSession *session, const char *command,
                                     const char *confirm_label)
{
    BnInvocationForm *self = g_new0(BnInvocationForm, 1);

    bn_invocation_form_init_for_selection(self, session, command, confirm_label);
    bn_invocation_form_add_all_rows(self);
    return self;
}

void bn_show_standing_order_dialog(BnSession *session, const char *command)
{
    BnInvocationForm *self = create_form(session, command, _("_Save"));
    GtkWidget *action_control = bn_invocation_form_get_control(self, "action");

    if (action_control) {
        update_row_visibility(self);
        g_signal_connect_swapped(action_control, "notify::selected", G_CALLBACK(on_action_changed),
                                 self);
    }
    bn_invocation_form_present(self);
}

typedef struct {
    BnId character;
    GtkDropDown *section; /* its index is a BnSectionIndex */
} LeaderRow;

typedef struct {
    BnInvocationForm base;
    GArray *leader_rows; /* LeaderRow */
} DeploymentForm;

static bool collect_leaders(gpointer data, GError **error)
{
    DeploymentForm *self = data;

    for (BnSectionIndex section = BN_LEFT; section <= BN_RIGHT; section++)
        bn_invocation_unset(self->base.invocation, bn_section_leader_parameters[section]);
    for (guint i = 0; i < self->leader_rows->len; i++) {
        const LeaderRow *row = &g_array_index(self->leader_rows, LeaderRow, i);
        guint section = gtk_drop_down_get_selected(row->section);
        if (section < BN_N_SECTIONS)
            bn_invocation_append_link(self->base.invocation, bn_section_leader_parameters[section],
                                      row->character, 0);
    }
    return true;
}

static void clear_deployment_form(gpointer data)
{
    g_array_unref(((DeploymentForm *)data)->leader_rows);
}

static void add_leader_row(DeploymentForm *self, BnStore *store, const BnCharacter *character)
{
    const char *const options[] = {_("Left"), _("Centre"), _("Right"), _("Automatic"), nullptr};
    LeaderRow row = {character->id,
                     bn_form_add_choice(self->base.form, character->name, options,
                                        bn_character_get_standing_section(store, character->id))};

    g_array_append_val(self->leader_rows, row);
}

void bn_show_deployment_dialog(BnSession *session, const char *command)
{
    BnStore *store = bn_session_get_store(session);
    DeploymentForm *self = g_new0(DeploymentForm, 1);

    self->leader_rows = g_array_new(false, false, sizeof(LeaderRow));
    bn_invocation_form_init_for_selection(&self->base, session, command, _("_Save"));
    self->base.collect = collect_leaders;
    self->base.clear = clear_deployment_form;
    bn_form_set_description(self->base.form,
                            _("A battle scales these numbers to the men that the army has."));
    for (int position = 0; position < BN_N_POSITIONS; position++)
        bn_invocation_form_add_row(&self->base, bn_position_choices.keys[position]);
    BN_FOREACH (BnCharacter, character,
                bn_store_list_linked(store, BN_CHARACTER, "army", self->base.invocation->subject)) {
        if (!self->leader_rows->len)
            bn_form_add_group(self->base.form, _("Leaders"));
        add_leader_row(self, store, character);
    }
    bn_invocation_form_present(&self->base);
}

void bn_show_county_scouting_dialog(BnSession *session, const char *command)
{
    BnInvocationForm *self = create_form(session, command, _("_Scout"));

    self->summarize = bn_form_omit_summary;
    bn_form_set_description(self->form, _("One die finds each army of another realm there."));
    bn_invocation_form_present(self);
}
