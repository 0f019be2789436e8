/* The ledger of one resource of one record. */
#pragma once

#include "app/session/session.h"

/* Opens the ledger of the BnOwnField `field_id` for the record `holder_id`. Both are ids of the
 * displayed campaign. */
void bn_resource_window_present(BnSession *session, BnId field_id, BnId holder_id);
