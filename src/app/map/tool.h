/* A tool interprets clicks, drags and keys on the map. The page creates each tool on first
 * activation and retains it. The arrow keys move a cursor that calls `hover`, and Space calls
 * `click` at the cursor, so a click-based tool needs no keyboard code. */
#pragma once

#include "app/map/map-page.h"
#include "app/map/overlay.h"

typedef struct BnTool BnTool;

/* The virtual functions of a tool. Each may be nullptr. */
typedef struct {
    const char *name; /* the tool's state value in the map.tool action */
    const char *hint; /* untranslated usage hint; nullptr hides the bar */
    const char *cursor;
    gsize size;          /* size of the instance struct, whose first member is a BnTool */
    bool uses_crosshair; /* the arrow keys move a crosshair instead of stepping between counties */
    /* Called once, with ui/map/tools.ui loaded in `builder`. Returns the tool's controls for the
     * bar, or nullptr. */
    GtkWidget *(*build)(BnTool *tool, GtkBuilder *builder);
    void (*clear)(BnTool *tool);
    /* Called on activation, and after each campaign change while the tool is active. */
    void (*refresh)(BnTool *tool);
    void (*hover)(BnTool *tool);
    void (*click)(BnTool *tool);
    /* Called when a drag begins at tool->hit. Return false to let the drag pan the map. */
    bool (*drag_begin)(BnTool *tool);
    void (*drop)(BnTool *tool);
    void (*confirm)(BnTool *tool);   /* called for Enter and the map.confirm action */
    void (*step_back)(BnTool *tool); /* called for Backspace and the map.step-back action */
    /* Called for Escape, a cancelled drag or a tool switch. Returns true if an operation was in
     * progress. */
    bool (*cancel)(BnTool *tool);
    /* Called with `step` 1 for Page Down and -1 for Page Up. */
    void (*cycle)(BnTool *tool, int step);
    void (*paint)(BnTool *tool, const BnOverlay *overlay);
} BnToolClass;

struct BnTool {
    const BnToolClass *class;
    BnMapPage *page;
    BnSession *session;
    BnMapView *view;
    GtkWidget *controls;
    BnMapHit hit; /* at the pointer or the keyboard cursor */
    bool has_hit; /* false while the pointer is outside the map */
};

extern const BnToolClass bn_select_tool, bn_realm_brush, bn_terrain_brush, bn_march_tool,
    bn_seat_tool, bn_draw_tool, bn_split_tool, bn_measure_tool, bn_vertex_tool, bn_merge_tool,
    bn_neighbour_tool, bn_passage_tool;

/* --- Functions that the page provides to tools */

BnTool *bn_map_page_activate_tool(BnMapPage *self, const BnToolClass *class);
/* These two take plain text. A nullptr `hint` restores the tool's default hint; a nullptr `status`
 * restores the description of the object under the pointer. */
void bn_tool_set_hint(BnTool *tool, const char *hint);
void bn_tool_set_status(BnTool *tool, const char *status);
/* Enables or disables the map.confirm and map.step-back actions. */
void bn_tool_set_actions_enabled(BnTool *tool, bool can_confirm, bool can_step_back);

static inline const BnScene *bn_tool_get_scene(const BnTool *tool)
{
    return bn_map_view_get_scene(tool->view);
}

static inline void bn_tool_redraw(const BnTool *tool)
{
    gtk_widget_queue_draw(GTK_WIDGET(tool->view));
}

/* Returns the maximum distance from which a point snaps, in map units. */
static inline double bn_tool_get_snap_distance(const BnTool *tool)
{
    return 8 / bn_map_view_get_viewport(tool->view)->scale;
}
