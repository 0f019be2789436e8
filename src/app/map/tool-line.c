/* Tools that operate on a polyline entered by clicks: drawing land, splitting a county and
 * measuring a distance. */
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/number-field.h"
#include "base/text.h"
#include "campaign/core/distance.h"
#include "campaign/editing/drawing.h"
#include "commands/map-rules.h"
#include "commands/point-arguments.h"

#include <math.h>

/* The rows of the drop-down in tools.ui. */
typedef enum : guint8 {
    DRAW_NEW_COUNTY,
    DRAW_ADD_TO_SELECTED,
    DRAW_WATER,
} DrawChoice;

typedef struct {
    BnTool tool;
    GArray *points; /* BnPoint elements */
    GtkDropDown *mode_drop_down;
    GtkLabel *distance_unit;
    BnNumberField *distance_field;
} LineTool;

static bool is_draw_tool(const LineTool *self)
{
    return self->tool.class == &bn_draw_tool;
}

static BnPoint *get_points(const GArray *points)
{
    return (BnPoint *)points->data;
}

static BnPoint get_snapped_position(const LineTool *self)
{
    BnPoint position = self->tool.hit.position;
    if (!self->distance_field)
        bn_base_map_snap_point(bn_tool_get_scene(&self->tool)->base_map, &position,
                               bn_tool_get_snap_distance(&self->tool));
    return position;
}

static BnId get_selected_county(const BnTool *tool)
{
    return bn_session_get_selected_kind(tool->session) == BN_COUNTY
               ? bn_session_get_selected_id(tool->session)
               : 0;
}

static void refresh_line_tool(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    bool ready =
        self->points->len >= (is_draw_tool(self) ? BN_MIN_OUTLINE_POINTS : BN_MIN_LINE_POINTS);
    if (self->distance_field) {
        bool uses_miles = bn_campaign_uses_miles(bn_session_get_campaign(tool->session));
        gtk_label_set_text(self->distance_unit, uses_miles ? _("miles") : _("km"));
        bn_accessible_set_name(bn_number_field_get_entry(self->distance_field),
                               uses_miles ? _("True distance in miles")
                                          : _("True distance in kilometres"));
        ready &= bn_number_field_try_get_value(self->distance_field, nullptr);
    }
    if (self->mode_drop_down &&
        gtk_drop_down_get_selected(self->mode_drop_down) == DRAW_ADD_TO_SELECTED &&
        !get_selected_county(tool)) {
        bn_tool_set_hint(tool, _("First click the county that is to gain land."));
        ready = false;
    } else {
        bn_tool_set_hint(tool, nullptr);
    }
    bn_tool_set_actions_enabled(tool, ready, self->points->len > 0);
    bn_tool_redraw(tool);
}

static bool cancel_line(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    bool had_points = self->points->len > 0;
    g_array_set_size(self->points, 0);
    refresh_line_tool(tool);
    return had_points;
}

static void remove_last_point(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    g_array_set_size(self->points, self->points->len - 1);
    refresh_line_tool(tool);
}

static bool is_near_point(const LineTool *self, guint index)
{
    return bn_point_get_distance(get_points(self->points)[index], self->tool.hit.position) <=
           bn_tool_get_snap_distance(&self->tool);
}

/* Appends a point. A click on the last point, or on the first point of an outline, confirms the
 * line instead. */
static void on_line_click(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    guint count = self->points->len;
    BnPoint position = get_snapped_position(self);
    if (self->mode_drop_down &&
        gtk_drop_down_get_selected(self->mode_drop_down) == DRAW_ADD_TO_SELECTED &&
        !get_selected_county(tool))
        bn_session_select_record(tool->session, BN_COUNTY, tool->hit.county);
    else if (count > 0 && (is_near_point(self, count - 1) ||
                           (is_draw_tool(self) && count > 2 && is_near_point(self, 0))))
        gtk_widget_activate_action(GTK_WIDGET(tool->view), "map.confirm", nullptr);
    else
        g_array_append_val(self->points, position);
    refresh_line_tool(tool);
}

static void paint_line(BnTool *tool, const BnOverlay *overlay)
{
    LineTool *self = (LineTool *)tool;
    g_autoptr(GArray) line = g_array_copy(self->points);
    BnPoint next = get_snapped_position(self);
    if (tool->has_hit && !(self->distance_field && line->len == 2))
        g_array_append_val(line, next);
    if (self->mode_drop_down &&
        gtk_drop_down_get_selected(self->mode_drop_down) == DRAW_ADD_TO_SELECTED)
        bn_overlay_draw_county(overlay, get_selected_county(tool),
                               (BnHighlight){overlay->palette->highlight, 0.15, 1});
    bn_overlay_draw_line(overlay, get_points(line), line->len, overlay->palette->highlight,
                         is_draw_tool(self) ? BN_LINE_CLOSED : BN_LINE_SOLID);
    bn_overlay_draw_dots(overlay, get_points(line), line->len, 3.5);
    if (self->distance_field && line->len == 2) {
        double km = bn_point_get_distance(get_points(line)[0], get_points(line)[1]) *
                    bn_tool_get_scene(tool)->km_per_unit;
        bn_overlay_draw_label(
            overlay, get_points(line)[1],
            bn_campaign_format_distance(bn_session_get_campaign(tool->session), km).text);
    }
}

static void clear_line_tool(BnTool *tool)
{
    g_array_unref(((LineTool *)tool)->points);
}

static GtkWidget *build_line_tool(BnTool *tool, GtkBuilder *builder)
{
    ((LineTool *)tool)->points = g_array_new(false, false, sizeof(BnPoint));
    g_autofree char *name = g_strconcat(tool->class->name, "_controls", nullptr);
    return GTK_WIDGET(gtk_builder_get_object(builder, name));
}

/* On error this is not called, and the line is retained so that the user can correct it. */
static void on_line_command_succeeded(BnSession *session, BnTool *tool, BnId county)
{
    cancel_line(tool);
    if (county)
        bn_session_select_record(session, BN_COUNTY, county);
}

/* Runs the command `name` on the line. `county` is 0 if the command takes none. */
static void run_line_command(BnTool *tool, const char *name, BnId county)
{
    BnInvocation *invocation = bn_map_create_invocation(name, 0);

    bn_invocation_append_points(invocation, "point", ((LineTool *)tool)->points);
    bn_invocation_set_snap_distance(invocation, bn_tool_get_snap_distance(tool));
    if (county)
        bn_invocation_set_number(invocation, "county", county);
    bn_map_run_command(tool->session,
                       (BnMapCommand){invocation, tool, .on_success = on_line_command_succeeded});
}

/* --- Drawing */

static void confirm_draw(BnTool *tool)
{
    switch (gtk_drop_down_get_selected(((LineTool *)tool)->mode_drop_down)) {
    case DRAW_NEW_COUNTY:
        run_line_command(tool, "land draw", 0);
        break;
    case DRAW_ADD_TO_SELECTED:
        run_line_command(tool, "land extend", get_selected_county(tool));
        break;
    default:
        run_line_command(tool, "land erase", 0);
    }
}

static GtkWidget *build_draw_tool(BnTool *tool, GtkBuilder *builder)
{
    LineTool *self = (LineTool *)tool;
    self->mode_drop_down =
        bn_accessible_set_name(gtk_builder_get_object(builder, "draw_choice"), _("What to draw"));
    g_signal_connect_swapped(self->mode_drop_down, "notify::selected",
                             G_CALLBACK(refresh_line_tool), self);
    return build_line_tool(tool, builder);
}

const BnToolClass bn_draw_tool = {
    .name = "draw",
    .hint = N_("Click along the outline, and end on its first point. Where it overlaps a "
               "neighbour, the existing border is used."),
    .cursor = "crosshair",
    .size = sizeof(LineTool),
    .uses_crosshair = true,
    .build = build_draw_tool,
    .clear = clear_line_tool,
    .refresh = refresh_line_tool,
    .click = on_line_click,
    .confirm = confirm_draw,
    .step_back = remove_last_point,
    .cancel = cancel_line,
    .paint = paint_line,
};

/* --- Splitting */

static void confirm_split(BnTool *tool)
{
    run_line_command(tool, "land split", 0);
}

const BnToolClass bn_split_tool = {
    .name = "split",
    .hint = N_("Click a line across the county, and click its last point again."),
    .cursor = "crosshair",
    .size = sizeof(LineTool),
    .uses_crosshair = true,
    .build = build_line_tool,
    .clear = clear_line_tool,
    .refresh = refresh_line_tool,
    .click = on_line_click,
    .confirm = confirm_split,
    .step_back = remove_last_point,
    .cancel = cancel_line,
    .paint = paint_line,
};

/* --- Measuring */

static void confirm_measurement(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    BnInvocation *invocation = bn_map_create_invocation("scale", 0);

    bn_invocation_append_point(invocation, "from", get_points(self->points)[0], nullptr);
    bn_invocation_append_point(invocation, "to", get_points(self->points)[1], nullptr);
    bn_invocation_set_number(
        invocation, bn_campaign_uses_miles(bn_session_get_campaign(tool->session)) ? "miles" : "km",
        bn_number_field_get_value(self->distance_field));
    bn_map_run_command(tool->session,
                       (BnMapCommand){invocation, tool, .on_success = on_line_command_succeeded});
}

static void on_measure_click(BnTool *tool)
{
    LineTool *self = (LineTool *)tool;
    if (self->points->len == 2)
        g_array_set_size(self->points, 0);
    g_array_append_val(self->points, tool->hit.position);
    refresh_line_tool(tool);
    if (self->points->len == 2)
        gtk_widget_grab_focus(GTK_WIDGET(bn_number_field_get_entry(self->distance_field)));
}

static void on_km_entered(BnTool *tool)
{
    gtk_widget_activate_action(GTK_WIDGET(tool->view), "map.confirm", nullptr);
}

static GtkWidget *build_measure_tool(BnTool *tool, GtkBuilder *builder)
{
    LineTool *self = (LineTool *)tool;
    GtkWidget *controls = build_line_tool(tool, builder);
    self->distance_unit = GTK_LABEL(gtk_builder_get_object(builder, "distance_unit"));
    self->distance_field =
        bn_number_field_new(_("True distance in kilometres"), 1, BN_MAX_SCALE_KM);
    gtk_box_prepend(GTK_BOX(controls), GTK_WIDGET(self->distance_field));
    g_signal_connect_swapped(self->distance_field, "changed", G_CALLBACK(refresh_line_tool), self);
    g_signal_connect_swapped(bn_number_field_get_entry(self->distance_field), "activate",
                             G_CALLBACK(on_km_entered), self);
    return controls;
}

const BnToolClass bn_measure_tool = {
    .name = "measure",
    .hint = N_("Click two points. To set the map’s scale, type how far apart they really are."),
    .cursor = "crosshair",
    .size = sizeof(LineTool),
    .uses_crosshair = true,
    .build = build_measure_tool,
    .clear = clear_line_tool,
    .refresh = refresh_line_tool,
    .click = on_measure_click,
    .confirm = confirm_measurement,
    .step_back = remove_last_point,
    .cancel = cancel_line,
    .paint = paint_line,
};
