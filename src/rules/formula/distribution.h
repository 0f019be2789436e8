/* The exact probability distribution of a formula's value. */
#pragma once

#include "rules/formula/formula.h"

constexpr int BN_FORMULA_MAX_OUTCOMES = 10000;

typedef struct {
    BnValue value;  /* its text is valid as long as that of bn_formula_evaluate() */
    char *fraction; /* the exact probability, such as "1/36" or "1" */
    double probability;
} BnFormulaOutcome;

/* Returns the BnFormulaOutcomes of `formula` on `record`, in ascending order of value. Fails if any
 * possible roll fails to evaluate, and with BN_ERROR_LIMIT if there are too many combinations. */
[[nodiscard]] GArray *bn_formula_compute_distribution(BnFormula *formula, const void *record,
                                                      GError **error);
