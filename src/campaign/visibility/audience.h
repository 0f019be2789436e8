/* Stored audiences, which determine who can see a chronicle entry or a relation. A scouting result
 * has the audience of its entry. For battles, see battle-audience.h. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/core/realm-list.h"

/* `realm_list` is used only with BN_AUDIENCE_REALM. */
typedef struct {
    BnAudience scope;
    char *realm_list;
} BnAudienceValue;

void bn_audience_value_clear(BnAudienceValue *audience);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnAudienceValue, bn_audience_value_clear)

/* Returns "Everyone", "The GM" or the names of the realms in `audience`. The caller frees it. */
char *bn_audience_format(BnStore *store, const BnAudienceValue *audience);

/* The caller clears the result with bn_audience_value_clear(). */
BnAudienceValue bn_entry_get_audience(const BnEntry *entry);
BnAudienceValue bn_relation_get_audience(const BnRelation *relation);

/* `viewer_id` is a realm, or 0 for the public. */
bool bn_entry_is_known_to(const BnEntry *entry, BnId viewer_id);
bool bn_relation_is_known_to(const BnRelation *relation, BnId viewer_id);

/* These fail if the record does not exist, or if `audience` is an empty realm list. Changing a
 * relation's audience also changes that of the entry that announced it. */
[[nodiscard]] bool bn_entry_set_audience(BnCommand *command, BnId entry_id,
                                         const BnAudienceValue *audience, GError **error);
[[nodiscard]] bool bn_relation_set_audience(BnCommand *command, BnId relation_id,
                                            const BnAudienceValue *audience, GError **error);

/* Returns the latest chronicle entry on the relation between `realm_id` and `other_id`, or nullptr.
 */
const BnEntry *bn_relation_find_entry(BnStore *store, BnId realm_id, BnId other_id);

/* For each relation whose audience, but not stance, was changed by the writes starting at index
 * `first_write`, copies the audience to the entry that announced the relation. */
void bn_reconcile_relation_audiences(BnCommand *command, guint first_write);
