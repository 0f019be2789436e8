#include "rules/formula/scope.h"

#include "rules/formula/lexer.h"

BnFormulaName *bn_formula_scope_find_name(const BnFormulaScope *scope, const char *text)
{
    for (guint i = 0; scope && i < scope->names->len; i++) {
        BnFormulaName *name = scope->names->pdata[i];
        if (bn_matches_keyword(text, name->name))
            return name;
    }
    return nullptr;
}

const BnFormulaChoice *bn_formula_find_choice(const GArray *choices, const char *text)
{
    const BnFormulaChoice *alias_match = nullptr;

    for (guint i = 0; i < choices->len; i++) {
        const BnFormulaChoice *choice = &g_array_index(choices, BnFormulaChoice, i);
        if (bn_matches_keyword(text, choice->key))
            return choice;
        if (!alias_match && choice->alias && bn_matches_keyword(text, choice->alias))
            alias_match = choice;
    }
    return alias_match;
}

/* Returns `text` between `opening` and `closing`, with each `closing` in it doubled. */
static char *enclose_text(const char *text, char opening, char closing)
{
    GString *result = g_string_new_len(&opening, 1);

    for (; *text; text++) {
        if (*text == closing)
            g_string_append_c(result, closing);
        g_string_append_c(result, *text);
    }
    return g_string_free(g_string_append_c(result, closing), false);
}

char *bn_formula_quote_name(const char *name)
{
    BnToken token = bn_formula_read_token(name, 0);

    if (token.kind == BN_TOKEN_WORD && token.span.start == 0 && !name[token.span.end])
        return g_strdup(name);
    return enclose_text(name, '[', ']');
}

char *bn_formula_quote_text(const char *text)
{
    return enclose_text(text, '"', '"');
}
