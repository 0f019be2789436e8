/* The action that exports all tables as one workbook. */
#pragma once

#include "app/session/session.h"

/* Shows a save dialog, and writes the tables of the current view of `session` to the selected path.
 */
void bn_exchange_export_workbook(BnSession *session);
