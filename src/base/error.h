/* The project's only error domain. Each message is a complete sentence that names the cause and the
 * location. */
#pragma once

#include <glib.h>

#define BN_ERROR (bn_error_quark())
GQuark bn_error_quark(void);

typedef enum : int {
    BN_ERROR_INVALID,   /* invalid input */
    BN_ERROR_REFUSED,   /* the rules forbid the command; the GM may override them with a note */
    BN_ERROR_NOT_FOUND, /* the record or file does not exist */
    BN_ERROR_LIMIT,     /* a documented size or nesting limit was exceeded */
    BN_ERROR_STORAGE,   /* the campaign file could not be read or written */
    BN_ERROR_CORRUPT,   /* the campaign file is corrupt */
} BnError;

/* Sets `error` and evaluates to false: `return bn_set_error(error, BN_ERROR_INVALID, _("…"), …);`
 */
#define bn_set_error(error, code, ...)                                                             \
    (g_set_error((error), BN_ERROR, (code), __VA_ARGS__), bn_return_false())

static inline bool bn_return_false(void)
{
    return false;
}
