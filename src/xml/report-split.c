/* Splits a long report into chat messages. */
#include "xml/render.h"

#include <string.h>

/* Returns the end of the longest prefix of `text` that has at most `limit` UTF-16 code units, which
 * is how Discord measures length. */
static const char *find_prefix_end(const char *text, int limit)
{
    for (; *text; text = g_utf8_next_char(text)) {
        limit -= g_utf8_get_char(text) > 0xFFFF ? 2 : 1;
        if (limit < 0)
            break;
    }
    return text;
}

static const char *find_split_point(const char *text, const char *end)
{
    static const char *const separators[] = {"\n\n", "\n", " "};

    for (gsize i = 0; i < G_N_ELEMENTS(separators); i++) {
        const char *split_point = g_strrstr_len(text, end - text, separators[i]);
        if (split_point && split_point > text)
            return split_point;
    }

    /* Never split between a backslash and the character that it escapes. */
    const char *backslash_start = end;
    while (backslash_start > text && backslash_start[-1] == '\\')
        backslash_start--;
    return end - (end - backslash_start) % 2;
}

char **bn_report_split(const char *markdown, int limit)
{
    g_autoptr(GStrvBuilder) messages = g_strv_builder_new();

    g_return_val_if_fail(limit >= 4, nullptr);
    for (const char *text = markdown; *(text += strspn(text, " \n"));) {
        const char *end = find_prefix_end(text, limit);
        const char *split_point = *end ? find_split_point(text, end) : end;
        g_autofree char *message = g_strchomp(g_strndup(text, split_point - text));
        g_strv_builder_add(messages, message);
        text = split_point;
    }
    return g_strv_builder_end(messages);
}
