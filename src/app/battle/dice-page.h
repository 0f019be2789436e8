/* The Dice page of the battle dialog. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_dice_page_new(BnBattleModel *model);
