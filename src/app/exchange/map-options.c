#include "app/exchange/map-options.h"

#include "app/widgets/accessibility.h"
#include "app/widgets/option-row.h"
#include "base/text.h"
#include "campaign/visibility/columns.h"

constexpr int EXAMPLE_LENGTH = 40;
constexpr int DROP_DOWN_WIDTH = 190;

struct _BnMapOptionsView {
    GtkBox parent;
    AdwPreferencesGroup *geojson_group, *properties_group, *units_group;
    GtkWidget *name_property_row;
    GtkDropDown *layer, *name_property, *coordinates;
    GPtrArray *property_drop_downs,
        *unit_drop_downs;           /* in the same order as the arrays of BnMapOptions */
    GHashTable *changed_drop_downs; /* the drop-downs that the user has changed */
    GPtrArray *unit_kinds;          /* char *: the unit kind key of each drop-down item */
    bool is_updating;               /* true while the widgets are set programmatically */
};

G_DEFINE_FINAL_TYPE(BnMapOptionsView, bn_map_options_view, GTK_TYPE_BOX)

static guint changed_signal;

static void on_drop_down_selected(GtkDropDown *drop_down, GParamSpec *property,
                                  BnMapOptionsView *self)
{
    if (self->is_updating)
        return;
    g_hash_table_add(self->changed_drop_downs, drop_down);
    g_signal_emit(self, changed_signal, 0);
}

static void connect_drop_down(BnMapOptionsView *self, GtkDropDown *drop_down, const char *name,
                              GtkStringList *labels)
{
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(labels));
    bn_accessible_set_name(drop_down, name);
    g_signal_connect_object(drop_down, "notify::selected", G_CALLBACK(on_drop_down_selected), self,
                            0);
}

/* Returns a new list of the translated labels of `choices`, preceded by `first_label` unless it is
 * nullptr. */
static GtkStringList *list_labels(const char *first_label, const BnChoice *choices)
{
    GtkStringList *labels = gtk_string_list_new((const char *[]){first_label, nullptr});
    for (; choices->key; choices++)
        gtk_string_list_append(labels, _(choices->label));
    return labels;
}

static GtkDropDown *add_drop_down_row(BnMapOptionsView *self, AdwPreferencesGroup *group,
                                      const char *title, const char *subtitle,
                                      GtkStringList *labels)
{
    GtkDropDown *drop_down =
        g_object_new(GTK_TYPE_DROP_DOWN, "width-request", DROP_DOWN_WIDTH, nullptr);
    connect_drop_down(self, drop_down, title, labels);
    bn_option_row_add(group, title, subtitle, GTK_WIDGET(drop_down));
    return drop_down;
}

static GtkWidget *get_row(GtkDropDown *drop_down)
{
    return gtk_widget_get_ancestor(GTK_WIDGET(drop_down), GTK_TYPE_LIST_BOX_ROW);
}

void bn_map_options_view_apply_options(BnMapOptionsView *self, BnMapOptions *options)
{
    options->layer = (BnMapLayer)gtk_drop_down_get_selected(self->layer);
    options->coordinates = (BnCoordinates)gtk_drop_down_get_selected(self->coordinates);

    GtkStringObject *name = gtk_drop_down_get_selected_item(self->name_property);
    g_clear_pointer(&options->name_property, g_free);
    if (g_hash_table_contains(self->changed_drop_downs, self->name_property) && name &&
        *gtk_string_object_get_string(name))
        options->name_property = g_strdup(gtk_string_object_get_string(name));

    /* Store only the user's selections. The importer infers the others again, because they depend
     * on these. */
    g_ptr_array_set_size(options->column_choices, 0);
    for (guint i = 0; i < self->property_drop_downs->len; i++) {
        GtkDropDown *drop_down = self->property_drop_downs->pdata[i];
        guint index = gtk_drop_down_get_selected(drop_down);
        if (g_hash_table_contains(self->changed_drop_downs, drop_down))
            g_ptr_array_add(options->column_choices,
                            g_strconcat(g_object_get_data(G_OBJECT(drop_down), "property"), "=",
                                        index ? bn_map_fields[index - 1].key : "", nullptr));
    }
    for (guint i = 0; i < MIN(self->unit_drop_downs->len, options->units->len); i++) {
        BnUnitMapping *unit = options->units->pdata[i];
        guint index = gtk_drop_down_get_selected(self->unit_drop_downs->pdata[i]);
        g_free(unit->kind);
        unit->kind = g_strdup(self->unit_kinds->pdata[index]);
    }
}

static void add_unit_rows(BnMapOptionsView *self, const BnMapOptions *options, BnCampaign *campaign)
{
    g_autoptr(GArray) kinds =
        bn_field_list_options(campaign, bn_kind_find_field(BN_CONTINGENT, "kind"));
    g_autoptr(GtkStringList) labels = gtk_string_list_new(nullptr);
    for (guint i = 0; i < kinds->len; i++) {
        gtk_string_list_append(labels, g_array_index(kinds, BnChoice, i).label);
        g_ptr_array_add(self->unit_kinds, g_strdup(g_array_index(kinds, BnChoice, i).key));
    }
    for (guint i = 0; i < options->units->len; i++) {
        const BnUnitMapping *unit = options->units->pdata[i];
        g_autofree char *men_text = g_strdup_printf(bn_plural("%s man", "%s men", unit->men),
                                                    bn_format_grouped(unit->men).text);
        GtkDropDown *drop_down =
            add_drop_down_row(self, self->units_group, unit->name, men_text, labels);
        guint index = 0;
        g_ptr_array_find_with_equal_func(self->unit_kinds, unit->kind, g_str_equal, &index);
        gtk_drop_down_set_selected(drop_down, index);
        g_ptr_array_add(self->unit_drop_downs, drop_down);
    }
}

static void add_property_rows(BnMapOptionsView *self, const BnMapOptions *options)
{
    g_autoptr(GtkStringList) labels = list_labels(_("Leave out"), bn_map_fields);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->name_property));
    for (guint i = 0; i < options->mappings->len; i++) {
        const BnPropertyMapping *mapping = options->mappings->pdata[i];
        g_autofree char *example =
            bn_truncate_text(mapping->example ? mapping->example : "", EXAMPLE_LENGTH);
        GtkDropDown *drop_down =
            add_drop_down_row(self, self->properties_group, mapping->property, example, labels);
        g_object_set_data_full(G_OBJECT(drop_down), "property", g_strdup(mapping->property),
                               g_free);
        g_ptr_array_add(self->property_drop_downs, drop_down);
        gtk_string_list_append(names, mapping->property);
    }
    /* An empty name makes the importer infer the name property. */
    if (!options->name_property)
        gtk_string_list_append(names, "");
}

/* Selects the mappings that the importer inferred. The name property's row is hidden, because it
 * has a separate row above. */
static void update_property_rows(BnMapOptionsView *self, const BnMapOptions *options)
{
    guint row_count = MIN(options->mappings->len, self->property_drop_downs->len);
    guint name_index = row_count;
    for (guint i = 0; i < row_count; i++) {
        const BnPropertyMapping *mapping = options->mappings->pdata[i];
        GtkDropDown *drop_down = self->property_drop_downs->pdata[i];
        bool is_user_selected = g_hash_table_contains(self->changed_drop_downs, drop_down);
        guint index = 0;
        for (guint field = 0; bn_map_fields[field].key; field++)
            if (g_strcmp0(bn_map_fields[field].key, mapping->field) == 0)
                index = field + 1;
        if (!is_user_selected)
            gtk_drop_down_set_selected(drop_down, index);
        if (g_strcmp0(mapping->property, options->name_property) == 0)
            name_index = i;
        gtk_widget_set_visible(get_row(drop_down), is_user_selected || name_index != i);
    }
    if (row_count > 0)
        gtk_drop_down_set_selected(self->name_property, name_index);
    gtk_widget_set_visible(GTK_WIDGET(self->properties_group),
                           self->property_drop_downs->len > (name_index < row_count));
}

void bn_map_options_view_update(BnMapOptionsView *self, const BnMapOptions *options,
                                BnCampaign *campaign)
{
    self->is_updating = true;
    if (options->units->len > 0 && self->unit_drop_downs->len == 0)
        add_unit_rows(self, options, campaign);
    if (options->mappings->len > 0 && self->property_drop_downs->len == 0)
        add_property_rows(self, options);
    update_property_rows(self, options);
    self->is_updating = false;

    gtk_widget_set_visible(GTK_WIDGET(self->geojson_group), options->is_geojson);
    gtk_widget_set_visible(self->name_property_row, self->property_drop_downs->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->units_group), self->unit_drop_downs->len > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), true);
}

static void bn_map_options_view_finalize(GObject *object)
{
    BnMapOptionsView *self = BN_MAP_OPTIONS_VIEW(object);
    g_ptr_array_unref(self->property_drop_downs);
    g_ptr_array_unref(self->unit_drop_downs);
    g_ptr_array_unref(self->unit_kinds);
    g_hash_table_unref(self->changed_drop_downs);
    G_OBJECT_CLASS(bn_map_options_view_parent_class)->finalize(object);
}

static void bn_map_options_view_class_init(BnMapOptionsViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_map_options_view_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/banneret/Banneret/exchange/map-options.ui");
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, geojson_group);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, properties_group);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, units_group);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, name_property_row);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, layer);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, name_property);
    gtk_widget_class_bind_template_child(widget, BnMapOptionsView, coordinates);
}

static void bn_map_options_view_init(BnMapOptionsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->property_drop_downs = g_ptr_array_new();
    self->unit_drop_downs = g_ptr_array_new();
    self->unit_kinds = g_ptr_array_new_with_free_func(g_free);
    self->changed_drop_downs = g_hash_table_new(nullptr, nullptr);

    g_autoptr(GtkStringList) layers = list_labels(nullptr, bn_map_layers);
    g_autoptr(GtkStringList) coordinates = list_labels(nullptr, bn_map_coordinates);
    g_autoptr(GtkStringList) names = gtk_string_list_new(nullptr);
    connect_drop_down(self, self->layer, _("The layer is"), layers);
    connect_drop_down(self, self->coordinates, _("Coordinates"), coordinates);
    connect_drop_down(self, self->name_property, _("Names are in"), names);
}
