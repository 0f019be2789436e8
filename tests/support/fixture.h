/* Campaign fixtures for tests. Each function aborts the test on an error. */
#pragma once

#include "campaign/core/command.h"

/* The Unix time that test commands use as the current time. */
#define TEST_NOW 1800000000

/* Returns the path of `name` in a temporary directory that is removed when the test program exits.
 * The caller frees it. */
char *test_build_temp_path(const char *name);
/* Creates a campaign file with seed 1. `fill` (nullable) populates it, and receives `data`. */
BnCampaign *test_create_campaign(BnCommandFunc fill, gpointer data);

BnCommand *test_begin_command(BnCampaign *campaign);
/* Commits and frees `command`. */
void test_commit_command(BnCommand *command);

/* Adds a record of `kind` and returns its id. The variadic arguments are pairs of field name and
 * input text, terminated by nullptr. */
BnId test_add_record(BnCommand *command, const BnKind *kind, ...) G_GNUC_NULL_TERMINATED;
/* Adds an army of `men` hired foot and returns its id. `realm` and `county` are names, or "". */
BnId test_add_army(BnCommand *command, const char *name, const char *realm, const char *county,
                   gint64 men);
BnId test_find_id(BnCampaign *campaign, const BnKind *kind, const char *name);

/* Returns a checksum of the records of every undoable kind, for comparing two states. The caller
 * frees it. */
char *test_compute_digest(BnCampaign *campaign);
/* Asserts that bn_check_records() reports no problems. */
void test_assert_consistent(BnCampaign *campaign);
