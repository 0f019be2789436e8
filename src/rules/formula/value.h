/* The values of the formula language. They are passed by value, and own no memory. */
#pragma once

#include "base/text.h"

/* An exact fraction in lowest terms. `denominator` is positive. */
typedef struct {
    gint64 numerator;
    gint64 denominator;
} BnRational;

static inline BnRational bn_rational_from_integer(gint64 integer)
{
    return (BnRational){integer, 1};
}

/* Returns `numerator` / `denominator` in lowest terms. `denominator` must be positive. */
BnRational bn_rational_reduce(gint64 numerator, gint64 denominator);
/* Returns a negative number, 0 or a positive number if `a` is less than, equal to or greater than
 * `b`. */
int bn_rational_compare(BnRational a, BnRational b);
/* Sets `scaled` to `number` × `scale`, rounded to the nearest integer, with halves rounded away
 * from 0. Returns false on overflow. */
[[nodiscard]] bool bn_rational_scale(BnRational number, gint64 scale, gint64 *scaled);
/* Formats `number` exactly, independently of the locale: "3", "-12.5" or "1/3". */
BnFormattedNumber bn_rational_format(BnRational number);

typedef enum : int {
    BN_VALUE_ANY, /* only as an expected type: a number, a flag or text */
    BN_VALUE_NUMBER,
    BN_VALUE_FLAG,
    BN_VALUE_TEXT,
    BN_VALUE_RECORD, /* never the result of a formula */
    BN_VALUE_LIST,   /* never the result of a formula */
} BnValueType;

typedef struct {
    BnValueType type;
    union {
        BnRational number;  /* also a flag, as 0 or 1 */
        const char *text;   /* never nullptr */
        const void *record; /* nullptr for an empty link */
        GPtrArray *list;    /* records; the receiver unrefs it */
    };
} BnValue;

static inline BnValue bn_value_from_number(BnRational number)
{
    return (BnValue){BN_VALUE_NUMBER, .number = number};
}

static inline BnValue bn_value_from_integer(gint64 integer)
{
    return (BnValue){BN_VALUE_NUMBER, .number = {integer, 1}};
}

static inline BnValue bn_value_from_flag(bool flag)
{
    return (BnValue){BN_VALUE_FLAG, .number = {flag, 1}};
}

static inline BnValue bn_value_from_text(const char *text)
{
    return (BnValue){BN_VALUE_TEXT, .text = text};
}

static inline BnValue bn_value_from_record(const void *record)
{
    return (BnValue){BN_VALUE_RECORD, .record = record};
}

static inline BnValue bn_value_from_list(GPtrArray *list)
{
    return (BnValue){BN_VALUE_LIST, .list = list};
}

/* Returns true if `value`, a number or a flag, is not 0. */
static inline bool bn_value_is_true(BnValue value)
{
    return value.number.numerator != 0;
}

/* Formats a number as bn_rational_format() does, a flag as "true" or "false", and text as it is.
 * The caller frees the result. */
char *bn_value_format(BnValue value);
