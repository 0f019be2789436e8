#include "app/exchange/table-form.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/option-row.h"

struct _BnTableForm {
    GtkBox parent;
    AdwPreferencesGroup *mappings_group;
    GtkWidget *encoding_row, *keep_button;
    int new_field_column; /* the mapping target that keeps a column as an own field, or -1 */
    GtkDropDown *table, *encoding;
    GtkSwitch *headed;
    GPtrArray *mappings; /* a GtkDropDown * per column */
    bool mappings_valid;
    bool is_updating; /* true while the widgets are set programmatically */
    bool header_checked;
};

G_DEFINE_FINAL_TYPE(BnTableForm, bn_table_form, GTK_TYPE_BOX)

static guint changed_signal;

static const struct {
    const char *name;
    const char *label;
} encodings[] = {
    {nullptr, N_("UTF-8")},
    {"UTF-16", N_("UTF-16")},
    {"Windows-1252", N_("Western (Windows-1252)")},
    {"ISO-8859-15", N_("Western (ISO-8859-15)")},
    {"Macintosh", N_("Western (Mac OS Roman)")},
    {"Windows-1250", N_("Central European (Windows-1250)")},
    {"Windows-1251", N_("Cyrillic (Windows-1251)")},
    {"Windows-1253", N_("Greek (Windows-1253)")},
    {"Windows-1254", N_("Turkish (Windows-1254)")},
    {"Windows-1257", N_("Baltic (Windows-1257)")},
    {"GB18030", N_("Chinese (GB 18030)")},
    {"CP932", N_("Japanese (Shift JIS)")},
    {"CP949", N_("Korean (Windows-949)")},
};

static void on_control_changed(BnTableForm *self)
{
    if (!self->is_updating)
        g_signal_emit(self, changed_signal, 0);
}

/* Configures `drop_down`, and takes ownership of `labels`. */
static void set_up_drop_down(BnTableForm *self, GtkDropDown *drop_down, const char *name,
                             GtkStringList *labels)
{
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(labels));
    g_object_unref(labels);
    bn_accessible_set_name(drop_down, name);
    g_signal_connect_object(drop_down, "notify::selected", G_CALLBACK(on_control_changed), self,
                            G_CONNECT_SWAPPED);
}

/* --- Column mappings */

static void clear_mappings(BnTableForm *self)
{
    for (guint i = 0; i < self->mappings->len; i++)
        adw_preferences_group_remove(
            self->mappings_group,
            gtk_widget_get_ancestor(self->mappings->pdata[i], GTK_TYPE_LIST_BOX_ROW));
    g_ptr_array_set_size(self->mappings, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->mappings_group), false);
}

static void add_mapping(BnTableForm *self, const char *title, const char *subtitle,
                        GtkStringList *labels, guint selected)
{
    GtkWidget *drop_down = g_object_new(GTK_TYPE_DROP_DOWN, "width-request", 190, nullptr);

    set_up_drop_down(self, GTK_DROP_DOWN(drop_down), title, g_object_ref(labels));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), selected);
    bn_option_row_add(self->mappings_group, title, subtitle, drop_down);
    g_object_set_data(G_OBJECT(drop_down), "has-values", GINT_TO_POINTER(*subtitle != '\0'));
    g_ptr_array_add(self->mappings, drop_down);
    gtk_widget_set_visible(GTK_WIDGET(self->mappings_group), true);
    self->mappings_valid = true;
}

/* Maps each column that is left out and has values to a new own field. */
static void on_keep_clicked(BnTableForm *self)
{
    self->is_updating = true;
    for (guint i = 0; i < self->mappings->len; i++) {
        GtkDropDown *drop_down = self->mappings->pdata[i];

        if (gtk_drop_down_get_selected(drop_down) == 0 &&
            g_object_get_data(G_OBJECT(drop_down), "has-values"))
            gtk_drop_down_set_selected(drop_down, (guint)(self->new_field_column + 1));
    }
    self->is_updating = false;
    on_control_changed(self);
}

/* --- Tables. bn_get_csv_tables() lists the importable tables first. */

static void set_up_controls(BnTableForm *self)
{
    GtkStringList *tables = gtk_string_list_new((const char *[]){_("Choose…"), nullptr});
    for (const BnCsvTable *table = bn_get_csv_tables(); table->style != BN_ROWS_EXPORT_ONLY;
         table++)
        gtk_string_list_append(tables, _(table->kind->plural_label));
    set_up_drop_down(self, self->table, _("Rows are"), tables);

    GtkStringList *names = gtk_string_list_new(nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(names, _(encodings[i].label));
    set_up_drop_down(self, self->encoding, _("Encoding"), names);

    g_signal_connect_object(self->headed, "notify::active", G_CALLBACK(on_control_changed), self,
                            G_CONNECT_SWAPPED);
}

void bn_table_form_apply_options(BnTableForm *self, BnTableOptions *options)
{
    guint selected_index = gtk_drop_down_get_selected(self->table);
    const BnCsvTable *table = selected_index ? &bn_get_csv_tables()[selected_index - 1] : nullptr;
    const char *encoding = encodings[gtk_drop_down_get_selected(self->encoding)].name;
    bool headless = !gtk_switch_get_active(self->headed);

    if (table != options->table || headless != options->is_headerless ||
        g_strcmp0(encoding, options->encoding) != 0)
        self->mappings_valid = false;
    if (!self->mappings_valid)
        g_ptr_array_set_size(options->mappings, 0);
    for (guint i = 0; i < options->mappings->len; i++)
        ((BnMapping *)options->mappings->pdata[i])->target =
            (int)gtk_drop_down_get_selected(self->mappings->pdata[i]) - 1;

    g_free(options->encoding);
    options->encoding = g_strdup(encoding);
    options->table = table;
    options->is_headerless = headless;
}

static GtkStringList *list_column_labels(const BnCsvTable *table, const GArray *columns)
{
    GtkStringList *labels = gtk_string_list_new((const char *[]){_("Leave out"), nullptr});

    for (guint i = 0; i < columns->len; i++) {
        const BnTableColumn *column = &g_array_index(columns, BnTableColumn, i);
        bool is_imported = bn_table_column_is_imported(table, column);
        const char *label = column->source == BN_CELL_RECORD ? bn_column_get_label(column->column)
                                                             : _(column->label);
        /* Translators: a column, such as Levy, that the campaign works out for itself. */
        gtk_string_list_take(labels, is_imported ? g_strdup(label)
                                                 : g_strdup_printf(_("%s (not read)"), label));
    }
    return labels;
}

/* Rebuilds the mapping rows if they are stale. Returns true if, on the first check, no heading was
 * recognized, which means that the first row is data. */
static bool show_mappings(BnTableForm *self, const BnTableOptions *options)
{
    bool importable = options->table && options->table->style != BN_ROWS_EXPORT_ONLY;
    bool has_mapped_column = false;

    if (self->mappings_valid)
        return false;
    clear_mappings(self);
    if (!importable || options->mappings->len == 0)
        return false;

    g_autoptr(GtkStringList) labels = list_column_labels(options->table, options->columns);
    gtk_drop_down_set_selected(self->table, (guint)(options->table - bn_get_csv_tables()) + 1);
    for (guint i = 0; i < options->mappings->len; i++) {
        const BnMapping *mapping = options->mappings->pdata[i];
        add_mapping(self, mapping->heading, mapping->example, labels, (guint)(mapping->target + 1));
        has_mapped_column |= mapping->target != BN_UNMAPPED;
    }

    bool is_first_check = !self->header_checked;
    self->header_checked = true;
    return is_first_check && !has_mapped_column;
}

void bn_table_form_show_options(BnTableForm *self, const BnTableOptions *options)
{
    self->is_updating = true;
    bool is_headless = show_mappings(self, options);
    self->is_updating = false;

    self->new_field_column =
        options->columns ? bn_table_find_column_index(options->columns, "new-field") : -1;
    gtk_widget_set_visible(self->keep_button, options->can_keep_columns && !options->is_headerless);
    if (is_headless)
        gtk_switch_set_active(self->headed, false);
}

void bn_table_form_insert_section(BnTableForm *self, GtkWidget *section)
{
    gtk_box_insert_child_after(GTK_BOX(self), section,
                               gtk_widget_get_prev_sibling(GTK_WIDGET(self->mappings_group)));
}

BnTableForm *bn_table_form_new(bool is_decoded)
{
    BnTableForm *self = g_object_new(BN_TYPE_TABLE_FORM, nullptr);

    gtk_widget_set_visible(self->encoding_row, !is_decoded);
    return self;
}

static void bn_table_form_finalize(GObject *object)
{
    g_ptr_array_unref(BN_TABLE_FORM(object)->mappings);
    G_OBJECT_CLASS(bn_table_form_parent_class)->finalize(object);
}

static void bn_table_form_class_init(BnTableFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = bn_table_form_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/exchange/table-form.ui");
    gtk_widget_class_bind_template_child(widget, BnTableForm, mappings_group);
    gtk_widget_class_bind_template_child(widget, BnTableForm, encoding_row);
    gtk_widget_class_bind_template_child(widget, BnTableForm, table);
    gtk_widget_class_bind_template_child(widget, BnTableForm, encoding);
    gtk_widget_class_bind_template_child(widget, BnTableForm, headed);
    gtk_widget_class_bind_template_child(widget, BnTableForm, keep_button);
    gtk_widget_class_bind_template_callback(widget, on_keep_clicked);
}

static void bn_table_form_init(BnTableForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->mappings = g_ptr_array_new();
    set_up_controls(self);
}
