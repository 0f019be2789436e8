/* Computed fields. Their values are stored like any other, so that tables, history and a viewer's
 * copy need no formulas. */
#pragma once

#include "campaign/core/command.h"
#include "rules/formula/formula.h"
#include "store/records/own-field.h"

/* Returns the options with which the formula of a field of `type` is compiled. */
BnFormulaOptions bn_computed_field_get_options(BnOwnFieldType type);

/* Recomputes the values that depend on the writes from `first_write` on. Fails if the fields form a
 * cycle, or if a field whose definition was written cannot be computed for some record. Any other
 * value that cannot be computed is cleared, with a warning. */
[[nodiscard]] bool bn_computed_fields_update(BnCommand *command, guint first_write, GError **error);

/* Returns the number of values computed since the fields or the rules of `campaign` last changed.
 */
guint64 bn_computed_fields_get_evaluation_count(BnCampaign *campaign);
