/* The Settings window: the fields of the campaign's settings, and the features' BN_SETTINGS
 * sections. */
#include "app/forms/change-subscription.h"
#include "app/forms/editor.h"
#include "app/panel/panel.h"
#include "app/session/feature.h"
#include "app/widgets/dialogs.h"

static void show_settings(gpointer editor)
{
    bn_editor_show_record(editor, BN_SINGLETON_ID);
}

static void present_settings(BnSession *session)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/banneret/Banneret/settings/settings.ui");
    BnEditor *editor = bn_editor_new(session, BN_SETTINGS);
    g_autoptr(GPtrArray) sections = bn_list_sections(BN_SETTINGS);
    for (guint i = 0; i < sections->len; i++) {
        GtkWidget *section =
            ((const BnSection *)sections->pdata[i])->build(session, BN_SINGLETON_ID);
        if (section)
            bn_editor_insert_widget(editor, section);
    }
    show_settings(editor);
    bn_subscribe_to_changes(editor, session, BN_KINDS(BN_SETTINGS), show_settings, editor);
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(builder, "fields")), GTK_WIDGET(editor));
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "path")),
                       bn_store_get_path(bn_session_get_store(session)));

    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    bn_dialog_attach(window, bn_session_get_window(session));
    gtk_window_present(window);
    gtk_window_set_focus(window, nullptr);
}

static const BnAction actions[] = {
    {"settings", N_("Campaign _Settings"), present_settings, BN_MENU_CAMPAIGN,
     .accel = "<Control>comma"},
    {0},
};

const BnFeature bn_settings_feature = {.actions = actions};
