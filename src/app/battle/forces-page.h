/* The Forces page of the battle dialog. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_forces_page_new(BnBattleModel *model);
