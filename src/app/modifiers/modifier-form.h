/* The form that adds or edits a conditional modifier. */
#pragma once

#include "app/session/session.h"

/* `id` is the modifier to edit, or 0 for a new one. */
void bn_show_modifier_form(BnSession *session, BnId id);
