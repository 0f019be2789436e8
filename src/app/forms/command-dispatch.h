/* Runs commands over the topmost window. Each `command` parameter is the
 * name of a BnCommandSpec. */
#pragma once

#include "app/forms/form.h"
#include "commands/invocation.h"

/* Returns the topmost modal dialog over the campaign's window, or that window if there is none. */
GtkWindow *bn_get_topmost_window(BnSession *session);
/* Returns the selected record's name. The string is valid until the next command or preview. */
const char *bn_get_selected_name(BnSession *session);

BnCommandTarget bn_get_selection_target(BnSession *session);
/* Returns a new invocation of `command` with its defaults for the selected record. */
BnInvocation *bn_invocation_new_for_selection(BnSession *session, const char *command);

/* Takes ownership of `invocation`, and executes it without a form. */
void bn_run_invocation(BnSession *session, BnInvocation *invocation);
/* Executes `command` with no arguments. `subject` may be 0. */
void bn_run_named_command(BnSession *session, const char *command, BnId subject);

/* Returns `has_input`. If it is false, sets `error` to G_IO_ERROR_PENDING with `hint`, which a form
 * displays as a prompt rather than as an error. */
static inline bool bn_require_input(bool has_input, const char *hint, GError **error)
{
    if (!has_input)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING, hint);
    return has_input;
}
