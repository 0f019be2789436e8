/* Measures the time to build and search the sea graph, for a coast and for one with ten times as
 * many vertices. */
#include "geo/curves.h"
#include "geo/sea-search.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

static constexpr int RUN_COUNT = 7;
static constexpr int ISLAND_VERTEX_COUNT = 200;
static constexpr double MAX_COST_RATIO = 12;

typedef struct {
    double build_ms, search_ms;
} Timing;

static double get_cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* Returns `count` irregular islands arranged on a square grid. */
static GPtrArray *create_islands(int count)
{
    GPtrArray *land = bn_polygon_array_new(0);
    int column_count = (int)ceil(sqrt(count));

    for (int i = 0; i < count; i++) {
        int row = i / column_count;
        BnPoint points[ISLAND_VERTEX_COUNT];
        for (int j = 0; j < ISLAND_VERTEX_COUNT; j++) {
            double angle = 2 * G_PI * j / ISLAND_VERTEX_COUNT;
            double radius =
                35 + 12 * bn_sample_noise(i, (BnPoint){2 * cos(angle), 2 * sin(angle)}, 4);
            points[j] = (BnPoint){100.0 * (i % column_count) + radius * cos(angle),
                                  100.0 * row + radius * sin(angle)};
        }
        g_ptr_array_add(land, bn_polygon_new(points, ISLAND_VERTEX_COUNT, BN_RING_OUTER));
    }
    return land;
}

/* Returns the minimum times of several runs, each of which searches from the first island to the
 * farthest port. */
static Timing time_routing(int island_count)
{
    g_autoptr(GPtrArray) land = create_islands(island_count);
    g_autoptr(GArray) sea_points = g_array_new(false, false, sizeof(BnPoint));
    Timing best = {INFINITY, INFINITY};

    for (int run = 0; run < RUN_COUNT; run++) {
        double start = get_cpu_ms();
        g_autoptr(BnSea) sea = bn_sea_new(land, land->len, sea_points);
        double built = get_cpu_ms();
        g_autoptr(BnSeaSearch) search = bn_sea_search_new(sea);
        BnSeaArrival arrival = {};

        bn_sea_search_add_ports(search, 0, (BnPoint){}, 0, nullptr);
        while (bn_sea_search_find_next(search, INFINITY, &arrival))
            continue;
        g_array_unref(bn_sea_search_get_track(search, arrival.node));
        best =
            (Timing){MIN(best.build_ms, built - start), MIN(best.search_ms, get_cpu_ms() - built)};
    }
    printf("%d coast vertices: build %.1f ms, longest voyage %.1f ms\n",
           island_count * ISLAND_VERTEX_COUNT, best.build_ms, best.search_ms);
    return best;
}

int main(void)
{
    Timing small = time_routing(25);
    Timing large = time_routing(250);
    double ratio = (large.build_ms + large.search_ms) / (small.build_ms + small.search_ms);

    printf("Ten times the coast costs %.1f times as much (limit %.0f)\n", ratio, MAX_COST_RATIO);
    return ratio > MAX_COST_RATIO;
}
