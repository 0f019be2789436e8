/* The selection tool, which also drags armies and settlements. */
#include "app/battle/battle.h"
#include "app/map/descriptions.h"
#include "app/map/map-command.h"
#include "app/map/selection-location.h"
#include "app/map/tool.h"
#include "commands/map-rules.h"
#include "commands/point-arguments.h"

typedef struct {
    BnTool tool;
    BnId army, settlement; /* the dragged record; both are 0 if there is no drag */
    bool from_keyboard;
} SelectTool;

/* Returns the drop target for the dragged army: an enemy army, a settlement to assault or relieve,
 * or else only the county. */
static BnMapHit find_target(const SelectTool *self)
{
    const BnTool *tool = &self->tool;
    BnStore *store = bn_session_get_store(tool->session);
    BnMapHit target = {.county = bn_map_hit_get_county(bn_tool_get_scene(tool), &tool->hit)};
    if (bn_army_can_attack(store, self->army, (BnCommandTarget){BN_ARMY, tool->hit.army}))
        target.army = tool->hit.army;
    else if (bn_army_can_attack(store, self->army,
                                (BnCommandTarget){BN_SETTLEMENT, tool->hit.settlement}))
        target.settlement = tool->hit.settlement;
    return target;
}

static char *describe_drop(const SelectTool *self)
{
    BnStore *store = bn_session_get_store(self->tool.session);
    BnMapHit target = find_target(self);
    const char *name = bn_store_get_record_name(store, BN_ARMY, self->army);
    const BnArmy *army = bn_army_get(store, self->army);
    if (target.army)
        return g_strdup_printf(_("%s attacks %s"), name,
                               bn_store_get_record_name(store, BN_ARMY, target.army));
    if (target.settlement)
        return g_strdup_printf(_("%s fights for %s"), name,
                               bn_store_get_record_name(store, BN_SETTLEMENT, target.settlement));
    if (army && target.county && target.county != army->county)
        return g_strdup_printf(_("Place %s in %s"), name,
                               bn_store_get_record_name(store, BN_COUNTY, target.county));
    if (self->from_keyboard)
        return g_strdup(_("Arrow keys select a county, and Page Down selects an enemy in it. Space "
                          "places the army."));
    return g_strdup(_("Drop it on a county to place it there, or on an enemy to attack."));
}

static void place_army(BnSession *session, BnId army, BnId county)
{
    BnStore *store = bn_session_get_store(session);
    BnInvocation *invocation = bn_map_create_invocation("army place", army);

    bn_invocation_set_number(invocation, "county", county);
    invocation->label =
        g_strdup_printf(_("Place %s in %s"), bn_store_get_record_name(store, BN_ARMY, army),
                        bn_store_get_record_name(store, BN_COUNTY, county));
    bn_map_run_command(session, (BnMapCommand){.invocation = invocation});
}

static void move_settlement(BnSession *session, BnId settlement, BnPoint position)
{
    BnInvocation *invocation = bn_map_create_invocation("relocate", 0);

    bn_invocation_set_number(invocation, "settlement", settlement);
    bn_invocation_append_point(invocation, "point", position, nullptr);
    bn_map_run_command(session, (BnMapCommand){.invocation = invocation});
}

static bool cancel_drag(BnTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    bool was_dragging = self->army || self->settlement;
    self->army = self->settlement = 0;
    gtk_widget_set_cursor(GTK_WIDGET(tool->view), nullptr);
    bn_tool_set_status(tool, nullptr);
    return was_dragging;
}

static void on_select_drop(BnTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    BnMapHit target = find_target(self);
    const BnArmy *army = bn_army_get(bn_session_get_store(tool->session), self->army);
    BnId army_id = army ? army->id : 0;
    BnId settlement_id = !army && tool->hit.county ? self->settlement : 0;
    bool changes_county = army && target.county && army->county != target.county;
    BnPoint position = tool->hit.position;
    cancel_drag(tool);
    if (army_id)
        bn_session_select_record(tool->session, BN_ARMY, army_id);
    if (target.army)
        bn_battle_attack_army(tool->session, army_id, target.army);
    else if (target.settlement)
        bn_battle_attack_settlement(tool->session, army_id, target.settlement);
    else if (changes_county)
        place_army(tool->session, army_id, target.county);
    else if (settlement_id)
        move_settlement(tool->session, settlement_id, position);
}

static void on_select_hover(BnTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    g_autofree char *status = self->army ? describe_drop(self) : nullptr;
    if (self->army || self->settlement)
        bn_tool_redraw(tool);
    else if (tool->has_hit && tool->hit.from_keyboard)
        bn_select_map_hit(tool->session, tool->view, &tool->hit);
    else
        gtk_widget_set_cursor_from_name(
            GTK_WIDGET(tool->view), tool->hit.army || tool->hit.settlement ? "pointer" : nullptr);
    bn_tool_set_status(tool, status);
}

/* A settlement can be dragged only if it is already selected, so that panning does not move one by
 * accident. */
static bool on_select_drag_begin(BnTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    BnMapHit selected = bn_map_hit_from_selection(tool->session, bn_tool_get_scene(tool));
    self->army = bn_map_hit_resolve_army(tool->session, tool->view, &tool->hit, 0);
    self->settlement = tool->hit.settlement == selected.settlement ? selected.settlement : 0;
    self->from_keyboard = false;
    if (!self->army && !self->settlement)
        return false;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(tool->view), "grabbing");
    return true;
}

/* Returns the BnMapHit targets that the keyboard cycles through: `county`, then its armies except
 * the dragged one, then its settlements. */
static GArray *list_keyboard_targets(const SelectTool *self, BnId county)
{
    const BnScene *scene = bn_tool_get_scene(&self->tool);
    BnStore *store = bn_session_get_store(self->tool.session);
    GArray *targets = g_array_new(false, false, sizeof(BnMapHit));
    BnMapHit hit = bn_map_hit_from_ids(scene, 0, 0, county);
    g_array_append_val(targets, hit);
    if (!county)
        return targets;
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", county)) {
        hit = bn_map_hit_from_ids(scene, army->id, 0, county);
        if (army->id != self->army)
            g_array_append_val(targets, hit);
    }
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", county)) {
        hit = bn_map_hit_from_ids(scene, 0, settlement->id, county);
        g_array_append_val(targets, hit);
    }
    return targets;
}

static void cycle_keyboard_target(BnTool *tool, int step)
{
    SelectTool *self = (SelectTool *)tool;
    g_autoptr(GArray) targets =
        list_keyboard_targets(self, bn_map_hit_get_county(bn_tool_get_scene(tool), &tool->hit));
    guint current_index = 0;
    for (guint i = 0; i < targets->len; i++)
        if (g_array_index(targets, BnMapHit, i).army == tool->hit.army &&
            g_array_index(targets, BnMapHit, i).settlement == tool->hit.settlement)
            current_index = i;
    guint next_index =
        step > 0 ? current_index + 1 : (current_index ? current_index : targets->len) - 1;
    tool->hit = g_array_index(targets, BnMapHit, next_index < targets->len ? next_index : 0);
    if (tool->hit.army && !self->army)
        bn_session_select_record(tool->session, BN_ARMY, tool->hit.army);
    on_select_hover(tool);
}

/* Handles Space: starts dragging the selected army, or else the first army in the selected county.
 */
static void begin_keyboard_drag(SelectTool *self)
{
    BnTool *tool = &self->tool;
    BnMapHit selected = bn_map_hit_from_selection(tool->session, bn_tool_get_scene(tool));
    g_autoptr(GArray) targets = list_keyboard_targets(self, selected.county);
    if (!selected.county) {
        bn_select_map_hit(tool->session, tool->view, &tool->hit);
    } else if (bn_session_is_editable(tool->session) && targets->len > 1) {
        self->army = selected.army ? selected.army : g_array_index(targets, BnMapHit, 1).army;
        self->from_keyboard = true;
        if (self->army)
            bn_session_select_record(tool->session, BN_ARMY, self->army);
        tool->hit = g_array_index(targets, BnMapHit, 0);
        tool->has_hit = true;
        on_select_hover(tool);
    }
}

static void on_select_click(BnTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->army)
        on_select_drop(tool);
    else if (tool->hit.from_keyboard)
        begin_keyboard_drag(self);
    else if (tool->hit.army)
        bn_session_select_record(tool->session, BN_ARMY,
                                 bn_map_hit_resolve_army(tool->session, tool->view, &tool->hit, 1));
    else
        bn_select_map_hit(tool->session, tool->view, &tool->hit);
}

static void highlight_hit(const BnOverlay *overlay, const BnMapHit *hit, BnHighlight highlight)
{
    if (hit->army)
        bn_overlay_draw_army(overlay, hit->army, highlight);
    else if (hit->settlement)
        bn_overlay_draw_settlement(overlay, hit->settlement, highlight);
    else
        bn_overlay_draw_county(overlay, hit->county, highlight);
}

static void paint_drag_preview(SelectTool *self, const BnOverlay *overlay)
{
    BnTool *tool = &self->tool;
    BnMapHit target = find_target(self);
    BnRgb colour =
        target.army || target.settlement ? overlay->palette->warning : overlay->palette->highlight;
    BnPoint line[] = {tool->hit.position, tool->hit.position};
    highlight_hit(overlay, &target, (BnHighlight){colour, 0.14, 2.4});
    if (bn_scene_get_army_position(bn_tool_get_scene(tool), self->army, &line[0]))
        bn_overlay_draw_line(overlay, line, 2, colour, BN_LINE_DASHED);
    bn_overlay_draw_dragged_army(overlay, self->army, tool->hit.position);
    bn_overlay_draw_dragged_settlement(overlay, self->settlement, tool->hit.position);
}

static void paint_selection(BnTool *tool, const BnOverlay *overlay)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->army || self->settlement) {
        paint_drag_preview(self, overlay);
        return;
    }
    BnMapHit selected = bn_map_hit_from_selection(tool->session, bn_tool_get_scene(tool));
    if (tool->has_hit && (tool->hit.army || tool->hit.settlement))
        highlight_hit(overlay, &tool->hit, (BnHighlight){overlay->palette->dim_foreground, 0, 1});
    if (bn_session_get_selected_kind(tool->session) == BN_REALM)
        bn_overlay_draw_realm(overlay, bn_session_get_selected_id(tool->session),
                              (BnHighlight){overlay->palette->highlight, 0, 2});
    else
        highlight_hit(overlay, &selected, (BnHighlight){overlay->palette->highlight, 0.08, 2.2});
}

const BnToolClass bn_select_tool = {
    .name = "select",
    .size = sizeof(SelectTool),
    .hover = on_select_hover,
    .click = on_select_click,
    .drag_begin = on_select_drag_begin,
    .drop = on_select_drop,
    .cancel = cancel_drag,
    .cycle = cycle_keyboard_target,
    .paint = paint_selection,
};
