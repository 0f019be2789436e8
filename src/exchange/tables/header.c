#include "exchange/tables/header.h"

#include "exchange/tables/headings.h"
#include "exchange/tables/matrix.h"

static constexpr guint MAX_SEARCHED_ROWS = 30; /* excluding comment rows */
static constexpr guint MAX_PARSED_ROWS = 300;

typedef struct {
    char separator;
    guint row_index;
    int known_count, exact_count;
    guint filled_count;
} Candidate;

static int compare_candidates(const Candidate *a, const Candidate *b)
{
    if (a->known_count != b->known_count)
        return a->known_count - b->known_count;
    if (a->exact_count != b->exact_count)
        return a->exact_count - b->exact_count;
    return (int)a->filled_count - (int)b->filled_count;
}

static Candidate score_row(const BnCellGrid *sheet, guint row_index)
{
    g_autoptr(BnHeadings) headings = bn_headings_new(sheet, row_index, nullptr, nullptr);
    guint filled_count = bn_cell_row_count_filled(headings->row);
    Candidate best = {sheet->separator, row_index, .filled_count = filled_count};

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        BnHeadingMatch match;
        bn_headings_match(headings, table, &match);
        Candidate candidate = {sheet->separator, row_index, match.known_count, match.exact_count,
                               filled_count};
        if ((match.has_key || (table->style != BN_ROWS_EXPORT_ONLY && match.known_count > 1)) &&
            compare_candidates(&candidate, &best) > 0)
            best = candidate;
    }
    return best;
}

/* Returns true if `row` is probably data. Values such as "Town" and "Castle" are also valid
 * headings, so below a row of at least its width, a header must have more than one known heading
 * and clearly more than `best`. */
static bool is_likely_data(const Candidate *row, const Candidate *best, guint max_preceding_width)
{
    if (max_preceding_width <= 1 || max_preceding_width < row->filled_count)
        return false;
    return row->known_count == 1 ||
           (best->known_count > 0 && best->filled_count >= row->filled_count &&
            row->known_count <= best->known_count + 1 && row->known_count < (int)row->filled_count);
}

static Candidate find_best_row(const BnCellGrid *sheet)
{
    Candidate best = {.separator = sheet->separator}, best_comment = best;
    guint max_preceding_width = 0, searched_count = 0;

    for (guint i = 0;
         i < MIN(sheet->rows->len, MAX_PARSED_ROWS) && searched_count < MAX_SEARCHED_ROWS; i++) {
        bool is_comment = bn_cell_row_is_comment(sheet->rows->pdata[i]);
        if (is_comment && searched_count > 0)
            continue;

        Candidate row = score_row(sheet, i);
        if (is_comment) {
            if (compare_candidates(&row, &best_comment) >= 0)
                best_comment = row;
            continue;
        }
        searched_count++;
        if (max_preceding_width <= 1 && row.exact_count <= 1 && bn_matrix_has_header_at(sheet, i))
            return (Candidate){sheet->separator, i, (int)row.filled_count, 0, row.filled_count};
        if (!is_likely_data(&row, &best, max_preceding_width) &&
            compare_candidates(&row, &best) > 0)
            best = row;
        max_preceding_width = MAX(max_preceding_width, row.filled_count);
    }
    /* Some programs write the header row as a comment. */
    return best_comment.known_count > 1 && best.exact_count == 0 && best.known_count <= 1
               ? best_comment
               : best;
}

char bn_header_find_separator(GBytes *text)
{
    Candidate best = {.separator = ',', .filled_count = 1};

    for (const char *separator = ",;\t|"; *separator; separator++) {
        g_autoptr(BnCellGrid) sheet = bn_csv_peek_rows(text, *separator, MAX_PARSED_ROWS);
        Candidate candidate = find_best_row(sheet);
        if (compare_candidates(&candidate, &best) > 0)
            best = candidate;
    }
    return best.separator;
}

guint bn_header_find_row(const BnCellGrid *sheet)
{
    return find_best_row(sheet).row_index;
}
