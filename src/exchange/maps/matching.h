/* Matches the records of a new Azgaar export to those of the previous import. Azgaar renumbers
 * records when it regenerates them, and the user can rename and move them, so no single attribute
 * identifies a record. */
#pragma once

#include "exchange/maps/snapshot.h"

/* For each entry of the kind `tracked`, inserts into `matches` a mapping from its entry in
 * `incoming` to its entry in `base`. Links in both snapshots must be campaign IDs. `world` holds
 * the incoming records. */
void bn_match_entries(const BnTrackedKind *tracked, const BnSnapshot *base,
                      const BnSnapshot *incoming, BnStore *world, GHashTable *matches);

/* Returns true if `base` and `incoming` describe the same world, judged by seed and map ID, or
 * otherwise by their contents. */
bool bn_is_same_world(const BnSnapshot *base, const BnSnapshot *incoming);
