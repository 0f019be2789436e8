#include "rules/logistics/attrition.h"

#include "rules/apportion.h"
#include "rules/battle/result.h"
#include "rules/dice/dice.h"
#include "rules/logistics/fortress.h"

/* A number of men large enough that rounding to whole men does not affect the mean. */
constexpr int SAMPLE_POPULATION = 100000000;

BnAttrition bn_attrition_compute(const BnRuleset *rules, gint64 men, gint64 roll, int wounded_die,
                                 bool desertion)
{
    BnAttrition result = {.percent = bn_bands_lookup_value(&rules->attrition, roll)};

    result.lost = bn_scale_by_ratio(men, result.percent, 100);
    result.deserted = desertion ? result.lost * rules->disease.deserter_percent / 100 : 0;
    if (wounded_die) {
        result.wounded_percent = bn_compute_wounded_percent(rules, wounded_die);
        result.wounded =
            bn_scale_by_ratio(result.lost - result.deserted, result.wounded_percent, 100);
    }
    result.dead = result.lost - result.deserted - result.wounded;
    return result;
}

static double compute_mean_loss_fraction(const BnRuleset *rules, int modifier, bool desertion)
{
    gint64 total_lost = 0;

    for (int die = 1; die <= BN_D20; die++)
        for (int wounded_die = 1; wounded_die <= BN_D20; wounded_die++) {
            BnAttrition result = bn_attrition_compute(rules, SAMPLE_POPULATION, die + modifier,
                                                      wounded_die, desertion);
            total_lost += result.dead + result.deserted;
        }
    return (double)total_lost / SAMPLE_POPULATION / (BN_D20 * BN_D20);
}

double bn_attrition_compute_expected_loss(const BnRuleset *rules, const BnExposure *exposure)
{
    double remaining_men = (double)exposure->men;
    double loss_fraction = 0;
    int modifier = 1; /* sentinel: a starvation modifier is never positive */

    for (gint64 month = exposure->first_month; month <= exposure->last_month; month++) {
        int starvation =
            exposure->stores < 0 ? 0 : bn_starvation_get_modifier(rules, month, exposure->stores);
        if (starvation != modifier)
            loss_fraction = compute_mean_loss_fraction(rules, starvation, exposure->desertion);
        modifier = starvation;
        remaining_men -= remaining_men * loss_fraction;
    }
    return (double)exposure->men - remaining_men;
}
