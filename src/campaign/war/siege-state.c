#include "campaign/war/siege-state.h"

#include "campaign/war/siege.h"

#include "campaign/core/army-units.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "rules/battle/units.h"
#include "rules/logistics/attrition.h"
#include "rules/logistics/fortress.h"

bool bn_siege_is_open(const BnSiege *siege)
{
    return siege->status == BN_SIEGE_ONGOING ||
           (siege->status == BN_SIEGE_FALLEN && siege->outcome == BN_SIEGE_UNDECIDED);
}

const BnSiege *bn_siege_find_by_settlement(BnStore *store, BnId settlement)
{
    if (!settlement)
        return nullptr;
    BN_FOREACH (BnSiege, siege, bn_store_list_linked(store, BN_SIEGE, "settlement", settlement))
        if (bn_siege_is_open(siege))
            return siege;
    return nullptr;
}

const BnSiege *bn_siege_find_by_besieger(BnStore *store, BnId army)
{
    const BnBesieger *besieger = bn_find_first_linked(store, BN_BESIEGER, "army", army);
    return besieger ? bn_siege_get(store, besieger->siege) : nullptr;
}

const BnSiege *bn_siege_find_by_defender(BnStore *store, BnId army_id)
{
    const BnArmy *army = bn_army_get(store, army_id);
    return army ? bn_siege_find_by_settlement(store, army->settlement) : nullptr;
}

GPtrArray *bn_siege_list_besiegers(BnStore *store, BnId siege)
{
    GPtrArray *armies = g_ptr_array_new();
    BN_FOREACH (BnBesieger, besieger, bn_store_list_linked(store, BN_BESIEGER, "siege", siege)) {
        const BnArmy *army = bn_army_get(store, besieger->army);
        if (army)
            g_ptr_array_add(armies, (gpointer)army);
    }
    return armies;
}

bool bn_siege_is_eligible_besieger(BnStore *store, const BnSiege *siege, const BnArmy *army)
{
    const BnSettlement *settlement = bn_settlement_get(store, siege->settlement);

    return settlement && (army->county == settlement->county || !settlement->county) &&
           !army->settlement && !army->afloat && !army->scattered &&
           !bn_army_find_march(store, army->id) &&
           (!settlement->realm || !army->realm ||
            bn_are_realms_at_war(store, army->realm, settlement->realm));
}

GPtrArray *bn_siege_list_candidates(BnStore *store, BnId settlement_id, BnId realm)
{
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    GPtrArray *armies = g_ptr_array_new();
    if (!settlement)
        return armies;

    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", settlement->county))
        if (!army->settlement && !army->scattered && !bn_army_find_march(store, army->id) &&
            !bn_siege_find_by_besieger(store, army->id) &&
            !bn_are_realms_friendly(store, army->realm, settlement->realm) &&
            bn_army_count_men(store, army->id) > 0)
            g_ptr_array_add(armies, (gpointer)army);

    const BnArmy *strongest = bn_armies_find_strongest(store, armies);
    BnId side = realm || !strongest ? realm : strongest->realm;
    for (guint i = armies->len; i > 0; i--) {
        const BnArmy *army = armies->pdata[i - 1];
        if (army->realm != side && !bn_are_realms_friendly(store, army->realm, side))
            g_ptr_array_remove_index(armies, i - 1);
    }
    return armies;
}

gint64 bn_settlement_get_wall_level(const BnSettlement *settlement)
{
    return settlement->ruined ? 0 : settlement->castle;
}

gint64 bn_settlement_count_defenders(BnStore *store, BnId settlement_id)
{
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    if (!settlement)
        return 0;
    g_autoptr(GPtrArray) armies = bn_store_list_linked(store, BN_ARMY, "settlement", settlement_id);
    return settlement->garrison + bn_armies_count_men(store, armies);
}

gint64 bn_armies_count_units(BnCampaign *campaign, const GPtrArray *armies)
{
    g_autoptr(GArray) troops = bn_armies_list_contingents(bn_campaign_get_store(campaign), armies);

    return bn_count_units(bn_campaign_get_rules(campaign), (BnBattleContingent *)troops->data,
                          troops->len);
}

gint64 bn_siege_get_required_units(BnCampaign *campaign, const BnSiege *siege,
                                   const GPtrArray *armies)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    const BnSettlement *settlement = bn_settlement_get(store, siege->settlement);
    gint64 required = bn_siege_compute_units_for_level(
        rules, settlement ? bn_settlement_get_wall_level(settlement) : 0);

    /* A settlement without walls requires no units, but at least one man. */
    if (required == 0)
        return bn_armies_count_men(store, armies) > 0 ? 0 : 1;
    if (siege->units_allowed)
        required = MIN(required, siege->units_allowed);
    if (!siege->legacy_units)
        return required;

    g_autoptr(GArray) troops = bn_armies_list_contingents(store, armies);
    gint64 legacy_units =
        bn_count_legacy_units(rules, (BnBattleContingent *)troops->data, troops->len);
    gint64 units = bn_armies_count_units(campaign, armies);
    return legacy_units >= required ? MIN(required, units) : required;
}

gint64 bn_siege_get_min_units(BnCampaign *campaign, const BnSiege *siege)
{
    g_autoptr(GPtrArray) armies =
        bn_siege_list_besiegers(bn_campaign_get_store(campaign), siege->id);

    return bn_siege_get_required_units(campaign, siege, armies);
}

static gint64 get_fall_day(BnCampaign *campaign, const BnSiege *siege)
{
    if (siege->status != BN_SIEGE_ONGOING)
        return siege->end_day;
    return bn_calendar_add_months(bn_campaign_get_calendar(campaign), siege->start_day,
                                  siege->months_needed, 0);
}

double bn_siege_get_progress(BnCampaign *campaign, const BnSiege *siege)
{
    gint64 length = get_fall_day(campaign, siege) - siege->start_day;
    if (siege->status != BN_SIEGE_ONGOING || length <= 0)
        return siege->status == BN_SIEGE_FALLEN;
    return (double)CLAMP(bn_campaign_get_current_day(campaign) - siege->start_day, 0, length) /
           (double)length;
}

BnSiegeState bn_siege_compute_state(BnCampaign *campaign, const BnSiege *siege)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    g_autoptr(GPtrArray) armies = bn_siege_list_besiegers(store, siege->id);

    return (BnSiegeState){
        .units = bn_armies_count_units(campaign, armies),
        .units_needed = bn_siege_get_min_units(campaign, siege),
        .besiegers = bn_armies_count_men(store, armies),
        .defenders = bn_settlement_count_defenders(store, siege->settlement),
        .remaining_stores_months = siege->stores - siege->months,
        .starvation = bn_starvation_get_modifier(rules, siege->months + 1, siege->stores),
        .next_roll_day =
            bn_calendar_get_next_anniversary(bn_campaign_get_calendar(campaign), siege->start_day,
                                             bn_campaign_get_current_day(campaign)),
        .fall_day = get_fall_day(campaign, siege),
        .progress = bn_siege_get_progress(campaign, siege),
    };
}

BnSiegeForecast bn_siege_compute_forecast(BnCampaign *campaign, BnId settlement_id,
                                          const BnId *armies, guint n_armies)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnRuleset *rules = bn_campaign_get_rules(campaign);
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    const BnSiege *open_siege = bn_siege_find_by_settlement(store, settlement_id);
    gint64 wall_level = settlement ? bn_settlement_get_wall_level(settlement) : 0;
    BnSiege siege = open_siege ? *open_siege
                               : (BnSiege){.start_day = bn_campaign_get_current_day(campaign),
                                           .months_needed =
                                               bn_siege_compute_months_for_level(rules, wall_level),
                                           .stores = rules->siege.stores_months};

    g_autoptr(GPtrArray) besiegers = g_ptr_array_new();
    for (guint i = 0; i < n_armies; i++)
        if (bn_army_get(store, armies[i]))
            g_ptr_array_add(besiegers, (gpointer)bn_army_get(store, armies[i]));

    gint64 last_month = siege.status == BN_SIEGE_ONGOING ? siege.months_needed : siege.months;
    gint64 men = bn_armies_count_men(store, besiegers);
    bool crowded = men > rules->disease.large_army;
    BnExposure defender_exposure = {bn_settlement_count_defenders(store, settlement_id),
                                    siege.months + 1, last_month, siege.stores, false};
    BnExposure besieger_exposure = {crowded || rules->siege.besiegers_roll ? men : 0,
                                    siege.months + 1, last_month, -1, crowded};
    return (BnSiegeForecast){
        .units = bn_armies_count_units(campaign, besiegers),
        .units_needed = bn_siege_compute_units_for_level(rules, wall_level),
        .months = last_month - siege.months,
        .fall_day = get_fall_day(campaign, &siege),
        .defenders_lost = bn_attrition_compute_expected_loss(rules, &defender_exposure),
        .besiegers_lost = bn_attrition_compute_expected_loss(rules, &besieger_exposure),
    };
}
