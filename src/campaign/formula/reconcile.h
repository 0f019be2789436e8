/* The step of reconciliation that concerns formulas. */
#pragma once

#include "campaign/core/command.h"

/* Renames fields in formulas, validates changed definitions, and recomputes the computed values
 * that depend on the writes from `first_write` on. An invalid definition becomes the store's error,
 * so that the command cannot be committed. */
void bn_formulas_reconcile_writes(BnCommand *command, guint first_write);
