/* Executes the standing orders for meetings.
 *
 * An order with a threshold is compared with the estimate of the realm's own scouts, never with the
 * true number, so its outcome tells the realm nothing that it did not know. If the estimate does
 * not trigger the order, the meeting stays pending, and the GM sees the order there. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Withdraws each army whose order avoids a pending meeting that began today, and resumes the
 * marches that are then unopposed. The writes of `command` must be reconciled, and are again on
 * return. Returns true if an army withdrew. */
bool bn_run_meeting_orders(BnCommand *command);
/* Returns true if a meeting that began today is pending. */
bool bn_has_pending_meeting_today(BnCommand *command);

/* Withdraws the army as its order to avoid the enemy specifies, whatever the enemy's size. */
[[nodiscard]] bool bn_army_fall_back(BnCommand *command, BnId army_id, GError **error);

/* Returns, for the GM, the orders and notes of the armies in `meeting` (nullable); "" if there are
 * none. The caller frees the result. */
char *bn_meeting_describe_orders(BnStore *store, const BnMeeting *meeting);
