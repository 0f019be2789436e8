/* The interface of the commands "import" and "generate" for forms that fill a BnImport. */
#pragma once

#include "commands/invocation.h"
#include "exchange/import.h"

/* The size of the world that the form for a new campaign proposes. */
constexpr int BN_NEW_CAMPAIGN_COUNTY_COUNT = 120;

/* Returns a random seed for "generate" that is short enough to type. */
gint64 bn_world_generate_seed(void);
/* Returns the largest number of realms in a generated world of `county_count` counties. */
gint64 bn_world_get_max_realms(gint64 county_count);

/* Returns an invocation of "import" or "generate" that borrows `import` as its input. The caller
 * reads the notes and prompts from `import`. */
BnInvocation *bn_invocation_new_for_import(BnImport *import);
/* Executes such an invocation of the BnImport `import`. This is a BnCommandFunc. */
[[nodiscard]] bool bn_import_execute(BnCommand *command, gpointer import, GError **error);
