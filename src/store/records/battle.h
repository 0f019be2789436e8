/* Battle records, applied and draft. A draft is visible only to the GM. */
#pragma once

#include "store/records/world.h"

typedef enum : int {
    BN_BATTLE_DRAFT,
    BN_BATTLE_APPLIED,
    BN_BATTLE_AMENDED, /* superseded by a later battle whose `amends` references this one */
    BN_BATTLE_VOIDED,
} BnBattleStatus;

typedef enum : int {
    BN_BATTLE_FIELD,
    BN_BATTLE_ASSAULT, /* the defender holds the settlement */
    BN_BATTLE_SALLY,   /* the attacker leaves the settlement to fight its besiegers */
    BN_BATTLE_RELIEF,  /* the defender is besieging the settlement */
} BnBattleType;

/* The values match those of BnRole. */
typedef enum : int {
    BN_VICTOR_ATTACKER,
    BN_VICTOR_DEFENDER,
    BN_VICTOR_NONE,
} BnVictor;

/* The visibility of an applied battle. */
typedef enum : int {
    BN_DISCLOSURE_DEFAULT, /* undecided; reconciliation replaces it in an applied battle */
    BN_DISCLOSURE_PUBLIC,  /* everyone sees all details */
    BN_DISCLOSURE_OUTCOME, /* `known_to` sees all details; everyone else sees the location and
                              winner */
    BN_DISCLOSURE_SECRET,  /* visible only to `known_to` */
    BN_DISCLOSURE_GM,
} BnDisclosure;

/* The summary of a battle, as displayed in lists. */
typedef struct {
    BnId id;
    gint64 date;
    const char *name;
    BnBattleStatus status;
    BnDefaultSystem system;
    BnBattleType type;
    BnId county;
    BnId settlement;
    const char *attacker; /* the sides' names */
    const char *defender;
    BnId attacker_realm;
    BnId defender_realm;
    BnVictor winner;
    gint64 attacker_men, defender_men;
    gint64 attacker_lost, defender_lost; /* men wounded, dead or captured */
    BnId amends;
    const char *note;  /* reason for the amendment or for voiding */
    const char *event; /* dice event name */
    BnDisclosure disclosure;
    const char *known_to; /* realm ids; see campaign/visibility/audience.h */
    gint64 sequence;      /* order in which battles were applied; 0 in format 1 */
} BnStoredBattle;
BN_DECLARE_RECORD(BnStoredBattle, stored_battle)
#define BN_STORED_BATTLE (&bn_stored_battle_kind)

/* A battle's XML, in a separate table so that lists never read it. Its id equals the battle's id.
 */
typedef struct {
    BnId id;
    BnId battle;
    const char *setup;  /* battle file with the campaign's ids; visible only to the GM */
    const char *report; /* empty for a draft */
} BnBattleDocuments;
BN_DECLARE_RECORD(BnBattleDocuments, battle_papers)
#define BN_BATTLE_DOCUMENTS (&bn_battle_papers_kind)

extern const BnKind *const bn_battle_kinds[];
