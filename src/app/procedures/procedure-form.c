#include "app/procedures/procedure-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/procedures/effect-rows.h"
#include "campaign/procedures/procedure.h"
#include "commands/record-fields.h"

constexpr int FORM_WIDTH = 560;
constexpr int FORM_HEIGHT = 620;

typedef struct {
    BnInvocationForm base;
    BnId id;
    GtkEditable *name, *since;
    BnNumberField *months;
    GtkDropDown *record;
    BnFormulaEditor *condition;
    BnEffectRows effect;
    BnPicker *realm, *table;
    GtkSwitch *paused;
} ProcedureForm;

static void clear_form(gpointer data)
{
    bn_effect_rows_clear(&((ProcedureForm *)data)->effect);
}

static const BnKind *get_selected_kind(const ProcedureForm *self)
{
    return bn_subject_type_get_kind(gtk_drop_down_get_selected(self->record));
}

static void set_condition_subject(const ProcedureForm *self)
{
    bn_formula_editor_set_subject(self->condition, get_selected_kind(self),
                                  (BnFormulaOptions){BN_VALUE_FLAG, .allows_dice = true});
}

static void on_record_selected(ProcedureForm *self)
{
    set_condition_subject(self);
    bn_effect_rows_set_kind(&self->effect, get_selected_kind(self));
}

static bool collect_arguments(gpointer data, GError **error)
{
    ProcedureForm *self = data;
    BnFormattedNumber months = bn_format_plain(bn_number_field_get_value(self->months));
    const char *assignments[][2] = {
        {"name", gtk_editable_get_text(self->name)},
        {"record", get_selected_kind(self)->name},
        {"months", months.text},
        {"condition", bn_formula_editor_get_text(self->condition)},
        {"since", gtk_editable_get_text(self->since)},
        {"paused", gtk_switch_get_active(self->paused) ? "true" : "false"},
    };

    bn_invocation_reset_for_record(&self->base.invocation, BN_PROCEDURE, self->id);
    for (gsize i = 0; i < G_N_ELEMENTS(assignments); i++)
        bn_invocation_append_assignment(self->base.invocation, "field", assignments[i][0],
                                        assignments[i][1]);
    bn_invocation_assign_picker(self->base.invocation, "random_table", self->table);
    bn_invocation_assign_picker(self->base.invocation, "realm", self->realm);
    return bn_require_input(*gtk_editable_get_text(self->name), _("Enter a name."), error) &&
           bn_require_input(bn_formula_editor_is_valid(self->condition),
                            _("Correct the condition."), error) &&
           bn_effect_rows_collect(&self->effect, self->base.invocation, error) &&
           bn_require_input(gtk_drop_down_get_selected(self->effect.target) ||
                                bn_picker_get_id(self->table),
                            _("Choose a field to add to, or a table to roll."), error);
}

static char *summarize_procedure(BnSession *session, gpointer data, GError **error)
{
    const ProcedureForm *self = data;
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    if (!command || !bn_invocation_execute(command, self->base.invocation, error))
        return nullptr;

    const BnProcedure *procedure =
        bn_procedure_get(command->store, self->id ? self->id : self->base.invocation->result);
    if (procedure->paused)
        return g_strdup(_("It does not run while it is paused."));
    g_autofree char *date = bn_campaign_format_date(
        command->campaign, bn_procedure_get_next_day(command->campaign, procedure,
                                                     bn_command_get_current_day(command)));
    return g_strdup_printf(_("It next runs on %s."), date);
}

void bn_show_procedure_form(BnSession *session, BnId id)
{
    BnCampaign *campaign = bn_session_get_source_campaign(session);
    const BnProcedure *stored = bn_procedure_get(bn_campaign_get_store(campaign), id);
    BnProcedure procedure = stored ? *stored
                                   : (BnProcedure){.name = "",
                                                   .months = 1,
                                                   .condition = "",
                                                   .target = "",
                                                   .formula = "",
                                                   .since = bn_campaign_get_current_day(campaign)};
    g_autofree char *since = bn_campaign_format_date(campaign, procedure.since);
    const BnField *months = bn_kind_find_field(BN_PROCEDURE, "months");
    ProcedureForm *self = g_new0(ProcedureForm, 1);

    self->id = id;
    self->base = (BnInvocationForm){
        .collect = collect_arguments, .summarize = summarize_procedure, .clear = clear_form};
    bn_invocation_form_init(&self->base, session, nullptr,
                            id ? _("Edit Procedure") : _("Add Procedure"),
                            id ? _("_Save") : _("_Add"));

    BnForm *form = self->base.form;
    self->name = bn_form_add_text(form, _("Name"), procedure.name);
    self->months =
        bn_form_add_number(form, _(months->label), months->min, months->max, procedure.months);
    self->record =
        bn_form_add_choice_list(form, _("For each"), bn_subject_type_choices, procedure.record);
    self->condition =
        bn_form_add_formula_editor(form, session, _("Condition"), _("Always"), procedure.condition);
    set_condition_subject(self);
    bn_effect_rows_init(&self->effect, form, session, get_selected_kind(self), procedure.target,
                        procedure.formula);
    self->table =
        bn_form_add_picker(form, _("Roll a table"), BN_RANDOM_TABLE, procedure.random_table);
    bn_picker_allow_none(self->table, _("None"));
    self->realm = bn_form_add_picker(form, _("Only for realm"), BN_REALM, procedure.realm);
    bn_picker_allow_none(self->realm, _("All realms"));
    self->since = bn_form_add_text(form, _("Count months from"), since);
    self->paused = bn_form_add_switch(form, _("Paused"), procedure.paused);
    g_signal_connect_swapped(self->record, "notify::selected", G_CALLBACK(on_record_selected),
                             self);
    gtk_window_set_default_size(GTK_WINDOW(form), FORM_WIDTH, FORM_HEIGHT);
    bn_invocation_form_present(&self->base);
}
