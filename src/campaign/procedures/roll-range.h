/* The range of results that selects a row of a random table. */
#pragma once

#include <glib.h>

constexpr gint64 BN_MAX_TABLE_RESULT = 1000000;

/* Both bounds are inclusive. An open end is G_MININT64 or G_MAXINT64. */
typedef struct {
    gint64 low, high;
} BnRollRange;

/* Parses `text`, such as "7", "1-3", "01–05", "96-00", "19+" or "2 or less". The error message
 * quotes `text`; the caller adds the location. */
[[nodiscard]] bool bn_roll_range_parse(const char *text, BnRollRange *range, GError **error);
