/* Tests sea routes on maps of square cells that are 100 units wide. */
#include "geo/sea-search.h"

#include <math.h>

static constexpr double CELL_SIZE = 100;

static void add_cell(GPtrArray *land, int column, int row)
{
    g_ptr_array_add(land,
                    bn_polygon_new_box((BnBox){column * CELL_SIZE, row * CELL_SIZE,
                                               (column + 1) * CELL_SIZE, (row + 1) * CELL_SIZE}));
}

/* Parses `ascii_map` into polygons: A is polygon 0, B is polygon 1, # is other land and / starts a
 * new row. */
static GPtrArray *parse_land(const char *ascii_map)
{
    GPtrArray *land = bn_polygon_array_new(0);

    for (const char *symbol = "AB#"; *symbol; symbol++)
        for (int i = 0, column = 0, row = 0; ascii_map[i]; i++) {
            if (ascii_map[i] == *symbol)
                add_cell(land, column, row);
            row += ascii_map[i] == '/';
            column = ascii_map[i] == '/' ? 0 : column + 1;
        }
    return land;
}

/* Returns the length of the track from polygon 0 to polygon 1, or -1 if there is none. Asserts that
 * the track stays off `land`. */
static double measure_track_length(const GPtrArray *land, const BnPoint *sea_point)
{
    g_autoptr(GArray) sea_points = g_array_new(false, false, sizeof(BnPoint));
    g_autoptr(BnSea) sea =
        bn_sea_new(land, 2, g_array_append_vals(sea_points, sea_point, sea_point != nullptr));
    g_autoptr(BnSeaSearch) search = bn_sea_search_new(sea);
    BnSeaArrival landfall;

    bn_sea_search_add_ports(search, 0, bn_polygon_find_label_point(land->pdata[0]), 0, nullptr);
    do {
        if (!bn_sea_search_find_next(search, INFINITY, &landfall))
            return -1;
    } while (sea->nodes[landfall.node].port != 1);

    g_autoptr(GArray) track = bn_sea_search_get_track(search, landfall.node);
    const BnPoint *points = (const BnPoint *)track->data;
    double length = 0;
    g_assert_cmpfloat(bn_polygon_get_distance(land->pdata[0], points[0]), <, 1);
    g_assert_cmpfloat(bn_polygon_get_distance(land->pdata[1], points[track->len - 1]), <, 1);
    for (guint i = 1; i < track->len; i++) {
        length += bn_point_get_distance(points[i - 1], points[i]);
        for (int step = 0; step <= 100; step++)
            for (guint j = 0; j < land->len; j++)
                g_assert_false(bn_polygon_contains(
                    land->pdata[j], bn_point_interpolate(points[i - 1], points[i], step / 100.0)));
    }
    return length;
}

static void test_track_lengths(void)
{
    const struct {
        const char *ascii_map;
        double min_length, max_length;
    } cases[] = {
        {"A...B", 299, 305},
        {"..#../..#../A.#.B/..#../..#..", 547, 640}, /* around the end of a barrier */
        {"#####/#A.B#/#####", -1, -1},               /* enclosed lake: no track */
        {"A..../..###/..#B#/..###", -1, -1},         /* B is landlocked */
        {".#.../#A#.B/.#...", -1, -1},
        {"..#../.#.#./#.A.#/.#.#./..#.B", -1, -1}, /* enclosed by cells that touch at corners */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) land = parse_land(cases[i].ascii_map);
        double length = measure_track_length(land, nullptr);
        g_assert_cmpfloat(length, >=, cases[i].min_length);
        g_assert_cmpfloat(length, <=, cases[i].max_length);
    }
}

static void test_named_enclosed_sea(void)
{
    g_autoptr(GPtrArray) land = parse_land("#####/#A.B#/#####");

    g_assert_cmpfloat_with_epsilon(measure_track_length(land, &(BnPoint){250, 150}), 100, 3);
    g_assert_cmpfloat(measure_track_length(land, &(BnPoint){50, 50}), ==, -1);
}

static void test_narrow_strait(void)
{
    g_autoptr(GPtrArray) land = parse_land("A.....B");

    g_ptr_array_add(land, bn_polygon_new_box((BnBox){200, -5000, 500, 70}));
    g_ptr_array_add(land, bn_polygon_new_box((BnBox){200, 71, 500, 5000}));
    g_assert_cmpfloat_with_epsilon(measure_track_length(land, nullptr), 500, 30);
    /* A polygon that overlaps both shores closes the strait. */
    g_ptr_array_add(land, bn_polygon_new_box((BnBox){333, 41, 344, 99}));
    g_assert_cmpfloat(measure_track_length(land, nullptr), >, 9000);
}

static void test_random_archipelagos(void)
{
    constexpr int SIZE = 12;
    g_autoptr(GRand) random = g_rand_new_with_seed(878);

    for (int iteration = 0; iteration < 25; iteration++) {
        g_autoptr(GPtrArray) land = bn_polygon_array_new(0);
        add_cell(land, -2, g_rand_int_range(random, 0, SIZE));
        add_cell(land, SIZE + 1, g_rand_int_range(random, 0, SIZE));
        for (int cell = 0; cell < SIZE * SIZE; cell++)
            if (g_rand_double(random) < 0.4)
                add_cell(land, cell % SIZE, cell / SIZE);

        double length = measure_track_length(land, nullptr);
        g_assert_cmpfloat(length, >=, (SIZE + 1.9) * CELL_SIZE);
        g_assert_cmpfloat(length, <=, (2 * SIZE + 4) * CELL_SIZE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/sea/track-lengths", test_track_lengths);
    g_test_add_func("/sea/named-enclosed-sea", test_named_enclosed_sea);
    g_test_add_func("/sea/narrow-strait", test_narrow_strait);
    g_test_add_func("/sea/random-archipelagos", test_random_archipelagos);
    return g_test_run();
}
