#include "geo/sea-track.h"

#include <math.h>

static constexpr int PASS_COUNT = 5; /* odd, since each pass reverses the track */
static constexpr int LEG_DIVISIONS = 16;

static BnPoint get_point(const GArray *track, guint index)
{
    return g_array_index(track, BnPoint, index);
}

static bool is_segment_clear(const BnSea *sea, BnPoint from, BnPoint to)
{
    return bn_coast_tree_is_clear(sea->coast, nullptr, from, to);
}

/* Returns the index of an earlier point of `track` with line of sight to point `from`, found by
 * exponential and then binary search. The point at `from - 1` always has line of sight. */
static guint find_shortcut(const BnSea *sea, const GArray *track, guint from)
{
    BnPoint start = get_point(track, from);
    guint max_offset = 1;

    if (is_segment_clear(sea, start, get_point(track, 0)))
        return 0;
    for (guint distance = 2; distance < from; distance *= 2)
        if (is_segment_clear(sea, start, get_point(track, from - distance)))
            max_offset = distance;
    for (guint step = max_offset / 2; step > 0; step /= 2)
        if (max_offset + step < from &&
            is_segment_clear(sea, start, get_point(track, from - max_offset - step)))
            max_offset += step;
    return from - max_offset;
}

static GArray *shorten_and_reverse_track(const BnSea *sea, const GArray *track)
{
    GArray *result = g_array_new(false, false, sizeof(BnPoint));

    for (guint i = track->len - 1;; i = find_shortcut(sea, track, i)) {
        g_array_append_val(result, g_array_index(track, BnPoint, i));
        if (i == 0)
            return result;
    }
}

/* Returns a copy of `track` with points added along each leg, at which the next pass may turn.
 * Snapping moves a point off its leg, so each point is tested against the coast. */
static GArray *divide_legs(const BnSea *sea, const GArray *track)
{
    GArray *result =
        g_array_append_vals(g_array_new(false, false, sizeof(BnPoint)), track->data, 1);

    for (guint i = 1; i < track->len; i++) {
        BnPoint end = get_point(track, i);
        for (int j = 1; j < LEG_DIVISIONS; j++) {
            BnPoint point = bn_point_snap(
                bn_point_interpolate(get_point(track, i - 1), end, (double)j / LEG_DIVISIONS));
            if (is_segment_clear(sea, get_point(result, result->len - 1), point) &&
                is_segment_clear(sea, point, end))
                g_array_append_val(result, point);
        }
        g_array_append_val(result, end);
    }
    return result;
}

/* Moves `*point` away from its headland by at most half of the available distance. `turn` points to
 * the corresponding element of the unmodified track. */
static void add_clearance(const BnSea *sea, const BnPoint *turn, BnPoint *point)
{
    double previous_length = bn_point_get_distance(turn[-1], *turn);
    double next_length = bn_point_get_distance(turn[1], *turn);
    if (previous_length == 0 || next_length == 0)
        return;

    BnPoint outward = {
        (turn->x - turn[-1].x) / previous_length + (turn->x - turn[1].x) / next_length,
        (turn->y - turn[-1].y) / previous_length + (turn->y - turn[1].y) / next_length};
    double scale = sea->clearance / MAX(hypot(outward.x, outward.y), 1e-9);
    for (int attempt = 0; attempt < 4; attempt++, scale /= 2) {
        BnPoint limit = {turn->x + 2 * scale * outward.x, turn->y + 2 * scale * outward.y};
        BnPoint moved = bn_point_snap(bn_point_interpolate(*turn, limit, 0.5));
        if (is_segment_clear(sea, *turn, limit) && is_segment_clear(sea, point[-1], moved) &&
            is_segment_clear(sea, moved, point[1])) {
            *point = moved;
            return;
        }
    }
}

static bool is_clockwise_turn(BnPoint from, BnPoint turn, BnPoint to)
{
    return bn_ring_get_signed_area((BnPoint[]){from, turn, to}, 3) > 0;
}

/* Returns a copy of `track` with clearance added at the headlands. A point whose turn direction is
 * reversed by the movement of its neighbours would form a notch, and is removed. */
static GArray *widen_turns(const BnSea *sea, const GArray *track)
{
    const BnPoint *original_points = (const BnPoint *)track->data;
    GArray *result = g_array_copy((GArray *)track);
    BnPoint *points = (BnPoint *)result->data;
    guint count = 1;

    for (guint i = 1; i + 1 < track->len; i++)
        add_clearance(sea, &original_points[i], &points[i]);
    for (guint i = 1; i < track->len; i++)
        if (i + 1 == track->len ||
            is_clockwise_turn(original_points[i - 1], original_points[i], original_points[i + 1]) ==
                is_clockwise_turn(points[count - 1], points[i], points[i + 1]) ||
            !is_segment_clear(sea, points[count - 1], points[i + 1]))
            points[count++] = points[i];
    return g_array_set_size(result, count);
}

GArray *bn_sea_simplify_reversed_track(const BnSea *sea, const GArray *path)
{
    g_autoptr(GArray) track = shorten_and_reverse_track(sea, path);

    for (int pass = 1; pass < PASS_COUNT; pass++) {
        g_autoptr(GArray) divided = divide_legs(sea, track);
        g_array_unref(track);
        track = shorten_and_reverse_track(sea, divided);
    }
    return widen_turns(sea, track);
}
