#include "app/procedures/roll-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/invocation-form.h"
#include "app/procedures/effect-rows.h"
#include "app/widgets/dialogs.h"
#include "commands/registry.h"
#include "store/records/procedure.h"

constexpr int FORM_WIDTH = 520;
/* A roll by hand is for a record of one of the types before this one. */
constexpr BnSubjectType N_TYPES = BN_SUBJECT_CONTINGENT;
#define LAST_FORMULA_KEY "roll-formula"

typedef struct {
    BnInvocationForm base;
    BnPicker *table;
    BnFormulaEditor *formula;
    GtkDropDown *type, *visibility;
    BnPicker *subjects[N_TYPES];
    GtkEditable *typed_numbers, *purpose;
} RollForm;

static BnSubjectType get_selected_type(const RollForm *self)
{
    return (BnSubjectType)gtk_drop_down_get_selected(self->type);
}

/* Shows the rows that apply. A table fixes the kind of its subject. */
static void update_rows(RollForm *self)
{
    const BnRandomTable *table = bn_random_table_get(
        bn_session_get_source_store(self->base.session), bn_picker_get_id(self->table));

    if (table)
        gtk_drop_down_set_selected(self->type, MIN(table->record, N_TYPES - 1));

    BnSubjectType selected_type = get_selected_type(self);
    bn_form_set_formula_visible(self->formula, !table);
    bn_form_set_row_visible(self->type, !table);
    bn_form_set_row_visible(self->purpose, !table);
    bn_form_set_row_visible(self->visibility, !table);
    for (BnSubjectType type = 0; type < N_TYPES; type++)
        bn_form_set_row_visible(self->subjects[type], type == selected_type);
    bn_formula_editor_set_subject(self->formula,
                                  bn_picker_get_id(self->subjects[selected_type])
                                      ? bn_subject_type_get_kind(selected_type)
                                      : nullptr,
                                  (BnFormulaOptions){BN_VALUE_ANY, .allows_dice = true});
}

static bool collect_arguments(gpointer data, GError **error)
{
    RollForm *self = data;
    BnId table_id = bn_picker_get_id(self->table);
    const char *formula = bn_formula_editor_get_text(self->formula);
    g_auto(GStrv) numbers = g_strsplit_set(gtk_editable_get_text(self->typed_numbers), " ,;", -1);

    bn_invocation_form_reset(&self->base, table_id ? "roll-table" : "roll", table_id);

    BnInvocation *invocation = self->base.invocation;
    bn_invocation_set_number(invocation, bn_subject_type_get_kind(get_selected_type(self))->name,
                             bn_picker_get_id(self->subjects[get_selected_type(self)]));
    for (char **number = numbers; *number; number++)
        if (**number &&
            !bn_invocation_parse_argument(invocation, table_id ? "result" : "die", *number, error))
            return false;
    if (table_id)
        return true;
    bn_invocation_set_text(invocation, "formula", formula);
    bn_invocation_set_text(invocation, "purpose", gtk_editable_get_text(self->purpose));
    bn_invocation_set_number(invocation, "visibility",
                             gtk_drop_down_get_selected(self->visibility));
    return bn_require_input(*formula && bn_formula_editor_is_valid(self->formula),
                            _("Enter dice, such as 2d6+1."), error);
}

/* It runs no preview, which would show the dice before they are rolled. */
static char *summarize_roll(BnSession *session, gpointer data, GError **error)
{
    const RollForm *self = data;
    return bn_picker_get_id(self->table) &&
                   !bn_picker_get_id(self->subjects[get_selected_type(self)])
               ? g_strdup(_("Without a record, the rows have no effects."))
               : nullptr;
}

static bool show_result(BnSession *session, const GError *error, gpointer data)
{
    const RollForm *self = data;
    if (error)
        return false;

    g_autofree char *result = g_strchomp(g_strdup(self->base.invocation->output->str));
    g_object_set_data_full(G_OBJECT(session), LAST_FORMULA_KEY,
                           g_strdup(bn_formula_editor_get_text(self->formula)), g_free);
    bn_show_message(gtk_window_get_transient_for(GTK_WINDOW(self->base.form)), _("Result"), result);
    return false;
}

static void add_subject_rows(RollForm *self)
{
    BnCommandTarget selection = bn_get_selection_target(self->base.session);
    BnChoice choices[N_TYPES + 1] = {};

    memcpy(choices, bn_subject_type_choices, N_TYPES * sizeof *choices);
    self->type = bn_form_add_choice_list(self->base.form, _("Rolled for"), choices, 0);
    for (BnSubjectType type = 0; type < N_TYPES; type++) {
        const BnKind *kind = bn_subject_type_get_kind(type);

        self->subjects[type] = bn_form_add_picker(self->base.form, _(kind->label), kind,
                                                  kind == selection.kind ? selection.id : 0);
        bn_picker_allow_none(self->subjects[type], _("None"));
        if (kind == selection.kind)
            gtk_drop_down_set_selected(self->type, type);
        g_signal_connect_swapped(self->subjects[type], "picked", G_CALLBACK(update_rows), self);
    }
    g_signal_connect_swapped(self->type, "notify::selected", G_CALLBACK(update_rows), self);
}

void bn_show_roll_form(BnSession *session, BnId table_id)
{
    const char *last_formula = g_object_get_data(G_OBJECT(session), LAST_FORMULA_KEY);
    RollForm *self = g_new0(RollForm, 1);

    self->base = (BnInvocationForm){
        .collect = collect_arguments, .summarize = summarize_roll, .done = show_result};
    bn_invocation_form_init(&self->base, session,
                            bn_invocation_new(bn_command_spec_find("roll"), 0), _("Roll Dice"),
                            _("_Roll"));

    BnForm *form = self->base.form;
    self->formula = bn_form_add_formula_editor(form, session, _("Dice"), "2d6 + 1",
                                               last_formula ? last_formula : "1d20");
    self->table = bn_form_add_picker(form, _("Roll a table"), BN_RANDOM_TABLE, table_id);
    bn_picker_allow_none(self->table, _("None"));
    bn_form_set_row_visible(
        self->table, bn_store_count_records(bn_session_get_source_store(session), BN_RANDOM_TABLE));
    add_subject_rows(self);
    self->typed_numbers = bn_form_add_text(form, _("Your own dice"), "");
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->typed_numbers), _("Roll"));
    self->purpose = bn_form_add_text(form, _("Purpose"), "");
    self->visibility = bn_form_add_choice_list(form, _("Results known to"),
                                               bn_result_visibility_choices, BN_OWN_VISIBILITY_GM);
    g_signal_connect_swapped(self->table, "picked", G_CALLBACK(update_rows), self);
    update_rows(self);
    gtk_window_set_default_size(GTK_WINDOW(form), FORM_WIDTH, -1);
    bn_invocation_form_present(&self->base);
}
