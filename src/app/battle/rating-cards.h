/* The centre panel of the Forces page for the ratings system. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_rating_cards_new(BnBattleModel *model);
