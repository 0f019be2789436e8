#include "rules/formula/lexer.h"

#include <string.h>

typedef struct {
    const char *text;
    BnTokenKind kind;
} Spelling;

/* A symbol precedes each symbol that is its prefix. */
static const Spelling symbols[] = {
    {"<=", BN_TOKEN_LESS_EQUAL},   {">=", BN_TOKEN_GREATER_EQUAL}, {"<>", BN_TOKEN_NOT_EQUAL},
    {"!=", BN_TOKEN_NOT_EQUAL},    {"==", BN_TOKEN_EQUAL},         {"≤", BN_TOKEN_LESS_EQUAL},
    {"≥", BN_TOKEN_GREATER_EQUAL}, {"≠", BN_TOKEN_NOT_EQUAL},      {"=", BN_TOKEN_EQUAL},
    {"<", BN_TOKEN_LESS},          {">", BN_TOKEN_GREATER},        {"(", BN_TOKEN_OPEN},
    {")", BN_TOKEN_CLOSE},         {",", BN_TOKEN_COMMA},          {";", BN_TOKEN_COMMA},
    {".", BN_TOKEN_DOT},           {"+", BN_TOKEN_PLUS},           {"-", BN_TOKEN_MINUS},
    {"−", BN_TOKEN_MINUS},         {"–", BN_TOKEN_MINUS},          {"*", BN_TOKEN_TIMES},
    {"×", BN_TOKEN_TIMES},         {"/", BN_TOKEN_DIVIDE},         {"÷", BN_TOKEN_DIVIDE},
    {"^", BN_TOKEN_POWER},         {"%", BN_TOKEN_PERCENT},        {"&", BN_TOKEN_AMPERSAND},
};

static const Spelling keywords[] = {
    {"true", BN_TOKEN_TRUE}, {"false", BN_TOKEN_FALSE}, {"and", BN_TOKEN_AND},
    {"or", BN_TOKEN_OR},     {"not", BN_TOKEN_NOT},
};

static bool is_word_character(const char *position)
{
    gunichar character = g_utf8_get_char(position);
    return g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_';
}

static const char *skip_digits(const char *position)
{
    return position + strspn(position, "0123456789");
}

/* Returns true if `position` is the "d" of "d6", "d%" or "d(level)". */
static bool is_die(const char *position)
{
    if (g_ascii_tolower(*position) != 'd')
        return false;
    if (position[1] == '(' || position[1] == '%')
        return true;
    return g_ascii_isdigit(position[1]) && !is_word_character(skip_digits(position + 1));
}

/* Returns the characters that can close the text or name that starts at `position`, or nullptr. */
static const char *get_closing_characters(const char *position)
{
    switch (g_utf8_get_char(position)) {
    case '[':
        return "]";
    case '"':
        return "\"";
    case '\'':
        return "'";
    case U'“':
    case U'„':
        return "”“\"";
    default:
        return nullptr;
    }
}

/* Returns the end of the text or bracketed name at `start`, or nullptr if it is unterminated, and
 * appends its content to `content` (nullable). A doubled closing character stands for itself. */
static const char *read_enclosed(const char *start, GString *content)
{
    const char *closing = get_closing_characters(start);

    for (const char *position = g_utf8_next_char(start); *position;) {
        gunichar character = g_utf8_get_char(position);

        position = g_utf8_next_char(position);
        if (g_utf8_strchr(closing, -1, character)) {
            if (g_utf8_get_char(position) != character)
                return position;
            position = g_utf8_next_char(position);
        }
        if (content)
            g_string_append_unichar(content, character);
    }
    return nullptr;
}

static const char *read_word(const char *start, BnTokenKind *kind)
{
    const char *end = start;

    while (is_word_character(end))
        end = g_utf8_next_char(end);
    *kind = BN_TOKEN_WORD;
    for (gsize i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (strlen(keywords[i].text) == (gsize)(end - start) &&
            !g_ascii_strncasecmp(start, keywords[i].text, (gsize)(end - start)))
            *kind = keywords[i].kind;
    return end;
}

static const char *read_symbol(const char *start, BnTokenKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (!strncmp(start, symbols[i].text, strlen(symbols[i].text))) {
            *kind = symbols[i].kind;
            return start + strlen(symbols[i].text);
        }
    *kind = BN_TOKEN_INVALID;
    return g_utf8_next_char(start);
}

BnToken bn_formula_read_token(const char *text, int offset)
{
    const char *start = text + offset;
    BnToken token = {.kind = BN_TOKEN_END};

    while (g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);

    const char *end = start;
    if (g_ascii_isdigit(*start) || (*start == '.' && g_ascii_isdigit(start[1]))) {
        token.kind = BN_TOKEN_NUMBER;
        end = skip_digits(start);
        if (*end == '.' && g_ascii_isdigit(end[1]))
            end = skip_digits(end + 1);
    } else if (is_die(start)) {
        token.kind = BN_TOKEN_DIE;
        end = start + 1;
    } else if (get_closing_characters(start)) {
        token.kind = *start == '[' ? BN_TOKEN_BRACKETED_NAME : BN_TOKEN_TEXT;
        end = read_enclosed(start, nullptr);
        token.is_unterminated = !end;
        if (!end)
            end = start + strlen(start);
    } else if (is_word_character(start)) {
        end = read_word(start, &token.kind);
    } else if (*start) {
        end = read_symbol(start, &token.kind);
    }
    token.span = (BnFormulaSpan){(int)(start - text), (int)(end - text)};
    return token;
}

char *bn_token_copy_content(BnToken token, const char *text)
{
    if (token.kind != BN_TOKEN_TEXT && token.kind != BN_TOKEN_BRACKETED_NAME)
        return g_strndup(text + token.span.start, (gsize)(token.span.end - token.span.start));

    GString *content = g_string_new(nullptr);
    read_enclosed(text + token.span.start, content);
    return g_string_free(content, false);
}
