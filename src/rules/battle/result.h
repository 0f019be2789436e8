/* The result of a battle, including every intermediate term, so that callers need not recompute it.
 */
#pragma once

#include "rules/battle/battle.h"
#include "rules/battle/modifiers.h"

/* Invariant: before = fit + wounded + dead + captured. */
typedef struct {
    gint64 before;
    gint64 fit;
    gint64 wounded;
    gint64 dead;
    gint64 captured;
} BnCasualtyCounts;

typedef struct {
    gint64 id;
    const char *name; /* may be nullptr */
    BnCasualtyCounts men;
} BnOwnerResult;

typedef struct {
    const BnBattleCharacter *character;
    BnFate fate;   /* BN_FATE_KILLED if assassinated; BN_FATE_FREE if the step is disabled */
    bool rolled;   /* whether the fate was determined by the character's die */
    bool freed;    /* captured by the die, and freed by the house rule for victors */
    BnWound wound; /* valid only for BN_FATE_WOUNDED */
} BnCharacterResult;

typedef struct {
    /* In units (ratings) or men (flanks), after the combat and before the aftermath. */
    gint64 strength;
    gint64 lost;
    gint64 remaining;

    /* The aftermath, in men */
    gint64 casualties;
    bool wounded_rolled;
    int wounded_modifier;
    int wounded_percent;
    gint64 wounded_captured; /* of a trapped loser; included in men.captured */
    bool retreats;
    bool trapped; /* the side lost and could not retreat */
    bool scattered;
    BnCasualtyCounts men;
    GArray
        *contingents; /* BnCasualtyCounts, one for each of the side's contingents, in their order */
    GArray *owners;   /* BnOwnerResult; empty without contingents */
    GArray *characters; /* BnCharacterResult, one for each of the side's characters */
} BnSideResult;

/* A result that the GM may override by passing its `key` to bn_battle_set_override(). */
typedef struct {
    char *key;   /* such as "winner" or "attacker.lost" */
    char *label; /* translated */
    gint64 computed_value;
    gint64 value;             /* the override if there is one, otherwise `computed_value` */
    gint64 max;               /* the minimum is 0 */
    const BnChoices *choices; /* set if the value is an enumeration instead of a number */
    const char *note;         /* nullptr unless overridden */
} BnResultValue;

/* Returns the text conversions for the numeric result value `key`. */
static inline const BnNumberFormat *bn_result_value_get_format(const char *key)
{
    return g_str_has_suffix(key, ".seized") ? &bn_money_format : &bn_integer_format;
}

typedef struct {
    /* Copies that the result owns. `battle` omits the dice and overrides that were not used. */
    BnRuleset *rules;
    BnBattle *battle;

    BnRole winner;
    BnSideResult sides[BN_N_SIDES];
    void *system_data; /* the terms of the combat, in the result type of `battle->system` */
    GDestroyNotify free_system_data;

    struct {
        bool possible; /* the victor was allowed to pursue */
        bool rolled;
        bool guarded;         /* the loser's rearguard was sufficient */
        bool large_rearguard; /* the rearguard exceeded the rules' `remark_percent` */
        int roll;             /* die + modifier */
        int percent;
    } pursuit;
    struct {
        bool rolled;
        int percent;
        bool overridden;
        gint64 seized; /* moved from the loser's baggage train to the winner's */
    } baggage;

    BnRefusal refusal; /* the rule violation that the GM overrode, if any */
    GPtrArray *dice;   /* BnDieSlot: every die that was used, for the roll log */
    GPtrArray *values; /* BnResultValue */
} BnResult;

/* Resolves `battle`. Fails as bn_battle_validate() does, or if a die is missing or an override is
 * out of range. An override of a value that this battle does not produce is ignored. */
[[nodiscard]] BnResult *bn_battle_resolve(const BnRuleset *rules, const BnBattle *battle,
                                          GError **error);
void bn_result_free(BnResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnResult, bn_result_free)

/* Returns true if the amount in the loser's baggage train affects `result`. */
bool bn_result_uses_baggage(const BnResult *result);

/* Returns the percentage of casualties who are only wounded, for `modified_roll` (a d20 plus its
 * modifier). Disease rolls use it too: wounded = bn_scale_by_ratio(casualties, percent, 100). */
int bn_compute_wounded_percent(const BnRuleset *rules, int modified_roll);
