/* The flanks system. */
#pragma once

#include "rules/battle/system.h"

extern const BnBattleSystem bn_flanks_system;
