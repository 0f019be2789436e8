#include "exchange/tables/csv-quotes.h"

#include <string.h>

static bool is_cell_end(char character, char separator)
{
    return character == separator || character == '\n' || character == '\r';
}

static const char *find_cell_end(const char *cursor, const char *end, char separator)
{
    while (cursor < end && !is_cell_end(*cursor, separator))
        cursor++;
    return cursor;
}

static const char *skip_padding(const char *cursor, const char *end, char separator)
{
    while (cursor < end && *cursor != separator && (*cursor == ' ' || *cursor == '\t'))
        cursor++;
    return cursor;
}

/* Returns the first quotation mark after `opening` that is not doubled, or nullptr. */
static const char *find_closing_quote(const char *opening, const char *end)
{
    for (const char *cursor = opening + 1; cursor < end; cursor++) {
        if (*cursor != '"')
            continue;
        if (cursor + 1 == end || cursor[1] != '"')
            return cursor;
        cursor++;
    }
    return nullptr;
}

static void append_quoted(GString *output, const char *start, const char *end)
{
    g_string_append_c(output, '"');
    for (const char *cursor = start; cursor < end; cursor++) {
        if (*cursor == '"')
            g_string_append_c(output, '"');
        g_string_append_c(output, *cursor);
    }
    g_string_append_c(output, '"');
}

/* Appends the cell at `start` to `output` and returns the cell's end, or nullptr if its quotation
 * is not closed. */
static const char *append_cell(GString *output, const char *start, const char *end, char separator)
{
    const char *opening = skip_padding(start, end, separator);
    const char *cell_end;

    if (opening == end || *opening != '"') {
        cell_end = find_cell_end(opening, end, separator);
    } else {
        const char *closing = find_closing_quote(opening, end);
        if (!closing)
            return nullptr;
        cell_end = find_cell_end(closing, end, separator);
        if (skip_padding(closing + 1, end, separator) != cell_end) {
            gsize length = (gsize)(closing - opening);
            if (memchr(opening, '\n', length) || memchr(opening, '\r', length))
                return nullptr;
            /* In "Ivar "the Boneless"", the outer quotation marks delimit the cell and are not
             * content. */
            int margin = closing[-1] == ' ' && cell_end[-1] == '"';
            append_quoted(output, opening + margin, cell_end - margin);
            return cell_end;
        }
    }
    g_string_append_len(output, start, cell_end - start);
    return cell_end;
}

GString *bn_csv_repair_quotes(const char *text, gsize size, char separator)
{
    GString *output = g_string_sized_new(size + 1);

    for (gsize offset = 0; offset < size; offset++) {
        const char *cell_end = append_cell(output, text + offset, text + size, separator);
        if (!cell_end)
            return g_string_append_c(output, '"');
        offset = (gsize)(cell_end - text);
        if (offset < size)
            g_string_append_c(output, *cell_end);
    }
    return output;
}

bool bn_csv_cell_contains_rows(const char *cell, char separator, guint column_count,
                               guint following_count)
{
    guint separator_count = 0;

    for (const char *cursor = strpbrk(cell, "\r\n"); cursor; cursor++) {
        /* A comma or semicolon followed by a space is punctuation, not a separator. */
        separator_count += *cursor == separator && (separator == '\t' || cursor[1] != ' ');
        if (*cursor && *cursor != '\n' && *cursor != '\r')
            continue;
        if (separator_count > 0 &&
            separator_count + (*cursor ? 0 : following_count) + 1 == column_count)
            return true;
        if (!*cursor)
            break;
        separator_count = 0;
    }
    return false;
}
