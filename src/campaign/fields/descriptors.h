/* Describes own fields as BnFields, so that tables, forms and imports treat them like built-in
 * fields.
 *
 * A descriptor has `own` set, and the field's name as its `name` and `label`. Its `type` only
 * selects an input control: BN_FIELD_FLAG, BN_FIELD_CHOICE (the first key is ""), or else
 * BN_FIELD_TEXT. Its value is not a struct member, so use bn_field_format_value() and
 * bn_field_parse() instead of the bn_field_get_*() and bn_field_set_*() accessors.
 *
 * Descriptors and their lists are interned: they are never freed, and two are equal only if they
 * are the same pointer. A widget can keep a list, and compare it to detect a changed definition. */
#pragma once

#include "store/records/own-field.h"

/* Returns the nullptr-terminated fields of `kind` in `store`: the built-in fields, including the
 * internal ones, and then the own fields. */
const BnField *const *bn_store_get_fields(BnStore *store, const BnKind *kind);
/* Like bn_kind_find_field(), but also finds an own field of `store`. */
const BnField *bn_store_find_field(BnStore *store, const BnKind *kind, const char *name);

/* Iterates over bn_store_get_fields(). */
#define BN_FOREACH_FIELD(field, store, kind)                                                       \
    for (const BnField *const *field##_cursor = bn_store_get_fields(store, kind), *(field);        \
         ((field) = *field##_cursor); field##_cursor++)

/* Returns the translated label of a built-in `field`, or the name of an own field. */
static inline const char *bn_field_get_label(const BnField *field)
{
    return field->own || !field->label ? field->name : _(field->label);
}
