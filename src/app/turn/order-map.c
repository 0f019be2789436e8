#include "app/turn/order-map.h"

#include "app/forms/change-subscription.h"
#include "app/map/overlay.h"
#include "campaign/war/route.h"
#include "store/records/turn.h"
#include "turn/reader/authority.h"

/* Bounds the routes that are planned after each change. */
constexpr guint MAX_MARKS = 300;

typedef struct {
    BnId order, realm;
    bool is_doubtful;
    BnId army, county, settlement; /* 0 if the order names none */
    GArray *route;                 /* BnPoint; empty unless the order is a march */
} OrderMark;

struct _BnOrderMap {
    AdwBin parent;
    BnSession *session;
    BnMapView *view;
    GArray *marks; /* OrderMark */
    BnId highlighted_order;
    bool is_scene_stale;
    BnBox revealed_bounds;
};

G_DEFINE_FINAL_TYPE(BnOrderMap, bn_order_map, ADW_TYPE_BIN)

/* --- Marks */

/* Returns the subject of `invocation` if it is of `kind`, otherwise its first link to `kind`, or 0.
 */
static BnId find_named_id(const BnInvocation *invocation, const BnKind *kind)
{
    if (invocation->spec->subject_kind == kind)
        return invocation->subject;
    BN_FOREACH_PARAMETER (parameter, invocation->spec)
        if (parameter->field.target == kind &&
            bn_invocation_has_argument(invocation, parameter->field.name))
            return bn_invocation_get_number(invocation, parameter->field.name);
    return 0;
}

static void append_route(BnOrderMap *self, OrderMark *mark, const BnInvocation *march)
{
    BnCampaign *campaign = bn_session_get_campaign(self->session);
    g_autoptr(GArray) stops = bn_invocation_list_ids(march, "via");
    BnPoint origin;

    g_array_append_val(stops, mark->county);
    BnMarchOrder order = {mark->army, (BnId *)stops->data, stops->len,
                          bn_invocation_has_argument(march, "ship"),
                          bn_invocation_get_number(march, "days")};
    g_autoptr(BnRoute) route = bn_route_plan(campaign, &order, nullptr);
    if (route &&
        bn_scene_get_army_position(bn_map_view_get_scene(self->view), mark->army, &origin)) {
        g_array_append_val(mark->route, origin);
        bn_route_append_points(mark->route, bn_campaign_get_store(campaign), route->steps);
    }
}

static void add_mark(BnOrderMap *self, const BnOrder *order)
{
    g_autoptr(BnInvocation) invocation = bn_order_resolve(bn_session_get_campaign(self->session),
                                                          order->realm, order->invocation, nullptr);
    if (!invocation)
        return;

    OrderMark mark = {order->id,
                      order->realm,
                      order->status == BN_ORDER_DOUBTFUL,
                      find_named_id(invocation, BN_ARMY),
                      find_named_id(invocation, BN_COUNTY),
                      find_named_id(invocation, BN_SETTLEMENT),
                      g_array_new(false, false, sizeof(BnPoint))};
    if (g_str_equal(invocation->spec->name, "army march"))
        append_route(self, &mark, invocation);
    g_array_append_val(self->marks, mark);
}

/* Shows the area of all marks, unless it was already revealed. */
static void reveal_marks(BnOrderMap *self)
{
    const BnScene *scene = bn_map_view_get_scene(self->view);
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BnPoint));
    BnPoint point;

    for (guint i = 0; i < self->marks->len; i++) {
        const OrderMark *mark = &g_array_index(self->marks, OrderMark, i);
        g_array_append_vals(points, mark->route->data, mark->route->len);
        if (bn_scene_get_settlement_position(scene, mark->settlement, &point) ||
            bn_scene_get_county_position(scene, mark->county, &point))
            g_array_append_val(points, point);
    }
    if (!points->len)
        return;

    BnBox bounds = bn_box_from_points((BnPoint *)points->data, points->len);
    if (!bn_box_contains_point(self->revealed_bounds, (BnPoint){bounds.x0, bounds.y0}) ||
        !bn_box_contains_point(self->revealed_bounds, (BnPoint){bounds.x1, bounds.y1})) {
        self->revealed_bounds =
            bn_box_expand(bounds, bn_map_view_get_viewport(self->view)->county_size);
        bn_map_view_fit_box(self->view, self->revealed_bounds);
    }
}

static void update_scene(BnOrderMap *self, const BnChanges *changes)
{
    g_autoptr(BnScene) scene =
        bn_scene_update(bn_map_view_get_scene(self->view), bn_session_get_campaign(self->session),
                        bn_session_get_source_campaign(self->session), changes);

    bn_map_view_set_scene(self->view, scene);
    self->is_scene_stale = false;
}

static void on_session_changed(BnOrderMap *self, const BnChanges *changes)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->is_scene_stale)
        update_scene(self, changes);
    else
        self->is_scene_stale = true;
}

static void refresh_marks(gpointer data)
{
    BnOrderMap *self = data;
    BnStore *store = bn_session_get_store(self->session);
    const BnTurn *turn = bn_turn_get_open(store);

    if (self->is_scene_stale) {
        g_autoptr(BnChanges) all_changes = bn_changes_new_full_reload();
        update_scene(self, all_changes);
    }
    g_array_set_size(self->marks, 0);
    BN_FOREACH (BnOrder, order, bn_order_list(store, turn ? turn->id : 0, 0))
        if (order->outcome == BN_OUTCOME_PENDING && order->status <= BN_ORDER_DOUBTFUL &&
            *order->invocation && self->marks->len < MAX_MARKS)
            add_mark(self, order);
    reveal_marks(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->view));
}

/* --- Painting */

static void paint_mark(const BnOverlay *overlay, const OrderMark *mark, BnRgb colour)
{
    BnHighlight outline = {colour, 0, 2.2};

    if (mark->route->len) {
        bn_overlay_draw_line(overlay, (BnPoint *)mark->route->data, mark->route->len,
                             mark->is_doubtful ? overlay->palette->foreground : colour,
                             mark->is_doubtful ? BN_LINE_DASHED : BN_LINE_ARROW);
        if (mark->is_doubtful)
            bn_overlay_draw_label(overlay,
                                  g_array_index(mark->route, BnPoint, mark->route->len - 1), "?");
        return;
    }
    if (mark->county)
        bn_overlay_draw_county(overlay, mark->county, (BnHighlight){colour, 0.15, 2});
    if (mark->settlement)
        bn_overlay_draw_settlement(overlay, mark->settlement, outline);
    if (mark->army)
        bn_overlay_draw_army(overlay, mark->army, outline);
}

static void on_paint(gpointer data, GtkSnapshot *snapshot)
{
    BnOrderMap *self = data;
    BnOverlay overlay = {self->view, snapshot, bn_map_view_get_canvas(self->view).palette};

    for (guint i = 0; i < self->marks->len; i++) {
        const OrderMark *mark = &g_array_index(self->marks, OrderMark, i);
        paint_mark(&overlay, mark,
                   mark->order == self->highlighted_order
                       ? overlay.palette->highlight
                       : bn_scene_get_realm_colour(bn_map_view_get_scene(self->view), mark->realm));
    }
}

void bn_order_map_highlight_order(BnOrderMap *self, BnId order_id)
{
    self->highlighted_order = order_id;
    gtk_widget_queue_draw(GTK_WIDGET(self->view));
}

/* --- Construction */

BnOrderMap *bn_order_map_new(BnSession *session)
{
    static const BnMapListener listener = {.paint = on_paint};
    BnOrderMap *self = g_object_new(BN_TYPE_ORDER_MAP, nullptr);

    self->session = g_object_ref(session);
    bn_map_view_set_listener(self->view, &listener, self);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                            G_CONNECT_SWAPPED);
    bn_subscribe_to_changes(self, session, nullptr, refresh_marks, self);
    return self;
}

static void clear_mark(gpointer mark)
{
    g_array_unref(((OrderMark *)mark)->route);
}

static void bn_order_map_dispose(GObject *object)
{
    BnOrderMap *self = BN_ORDER_MAP(object);

    if (self->view)
        bn_map_view_set_listener(g_steal_pointer(&self->view), nullptr, nullptr);
    g_clear_pointer(&self->marks, g_array_unref);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(bn_order_map_parent_class)->dispose(object);
}

static void bn_order_map_class_init(BnOrderMapClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bn_order_map_dispose;
}

static void bn_order_map_init(BnOrderMap *self)
{
    self->is_scene_stale = true;
    self->marks = g_array_new(false, false, sizeof(OrderMark));
    g_array_set_clear_func(self->marks, clear_mark);
    self->view = bn_map_view_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Map of the orders"), -1);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
}
