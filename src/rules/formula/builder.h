/* Builds the typed nodes of a formula. Each function converts its operands to the types that it
 * needs. It returns nullptr if an operand is nullptr or has an unsuitable type; the builder keeps
 * the first error. */
#pragma once

#include "rules/formula/tree.h"

typedef struct {
    const BnFormulaScope *scope; /* nullable */
    int reference;               /* to the list whose elements it holds, or -1 */
} BnFrame;

typedef struct {
    BnFormula *formula;
    GError *error;
    BnFrame frames[BN_FORMULA_MAX_NESTING + 2];
    int frame; /* index of the innermost frame */
} BnBuilder;

/* Sets the error of `builder` unless it has one, and returns nullptr. */
BnNode *bn_builder_set_error(BnBuilder *builder, BnFormulaSpan span, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

BnNode *bn_build_constant(BnBuilder *builder, BnValue value, BnFormulaSpan span);
BnNode *bn_build_integer(BnBuilder *builder, gint64 integer, BnFormulaSpan span);
/* Reads `name` through `link` or, if that is nullptr, from `frame`. `argument` is nullable. */
BnNode *bn_build_name(BnBuilder *builder, BnFormulaName *name, const BnNode *link, int frame,
                      const BnFormulaChoice *argument, BnFormulaSpan span);
/* Converts `node` to `type`. A list converts as its length, and a record as its name or as whether
 * the link is set. */
BnNode *bn_build_conversion(BnBuilder *builder, BnNode *node, BnValueType type);
BnNode *bn_build_unary(BnBuilder *builder, BnOperator operation, BnNode *operand);
BnNode *bn_build_binary(BnBuilder *builder, BnOperator operation, BnNode *left, BnNode *right);
BnNode *bn_build_if(BnBuilder *builder, BnNode *condition, BnNode *if_true, BnNode *if_false);
/* Selects by `key`. `arguments` holds `argument_count` nodes: pairs of a key and a result, then
 * optionally the default. `operation` is BN_OPERATOR_EQUAL or BN_OPERATOR_LESS_EQUAL. */
BnNode *bn_build_select(BnBuilder *builder, BnOperator operation, BnNode *key, BnNode **arguments,
                        guint argument_count);
BnNode *bn_build_dice(BnBuilder *builder, BnNode *count, BnNode *sides);
/* Combines `value` for each element of `list` that passes `filter` (nullable). `value` and `filter`
 * must have been built in the frame after the current one. */
BnNode *bn_build_fold(BnBuilder *builder, BnOperator operation, BnNode *list, BnNode *value,
                      BnNode *filter);

/* Returns the element of `choices` that matches `text`. Otherwise sets an error that lists them. */
const BnFormulaChoice *bn_builder_parse_choice(BnBuilder *builder, const GArray *choices,
                                               const char *text, BnFormulaSpan span);
