/* The items of a post while it is being read, and the effect of a later order on earlier ones. */
#pragma once

#include "turn/reader/binding.h"
#include "turn/reader/reader.h"

typedef struct {
    guint line;
    gsize start, end;
    BnPostItemStatus status;
    char *message;         /* owned; nullable */
    GPtrArray *candidates; /* BnCandidate, owned; nullable */
} BnPendingItem;

/* The words with which a sentence relates an order to earlier ones. */
typedef struct {
    bool is_correction; /* such as "instead" */
    bool is_sequel;     /* such as "then" */
} BnOrderLink;

/* Returns a new, empty array of BnPendingItems. */
GArray *bn_pending_items_new(void);
/* Appends `item`, taking ownership of its members, and replaces or questions the earlier orders
 * that conflict with it. */
void bn_pending_items_append(GArray *pending_items, BnPendingItem item, BnOrderLink link);
/* Makes `item` doubtful with `message`, if its status is ok. */
void bn_pending_item_mark_doubtful(BnPendingItem *item, const char *message);
/* Makes each earlier order doubtful that has the command and the subject of one of `candidates`.
 * Returns true if there was one. */
bool bn_pending_items_mark_similar(GArray *pending_items, const GPtrArray *candidates,
                                   bool needs_equality, const char *message);
