#include "app/tables/batch.h"

#include "app/forms/field-control.h"
#include "app/forms/invocation-form.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/descriptors.h"
#include "commands/record-fields.h"

/* A batch with more records than this runs on a worker thread. */
constexpr int MAX_SYNCHRONOUS_RECORDS = 200;

/* A deletion uses only `base.invocation` and `job`. */
typedef struct {
    BnInvocationForm base;
    BnJob job;
    const BnKind *kind;
    GtkDropDown *field_drop_down;
    GPtrArray *controls;
} Batch;

static BnInvocation *create_invocation(Batch *batch, const char *command, const BnKind *kind,
                                       const GArray *ids)
{
    BnInvocation *invocation =
        bn_invocation_new_for_records(command, kind, &g_array_index(ids, BnId, 0), ids->len);
    invocation->job = ids->len > MAX_SYNCHRONOUS_RECORDS ? &batch->job : nullptr;
    return invocation;
}

static void free_deletion(gpointer batch)
{
    bn_invocation_free(((Batch *)batch)->base.invocation);
    g_free(batch);
}

void bn_records_delete(BnSession *session, const BnKind *kind, const GArray *ids)
{
    if (ids->len == 0)
        return;
    Batch *batch = g_new0(Batch, 1);
    BnInvocation *invocation = batch->base.invocation =
        create_invocation(batch, "delete", kind, ids);
    bn_session_run_background_command(
        session,
        &(BnCommandRequest){.invocation = invocation, .data = batch, .free_data = free_deletion},
        invocation->job);
}

static void clear_batch(gpointer batch)
{
    g_ptr_array_unref(((Batch *)batch)->controls);
}

/* Shows only the selected field's control, and sets the "field" argument from it. Fails if its text
 * is invalid. */
static bool collect_field(gpointer data, GError **error)
{
    Batch *batch = data;
    guint selected_index =
        MIN(gtk_drop_down_get_selected(batch->field_drop_down), batch->controls->len - 1);
    for (guint i = 0; i < batch->controls->len; i++)
        gtk_widget_set_visible(GTK_WIDGET(bn_form_get_control_row(batch->controls->pdata[i])),
                               i == selected_index);
    BnFieldControl *control = batch->controls->pdata[selected_index];
    const char *name = bn_field_control_get_field(control)->name;
    g_autofree char *text = bn_field_control_dup_text(control);
    bn_invocation_unset(batch->base.invocation, "field");
    bn_invocation_append_assignment(batch->base.invocation, "field", name, text);

    g_autoptr(BnCommand) command = bn_session_begin_preview(batch->base.session, error);
    g_autoptr(BnEdit) edit = command ? bn_edit_begin(command, batch->kind, 0, error) : nullptr;
    return edit && bn_edit_set_from_text(edit, name, text, error);
}

void bn_records_edit(BnSession *session, const BnKind *kind, const GArray *ids)
{
    const void *first_record =
        ids->len ? bn_store_get(bn_session_get_store(session), kind, g_array_index(ids, BnId, 0))
                 : nullptr;
    if (!first_record)
        return;
    g_autofree char *title =
        g_strdup_printf(bn_plural("Edit %s Record", "Edit %s Records", (gint64)ids->len),
                        bn_format_grouped(ids->len).text);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(1, nullptr, true);
    BN_FOREACH_FIELD (field, bn_session_get_store(session), kind)
        if (bn_field_is_batch_editable(field))
            g_ptr_array_add(labels, (gpointer)bn_field_get_label(field));

    Batch *batch = g_new0(Batch, 1);
    bn_invocation_form_init(&batch->base, session, create_invocation(batch, "edit", kind, ids),
                            title, _("_Change All"));
    BnForm *form = batch->base.form;
    batch->base.collect = collect_field;
    batch->base.summarize = bn_form_omit_summary;
    batch->base.clear = clear_batch;
    batch->kind = kind;
    batch->controls = g_ptr_array_new();
    batch->field_drop_down =
        bn_form_add_choice(form, _("Field"), (const char *const *)labels->pdata, 0);
    BN_FOREACH_FIELD (field, bn_session_get_store(session), kind) {
        if (!bn_field_is_batch_editable(field))
            continue;
        BnFieldControl *control = bn_field_control_new(session, field);
        bn_field_control_load_value(control, first_record);
        bn_form_add_control(form, _("New value"), GTK_WIDGET(control));
        g_signal_connect_swapped(control, "changed", G_CALLBACK(bn_form_update_summary), form);
        g_ptr_array_add(batch->controls, control);
    }
    bn_form_set_background_job(form, batch->base.invocation->job);
    bn_invocation_form_present(&batch->base);
}
