/* Disease, starvation and desertion rolls. */
#pragma once

#include "campaign/core/command.h"
#include "rules/logistics/attrition.h"
#include "store/records/war.h"

/* The troops that a roll applies to. Set `settlement` for its defenders (with BN_CAUSE_BESIEGING,
 * its besiegers). Otherwise set `army`, which with BN_CAUSE_LARGE_ARMY selects its whole host. */
typedef struct {
    BnCause cause;
    BnId army;
    BnId settlement;
} BnForce;

/* The GM's options for one roll. A zero-initialized value rolls all dice, with no modifier. */
typedef struct {
    int die; /* manual value from 1 to 20, or 0 to roll */
    int wounded_die;
    int modifier;
    bool waived;
    bool deferred; /* stores a BnOwedRoll, listed in Due Now, instead of rolling */
} BnRollOptions;

typedef struct {
    char *event; /* dice event name; identical in every preview */
    char *title; /* display name, such as "The defenders of Exeter" */
    BnForce force;
    gint64 day;
    gint64 men;
    int starvation;
    char *modifier_text; /* the conditional modifiers, such as "Fever −2"; nullable */
    BnRollOptions options;
    int die, wounded_die; /* die results; 0 if not rolled */
    BnAttrition result;
    BnId entry; /* chronicle entry that has the report; 0 if the roll was deferred */
} BnDiseaseRoll;

void bn_disease_roll_clear(BnDiseaseRoll *roll);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnDiseaseRoll, bn_disease_roll_clear)

/* Returns the force of the army or settlement, with the cause that matches its current state:
 * BN_CAUSE_BESIEGED, BN_CAUSE_SHIPS, BN_CAUSE_LARGE_ARMY, or otherwise BN_CAUSE_CALLED. */
BnForce bn_disease_select_force(BnStore *store, BnId army, BnId settlement);
gint64 bn_force_count_men(BnStore *store, const BnForce *force);
/* Returns the display name of `force`. The caller frees it. */
char *bn_force_format_title(BnStore *store, const BnForce *force);

/* Rolls for `force` on the current day. `options` and `roll` are nullable; `roll` must be
 * zero-initialized. */
[[nodiscard]] bool bn_disease_perform_roll(BnCommand *command, const BnForce *force,
                                           const BnRollOptions *options, BnDiseaseRoll *roll,
                                           GError **error);
/* Performs or waives the BnOwedRoll `owed_roll_id`, and deletes that record. */
[[nodiscard]] bool bn_disease_resolve_owed_roll(BnCommand *command, BnId owed_roll_id,
                                                const BnRollOptions *options, BnDiseaseRoll *roll,
                                                GError **error);

/* Performs today's monthly roll, with the GM's options if `options_by_event` (nullable) has an
 * entry for it. Returns false, without rolling, if `force` has no men. */
bool bn_disease_perform_monthly_roll(BnCommand *command, const BnForce *force,
                                     GHashTable *options_by_event, BnDiseaseRoll *roll);
[[nodiscard]] bool bn_roll_options_check(const BnRollOptions *options, GError **error);
