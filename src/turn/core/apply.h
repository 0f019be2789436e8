/* Executes the orders of the open turn in phases. Within a phase, each realm's orders run in the
 * sequence of its post, and the sequence of the realms depends only on the turn's number. */
#pragma once

#include "commands/spec.h"
#include "store/records/turn.h"

/* Indexed by BnOrderPhase; untranslated. */
extern const char *const bn_order_phase_labels[BN_ORDER_PHASE_COUNT];

typedef struct {
    BnId order;
    BnOrderPhase phase;
} BnScheduledOrder;

/* Executes each pending order that is understood. An order that fails is rolled back alone. A
 * refused order is never executed, but becomes doubtful if the rules allow it afterwards. Stores
 * each outcome, and returns a new array of the BnScheduledOrders that were applied or failed, in
 * phase order. */
GArray *bn_turn_apply_orders(BnCommand *command);

/* Executes the pending orders of `realm_id` that bn_order_is_self_contained(), rolls them back, and
 * sets their status to refused or understood. */
void bn_turn_check_orders(BnCommand *command, BnId realm_id);

/* Executes `order` now, without another realm's consent. Fails with the command's own error, which
 * the GM may override. */
[[nodiscard]] bool bn_order_apply(BnCommand *command, const BnOrder *order, GError **error);
