/* The dialog that suggests deployments. */
#pragma once

#include "app/battle/model.h"

/* Presents the deployment optimizer ("War Council") for `model`. */
void bn_deployment_optimizer_dialog_present(GtkWindow *parent, BnBattleModel *model);
