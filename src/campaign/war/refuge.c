/* Selects the retreat destination of a defeated army. */
#include "campaign/core/kingdoms.h"
#include "campaign/war/route-search.h"
#include "campaign/war/route.h"
#include "campaign/war/siege.h"

typedef struct {
    BnId realm, county, excluded_settlement;
} RetreatSearch;

static bool is_valid_refuge(BnStore *store, const RetreatSearch *retreat,
                            const BnSettlement *settlement)
{
    return settlement->id != retreat->excluded_settlement && settlement->county &&
           bn_are_realms_friendly(store, retreat->realm, settlement->realm) &&
           !bn_siege_find_by_settlement(store, settlement->id);
}

/* Returns the valid refuge in `county` with the highest castle level, or nullptr. */
static const BnSettlement *find_refuge_settlement(BnStore *store, const RetreatSearch *retreat,
                                                  BnId county)
{
    const BnSettlement *best = nullptr;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", county))
        if (is_valid_refuge(store, retreat, settlement) &&
            (!best ||
             bn_settlement_get_wall_level(settlement) > bn_settlement_get_wall_level(best)))
            best = settlement;
    return best;
}

static bool is_other_friendly_county(BnStore *store, const RetreatSearch *retreat,
                                     const BnCounty *county)
{
    return county->id != retreat->county &&
           bn_are_realms_friendly(store, retreat->realm,
                                  county->occupier ? county->occupier : county->realm);
}

/* A lower rank is preferred regardless of distance. */
typedef enum : int {
    RANK_UNOCCUPIED_SETTLEMENT,
    RANK_OCCUPIED_SETTLEMENT,
    RANK_FRIENDLY_COUNTY,
    RANK_NONE,
} Rank;

typedef struct {
    BnRefuge refuge;
    Rank rank;
} Candidate;

static Candidate rank_county(BnStore *store, const RetreatSearch *retreat, const BnCounty *county)
{
    const BnSettlement *settlement = find_refuge_settlement(store, retreat, county->id);
    bool is_occupied =
        county->occupier && !bn_are_realms_friendly(store, retreat->realm, county->occupier);

    if (settlement)
        return (Candidate){{county->id, settlement->id},
                           is_occupied ? RANK_OCCUPIED_SETTLEMENT : RANK_UNOCCUPIED_SETTLEMENT};
    return is_other_friendly_county(store, retreat, county)
               ? (Candidate){{county->id, 0}, RANK_FRIENDLY_COUNTY}
               : (Candidate){.rank = RANK_NONE};
}

/* Returns the best candidate by rank, then by straight-line distance, so that counties unreachable
 * by links are considered. */
static Candidate find_unlinked_refuge(BnStore *store, const BnRouteSearch *search,
                                      const RetreatSearch *retreat)
{
    const BnCounty *start = bn_county_get(store, retreat->county);
    Candidate best = {.rank = RANK_NONE};
    gint64 min_metres = 0;

    BN_FOREACH (BnCounty, county, bn_store_list_all(store, BN_COUNTY)) {
        Candidate candidate = rank_county(store, retreat, county);
        gint64 metres = start ? bn_route_search_get_metres(search, start, county) : 0;
        if (candidate.rank < best.rank || (candidate.rank == best.rank && metres < min_metres)) {
            best = candidate;
            min_metres = metres;
        }
    }
    return best;
}

BnRefuge bn_refuge_find_nearest(BnCampaign *campaign, BnId realm, BnId county,
                                BnId excluded_settlement)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnRouteSearch) search = bn_route_search_new(campaign, BN_PACE_FOOT, BN_TRAVEL_LAND);
    const BnCounty *start = bn_county_get(store, county);
    RetreatSearch retreat = {realm, county, excluded_settlement};
    Candidate best = {.rank = RANK_NONE};

    if (start)
        bn_route_search_restart(search, &(BnRouteNode){.county = start});
    for (const BnRouteNode *node; (node = bn_route_search_find_next(search));) {
        Candidate candidate = rank_county(store, &retreat, node->county);
        if (candidate.rank == RANK_UNOCCUPIED_SETTLEMENT)
            return candidate.refuge;
        if (candidate.rank < best.rank)
            best = candidate;
    }

    Candidate unlinked = find_unlinked_refuge(store, search, &retreat);
    return unlinked.rank < best.rank ? unlinked.refuge : best.refuge;
}
