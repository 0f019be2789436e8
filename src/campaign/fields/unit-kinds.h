/* Keeps the records that hold the own values of unit kinds in step with the ruleset. */
#pragma once

#include "rules/ruleset.h"
#include "store/store.h"

/* Adds and deletes BnUnitKindRecords, so that each unit kind of `rules` has one if unit kinds have
 * an own field, and there are none otherwise. */
void bn_unit_kind_records_update(BnStore *store, const BnRuleset *rules);
