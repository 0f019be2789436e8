/* What happens to own values when records are split and merged. */
#pragma once

#include "campaign/core/command.h"

/* Gives the new record `part_id` of `kind` the own values of `source_id`, except its resources,
 * which stay with `source_id`. */
void bn_own_values_inherit(BnCommand *command, const BnKind *kind, BnId part_id, BnId source_id);

/* Prepares the deletion of `source_id`, which is merged into `target_id`: moves its resources to
 * `target_id`, and copies each other value for which `target_id` has the default. Fails if a sum
 * exceeds the limit. */
[[nodiscard]] bool bn_own_values_merge(BnCommand *command, const BnKind *kind, BnId target_id,
                                       BnId source_id, const char *reason, GError **error);
