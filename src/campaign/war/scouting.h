/* Scouting. A BnSighting stores the GM's data in its secret fields, and the player's in the other
 * fields. */
#pragma once

#include "campaign/core/command.h"
#include "rules/logistics/scouts.h"
#include "store/records/war.h"

typedef struct {
    BnId realm;      /* realm that sends the scouts */
    BnId army;       /* target army, or 0 */
    BnId settlement; /* target settlement, used if `army` is 0 */
    int die;         /* manual die value, or 0 to roll */
    int modifier;
} BnScouting;

/* Returns the id of the new BnSighting, or 0 on error. The report of its chronicle entry has a
 * player version and a GM version. */
[[nodiscard]] BnId bn_scout_target(BnCommand *command, const BnScouting *scouting, GError **error);

/* Scouts `county_id` with one die, and ignores the targets in `scouting`. A success stores a
 * sighting of each army of another realm in the county. A failure stores one sighting with no
 * target, which is the same whatever the county contains. */
[[nodiscard]] bool bn_scout_county(BnCommand *command, const BnScouting *scouting, BnId county_id,
                                   GError **error);

/* Returns the minimum and maximum valid values of `true_low`. */
BnScoutRange bn_sighting_get_low_bounds(const BnSighting *sighting);
/* Shifts the sighting's range to start at `true_low`, and rewrites its chronicle entry and report.
 */
[[nodiscard]] bool bn_sighting_shift_range(BnCommand *command, BnId sighting, gint64 true_low,
                                           GError **error);

/* Returns the sentence that the player sees for `sighting`. The caller frees it. */
char *bn_sighting_format_text(BnStore *store, const BnSighting *sighting);
/* Returns the latest successful sighting of `army` by the scouts of `realm`, or nullptr. */
const BnSighting *bn_sighting_find_latest(BnStore *store, BnId realm, BnId army);
/* Formats the number of men in `army` from the latest successful sighting in `store`, a player's
 * view; "?" if there is none. The caller frees it. */
char *bn_sighting_format_estimate(BnStore *store, BnId army);
