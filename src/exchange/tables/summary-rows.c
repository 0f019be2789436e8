#include "exchange/tables/summary-rows.h"

#include "base/money.h"
#include "base/text.h"
#include "exchange/tables/cells.h"

static constexpr guint MAX_SUMMED_ROWS = 200;
static constexpr guint MIN_FOOTNOTE_WORDS = 5;
static constexpr guint MIN_FOOTNOTE_HEADINGS = 3;

typedef enum : int {
    LABEL_NONE,
    LABEL_COMPOUND, /* "Total garrison", "Wessex total"; it may also be a name */
    LABEL_BARE,     /* "Total", "Subtotal:" */
} LabelType;

static bool is_total_word(const char *text)
{
    static const char *const words[] = {"total",     "totals",      "subtotal",
                                        "subtotals", "grand total", "sum"};

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (bn_matches_keyword(text, words[i]))
            return true;
    return false;
}

/* A fast check that does not allocate, because it runs on every row. */
static bool contains_total_word(const char *cell)
{
    for (const char *c = strpbrk(cell, "sStT"); c; c = strpbrk(c + 1, "sStT"))
        if (g_ascii_strncasecmp(c, "total", strlen("total")) == 0 ||
            g_ascii_strncasecmp(c, "sum", strlen("sum")) == 0)
            return true;
    return false;
}

static LabelType classify_label(const char *cell)
{
    if (!contains_total_word(cell))
        return LABEL_NONE;

    g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(cell), ":*()", ' '));
    if (is_total_word(text))
        return LABEL_BARE;

    const char *last_space = strrchr(text, ' ');
    g_autofree char *first_word = g_strndup(text, strcspn(text, " "));
    return last_space && (is_total_word(first_word) || is_total_word(last_space + 1))
               ? LABEL_COMPOUND
               : LABEL_NONE;
}

static bool is_text(const char *cell)
{
    return !bn_cell_is_blank(cell) && !bn_cell_starts_with_number(cell) && !bn_cell_is_dash(cell);
}

/* Returns the number in the cell at `index` in minor units, or 0 if there is none. */
static gint64 parse_count(const BnCellRow *row, guint index)
{
    const char *cell = bn_cell_row_get_cell(row, (int)index);
    gint64 count;

    return cell && bn_money_parse(cell, 0, G_MAXINT64 / MAX_SUMMED_ROWS, &count, nullptr) ? count
                                                                                          : 0;
}

/* Returns true if the cell at `index` equals that column's sum over the last `min_row_count` or
 * more of `rows`. */
static bool is_column_sum(const BnCellRow *row, guint index, const GPtrArray *rows,
                          guint min_row_count)
{
    gint64 total = parse_count(row, index), sum = 0;

    for (guint count = 1; total > 0 && sum <= total && count <= MIN(rows->len, MAX_SUMMED_ROWS);
         count++) {
        sum += parse_count(rows->pdata[rows->len - count], index);
        if (sum == total && count >= min_row_count)
            return true;
    }
    return false;
}

bool bn_row_is_total(const BnCellRow *row, const GPtrArray *preceding_rows)
{
    LabelType label = LABEL_NONE;
    guint label_index = 0;

    /* The label must precede every number, so a row with an id is not a total. */
    for (; label_index < row->width; label_index++) {
        const char *cell = row->cells[label_index];
        if (bn_cell_starts_with_number(cell))
            return false;
        label = classify_label(cell);
        if (label != LABEL_NONE)
            break;
    }
    if (label == LABEL_NONE)
        return false;

    const BnCellRow *previous =
        preceding_rows->len ? preceding_rows->pdata[preceding_rows->len - 1] : nullptr;
    bool has_number = false, has_other_text = false, omits_text = false, has_sum = false;
    for (guint i = 0; i < row->width; i++) {
        if (i == label_index)
            continue;
        has_number |= bn_cell_starts_with_number(row->cells[i]);
        has_other_text |= is_text(row->cells[i]);
        omits_text |= previous && bn_cell_is_blank(row->cells[i]) &&
                      is_text(bn_cell_row_get_cell(previous, (int)i));
        has_sum = has_sum || is_column_sum(row, i, preceding_rows, label == LABEL_BARE ? 1 : 2);
    }
    return has_sum || (has_number && !has_other_text && (label == LABEL_BARE || omits_text));
}

bool bn_row_is_footnote(const BnCellRow *row, const BnCellRow *header)
{
    if (!header || bn_cell_row_count_filled(row) != 1 ||
        bn_cell_row_count_filled(header) < MIN_FOOTNOTE_HEADINGS)
        return false;

    guint index = 0;
    while (bn_cell_is_blank(row->cells[index]))
        index++;

    g_autofree char *text = bn_cell_trim_spaces(row->cells[index]);
    g_auto(GStrv) words = g_strsplit(text, " ", MIN_FOOTNOTE_WORDS);
    return *text == '*' || g_str_has_prefix(text, "†") || bn_matches_keyword(words[0], "note:") ||
           bn_matches_keyword(words[0], "notes:") ||
           (g_strv_length(words) == MIN_FOOTNOTE_WORDS && strchr(".!:", text[strlen(text) - 1]));
}
