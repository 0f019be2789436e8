/* The dice roller: a form that rolls a formula or a random table, and then shows the result. */
#pragma once

#include "app/session/session.h"

/* Opens the roller for the selected record, with the table `table_id`, or with dice if that is 0.
 */
void bn_show_roll_form(BnSession *session, BnId table_id);
