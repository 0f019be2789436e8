/* A control that edits one value of a ruleset, with an indicator for house rules and application
 * defaults. */
#pragma once

#include "rules/ruleset-fields.h"

#include <gtk/gtk.h>

typedef struct {
    const BnRuleTable *table;
    const BnRuleField *field;
    void *row;
    int index;
    bool derives_key;               /* true for a new row, whose key is derived from its name */
    void (*changed)(gpointer data); /* called after `row` is written or the input becomes invalid */
    gpointer data;
    bool uses_miles; /* a distance, which the ruleset holds in kilometres, is edited in miles */
} BnRuleCellSpec;

/* Returns the translated label of `field`, which names miles if `uses_miles` and it is a distance.
 */
const char *bn_rule_field_get_label(const BnRuleField *field, bool uses_miles);

GtkWidget *bn_rule_cell_new(const BnRuleCellSpec *spec);
/* Updates the accessible name and the indicator of `cell` from its row. Returns false if its input
 * text is invalid. */
bool bn_rule_cell_refresh(GtkWidget *cell);
