/* Removal of an army that has no fit men. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/war/route.h"

/* Deletes `army`, which must have no fit men, and records the change under `reason`.
 *
 * If `captor` is a realm, the army's wounded and characters become its captives, and its treasury
 * receives the baggage. Otherwise the wounded move to `refuge.settlement` (home, if that is 0), the
 * characters stay free, and the treasury of the army's realm receives the baggage. */
void bn_army_remove_empty(BnCommand *command, BnId army, BnRefuge refuge, BnId captor,
                          const char *reason);
