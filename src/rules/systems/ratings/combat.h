/* Resolves the combat under the ratings system. */
#pragma once

#include "rules/battle/system.h"

/* Implements BnBattleSystem.resolve_combat. */
bool bn_ratings_resolve_combat(BnResolver *resolver);
