/* Each roll in a formula is independent and is used once, so the distribution of a node follows
 * from those of its operands. A distribution is a GTree from BnValue to probability (mpq_ptr). */
#include "rules/formula/distribution.h"

#include "base/i18n.h"
#include "rules/formula/evaluator.h"
#include "rules/formula/operators.h"

#include <gmp.h>

#define FOREACH_OUTCOME(outcome, distribution)                                                     \
    for (GTreeNode * (outcome) = g_tree_node_first(distribution); (outcome);                       \
         (outcome) = g_tree_node_next(outcome))

static GTree *compute_node(BnEvaluator *evaluator, const BnNode *node);

static int compare_keys(gconstpointer a, gconstpointer b, gpointer formula)
{
    return bn_formula_compare_values(formula, a, b);
}

static GTree *create_distribution(BnEvaluator *evaluator)
{
    return g_tree_new_full(compare_keys, evaluator->formula, g_free, bn_formula_free_mpq);
}

/* Returns the probability of `value` in `distribution`, and inserts it as 0 if it is missing. */
static mpq_ptr ensure_outcome(GTree *distribution, const BnValue *value)
{
    mpq_ptr probability = g_tree_lookup(distribution, value);

    if (!probability) {
        probability = bn_formula_new_mpq();
        g_tree_insert(distribution, g_memdup2(value, sizeof *value), probability);
    }
    return probability;
}

static GTree *create_certain_distribution(BnEvaluator *evaluator, BnValue value)
{
    GTree *distribution = create_distribution(evaluator);

    mpq_set_ui(ensure_outcome(distribution, &value), 1, 1);
    return distribution;
}

static bool check_outcome_count(BnEvaluator *evaluator, const BnNode *node, gint64 outcome_count)
{
    return outcome_count <= BN_FORMULA_MAX_OUTCOMES ||
           bn_formula_set_error(evaluator->formula, node->span, evaluator->error, BN_ERROR_LIMIT,
                                _("The dice have more than %s possible results."),
                                bn_format_grouped(BN_FORMULA_MAX_OUTCOMES).text);
}

/* Adds `a` × `b` to the probability of `value` in `distribution`. */
static bool add_outcome(BnEvaluator *evaluator, const BnNode *node, GTree *distribution,
                        const BnValue *value, const mpq_t a, const mpq_t b)
{
    mpq_ptr probability = ensure_outcome(distribution, value);
    mpq_t product;

    mpq_init(product);
    mpq_mul(product, a, b);
    mpq_add(probability, probability, product);
    mpq_clear(product);
    return check_outcome_count(evaluator, node, g_tree_nnodes(distribution)) &&
           bn_formula_add_steps(evaluator->formula, node,
                                8 + 2 * (gint64)mpz_size(mpq_denref(probability)),
                                evaluator->error);
}

/* Adds `part` (nullable), which occurs with probability `weight`, to `distribution`. */
static bool add_distribution(BnEvaluator *evaluator, const BnNode *node, GTree *distribution,
                             GTree *part, const mpq_t weight)
{
    if (!part)
        return false;
    FOREACH_OUTCOME(outcome, part)
    if (!add_outcome(evaluator, node, distribution, g_tree_node_key(outcome),
                     g_tree_node_value(outcome), weight))
        return false;
    return true;
}

/* Returns the distribution of the sum of `count` dice with `sides` sides. */
static GTree *compute_roll(BnEvaluator *evaluator, const BnNode *node, gint64 count, gint64 sides)
{
    gint64 length = count * (sides - 1) + 1;
    if (!check_outcome_count(evaluator, node, length) ||
        !bn_formula_add_steps(evaluator->formula, node, count * length / 2, evaluator->error))
        return nullptr;

    /* ways[i] is the number of rolls whose sum exceeds the minimum by i. */
    g_autofree mpz_t *ways = g_new(mpz_t, length);
    for (gint64 i = 0; i < length; i++)
        mpz_init_set_ui(ways[i], i == 0);
    for (gint64 die = 1; die <= count; die++) {
        gint64 last = die * (sides - 1);
        for (gint64 i = 1; i <= last; i++)
            mpz_add(ways[i], ways[i], ways[i - 1]);
        for (gint64 i = last; i >= sides; i--)
            mpz_sub(ways[i], ways[i], ways[i - sides]);
    }

    GTree *distribution = create_distribution(evaluator);
    for (gint64 i = 0; i < length; i++) {
        BnValue sum = bn_value_from_integer(count + i);
        mpq_ptr probability = ensure_outcome(distribution, &sum);

        mpz_set(mpq_numref(probability), ways[i]);
        mpz_ui_pow_ui(mpq_denref(probability), (unsigned long)sides, (unsigned long)count);
        mpq_canonicalize(probability);
        mpz_clear(ways[i]);
    }
    return distribution;
}

/* Adds the result of `node` for one outcome of each operand to `distribution`. */
static bool add_combination(BnEvaluator *evaluator, const BnNode *node, GTree *distribution,
                            GTreeNode *left, GTreeNode *right)
{
    BnValue value = *(const BnValue *)g_tree_node_key(left);
    const BnValue *right_value = g_tree_node_key(right);

    if (node->kind != BN_NODE_DICE)
        return bn_formula_apply_operator(evaluator->formula, node, &value, right_value,
                                         evaluator->error) &&
               add_outcome(evaluator, node, distribution, &value, g_tree_node_value(left),
                           g_tree_node_value(right));
    if (!bn_evaluator_check_dice(evaluator, node, value.number, right_value->number))
        return false;

    g_autoptr(GTree) roll =
        compute_roll(evaluator, node, value.number.numerator, right_value->number.numerator);
    mpq_t weight;
    mpq_init(weight);
    mpq_mul(weight, g_tree_node_value(left), g_tree_node_value(right));
    bool is_added = add_distribution(evaluator, node, distribution, roll, weight);
    mpq_clear(weight);
    return is_added;
}

/* NOLINTBEGIN(misc-no-recursion): BN_FORMULA_MAX_LENGTH limits the depth */
/* Returns the distribution of `node` with the operands `left` and `right_node` (nullable). */
static GTree *combine_operands(BnEvaluator *evaluator, const BnNode *node, GTree *left,
                               const BnNode *right_node)
{
    g_autoptr(GTree) right = right_node
                                 ? compute_node(evaluator, right_node)
                                 : create_certain_distribution(evaluator, bn_value_from_integer(0));
    g_autoptr(GTree) distribution = create_distribution(evaluator);

    if (!right)
        return nullptr;
    FOREACH_OUTCOME(left_outcome, left)
    FOREACH_OUTCOME(right_outcome, right)
    if (!add_combination(evaluator, node, distribution, left_outcome, right_outcome))
        return nullptr;
    return g_steal_pointer(&distribution);
}

static GTree *mix_branches(BnEvaluator *evaluator, const BnNode *node, GTree *keys)
{
    g_autoptr(GTree) distribution = create_distribution(evaluator);

    FOREACH_OUTCOME(key, keys)
    {
        const BnNode *branch = bn_evaluator_select_branch(evaluator, node, g_tree_node_key(key));
        g_autoptr(GTree) part = branch ? compute_node(evaluator, branch) : nullptr;

        if (!add_distribution(evaluator, node, distribution, part, g_tree_node_value(key)))
            return nullptr;
    }
    return g_steal_pointer(&distribution);
}

static GTree *compute_fold(BnEvaluator *evaluator, const BnNode *node)
{
    g_autoptr(GPtrArray) elements = bn_evaluator_list_elements(evaluator, node);
    if (!elements)
        return nullptr;

    GTree *distribution = create_certain_distribution(evaluator, bn_value_from_integer(0));
    for (guint i = 0; distribution && i < elements->len; i++) {
        g_autoptr(GTree) previous = distribution;

        evaluator->frames[node->frame] = elements->pdata[i];
        distribution = i ? combine_operands(evaluator, node, previous, node->operands[1])
                         : compute_node(evaluator, node->operands[1]);
    }
    return distribution;
}

static GTree *compute_node(BnEvaluator *evaluator, const BnNode *node)
{
    BnValue value;

    if (!node->has_dice)
        return bn_evaluator_evaluate_node(evaluator, node, &value)
                   ? create_certain_distribution(evaluator, value)
                   : nullptr;
    if (node->kind == BN_NODE_FOLD)
        return compute_fold(evaluator, node);

    g_autoptr(GTree) first = compute_node(evaluator, node->operands[0]);
    if (!first)
        return nullptr;
    if (node->kind == BN_NODE_IF || node->kind == BN_NODE_SELECT)
        return mix_branches(evaluator, node, first);
    return combine_operands(evaluator, node, first, node->operands[1]);
}
/* NOLINTEND(misc-no-recursion) */

static char *format_fraction(const mpq_t fraction)
{
    gsize size =
        mpz_sizeinbase(mpq_numref(fraction), 10) + mpz_sizeinbase(mpq_denref(fraction), 10) + 3;
    return mpq_get_str(g_malloc(size), 10, fraction);
}

static void clear_outcome(gpointer outcome)
{
    g_free(((BnFormulaOutcome *)outcome)->fraction);
}

GArray *bn_formula_compute_distribution(BnFormula *formula, const void *record, GError **error)
{
    BnEvaluator evaluator;

    bn_evaluator_init(&evaluator, formula, record, error);
    g_autoptr(GTree) distribution = compute_node(&evaluator, formula->root);
    if (!distribution)
        return nullptr;

    g_autoptr(GArray) outcomes = g_array_new(false, false, sizeof(BnFormulaOutcome));
    g_array_set_clear_func(outcomes, clear_outcome);
    FOREACH_OUTCOME(entry, distribution)
    {
        const BnValue *value = g_tree_node_key(entry);
        if (!bn_formula_check_range(formula, formula->root, value, error))
            return nullptr;

        BnFormulaOutcome outcome = {*value, format_fraction(g_tree_node_value(entry)),
                                    mpq_get_d(g_tree_node_value(entry))};
        g_array_append_val(outcomes, outcome);
    }
    return g_steal_pointer(&outcomes);
}
