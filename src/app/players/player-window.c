/* The window for a second screen. It displays only data from its own fog-of-war view. */
#include "app/forms/picker.h"
#include "app/map/map-view.h"
#include "app/players/players.h"
#include "app/players/view-loader.h"
#include "app/widgets/summary.h"
#include "campaign/war/seasons.h"
#include "store/query.h"

#define BN_TYPE_PLAYER_WINDOW (bn_player_window_get_type())
G_DECLARE_FINAL_TYPE(BnPlayerWindow, bn_player_window, BN, PLAYER_WINDOW, GtkWindow)

struct _BnPlayerWindow {
    GtkWindow parent;
    BnViewLoader *view_loader;
    BnPicker *picker;
    BnMapView *map;
    GtkHeaderBar *header;
    GtkStack *stack;
    GtkLabel *name, *date, *viewer;
    GtkBox *news;
};

G_DEFINE_FINAL_TYPE(BnPlayerWindow, bn_player_window, GTK_TYPE_WINDOW)

static void show_news(BnPlayerWindow *self, BnCampaign *view)
{
    BnQuery query = {BN_ENTRY, .order_by = "date", .descending = true,
                     .limit = BN_MAX_NEWS_ENTRIES};
    gint64 previous_date = G_MININT64;

    bn_box_clear(self->news);
    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(bn_campaign_get_store(view), &query)) {
        g_autofree char *date = bn_campaign_format_date(view, entry->date);

        if (entry->date != previous_date)
            gtk_box_append(self->news, bn_label_new(date, "news-date"));
        gtk_box_append(self->news, bn_paragraph_new(entry->text, "news-text"));
        previous_date = entry->date;
    }
    if (previous_date == G_MININT64)
        gtk_box_append(self->news, bn_paragraph_new(_("There is no news."), "dim-label"));
}

static void on_view_loaded(gpointer data, BnCampaign **view, const BnScene *scene,
                           const GError *error)
{
    BnPlayerWindow *self = data;

    gtk_stack_set_visible_child_name(self->stack, error ? "failed" : "shown");
    if (error)
        return;

    BnId realm = bn_campaign_get_viewer(*view);
    g_autofree char *date = bn_campaign_format_today(*view);
    g_autofree char *viewer =
        realm ? g_strdup_printf(
                    _("As known to %s"),
                    bn_store_get_record_name(bn_campaign_get_store(*view), BN_REALM, realm))
              : g_strdup(_("As known to all"));
    gtk_label_set_text(self->name, bn_campaign_get_settings(*view)->name);
    gtk_label_set_text(self->date, date);
    gtk_label_set_text(self->viewer, viewer);
    bn_map_view_set_scene(self->map, scene);
    show_news(self, *view);
}

/* Starts loading the selected viewer's view. The map widget is replaced, so that no cached tile of
 * the previous viewer remains. */
static void switch_viewer(BnPlayerWindow *self)
{
    GtkWidget *container =
        gtk_widget_get_first_child(gtk_stack_get_child_by_name(self->stack, "shown"));

    gtk_stack_set_visible_child_name(self->stack, "waiting");
    self->map = bn_map_view_new();
    adw_bin_set_child(ADW_BIN(container), GTK_WIDGET(self->map));
    bn_view_loader_watch_realm(self->view_loader, bn_picker_get_id(self->picker));
}

static void set_full_screen(GtkWidget *widget, const char *action, GVariant *parameter)
{
    if (g_str_equal(action, "screen.toggle") && !gtk_window_is_fullscreen(GTK_WINDOW(widget)))
        gtk_window_fullscreen(GTK_WINDOW(widget));
    else
        gtk_window_unfullscreen(GTK_WINDOW(widget));
}

static void bn_player_window_dispose(GObject *object)
{
    BnPlayerWindow *self = BN_PLAYER_WINDOW(object);

    g_clear_object(&self->view_loader);
    G_OBJECT_CLASS(bn_player_window_parent_class)->dispose(object);
}

static void bn_player_window_class_init(BnPlayerWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = bn_player_window_dispose;
    gtk_widget_class_set_template_from_resource(widget, BN_PLAYERS_UI("player-window"));
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, header);
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, stack);
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, name);
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, date);
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, viewer);
    gtk_widget_class_bind_template_child(widget, BnPlayerWindow, news);
    gtk_widget_class_install_action(widget, "screen.toggle", nullptr, set_full_screen);
    gtk_widget_class_install_action(widget, "screen.leave", nullptr, set_full_screen);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F11, 0, "screen.toggle", nullptr);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "screen.leave", nullptr);
}

static void bn_player_window_init(BnPlayerWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* The window is not transient for the GM's window, so that it can stay on another screen. */
void bn_player_window_present(BnSession *session)
{
    BnPlayerWindow *self = g_object_new(BN_TYPE_PLAYER_WINDOW, nullptr);

    self->view_loader = bn_view_loader_new(session, true, on_view_loaded, self);
    self->picker = bn_picker_new(session, BN_REALM, _("Shown to"));
    bn_picker_allow_none(self->picker, _("The public"));
    gtk_header_bar_pack_start(self->header, GTK_WIDGET(self->picker));
    g_signal_connect_swapped(self->picker, "picked", G_CALLBACK(switch_viewer), self);
    g_signal_connect_object(self, "unrealize", G_CALLBACK(bn_view_loader_stop), self->view_loader,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(bn_session_get_window(session), "unrealize",
                            G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);

    /* Use a separate window group, so that the GM's modal dialogs do not block this window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    switch_viewer(self);
    gtk_window_present(GTK_WINDOW(self));
}
