/* Templates for bn_command_add_chronicle_entry(). */
#pragma once

#include "store/records/logs.h"
#include "store/records/world.h"

/* Return chronicle entry templates: one for `army`, visible only to its realm, and a public one for
 * `settlement`. */
BnEntry bn_make_army_entry(const BnArmy *army, BnTopic topic);
BnEntry bn_make_settlement_entry(const BnSettlement *settlement, BnTopic topic);
