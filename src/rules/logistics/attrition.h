/* Computes losses from disease, starvation and desertion. */
#pragma once

#include "rules/ruleset.h"

typedef struct {
    int percent;
    gint64 lost; /* deserted + wounded + dead */
    gint64 deserted;
    int wounded_percent;
    gint64 wounded, dead;
} BnAttrition;

/* Returns the losses among `men` for `roll`, the d20 result including modifiers. `desertion` is
 * true for a large host and for one on ships. If `wounded_die` is 0, no men are wounded. */
BnAttrition bn_attrition_compute(const BnRuleset *rules, gint64 men, gint64 roll, int wounded_die,
                                 bool desertion);

typedef struct {
    gint64 men;
    gint64 first_month, last_month; /* months of the siege, 1-based */
    gint64 stores;                  /* months of supplies; negative disables starvation */
    bool desertion;
} BnExposure;

/* Returns the expected number of dead and deserters after the monthly rolls of `exposure`. The
 * wounded recover between rolls. */
double bn_attrition_compute_expected_loss(const BnRuleset *rules, const BnExposure *exposure);
