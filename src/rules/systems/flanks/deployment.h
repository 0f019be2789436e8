/* The deployment of a side's men and leaders in its line. */
#pragma once

#include "rules/systems/flanks/data.h"

/* Returns the total men in the three sections of `side`. */
gint64 bn_side_count_line_men(const BnBattleSide *side);
/* Returns the minimum size of the centre in a line of `line_men` men. */
gint64 bn_compute_min_centre(const BnRuleset *rules, gint64 line_men);
/* Divides all men except the rearguard into thirds, with the remainder in the centre. Does not move
 * characters. */
void bn_side_deploy_thirds(const BnRuleset *rules, BnBattleSide *side);
/* Returns true if the sections of `side` are as bn_side_deploy_thirds() would set them. */
bool bn_side_is_in_thirds(const BnRuleset *rules, const BnBattleSide *side);
/* Distributes the men of the contingents of `side` among its sections and rearguard, in their
 * existing proportions. */
void bn_side_rescale_deployment(const BnRuleset *rules, BnBattleSide *side);
/* Assigns a section to each of the last `count` characters of `side` who has none: the best to the
 * centre, then left, right and so on. An earlier character without a section stays in reserve. */
void bn_side_assign_leaders(const BnRuleset *rules, BnBattleSide *side, guint count);
/* Returns true if the sections and the rearguard of `side` add up to its men. */
bool bn_side_is_fully_deployed(const BnRuleset *rules, const BnBattleSide *side);
/* Adds `men_delta` men to the sections of `side` in proportion, and removes its contingents. */
void bn_side_resize_line(const BnRuleset *rules, BnBattleSide *side, gint64 men_delta);
