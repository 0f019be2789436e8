#include "app/session/preferences.h"

#include "config.h"

#define MIME_TYPE "application/x-banneret-campaign"

/* Returns nullptr if the schema is not installed, as when running from a build directory;
 * preferences are then not saved. */
static GSettings *get_settings(void)
{
    static GSettings *settings;
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    if (!settings && source) {
        g_autoptr(GSettingsSchema) schema =
            g_settings_schema_source_lookup(source, BN_APP_ID, true);
        settings = schema ? g_settings_new_full(schema, nullptr, nullptr) : nullptr;
    }
    return settings;
}

void bn_preferences_bind(const char *key, gpointer object, const char *property)
{
    if (get_settings())
        g_settings_bind(get_settings(), key, object, property,
                        G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES |
                            G_SETTINGS_BIND_NO_SENSITIVITY);
}

void bn_preferences_apply_style(void)
{
    bn_preferences_bind("color-scheme", adw_style_manager_get_default(), "color-scheme");
}

char *bn_preferences_get_campaigns_directory(void)
{
    g_autofree char *last_directory =
        get_settings() ? g_settings_get_string(get_settings(), "campaigns-folder") : nullptr;
    const char *candidates[] = {last_directory, g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS)};
    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
        if (candidates[i] && g_file_test(candidates[i], G_FILE_TEST_IS_DIR))
            return g_strdup(candidates[i]);
    return g_strdup(g_get_home_dir());
}

void bn_preferences_set_campaigns_directory(const char *directory)
{
    if (get_settings() && g_utf8_validate(directory, -1, nullptr))
        g_settings_set_string(get_settings(), "campaigns-folder", directory);
}

void bn_recent_add_path(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, nullptr, nullptr);
    GtkRecentData data = {.mime_type = (char *)MIME_TYPE,
                          .app_name = (char *)"Banneret",
                          .app_exec = (char *)"banneret %f"};
    if (uri && g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GPtrArray *bn_recent_list_paths(guint max_count)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    GList *items = gtk_recent_manager_get_items(gtk_recent_manager_get_default());
    items = g_list_sort(items, compare_newest_first);
    for (GList *item = items; item && paths->len < max_count; item = item->next)
        if (g_str_equal(gtk_recent_info_get_mime_type(item->data), MIME_TYPE) &&
            gtk_recent_info_exists(item->data))
            g_ptr_array_add(
                paths, g_filename_from_uri(gtk_recent_info_get_uri(item->data), nullptr, nullptr));
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return paths;
}
