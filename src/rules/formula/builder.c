#include "rules/formula/builder.h"

#include "base/i18n.h"

BnNode *bn_builder_set_error(BnBuilder *builder, BnFormulaSpan span, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!builder->error)
        bn_formula_set_error(builder->formula, span, &builder->error, BN_ERROR_INVALID, "%s",
                             message);
    return nullptr;
}

/* Adds `node`, whose span is extended over those of its operands. */
static BnNode *add_compound_node(BnBuilder *builder, BnNode node)
{
    node.span = node.operands[0]->span;
    for (gsize i = 1; i < G_N_ELEMENTS(node.operands) && node.operands[i]; i++)
        node.span = (BnFormulaSpan){MIN(node.span.start, node.operands[i]->span.start),
                                    MAX(node.span.end, node.operands[i]->span.end)};
    return bn_formula_add_node(builder->formula, node);
}

static BnNode *add_operation(BnBuilder *builder, BnOperator operation, BnValueType type,
                             const BnNode *left, const BnNode *right)
{
    return add_compound_node(
        builder, (BnNode){BN_NODE_OPERATION, type, operation, .operands = {left, right}});
}

BnNode *bn_build_constant(BnBuilder *builder, BnValue value, BnFormulaSpan span)
{
    if (value.type == BN_VALUE_TEXT)
        value.text = g_string_chunk_insert(builder->formula->literals, value.text);
    return bn_formula_add_node(
        builder->formula, (BnNode){BN_NODE_CONSTANT, value.type, .span = span, .constant = value});
}

BnNode *bn_build_integer(BnBuilder *builder, gint64 integer, BnFormulaSpan span)
{
    return bn_build_constant(builder, bn_value_from_integer(integer), span);
}

BnNode *bn_build_name(BnBuilder *builder, BnFormulaName *name, const BnNode *link, int frame,
                      const BnFormulaChoice *argument, BnFormulaSpan span)
{
    GArray *references = builder->formula->references;
    BnFormulaReference reference = {name, span, -1, argument};
    if (link)
        reference.parent = link->reference;
    else if (frame != BN_GLOBAL_FRAME)
        reference.parent = builder->frames[frame].reference;
    g_array_append_val(references, reference);

    bool is_scalar = name->type != BN_VALUE_RECORD && name->type != BN_VALUE_LIST;
    return bn_formula_add_node(
        builder->formula,
        (BnNode){BN_NODE_NAME, name->type, .span = {link ? link->span.start : span.start, span.end},
                 .is_term = is_scalar && builder->frame == 0, .operands = {link}, .name = name,
                 .argument = argument, .frame = frame, .reference = (int)references->len - 1});
}

/* ---- Types ---- */

static BnNode *set_type_error(BnBuilder *builder, const BnNode *node, BnValueType expected)
{
    g_autofree char *source = g_strndup(builder->formula->text + node->span.start,
                                        (gsize)(node->span.end - node->span.start));
    g_autofree char *excerpt = bn_truncate_text(source, 40);

    return bn_builder_set_error(builder, node->span,
                                expected == BN_VALUE_NUMBER
                                    ? _("A number is needed here, and %s is not one.")
                                    : _("Text is needed here, and %s has no name."),
                                excerpt);
}

static BnNode *convert_record_to_text(BnBuilder *builder, const BnNode *record)
{
    BnFormulaName *name = bn_formula_scope_find_name(record->name->target, "name");

    if (!name)
        return set_type_error(builder, record, BN_VALUE_TEXT);
    return bn_build_name(builder, name, record, 0, nullptr,
                         (BnFormulaSpan){record->span.end, record->span.end});
}

/* NOLINTBEGIN(misc-no-recursion): a conversion adds at most one fold */
BnNode *bn_build_conversion(BnBuilder *builder, BnNode *node, BnValueType type)
{
    if (node && node->type == BN_VALUE_LIST)
        node = bn_build_fold(builder, BN_OPERATOR_ADD, node,
                             bn_build_integer(builder, 1, node->span), nullptr);
    if (!node || node->type == type)
        return node;

    if (type == BN_VALUE_FLAG) {
        BnNode *flag = add_operation(builder, BN_OPERATOR_TO_FLAG, type, node, nullptr);
        flag->is_term = node->type == BN_VALUE_RECORD && builder->frame == 0;
        return flag;
    }
    if (type == BN_VALUE_NUMBER)
        return node->type == BN_VALUE_FLAG
                   ? add_operation(builder, BN_OPERATOR_TO_NUMBER, type, node, nullptr)
                   : set_type_error(builder, node, type);
    if (node->type == BN_VALUE_RECORD)
        return convert_record_to_text(builder, node);
    return type == BN_VALUE_TEXT ? add_operation(builder, BN_OPERATOR_TO_TEXT, type, node, nullptr)
                                 : node;
}

/* Returns the type to which results of the types `a` and `b` are both converted. */
static BnValueType get_common_type(BnValueType a, BnValueType b)
{
    if (a == BN_VALUE_TEXT || a == BN_VALUE_RECORD || b == BN_VALUE_TEXT || b == BN_VALUE_RECORD)
        return BN_VALUE_TEXT;
    return a == BN_VALUE_FLAG && b == BN_VALUE_FLAG ? BN_VALUE_FLAG : BN_VALUE_NUMBER;
}

/* Returns the type to which values of the types `a` and `b` are converted for a test of equality.
 */
static BnValueType get_comparison_type(BnValueType a, BnValueType b)
{
    bool is_text = get_common_type(a, a) == BN_VALUE_TEXT && get_common_type(b, b) == BN_VALUE_TEXT;
    return is_text ? BN_VALUE_TEXT : BN_VALUE_NUMBER;
}

/* ---- Operations ---- */

const BnFormulaChoice *bn_builder_parse_choice(BnBuilder *builder, const GArray *choices,
                                               const char *text, BnFormulaSpan span)
{
    constexpr guint MAX_LISTED = 20;
    const BnFormulaChoice *choice = bn_formula_find_choice(choices, text);
    if (choice)
        return choice;

    g_autofree char *excerpt = bn_truncate_text(text, 40);
    g_autoptr(GString) keys = g_string_new(nullptr);
    for (guint i = 0; i < choices->len && i <= MAX_LISTED; i++)
        g_string_append_printf(keys, "%s%s", i ? ", " : "",
                               i < MAX_LISTED ? g_array_index(choices, BnFormulaChoice, i).key
                                              : "…");
    bn_builder_set_error(builder, span, _("“%s” is not one of the choices: %s."), excerpt,
                         keys->str);
    return nullptr;
}

/* If `literal` is a text literal and `subject` a name with choices, replaces the literal's text
 * with the matching key. Returns false if it has not replaced it, or has set an error. */
static bool resolve_choice(BnBuilder *builder, const BnNode *subject, BnNode *literal)
{
    if (subject->kind != BN_NODE_NAME || !subject->name->choices ||
        literal->kind != BN_NODE_CONSTANT || literal->type != BN_VALUE_TEXT ||
        !*literal->constant.text)
        return false;

    const BnFormulaChoice *choice = bn_builder_parse_choice(builder, subject->name->choices,
                                                            literal->constant.text, literal->span);
    if (choice)
        literal->constant.text = choice->key;
    return choice;
}

BnNode *bn_build_unary(BnBuilder *builder, BnOperator operation, BnNode *operand)
{
    BnValueType type = operation == BN_OPERATOR_NOT ? BN_VALUE_FLAG : BN_VALUE_NUMBER;

    operand = bn_build_conversion(builder, operand, type);
    return operand ? add_operation(builder, operation, type, operand, nullptr) : nullptr;
}

BnNode *bn_build_binary(BnBuilder *builder, BnOperator operation, BnNode *left, BnNode *right)
{
    BnValueType operand_type = BN_VALUE_NUMBER;
    BnValueType type = operation >= BN_OPERATOR_EQUAL ? BN_VALUE_FLAG : BN_VALUE_NUMBER;

    if (!left || !right)
        return nullptr;
    if (operation == BN_OPERATOR_EQUAL) {
        if (left->type == BN_VALUE_RECORD && right->type == BN_VALUE_RECORD)
            return add_operation(builder, operation, type, left, right);
        if (resolve_choice(builder, left, right) || resolve_choice(builder, right, left))
            return add_operation(builder, BN_OPERATOR_SAME_KEY, type, left, right);
        operand_type = get_comparison_type(left->type, right->type);
    } else if (operation == BN_OPERATOR_CONTAINS) {
        operand_type = BN_VALUE_TEXT;
    } else if (operation == BN_OPERATOR_CONCATENATE) {
        operand_type = type = BN_VALUE_TEXT;
    }

    left = bn_build_conversion(builder, left, operand_type);
    right = bn_build_conversion(builder, right, operand_type);
    return builder->error ? nullptr : add_operation(builder, operation, type, left, right);
}

BnNode *bn_build_if(BnBuilder *builder, BnNode *condition, BnNode *if_true, BnNode *if_false)
{
    if (!condition || !if_true || !if_false)
        return nullptr;

    BnNode node = {BN_NODE_IF, .type = get_common_type(if_true->type, if_false->type)};
    node.operands[0] = bn_build_conversion(builder, condition, BN_VALUE_FLAG);
    node.operands[1] = bn_build_conversion(builder, if_true, node.type);
    node.operands[2] = bn_build_conversion(builder, if_false, node.type);
    return builder->error ? nullptr : add_compound_node(builder, node);
}

BnNode *bn_build_select(BnBuilder *builder, BnOperator operation, BnNode *key, BnNode **arguments,
                        guint argument_count)
{
    BnValueType key_type = operation == BN_OPERATOR_EQUAL
                               ? get_comparison_type(key->type, key->type)
                               : BN_VALUE_NUMBER;
    BnNode *last = arguments[argument_count - 1];
    BnNode *node =
        bn_formula_add_node(builder->formula, (BnNode){BN_NODE_SELECT, last->type, operation,
                                                       .span = {key->span.start, last->span.end}});

    for (guint i = 1; i < argument_count; i += 2)
        node->type = get_common_type(node->type, arguments[i]->type);
    node->operands[0] = bn_build_conversion(builder, key, key_type);
    node->operands[1] =
        argument_count % 2 ? bn_build_conversion(builder, last, node->type) : nullptr;
    node->cases = g_array_new(false, false, sizeof(BnCase));
    node->has_dice = key->has_dice || last->has_dice;
    for (guint i = 0; i + 1 < argument_count; i += 2) {
        if (arguments[i]->has_dice)
            return bn_builder_set_error(builder, arguments[i]->span,
                                        _("Dice cannot be used here."));
        resolve_choice(builder, key, arguments[i]);

        BnCase entry;
        entry.key = bn_build_conversion(builder, arguments[i], key_type);
        entry.result = bn_build_conversion(builder, arguments[i + 1], node->type);
        g_array_append_val(node->cases, entry);
        node->has_dice |= arguments[i + 1]->has_dice;
    }
    return builder->error ? nullptr : node;
}

BnNode *bn_build_dice(BnBuilder *builder, BnNode *count, BnNode *sides)
{
    count = bn_build_conversion(builder, count, BN_VALUE_NUMBER);
    sides = bn_build_conversion(builder, sides, BN_VALUE_NUMBER);
    if (!count || !sides)
        return nullptr;
    return add_compound_node(builder,
                             (BnNode){BN_NODE_DICE, BN_VALUE_NUMBER, .has_dice = true,
                                      .is_term = builder->frame == 0, .operands = {count, sides}});
}

BnNode *bn_build_fold(BnBuilder *builder, BnOperator operation, BnNode *list, BnNode *value,
                      BnNode *filter)
{
    if (filter && filter->has_dice)
        return bn_builder_set_error(builder, filter->span, _("Dice cannot be used here."));

    /* A conversion may add a fold of its own, which must not overwrite the element of this one. */
    builder->frame++;
    value = bn_build_conversion(builder, value, BN_VALUE_NUMBER);
    filter = bn_build_conversion(builder, filter, BN_VALUE_FLAG);
    builder->frame--;
    if (builder->error)
        return nullptr;
    return add_compound_node(
        builder, (BnNode){BN_NODE_FOLD, BN_VALUE_NUMBER, operation, .is_term = builder->frame == 0,
                          .operands = {list, value, filter}, .frame = builder->frame + 1});
}
/* NOLINTEND(misc-no-recursion) */
