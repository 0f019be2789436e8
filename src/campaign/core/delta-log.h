/* Logs the values that each change replaced (reverse deltas), so that the campaign can be
 * reconstructed for any past date. */
#pragma once

#include "campaign/core/command.h"

/* The kinds whose history is logged, terminated by nullptr. They reference only kinds in this list.
 */
extern const BnKind *const bn_delta_log_kinds[];

/* Logs, under today's date, the values replaced by the writes of `command` from index
 * `first_write`. */
void bn_delta_log_record_writes(BnCommand *command, guint first_write);

/* Returns the lines of `replaced` (a BnPastChange's text) for `kind`, with only the `fields`
 * (null-terminated). The caller frees the result. */
char *bn_delta_log_filter_text(const char *replaced, const BnKind *kind, const char *const *fields);
