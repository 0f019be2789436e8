#include "app/map/accessible-proxies.h"

#include "app/map/descriptions.h"

#include <adwaita.h>
#include <math.h>

constexpr int MAX_BANNERS = 40;
constexpr double COUNTY_PROXY_RADIUS = 3.0;

typedef struct {
    GtkWidget *map;
    const BnMapLayout *layout;
    BnBox visible_area;
    GHashTable *
        unused_proxies; /* maps a name to a proxy of the previous update that has not been reused */
} UpdateContext;

/* Creates a proxy for `box`, or reuses the existing proxy of the same name. Takes ownership of
 * `owned_name`; does nothing if it is nullptr or the centre of `box` is not visible. */
static void ensure_proxy(UpdateContext *context, BnBox box, char *owned_name)
{
    g_autofree char *name = owned_name;
    if (!name || !bn_box_contains_point(context->visible_area, bn_box_get_centre(box)))
        return;
    GtkWidget *proxy = g_hash_table_lookup(context->unused_proxies, name);
    g_hash_table_remove(context->unused_proxies, name);
    if (!proxy) {
        proxy = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "can-target",
                             false, "name", name, nullptr);
        gtk_accessible_update_property(GTK_ACCESSIBLE(proxy), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
        gtk_widget_set_parent(proxy, context->map);
    }
    GtkAllocation allocation = {(int)(box.x0 - context->visible_area.x0),
                                (int)(box.y0 - context->visible_area.y0), (int)(box.x1 - box.x0),
                                (int)(box.y1 - box.y0)};
    g_object_set_data_full(G_OBJECT(proxy), "place", g_memdup2(&allocation, sizeof allocation),
                           g_free);
}

/* Positions the proxy of `county` at a point with no symbol, so that a click on the proxy selects
 * the county itself. */
static void ensure_county_proxy(UpdateContext *context, BnId county)
{
    const BnMapLayout *layout = context->layout;
    BnPoint centre;
    if (!bn_scene_get_county_position(layout->scene, county, &centre))
        return;
    centre = bn_point_scale(centre, layout->scale);
    for (int i = 0; i < 60; i++) {
        BnPoint point = {round(centre.x + i * 0.7 * cos(i)), round(centre.y + i * 0.7 * sin(i))};
        if (!bn_layout_hit_test(layout, point) &&
            bn_base_map_find_county_at(layout->scene->base_map,
                                       bn_point_scale(point, 1 / layout->scale)) == county) {
            centre = point;
            break;
        }
    }
    ensure_proxy(context, bn_box_expand(bn_box_from_points(&centre, 1), COUNTY_PROXY_RADIUS),
                 bn_describe_county(layout->scene, county));
}

static void ensure_item_proxies(UpdateContext *context, GArray *counties)
{
    const BnMapLayout *layout = context->layout;
    guint banner_count = 0;
    for (guint i = 0; i < layout->items->len; i++) {
        const BnLayoutItem *item = &g_array_index(layout->items, BnLayoutItem, i);
        if (!bn_box_overlaps(item->box, context->visible_area))
            continue;
        if (item->type == BN_ITEM_BANNER && banner_count++ < MAX_BANNERS)
            ensure_proxy(context, item->box, bn_describe_army(layout->scene, item->id));
        const BnSettlementSnapshot *settlement =
            item->type == BN_ITEM_CASTLE ? bn_snapshots_lookup(layout->scene->settlements, item->id)
                                         : nullptr;
        for (guint j = 0; settlement && j < counties->len; j++)
            if (settlement->county == g_array_index(counties, BnId, j))
                ensure_proxy(context, item->box, bn_describe_settlement(layout->scene, item->id));
    }
}

void bn_accessible_proxies_update(GtkWidget *map, const BnMapLayout *layout,
                                  const BnViewport *viewport, BnId county)
{
    g_autoptr(GHashTable) unused_proxies = g_hash_table_new(g_str_hash, g_str_equal);
    for (GtkWidget *child = gtk_widget_get_first_child(map), *next; child; child = next) {
        next = gtk_widget_get_next_sibling(child);
        if (g_hash_table_contains(unused_proxies, gtk_widget_get_name(child)))
            gtk_widget_unparent(child);
        else
            g_hash_table_insert(unused_proxies, (gpointer)gtk_widget_get_name(child), child);
    }
    if (layout) {
        UpdateContext context = {map, layout, bn_viewport_get_visible_area(viewport),
                                 unused_proxies};
        g_autoptr(GArray) counties = bn_base_map_list_neighbours(layout->scene->base_map, county);
        g_array_prepend_val(counties, county);
        for (guint i = 0; i < counties->len; i++)
            ensure_county_proxy(&context, g_array_index(counties, BnId, i));
        ensure_item_proxies(&context, counties);
        gtk_widget_queue_allocate(map);
    }
    g_autoptr(GList) unused = g_hash_table_get_values(unused_proxies);
    for (GList *link = unused; link; link = link->next)
        gtk_widget_unparent(link->data);
}

void bn_accessible_proxies_allocate(GtkWidget *map)
{
    for (GtkWidget *child = gtk_widget_get_first_child(map); child;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, nullptr, nullptr, nullptr,
                           nullptr);
        gtk_widget_size_allocate(child, g_object_get_data(G_OBJECT(child), "place"), -1);
    }
}
