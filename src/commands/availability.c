#include "commands/availability.h"

#include "campaign/core/troops.h"
#include "campaign/visibility/columns.h"
#include "campaign/visibility/view.h"
#include "campaign/war/siege.h"
#include "store/records/land.h"

const void *bn_target_get_record(BnCampaign *campaign, BnCommandTarget target, const BnKind *kind)
{
    return target.kind == kind ? bn_store_get(bn_campaign_get_store(campaign), kind, target.id)
                               : nullptr;
}

const BnSiege *bn_target_find_siege(BnCampaign *campaign, BnCommandTarget target)
{
    BnStore *store = bn_campaign_get_store(campaign);
    if (target.kind == BN_ARMY)
        return bn_siege_find_by_besieger(store, target.id);
    return target.kind == BN_SETTLEMENT ? bn_siege_find_by_settlement(store, target.id) : nullptr;
}

BnId bn_target_find_main_besieger(BnCampaign *campaign, BnCommandTarget target)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnSiege *siege = bn_target_find_siege(campaign, target);
    BnId best = 0;
    gint64 max_men = -1;

    if (target.kind == BN_ARMY)
        return target.id;
    if (!siege)
        return 0;
    BN_FOREACH (BnArmy, army, bn_siege_list_besiegers(store, siege->id)) {
        gint64 men = army->realm == siege->realm ? bn_army_count_men(store, army->id) : 0;
        if (men > max_men) {
            best = army->id;
            max_men = men;
        }
    }
    return best;
}

bool bn_target_has_ongoing_siege(BnCampaign *campaign, BnCommandTarget target)
{
    const BnSiege *siege = bn_target_find_siege(campaign, target);
    return siege && siege->status == BN_SIEGE_ONGOING;
}

bool bn_target_has_men(BnCampaign *campaign, BnCommandTarget target)
{
    BnStore *store = bn_campaign_get_store(campaign);
    if (bn_target_get_record(campaign, target, BN_ARMY))
        return bn_army_count_men(store, target.id) > 0;
    return bn_target_get_record(campaign, target, BN_SETTLEMENT) &&
           bn_settlement_count_defenders(store, target.id) > 0;
}

bool bn_target_can_sally(BnCampaign *campaign, BnCommandTarget target)
{
    return bn_target_has_men(campaign, target) &&
           (target.kind == BN_ARMY
                ? bn_siege_find_by_defender(bn_campaign_get_store(campaign), target.id) != nullptr
                : bn_target_has_ongoing_siege(campaign, target));
}

static const BnColumn *get_treasury_column(void)
{
    const BnColumn *column = bn_kind_get_columns(BN_REALM);
    while (!g_str_equal(column->name, "treasury"))
        column++;
    return column;
}

BN_DEFINE_AVAILABILITY(bn_target_lacks_map_shape, BnArmy, BN_ARMY,
                       record->county &&
                           !bn_store_count_linked(store, BN_SHAPE, "county", record->county))
BN_DEFINE_AVAILABILITY(bn_target_is_unbesieged, BnSettlement, BN_SETTLEMENT,
                       !bn_siege_find_by_settlement(store, record->id))
BN_DEFINE_AVAILABILITY(bn_target_was_besieged, BnSettlement, BN_SETTLEMENT,
                       bn_store_count_linked(store, BN_SIEGE, "settlement", record->id))
BN_DEFINE_AVAILABILITY(bn_target_is_treasury_known, BnRealm, BN_REALM,
                       bn_column_is_known(campaign, get_treasury_column(), record))
BN_DEFINE_AVAILABILITY(bn_target_are_forces_known, BnRealm, BN_REALM,
                       bn_are_realm_forces_known(campaign, record->id))

bool bn_target_are_accounts_known(BnCampaign *campaign, BnCommandTarget target)
{
    return target.kind &&
           bn_view_is_detail_known(campaign, target.kind, target.id, BN_DETAIL_ACCOUNTS);
}

bool bn_target_uses_forum_clock(BnCampaign *campaign, BnCommandTarget target)
{
    return bn_campaign_get_settings(campaign)->clock == BN_CLOCK_FORUM;
}
