#include "geo/gap-repair.h"

#include "base/error.h"
#include "base/i18n.h"
#include "geo/coverage.h"
#include "geo/index.h"

/* Tolerances, as fractions of the smaller neighbour's size. */
constexpr double NEAR_DISTANCE_FRACTION = 0.005;
constexpr double SLIVER_WIDTH_FRACTION = 0.1;
constexpr double SLIVER_AREA_FRACTION = 0.2;

constexpr int MAX_CROSSINGS = 200000;
constexpr int MAX_COMPARISONS = 50000000;
constexpr int MAX_NEAR_LABELS = 4;

typedef struct {
    const BnPoint *ends;
    int label;
} Edge;

/* A spatial index of the unshared edges. */
typedef struct {
    GArray *edges;
    BnIndex *index;
    GArray *matches;
} EdgeIndex;

static EdgeIndex create_edge_index(const BnBorders *borders)
{
    EdgeIndex edge_index = {
        .edges = g_array_new(false, false, sizeof(Edge)),
        .matches = g_array_new(false, false, sizeof(guint)),
    };
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(BnBox));
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        for (guint j = 0; border->outer < 0 && j + 1 < border->n_points; j++) {
            Edge edge = {&border->points[j], border->inner};
            BnBox box = bn_box_from_points(edge.ends, 2);
            g_array_append_val(edge_index.edges, edge);
            g_array_append_val(boxes, box);
        }
    }
    edge_index.index = bn_index_new((const BnBox *)boxes->data, boxes->len);
    return edge_index;
}

static void clear_edge_index(EdgeIndex *edge_index)
{
    g_array_unref(edge_index->edges);
    g_array_unref(edge_index->matches);
    bn_index_free(edge_index->index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EdgeIndex, clear_edge_index)

static const Edge *get_matched_edge(const EdgeIndex *edge_index, guint i)
{
    return &g_array_index(edge_index->edges, Edge, g_array_index(edge_index->matches, guint, i));
}

bool bn_gaps_check_crossing_limit(const BnBorders *borders, GError **error)
{
    g_auto(EdgeIndex) edge_index = create_edge_index(borders);
    gint64 crossing_count = 0;
    gint64 comparison_count = 0;
    for (guint i = 0; i < edge_index.edges->len; i++) {
        const BnPoint *ends = g_array_index(edge_index.edges, Edge, i).ends;
        bn_index_query(edge_index.index, bn_box_from_points(ends, 2), edge_index.matches);
        comparison_count += edge_index.matches->len;
        for (guint j = 0; j < edge_index.matches->len; j++) {
            const BnPoint *other = get_matched_edge(&edge_index, j)->ends;
            crossing_count += other > ends && bn_segments_cross(ends, other);
        }
        if (crossing_count > MAX_CROSSINGS || comparison_count > MAX_COMPARISONS)
            return bn_set_error(error, BN_ERROR_LIMIT,
                                _("The outlines cross one another too often to be repaired."));
    }
    return true;
}

/* The other labels within tolerance of a vertex, and the nearest point of each. */
typedef struct {
    guint count;
    int labels[MAX_NEAR_LABELS];
    BnPoint points[MAX_NEAR_LABELS];
} NearLabels;

static guint find_label_index(const NearLabels *near, int label)
{
    guint i = 0;
    while (i < near->count && near->labels[i] != label)
        i++;
    return i;
}

static bool contains_label(const NearLabels *near, int label)
{
    return find_label_index(near, label) < near->count;
}

static NearLabels find_near_labels(EdgeIndex *edge_index, const double *sizes, int label,
                                   BnPoint vertex)
{
    NearLabels near = {0};
    bn_index_query(
        edge_index->index,
        bn_box_expand(bn_box_from_points(&vertex, 1), sizes[label] * NEAR_DISTANCE_FRACTION),
        edge_index->matches);
    for (guint i = 0; i < edge_index->matches->len; i++) {
        const Edge *edge = get_matched_edge(edge_index, i);
        if (edge->label == label || edge->label < 0)
            continue;
        BnPoint point = bn_segment_find_nearest_point(edge->ends[0], edge->ends[1], vertex);
        double distance = bn_point_get_distance(point, vertex);
        guint index = find_label_index(&near, edge->label);
        if (distance > MIN(sizes[label], sizes[edge->label]) * NEAR_DISTANCE_FRACTION ||
            index == MAX_NEAR_LABELS ||
            (index < near.count && distance >= bn_point_get_distance(near.points[index], vertex)))
            continue;
        near.count = MAX(near.count, index + 1);
        near.labels[index] = edge->label;
        near.points[index] = point;
    }
    return near;
}

static gpointer make_pair_key(int a, int b)
{
    return GUINT_TO_POINTER((guint)MIN(a, b) * 65599U + (guint)MAX(a, b));
}

static void bridge_border(EdgeIndex *edge_index, const BnBorder *border, const double *sizes,
                          GHashTable *adjacent_pairs, BnLines *lines)
{
    NearLabels previous = {0};
    NearLabels current = find_near_labels(edge_index, sizes, border->inner, border->points[0]);
    for (guint i = 0; i < border->n_points; i++) {
        NearLabels next = {0};
        if (i + 1 < border->n_points)
            next = find_near_labels(edge_index, sizes, border->inner, border->points[i + 1]);
        for (guint j = 0; j < current.count; j++) {
            int other = current.labels[j];
            if ((!contains_label(&previous, other) || !contains_label(&next, other)) &&
                !g_hash_table_contains(adjacent_pairs, make_pair_key(border->inner, other)))
                bn_lines_add(lines, (BnPoint[]){border->points[i], current.points[j]}, 2);
        }
        previous = current;
        current = next;
    }
}

void bn_gaps_add_bridges(const BnBorders *borders, const double *sizes, BnLines *lines)
{
    /* A narrow inlet between two labels that share an exact border is intentional. */
    g_autoptr(GHashTable) adjacent_pairs = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < borders->n_borders; i++)
        if (borders->borders[i].outer >= 0)
            g_hash_table_add(adjacent_pairs,
                             make_pair_key(borders->borders[i].inner, borders->borders[i].outer));

    g_auto(EdgeIndex) edge_index = create_edge_index(borders);
    for (guint i = 0; i < borders->n_borders; i++)
        if (borders->borders[i].outer < 0 && borders->borders[i].inner >= 0)
            bridge_border(&edge_index, &borders->borders[i], sizes, adjacent_pairs, lines);
}

/* Properties of a face's boundary. */
typedef struct {
    double perimeter;
    double min_size;       /* the size of the smallest adjacent label; 0 if there is none */
    int first_label;       /* the label adjacent to the face's first border */
    bool is_mixed;         /* false if the face is a hole in a single label */
    bool is_repair_target; /* the repair mode is BN_REPAIR_ALL or an adjacent label */
} FaceBoundary;

static void accumulate_border(FaceBoundary *boundary, double length, int adjacent_label,
                              const double *sizes, int repair_mode)
{
    if (boundary->perimeter == 0)
        boundary->first_label = adjacent_label;
    boundary->perimeter += length;
    boundary->is_mixed |= adjacent_label != boundary->first_label || adjacent_label < 0;
    boundary->is_repair_target |=
        repair_mode == BN_REPAIR_ALL || (repair_mode >= 0 && adjacent_label == repair_mode);
    if (adjacent_label >= 0 &&
        (boundary->min_size == 0 || sizes[adjacent_label] < boundary->min_size))
        boundary->min_size = sizes[adjacent_label];
}

static bool is_sliver(const BnPolygon *face, const FaceBoundary *boundary)
{
    double area = bn_polygon_get_area(face);
    double width = 2 * area / boundary->perimeter;
    double size = boundary->min_size;
    if (width < 2 * BN_GRID_STEP)
        return true;
    return boundary->is_repair_target && boundary->is_mixed &&
           width < SLIVER_WIDTH_FRACTION * size && area < SLIVER_AREA_FRACTION * size * size;
}

void bn_gaps_fill(BnFaces *faces, const double *sizes, int repair_mode)
{
    g_autofree FaceBoundary *boundaries = g_new0(FaceBoundary, faces->n_faces);
    for (guint i = 0; i < faces->borders->n_borders; i++) {
        const BnBorder *border = &faces->borders->borders[i];
        double length = bn_border_get_length(border);
        bool is_shared = border->outer != BN_NO_SIDE;
        accumulate_border(&boundaries[border->inner], length,
                          is_shared ? faces->labels[border->outer] : BN_FACE_WATER, sizes,
                          repair_mode);
        if (is_shared)
            accumulate_border(&boundaries[border->outer], length, faces->labels[border->inner],
                              sizes, repair_mode);
    }
    for (guint i = 0; i < faces->n_faces; i++) {
        if (faces->labels[i] != BN_FACE_WATER)
            continue;
        /* Adjoining bridges enclose a tiny face that is adjacent to no land. */
        bool is_isolated = repair_mode == BN_REPAIR_ALL && boundaries[i].min_size == 0;
        if (is_isolated || is_sliver(faces->polygons->pdata[i], &boundaries[i]))
            faces->labels[i] = repair_mode >= 0 && boundaries[i].is_repair_target
                                   ? repair_mode
                                   : BN_FACE_UNASSIGNED;
    }
    bn_faces_propagate_labels(faces);
}
