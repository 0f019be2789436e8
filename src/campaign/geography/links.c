#include "campaign/geography/links.h"

#include "base/error.h"
#include "campaign/geography/shapes.h"

const BnLink *bn_link_find_between(BnStore *store, BnId county, BnId other)
{
    BN_FOREACH (BnLink, link, bn_county_list_links(store, county))
        if (bn_link_get_other_county(link, county) == other)
            return link;
    return nullptr;
}

GPtrArray *bn_county_list_links(BnStore *store, BnId county)
{
    GPtrArray *links = bn_store_list_linked(store, BN_LINK, "county", county);
    g_ptr_array_extend_and_steal(links, bn_store_list_linked(store, BN_LINK, "other", county));
    return links;
}

bool bn_link_set_crossing(BnCommand *command, BnId county, BnId other, BnCrossing crossing,
                          GError **error)
{
    BnStore *store = command->store;
    if (!bn_land_require_county(store, county, error) ||
        !bn_land_require_county(store, other, error))
        return false;
    if (county == other)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot be its own neighbour."),
                            bn_store_get_record_name(store, BN_COUNTY, county));
    const BnLink *old = bn_link_find_between(store, county, other);
    BnLink link = old ? *old : (BnLink){.county = MIN(county, other), .other = MAX(county, other)};
    link.by_sea = crossing == BN_CROSSING_SEA;
    link.manual = true;
    if (link.by_sea)
        link.road = link.river = link.has_river_line = false;
    if (crossing != BN_CROSSING_NONE)
        bn_link_put(store, &link);
    else if (old)
        bn_store_delete(store, BN_LINK, old->id);
    return true;
}

const BnChoice bn_border_features[] = {
    [BN_BORDER_ROAD] = {"road", N_("Road")},
    [BN_BORDER_RIVER] = {"river", N_("River")},
    [BN_BORDER_CLOSED] = {"closed", N_("Closed")},
    {},
};

static const BnField *get_feature_field(BnBorderFeature feature)
{
    return bn_kind_find_field(BN_LINK, bn_border_features[feature].key);
}

bool bn_link_has_feature(const BnLink *link, BnBorderFeature feature)
{
    return link && bn_field_get_number(get_feature_field(feature), link);
}

bool bn_link_set_feature(BnStore *store, BnId county, BnId other, BnBorderFeature feature,
                         bool is_present, GError **error)
{
    const BnLink *old = bn_link_find_between(store, county, other);
    const char *county_name = bn_store_get_record_name(store, BN_COUNTY, county),
               *other_name = bn_store_get_record_name(store, BN_COUNTY, other);

    if (!old)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s and %s are not neighbours."),
                            county_name, other_name);
    if (old->by_sea && is_present && feature != BN_BORDER_CLOSED)
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("%s and %s are connected by sea, so there can be no road or river between them."),
            county_name, other_name);

    BnLink link = *old;
    bn_field_set_number(get_feature_field(feature), &link, is_present);
    link.has_river_line = link.has_river_line && link.river;
    bn_link_put(store, &link);
    return true;
}
