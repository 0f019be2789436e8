/* A form that collects the arguments of a registered command into a BnInvocation, and executes it.
 * A custom form embeds BnInvocationForm as the first member of a struct from g_new0(). */
#pragma once

#include "app/forms/form.h"
#include "commands/invocation.h"

typedef struct {
    BnSession *session;
    BnForm *form;
    BnInvocation *invocation;
    /* Optional: sets the arguments that have no generated row, after the generated rows have been
     * read. It may replace `invocation`. Its data, like that of the other callbacks, is this
     * struct. */
    BnFormCollectFunc collect;
    BnFormSummaryFunc summarize; /* optional; by default, the form previews the command */
    bool (*done)(BnSession *session, const GError *error,
                 gpointer data); /* optional; see BnCommandRequest */
    GDestroyNotify clear;        /* optional: frees the members of the embedding struct */
    /* Optional, not owned: `collect` may set it to a command that stores `invocation`, which the
     * form then previews and executes instead. */
    BnInvocation *wrapper;
    /* private */
    GPtrArray *rows;
} BnInvocationForm;

/* Creates the window of `self`, and takes ownership of `invocation`. */
void bn_invocation_form_init(BnInvocationForm *self, BnSession *session, BnInvocation *invocation,
                             const char *title, const char *confirm_label);
/* Creates the window of `self` for the command named `command`, with its title and its defaults for
 * the selected record. */
void bn_invocation_form_init_for_selection(BnInvocationForm *self, BnSession *session,
                                           const char *command, const char *confirm_label);
/* Replaces the invocation with one of `command` that has no arguments. Rows that are not among its
 * parameters are ignored. */
void bn_invocation_form_reset(BnInvocationForm *self, const char *command, BnId subject);
/* Adds a row with the label, limits, filter and current argument of the parameter `name`, and
 * returns its control. The argument is unset while the row is hidden. */
gpointer bn_invocation_form_add_row(BnInvocationForm *self, const char *name);
/* Adds a row for each parameter for which bn_parameter_has_row() returns true. */
void bn_invocation_form_add_all_rows(BnInvocationForm *self);
/* Returns the control of the generated row of the parameter `name`, or nullptr. */
gpointer bn_invocation_form_get_control(const BnInvocationForm *self, const char *name);
/* Presents the form over the topmost window. `self` is freed with the window. */
void bn_invocation_form_present(BnInvocationForm *self);

/* Returns true if a plain form has a row for `parameter`. */
bool bn_parameter_has_row(const BnParameter *parameter);
