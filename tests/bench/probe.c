/* Preloaded into a GTK program by bench_window.py to measure it in process.
 *
 * It writes one line per event, with TIME from the monotonic clock in microseconds:
 *
 * TIME turn WALL CPU: a main loop iteration has ended.
 * TIME input: a key, a button or a request was received.
 * TIME frame WINDOW WALL: a frame was painted; windows are numbered in order of appearance.
 * TIME found X Y: the response to "find"; 0 0 if no such label or field exists.
 *
 * It reads the requests "do ACTION", "find LABEL", "close" and "pinch SCALE" from standard input. A
 * virtual display has no touchpad, so "pinch" only emits the gesture's signal. */
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gint64 iteration_start, iteration_start_cpu, frame_start;

static gint64 get_cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void report_event(const char *event_name, gint64 first, gint64 second)
{
    dprintf(1, "%" G_GINT64_FORMAT " %s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
            g_get_monotonic_time(), event_name, first, second);
}

static gboolean on_event(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer data)
{
    GdkEvent *event = g_value_get_pointer(&values[1]);
    GdkEventType type = gdk_event_get_event_type(event);
    if ((type == GDK_KEY_PRESS && !gdk_key_event_is_modifier(event)) || type == GDK_BUTTON_RELEASE)
        report_event("input", 0, 0);
    return true;
}

static gboolean on_frame_start(GSignalInvocationHint *hint, guint count, const GValue *values,
                               gpointer data)
{
    frame_start = g_get_monotonic_time();
    return true;
}

static void on_frame_end(GObject *clock)
{
    if (g_object_steal_data(clock, "probe-painted"))
        report_event("frame", GPOINTER_TO_INT(g_object_get_data(clock, "probe-number")),
                     g_get_monotonic_time() - frame_start);
}

static gboolean on_render(GSignalInvocationHint *hint, guint count, const GValue *values,
                          gpointer data)
{
    static int window_count;
    GObject *clock = G_OBJECT(gdk_surface_get_frame_clock(g_value_get_object(values)));
    if (!g_object_get_data(clock, "probe-number")) {
        g_object_set_data(clock, "probe-number", GINT_TO_POINTER(++window_count));
        g_signal_connect_after(clock, "after-paint", G_CALLBACK(on_frame_end), nullptr);
    }
    g_object_set_data(clock, "probe-painted", clock);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): a widget tree is shallow */
static GtkWidget *find_label(GtkWidget *widget, const char *text)
{
    GtkWidget *found = nullptr;
    if (!gtk_widget_get_mapped(widget))
        return nullptr;
    if (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_label(GTK_LABEL(widget)), text))
        return widget;
    if (GTK_IS_TEXT(widget) && g_str_equal(gtk_editable_get_text(GTK_EDITABLE(widget)), text))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_label(child, text);
    return found;
}

/* Reports the centre of the label `text`. Without a window manager, every window is at the screen's
 * origin. */
static void report_label_position(GtkWidget *window, const char *text)
{
    GtkWidget *label = find_label(window, text);
    graphene_rect_t box = {0};
    double x = 0, y = 0;
    if (label && gtk_widget_compute_bounds(label, window, &box))
        gtk_native_get_surface_transform(GTK_NATIVE(window), &x, &y);
    report_event("found", (gint64)(x + box.origin.x + box.size.width / 2),
                 (gint64)(y + box.origin.y + box.size.height / 2));
}

static void simulate_pinch(GtkWidget *window, double scale)
{
    GtkWidget *centre_widget =
        gtk_widget_pick(window, gtk_widget_get_width(window) / 2.0,
                        gtk_widget_get_height(window) / 2.0, GTK_PICK_DEFAULT);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(centre_widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_ZOOM(controller))
            g_signal_emit_by_name(controller, "scale-changed", scale);
    }
}

static gboolean on_request(int fd, GIOCondition condition, gpointer data)
{
    char line[200];
    if (!fgets(line, sizeof line, stdin))
        return G_SOURCE_REMOVE;
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWidget) first = g_list_model_get_item(windows, 0);
    g_autoptr(GtkWidget) newest =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    g_strchomp(line);
    if (g_str_has_prefix(line, "find ")) {
        report_label_position(newest, line + strlen("find "));
        return G_SOURCE_CONTINUE;
    }
    report_event("input", 0, 0);
    if (g_str_has_prefix(line, "do "))
        gtk_widget_activate_action(first, line + strlen("do "), nullptr);
    else if (g_str_has_prefix(line, "pinch "))
        simulate_pinch(first, g_ascii_strtod(line + strlen("pinch "), nullptr));
    else if (newest != first)
        gtk_window_close(GTK_WINDOW(newest));
    return G_SOURCE_CONTINUE;
}

static void add_emission_hook(GType type, const char *signal, GSignalEmissionHook function)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, function, nullptr, nullptr);
}

static int poll_with_timing(GPollFD *fds, guint count, int timeout)
{
    if (iteration_start)
        report_event("turn", g_get_monotonic_time() - iteration_start,
                     get_cpu_time() - iteration_start_cpu);
    int ready = g_poll(fds, count, timeout);
    iteration_start = g_get_monotonic_time();
    iteration_start_cpu = get_cpu_time();
    return ready;
}

__attribute__((constructor)) static void start_probe(void)
{
    g_unsetenv("LD_PRELOAD");
    setvbuf(stdin, nullptr, _IONBF, 0); /* a buffered line would not trigger the fd watch */
    g_main_context_set_poll_func(nullptr, poll_with_timing);
    g_unix_fd_add(0, G_IO_IN, on_request, nullptr);
    add_emission_hook(GDK_TYPE_SURFACE, "event", on_event);
    add_emission_hook(GDK_TYPE_SURFACE, "render", on_render);
    add_emission_hook(GDK_TYPE_FRAME_CLOCK, "before-paint", on_frame_start);
}
