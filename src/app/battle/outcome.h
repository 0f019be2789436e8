/* The calculation and the aftermath on the Result page. */
#pragma once

#include "app/battle/model.h"

void bn_fill_outcome(GtkBox *box, BnBattleModel *model);
