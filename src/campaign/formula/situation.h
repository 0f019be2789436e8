/* The subject of a conditional modifier's formulas: one force in a battle, on a march or in a
 * disease roll. */
#pragma once

#include "campaign/formula/troops.h"
#include "store/records/modifier.h"
#include "store/records/war.h"

typedef struct BnSituation BnSituation;

struct BnSituation {
    const BnCounty *county; /* this and the other records are nullable */
    const BnSettlement *settlement;
    const BnRealm *realm;
    const BnArmy *army;   /* the strongest of the force */
    const GArray *troops; /* BnTroops */

    /* Only in a battle */
    const BnSituation *enemy; /* under the flanks system, the facing section */
    BnRole role;
    BnSystem system;
    BnSectionIndex section;
    gint64 castle;

    BnCause cause; /* only in a disease roll */
};

/* Returns the situation of `army` in its county. Its troops are appended to `troops`, which must
 * outlive the result. */
BnSituation bn_situation_from_army(BnCampaign *campaign, const BnArmy *army, GArray *troops);

/* Returns the subject whose scope has the names of a BnSituation of `activity`. */
const void *bn_activity_get_subject(BnActivity activity);
void bn_schema_add_situation_names(BnSchema *schema);
