/* Converts the States, Provinces, Burgs, Regiments and Military exports of Azgaar's Fantasy Map
 * Generator. Its Relations export is an ordinary matrix and needs no special handling. */
#pragma once

#include "campaign/core/command.h"
#include "exchange/tables/headings.h"

/* Returns the target table for the export with `headings`, or nullptr if they match no known
 * export. */
const BnCsvTable *bn_azgaar_csv_detect_table(const BnHeadings *headings);
/* Converts the rows of `sheet` below `headings` to the columns of the target table, with a header
 * row first. Preserves the row numbers, and appends the assumptions made to `notes` (char *). Error
 * messages include `source`. For Regiments, deletes through `command` the armies created from a
 * Military export. */
[[nodiscard]] BnCellGrid *bn_azgaar_csv_convert(BnCommand *command, const BnCellGrid *sheet,
                                                const BnHeadings *headings, const char *source,
                                                GPtrArray *notes, GError **error);
