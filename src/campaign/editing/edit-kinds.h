/* Derives the dependent values of an edited record, for each record kind. Consequences of any
 * write, such as the rally date of a scattered army, are left to reconciliation. */
#pragma once

#include "campaign/core/command.h"

/* A record that has been edited and not yet stored. */
typedef struct {
    BnCommand *command;
    const BnKind *kind;
    void *record;       /* owned, including its strings */
    const void *stored; /* the record in the store; nullptr for a new record */
    guint64 set_fields; /* the BN_FIELD_BIT() of each field that was set */
} BnEditedRecord;

/* Applies the kind-specific rules to `edit`: derives the dependent values, and fails if the record
 * is invalid. */
[[nodiscard]] bool bn_edit_derive_fields(BnEditedRecord *edit, GError **error);
