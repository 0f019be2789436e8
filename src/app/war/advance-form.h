/* The Advance Time form, which previews the resulting events and lets the GM override the dice. */
#pragma once

#include "app/session/session.h"
#include "campaign/time/advance.h"

void bn_show_advance_dialog(BnSession *session, BnTimeUnit unit);
/* Shows the advance dialog with the time unit last used in this window. */
void bn_show_last_advance_dialog(BnSession *session);
