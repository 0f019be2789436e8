/* An invocation is a command spec with arguments. It holds ids and copies of text, so it stays
 * valid across transactions and can be executed repeatedly, as a preview does.
 *
 * Each `name` must be a parameter of the spec. Errors in the form of the arguments have the domain
 * G_OPTION_ERROR. */
#pragma once

#include "base/error.h"
#include "base/job.h"
#include "commands/spec.h"

typedef struct {
    const BnParameter *parameter;
    gint64 number; /* an integer, flag, choice index or record id */
    gint64 amount; /* for BN_PARAMETER_WITH_AMOUNT */
    char *text;    /* a text value, or the name of a record that is not yet resolved; or nullptr */
} BnArgument;

struct BnInvocation {
    const BnCommandSpec *spec;
    BnId subject;
    char *subject_text; /* the subject's name or id until it is resolved; otherwise nullptr */
    GArray *arguments;  /* BnArgument, in insertion order */
    GString *output;    /* lines that the latest execution produced for the GM */
    BnId result; /* what the latest execution created: an army, sighting, battle or entry; or 0 */
    char *label; /* nullable, owned: replaces the spec's label of the undo step */
    BnJob *job;  /* nullable, not owned: progress and cancellation of a long command */
    gpointer input; /* nullable: the result of the spec's `load_input`, or a form's equivalent */
    GDestroyNotify free_input; /* nullptr if `input` is not owned */
};

/* Sets a usage error and evaluates to false. */
#define bn_set_usage_error(error, ...)                                                             \
    (g_set_error((error), G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), bn_return_false())

/* Returns an invocation with no arguments. `subject` may be 0. */
BnInvocation *bn_invocation_new(const BnCommandSpec *spec, BnId subject);
/* Returns an invocation with the subject and the arguments with which a form opens for `target`. */
BnInvocation *bn_invocation_new_with_defaults(const BnCommandSpec *spec, BnCampaign *campaign,
                                              BnCommandTarget target);
void bn_invocation_free(BnInvocation *invocation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnInvocation, bn_invocation_free)

/* Removes all arguments of `name`. */
void bn_invocation_unset(BnInvocation *invocation, const char *name);
/* Replaces the arguments of `name` with an integer, flag, choice index or record id. A false flag
 * or an id of 0 only removes them. */
void bn_invocation_set_number(BnInvocation *invocation, const char *name, gint64 number);
/* Replaces the arguments of `name` with a copy of `text`. nullptr or "" only removes them. */
void bn_invocation_set_text(BnInvocation *invocation, const char *name, const char *text);
/* Appends the record `id`, unless it is 0, to the repeated link `name`. `amount` is used only with
 * BN_PARAMETER_WITH_AMOUNT. */
void bn_invocation_append_link(BnInvocation *invocation, const char *name, BnId id, gint64 amount);
/* Appends a copy of `text` to the repeated text parameter `name`. */
void bn_invocation_append_text(BnInvocation *invocation, const char *name, const char *text);
/* Parses the user input `text` and appends it to `name`. Records are looked up later, by
 * bn_invocation_resolve(). */
[[nodiscard]] bool bn_invocation_parse_argument(BnInvocation *invocation, const char *name,
                                                const char *text, GError **error);

/* Returns the argument of `name` at `index`, or nullptr. */
const BnArgument *bn_invocation_get_argument(const BnInvocation *invocation, const char *name,
                                             guint index);
bool bn_invocation_has_argument(const BnInvocation *invocation, const char *name);
/* These return the first argument of `name`. If there is none, they return the field's `initial`
 * value and nullptr, respectively. */
gint64 bn_invocation_get_number(const BnInvocation *invocation, const char *name);
const char *bn_invocation_get_text(const BnInvocation *invocation, const char *name);
/* Returns a new array of the BnIds of the link `name`. */
GArray *bn_invocation_list_ids(const BnInvocation *invocation, const char *name);
/* Returns a new nullptr-terminated array of copies of the text arguments of `name`. */
GStrv bn_invocation_list_texts(const BnInvocation *invocation, const char *name);

/* Sets `*min` and `*max` to the range that a form should offer for `parameter`. */
void bn_invocation_get_limits(const BnInvocation *invocation, BnCampaign *campaign,
                              const BnParameter *parameter, gint64 *min, gint64 *max);
/* Returns the first record that passes the filter of the link `name`, or 0. */
BnId bn_invocation_find_candidate(const BnInvocation *invocation, BnCampaign *campaign,
                                  const char *name);

/* Returns the first required parameter without an argument, or nullptr. */
const BnParameter *bn_invocation_find_missing(const BnInvocation *invocation);
/* Checks the number of arguments and their limits. Needs no campaign. */
[[nodiscard]] bool bn_invocation_check(const BnInvocation *invocation, GError **error);
/* Calls the spec's `load_input` unless there is an input already. Call it before the transaction,
 * so that a slow file or pipe does not keep the campaign locked. */
[[nodiscard]] bool bn_invocation_load_input(BnInvocation *invocation, GError **error);
/* Replaces record names with ids, and fails if a record does not exist. */
[[nodiscard]] bool bn_invocation_resolve(BnInvocation *invocation, BnCampaign *campaign,
                                         GError **error);
/* Returns the translated label of the undo step. The caller frees it. */
char *bn_invocation_format_label(const BnInvocation *invocation, BnCampaign *campaign);
/* Checks, resolves and executes the BnInvocation `invocation`, and sets the label of `command`.
 * This is a BnCommandFunc. */
[[nodiscard]] bool bn_invocation_execute(BnCommand *command, gpointer invocation, GError **error);
