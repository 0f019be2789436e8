#include "xml/escape.h"

#include <glib.h>
#include <string.h>

#define ZERO_WIDTH_SPACE "\u200B"

/* Returns the length in bytes of the URL that starts at `cursor`, or 0 if none does. Trailing
 * punctuation and an unmatched closing parenthesis are excluded. */
static gsize measure_url(const char *cursor)
{
    gsize scheme_length = g_ascii_strncasecmp(cursor, "https://", 8) == 0  ? 8
                          : g_ascii_strncasecmp(cursor, "http://", 7) == 0 ? 7
                                                                           : 0;
    gsize length = 0;
    int depth = 0;

    if (!scheme_length || !g_unichar_isalnum(g_utf8_get_char(cursor + scheme_length)))
        return 0;
    for (const char *next = cursor + scheme_length; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        depth += (character == '(') - (character == ')');
        if (depth < 0 ||
            (character < 128 ? !g_ascii_isgraph(*next) || strchr("<>[]\"`\\|", *next)
                             : !g_unichar_isalnum(character) && !g_unichar_ismark(character)))
            break;
        if (!strchr(".,:;!?'*(", *next))
            length = g_utf8_next_char(next) - cursor;
    }
    return length;
}

/* Chats and forums replace :crown:, :D, ;) and the end of (12 + 8) by images, even if escaped. */
static bool starts_smiley(const char *cursor)
{
    return (*cursor == ':' && cursor[1] && !strchr(" /", cursor[1])) ||
           (strchr(";8", *cursor) && cursor[1] == ')');
}

/* A CommonMark autolink, in which no other markup is interpreted. */
static void append_autolink(GString *escaped, const char *url, gsize length)
{
    g_autoptr(GString) target = g_string_new_len(url, (gssize)length);

    /* Discord resolves these mentions even inside a link. */
    g_string_replace(target, "@everyone", "%40everyone", 0);
    g_string_replace(target, "@here", "%40here", 0);
    g_string_append_printf(escaped, "<%s>", target->str);
}

char *bn_escape_markdown(const char *text)
{
    /* These would start a list or underline a heading, but only at the start of a line. */
    const char *after_digits = text + strspn(text, "0123456789");
    GString *escaped = g_string_new(nullptr);

    for (const char *cursor = text; *cursor; cursor++) {
        gsize url_length = measure_url(cursor);
        if (url_length) {
            append_autolink(escaped, cursor, url_length);
            cursor += url_length - 1;
            continue;
        }
        if (strchr("\\`*_~|[]<>#&", *cursor) || (cursor == text && strchr("-+=", *cursor)) ||
            (cursor == after_digits && cursor > text && strchr(".)", *cursor)))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *cursor);
        /* A backslash does not stop Discord's @everyone. */
        if (*cursor == '@' || starts_smiley(cursor))
            g_string_append(escaped, ZERO_WIDTH_SPACE);
    }
    return g_string_free(escaped, false);
}

/* BBCode has no standard escape, but no tag starts with a zero-width space. */
char *bn_escape_bbcode(const char *text)
{
    GString *escaped = g_string_new(nullptr);

    for (const char *cursor = text; *cursor; cursor++) {
        gsize url_length = measure_url(cursor);
        if (url_length) {
            g_string_append_len(escaped, cursor, (gssize)url_length);
            cursor += url_length - 1;
            continue;
        }
        g_string_append_c(escaped, *cursor);
        if (*cursor == '[' || starts_smiley(cursor))
            g_string_append(escaped, ZERO_WIDTH_SPACE);
    }
    return g_string_free(escaped, false);
}
