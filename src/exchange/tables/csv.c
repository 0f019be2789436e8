#include "exchange/tables/csv.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "exchange/tables/csv-quotes.h"

#include <csv.h>
#include <string.h>

constexpr gsize CHUNK_BYTES = (gsize)1024;
constexpr gsize PEEK_BYTES = (gsize)256 * 1024;

typedef struct {
    BnCellGrid *grid;
    const char *cells[BN_MAX_TABLE_COLUMNS];
    guint width;
    bool has_content;
    guint row_number;
    int last_ending;
    guint too_wide_row; /* number of the first row with too many columns, or 0 */
} ParserState;

/* A spreadsheet may start a new cell after any of these characters, regardless of the file's
 * separator. */
#define CELL_SEPARATORS ";\t|\r\n"

/* Leading apostrophes are skipped too, so that text which starts with its own apostrophe survives a
 * round trip. */
static bool is_possible_formula(const char *text)
{
    text += strspn(text, "'\" ");
    return *text && strchr("=+-@", *text);
}

/* Inserts an apostrophe before each possible formula in `text` or, if `is_guarding` is false,
 * removes it. Returns a new string, or nullptr if nothing changes. */
static char *change_formula_guards(const char *text, bool is_guarding)
{
    GString *result = nullptr;
    const char *copied = text;

    for (const char *part = text;; part++) {
        if (is_possible_formula(part) && (is_guarding || *part == '\'')) {
            result =
                g_string_append_len(result ? result : g_string_new(nullptr), copied, part - copied);
            g_string_append(result, is_guarding ? "'" : "");
            copied = is_guarding ? part : part + 1;
        }
        part += strcspn(part, CELL_SEPARATORS);
        if (!*part)
            return result ? g_string_free(g_string_append(result, copied), false) : nullptr;
    }
}

void bn_csv_write_cell(FILE *out, const char *text)
{
    g_autofree char *guarded = change_formula_guards(text, true);
    const char *cell = guarded ? guarded : text;
    gsize length = strlen(cell);

    /* Some spreadsheets split at semicolons and tabs too. */
    if (strpbrk(cell, ",;\t\"\r\n") || (length > 0 && (cell[0] == ' ' || cell[length - 1] == ' ')))
        csv_fwrite(out, cell, length);
    else
        fputs(cell, out);
}

static guint get_line_number(const char *text, const char *position)
{
    guint line = 1;
    for (const char *c = text; c < position; c++)
        line += *c == '\n';
    return line;
}

static GBytes *convert_to_utf8(GBytes *bytes, const char *encoding, const char *source,
                               GError **error)
{
    gsize size, bytes_read = 0, bytes_written = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GError) local_error = nullptr;
    char *text =
        g_convert(data, (gssize)size, "UTF-8", encoding, &bytes_read, &bytes_written, &local_error);

    if (text && bytes_read == size)
        return g_bytes_new_take(text, bytes_written);
    g_free(text);
    if (g_error_matches(local_error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("“%s” is not a known encoding"), encoding);
    else
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s, line %u: this is not text in %s"),
                    source, get_line_number(data, data + bytes_read), encoding);
    return nullptr;
}

GBytes *bn_csv_decode_bytes(GBytes *bytes, const char *encoding, const char *source, GError **error)
{
    if (g_bytes_get_size(bytes) == 0)
        return g_bytes_ref(bytes);

    g_autoptr(GBytes) text =
        encoding ? convert_to_utf8(bytes, encoding, source, error) : g_bytes_ref(bytes);
    if (!text)
        return nullptr;

    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    const char *end;
    if (!g_utf8_validate_len(data, size, &end)) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("%s, line %u: this is not text in %s. Name the file’s encoding, such as "
                      "Windows-1252 or UTF-16, or save it as UTF-8"),
                    source, get_line_number(data, end), encoding ? encoding : "UTF-8");
        return nullptr;
    }

    gsize bom_length = strlen(BN_BYTE_ORDER_MARK);
    gsize start =
        size >= bom_length && memcmp(data, BN_BYTE_ORDER_MARK, bom_length) == 0 ? bom_length : 0;
    return g_bytes_new_from_bytes(text, start, size - start);
}

static const char *skip_spaces(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

bool bn_cell_is_blank(const char *cell)
{
    return !cell || !*skip_spaces(cell);
}

char *bn_cell_trim_spaces(const char *cell)
{
    const char *start = skip_spaces(cell ? cell : "");
    const char *end = start + strlen(start);

    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, (gsize)(end - start));
}

/* Removes Markdown block-quote and bold markers from `cell`, in place. */
static char *strip_markdown(char *cell, bool is_first)
{
    if (is_first && *cell == '>')
        cell += strspn(cell, "> ");

    gsize length = strlen(cell);
    if (length <= 4 || !g_str_has_prefix(cell, "**") || !g_str_has_suffix(cell, "**"))
        return cell;
    cell[length - 2] = '\0';
    return cell + 2;
}

static void on_cell_parsed(void *cell, size_t length, void *data)
{
    ParserState *state = data;
    const char *text = length == 0                     ? ""
                       : state->grid->separator == '|' ? strip_markdown(cell, state->width == 0)
                                                       : cell;
    bool is_blank = bn_cell_is_blank(text);

    if (state->width == BN_MAX_TABLE_COLUMNS) {
        if (!is_blank && !state->too_wide_row)
            state->too_wide_row = state->row_number;
        return;
    }
    g_autofree char *unguarded = change_formula_guards(text, false);
    if (unguarded)
        text = unguarded;
    state->cells[state->width++] = *text ? g_string_chunk_insert(state->grid->text, text) : "";
    state->has_content |= !is_blank;
}

static void on_row_parsed(int ending, void *data)
{
    ParserState *state = data;
    bool is_crlf_tail = ending == '\n' && state->last_ending == '\r' && state->width == 0;

    if (state->has_content) {
        BnCellRow *row = g_new(BnCellRow, 1);
        *row = (BnCellRow){state->row_number, state->width,
                           g_memdup2(state->cells, state->width * sizeof *state->cells)};
        g_ptr_array_add(state->grid->rows, row);
    }
    state->row_number += !is_crlf_tail;
    state->last_ending = ending;
    state->width = 0;
    state->has_content = false;
}

static void free_row(gpointer data)
{
    BnCellRow *row = data;
    g_free(row->cells);
    g_free(row);
}

BnCellGrid *bn_cell_grid_new(void)
{
    BnCellGrid *grid = g_new(BnCellGrid, 1);
    *grid = (BnCellGrid){g_ptr_array_new_with_free_func(free_row), g_string_chunk_new(4096), 0};
    return grid;
}

bool bn_cell_grid_append_row(BnCellGrid *grid, guint number, const char *const *cells,
                             guint cell_count, const char *source, GError **error)
{
    guint filled_width = cell_count;
    while (filled_width > 0 && bn_cell_is_blank(cells[filled_width - 1]))
        filled_width--;
    if (filled_width == 0)
        return true;
    if (filled_width > BN_MAX_TABLE_COLUMNS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("%s, row %u has more than %d columns"), source,
                            number, BN_MAX_TABLE_COLUMNS);
    if (grid->rows->len >= BN_MAX_TABLE_ROWS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("%s has more than %s rows"), source,
                            bn_format_grouped(BN_MAX_TABLE_ROWS).text);

    BnCellRow *row = g_new(BnCellRow, 1);
    guint width = MIN(cell_count, BN_MAX_TABLE_COLUMNS);
    *row = (BnCellRow){number, width, g_new(const char *, width)};
    for (guint i = 0; i < width; i++)
        row->cells[i] = cells[i] && *cells[i] ? g_string_chunk_insert(grid->text, cells[i]) : "";
    g_ptr_array_add(grid->rows, row);
    return true;
}

/* Parses `text`, stopping soon after `max_rows` rows. Returns true if it reached the end with no
 * unclosed quotation. */
static bool run_parser(ParserState *state, const char *text, gsize size, char separator,
                       guint max_rows)
{
    struct csv_parser parser;

    state->row_number = 1;
    state->grid = bn_cell_grid_new();
    state->grid->separator = separator;

    g_autoptr(GString) repaired = bn_csv_repair_quotes(text, size, separator);
    text = repaired->str;
    size = repaired->len;

    /* Parse leniently until the end: hand-written files contain quotes in unquoted cells, such as
     * Ivar "the Boneless". */
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_realloc_func(&parser, g_realloc);
    csv_set_free_func(&parser, g_free);
    csv_set_blk_size(&parser, MAX(size / 16, CHUNK_BYTES));
    for (gsize offset = 0; offset < size && state->grid->rows->len <= max_rows;
         offset += CHUNK_BYTES)
        csv_parse(&parser, text + offset, MIN(CHUNK_BYTES, size - offset), on_cell_parsed,
                  on_row_parsed, state);

    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    bool is_complete = state->grid->rows->len <= max_rows &&
                       csv_fini(&parser, on_cell_parsed, on_row_parsed, state) == 0;
    csv_free(&parser);
    return is_complete;
}

BnCellGrid *bn_csv_peek_rows(GBytes *text, char separator, guint n_rows)
{
    ParserState state = {0};
    gsize size;
    const char *data = g_bytes_get_data(text, &size);

    if (size > PEEK_BYTES)
        size = (gsize)(g_utf8_prev_char(data + PEEK_BYTES) - data);
    run_parser(&state, data, size, separator, n_rows);
    if (state.grid->rows->len > n_rows)
        g_ptr_array_set_size(state.grid->rows, (gint)n_rows);
    return state.grid;
}

BnCellGrid *bn_csv_parse_text(GBytes *text, char separator, const char *source, GError **error)
{
    ParserState state = {0};
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    bool is_complete = run_parser(&state, data, size, separator, BN_MAX_TABLE_ROWS);
    g_autoptr(BnCellGrid) grid = state.grid;

    if (grid->rows->len > BN_MAX_TABLE_ROWS)
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("%s has more than %s rows"), source,
                    bn_format_grouped(BN_MAX_TABLE_ROWS).text);
    else if (state.too_wide_row)
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT, _("%s, row %u has more than %d columns"),
                    source, state.too_wide_row, BN_MAX_TABLE_COLUMNS);
    else if (!is_complete)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID,
                    _("%s, row %u: a cell opens with a quotation mark that is never closed"),
                    source, state.row_number);
    else
        return g_steal_pointer(&grid);
    return nullptr;
}

void bn_cell_grid_free(BnCellGrid *grid)
{
    if (!grid)
        return;
    g_ptr_array_unref(grid->rows);
    g_string_chunk_free(grid->text);
    g_free(grid);
}

const char *bn_cell_row_get_cell(const BnCellRow *row, int column_index)
{
    return column_index >= 0 && (guint)column_index < row->width ? row->cells[column_index]
                                                                 : nullptr;
}

guint bn_cell_row_count_filled(const BnCellRow *row)
{
    guint filled_count = 0;

    for (guint i = 0; i < row->width; i++)
        filled_count += !bn_cell_is_blank(row->cells[i]);
    return filled_count;
}

bool bn_cell_row_is_comment(const BnCellRow *row)
{
    constexpr gsize colour_digits = 6;
    const char *cell = row->cells[0];

    if (*cell != '#')
        return g_str_has_prefix(cell, "//");
    if (!cell[1])
        return bn_cell_row_count_filled(row) == 1;
    return !g_ascii_isdigit(cell[1]) && strspn(cell + 1, "0123456789abcdefABCDEF") != colour_digits;
}

bool bn_cell_row_is_decoration(const BnCellRow *row)
{
    bool is_ruled = false;

    if (g_str_has_prefix(row->cells[0], "```"))
        return true;
    for (guint i = 0; i < row->width; i++) {
        const char *cell = row->cells[i];
        if (cell[strspn(cell, "-:` ")])
            return false;
        is_ruled |= strstr(cell, "--") || strstr(cell, ":-") || strstr(cell, "-:");
    }
    return is_ruled;
}

bool bn_cell_row_is_data(const BnCellRow *row, const BnCellRow *header)
{
    if (bn_cell_row_is_comment(row) || bn_cell_row_is_decoration(row))
        return false;
    if (!header || row->number <= header->number)
        return !header;
    /* A printed table repeats its header on each page. */
    for (guint i = 0; i < header->width; i++) {
        const char *cell = bn_cell_row_get_cell(row, (int)i);
        if (!bn_matches_keyword(cell ? cell : "", header->cells[i]))
            return true;
    }
    return false;
}

char *bn_format_column_letters(guint column_index)
{
    GString *letters = g_string_new(nullptr);

    for (guint remaining = column_index + 1; remaining > 0; remaining = (remaining - 1) / 26)
        g_string_prepend_c(letters, (char)('A' + (remaining - 1) % 26));
    return g_string_free(letters, false);
}
