/* The changes that an applied battle made to the campaign and that its result does not record. An
 * amendment or a void needs them to reverse the battle. An amendment inherits and updates the
 * effects of the battle that it corrects. They are stored in the battle's metadata (metadata.h). */
#pragma once

#include "campaign/core/clock.h"
#include "rules/battle/battle.h"
#include "store/records/war.h"

/* A war that the battle declared. */
typedef struct {
    BnId attacker, defender;
    BnId declaration;       /* id of the declaration's chronicle entry */
    gint64 previous_stance; /* a BnStance */
    gint64 has_snapshots;   /* 1 if `relations` has the pair's records; 0 in format 1 */
} BnDeclaredWar;

/* An army that the battle removed from a siege. */
typedef struct {
    BnId siege, army;
    gint64 siege_ended; /* 1 if the siege ended with the battle */
} BnFormerBesieger;

/* The state of a settlement before it fell to an assault. */
typedef struct {
    BnId siege;           /* 0 if no settlement fell */
    gint64 siege_is_new;  /* 1 if the assault created the siege record */
    BnId last_entry;      /* id of the last chronicle entry at the time of the fall */
    gint64 was_ruined;    /* 0 or 1 */
    BnId owner, occupier; /* of the settlement's county */
} BnAssaultEffects;

/* An absence, character or sum of money that the fall of a settlement or the removal of an army
 * took from `army`. */
typedef struct {
    BnId army;
    BnId absence, character;
    gint64 was_wounded, was_captive; /* 0 or 1 */
    gint64 not_captive;              /* 1 if it was not captured */
    gint64 due_days,
        due_time; /* recovery time of a wound; `due_days` is relative to the battle's date */
    BnId realm;   /* the owner of the treasury or baggage train that gained or lost the money */
    gint64 gained, lost;
} BnTransfer;

/* The destination of a retreating army. */
typedef struct {
    BnId army;
    BnId county, settlement;
} BnRetreat;

typedef struct {
    gint64 roll_time; /* the forum clock when the battle was first applied; 0 if not recorded */
    BnAssaultEffects assault;
    GArray *wars;              /* elements are BnDeclaredWar */
    GArray *former_besiegers;  /* elements are BnFormerBesieger, grouped by siege */
    GArray *fall_transfers;    /* elements are BnTransfer */
    GArray *removed_armies;    /* elements are BnId */
    GArray *removal_transfers; /* elements are BnTransfer */
    GArray *retreats;          /* elements are BnRetreat */
    /* Owned snapshots of records from before the battle. */
    GPtrArray *armies;    /* BnArmy; day fields are relative to the battle's date */
    GPtrArray *marches;   /* BnMarch; day fields are relative to the day of cancellation */
    GPtrArray *relations; /* elements are BnRelation */
} BnBattleEffects;

/* Reads the effects from the metadata of `battle`. They are empty if `battle` is nullptr or a
 * draft. */
BnBattleEffects *bn_battle_effects_read(const BnBattle *battle);
/* Replaces the effects in the metadata of `battle`. */
void bn_battle_effects_write(const BnBattleEffects *effects, BnBattle *battle);
void bn_battle_effects_free(BnBattleEffects *effects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnBattleEffects, bn_battle_effects_free)

/* Returns true if `ids`, an array of BnId, contains `id`. */
bool bn_id_array_contains(const GArray *ids, BnId id);
/* Each returns the entry for `army`, or nullptr. */
const BnRetreat *bn_find_retreat(const GArray *retreats, BnId army);
const BnArmy *bn_battle_effects_find_army(const BnBattleEffects *effects, BnId army);
