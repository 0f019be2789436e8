/* Starts a registered command for the selection: with a custom form, with a plain form that is
 * built from its parameters, or immediately if it has none. */
#pragma once

#include "app/session/session.h"
#include "commands/spec.h"

void bn_start_command(BnSession *session, const char *command);
/* Returns true if bn_start_command() shows a form for `spec`. */
bool bn_command_has_form(const BnCommandSpec *spec);
