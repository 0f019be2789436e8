/* Changes the stance between two realms. campaign/core/kingdoms.h reads stances. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/core/kingdoms.h"

/* Fails unless `relation` is between two different realms and creates no cycle of lieges. */
[[nodiscard]] bool bn_relation_validate(BnStore *store, const BnRelation *relation, GError **error);

/* Stores and chronicles `relation`, even if it is neutral; its id is ignored. A public relation
 * replaces every record of the pair. A secret one retains a different public stance, which other
 * realms see. */
[[nodiscard]] bool bn_relation_store(BnCommand *command, const BnRelation *relation,
                                     GError **error);
/* Like bn_relation_store(), but stores a neutral stance only if it overrides another stance. */
[[nodiscard]] bool bn_relation_declare(BnCommand *command, const BnRelation *relation,
                                       GError **error);
/* Calls bn_relation_declare() with a public `stance` between `realm` and `other`. */
[[nodiscard]] bool bn_relation_set_stance(BnCommand *command, BnId realm, BnId other,
                                          BnStance stance, GError **error);
/* Deletes the relations between `realm` and `other`, so that their stance is derived, and
 * chronicles the result. */
void bn_relation_clear(BnCommand *command, BnId realm, BnId other);

/* Declares war for an attack or siege by `attacker` on `defender`, unless they are already at war.
 * An attack on a friendly realm is a rule violation (BN_ERROR_REFUSED). */
[[nodiscard]] bool bn_relation_begin_hostilities(BnCommand *command, BnId attacker, BnId defender,
                                                 GError **error);
