/* Advances the campaign's date.
 *
 * To preview, call bn_advance_time() in a command, read the result and the command's log messages,
 * and free the command. To override rolls, put the GM's input in `choices` and call it again; the
 * other dice keep their values. */
#pragma once

#include "campaign/war/disease.h"

constexpr int BN_MAX_ADVANCE_YEARS = 1000;
/* An advance is one undo step, which is held in memory. To bound its size, the payments of each
 * recurring line after this many years are recorded as one sum, unless a procedure may read them.
 */
constexpr gint64 BN_ITEMISED_YEARS = 5;
/* An advance that continues beyond BN_ITEMISED_YEARS fails after this many further writes. */
constexpr guint BN_MAX_LATE_WRITES = 100'000;

typedef enum : int {
    BN_BY_DAYS,
    BN_BY_WEEKS,
    BN_BY_MONTHS,
    BN_BY_SEASONS,
    BN_TO_NEXT_EVENT, /* `count` is ignored; fails if no future event exists */
} BnTimeUnit;

typedef struct {
    BnTimeUnit unit;
    gint64 count;
    bool stop_for_decisions;   /* stop at a fallen or broken siege, a meeting, a reminder or a
                                  postponed roll */
    GHashTable *choices;       /* optional: maps BnDiseaseRoll.event to BnRollOptions * */
    GHashTable *table_results; /* optional: see BnTableRollOptions.typed_results */
} BnAdvance;

typedef struct {
    gint64 day;
    char *text;
    bool needs_decision; /* the event requires a decision by the GM */
} BnAdvanceEvent;

typedef struct {
    gint64 from_day, to_day;
    gint64 requested_day; /* later than `to_day` if the advance stopped for a decision */
    GArray *events;       /* BnAdvanceEvent, in order: new chronicle lines and reminders */
    GArray *rolls;        /* BnDiseaseRoll, in order */
    GArray *table_rolls;  /* BnTableRoll, in order */
} BnAdvanceResult;

/* Advances the date as `advance` specifies. Also applies the recoveries that are due on the forum
 * clock, and sets the command's label. Returns nullptr on error. */
[[nodiscard]] BnAdvanceResult *bn_advance_time(BnCommand *command, const BnAdvance *advance,
                                               GError **error);
void bn_advance_result_free(BnAdvanceResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnAdvanceResult, bn_advance_result_free)
