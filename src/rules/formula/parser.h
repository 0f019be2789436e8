/* Parses the text of a formula into its tree. bn_formula_compile() is defined here. */
#pragma once

#include "rules/formula/tree.h"

/* What may be written at the end of an incomplete formula. */
typedef struct {
    GPtrArray *scopes;     /* BnFormulaScope, innermost first; the caller creates the array */
    const GArray *choices; /* BnFormulaChoice; nullable */
    bool allows_functions;
} BnExpectation;

/* Parses `text`, and fills in `expectation` if an operand, a
 * member or a choice can follow. */
void bn_formula_find_expectation(const BnFormulaEnvironment *environment, const char *text,
                                 BnExpectation *expectation);
