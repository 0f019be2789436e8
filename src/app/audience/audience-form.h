/* The form that changes the audience of a chronicle entry, relation or battle. */
#pragma once

#include "app/session/session.h"

/* `kind` is BN_ENTRY, BN_RELATION or BN_STORED_BATTLE. Does nothing if there is no record `id`. */
void bn_audience_form_present(BnSession *session, const BnKind *kind, BnId id);
