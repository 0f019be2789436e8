/* gettext macros for every layer: _(), N_(), C_(), NC_() and bn_plural(). */
#pragma once

#include <glib/gi18n-lib.h>

/* Returns the absolute value of `count`. ABS() overflows on G_MININT64, which an untrusted report
 * may contain. */
static inline gulong bn_get_absolute_value(gint64 count)
{
    return count < 0 ? -(gulong)count : (gulong)count;
}

#define bn_plural(singular, plural, count)                                                         \
    g_dngettext(GETTEXT_PACKAGE, singular, plural, bn_get_absolute_value(count))

/* Sets the locale from the environment and binds the text domain. Each program calls it first. */
void bn_i18n_init(void);
