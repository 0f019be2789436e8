#include "app/exchange/workbook-form.h"

#include "app/exchange/table-form.h"
#include "app/widgets/accessibility.h"

typedef struct {
    AdwExpanderRow *expander;
    GtkSwitch *include_switch;
    BnTableForm *table_form;
    BnSheetChoice choice;
} SheetRow;

struct _BnWorkbookForm {
    AdwPreferencesGroup parent;
    GArray *rows;            /* SheetRow, in the order of the workbook's sheets */
    bool is_updating;        /* true while the widgets are set programmatically */
    bool has_pending_change; /* a table form changed while `is_updating` was true */
};

G_DEFINE_FINAL_TYPE(BnWorkbookForm, bn_workbook_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void on_table_form_changed(BnWorkbookForm *self)
{
    if (self->is_updating)
        self->has_pending_change = true;
    else
        g_signal_emit(self, changed_signal, 0);
}

static void on_switch_toggled(GtkSwitch *include_switch, GParamSpec *, BnWorkbookForm *self)
{
    if (self->is_updating)
        return;
    for (guint i = 0; i < self->rows->len; i++) {
        SheetRow *row = &g_array_index(self->rows, SheetRow, i);
        if (row->include_switch == include_switch)
            row->choice =
                gtk_switch_get_active(include_switch) ? BN_SHEET_INCLUDED : BN_SHEET_EXCLUDED;
    }
    g_signal_emit(self, changed_signal, 0);
}

static void add_sheet_row(BnWorkbookForm *self, const BnWorksheet *worksheet)
{
    constexpr int FORM_MARGIN = 6;
    g_autofree char *title = g_markup_escape_text(worksheet->name, -1);
    g_autofree char *switch_name = g_strdup_printf(_("Import the sheet “%s”"), worksheet->name);
    SheetRow row = {
        .expander = g_object_new(ADW_TYPE_EXPANDER_ROW, "title", title, nullptr),
        .include_switch = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, nullptr),
        .table_form = bn_table_form_new(true),
    };

    bn_accessible_set_name(row.include_switch, switch_name);
    g_object_set(row.table_form, "margin-top", FORM_MARGIN, "margin-bottom", FORM_MARGIN,
                 "margin-start", FORM_MARGIN, "margin-end", FORM_MARGIN, nullptr);
    adw_expander_row_add_prefix(row.expander, GTK_WIDGET(row.include_switch));
    adw_expander_row_add_row(row.expander,
                             g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row.table_form,
                                          "activatable", false, "focusable", false, nullptr));
    g_signal_connect_object(row.include_switch, "notify::active", G_CALLBACK(on_switch_toggled),
                            self, 0);
    g_signal_connect_object(row.table_form, "changed", G_CALLBACK(on_table_form_changed), self,
                            G_CONNECT_SWAPPED);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(row.expander));
    g_array_append_val(self->rows, row);
}

static const char *describe_sheet(const BnSheetImport *sheet)
{
    const BnCsvTable *table = sheet->options->table;

    if (table)
        return table->style == BN_ROWS_EXPORT_ONLY ? _("Game log") : _(table->kind->plural_label);
    if (sheet->worksheet->grid->rows->len == 0)
        return _("Empty");
    return sheet->worksheet->hidden && !sheet->selected ? _("Hidden") : _("No known table");
}

void bn_workbook_form_show_options(BnWorkbookForm *self, const BnWorkbookOptions *options)
{
    self->is_updating = true;
    self->has_pending_change = false;
    for (guint i = 0; i < options->sheets->len; i++) {
        const BnSheetImport *sheet = options->sheets->pdata[i];
        if (i == self->rows->len)
            add_sheet_row(self, sheet->worksheet);

        const SheetRow *row = &g_array_index(self->rows, SheetRow, i);
        g_autofree char *subtitle = g_markup_escape_text(describe_sheet(sheet), -1);
        adw_expander_row_set_subtitle(row->expander, subtitle);
        gtk_switch_set_active(row->include_switch, sheet->selected);
        if (sheet->selected && (sheet->options->prompt == BN_PROMPT_TABLE ||
                                sheet->options->prompt == BN_PROMPT_COLUMN))
            adw_expander_row_set_expanded(row->expander, true);
        bn_table_form_show_options(row->table_form, sheet->options);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), self->rows->len > 0);
    self->is_updating = false;
    if (self->has_pending_change)
        g_signal_emit(self, changed_signal, 0);
}

void bn_workbook_form_apply_options(BnWorkbookForm *self, BnWorkbookOptions *options)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const SheetRow *row = &g_array_index(self->rows, SheetRow, i);
        BnSheetImport *sheet = options->sheets->pdata[i];
        sheet->choice = row->choice;
        bn_table_form_apply_options(row->table_form, sheet->options);
    }
}

BnWorkbookForm *bn_workbook_form_new(void)
{
    return g_object_new(BN_TYPE_WORKBOOK_FORM, "title", _("Sheets"), "visible", false, nullptr);
}

static void bn_workbook_form_finalize(GObject *object)
{
    g_array_unref(BN_WORKBOOK_FORM(object)->rows);
    G_OBJECT_CLASS(bn_workbook_form_parent_class)->finalize(object);
}

static void bn_workbook_form_class_init(BnWorkbookFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bn_workbook_form_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void bn_workbook_form_init(BnWorkbookForm *self)
{
    self->rows = g_array_new(false, false, sizeof(SheetRow));
}
