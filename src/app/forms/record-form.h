/* The form that creates or edits one record, with a control for each field. */
#pragma once

#include "app/session/session.h"

/* Shows a form for a new record of `kind`, prefilled with the selection's realm, county or army.
 * Selects the record once it is created. */
void bn_record_create(BnSession *session, const BnKind *kind);
/* Shows a form that edits `contingent` or, if `contingent` is 0, adds a contingent to `army`. */
void bn_contingent_edit(BnSession *session, BnId army, BnId contingent);

/* Shows a form that edits record `id`, or adds a record if `id` is 0. In a new record, links to the
 * selected record's kind default to the selected record. `description` is nullable. */
void bn_show_record_dialog(BnSession *session, const BnKind *kind, BnId id, const char *title,
                           const char *description);
void bn_run_delete_command(BnSession *session, const BnKind *kind, BnId id);
