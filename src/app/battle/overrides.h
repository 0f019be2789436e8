/* The GM's overrides on the Result page. */
#pragma once

#include "app/battle/model.h"

GtkWidget *bn_override_list_new(BnBattleModel *model);
