#include "base/error.h"
#include "geo/borders.h"
#include "geo/index.h"
#include "geo/projection.h"

static BnPolygon *create_square_with_hole(void)
{
    g_auto(BnPolygonBuilder) builder = {0};
    const BnPoint corners[] = {{0, 0}, {0, 9}, {9, 9}, {9, 0}, {0, 0},
                               {3, 3}, {6, 3}, {6, 6}, {3, 6}};
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        bn_polygon_builder_add(&builder, corners[i]);
        if (i == 4)
            bn_polygon_builder_end_ring(&builder, BN_RING_OUTER);
    }
    bn_polygon_builder_end_ring(&builder, BN_RING_HOLE);
    return bn_polygon_builder_finish(&builder);
}

static GPtrArray *create_square_grid(int side)
{
    GPtrArray *squares = bn_polygon_array_new(0);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            g_ptr_array_add(squares, bn_polygon_new_box((BnBox){x, y, x + 1, y + 1}));
    return squares;
}

static void test_polygon_measurements(void)
{
    g_autoptr(BnPolygon) polygon = create_square_with_hole();
    g_assert_cmpuint(polygon->n_points, ==, 8);
    g_assert_cmpfloat(bn_polygon_get_area(polygon), ==, 72);
    g_assert_true(bn_polygon_contains(polygon, (BnPoint){1, 1}));
    g_assert_false(bn_polygon_contains(polygon, (BnPoint){4, 4}));
    g_assert_cmpfloat(bn_polygon_get_distance(polygon, (BnPoint){12, 13}), ==, 5);
    g_assert_cmpfloat(bn_polygon_get_distance(polygon, bn_polygon_find_label_point(polygon)), >,
                      1.2);
}

static void test_label_point_inside_thin_polygon(void)
{
    const BnPoint corners[] = {{0, 0}, {100, 0}, {100, 0.01}, {0.01, 0.01}, {0.01, 100}, {0, 100}};
    g_autoptr(BnPolygon) polygon = bn_polygon_new(corners, 6, BN_RING_OUTER);
    g_assert_true(bn_polygon_contains(polygon, bn_polygon_find_label_point(polygon)));
}

/* Campaign files store this encoding, so it must not change. */
static void test_binary_encoding(void)
{
    static const guint8 stored[] = {2, 2, 6, 6, 0, 0, 0x80, 0x10, 0, 0xff, 0x0f, 2};
    const BnPoint corners[] = {{0, 0}, {1, 0}, {0, BN_GRID_STEP}};
    g_autoptr(BnPolygon) polygon = bn_polygon_new(corners, 3, BN_RING_OUTER);
    g_autoptr(GBytes) bytes = bn_polygon_to_bytes(polygon);
    g_assert_cmpmem(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), stored,
                    sizeof stored);
    g_autoptr(BnPolygon) loaded = bn_polygon_from_data(stored, sizeof stored, nullptr);
    g_assert_true(bn_polygon_equal(loaded, polygon));
}

static void test_decode_corrupt_bytes(void)
{
    g_autoptr(BnPolygon) polygon = create_square_with_hole();
    gsize size;
    g_autofree guint8 *data = g_bytes_unref_to_data(bn_polygon_to_bytes(polygon), &size);
    for (gsize i = 0; i < size; i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_polygon_from_data(data, i, &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_CORRUPT);
        for (int change = 0; change < 256; change++) {
            data[i]++;
            g_autoptr(BnPolygon) loaded = bn_polygon_from_data(data, size, nullptr);
            g_assert_true(!loaded || loaded->ring_ends[loaded->n_rings - 1] == loaded->n_points);
        }
    }
}

static void test_spatial_index_lookup(void)
{
    g_autoptr(GPtrArray) squares = create_square_grid(30);
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(squares);
    for (int y = 0; y < 30; y++)
        for (int x = 0; x < 30; x++)
            g_assert_cmpint(bn_index_find_polygon_at(index, squares, (BnPoint){x + 0.3, y + 0.6}),
                            ==, 30 * y + x);
    g_assert_cmpint(bn_index_find_polygon_at(index, squares, (BnPoint){-1, 5}), ==, -1);
    g_assert_cmpint(bn_index_find_nearest_polygon(index, squares, (BnPoint){-900, 1.5}), ==, 30);
}

static void test_border_lengths(void)
{
    g_autoptr(GPtrArray) squares = create_square_grid(200);
    g_autoptr(BnBorders) borders = bn_borders_new(squares);
    double lengths[2] = {0, 0};
    for (guint i = 0; i < borders->n_borders; i++)
        lengths[borders->borders[i].outer == BN_NO_SIDE] +=
            bn_border_get_length(&borders->borders[i]);
    g_assert_cmpfloat(lengths[0], ==, 2 * 200 * 199);
    g_assert_cmpfloat(lengths[1], ==, 4 * 200);
}

static void test_lake_shore_is_not_coastal(void)
{
    g_autoptr(GPtrArray) squares = create_square_grid(5);
    g_clear_pointer(&squares->pdata[12], bn_polygon_free);
    g_autoptr(BnBorders) borders = bn_borders_new(squares);
    g_autofree gboolean *coastal = bn_borders_find_coastal(borders, 25);
    for (int i = 0; i < 25; i++)
        g_assert_cmpint(coastal[i], ==, i / 5 % 4 == 0 || i % 5 % 4 == 0);
}

static double get_projected_distance_km(BnPoint a, BnPoint b)
{
    BnProjection projection = bn_projection_from_geographic_points((BnPoint[]){a, b}, 2);
    g_autofree char *text = bn_projection_to_text(&projection);
    BnProjection restored;
    g_assert_true(bn_projection_from_text(text, &restored));
    g_assert_true(b.y <= a.y || bn_projection_transform_point(&restored, b).y <
                                    bn_projection_transform_point(&restored, a).y);
    return bn_point_get_distance(bn_projection_transform_point(&restored, a),
                                 bn_projection_transform_point(&restored, b));
}

static void test_projected_distances(void)
{
    BnPoint london = {-0.128, 51.507};
    BnPoint edinburgh = {-3.188, 55.953};
    g_assert_cmpfloat_with_epsilon(get_projected_distance_km(london, edinburgh), 534, 1);
    g_assert_cmpfloat_with_epsilon(get_projected_distance_km((BnPoint){179, 0}, (BnPoint){-179, 0}),
                                   222.4, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/polygon/measures", test_polygon_measurements);
    g_test_add_func("/polygon/label-of-a-thin-shape", test_label_point_inside_thin_polygon);
    g_test_add_func("/polygon/stored-form", test_binary_encoding);
    g_test_add_func("/polygon/damaged-bytes", test_decode_corrupt_bytes);
    g_test_add_func("/index/lookup", test_spatial_index_lookup);
    g_test_add_func("/borders/each-once", test_border_lengths);
    g_test_add_func("/borders/a-lake-is-no-coast", test_lake_shore_is_not_coastal);
    g_test_add_func("/projection/distances", test_projected_distances);
    return g_test_run();
}
