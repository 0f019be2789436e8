#include "app/welcome/new-campaign.h"

#include "app/map/tool.h"
#include "app/session/main-windows.h"
#include "app/session/preferences.h"
#include "app/welcome/create-campaign-task.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/background-task.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "app/widgets/number-field.h"
#include "base/text.h"
#include "commands/import-specs.h"
#include "exchange/presets/preset.h"
#include "rules/calendar/calendar.h"

constexpr int MAX_NOTES = 3;

typedef enum : guint8 {
    MAP_NONE,
    MAP_FILE,
    MAP_GENERATED,
} MapSource;

#define BN_TYPE_NEW_CAMPAIGN (bn_new_campaign_get_type())
G_DECLARE_FINAL_TYPE(BnNewCampaign, bn_new_campaign, BN, NEW_CAMPAIGN, AdwWindow)

struct _BnNewCampaign {
    AdwWindow parent;
    char *directory;
    char *map_path;
    BnImport *file_import; /* nullptr until the file has been read and its dry run has succeeded */
    BnImport *pending_import;
    BnImport *generated_import;
    BnPresetSetup setup; /* owns its preset, which is never nullptr once the window is shown */
    guint preset_index;  /* the item of `preset` that `setup` holds */
    bool is_busy;
    GtkWidget *name, *where, *calendar, *start, *start_error, *system, *clock;
    GtkWidget *preset, *preset_row, *map, *file_row, *world_row, *message;
    BnNumberField *counties, *realms, *seed;
};

G_DEFINE_FINAL_TYPE(BnNewCampaign, bn_new_campaign, ADW_TYPE_WINDOW)

/* --- Input validation */

static char *get_trimmed_text(GtkWidget *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

static guint get_selected_index(GtkWidget *drop_down)
{
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(drop_down));
}

static const char *get_calendar_text(BnNewCampaign *self)
{
    guint index = 0;
    for (const BnCalendarPreset *calendar = bn_calendar_get_presets(); calendar->key; calendar++)
        if (index++ == get_selected_index(self->calendar))
            return calendar->text;
    return self->setup.preset->calendar;
}

static bool validate_start_date(BnNewCampaign *self)
{
    g_autoptr(BnCalendar) calendar = bn_calendar_read(get_calendar_text(self), nullptr);
    g_autofree char *first_day =
        bn_calendar_format(calendar, bn_calendar_get_default_start(calendar));
    g_autofree char *text = get_trimmed_text(self->start);
    g_autoptr(GError) error = nullptr;
    gint64 day = 0;
    bool is_valid = !*text || bn_calendar_parse(calendar, text, &day, &error);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->start), first_day);
    bn_error_label_set_message(self->start_error, self->start, is_valid ? nullptr : error->message);
    return is_valid;
}

static bool validate_map_options(BnNewCampaign *self)
{
    MapSource source = get_selected_index(self->map);
    gtk_widget_set_visible(self->file_row, source == MAP_FILE);
    gtk_widget_set_visible(self->world_row, source == MAP_GENERATED);
    bn_number_field_set_range(self->realms, 0,
                              bn_world_get_max_realms(bn_number_field_get_value(self->counties)));
    if (source == MAP_GENERATED)
        return bn_number_field_try_get_value(self->counties, nullptr) &&
               bn_number_field_try_get_value(self->realms, nullptr) &&
               bn_number_field_try_get_value(self->seed, nullptr);
    return source == MAP_NONE || self->file_import;
}

static void update(BnNewCampaign *self)
{
    if (!self->directory)
        return;
    g_autofree char *name = get_trimmed_text(self->name);
    g_autofree char *path =
        *name ? bn_campaign_find_unused_path(self->directory, name) : g_strdup(self->directory);
    g_autofree char *display_path = g_filename_display_name(path);
    g_autofree char *markup = g_markup_escape_text(display_path, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->where), markup);
    bool is_start_valid = validate_start_date(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "campaign.create",
                                  validate_map_options(self) && is_start_valid && *name &&
                                      !self->is_busy);
}

static void show_message(BnNewCampaign *self, const char *text, bool is_error)
{
    gtk_label_set_text(GTK_LABEL(self->message), text ? text : "");
    gtk_widget_set_visible(self->message, text != nullptr);
    (is_error ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->message, "error");
}

static void on_map_source(BnNewCampaign *self)
{
    show_message(self, nullptr, false);
    update(self);
}

/* --- Presets. The item after the built-in ones opens a file chooser. */

/* Selects the calendar of the preset, in an extra item unless it is a built-in one. */
static void show_preset_calendar(BnNewCampaign *self)
{
    GListModel *items = gtk_drop_down_get_model(GTK_DROP_DOWN(self->calendar));
    guint count = 0, index = GTK_INVALID_LIST_POSITION;

    for (const BnCalendarPreset *calendar = bn_calendar_get_presets(); calendar->key;
         calendar++, count++)
        if (g_str_equal(calendar->text, self->setup.preset->calendar))
            index = count;
    gtk_string_list_splice(
        GTK_STRING_LIST(items), count, g_list_model_get_n_items(items) - count,
        (const char *[]){index < count ? nullptr : _("The preset’s calendar"), nullptr});
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->calendar), MIN(index, count));
}

/* Takes ownership of `preset`, and selects the item `index` for it. */
static void set_preset(BnNewCampaign *self, BnPreset *preset, guint index)
{
    g_autofree char *description = g_markup_escape_text(
        index < BN_N_BUILTIN_PRESETS ? _(bn_preset_list_builtin()[index].description)
                                     : preset->name,
        -1);

    bn_preset_free(self->setup.preset);
    self->setup.preset = preset;
    self->preset_index = index;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->preset), index);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->preset_row), description);
}

static void set_builtin_preset(BnNewCampaign *self, guint index)
{
    set_preset(self, bn_preset_load(bn_preset_list_builtin()[index].key, nullptr), index);
}

static void show_preset(BnNewCampaign *self)
{
    show_preset_calendar(self);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->system), self->setup.preset->system);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->clock), self->setup.preset->clock);
    show_message(self, nullptr, false);
    update(self);
}

static void on_preset_file_selected(const char *path, gpointer data)
{
    g_autoptr(BnNewCampaign) self = data;
    g_autoptr(GError) error = nullptr;
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;

    BnPreset *preset = path && !self->is_busy ? bn_preset_load(path, &error) : nullptr;
    if (preset) {
        set_preset(self, preset, BN_N_BUILTIN_PRESETS);
        show_preset(self);
        return;
    }
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->preset), self->preset_index);
    show_message(self, error ? error->message : nullptr, true);
}

static void on_preset_selected(BnNewCampaign *self)
{
    guint index = get_selected_index(self->preset);

    if (!self->directory || index == self->preset_index)
        return;
    if (self->is_busy) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->preset), self->preset_index);
    } else if (index < BN_N_BUILTIN_PRESETS) {
        set_builtin_preset(self, index);
        show_preset(self);
    } else {
        bn_select_file_to_open(
            GTK_WINDOW(self),
            &(BnFileRequest){_("Choose a Preset"), _("Presets"), .suffixes = "xml"},
            on_preset_file_selected, g_object_ref(self));
    }
}

/* The forum and ratings presets differ only in their system, ranks and currency, so choosing the
 * other system switches between them, and keeps the other controls. */
static void on_system_selected(BnNewCampaign *self)
{
    if (self->directory && !self->is_busy && self->preset_index <= BN_PRESET_RATINGS)
        set_builtin_preset(self, get_selected_index(self->system) == BN_DEFAULT_RATINGS
                                     ? BN_PRESET_RATINGS
                                     : BN_PRESET_FORUM);
}

/* --- Background tasks, which hold a reference to the window */

static gpointer begin_task(BnNewCampaign *self)
{
    self->is_busy = true;
    show_message(self, nullptr, false);
    update(self);
    return g_object_ref(self);
}

/* Returns true if the window still exists and the task succeeded. */
static bool end_task(BnNewCampaign *self, const GError *error)
{
    self->is_busy = false;
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return false;
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        show_message(self, error->message, true);
    update(self);
    return error == nullptr;
}

/* --- Map file. A dry run starts as soon as it is selected, to show its contents. */

static void show_dry_run_summary(BnNewCampaign *self, BnStore *store)
{
    static const BnKind *const kinds[] = {BN_COUNTY, BN_REALM, BN_SETTLEMENT, BN_ARMY};
    g_autoptr(GString) text = g_string_new(nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (bn_store_count_records(store, kinds[i]))
            g_string_append_printf(text, "%s%s: %s", text->len ? " · " : "",
                                   _(kinds[i]->plural_label),
                                   bn_format_grouped(bn_store_count_records(store, kinds[i])).text);
    if (self->file_import->kind == BN_IMPORT_IMAGE)
        g_string_assign(text, _("The image is shown under the counties, which you draw on it."));
    for (guint i = 0; i < MIN(self->file_import->notes->len, MAX_NOTES); i++)
        g_string_append_printf(text, "\n%s", (const char *)self->file_import->notes->pdata[i]);
    show_message(self, text->len ? text->str : nullptr, false);
}

static void accept_pending_import(BnNewCampaign *self)
{
    g_autofree char *name = g_filename_display_basename(self->map_path);
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->file_row), markup);
    g_clear_pointer(&self->file_import, bn_import_free);
    self->file_import = g_steal_pointer(&self->pending_import);
    update(self);
}

static void on_dry_run_finished(BnCampaign *dry_run_campaign, const GError *error, gpointer data)
{
    g_autoptr(BnNewCampaign) self = data;
    g_autoptr(BnCampaign) campaign = dry_run_campaign;
    if (!end_task(self, error))
        return;
    accept_pending_import(self);
    show_dry_run_summary(self, bn_campaign_get_store(campaign));
}

static bool read_file(BnJob *job, gpointer data, GError **error)
{
    BnNewCampaign *self = data;
    self->pending_import = bn_import_open(self->map_path, error);
    return self->pending_import != nullptr;
}

static void on_file_read(const GError *error, gpointer data)
{
    g_autoptr(BnNewCampaign) self = data;
    if (!end_task(self, error))
        return;
    BnCampaignOptions plan = {self->pending_import->source, .calendar = get_calendar_text(self),
                              .populate = bn_import_execute, .populate_data = self->pending_import};
    bn_campaign_create_async(GTK_WINDOW(self), _("Reading the Map"), nullptr, &plan,
                             &self->pending_import->job, on_dry_run_finished, begin_task(self));
}

static void on_file_selected(const char *path, gpointer data)
{
    BnNewCampaign *self = data;
    if (!path || self->is_busy)
        return;
    g_free(self->map_path);
    self->map_path = g_strdup(path);
    g_clear_pointer(&self->file_import, bn_import_free);
    g_clear_pointer(&self->pending_import, bn_import_free);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->file_row), "");
    bn_background_task_start(GTK_WINDOW(self), _("Reading the Map"), nullptr, read_file,
                             on_file_read, begin_task(self));
}

static void choose_file(BnNewCampaign *self)
{
    BnFileRequest request = {_("Choose a Map"), _("Maps and images"),
                             .suffixes = "geojson json png jpg jpeg svg xml"};
    bn_select_file_to_open(GTK_WINDOW(self), &request, on_file_selected, self);
}

static void on_directory_selected(const char *path, gpointer data)
{
    BnNewCampaign *self = data;
    if (!path)
        return;
    g_free(self->directory);
    self->directory = g_strdup(path);
    update(self);
}

static void choose_folder(BnNewCampaign *self)
{
    bn_select_directory(
        GTK_WINDOW(self),
        &(BnFileRequest){_("Choose the Campaign’s Folder"), .initial_directory = self->directory},
        on_directory_selected, self);
}

/* --- Campaign creation */

static void on_campaign_created(BnCampaign *created_campaign, const GError *error, gpointer data)
{
    g_autoptr(BnNewCampaign) self = data;
    g_autoptr(BnCampaign) campaign = created_campaign;
    if (!end_task(self, error))
        return;
    bool is_image =
        get_selected_index(self->map) == MAP_FILE && self->file_import->kind == BN_IMPORT_IMAGE;
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    bn_preferences_set_campaigns_directory(self->directory);
    gtk_window_destroy(GTK_WINDOW(self));
    BnSession *session = bn_main_windows_show_campaign(parent, g_steal_pointer(&campaign));
    if (is_image)
        bn_map_page_activate_tool(bn_map_page_show(session), &bn_seat_tool);
}

static BnImport *get_initial_import(BnNewCampaign *self)
{
    if (get_selected_index(self->map) == MAP_FILE)
        return self->file_import;
    if (get_selected_index(self->map) == MAP_NONE)
        return nullptr;
    g_clear_pointer(&self->generated_import, bn_import_free);
    self->generated_import = bn_import_new_generated(&(BnWorldOptions){
        bn_number_field_get_value(self->seed), bn_number_field_get_value(self->counties),
        bn_number_field_get_value(self->realms)});
    return self->generated_import;
}

static void create_campaign(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnNewCampaign *self = BN_NEW_CAMPAIGN(widget);
    g_autofree char *name = get_trimmed_text(self->name);
    g_autofree char *start = get_trimmed_text(self->start);
    g_autofree char *path = bn_campaign_find_unused_path(self->directory, name);
    BnImport *import = get_initial_import(self);
    BnCampaignOptions plan = {
        .name = name, .start_date = *start ? start : nullptr, .seed = bn_campaign_generate_seed()};
    self->setup.populate = import ? bn_import_execute : nullptr;
    self->setup.populate_data = import;
    bn_preset_configure_options(&self->setup, &plan);
    plan.system = get_selected_index(self->system);
    plan.clock = get_selected_index(self->clock);
    plan.calendar = get_calendar_text(self);
    bn_campaign_create_async(GTK_WINDOW(self), _("Creating the Campaign"), path, &plan,
                             import ? &import->job : nullptr, on_campaign_created,
                             begin_task(self));
}

/* --- Window */

static void append_option(GtkWidget *drop_down, const char *label)
{
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))),
                           _(label));
}

static void set_up_number_field(BnNumberField *field, const char *name, gint64 min, gint64 max,
                                gint64 value)
{
    bn_accessible_set_name(bn_number_field_get_entry(field), name);
    bn_number_field_set_range(field, min, max);
    bn_number_field_set_value(field, value);
}

void bn_new_campaign_present(GtkWindow *parent)
{
    BnNewCampaign *self = g_object_new(BN_TYPE_NEW_CAMPAIGN, nullptr);
    for (const BnCalendarPreset *preset = bn_calendar_get_presets(); preset->key; preset++)
        append_option(self->calendar, preset->label);
    for (const BnChoice *system = bn_kind_find_field(BN_SETTINGS, "system")->choices; system->key;
         system++)
        append_option(self->system, system->label);
    for (const BnBuiltinPreset *preset = bn_preset_list_builtin(); preset->key; preset++)
        append_option(self->preset, preset->label);
    append_option(self->preset, N_("From a file…"));
    set_builtin_preset(self, BN_PRESET_FORUM);
    append_option(self->clock, N_("At a table"));
    append_option(self->clock, N_("On a forum"));
    append_option(self->map, N_("None yet"));
    append_option(self->map, N_("From a file"));
    append_option(self->map, N_("A generated world"));
    bn_accessible_set_name(self->preset, _("Preset"));
    bn_accessible_set_name(self->calendar, _("Calendar"));
    bn_accessible_set_name(self->system, _("Battle system"));
    bn_accessible_set_name(self->clock, _("Clock"));
    bn_accessible_set_name(self->map, _("Map"));
    set_up_number_field(self->counties, _("Counties"), 1, BN_MAX_GENERATED_COUNTIES,
                        BN_NEW_CAMPAIGN_COUNTY_COUNT);
    set_up_number_field(self->realms, _("Realms"), 0, BN_MAX_GENERATED_REALMS,
                        BN_DEFAULT_REALM_COUNT);
    set_up_number_field(self->seed, _("Seed"), 0, G_MAXINT, bn_world_generate_seed());

    self->directory = bn_preferences_get_campaigns_directory();
    update(self);
    bn_dialog_attach(GTK_WINDOW(self), parent);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->name);
}

static void bn_new_campaign_dispose(GObject *object)
{
    g_clear_pointer(&BN_NEW_CAMPAIGN(object)->directory, g_free);
    G_OBJECT_CLASS(bn_new_campaign_parent_class)->dispose(object);
}

static void bn_new_campaign_finalize(GObject *object)
{
    BnNewCampaign *self = BN_NEW_CAMPAIGN(object);
    g_clear_pointer(&self->file_import, bn_import_free);
    g_clear_pointer(&self->pending_import, bn_import_free);
    g_clear_pointer(&self->generated_import, bn_import_free);
    bn_preset_free(self->setup.preset);
    g_free(self->map_path);
    G_OBJECT_CLASS(bn_new_campaign_parent_class)->finalize(object);
}

#define BIND(member) gtk_widget_class_bind_template_child(widget_class, BnNewCampaign, member)

static void bn_new_campaign_class_init(BnNewCampaignClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_new_campaign_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_new_campaign_finalize;
    g_type_ensure(BN_TYPE_NUMBER_FIELD);
    gtk_widget_class_install_action(widget_class, "campaign.create", nullptr, create_campaign);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/welcome/new-campaign.ui");
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, on_map_source);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
    gtk_widget_class_bind_template_callback(widget_class, choose_folder);
    gtk_widget_class_bind_template_callback(widget_class, on_preset_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_system_selected);
    BIND(preset);
    BIND(preset_row);
    BIND(name);
    BIND(where);
    BIND(calendar);
    BIND(start);
    BIND(start_error);
    BIND(system);
    BIND(clock);
    BIND(map);
    BIND(file_row);
    BIND(world_row);
    BIND(message);
    BIND(counties);
    BIND(realms);
    BIND(seed);
}

static void bn_new_campaign_init(BnNewCampaign *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
