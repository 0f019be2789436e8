/* Imports tables from CSV files and from cells pasted from a spreadsheet. */
#pragma once

#include "base/job.h"
#include "campaign/core/command.h"
#include "exchange/tables/csv.h"
#include "exchange/tables/table.h"
#include "exchange/tables/value-mapper.h"

constexpr int BN_UNMAPPED = -1;

/* The mapping of one column of the file to a column of the table. */
typedef struct {
    char *heading;
    char *example; /* first non-blank value, or "" */
    int target; /* an index in bn_table_list_import_columns(), or BN_UNMAPPED to ignore the column
                 */
    int initial_target;   /* the inferred value of `target` */
    bool is_assumed_name; /* inferred as the name column from its position, because its heading is
                             unknown */
} BnMapping;

/* The option that can resolve a failed import, if there is one. */
typedef enum : int {
    BN_PROMPT_NONE,
    BN_PROMPT_ENCODING,
    BN_PROMPT_TABLE,
    BN_PROMPT_ADD_MISSING,
    BN_PROMPT_MATCH_BY,
    BN_PROMPT_COLUMN,
    BN_N_PROMPTS,
} BnImportPrompt;

/* How rows are matched to records. */
typedef enum : int {
    BN_MATCH_AUTOMATIC, /* by id if the rows show that the ids are the campaign's, else by name */
    BN_MATCH_BY_ID,
    BN_MATCH_BY_NAME,
} BnMatchBy;

/* The import options. The importer stores the values that it infers, even on failure, so that a
 * preview can display them, let the GM change them, and import again. Clear `mappings` after
 * changing `table`, `encoding` or `is_headerless`. */
typedef struct {
    const BnCsvTable *table;      /* nullptr to detect it from the header */
    const BnCsvTable *table_hint; /* nullable; used if the header is ambiguous */
    char *encoding;               /* iconv encoding name; nullptr for UTF-8 */
    bool is_headerless;           /* the first row is data */
    bool add_missing; /* create the realms and counties that cells refer to and that do not exist */
    GPtrArray *mappings;   /* BnMapping *, one for each column of the file */
    BnImportPrompt prompt; /* output */
    GPtrArray *notes;      /* output, char *: messages about ignored data and assumptions */
    BnMatchBy match_by;
    GPtrArray *column_choices; /* char *, "Heading=field"; an empty field ignores the column */
    BnValueMapper *values;
    /* Nullable, borrowed; overrides `values`. The caller begins and finishes it, so that several
     * sheets share one list of unknown values. */
    BnValueMapper *shared_values;
    bool can_keep_columns; /* output: a column that was left out could become an own field */
    GArray *columns;       /* output, nullable: the BnTableColumns that the `mappings` index */
} BnTableOptions;

BnTableOptions *bn_table_options_new(void);
void bn_table_options_free(BnTableOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTableOptions, bn_table_options_free)

/* Adds and updates records from the delimited text in `bytes`; see docs/table-import.md. Error
 * messages include `source`, the row and the column. If `options` is nullptr, the table is detected
 * from the header and from `source`, such as "armies.csv". `job` may be nullptr. */
[[nodiscard]] bool bn_table_import(BnCommand *command, GBytes *bytes, const char *source,
                                   BnTableOptions *options, BnJob *job, GError **error);

/* Detects the table in `sheet` from its header and `sheet_name`. Returns nullptr if none or several
 * match. The result may be a table that cannot be imported (BN_ROWS_EXPORT_ONLY). `options` may be
 * nullptr; only its `column_choices` are read. bn_get_csv_tables() is in dependency order. */
const BnCsvTable *bn_table_detect(BnCampaign *campaign, const BnCellGrid *sheet,
                                  const char *sheet_name, const BnTableOptions *options);
/* Like bn_table_import(), for a parsed `sheet`. `source` identifies it in messages. A column choice
 * whose heading or field is not in `sheet` is skipped, because it may apply to another sheet. */
[[nodiscard]] bool bn_table_import_sheet(BnCommand *command, const BnCellGrid *sheet,
                                         const char *source, const char *sheet_name,
                                         BnTableOptions *options, BnJob *job, GError **error);
