/* Opens the latest report of a siege. */
#pragma once

#include "app/session/session.h"

/* Shows the public report of the siege of `settlement` or, if `with_loot` is set, the separate loot
 * report. The public report omits the loot. */
void bn_show_settlement_report(BnSession *session, BnId settlement, bool with_loot);
/* Shows the public report for the selected settlement. */
void bn_show_siege_report(BnSession *session);
