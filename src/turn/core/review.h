/* The GM's decisions on single orders. Each function fails if `order` was applied, or if its turn
 * is closed. */
#pragma once

#include "commands/invocation.h"
#include "store/records/turn.h"

/* Returns a new array of the canonical texts of the readings of the doubtful `order`. */
GStrv bn_order_list_readings(const BnOrder *order);

[[nodiscard]] bool bn_order_check_editable(BnStore *store, const BnOrder *order, GError **error);

/* Accepts the reading of `order` at the 0-based `index`. */
[[nodiscard]] bool bn_order_accept_reading(BnCommand *command, const BnOrder *order, guint index,
                                           GError **error);
/* Replaces the reading of `order` with `invocation_text`, which its realm must be authorized for.
 */
[[nodiscard]] bool bn_order_set_invocation(BnCommand *command, const BnOrder *order,
                                           const char *invocation_text, GError **error);
/* Replaces the reading of `order` with that of `text`, which must read as exactly one order. */
[[nodiscard]] bool bn_order_set_text(BnCommand *command, const BnOrder *order, const char *text,
                                     GError **error);
/* Marks `order` as handled by the GM or, if `is_dismissed` is false, as pending again. */
[[nodiscard]] bool bn_order_set_dismissed(BnCommand *command, const BnOrder *order,
                                          bool is_dismissed, GError **error);
