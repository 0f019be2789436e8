/* A precedence-climbing parser. Each parse function returns nullptr after an error. */
#include "rules/formula/parser.h"

#include "base/i18n.h"
#include "rules/formula/functions.h"
#include "rules/formula/lexer.h"

#include <string.h>

typedef struct {
    BnBuilder builder;
    const char *text;
    BnToken token;    /* the next one */
    int previous_end; /* of the last consumed token */
    int nesting;
    bool allows_dice;
    const GArray *choices;      /* of the name that the next operand is compared with; nullable */
    BnExpectation *expectation; /* nullable */
} Parser;

typedef enum : int {
    PRECEDENCE_NONE,
    PRECEDENCE_OR,
    PRECEDENCE_AND,
    PRECEDENCE_COMPARISON,
    PRECEDENCE_CONCATENATION,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_POWER,
} Precedence;

static const struct {
    Precedence precedence;
    BnOperator operation;
    bool is_negated;
} infix_operators[BN_N_TOKEN_KINDS] = {
    [BN_TOKEN_OR] = {.precedence = PRECEDENCE_OR},
    [BN_TOKEN_AND] = {.precedence = PRECEDENCE_AND},
    [BN_TOKEN_EQUAL] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_EQUAL},
    [BN_TOKEN_NOT_EQUAL] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_EQUAL, true},
    [BN_TOKEN_LESS] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_LESS},
    [BN_TOKEN_GREATER_EQUAL] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_LESS, true},
    [BN_TOKEN_LESS_EQUAL] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_LESS_EQUAL},
    [BN_TOKEN_GREATER] = {.precedence = PRECEDENCE_COMPARISON, BN_OPERATOR_LESS_EQUAL, true},
    [BN_TOKEN_AMPERSAND] = {.precedence = PRECEDENCE_CONCATENATION, BN_OPERATOR_CONCATENATE},
    [BN_TOKEN_PLUS] = {.precedence = PRECEDENCE_SUM, BN_OPERATOR_ADD},
    [BN_TOKEN_MINUS] = {.precedence = PRECEDENCE_SUM, BN_OPERATOR_SUBTRACT},
    [BN_TOKEN_TIMES] = {.precedence = PRECEDENCE_PRODUCT, BN_OPERATOR_MULTIPLY},
    [BN_TOKEN_DIVIDE] = {.precedence = PRECEDENCE_PRODUCT, BN_OPERATOR_DIVIDE},
    [BN_TOKEN_POWER] = {.precedence = PRECEDENCE_POWER, BN_OPERATOR_POWER},
};

static BnNode *parse_expression(Parser *parser, Precedence min_precedence);

/* ---- Tokens ---- */

static BnToken consume_token(Parser *parser)
{
    BnToken token = parser->token;

    parser->previous_end = token.span.end;
    parser->token = bn_formula_read_token(parser->text, token.span.end);
    return token;
}

static bool accept_token(Parser *parser, BnTokenKind kind)
{
    if (parser->token.kind != kind)
        return false;
    consume_token(parser);
    return true;
}

static bool is_name_token(BnToken token)
{
    return token.kind == BN_TOKEN_WORD || token.kind == BN_TOKEN_BRACKETED_NAME;
}

/* Sets an error for the next token, in whose position `expected` (translated) is required. */
static BnNode *set_unexpected_token_error(Parser *parser, const char *expected)
{
    BnToken token = parser->token;
    g_autofree char *content = bn_token_copy_content(token, parser->text);
    g_autofree char *excerpt = bn_truncate_text(content, 40);

    if (token.kind == BN_TOKEN_END)
        /* Translators: %s is, for example, “a value” */
        return bn_builder_set_error(&parser->builder, token.span,
                                    _("The formula ends where it needs %s."), expected);
    return bn_builder_set_error(&parser->builder, token.span,
                                _("The formula has “%s” where it needs %s."), excerpt, expected);
}

static bool expect_closing_parenthesis(Parser *parser)
{
    return accept_token(parser, BN_TOKEN_CLOSE) ||
           set_unexpected_token_error(parser, _("a closing parenthesis"));
}

/* Consumes a name or text, and returns its content, or nullptr if it is unterminated. */
static char *consume_content(Parser *parser)
{
    BnToken token = consume_token(parser);

    if (!token.is_unterminated)
        return bn_token_copy_content(token, parser->text);
    bn_builder_set_error(&parser->builder, token.span,
                         token.kind == BN_TOKEN_TEXT ? _("The text has no closing quotation mark.")
                                                     : _("The name has no closing bracket."));
    return nullptr;
}

/* Returns the expectation to fill in if the parser has reached the end, or else nullptr. */
static BnExpectation *get_pending_expectation(Parser *parser)
{
    return parser->token.kind == BN_TOKEN_END && !parser->builder.error ? parser->expectation
                                                                        : nullptr;
}

/* ---- Names ---- */

/* Returns the innermost name that matches `text`, and sets `frame` to the frame that has it. */
static BnFormulaName *find_name(Parser *parser, const char *text, int *frame)
{
    for (*frame = parser->builder.frame; *frame != BN_GLOBAL_FRAME; --*frame) {
        BnFormulaName *name =
            bn_formula_scope_find_name(parser->builder.frames[*frame].scope, text);
        if (name)
            return name;
    }
    return bn_formula_scope_find_name(parser->builder.formula->environment.globals, text);
}

static BnNode *set_unknown_name_error(Parser *parser, const char *text, BnFormulaSpan span)
{
    g_autofree char *excerpt = bn_truncate_text(text, 40);

    if (parser->token.kind == BN_TOKEN_WORD)
        return bn_builder_set_error(
            &parser->builder, span,
            _("The name “%s” is unknown. Put a name with spaces in square brackets."), excerpt);
    return bn_builder_set_error(&parser->builder, span,
                                parser->token.kind == BN_TOKEN_OPEN
                                    ? _("The function “%s” is unknown.")
                                    : _("The name “%s” is unknown."),
                                excerpt);
}

static const BnFormulaChoice *parse_choice(Parser *parser, const GArray *choices)
{
    BnExpectation *expectation = get_pending_expectation(parser);
    BnToken token = parser->token;

    if (expectation)
        expectation->choices = choices;
    if (token.kind != BN_TOKEN_TEXT && !is_name_token(token)) {
        set_unexpected_token_error(parser, _("text in quotation marks"));
        return nullptr;
    }

    g_autofree char *text = consume_content(parser);
    return text ? bn_builder_parse_choice(&parser->builder, choices, text, token.span) : nullptr;
}

/* Parses the argument, if any, of `name`, which has been consumed at `span`. */
static BnNode *finish_name(Parser *parser, BnFormulaName *name, const BnNode *link, int frame,
                           BnFormulaSpan span)
{
    const BnFormulaChoice *argument = nullptr;

    if (name->arguments && accept_token(parser, BN_TOKEN_OPEN)) {
        if (parser->token.kind != BN_TOKEN_CLOSE)
            argument = parse_choice(parser, name->arguments);
        if (parser->builder.error || !expect_closing_parenthesis(parser))
            return nullptr;
    } else if (accept_token(parser, BN_TOKEN_OPEN) && !expect_closing_parenthesis(parser)) {
        return nullptr;
    }
    if (name->requires_argument && !argument)
        return bn_builder_set_error(&parser->builder, span,
                                    _("“%s” needs text in parentheses after it."), name->name);

    BnNode *node = bn_build_name(&parser->builder, name, link, frame, argument, span);
    if (node)
        node->span.end = parser->previous_end;
    return node;
}

/* Parses the name after the dot that follows `link`. */
static BnNode *parse_member(Parser *parser, const BnNode *link)
{
    if (link->type != BN_VALUE_RECORD)
        return bn_builder_set_error(
            &parser->builder, link->span,
            link->type == BN_VALUE_LIST
                ? _("“%s” is a list. Use it in a function such as sum(list, value).")
                : _("“%s” is not a link to a record, so no dot can follow it."),
            link->name->name);

    BnExpectation *expectation = get_pending_expectation(parser);
    if (expectation)
        g_ptr_array_add(expectation->scopes, (gpointer)link->name->target);
    if (!is_name_token(parser->token))
        return set_unexpected_token_error(parser, _("a name"));

    BnFormulaSpan span = parser->token.span;
    g_autofree char *text = consume_content(parser);
    if (!text)
        return nullptr;

    BnFormulaName *name = bn_formula_scope_find_name(link->name->target, text);
    return name ? finish_name(parser, name, link, 0, span)
                : set_unknown_name_error(parser, text, span);
}

/* NOLINTBEGIN(misc-no-recursion): BN_FORMULA_MAX_NESTING limits the depth */
/* Parses the parenthesized arguments of `function`, whose name starts at the offset `start`. */
static BnNode *parse_call(Parser *parser, const BnFunction *function, int start)
{
    BnBuilder *builder = &parser->builder;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    int outer_frame = builder->frame;

    consume_token(parser);
    if (parser->token.kind != BN_TOKEN_CLOSE)
        do {
            BnNode *argument = parse_expression(parser, PRECEDENCE_OR);
            if (!argument)
                return nullptr;
            if (!arguments->len && function->accepts_list && argument->type == BN_VALUE_LIST)
                builder->frames[++builder->frame] =
                    (BnFrame){argument->name->target, argument->reference};
            g_ptr_array_add(arguments, argument);
        } while (accept_token(parser, BN_TOKEN_COMMA));
    builder->frame = outer_frame;
    if (!expect_closing_parenthesis(parser))
        return nullptr;
    return bn_build_call(builder, &(BnCall){function,
                                            (BnNode **)arguments->pdata,
                                            arguments->len,
                                            {start, parser->previous_end}});
}

/* Parses a call, a path of names, or one of `choices` (nullable) without quotation marks. */
static BnNode *parse_name(Parser *parser, const GArray *choices)
{
    BnToken token = parser->token;
    g_autofree char *text = consume_content(parser);
    if (!text)
        return nullptr;

    const BnFunction *function = bn_formula_find_function(text);
    if (function && token.kind == BN_TOKEN_WORD && parser->token.kind == BN_TOKEN_OPEN)
        return parse_call(parser, function, token.span.start);

    int frame;
    BnFormulaName *name = find_name(parser, text, &frame);
    if (!name)
        return choices ? bn_build_constant(&parser->builder, bn_value_from_text(text), token.span)
                       : set_unknown_name_error(parser, text, token.span);

    BnNode *node = finish_name(parser, name, nullptr, frame, token.span);
    while (node && accept_token(parser, BN_TOKEN_DOT))
        node = parse_member(parser, node);
    return node;
}

/* ---- Operands ---- */

static BnNode *parse_number(Parser *parser)
{
    BnFormulaSpan span = consume_token(parser).span;
    const char *point = memchr(parser->text + span.start, '.', (gsize)(span.end - span.start));
    gint64 numerator = 0, denominator = 1;

    for (const char *digit = parser->text + span.start; digit < parser->text + span.end; digit++)
        if (digit != point &&
            (__builtin_mul_overflow(numerator, 10, &numerator) ||
             __builtin_add_overflow(numerator, *digit - '0', &numerator) ||
             __builtin_mul_overflow(denominator, point && digit > point ? 10 : 1, &denominator)))
            return bn_builder_set_error(&parser->builder, span,
                                        _("The number has more than 18 digits."));
    return bn_build_constant(
        &parser->builder, bn_value_from_number(bn_rational_reduce(numerator, denominator)), span);
}

/* Joins `left` and `right` with the operator BN_TOKEN_AND or BN_TOKEN_OR, which short-circuits. */
static BnNode *build_logical(BnBuilder *builder, BnTokenKind kind, BnNode *left, BnNode *right)
{
    right = bn_build_conversion(builder, right, BN_VALUE_FLAG);
    if (!right)
        return nullptr;

    BnNode *shortcut =
        bn_build_constant(builder, bn_value_from_flag(kind == BN_TOKEN_OR), right->span);
    return kind == BN_TOKEN_OR ? bn_build_if(builder, left, shortcut, right)
                               : bn_build_if(builder, left, right, shortcut);
}

/* Parses and(a, b, …) or or(a, b, …), as a spreadsheet writes them. */
static BnNode *parse_logical_call(Parser *parser)
{
    BnTokenKind kind = consume_token(parser).kind;

    if (!accept_token(parser, BN_TOKEN_OPEN))
        return set_unexpected_token_error(parser, _("an opening parenthesis"));

    BnNode *node = parse_expression(parser, PRECEDENCE_OR);
    while (node && accept_token(parser, BN_TOKEN_COMMA))
        node = build_logical(&parser->builder, kind, node, parse_expression(parser, PRECEDENCE_OR));
    return node && expect_closing_parenthesis(parser)
               ? bn_build_conversion(&parser->builder, node, BN_VALUE_FLAG)
               : nullptr;
}

static BnNode *parse_parenthesized(Parser *parser)
{
    int start = consume_token(parser).span.start;
    BnNode *node = parse_expression(parser, PRECEDENCE_OR);

    if (!node || !expect_closing_parenthesis(parser))
        return nullptr;
    if (!node->is_term)
        node->span = (BnFormulaSpan){start, parser->previous_end};
    return node;
}

static void expect_operand(Parser *parser, BnExpectation *expectation, const GArray *choices)
{
    expectation->choices = choices;
    if (choices)
        return;
    for (int frame = parser->builder.frame; frame >= 0; frame--)
        g_ptr_array_add(expectation->scopes, (gpointer)parser->builder.frames[frame].scope);
    g_ptr_array_add(expectation->scopes, (gpointer)parser->builder.formula->environment.globals);
    expectation->allows_functions = true;
}

static BnNode *parse_text(Parser *parser)
{
    BnFormulaSpan span = parser->token.span;
    g_autofree char *text = consume_content(parser);

    return text ? bn_build_constant(&parser->builder, bn_value_from_text(text), span) : nullptr;
}

static BnNode *parse_primary(Parser *parser)
{
    const GArray *choices = g_steal_pointer(&parser->choices);
    BnToken token = parser->token;

    switch (token.kind) {
    case BN_TOKEN_NUMBER:
        return parse_number(parser);
    case BN_TOKEN_TEXT:
        return parse_text(parser);
    case BN_TOKEN_TRUE:
    case BN_TOKEN_FALSE:
        return bn_build_constant(&parser->builder,
                                 bn_value_from_flag(consume_token(parser).kind == BN_TOKEN_TRUE),
                                 token.span);
    case BN_TOKEN_WORD:
    case BN_TOKEN_BRACKETED_NAME:
        return parse_name(parser, choices);
    case BN_TOKEN_AND:
    case BN_TOKEN_OR:
        return parse_logical_call(parser);
    case BN_TOKEN_OPEN:
        return parse_parenthesized(parser);
    case BN_TOKEN_DIE: /* the count of "d6" */
        return bn_build_integer(&parser->builder, 1, token.span);
    default:
        if (get_pending_expectation(parser))
            expect_operand(parser, parser->expectation, choices);
        return set_unexpected_token_error(parser, _("a value"));
    }
}

/* Parses the "d6", "d%" or "d(…)" that follows `count`. */
static BnNode *parse_dice(Parser *parser, BnNode *count)
{
    consume_token(parser);

    BnFormulaSpan span = parser->token.span;
    BnNode *sides = accept_token(parser, BN_TOKEN_PERCENT)
                        ? bn_build_integer(&parser->builder, 100, span)
                        : parse_primary(parser);
    BnNode *node = bn_build_dice(&parser->builder, count, sides);

    if (!node)
        return nullptr;
    node->span.end = parser->previous_end;
    return parser->allows_dice
               ? node
               : bn_builder_set_error(&parser->builder, node->span, _("Dice cannot be used here."));
}

static BnNode *parse_negation(Parser *parser)
{
    BnBuilder *builder = &parser->builder;
    BnFormulaSpan span = consume_token(parser).span;
    BnNode *operand = parse_expression(parser, PRECEDENCE_POWER);

    if (!operand || operand->constant.type != BN_VALUE_NUMBER)
        return bn_build_binary(builder, BN_OPERATOR_SUBTRACT, bn_build_integer(builder, 0, span),
                               operand);
    operand->constant.number.numerator *= -1;
    operand->span.start = span.start;
    return operand;
}

static BnNode *parse_operand(Parser *parser)
{
    BnBuilder *builder = &parser->builder;

    if (parser->token.kind == BN_TOKEN_MINUS)
        return parse_negation(parser);
    if (accept_token(parser, BN_TOKEN_PLUS))
        return bn_build_conversion(builder, parse_expression(parser, PRECEDENCE_POWER),
                                   BN_VALUE_NUMBER);
    if (accept_token(parser, BN_TOKEN_NOT))
        return bn_build_unary(builder, BN_OPERATOR_NOT,
                              parser->token.kind == BN_TOKEN_OPEN
                                  ? parse_parenthesized(parser)
                                  : parse_expression(parser, PRECEDENCE_COMPARISON));

    BnNode *node = parse_primary(parser);
    if (node && parser->token.kind == BN_TOKEN_DIE)
        node = parse_dice(parser, node);
    if (node && parser->token.kind == BN_TOKEN_PERCENT)
        node = bn_build_binary(builder, BN_OPERATOR_DIVIDE, node,
                               bn_build_integer(builder, 100, consume_token(parser).span));
    return node;
}

/* Parses an infix operator and its right operand. */
static BnNode *parse_infix(Parser *parser, BnNode *left)
{
    BnTokenKind kind = consume_token(parser).kind;
    auto infix = infix_operators[kind];

    if (infix.operation == BN_OPERATOR_EQUAL && left->kind == BN_NODE_NAME)
        parser->choices = left->name->choices;

    bool is_right_associative = infix.precedence == PRECEDENCE_POWER;
    BnNode *right = parse_expression(parser, infix.precedence + !is_right_associative);
    if (kind == BN_TOKEN_AND || kind == BN_TOKEN_OR)
        return build_logical(&parser->builder, kind, left, right);
    if (infix.precedence == PRECEDENCE_COMPARISON &&
        infix_operators[parser->token.kind].precedence == PRECEDENCE_COMPARISON)
        return bn_builder_set_error(&parser->builder, parser->token.span,
                                    _("Join two comparisons with “and” or “or”."));

    BnNode *node = bn_build_binary(&parser->builder, infix.operation, left, right);
    return infix.is_negated ? bn_build_unary(&parser->builder, BN_OPERATOR_NOT, node) : node;
}

static BnNode *parse_expression(Parser *parser, Precedence min_precedence)
{
    if (parser->nesting == BN_FORMULA_MAX_NESTING)
        return bn_builder_set_error(&parser->builder, parser->token.span,
                                    _("The formula is nested more than %d levels deep."),
                                    BN_FORMULA_MAX_NESTING);

    parser->nesting++;
    BnNode *node = parse_operand(parser);
    while (node && infix_operators[parser->token.kind].precedence >= min_precedence)
        node = parse_infix(parser, node);
    parser->nesting--;
    return node;
}
/* NOLINTEND(misc-no-recursion) */

/* ---- Formulas ---- */

static BnNode *parse_formula(Parser *parser, BnValueType type)
{
    accept_token(parser, BN_TOKEN_EQUAL);

    BnNode *node = parse_expression(parser, PRECEDENCE_OR);
    if (node && parser->token.kind == BN_TOKEN_COMMA)
        return bn_builder_set_error(
            &parser->builder, parser->token.span,
            _("A comma only separates a function’s arguments. Write numbers like 1500 and 0.5."));
    if (node && parser->token.kind != BN_TOKEN_END)
        return set_unexpected_token_error(parser, _("an operator such as + or *"));
    return bn_build_conversion(&parser->builder, node, type);
}

static bool check_text(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("The formula is not valid UTF-8 text."));
    if (g_utf8_strlen(text, -1) > BN_FORMULA_MAX_LENGTH)
        return bn_set_error(error, BN_ERROR_LIMIT, _("The formula has more than %s characters."),
                            bn_format_grouped(BN_FORMULA_MAX_LENGTH).text);
    return true;
}

static BnFormula *compile_text(const BnFormulaEnvironment *environment, const char *text,
                               BnFormulaOptions options, BnExpectation *expectation,
                               BnFormulaSpan *error_span, GError **error)
{
    if (error_span)
        *error_span = (BnFormulaSpan){};
    if (!check_text(text, error))
        return nullptr;

    g_autoptr(BnFormula) formula = bn_formula_new(environment, text);
    Parser parser = {{formula, .frames = {{environment->record, -1}}},
                     formula->text,
                     bn_formula_read_token(text, 0),
                     .allows_dice = options.allows_dice,
                     .expectation = expectation};

    formula->root = parse_formula(&parser, options.type);
    if (!parser.builder.error)
        return g_steal_pointer(&formula);
    if (error_span)
        *error_span = formula->error_span;
    g_propagate_error(error, parser.builder.error);
    return nullptr;
}

BnFormula *bn_formula_compile(const BnFormulaEnvironment *environment, const char *text,
                              BnFormulaOptions options, BnFormulaSpan *error_span, GError **error)
{
    return compile_text(environment, text, options, nullptr, error_span, error);
}

void bn_formula_find_expectation(const BnFormulaEnvironment *environment, const char *text,
                                 BnExpectation *expectation)
{
    bn_formula_free(compile_text(environment, text, (BnFormulaOptions){.allows_dice = true},
                                 expectation, nullptr, nullptr));
}
