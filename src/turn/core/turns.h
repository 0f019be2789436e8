/* The lifecycle of a turn, its players, and the state of each player's post. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/turn.h"

/* Returns the id of the open turn, and creates the first turn if there is none. */
BnId bn_turn_ensure_open(BnCommand *command);
/* Closes the open turn and opens the next, whose deadline is a whole number of weeks later. Orders
 * that were understood but not applied fail, with a warning. */
void bn_turn_close(BnCommand *command);

/* Sets the deadline of the open turn to the local time `text`, such as "2027-01-15 18:00". A date
 * alone means the end of that day, and nullptr removes the deadline. */
[[nodiscard]] bool bn_turn_set_deadline(BnCommand *command, const char *text, GError **error);

/* Marks `realm_id` as a player's. A nullptr `handle` keeps the stored forum name. */
void bn_player_add(BnCommand *command, BnId realm_id, const char *handle);
void bn_player_remove(BnCommand *command, BnId realm_id);

typedef enum : int {
    BN_POST_AWAITED,
    BN_POST_OVERDUE, /* no post, and the deadline has passed */
    BN_POST_RECEIVED,
    BN_POST_RECEIVED_LATE,
} BnPostState;

/* Indexed by BnPostState. */
extern const BnChoice bn_post_states[];

typedef struct {
    guint pending[BN_ORDER_PROSE + 1]; /* indexed by BnOrderStatus */
    guint applied;
    guint failed;
} BnOrderCounts;

typedef struct {
    BnId realm;
    BnPostState state;
    BnOrderCounts counts;
} BnRealmTurn;

/* Returns the counts of the BnOrders `orders`. */
BnOrderCounts bn_orders_count(const GPtrArray *orders);
/* Returns a new array with a BnRealmTurn for each realm that is a player's or has a post in `turn`
 * (nullable), sorted by name. `now` is in Unix seconds. */
GArray *bn_turn_list_realms(BnStore *store, const BnTurn *turn, gint64 now);
