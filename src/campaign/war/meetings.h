/* Meetings: one record for each pair of hostile sides with armies in one county, neither in a
 * settlement nor afloat.
 *
 * A meeting references one army of each side. Another army in that county belongs to a side if it
 * is friendly to that side's army and at war with the other side's. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Returns the oldest meeting that `army` belongs to and that the GM has not dismissed, or nullptr.
 */
const BnMeeting *bn_meeting_find_pending(BnStore *store, const BnArmy *army);

/* Returns a new array of the armies on the side of `meeting->army` if `is_first_side` is true, or
 * else of `meeting->other`. */
GPtrArray *bn_meeting_list_side(BnStore *store, const BnMeeting *meeting, bool is_first_side);

/* Returns a new array with the strongest army of each side that opposes `army` in its county,
 * strongest first. */
GPtrArray *bn_meeting_list_enemies(BnStore *store, const BnArmy *army);
/* Opens, or reopens, a meeting with each hostile side for `army`, which has just arrived. */
void bn_meetings_handle_arrival(BnCommand *command, const BnArmy *army);
/* Deletes the stale meetings of `county`, and creates the missing ones. */
void bn_meetings_reconcile(BnCommand *command, BnId county);
