#include "rules/formula/functions.h"

#include "base/i18n.h"

constexpr guint UNLIMITED = G_MAXUINT;

static BnNode *set_usage_error(BnBuilder *builder, const BnCall *call)
{
    const BnFunction *function = call->function;

    while (!function->usage)
        function--;
    return bn_builder_set_error(builder, call->span, _("Write this function as %s."),
                                _(function->usage));
}

/* Returns the argument `index` of `call`, or nullptr if it is omitted. */
static BnNode *get_argument(const BnCall *call, guint index)
{
    return index < call->argument_count ? call->arguments[index] : nullptr;
}

static BnNode *get_argument_or_integer(BnBuilder *builder, const BnCall *call, guint index,
                                       gint64 default_value)
{
    return index < call->argument_count ? call->arguments[index]
                                        : bn_build_integer(builder, default_value, call->span);
}

static bool has_list(const BnCall *call)
{
    return call->arguments[0]->type == BN_VALUE_LIST;
}

static BnNode *build_if(BnBuilder *builder, const BnCall *call)
{
    BnNode *if_false = get_argument(call, 2);

    if (!if_false)
        if_false =
            bn_build_constant(builder,
                              call->arguments[1]->type == BN_VALUE_TEXT ? bn_value_from_text("")
                                                                        : bn_value_from_flag(false),
                              call->span);
    return bn_build_if(builder, call->arguments[0], call->arguments[1], if_false);
}

static BnNode *build_unary(BnBuilder *builder, const BnCall *call)
{
    return bn_build_unary(builder, call->function->operation, call->arguments[0]);
}

/* Applies the function's operator to its arguments from left to right, or over a list. */
static BnNode *build_reduction(BnBuilder *builder, const BnCall *call)
{
    BnOperator operation = call->function->operation;
    BnNode *node = call->arguments[0];

    if (call->argument_count < 2)
        return set_usage_error(builder, call);
    if (call->function->accepts_list && has_list(call))
        return call->argument_count > 3 ? set_usage_error(builder, call)
                                        : bn_build_fold(builder, operation, node,
                                                        call->arguments[1], get_argument(call, 2));
    for (guint i = 1; i < call->argument_count; i++)
        node = bn_build_binary(builder, operation, node, call->arguments[i]);
    return node;
}

/* Counts the elements of the list of `call` for which `condition` (nullable) is `expected`. */
static BnNode *build_element_count(BnBuilder *builder, const BnCall *call, BnNode *condition,
                                   bool expected)
{
    if (!has_list(call))
        return set_usage_error(builder, call);

    builder->frame++;
    BnNode *value = bn_build_integer(builder, 1, call->span);
    if (condition)
        value = expected ? bn_build_conversion(builder, condition, BN_VALUE_FLAG)
                         : bn_build_unary(builder, BN_OPERATOR_NOT, condition);
    builder->frame--;

    BnNode *count = bn_build_fold(builder, BN_OPERATOR_ADD, call->arguments[0], value, nullptr);
    if (count)
        count->is_term = false;
    return count;
}

static BnNode *build_count(BnBuilder *builder, const BnCall *call)
{
    return build_element_count(builder, call, get_argument(call, 1), true);
}

static BnNode *build_any(BnBuilder *builder, const BnCall *call)
{
    return bn_build_conversion(builder, build_count(builder, call), BN_VALUE_FLAG);
}

static BnNode *build_all(BnBuilder *builder, const BnCall *call)
{
    return bn_build_unary(builder, BN_OPERATOR_NOT,
                          build_element_count(builder, call, call->arguments[1], false));
}

static BnNode *build_average(BnBuilder *builder, const BnCall *call)
{
    BnNode *sum = build_reduction(builder, call);
    BnNode *count = has_list(call) ? build_element_count(builder, call, get_argument(call, 2), true)
                                   : bn_build_integer(builder, call->argument_count, call->span);

    if (sum)
        sum->is_term = false;
    return bn_build_binary(
        builder, BN_OPERATOR_DIVIDE, sum,
        bn_build_binary(builder, BN_OPERATOR_MAX, count, bn_build_integer(builder, 1, call->span)));
}

static BnNode *build_rounding_to_multiple(BnBuilder *builder, const BnCall *call)
{
    return bn_build_binary(builder, call->function->operation, call->arguments[0],
                           get_argument_or_integer(builder, call, 1, 1));
}

static BnNode *build_rounding_to_digits(BnBuilder *builder, const BnCall *call)
{
    if (call->argument_count == 1)
        return build_rounding_to_multiple(builder, call);

    BnNode *tenth =
        bn_build_constant(builder, bn_value_from_number((BnRational){1, 10}), call->span);
    return bn_build_binary(builder, call->function->operation, call->arguments[0],
                           bn_build_binary(builder, BN_OPERATOR_POWER, tenth, call->arguments[1]));
}

static BnNode *build_clamp(BnBuilder *builder, const BnCall *call)
{
    return bn_build_binary(
        builder, BN_OPERATOR_MIN,
        bn_build_binary(builder, BN_OPERATOR_MAX, call->arguments[0], call->arguments[1]),
        call->arguments[2]);
}

static BnNode *build_switch(BnBuilder *builder, const BnCall *call)
{
    return bn_build_select(builder, BN_OPERATOR_EQUAL, call->arguments[0], call->arguments + 1,
                           call->argument_count - 1);
}

/* A value below the first threshold takes the first result, as in the tables of the rules. */
static BnNode *build_lookup(BnBuilder *builder, const BnCall *call)
{
    if (call->argument_count % 2 == 0)
        return set_usage_error(builder, call);
    for (guint i = 3; i < call->argument_count; i += 2) {
        const BnNode *previous = call->arguments[i - 2], *threshold = call->arguments[i];

        if (previous->constant.type == BN_VALUE_NUMBER &&
            threshold->constant.type == BN_VALUE_NUMBER &&
            bn_rational_compare(previous->constant.number, threshold->constant.number) >= 0)
            return bn_builder_set_error(builder, threshold->span,
                                        _("The thresholds must be in ascending order."));
    }

    BnNode *node = bn_build_select(builder, BN_OPERATOR_LESS_EQUAL, call->arguments[0],
                                   call->arguments + 1, call->argument_count - 1);
    if (node)
        node->operands[1] = g_array_index(node->cases, BnCase, 0).result;
    return node;
}

static BnNode *build_choose(BnBuilder *builder, const BnCall *call)
{
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    BnNode *index = bn_build_conversion(builder, call->arguments[0], BN_VALUE_NUMBER);

    for (guint i = 1; i < call->argument_count; i++) {
        g_ptr_array_add(pairs, bn_build_integer(builder, i, call->span));
        g_ptr_array_add(pairs, call->arguments[i]);
    }
    return index ? bn_build_select(builder, BN_OPERATOR_EQUAL, index, (BnNode **)pairs->pdata,
                                   pairs->len)
                 : nullptr;
}

/* A synonym follows the function whose usage it shares. */
const BnFunction bn_formula_functions[] = {
    /* Translators: in this and the following usages, keep the function's name in English */
    {"if", N_("if(condition, then, otherwise)"), 2, 3, .build = build_if},
    {"min", N_("min(a, b, …) or min(list, value)"), 1, UNLIMITED, .build = build_reduction,
     BN_OPERATOR_MIN, true},
    {"max", N_("max(a, b, …) or max(list, value)"), 1, UNLIMITED, .build = build_reduction,
     BN_OPERATOR_MAX, true},
    {"sum", N_("sum(list, value) or sum(list, value, condition)"), 1, UNLIMITED,
     .build = build_reduction, BN_OPERATOR_ADD, true},
    {"average", N_("average(list, value) or average(list, value, condition)"), 1, UNLIMITED,
     .build = build_average, BN_OPERATOR_ADD, true},
    {"count", N_("count(list) or count(list, condition)"), 1, 2, .build = build_count,
     .accepts_list = true},
    {"any", N_("any(list, condition)"), 1, 2, .build = build_any, .accepts_list = true},
    {"all", N_("all(list, condition)"), 2, 2, .build = build_all, .accepts_list = true},
    {"round", N_("round(number) or round(number, digits)"), 1, 2, .build = build_rounding_to_digits,
     BN_OPERATOR_ROUND},
    {"roundup", N_("roundup(number) or roundup(number, digits)"), 1, 2,
     .build = build_rounding_to_digits, BN_OPERATOR_ROUND_UP},
    {"rounddown", N_("rounddown(number) or rounddown(number, digits)"), 1, 2,
     .build = build_rounding_to_digits, BN_OPERATOR_ROUND_DOWN},
    {"trunc", nullptr, 1, 2, .build = build_rounding_to_digits, BN_OPERATOR_ROUND_DOWN},
    {"floor", N_("floor(number) or floor(number, multiple)"), 1, 2,
     .build = build_rounding_to_multiple, BN_OPERATOR_FLOOR},
    {"int", nullptr, 1, 2, .build = build_rounding_to_multiple, BN_OPERATOR_FLOOR},
    {"ceiling", N_("ceiling(number) or ceiling(number, multiple)"), 1, 2,
     .build = build_rounding_to_multiple, BN_OPERATOR_CEILING},
    {"ceil", nullptr, 1, 2, .build = build_rounding_to_multiple, BN_OPERATOR_CEILING},
    {"abs", N_("abs(number)"), 1, 1, .build = build_unary, BN_OPERATOR_ABSOLUTE},
    {"mod", N_("mod(number, divisor)"), 2, 2, .build = build_reduction, BN_OPERATOR_MODULO},
    {"clamp", N_("clamp(number, lowest, highest)"), 3, 3, .build = build_clamp},
    {"contains", N_("contains(text, part)"), 2, 2, .build = build_reduction, BN_OPERATOR_CONTAINS},
    {"lookup", N_("lookup(number, threshold, result, threshold, result, …)"), 3, UNLIMITED,
     .build = build_lookup},
    {"switch", N_("switch(value, case, result, case, result, …, otherwise)"), 3, UNLIMITED,
     .build = build_switch},
    {"choose", N_("choose(number, first result, second result, …)"), 2, UNLIMITED,
     .build = build_choose},
    {},
};

const BnFunction *bn_formula_find_function(const char *name)
{
    for (const BnFunction *function = bn_formula_functions; function->name; function++)
        if (bn_matches_keyword(name, function->name))
            return function;
    return nullptr;
}

BnNode *bn_build_call(BnBuilder *builder, const BnCall *call)
{
    const BnFunction *function = call->function;

    if (call->argument_count < function->min_arguments ||
        call->argument_count > function->max_arguments)
        return set_usage_error(builder, call);

    BnNode *node = function->build(builder, call);
    if (node) {
        node->span = call->span;
        node->is_term = function->accepts_list && has_list(call) && builder->frame == 0;
    }
    return node;
}
