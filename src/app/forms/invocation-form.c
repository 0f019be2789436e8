#include "app/forms/invocation-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "commands/registry.h"

typedef struct {
    BnInvocationForm *owner;
    const BnParameter *parameter;
    gpointer control;
} ParameterRow;

void bn_invocation_form_init(BnInvocationForm *self, BnSession *session, BnInvocation *invocation,
                             const char *title, const char *confirm_label)
{
    self->session = session;
    self->invocation = invocation;
    self->form = bn_form_new(session, title, confirm_label);
    self->rows = g_ptr_array_new_with_free_func(g_free);
}

void bn_invocation_form_init_for_selection(BnInvocationForm *self, BnSession *session,
                                           const char *command, const char *confirm_label)
{
    BnInvocation *invocation = bn_invocation_new_for_selection(session, command);
    bn_invocation_form_init(self, session, invocation, _(invocation->spec->label), confirm_label);
    bn_form_set_subject(self->form, bn_get_selected_name(session));
}

void bn_invocation_form_reset(BnInvocationForm *self, const char *command, BnId subject)
{
    bn_invocation_free(self->invocation);
    self->invocation = bn_invocation_new(bn_command_spec_find(command), subject);
}

static void free_invocation_form(gpointer data)
{
    BnInvocationForm *self = data;
    if (self->clear)
        self->clear(self);
    bn_invocation_free(self->invocation);
    g_ptr_array_unref(self->rows);
    g_free(self);
}

/* --- Rows */

bool bn_parameter_has_row(const BnParameter *parameter)
{
    return !(parameter->flags & (BN_PARAMETER_NO_FORM | BN_PARAMETER_WITH_AMOUNT));
}

static bool filter_record(BnCampaign *campaign, const void *record, gpointer data)
{
    const ParameterRow *row = data;
    return row->parameter->filter(campaign, row->owner->invocation, record);
}

static BnNumberField *add_number_row(BnInvocationForm *self, const BnParameter *parameter)
{
    gint64 min, max;
    gint64 value = bn_invocation_get_number(self->invocation, parameter->field.name);
    bn_invocation_get_limits(self->invocation, bn_session_get_campaign(self->session), parameter,
                             &min, &max);
    BnNumberField *field =
        bn_form_add_number(self->form, _(parameter->field.label), min, max, CLAMP(value, min, max));
    bn_number_field_set_format(field, bn_field_get_number_format(&parameter->field));
    bool lacks_default = parameter->flags & BN_PARAMETER_REQUIRED &&
                         !bn_invocation_has_argument(self->invocation, parameter->field.name);
    if (parameter->empty_label || lacks_default) {
        bn_number_field_allow_empty(field, 0,
                                    parameter->empty_label ? _(parameter->empty_label) : "0");
        if (!bn_invocation_has_argument(self->invocation, parameter->field.name))
            gtk_editable_set_text(GTK_EDITABLE(bn_number_field_get_entry(field)), "");
    }
    return field;
}

static BnPicker *add_link_row(BnInvocationForm *self, const BnParameter *parameter)
{
    const BnField *field = &parameter->field;
    BnPicker *picker = bn_form_add_picker(self->form, _(field->label), field->target,
                                          bn_invocation_get_number(self->invocation, field->name));
    if (parameter->empty_label)
        bn_picker_allow_none(picker, _(parameter->empty_label));
    return picker;
}

static GtkDropDown *add_choice_row(BnInvocationForm *self, const BnField *field)
{
    const char *key =
        field->type == BN_FIELD_CHOICE
            ? field->choices[bn_invocation_get_number(self->invocation, field->name)].key
            : bn_invocation_get_text(self->invocation, field->name);
    return bn_form_add_options(self->form, bn_session_get_campaign(self->session), field, key);
}

static GtkEditable *add_text_row(BnInvocationForm *self, const BnParameter *parameter)
{
    GtkEditable *entry =
        bn_form_add_text(self->form, _(parameter->field.label),
                         bn_invocation_get_text(self->invocation, parameter->field.name));
    if (parameter->empty_label)
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _(parameter->empty_label));
    return entry;
}

static gpointer add_control(BnInvocationForm *self, const BnParameter *parameter)
{
    const BnField *field = &parameter->field;
    switch (field->type) {
    case BN_FIELD_INTEGER:
        return add_number_row(self, parameter);
    case BN_FIELD_LINK:
        return add_link_row(self, parameter);
    case BN_FIELD_CHOICE:
    case BN_FIELD_TERM:
        return add_choice_row(self, field);
    case BN_FIELD_FLAG:
        return bn_form_add_switch(self->form, _(field->label),
                                  bn_invocation_get_number(self->invocation, field->name) != 0);
    default:
        return add_text_row(self, parameter);
    }
}

gpointer bn_invocation_form_add_row(BnInvocationForm *self, const char *name)
{
    const BnParameter *parameter = bn_command_spec_find_parameter(self->invocation->spec, name);
    g_assert(parameter);
    ParameterRow *row = g_new(ParameterRow, 1);
    *row = (ParameterRow){self, parameter, add_control(self, parameter)};
    g_ptr_array_add(self->rows, row);
    if (parameter->field.type == BN_FIELD_LINK && parameter->filter)
        bn_picker_set_filter(row->control, filter_record, row);
    if (parameter->subtitle)
        bn_form_set_row_subtitle(row->control, _(parameter->subtitle));
    return row->control;
}

void bn_invocation_form_add_all_rows(BnInvocationForm *self)
{
    BN_FOREACH_PARAMETER (parameter, self->invocation->spec)
        if (bn_parameter_has_row(parameter))
            bn_invocation_form_add_row(self, parameter->field.name);
}

gpointer bn_invocation_form_get_control(const BnInvocationForm *self, const char *name)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const ParameterRow *row = self->rows->pdata[i];
        if (g_str_equal(row->parameter->field.name, name))
            return row->control;
    }
    return nullptr;
}

/* --- Arguments */

static void read_row(const ParameterRow *row, BnInvocation *invocation)
{
    const BnField *field = &row->parameter->field;
    if (!bn_command_spec_find_parameter(invocation->spec, field->name))
        return;
    bn_invocation_unset(invocation, field->name);
    if (!gtk_widget_get_visible(GTK_WIDGET(bn_form_get_control_row(row->control))))
        return;

    switch (field->type) {
    case BN_FIELD_INTEGER:
        if (gtk_entry_get_text_length(bn_number_field_get_entry(row->control)))
            bn_invocation_set_number(invocation, field->name,
                                     bn_number_field_get_value(row->control));
        break;
    case BN_FIELD_LINK:
        bn_invocation_set_number(invocation, field->name, bn_picker_get_id(row->control));
        if (row->parameter->empty_flag)
            bn_invocation_set_number(invocation, row->parameter->empty_flag,
                                     !bn_picker_get_id(row->control));
        break;
    case BN_FIELD_CHOICE:
        bn_invocation_set_number(invocation, field->name, gtk_drop_down_get_selected(row->control));
        break;
    case BN_FIELD_TERM:
        bn_invocation_set_text(invocation, field->name, bn_options_get_selected_key(row->control));
        break;
    case BN_FIELD_FLAG:
        bn_invocation_set_number(invocation, field->name, gtk_switch_get_active(row->control));
        break;
    default:
        bn_invocation_set_text(invocation, field->name, gtk_editable_get_text(row->control));
    }
}

/* Returns the text to show while `parameter` has no argument. It is empty if the parameter is not a
 * link and has no prompt. */
static const char *get_prompt(const BnParameter *parameter)
{
    if (parameter->prompt)
        return _(parameter->prompt);
    return parameter->field.type == BN_FIELD_LINK ? _("Choose one from the list.") : "";
}

static bool collect_arguments(gpointer data, GError **error)
{
    BnInvocationForm *self = data;
    for (guint i = 0; i < self->rows->len; i++)
        read_row(self->rows->pdata[i], self->invocation);
    if (self->collect && !self->collect(self, error))
        return false;
    bn_form_set_invocation(self->form, self->wrapper ? self->wrapper : self->invocation);
    const BnParameter *missing = bn_invocation_find_missing(self->invocation);
    return !missing || bn_require_input(false, get_prompt(missing), error);
}

void bn_invocation_form_present(BnInvocationForm *self)
{
    bn_form_set_collect_func(self->form, collect_arguments);
    bn_form_present(self->form,
                    &(BnCommandRequest){.data = self,
                                        .free_data = free_invocation_form,
                                        .done = self->done,
                                        .parent = bn_get_topmost_window(self->session)},
                    self->summarize);
}
