#include "app/map/selection-location.h"

#include "app/map/descriptions.h"

#include <math.h>

BnMapHit bn_map_hit_from_ids(const BnScene *scene, BnId army, BnId settlement, BnId county)
{
    BnMapHit hit = {
        .army = army, .settlement = army ? 0 : settlement, .county = county, .from_keyboard = true};
    hit.county = bn_map_hit_get_county(scene, &hit);
    if (!bn_scene_get_army_position(scene, army, &hit.position) &&
        !bn_scene_get_settlement_position(scene, hit.settlement, &hit.position) &&
        !bn_scene_get_county_position(scene, hit.county, &hit.position))
        hit.county = 0;
    return hit;
}

BnMapHit bn_map_hit_from_selection(BnSession *session, const BnScene *scene)
{
    const BnKind *kind = bn_session_get_selected_kind(session);
    BnId id = bn_session_get_selected_id(session), army = kind == BN_ARMY ? id : 0;
    const BnCharacter *character =
        kind == BN_CHARACTER ? bn_character_get(bn_session_get_store(session), id) : nullptr;
    return bn_map_hit_from_ids(scene, character ? character->army : army,
                               kind == BN_SETTLEMENT ? id : 0, kind == BN_COUNTY ? id : 0);
}

BnId bn_map_hit_resolve_army(BnSession *session, BnMapView *view, const BnMapHit *hit, guint step)
{
    const BnMapLayout *layout = bn_map_view_get_layout(view);
    const BnLayoutItem *pennant =
        layout && hit->army ? bn_layout_find_army(layout, hit->army) : nullptr;
    if (!pennant || bn_session_get_selected_kind(session) != BN_ARMY)
        return hit->army;
    for (guint i = 0; i <= pennant->range.count; i++)
        if (bn_layout_get_pennant_army(layout, pennant, i) == bn_session_get_selected_id(session))
            return bn_layout_get_pennant_army(layout, pennant, i + step);
    return hit->army;
}

void bn_select_map_hit(BnSession *session, BnMapView *view, const BnMapHit *hit)
{
    if (hit->army)
        bn_session_select_record(session, BN_ARMY, bn_map_hit_resolve_army(session, view, hit, 0));
    else if (hit->settlement)
        bn_session_select_record(session, BN_SETTLEMENT, hit->settlement);
    else
        bn_session_select_record(session, BN_COUNTY, hit->county);
}

/* Finds the nearest county point in the 90-degree sector around `direction`, with a penalty for
 * lateral distance. Using points instead of borders makes islands reachable. */
BnId bn_find_county_in_direction(const BnScene *scene, BnId county, BnPoint origin,
                                 BnPoint direction)
{
    bool has_start_county = bn_scene_get_county_position(scene, county, &origin);
    BnId best_county = county;
    double min_cost = G_MAXDOUBLE;
    for (guint i = 0; i < scene->base_map->county_shapes->len; i++) {
        BnId id = bn_record_get_id(scene->base_map->county_shapes->pdata[i]);
        BnPoint position;
        if (id == county || !bn_scene_get_county_position(scene, id, &position))
            continue;
        double forward_distance =
            (position.x - origin.x) * direction.x + (position.y - origin.y) * direction.y;
        double lateral_distance =
            fabs((position.x - origin.x) * direction.y - (position.y - origin.y) * direction.x);
        double cost = hypot(forward_distance, lateral_distance) + lateral_distance / 3;
        if ((!has_start_county || forward_distance >= lateral_distance) && cost < min_cost) {
            min_cost = cost;
            best_county = id;
        }
    }
    return best_county;
}
