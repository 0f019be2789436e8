#include "rules/formula/tree.h"

#include "base/i18n.h"

static void free_node(gpointer data)
{
    BnNode *node = data;

    g_clear_pointer(&node->cases, g_array_unref);
    g_free(node);
}

mpq_ptr bn_formula_new_mpq(void)
{
    mpq_ptr number = g_malloc(sizeof(mpq_t));

    mpq_init(number);
    return number;
}

void bn_formula_free_mpq(gpointer number)
{
    mpq_clear(number);
    g_free(number);
}

BnFormula *bn_formula_new(const BnFormulaEnvironment *environment, const char *text)
{
    BnFormula *formula = g_new(BnFormula, 1);

    *formula = (BnFormula){.text = g_strdup(text),
                           .environment = *environment,
                           .nodes = g_ptr_array_new_with_free_func(free_node),
                           .references = g_array_new(false, false, sizeof(BnFormulaReference)),
                           .literals = g_string_chunk_new(64),
                           .texts = g_ptr_array_new_with_free_func(g_free),
                           .large_numbers = g_ptr_array_new_with_free_func(bn_formula_free_mpq)};
    if (environment->owner)
        g_rc_box_acquire(environment->owner);
    return formula;
}

void bn_formula_free(BnFormula *formula)
{
    if (!formula)
        return;
    if (formula->environment.owner)
        g_rc_box_release_full(formula->environment.owner, formula->environment.clear_owner);
    g_free(formula->text);
    g_ptr_array_unref(formula->nodes);
    g_array_unref(formula->references);
    g_string_chunk_free(formula->literals);
    g_ptr_array_unref(formula->texts);
    g_ptr_array_unref(formula->large_numbers);
    g_free(formula);
}

BnNode *bn_formula_add_node(BnFormula *formula, BnNode node)
{
    for (gsize i = 0; i < G_N_ELEMENTS(node.operands); i++)
        node.has_dice |= node.operands[i] && node.operands[i]->has_dice;

    BnNode *copy = g_memdup2(&node, sizeof node);
    g_ptr_array_add(formula->nodes, copy);
    return copy;
}

bool bn_formula_set_error(BnFormula *formula, BnFormulaSpan span, GError **error, BnError code,
                          const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    formula->error_span = span;
    /* Translators: %d is the position of an error in a formula, and %s its message */
    return bn_set_error(error, code, _("At character %d: %s"),
                        (int)g_utf8_strlen(formula->text, span.start) + 1, message);
}

bool bn_formula_add_steps(BnFormula *formula, const BnNode *node, gint64 step_count, GError **error)
{
    formula->step_count += step_count;
    return formula->step_count <= BN_FORMULA_MAX_STEPS ||
           bn_formula_set_error(formula, node->span, error, BN_ERROR_LIMIT,
                                _("The calculation takes more than %s steps."),
                                bn_format_grouped(BN_FORMULA_MAX_STEPS).text);
}

const char *bn_formula_get_text(const BnFormula *formula)
{
    return formula->text;
}

BnValueType bn_formula_get_type(const BnFormula *formula)
{
    return formula->root->type;
}

bool bn_formula_has_dice(const BnFormula *formula)
{
    return formula->root->has_dice;
}

BnFormulaSpan bn_formula_get_error_span(const BnFormula *formula)
{
    return formula->error_span;
}

const GArray *bn_formula_get_references(const BnFormula *formula)
{
    return formula->references;
}
