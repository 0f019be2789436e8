#include "app/widgets/accessibility.h"

#include "app/widgets/tooltip.h"
#include "base/i18n.h"

#include <adwaita.h>

gpointer bn_accessible_set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_COLOR_BUTTON(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return widget;
}

void bn_menu_button_set_name(gpointer button, const char *name)
{
    bn_accessible_set_name(button, name);
    gtk_widget_set_tooltip_text(button, name);
    g_object_bind_property(gtk_widget_get_first_child(button), "active", button, "has-tooltip",
                           G_BINDING_INVERT_BOOLEAN);
}

GtkWidget *bn_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    bn_set_tooltip(button, name);
    return bn_accessible_set_name(button, name);
}

static void set_about_button_name(GtkButton *button)
{
    if (gtk_widget_has_css_class(GTK_WIDGET(button), "app-version"))
        bn_accessible_set_name(button, _("Copy the version"));
    else if (g_strcmp0(gtk_button_get_icon_name(button), "go-previous-symbolic") == 0)
        bn_accessible_set_name(button, _("Back"));
}

static void fix_button_name(GtkButton *button)
{
    GtkWidget *widget = GTK_WIDGET(button);
    if (gtk_button_get_use_underline(button) && gtk_button_get_label(button))
        gtk_accessible_reset_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL);
    else if (gtk_button_get_icon_name(button) &&
             g_str_equal(gtk_widget_get_css_name(gtk_widget_get_parent(widget)), "toast"))
        bn_accessible_set_name(button, _("Dismiss"));
    else if (ADW_IS_ABOUT_WINDOW(gtk_widget_get_root(widget)))
        set_about_button_name(button);
}

/* Returns the label of the menu item `widget` if that label has the presentation role. Returns
 * nullptr otherwise, and for any other kind of widget. */
static GtkLabel *find_presentational_label(GtkWidget *widget)
{
    if (!g_str_equal(gtk_widget_get_css_name(widget), "modelbutton"))
        return nullptr;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (g_str_equal(gtk_widget_get_css_name(child), "label") &&
            gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(child)) ==
                GTK_ACCESSIBLE_ROLE_PRESENTATION)
            return GTK_LABEL(child);
    }
    return nullptr;
}

static void set_menu_item_name(GtkLabel *label, GParamSpec *property, GtkAccessible *item)
{
    gtk_accessible_reset_relation(item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    bn_accessible_set_name(item, gtk_label_get_text(label));
}

/* GTK 4.22 labels a menu item by a presentational label, which contributes no text, so the item's
 * name is empty. GTK restores that relation whenever a property of the item changes. */
static void fix_menu_item_name(GtkWidget *widget)
{
    GtkLabel *label = find_presentational_label(widget);
    if (!label)
        return;
    set_menu_item_name(label, nullptr, GTK_ACCESSIBLE(widget));
    g_signal_handlers_disconnect_by_func(widget, set_menu_item_name, label);
    g_signal_connect_object(widget, "notify", G_CALLBACK(set_menu_item_name), label,
                            G_CONNECT_SWAPPED);
}

static gboolean on_widget_map(GSignalInvocationHint *hint, guint value_count, const GValue *values,
                              gpointer data)
{
    gpointer widget = g_value_get_object(values);
    bool is_old_gtk = gtk_check_version(4, 12, 0) != nullptr;
    if (is_old_gtk && GTK_IS_BUTTON(widget))
        fix_button_name(widget);
    /* GTK 4.12 and later label a drop-down with its value, which hides the name of the field. */
    if (!is_old_gtk && GTK_IS_DROP_DOWN(widget))
        gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    fix_menu_item_name(widget);
    return true;
}

void bn_accessible_names_init(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(widget_class)), 0,
                               on_widget_map, nullptr, nullptr);
}
