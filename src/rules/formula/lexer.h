/* Splits the text of a formula into tokens. */
#pragma once

#include "rules/formula/formula.h"

typedef enum : int {
    BN_TOKEN_END,
    BN_TOKEN_INVALID, /* a character that starts no token */
    BN_TOKEN_NUMBER,
    BN_TOKEN_TEXT,
    BN_TOKEN_WORD,
    BN_TOKEN_BRACKETED_NAME,
    BN_TOKEN_DIE, /* the "d" of "2d6" */
    BN_TOKEN_TRUE,
    BN_TOKEN_FALSE,
    BN_TOKEN_AND,
    BN_TOKEN_OR,
    BN_TOKEN_NOT,
    BN_TOKEN_OPEN,
    BN_TOKEN_CLOSE,
    BN_TOKEN_COMMA,
    BN_TOKEN_DOT,
    BN_TOKEN_PLUS,
    BN_TOKEN_MINUS,
    BN_TOKEN_TIMES,
    BN_TOKEN_DIVIDE,
    BN_TOKEN_POWER,
    BN_TOKEN_PERCENT,
    BN_TOKEN_AMPERSAND,
    BN_TOKEN_EQUAL,
    BN_TOKEN_NOT_EQUAL,
    BN_TOKEN_LESS,
    BN_TOKEN_LESS_EQUAL,
    BN_TOKEN_GREATER,
    BN_TOKEN_GREATER_EQUAL,
    BN_N_TOKEN_KINDS,
} BnTokenKind;

typedef struct {
    BnTokenKind kind;
    BnFormulaSpan span;
    bool is_unterminated; /* text or a bracketed name without its closing character */
} BnToken;

/* Returns the first token of the UTF-8 `text` at or after the byte `offset`. */
BnToken bn_formula_read_token(const char *text, int offset);
/* Returns the content of `token` in `text`, without its quotation marks or brackets. The caller
 * frees the result. */
char *bn_token_copy_content(BnToken token, const char *text);
