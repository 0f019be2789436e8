/* Matches the headings of a header row to the columns of a table. */
#pragma once

#include "exchange/tables/csv.h"
#include "exchange/tables/table.h"

typedef enum : int {
    BN_CONTENT_NONE = 0,
    BN_CONTENT_NUMBERS = 1 << 0,
    BN_CONTENT_TEXT = 1 << 1,
    BN_CONTENT_MIXED = BN_CONTENT_NUMBERS | BN_CONTENT_TEXT,
} BnColumnContent;

/* A header row, with the content type sampled from the first rows of each column. */
typedef struct {
    const BnCellRow *row;
    GStrv keys; /* the letters and digits of each heading, in lower case */
    BnColumnContent contents[BN_MAX_TABLE_COLUMNS];
    bool is_troop_heading[BN_MAX_TABLE_COLUMNS];
    BnCampaign *campaign;            /* nullable; supplies unit kinds and stored mappings */
    const GPtrArray *column_choices; /* nullable; same format as in BnTableOptions */
} BnHeadings;

BnHeadings *bn_headings_new(const BnCellGrid *sheet, guint header_index, BnCampaign *campaign,
                            const GPtrArray *column_choices);
void bn_headings_free(BnHeadings *headings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnHeadings, bn_headings_free)

/* The result of matching a header against one table. */
typedef struct {
    int targets[BN_MAX_TABLE_COLUMNS]; /* for each heading, an index in
                                          bn_table_list_import_columns(), or -1 */
    int known_count;                   /* number of matched headings */
    int exact_count;                   /* number of headings that equal a column's name */
    int unknown_count;                 /* number of unmatched headings of text columns */
    int troop_count;                   /* number of headings matched as troop columns */
    bool has_key; /* true if the id, the name or both columns of a pair are matched */
    const char
        *implied_stance; /* the stance key implied by a heading such as "Liege", or nullptr */
} BnHeadingMatch;

void bn_headings_match(const BnHeadings *headings, const BnCsvTable *table, BnHeadingMatch *match);
/* Returns the index of the first of the `width` elements of `targets` that equals `target`, or -1.
 */
int bn_headings_find_target(const int *targets, guint width, int target);
/* Returns the index of the heading whose key is `key`, or -1. */
int bn_headings_find_key(const BnHeadings *headings, const char *key);
/* Returns the index of the heading that `choice` ("Heading=field") refers to, or -1. */
int bn_headings_find_choice(const BnHeadings *headings, const char *choice);
/* Returns the index in bn_table_list_import_columns() of the column whose name, label or synonym is
 * `input_name`, or -1. `campaign` (nullable) supplies the own fields. */
int bn_headings_find_column(BnCampaign *campaign, const BnCsvTable *table, const char *input_name);
/* Returns the scope under which the heading mappings of `table` are stored. The caller frees it. */
char *bn_headings_make_scope(const BnCsvTable *table);
