/* Snap rounding puts every intersection on the grid and, unlike floating-point noding, is robust,
 * but it is slow. Most runs are near other runs only at their endpoints, so only the conflicting
 * runs are snap-rounded. */
#include "geo/noding.h"

#include "geo/index.h"

constexpr int MAX_RUN_POINTS = 25;
constexpr double CLEARANCE =
    2 * BN_GRID_STEP; /* rounding moves a line by less than one grid step */

typedef struct {
    const BnPoint *points;
    guint n_points;
} Run;

typedef enum : int {
    CLEAR,
    NEAR_CONFLICT, /* also snap-rounded, in case an intersection is moved onto it */
    CONFLICTING,
} RunState;

void bn_runs_add(BnRuns *runs, const BnPoint *points, guint n_points)
{
    BnPoint run[MAX_RUN_POINTS] = {bn_point_snap(points[0])};
    guint length = 1;

    for (guint i = 1; i < n_points; i++) {
        run[length] = bn_point_snap(points[i]);
        length += !bn_point_equal(run[length], run[length - 1]);
        if (length == MAX_RUN_POINTS || (i + 1 == n_points && length > 1)) {
            g_array_append_vals(runs->points, run, length);
            g_array_append_val(runs->ends, runs->points->len);
            run[0] = run[length - 1];
            length = 1;
        }
    }
}

static Run get_run(const BnRuns *runs, guint i)
{
    guint start = i ? g_array_index(runs->ends, guint, i - 1) : 0;
    return (Run){&g_array_index(runs->points, BnPoint, start),
                 g_array_index(runs->ends, guint, i) - start};
}

static BnBox get_padded_bounds(const BnPoint *segment)
{
    BnPoint a = segment[0], b = segment[1];
    return bn_box_expand((BnBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)},
                         CLEARANCE / 2);
}

static bool is_within_clearance(const BnPoint *segment, BnPoint point)
{
    return bn_point_get_distance(bn_segment_find_nearest_point(segment[0], segment[1], point),
                                 point) <= CLEARANCE;
}

static bool is_endpoint(Run run, guint point)
{
    return point == 0 || point + 1 == run.n_points;
}

/* Returns true if segment `i` of `a` and segment `j` of `b` are within CLEARANCE of each other,
 * other than at a vertex where they are properly joined. */
static bool has_segment_conflict(Run a, guint i, Run b, guint j)
{
    const BnPoint *first = a.points + i, *second = b.points + j;

    for (guint first_end = 0; first_end < 2; first_end++)
        for (guint second_end = 0; second_end < 2; second_end++)
            if (first + first_end == second + second_end ||
                (bn_point_equal(first[first_end], second[second_end]) &&
                 is_endpoint(a, i + first_end) && is_endpoint(b, j + second_end)))
                return is_within_clearance(first, second[!second_end]) ||
                       is_within_clearance(second, first[!first_end]);
    return is_within_clearance(first, second[0]) || is_within_clearance(first, second[1]) ||
           is_within_clearance(second, first[0]) || is_within_clearance(second, first[1]) ||
           bn_segments_cross(first, second);
}

static bool has_run_conflict(Run a, Run b, BnBox b_box)
{
    for (guint i = 0; i + 1 < a.n_points; i++) {
        BnBox padded_bounds = get_padded_bounds(a.points + i);
        if (!bn_box_overlaps(padded_bounds, b_box))
            continue;
        for (guint j = a.points == b.points ? i + 1 : 0; j + 1 < b.n_points; j++)
            if (bn_box_overlaps(padded_bounds, get_padded_bounds(b.points + j)) &&
                has_segment_conflict(a, i, b, j))
                return true;
    }
    return false;
}

static guint8 *classify_runs(const BnRuns *runs)
{
    guint n_runs = runs->ends->len;
    g_autofree BnBox *boxes = g_new(BnBox, n_runs);
    for (guint i = 0; i < n_runs; i++)
        boxes[i] = bn_box_expand(
            bn_box_from_points(get_run(runs, i).points, get_run(runs, i).n_points), CLEARANCE / 2);

    g_autoptr(BnIndex) index = bn_index_new(boxes, n_runs);
    g_autoptr(GArray) matches = g_array_new(false, false, sizeof(guint));
    guint8 *states = g_new0(guint8, n_runs);
    for (guint i = 0; i < n_runs; i++) {
        bn_index_query(index, boxes[i], matches);
        for (guint k = 0; k < matches->len; k++) {
            guint other = g_array_index(matches, guint, k);
            if (other >= i && (states[i] != CONFLICTING || states[other] != CONFLICTING) &&
                has_run_conflict(get_run(runs, i), get_run(runs, other), boxes[other]))
                states[i] = states[other] = CONFLICTING;
        }
        for (guint k = 0; k < matches->len && states[i] == CONFLICTING; k++) {
            guint other = g_array_index(matches, guint, k);
            states[other] = MAX(states[other], NEAR_CONFLICT);
        }
    }
    return states;
}

static guint hash_point(gconstpointer key)
{
    const BnPoint *point = key;
    return (guint)(gint64)(point->x / BN_GRID_STEP) * 2654435761U +
           (guint)(gint64)(point->y / BN_GRID_STEP);
}

static gboolean are_points_equal(gconstpointer a, gconstpointer b)
{
    return bn_point_equal(*(const BnPoint *)a, *(const BnPoint *)b);
}

/* Appends the snap-rounded `line` to `lines`, split at each vertex in `endpoints` (the endpoints of
 * the CLEAR runs). */
static void add_split_line(GPtrArray *lines, const GEOSGeometry *line, GHashTable *endpoints)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(bn_geos_get_context(), line);
    unsigned length = 0;
    GEOSCoordSeq_getSize_r(bn_geos_get_context(), sequence, &length);

    g_autofree BnPoint *points = g_new0(BnPoint, length);
    for (unsigned i = 0, start = 0; i < length; i++) {
        GEOSCoordSeq_getXY_r(bn_geos_get_context(), sequence, i, &points[i].x, &points[i].y);
        if (i > start && (i + 1 == length || g_hash_table_contains(endpoints, &points[i]))) {
            g_ptr_array_add(lines, bn_geos_create_line(points + start, i - start + 1));
            start = i;
        }
    }
}

/* Snap-rounds the lines in `conflicting`, appends the results to `lines`, and empties
 * `conflicting`. Returns false if GEOS fails. */
static bool add_snap_rounded_lines(GPtrArray *lines, GPtrArray *conflicting, GHashTable *endpoints)
{
    g_autoptr(GEOSGeometry) collection =
        bn_geos_create_collection(GEOS_MULTILINESTRING, conflicting);
    /* Merge first: the cost of snap rounding depends on the line count as much as on the total
     * length. */
    g_autoptr(GEOSGeometry) merged = GEOSLineMerge_r(bn_geos_get_context(), collection);
    g_clear_pointer(&collection, bn_geos_free);
    g_autoptr(GEOSGeometry) noded =
        merged ? GEOSUnaryUnionPrec_r(bn_geos_get_context(), merged, BN_GRID_STEP) : nullptr;

    for (int i = 0; noded && i < GEOSGetNumGeometries_r(bn_geos_get_context(), noded); i++)
        add_split_line(lines, GEOSGetGeometryN_r(bn_geos_get_context(), noded, i), endpoints);
    return noded != nullptr;
}

GEOSGeometry *bn_runs_compute_noding(const BnRuns *runs)
{
    g_autofree guint8 *states = classify_runs(runs);
    g_autoptr(GPtrArray) clear = g_ptr_array_new_with_free_func((GDestroyNotify)bn_geos_free);
    g_autoptr(GPtrArray) conflicting = g_ptr_array_new();
    g_autoptr(GHashTable) endpoints = g_hash_table_new(hash_point, are_points_equal);

    for (guint i = 0; i < runs->ends->len; i++) {
        Run run = get_run(runs, i);
        g_ptr_array_add(states[i] == CLEAR ? clear : conflicting,
                        bn_geos_create_line(run.points, run.n_points));
        if (states[i] == CLEAR) {
            g_hash_table_add(endpoints, (gpointer)run.points);
            g_hash_table_add(endpoints, (gpointer)(run.points + run.n_points - 1));
        }
    }
    if (conflicting->len > 0 && !add_snap_rounded_lines(clear, conflicting, endpoints))
        return nullptr;
    return bn_geos_create_collection(GEOS_MULTILINESTRING, clear);
}
