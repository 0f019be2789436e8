/* The only module that decides what a viewer may know. fog.c applies its decisions. */
#pragma once

#include "campaign/visibility/view.h"
#include "store/records/war.h"

/* Each access level includes the preceding levels. */
typedef enum : int {
    BN_ACCESS_NONE,   /* the record is omitted */
    BN_ACCESS_PUBLIC, /* the values visible to any realm */
    BN_ACCESS_FRIEND, /* also its current strength; a complete battle or entry */
    BN_ACCESS_OWNER,  /* everything except the GM's secrets */
    BN_ACCESS_COUNT,
} BnAccess;

typedef struct BnPolicy BnPolicy;

/* Creates the policy for the realm `viewer_id` (0 for the public) over the GM's `store`. */
BnPolicy *bn_policy_new(BnStore *store, BnId viewer_id);
void bn_policy_free(BnPolicy *policy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnPolicy, bn_policy_free)

/* Derives the viewer's friendly realms from `known_store`, which holds the realms and relations
 * that the viewer knows; using the GM's store would reveal secret relations between other realms.
 * Call it before querying any kind other than relations. */
void bn_policy_load_relations(BnPolicy *policy, BnStore *known_store);

/* Returns the viewer's access level for `record`; BN_ACCESS_NONE for any `kind` that has no rule.
 */
BnAccess bn_policy_get_access(const BnPolicy *policy, const BnKind *kind, const void *record);
/* Returns true if `record`, of a `kind` that can have own fields, belongs to the viewer, who then
 * knows its BN_OWN_VISIBILITY_OWNER values. */
bool bn_policy_is_owner(const BnPolicy *policy, const BnKind *kind, const void *record);
/* Like bn_policy_get_access(), for a `record` whose `kind` is BN_STORED_BATTLE or BN_ENTRY. These
 * store their audience, and so need no policy. */
BnAccess bn_policy_get_fact_access(BnId viewer_id, const BnKind *kind, const void *record);
/* Returns the mask of the values of a `kind` record that are withheld at level `access`. */
BnValueMask bn_policy_get_withheld(const BnKind *kind, BnAccess access);
/* Returns the latest scouting report on army `army_id` that the viewer knows, or nullptr. */
const BnSighting *bn_policy_get_sighting(const BnPolicy *policy, BnId army_id);
/* Replaces the values in the shallow copy `record` that a viewer with `access` knows only in
 * another form. Returns a new string that `record` now points to, or nullptr; the caller frees it
 * after using `record`. */
char *bn_policy_substitute(const BnPolicy *policy, const BnKind *kind, BnAccess access,
                           void *record);
