/* A recurring line is the simple case of a procedure: one realm, its treasury, and one of four
 * formulas. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/war.h"

/* Replaces `line` with a procedure that pays the same amounts on the same days. Returns the
 * procedure's id, or 0 on error. */
[[nodiscard]] BnId bn_recurring_convert_to_procedure(BnCommand *command, const BnRecurring *line,
                                                     GError **error);
