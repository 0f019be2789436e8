/* View As: restricts the whole window to what one realm, or the public, knows. */
#include "app/forms/picker.h"
#include "app/players/players.h"
#include "app/players/view-loader.h"
#include "campaign/visibility/view.h"

typedef struct {
    BnSession *session;
    BnViewLoader *view_loader;
    GtkWidget *bar;
    GtkLabel *title;
    BnPicker *picker;
} ViewBar;

static ViewBar *get_view_bar(BnSession *session)
{
    return g_object_get_data(G_OBJECT(session), "view-bar");
}

static void view_bar_free(gpointer data)
{
    g_object_unref(((ViewBar *)data)->view_loader);
    g_free(data);
}

/* Updates the bar from the displayed view, not from a requested view that is still loading. */
static void show_viewer(ViewBar *self)
{
    BnCampaign *displayed = bn_session_get_campaign(self->session);
    BnId realm = bn_campaign_get_viewer(displayed);
    g_autofree char *title =
        realm ? g_strdup_printf(
                    _("Viewing as %s"),
                    bn_store_get_record_name(bn_campaign_get_store(displayed), BN_REALM, realm))
              : g_strdup(_("Viewing as the public"));

    if (gtk_widget_get_visible(self->bar) && !bn_campaign_is_fogged(displayed))
        bn_view_loader_stop(self->view_loader);
    gtk_widget_set_visible(self->bar, bn_campaign_is_fogged(displayed));
    gtk_label_set_text(self->title, title);
    bn_picker_set_id(self->picker, realm);
}

static void on_session_changed(GtkWidget *bar)
{
    show_viewer(g_object_get_data(G_OBJECT(bar), "state"));
}

/* Closes the dialogs of `parent`, which show data from the previous viewer's view. */
static void close_dialogs(GtkWindow *parent)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    g_autoptr(GPtrArray) dialogs = g_ptr_array_new_with_free_func(g_object_unref);

    for (GList *item = windows; item; item = item->next)
        if (gtk_window_get_transient_for(item->data) == parent)
            g_ptr_array_add(dialogs, g_object_ref(item->data));
    for (guint i = 0; i < dialogs->len; i++)
        gtk_window_close(dialogs->pdata[i]);
}

/* Takes ownership of `view`; nullptr selects the GM's campaign. Ids differ between views, so the
 * selection is translated, or cleared if the new view lacks its record. */
static void set_view(BnSession *session, BnCampaign *view)
{
    const BnKind *kind = bn_session_get_selected_kind(session);
    BnId old_id = bn_session_get_selected_id(session);
    BnId gm_id = kind ? bn_view_get_gm_id(bn_session_get_campaign(session), kind, old_id) : 0;
    BnId id = view && gm_id ? bn_view_get_id(view, kind, gm_id) : gm_id;

    if (id != old_id)
        bn_session_select_record(session, nullptr, 0);
    bn_session_set_view(session, view);
    if (id && id != old_id)
        bn_session_select_record(session, kind, id);
}

static void on_view_loaded(gpointer data, BnCampaign **view, const BnScene *scene,
                           const GError *error)
{
    ViewBar *self = data;

    if (error) {
        show_viewer(self);
        bn_session_show_error(self->session, _("That View Cannot Be Shown"), error);
        return;
    }
    BnCampaign *displayed = bn_session_get_campaign(self->session);
    if (!bn_campaign_is_fogged(displayed) ||
        bn_campaign_get_viewer(displayed) != bn_campaign_get_viewer(*view))
        close_dialogs(bn_session_get_window(self->session));
    set_view(self->session, g_steal_pointer(view));
}

void bn_switch_to_player_view(BnSession *session, BnId realm)
{
    bn_view_loader_watch_realm(get_view_bar(session)->view_loader, realm);
}

void bn_switch_to_gm_view(BnSession *session)
{
    bn_view_loader_stop(get_view_bar(session)->view_loader);
    set_view(session, nullptr);
}

static void on_viewer_picked(ViewBar *self)
{
    bn_switch_to_player_view(self->session, bn_picker_get_id(self->picker));
}

GtkWidget *bn_view_bar_new(BnSession *session)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BN_PLAYERS_UI("view-bar"));
    GtkWidget *container = adw_bin_new();
    ViewBar *self = g_new(ViewBar, 1);

    *self = (ViewBar){session, bn_view_loader_new(session, false, on_view_loaded, self),
                      GTK_WIDGET(gtk_builder_get_object(builder, "bar")),
                      GTK_LABEL(gtk_builder_get_object(builder, "title")),
                      bn_picker_new(session, BN_REALM, _("View as"))};
    bn_picker_allow_none(self->picker, _("The public"));
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(builder, "viewer")), GTK_WIDGET(self->picker));
    g_object_set_data_full(G_OBJECT(self->bar), "state", self, view_bar_free);
    g_object_set_data(G_OBJECT(session), "view-bar", self);
    g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(on_viewer_picked), self);
    g_signal_connect_object(container, "unrealize", G_CALLBACK(bn_view_loader_stop),
                            self->view_loader, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self->bar,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(container), self->bar);
    return container;
}
