#include "geo/curves.h"

#include <math.h>

/* The finaliser of SplitMix64. */
static guint64 mix_bits(guint64 bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

double bn_hash_to_fraction(guint64 seed, gint64 a, gint64 b)
{
    guint64 bits = mix_bits(mix_bits(seed + 0x9e3779b97f4a7c15 * (guint64)a) +
                            0xd1b54a32d192ed03 * (guint64)b + 1);
    return (double)(bits >> 11) * 0x1p-53;
}

static double interpolate_smoothstep(double a, double b, double fraction)
{
    return a + (b - a) * fraction * fraction * (3 - 2 * fraction);
}

static double sample_value_noise(guint64 seed, BnPoint point)
{
    gint64 x = (gint64)floor(point.x);
    gint64 y = (gint64)floor(point.y);
    double x_fraction = point.x - (double)x;
    double above = interpolate_smoothstep(bn_hash_to_fraction(seed, x, y),
                                          bn_hash_to_fraction(seed, x + 1, y), x_fraction);
    double below = interpolate_smoothstep(bn_hash_to_fraction(seed, x, y + 1),
                                          bn_hash_to_fraction(seed, x + 1, y + 1), x_fraction);
    return 2 * interpolate_smoothstep(above, below, point.y - (double)y) - 1;
}

double bn_sample_noise(guint64 seed, BnPoint point, int octaves)
{
    const double persistence = 0.6;
    double sum = 0;
    double weight = 1 - persistence;
    for (int octave = 0; octave < octaves; octave++) {
        /* Each octave is rotated as well as halved in scale, which hides lattice artefacts. */
        sum += weight * sample_value_noise(mix_bits(seed) + octave, point);
        point =
            (BnPoint){1.6 * point.x + 1.2 * point.y + 17.3, 1.6 * point.y - 1.2 * point.x + 5.1};
        weight *= persistence;
    }
    return sum;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the way */
void bn_curve_append_fractal(GArray *points, BnPoint from, BnPoint to, BnPoint obstacle,
                             double step)
{
    double length = bn_point_get_distance(from, to);
    BnPoint middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    double clearance =
        bn_point_get_distance(bn_segment_find_nearest_point(from, to, obstacle), obstacle);
    if (length <= MAX(step, 16 * BN_GRID_STEP)) {
        g_array_append_val(points, to);
        return;
    }
    double random_factor = 2 * bn_hash_to_fraction(0, (gint64)(middle.x / BN_GRID_STEP),
                                                   (gint64)(middle.y / BN_GRID_STEP)) -
                           1;
    double displacement = random_factor * MIN(0.24, 0.4 * clearance / length);
    middle = (BnPoint){middle.x + (to.y - from.y) * displacement,
                       middle.y - (to.x - from.x) * displacement};
    bn_curve_append_fractal(points, from, middle, obstacle, step);
    bn_curve_append_fractal(points, middle, to, obstacle, step);
}

BnPolygon *bn_curve_smooth(const BnPoint *points, guint n_points)
{
    if (n_points < 2)
        return nullptr;
    g_auto(BnPolygonBuilder) builder = {0};
    bn_polygon_builder_add(&builder, points[0]);
    for (guint i = 1; i + 1 < n_points; i++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            /* A quadratic B-spline from the midpoint of one segment to the midpoint of the next. */
            double t = quarter / 4.0;
            double previous_weight = (1 - t) * (1 - t) / 2;
            double next_weight = t * t / 2;
            double current_weight = 1 - previous_weight - next_weight;
            bn_polygon_builder_add(
                &builder,
                (BnPoint){previous_weight * points[i - 1].x + current_weight * points[i].x +
                              next_weight * points[i + 1].x,
                          previous_weight * points[i - 1].y + current_weight * points[i].y +
                              next_weight * points[i + 1].y});
        }
    }
    bn_polygon_builder_add(&builder, points[n_points - 1]);
    bn_polygon_builder_end_ring(&builder, BN_RING_LINE);
    return bn_polygon_builder_finish(&builder);
}
