/* Summarises the records that an open command has added, changed and deleted, for a preview. Log
 * records are excluded. */
#pragma once

#include "campaign/core/command.h"

constexpr int BN_SUMMARY_MAX_DETAILS = 50; /* per record kind */

typedef enum : int {
    BN_SUMMARY_ADDED,
    BN_SUMMARY_CHANGED,
    BN_SUMMARY_DELETED,
} BnSummaryChange;

typedef struct {
    char *title; /* such as "Kent" */
    char *text;  /* such as "Realm: Wessex → Mercia"; may be empty */
    BnSummaryChange change;
} BnSummaryDetail;

typedef struct {
    const BnKind *kind;
    gint64 added, changed, deleted;
    GArray *details; /* BnSummaryDetail: at most BN_SUMMARY_MAX_DETAILS, with changes before
                        additions */
} BnSummary;

/* Returns a new array with one BnSummary for each kind that `command` has changed. It remains valid
 * after `command` is freed. */
GPtrArray *bn_summarise_command(BnCommand *command);
/* Returns text such as "12 added, 3 changed". The caller frees it. */
char *bn_summary_format_counts(const BnSummary *summary);
