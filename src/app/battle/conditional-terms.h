/* The read-only list of the conditional modifiers that apply to one side. */
#pragma once

#include "app/battle/controls.h"

/* Returns true if `modifier` is computed from the campaign, so that the GM cannot edit it. */
bool bn_battle_model_computes_modifier(BnBattleModel *model, const BnModifier *modifier);
/* Creates the list, which follows the model and is hidden while it is empty. */
GtkWidget *bn_conditional_terms_new(BnSideRef side_ref);
