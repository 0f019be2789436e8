#include "exchange/tables/settlement-types.h"

static constexpr double CITY_POPULATION = 10000;
static constexpr double TOWN_POPULATION = 2000;

const char *bn_settlement_type_from_castle(const BnRuleset *rules, gint64 castle)
{
    const BnSettlementType *implied = nullptr;

    for (int i = 0; i < rules->settlement_types.n; i++) {
        const BnSettlementType *type = &rules->settlement_types.rows[i];
        if (type->level <= castle && (!implied || type->level > implied->level))
            implied = type;
    }
    return implied ? implied->word.key : nullptr;
}

BnBurgClass bn_azgaar_classify_burg(const BnRuleset *rules, bool is_capital, int defence_count,
                                    double population)
{
    const char *key = is_capital                                       ? "capital-city"
                      : population >= CITY_POPULATION                  ? "minor-city"
                      : population >= TOWN_POPULATION || defence_count ? "minor-settlement"
                                                                       : "village";
    const BnSettlementType *type = bn_ruleset_find_settlement_type(rules, key);

    if (!type)
        type = &rules->settlement_types.rows[0];
    return (BnBurgClass){type->word.key, defence_count
                                             ? MIN(type->level + defence_count - 1, BN_MAX_CASTLE)
                                             : type->level / 2};
}
