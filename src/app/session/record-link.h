/* A summary line that links to a record. */
#pragma once

#include "app/session/session.h"

/* Appends a line with the title and realm colour of record `id`, and `value` (nullable). Clicking
 * it selects the record. Returns the line. */
GtkWidget *bn_summary_add_record(GtkWidget *summary, BnSession *session, const BnKind *kind,
                                 BnId id, const char *value);
