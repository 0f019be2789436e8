#include "app/widgets/option-row.h"

#include "app/widgets/summary.h"

void bn_option_row_add(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                       GtkWidget *control)
{
    /* AdwActionRow is not used: its labels cause GTK 4.8 warnings when they are limited to one line
     * and very short. */
    GtkWidget *labels = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, "hexpand", true, nullptr);
    gtk_box_append(GTK_BOX(labels), bn_label_new(title, nullptr));
    if (*subtitle)
        gtk_box_append(GTK_BOX(labels), bn_label_new(subtitle, "subtitle"));

    GtkWidget *row_box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                      (const char *[]){"import-line", nullptr}, nullptr);
    gtk_box_append(GTK_BOX(row_box), labels);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row_box), control);
    adw_preferences_group_add(group,
                              g_object_new(ADW_TYPE_PREFERENCES_ROW, "child", row_box,
                                           "activatable", false, "focusable", false, nullptr));
}
