#include "exchange/maps/realm-partition.h"

#include "geo/borders.h"
#include "geo/curves.h"

#include <math.h>

constexpr int RANDOM_STREAM_EXPANSION =
    -10; /* distinct from the other random streams of a world's seed */
constexpr int MAX_ITERATIONS = 10;
constexpr double SIZE_TOLERANCE =
    0.35; /* the allowed relative deviation of a realm's size from the mean */

typedef struct {
    BnSite *sites;
    guint n_sites, n_realms;
    guint64 seed;
} World;

static guint find_island_root(guint *parents, guint site)
{
    while (parents[site] != site) {
        parents[site] = parents[parents[site]];
        site = parents[site];
    }
    return site;
}

/* Returns a new array with, for each site, the number of counties on its island or continent. */
static guint *compute_island_sizes(const World *world, const BnBorders *borders)
{
    g_autofree guint *parents = g_new0(guint, world->n_sites);
    guint *sizes = g_new0(guint, world->n_sites);
    for (guint i = 0; i < world->n_sites; i++)
        parents[i] = i;
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        if (border->outer != BN_NO_SIDE) {
            guint inner = find_island_root(parents, border->inner);
            guint outer = find_island_root(parents, border->outer);
            parents[inner] = outer;
        }
    }
    for (guint i = 0; i < world->n_sites; i++)
        sizes[find_island_root(parents, i)]++;
    for (guint i = 0; i < world->n_sites; i++)
        sizes[i] = sizes[find_island_root(parents, i)];
    return sizes;
}

/* Returns the site index of each realm's capital. The sites are in random order; each capital is
 * the one of a few candidates that is farthest from the other capitals, avoiding islands too small
 * for a realm. */
static guint *select_capitals(World *world, const BnBorders *borders)
{
    g_autofree guint *island_sizes = compute_island_sizes(world, borders);
    guint *capitals = g_new0(guint, world->n_realms);
    guint candidate_count = world->n_realms ? MIN(world->n_sites / world->n_realms, 6) : 0;
    for (guint realm = 0; realm < world->n_realms; realm++) {
        double max_distance = -1;
        for (guint site = realm * candidate_count; site < (realm + 1) * candidate_count; site++) {
            double separation =
                island_sizes[site] * world->n_realms * 3 >= world->n_sites * 2 ? G_MAXDOUBLE : 0;
            for (guint other = 0; other < realm; other++)
                separation =
                    fmin(separation, bn_point_get_distance(world->sites[site].seat,
                                                           world->sites[capitals[other]].seat));
            if (separation > max_distance) {
                max_distance = separation;
                capitals[realm] = site;
            }
        }
        world->sites[capitals[realm]].realm = (int)realm;
        world->sites[capitals[realm]].is_capital = true;
    }
    return capitals;
}

/* Assigns site `to` to the realm of its neighbour `from` if that lowers its path cost. Returns true
 * if it did. */
static bool relax_edge(World *world, double *costs, int from, int to)
{
    const BnSite *source = &world->sites[from];
    BnSite *target = &world->sites[to];
    if (source->realm < 0 || target->is_capital)
        return false;
    double terrain_factor = g_str_equal(target->terrain, "mountains") ? 2 : 1;
    double expansion_rate =
        1 + 0.3 * bn_hash_to_fraction(world->seed, RANDOM_STREAM_EXPANSION, source->realm);
    double cost = costs[from] + bn_point_get_distance(source->seat, target->seat) * terrain_factor /
                                    expansion_rate;
    if (target->realm >= 0 && cost >= costs[to])
        return false;
    costs[to] = cost;
    target->realm = source->realm;
    return true;
}

static void expand_realms(World *world, const BnBorders *borders, double *costs)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < borders->n_borders; i++) {
            const BnBorder *border = &borders->borders[i];
            if (border->outer != BN_NO_SIDE)
                changed |= relax_edge(world, costs, border->inner, border->outer) ||
                           relax_edge(world, costs, border->outer, border->inner);
        }
    }
}

/* Assigns each site on an island without a capital to the realm with the nearest capital. */
static void assign_islands(World *world, const guint *capitals)
{
    for (guint i = 0; i < world->n_sites; i++) {
        BnSite *site = &world->sites[i];
        double min_distance = site->realm < 0 ? G_MAXDOUBLE : 0;
        for (guint realm = 0; realm < world->n_realms && min_distance > 0; realm++) {
            double distance = bn_point_get_distance(site->seat, world->sites[capitals[realm]].seat);
            if (distance < min_distance) {
                min_distance = distance;
                site->realm = (int)realm;
            }
        }
    }
}

/* Raises the initial cost of large realms and lowers that of small ones. Returns true if any
 * realm's size is outside SIZE_TOLERANCE. */
static bool adjust_initial_costs(const World *world, const guint *capitals, double *costs)
{
    g_autofree double *sizes = g_new0(double, world->n_realms);
    double mean = (double)world->n_sites / world->n_realms, total_distance = 0;
    bool is_unbalanced = false;
    for (guint i = 0; i < world->n_sites; i++) {
        const BnSite *site = &world->sites[i];
        sizes[site->realm]++;
        total_distance +=
            bn_point_get_distance(site->seat, world->sites[capitals[site->realm]].seat);
    }
    for (guint realm = 0; realm < world->n_realms; realm++) {
        double excess = MIN(sizes[realm] / mean - 1, 1);
        costs[capitals[realm]] += 0.4 * excess * total_distance / world->n_sites;
        is_unbalanced |= fabs(excess) > SIZE_TOLERANCE;
    }
    return is_unbalanced;
}

void bn_assign_sites_to_realms(BnSite *sites, GPtrArray *polygons, guint n_realms, guint64 seed)
{
    World *world = &(World){sites, polygons->len, n_realms, seed};
    g_autoptr(BnBorders) borders = bn_borders_new(polygons);
    g_autofree guint *capitals = select_capitals(world, borders);
    g_autofree double *costs = g_new0(double, world->n_sites);
    for (int iteration = 0; world->n_realms && iteration < MAX_ITERATIONS; iteration++) {
        for (guint i = 0; i < world->n_sites; i++)
            if (!world->sites[i].is_capital)
                world->sites[i].realm = -1;
        expand_realms(world, borders, costs);
        assign_islands(world, capitals);
        if (!adjust_initial_costs(world, capitals, costs))
            break;
    }
}
