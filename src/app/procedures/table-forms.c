#include "app/procedures/table-forms.h"

#include "app/forms/command-dispatch.h"
#include "app/forms/form-rows.h"
#include "app/forms/invocation-form.h"
#include "app/procedures/effect-rows.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/summary.h"
#include "campaign/procedures/random-table.h"
#include "commands/record-fields.h"
#include "commands/registry.h"
#include "exchange/random-table-text.h"

constexpr int FORM_WIDTH = 600;
constexpr int FORM_HEIGHT = 620;
constexpr int ROWS_HEIGHT = 170;

/* --- Tables */

typedef struct {
    BnInvocationForm base;
    BnId id;
    GtkEditable *name;
    GtkDropDown *record, *visibility;
    BnFormulaEditor *dice;
    GtkTextBuffer *rows;
} TableForm;

static void set_dice_subject(const TableForm *self)
{
    bn_formula_editor_set_subject(
        self->dice, bn_subject_type_get_kind(gtk_drop_down_get_selected(self->record)),
        (BnFormulaOptions){BN_VALUE_NUMBER, .allows_dice = true});
}

static bool collect_table(gpointer data, GError **error)
{
    TableForm *self = data;
    const char *dice = bn_formula_editor_get_text(self->dice);
    g_autofree char *rows = nullptr;

    g_object_get(self->rows, "text", &rows, nullptr);
    bn_invocation_form_reset(&self->base, "random-table", 0);

    BnInvocation *invocation = self->base.invocation;
    bn_invocation_set_text(invocation, "name", gtk_editable_get_text(self->name));
    bn_invocation_set_text(invocation, "source", *rows ? rows : "\n");
    bn_invocation_set_number(invocation, "inline", true);
    bn_invocation_set_number(invocation, "replace", self->id);
    /* Without an argument, the table would keep its dice. A blank one clears them. */
    bn_invocation_set_text(invocation, "dice", *dice ? dice : " ");
    bn_invocation_set_number(invocation, "record", gtk_drop_down_get_selected(self->record));
    bn_invocation_set_number(invocation, "visibility",
                             gtk_drop_down_get_selected(self->visibility));
    return bn_require_input(*gtk_editable_get_text(self->name), _("Enter a name."), error) &&
           bn_require_input(bn_formula_editor_is_valid(self->dice), _("Correct the dice."), error);
}

static char *summarize_table(BnSession *session, gpointer data, GError **error)
{
    BnInvocation *invocation = ((TableForm *)data)->base.invocation;
    g_autoptr(BnCommand) command = bn_session_begin_preview(session, error);
    if (!command || !bn_invocation_execute(command, invocation, error))
        return nullptr;

    g_autoptr(BnCompiledTable) table = bn_random_table_compile(
        command->campaign, bn_random_table_get(command->store, invocation->result), true, error);
    return table ? g_strdup_printf(bn_plural("%s row, rolled with %s.", "%s rows, rolled with %s.",
                                             (gint64)table->rows->len),
                                   bn_format_grouped(table->rows->len).text,
                                   bn_formula_get_text(table->dice))
                 : nullptr;
}

static GtkTextBuffer *add_rows_view(BnForm *form, const char *text)
{
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "accepts-tab", false, "top-margin", 8, "bottom-margin", 8,
                     "left-margin", 10, "right-margin", 10, nullptr);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    /* The second column, which has the text, is the widest. */
    g_autoptr(PangoTabArray) tabs = pango_tab_array_new_with_positions(
        3, true, PANGO_TAB_LEFT, 56, PANGO_TAB_LEFT, 330, PANGO_TAB_LEFT, 420);
    gtk_text_view_set_tabs(GTK_TEXT_VIEW(view), tabs);
    gtk_text_buffer_set_text(buffer, text, -1);
    gtk_box_append(GTK_BOX(box), bn_label_new(_("Rows"), "heading"));
    gtk_box_append(GTK_BOX(box),
                   bn_paragraph_new(_("Paste cells from a spreadsheet, or type one row on each "
                                      "line, such as “1-3 A pack of 2d6 wolves”."),
                                    "dim-label"));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                              bn_accessible_set_name(view, _("Rows")), "has-frame",
                                              true, "min-content-height", ROWS_HEIGHT, nullptr));
    bn_form_add_control(form, nullptr, box);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(bn_form_schedule_update), form,
                            G_CONNECT_SWAPPED);
    return buffer;
}

void bn_show_random_table_form(BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_source_store(session);
    const BnRandomTable *stored = bn_random_table_get(store, id);
    BnRandomTable table =
        stored ? *stored
               : (BnRandomTable){.name = "", .dice = "", .visibility = BN_OWN_VISIBILITY_OWNER};
    g_autofree char *rows = stored ? bn_random_table_write_text(store, id) : g_strdup("");
    TableForm *self = g_new0(TableForm, 1);

    self->id = id;
    self->base = (BnInvocationForm){.collect = collect_table, .summarize = summarize_table};
    bn_invocation_form_init(
        &self->base, session, bn_invocation_new(bn_command_spec_find("random-table"), 0),
        id ? _("Edit Random Table") : _("Add Random Table"), id ? _("_Save") : _("_Add"));

    BnForm *form = self->base.form;
    self->name = bn_form_add_text(form, _("Name"), table.name);
    self->record =
        bn_form_add_choice_list(form, _("Rolled for"), bn_subject_type_choices, table.record);
    self->visibility = bn_form_add_choice_list(form, _("Results known to"),
                                               bn_result_visibility_choices, table.visibility);
    self->rows = add_rows_view(form, rows);
    self->dice =
        bn_form_add_formula_editor(form, session, _("Dice"), _("Taken from the rows"), table.dice);
    set_dice_subject(self);
    g_signal_connect_swapped(self->record, "notify::selected", G_CALLBACK(set_dice_subject), self);
    gtk_window_set_default_size(GTK_WINDOW(form), FORM_WIDTH, FORM_HEIGHT);
    bn_invocation_form_present(&self->base);
}

/* --- Rows */

typedef struct {
    BnInvocationForm base;
    BnId id;
    BnPicker *table;
    GtkEditable *roll, *text;
    BnEffectRows effect;
    BnPicker *next_table;
    BnNumberField *times;
} RowForm;

static void clear_row_form(gpointer data)
{
    bn_effect_rows_clear(&((RowForm *)data)->effect);
}

static bool collect_row(gpointer data, GError **error)
{
    RowForm *self = data;

    bn_form_set_row_visible(self->times, bn_picker_get_id(self->next_table) != 0);
    bn_invocation_reset_for_record(&self->base.invocation, BN_TABLE_ROW, self->id);

    BnInvocation *invocation = self->base.invocation;
    bn_invocation_assign_picker(invocation, "random_table", self->table);
    bn_invocation_append_assignment(invocation, "field", "name", gtk_editable_get_text(self->roll));
    bn_invocation_append_assignment(invocation, "field", "text", gtk_editable_get_text(self->text));
    bn_invocation_append_assignment(invocation, "field", "times",
                                    bn_format_plain(bn_number_field_get_value(self->times)).text);
    bn_invocation_assign_picker(invocation, "next_table", self->next_table);
    return bn_require_input(*gtk_editable_get_text(self->roll),
                            _("Enter a roll, such as 7, 1-3 or 19+."), error) &&
           bn_effect_rows_collect(&self->effect, invocation, error);
}

static const BnKind *get_row_subject_kind(const RowForm *self)
{
    const BnRandomTable *table = bn_random_table_get(
        bn_session_get_source_store(self->base.session), bn_picker_get_id(self->table));
    return table ? bn_subject_type_get_kind(table->record) : BN_REALM;
}

static void on_table_picked(RowForm *self)
{
    bn_effect_rows_set_kind(&self->effect, get_row_subject_kind(self));
}

void bn_show_table_row_form(BnSession *session, BnId row_id)
{
    BnStore *store = bn_session_get_source_store(session);
    g_autoptr(GPtrArray) tables = bn_store_list_all(store, BN_RANDOM_TABLE);
    const BnTableRow *stored = bn_table_row_get(store, row_id);
    BnTableRow row =
        stored ? *stored
               : (BnTableRow){.random_table = bn_record_get_id(tables->pdata[tables->len - 1]),
                              .times = 1,
                              .target = "",
                              .formula = ""};
    const BnField *times = bn_kind_find_field(BN_TABLE_ROW, "times");
    RowForm *self = g_new0(RowForm, 1);

    self->id = row.id;
    self->base = (BnInvocationForm){.collect = collect_row, .clear = clear_row_form};
    bn_invocation_form_init(&self->base, session, nullptr, row.id ? _("Edit Row") : _("Add Row"),
                            row.id ? _("_Save") : _("_Add"));

    BnForm *form = self->base.form;
    self->table = bn_form_add_picker(form, _("Random table"), BN_RANDOM_TABLE, row.random_table);
    g_signal_connect_swapped(self->table, "picked", G_CALLBACK(on_table_picked), self);
    self->roll = bn_form_add_text(form, _("Roll"), row.name);
    self->text = bn_form_add_text(form, _("Result"), row.text);
    gtk_editable_set_width_chars(self->text, 36);
    bn_effect_rows_init(&self->effect, form, session, get_row_subject_kind(self), row.target,
                        row.formula);
    self->next_table = bn_form_add_picker(form, _("Then roll"), BN_RANDOM_TABLE, row.next_table);
    bn_picker_allow_none(self->next_table, _("None"));
    self->times = bn_form_add_number(form, _(times->label), times->min, times->max, row.times);
    gtk_window_set_default_size(GTK_WINDOW(form), FORM_WIDTH, -1);
    bn_invocation_form_present(&self->base);
}
