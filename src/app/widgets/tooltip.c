#include "app/widgets/tooltip.h"

static gboolean on_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard_mode,
                                 GtkTooltip *tooltip)
{
    const char *text = g_object_get_data(G_OBJECT(widget), "bn-tooltip");

    if (!text || gtk_widget_get_tooltip_text(widget))
        return false;
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

void bn_set_tooltip(gpointer widget, const char *text)
{
    if (!gtk_widget_get_has_tooltip(widget)) {
        gtk_widget_set_has_tooltip(widget, true);
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), nullptr);
    }
    g_object_set_data_full(widget, "bn-tooltip", g_strdup(text), g_free);
}
