#include "geo/sea.h"

#include "geo/borders.h"
#include "geo/index.h"

#include <math.h>

/* Lengths are fractions of the width of an average polygon with ports. */
static constexpr double OFFSET_FRACTION =
    1.0 / 500; /* the offset of a coast node from its vertex */
static constexpr double CLEARANCE_FRACTION = 1.0 / 10;
static constexpr double SEGMENT_FRACTION = 1.0 / 4; /* longer coast edges are divided */
static constexpr int MAX_EDGE_DIVISIONS = 32;

/* A coast vertex or a cell corner. `position` is the hash key. */
typedef struct {
    BnPoint position;
    guint node;
    BnPoint outward; /* for a coast vertex, the sum of the unit normals of its segments */
} Vertex;

typedef struct {
    guint nodes[2];
} Edge;

typedef struct {
    BnCoastTree *coast;
    GArray *nodes;              /* BnSeaNode; the coast nodes come first */
    GArray *edges;              /* Edge */
    GHashTable *coast_vertices; /* set of Vertex */
    GHashTable *corners;        /* set of Vertex */
} Builder;

static guint hash_point(gconstpointer key)
{
    const BnPoint *point = key;
    guint64 x = (guint64)(gint64)(point->x / BN_GRID_STEP);
    guint64 y = (guint64)(gint64)(point->y / BN_GRID_STEP);
    return (guint)((x * 0x9e3779b97f4a7c15 + y) * 0xd1342543de82ef95 >> 32);
}

static gboolean are_points_equal(gconstpointer a, gconstpointer b)
{
    return bn_point_equal(*(const BnPoint *)a, *(const BnPoint *)b);
}

static BnSeaNode *get_node(const Builder *builder, guint index)
{
    return &g_array_index(builder->nodes, BnSeaNode, index);
}

static guint add_node(Builder *builder, BnPoint position, int port)
{
    g_array_append_vals(builder->nodes, &(BnSeaNode){.position = position, .port = port}, 1);
    return builder->nodes->len - 1;
}

static Vertex *intern_vertex(Builder *builder, GHashTable *vertices, BnPoint position, int port)
{
    Vertex *vertex = g_hash_table_lookup(vertices, &position);

    if (!vertex) {
        vertex = g_new(Vertex, 1);
        *vertex = (Vertex){.position = position, .node = add_node(builder, position, port)};
        g_hash_table_add(vertices, vertex);
    }
    return vertex;
}

/* Adds an edge between nodes `from` and `to` unless it intersects the coast. `cell` contains both
 * nodes, or is nullptr. */
static void connect_if_clear(Builder *builder, const BnCoastCell *cell, guint from, guint to)
{
    if (bn_coast_tree_is_clear(builder->coast, cell, get_node(builder, from)->position,
                               get_node(builder, to)->position))
        g_array_append_vals(builder->edges, &(Edge){{from, to}}, 1);
}

/* The land is on the right of `segment`, as seen on screen. */
static void add_segment(Builder *builder, GArray *segments, BnCoastSegment segment, int port)
{
    double length = bn_point_get_distance(segment.ends[0], segment.ends[1]);
    if (length == 0)
        return;

    g_array_append_val(segments, segment);
    for (int i = 0; i < 2; i++) {
        Vertex *vertex = intern_vertex(builder, builder->coast_vertices, segment.ends[i], port);
        vertex->outward.x += (segment.ends[1].y - segment.ends[0].y) / length;
        vertex->outward.y -= (segment.ends[1].x - segment.ends[0].x) / length;
    }
}

/* Adds edge `index` of `border` to `segments`, subdivided by `max_length`. A single-edge border is
 * divided at least in two, so that each border has a node that belongs to its own polygon. */
static void add_border_edge(Builder *builder, GArray *segments, const BnBorder *border, guint index,
                            double max_length, int port)
{
    BnPoint from = border->points[index];
    BnPoint to = border->points[index + 1];
    int count = (int)CLAMP(ceil(bn_point_get_distance(from, to) / max_length),
                           border->n_points == 2 ? 2 : 1, MAX_EDGE_DIVISIONS);
    BnPoint start = from;

    for (int i = 1; i <= count; i++) {
        BnPoint end = bn_point_snap(bn_point_interpolate(from, to, (double)i / count));
        add_segment(builder, segments, (BnCoastSegment){{start, end}}, port);
        start = end;
    }
}

static GArray *collect_coast(Builder *builder, const GPtrArray *land, guint port_polygon_count,
                             double max_length)
{
    g_autoptr(BnBorders) borders = bn_borders_new(land);
    GArray *segments = g_array_new(false, false, sizeof(BnCoastSegment));

    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        int port = (guint)border->inner < port_polygon_count ? border->inner : -1;
        for (guint j = 0; border->outer == BN_NO_SIDE && j + 1 < border->n_points; j++)
            add_border_edge(builder, segments, border, j, max_length, port);
    }
    return segments;
}

static void offset_coast_nodes(Builder *builder, double offset)
{
    GHashTableIter iter;
    gpointer key = nullptr;

    g_hash_table_iter_init(&iter, builder->coast_vertices);
    while (g_hash_table_iter_next(&iter, &key, nullptr)) {
        const Vertex *vertex = key;
        double scale = offset / MAX(hypot(vertex->outward.x, vertex->outward.y), 1e-9);
        get_node(builder, vertex->node)->position =
            bn_point_snap((BnPoint){vertex->position.x + vertex->outward.x * scale,
                                    vertex->position.y + vertex->outward.y * scale});
    }
}

/* Returns the interned vertex for corner `index` of `box`. Corners 0 to 3 run clockwise; `index`
 * wraps. */
static const Vertex *intern_corner(Builder *builder, BnBox box, int index)
{
    BnPoint position = {(index + 1) & 2 ? box.x1 : box.x0, index & 2 ? box.y1 : box.y0};
    return intern_vertex(builder, builder->corners, position, -1);
}

/* Connects the nodes along one side of `leaf`, which include the corners of smaller neighbours, to
 * `centre`, and to each other if `connects_side` is set. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is that of the quadtree
static void connect_side(Builder *builder, const BnCoastCell *leaf, guint centre,
                         const Vertex *from, const Vertex *to, bool connects_side)
{
    BnPoint midpoint = bn_point_interpolate(from->position, to->position, 0.5);
    const Vertex *middle = g_hash_table_lookup(builder->corners, &midpoint);

    if (middle) {
        connect_side(builder, leaf, centre, from, middle, connects_side);
        connect_side(builder, leaf, centre, middle, to, connects_side);
        return;
    }
    connect_if_clear(builder, leaf, centre, from->node);
    if (connects_side)
        connect_if_clear(builder, leaf, from->node, to->node);
}

static void connect_cells(Builder *builder)
{
    const BnCoastCell *cells = (const BnCoastCell *)builder->coast->cells->data;
    const BnCoastCell *end = cells + builder->coast->cells->len;

    for (const BnCoastCell *cell = cells; cell < end; cell++)
        for (int i = 0; i < 4 && !cell->first_child; i++)
            intern_corner(builder, cell->box, i);
    for (const BnCoastCell *cell = cells; cell < end; cell++) {
        if (cell->first_child)
            continue;
        BnBox box = cell->box;
        guint centre =
            add_node(builder, (BnPoint){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2}, -1);
        /* The other two sides belong to the neighbouring cells. */
        for (int i = 0; i < 4; i++)
            connect_side(builder, cell, centre, intern_corner(builder, box, i),
                         intern_corner(builder, box, i + 1), i < 2);
    }
}

static void connect_to_corners(Builder *builder, guint node)
{
    const BnCoastCell *leaf =
        bn_coast_tree_find_leaf(builder->coast, get_node(builder, node)->position);

    for (int i = 0; i < 4; i++)
        connect_if_clear(builder, leaf, node, intern_corner(builder, leaf->box, i)->node);
}

/* Connects the two nodes of each coast segment. These edges keep a strait navigable regardless of
 * the size of the surrounding cells. */
static void connect_along_coast(Builder *builder, const GArray *segments)
{
    for (guint i = 0; i < segments->len; i++) {
        const BnPoint *ends = g_array_index(segments, BnCoastSegment, i).ends;
        const Vertex *from = g_hash_table_lookup(builder->coast_vertices, &ends[0]);
        const Vertex *to = g_hash_table_lookup(builder->coast_vertices, &ends[1]);
        connect_if_clear(builder, nullptr, from->node, to->node);
    }
}

/* Returns the indexes of the nodes that are known to be in the sea. */
static GArray *add_seeds(Builder *builder, const GPtrArray *land, const GArray *sea_points)
{
    GArray *seeds = g_array_new(false, false, sizeof(guint));
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(land);
    BnBox root = g_array_index(builder->coast->cells, BnCoastCell, 0).box;

    g_array_append_vals(seeds, &intern_corner(builder, root, 0)->node, 1);
    for (guint i = 0; i < sea_points->len; i++) {
        BnPoint position = bn_point_snap(g_array_index(sea_points, BnPoint, i));
        if (!bn_box_overlaps(root, bn_box_from_points(&position, 1)) ||
            bn_index_find_polygon_at(index, land, position) >= 0)
            continue;
        guint node = add_node(builder, position, -1);
        connect_to_corners(builder, node);
        g_array_append_val(seeds, node);
    }
    return seeds;
}

/* Moves the builder's nodes into `sea`, and sorts the edges by node. */
static void index_edges(BnSea *sea, Builder *builder)
{
    const guint *ends = (const guint *)builder->edges->data;
    guint end_count = 2 * builder->edges->len;

    sea->node_count = add_node(builder, (BnPoint){}, -1);
    sea->nodes = g_array_steal(builder->nodes, nullptr);
    sea->neighbours = g_new(guint, end_count);
    for (guint i = 0; i < end_count; i++)
        sea->nodes[ends[i]].first_edge++;
    for (guint i = 1; i <= sea->node_count; i++)
        sea->nodes[i].first_edge += sea->nodes[i - 1].first_edge;
    for (guint i = 0; i < end_count; i++)
        sea->neighbours[--sea->nodes[ends[i]].first_edge] = ends[i ^ 1];
}

/* Fills `sea->ports` by a flood fill from the nodes in `queue`, which reaches neither lakes nor
 * nodes on land. */
static void find_ports(BnSea *sea, GArray *queue, guint port_polygon_count)
{
    g_autofree bool *is_visited = g_new0(bool, sea->node_count);

    sea->ports = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < port_polygon_count; i++)
        g_ptr_array_add(sea->ports, g_array_new(false, false, sizeof(guint)));
    for (guint i = 0; i < queue->len; i++) {
        const BnSeaNode *node = &sea->nodes[g_array_index(queue, guint, i)];
        for (guint edge = node->first_edge; edge < node[1].first_edge; edge++) {
            guint next = sea->neighbours[edge];
            // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): every neighbour is a node
            if (is_visited[next])
                continue;
            is_visited[next] = true;
            g_array_append_val(queue, next);
            if (sea->nodes[next].port >= 0)
                g_array_append_val(sea->ports->pdata[sea->nodes[next].port], next);
        }
    }
}

BnSea *bn_sea_new(const GPtrArray *land, guint port_polygon_count, const GArray *sea_points)
{
    double area = 0;
    for (guint i = 0; i < port_polygon_count; i++)
        area += bn_polygon_get_area(land->pdata[i]);

    double width = sqrt(MAX(area / port_polygon_count, BN_GRID_STEP));
    double offset = MAX(width * OFFSET_FRACTION, 4 * BN_GRID_STEP);
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(BnSeaNode));
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(Edge));
    g_autoptr(GHashTable) coast_vertices =
        g_hash_table_new_full(hash_point, are_points_equal, g_free, nullptr);
    g_autoptr(GHashTable) corners =
        g_hash_table_new_full(hash_point, are_points_equal, g_free, nullptr);
    Builder builder = {nullptr, nodes, edges, coast_vertices, corners};
    g_autoptr(GArray) segments =
        collect_coast(&builder, land, port_polygon_count, width * SEGMENT_FRACTION);
    guint coast_node_count = nodes->len;
    BnSea *sea = g_new0(BnSea, 1);

    sea->clearance = width * CLEARANCE_FRACTION;
    sea->coast = builder.coast = bn_coast_tree_new(
        segments, bn_box_expand(bn_polygons_get_bounds(land), width + offset), 8 * offset);
    offset_coast_nodes(&builder, offset);
    connect_along_coast(&builder, segments);
    connect_cells(&builder);
    for (guint node = 0; node < coast_node_count; node++)
        connect_to_corners(&builder, node);

    g_autoptr(GArray) seeds = add_seeds(&builder, land, sea_points);
    index_edges(sea, &builder);
    find_ports(sea, seeds, port_polygon_count);
    return sea;
}

void bn_sea_free(BnSea *sea)
{
    if (!sea)
        return;
    bn_coast_tree_free(sea->coast);
    g_free(sea->nodes);
    g_free(sea->neighbours);
    g_ptr_array_unref(sea->ports);
    g_free(sea);
}
