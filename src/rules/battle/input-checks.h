/* Checks of a battle's individual inputs. A failure is BN_ERROR_INVALID. */
#pragma once

#include "rules/ruleset.h"

/* Fails unless `value` is from `min` to `max`. `label` names it in the message, and is
 * untranslated. */
[[nodiscard]] bool bn_check_input_range(const char *label, gint64 value, gint64 min, gint64 max,
                                        GError **error);
/* Fails unless `key` is nullptr, empty or in `vocabulary`. */
[[nodiscard]] bool bn_check_vocabulary_key(const BnRuleset *rules, BnVocabulary vocabulary,
                                           const char *key, GError **error);
