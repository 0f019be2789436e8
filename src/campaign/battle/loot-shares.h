/* Each realm's share of the loot in an army's baggage. */
#pragma once

#include "campaign/war/money.h"

/* Returns a new array of BnLootShare that divides the whole baggage of `army` in proportion to men.
 *
 * It lists each owner of the army's fit and wounded men, and each realm that fought or besieged
 * with the army since its baggage was last empty. A realm's weight is the maximum number of men
 * that it has in the army or had in an action that yielded loot. A realm that took part only in
 * other battles, or that is now at war with the army's realm, has an `amount` of 0. */
GArray *bn_loot_suggest_shares(BnCampaign *campaign, BnId army);
