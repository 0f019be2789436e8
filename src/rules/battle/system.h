/* A battle system: the table of the operations in which the systems differ. The XML layer and the
 * window each have a table of their own, also indexed by BnSystem. */
#pragma once

#include "rules/battle/loss-distribution.h"
#include "rules/battle/resolver.h"

/* How the combat affects the loser's retreat. */
typedef struct {
    gint64 rearguard;    /* men who cover the retreat */
    bool allows_pursuit; /* the victor may pursue */
    bool is_rout;        /* the loser is scattered unless the rearguard is sufficient */
} BnDefeat;

typedef struct {
    /* ---- Inputs. These apply to every battle, whichever system is selected. ---- */

    gsize battle_data_size; /* the data is zero-initialized, and owns no memory */
    gsize side_data_size;   /* the data is zero-initialized */
    /* Optional: set the initial values of a new `side`, duplicate the memory that a shallow copy
     * shares with its original, and free that memory. */
    void (*init_side)(BnBattleSide *side);
    void (*unshare_side)(BnBattleSide *side);
    void (*finalize_side)(BnBattleSide *side);
    /* Appends a pointer to each of the system's dice in `battle` to `dice`. */
    void (*list_dice)(BnBattle *battle, GPtrArray *dice);
    /* Resets the inputs that only this system uses, for a report under another system. */
    void (*clear_inputs)(BnBattle *battle);
    /* Optional. */
    BnDeployedMen (*count_deployed_men)(const BnBattleSide *side);

    /* ---- Validation ---- */

    /* Checks the system's inputs in `side`, whose shared inputs are valid. */
    bool (*validate_side)(const BnRuleset *rules, const BnBattleSide *side, GError **error);
    /* Returns the rule that the side `role` violates, or BN_REFUSAL_NONE. */
    BnRefusal (*find_refusal)(const BnRuleset *rules, const BnBattle *battle, BnRole role);
    /* Sets `error` to the BN_ERROR_REFUSED that explains the violation by `side`. */
    void (*set_refusal_error)(const BnRuleset *rules, const BnBattleSide *side, GError **error);

    /* ---- Resolution and odds. The battle is valid. ---- */

    /* Sets the result's `system_data`. Returns false if a combat die is missing. Otherwise sets the
     * winner and each side's losses, and counts them as dead. */
    bool (*resolve_combat)(BnResolver *resolver);
    BnDefeat (*assess_defeat)(const BnResolver *resolver, BnRole loser);
    /* Optional: returns the modifier to the wounded roll of `role`. */
    int (*compute_wounded_modifier)(const BnResolver *resolver, BnRole role);
    void (*compute_odds)(const BnRuleset *rules, const BnBattle *battle, BnOdds *odds);
    /* Fills `parts` with independent losses whose sum is the loss of `role`, and returns that
     * side's strength. */
    gint64 (*compute_losses)(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                             BnLossDistribution parts[BN_LOSS_DISTRIBUTION_PARTS]);
    /* Adds `men` to `side`, or removes them if negative, for bn_compute_adjusted_odds(). */
    void (*adjust_men)(const BnRuleset *rules, BnBattleSide *side, gint64 men);

    /* If true, an army that has no refuge cannot retreat by default. */
    bool retreat_requires_refuge;
} BnBattleSystem;

/* Returns the operations of `system`. The registry is defined in rules/systems/registry.c. */
const BnBattleSystem *bn_battle_system_get(BnSystem system);
