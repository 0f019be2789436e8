#include "paint/passages.h"

#include "geo/curves.h"
#include "store/query.h"
#include "store/records/world.h"

typedef struct {
    BnStore *store;
    const BnBaseMap *base_map;
    BnPassageType type;
    GPtrArray *lines;
} PassageReader;

/* Returns the index of the first border whose `inner` is at least `polygon`. */
static guint find_first_border(const BnBorders *borders, int polygon)
{
    guint low = 0, high = borders->n_borders;

    while (low < high) {
        guint middle = (low + high) / 2;
        if (borders->borders[middle].inner < polygon)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_line(const PassageReader *reader, BnPolygon *line)
{
    if (line)
        g_ptr_array_add(reader->lines, line);
}

static void add_road(const PassageReader *reader, const BnLink *link, const BnBorder *border)
{
    const BnCounty *from = bn_county_get(reader->store, link->county),
                   *to = bn_county_get(reader->store, link->other);
    BnPoint points[] = {{from->x, from->y}, {}, {to->x, to->y}};

    points[1] = border ? bn_point_interpolate(border->points[(border->n_points - 1) / 2],
                                              border->points[border->n_points / 2], 0.5)
                       : bn_point_interpolate(points[0], points[2], 0.5);
    add_line(reader, bn_curve_smooth(points, G_N_ELEMENTS(points)));
}

static bool read_link(const void *record, gpointer data)
{
    const PassageReader *reader = data;
    const BnLink *link = record;
    const BnBorders *borders = reader->base_map->borders;
    int first = bn_snapshots_find_index(reader->base_map->county_shapes, link->county);
    int second = bn_snapshots_find_index(reader->base_map->county_shapes, link->other);
    int inner = MIN(first, second), outer = MAX(first, second);
    const BnBorder *longest = nullptr;

    if (inner < 0 || (reader->type == BN_PASSAGE_RIVER && link->has_river_line))
        return true;
    for (guint i = find_first_border(borders, inner);
         i < borders->n_borders && borders->borders[i].inner == inner; i++) {
        const BnBorder *border = &borders->borders[i];
        if (border->outer != outer)
            continue;
        if (reader->type != BN_PASSAGE_ROAD)
            add_line(reader, bn_polygon_new(border->points, border->n_points, BN_RING_LINE));
        else if (!longest || bn_border_get_length(border) > bn_border_get_length(longest))
            longest = border;
    }
    if (reader->type == BN_PASSAGE_ROAD && !link->by_sea)
        add_road(reader, link, longest);
    return true;
}

GPtrArray *bn_passages_new(BnStore *store, const BnBaseMap *base_map, BnPassageType type)
{
    static const char *const fields[] = {
        [BN_PASSAGE_RIVER] = "river", [BN_PASSAGE_CLOSED] = "closed", [BN_PASSAGE_ROAD] = "road"};
    PassageReader reader = {store, base_map, type, bn_polygon_array_new(0)};

    /* A query spares the window from loading every link at launch. */
    if (base_map->county_shapes->len)
        bn_query_scan(store,
                      &(BnQuery){.kind = BN_LINK, .where = {{fields[type], BN_IS, .number = true}}},
                      read_link, &reader);
    return reader.lines;
}
