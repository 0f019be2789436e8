/* The help actions in the last section of the main menu. */
#include "app/help/shortcuts.h"
#include "app/session/feature.h"
#include "config.h"

static void present_about_window(GtkWindow *parent)
{
    GtkWidget *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "destroy-with-parent", true,
        "application-name", "Banneret", "application-icon", BN_APP_ID, "version", BN_VERSION,
        "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("Run a long medieval war: its map, its armies, its battles and its sieges, to the last "
          "man."),
        nullptr);
    adw_about_window_add_legal_section(
        ADW_ABOUT_WINDOW(about), _("The sample’s coastline"), nullptr, GTK_LICENSE_CUSTOM,
        _("Made with Natural Earth, which is in the public domain."));
    gtk_window_present(GTK_WINDOW(about));
}

static const BnAction actions[] = {
    {"shortcuts", N_("_Keyboard Shortcuts"), nullptr, BN_MENU_HELP, "<Control>question",
     .activate_without_session = bn_shortcuts_present},
    {"about", N_("_About Banneret"), nullptr, BN_MENU_HELP,
     .activate_without_session = present_about_window},
    {0},
};

const BnFeature bn_help_feature = {.actions = actions};
