/* Validates the definitions of own fields, and keeps the stored values consistent with them. */
#pragma once

#include "campaign/editing/edit-kinds.h"
#include "store/records/own-field.h"

constexpr int BN_MAX_OWN_FIELD_NAME_LENGTH = 40;
constexpr guint BN_MAX_OWN_FIELDS_PER_KIND = 200;

/* Validates the name and the options of `field` against the other fields of `store`. */
[[nodiscard]] bool bn_own_field_check_definition(BnStore *store, const BnOwnField *field,
                                                 GError **error);

/* Validates the edited BnOwnField of `edit`, which is not stored yet. Converts the existing values
 * to its type and choices, and fails if one cannot be converted. */
[[nodiscard]] bool bn_own_field_complete_edit(BnEditedRecord *edit, GError **error);

/* Deletes the values and the ledger of `field`, which is about to be deleted, and adds a warning
 * with their count to `command`. */
[[nodiscard]] bool bn_own_field_prepare_deletion(BnCommand *command, const BnOwnField *field,
                                                 GError **error);
