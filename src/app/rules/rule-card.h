/* A widget that edits one table of a ruleset in place. Signal: "changed" (). */
#pragma once

#include "rules/ruleset-fields.h"

#include <gtk/gtk.h>

#define BN_TYPE_RULE_CARD (bn_rule_card_get_type())
G_DECLARE_FINAL_TYPE(BnRuleCard, bn_rule_card, BN, RULE_CARD, GtkBox)

/* Creates a card that edits `table` in `rules`. `saved_rules` is the campaign's stored ruleset; its
 * keys are never changed, because records refer to them. Both rulesets must outlive the card. */
BnRuleCard *bn_rule_card_new(BnRuleset *rules, const BnRuleset *saved, const BnRuleTable *table,
                             bool uses_miles);

/* Returns the table's validation error message, or nullptr if the table is valid. */
const char *bn_rule_card_get_error_message(BnRuleCard *self);
