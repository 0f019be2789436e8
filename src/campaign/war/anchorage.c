#include "campaign/war/anchorage.h"

#include "base/text.h"
#include "campaign/war/waters.h"
#include "geo/polygon.h"

#include <math.h>

char *bn_anchorage_format(BnId county, const GArray *track)
{
    if (!track || !track->len)
        return g_strdup("");

    BnPoint point = g_array_index(track, BnPoint, track->len - 1);
    return g_strdup_printf("%s:%s,%s", bn_format_plain(county).text,
                           bn_format_plain(llround(point.x / BN_GRID_STEP)).text,
                           bn_format_plain(llround(point.y / BN_GRID_STEP)).text);
}

static bool parse_anchorage(const BnArmy *army, BnPoint *point)
{
    char *end = nullptr;

    if (g_ascii_strtoll(army->anchorage, &end, 10) != army->county || *end != ':')
        return false;
    point->x = BN_GRID_STEP * (double)g_ascii_strtoll(end + 1, &end, 10);
    if (*end != ',')
        return false;
    point->y = BN_GRID_STEP * (double)g_ascii_strtoll(end + 1, nullptr, 10);
    return true;
}

bool bn_anchorage_find_port(BnStore *store, const BnArmy *army, guint *port)
{
    BnPoint point;
    if (!army->afloat || !parse_anchorage(army, &point))
        return false;

    const BnWaters *waters = bn_waters_get(store);
    int polygon = waters ? bn_waters_find_polygon(waters, army->county) : -1;
    if (polygon < 0)
        return false;

    const BnSea *sea = bn_waters_get_sea(waters);
    const GArray *ports = sea->ports->pdata[polygon];
    double min_distance = INFINITY;
    for (guint i = 0; i < ports->len; i++) {
        guint node = g_array_index(ports, guint, i);
        double distance = bn_point_get_distance(sea->nodes[node].position, point);
        if (distance < min_distance) {
            min_distance = distance;
            *port = node;
        }
    }
    return ports->len > 0;
}
