/* Exact amounts of money. Every amount in memory is a gint64 that counts minor units, of which
 * BN_MONEY_SCALE make one unit of the currency. Text always holds units of the currency: "12.5". */
#pragma once

#include "base/text.h"

constexpr gint64 BN_MONEY_SCALE = 100;

/* Converts `whole_units` of the currency to an amount. */
#define BN_MONEY(whole_units) ((whole_units) * BN_MONEY_SCALE)

/* These format `amount` like bn_format_grouped(), bn_format_signed() and bn_format_plain(), with
 * as many decimals as it needs: "1,500", "+12.5", "-0.25". */
BnFormattedNumber bn_money_format_grouped(gint64 amount);
BnFormattedNumber bn_money_format_signed(gint64 amount);
BnFormattedNumber bn_money_format_plain(gint64 amount);

/* Parses `text` as an amount from `min` to `max`, which are amounts too. Accepts all that
 * bn_parse_integer() does, and one or two decimals after a point or a comma. Never rounds. */
[[nodiscard]] bool bn_money_parse(const char *text, gint64 min, gint64 max, gint64 *amount,
                                  GError **error);

/* Like bn_check_range(), for an `amount` and limits in minor units. */
[[nodiscard]] bool bn_money_check_range(const char *label, gint64 amount, gint64 min, gint64 max,
                                        GError **error);

/* Returns the step to which a share of `amount` is rounded: one unit of the currency if `amount`
 * is whole, so that a campaign without decimals never gains any, and otherwise one minor unit. */
static inline gint64 bn_money_get_rounding_step(gint64 amount)
{
    return amount % BN_MONEY_SCALE ? 1 : BN_MONEY_SCALE;
}

/* The text conversions of one type of number, for code that handles both integers and money. */
typedef struct {
    BnFormattedNumber (*format_grouped)(gint64 value);
    BnFormattedNumber (*format_plain)(gint64 value);
    bool (*parse)(const char *text, gint64 min, gint64 max, gint64 *value, GError **error);
} BnNumberFormat;

extern const BnNumberFormat bn_integer_format, bn_money_format;

/* An SQL INTEGER column holds a whole amount in units of the currency, so rows and undo steps of
 * format 1 need no migration. It holds any other amount in minor units, moved away from 0 by this
 * offset, which is above every whole amount. */
constexpr gint64 BN_MONEY_FRACTION_OFFSET = 4000000000000000000;

/* These convert an amount to its column value and back. An `encoded` value that is out of range
 * gives an amount that is out of range. */
gint64 bn_money_encode(gint64 amount);
gint64 bn_money_decode(gint64 encoded);
