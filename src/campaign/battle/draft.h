/* A draft is a battle linked to a campaign's armies, from its creation until it is applied. Only
 * a function that takes a command writes to the campaign. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/war/route.h"
#include "rules/battle/result.h"
#include "store/records/battle.h"

/* A snapshot of an army, taken when it was last read from the campaign. */
typedef struct {
    BnId id;
    BnId realm;
    char *name;
    BnId county;
    BnId settlement;
    gint64 morale;
    gint64 men;
    gint64 baggage;
    char *fingerprint; /* changes with any army property that affects a battle */
    BnId
        final_county; /* with `final_settlement`: the army's location after the battle is applied */
    BnId final_settlement;
} BnDraftArmy;

typedef struct {
    BnId realm;     /* the side's leading realm, which receives the captives */
    GArray *armies; /* elements are BnDraftArmy */
    bool garrison; /* true if the settlement's garrison is on this side, as the contingent with id 0
                    */
    BnId retreat_county; /* selected by the GM; 0 for the nearest refuge */
} BnDraftSide;

typedef struct {
    BnId id;     /* id of the stored draft; 0 until it is saved */
    BnId amends; /* the applied battle that this one corrects, or 0 */
    BnBattleType type;
    BnId county;
    BnId settlement; /* 0 in a field battle */
    BnDraftSide sides[BN_N_SIDES];
    char *event;      /* the event name from which the dice are derived */
    char *note;       /* the reason for an amendment */
    BnRuleset *rules; /* for an amendment, the rules of the original report; otherwise nullptr */
    BnBattle *battle; /* callers may edit it; in its contingents, only `assignment` */
    bool is_closed; /* its editor has finished with it, so a save that is still queued is skipped */
    char *settlement_fingerprint; /* private: like BnDraftArmy.fingerprint, for the settlement */
} BnDraft;

/* The participants of a battle. The members that are set determine the battle type:
 *
 *     attacker and defender      a field battle; but an assault if the defender is inside a
 *                                settlement, a sally if the attacker is, or a relief if the
 *                                defender besieges a settlement friendly to the attacker
 *     attacker and settlement    an assault; or a relief if it is friendly and besieged
 *     settlement only            a sally against its besiegers */
typedef struct {
    BnId attacker;
    BnId defender;
    BnId settlement;
} BnEncounter;

/* Creates a draft for `encounter` from the campaign's state, with defaults for the other armies in
 * the same siege or settlement, the deployment (thirds), leaders, morale, home ground, walls,
 * "cannot retreat" and the lifted cap. Returns nullptr and sets `error` on failure. */
[[nodiscard]] BnDraft *bn_draft_new(BnCampaign *campaign, const BnEncounter *encounter,
                                    BnSystem system, GError **error);
/* Creates a draft that is not linked to a campaign. Takes ownership of `battle`. */
BnDraft *bn_draft_new_from_battle(BnBattle *battle);
BnDraft *bn_draft_copy(const BnDraft *draft);
void bn_draft_free(BnDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDraft, bn_draft_free)

/* Returns the default battle system in the settings of `campaign`. */
BnSystem bn_campaign_get_battle_system(BnCampaign *campaign);
const BnRuleset *bn_draft_get_rules(const BnDraft *draft, BnCampaign *campaign);

/* Returns the battle's name, or "Battle" if it has none. */
const char *bn_draft_get_title(const BnDraft *draft);
/* Sets each `can_retreat` flag to its default. Call this and bn_draft_set_system() while the
 * battle's wars are declared; see bn_draft_preview_hostilities(). */
void bn_draft_reset_retreats(BnDraft *draft, BnCampaign *campaign);
/* Sets the battle system, and recomputes each `can_retreat` flag that had its default value.
 * `campaign` may be nullptr if the draft has its own rules. */
void bn_draft_set_system(BnDraft *draft, BnCampaign *campaign, BnSystem system);

/* --- Dice */

/* Binds `draft` to the open turn's key and to its sides' current words. Does nothing if the
 * campaign has no turns, if `draft` is an amendment, or once a die has been rolled. */
void bn_draft_update_dice_source(BnDraft *draft, BnCampaign *campaign);
/* Clears the dice that come from a turn's key if their public event name no longer names the first
 * army of each side, because the report would otherwise reveal an army that did not fight. */
void bn_draft_clear_stale_dice(BnDraft *draft, BnCampaign *campaign);
/* Calls bn_draft_update_dice_source(), and rolls the dice that have no value. Without a dice
 * source, they come from the campaign's seed. */
[[nodiscard]] bool bn_draft_roll_dice(BnDraft *draft, BnCampaign *campaign, GError **error);
/* Both remember a rolled value that they throw away, for the roll log. Typing 0 clears the die.
 * Rerolling a die that has no value gives its first roll. */
void bn_draft_reroll_die(BnDraft *draft, const BnDieSlot *slot, guint64 seed);
void bn_draft_set_manual_die(BnDraft *draft, const BnDieSlot *slot, int value);

/* --- Participants */

/* Returns the entry of `army` and stores its side in `role` (nullable), or returns nullptr if it is
 * on neither side. */
BnDraftArmy *bn_draft_find_army(const BnDraft *draft, BnId army, BnRole *role);
/* Returns a new array of BnId: the armies in or adjacent to the battle's county that are friendly
 * to the side `role` and can join it. Those in the county come first. */
GArray *bn_draft_list_allies(const BnDraft *draft, BnCampaign *campaign, BnRole role);
/* Adds to each side of a field battle the friendly armies in its county that are not inside a
 * settlement, afloat, friendly to the enemy or engaged in another siege. */
void bn_draft_add_local_allies(BnDraft *draft, BnCampaign *campaign);
/* Returns true if `army` is not yet in the battle and does not belong to the opposing side's realm.
 */
bool bn_draft_can_add_army(const BnDraft *draft, BnRole role, const BnArmy *army);
/* Returns true if the GM decides whether the garrison fights on the side `role`. */
bool bn_draft_is_garrison_optional(const BnDraft *draft, BnRole role);
/* Returns true if the attacker has men, and the defender has men or walls or is being assaulted. */
bool bn_draft_has_forces(const BnDraft *draft, const BnRuleset *rules);
/* Sets `low` and `high` to the enemy's strength: its armies as sighted by the scouts of the side
 * `role`, plus its actual garrison. Returns false if the enemy has no armies, or if one has not
 * been sighted. */
bool bn_draft_get_scouted_range(const BnDraft *draft, BnStore *store, BnRole role, gint64 *low,
                                gint64 *high);
/* These functions preserve the dice, the proportions of the line and the leaders in reserve. */
[[nodiscard]] bool bn_draft_add_army(BnDraft *draft, BnCampaign *campaign, BnRole role, BnId army,
                                     GError **error);
void bn_draft_remove_army(BnDraft *draft, BnCampaign *campaign, BnId army);
void bn_draft_set_garrison(BnDraft *draft, BnCampaign *campaign, BnRole role, bool participates);

/* Returns true if `character` is fit (not required in an amendment), belongs to no realm or to one
 * that is friendly to the side `role`, and is not yet in the battle. */
bool bn_draft_can_add_character(const BnDraft *draft, BnStore *store, BnRole role,
                                const BnCharacter *character);
void bn_draft_add_character(BnDraft *draft, BnCampaign *campaign, BnRole role, BnId character);

/* Returns the destination of `army` if its side loses: the county selected by the GM, else the
 * nearest friendly settlement that is not besieged, else the county that it came from. */
BnRefuge bn_draft_find_refuge(const BnDraft *draft, BnCampaign *campaign, BnRole role,
                              const BnDraftArmy *army);

/* --- Stale drafts */

/* Returns a new array of messages that describe what has changed since the draft was read from the
 * campaign. The draft can be applied only if the array is empty. */
GPtrArray *bn_draft_list_changes(const BnDraft *draft, BnCampaign *campaign);
/* Reads the armies from `campaign` again, preserving the dice, the modifiers and the proportions of
 * the line. */
void bn_draft_reload_armies(BnDraft *draft, BnCampaign *campaign);

/* Applies the standing deployments again to the side of `army_id` in each stored draft that has no
 * dice yet. */
[[nodiscard]] bool bn_redeploy_stored_drafts(BnCommand *command, BnId army_id, GError **error);

/* The contingent id that represents a settlement's garrison. */
constexpr int BN_GARRISON = 0;

#define bn_draft_get_army(side, index) (&g_array_index((side)->armies, BnDraftArmy, index))

/* A draft together with its result. */
typedef struct {
    const BnDraft *draft;
    const BnResult *result;
} BnBattleOutcome;

static inline bool bn_is_attacker_victory(const BnBattleOutcome *outcome)
{
    return outcome && outcome->result->winner == BN_ATTACKER;
}
