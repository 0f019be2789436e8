/* Imports the sheets of an .xlsx or .ods workbook as tables. */
#pragma once

#include "exchange/tables/import.h"
#include "exchange/workbooks/workbook.h"

typedef enum : int {
    BN_SHEET_AUTOMATIC, /* imported if it is visible and its header identifies an importable table
                         */
    BN_SHEET_INCLUDED,
    BN_SHEET_EXCLUDED,
} BnSheetChoice;

typedef struct {
    const BnWorksheet *worksheet;
    BnSheetChoice choice;
    BnTableOptions *options; /* the sheet's own table and column mappings */
    bool selected;           /* output: true if the last run included it */
} BnSheetImport;

typedef struct {
    GPtrArray *sheet_names; /* char *: if there are any, only these sheets are imported */
    GPtrArray *sheets;      /* BnSheetImport *, in the workbook's order; filled by the first run */
    GPtrArray *worksheets;  /* private */
} BnWorkbookOptions;

BnWorkbookOptions *bn_workbook_options_new(void);
void bn_workbook_options_free(BnWorkbookOptions *options);

/* Parses `bytes` into an array of BnWorksheet *. `job` may be nullptr. */
[[nodiscard]] GPtrArray *bn_workbook_read(GBytes *bytes, BnJob *job, GError **error);

/* Imports the selected sheets in dependency order. `shared` holds what applies to every sheet
 * (`add_missing`, `match_by`, `column_choices`, `values`, and `table` for a single sheet), and
 * receives the notes and the question. `bytes` is parsed only by the first run with `options`. */
[[nodiscard]] bool bn_workbook_import(BnCommand *command, GBytes *bytes, const char *source,
                                      BnWorkbookOptions *options, BnTableOptions *shared,
                                      BnJob *job, GError **error);
