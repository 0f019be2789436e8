/* Counts and moves men, and logs each change in the muster roll. A contingent with no remaining men
 * is deleted; an army is not. No function removes more men than exist. */
#pragma once

#include "campaign/core/clock.h"

gint64 bn_army_count_men(BnStore *store, BnId army);
gint64 bn_army_count_wounded(BnStore *store, BnId army);

typedef struct {
    gint64 due; /* the total that its counties provide */
    gint64 in_field;
    gint64 wounded;
    gint64 captive;
    gint64 available; /* men who can still be mustered; never negative */
} BnLevy;

BnLevy bn_realm_compute_levy(BnCampaign *campaign, BnId realm);

/* Whether `a` and `b` differ at most in id, army and head count, so that they can be merged. */
bool bn_contingents_are_mergeable(const BnContingent *a, const BnContingent *b);
/* An unsaved absence of 0 men with the army, owner and attributes of `troops`. */
BnAbsence bn_contingent_to_absence(const BnContingent *troops);
/* An unsaved contingent with the army, owner, attributes and men of `absence`. */
BnContingent bn_absence_to_contingent(const BnAbsence *absence);

/* Adds the new men in `troops` to troops->army, merging them into a matching contingent if there is
 * one. Returns the contingent's id. */
BnId bn_troops_raise(BnCommand *command, const BnContingent *troops, const char *reason);
void bn_troops_dismiss(BnCommand *command, BnId contingent, gint64 men, const char *reason);
/* Moves `men` from `contingent` to `army`. Their owner does not change. */
void bn_troops_transfer(BnCommand *command, BnId contingent, gint64 men, BnId army,
                        const char *reason);

typedef struct {
    gint64 wounded, dead, captured, deserted;
    BnId captor;
    const BnDueDate *due; /* when the wounded return; nullptr to compute it from the current time */
} BnCasualties;

static inline gint64 bn_casualties_get_total(const BnCasualties *casualties)
{
    return casualties->wounded + casualties->dead + casualties->captured + casualties->deserted;
}

/* These two subtract `casualties`. The wounded and the captured become absences, and the wounded
 * get a return date. */
void bn_contingent_apply_casualties(BnCommand *command, BnId contingent,
                                    const BnCasualties *casualties, const char *reason);
void bn_garrison_apply_casualties(BnCommand *command, BnId settlement,
                                  const BnCasualties *casualties, const char *reason);

/* Removes `men` from `absence`, which is deleted if none remain, and logs them as `outcome`: a line
 * with a `reason` whose `fit` or `dead` equals `men`. If both are 0, the caller logs their
 * destination. */
void bn_absence_remove_men(BnCommand *command, const BnAbsence *absence, gint64 men,
                           BnMusterLine outcome);
/* Returns `men` of `absence` to `army`. If `army` is 0, they go to their original army; or to their
 * original garrison, if their realm still holds it; or else they are disbanded and leave the muster
 * roll. */
void bn_absence_return_men(BnCommand *command, BnId absence, gint64 men, BnId army,
                           const char *reason);

gint64 bn_armies_count_men(BnStore *store, const GPtrArray *armies);
/* Returns the army with the most men, or nullptr if `armies` is empty. */
const BnArmy *bn_armies_find_strongest(BnStore *store, const GPtrArray *armies);
