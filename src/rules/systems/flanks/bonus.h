/* A section's bonus. These functions accept an incomplete battle. */
#pragma once

#include "rules/battle/modifiers.h"

/* Returns the bonus of `section` of the side `role`, and appends its BnTerms to `terms` (nullable).
 */
gint64 bn_section_compute_bonus(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                BnSectionIndex section, GArray *terms);

/* Returns the bonus that `character` adds to the section that it leads, or 0 if its rank is
 * unknown. */
int bn_leader_get_bonus(const BnRuleset *rules, const BnBattleCharacter *character);
