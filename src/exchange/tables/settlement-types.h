/* Infers the type of an imported settlement whose file specifies none. */
#pragma once

#include "rules/ruleset.h"

/* Returns the key of the highest type whose level is at most `castle`, or nullptr if there is none.
 */
const char *bn_settlement_type_from_castle(const BnRuleset *rules, gint64 castle);

typedef struct {
    const char *type; /* a key of `rules` */
    int castle;
} BnBurgClass;

/* Classifies a burg of Azgaar's Fantasy Map Generator. `defence_count` counts the citadel and the
 * walls, and so is 0, 1 or 2. */
BnBurgClass bn_azgaar_classify_burg(const BnRuleset *rules, bool is_capital, int defence_count,
                                    double population);
