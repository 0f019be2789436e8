/* The forms that add or edit a random table and its rows. */
#pragma once

#include "app/session/session.h"

/* Adds a table if `id` is 0. The form has all rows as text, into which the GM can paste cells. */
void bn_show_random_table_form(BnSession *session, BnId id);
/* Adds a row if `row_id` is 0. There must be a table. */
void bn_show_table_row_form(BnSession *session, BnId row_id);
