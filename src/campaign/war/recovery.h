/* Recovery of wounded men, wounded characters and scattered armies. */
#pragma once

#include "campaign/core/clock.h"
#include "campaign/core/command.h"

/* Recovers every record whose deadline has been reached, on either clock. Returns the number of
 * recoveries. */
guint bn_recover_due_records(BnCommand *command);

/* These functions recover a record immediately, regardless of its deadline. */
[[nodiscard]] bool bn_recover_wounded(BnCommand *command, BnId absence_id, GError **error);
[[nodiscard]] bool bn_recover_army(BnCommand *command, BnId army_id, GError **error);
[[nodiscard]] bool bn_recover_character(BnCommand *command, BnId character_id, GError **error);

/* The nullptr-terminated list of kinds whose records can await recovery: absences, armies and
 * characters. */
extern const BnKind *const bn_recovering_kinds[];
/* Returns true if `record`, whose `kind` is in bn_recovering_kinds, awaits recovery. Sets `due` to
 * its deadline. */
bool bn_recovery_get_due(const BnKind *kind, const void *record, BnDueDate *due);
/* Completes the recovery of `record`; for an absence, also of the absences that are due together
 * with it. */
void bn_recover_record(BnCommand *command, const BnKind *kind, const void *record);
/* Returns a new array of the absences of the same army or garrison as `absence`, or of the same
 * realm if it has neither. */
GPtrArray *bn_absence_list_siblings(BnStore *store, const BnAbsence *absence);
bool bn_absences_are_due_together(const BnAbsence *first, const BnAbsence *second);
