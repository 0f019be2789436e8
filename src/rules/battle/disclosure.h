/* The inputs that a report may disclose. */
#pragma once

#include "rules/battle/result.h"

/* Returns a copy of result->battle that resolves to the same values under result->rules, without
 * campaign ids and with every input that `result` did not use reset to its default. */
[[nodiscard]] BnBattle *bn_result_copy_used_inputs(const BnResult *result);
