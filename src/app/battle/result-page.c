/* The dialog's third step, which shows the result and the changes that applying it would make. */
#include "app/battle/result-page.h"

#include "app/audience/battle-audience-row.h"
#include "app/battle/controls.h"
#include "app/battle/outcome.h"
#include "app/battle/overrides.h"
#include "app/widgets/summary.h"
#include "base/error.h"
#include "campaign/battle/apply.h"
#include "store/query.h"

#define BN_TYPE_RESULT_PAGE (bn_result_page_get_type())
G_DECLARE_FINAL_TYPE(BnResultPage, bn_result_page, BN, RESULT_PAGE, GtkBox)

constexpr int MAX_ENTRIES = 200;

struct _BnResultPage {
    GtkBox parent;
    BnBattleModel *model;
    bool is_stale;
    GtkStack *stack;
    GtkBox *outcome;
    AdwStatusPage *empty;
    GtkLabel *changes_heading;
    GtkBox *changes;
    AdwBin *overrides;
};

G_DEFINE_FINAL_TYPE(BnResultPage, bn_result_page, GTK_TYPE_BOX)

static void add_change(BnResultPage *self, const char *text, const char *css_class)
{
    GtkWidget *row = bn_row_new(bn_paragraph_new(text, css_class), nullptr);
    GtkWidget *bullet =
        bn_numeric_label_new(css_class ? "!" : "•", css_class ? css_class : "dim-label");
    gtk_widget_set_valign(bullet, GTK_ALIGN_START);
    gtk_box_prepend(GTK_BOX(row), bullet);
    gtk_box_append(self->changes, row);
}

/* Applies the battle in a preview command, lists its changes and rolls it back. A non-null
 * `refusal` is a message already displayed; the refusal is then overridden. */
static bool preview_changes(BnResultPage *self, const char *refusal, GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_copy(self->model->draft);
    g_autoptr(BnCommand) command = bn_session_begin_preview(self->model->session, error);
    if (!command)
        return false;
    if (draft->amends) {
        /* Use a placeholder; the user enters the note at Apply. */
        g_free(draft->note);
        draft->note = g_strdup("…");
    }
    command->override_note = refusal ? "…" : nullptr;
    if (!bn_draft_apply(command, draft, error))
        return false;
    bn_command_reconcile_writes(command);

    for (guint i = 0; i < command->log_messages->len; i++)
        if (!refusal || !strstr(command->log_messages->pdata[i], refusal))
            add_change(self, command->log_messages->pdata[i], nullptr);
    for (guint i = 0; i < command->warnings->len; i++)
        if (!g_ptr_array_find_with_equal_func(command->log_messages, command->warnings->pdata[i],
                                              g_str_equal, nullptr))
            add_change(self, command->warnings->pdata[i], "warning");
    return true;
}

static void show_preview(BnResultPage *self)
{
    g_autoptr(GError) error = nullptr;
    if (preview_changes(self, nullptr, &error))
        return;
    add_change(self, error->message, "error");
    if (g_error_matches(error, BN_ERROR, BN_ERROR_REFUSED))
        preview_changes(self, error->message, nullptr);
}

static void show_chronicle(BnResultPage *self)
{
    BnQuery query = {.kind = BN_ENTRY,
                     .where = {{"battle", .number = self->model->draft->id}},
                     .limit = MAX_ENTRIES};
    BN_FOREACH (BnEntry, entry,
                bn_query_fetch_records(bn_session_get_store(self->model->session), &query))
        add_change(self, entry->text, nullptr);
}

static void show_result(BnResultPage *self)
{
    BnBattleModel *model = self->model;
    self->is_stale = !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->is_stale)
        return;

    bn_box_clear(self->outcome);
    bn_box_clear(self->changes);
    bool has_result = model->result && (model->is_applied || bn_battle_model_can_fight(model));
    gtk_stack_set_visible_child_name(self->stack, has_result ? "outcome" : "empty");
    gtk_widget_set_visible(GTK_WIDGET(self->changes_heading), has_result && model->session);
    if (!has_result) {
        const GError *error =
            model->validation_error ? model->validation_error : model->resolve_error;
        g_autofree char *markup = g_markup_escape_text(error ? error->message : "", -1);
        adw_status_page_set_description(self->empty, markup);
        return;
    }
    bn_fill_outcome(self->outcome, model);
    if (model->session && model->is_applied)
        show_chronicle(self);
    else if (model->session)
        show_preview(self);
}

static void bn_result_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(bn_result_page_parent_class)->map(widget);
    if (BN_RESULT_PAGE(widget)->is_stale)
        show_result(BN_RESULT_PAGE(widget));
}

GtkWidget *bn_result_page_new(BnBattleModel *model)
{
    BnResultPage *self = g_object_new(BN_TYPE_RESULT_PAGE, nullptr);
    self->model = model;
    gtk_label_set_text(self->changes_heading,
                       model->is_applied ? _("What it changed") : _("What will change"));
    adw_bin_set_child(self->overrides, bn_override_list_new(model));
    if (model->session) {
        GtkWidget *row =
            bn_battle_audience_row_new(model->session, model->draft, model->is_applied,
                                       G_CALLBACK(bn_battle_model_emit_changed), model);
        gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->changes))), row);
    }
    bn_battle_model_subscribe(model, self, G_CALLBACK(show_result));
    return GTK_WIDGET(self);
}

static void bn_result_page_class_init(BnResultPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->map = bn_result_page_map;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/battle/result-page.ui");
    gtk_widget_class_bind_template_child(widget, BnResultPage, stack);
    gtk_widget_class_bind_template_child(widget, BnResultPage, outcome);
    gtk_widget_class_bind_template_child(widget, BnResultPage, empty);
    gtk_widget_class_bind_template_child(widget, BnResultPage, changes_heading);
    gtk_widget_class_bind_template_child(widget, BnResultPage, changes);
    gtk_widget_class_bind_template_child(widget, BnResultPage, overrides);
}

static void bn_result_page_init(BnResultPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
