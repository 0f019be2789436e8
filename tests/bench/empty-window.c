/* An empty libadwaita window: the baseline for bench_window.py, which builds it. */
#include <adwaita.h>

static void on_activate(GtkApplication *application)
{
    GtkWidget *window = adw_application_window_new(application);
    gtk_window_set_default_size(GTK_WINDOW(window), 1280, 800);
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application = adw_application_new(nullptr, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), nullptr);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
