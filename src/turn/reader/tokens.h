/* Splits text into words, numbers, symbols and quotations, independently of the language. */
#pragma once

#include <glib.h>

typedef enum : int {
    BN_TOKEN_WORD,
    BN_TOKEN_NUMBER,
    BN_TOKEN_SYMBOL,
    BN_TOKEN_QUOTATION,
} BnTokenType;

typedef struct {
    BnTokenType type;
    gsize start, end; /* half-open byte range */
    /* A word in lower case, without accents and possessive ending; the text of a number or symbol;
     * the content of a quotation. */
    const char *key;
    gint64 hundredths; /* the value of a number, multiplied by 100; negative if it is malformed */
    bool is_capitalised;
} BnToken;

/* Appends the BnTokens of the valid UTF-8 bytes `start` to `end` of `text` to `tokens`. `strings`
 * owns their keys. A quotation without a closing mark extends to `end`. */
void bn_text_tokenize(const char *text, gsize start, gsize end, GStringChunk *strings,
                      GArray *tokens);
/* Returns a new array of the BnTokens of all of `text`. */
GArray *bn_text_list_tokens(const char *text, GStringChunk *strings);

/* Returns true if `token` is a symbol of one of the ASCII `characters`. */
bool bn_token_is_symbol(const BnToken *token, const char *characters);

/* Returns the closing marks for the double quotation mark `character`, or nullptr for any other. */
const char *bn_quotation_get_closing_marks(gunichar character);
