#include "rules/formula/operators.h"

#include "base/i18n.h"

#include <gmp.h>
#include <string.h>

constexpr gsize MAX_NUMBER_BITS = 4096;
constexpr int LARGE_NUMBER_STEPS = 100; /* the cost of an operation that uses GMP */

static_assert(sizeof(long) == sizeof(gint64), "mpq_set_si() must accept a gint64");

static bool is_large(BnRational number)
{
    return number.denominator == 0;
}

/* Initializes `result` to `number`. */
static void load_number(const BnFormula *formula, mpq_t result, BnRational number)
{
    mpq_init(result);
    if (is_large(number))
        mpq_set(result, formula->large_numbers->pdata[number.numerator - 1]);
    else
        mpq_set_si(result, number.numerator, (unsigned long)number.denominator);
}

static BnRational store_number(BnFormula *formula, const mpq_t number)
{
    if (mpz_fits_slong_p(mpq_numref(number)) && mpz_fits_slong_p(mpq_denref(number)))
        return (BnRational){mpz_get_si(mpq_numref(number)), mpz_get_si(mpq_denref(number))};

    mpq_ptr copy = bn_formula_new_mpq();
    mpq_set(copy, number);
    g_ptr_array_add(formula->large_numbers, copy);
    return (BnRational){formula->large_numbers->len, 0};
}

static int compare_numbers(const BnFormula *formula, BnRational a, BnRational b)
{
    if (!is_large(a) && !is_large(b))
        return bn_rational_compare(a, b);

    mpq_t left, right;
    load_number(formula, left, a);
    load_number(formula, right, b);
    int order = mpq_cmp(left, right);
    mpq_clears(left, right, nullptr);
    return order;
}

int bn_formula_compare_values(const BnFormula *formula, const BnValue *a, const BnValue *b)
{
    return a->type == BN_VALUE_TEXT ? strcmp(a->text, b->text)
                                    : compare_numbers(formula, a->number, b->number);
}

static bool set_range_error(BnFormula *formula, const BnNode *node, GError **error)
{
    return bn_formula_set_error(formula, node->span, error, BN_ERROR_LIMIT,
                                _("The number has too many digits. Make it smaller, or round it."));
}

bool bn_formula_check_range(BnFormula *formula, const BnNode *node, const BnValue *value,
                            GError **error)
{
    return value->type != BN_VALUE_NUMBER || !is_large(value->number) ||
           set_range_error(formula, node, error);
}

/* ---- Arithmetic ---- */

/* Returns what a rounding `operation` adds to a quotient that was truncated towards 0. `sign` is
 * that of the remainder, and `is_half` whether it is at least half of the divisor. */
static int get_rounding_step(BnOperator operation, int sign, bool is_half)
{
    switch (operation) {
    case BN_OPERATOR_ROUND:
        return is_half ? sign : 0;
    case BN_OPERATOR_ROUND_UP:
        return sign;
    case BN_OPERATOR_CEILING:
        return sign > 0;
    case BN_OPERATOR_FLOOR:
    case BN_OPERATOR_MODULO:
        return -(sign < 0);
    default:
        return 0;
    }
}

static bool fits_32_bits(BnRational number)
{
    return number.numerator > G_MININT32 && number.numerator <= G_MAXINT32 &&
           number.denominator > 0 && number.denominator <= G_MAXINT32;
}

static BnRational reduce_fraction(gint64 numerator, gint64 denominator)
{
    if (denominator == 1)
        return bn_rational_from_integer(numerator);
    return denominator < 0 ? bn_rational_reduce(-numerator, -denominator)
                           : bn_rational_reduce(numerator, denominator);
}

/* Computes `a` `operation` `b` without GMP, for operands of 32 bits, so that nothing overflows. */
static BnRational compute_small(BnOperator operation, BnRational a, BnRational b)
{
    gint64 left = a.numerator * b.denominator, right = b.numerator * a.denominator;
    gint64 denominator = a.denominator * b.denominator;

    if (operation == BN_OPERATOR_ADD)
        return reduce_fraction(left + right, denominator);
    if (operation == BN_OPERATOR_SUBTRACT)
        return reduce_fraction(left - right, denominator);
    if (operation == BN_OPERATOR_MULTIPLY)
        return reduce_fraction(a.numerator * b.numerator, denominator);
    if (operation == BN_OPERATOR_DIVIDE)
        return reduce_fraction(left, right);

    gint64 remainder = left % right;
    int sign = ((remainder > 0) - (remainder < 0)) * (right < 0 ? -1 : 1);
    gint64 quotient =
        left / right + get_rounding_step(operation, sign, 2 * ABS(remainder) >= ABS(right));
    return operation == BN_OPERATOR_MODULO ? reduce_fraction(left - quotient * right, denominator)
                                           : reduce_fraction(quotient * b.numerator, b.denominator);
}

/* Applies a rounding `operation`, or BN_OPERATOR_MODULO, to `number` and `multiple`. */
static void round_large(BnOperator operation, mpq_t number, const mpq_t multiple)
{
    mpq_t quotient;
    mpz_t remainder;

    mpq_init(quotient);
    mpz_init(remainder);
    mpq_div(quotient, number, multiple);
    mpz_tdiv_qr(mpq_numref(quotient), remainder, mpq_numref(quotient), mpq_denref(quotient));
    mpz_mul_2exp(remainder, remainder, 1);
    mpz_set_si(remainder, get_rounding_step(operation, mpz_sgn(remainder),
                                            mpz_cmpabs(remainder, mpq_denref(quotient)) >= 0));
    mpz_add(mpq_numref(quotient), mpq_numref(quotient), remainder);
    mpz_set_ui(mpq_denref(quotient), 1);
    mpq_mul(quotient, quotient, multiple);
    if (operation == BN_OPERATOR_MODULO)
        mpq_sub(number, number, quotient);
    else
        mpq_set(number, quotient);
    mpq_clear(quotient);
    mpz_clear(remainder);
}

static gsize count_bits(const mpq_t number)
{
    return MAX(mpz_sizeinbase(mpq_numref(number), 2), mpz_sizeinbase(mpq_denref(number), 2));
}

/* Raises `number` to the integer `exponent`. Returns false if the result would be too large. */
static bool raise_large(mpq_t number, const mpq_t exponent)
{
    if (mpz_cmpabs_ui(mpq_numref(exponent), MAX_NUMBER_BITS / count_bits(number)) > 0)
        return false;
    if (mpq_sgn(exponent) < 0)
        mpq_inv(number, number);
    mpz_pow_ui(mpq_numref(number), mpq_numref(number), mpz_get_ui(mpq_numref(exponent)));
    mpz_pow_ui(mpq_denref(number), mpq_denref(number), mpz_get_ui(mpq_numref(exponent)));
    return true;
}

static bool compute_large(BnFormula *formula, const BnNode *node, BnRational *a, BnRational b,
                          GError **error)
{
    mpq_t left, right;
    bool is_in_range = true;

    load_number(formula, left, *a);
    load_number(formula, right, b);
    if (node->operation == BN_OPERATOR_ADD)
        mpq_add(left, left, right);
    else if (node->operation == BN_OPERATOR_SUBTRACT)
        mpq_sub(left, left, right);
    else if (node->operation == BN_OPERATOR_MULTIPLY)
        mpq_mul(left, left, right);
    else if (node->operation == BN_OPERATOR_DIVIDE)
        mpq_div(left, left, right);
    else if (node->operation == BN_OPERATOR_ABSOLUTE)
        mpq_abs(left, left);
    else if (node->operation == BN_OPERATOR_POWER)
        is_in_range = raise_large(left, right);
    else
        round_large(node->operation, left, right);

    is_in_range = is_in_range && count_bits(left) <= MAX_NUMBER_BITS;
    *a = store_number(formula, left);
    mpq_clears(left, right, nullptr);
    return is_in_range ? bn_formula_add_steps(formula, node, LARGE_NUMBER_STEPS, error)
                       : set_range_error(formula, node, error);
}

static bool compute_number(BnFormula *formula, const BnNode *node, BnRational *a, BnRational b,
                           GError **error)
{
    BnOperator operation = node->operation;
    bool is_power = operation == BN_OPERATOR_POWER;
    bool divides = operation != BN_OPERATOR_ADD && operation != BN_OPERATOR_SUBTRACT &&
                   operation != BN_OPERATOR_MULTIPLY;

    if (is_power ? !a->numerator && b.numerator < 0 : divides && !b.numerator)
        return bn_formula_set_error(formula, node->span, error, BN_ERROR_INVALID,
                                    _("The formula divides by zero."));
    if (is_power && b.denominator != 1)
        return bn_formula_set_error(formula, node->span, error, BN_ERROR_INVALID,
                                    _("An exponent or a number of digits must be a whole number."));
    if (is_power || !fits_32_bits(*a) || !fits_32_bits(b))
        return compute_large(formula, node, a, b, error);
    *a = compute_small(operation, *a, b);
    return true;
}

/* ---- Text ---- */

/* Sets `value` to `text`, which `formula` then owns. Each byte costs a step, which limits memory.
 */
static bool store_text(BnFormula *formula, const BnNode *node, char *text, BnValue *value,
                       GError **error)
{
    g_ptr_array_add(formula->texts, text);
    *value = bn_value_from_text(text);
    return bn_formula_add_steps(formula, node, (gint64)strlen(text) + 16, error);
}

/* Applies BN_OPERATOR_EQUAL or BN_OPERATOR_CONTAINS to two texts, ignoring case. */
static bool match_text(BnFormula *formula, const BnNode *node, BnValue *left, const char *pattern,
                       GError **error)
{
    g_autofree char *folded_text = bn_fold_text(left->text);
    g_autofree char *folded_pattern = bn_fold_text(pattern);

    *left = bn_value_from_flag(node->operation == BN_OPERATOR_CONTAINS
                                   ? strstr(folded_text, folded_pattern) != nullptr
                                   : g_str_equal(folded_text, folded_pattern));
    return bn_formula_add_steps(formula, node,
                                (gint64)(strlen(folded_text) + strlen(folded_pattern)), error);
}

static bool is_set(const BnValue *value)
{
    if (value->type == BN_VALUE_TEXT)
        return *value->text;
    return value->type == BN_VALUE_RECORD ? value->record != nullptr : bn_value_is_true(*value);
}

static bool test_equality(BnFormula *formula, const BnNode *node, BnValue *left,
                          const BnValue *right, GError **error)
{
    if (left->type == BN_VALUE_TEXT)
        return match_text(formula, node, left, right->text, error);
    *left = bn_value_from_flag(left->type == BN_VALUE_RECORD
                                   ? left->record == right->record
                                   : !compare_numbers(formula, left->number, right->number));
    return true;
}

bool bn_formula_apply_operator(BnFormula *formula, const BnNode *node, BnValue *left,
                               const BnValue *right, GError **error)
{
    switch (node->operation) {
    case BN_OPERATOR_MIN:
    case BN_OPERATOR_MAX:
        if ((compare_numbers(formula, left->number, right->number) < 0) ==
            (node->operation == BN_OPERATOR_MAX))
            *left = *right;
        return true;
    case BN_OPERATOR_EQUAL:
        return test_equality(formula, node, left, right, error);
    case BN_OPERATOR_SAME_KEY:
        *left = bn_value_from_flag(g_str_equal(left->text, right->text));
        return true;
    case BN_OPERATOR_LESS:
        *left = bn_value_from_flag(compare_numbers(formula, left->number, right->number) < 0);
        return true;
    case BN_OPERATOR_LESS_EQUAL:
        *left = bn_value_from_flag(compare_numbers(formula, left->number, right->number) <= 0);
        return true;
    case BN_OPERATOR_CONTAINS:
        return match_text(formula, node, left, right->text, error);
    case BN_OPERATOR_CONCATENATE:
        return store_text(formula, node, g_strconcat(left->text, right->text, nullptr), left,
                          error);
    case BN_OPERATOR_ABSOLUTE:
        return compute_large(formula, node, &left->number, left->number, error);
    case BN_OPERATOR_NOT:
    case BN_OPERATOR_TO_FLAG:
        *left = bn_value_from_flag(is_set(left) == (node->operation == BN_OPERATOR_TO_FLAG));
        return true;
    case BN_OPERATOR_TO_NUMBER:
        left->type = BN_VALUE_NUMBER;
        return true;
    case BN_OPERATOR_TO_TEXT:
        return bn_formula_check_range(formula, node, left, error) &&
               store_text(formula, node, bn_value_format(*left), left, error);
    default:
        return compute_number(formula, node, &left->number, right->number, error);
    }
}
