/* The march planning tool. Each click adds a stop, and the route and its arrival date are previewed
 * before the march is ordered. */
#include "app/map/descriptions.h"
#include "app/map/map-command.h"
#include "app/map/tool.h"
#include "app/widgets/number-field.h"
#include "base/text.h"
#include "campaign/core/distance.h"
#include "campaign/war/march.h"

constexpr int MAX_STOPS = 32;

typedef struct {
    BnMarchOrder order; /* order.stops is set just before each use */
    BnId stops[MAX_STOPS];
} MarchPlan;

typedef struct {
    BnTool tool;
    MarchPlan plan;
    BnId hovered_county; /* previewed as the destination until the first stop is added */
    BnRoute *route;      /* nullptr if there is no valid route */
    GtkCheckButton *by_ship;
    BnNumberField *days;
} MarchTool;

static char *describe_route(const MarchTool *self, const BnMarchOrder *order)
{
    BnCampaign *campaign = bn_session_get_campaign(self->tool.session);
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 days = self->route->arrival_day - bn_campaign_get_current_day(campaign);
    g_autofree char *date = bn_campaign_format_date(campaign, self->route->arrival_day);
    return g_strdup_printf(
        bn_plural("%s reaches %s on %s: %s in %s day.", "%s reaches %s on %s: %s in %s days.",
                  days),
        bn_store_get_record_name(store, BN_ARMY, order->army),
        bn_store_get_record_name(store, BN_COUNTY, order->stops[order->n_stops - 1]), date,
        bn_campaign_format_distance(campaign, (double)self->route->km).text,
        bn_format_grouped(days).text);
}

static void update_route(MarchTool *self)
{
    BnTool *tool = &self->tool;
    BnMarchOrder *planned_order = &self->plan.order;
    bool days_valid = bn_number_field_try_get_value(self->days, &planned_order->days);
    planned_order->by_ship = gtk_check_button_get_active(self->by_ship);
    BnMarchOrder order = *planned_order;
    order.stops = planned_order->n_stops ? self->plan.stops : &self->hovered_county;
    order.n_stops = MAX(planned_order->n_stops, 1);

    g_autoptr(GError) error = nullptr;
    g_clear_pointer(&self->route, bn_route_free);
    if (order.stops[0])
        self->route = bn_route_plan(bn_session_get_campaign(tool->session), &order, &error);
    g_autofree char *message =
        self->route ? describe_route(self, &order) : g_strdup(error ? error->message : nullptr);
    /* Hover previews go to the status label, so that the hint bar does not change as the pointer
     * moves. */
    bn_tool_set_hint(tool, planned_order->n_stops ? message : nullptr);
    bn_tool_set_status(tool, planned_order->n_stops ? _("Click another county to extend the route.")
                                                    : message);
    bn_tool_set_actions_enabled(tool, self->route && planned_order->n_stops && days_valid,
                                planned_order->n_stops > 0);
    bn_tool_redraw(tool);
}

static void confirm_march(BnTool *tool)
{
    const MarchPlan *plan = &((MarchTool *)tool)->plan;
    BnStore *store = bn_session_get_store(tool->session);
    BnId destination = plan->stops[plan->order.n_stops - 1];
    BnInvocation *invocation = bn_map_create_invocation("army march", plan->order.army);

    for (guint i = 0; i + 1 < plan->order.n_stops; i++)
        bn_invocation_append_link(invocation, "via", plan->stops[i], 0);
    bn_invocation_set_number(invocation, "county", destination);
    bn_invocation_set_number(invocation, "ship", plan->order.by_ship);
    bn_invocation_set_number(invocation, "days", plan->order.days);
    invocation->label = g_strdup_printf(_("March %s to %s"),
                                        bn_store_get_record_name(store, BN_ARMY, plan->order.army),
                                        bn_store_get_record_name(store, BN_COUNTY, destination));
    bn_map_page_activate_tool(tool->page, &bn_select_tool);
    bn_map_run_command(tool->session, (BnMapCommand){.invocation = invocation});
}

static void on_march_click(BnTool *tool)
{
    MarchTool *self = (MarchTool *)tool;
    BnId county = bn_map_hit_get_county(bn_tool_get_scene(tool), &tool->hit);
    guint *n_stops = &self->plan.order.n_stops;
    const BnArmySnapshot *army =
        bn_snapshots_lookup(bn_tool_get_scene(tool)->armies, self->plan.order.army);
    if (!army)
        return;
    BnId last_county = *n_stops ? self->plan.stops[*n_stops - 1] : army->county;
    if (county && county != last_county && *n_stops < MAX_STOPS) {
        self->plan.stops[(*n_stops)++] = county;
        update_route(self);
    } else if (county == last_county && tool->hit.click_count == 2) {
        gtk_widget_activate_action(GTK_WIDGET(tool->view), "map.confirm", nullptr);
    }
}

static void on_march_hover(BnTool *tool)
{
    MarchTool *self = (MarchTool *)tool;
    BnId county = tool->has_hit ? bn_map_hit_get_county(bn_tool_get_scene(tool), &tool->hit) : 0;
    if (county == self->hovered_county)
        return;
    self->hovered_county = county;
    if (self->plan.order.n_stops == 0)
        update_route(self);
}

static void remove_last_stop(BnTool *tool)
{
    ((MarchTool *)tool)->plan.order.n_stops--;
    update_route((MarchTool *)tool);
}

static void refresh_march_tool(BnTool *tool)
{
    MarchTool *self = (MarchTool *)tool;
    if (bn_snapshots_lookup(bn_tool_get_scene(tool)->armies, self->plan.order.army))
        update_route(self);
    else if (self->plan.order.army)
        bn_map_page_activate_tool(tool->page, &bn_select_tool);
}

static bool cancel_march_plan(BnTool *tool)
{
    MarchTool *self = (MarchTool *)tool;
    self->plan.order.army = 0;
    return false;
}

static void clear_march_tool(BnTool *tool)
{
    g_clear_pointer(&((MarchTool *)tool)->route, bn_route_free);
}

static void paint_route(BnTool *tool, const BnOverlay *overlay)
{
    MarchTool *self = (MarchTool *)tool;
    const BnScene *scene = bn_tool_get_scene(tool);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BnPoint));
    BnPoint position;
    if (bn_scene_get_army_position(scene, self->plan.order.army, &position))
        g_array_append_val(points, position);
    if (self->route)
        bn_route_append_points(points, bn_session_get_store(tool->session), self->route->steps);
    bn_overlay_draw_line(overlay, (BnPoint *)points->data, points->len, overlay->palette->highlight,
                         BN_LINE_ARROW);
    for (guint i = 0; i + 1 < self->plan.order.n_stops; i++)
        if (bn_scene_get_county_position(scene, self->plan.stops[i], &position))
            bn_overlay_draw_dots(overlay, &position, 1, 5);
    if (self->route && points->len > 1) {
        g_autofree char *date = bn_campaign_format_date(bn_session_get_campaign(tool->session),
                                                        self->route->arrival_day);
        bn_overlay_draw_label(overlay, g_array_index(points, BnPoint, points->len - 1), date);
    }
    bn_overlay_draw_army(overlay, self->plan.order.army,
                         (BnHighlight){overlay->palette->highlight, 0, 2.2});
}

static GtkWidget *build_march_tool(BnTool *tool, GtkBuilder *builder)
{
    MarchTool *self = (MarchTool *)tool;
    GtkWidget *controls = GTK_WIDGET(gtk_builder_get_object(builder, "march_controls"));
    self->by_ship = GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "by_ship"));
    self->days = bn_number_field_new(_("Days on the march"), 1, BN_MAX_MARCH_DAYS);
    bn_number_field_allow_empty(self->days, 0, _("Days"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->days),
                                _("Total days for the march, instead of the calculated number"));
    gtk_box_insert_child_after(GTK_BOX(controls), GTK_WIDGET(self->days),
                               GTK_WIDGET(self->by_ship));
    g_signal_connect_swapped(self->by_ship, "toggled", G_CALLBACK(update_route), self);
    g_signal_connect_swapped(self->days, "changed", G_CALLBACK(update_route), self);
    return controls;
}

void bn_map_start_march(BnSession *session, BnId army)
{
    BnTool *tool = bn_map_page_activate_tool(bn_map_page_show(session), &bn_march_tool);
    MarchTool *self = (MarchTool *)tool;
    const BnArmySnapshot *army_snapshot =
        bn_snapshots_lookup(bn_tool_get_scene(tool)->armies, army);
    self->plan = (MarchPlan){.order.army = army};
    self->hovered_county = 0;
    gtk_editable_set_text(GTK_EDITABLE(bn_number_field_get_entry(self->days)), "");
    gtk_check_button_set_active(self->by_ship, army_snapshot && army_snapshot->afloat);
    refresh_march_tool(tool);
    bn_session_reveal_record(session, BN_ARMY, army);
}

const BnToolClass bn_march_tool = {
    .name = "march",
    .hint = N_("Click the destination, or first each county to pass through."),
    .cursor = "crosshair",
    .size = sizeof(MarchTool),
    .build = build_march_tool,
    .clear = clear_march_tool,
    .refresh = refresh_march_tool,
    .hover = on_march_hover,
    .click = on_march_click,
    .confirm = confirm_march,
    .step_back = remove_last_stop,
    .cancel = cancel_march_plan,
    .paint = paint_route,
};
