#include "app/war/action-button.h"

typedef struct {
    BnSession *session;
    BnIdAction action;
    BnId id;
} ClickData;

static void on_clicked(const ClickData *click_data)
{
    click_data->action(click_data->session, click_data->id);
}

gpointer bn_button_connect_action(gpointer button, BnSession *session, BnIdAction action, BnId id)
{
    ClickData *click_data = g_memdup2(&(ClickData){session, action, id}, sizeof(ClickData));
    g_object_set_data_full(button, "click", click_data, g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), click_data);
    return button;
}

GtkWidget *bn_small_button_new(const char *label, const char *description, BnSession *session,
                               BnIdAction action, BnId id)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, nullptr);
    gtk_widget_add_css_class(button, "small-order");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    return bn_button_connect_action(button, session, action, id);
}
