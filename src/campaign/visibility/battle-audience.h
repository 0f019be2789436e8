/* The audience of a battle. Its amendments, its chronicle entries and any war that it declared
 * share that audience. Siege and land entries do not, because the map shows those to everyone. */
#pragma once

#include "campaign/battle/draft.h"
#include "campaign/visibility/audience.h"

/* Accessors for the disclosure that the GM selected, which takes effect when `draft` is applied.
 * BN_DISCLOSURE_DEFAULT keeps the audience of the amended battle; without one, it means
 * BN_DISCLOSURE_PUBLIC for the flanks system and BN_DISCLOSURE_OUTCOME for the ratings system. */
BnDisclosure bn_draft_get_disclosure(const BnDraft *draft);
void bn_draft_set_disclosure(BnDraft *draft, BnDisclosure disclosure);

/* Returns the audience that sees all details of `battle`. The realm list is set for every scope.
 * The caller clears the result. */
BnAudienceValue bn_battle_get_audience(BnCampaign *campaign, const BnStoredBattle *battle);
/* `outcome_is_public` is used only if `scope` is BN_AUDIENCE_REALM. */
BnDisclosure bn_disclosure_from_scope(BnAudience scope, bool outcome_is_public);

/* Changes the audience of the applied battle `battle_id`. `realm_list` contains the realms that see
 * all its details; nullptr or "" means the participants. Fails for a draft. */
[[nodiscard]] bool bn_battle_set_audience(BnCommand *command, BnId battle_id,
                                          BnDisclosure disclosure, const char *realm_list,
                                          GError **error);

/* Stores the audience of each battle applied by the writes starting at index `first_write`, and
 * restricts the entries among those writes to the audience of their battle. */
void bn_reconcile_battle_audiences(BnCommand *command, guint first_write);
