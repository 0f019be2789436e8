/* Applies the operators of a formula exactly.
 *
 * An intermediate number that does not fit a BnRational is held by GMP. Its `denominator` is then
 * 0, and its `numerator` is its index in the formula's `large_numbers` plus 1. */
#pragma once

#include "rules/formula/tree.h"

/* Applies `node->operation` to `left` and `right`, and stores the result in `left`. A unary
 * operator ignores `right`. */
[[nodiscard]] bool bn_formula_apply_operator(BnFormula *formula, const BnNode *node, BnValue *left,
                                             const BnValue *right, GError **error);
/* Compares two numbers, flags or texts like strcmp(). */
int bn_formula_compare_values(const BnFormula *formula, const BnValue *a, const BnValue *b);
/* Fails if `value`, the value of `node`, is a number that does not fit a BnRational. */
[[nodiscard]] bool bn_formula_check_range(BnFormula *formula, const BnNode *node,
                                          const BnValue *value, GError **error);
