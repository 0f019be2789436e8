/* The state of one table import, shared by the functions that process its rows. */
#pragma once

#include "campaign/editing/edit.h"
#include "exchange/tables/csv.h"
#include "exchange/tables/import.h"

typedef struct {
    BnCommand *command;
    const char *source;
    BnTableOptions *options;
    BnJob *job;
    const BnCsvTable *table;
    GArray *columns;            /* elements are BnTableColumn */
    GArray *file_indexes;       /* int: the file column index of each of `columns`, or -1 */
    GPtrArray *rows;            /* const BnCellRow *: the data rows */
    GHashTable *noted_topics;   /* the topics for which a note has been added */
    GHashTable *column_indexes; /* maps a column name to its index + 1 */
    BnValueMapper *values;
    BnMatchBy match_by;
    bool is_export;       /* the header matches a table that Banneret exported */
    bool is_matrix;       /* the rows were generated from the cells of a matrix */
    bool has_foreign_ids; /* the file's ids are known not to be the campaign's */
    bool trusts_ids;
    const char *implied_stance; /* the stance key given by a heading or the file name, or nullptr */
} BnImportContext;

/* The rows that describe one record. Only an army has more than one. */
typedef struct {
    BnId id;      /* 0 until a new record is saved */
    BnId file_id; /* the file's id for a new record, or 0 */
    bool added;
    GPtrArray *rows;
} BnRowGroup;

/* In the functions below, `column` is an index into `columns`. */
int bn_import_find_column(const BnImportContext *context, const char *name);
bool bn_import_has_column(const BnImportContext *context, int column);
/* Returns the unmodified cell text, or nullptr if the file or `row` lacks `column`. */
const char *bn_import_get_cell(const BnImportContext *context, const BnCellRow *row, int column);

/* Returns the cell text trimmed and case-folded for comparison, or "" if there is none. The caller
 * frees it. */
char *bn_import_fold_cell(const BnImportContext *context, const BnCellRow *row, int column);
/* Returns true if an unmapped column contains non-numeric text. */
bool bn_import_has_unmapped_text(const BnImportContext *context);
/* Returns the number of non-empty cells of `row`, excluding the id and the name, if all equal the
 * values of record `id`; otherwise -1. */
int bn_import_count_equal_cells(BnImportContext *context, const BnCellRow *row, BnId id);

/* Prefixes `error` with the source, `row` and `column`, which may be -1. Always returns false. */
bool bn_import_prefix_error(const BnImportContext *context, const BnCellRow *row, int column,
                            GError **error);
/* Like bn_import_prefix_error(), for the file column at `file_index`. */
[[nodiscard]] bool bn_import_prefix_error_at_index(const BnImportContext *context,
                                                   const BnCellRow *row, int file_index,
                                                   GError **error);
/* Adds a note, unless one has already been added for `topic` (nullable). */
void bn_import_add_row_note(BnImportContext *context, gconstpointer topic, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Parses `cell`, the value of the flag `column` in `row`. Adds a note and returns false if it is
 * neither true nor false, except that in the `secret` column such a value is parsed as true. */
bool bn_import_parse_flag(BnImportContext *context, const BnCellRow *row, int column,
                          const char *cell, gboolean *flag);

/* Returns the id of the record called `name`, or 0 on error. Creates a missing realm or county if
 * the options allow it. */
[[nodiscard]] BnId bn_import_resolve_record(BnImportContext *context, const BnKind *kind,
                                            const char *name, GError **error);
/* Resolves the cell in the link `column` of `row`, as bn_import_resolve_record() does. */
[[nodiscard]] BnId bn_import_resolve_link(BnImportContext *context, const BnCellRow *row,
                                          int column, GError **error);

/* A record to which cells are applied. It is saved only if they change it. */
typedef struct {
    BnImportContext *context;
    const BnKind *kind;
    BnId id;
    BnEdit *edit;
    guint64 confirmed_fields; /* one bit per integer field whose cell equals its stored value */
    bool has_term;            /* a cell has set a term, such as a settlement's type */
} BnRowEdit;

void bn_row_edit_clear(BnRowEdit *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnRowEdit, bn_row_edit_clear)

/* Returns the edit of `target`, beginning it if necessary, or nullptr on error. */
[[nodiscard]] BnEdit *bn_row_edit_ensure_edit(BnRowEdit *target, GError **error);
/* Returns true if the record exists and its exported value for `column` equals `text`. */
bool bn_row_edit_has_value(const BnRowEdit *target, int column, const char *text);
/* Applies `text`, the cell in `column` of `row` or a substitute for it. An empty or withheld cell
 * changes nothing, and a dash clears the field. */
[[nodiscard]] bool bn_row_edit_apply_cell(BnRowEdit *target, const BnCellRow *row, int column,
                                          const char *text, GError **error);
/* Saves the record if it was edited, and sets `target->id` for a new record. */
[[nodiscard]] bool bn_row_edit_save(BnRowEdit *target, const BnCellRow *row, GError **error);

/* Returns a new array of BnRowGroup that assigns each row to a record, based on the campaign's
 * state before the import. */
[[nodiscard]] GPtrArray *bn_import_match_rows(BnImportContext *context, GError **error);

[[nodiscard]] bool bn_import_apply_records(BnImportContext *context, GError **error);
[[nodiscard]] bool bn_import_apply_contingents(BnImportContext *context, const BnRowGroup *army,
                                               GError **error);
[[nodiscard]] bool bn_import_apply_leaders(BnImportContext *context, const BnRowGroup *army,
                                           GError **error);
/* Returns true if the cell lists a county's neighbours by name, not their count. */
bool bn_import_has_neighbour_names(const BnImportContext *context, const BnCellRow *row,
                                   int column);
[[nodiscard]] bool bn_import_apply_neighbours(BnImportContext *context, const BnRowGroup *county,
                                              GError **error);
[[nodiscard]] bool bn_import_apply_pairs(BnImportContext *context, GError **error);
