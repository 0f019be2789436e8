/* Normalizes dates and period names for comparison. */
#pragma once

/* Returns the case-folded tokens of `text`, with one space before, between and after them. The
 * caller frees the result. */
char *bn_date_normalize_tokens(const char *text);
