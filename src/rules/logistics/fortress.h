/* Formulas for sieges, loot and castle construction. */
#pragma once

#include "rules/ruleset.h"

typedef struct {
    gint64 cost;
    gint64 months;
} BnPrice;

/* `level` is the castle level, or 0 for a ruin. */
gint64 bn_siege_compute_units_for_level(const BnRuleset *rules, gint64 level);
gint64 bn_siege_compute_months_for_level(const BnRuleset *rules, gint64 level);
/* Returns the modifier (0 or negative) to the defenders' roll at the end of siege month `month`,
 * given `stores` months of supplies. */
int bn_starvation_get_modifier(const BnRuleset *rules, gint64 month, gint64 stores);

/* Returns the loot per pip of the d20 for settlement type `type`, or 0 if the type is unknown or
 * the settlement is `ruined` or `retaken`. */
gint64 bn_loot_get_per_pip(const BnRuleset *rules, const char *type, bool ruined, bool retaken);

BnPrice bn_building_get_price(const BnRuleset *rules, gint64 from_level, gint64 to_level);
BnPrice bn_rebuilding_get_price(const BnRuleset *rules, gint64 level);
