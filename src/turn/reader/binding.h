/* The values of a clause that are assigned to the slots of one frame, and the orders that result.
 */
#pragma once

#include "commands/invocation.h"
#include "turn/reader/references.h"

constexpr int BN_MAX_SLOT_GROUPS = 8;

/* In ascending order of severity. */
typedef enum : int {
    BN_PROBLEM_NONE,
    BN_PROBLEM_INEXACT_WORDING, /* the frame or a reference only approximates the clause */
    BN_PROBLEM_AMBIGUOUS,
    BN_PROBLEM_MISSPELT_NAME,
    BN_PROBLEM_NUMBER,
    BN_PROBLEM_ARMY_STATE, /* no army is in the state that the frame requires */
    BN_PROBLEM_UNKNOWN_NAME,
    BN_PROBLEM_INCOMPLETE,
    BN_PROBLEM_NOT_OWNED,
    BN_PROBLEM_UNKNOWN_ARMY,
} BnOrderProblem;

typedef struct {
    /* Each group holds the BnKnownRecords that one item of an enumeration can denote. */
    GPtrArray *groups[BN_MAX_SLOT_GROUPS];
    int group_count;
    bool is_named; /* a name contributed to `groups`, not only a noun such as "army" */
    bool is_vague; /* a noun such as "troops" contributed, which may mean part of an army */
    bool has_number;
    gint64 hundredths;
    const char *text; /* nullable */
} BnSlotValue;

typedef struct {
    const BnOrderFrame *frame;
    BnSlotValue values[BN_MAX_FRAME_SLOTS];
    BnWordClasses classes; /* of the whole clause */
} BnBinding;

typedef struct {
    const BnOrderFrame *frame;
    BnInvocation *invocation;
    /* Each is nullable. `place` is the first county or settlement that is an argument. */
    BnKnownRecord *actor, *place;
} BnCandidate;

/* Appends to `orders` one GPtrArray of alternative BnCandidates for each order that `binding`
 * expresses, and returns the most severe problem. It may append nothing if there is one. */
BnOrderProblem bn_binding_expand(const BnBinding *binding, const BnDiscourse *discourse,
                                 BnCampaign *campaign, GPtrArray *orders);

/* Appends `candidate` to `candidates`, which takes ownership, or frees it if that has an equal one.
 */
void bn_candidates_append(GPtrArray *candidates, BnCandidate *candidate);
bool bn_invocations_are_equal(const BnInvocation *left, const BnInvocation *right);
