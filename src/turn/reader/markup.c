#include "turn/reader/markup.h"

#include "turn/reader/tokens.h"

#include <string.h>

static constexpr gsize MAX_TAG_LENGTH = 300;

static const char *const quoting_tags[] = {"quote", "s", "strike", "del", "ooc", nullptr};
static const char *const formatting_tags[] = {
    "b",    "i",     "u",        "color", "colour", "size",  "font",  "center",  "centre",
    "left", "right", "list",     "li",    "ul",     "ol",    "code",  "pre",     "spoiler",
    "hide", "url",   "hr",       "br",    "indent", "table", "tr",    "td",      "th",
    "h1",   "h2",    "h3",       "sub",   "sup",    "ic",    "align", "justify", "heading",
    "box",  "tt",    "ispoiler", "icode", nullptr};

static void fill_range(char *start, const char *end, char replacement)
{
    for (; start < end; start++)
        if (*start != '\n')
            *start = replacement;
}

/* Returns the length of the BBCode tag at `text` if its name is in `names`, or 0. */
static gsize measure_tag(const char *text, const char *const *names)
{
    const char *name = text + 1 + (text[1] == '/');
    gsize name_length = 0;

    while (g_ascii_isalnum(name[name_length]))
        name_length++;
    if (!name[name_length] || !strchr("]= :", name[name_length]))
        return 0;
    for (; *names; names++) {
        if (strlen(*names) != name_length || g_ascii_strncasecmp(*names, name, name_length))
            continue;
        for (gsize i = 0; i < MAX_TAG_LENGTH && text[i] && text[i] != '\n'; i++)
            if (text[i] == ']')
                return i + 1;
    }
    return 0;
}

/* An unclosed quoting tag extends to the end of `text`. */
static void mask_bbcode(char *text)
{
    guint depth = 0;

    for (char *position = text; *position;) {
        gsize quoting_length = *position == '[' ? measure_tag(position, quoting_tags) : 0;
        gsize formatting_length = *position == '[' ? measure_tag(position, formatting_tags) : 0;
        char *end = position + MAX(1, quoting_length + formatting_length);

        if (quoting_length && position[1] != '/')
            depth++;
        else if (quoting_length && depth)
            depth--;
        if (depth || quoting_length)
            fill_range(position, end, BN_QUOTED_BYTE);
        else if (formatting_length)
            fill_range(position, end, ' ');
        else if (!strncmp(position, "[*]", 3))
            memcpy(position, (const char[]){' ', '-', ' '}, 3);
        position = end;
    }
}

static void mask_markdown(char *text)
{
    bool is_line_start = true, is_struck_out = false;

    for (char *position = text; *position;) {
        char *end = position + 1;

        if (is_line_start && *position == '>') {
            end = position +
                  (strncmp(position, ">>> ", 4) ? strcspn(position, "\n") : strlen(position));
            fill_range(position, end, BN_QUOTED_BYTE);
        } else if (!strncmp(position, "~~", 2)) {
            end = position + strspn(position, "~");
            /* A longer run is a rule or a code fence. */
            is_struck_out ^= end - position == 2;
            fill_range(position, end, end - position == 2 ? BN_QUOTED_BYTE : ' ');
        } else if (is_struck_out) {
            fill_range(position, end, BN_QUOTED_BYTE);
        } else if (is_line_start && *position == '*' && *end == ' ') {
            *position = '-';
        } else if (!strncmp(position, "```", 3)) {
            end = position + 3;
            gsize language_length = strspn(end, G_CSET_a_2_z);
            end += is_line_start && end[language_length] == '\n' ? language_length : 0;
            fill_range(position, end, ' ');
        } else if (strchr("*_`|\r\t", *position)) {
            *position = ' ';
        }
        is_line_start = *position == '\n' || (is_line_start && *position == ' ');
        position = end;
    }
}

/* Masks the lines of a quotation that spans a line feed. It ends with its paragraph at the latest.
 */
static void mask_multiline_quotations(char *text)
{
    const char *closing_marks = nullptr;
    bool is_continuation = false;

    for (char *position = text; *position;) {
        gunichar character = g_utf8_get_char(position);
        char *next = g_utf8_next_char(position);

        if (character == '\n') {
            if (next[strspn(next, " ")] == '\n')
                closing_marks = nullptr;
            is_continuation = closing_marks != nullptr;
        } else if (!closing_marks) {
            closing_marks = bn_quotation_get_closing_marks(character);
        } else {
            if (g_utf8_strchr(closing_marks, -1, character))
                closing_marks = nullptr;
            if (is_continuation)
                fill_range(position, next, BN_QUOTED_BYTE);
            is_continuation &= closing_marks != nullptr;
        }
        position = next;
    }
}

char *bn_markup_mask(const char *text, gsize length)
{
    char *masked = g_strndup(text, length);

    /* A carriage return ends a line, unless a line feed follows it. */
    for (char *cursor = masked; (cursor = strchr(cursor, '\r')); cursor++)
        *cursor = cursor[1] == '\n' ? '\r' : '\n';
    mask_bbcode(masked);
    mask_markdown(masked);
    mask_multiline_quotations(masked);
    return masked;
}

gsize bn_markup_measure_list_marker(const char *line, gsize length)
{
    static GRegex *marker;
    g_autoptr(GMatchInfo) match = nullptr;
    int end = 0;

    if (g_once_init_enter(&marker))
        g_once_init_leave(
            &marker,
            g_regex_new(
                "^ *(?:[-+–—] |-(?=\\pL)|[•·◦▪‣●]|[(\\[]?\\d{1,3}(?:\\.?[):\\]]|\\.(?!\\d)| - )"
                "|#\\d{1,3}[.):]? |\\(?(?:[a-hA-H]|[ivxIVX]{1,4})[.)] )",
                G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, nullptr));
    if (g_regex_match_full(marker, line, (gssize)length, 0, G_REGEX_MATCH_DEFAULT, &match, nullptr))
        g_match_info_fetch_pos(match, 0, nullptr, &end);
    return (gsize)end;
}
