#include "campaign/battle/encounter.h"

#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"

static bool can_target_realm(BnStore *store, const BnArmy *attacker, BnId realm)
{
    return !realm || !bn_are_realms_friendly(store, attacker->realm, realm);
}

bool bn_army_can_target_army(BnStore *store, const BnArmy *attacker, const BnArmy *target)
{
    return target->id != attacker->id && bn_army_count_men(store, target->id) > 0 &&
           can_target_realm(store, attacker, target->realm);
}

bool bn_army_can_target_settlement(BnStore *store, const BnArmy *attacker,
                                   const BnSettlement *target)
{
    return can_target_realm(store, attacker, target->realm);
}

BnDraft *bn_encounter_open_draft(BnCampaign *campaign, const BnEncounter *encounter,
                                 BnCommand *preview, GError **error)
{
    BnId stored_id = bn_draft_find_for_encounter(campaign, encounter);
    if (stored_id)
        return bn_draft_load(campaign, stored_id, error);

    BnDraft *draft =
        bn_draft_new(campaign, encounter, bn_campaign_get_battle_system(campaign), error);
    if (!draft)
        return nullptr;
    bn_draft_add_local_allies(draft, campaign);
    bn_draft_preview_hostilities(preview, draft);
    bn_draft_reset_retreats(draft, campaign);
    return draft;
}
