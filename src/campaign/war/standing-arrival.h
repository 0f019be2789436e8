/* Executes the standing orders for an army's arrival. An order is due once its army is in the field
 * in the order's county, with no march and no pending meeting. It is executed once, and removed
 * whether or not it succeeds. */
#pragma once

#include "campaign/core/command.h"

/* Executes the due order of the first army, and reconciles the writes. Sets `needs_decision` if the
 * order failed or made a settlement fall. Returns false if no order is due. */
bool bn_run_next_arrival_order(BnCommand *command, bool *needs_decision);
