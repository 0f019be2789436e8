#include "exchange/random-table-text.h"

#include "base/error.h"
#include "campaign/core/lookup.h"
#include "campaign/editing/edit.h"
#include "campaign/procedures/random-table.h"
#include "exchange/tables/csv.h"

/* The first six are in the order that applies if there is no header. */
typedef enum : int {
    COLUMN_ROLL,
    COLUMN_TEXT,
    COLUMN_TARGET,
    COLUMN_FORMULA,
    COLUMN_NEXT_TABLE,
    COLUMN_TIMES,
    COLUMN_UPPER_BOUND, /* the second cell of a range that has two columns */
    N_COLUMNS,
} Column;

static const struct {
    const char *field_name; /* of BnTableRow */
    const char *synonyms;   /* separated by spaces */
} columns[N_COLUMNS] = {
    {"name", "roll dice die from min low no wurf von #"},
    {"text", "result event ergebnis ereignis"},
    {"target", "add-to field"},
    {"formula", "amount"},
    {"next_table", "then-roll table subtable"},
    {"times", ""},
    {nullptr, "to max high bis"},
};

typedef struct {
    BnCommand *command;
    BnCellGrid *grid;
    const BnCellRow *header; /* nullable */
    guint first_data_index;
    bool has_rolls; /* if false, the rows are numbered from 1 */
    Column column_types[BN_MAX_TABLE_COLUMNS];
} Reader;

/* --- Cells */

static bool starts_with_roll(const BnCellRow *row)
{
    BnRollRange range;
    return bn_roll_range_parse(row->cells[0], &range, nullptr);
}

/* Returns the separator that follows the roll in some line of `text`, preferring a tab; or 0 for a
 * plain list. */
static char detect_separator(const char *text)
{
    static const struct {
        char separator;
        const char *pattern;
    } candidates[] = {{'\t', "\\t"},
                      {'|', "^\\|?[^|\\pL]*[0-9][^|\\pL]*\\|"},
                      {';', "^[^;\\pL]*[0-9][^;\\pL]*;"},
                      {',', "^[^,\\pL]*[0-9][^,\\pL]*,(?![0-9]{3} )"}};

    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
        if (g_regex_match_simple(candidates[i].pattern, text, G_REGEX_MULTILINE,
                                 G_REGEX_MATCH_DEFAULT))
            return candidates[i].separator;
    return 0;
}

static char *replace_in_lines(const char *pattern, const char *text, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF,
                                          G_REGEX_MATCH_DEFAULT, nullptr);
    return g_regex_replace(regex, text, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, nullptr);
}

static BnCellGrid *parse_cells(const char *text, GError **error)
{
    char separator = detect_separator(text);
    char *normalized = !separator ? replace_in_lines("^ *([0-9]+(?: ?[-–—] ?[0-9]+|\\+| or more| "
                                                     "or less)?|[0-9]*d[0-9]+(?= \\pL+$))[.):]? +",
                                                     text, "\\1\t")
                       : separator == '|' ? replace_in_lines("^ *\\|", text, "")
                                          : g_strdup(text);
    g_autoptr(GBytes) bytes = g_bytes_new_take(normalized, strlen(normalized));

    return bn_csv_parse_text(bytes, separator ? separator : '\t', _("The rows"), error);
}

/* --- Layout */

/* Returns the dice that `heading` names, such as "2d6" in "Roll (2d6)", or nullptr. The caller
 * frees the result. */
static char *extract_dice(const char *heading)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^(?:\\pL+ )?\\(?([0-9]*)[dw]([1-9][0-9]*|%)\\)?(?: roll)?$", G_REGEX_CASELESS,
                    G_REGEX_MATCH_DEFAULT, nullptr);
    g_autofree char *trimmed = bn_cell_trim_spaces(heading);
    g_autoptr(GMatchInfo) match = nullptr;
    if (!g_regex_match(regex, trimmed, G_REGEX_MATCH_DEFAULT, &match))
        return nullptr;

    g_autofree char *count = g_match_info_fetch(match, 1);
    g_autofree char *sides = g_match_info_fetch(match, 2);
    return g_strconcat(*count ? count : "1", "d", *sides == '%' ? "100" : sides, nullptr);
}

/* Returns the column that `heading` names, or N_COLUMNS. */
static Column find_column(const char *heading)
{
    for (Column column = 0; column < N_COLUMNS; column++) {
        const BnField *field = columns[column].field_name
                                   ? bn_kind_find_field(BN_TABLE_ROW, columns[column].field_name)
                                   : nullptr;
        g_auto(GStrv) synonyms = g_strsplit(columns[column].synonyms, " ", -1);

        if (field && (bn_matches_keyword(heading, _(field->label)) ||
                      (column != COLUMN_ROLL && bn_matches_keyword(heading, field->name))))
            return column;
        for (char **synonym = synonyms; *synonym; synonym++)
            if (bn_matches_keyword(heading, *synonym))
                return column;
    }
    return N_COLUMNS;
}

/* Returns true if `row` starts with a roll, or with text that a spreadsheet may have made of one,
 * such as "3-Jan" or "Jan-03". */
static bool is_data_row(const BnCellRow *row)
{
    g_autofree char *dice = extract_dice(row->cells[0]);
    return starts_with_roll(row) ||
           (!dice && row->width > 1 &&
            g_regex_match_simple("^\\s*(?:[0-9]|\\pL{3}[-. ]+[0-9]+\\s*$)", row->cells[0],
                                 G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT) &&
            !bn_cell_is_blank(row->cells[1]));
}

static void detect_layout(Reader *reader)
{
    const GPtrArray *rows = reader->grid->rows;

    for (guint i = 0; i < rows->len && !reader->has_rolls; i++) {
        const BnCellRow *row = rows->pdata[i];
        reader->has_rolls = is_data_row(row);
        reader->first_data_index = i;
        if (!reader->has_rolls && !bn_cell_row_is_decoration(row))
            reader->header = row;
    }
    if (!reader->has_rolls) {
        const BnCellRow *first = rows->pdata[0];
        reader->header = find_column(first->cells[0]) == COLUMN_TEXT ? first : nullptr;
        reader->first_data_index = reader->header != nullptr;
    }

    /* A row with one cell is a title, which names no columns. */
    bool has_headings = reader->header && bn_cell_row_count_filled(reader->header) > 1;
    for (int i = 0; i < BN_MAX_TABLE_COLUMNS; i++) {
        const char *heading = has_headings ? bn_cell_row_get_cell(reader->header, i) : nullptr;
        Column column = heading ? find_column(heading) : N_COLUMNS;

        if (!has_headings && i + !reader->has_rolls < COLUMN_UPPER_BOUND)
            column = i + !reader->has_rolls;
        if (column == N_COLUMNS || column == COLUMN_ROLL)
            column = COLUMN_TEXT;
        reader->column_types[i] = reader->has_rolls && i == 0 ? COLUMN_ROLL : column;
    }
}

/* --- Rows */

/* Returns the cells of `row` that are of `column`, joined. The caller frees the result. */
static char *join_cells(const Reader *reader, const BnCellRow *row, Column column)
{
    GString *text = g_string_new(nullptr);

    for (guint i = 0; i < row->width; i++) {
        if (reader->column_types[i] != column || bn_cell_is_blank(row->cells[i]))
            continue;
        g_autofree char *cell = bn_cell_trim_spaces(row->cells[i]);
        g_string_append_printf(text, "%s%s", text->len ? " – " : "", cell);
    }
    return g_string_free(text, false);
}

/* `row_count` includes `row`. */
static char *read_roll(const Reader *reader, const BnCellRow *row, guint row_count)
{
    if (!reader->has_rolls)
        return g_strdup(bn_format_plain(row_count).text);

    g_autofree char *low = join_cells(reader, row, COLUMN_ROLL);
    g_autofree char *high = join_cells(reader, row, COLUMN_UPPER_BOUND);
    return *high && !g_str_equal(low, high) ? g_strconcat(low, "-", high, nullptr)
                                            : g_steal_pointer(&low);
}

static bool read_row(const Reader *reader, BnId table_id, const BnCellRow *row, guint row_count,
                     GError **error)
{
    g_autoptr(BnEdit) edit = bn_edit_begin(reader->command, BN_TABLE_ROW, 0, error);

    bn_edit_set_number(edit, "random_table", table_id);
    for (Column column = 0; column < COLUMN_UPPER_BOUND; column++) {
        g_autofree char *text = column == COLUMN_ROLL ? read_roll(reader, row, row_count)
                                                      : join_cells(reader, row, column);
        if (!bn_edit_set_from_text(edit, columns[column].field_name, text, error))
            return false;
    }
    return bn_edit_save(edit, error) != 0;
}

static bool read_rows(const Reader *reader, BnId table_id, GError **error)
{
    const GPtrArray *rows = reader->grid->rows;
    guint row_count = 0;

    for (guint i = reader->first_data_index; i < rows->len; i++) {
        const BnCellRow *row = rows->pdata[i];
        if (bn_cell_row_is_data(row, reader->header) &&
            !read_row(reader, table_id, row, ++row_count, error)) {
            g_prefix_error(error, _("Line %s: "), bn_format_plain(row->number).text);
            return false;
        }
    }
    return true;
}

BnId bn_random_table_read_text(BnCommand *command, const BnRandomTable *table, const char *text,
                               GError **error)
{
    g_autoptr(BnCellGrid) grid = parse_cells(text, error);
    if (!grid)
        return 0;
    if (grid->rows->len > 2 * BN_MAX_RANDOM_TABLE_ROWS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("A random table can have at most %s rows."),
                            bn_format_grouped(BN_MAX_RANDOM_TABLE_ROWS).text);

    Reader reader = {command, .grid = grid};
    if (grid->rows->len)
        detect_layout(&reader);
    if (table->id)
        bn_delete_linked(command->store, BN_TABLE_ROW, "random_table", table->id);

    g_autofree char *heading_dice = reader.header ? extract_dice(reader.header->cells[0]) : nullptr;
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_RANDOM_TABLE, table->id, error);
    if (!edit || !bn_edit_set_from_text(edit, "name", table->name, error) ||
        !bn_edit_set_from_text(edit, "dice", *table->dice ? table->dice : heading_dice, error))
        return 0;
    bn_edit_set_number(edit, "record", table->record);
    bn_edit_set_number(edit, "visibility", table->visibility);

    BnId id = bn_edit_save(edit, error);
    return id && read_rows(&reader, id, error) ? id : 0;
}

/* --- Writing */

static void append_cell(GString *text, const char *cell)
{
    g_autoptr(GString) escaped = g_string_new(cell);
    bool needs_quotes = g_string_replace(escaped, "\"", "\"\"", 0) > 0;

    g_string_append_printf(text, needs_quotes ? "\"%s\"\t" : "%s\t", escaped->str);
}

/* Ends the current line of `text`, without its trailing empty cells. */
static void end_line(GString *text)
{
    while (text->str[text->len - 1] == '\t')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

char *bn_random_table_write_text(BnStore *store, BnId table_id)
{
    GString *text = g_string_new(nullptr);

    for (Column column = 0; column < COLUMN_UPPER_BOUND; column++)
        append_cell(text, _(bn_kind_find_field(BN_TABLE_ROW, columns[column].field_name)->label));
    end_line(text);
    BN_FOREACH (BnTableRow, row, bn_random_table_list_rows(store, table_id)) {
        append_cell(text, row->name);
        append_cell(text, row->text);
        append_cell(text, row->target);
        append_cell(text, row->formula);
        append_cell(text, bn_store_get_record_name(store, BN_RANDOM_TABLE, row->next_table));
        append_cell(text, row->times > 1 ? bn_format_plain(row->times).text : "");
        end_line(text);
    }
    return g_string_free(text, false);
}
