/* Since GTK 4.10, AT-SPI extents are unsuitable for pointer input: a position omits the padding
 * and border of each ancestor, an unrealized widget has an uninitialized size, and a hidden stack
 * page passes the hit test. These handlers compute extents and hit tests from the widgets.
 *
 * Roles, states and accessible names remain GTK's own, except that an unnamed container reports
 * its type name, as in GTK 4.8. driver.py treats a type name as no name. */
#include "atspi-compat.h"

#include <gtk/gtk.h>

static const GDBusInterfaceVTable *gtk_component_vtable, *gtk_accessible_vtable;

/* Returns the mapped widget that `context` represents, or nullptr. A stack page represents its
 * child. */
static GtkWidget *get_mapped_widget(GtkATContext *context)
{
    gpointer object = gtk_at_context_get_accessible(context);
    g_autoptr(GtkWidget) child = nullptr;

    if (!GTK_IS_WIDGET(object)) {
        if (g_object_class_find_property(G_OBJECT_GET_CLASS(object), "child"))
            g_object_get(object, "child", &child, nullptr);
        object = child;
    }
    return object && gtk_widget_get_mapped(object) ? object : nullptr;
}

/* Returns the content box of `widget`, relative to its window or to the surface of its popover.
 * The box of a popover is its whole surface. */
static GdkRectangle compute_extents(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double offset_x = 0, offset_y = 0;
    graphene_point_t origin;

    if (GTK_IS_POPOVER(widget)) {
        GdkSurface *surface = gtk_native_get_surface(native);
        return (GdkRectangle){0, 0, gdk_surface_get_width(surface),
                              gdk_surface_get_height(surface)};
    }
    if (!gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(0, 0), &origin))
        return (GdkRectangle){};
    if (GTK_IS_POPOVER(native))
        gtk_native_get_surface_transform(native, &offset_x, &offset_y);
    return (GdkRectangle){(int)(origin.x + offset_x), (int)(origin.y + offset_y),
                          gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

/* A successful hit test returns `path` itself, because driver.py only tests for the null path. */
static void handle_component_method(GDBusConnection *connection, const char *sender,
                                    const char *path, const char *interface, const char *method,
                                    GVariant *parameters, GDBusMethodInvocation *invocation,
                                    gpointer context)
{
    GtkWidget *widget = get_mapped_widget(context);
    GdkRectangle box = widget ? compute_extents(widget) : (GdkRectangle){};

    if (g_str_equal(method, "GetExtents")) {
        g_dbus_method_invocation_return_value(
            invocation, g_variant_new("((iiii))", box.x, box.y, box.width, box.height));
    } else if (g_str_equal(method, "GetAccessibleAtPoint")) {
        int x, y;
        g_variant_get(parameters, "(iiu)", &x, &y, nullptr);
        bool is_hit = widget && gtk_widget_pick(widget, x - box.x, y - box.y, GTK_PICK_DEFAULT);
        g_dbus_method_invocation_return_value(
            invocation, g_variant_new("((so))", "", is_hit ? path : "/org/a11y/atspi/null"));
    } else {
        gtk_component_vtable->method_call(connection, sender, path, interface, method, parameters,
                                          invocation, context);
    }
}

static GVariant *get_accessible_property(GDBusConnection *connection, const char *sender,
                                         const char *path, const char *interface,
                                         const char *property, GError **error, gpointer context)
{
    GVariant *value = gtk_accessible_vtable->get_property(connection, sender, path, interface,
                                                          property, error, context);
    GtkAccessible *accessible = gtk_at_context_get_accessible(context);

    if (!g_str_equal(property, "Name") || *g_variant_get_string(value, nullptr) ||
        GTK_IS_LABEL(accessible))
        return value;
    g_variant_unref(value);
    return g_variant_new_string(G_OBJECT_TYPE_NAME(accessible));
}

const GDBusInterfaceVTable *adapt_atspi_vtable(const char *interface_name,
                                               const GDBusInterfaceVTable *vtable, gpointer object)
{
    static GDBusInterfaceVTable component_vtable = {.method_call = handle_component_method};
    static GDBusInterfaceVTable accessible_vtable = {.get_property = get_accessible_property};

    if (gtk_check_version(4, 10, 0) || !g_str_has_prefix(interface_name, "org.a11y.atspi.") ||
        !GTK_IS_AT_CONTEXT(object))
        return vtable;
    if (g_str_equal(interface_name, "org.a11y.atspi.Component")) {
        gtk_component_vtable = vtable;
        return &component_vtable;
    }
    if (g_str_equal(interface_name, "org.a11y.atspi.Accessible")) {
        gtk_accessible_vtable = vtable;
        accessible_vtable.method_call = vtable->method_call;
        return &accessible_vtable;
    }
    return vtable;
}
