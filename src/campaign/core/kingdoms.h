/* Stances between realms: those that are stored, and those that follow from lieges. Nothing here
 * writes. Results are cached until a relation changes. */
#pragma once

#include "store/records/world.h"

/* Returns the effective relation between `realm_a` and `realm_b`, in either order, or nullptr if
 * their stance is derived. A pair has at most one public and one secret record, and the secret one
 * takes precedence. */
const BnRelation *bn_relation_find_effective(BnStore *store, BnId realm_a, BnId realm_b);
/* Returns the relation between `realm_a` and `realm_b` whose flag equals `secret`, or nullptr. */
const BnRelation *bn_relation_find(BnStore *store, BnId realm_a, BnId realm_b, bool secret);
/* Returns the stance of `realm`, which is either end of `relation`, towards the other end. */
BnStance bn_relation_get_stance(const BnRelation *relation, BnId realm);

/* Returns the stance of `realm` towards `other`: the stored stance, or else the derived one. A
 * realm is its own ally, and realm 0 is neutral to all. */
BnStance bn_get_stance(BnStore *store, BnId realm, BnId other);
/* Returns the stance that `realm` would have towards `other` without a record for that pair: war if
 * a liege of either is at war with the other; otherwise vassal or liege at any depth, or ally
 * within one kingdom. */
BnStance bn_derive_stance(BnStore *store, BnId realm, BnId other);
/* Returns true if `realm` and `other` are the same realm, allies, or members of one kingdom. */
bool bn_are_realms_friendly(BnStore *store, BnId realm, BnId other);
bool bn_are_realms_at_war(BnStore *store, BnId realm, BnId other);

/* Returns true if `realm` is a vassal of `liege` at any depth, ignoring a direct record between the
 * two. */
bool bn_is_indirect_vassal(BnStore *store, BnId realm, BnId liege);
/* Appends to `realms` (BnId) the vassals, at any depth, of the realms in it. */
void bn_append_vassals(BnStore *store, GArray *realms);
