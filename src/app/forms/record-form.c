#include "app/forms/record-form.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/field-control.h"
#include "app/forms/invocation-form.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "commands/record-fields.h"

typedef struct {
    const BnKind *kind;
    const char *title;
    const char *fields;
} FormTemplate;

static const FormTemplate form_templates[] = {
    {BN_REALM, N_("New Realm"), "name treasury"},
    {BN_COUNTY, N_("New County"), "name realm terrain coastal"},
    {BN_SETTLEMENT, N_("New Settlement"), "name county type castle garrison"},
    {BN_ARMY, N_("New Army"), "name realm county"},
    {BN_CHARACTER, N_("New Character"), "name realm army rank class level"},
};

typedef struct {
    BnInvocationForm base;
    const BnKind *kind;
    BnId id;                      /* 0 for a new record */
    BnId army;                    /* the army of a new contingent; otherwise 0 */
    GPtrArray *inputs;            /* BnFieldControl */
    GPtrArray *contingent_inputs; /* inputs for a new army's first contingent; otherwise empty */
    BnId suggested_county;
} RecordForm;

static void clear_record_form(gpointer data)
{
    RecordForm *record_form = data;
    g_ptr_array_unref(record_form->inputs);
    g_ptr_array_unref(record_form->contingent_inputs);
}

/* Appends the texts of `inputs`, which edit the record `id` of `kind`, to the parameter `name`.
 * Fails if one is invalid, or required and empty; the message is then shown at its control. */
static bool collect_inputs(BnInvocationForm *form, const char *name, const BnKind *kind, BnId id,
                           const GPtrArray *inputs, GError **error)
{
    g_autoptr(BnCommand) command = bn_session_begin_preview(form->session, error);
    g_autoptr(BnEdit) edit = command ? bn_edit_begin(command, kind, id, error) : nullptr;
    bool is_complete = true;

    for (guint i = 0; edit && i < inputs->len; i++) {
        const BnField *field = bn_field_control_get_field(inputs->pdata[i]);
        g_autofree char *text = g_strstrip(bn_field_control_dup_text(inputs->pdata[i]));
        g_autoptr(GError) field_error = nullptr;
        bool is_valid = bn_edit_set_from_text(edit, field->name, text, &field_error);
        bn_field_control_set_error(inputs->pdata[i], is_valid ? nullptr : field_error->message);
        bn_invocation_append_assignment(form->invocation, name, field->name, text);
        is_complete &= is_valid && (*text || !bn_field_requires_input(field));
    }
    return edit && bn_require_input(is_complete, "", error);
}

static bool collect_fields(gpointer data, GError **error)
{
    RecordForm *self = data;
    BnInvocation *invocation = self->base.invocation;

    bn_invocation_unset(invocation, "field");
    if (self->army) {
        g_autofree char *army = g_strconcat("#", bn_format_plain(self->army).text, nullptr);
        bn_invocation_append_assignment(invocation, "field", "army", army);
    }
    if (!collect_inputs(&self->base, "field", self->kind, self->id, self->inputs, error))
        return false;
    if (!self->contingent_inputs->len)
        return true;

    g_autofree char *men = g_strstrip(bn_field_control_dup_text(self->contingent_inputs->pdata[0]));
    bn_invocation_unset(invocation, "troops");
    return !*men ||
           collect_inputs(&self->base, "troops", BN_CONTINGENT, 0, self->contingent_inputs, error);
}

static RecordForm *record_form_new(BnSession *session, const BnKind *kind, BnId id,
                                   const char *title)
{
    RecordForm *self = g_new(RecordForm, 1);
    *self = (RecordForm){{.collect = collect_fields, .clear = clear_record_form},
                         kind,
                         id,
                         .inputs = g_ptr_array_new(),
                         .contingent_inputs = g_ptr_array_new()};
    bn_invocation_form_init(
        &self->base, session,
        bn_invocation_new_for_records(id ? "edit" : "add", kind, &id, id ? 1 : 0), title,
        id ? _("_Save") : _("_Add"));
    return self;
}

static bool select_new_record(BnSession *session, const GError *error, gpointer data)
{
    const RecordForm *record_form = data;
    if (!error)
        bn_session_select_record(session, record_form->kind, record_form->base.invocation->result);
    return false;
}

static BnFieldControl *add_field(BnForm *form, BnSession *session, const BnField *field,
                                 GPtrArray *inputs)
{
    BnFieldControl *control = bn_field_control_new(session, field);
    if (field->type != BN_FIELD_FLAG)
        gtk_widget_add_css_class(GTK_WIDGET(control), "field-value");
    bn_form_add_control(form, _(field->label), GTK_WIDGET(control));
    g_signal_connect_swapped(control, "changed", G_CALLBACK(bn_form_update_summary), form);
    g_ptr_array_add(inputs, control);
    return control;
}

/* Adds a control to `form` and `inputs` for each of the space-separated `names`. In a new record,
 * integer fields without an initial value start empty, and are then derived from the other fields.
 */
static void add_fields(BnForm *form, BnSession *session, const BnKind *kind, const void *record,
                       const char *names, GPtrArray *inputs)
{
    g_auto(GStrv) field_names = g_strsplit(names, " ", -1);
    for (char **name = field_names; *name; name++) {
        const BnField *field = bn_kind_find_field(kind, *name);
        BnFieldControl *control = add_field(form, session, field, inputs);
        if (bn_record_get_id(record) || field->type != BN_FIELD_INTEGER || field->initial)
            bn_field_control_load_value(control, record);
        else if (kind == BN_SETTLEMENT)
            gtk_entry_set_placeholder_text(GTK_ENTRY(bn_field_control_get_widget(control)),
                                           _("By type"));
    }
}

static BnPicker *find_picker(const RecordForm *record_form, const char *field)
{
    for (guint i = 0; i < record_form->inputs->len; i++) {
        BnFieldControl *control = record_form->inputs->pdata[i];
        if (g_str_equal(bn_field_control_get_field(control)->name, field))
            return BN_PICKER(bn_field_control_get_widget(control));
    }
    return nullptr;
}

/* Sets the county picker to the realm's home county, unless the GM has selected another county. An
 * army without a county would not appear on the map. */
static void suggest_county(RecordForm *record_form)
{
    BnPicker *county = find_picker(record_form, "county");
    BnId realm = bn_picker_get_id(find_picker(record_form, "realm"));
    if (!realm || bn_picker_get_id(county) != record_form->suggested_county)
        return;
    record_form->suggested_county =
        bn_realm_find_home_county(bn_session_get_store(record_form->base.session), realm);
    bn_picker_set_id(county, record_form->suggested_county);
}

static void add_first_contingent_fields(BnForm *form, BnSession *session, RecordForm *record_form)
{
    void *contingent = bn_record_new(BN_CONTINGENT);
    bn_form_add_group(form, _("Troops"));
    add_fields(form, session, BN_CONTINGENT, contingent, "men kind source",
               record_form->contingent_inputs);
    BnFieldControl *men = record_form->contingent_inputs->pdata[0];
    gtk_entry_set_placeholder_text(GTK_ENTRY(bn_field_control_get_widget(men)), _("None yet"));
    bn_record_free(BN_CONTINGENT, contingent);
}

void bn_record_create(BnSession *session, const BnKind *kind)
{
    const FormTemplate *form_template = form_templates;
    while (form_template->kind != kind &&
           form_template < form_templates + G_N_ELEMENTS(form_templates) - 1)
        form_template++;
    g_return_if_fail(form_template->kind == kind);

    RecordForm *record_form = record_form_new(session, kind, 0, _(form_template->title));
    BnForm *form = record_form->base.form;
    void *record = bn_record_new_with_defaults(bn_session_get_campaign(session), kind,
                                               bn_get_selection_target(session));
    add_fields(form, session, kind, record, form_template->fields, record_form->inputs);
    bn_record_free(kind, record);
    if (kind == BN_ARMY) {
        add_first_contingent_fields(form, session, record_form);
        suggest_county(record_form);
        g_signal_connect_swapped(find_picker(record_form, "realm"), "picked",
                                 G_CALLBACK(suggest_county), record_form);
    }
    record_form->base.done = select_new_record;
    bn_invocation_form_present(&record_form->base);
}

/* Returns a copy of the record `id` or, if there is none, a record with the defaults for `target`.
 */
static void *load_record(BnSession *session, const BnKind *kind, BnId id, BnCommandTarget target)
{
    const void *stored = bn_store_get(bn_session_get_store(session), kind, id);
    return stored ? bn_record_copy(kind, stored)
                  : bn_record_new_with_defaults(bn_session_get_campaign(session), kind, target);
}

void bn_contingent_edit(BnSession *session, BnId army, BnId contingent)
{
    BnStore *store = bn_session_get_store(session);
    if (!bn_army_get(store, army) || (contingent && !bn_contingent_get(store, contingent)))
        return;

    RecordForm *record_form =
        record_form_new(session, BN_CONTINGENT, contingent,
                        contingent ? _("Edit Contingent") : _("New Contingent"));
    void *record =
        load_record(session, BN_CONTINGENT, contingent, (BnCommandTarget){BN_ARMY, army});
    record_form->army = contingent ? 0 : army;
    add_fields(record_form->base.form, session, BN_CONTINGENT, record,
               "men kind name realm source hit_dice men_per_unit rating", record_form->inputs);
    bn_record_free(BN_CONTINGENT, record);
    bn_invocation_form_present(&record_form->base);
}

void bn_show_record_dialog(BnSession *session, const BnKind *kind, BnId id, const char *title,
                           const char *description)
{
    RecordForm *record_form = record_form_new(session, kind, id, title);
    BnForm *form = record_form->base.form;
    void *record = load_record(session, kind, id, bn_get_selection_target(session));

    for (const BnField *field = kind->fields; field->name; field++)
        if (bn_field_is_editable(kind, field, record))
            bn_field_control_load_value(add_field(form, session, field, record_form->inputs),
                                        record);
    bn_record_free(kind, record);
    if (description)
        bn_form_set_description(form, description);
    bn_invocation_form_present(&record_form->base);
}

void bn_run_delete_command(BnSession *session, const BnKind *kind, BnId id)
{
    bn_run_invocation(session, bn_invocation_new_for_records("delete", kind, &id, 1));
}
