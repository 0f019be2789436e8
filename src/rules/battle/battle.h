/* The complete input of a battle, under either system. It may be incomplete, as in a draft.
 *
 *     bn_battle_roll_missing_dice(rules, battle, seed, event, error)   rolls the missing dice
 *     bn_battle_resolve(rules, battle, error)   returns the result (rules/battle/result.h)
 *
 * Members are set directly. A battle owns its strings (g_free), and any of them may be nullptr. Ids
 * are opaque here: they are passed through to the result, so that the campaign can apply it. */
#pragma once

#include "base/money.h"
#include "rules/dice/dice.h"
#include "rules/ruleset.h"

constexpr int BN_MAX_UNITS = 10000000; /* per side */
constexpr int BN_MAX_HIT_DICE = 1000;
constexpr int BN_MAX_LEVEL = 1000;     /* also limits morale and a unit's rating */
constexpr int BN_MAX_MODIFIER = 10000; /* absolute value */
constexpr gint64 BN_MAX_LOOT = BN_MONEY(1000000000000000);
constexpr int BN_MAX_ENTRIES = 10000; /* contingents, characters or modifiers per side */

constexpr int BN_DICE_PAIRS = BN_D20 * BN_D20; /* outcomes of two d20 */
#define BN_DRAW_SIDES 1000000000 /* sides of the die that selects the surviving units */

typedef enum : int {
    BN_LEFT,
    BN_CENTRE,
    BN_RIGHT,
    BN_NO_SECTION, /* for a character who leads no section, or a modifier on the whole side */
} BnSectionIndex;
constexpr int BN_N_SECTIONS = 3;

extern const BnChoices bn_section_choices; /* "left", "centre", "right" */

/* A position is a section or the rearguard. */
constexpr int BN_REARGUARD = BN_N_SECTIONS;
constexpr int BN_N_POSITIONS = BN_N_SECTIONS + 1;

extern const BnChoices bn_position_choices; /* the sections, then "rearguard" */

/* The position that the GM has assigned to a contingent, offset by BN_ASSIGNED_LEFT. */
typedef enum : int {
    BN_UNASSIGNED,
    BN_ASSIGNED_LEFT,
    BN_ASSIGNED_CENTRE,
    BN_ASSIGNED_RIGHT,
    BN_ASSIGNED_REARGUARD,
} BnAssignment;

#define bn_get_enemy_role(role) ((role) == BN_ATTACKER ? BN_DEFENDER : BN_ATTACKER)
#define bn_get_facing_section(section_index) ((BnSectionIndex)(BN_RIGHT - (section_index)))

typedef struct {
    gint64 id;
    gint64 owner_id;
    gint64 army_id;
    char *name; /* such as "Fyrd" */
    char *owner;
    char *army;
    char *kind; /* a unit kind's key; nullptr means the ruleset's first kind */
    gint64 men;
    gint64 units;        /* if nonzero, the size in whole units, and `men` is ignored */
    int hit_dice;        /* per man; 0 counts as 1 */
    int rating;          /* per unit; 0 means the kind's rating */
    gint64 men_per_unit; /* 0 to derive the units from men and hit dice */
    BnAssignment assignment;
} BnBattleContingent;

typedef struct {
    gint64 id;
    gint64 owner_id;
    char *name;
    char *owner;
    char *rank;
    char *class_key;
    int level;
    char *skills; /* keys, separated by spaces */
    BnSectionIndex section;
    gboolean assassinated;
    BnDie fate_die;
    BnDie wound_die;
    gint64
        dice_key; /* if nonzero, seeds `fate_die` and `wound_die` instead of `id`; never stored */
} BnBattleCharacter;

typedef struct {
    int value;
    char *reason;
    BnSectionIndex section; /* the ratings system uses only modifiers with BN_NO_SECTION */
    bool is_conditional;    /* computed from a conditional modifier of the campaign */
} BnModifier;

typedef struct {
    char *name;
    GPtrArray *contingents; /* BnBattleContingent; may be empty under the flanks system */
    GPtrArray *characters;  /* BnBattleCharacter */
    GPtrArray *modifiers;   /* BnModifier */
    int castle;             /* level of the castle that it fights from; 0 for none or a ruin */
    gboolean can_retreat;   /* if false, a loser is annihilated (ratings) or captured (flanks) */
    gint64 baggage;         /* the loot in its baggage train */
    gboolean waive_wounded; /* if true, all its casualties are dead */
    BnDie wounded_die;

    /* Each system's own inputs, indexed by BnSystem. The side keeps those of the systems that are
     * not selected, so that the GM can change the system without losing them. */
    void *system_data[BN_N_SYSTEMS];

    int line; /* line number in the source file, or 0; for messages */
} BnBattleSide;

typedef enum : int {
    BN_SWITCH_AS_RULES,
    BN_SWITCH_ON,
    BN_SWITCH_OFF,
} BnSwitch;

/* A value set by the GM that replaces a computed result; see BnResultValue in
 * rules/battle/result.h. */
typedef struct {
    char *key;
    gint64 value;
    char *note; /* required */
} BnOverride;

typedef struct {
    BnSystem system;
    char *name;
    char *location;
    char *date; /* formatted by the campaign's calendar */
    BnBattleSide sides[BN_N_SIDES];

    void *system_data[BN_N_SYSTEMS]; /* like BnBattleSide.system_data, for the whole battle */

    BnSwitch steps[BN_N_STEPS];
    gboolean pursue; /* whether the victor pursues if the rules allow it */
    int pursuit_modifier;
    BnDie pursuit_die;
    BnDie baggage_die;

    GPtrArray *overrides; /* BnOverride */
    char *refusal_note;   /* the GM's reason for overriding a rule violation */

    /* The caller's metadata on a draft: string keys and values, both freed with g_free(). It is
     * saved in a battle file and omitted from a report. */
    GHashTable *metadata;
    char *source; /* name of the source file; for messages */
    /* Owned; nullptr unless the dice come from a turn's key. See rules/dice/verifiable.h. */
    struct BnDiceSource *dice_source;
} BnBattle;

/* Returns a new battle in which both sides can retreat, morale is unset and pursuit is enabled. */
BnBattle *bn_battle_new(BnSystem system);
BnBattle *bn_battle_copy(const BnBattle *battle);
void bn_battle_free(BnBattle *battle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnBattle, bn_battle_free)

/* These three append an entry that `side` owns, and copy the strings. To remove an entry, use
 * g_ptr_array_remove(). */
BnBattleContingent *bn_side_add_contingent(BnBattleSide *side, const char *kind, gint64 men);
BnBattleCharacter *bn_side_add_character(BnBattleSide *side, const char *name);
BnModifier *bn_side_add_modifier(BnBattleSide *side, int value, const char *reason,
                                 BnSectionIndex section);

/* Adds the negation of `modifier` to the enemy of `role`, on the facing section. */
void bn_battle_mirror_modifier(BnBattle *battle, BnRole role, const BnModifier *modifier);
/* Sets or replaces the override of the result value `key`. A nullptr `note` removes the override.
 */
void bn_battle_set_override(BnBattle *battle, const char *key, gint64 value, const char *note);

/* Returns the name of the side `role`, or "Attacker" or "Defender" if it has none. */
const char *bn_battle_get_side_name(const BnBattle *battle, BnRole role);
/* Like bn_side_count_men(), this saturates at G_MAXINT64 for inputs that are not valid. */
gint64 bn_contingent_count_men(const BnRuleset *rules, const BnBattleContingent *contingent);
/* Returns the name of `contingent`, or the label of its kind if it has none. */
const char *bn_contingent_get_label(const BnRuleset *rules, const BnBattleContingent *contingent);
/* Returns the keys in character->skills. Free them with g_strfreev(). */
char **bn_character_split_skills(const BnBattleCharacter *character);
/* The men that a system has deployed, which a side may state instead of contingents. */
typedef struct {
    gint64 line;
    gint64 rearguard;
} BnDeployedMen;

BnDeployedMen bn_side_count_deployed_men(const BnBattleSide *side);
/* Returns the men in the contingents of `side` or, if it has none, its deployed men. */
gint64 bn_side_count_men(const BnRuleset *rules, const BnBattleSide *side);
/* Returns the minimum size of a sufficient rearguard for `side`; at least 1. */
gint64 bn_side_compute_min_rearguard(const BnRuleset *rules, const BnBattleSide *side);
/* Returns true if `role` has lost to `winner` and cannot retreat. */
static inline bool bn_is_trapped(const BnBattle *battle, BnRole role, BnRole winner)
{
    return winner == bn_get_enemy_role(role) && !battle->sides[role].can_retreat;
}
bool bn_battle_is_step_enabled(const BnRuleset *rules, const BnBattle *battle, BnStep step);

typedef enum : int {
    BN_REFUSAL_NONE,
    BN_REFUSAL_MEANS,  /* an assault without the means to breach walls; offer a siege instead */
    BN_REFUSAL_CENTRE, /* too few men in a centre */
} BnRefusal;

/* Returns the rule that `battle` violates, even if it is overridden, and sets `role` (nullable) to
 * the violating side. */
BnRefusal bn_battle_find_refusal(const BnRuleset *rules, const BnBattle *battle, BnRole *role);

/* Checks that `battle` can be resolved. Invalid input is BN_ERROR_INVALID. An assault without the
 * means or a centre that is too small is BN_ERROR_REFUSED, unless `refusal_note` is set. */
[[nodiscard]] bool bn_battle_validate(const BnRuleset *rules, const BnBattle *battle,
                                      GError **error);

/* ---- Dice ---- */

typedef struct {
    char *slot;  /* such as "attacker.left"; names the die for bn_die_roll() and bn_die_reroll() */
    char *label; /* translated, such as "Wessex, left" */
    int sides; /* BN_D20, or BN_DRAW_SIDES for a draw of survivors, which is not entered manually */
    BnRole role; /* BN_NOBODY for a die that belongs to neither side */
    bool aftermath;
    BnDie *die; /* points into the battle */
} BnDieSlot;

/* Returns the BnDieSlot values that `battle` needs, in order, as far as its current dice determine
 * them: the aftermath dice follow once the combat dice have values, and a wound die once a fate
 * requires it. The array is empty if bn_battle_validate() fails. The caller unrefs it. */
GPtrArray *bn_battle_list_required_dice(const BnRuleset *rules, BnBattle *battle);

/* Returns the slot name that seeds the die of `slot`. For a character with a dice key, the key
 * replaces its id. The caller frees the result. */
char *bn_battle_format_seed_slot(const BnBattle *battle, const BnDieSlot *slot);

/* Returns a pointer to every BnDie in `battle`, whether needed or not. The caller unrefs the array.
 */
GPtrArray *bn_battle_list_all_dice(BnBattle *battle);

/* Validates `battle`, and rolls every required die that has no value. */
[[nodiscard]] bool bn_battle_roll_missing_dice(const BnRuleset *rules, BnBattle *battle,
                                               guint64 seed, const char *event, GError **error);
