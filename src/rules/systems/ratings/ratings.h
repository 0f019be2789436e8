/* The ratings system. */
#pragma once

#include "rules/battle/system.h"

extern const BnBattleSystem bn_ratings_system;
