/* Tests that the faces equal those from snap-rounding every line, although only a few lines are
 * snap-rounded. */
#include "geo/coverage.h"
#include "geo/geos.h"

#include <math.h>

constexpr int MAX_POINTS = 60;

/* Fills `points` with a random walk and returns their count. Short steps on a coarse lattice make
 * shared endpoints, overlaps and near misses frequent. */
static guint generate_random_walk(GRand *random, double unit, BnPoint *points)
{
    guint n_points = g_rand_int_range(random, 2, MAX_POINTS);
    BnPoint position = {g_rand_int_range(random, 0, 150) * unit,
                        g_rand_int_range(random, 0, 150) * unit};

    for (guint i = 0; i < n_points; i++) {
        points[i] = position;
        position.x += g_rand_int_range(random, 1, 9) * unit * (n_points % 2 ? 1 : -1);
        position.y += g_rand_int_range(random, -9, 10) * unit;
    }
    return n_points;
}

static void compare_with_geos(guint32 seed, double unit)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(BnLines) lines = bn_lines_new();
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < 2 + seed % 12; i++) {
        BnPoint points[MAX_POINTS];
        guint n_points = generate_random_walk(random, unit, points);
        bn_lines_add(lines, points, n_points);
        g_ptr_array_add(parts, bn_geos_create_line(points, n_points));
    }

    g_autoptr(GEOSGeometry) all_lines = bn_geos_create_collection(GEOS_MULTILINESTRING, parts);
    g_autoptr(GEOSGeometry) noded =
        GEOSUnaryUnionPrec_r(bn_geos_get_context(), all_lines, BN_GRID_STEP);
    g_autoptr(GEOSGeometry) areas =
        GEOSPolygonize_r(bn_geos_get_context(), (const GEOSGeometry *[]){noded}, 1);
    double area;
    GEOSArea_r(bn_geos_get_context(), areas, &area);

    g_autoptr(BnFaces) faces = bn_faces_new(lines, nullptr, nullptr);
    g_assert_cmpint(faces->n_faces, ==, GEOSGetNumGeometries_r(bn_geos_get_context(), areas));
    for (guint i = 0; i < faces->n_faces; i++) {
        g_assert_true(bn_polygon_is_valid(faces->polygons->pdata[i]));
        area -= bn_polygon_get_area(faces->polygons->pdata[i]);
    }
    g_assert_cmpfloat(fabs(area), <, BN_GRID_STEP * BN_GRID_STEP / 4);
}

static void test_random_lines_match_geos(void)
{
    for (guint32 seed = 0; seed < 300; seed++)
        compare_with_geos(seed, seed % 5 < 3 ? BN_GRID_STEP : 1);
}

static void test_cancel_interrupts_geos(void)
{
    g_autoptr(BnPolygon) square = bn_polygon_new_box((BnBox){0, 0, 1, 1});
    g_autoptr(BnLines) lines = bn_lines_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = nullptr;

    bn_lines_add_outline(lines, square);
    g_cancellable_cancel(cancellable);
    g_assert_null(bn_faces_new(lines, &(BnJob){cancellable, 0}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_autoptr(BnFaces) faces = bn_faces_new(lines, nullptr, nullptr);
    g_assert_cmpuint(faces->n_faces, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/faces/random-lines", test_random_lines_match_geos);
    g_test_add_func("/faces/cancel", test_cancel_interrupts_geos);
    return g_test_run();
}
