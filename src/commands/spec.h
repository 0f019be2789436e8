/* The description of a command, from which the command line, the window's actions and its plain
 * forms are derived. All strings are untranslated. */
#pragma once

#include "campaign/core/command.h"

typedef struct BnInvocation BnInvocation;

/* The record from which the GM starts a command. `kind` is nullptr if there is none. */
typedef struct {
    const BnKind *kind;
    BnId id;
} BnCommandTarget;

typedef bool (*BnAvailabilityFunc)(BnCampaign *campaign, BnCommandTarget target);

typedef enum : guint32 {
    BN_PARAMETER_NO_FLAGS = 0,
    BN_PARAMETER_REQUIRED = 1 << 0,
    BN_PARAMETER_REPEATED = 1 << 1,
    BN_PARAMETER_ONE_OF = 1 << 2,     /* exactly one of the parameters with this flag is required */
    BN_PARAMETER_POSITIONAL = 1 << 3, /* a required operand after the subject, not an option */
    BN_PARAMETER_WITH_AMOUNT = 1 << 4, /* a link and an integer from `min` to `max`: "Wessex=50" */
    BN_PARAMETER_NO_FORM = 1 << 5,     /* omitted from plain forms */
    BN_PARAMETER_PLAYER = 1 << 6,      /* a player's order may set it; see BnOrderRule */
    /* In a player's order, the linked record must belong to the posting realm. */
    BN_PARAMETER_OWNED = 1 << 7,
    BN_PARAMETER_PLAYER_OWNED = BN_PARAMETER_PLAYER | BN_PARAMETER_OWNED,
} BnParameterFlags;

typedef struct {
    /* The option name, label, type and limits; `offset` is unused. A nullptr `name` terminates a
     * table. */
    BnField field;
    const char *help; /* description in --help and in the reference */
    BnParameterFlags flags;
    const char *placeholder; /* name of the value in --help; nullptr derives it from the type */
    const char *subtitle;    /* optional: text below the label in a form */
    const char *empty_label; /* optional: what a form shows while there is no argument */
    const char *empty_flag;  /* optional: the flag parameter that a form sets while there is none */
    const char *prompt;      /* optional: what a form shows while a required argument is missing */
    /* Optional: returns true if a form should offer `record` for this link. */
    bool (*filter)(BnCampaign *campaign, const BnInvocation *invocation, const void *record);
    /* Optional: narrows `*min` and `*max` to the values that a form should offer. */
    void (*get_limits)(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                       gint64 *max);
} BnParameter;

/* The phases in which the orders of a turn are executed, in ascending order. */
typedef enum : int {
    BN_ORDER_PHASE_NONE, /* the command is not a player's order */
    BN_ORDER_PHASE_RELATIONS,
    BN_ORDER_PHASE_MONEY,
    BN_ORDER_PHASE_RAISING,
    BN_ORDER_PHASE_REORGANISING,
    BN_ORDER_PHASE_SCOUTING,
    BN_ORDER_PHASE_MOVEMENT,
    BN_ORDER_PHASE_SIEGES,
    BN_ORDER_PHASE_COUNT,
} BnOrderPhase;

/* Makes a command available as a player's order. The order may set only parameters with
 * BN_PARAMETER_PLAYER, and its subject must belong to the posting realm. The wording is in
 * data/orders. */
typedef struct {
    BnOrderPhase phase;
    /* Optional: replaces the ownership check of the subject. Returns true if `realm` may issue the
     * resolved `invocation`. The result must depend only on what `realm` may know. */
    bool (*is_authorized)(BnCampaign *campaign, BnId realm, const BnInvocation *invocation);
} BnOrderRule;

typedef struct {
    const char
        *name; /* "GROUP VERB" or "GROUP", such as "army march"; nullptr terminates a table */
    const char *label;   /* such as "March" */
    const char *summary; /* one sentence for --help and the reference */
    /* Label of the undo step, in which "%s" is the subject's name; nullptr uses `label`. */
    const char *undo_label;
    const BnKind *subject_kind;    /* nullptr if the command has no subject */
    const BnParameter *parameters; /* nullable */
    /* Optional: returns true if the command should be offered for `target`. It is not consulted by
     * `execute`, which reports the specific cause and lets the GM override a rule. */
    BnAvailabilityFunc is_available;
    /* Optional: sets the arguments with which a form opens for `target`, and the subject if
     * `target` is of another kind. */
    void (*get_defaults)(BnCampaign *campaign, BnCommandTarget target, BnInvocation *invocation);
    /* Performs the command. The arguments are within their limits, and their records exist. */
    bool (*execute)(BnCommand *command, BnInvocation *invocation, GError **error);
    bool output_replaces_log; /* BnInvocation.output already includes the chronicle entries */
    /* Optional: reads the files that the arguments name into BnInvocation.input. */
    bool (*load_input)(BnInvocation *invocation, GError **error);
    /* Optional: replaces `execute` on the command line if no option is given. It runs without a
     * transaction, and appends the current state to BnInvocation.output. */
    bool (*query)(BnCampaign *campaign, BnInvocation *invocation, GError **error);
    /* BN_EXAMPLE() of invocations in text form: those that establish the preconditions, then one of
     * this command. The help prints the last; tests/commands/test-specs.c runs them all. */
    const char *const *example;
    BnOrderRule order; /* optional */
} BnCommandSpec;

/* Expands to a nullptr-terminated array of lines. */
#define BN_EXAMPLE(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* Expands to a terminated parameter table. */
#define BN_PARAMETERS(...) ((const BnParameter[]){__VA_ARGS__, {}})

/* These expand to the `field` of a BnParameter. */
#define BN_INTEGER_PARAMETER(key, text, low, high)                                                 \
    .field = {.name = (key), .label = (text), .type = BN_FIELD_INTEGER, .min = (low), .max = (high)}
#define BN_MONEY_PARAMETER(key, text, low, high)                                                   \
    .field = {.name = (key),                                                                       \
              .label = (text),                                                                     \
              .type = BN_FIELD_INTEGER,                                                            \
              .flags = BN_FIELD_MONEY,                                                             \
              .min = (low),                                                                        \
              .max = (high)}
#define BN_LINK_PARAMETER(key, text, kind)                                                         \
    .field = {.name = (key), .label = (text), .type = BN_FIELD_LINK, .target = (kind)}
#define BN_AMOUNT_PARAMETER(key, text, kind, high)                                                 \
    .field = {                                                                                     \
        .name = (key), .label = (text), .type = BN_FIELD_LINK, .target = (kind), .max = (high)}
#define BN_TEXT_PARAMETER(key, text)                                                               \
    .field = {.name = (key), .label = (text), .type = BN_FIELD_TEXT}
#define BN_FLAG_PARAMETER(key, text)                                                               \
    .field = {.name = (key), .label = (text), .type = BN_FIELD_FLAG}
#define BN_CHOICE_PARAMETER(key, text, list)                                                       \
    .field = {.name = (key), .label = (text), .type = BN_FIELD_CHOICE, .choices = (list)}

/* Iterates over the parameters of `spec`. */
#define BN_FOREACH_PARAMETER(parameter, spec)                                                      \
    for (const BnParameter *(parameter) = (spec)->parameters;                                      \
         (parameter) && (parameter)->field.name; (parameter)++)

/* Returns the parameter of `spec` named `name`, or nullptr. */
const BnParameter *bn_command_spec_find_parameter(const BnCommandSpec *spec, const char *name);
/* Returns the second word of the name of `spec`, or nullptr if there is none. */
const char *bn_command_spec_get_verb(const BnCommandSpec *spec);
/* Returns the last line of the example of `spec`, which invokes `spec` itself. */
const char *bn_command_spec_get_example(const BnCommandSpec *spec);
/* Returns true if `target` exists, or has no kind, and `spec` should be offered for it. */
bool bn_command_spec_is_available(const BnCommandSpec *spec, BnCampaign *campaign,
                                  BnCommandTarget target);
