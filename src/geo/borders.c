#include "geo/borders.h"

#include "geo/index.h"

static guint64 hash_point(BnPoint point)
{
    guint64 bits =
        (guint64)(gint64)(point.x / BN_GRID_STEP) << 32 ^ (guint64)(gint64)(point.y / BN_GRID_STEP);
    bits *= 0x9e3779b97f4a7c15;
    return (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9;
}

/* An edge not yet matched with its twin, the reversed edge in the adjacent polygon. */
typedef struct {
    const BnPoint *from, *to;
    int polygon;
    guint edge;
} PendingEdge;

/* An open-addressing hash table. An edge is removed when its twin is found, so the table stays
 * small. */
typedef struct {
    PendingEdge *slots;
    guint bits, used_count;
} EdgeTable;

static guint get_home_slot(const EdgeTable *table, BnPoint from, BnPoint to)
{
    return (guint)((hash_point(from) + 3 * hash_point(to)) >> (64 - table->bits));
}

static guint find_slot(const EdgeTable *table, BnPoint from, BnPoint to)
{
    guint slot = get_home_slot(table, from, to);
    while (table->slots[slot].from && !(bn_point_equal(*table->slots[slot].from, from) &&
                                        bn_point_equal(*table->slots[slot].to, to)))
        slot = (slot + 1) & ((1U << table->bits) - 1);
    return slot;
}

static void grow_table(EdgeTable *table)
{
    g_autofree PendingEdge *old = table->slots;
    guint n_old = 1U << table->bits++;
    table->slots = g_new0(PendingEdge, 1U << table->bits);
    for (guint i = 0; i < n_old; i++)
        if (old[i].from)
            table->slots[find_slot(table, *old[i].from, *old[i].to)] = old[i];
}

/* Removes the entry in slot `gap` by backward-shift deletion. */
static void remove_slot(EdgeTable *table, guint gap)
{
    guint mask = (1U << table->bits) - 1;
    for (guint slot = (gap + 1) & mask; table->slots[slot].from; slot = (slot + 1) & mask) {
        guint home = get_home_slot(table, *table->slots[slot].from, *table->slots[slot].to);
        if (((slot - home) & mask) >= ((slot - gap) & mask)) {
            table->slots[gap] = table->slots[slot];
            gap = slot;
        }
    }
    table->slots[gap].from = nullptr;
    table->used_count--;
}

static void match_edge(EdgeTable *table, PendingEdge edge, int *adjacent_polygons)
{
    adjacent_polygons[edge.edge] = BN_NO_SIDE;
    guint slot = find_slot(table, *edge.to, *edge.from);
    PendingEdge twin = table->slots[slot];
    if (twin.from) {
        adjacent_polygons[edge.edge] = twin.polygon;
        adjacent_polygons[twin.edge] = edge.polygon;
        remove_slot(table, slot);
        return;
    }
    slot = find_slot(table, *edge.from, *edge.to);
    table->used_count += !table->slots[slot].from;
    table->slots[slot] = edge;
    if (table->used_count > 1U << (table->bits - 1))
        grow_table(table);
}

/* Returns a new array with, for each edge of each polygon in order, the index of the adjacent
 * polygon or BN_NO_SIDE. */
static int *match_edges(const GPtrArray *polygons)
{
    gsize n_edges = 1;
    for (guint p = 0; p < polygons->len; p++)
        n_edges += polygons->pdata[p] ? ((BnPolygon *)polygons->pdata[p])->n_points : 0;
    int *adjacent_polygons = g_new0(int, n_edges);
    EdgeTable table = {.slots = g_new0(PendingEdge, 256), .bits = 8};
    for (guint p = 0, edge = 0; p < polygons->len; p++) {
        const BnPolygon *polygon = polygons->pdata[p];
        for (guint r = 0, n; polygon && r < polygon->n_rings; r++) {
            const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
            for (guint i = 0; i < n; i++)
                match_edge(&table,
                           (PendingEdge){&ring[i], &ring[i + 1 < n ? i + 1 : 0], (int)p, edge++},
                           adjacent_polygons);
        }
    }
    g_free(table.slots);
    return adjacent_polygons;
}

/* Splits `ring` wherever the adjacent polygon changes, and appends the parts to `borders` and
 * `points`. A shared border is added only for the polygon with the lower index. */
static void trace_ring(int inner, const BnPoint *ring, const int *adjacent_polygons, guint n,
                       GArray *borders, GArray *points)
{
    guint start = 0;
    while (start < n && adjacent_polygons[start] == adjacent_polygons[start ? start - 1 : n - 1])
        start++;
    for (guint processed_count = 0, length; processed_count < n; processed_count += length) {
        guint first = (start + processed_count) % n;
        int outer = adjacent_polygons[first];
        for (length = 1;
             processed_count + length < n && adjacent_polygons[(first + length) % n] == outer;)
            length++;
        if (outer != BN_NO_SIDE && outer <= inner)
            continue;
        BnBorder border = {.inner = inner, .outer = outer, .n_points = length + 1};
        guint before_wrap = MIN(border.n_points, n - first);
        g_array_append_vals(points, ring + first, before_wrap);
        g_array_append_vals(points, ring, border.n_points - before_wrap);
        g_array_append_val(borders, border);
    }
}

BnBorders *bn_borders_new(const GPtrArray *polygons)
{
    g_autofree int *adjacent_polygons = match_edges(polygons);
    GArray *borders = g_array_new(false, false, sizeof(BnBorder));
    GArray *points = g_array_new(false, false, sizeof(BnPoint));
    for (guint p = 0, edge = 0; p < polygons->len; p++) {
        const BnPolygon *polygon = polygons->pdata[p];
        for (guint r = 0, n; polygon && r < polygon->n_rings; r++, edge += n) {
            const BnPoint *ring = bn_polygon_get_ring(polygon, r, &n);
            trace_ring((int)p, ring, adjacent_polygons + edge, n, borders, points);
        }
    }

    BnBorders *result = g_new(BnBorders, 1);
    result->n_borders = borders->len;
    result->borders = (BnBorder *)g_array_free(borders, false);
    result->points = (BnPoint *)g_array_free(points, false);
    const BnPoint *next = result->points;
    for (guint i = 0; i < result->n_borders; next += result->borders[i++].n_points) {
        result->borders[i].points = next;
        result->borders[i].bounds = bn_box_from_points(next, result->borders[i].n_points);
    }
    return result;
}

void bn_borders_free(BnBorders *borders)
{
    if (!borders)
        return;
    g_free(borders->borders);
    g_free(borders->points);
    g_free(borders);
}

double bn_border_get_length(const BnBorder *border)
{
    double length = 0;
    for (guint i = 1; i < border->n_points; i++)
        length += bn_point_get_distance(border->points[i - 1], border->points[i]);
    return length;
}

static guint find_root(guint *parents, guint member)
{
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

/* Groups the coast borders that connect end to end. Returns the parent array of a union-find
 * forest. */
static guint *join_coast_borders(const BnBorders *borders)
{
    guint *parents = g_new0(guint, borders->n_borders);
    g_autofree BnBox *starts = g_new(BnBox, borders->n_borders);
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        parents[i] = i;
        starts[i] = bn_box_from_points(border->points, border->outer == BN_NO_SIDE ? 1 : 0);
    }
    g_autoptr(BnIndex) index = bn_index_new(starts, borders->n_borders);
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        if (border->outer != BN_NO_SIDE)
            continue;
        bn_index_query(index, bn_box_from_points(&border->points[border->n_points - 1], 1),
                       matches);
        for (guint j = 0; j < matches->len; j++) {
            guint root = find_root(parents, g_array_index(matches, guint, j));
            parents[root] = find_root(parents, i);
        }
    }
    return parents;
}

gboolean *bn_borders_find_coastal(const BnBorders *borders, guint n_polygons)
{
    /* A coastline runs clockwise around land and counterclockwise around a lake. */
    g_autofree guint *coast_parents = join_coast_borders(borders);
    g_autofree double *areas = g_new0(double, borders->n_borders);
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        const BnPoint *points = border->points;
        for (guint j = 1; border->outer == BN_NO_SIDE && j < border->n_points; j++)
            areas[find_root(coast_parents, i)] +=
                points[j - 1].x * points[j].y - points[j].x * points[j - 1].y;
    }
    gboolean *is_coastal = g_new0(gboolean, n_polygons);
    for (guint i = 0; i < borders->n_borders; i++)
        if (borders->borders[i].outer == BN_NO_SIDE && areas[find_root(coast_parents, i)] > 0)
            is_coastal[borders->borders[i].inner] = true;
    return is_coastal;
}
