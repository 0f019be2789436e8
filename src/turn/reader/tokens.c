#include "turn/reader/tokens.h"

#include <string.h>

static constexpr int MAX_DIGIT_COUNT = 15;

static gunichar get_character(const char *position, const char *end)
{
    return position < end ? g_utf8_get_char(position) : 0;
}

static bool is_apostrophe(gunichar character)
{
    return character == '\'' || character == U'’' || character == U'´';
}

static bool is_letter(gunichar character)
{
    return character < 0x80 ? g_ascii_isalpha(character) : g_unichar_isalpha(character);
}

const char *bn_quotation_get_closing_marks(gunichar character)
{
    switch (character) {
    case '"':
        return "\"”";
    case U'“':
        return "”\"";
    case U'„':
        return "“”\"";
    case U'«':
        return "»";
    case U'»':
        return "«";
    default:
        return nullptr;
    }
}

bool bn_token_is_symbol(const BnToken *token, const char *characters)
{
    return token->type == BN_TOKEN_SYMBOL && !token->key[1] && strchr(characters, token->key[0]);
}

static const char *fold_word(const char *start, const char *end, GStringChunk *strings)
{
    char *key = g_string_chunk_insert_len(strings, start, end - start);

    if (!g_str_is_ascii(key)) {
        g_autofree char *composed = g_utf8_normalize(key, -1, G_NORMALIZE_NFKC);
        g_autofree char *folded = g_utf8_casefold(composed, -1);
        g_autofree char *ascii = g_str_to_ascii(folded, "C");
        /* A script without a transliteration yields question marks. */
        key = g_string_chunk_insert(strings, strchr(ascii, '?') ? folded : ascii);
    }
    for (char *byte = key; *byte; byte++)
        *byte = g_ascii_tolower(*byte);
    return key;
}

/* Each scan function completes `token`, which starts at `start`, and returns its end. */
static const char *scan_word(const char *start, const char *end, GStringChunk *strings,
                             BnToken *token)
{
    const char *position = start, *possessive = nullptr;

    while (position < end) {
        gunichar character = g_utf8_get_char(position);
        const char *next = g_utf8_next_char(position);
        if (is_apostrophe(character) && is_letter(get_character(next, end)))
            possessive = g_ascii_tolower(*next) == 's' && !is_letter(get_character(next + 1, end))
                             ? position
                             : nullptr;
        else if (!is_letter(character) && !g_unichar_ismark(character))
            break;
        position = next;
    }
    token->type = BN_TOKEN_WORD;
    token->key = fold_word(start, possessive ? possessive : position, strings);
    token->is_capitalised = g_unichar_isupper(g_utf8_get_char(start));
    if (position[-1] == 's' && is_apostrophe(get_character(position, end)))
        return g_utf8_next_char(position);
    return position;
}

static int count_digits(const char *position, const char *end)
{
    int count = 0;
    while (position + count < end && g_ascii_isdigit(position[count]))
        count++;
    return count;
}

/* A separator before three digits groups thousands; before one or two, it starts the decimals. */
static const char *scan_number(const char *start, const char *end, GStringChunk *strings,
                               BnToken *token)
{
    const char *position = start;
    int total_digit_count = 0;
    gint64 whole = 0, fraction = 0;

    for (int count = count_digits(position, end); count;) {
        for (; count; count--, position++)
            if (++total_digit_count <= MAX_DIGIT_COUNT)
                whole = (whole * 10) + g_ascii_digit_value(*position);
        if (position == end)
            break;

        gunichar separator = g_utf8_get_char(position);
        const char *digits = g_utf8_next_char(position);
        int next_count = count_digits(digits, end);
        bool is_point = separator == '.' || separator == ',';
        if (next_count == 3 && (is_point || is_apostrophe(separator) || separator == 0x202F ||
                                separator == 0xA0 || (separator == ' ' && *digits == '0'))) {
            position = digits;
            count = next_count;
        } else if (is_point && (next_count == 1 || next_count == 2)) {
            fraction = (g_ascii_digit_value(digits[0]) * 10) +
                       (next_count == 2 ? g_ascii_digit_value(digits[1]) : 0);
            position = digits + next_count;
        }
    }
    token->type = BN_TOKEN_NUMBER;
    token->key = g_string_chunk_insert_len(strings, start, position - start);
    token->hundredths = total_digit_count > MAX_DIGIT_COUNT ? -1 : (whole * 100) + fraction;
    return position;
}

/* `closing_marks` is nullptr for single quotation marks, which close only at the end of a word. */
static const char *scan_quotation(const char *start, const char *end, const char *closing_marks,
                                  GStringChunk *strings, BnToken *token)
{
    const char *content = g_utf8_next_char(start), *position = content;

    for (; position < end; position = g_utf8_next_char(position)) {
        gunichar character = g_utf8_get_char(position);
        if (closing_marks ? g_utf8_strchr(closing_marks, -1, character) != nullptr
                          : (is_apostrophe(character) || character == U'‘') &&
                                !is_letter(get_character(g_utf8_next_char(position), end)))
            break;
    }
    token->type = BN_TOKEN_QUOTATION;
    token->key = g_string_chunk_insert_len(strings, content, position - content);
    return position < end ? g_utf8_next_char(position) : end;
}

static const char *scan_symbol(const char *start, const char *end, GStringChunk *strings,
                               BnToken *token)
{
    gunichar character = g_utf8_get_char(start);
    const char *position = start;

    token->type = BN_TOKEN_SYMBOL;
    while (position < end && (*position == '-' || *position == '='))
        position++;
    if (position < end && *position == '>') {
        while (position < end && *position == '>')
            position++;
        token->key = "->";
        return position;
    }
    while (position < end && character == '.' && *position == '.')
        position++;
    position = MAX(position, g_utf8_next_char(start));
    if (character == '.' && position - start > 1)
        token->key = "…";
    else if (character == U'–' || character == U'—')
        token->key = "-";
    else
        token->key = g_string_chunk_insert_len(strings, start, g_utf8_next_char(start) - start);
    return position;
}

void bn_text_tokenize(const char *text, gsize start, gsize end, GStringChunk *strings,
                      GArray *tokens)
{
    const char *limit = text + end;

    for (const char *position = text + start; position < limit;) {
        gunichar character = g_utf8_get_char(position);
        const char *next = g_utf8_next_char(position);
        const char *closing_marks = bn_quotation_get_closing_marks(character);
        bool follows_word = position > text + start &&
                            g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(position)));
        bool precedes_word = is_letter(get_character(next, limit));
        BnToken token = {.start = (gsize)(position - text)};

        if (g_unichar_isspace(character) || g_unichar_iszerowidth(character) ||
            (character == '-' && follows_word && precedes_word)) {
            position = next;
            continue;
        }
        if (is_letter(character))
            position = scan_word(position, limit, strings, &token);
        else if (g_ascii_isdigit(*position))
            position = scan_number(position, limit, strings, &token);
        else if (closing_marks || ((character == '\'' || character == U'‘' || character == U'‚') &&
                                   !follows_word && precedes_word))
            position = scan_quotation(position, limit, closing_marks, strings, &token);
        else
            position = scan_symbol(position, limit, strings, &token);
        token.end = (gsize)(position - text);
        g_array_append_val(tokens, token);
    }
}

GArray *bn_text_list_tokens(const char *text, GStringChunk *strings)
{
    GArray *tokens = g_array_new(false, false, sizeof(BnToken));
    bn_text_tokenize(text, 0, strlen(text), strings, tokens);
    return tokens;
}
