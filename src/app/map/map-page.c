#include "app/map/map-page.h"

#include "app/map/descriptions.h"
#include "app/map/map-menu.h"
#include "app/map/selection-location.h"
#include "app/map/tool.h"
#include "app/widgets/accessibility.h"

constexpr double CROSSHAIR_STEP = 12.0; /* pixels per key press; 1 pixel with Ctrl */

static const BnToolClass *const tool_classes[] = {
    &bn_select_tool, &bn_realm_brush, &bn_terrain_brush,  &bn_march_tool,
    &bn_seat_tool,   &bn_draw_tool,   &bn_split_tool,     &bn_measure_tool,
    &bn_vertex_tool, &bn_merge_tool,  &bn_neighbour_tool, &bn_passage_tool,
};

struct _BnMapPage {
    AdwBin parent;
    BnSession *session;
    bool stale; /* the campaign changed while the page was unmapped */
    BnTool *tools[G_N_ELEMENTS(tool_classes)];
    BnTool *tool;
    GtkBuilder *builder; /* holds the tools' controls */
    GSimpleActionGroup *actions;
    GtkWidget *menu;

    GtkWidget *overlay, *empty, *toolbar, *edit_button, *bar, *controls;
    BnMapView *view;
    GtkLabel *hint, *status;
};

G_DEFINE_FINAL_TYPE(BnMapPage, bn_map_page, ADW_TYPE_BIN)

static GSimpleAction *find_action(BnMapPage *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

/* --- Tools */

static void show_map_or_empty_state(BnMapPage *self)
{
    const BnScene *scene = bn_map_view_get_scene(self->view);
    bool empty = (!scene || bn_scene_is_empty(scene)) && !self->tool->class->uses_crosshair;
    gtk_widget_set_visible(self->overlay, !empty);
    gtk_widget_set_visible(self->empty, empty);
}

static bool cancel_tool(BnTool *tool)
{
    bn_tool_redraw(tool);
    return tool->class->cancel && tool->class->cancel(tool);
}

static BnTool *get_or_create_tool(BnMapPage *self, const BnToolClass *class)
{
    guint index = 0;
    while (tool_classes[index] != class)
        index++;
    if (self->tools[index])
        return self->tools[index];
    BnTool *tool = self->tools[index] = g_malloc0(class->size);
    *tool = (BnTool){class, self, self->session, self->view, .controls = nullptr};
    if (class->build && !self->builder)
        self->builder = gtk_builder_new_from_resource("/org/banneret/Banneret/map/tools.ui");
    tool->controls = class->build ? class->build(tool, self->builder) : nullptr;
    if (tool->controls)
        gtk_box_append(GTK_BOX(self->controls), tool->controls);
    return tool;
}

BnTool *bn_map_page_activate_tool(BnMapPage *self, const BnToolClass *class)
{
    BnTool *previous_tool = self->tool, *tool = get_or_create_tool(self, class);
    if (previous_tool) {
        cancel_tool(previous_tool);
        tool->hit = previous_tool->hit;
        tool->has_hit = false;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(self->controls); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, child == tool->controls);
    self->tool = tool;
    g_simple_action_set_state(find_action(self, "tool"), g_variant_new_string(class->name));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->view), class->cursor);
    gtk_widget_set_visible(self->bar, class->hint != nullptr);
    bn_tool_set_hint(tool, nullptr);
    bn_tool_set_status(tool, nullptr);
    bn_tool_set_actions_enabled(tool, false, false);
    show_map_or_empty_state(self);
    if (class->refresh)
        class->refresh(tool);
    if (previous_tool)
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
    return tool;
}

void bn_tool_set_hint(BnTool *tool, const char *hint)
{
    if (tool == tool->page->tool && tool->class->hint)
        gtk_label_set_text(tool->page->hint, hint ? hint : _(tool->class->hint));
}

void bn_tool_set_status(BnTool *tool, const char *status)
{
    BnMapPage *self = tool->page;
    g_autofree char *hit_description =
        status || !tool->has_hit ? nullptr
                                 : bn_describe_map_hit(bn_tool_get_scene(tool), &tool->hit);
    const char *text = status ? status : hit_description;
    if (g_strcmp0(text ? text : "", gtk_label_get_text(self->status)) == 0)
        return;
    gtk_label_set_text(self->status, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->status), text != nullptr);
    if (text && tool->hit.from_keyboard)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->view),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void bn_tool_set_actions_enabled(BnTool *tool, bool can_confirm, bool can_step_back)
{
    if (tool != tool->page->tool)
        return;
    g_simple_action_set_enabled(find_action(tool->page, "confirm"), can_confirm);
    g_simple_action_set_enabled(find_action(tool->page, "step-back"), can_step_back);
}

/* --- Map input handlers */

static void on_hover(gpointer data, const BnMapHit *hit)
{
    BnTool *tool = ((BnMapPage *)data)->tool;
    BnMapHit previous_hit = tool->hit;
    bool moved = tool->has_hit != (hit != nullptr);
    tool->has_hit = hit != nullptr;
    if (hit)
        tool->hit = *hit;
    moved |= previous_hit.county != tool->hit.county || previous_hit.army != tool->hit.army ||
             previous_hit.settlement != tool->hit.settlement;
    if (moved || tool->class->uses_crosshair)
        bn_tool_redraw(tool);
    if (tool->class->hover)
        tool->class->hover(tool);
    else
        bn_tool_set_status(tool, nullptr);
}

static BnTool *set_tool_hit(BnMapPage *self, const BnMapHit *hit)
{
    self->tool->hit = *hit;
    self->tool->has_hit = true;
    bn_tool_redraw(self->tool);
    return self->tool;
}

static void on_click(gpointer data, const BnMapHit *hit)
{
    BnTool *tool = set_tool_hit(data, hit);
    if (tool->class->click)
        tool->class->click(tool);
}

static bool on_drag_begin(gpointer data, const BnMapHit *hit)
{
    BnTool *tool = set_tool_hit(data, hit);
    return tool->class->drag_begin && bn_session_is_editable(tool->session) &&
           tool->class->drag_begin(tool);
}

static void on_drop(gpointer data, const BnMapHit *hit)
{
    BnTool *tool = ((BnMapPage *)data)->tool;
    if (!hit)
        cancel_tool(tool);
    else if (tool->class->drop)
        tool->class->drop(set_tool_hit(data, hit));
}

static void on_context_menu(gpointer data, const BnMapHit *hit)
{
    BnMapPage *self = data;
    if (self->tool->class != &bn_select_tool)
        return;
    cancel_tool(self->tool);
    if (!hit->from_keyboard)
        bn_select_map_hit(self->session, self->view, hit);
    if (!self->menu) {
        self->menu = gtk_popover_menu_new_from_model(nullptr);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    bn_map_menu_open(GTK_POPOVER_MENU(self->menu), self->session, self->view, hit);
}

/* Returns the hit at the keyboard cursor: the selection, or else the last pointer or keyboard
 * position, or else the centre of the viewport. */
static BnMapHit get_cursor_hit(BnMapPage *self)
{
    const BnViewport *viewport = bn_map_view_get_viewport(self->view);
    BnMapHit hit = self->tool->hit;
    BnMapHit selected = bn_map_hit_from_selection(self->session, bn_map_view_get_scene(self->view));
    if (self->tool->class == &bn_select_tool && !hit.from_keyboard && selected.county)
        hit = selected;
    bool has_no_position = self->tool->class->uses_crosshair ? !self->tool->has_hit : !hit.county;
    if (has_no_position)
        hit =
            bn_map_view_hit_test(self->view, (BnPoint){viewport->width / 2, viewport->height / 2});
    hit.from_keyboard = true;
    hit.click_count = 1;
    return hit;
}

static void move_cursor(BnMapPage *self, BnPoint direction, bool fine_step)
{
    const BnScene *scene = bn_map_view_get_scene(self->view);
    BnMapHit hit = get_cursor_hit(self);
    hit.army = hit.settlement = 0;
    if (self->tool->class->uses_crosshair) {
        double step =
            (fine_step ? 1 : CROSSHAIR_STEP) / bn_map_view_get_viewport(self->view)->scale;
        hit.position =
            (BnPoint){hit.position.x + direction.x * step, hit.position.y + direction.y * step};
        hit.county = bn_base_map_find_county_at(scene->base_map, hit.position);
    } else {
        hit.county = bn_find_county_in_direction(scene, hit.county, hit.position, direction);
        if (!bn_scene_get_county_position(scene, hit.county, &hit.position))
            return;
    }
    bn_map_view_disable_auto_fit(self->view);
    bn_map_view_reveal(self->view, bn_box_from_points(&hit.position, 1), false);
    on_hover(self, &hit);
}

static void on_escape(BnMapPage *self)
{
    if (cancel_tool(self->tool))
        return;
    if (self->tool->class == &bn_select_tool)
        bn_session_select_record(self->session, nullptr, 0);
    else
        bn_map_page_activate_tool(self, &bn_select_tool);
}

static bool on_key_pressed(gpointer data, guint key, GdkModifierType modifiers)
{
    BnMapPage *self = data;
    const BnToolClass *class = self->tool->class;
    BnPoint direction = bn_get_arrow_key_direction(key);
    BnMapHit hit = get_cursor_hit(self);
    bool is_enter_key = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    bool is_page_key = key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up;
    if (modifiers & GDK_ALT_MASK)
        return false;
    if ((direction.x != 0 || direction.y != 0) && !(modifiers & GDK_SHIFT_MASK))
        move_cursor(self, direction, (modifiers & GDK_CONTROL_MASK) != 0);
    else if (is_enter_key && class->confirm)
        g_action_activate(G_ACTION(find_action(self, "confirm")), nullptr);
    else if (is_enter_key || key == GDK_KEY_space)
        on_click(self, &hit);
    else if ((key == GDK_KEY_BackSpace || key == GDK_KEY_Delete) && class->step_back)
        g_action_activate(G_ACTION(find_action(self, "step-back")), nullptr);
    else if (is_page_key && class->cycle)
        class->cycle(set_tool_hit(self, &hit), key == GDK_KEY_Page_Down ? 1 : -1);
    else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
        on_context_menu(self, &hit);
    else if (key == GDK_KEY_Escape)
        on_escape(self);
    else
        return false;
    return true;
}

static void on_paint(gpointer data, GtkSnapshot *snapshot)
{
    BnMapPage *self = data;
    BnTool *tool = self->tool;
    BnOverlay overlay = {self->view, snapshot, bn_map_view_get_canvas(self->view).palette};
    if (tool->has_hit && !tool->class->uses_crosshair && !tool->hit.army && !tool->hit.settlement)
        bn_overlay_draw_county(
            &overlay, tool->hit.county,
            (BnHighlight){overlay.palette->dim_foreground, 0.07, tool->hit.from_keyboard ? 2 : 1});
    if (tool->class->paint)
        tool->class->paint(tool, &overlay);
    if (tool->has_hit && tool->class->uses_crosshair && tool->hit.from_keyboard)
        bn_overlay_draw_crosshair(&overlay, tool->hit.position);
}

/* --- Session signal handlers */

static void on_selection_changed(BnMapPage *self)
{
    if (self->stale)
        return;
    BnMapHit hit = bn_map_hit_from_selection(self->session, bn_map_view_get_scene(self->view));
    bn_map_view_set_accessible_county(self->view, hit.county);
    if (hit.county && !self->tool->class->uses_crosshair &&
        (!self->tool->has_hit || self->tool->hit.from_keyboard)) {
        self->tool->hit = hit;
        self->tool->has_hit = false;
    }
}

static void update_scene(BnMapPage *self, const BnChanges *changes)
{
    g_autoptr(BnScene) scene =
        bn_scene_update(bn_map_view_get_scene(self->view), bn_session_get_campaign(self->session),
                        bn_session_get_source_campaign(self->session), changes);
    bool editable = bn_session_is_editable(self->session);
    self->stale = false;
    bn_map_view_set_scene(self->view, scene);
    gtk_widget_set_visible(self->toolbar, editable);
    g_simple_action_set_enabled(find_action(self, "tool"), editable);
    if (!editable && self->tool->class != &bn_select_tool)
        bn_map_page_activate_tool(self, &bn_select_tool);
    show_map_or_empty_state(self);
    on_selection_changed(self);
    bn_tool_set_status(self->tool, nullptr);
    if (self->tool->class->refresh)
        self->tool->class->refresh(self->tool);
}

static void on_session_changed(BnMapPage *self, const BnChanges *changes)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->stale)
        update_scene(self, changes);
    else
        self->stale = true;
}

static void update_scene_if_stale(BnMapPage *self)
{
    g_autoptr(BnChanges) all_changes = bn_changes_new_full_reload();
    if (self->stale)
        update_scene(self, all_changes);
}

static void on_reveal(BnMapPage *self, const BnKind *kind, BnId id)
{
    update_scene_if_stale(self);
    const BnScene *scene = bn_map_view_get_scene(self->view);
    const BnRegion *region =
        kind == BN_REALM ? bn_snapshots_lookup(bn_scene_get_owned_regions(scene), id) : nullptr;
    BnMapHit hit = bn_map_hit_from_selection(self->session, scene);
    if (region)
        bn_map_view_reveal(self->view, region->bounds, true);
    else if (hit.county)
        bn_map_view_reveal(self->view, bn_box_from_points(&hit.position, 1), true);
    /* Focus the map so that keys act on the revealed record. A realm is selected from a list, which
     * keeps the focus. */
    if (hit.county && !region && gtk_widget_get_mapped(GTK_WIDGET(self->view)))
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

/* --- Actions */

static void on_tool_change_state(GSimpleAction *action, GVariant *name, gpointer self)
{
    for (guint i = 0; i < G_N_ELEMENTS(tool_classes); i++)
        if (g_str_equal(tool_classes[i]->name, g_variant_get_string(name, nullptr)))
            bn_map_page_activate_tool(self, tool_classes[i]);
}

static void on_tool_action_activated(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnTool *tool = ((BnMapPage *)data)->tool;
    bool confirm = g_str_equal(g_action_get_name(G_ACTION(action)), "confirm");
    bn_tool_redraw(tool);
    gtk_widget_grab_focus(GTK_WIDGET(tool->view));
    (confirm ? tool->class->confirm : tool->class->step_back)(tool);
}

static void on_zoom_activated(GSimpleAction *action, GVariant *steps, gpointer data)
{
    BnMapPage *self = data;
    if (g_variant_get_int32(steps) == 0)
        bn_map_view_fit(self->view);
    else
        bn_map_view_zoom_by_steps(self->view, g_variant_get_int32(steps));
}

static void on_close_tool_activated(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_map_page_activate_tool(self, &bn_select_tool);
}

/* --- Construction and GObject methods */

GtkWidget *bn_map_page_new(BnSession *session)
{
    static const BnMapListener listener = {on_hover, on_click,       on_context_menu, on_drag_begin,
                                           on_drop,  on_key_pressed, on_paint};
    BnMapPage *self = g_object_new(BN_TYPE_MAP_PAGE, nullptr);
    self->session = g_object_ref(session);
    self->stale = true;
    g_object_set_data(G_OBJECT(session), "map-page", self);
    bn_map_page_activate_tool(self, &bn_select_tool);
    bn_map_view_set_listener(self->view, &listener, self);
    g_signal_connect(self, "map", G_CALLBACK(update_scene_if_stale), nullptr);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "reveal", G_CALLBACK(on_reveal), self, G_CONNECT_SWAPPED);
    update_scene_if_stale(self);
    return GTK_WIDGET(self);
}

BnMapPage *bn_map_page_show(BnSession *session)
{
    bn_session_show_page(session, "map");
    BnMapPage *self = g_object_get_data(G_OBJECT(session), "map-page");
    update_scene_if_stale(self);
    return self;
}

const BnScene *bn_map_page_get_scene(BnMapPage *self)
{
    return bn_map_view_get_scene(self->view);
}

static void bn_map_page_dispose(GObject *object)
{
    BnMapPage *self = BN_MAP_PAGE(object);
    if (self->tool)
        bn_map_view_set_listener(self->view, nullptr, nullptr);
    self->tool = nullptr;
    self->stale = true;
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_object(&self->builder);
    G_OBJECT_CLASS(bn_map_page_parent_class)->dispose(object);
}

static void bn_map_page_finalize(GObject *object)
{
    BnMapPage *self = BN_MAP_PAGE(object);
    for (guint i = 0; i < G_N_ELEMENTS(self->tools); i++) {
        if (self->tools[i] && tool_classes[i]->clear)
            tool_classes[i]->clear(self->tools[i]);
        g_free(self->tools[i]);
    }
    g_object_unref(self->actions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(bn_map_page_parent_class)->finalize(object);
}

static void bn_map_page_class_init(BnMapPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_map_page_dispose;
    G_OBJECT_CLASS(class)->finalize = bn_map_page_finalize;
    g_type_ensure(BN_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/map/map-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, overlay);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, empty);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, toolbar);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, edit_button);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, bar);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, controls);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, view);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, hint);
    gtk_widget_class_bind_template_child(widget_class, BnMapPage, status);
}

static void bn_map_page_init(BnMapPage *self)
{
    static const GActionEntry entries[] = {
        {.name = "tool",
         .parameter_type = "s",
         .state = "'select'",
         .change_state = on_tool_change_state},
        {.name = "close-tool", .activate = on_close_tool_activated},
        {.name = "confirm", .activate = on_tool_action_activated},
        {.name = "step-back", .activate = on_tool_action_activated},
        {.name = "zoom", .activate = on_zoom_activated, .parameter_type = "i"},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    bn_accessible_set_name(self->edit_button, _("Edit the Map"));
}
