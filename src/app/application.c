#include "app/application.h"

#include "app/session/preferences.h"
#include "app/widgets/accessibility.h"
#include "app/window.h"
#include "config.h"

#define RESOURCE_PREFIX "/org/banneret/Banneret/"

static void load_style(const char *path)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Loads the .css files in each feature's resource directory. libadwaita loads style.css itself. */
static void load_feature_styles(void)
{
    g_auto(GStrv) directories = g_resources_enumerate_children(RESOURCE_PREFIX, 0, nullptr);
    for (char **directory = directories; *directory; directory++) {
        g_autofree char *directory_path = g_strconcat(RESOURCE_PREFIX, *directory, nullptr);
        g_auto(GStrv) names = g_resources_enumerate_children(directory_path, 0, nullptr);
        for (char **name = names; name && *name; name++) {
            g_autofree char *path = g_strconcat(directory_path, *name, nullptr);
            if (g_str_has_suffix(path, ".css"))
                load_style(path);
        }
    }
}

static void on_startup(GApplication *application)
{
    g_set_application_name("Banneret");
    gtk_window_set_default_icon_name(BN_APP_ID);
    load_feature_styles();
    bn_accessible_names_init();
    bn_preferences_apply_style();
}

static void on_activate(GApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
    gtk_window_present(window ? window : GTK_WINDOW(bn_window_new()));
}

static void on_open(GApplication *application, GFile **files, int file_count, const char *hint)
{
    for (int i = 0; i < file_count; i++)
        bn_window_open_file(gtk_application_get_active_window(GTK_APPLICATION(application)),
                            files[i]);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("banneret %s\n", BN_VERSION);
    return 0;
}

GApplication *bn_application_new(void)
{
    GApplication *application =
        G_APPLICATION(adw_application_new(BN_APP_ID, G_APPLICATION_HANDLES_OPEN));
    g_application_set_option_context_parameter_string(application, _("[CAMPAIGN…]"));
    g_application_set_option_context_summary(application, _("Run a long medieval war."));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), nullptr);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), nullptr);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), nullptr);
    g_signal_connect(application, "open", G_CALLBACK(on_open), nullptr);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), nullptr);
    return application;
}
