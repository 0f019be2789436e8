#pragma once

#include <glib.h>

constexpr gint64 BN_SECONDS_PER_MINUTE = 60;
constexpr gint64 BN_SECONDS_PER_HOUR = 60 * BN_SECONDS_PER_MINUTE;
constexpr gint64 BN_SECONDS_PER_DAY = 24 * BN_SECONDS_PER_HOUR;

/* Returns the wall-clock time in seconds since the Unix epoch. */
static inline gint64 bn_get_unix_time(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}
