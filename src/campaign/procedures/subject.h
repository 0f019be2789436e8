/* The record that a procedure runs on, or that dice or a table are rolled for. */
#pragma once

#include "store/records/procedure.h"

/* Both members are nullptr if there is no subject. */
typedef struct {
    const BnKind *kind;
    const void *record;
} BnSubject;

/* Fails unless a record of `from` is of the kind `to`, or links to a record of that kind. */
[[nodiscard]] bool bn_subject_check_conversion(const BnKind *from, const BnKind *to,
                                               GError **error);
/* Returns `subject` if it is of `kind`, and otherwise the record of `kind` that it links to, such
 * as the realm that owns a county. Returns no subject if there is no such record. */
BnSubject bn_subject_convert(BnStore *store, BnSubject subject, const BnKind *kind);
/* Returns the id of bn_subject_convert(), or 0. */
BnId bn_subject_get_linked_id(BnStore *store, BnSubject subject, const BnKind *kind);

/* Returns the name of `subject`; for a contingent, that of its army. */
const char *bn_subject_get_name(BnStore *store, BnSubject subject);
/* Returns the number that stands for `subject` in the derivation of its dice. It does not depend on
 * other realms' secret actions; see campaign/core/dice-key.h. */
gint64 bn_subject_get_dice_key(BnStore *store, BnSubject subject);
