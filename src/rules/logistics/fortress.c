#include "rules/logistics/fortress.h"

#include "base/money.h"
#include "rules/apportion.h"

constexpr int MAX_STARVATION_PENALTY = 1000000;

gint64 bn_siege_compute_units_for_level(const BnRuleset *rules, gint64 level)
{
    return level * rules->siege.units_per_level;
}

gint64 bn_siege_compute_months_for_level(const BnRuleset *rules, gint64 level)
{
    return level * rules->siege.months_per_level;
}

int bn_starvation_get_modifier(const BnRuleset *rules, gint64 month, gint64 stores)
{
    gint64 penalty = MAX(0, month - stores) * rules->siege.starvation_penalty;
    return -(int)MIN(penalty, MAX_STARVATION_PENALTY);
}

gint64 bn_loot_get_per_pip(const BnRuleset *rules, const char *type, bool ruined, bool retaken)
{
    const BnSettlementType *row = bn_ruleset_find_settlement_type(rules, type);
    return row && !ruined && !retaken ? BN_MONEY(row->loot) : 0;
}

BnPrice bn_building_get_price(const BnRuleset *rules, gint64 from_level, gint64 to_level)
{
    gint64 levels = MAX(0, to_level - from_level);
    return (BnPrice){BN_MONEY(levels * rules->building.cost_per_level),
                     levels * rules->building.months_per_level};
}

BnPrice bn_rebuilding_get_price(const BnRuleset *rules, gint64 level)
{
    BnPrice full_price = bn_building_get_price(rules, 0, level);
    return (BnPrice){
        BN_MONEY(bn_scale_by_ratio(full_price.cost / BN_MONEY_SCALE,
                                   rules->building.rebuild_cost_percent, 100)),
        bn_scale_by_ratio(full_price.months, rules->building.rebuild_time_percent, 100)};
}
