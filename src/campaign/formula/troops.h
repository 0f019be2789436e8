/* Counts troops by class. A troop class is a unit kind's key, "cavalry" (every mounted kind),
 * "infantry" (every other kind), "levy" or "hired". A unit kind hides a class of the same name. */
#pragma once

#include "campaign/formula/schema.h"

/* The part of a contingent that is in one force. */
typedef struct {
    const char *kind; /* a unit kind's key; nullptr or unknown means the ruleset's first */
    BnSource source;
    gint64 men;
    gint64 units;
} BnTroops;

/* Returns the BnFormulaChoices of the troop classes. */
GArray *bn_schema_list_troop_classes(BnSchema *schema);

/* Appends the BnTroops of the stored `army` to `troops`. If `realm` is not 0, appends only the
 * contingents that it owns. */
void bn_troops_append_army(GArray *troops, BnCampaign *campaign, BnId army, BnId realm);
/* Appends the BnTroops of the `garrison` field of `settlement` to `troops`. */
void bn_troops_append_garrison(GArray *troops, const BnRuleset *rules,
                               const BnSettlement *settlement);
/* Returns the men and units of those `troops` that are in `troop_class`. nullptr and "" select all.
 */
BnTroops bn_troops_sum_class(const GArray *troops, const BnRuleset *rules, const char *troop_class);
