#include "rules/calendar/date-tokens.h"

#include "base/text.h"

char *bn_date_normalize_tokens(const char *text)
{
    g_autofree char *folded = bn_fold_text(text);
    GString *tokens = g_string_new(" ");
    bool after_space = true;
    for (const char *cursor = folded; *cursor; cursor = g_utf8_next_char(cursor)) {
        gunichar character = g_utf8_get_char(cursor);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character))
            g_string_append_unichar(tokens, character);
        else if (character == '-' && after_space && g_ascii_isdigit(cursor[1]))
            g_string_append_c(tokens, '-');
        else if (tokens->str[tokens->len - 1] != ' ')
            g_string_append_c(tokens, ' ');
        after_space = character == ' ';
    }
    if (tokens->str[tokens->len - 1] != ' ')
        g_string_append_c(tokens, ' ');
    return g_string_free(tokens, false);
}
