/* Detects the table that a header belongs to. */
#pragma once

#include "exchange/tables/headings.h"

/* Returns the key of the heading synonym entry in `group` that matches a word of `file_name`, or
 * nullptr unless exactly one entry matches. */
const char *bn_detect_file_keyword(const char *file_name, const char *group);
/* Returns the table that `file_name` (a file or sheet name) indicates, or nullptr if it indicates
 * none or several. */
const BnCsvTable *bn_detect_file_table(const char *file_name);

/* Returns true if `table` is the armies table and `match` has troop and realm columns but no name
 * column. */
bool bn_detect_army_per_realm(const BnHeadings *headings, const BnCsvTable *table,
                              const BnHeadingMatch *match);
/* Returns the index of the first unmatched text column that precedes every matched column other
 * than the id, or -1. Such a column is probably the name column under an unknown heading. */
int bn_detect_name_column(const BnHeadings *headings, const BnHeadingMatch *match);

/* Returns the table that `headings` unambiguously belong to, or nullptr. `hint` (nullable) breaks a
 * tie. */
const BnCsvTable *bn_detect_table(const BnHeadings *headings, const BnCsvTable *hint);
