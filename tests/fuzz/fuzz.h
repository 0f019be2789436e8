/* A fuzz target is a file fuzz-NAME.c that defines fuzz_init_target() and fuzz_process_input(). It
 * is linked with libfuzzer.c for fuzzing, or with replay.c as a regression test. A crash, a leak, a
 * warning and a failed assertion all count as failures. */
#pragma once

#include "campaign/core/command.h"

/* Initializes the target and appends valid inputs (GBytes) to `seeds`. Called once. */
void fuzz_init_target(GPtrArray *seeds);
/* Runs the target on `input`, whose data is followed by a NUL byte that its size excludes. */
void fuzz_process_input(GBytes *input);

/* --- fuzz.c */

void fuzz_run_input(const void *data, gsize size);
void fuzz_add_seed(GPtrArray *seeds, const char *text);
/* Like fuzz_add_seed(), but replaces each ' in `text` with ". */
void fuzz_add_json_seed(GPtrArray *seeds, const char *text);
const char *fuzz_get_text(GBytes *input);
gssize fuzz_get_length(GBytes *input);

/* Asserts that `*error` is unset if `succeeded`, and otherwise has a non-empty UTF-8 message.
 * Clears `error` and returns `succeeded`. */
bool fuzz_check_result(bool succeeded, GError **error);
/* Applies fuzz_check_result() to `call`, which takes `error` and returns a pointer, an id or a
 * boolean. */
#define FUZZ_TRY(call)                                                                             \
    ((call) ? fuzz_check_result(true, error) : (fuzz_check_result(false, error), false))
#define FUZZ_ERROR                                                                                 \
    g_autoptr(GError) local_error = nullptr;                                                       \
    GError **error = &local_error

/* Return the XML of random battles, or of their reports, in both systems, with allies, leaders and
 * every option. Free the result with g_strfreev(). */
char **fuzz_generate_battles(void);
char **fuzz_generate_reports(void);
/* Computes the odds of `battle` and resolves it if `rules` allow. Asserts that its report passes
 * bn_report_verify(). */
void fuzz_resolve_battle(const BnRuleset *rules, BnBattle *battle);

/* --- world.c */

/* Creates a small campaign at war, with a map, a siege, a march, battles and a history. */
BnCampaign *fuzz_create_campaign(void);
BnCampaign *fuzz_create_empty_campaign(void);
/* Imports `input` into `campaign`, asserts that a successful import leaves it consistent, and rolls
 * back. */
void fuzz_import_input(BnCampaign *campaign, GBytes *input);
/* Reads all the data of `campaign` that the GUI and the exports read. */
void fuzz_read_campaign(BnCampaign *campaign);
/* Reads only the history of `campaign`. */
void fuzz_read_history(BnCampaign *campaign);
/* Runs a set of typical commands on `campaign`, and rolls each one back. */
void fuzz_run_commands(BnCampaign *campaign);

/* --- mutate.c */

/* Changes one value or line of `text`, which usually keeps XML, JSON and CSV well formed. */
void fuzz_mutate_text(GString *text, GRand *random);
