/* The centre panel of the Forces page for the flanks system. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_battle_line_new(BnBattleModel *model);
