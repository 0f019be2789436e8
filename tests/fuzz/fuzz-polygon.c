/* Fuzzes the binary encoding of polygons in the campaign file. */
#include "fuzz/fuzz.h"
#include "geo/polygon.h"

void fuzz_init_target(GPtrArray *seeds)
{
    const BnPoint points[] = {
        {0, 0}, {900.5, 10}, {400, 300}, {20, 40000}, {-BN_MAP_COORDINATE_LIMIT, 7}};

    for (BnRingRole role = BN_RING_OUTER; role <= BN_RING_LINE; role++) {
        g_autoptr(BnPolygon) polygon = bn_polygon_new(points, G_N_ELEMENTS(points), role);
        g_ptr_array_add(seeds, bn_polygon_to_bytes(polygon));
    }
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnPolygon) polygon = bn_polygon_from_bytes(input, error);
    if (!FUZZ_TRY(polygon))
        return;

    g_autoptr(GBytes) stored = bn_polygon_to_bytes(polygon);
    g_autoptr(BnPolygon) reloaded = bn_polygon_from_bytes(stored, error);
    g_assert_no_error(local_error);
    g_assert_true(bn_polygon_equal(polygon, reloaded));

    BnPoint label = bn_polygon_find_label_point(polygon);
    bn_polygon_contains(polygon, label);
    g_assert_cmpfloat(bn_polygon_get_distance(polygon, label), >=, 0);
}
