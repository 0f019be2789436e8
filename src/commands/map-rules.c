#include "commands/map-rules.h"

#include "campaign/core/relations.h"
#include "campaign/geography/links.h"
#include "campaign/geography/shapes.h"
#include "campaign/war/siege.h"
#include "commands/registry.h"

bool bn_target_has_map(BnCampaign *campaign, BnCommandTarget target)
{
    BnStore *store = bn_campaign_get_store(campaign);
    return bn_land_has_shapes(store) || bn_land_get_atlas(store).image;
}

bool bn_army_is_on_map(BnStore *store, BnId army_id)
{
    const BnArmy *army = bn_army_get(store, army_id);
    return army && army->county &&
           bn_store_count_linked(store, BN_SHAPE, "county", army->county) > 0;
}

bool bn_army_can_attack(BnStore *store, BnId army_id, BnCommandTarget target)
{
    const BnArmy *army = bn_army_get(store, army_id);
    if (!army || !bn_store_get(store, target.kind, target.id))
        return false;
    if (target.kind == BN_ARMY)
        return target.id != army_id &&
               !bn_are_realms_friendly(store, army->realm, bn_army_get(store, target.id)->realm);
    return !bn_are_realms_friendly(store, army->realm,
                                   bn_settlement_get(store, target.id)->realm) ||
           bn_siege_find_by_settlement(store, target.id);
}

BnInvocation *bn_invocation_new_link_toggle(BnStore *store, BnId county, BnId other, bool by_sea)
{
    const BnLink *link = bn_link_find_between(store, county, other);
    bool removes_link = link && (bool)link->by_sea == by_sea;
    BnInvocation *invocation = bn_invocation_new(
        bn_command_spec_find(removes_link ? "neighbours disconnect" : "neighbours connect"), 0);

    bn_invocation_set_number(invocation, "county", county);
    bn_invocation_set_number(invocation, "other", other);
    if (!removes_link)
        bn_invocation_set_number(invocation, "sea", by_sea);
    return invocation;
}

BnInvocation *bn_invocation_new_feature_toggle(BnStore *store, BnId county, BnId other,
                                               BnBorderFeature feature)
{
    BnInvocation *invocation = bn_invocation_new(bn_command_spec_find("neighbours mark"), 0);

    bn_invocation_set_number(invocation, "county", county);
    bn_invocation_set_number(invocation, "other", other);
    bn_invocation_set_number(invocation, "as", feature);
    bn_invocation_set_number(
        invocation, "remove",
        bn_link_has_feature(bn_link_find_between(store, county, other), feature));
    return invocation;
}
