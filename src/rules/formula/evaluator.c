#include "rules/formula/evaluator.h"

#include "base/i18n.h"
#include "rules/formula/operators.h"

typedef struct {
    int offset; /* the end of the node's text */
    BnValue value;
} Term;

void bn_evaluator_init(BnEvaluator *evaluator, BnFormula *formula, const void *record,
                       GError **error)
{
    /* The other frames are written before they are read, and are too large to clear each time. */
    evaluator->formula = formula;
    evaluator->dice = nullptr;
    evaluator->terms = nullptr;
    evaluator->error = error;
    evaluator->frames[0] = record;
    formula->step_count = 0;
    if (formula->texts->len)
        g_ptr_array_set_size(formula->texts, 0);
    if (formula->large_numbers->len)
        g_ptr_array_set_size(formula->large_numbers, 0);
}

/* Returns the value of a name of `type` that is read through an empty link. */
static BnValue create_empty_value(BnValueType type)
{
    if (type == BN_VALUE_TEXT)
        return bn_value_from_text("");
    if (type == BN_VALUE_LIST)
        return bn_value_from_list(g_ptr_array_new());
    if (type == BN_VALUE_RECORD)
        return bn_value_from_record(nullptr);
    return (BnValue){type, .number = {0, 1}};
}

/* NOLINTBEGIN(misc-no-recursion): BN_FORMULA_MAX_LENGTH limits the depth */
static bool evaluate_name(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    const void *record = nullptr;
    GError *cause = nullptr;

    if (node->operands[0]) {
        if (!bn_evaluator_evaluate_node(evaluator, node->operands[0], value))
            return false;
        record = value->record;
    } else if (node->frame != BN_GLOBAL_FRAME) {
        record = evaluator->frames[node->frame];
    }

    if (!record && node->frame != BN_GLOBAL_FRAME) {
        *value = create_empty_value(node->type);
    } else if (!node->name->get(node->name, record, node->argument, value, &cause)) {
        bn_formula_set_error(evaluator->formula, node->span, evaluator->error, cause->code, "%s",
                             cause->message);
        g_error_free(cause);
        return false;
    }
    return true;
}

static bool evaluate_operation(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    BnValue right = {};

    return bn_evaluator_evaluate_node(evaluator, node->operands[0], value) &&
           (!node->operands[1] ||
            bn_evaluator_evaluate_node(evaluator, node->operands[1], &right)) &&
           bn_formula_apply_operator(evaluator->formula, node, value, &right, evaluator->error);
}

const BnNode *bn_evaluator_select_branch(BnEvaluator *evaluator, const BnNode *node,
                                         const BnValue *key)
{
    if (node->kind == BN_NODE_IF)
        return node->operands[bn_value_is_true(*key) ? 1 : 2];

    const BnNode *branch = node->operands[1];
    for (guint i = 0; i < node->cases->len; i++) {
        const BnCase *candidate = &g_array_index(node->cases, BnCase, i);
        BnValue match;

        if (!bn_evaluator_evaluate_node(evaluator, candidate->key, &match) ||
            !bn_formula_apply_operator(evaluator->formula, node, &match, key, evaluator->error))
            return nullptr;
        if (!bn_value_is_true(match))
            continue;
        branch = candidate->result;
        if (node->operation != BN_OPERATOR_LESS_EQUAL)
            break;
    }
    if (!branch && bn_formula_check_range(evaluator->formula, node, key, evaluator->error)) {
        g_autofree char *text = bn_value_format(*key);
        bn_formula_set_error(evaluator->formula, node->span, evaluator->error, BN_ERROR_INVALID,
                             _("The list has no result for “%s”."), text);
    }
    return branch;
}

static bool evaluate_branch(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    if (!bn_evaluator_evaluate_node(evaluator, node->operands[0], value))
        return false;

    const BnNode *branch = bn_evaluator_select_branch(evaluator, node, value);
    return branch && bn_evaluator_evaluate_node(evaluator, branch, value);
}

bool bn_evaluator_check_dice(BnEvaluator *evaluator, const BnNode *node, BnRational count,
                             BnRational sides)
{
    if (count.denominator != 1 || count.numerator < 0 || count.numerator > BN_FORMULA_MAX_DICE)
        return bn_formula_set_error(evaluator->formula, node->span, evaluator->error,
                                    BN_ERROR_LIMIT,
                                    _("The number of dice must be a whole number from 0 to %s."),
                                    bn_format_grouped(BN_FORMULA_MAX_DICE).text);
    if (sides.denominator != 1 || sides.numerator < 1 || sides.numerator > BN_FORMULA_MAX_SIDES)
        return bn_formula_set_error(evaluator->formula, node->span, evaluator->error,
                                    BN_ERROR_LIMIT,
                                    _("The number of sides must be a whole number from 1 to %s."),
                                    bn_format_grouped(BN_FORMULA_MAX_SIDES).text);
    return true;
}

static bool evaluate_dice(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    constexpr gint64 STEPS_PER_DIE = 20; /* the caller may compute a hash for each die */
    BnValue count, sides;
    gint64 total = 0;

    g_return_val_if_fail(evaluator->dice, false);
    if (!bn_evaluator_evaluate_node(evaluator, node->operands[0], &count) ||
        !bn_evaluator_evaluate_node(evaluator, node->operands[1], &sides) ||
        !bn_evaluator_check_dice(evaluator, node, count.number, sides.number) ||
        !bn_formula_add_steps(evaluator->formula, node, count.number.numerator * STEPS_PER_DIE,
                              evaluator->error))
        return false;
    for (gint64 i = 0; i < count.number.numerator; i++)
        total += evaluator->dice->roll((int)sides.number.numerator, evaluator->dice->data);
    *value = bn_value_from_integer(total);
    return true;
}

GPtrArray *bn_evaluator_list_elements(BnEvaluator *evaluator, const BnNode *node)
{
    BnValue value;

    if (!bn_evaluator_evaluate_node(evaluator, node->operands[0], &value))
        return nullptr;

    g_autoptr(GPtrArray) elements = value.list;
    if (!bn_formula_add_steps(evaluator->formula, node, elements->len, evaluator->error))
        return nullptr;
    if (!node->operands[2])
        return g_steal_pointer(&elements);

    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    for (guint i = 0; i < elements->len; i++) {
        evaluator->frames[node->frame] = elements->pdata[i];
        if (!bn_evaluator_evaluate_node(evaluator, node->operands[2], &value))
            return nullptr;
        if (bn_value_is_true(value))
            g_ptr_array_add(matches, elements->pdata[i]);
    }
    return g_steal_pointer(&matches);
}

static bool evaluate_fold(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    g_autoptr(GPtrArray) elements = bn_evaluator_list_elements(evaluator, node);
    if (!elements)
        return false;

    *value = bn_value_from_integer(0);
    for (guint i = 0; i < elements->len; i++) {
        BnValue element_value;

        evaluator->frames[node->frame] = elements->pdata[i];
        if (!bn_evaluator_evaluate_node(evaluator, node->operands[1], i ? &element_value : value) ||
            (i && !bn_formula_apply_operator(evaluator->formula, node, value, &element_value,
                                             evaluator->error)))
            return false;
    }
    return true;
}

static bool evaluate_by_kind(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    switch (node->kind) {
    case BN_NODE_NAME:
        return evaluate_name(evaluator, node, value);
    case BN_NODE_OPERATION:
        return evaluate_operation(evaluator, node, value);
    case BN_NODE_IF:
    case BN_NODE_SELECT:
        return evaluate_branch(evaluator, node, value);
    case BN_NODE_DICE:
        return evaluate_dice(evaluator, node, value);
    case BN_NODE_FOLD:
        return evaluate_fold(evaluator, node, value);
    case BN_NODE_CONSTANT:
    default:
        *value = node->constant;
        return true;
    }
}

bool bn_evaluator_evaluate_node(BnEvaluator *evaluator, const BnNode *node, BnValue *value)
{
    if (++evaluator->formula->step_count > BN_FORMULA_MAX_STEPS &&
        !bn_formula_add_steps(evaluator->formula, node, 0, evaluator->error))
        return false;
    if (!evaluate_by_kind(evaluator, node, value))
        return false;
    if (evaluator->terms && node->is_term) {
        Term term = {node->span.end, *value};
        g_array_append_val(evaluator->terms, term);
    }
    return true;
}
/* NOLINTEND(misc-no-recursion) */

static bool evaluate_root(BnFormula *formula, const void *record, const BnFormulaDice *dice,
                          GArray *terms, BnValue *value, GError **error)
{
    BnEvaluator evaluator;

    bn_evaluator_init(&evaluator, formula, record, error);
    evaluator.dice = dice;
    evaluator.terms = terms;
    return bn_evaluator_evaluate_node(&evaluator, formula->root, value) &&
           bn_formula_check_range(formula, formula->root, value, error);
}

bool bn_formula_evaluate(BnFormula *formula, const void *record, const BnFormulaDice *dice,
                         BnValue *value, GError **error)
{
    return evaluate_root(formula, record, dice, nullptr, value, error);
}

static int compare_terms(gconstpointer a, gconstpointer b)
{
    return ((const Term *)a)->offset - ((const Term *)b)->offset;
}

char *bn_formula_explain(BnFormula *formula, const void *record, const BnFormulaDice *dice,
                         BnValue *value, GError **error)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(Term));
    if (!evaluate_root(formula, record, dice, terms, value, error))
        return nullptr;

    GString *text = g_string_new(nullptr);
    int offset = 0;

    g_array_sort(terms, compare_terms);
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = &g_array_index(terms, Term, i);
        if (term->offset == offset ||
            !bn_formula_check_range(formula, formula->root, &term->value, nullptr))
            continue;

        g_autofree char *value_text = bn_value_format(term->value);
        g_string_append_len(text, formula->text + offset, term->offset - offset);
        g_string_append_printf(text, " (%s)", value_text);
        offset = term->offset;
    }
    return g_string_free(g_string_append(text, formula->text + offset), false);
}
