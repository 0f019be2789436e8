#include "rules/formula/completion.h"

#include "base/i18n.h"
#include "rules/formula/functions.h"
#include "rules/formula/lexer.h"
#include "rules/formula/parser.h"

#include <string.h>

/* Returns the name or text in `text` that contains `cursor` or ends at it. If there is none,
 * returns an empty BN_TOKEN_END at `cursor`. */
static BnToken find_token_at(const char *text, int cursor)
{
    BnToken token = bn_formula_read_token(text, 0);

    while (token.kind != BN_TOKEN_END && token.span.end < cursor)
        token = bn_formula_read_token(text, token.span.end);

    bool is_word =
        token.kind == BN_TOKEN_WORD || (token.kind >= BN_TOKEN_TRUE && token.kind <= BN_TOKEN_NOT);
    bool is_enclosed = token.kind == BN_TOKEN_TEXT || token.kind == BN_TOKEN_BRACKETED_NAME;
    if (token.span.start < cursor &&
        (is_word || (is_enclosed && (token.is_unterminated || cursor < token.span.end))))
        return token;
    return (BnToken){.kind = BN_TOKEN_END, .span = {cursor, cursor}};
}

/* Returns `text` in lower case, without the separators that bn_matches_keyword() ignores. */
static char *normalize_name(const char *text)
{
    g_autofree char *folded = bn_fold_text(text);
    g_auto(GStrv) words = g_strsplit_set(folded, " _-", -1);

    return g_strjoinv("", words);
}

static bool has_prefix(const char *name, const char *normalized_prefix)
{
    g_autofree char *normalized = normalize_name(name);
    return g_str_has_prefix(normalized, normalized_prefix);
}

/* Appends a completion unless `completions` has it. Takes ownership of `text`. */
static void add_completion(GArray *completions, char *text, const char *label)
{
    BnFormulaCompletion completion = {text, label};

    for (guint i = 0; i < completions->len; i++)
        if (g_str_equal(g_array_index(completions, BnFormulaCompletion, i).text, text)) {
            g_free(text);
            return;
        }
    g_array_append_val(completions, completion);
}

static void add_names(GArray *completions, const BnFormulaScope *scope, const char *prefix)
{
    for (guint i = 0; scope && i < scope->names->len; i++) {
        const BnFormulaName *name = scope->names->pdata[i];
        if (has_prefix(name->name, prefix) || has_prefix(name->label, prefix))
            add_completion(completions, bn_formula_quote_name(name->name), name->label);
    }
}

static void clear_completion(gpointer completion)
{
    g_free(((BnFormulaCompletion *)completion)->text);
}

GArray *bn_formula_list_completions(const BnFormulaEnvironment *environment, const char *text,
                                    int cursor, BnFormulaSpan *replaced)
{
    GArray *completions = g_array_new(false, false, sizeof(BnFormulaCompletion));
    BnToken token = find_token_at(text, cursor);
    g_autofree char *before_token = g_strndup(text, (gsize)token.span.start);
    g_autofree char *before_cursor = g_strndup(text, (gsize)cursor);
    g_autoptr(GPtrArray) scopes = g_ptr_array_new();
    BnExpectation expectation = {.scopes = scopes};

    g_array_set_clear_func(completions, clear_completion);
    *replaced = (BnFormulaSpan){token.span.start, token.is_unterminated ? cursor : token.span.end};
    token.span.end = cursor;
    bn_formula_find_expectation(environment, before_token, &expectation);

    g_autofree char *typed = bn_token_copy_content(token, before_cursor);
    g_autofree char *prefix = normalize_name(typed);
    for (guint i = 0; expectation.choices && i < expectation.choices->len; i++) {
        const BnFormulaChoice *choice = &g_array_index(expectation.choices, BnFormulaChoice, i);
        if (has_prefix(choice->key, prefix) || has_prefix(choice->label, prefix))
            add_completion(completions, bn_formula_quote_text(choice->key), choice->label);
    }
    if (token.kind == BN_TOKEN_TEXT)
        return completions;

    for (guint i = 0; i < scopes->len; i++)
        add_names(completions, scopes->pdata[i], prefix);
    for (const BnFunction *function = bn_formula_functions;
         expectation.allows_functions && function->name; function++)
        if (function->usage && has_prefix(function->name, prefix))
            add_completion(completions, g_strconcat(function->name, "(", nullptr),
                           _(function->usage));
    return completions;
}
