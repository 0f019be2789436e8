/* Evaluates the nodes of a formula. */
#pragma once

#include "rules/formula/tree.h"

typedef struct {
    BnFormula *formula;
    const BnFormulaDice *dice; /* nullable */
    GArray *terms;             /* collects the values for bn_formula_explain(); nullable */
    GError **error;
    const void *frames[BN_FORMULA_MAX_NESTING + 2];
} BnEvaluator;

/* Starts an evaluation of `formula` on `record`, which invalidates the text of the previous one. */
void bn_evaluator_init(BnEvaluator *evaluator, BnFormula *formula, const void *record,
                       GError **error);
[[nodiscard]] bool bn_evaluator_evaluate_node(BnEvaluator *evaluator, const BnNode *node,
                                              BnValue *value);
/* Returns the branch that the BN_NODE_IF or BN_NODE_SELECT `node` takes if its first operand is
 * `key`, or nullptr on failure. */
[[nodiscard]] const BnNode *bn_evaluator_select_branch(BnEvaluator *evaluator, const BnNode *node,
                                                       const BnValue *key);
/* Returns the records of the BN_NODE_FOLD `node` that pass its filter, or nullptr on failure. */
[[nodiscard]] GPtrArray *bn_evaluator_list_elements(BnEvaluator *evaluator, const BnNode *node);
/* Fails unless `count` and `sides`, the operands of the BN_NODE_DICE `node`, are within limits. */
[[nodiscard]] bool bn_evaluator_check_dice(BnEvaluator *evaluator, const BnNode *node,
                                           BnRational count, BnRational sides);
