/* The Result page of the battle dialog. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_result_page_new(BnBattleModel *model);
