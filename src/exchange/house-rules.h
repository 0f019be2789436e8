/* Imports a house rules file and describes its changes. */
#pragma once

#include "campaign/core/command.h"
#include "rules/ruleset-fields.h"

/* Returns the name of `row`, such as "King" or "Row 3". The caller frees it. */
char *bn_rule_format_row_name(const BnRuleTable *table, const void *row, int index);

/* Formats `field` of `row` for display, such as "1,500", "Yes" or "any". The caller frees the
 * result. */
char *bn_rule_format_value(const void *row, const BnRuleField *field);

/* Appends a string to `lines` for each value or row that differs between `before` and `after`, such
 * as "Ranks, King, Bonus: 3 → 4". */
void bn_rules_describe_changes(const BnRuleset *before, const BnRuleset *after, GPtrArray *lines);

/* Replaces the campaign's rules with the ruleset in `bytes`, and appends a description of each
 * change to `notes`. */
[[nodiscard]] bool bn_rules_import(BnCommand *command, GBytes *bytes, const char *source,
                                   GPtrArray *notes, GError **error);
