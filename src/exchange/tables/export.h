/* Exports tables as UTF-8 CSV that bn_table_import() can import. */
#pragma once

#include "base/job.h"
#include "exchange/tables/table.h"

typedef struct {
    char *text;     /* raw value, without quoting or formula escaping; "" if empty */
    bool is_number; /* true if `text` is an integer without digit grouping */
} BnExportCell;

/* Receives one row. Returning false, with `error` set, stops the export. */
typedef bool (*BnRowWriter)(const BnExportCell *cells, guint cell_count, gpointer data,
                            GError **error);

/* Calls `write_cells` with the header, then with each row in order of id. `job` may be nullptr. */
[[nodiscard]] bool bn_table_export_rows(BnCampaign *campaign, const BnCsvTable *table,
                                        BnRowWriter write_cells, gpointer data, BnJob *job,
                                        GError **error);

/* Returns `table` as CSV: a header and every record, ordered by id. Returns nullptr with `error`
 * set if `job` is cancelled or the campaign cannot be read. */
[[nodiscard]] GBytes *bn_table_export(BnCampaign *campaign, const BnCsvTable *table, BnJob *job,
                                      GError **error);
/* Returns a header and the records `ids` (BnId) as tab-separated text, the clipboard format of
 * spreadsheets. */
[[nodiscard]] GBytes *bn_table_export_tsv(BnCampaign *campaign, const BnCsvTable *table,
                                          const GArray *ids, GError **error);
