/* Applies the difference between two outcomes of a battle. Applying a battle has no `before`
 * outcome, and voiding one has no `after` outcome. Each step is a module of this
 * directory. */
#pragma once

#include "campaign/battle/draft.h"
#include "campaign/battle/effects.h"

typedef struct {
    BnCommand *command; /* its `battle` is the stored battle */
    BnBattleEffects
        *effects; /* the effects of `before`; the steps update them to those of `after` */
    const BnBattleOutcome *before; /* nullptr when a battle is applied */
    const BnBattleOutcome *after;  /* nullptr when a battle is voided */
    const char *reason;            /* for the ledger and the muster roll */
    gint64 date;                   /* the battle's date */
    BnDueDate wounded_due;         /* this and `scattered_due` are relative to the original roll */
    BnDueDate scattered_due;
    GArray *battle_ids;      /* BnId: the stored battle and all that it amends */
    GArray *restored_armies; /* BnId: the armies that `before` had removed */
} BnBooking;

/* Runs every step, and reconciles `command`. `retreats` is the result of bn_plan_moves(). */
void bn_booking_apply_battle(BnCommand *command, BnBattleEffects *effects, const GArray *retreats,
                             const BnBattleOutcome *before, const BnBattleOutcome *after);
/* Returns the draft of `after`, or of `before` when a battle is voided. */
const BnDraft *bn_booking_get_draft(const BnBooking *booking);
/* Returns true if `battle` is the stored battle or one that it amends. */
bool bn_booking_includes_battle(const BnBooking *booking, BnId battle);
/* Returns true if this correction has recreated `army`. */
bool bn_booking_is_army_restored(const BnBooking *booking, BnId army);
/* Returns true if `due` has passed at the time of a correction. Always false when a battle is first
 * applied. */
bool bn_booking_is_due(const BnBooking *booking, BnDueDate due);
