/* The language-independent grammar of orders, from data/orders/grammar.ini, which documents its
 * keys. A frame maps word classes to one command and its parameters. */
#pragma once

#include "commands/spec.h"

constexpr int BN_MAX_WORD_CLASSES = 256;
constexpr int BN_MAX_FRAME_SLOTS = 10;

/* A set of word classes. */
typedef unsigned _BitInt(BN_MAX_WORD_CLASSES) BnWordClasses;

/* The classes that the code interprets. The data files may introduce any others. */
// clang-format off
#define BN_BUILTIN_WORD_CLASSES(X) \
    X(VERB) X(PARTICIPLE) X(PASSIVE) X(FILLER) X(ARTICLE) X(AUXILIARY) X(COPULA) X(HEADING) \
    X(BEFORE) X(AFTER) X(AND) X(THEN) X(COMMA) X(TAIL) X(TO) X(ARROW) X(VIA) X(OF) X(IN) X(FROM) \
    X(UNDER) X(ARMY) X(ENEMY) X(PRONOUN) X(THERE) X(SELF) X(ALL) X(ARRIVAL) X(PARTIAL) \
    X(NEGATION) X(CONDITION) X(QUESTION) X(REPORT) X(DOUBT) X(CORRECTION) X(RETRACTION) \
    X(AUTHOR) X(INITIAL) X(ADDITION) X(SECTION)
// clang-format on

typedef enum : int {
#define BN_DECLARE_WORD_CLASS(name) BN_WORD_CLASS_##name,
    BN_BUILTIN_WORD_CLASSES(BN_DECLARE_WORD_CLASS)
#undef BN_DECLARE_WORD_CLASS
} BnBuiltinWordClass;

/* Expands to the set that holds the built-in class `name`. */
#define BN_CLASS(name) ((BnWordClasses)1 << BN_WORD_CLASS_##name)

typedef struct {
    const BnParameter *parameter; /* nullptr for the subject, and for an army that is no argument */
    const BnKind *kind;           /* nullptr unless it holds a record */
    BnWordClasses markers;
    bool is_subject, is_owned, is_required;
    /* The options of grammar.ini */
    bool is_actor, is_site, is_distributive, is_explicit, is_located, is_hint, is_route;
    bool needs_commander, is_foreign, is_friendly, is_hostile, allows_guess, allows_self;
    bool inherits_heading, is_name, is_rest, is_body, is_small, is_literal;
} BnFrameSlot;

/* The state in which the acting army must be. */
typedef enum : int {
    BN_ACTOR_ANY,
    BN_ACTOR_AT_SITE,
    BN_ACTOR_BOUND_FOR_SITE,
    BN_ACTOR_BESIEGING_SITE,
    BN_ACTOR_MARCHING,
    BN_ACTOR_AVAILABLE,
} BnActorState;

typedef struct {
    char *name;
    const BnCommandSpec *spec;
    GPtrArray *triggers; /* each is a GArray of BnWordClasses, all of which must occur */
    BnWordClasses accepted_classes;
    BnFrameSlot slots[BN_MAX_FRAME_SLOTS];
    int slot_count;
    int actor_slot, site_slot; /* indexes, or -1 */
    GStrv fixed_arguments;     /* alternating parameter names and values */
    BnActorState actor_state;
    char *exclusive_group; /* nullable */
    int cost;
    bool is_postfix, is_doubtful, is_fallback, is_verbless, is_optional;
} BnOrderFrame;

typedef struct {
    GPtrArray *frames; /* BnOrderFrame */
    BnWordClasses role_classes, unit_classes, encounter_classes;
    GHashTable *class_indexes; /* maps a class name to its index plus 1 */
} BnOrderGrammar;

/* Returns the grammar, which is loaded once and never freed. */
const BnOrderGrammar *bn_order_grammar_get(void);
/* Returns the set that holds the class `name`. Aborts if the grammar does not use that class. */
BnWordClasses bn_order_grammar_get_class(const BnOrderGrammar *grammar, const char *name);
/* Returns the new key file data/orders/`name`.ini. */
GKeyFile *bn_order_data_load(const char *name);
