/* The exact numbers of own fields, as GMP rationals.
 *
 * The canonical form, for storage and files, is a decimal if one is exact ("-12.5"), and otherwise
 * a reduced fraction ("1/3"). */
#pragma once

#include <glib.h>
#include <gmp.h>

constexpr gint64 BN_OWN_NUMBER_MAX = 1'000'000'000'000'000;
constexpr int BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS = 1000;

static inline void bn_own_number_clear(mpq_t *number)
{
    mpq_clear(*number);
}

/* Declares the mpq_t `name` with the value 0, and clears it at the end of its scope. */
#define BN_OWN_NUMBER_VARIABLE(name)                                                               \
    [[gnu::cleanup(bn_own_number_clear)]] mpq_t name;                                              \
    mpq_init(name)

/* Reads `length` bytes of `text` in canonical form. Returns false if they are not a number. */
[[nodiscard]] bool bn_own_number_read(const char *text, gsize length, mpq_t value);
/* Returns `value` in canonical form. The caller frees it. */
char *bn_own_number_write(const mpq_t value);
/* Fails with BN_ERROR_LIMIT if the magnitude of `value` exceeds BN_OWN_NUMBER_MAX, or if its
 * denominator has more than BN_OWN_NUMBER_MAX_DENOMINATOR_DIGITS digits. */
[[nodiscard]] bool bn_own_number_check(const mpq_t value, GError **error);
