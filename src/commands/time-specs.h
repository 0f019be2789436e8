/* The parts of the "advance" command that its form needs for the preview. */
#pragma once

#include "campaign/time/advance.h"
#include "commands/invocation.h"

/* Returns the parameter of "advance" that selects `unit`. */
const BnParameter *bn_time_unit_get_parameter(BnTimeUnit unit);
/* Returns the unit that the "advance" `invocation` has an argument for. */
BnTimeUnit bn_invocation_get_time_unit(const BnInvocation *invocation);
/* Appends a "roll" argument that applies `options` to the disease roll named `event`. */
void bn_invocation_append_roll(BnInvocation *invocation, const char *event,
                               const BnRollOptions *options);
/* Performs the "advance" `invocation`, and returns its events and rolls; or nullptr on error. */
[[nodiscard]] BnAdvanceResult *
bn_invocation_advance_time(BnCommand *command, const BnInvocation *invocation, GError **error);
