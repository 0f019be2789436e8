/* Macros for the field tables of record kinds. Each requires RECORD to be defined as the struct's
 * name. */
#pragma once

#include "store/record.h"

/* True if `member` has the C type that record.c reads at its offset for `field_type`. An `enum :
 * int` is compatible with int, which is also gboolean; a plain enum is unsigned and fails. */
#define HAS_FIELD_TYPE(member, field_type)                                                         \
    _Generic(((RECORD *)nullptr)->member,                                                          \
        gint64: (field_type) == BN_FIELD_INTEGER || (field_type) == BN_FIELD_DAY ||                \
            (field_type) == BN_FIELD_LINK,                                                         \
        double: (field_type) == BN_FIELD_REAL,                                                     \
        int: (field_type) == BN_FIELD_FLAG || (field_type) == BN_FIELD_CHOICE,                     \
        const char *: (field_type) == BN_FIELD_TEXT || (field_type) == BN_FIELD_COLOUR ||          \
            (field_type) == BN_FIELD_TERM || (field_type) == BN_FIELD_TERMS,                       \
        GBytes *: (field_type) == BN_FIELD_BYTES,                                                  \
        default: false)

/* Evaluates to `field_type`, and fails to compile unless HAS_FIELD_TYPE() is true. A struct is the
 * only expression context that can hold a static_assert. */
#define CHECK_FIELD_TYPE(member, field_type)                                                       \
    _Generic((struct {                                                                             \
                 static_assert(HAS_FIELD_TYPE(member, field_type),                                 \
                               "the C type of " #member " does not match its field type");         \
                 char unused;                                                                      \
             } *)nullptr,                                                                          \
        default: (field_type))

#define FIELD(member, field_type, field_label, ...)                                                \
    {BN_MEMBER(RECORD, member), (field_label), .type = CHECK_FIELD_TYPE(member, field_type),       \
     __VA_ARGS__}

#define TEXT(member, label, ...) FIELD(member, BN_FIELD_TEXT, label, __VA_ARGS__)
#define FLAG(member, label, ...) FIELD(member, BN_FIELD_FLAG, label, __VA_ARGS__)
#define DAY(member, label, ...) FIELD(member, BN_FIELD_DAY, label, __VA_ARGS__)
#define INTEGER(member, label, low, high, ...)                                                     \
    FIELD(member, BN_FIELD_INTEGER, label, .min = (low), .max = (high), __VA_ARGS__)
#define MONEY(member, label, low, high, extra_flags)                                               \
    INTEGER(member, label, low, high, .flags = BN_FIELD_MONEY | (extra_flags))
#define CHOICE(member, label, list, ...)                                                           \
    FIELD(member, BN_FIELD_CHOICE, label, .choices = (list), __VA_ARGS__)
#define TERM(member, label, terms, ...)                                                            \
    FIELD(member, BN_FIELD_TERM, label, .vocabulary = (terms), __VA_ARGS__)
#define LINK(member, label, kind, ...)                                                             \
    FIELD(member, BN_FIELD_LINK, label, .target = (kind), __VA_ARGS__)
#define WEAK_LINK(member, label, kind, extra_flags)                                                \
    LINK(member, label, kind, .flags = BN_FIELD_WEAK_REFERENCE | (extra_flags))
#define INTERNAL(member, field_type) FIELD(member, field_type, nullptr, .flags = BN_FIELD_INTERNAL)
#define TIME(member) INTEGER(member, nullptr, 0, BN_MAX_TIME, .flags = BN_FIELD_INTERNAL)

#define NAME TEXT(name, N_("Name"), .flags = BN_FIELD_REQUIRED)
#define NOTES TEXT(notes, N_("Public notes"), .flags = BN_FIELD_MULTILINE)
#define GM_NOTES TEXT(gm_notes, N_("GM notes"), .flags = BN_FIELD_MULTILINE | BN_FIELD_SECRET)
#define MEN_PER_UNIT INTEGER(men_per_unit, N_("Men per unit"), 0, BN_MAX_MEN)
#define END_OF_FIELDS {.name = nullptr}

/* Defines bn_NAME_kind from the table NAME_fields. */
#define KIND(name, plural, label, plural_label, flags)                                             \
    const BnKind bn_##name##_kind = {#name,          plural,        label, plural_label,           \
                                     sizeof(RECORD), name##_fields, flags}
