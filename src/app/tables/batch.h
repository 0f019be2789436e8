/* Edits or deletes multiple records in one undo step. */
#pragma once

#include "app/session/session.h"

/* Each of these functions makes one undo step. `ids` is an array of BnId, and is copied. */
void bn_records_edit(BnSession *session, const BnKind *kind, const GArray *ids);
void bn_records_delete(BnSession *session, const BnKind *kind, const GArray *ids);
