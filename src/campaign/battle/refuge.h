/* Formats the retreat destinations of a defeated side's armies. */
#pragma once

#include "campaign/battle/draft.h"

/* Returns the refuge of `army` in `retreats`, an array of BnRetreat, or its final location if it
 * has no entry. Format 1 recorded no retreats, and moved the army to its refuge immediately. */
BnRefuge bn_get_stored_refuge(const GArray *retreats, const BnDraftArmy *army);
/* Returns a new string such as "Wilton, in Wiltshire" for the side `role` of `draft`, from
 * `retreats`, an array of BnRetreat. Lists each army's refuge if they differ. Returns "" if no army
 * has one. */
char *bn_format_refuge(BnStore *store, const BnDraft *draft, BnRole role, const GArray *retreats);
/* Like bn_format_refuge(), for `past`, a stored battle that has been applied. */
char *bn_battle_format_refuge(BnStore *store, const BnDraft *past, BnRole role);
