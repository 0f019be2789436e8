/* The odds on the Forces page. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_odds_view_new(BnBattleModel *model);
/* Formats `chance` (0 to 1) as a percentage such as "62%", with "<1%" or ">99%" for a value that
 * would round to 0 or 100. The caller frees it. */
char *bn_format_chance(double chance);
