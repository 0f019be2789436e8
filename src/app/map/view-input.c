#include "app/map/view-input.h"

#include <math.h>

constexpr double DRAG_THRESHOLD = 5.0;
constexpr double KEY_PAN_PIXELS = 120.0;
constexpr double MAX_EDGE_PAN_PIXELS =
    24.0; /* maximum pan per motion event when a drag is outside the widget */
constexpr double PIXELS_PER_STEP = 40.0; /* touchpad scroll distance that equals one wheel step */

static void notify_hover(BnViewInput *input)
{
    BnMapHit hit = bn_map_view_hit_test(input->view, input->pointer);
    if (input->listener)
        input->listener->hover(input->data, &hit);
}

static void on_motion(BnViewInput *input, double x, double y)
{
    /* GTK repeats the last pointer position after each layout. Ignore it, so that the keyboard
     * cursor does not move. */
    if (bn_point_equal(input->pointer, (BnPoint){x, y}))
        return;
    input->pointer = (BnPoint){x, y};
    if (input->drag_state == BN_DRAG_NONE)
        notify_hover(input);
}

static void on_leave(BnViewInput *input)
{
    if (input->listener && input->drag_state == BN_DRAG_NONE)
        input->listener->hover(input->data, nullptr);
}

static void on_pressed(BnViewInput *input, int click_count, double x, double y, GtkGesture *gesture)
{
    input->click_count = click_count;
    gtk_widget_grab_focus(GTK_WIDGET(input->view));
    bn_map_view_disable_auto_fit(input->view);
    BnMapHit hit = bn_map_view_hit_test(input->view, (BnPoint){x, y});
    if (input->listener && gdk_event_triggers_context_menu(gtk_event_controller_get_current_event(
                               GTK_EVENT_CONTROLLER(gesture))))
        input->listener->context_menu(input->data, &hit);
}

static bool is_primary_button(GtkGesture *gesture)
{
    return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY;
}

static void on_drag_begin(BnViewInput *input, double x, double y, GtkGesture *gesture)
{
    input->press_position = input->last_pan_position = input->pointer = (BnPoint){x, y};
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    if (button == GDK_BUTTON_PRIMARY)
        input->drag_state = BN_DRAG_PRESSED;
    else
        input->drag_state = button == GDK_BUTTON_MIDDLE ? BN_DRAG_PANNING : BN_DRAG_NONE;
}

static double get_edge_overshoot(double position, double size)
{
    return CLAMP(position - CLAMP(position, 0, size), -MAX_EDGE_PAN_PIXELS, MAX_EDGE_PAN_PIXELS);
}

static void on_drag_update(BnViewInput *input, double dx, double dy)
{
    BnPoint position = input->pointer =
        (BnPoint){input->press_position.x + dx, input->press_position.y + dy};
    if (input->drag_state == BN_DRAG_PRESSED && hypot(dx, dy) >= DRAG_THRESHOLD) {
        BnMapHit hit = bn_map_view_hit_test(input->view, input->press_position);
        bool captured = input->listener && input->listener->drag_begin(input->data, &hit);
        input->drag_state = captured ? BN_DRAG_CAPTURED : BN_DRAG_PANNING;
    }
    if (input->drag_state == BN_DRAG_PANNING) {
        BnPoint step = {round(input->last_pan_position.x - position.x),
                        round(input->last_pan_position.y - position.y)};
        bn_map_view_pan(input->view, step.x, step.y);
        input->last_pan_position =
            (BnPoint){input->last_pan_position.x - step.x, input->last_pan_position.y - step.y};
    } else if (input->drag_state == BN_DRAG_CAPTURED && input->listener) {
        const BnViewport *viewport = bn_map_view_get_viewport(input->view);
        bn_map_view_pan(input->view, get_edge_overshoot(position.x, viewport->width),
                        get_edge_overshoot(position.y, viewport->height));
        notify_hover(input);
    }
}

static void on_drag_end(BnViewInput *input, double dx, double dy, GtkGesture *gesture)
{
    BnDragState drag_state = input->drag_state;
    input->drag_state = BN_DRAG_NONE;
    BnMapHit hit = bn_map_view_hit_test(input->view, input->pointer);
    hit.click_count = input->click_count;
    bool inside = gtk_widget_contains(GTK_WIDGET(input->view), input->pointer.x, input->pointer.y);
    if (input->listener && drag_state == BN_DRAG_PRESSED && is_primary_button(gesture))
        input->listener->click(input->data, &hit);
    else if (input->listener && drag_state == BN_DRAG_CAPTURED)
        input->listener->drop(input->data, inside ? &hit : nullptr);
}

static void on_drag_cancel(BnViewInput *input)
{
    if (input->listener && input->drag_state == BN_DRAG_CAPTURED)
        input->listener->drop(input->data, nullptr);
    input->drag_state = BN_DRAG_NONE;
}

/* A mouse wheel zooms. A touchpad scroll pans, or zooms with Ctrl. */
static gboolean on_scroll(BnViewInput *input, double dx, double dy, GtkEventController *controller)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    bool in_pixels = gtk_event_controller_scroll_get_unit(
                         GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_SURFACE;
    bool is_touchpad =
        in_pixels || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
    double pixels_per_unit = in_pixels ? 1 : PIXELS_PER_STEP;
    if (dy == 0 || (is_touchpad &&
                    !(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK)))
        bn_map_view_pan(input->view, dx * pixels_per_unit, dy * pixels_per_unit);
    else
        bn_map_view_zoom(input->view, pow(BN_ZOOM_STEP, -dy * pixels_per_unit / PIXELS_PER_STEP),
                         input->pointer);
    return true;
}

static void on_pinch_begin(BnViewInput *input)
{
    on_drag_cancel(input);
    input->pinch_scale = 1;
}

static void on_pinch_scale_changed(BnViewInput *input, double scale, GtkGesture *gesture)
{
    BnPoint centre = input->pointer;
    if (gtk_gesture_is_active(gesture))
        gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
    bn_map_view_zoom(input->view, scale / input->pinch_scale, centre);
    input->pinch_scale = scale;
}

static gboolean on_key_pressed(BnViewInput *input, guint key, guint code, GdkModifierType modifiers)
{
    if (input->listener && input->listener->key_pressed(input->data, key, modifiers))
        return true;
    if (modifiers & GDK_ALT_MASK)
        return false;
    BnPoint direction = bn_get_arrow_key_direction(key);
    if (direction.x != 0 || direction.y != 0)
        bn_map_view_pan(input->view, direction.x * KEY_PAN_PIXELS, direction.y * KEY_PAN_PIXELS);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        bn_map_view_zoom_by_steps(input->view, 1);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        bn_map_view_zoom_by_steps(input->view, -1);
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0 || key == GDK_KEY_Home)
        bn_map_view_fit(input->view);
    else
        return false;
    return true;
}

BnPoint bn_get_arrow_key_direction(guint key)
{
    return (BnPoint){(key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                         (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
                     (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
                         (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)};
}

static gpointer add_controller(BnViewInput *input, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(input->view), controller);
    return controller;
}

void bn_view_input_install(BnViewInput *input)
{
    GtkEventController *motion = add_controller(input, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);

    GtkGestureSingle *click = add_controller(input, gtk_gesture_click_new());
    gtk_gesture_single_set_button(click, 0);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), input);

    GtkGestureSingle *drag = add_controller(input, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), input);

    input->pinch_scale = 1;
    GtkGesture *pinch = add_controller(input, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch_scale_changed), input);

    g_signal_connect_swapped(add_controller(input, gtk_event_controller_scroll_new(
                                                       GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
                             "scroll", G_CALLBACK(on_scroll), input);
    g_signal_connect_swapped(add_controller(input, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key_pressed), input);
}
