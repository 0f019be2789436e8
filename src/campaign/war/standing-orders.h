/* Sets an army's standing orders. They write no chronicle entry until they take effect.
 *
 * march-group.h, standing-arrival.h, standing-meeting.h and campaign/battle/standing-deployment.h
 * execute them. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/war/route.h"
#include "store/records/standing.h"

constexpr int BN_MAX_STANDING_NOTE_LENGTH = 1000; /* in characters */

typedef enum : int {
    BN_STANDING_ALL,
    BN_STANDING_FOLLOW,
    BN_STANDING_ARRIVAL,
    BN_STANDING_MEETING,
    BN_STANDING_NOTE,
    BN_STANDING_DEPLOYMENT,
} BnStandingPart;

/* Returns a shallow copy of the standing orders of `army_id`. Its `id` is 0 if there are none. */
BnStandingOrders bn_army_get_standing_orders(BnStore *store, BnId army_id);
/* Stores `orders`, or deletes the record if it holds no order. */
void bn_standing_orders_save(BnStore *store, const BnStandingOrders *orders);
/* Removes `part` from the standing orders of `army_id`. */
void bn_standing_orders_clear(BnStore *store, BnId army_id, BnStandingPart part);
/* Returns the total of the sections and the rearguard of `orders`. */
gint64 bn_standing_orders_count_deployed_men(const BnStandingOrders *orders);

/* Sets the action at the end of the army's current march, or else of its next one. `settlement_id`
 * may be 0. */
[[nodiscard]] bool bn_army_set_arrival_order(BnCommand *command, BnId army_id,
                                             BnArrivalAction action, BnId settlement_id,
                                             GError **error);
/* Binds the arrival order of `army_id` to a new march to `destination`, or removes the order if it
 * is bound to another county. */
void bn_army_bind_arrival_order(BnStore *store, BnId army_id, BnId destination);

/* Sets the action at a meeting. `avoid_above` and `fallback`, in which at most one member is set,
 * require BN_ON_MEETING_AVOID. */
[[nodiscard]] bool bn_army_set_meeting_order(BnCommand *command, BnId army_id,
                                             BnMeetingAction action, gint64 avoid_above,
                                             BnRefuge fallback, GError **error);
[[nodiscard]] bool bn_army_set_meeting_note(BnCommand *command, BnId army_id, const char *note,
                                            GError **error);

typedef struct {
    gint64 men[BN_N_POSITIONS];     /* all 0 to place only the leaders */
    GArray *leaders[BN_N_SECTIONS]; /* character BnIds; each array may be nullptr */
} BnDeploymentOrder;

/* Replaces the standing deployment of `army_id`. Its numbers are proportions in a battle. */
[[nodiscard]] bool bn_army_set_deployment(BnCommand *command, BnId army_id,
                                          const BnDeploymentOrder *deployment, GError **error);
