#include "app/widgets/text-match.h"

#include "base/text.h"

#include <string.h>

char *bn_search_key_from_text(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *folded = bn_fold_text(text);
    g_autofree char *composed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
    GString *key = g_string_new(nullptr);
    for (const char *cursor = composed; cursor && *cursor; cursor = g_utf8_next_char(cursor)) {
        char utf8_char[8] = {0};
        gunichar code_point = g_utf8_get_char(cursor);
        g_unichar_to_utf8(code_point, utf8_char);
        bool skip_transliteration =
            code_point < 0x80 || (g_unichar_isalpha(code_point) &&
                                  g_unichar_get_script(code_point) != G_UNICODE_SCRIPT_LATIN);
        g_autofree char *ascii = skip_transliteration ? nullptr : g_str_to_ascii(utf8_char, "C");
        g_string_append(key, ascii && *ascii != '?' ? ascii : utf8_char);
    }
    return g_string_free(key, false);
}

char **bn_search_split_terms(const char *query_text)
{
    g_autofree char *key = g_strstrip(bn_search_key_from_text(query_text));
    return g_strsplit(key, " ", -1);
}

bool bn_search_key_matches(const char *key, char **terms)
{
    for (; *terms; terms++)
        if (!strstr(key, *terms))
            return false;
    return true;
}

int bn_search_key_compare(const char *a, const char *b)
{
    while (*a && *b) {
        if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
            gsize digit_count = strspn(a, "0123456789");
            gsize other_digit_count = strspn(b, "0123456789");
            int order = digit_count == other_digit_count
                            ? strncmp(a, b, digit_count)
                            : (digit_count > other_digit_count ? 1 : -1);
            if (order)
                return order;
            a += digit_count;
            b += digit_count;
        } else if (*a == *b) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return (guchar)*a - (guchar)*b;
}
