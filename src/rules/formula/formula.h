/* The formula language: exact arithmetic, conditions and dice, without loops or I/O. See
 * docs/formulas.md. To use the records of a campaign, compile with campaign/formula/compile.h.
 *
 * A compiled formula is confined to one thread. */
#pragma once

#include "rules/formula/scope.h"

constexpr int BN_FORMULA_MAX_LENGTH = 4000; /* characters */
constexpr int BN_FORMULA_MAX_NESTING = 64;
constexpr int BN_FORMULA_MAX_DICE = 1000; /* in one roll, such as 1000d6 */
constexpr int BN_FORMULA_MAX_SIDES = 1000000;
constexpr int BN_FORMULA_MAX_STEPS = 5000000; /* operations and dice in one evaluation */

typedef struct BnFormula BnFormula;

/* A range of bytes in a formula's text. `end` is exclusive. */
typedef struct {
    int start;
    int end;
} BnFormulaSpan;

typedef struct {
    /* The result is converted to this type. Every value can be a flag or text, and a flag can be a
     * number. */
    BnValueType type;
    bool allows_dice;
} BnFormulaOptions;

/* Compiles `text`. On failure, returns nullptr and sets `error_span` (nullable); the message of
 * `error` includes the position. `environment` is copied. */
[[nodiscard]] BnFormula *bn_formula_compile(const BnFormulaEnvironment *environment,
                                            const char *text, BnFormulaOptions options,
                                            BnFormulaSpan *error_span, GError **error);
void bn_formula_free(BnFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnFormula, bn_formula_free)

const char *bn_formula_get_text(const BnFormula *formula);
/* Returns BN_VALUE_NUMBER, BN_VALUE_FLAG or BN_VALUE_TEXT. */
BnValueType bn_formula_get_type(const BnFormula *formula);
bool bn_formula_has_dice(const BnFormula *formula);

/* The source of an evaluation's dice. `roll` is called for each die in order, and returns a number
 * in [1, `sides`]. Dice in a branch that is not taken are not rolled. */
typedef struct {
    int (*roll)(int sides, gpointer data);
    gpointer data;
} BnFormulaDice;

/* Evaluates `formula` on `record`, which is nullptr if it was compiled without one. `dice` may be
 * nullptr if it has no dice. Text in `value` is valid until the next evaluation of `formula`, and
 * no longer than the records. Fails on a division by zero, or if a limit is exceeded. */
[[nodiscard]] bool bn_formula_evaluate(BnFormula *formula, const void *record,
                                       const BnFormulaDice *dice, BnValue *value, GError **error);
/* Like bn_formula_evaluate(), and returns the formula's text with the value of each name, roll and
 * sum that was used: "1d6 (4) + level (3)". The caller frees it. Returns nullptr on failure. */
[[nodiscard]] char *bn_formula_explain(BnFormula *formula, const void *record,
                                       const BnFormulaDice *dice, BnValue *value, GError **error);
/* Returns the position of the error of the last failed evaluation or distribution. */
BnFormulaSpan bn_formula_get_error_span(const BnFormula *formula);

/* One use of a name in a formula. */
typedef struct {
    const BnFormulaName *name;
    BnFormulaSpan span;
    /* The index of the reference to the link or list through which the name is read, or -1 if it is
     * read from the formula's record or is global. It is less than the reference's own index. */
    int parent;
    const BnFormulaChoice *argument; /* nullable */
} BnFormulaReference;

/* Returns the BnFormulaReferences of `formula`. */
const GArray *bn_formula_get_references(const BnFormula *formula);
