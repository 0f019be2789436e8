/* The time slider, which shows the campaign on a past date and plays back its history. */

#include "app/history/history.h"
#include "app/widgets/background-task.h"
#include "campaign/file/open.h"
#include "campaign/history/timeline.h"

constexpr double PLAYBACK_SECONDS = 20.0;
constexpr double MIN_DAYS_PER_SECOND = 4.0;

typedef struct {
    BnSession *session;
    GtkWidget *bar;
    GtkLabel *date;
    GtkAdjustment *days;
    GtkToggleButton *play;
    BnTimeline *timeline; /* nullptr while the slider is closed */
    BnCampaign *view;     /* owned by the session */
    guint tick_id;
    gint64 last_frame_time; /* frame clock time in microseconds */
} Slider;

typedef struct {
    Slider *slider;
    GtkWidget *bar; /* a reference that keeps `slider` alive */
    char *path;
    BnTimeline *timeline;
    BnCampaign *view;
} LoadTask;

static Slider *get_slider(gpointer bar)
{
    return g_object_get_data(bar, "slider");
}

static void slider_free(gpointer data)
{
    Slider *slider = data;

    bn_timeline_free(slider->timeline);
    g_free(slider);
}

static void close_slider(Slider *slider)
{
    bool is_displayed = slider->view && bn_session_get_campaign(slider->session) == slider->view;

    g_clear_pointer(&slider->timeline, bn_timeline_free);
    slider->view = nullptr;
    gtk_toggle_button_set_active(slider->play, false);
    gtk_widget_set_visible(slider->bar, false);
    if (is_displayed)
        bn_session_set_view(slider->session, nullptr);
}

static void show_date(Slider *slider)
{
    gint64 day = (gint64)gtk_adjustment_get_value(slider->days);
    g_autofree char *date = bn_campaign_format_date(slider->view, day);
    g_autoptr(GError) error = nullptr;

    gtk_label_set_text(slider->date, date);
    if (day == bn_campaign_get_current_day(slider->view))
        return;
    if (bn_timeline_seek(slider->timeline, slider->view, day, &error)) {
        bn_session_emit_view_changes(slider->session);
    } else {
        close_slider(slider);
        bn_session_show_error(slider->session, _("That Date Cannot Be Shown"), error);
    }
}

/* Advances the playback and updates the view, once per frame however often the slider has moved. */
static gboolean on_tick(GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
    Slider *slider = data;
    double last_day = gtk_adjustment_get_upper(slider->days);
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    if (gtk_toggle_button_get_active(slider->play)) {
        double speed = MAX(MIN_DAYS_PER_SECOND,
                           (last_day - gtk_adjustment_get_lower(slider->days)) / PLAYBACK_SECONDS);
        double seconds =
            slider->last_frame_time ? (double)(now - slider->last_frame_time) / G_USEC_PER_SEC : 0;

        gtk_adjustment_set_value(slider->days,
                                 gtk_adjustment_get_value(slider->days) + speed * seconds);
        gtk_toggle_button_set_active(slider->play,
                                     gtk_adjustment_get_value(slider->days) < last_day);
    }
    slider->last_frame_time = now;
    if (slider->timeline)
        show_date(slider);
    if (gtk_toggle_button_get_active(slider->play))
        return G_SOURCE_CONTINUE;
    slider->tick_id = 0;
    return G_SOURCE_REMOVE;
}

static void request_frame(Slider *slider)
{
    if (!slider->tick_id)
        slider->tick_id = gtk_widget_add_tick_callback(slider->bar, on_tick, slider, nullptr);
}

static void on_play_toggled(Slider *slider)
{
    bool is_playing = gtk_toggle_button_get_active(slider->play);

    gtk_button_set_icon_name(GTK_BUTTON(slider->play), is_playing
                                                           ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic");
    if (!is_playing)
        return;
    if (gtk_adjustment_get_value(slider->days) >= gtk_adjustment_get_upper(slider->days))
        gtk_adjustment_set_value(slider->days, gtk_adjustment_get_lower(slider->days));
    slider->last_frame_time = 0;
    request_frame(slider);
}

static void on_session_changed(GtkWidget *bar)
{
    Slider *slider = get_slider(bar);

    if (slider->view && bn_session_get_campaign(slider->session) != slider->view)
        close_slider(slider);
}

/* Closes the slider on the Chronicle and Battles pages, because a historical view contains no logs.
 */
static void on_page_changed(GtkWidget *bar, const char *page)
{
    if (g_str_equal(page, "chronicle") || g_str_equal(page, "battles"))
        close_slider(get_slider(bar));
}

static bool load_timeline(BnJob *job, gpointer data, GError **error)
{
    LoadTask *task = data;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(task->path, error);
    if (!campaign)
        return false;

    bn_store_begin_read(bn_campaign_get_store(campaign));
    task->timeline = bn_timeline_new(campaign, nullptr, job, error);
    task->view = task->timeline ? bn_timeline_view_new(campaign, error) : nullptr;
    bn_store_end_read(bn_campaign_get_store(campaign));
    return task->view != nullptr;
}

/* Focuses `play` one frame later, after the previous page has released the focus. */
static gboolean grab_focus_on_tick(GtkWidget *play, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_grab_focus(play);
    return G_SOURCE_REMOVE;
}

static void open_slider(Slider *slider, BnTimeline *timeline, BnCampaign *view)
{
    const BnSettings *settings = bn_campaign_get_settings(view);

    close_slider(slider);
    bn_session_show_page(slider->session, "map");
    bn_changes_free(bn_store_take_changes(bn_campaign_get_store(view)));
    slider->timeline = timeline;
    slider->view = view;
    gtk_adjustment_configure(
        slider->days, (double)settings->today, (double)settings->start_day, (double)settings->today,
        1, (double)bn_calendar_get_week_length(bn_campaign_get_calendar(view)), 0);
    bn_session_set_view(slider->session, view);
    show_date(slider);
    gtk_widget_set_visible(slider->bar, true);
    gtk_widget_add_tick_callback(GTK_WIDGET(slider->play), grab_focus_on_tick, nullptr, nullptr);
}

static void on_timeline_loaded(const GError *error, gpointer data)
{
    g_autofree LoadTask *task = data;
    bool is_needed =
        gtk_widget_get_root(task->bar) && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    if (is_needed && error)
        bn_session_show_error(task->slider->session, _("The History Could Not Be Read"), error);
    else if (is_needed)
        open_slider(task->slider, g_steal_pointer(&task->timeline), g_steal_pointer(&task->view));
    bn_timeline_free(task->timeline);
    bn_campaign_free(task->view);
    g_object_unref(task->bar);
    g_free(task->path);
}

void bn_time_slider_open(BnSession *session)
{
    Slider *slider = g_object_get_data(G_OBJECT(session), "time-slider");
    const BnSettings *settings = bn_campaign_get_settings(bn_session_get_source_campaign(session));

    if (settings->today == settings->start_day) {
        bn_session_show_text_toast(session,
                                   _("No time has passed yet, so there is nothing to replay"));
        return;
    }

    LoadTask task = {slider, g_object_ref(slider->bar),
                     .path = g_strdup(bn_store_get_path(bn_session_get_source_store(session)))};
    bn_background_task_start(bn_session_get_window(session), _("Reading the History"), nullptr,
                             load_timeline, on_timeline_loaded, g_memdup2(&task, sizeof task));
}

GtkWidget *bn_time_slider_new(BnSession *session)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(BN_HISTORY_UI("slider"));
    GtkWidget *container = adw_bin_new();
    Slider *slider = g_new0(Slider, 1);

    slider->session = session;
    slider->bar = GTK_WIDGET(gtk_builder_get_object(builder, "bar"));
    slider->date = GTK_LABEL(gtk_builder_get_object(builder, "date"));
    slider->days = GTK_ADJUSTMENT(gtk_builder_get_object(builder, "days"));
    slider->play = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "play"));
    g_object_set_data_full(G_OBJECT(slider->bar), "slider", slider, slider_free);
    g_object_set_data(G_OBJECT(session), "time-slider", slider);
    g_signal_connect_swapped(slider->days, "value-changed", G_CALLBACK(request_frame), slider);
    g_signal_connect_swapped(slider->play, "toggled", G_CALLBACK(on_play_toggled), slider);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "close"), "clicked",
                             G_CALLBACK(close_slider), slider);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), slider->bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "page-changed", G_CALLBACK(on_page_changed), slider->bar,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(container), slider->bar);
    return container;
}
