#include "app/formula/formula-editor.h"

#include "app/forms/picker.h"
#include "app/formula/completion-popover.h"
#include "app/formula/distribution-view.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "campaign/formula/situation.h"

struct _BnFormulaEditor {
    GtkWidget parent_instance;
    BnSession *session;
    GtkWidget *box, *popover;
    GtkEntry *entry;
    GtkBox *result_line;
    GtkLabel *result;
    BnPicker *sample; /* nullptr if there is no `sample_kind` */
    BnDistributionView *distribution;

    const void *subject;
    const BnKind *sample_kind;
    BnFormulaOptions options;
    guint preview_source;
};

G_DEFINE_FINAL_TYPE(BnFormulaEditor, bn_formula_editor, GTK_TYPE_WIDGET)

static guint changed_signal, activate_signal;

static BnCampaign *get_campaign(BnFormulaEditor *self)
{
    return bn_session_get_campaign(self->session);
}

static BnFormulaEnvironment get_environment(gpointer data)
{
    BnFormulaEditor *self = data;
    return bn_campaign_get_formula_environment(get_campaign(self), self->subject);
}

const char *bn_formula_editor_get_text(BnFormulaEditor *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static BnFormula *compile_text(BnFormulaEditor *self, BnFormulaSpan *error_span, GError **error)
{
    BnFormulaEnvironment environment = get_environment(self);
    return bn_formula_compile(&environment, bn_formula_editor_get_text(self), self->options,
                              error_span, error);
}

bool bn_formula_editor_is_valid(BnFormulaEditor *self)
{
    g_autoptr(BnFormula) formula = compile_text(self, nullptr, nullptr);
    return formula || !*bn_formula_editor_get_text(self);
}

/* ---- The preview ---- */

static void mark_error(BnFormulaEditor *self, BnFormulaSpan span, const GError *error)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *text = bn_formula_editor_get_text(self);

    /* An error at the end of the text marks the last character. */
    if (span.start == span.end && span.start > 0)
        span.start = (int)(g_utf8_prev_char(text + span.start) - text);

    PangoAttribute *marks[] = {pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                               pango_attr_underline_color_new(0xe000, 0x1b00, 0x2400),
                               pango_attr_background_new(0xe000, 0x1b00, 0x2400),
                               pango_attr_background_alpha_new(0x3000)};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        marks[i]->start_index = (guint)span.start;
        marks[i]->end_index = (guint)span.end;
        pango_attr_list_insert(attributes, marks[i]);
    }
    gtk_entry_set_attributes(self->entry, attributes);
    gtk_widget_add_css_class(GTK_WIDGET(self->result), "error");
    gtk_label_set_text(self->result, error->message);
}

/* Returns the text of the preview of `formula` on `record`, or nullptr on failure. */
static char *compute_preview(BnFormulaEditor *self, BnFormula *formula, const void *record,
                             GError **error)
{
    BnValue value;

    if (bn_formula_has_dice(formula)) {
        g_autoptr(GArray) outcomes = bn_formula_compute_distribution(formula, record, error);
        if (!outcomes)
            return nullptr;
        bn_distribution_view_set_outcomes(self->distribution, outcomes);
        gtk_widget_set_visible(GTK_WIDGET(self->distribution), true);
        return bn_distribution_format_summary(outcomes);
    }
    if (!bn_formula_evaluate(formula, record, nullptr, &value, error))
        return nullptr;

    g_autofree char *text = bn_value_format_for_display(value);
    g_autofree char *excerpt = bn_truncate_text(text, 200);
    return g_strconcat("= ", excerpt, nullptr);
}

static void show_preview(BnFormulaEditor *self, BnFormula *formula)
{
    BnStore *store = bn_session_get_store(self->session);
    const void *record =
        self->sample ? bn_store_get(store, self->sample_kind, bn_picker_get_id(self->sample))
                     : nullptr;
    g_autoptr(GArray) troops = g_array_new(false, false, sizeof(BnTroops));
    g_autoptr(GError) error = nullptr;
    BnSituation situation;

    if (record && self->subject != self->sample_kind) {
        situation = bn_situation_from_army(get_campaign(self), record, troops);
        record = &situation;
    }

    g_autofree char *text = compute_preview(self, formula, record, &error);
    if (text)
        gtk_label_set_text(self->result, text);
    else
        mark_error(self, bn_formula_get_error_span(formula), error);
}

static gboolean update_preview(gpointer data)
{
    BnFormulaEditor *self = data;
    g_autoptr(PangoAttrList) no_attributes = pango_attr_list_new();
    g_autoptr(GError) error = nullptr;
    BnFormulaSpan error_span;
    g_autoptr(BnFormula) formula = compile_text(self, &error_span, &error);
    bool has_text = *bn_formula_editor_get_text(self);
    bool has_names = formula && bn_formula_get_references(formula)->len;

    self->preview_source = 0;
    gtk_entry_set_attributes(self->entry, no_attributes);
    gtk_widget_remove_css_class(GTK_WIDGET(self->result), "error");
    gtk_widget_set_visible(GTK_WIDGET(self->result_line), has_text);
    gtk_widget_set_visible(GTK_WIDGET(self->distribution), false);
    if (self->sample)
        gtk_widget_set_visible(GTK_WIDGET(self->sample),
                               has_names && bn_picker_get_id(self->sample));
    gtk_accessible_update_state(
        GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_STATE_INVALID,
        has_text && !formula ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
    if (formula)
        show_preview(self, formula);
    else if (gtk_widget_get_visible(self->popover))
        gtk_label_set_text(self->result, ""); /* the name is still being completed */
    else if (has_text)
        mark_error(self, error_span, error);
    return G_SOURCE_REMOVE;
}

/* Waits for a pause in typing, so that an unfinished word is not marked as an error. */
static void schedule_preview(BnFormulaEditor *self)
{
    constexpr guint DELAY_MILLISECONDS = 250;

    g_clear_handle_id(&self->preview_source, g_source_remove);
    self->preview_source = g_timeout_add(DELAY_MILLISECONDS, update_preview, self);
}

/* ---- The widget ---- */

/* Returns the selected record if it is of `kind`, and otherwise the first, or 0. */
static BnId choose_sample(BnSession *session, const BnKind *kind)
{
    g_autoptr(GPtrArray) records = bn_store_list_all(bn_session_get_store(session), kind);

    if (bn_session_get_selected_kind(session) == kind)
        return bn_session_get_selected_id(session);
    return records->len ? bn_record_get_id(records->pdata[0]) : 0;
}

static void set_subject(BnFormulaEditor *self, const void *subject, const BnKind *sample_kind,
                        BnFormulaOptions options)
{
    if (sample_kind != self->sample_kind && self->sample)
        gtk_box_remove(self->result_line, GTK_WIDGET(g_steal_pointer(&self->sample)));
    if (sample_kind && !self->sample) {
        self->sample = bn_picker_new(self->session, sample_kind, _("Sample record"));
        bn_picker_set_id(self->sample, choose_sample(self->session, sample_kind));
        g_object_set(self->sample, "visible", false, "valign", GTK_ALIGN_CENTER, nullptr);
        g_signal_connect_swapped(self->sample, "picked", G_CALLBACK(schedule_preview), self);
        gtk_box_append(self->result_line, GTK_WIDGET(self->sample));
    } else if (subject == self->subject && options.type == self->options.type &&
               options.allows_dice == self->options.allows_dice) {
        return;
    }
    self->subject = subject;
    self->sample_kind = sample_kind;
    self->options = options;
    schedule_preview(self);
}

void bn_formula_editor_set_subject(BnFormulaEditor *self, const BnKind *kind,
                                   BnFormulaOptions options)
{
    set_subject(self, kind, kind, options);
}

void bn_formula_editor_set_activity(BnFormulaEditor *self, BnActivity activity,
                                    BnFormulaOptions options)
{
    set_subject(self, bn_activity_get_subject(activity), BN_ARMY, options);
}

void bn_formula_editor_set_text(BnFormulaEditor *self, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text ? text : "");
}

static void on_text_changed(BnFormulaEditor *self)
{
    schedule_preview(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_entry_activated(BnFormulaEditor *self)
{
    g_signal_emit(self, activate_signal, 0);
}

static gboolean bn_formula_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(BN_FORMULA_EDITOR(widget)->entry));
}

static void bn_formula_editor_dispose(GObject *object)
{
    BnFormulaEditor *self = BN_FORMULA_EDITOR(object);

    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_pointer(&self->box, gtk_widget_unparent);
    g_clear_handle_id(&self->preview_source, g_source_remove);
    G_OBJECT_CLASS(bn_formula_editor_parent_class)->dispose(object);
}

/* The window may be the session's last owner, so no preview may run after it has closed. */
static void bn_formula_editor_unrealize(GtkWidget *widget)
{
    g_clear_handle_id(&BN_FORMULA_EDITOR(widget)->preview_source, g_source_remove);
    GTK_WIDGET_CLASS(bn_formula_editor_parent_class)->unrealize(widget);
}

static void bn_formula_editor_class_init(BnFormulaEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bn_formula_editor_dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = bn_formula_editor_grab_focus;
    GTK_WIDGET_CLASS(class)->unrealize = bn_formula_editor_unrealize;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    changed_signal = g_signal_new("changed", BN_TYPE_FORMULA_EDITOR, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
    activate_signal = g_signal_new("activate", BN_TYPE_FORMULA_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                   nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_formula_editor_init(BnFormulaEditor *self)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", true, "activates-default", true, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self->entry), "monospace");
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_text_changed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entry_activated), self);

    self->result = GTK_LABEL(bn_paragraph_new("", nullptr));
    gtk_widget_set_hexpand(GTK_WIDGET(self->result), true);
    gtk_label_set_max_width_chars(self->result, 20);
    self->result_line = g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", false, nullptr);
    gtk_box_append(self->result_line, GTK_WIDGET(self->result));
    self->distribution = g_object_new(BN_TYPE_DISTRIBUTION_VIEW, "visible", false, nullptr);

    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->entry));
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->result_line));
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->distribution));
    gtk_widget_set_parent(self->box, GTK_WIDGET(self));
    self->popover = bn_completion_popover_new(self->entry, get_environment, self);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    g_signal_connect_swapped(self->popover, "notify::visible", G_CALLBACK(schedule_preview), self);
}

GtkWidget *bn_formula_editor_new(BnSession *session, const char *label, const char *placeholder)
{
    BnFormulaEditor *self = g_object_new(BN_TYPE_FORMULA_EDITOR, nullptr);

    self->session = session;
    bn_accessible_set_name(self->entry, label);
    gtk_entry_set_placeholder_text(self->entry, placeholder);
    return GTK_WIDGET(self);
}
