/* Moves a border vertex, either by a drag or by a click on the vertex and a click on its new
 * position. Every county that shares the vertex is updated. */
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "commands/point-arguments.h"

typedef struct {
    BnTool tool;
    bool dragging;
    BnPoint dragged_vertex;
} VertexTool;

static bool find_handle(const BnTool *tool, BnPoint *handle)
{
    *handle = tool->hit.position;
    return tool->has_hit && bn_base_map_snap_point(bn_tool_get_scene(tool)->base_map, handle,
                                                   bn_tool_get_snap_distance(tool));
}

static void refresh_vertex_tool(BnTool *tool)
{
    BnPoint handle;
    bn_tool_set_actions_enabled(tool, false,
                                ((VertexTool *)tool)->dragging || find_handle(tool, &handle));
}

static bool begin_vertex_drag(BnTool *tool)
{
    VertexTool *self = (VertexTool *)tool;
    self->dragging = find_handle(tool, &self->dragged_vertex);
    refresh_vertex_tool(tool);
    return self->dragging;
}

static bool cancel_vertex_drag(BnTool *tool)
{
    VertexTool *self = (VertexTool *)tool;
    bool was_dragging = self->dragging;
    self->dragging = false;
    refresh_vertex_tool(tool);
    return was_dragging;
}

static BnInvocation *create_vertex_invocation(const BnTool *tool, const char *name, BnPoint vertex)
{
    BnInvocation *invocation = bn_map_create_invocation(name, 0);

    bn_invocation_append_point(invocation, "point", vertex, nullptr);
    bn_invocation_set_snap_distance(invocation, bn_tool_get_snap_distance(tool));
    return invocation;
}

static void commit_vertex_drag(BnTool *tool)
{
    if (!cancel_vertex_drag(tool))
        return;

    BnInvocation *invocation =
        create_vertex_invocation(tool, "border move", ((VertexTool *)tool)->dragged_vertex);
    bn_invocation_append_point(invocation, "to", tool->hit.position, nullptr);
    bn_map_run_command(tool->session, (BnMapCommand){.invocation = invocation});
}

static void on_vertex_click(BnTool *tool)
{
    if (((VertexTool *)tool)->dragging)
        commit_vertex_drag(tool);
    else
        begin_vertex_drag(tool);
}

static void on_vertex_step_back(BnTool *tool)
{
    BnPoint vertex = ((VertexTool *)tool)->dragged_vertex;
    if (cancel_vertex_drag(tool) || find_handle(tool, &vertex))
        bn_map_run_command(tool->session, (BnMapCommand){.invocation = create_vertex_invocation(
                                                             tool, "border remove", vertex)});
}

/* Previews the edges that end at the dragged vertex, or the edge that it lies on, with the vertex
 * at the pointer position. */
static void paint_dragged_edges(const VertexTool *self, const BnOverlay *overlay)
{
    const BnBaseMap *chart = bn_tool_get_scene(&self->tool)->base_map;
    g_autoptr(GArray) border_indexes = g_array_new(false, false, sizeof(guint));
    bn_index_query(chart->border_index,
                   bn_box_expand(bn_box_from_points(&self->dragged_vertex, 1), BN_GRID_STEP),
                   border_indexes);
    for (guint i = 0; i < border_indexes->len; i++) {
        const BnBorder *border = &chart->borders->borders[g_array_index(border_indexes, guint, i)];
        for (guint j = 1; j < border->n_points; j++) {
            BnPoint line[] = {border->points[j - 1], self->tool.hit.position, border->points[j]};
            if (bn_point_get_distance(
                    bn_segment_find_nearest_point(line[0], line[2], self->dragged_vertex),
                    self->dragged_vertex) > BN_GRID_STEP)
                continue;
            bool at_start = bn_point_equal(line[0], self->dragged_vertex),
                 at_end = bn_point_equal(line[2], self->dragged_vertex);
            bn_overlay_draw_line(overlay, line + at_start, (guint)(3 - at_start - at_end),
                                 overlay->palette->highlight, BN_LINE_SOLID);
        }
    }
}

static void paint_vertex_handles(BnTool *tool, const BnOverlay *overlay)
{
    VertexTool *self = (VertexTool *)tool;
    const BnPolygon *outline =
        bn_base_map_get_outline(bn_tool_get_scene(tool)->base_map, tool->hit.county);
    BnPoint handle = tool->hit.position;
    if (self->dragging)
        paint_dragged_edges(self, overlay);
    else if (outline && tool->has_hit)
        bn_overlay_draw_dots(overlay, outline->points, outline->n_points, 2.2);
    if (self->dragging || find_handle(tool, &handle))
        bn_overlay_draw_dots(overlay, &handle, 1, 5);
}

const BnToolClass bn_vertex_tool = {
    .name = "borders",
    .hint = N_("Drag a point of a border to move it, or drag between two to add one. Delete "
               "removes the point under the pointer."),
    .cursor = "crosshair",
    .size = sizeof(VertexTool),
    .uses_crosshair = true,
    .refresh = refresh_vertex_tool,
    .hover = refresh_vertex_tool,
    .click = on_vertex_click,
    .drag_begin = begin_vertex_drag,
    .drop = commit_vertex_drag,
    .step_back = on_vertex_step_back,
    .cancel = cancel_vertex_drag,
    .paint = paint_vertex_handles,
};
