/* Turns, players, posts and orders. */
#pragma once

#include "store/store.h"

/* The last turn is the open one. A campaign without a turn record is in turn 1. */
typedef struct {
    BnId id;
    gint64 number;   /* 1 for the first turn */
    gint64 deadline; /* for posts, in Unix seconds; 0 if there is none */
    gboolean closed;
    gint64 opened_day;
    gint64 closed_day; /* valid if `closed` */
} BnTurn;
BN_DECLARE_RECORD(BnTurn, turn)
#define BN_TURN (&bn_turn_kind)

/* Marks `realm` as a player's. There is at most one record for each realm. */
typedef struct {
    BnId id;
    BnId realm;
    const char *handle; /* the player's name on the forum; may be empty */
} BnPlayer;
BN_DECLARE_RECORD(BnPlayer, player)
#define BN_PLAYER (&bn_player_kind)

typedef struct {
    BnId id;
    BnId turn;
    BnId realm;
    const char *text;
    gint64 received_at; /* Unix seconds */
    gboolean replaced;  /* a later post of `realm` in `turn` supersedes this one */
} BnPost;
BN_DECLARE_RECORD(BnPost, post)
#define BN_POST (&bn_post_kind)

/* How the words of an order were understood. */
typedef enum : int {
    BN_ORDER_OK,
    BN_ORDER_DOUBTFUL,
    BN_ORDER_REFUSED,
    BN_ORDER_PROSE,
} BnOrderStatus;

/* Indexed by BnOrderStatus. */
extern const BnChoice bn_order_statuses[];

typedef enum : int {
    BN_OUTCOME_PENDING,
    BN_OUTCOME_APPLIED,
    BN_OUTCOME_FAILED,    /* the command was refused when the turn was applied */
    BN_OUTCOME_DISMISSED, /* the GM marked it as handled without executing it */
} BnOrderOutcome;

/* One order or piece of prose of a post. `words`, `text` and `message` contain only what the player
 * of `realm` may know. When a post is replaced, only its applied orders are kept. */
typedef struct {
    BnId id;
    BnId turn;
    BnId realm;
    BnId post;
    gint64 line;     /* 1-based line of the post */
    gint64 position; /* sort key among the orders of `realm` in `turn` */
    const char *words;
    BnOrderStatus status;
    BnOrderOutcome outcome;
    const char *text;       /* canonical order text; empty for prose */
    const char *message;    /* why it is doubtful, was refused or failed; may be empty */
    const char *invocation; /* see commands/invocation-text.h; empty unless there is a reading */
    const char *readings;   /* of a doubtful order: alternating lines of text and invocation */
    const char *gm_message; /* the command's log or error, which only the GM may read */
    gboolean edited;        /* the GM chose or changed its reading */
} BnOrder;
BN_DECLARE_RECORD(BnOrder, order)
#define BN_ORDER (&bn_order_kind)

extern const BnKind *const bn_turn_kinds[];

/* Returns the open turn, or nullptr if `store` has no turn record yet. */
const BnTurn *bn_turn_get_open(BnStore *store);
/* Returns the number of the open turn, which is 1 if `store` has no turn record. */
gint64 bn_turn_get_open_number(BnStore *store);
/* Returns the player of `realm_id`, or nullptr if the realm is not a player's. */
const BnPlayer *bn_player_find(BnStore *store, BnId realm_id);
/* Returns the post of `realm_id` in `turn_id` that has not been replaced, or nullptr. */
const BnPost *bn_post_find_current(BnStore *store, BnId turn_id, BnId realm_id);
/* Returns a new array of the BnOrders of `realm_id` in `turn_id`, sorted by `position`. A
 * `realm_id` of 0 selects every realm. */
GPtrArray *bn_order_list(BnStore *store, BnId turn_id, BnId realm_id);
