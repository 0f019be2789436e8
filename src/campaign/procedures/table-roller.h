/* Rolls random tables: logs the dice, chronicles the rows and applies their effects. */
#pragma once

#include "campaign/procedures/random-table.h"

/* The limit for one roll on a table and all the rolls that its rows cause. */
constexpr int BN_MAX_CHAINED_ROLLS = 100;

/* One roll on a table. */
typedef struct {
    char *event; /* see bn_table_roll_format_event() */
    char *title; /* the table and the subject */
    char *dice;  /* the formula */
    gint64 day;
    gint64 result;
    char *outcome; /* for the GM: the text and the effect of the row */
    char *message; /* the roll's element of BnCommand.log_messages, or nullptr */
} BnTableRoll;

/* Returns an empty array of BnTableRoll that frees its elements. */
GArray *bn_table_roll_array_new(void);
/* Returns a line for the GM with the title, result and outcome of `roll`. The caller frees it. */
char *bn_table_roll_describe(const BnTableRoll *roll);
/* Returns the name of roll `number` (from 1) in the chain named `chain_event`. The caller frees it.
 */
char *bn_table_roll_format_event(const char *chain_event, int number);

typedef struct {
    GHashTable *typed_results; /* nullable: maps BnTableRoll.event to gint64 * */
    GArray *rolls;             /* nullable: receives a BnTableRoll for each roll */
} BnTableRollOptions;

/* Caches the tables that it compiles, so it must not outlive `command`. Either all of its rolls
 * have a subject, or none has. */
typedef struct BnTableRoller BnTableRoller;

BnTableRoller *bn_table_roller_new(BnCommand *command, BnTableRollOptions options);
void bn_table_roller_free(BnTableRoller *roller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnTableRoller, bn_table_roller_free)

/* Rolls `table`, and the tables that its rows name, as the chain `chain_event` with the dice of
 * `stream`. A table of another kind of record is rolled for the record that `subject` links to, and
 * is skipped if that link is empty. Without a subject, rows have no effects. */
[[nodiscard]] bool bn_table_roller_roll(BnTableRoller *roller, const BnRandomTable *table,
                                        BnSubject subject, const char *chain_event,
                                        BnDiceStream stream, GError **error);
