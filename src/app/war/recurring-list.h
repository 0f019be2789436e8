/* The dialog that lists and edits the selected realm's income and upkeep. */
#pragma once

#include "app/session/session.h"

void bn_show_recurring_payments(BnSession *session);
