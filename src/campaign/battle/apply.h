/* Applies a battle to a campaign, and amends or voids an applied battle. */
#pragma once

#include "campaign/battle/draft.h"

/* Applies `draft`, whose dice must all have values: updates men, characters, loot, retreat, war,
 * the siege, the roll log and the chronicle. An amendment applies only the difference. Fails if an
 * army has changed since the draft was made; a rule violation, such as attacking a friendly realm
 * or an assault without the required means, is BN_ERROR_REFUSED. Returns the stored battle's id, or
 * 0 on error. */
[[nodiscard]] BnId bn_draft_apply(BnCommand *command, const BnDraft *draft, GError **error);

/* Like bn_draft_apply(), but rolls the dice that have no value. */
[[nodiscard]] BnId bn_draft_roll_and_apply(BnCommand *command, const BnDraft *draft,
                                           GError **error);

/* Runs the first step of bn_draft_apply(), for a preview without dice: declares war, and rejects an
 * attack on a friendly realm or by an army that cannot attack. */
[[nodiscard]] bool bn_draft_open_hostilities(BnCommand *command, const BnDraft *draft,
                                             GError **error);

/* Declares the wars of `draft` in `preview` (nullable), which the caller must roll back, overriding
 * any refusal. The refuges of the two sides depend on these wars. */
void bn_draft_preview_hostilities(BnCommand *preview, const BnDraft *draft);

/* Creates a draft for `encounter`, rolls and applies it, and sets the label of `command`.
 * Returns the battle's id, or 0 on error. */
[[nodiscard]] BnId bn_battle_fight(BnCommand *command, const BnEncounter *encounter,
                                   BnSystem system, GError **error);

/* Reverses the effects of the applied `battle` on the current day, and retains its report. `note`
 * is required. */
[[nodiscard]] bool bn_battle_void(BnCommand *command, BnId battle, const char *note,
                                  GError **error);

/* Returns a sentence such as "Army of Wessex defeats Great Army." The caller frees it. */
char *bn_result_format_verdict(const BnResult *result);

/* Returns true if `draft` is a new assault on a settlement that is not besieged. */
bool bn_draft_can_start_siege(const BnDraft *draft, BnStore *store);
/* Starts a siege instead of the assault `draft`, moving its attackers to the settlement's county.
 */
[[nodiscard]] bool bn_draft_start_siege(BnCommand *command, const BnDraft *draft, GError **error);
