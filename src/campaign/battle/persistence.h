/* Saves and loads drafts and past battles in the campaign file. */
#pragma once

#include "campaign/battle/draft.h"

/* Stores `draft`, replacing its stored version if draft->id is set, and logs the dice that it has
 * rolled. Returns the id, or 0 on error. Does not modify `draft`, because the command may still be
 * rolled back. */
[[nodiscard]] BnId bn_draft_save(BnCommand *command, const BnDraft *draft, GError **error);
[[nodiscard]] bool bn_draft_discard(BnCommand *command, BnId id, GError **error);

/* Loads the stored draft `id`, or the draft from which the past battle `id` was applied. Returns
 * nullptr on error. */
[[nodiscard]] BnDraft *bn_draft_load(BnCampaign *campaign, BnId id, GError **error);
/* Returns a new draft that amends the applied `battle`, with its forces, dice and rules. */
[[nodiscard]] BnDraft *bn_draft_new_amendment(BnCampaign *campaign, BnId battle, GError **error);
/* Returns the id of the stored draft that matches `encounter`, or 0. */
BnId bn_draft_find_for_encounter(BnCampaign *campaign, const BnEncounter *encounter);
/* Returns a new array of the BnStoredBattle records in `store` that are drafts. */
GPtrArray *bn_list_drafts(BnStore *store);

/* Returns the XML report of the past `battle`, which the caller frees. Fails for a draft. */
[[nodiscard]] char *bn_battle_load_report(BnCampaign *campaign, BnId battle, GError **error);
/* Returns the reports of all past battles, oldest first, for bn_report_create_bundle(). Free them
 * with g_strfreev(). */
char **bn_battle_load_all_reports(BnStore *store);
/* Returns the battle that supersedes the amended `battle`, or 0. */
BnId bn_battle_find_amendment(BnStore *store, BnId battle);
/* Fails unless `battle` has been applied, and has been neither amended nor voided since. */
[[nodiscard]] bool bn_battle_check_correctable(BnStore *store, BnId battle, GError **error);

/* Sets `id` to the record that stores `draft`, or 0. Fails if that record has since
 * been applied. */
[[nodiscard]] bool bn_draft_find_stored_id(BnStore *store, const BnDraft *draft, BnId *id,
                                           GError **error);
/* Stores `draft` as a draft or, if `result` is non-null, as a past battle. Returns
 * the record's id. */
BnId bn_battle_save_record(BnCommand *command, BnId id, const BnDraft *draft,
                           const BnResult *result);
/* Stores the metadata of the past battle `id` again, after applying the battle has
 * added to it. */
void bn_battle_save_metadata(BnStore *store, BnId id, const BnDraft *draft);
/* Returns the result of the past battle `past`, with the campaign's record ids. */
[[nodiscard]] BnResult *bn_battle_load_result(BnCampaign *campaign, const BnDraft *past,
                                              GError **error);
