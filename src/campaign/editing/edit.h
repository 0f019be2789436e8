/* Creates, changes and deletes records of any kind from input text. Forms, table cells and imports
 * all use this module. */
#pragma once

#include "campaign/core/command.h"

typedef struct BnEdit BnEdit;

/* Begins an edit on a copy of the record `id`, or on a new record if `id` is 0. Returns nullptr and
 * sets `error` if the record does not exist. */
[[nodiscard]] BnEdit *bn_edit_begin(BnCommand *command, const BnKind *kind, BnId id,
                                    GError **error);
void bn_edit_free(BnEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnEdit, bn_edit_free)

/* Sets `field` by parsing `text`, such as "1,500", "Minor City", "yes", "12 May 878", or a linked
 * record's name or "#id". Empty `text` clears a text or link field, and leaves a number, flag,
 * choice or required term unchanged; it resets an own field to its default. The error message names
 * the field and quotes `text`. */
[[nodiscard]] bool bn_edit_set_from_text(BnEdit *edit, const char *field, const char *text,
                                         GError **error);
/* These two set `field` without parsing; bn_edit_save() validates the value. */
void bn_edit_set_number(BnEdit *edit, const char *field, gint64 value);
void bn_edit_set_real(BnEdit *edit, const char *field, double value);

/* Assigns `id` to a new record if no other record has it. */
void bn_edit_request_id(BnEdit *edit, BnId id);

/* Validates and stores the record, and logs the change in its men and money. In a new record, unset
 * fields are derived from the set ones: a realm's colour; a settlement's holder, castle and
 * garrison; a contingent's owner. Returns the id, or 0 on error. */
[[nodiscard]] BnId bn_edit_save(BnEdit *edit, GError **error);

/* Sets `field` of the record `id` from `text`: bn_edit_begin(), bn_edit_set_from_text() and
 * bn_edit_save() in one call. */
[[nodiscard]] bool bn_edit_update_field(BnCommand *command, const BnKind *kind, BnId id,
                                        const char *field, const char *text, GError **error);

/* Deletes the record `id` and the records that it owns, and clears other links to it. If other
 * records are affected, adds a warning that lists them to `command`. */
[[nodiscard]] bool bn_edit_delete_record(BnCommand *command, const BnKind *kind, BnId id,
                                         GError **error);

/* Replaces the campaign's rules. Fails if a record uses a term that `rules` does not define. */
[[nodiscard]] bool bn_edit_replace_rules(BnCommand *command, const BnRuleset *rules,
                                         GError **error);
/* Fails if a record of `kind` uses a term that `rules` does not define. */
[[nodiscard]] bool bn_edit_check_terms(BnCampaign *campaign, const BnRuleset *rules,
                                       const BnKind *kind, GError **error);
