/* Creates counties from seats: the user clicks and names each seat, and the land is partitioned
 * among them. Seats persist across tool switches until the counties are created. So do the sea
 * points on the map image, from which the coastline is detected. */
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "base/text.h"
#include "campaign/editing/drawing.h"
#include "commands/point-arguments.h"
#include "paint/land-mask.h"

typedef struct {
    BnTool tool;
    GArray *seats;     /* BnSeat elements; each owns its name */
    int current_index; /* index of the seat that `name_entry` edits, or -1 */
    bool dragging;
    GtkEditable *name_entry;
    GtkToggleButton *sea_toggle;
    GArray *sea_points; /* BnPoint elements */
    BnId image_id;      /* the map image that `sea_points` refer to */
    BnPolygon *land;    /* nullptr while `sea_points` is empty */
} SeatTool;

static void clear_seat(gpointer seat)
{
    g_free((char *)((BnSeat *)seat)->name);
}

static GArray *seats_new(void)
{
    GArray *seats = g_array_new(false, false, sizeof(BnSeat));
    g_array_set_clear_func(seats, clear_seat);
    return seats;
}

static bool is_marking_sea(const SeatTool *self)
{
    return gtk_toggle_button_get_active(self->sea_toggle);
}

static void refresh_seat_tool(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    BnId image_id = bn_tool_get_scene(tool)->image_id;
    if (image_id != self->image_id) {
        self->image_id = image_id;
        g_array_set_size(self->sea_points, 0);
        g_clear_pointer(&self->land, bn_polygon_free);
        gtk_toggle_button_set_active(self->sea_toggle, false);
    }
    bool marking_sea = is_marking_sea(self);
    gtk_widget_set_visible(GTK_WIDGET(self->sea_toggle), image_id != 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->name_entry),
                             !marking_sea && self->current_index >= 0);
    bn_tool_set_hint(tool, marking_sea ? _("Click the water until the line follows the coast.")
                                       : nullptr);
    bn_tool_set_actions_enabled(tool, self->seats->len > 0,
                                (marking_sea ? self->sea_points : self->seats)->len > 0);
    bn_tool_redraw(tool);
}

/* Recomputes self->land from the sea points. If that fails because no land remains, removes the
 * last sea point and shows the error. */
static void detect_coastline(SeatTool *self)
{
    g_autoptr(GError) error = nullptr;
    BnPolygon *land = self->sea_points->len
                          ? bn_map_image_detect_land(bn_tool_get_scene(&self->tool),
                                                     (const BnPoint *)self->sea_points->data,
                                                     self->sea_points->len, &error)
                          : nullptr;
    if (error) {
        g_array_set_size(self->sea_points, self->sea_points->len - 1);
        bn_session_show_error(self->tool.session, _("No Coast Was Found"), error);
        return;
    }
    bn_polygon_free(self->land);
    self->land = land;
    refresh_seat_tool(&self->tool);
}

static void on_sea_toggled(BnTool *tool)
{
    refresh_seat_tool(tool);
    gtk_widget_grab_focus(GTK_WIDGET(tool->view));
}

static void set_current_seat(SeatTool *self, int index)
{
    self->current_index = -1;
    gtk_editable_set_text(self->name_entry,
                          index < 0 ? "" : g_array_index(self->seats, BnSeat, index).name);
    self->current_index = index;
    refresh_seat_tool(&self->tool);
}

static void on_name_changed(SeatTool *self)
{
    if (self->current_index < 0)
        return;
    BnSeat *seat = &g_array_index(self->seats, BnSeat, self->current_index);
    clear_seat(seat);
    seat->name = g_strstrip(g_strdup(gtk_editable_get_text(self->name_entry)));
    bn_tool_redraw(&self->tool);
}

static int find_seat_at_cursor(const SeatTool *self)
{
    for (guint i = 0; i < self->seats->len; i++)
        if (bn_point_get_distance(g_array_index(self->seats, BnSeat, i).position,
                                  self->tool.hit.position) <=
            bn_tool_get_snap_distance(&self->tool))
            return (int)i;
    return -1;
}

static void on_seat_click(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    if (is_marking_sea(self)) {
        g_array_append_val(self->sea_points, tool->hit.position);
        detect_coastline(self);
        return;
    }
    int index = find_seat_at_cursor(self);
    if (index < 0) {
        index = (int)self->seats->len;
        g_array_append_vals(self->seats,
                            &(BnSeat){.position = tool->hit.position, .name = g_strdup("")}, 1);
    }
    set_current_seat(self, index);
    gtk_widget_grab_focus(GTK_WIDGET(self->name_entry));
}

static bool on_seat_drag_begin(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    self->dragging = find_seat_at_cursor(self) >= 0;
    if (self->dragging)
        set_current_seat(self, find_seat_at_cursor(self));
    return self->dragging;
}

static void on_seat_hover(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    if (self->dragging && self->current_index >= 0)
        g_array_index(self->seats, BnSeat, self->current_index).position = tool->hit.position;
}

static void end_seat_drag(BnTool *tool)
{
    ((SeatTool *)tool)->dragging = false;
}

static bool cancel_seat_drag(BnTool *tool)
{
    end_seat_drag(tool);
    return false;
}

static void remove_seat_or_sea_point(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    if (is_marking_sea(self)) {
        g_array_set_size(self->sea_points, self->sea_points->len - 1);
        detect_coastline(self);
        return;
    }
    g_array_remove_index(self->seats, (guint)self->current_index);
    set_current_seat(self, (int)self->seats->len - 1);
}

/* On error this is not called, and the seats are retained so that the user can correct them. */
static void on_counties_created(BnSession *session, BnTool *tool, BnId result)
{
    SeatTool *self = (SeatTool *)tool;

    g_array_set_size(self->seats, 0);
    gtk_toggle_button_set_active(self->sea_toggle, false);
    set_current_seat(self, -1);
    bn_map_page_activate_tool(tool->page, &bn_realm_brush);
}

static void confirm_seats(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    BnInvocation *invocation = bn_map_create_invocation("land grow", 0);

    for (guint i = 0; i < self->seats->len; i++) {
        const BnSeat *seat = &g_array_index(self->seats, BnSeat, i);
        bn_invocation_append_point(invocation, "seat", seat->position, seat->name);
    }
    bn_invocation_append_points(invocation, "sea", self->sea_points);
    bn_map_run_command(tool->session, (BnMapCommand){invocation, tool, on_counties_created,
                                                     .in_background = true});
}

static void paint_seats(BnTool *tool, const BnOverlay *overlay)
{
    SeatTool *self = (SeatTool *)tool;
    if (self->land)
        bn_overlay_draw_polygon(overlay, self->land,
                                (BnHighlight){overlay->palette->highlight, 0, 1.5});
    for (guint i = 0; i < self->sea_points->len; i++)
        bn_overlay_draw_crosshair(overlay, g_array_index(self->sea_points, BnPoint, i));
    for (guint i = 0; i < self->seats->len; i++) {
        const BnSeat *seat = &g_array_index(self->seats, BnSeat, i);
        bn_overlay_draw_dots(overlay, &seat->position, 1, (int)i == self->current_index ? 7 : 4.5);
        bn_overlay_draw_label(overlay, seat->position, seat->name);
    }
}

static GtkWidget *build_seat_tool(BnTool *tool, GtkBuilder *builder)
{
    SeatTool *self = (SeatTool *)tool;
    self->seats = seats_new();
    self->current_index = -1;
    self->sea_points = g_array_new(false, false, sizeof(BnPoint));
    self->sea_toggle = GTK_TOGGLE_BUTTON(gtk_builder_get_object(builder, "seat_sea"));
    g_signal_connect_swapped(self->sea_toggle, "toggled", G_CALLBACK(on_sea_toggled), tool);
    self->name_entry = GTK_EDITABLE(gtk_builder_get_object(builder, "seat_name"));
    g_signal_connect_swapped(self->name_entry, "changed", G_CALLBACK(on_name_changed), self);
    g_signal_connect_swapped(self->name_entry, "activate", G_CALLBACK(gtk_widget_grab_focus),
                             tool->view);
    return GTK_WIDGET(gtk_builder_get_object(builder, "seat_controls"));
}

static void clear_seat_tool(BnTool *tool)
{
    SeatTool *self = (SeatTool *)tool;
    g_array_unref(self->seats);
    g_array_unref(self->sea_points);
    bn_polygon_free(self->land);
}

const BnToolClass bn_seat_tool = {
    .name = "seats",
    .hint = N_("Click each county’s seat and type its name."),
    .cursor = "crosshair",
    .size = sizeof(SeatTool),
    .uses_crosshair = true,
    .build = build_seat_tool,
    .clear = clear_seat_tool,
    .refresh = refresh_seat_tool,
    .hover = on_seat_hover,
    .click = on_seat_click,
    .drag_begin = on_seat_drag_begin,
    .drop = end_seat_drag,
    .confirm = confirm_seats,
    .step_back = remove_seat_or_sea_point,
    .cancel = cancel_seat_drag,
    .paint = paint_seats,
};
