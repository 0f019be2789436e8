#include "app/exchange/import-options.h"

#include "app/exchange/map-options.h"
#include "app/exchange/table-form.h"
#include "app/exchange/value-form.h"
#include "app/exchange/workbook-form.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/number-field.h"
#include "app/widgets/option-row.h"
#include "base/text.h"
#include "commands/import-specs.h"

struct _BnImportOptions {
    GtkBox parent;
    AdwPreferencesGroup *world_group;
    GtkWidget *matching_group;
    BnMapOptionsView *map_options;
    BnTableForm *table_form;
    BnWorkbookForm *workbook_form;
    BnValueForm *value_form;
    GtkDropDown *match_by; /* the items are in BnMatchBy order */
    GtkSwitch *add_missing;
    BnNumberField *seed, *counties, *realms;
    bool is_updating; /* true while the widgets are being set programmatically */
};

G_DEFINE_FINAL_TYPE(BnImportOptions, bn_import_options, GTK_TYPE_BOX)

static guint changed_signal;

static void on_changed(BnImportOptions *self)
{
    if (!self->is_updating)
        g_signal_emit(self, changed_signal, 0);
}

static void connect_change_signal(BnImportOptions *self, gpointer control, const char *signal)
{
    g_signal_connect_object(control, signal, G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

/* --- Tables */

static void set_up_matching(BnImportOptions *self)
{
    bn_accessible_set_name(self->match_by, _("Find records"));
    connect_change_signal(self, self->match_by, "notify::selected");
    connect_change_signal(self, self->add_missing, "notify::active");
    gtk_widget_set_visible(self->matching_group, true);
}

static void set_up_table(BnImportOptions *self, bool is_pasted)
{
    GtkWidget *const sections[] = {self->matching_group, GTK_WIDGET(self->value_form)};

    self->table_form = bn_table_form_new(is_pasted);
    connect_change_signal(self, self->table_form, "changed");
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->table_form));
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        g_autoptr(GtkWidget) section = g_object_ref(sections[i]);
        gtk_box_remove(GTK_BOX(self), section);
        bn_table_form_insert_section(self->table_form, section);
    }
}

static BnValueMapper *get_value_mapper(const BnImport *import)
{
    return import->kind == BN_IMPORT_MAP ? import->map->values : import->table->values;
}

/* --- Generated world */

static BnNumberField *add_number_field(BnImportOptions *self, const char *name, gint64 min,
                                       gint64 max, gint64 value)
{
    BnNumberField *field = bn_number_field_new(name, min, max);

    bn_number_field_set_value(field, value);
    connect_change_signal(self, field, "changed");
    bn_option_row_add(self->world_group, name, "", GTK_WIDGET(field));
    return field;
}

static void set_up_world(BnImportOptions *self, const BnWorldOptions *plan)
{
    self->seed = add_number_field(self, _("Seed"), 0, G_MAXINT64, plan->seed);
    self->counties =
        add_number_field(self, _("Counties"), 1, BN_MAX_GENERATED_COUNTIES, plan->counties);
    self->realms = add_number_field(self, _("Realms"), 0, BN_MAX_GENERATED_REALMS, plan->realms);
    gtk_widget_set_visible(GTK_WIDGET(self->world_group), true);
}

static void on_new_seed(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnImportOptions *self = BN_IMPORT_OPTIONS(widget);

    bn_number_field_set_value(self->seed, bn_world_generate_seed());
    on_changed(self);
}

/* --- All import kinds */

bool bn_import_options_set_up(BnImportOptions *self, const BnImport *import)
{
    switch (import->kind) {
    case BN_IMPORT_TABLE:
        set_up_table(self, import->pasted);
        set_up_matching(self);
        return true;
    case BN_IMPORT_WORKBOOK:
        self->workbook_form = bn_workbook_form_new();
        connect_change_signal(self, self->workbook_form, "changed");
        gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->workbook_form));
        set_up_matching(self);
        return true;
    case BN_IMPORT_MAP:
        connect_change_signal(self, self->map_options, "changed");
        return true;
    case BN_IMPORT_GENERATED:
        set_up_world(self, &import->plan);
        return true;
    default:
        return false;
    }
}

bool bn_import_options_apply(BnImportOptions *self, BnImport *import)
{
    import->table->match_by = (BnMatchBy)gtk_drop_down_get_selected(self->match_by);
    import->table->add_missing = gtk_switch_get_active(self->add_missing);
    bn_value_form_apply_choices(self->value_form, get_value_mapper(import));
    if (import->kind == BN_IMPORT_TABLE)
        bn_table_form_apply_options(self->table_form, import->table);
    else if (import->kind == BN_IMPORT_WORKBOOK)
        bn_workbook_form_apply_options(self->workbook_form, import->workbook);
    else if (import->kind == BN_IMPORT_MAP)
        bn_map_options_view_apply_options(self->map_options, import->map);
    return import->kind != BN_IMPORT_GENERATED ||
           (bn_number_field_try_get_value(self->seed, &import->plan.seed) &&
            bn_number_field_try_get_value(self->counties, &import->plan.counties) &&
            bn_number_field_try_get_value(self->realms, &import->plan.realms));
}

void bn_import_options_update(BnImportOptions *self, const BnImport *import, BnCampaign *campaign)
{
    self->is_updating = true;
    bn_value_form_show_values(self->value_form, get_value_mapper(import),
                              bn_campaign_get_rules(campaign));
    if (import->kind == BN_IMPORT_MAP)
        bn_map_options_view_update(self->map_options, import->map, campaign);
    self->is_updating = false;

    /* Update these forms last, because they may start the next dry run. */
    if (import->kind == BN_IMPORT_TABLE)
        bn_table_form_show_options(self->table_form, import->table);
    else if (import->kind == BN_IMPORT_WORKBOOK)
        bn_workbook_form_show_options(self->workbook_form, import->workbook);
}

static void bn_import_options_class_init(BnImportOptionsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
    g_type_ensure(BN_TYPE_MAP_OPTIONS_VIEW);
    gtk_widget_class_install_action(widget, "options.new-seed", nullptr, on_new_seed);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/banneret/Banneret/exchange/import-options.ui");
    gtk_widget_class_bind_template_child(widget, BnImportOptions, matching_group);
    gtk_widget_class_bind_template_child(widget, BnImportOptions, map_options);
    gtk_widget_class_bind_template_child(widget, BnImportOptions, world_group);
    gtk_widget_class_bind_template_child(widget, BnImportOptions, match_by);
    gtk_widget_class_bind_template_child(widget, BnImportOptions, add_missing);
}

static void bn_import_options_init(BnImportOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->value_form = bn_value_form_new();
    connect_change_signal(self, self->value_form, "changed");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->value_form));
}
