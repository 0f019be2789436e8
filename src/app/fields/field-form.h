/* The form that defines an own field. */
#pragma once

#include "app/session/session.h"

/* Opens the form for the BnOwnField `id`, or for a new field if `id` is 0. */
void bn_own_field_form_present(BnSession *session, BnId id);
