#include "rules/logistics/scouts.h"

#include "rules/apportion.h"

gint64 bn_scouts_get_margin(gint64 men, int accuracy_percent)
{
    return bn_scale_by_ratio(men, 100 - CLAMP(accuracy_percent, 0, 100), 100);
}

BnScoutRange bn_scouts_get_range(gint64 men, int accuracy_percent, gint64 offset)
{
    return (BnScoutRange){men - offset, men - offset + bn_scouts_get_margin(men, accuracy_percent)};
}

/* Returns the power of ten that rounds `value` to `significant_digits` digits. */
static gint64 get_rounding_step(gint64 value, int significant_digits)
{
    gint64 step = 1;
    for (int digits = 1; value >= 10; value /= 10)
        if (++digits > significant_digits)
            step *= 10;
    return step;
}

BnScoutRange bn_scouts_round_range(const BnRuleset *rules, BnScoutRange range, int accuracy_percent)
{
    int significant_digits = rules->scouts.significant_figures;
    if (significant_digits <= 0 || accuracy_percent >= 100)
        return range;

    gint64 low_step = get_rounding_step(range.low, significant_digits);
    gint64 high_step = get_rounding_step(range.high, significant_digits);
    return (BnScoutRange){range.low / low_step * low_step,
                          (range.high + high_step - 1) / high_step * high_step};
}
