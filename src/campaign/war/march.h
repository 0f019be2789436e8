/* Army movement: marches, placement, retreats and embarkation. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/war/route.h"

/* Returns the march of `army`, or nullptr. Unless it is halted, it arrives on `start_day` + `days`.
 */
const BnMarch *bn_army_find_march(BnStore *store, BnId army);
/* Returns a new array of the remaining BnRouteSteps of `march`. The steps of a halted march are
 * dated as if it resumed today. */
GArray *bn_march_list_remaining_steps(BnCampaign *campaign, const BnMarch *march);
/* Stores `march` with `steps` as its route, and sets its `days` and `destination` from them. */
void bn_march_save_with_route(BnStore *store, const BnMarch *march, const BnRouteStep *steps,
                              guint n_steps);

/* Returns a new array of the marches of `leader` and its companions; see march-group.h. */
GPtrArray *bn_army_list_group_marches(BnStore *store, const BnArmy *leader);

/* Starts a march, replacing any existing one. The army leaves its settlement or its siege today,
 * and no longer follows another army. Its own followers march too. */
[[nodiscard]] bool bn_march_start(BnCommand *command, const BnMarchOrder *order, GError **error);
/* Makes `army_id` a follower of `leader_id`. It joins the leader's march, or else marches to the
 * leader's destination or county. */
[[nodiscard]] bool bn_army_follow(BnCommand *command, BnId army_id, BnId leader_id, GError **error);
/* Ends the marches of the army and its companions, and removes its orders to follow and for its
 * arrival. */
[[nodiscard]] bool bn_march_cancel(BnCommand *command, BnId army_id, GError **error);
/* Ends `march` alone, and keeps the standing orders of its army. */
void bn_march_abort(BnCommand *command, const BnMarch *march);
/* Resumes the halted marches of `army` and its companions. */
[[nodiscard]] bool bn_march_resume(BnCommand *command, BnId army, GError **error);

/* Moves the army to `county` immediately, outside any settlement, and deletes its march. A `county`
 * of 0 removes it from the map. Never fails with BN_ERROR_REFUSED. */
[[nodiscard]] bool bn_army_place(BnCommand *command, BnId army_id, BnId county, GError **error);
/* Retreats a defeated army, scattered or not, to `refuge`. If `refuge` is in the army's county, the
 * army enters the settlement. Otherwise it moves to the route's next county immediately, and
 * marches the remainder. */
[[nodiscard]] bool bn_army_retreat(BnCommand *command, BnId army_id, BnRefuge refuge,
                                   GError **error);
/* Embarks the army if `afloat` is true, which requires a coastal county; otherwise disembarks it.
 */
[[nodiscard]] bool bn_army_set_afloat(BnCommand *command, BnId army_id, bool afloat,
                                      GError **error);

/* Returns a new array of BnId: the armies in `county` that are halted and in a pending meeting. */
GArray *bn_county_list_blocked_armies(BnStore *store, BnId county);
/* Resumes the halted march of each of `army_ids` (BnId) that is no longer in a pending meeting. */
void bn_armies_resume_unblocked(BnCommand *command, const GArray *army_ids);
/* Dismisses a meeting without a battle: removes it from Due Now, and resumes the marches that it
 * halted, except those of armies in another pending meeting. */
[[nodiscard]] bool bn_meeting_dismiss(BnCommand *command, BnId meeting_id, GError **error);

/* Returns true if `army` is permanently afloat, not just for one voyage. */
bool bn_army_is_fleet(BnStore *store, const BnArmy *army);

/* Returns true if a realm friendly to `realm` holds county `id` or a settlement in it. */
bool bn_county_has_port_for(BnStore *store, BnId id, BnId realm);
/* Returns true if `army` is afloat and is not stationary in a friendly port. */
bool bn_army_is_at_sea(BnStore *store, const BnArmy *army);
