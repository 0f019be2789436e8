/* Standing orders, and the words that players mix into battle dice. Each record is known only to
 * its realm. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_ON_ARRIVAL_NONE,
    BN_ON_ARRIVAL_BESIEGE,
    BN_ON_ARRIVAL_GARRISON,
    BN_ON_ARRIVAL_SCOUT,
    BN_ON_ARRIVAL_RAID,
} BnArrivalAction;

typedef enum : int {
    BN_ON_MEETING_NONE,
    BN_ON_MEETING_FIGHT,
    BN_ON_MEETING_AVOID,
} BnMeetingAction;

/* Indexed by BnArrivalAction and BnMeetingAction, respectively. */
extern const BnChoice bn_arrival_actions[], bn_meeting_actions[];

/* The standing orders of `army`, which has at most one record; see campaign/war/standing-orders.h.
 */
typedef struct {
    BnId id;
    BnId army;
    BnId leader; /* the army with which it marches, or 0 */
    BnArrivalAction on_arrival;
    BnId arrival_county;     /* where `on_arrival` applies; 0 until the next march starts */
    BnId arrival_settlement; /* 0 selects the settlement with the highest walls */
    BnMeetingAction on_meeting;
    gint64 avoid_above; /* BN_ON_MEETING_AVOID applies above this number of men; 0 for any enemy */
    BnId fallback_county, fallback_settlement; /* at most one; neither selects the nearest refuge */
    const char *note;                          /* shown to the GM at a meeting */
    gint64 left_men, centre_men, right_men, rearguard_men; /* all 0 if there is no deployment */
} BnStandingOrders;
BN_DECLARE_RECORD(BnStandingOrders, standing_orders)
#define BN_STANDING_ORDERS (&bn_standing_orders_kind)

/* The section that `character` leads in the standing deployment of `army`. */
typedef struct {
    BnId id;
    BnId army;
    BnId character;
    BnSectionIndex section;
} BnLeaderPosition;
BN_DECLARE_RECORD(BnLeaderPosition, leader_position)
#define BN_LEADER_POSITION (&bn_leader_position_kind)

/* The word of `realm` for the battle dice of one turn. A realm has at most one record. */
typedef struct {
    BnId id;
    BnId realm;
    gint64 turn_number;
    const char *word;
} BnDiceWord;
BN_DECLARE_RECORD(BnDiceWord, dice_word)
#define BN_DICE_WORD (&bn_dice_word_kind)

extern const BnKind *const bn_standing_kinds[];
