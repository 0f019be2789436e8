/* The form that adds or edits a procedure. */
#pragma once

#include "app/session/session.h"

/* Adds a procedure if `id` is 0. */
void bn_show_procedure_form(BnSession *session, BnId id);
