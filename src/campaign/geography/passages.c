#include "campaign/geography/passages.h"

#include "campaign/geography/links.h"
#include "geo/index.h"

#include <math.h>

/* A road is sampled this many times across a typical county, and at most MAX_SEGMENT_SAMPLES times
 * between two vertices. */
constexpr double SAMPLES_PER_COUNTY = 10;
constexpr double MAX_SEGMENT_SAMPLES = 1000;

typedef struct {
    BnStore *store;
    BnLand *land;
    BnIndex *index;
    double step;
    int polygon;            /* of the latest sample on land, or -1 */
    GHashTable *road_links; /* set of the BnLinks crossed so far */
} RoadWalk;

static void visit_point(RoadWalk *walk, BnPoint point)
{
    if (walk->polygon >= 0 &&
        bn_polygon_contains(walk->land->polygons->pdata[walk->polygon], point))
        return;

    int polygon = bn_index_find_polygon_at(walk->index, walk->land->polygons, point);
    if (polygon < 0)
        return;

    const BnLink *link =
        walk->polygon < 0
            ? nullptr
            : bn_link_find_between(walk->store, bn_land_get_county_id(walk->land, walk->polygon),
                                   bn_land_get_county_id(walk->land, polygon));
    if (link && !link->by_sea)
        g_hash_table_add(walk->road_links, (gpointer)link);
    walk->polygon = polygon;
}

static void walk_line(RoadWalk *walk, const BnPoint *points, guint point_count)
{
    walk->polygon = -1;
    for (guint i = 1; i < point_count; i++) {
        int sample_count =
            (int)CLAMP(ceil(bn_point_get_distance(points[i - 1], points[i]) / walk->step), 1,
                       MAX_SEGMENT_SAMPLES);
        for (int j = i > 1; j <= sample_count; j++)
            visit_point(walk,
                        bn_point_interpolate(points[i - 1], points[i], (double)j / sample_count));
    }
}

guint bn_links_add_roads(BnStore *store, const GPtrArray *lines)
{
    g_autoptr(BnLand) land = lines->len ? bn_land_load_all(store) : bn_land_new();
    if (!land->polygons->len)
        return 0;

    g_autoptr(BnIndex) index = bn_index_new_for_polygons(land->polygons);
    g_autoptr(GHashTable) road_links = g_hash_table_new(nullptr, nullptr);
    double area = 0;
    for (guint i = 0; i < land->polygons->len; i++)
        area += bn_polygon_get_area(land->polygons->pdata[i]);

    RoadWalk walk = {
        store, land,
        index, MAX(sqrt(area / land->polygons->len) / SAMPLES_PER_COUNTY, BN_GRID_STEP),
        -1,    road_links};
    for (guint i = 0; i < lines->len; i++) {
        const BnPolygon *line = lines->pdata[i];
        for (guint ring = 0; ring < line->n_rings; ring++) {
            guint point_count;
            const BnPoint *points = bn_polygon_get_ring(line, ring, &point_count);
            walk_line(&walk, points, point_count);
        }
    }
    BN_FOREACH (BnLink, link, bn_store_list_all(store, BN_LINK)) {
        if (link->road || !g_hash_table_contains(road_links, link))
            continue;
        BnLink changed = *link;
        changed.road = true;
        bn_link_put(store, &changed);
    }
    return g_hash_table_size(road_links);
}

typedef struct {
    const BnPoint *points; /* the two ends */
    guint line;
} RiverSegment;

static void add_segments(GArray *segments, GArray *boxes, const BnPolygon *polygon, guint line)
{
    for (guint ring = 0; ring < polygon->n_rings; ring++) {
        guint point_count;
        const BnPoint *points = bn_polygon_get_ring(polygon, ring, &point_count);
        for (guint i = 0; i + 1 < point_count; i++) {
            BnBox box = bn_box_from_points(&points[i], 2);
            g_array_append_vals(segments, &(RiverSegment){&points[i], line}, 1);
            g_array_append_val(boxes, box);
        }
    }
}

/* Returns true if the segment `ends` crosses some line an odd number of times. */
static bool is_divided(const BnIndex *index, const GArray *segments, const BnPoint ends[2])
{
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(guint));
    g_autoptr(GHashTable) odd_lines = g_hash_table_new(nullptr, nullptr);

    bn_index_query(index, bn_box_from_points(ends, 2), matches);
    for (guint i = 0; i < matches->len; i++) {
        const RiverSegment *segment =
            &g_array_index(segments, RiverSegment, g_array_index(matches, guint, i));
        gpointer key = GUINT_TO_POINTER(segment->line);
        if (bn_segments_cross(ends, segment->points) && !g_hash_table_remove(odd_lines, key))
            g_hash_table_add(odd_lines, key);
    }
    return g_hash_table_size(odd_lines) > 0;
}

void bn_links_add_rivers(BnStore *store, const GPtrArray *lines)
{
    /* County points and vertices lie on a grid, so this keeps a segment off the vertices. */
    constexpr BnPoint OFFSET = {BN_GRID_STEP / 3, BN_GRID_STEP / 7};
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(RiverSegment));
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(BnBox));

    for (guint i = 0; i < lines->len; i++)
        add_segments(segments, boxes, lines->pdata[i], i);
    if (!segments->len)
        return;

    g_autoptr(BnIndex) index = bn_index_new((const BnBox *)boxes->data, boxes->len);
    BN_FOREACH (BnLink, link, bn_store_list_all(store, BN_LINK)) {
        const BnCounty *a = bn_county_get(store, link->county),
                       *b = bn_county_get(store, link->other);
        BnPoint ends[] = {{a->x + OFFSET.x, a->y + OFFSET.y}, {b->x + OFFSET.x, b->y + OFFSET.y}};
        bool has_positions = (a->x != 0 || a->y != 0) && (b->x != 0 || b->y != 0);
        if (link->by_sea || link->river || !has_positions || !is_divided(index, segments, ends))
            continue;
        BnLink changed = *link;
        changed.river = changed.has_river_line = true;
        bn_link_put(store, &changed);
    }
}
