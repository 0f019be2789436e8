/* Procedures and random tables. campaign/procedures validates and runs them. */
#pragma once

#include "store/records/own-field.h"

/* The kind of record that a procedure runs on, or that a table is rolled for. */
typedef enum : int {
    BN_SUBJECT_REALM,
    BN_SUBJECT_COUNTY,
    BN_SUBJECT_SETTLEMENT,
    BN_SUBJECT_ARMY,
    BN_SUBJECT_CHARACTER,
    BN_SUBJECT_CONTINGENT,
    BN_N_SUBJECT_TYPES,
} BnSubjectType;

/* Indexed by BnSubjectType and BnOwnVisibility, respectively. */
extern const BnChoice bn_subject_type_choices[], bn_result_visibility_choices[];

const BnKind *bn_subject_type_get_kind(BnSubjectType type);

typedef struct {
    BnId id;
    const char *name;
    BnSubjectType record;
    const char
        *dice; /* a formula on `record`; if empty, each number of the rows is equally likely */
    BnOwnVisibility visibility; /* of the results; only the GM sees the table itself */
} BnRandomTable;
BN_DECLARE_RECORD(BnRandomTable, random_table)
#define BN_RANDOM_TABLE (&bn_random_table_kind)

typedef struct {
    BnId id;
    const char *name; /* the range of results that select the row, such as "7", "1-3" or "19+" */
    BnId random_table;
    const char *text;   /* may contain dice, such as "2d6 wolves" */
    BnId next_table;    /* rolled after this row, or 0 */
    gint64 times;       /* the number of rolls on `next_table` */
    const char *target; /* the effect: as in BnProcedure, on the table's `record` */
    const char *formula;
} BnTableRow;
BN_DECLARE_RECORD(BnTableRow, table_row)
#define BN_TABLE_ROW (&bn_table_row_kind)

/* Every `months` months, for each `record` that meets `condition`, adds the value of `formula` to
 * `target`, and rolls `random_table`. It has at least one of the two actions. */
typedef struct {
    BnId id;
    const char *name;
    BnSubjectType record;
    gint64 months;
    const char *condition; /* a formula; empty selects every record */
    const char *target;    /* a number field, as a formula names it: "realm.treasury" */
    const char *formula;
    BnId random_table;
    gint64 since; /* the first run is `months` months after this day; defaults to today */
    gboolean paused;
    BnId realm; /* if not 0, it runs only on this realm or on the records that belong to it */
} BnProcedure;
BN_DECLARE_RECORD(BnProcedure, procedure)
#define BN_PROCEDURE (&bn_procedure_kind)

extern const BnKind *const bn_procedure_kinds[];
