/* Validates and evaluates conditional modifiers. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/formula/situation.h"
#include "rules/battle/modifiers.h"

constexpr int BN_MAX_CONDITIONAL_MODIFIERS = 200;

/* The compiled modifiers of one activity. */
typedef struct BnModifierSet BnModifierSet;

/* Returns the modifiers of `activity`, or nullptr if there are none. Do not change the modifiers,
 * the fields or the rules while the set exists. */
BnModifierSet *bn_modifier_set_new(BnCampaign *campaign, BnActivity activity);
void bn_modifier_set_free(BnModifierSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnModifierSet, bn_modifier_set_free)

/* Returns the sum of the modifiers that apply in `situation`, and appends a BnTerm to
 * `terms` (nullable) for each that is not 0; the store owns its name. A value is rounded to the
 * nearest integer, and limited to BN_MAX_MODIFIER. A modifier that cannot be computed is omitted.
 * `set` may be nullptr. */
int bn_modifier_set_evaluate(BnModifierSet *set, const BnSituation *situation, GArray *terms);
/* Returns a message about the first modifier that `set` (nullable) could not compute, or nullptr.
 */
const char *bn_modifier_set_get_warning(const BnModifierSet *set);

/* Fails if `modifier` is invalid, or if it would reveal a hidden value without its `reveals` flag.
 */
[[nodiscard]] bool bn_modifier_check(BnCampaign *campaign, const BnConditionalModifier *modifier,
                                     GError **error);
/* Returns the name of a value that the formulas of `modifier` read, and that the readers of its
 * term may not know, or nullptr. The name is valid until the next write. */
const char *bn_modifier_find_secret(BnCampaign *campaign, const BnConditionalModifier *modifier);
/* Checks the modifiers if the writes from `first_write` on can have made one invalid. */
[[nodiscard]] bool bn_modifiers_check_writes(BnCommand *command, guint first_write, GError **error);
