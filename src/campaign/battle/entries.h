/* The chronicle entries of a battle. */
#pragma once

#include "campaign/battle/draft.h"

/* These return a public chronicle entry for the battle, return the id of the last
 * chronicle entry (or 0), and link `entry` to `battle`. */
BnEntry bn_battle_make_entry(const BnDraft *draft, BnTopic topic);
BnId bn_find_latest_entry_id(BnStore *store);
void bn_battle_link_entry(BnStore *store, const BnEntry *entry, BnId battle);
