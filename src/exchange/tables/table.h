/* The tables that are imported and exported as CSV, and their columns. */
#pragma once

#include "campaign/visibility/columns.h"

typedef enum : int {
    BN_ROWS_NAMED,       /* each row is a record, matched by id or name */
    BN_ROWS_ARMIES,      /* each row is a contingent, with the columns of its army */
    BN_ROWS_PAIRS,       /* each row links the two records named in its first two columns */
    BN_ROWS_EXPORT_ONLY, /* never imported */
} BnRowStyle;

typedef struct {
    const BnKind *kind;
    BnRowStyle style;
    const char *leading_columns;  /* space-separated names of the columns that follow the id, before
                                     all others */
    const char *new_only_columns; /* columns that only a new record imports, because the game
                                     determines them afterwards */
    const char *parent_field; /* the link or choice field that distinguishes records with the same
                                 name, or nullptr */
} BnCsvTable;

/* Returns all tables, the importable ones first. An entry with a nullptr `kind` terminates the
 * array. */
const BnCsvTable *bn_get_csv_tables(void);
/* Returns the table of `kind`, or nullptr if it has none. Contingents use the armies table. */
const BnCsvTable *bn_csv_table_from_kind(const BnKind *kind);
/* Finds a table by its singular or plural name. On failure, returns nullptr and sets `error` to a
 * message that lists the tables. */
[[nodiscard]] const BnCsvTable *bn_csv_table_find(const char *table_name, GError **error);

typedef enum : int {
    BN_CELL_ID,
    BN_CELL_RECORD,     /* `column` of the table's kind */
    BN_CELL_CONTINGENT, /* `column` of a contingent */
    BN_CELL_WOUNDED,    /* a contingent's wounded men */
    BN_CELL_UNITS,      /* a contingent's unit count, an alternative to its men */
    BN_CELL_TROOPS, /* men of the kind that the heading names; several columns may have this source
                     */
    BN_CELL_LEADER, /* a character in the army */
    BN_CELL_NEW_FIELD, /* an own field that the import creates; several columns may have this source
                        */
} BnCellSource;

typedef struct {
    const char *name;  /* such as "gm-notes", or the name of an own field; never freed */
    const char *label; /* untranslated */
    BnCellSource source;
    const BnColumn *column; /* nullptr unless `source` is BN_CELL_RECORD or BN_CELL_CONTINGENT */
} BnTableColumn;

/* Column indexes that are the same in every table. */
enum : int {
    BN_COLUMN_ID,
    BN_COLUMN_NAME,  /* or the first record of a pair */
    BN_COLUMN_OTHER, /* the second record of a pair */
};

/* Returns a new array of the BnTableColumn values of `table`, in export order. The own fields of
 * `campaign` (nullable) are last. */
GArray *bn_table_list_columns(BnCampaign *campaign, const BnCsvTable *table);
/* Like bn_table_list_columns(), with the import-only columns before the own fields. So a built-in
 * column has the same index in every campaign. */
GArray *bn_table_list_import_columns(BnCampaign *campaign, const BnCsvTable *table);
/* Appends the own fields of `kind` in `campaign` (nullable) that `columns` lacks. */
void bn_table_append_own_columns(GArray *columns, BnCampaign *campaign, const BnKind *kind);
/* Returns true if `table` belongs to the GM's own rules, which most campaigns do not use. */
bool bn_table_is_optional(const BnCsvTable *table);
/* Returns false if `table` is optional and has no rows in `campaign`, so that exports omit it. */
bool bn_table_is_in_use(BnCampaign *campaign, const BnCsvTable *table);
/* Returns true if an import of `table` uses `column`. */
bool bn_table_column_is_imported(const BnCsvTable *table, const BnTableColumn *column);
/* Returns the index of the column called `name` in `columns`, or -1. */
int bn_table_find_column_index(const GArray *columns, const char *name);
/* Returns the field that `column` sets, or nullptr if it is the id or is computed. */
const BnField *bn_table_column_get_field(const BnTableColumn *column);
