/* The values of own fields. A record holds them in its `own_values` member, so they follow it
 * through copying, deletion, undo and the delta log.
 *
 * The member is a list of entries, "ID=VALUE;", in ascending order of the field's id. VALUE is in
 * canonical form: a number as in own-number.h, "true" for a set flag, or the text or choice itself,
 * with ";" and "%" URI-escaped. The defaults (0, false and "") have no entry. In a viewer's copy,
 * "ID;" marks a withheld value. Entries of deleted fields are ignored. */
#pragma once

#include "store/records/own-field.h"
#include "store/records/own-number.h"

/* Returns the `own_values` field of `kind`, or nullptr if `kind` cannot have own fields. */
const BnField *bn_kind_get_own_values_field(const BnKind *kind);

/* These read `field` of `record`, whose kind is bn_own_field_get_kind(field). A withheld value, and
 * one of another type in a past state, reads as the default. `value` must be initialized. */
void bn_own_value_get_number(const BnOwnField *field, const void *record, mpq_t value);
/* A fast path that allocates nothing. Returns false unless the value is an integer of at most 18
 * digits. */
[[nodiscard]] bool bn_own_value_try_get_integer(const BnOwnField *field, const void *record,
                                                gint64 *value);
bool bn_own_value_get_flag(const BnOwnField *field, const void *record);
/* Returns the value of a `field` of any type in canonical form, with the defaults as "0", "false"
 * and "". The caller frees it. */
char *bn_own_value_get_text(const BnOwnField *field, const void *record);
bool bn_own_value_is_default(const BnOwnField *field, const void *record);
bool bn_own_value_is_withheld(const BnOwnField *field, const void *record);

/* These change `record`, which must come from bn_record_new() or bn_record_copy(), without any
 * validation. Store it with bn_accounting_save_record(), which logs the resources. `text` is in
 * canonical form. */
void bn_own_value_set_number(const BnOwnField *field, void *record, const mpq_t value);
void bn_own_value_set_text(const BnOwnField *field, void *record, const char *text);
void bn_own_value_withhold(const BnOwnField *field, void *record);

/* Returns the link of BnResourceLine that refers to a holder of `kind`, or nullptr. */
const BnField *bn_resource_line_get_holder_field(const BnKind *kind);
/* Writes one BnResourceLine for the record `holder`, which belongs to `realm`, unless `amount` is
 * 0. The caller must have stored exactly this change. */
void bn_resource_write_line(BnStore *store, const BnOwnField *field, BnId holder, BnId realm,
                            const mpq_t amount, gint64 date, const char *reason);
/* Writes a BnResourceLine with `date` and `reason` for each resource that differs between two
 * states of `record`, of any `kind`. `before` and `after` are its `own_values`, and are nullptr if
 * the record does not exist in that state. */
void bn_resource_log_changes(BnStore *store, const BnKind *kind, const void *record,
                             const char *before, const char *after, gint64 date,
                             const char *reason);
/* Returns the `own_values` of `record` (nullable), or nullptr if `kind` has no such member. */
const char *bn_record_get_own_values(const BnKind *kind, const void *record);
