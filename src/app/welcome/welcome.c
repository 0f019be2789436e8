#include "app/welcome/welcome.h"

#include "app/session/feature.h"
#include "app/session/main-windows.h"
#include "app/session/preferences.h"
#include "app/welcome/create-campaign-task.h"
#include "app/welcome/new-campaign.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/files.h"
#include "app/widgets/summary.h"
#include "exchange/domain-sample.h"
#include "exchange/presets/preset.h"
#include "exchange/sample.h"
#include "turn/core/sample-posts.h"

constexpr int MAX_RECENT_FILES = 4;

/* --- Actions */

static void on_file_selected(const char *path, gpointer window)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : nullptr;
    if (file)
        bn_main_windows_open_file(window, file);
}

static void show_open_dialog(GtkWindow *window)
{
    g_autofree char *directory = bn_preferences_get_campaigns_directory();
    BnFileRequest request = {_("Open a Campaign"), _("Campaigns"), &BN_FILE_SUFFIX[1],
                             .initial_directory = directory};
    bn_select_file_to_open(window, &request, on_file_selected, window);
}

static bool fill_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate_with_posts(command, error);
}

static void set_sample_actions_enabled(GtkWindow *window, bool enabled)
{
    static const char *const names[] = {"sample", "domain-sample"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), names[i])), enabled);
}

static void on_sample_created(BnCampaign *created_campaign, const GError *error, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    g_autoptr(BnCampaign) campaign = created_campaign;
    if (!gtk_widget_get_realized(GTK_WIDGET(window)))
        return;
    set_sample_actions_enabled(window, true);
    if (error) {
        bn_show_message(window, _("The Sample Could Not Be Created"), error->message);
        return;
    }
    g_autofree char *name =
        g_filename_display_basename(bn_store_get_path(bn_campaign_get_store(campaign)));
    g_autofree char *message = g_strdup_printf(_("Your own copy is “%s”"), name);
    bn_session_show_text_toast(bn_main_windows_show_campaign(window, g_steal_pointer(&campaign)),
                               message);
}

static void create_sample(GtkWindow *window, BnCampaignOptions plan)
{
    g_autofree char *directory = bn_preferences_get_campaigns_directory();
    g_autofree char *path = bn_campaign_find_unused_path(directory, plan.name);
    plan.seed = bn_campaign_generate_seed();
    set_sample_actions_enabled(window, false);
    bn_campaign_create_async(window, _("Creating the Sample"), path, &plan, nullptr,
                             on_sample_created, g_object_ref(window));
}

static void open_sample(GtkWindow *window)
{
    create_sample(window, (BnCampaignOptions){BN_SAMPLE_NAME, .start_date = BN_SAMPLE_START,
                                              .populate = fill_sample});
}

static void open_domain_sample(GtkWindow *window)
{
    BnCampaignOptions plan = {.name = BN_DOMAIN_SAMPLE_NAME};
    bn_domain_sample_configure_options(&plan);
    create_sample(window, plan);
}

static void export_preset(BnSession *session)
{
    BnFileRequest request = {_("Export as a Preset"), _("Presets"), "xml", .name = _("preset.xml")};
    g_autoptr(GBytes) bytes = bn_preset_export(bn_session_get_campaign(session));
    bn_save_bytes(bn_session_get_window(session), &request, bytes);
}

static const BnAction actions[] = {
    {"new-campaign", N_("_New Campaign…"), nullptr, BN_MENU_FILE, "<Control>n",
     .activate_without_session = bn_new_campaign_present},
    {"open", N_("_Open…"), nullptr, BN_MENU_FILE, "<Control>o",
     .activate_without_session = show_open_dialog},
    {"sample", N_("Open the Sample"), .activate_without_session = open_sample},
    {"domain-sample", N_("Open the Domain Sample"), .activate_without_session = open_domain_sample},
    {"export-preset", N_("Export as a Preset…"), export_preset,
     .menu_location = BN_MENU_IMPORT_EXPORT},
    {0},
};

const BnFeature bn_welcome_feature = {.actions = actions};

/* --- Page */

static void on_recent_clicked(GtkWidget *button)
{
    g_autofree char *path = g_strdup(g_object_get_data(G_OBJECT(button), "path"));
    on_file_selected(path, gtk_widget_get_root(button));
}

static GtkWidget *create_recent_button(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *directory = g_filename_display_name(parent);
    if (g_str_has_suffix(name, BN_FILE_SUFFIX))
        name[strlen(name) - strlen(BN_FILE_SUFFIX)] = '\0';

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *directory_label = bn_label_new(directory, "dim-label");
    g_object_set(directory_label, "hexpand", true, "xalign", 1.0, "ellipsize",
                 PANGO_ELLIPSIZE_START, "max-width-chars", 1, nullptr);
    gtk_box_append(GTK_BOX(line), bn_label_new(name, "heading"));
    gtk_box_append(GTK_BOX(line), directory_label);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", line, "has-frame", false, nullptr);
    g_object_set_data_full(G_OBJECT(button), "path", g_strdup(path), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_recent_clicked), nullptr);
    return bn_accessible_set_name(button, name);
}

GtkWidget *bn_welcome_new(void)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/welcome/welcome.ui");
    GtkBox *recent = GTK_BOX(gtk_builder_get_object(builder, "recent"));
    g_autoptr(GPtrArray) paths = bn_recent_list_paths(MAX_RECENT_FILES);
    for (guint i = 0; i < paths->len; i++)
        gtk_box_append(recent, create_recent_button(paths->pdata[i]));
    gtk_widget_set_visible(GTK_WIDGET(recent), paths->len > 0);
    return g_object_new(ADW_TYPE_BIN, "child", gtk_builder_get_object(builder, "page"), nullptr);
}
