#include "campaign/core/garrison.h"

#include "campaign/core/army-units.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "rules/battle/units.h"

bool bn_army_is_garrison(BnStore *store, const BnArmy *army)
{
    const BnSettlement *settlement =
        army->garrison ? bn_settlement_get(store, army->settlement) : nullptr;
    return settlement && settlement->realm == army->realm;
}

const BnArmy *bn_garrison_find_army(BnStore *store, BnId settlement)
{
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "settlement", settlement))
        if (bn_army_is_garrison(store, army))
            return army;
    return nullptr;
}

gint64 bn_garrison_count_men(BnCampaign *campaign, BnId settlement)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_garrison_find_army(store, settlement);

    return bn_settlement_get(store, settlement)->garrison +
           (army ? bn_army_count_men(store, army->id) : 0);
}

gint64 bn_garrison_count_units(BnCampaign *campaign, BnId settlement)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_garrison_find_army(store, settlement);
    g_autoptr(GPtrArray) armies = g_ptr_array_new();

    if (army)
        g_ptr_array_add(armies, (gpointer)army);

    g_autoptr(GArray) contingents = bn_armies_list_contingents(store, armies);
    BnBattleContingent foot = {.men = bn_settlement_get(store, settlement)->garrison,
                               .hit_dice = 1};
    g_array_append_val(contingents, foot);
    return bn_count_units(bn_campaign_get_rules(campaign), (BnBattleContingent *)contingents->data,
                          contingents->len);
}

static bool is_at_home(BnStore *store, const BnCharacter *character)
{
    const BnSettlement *home = bn_settlement_get(store, character->settlement);

    return home && !character->army &&
           (character->status == BN_STATUS_FREE || character->status == BN_STATUS_WOUNDED) &&
           (!character->realm || bn_are_realms_friendly(store, character->realm, home->realm));
}

GPtrArray *bn_settlement_list_residents(BnStore *store, BnId settlement)
{
    GPtrArray *residents = g_ptr_array_new();

    BN_FOREACH (BnCharacter, character,
                bn_store_list_linked(store, BN_CHARACTER, "settlement", settlement))
        if (is_at_home(store, character))
            g_ptr_array_add(residents, (gpointer)character);
    return residents;
}

BnId bn_character_get_settlement(BnStore *store, const BnCharacter *character)
{
    const BnArmy *army = bn_army_get(store, character->army);

    if (army)
        return army->settlement;
    return is_at_home(store, character) ? character->settlement : 0;
}
