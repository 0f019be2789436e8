/* Suggests how to continue a formula. */
#pragma once

#include "rules/formula/formula.h"

typedef struct {
    char *text;        /* replaces the word that is being typed */
    const char *label; /* translated; valid as long as the environment */
} BnFormulaCompletion;

/* Returns the BnFormulaCompletions for the byte offset `cursor` of the UTF-8 `text`, and sets
 * `replaced` to the range that one of them replaces. */
GArray *bn_formula_list_completions(const BnFormulaEnvironment *environment, const char *text,
                                    int cursor, BnFormulaSpan *replaced);
