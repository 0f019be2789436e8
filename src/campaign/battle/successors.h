/* Finds where the men of an army or a garrison are now, after the changes since a battle. */
#pragma once

#include "store/store.h"

/* The current location of men who belonged to an army or a garrison. All members are 0 if they were
 * disbanded. */
typedef struct {
    BnId army;
    BnId settlement; /* they are in its garrison */
    BnId captor;     /* they are captives of this realm */
} BnSuccessor;

/* Returns `army` itself if it exists; otherwise the army that it was merged into, or its captor. */
BnSuccessor bn_find_army_successor(BnStore *store, BnId army);
/* Returns `settlement` if `realm` still holds it and it has not fallen; otherwise the enemy that
 * captured it. */
BnSuccessor bn_find_garrison_successor(BnStore *store, BnId settlement, BnId realm);
