/* A side's rating and its means of assault. These functions accept an incomplete battle, and ignore
 * keys that the ruleset does not define. */
#pragma once

#include "rules/systems/ratings/data.h"

/* Returns the rating of the side `role`, and appends its BnTerms to `terms` (nullable). */
gint64 bn_side_compute_rating(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                              GArray *terms);

/* Returns a mask in which bit i is set if `character` has skill i of `rules`. Skills are matched
 * with bn_vocabulary_find_index(). */
guint64 bn_character_get_skill_mask(const BnRuleset *rules, const BnBattleCharacter *character);
/* Returns the first contingent with men whose kind gives the means of assault, or nullptr. */
const BnBattleContingent *bn_side_find_means_contingent(const BnRuleset *rules,
                                                        const BnBattleSide *side);
/* Returns true if the troops or a living character of `side` give the means to assault a castle. */
bool bn_side_has_assault_means(const BnRuleset *rules, const BnBattleSide *side);
