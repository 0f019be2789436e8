/* Serialization of a march's route, and daily movement along it.
 *
 * The route is a string such as "12@2 13@4 40@5s": each county's id, the day (relative to the
 * start) on which the army enters it, and "s" if the step is by sea. A voyage's track follows in
 * grid units, as in "40@5s:1024,-512:2048,0". Taking a step therefore writes only the army record.
 */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns the first day later than `after` on which `march` has a step, or G_MAXINT64 if it is
 * halted. */
gint64 bn_march_get_next_step_day(const BnMarch *march, gint64 after);
/* Executes today's steps of `march`. Returns true if the army met an enemy. */
bool bn_march_advance_day(BnCommand *command, const BnMarch *march);
/* Opens a meeting with each hostile side in the county of `army`, which has just marched out of a
 * settlement, and halts the marches of both sides. */
void bn_march_meet_enemies(BnCommand *command, const BnArmy *army);
/* Returns true if the army of `march` is able to march, and is in the county that the route gives
 * for today. */
bool bn_march_is_valid(BnCampaign *campaign, const BnMarch *march);
