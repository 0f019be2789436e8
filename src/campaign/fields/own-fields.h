/* Validates and stores the values of the GM's own fields. store/records/own-values.h reads them,
 * and store/records/own-field.h lists and finds the fields. */
#pragma once

#include "campaign/core/command.h"
#include "store/records/own-values.h"

/* Returns the allowed values of the choice `field`. The caller frees them with g_strfreev(). */
GStrv bn_own_field_list_choices(const BnOwnField *field);

/* Parses user input for `field`, such as "1,500", "12.5", "yes" or a choice in any letter case.
 * Empty `text` is the default value. Returns the canonical form, which the caller frees, or nullptr
 * on error. The error message quotes `text`; the caller adds the location. */
[[nodiscard]] char *bn_own_field_parse_value(const BnOwnField *field, const char *text,
                                             GError **error);

/* Each of these two writes one record, `id` of the field's kind, and logs a resource's change with
 * `reason`. They fail if `field` is computed, if the record does not exist, or if the result is
 * invalid. To change several fields of a record in one write, use bn_own_value_set_number() on a
 * copy, bn_own_number_check() and bn_accounting_save_record(). */
[[nodiscard]] bool bn_own_field_set_value(BnCommand *command, const BnOwnField *field, BnId id,
                                          const char *text, const char *reason, GError **error);
/* Also fails if `field` is not a number. `amount` may be negative. */
[[nodiscard]] bool bn_own_field_add_amount(BnCommand *command, const BnOwnField *field, BnId id,
                                           const mpq_t amount, const char *reason, GError **error);

/* Fails, naming `field`, if it is computed. */
[[nodiscard]] bool bn_own_field_check_writable(const BnOwnField *field, GError **error);

/* Returns the record with the own values of the unit kind `key`, or nullptr if there is none. The
 * bn_own_value_get_*() functions read the defaults from nullptr. */
const BnUnitKindRecord *bn_unit_kind_record_find(BnStore *store, const char *key);

/* Returns the value of `field` in `record` as users read it: a grouped number, "Yes" or "No", or
 * the text. The caller frees it. */
char *bn_own_value_format(const BnOwnField *field, const void *record);
