/* Resolves the combat under the flanks system. */
#pragma once

#include "rules/battle/system.h"

/* These implement the BnBattleSystem operations of the same names. */
bool bn_flanks_resolve_combat(BnResolver *resolver);
BnDefeat bn_flanks_assess_defeat(const BnResolver *resolver, BnRole loser);
int bn_flanks_compute_wounded_modifier(const BnResolver *resolver, BnRole role);
