#include "app/fields/field-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/invocation-form.h"
#include "app/formula/formula-editor.h"
#include "campaign/formula/computed.h"
#include "campaign/visibility/columns.h"
#include "commands/record-fields.h"

typedef struct {
    BnInvocationForm base;
    GtkEditable *name, *choices;
    GtkDropDown *record, *type, *visibility;
    GtkSwitch *is_computed, *is_resource;
    BnFormulaEditor *formula;
    const BnKind *formula_kind;  /* the kind last set on `formula` */
    BnOwnFieldType formula_type; /* the type last set on `formula` */
} FieldForm;

/* Adds a drop-down for the choice `member` of BnOwnField, with its value in `field`. */
static GtkDropDown *add_choice_row(FieldForm *self, const BnOwnField *field, const char *member,
                                   const char *label)
{
    const BnField *choice_field = bn_kind_find_field(BN_OWN_FIELD, member);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, nullptr, true);

    for (const BnChoice *choice = choice_field->choices; choice->key; choice++)
        g_ptr_array_add(labels, (gpointer)_(choice->label));
    return bn_form_add_choice(self->base.form, label, (const char *const *)labels->pdata,
                              (guint)bn_field_get_number(choice_field, field));
}

static void assign_text(FieldForm *self, const char *member, const char *text)
{
    bn_invocation_append_assignment(self->base.invocation, "field", member, text);
}

static void assign_choice(FieldForm *self, const char *member, GtkDropDown *drop_down)
{
    const BnChoice *choices = bn_kind_find_field(BN_OWN_FIELD, member)->choices;
    assign_text(self, member, choices[gtk_drop_down_get_selected(drop_down)].key);
}

static void set_row_visible(gpointer control, bool is_visible)
{
    gtk_widget_set_visible(GTK_WIDGET(bn_form_get_control_row(control)), is_visible);
}

/* Shows the rows that apply to the selected type, and sets the arguments from them. */
static bool collect_definition(gpointer data, GError **error)
{
    FieldForm *self = data;
    const BnKind *kind = bn_own_record_get_kind(gtk_drop_down_get_selected(self->record));
    BnOwnFieldType type = gtk_drop_down_get_selected(self->type);
    bool is_computed = gtk_switch_get_active(self->is_computed);
    bool may_be_resource = type == BN_OWN_NUMBER && !is_computed && kind != BN_UNIT_KIND_RECORD;
    const char *formula = is_computed ? bn_formula_editor_get_text(self->formula) : "";

    set_row_visible(self->choices, type == BN_OWN_CHOICE);
    set_row_visible(self->is_resource, may_be_resource);
    gtk_widget_set_visible(GTK_WIDGET(self->formula), is_computed);
    if (kind != self->formula_kind || type != self->formula_type) {
        self->formula_type = type;
        self->formula_kind = kind;
        bn_formula_editor_set_subject(self->formula, kind, bn_computed_field_get_options(type));
    }

    bn_invocation_unset(self->base.invocation, "field");
    assign_text(self, "name", gtk_editable_get_text(self->name));
    assign_choice(self, "record", self->record);
    assign_choice(self, "type", self->type);
    assign_choice(self, "visibility", self->visibility);
    assign_text(self, "choices", gtk_editable_get_text(self->choices));
    assign_text(self, "formula", formula);
    assign_text(self, "resource",
                may_be_resource && gtk_switch_get_active(self->is_resource) ? "true" : "false");
    return bn_require_input(
        *gtk_editable_get_text(self->name) &&
            (!is_computed || (*formula && bn_formula_editor_is_valid(self->formula))),
        "", error);
}

static void add_rows(FieldForm *self, const BnOwnField *field)
{
    BnForm *form = self->base.form;

    self->name = bn_form_add_text(form, _("Name"), field->name);
    self->record = add_choice_row(self, field, "record", _("Field of"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->record), !field->id);
    self->type = add_choice_row(self, field, "type", _("Type"));
    self->choices = bn_form_add_text(form, _("Choices"), field->choices);
    adw_action_row_set_subtitle(bn_form_get_control_row(self->choices), _("Separated by commas"));
    self->visibility = add_choice_row(self, field, "visibility", _("Visible to"));
    self->is_resource = bn_form_add_switch(form, _("Resource"), field->resource);
    adw_action_row_set_subtitle(bn_form_get_control_row(self->is_resource),
                                _("A ledger lists each change"));
    self->is_computed =
        bn_form_add_switch(form, _("Computed by a formula"), bn_own_field_is_computed(field));
    self->formula =
        BN_FORMULA_EDITOR(bn_formula_editor_new(self->base.session, _("Formula"), nullptr));
    bn_formula_editor_set_text(self->formula, field->formula);
    bn_form_add_control(form, nullptr, GTK_WIDGET(self->formula));
    g_signal_connect_swapped(self->formula, "changed", G_CALLBACK(bn_form_update_summary), form);
}

void bn_own_field_form_present(BnSession *session, BnId id)
{
    const BnOwnField *stored = bn_own_field_get(bn_session_get_source_store(session), id);
    if (id && !stored)
        return;

    BnOwnField *field = stored ? bn_record_copy(BN_OWN_FIELD, stored) : bn_record_new(BN_OWN_FIELD);
    FieldForm *self = g_new0(FieldForm, 1);

    bn_invocation_form_init(
        &self->base, session,
        bn_invocation_new_for_records(id ? "edit" : "add", BN_OWN_FIELD, &id, id ? 1 : 0),
        id ? _("Edit Field") : _("New Field"), id ? _("_Save") : _("_Add"));
    add_rows(self, field);
    bn_record_free(BN_OWN_FIELD, field);
    self->base.collect = collect_definition;
    bn_invocation_form_present(&self->base);
}
