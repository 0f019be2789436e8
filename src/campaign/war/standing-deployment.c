#include "campaign/war/standing-deployment.h"

#include "campaign/war/standing-orders.h"
#include "rules/apportion.h"
#include "rules/systems/flanks/deployment.h"

static gint64 count_army_men(const BnBattleSide *side, BnId army_id)
{
    gint64 men = 0;

    for (guint i = 0; i < side->contingents->len; i++) {
        const BnBattleContingent *contingent = side->contingents->pdata[i];
        men += contingent->army_id == army_id ? contingent->men : 0;
    }
    return men;
}

/* Adds the scaled deployment of `orders` to `totals`, and returns the number of men added. */
static gint64 add_deployment(gint64 totals[BN_N_POSITIONS], const BnBattleSide *side,
                             const BnStandingOrders *orders)
{
    gint64 weights[] = {orders->left_men, orders->centre_men, orders->right_men,
                        orders->rearguard_men};
    gint64 shares[BN_N_POSITIONS];
    gint64 men =
        bn_standing_orders_count_deployed_men(orders) ? count_army_men(side, orders->army) : 0;

    bn_apportion_total(men, weights, BN_N_POSITIONS, shares);
    for (int position = 0; position < BN_N_POSITIONS; position++)
        totals[position] += shares[position];
    return men;
}

static void deploy_men(BnStore *store, const BnRuleset *rules, BnBattleSide *side)
{
    gint64 totals[BN_N_POSITIONS] = {};
    gint64 deployed_men = 0;

    BN_FOREACH (BnStandingOrders, orders, bn_store_list_all(store, BN_STANDING_ORDERS))
        deployed_men += add_deployment(totals, side, orders);
    if (!deployed_men)
        return;

    BnFlanksSide *flanks = bn_side_get_flanks(side);
    gint64 *sections = flanks->sections;
    gint64 other_men = bn_side_count_men(rules, side) - deployed_men;
    sections[BN_LEFT] = totals[BN_LEFT] + other_men / 3;
    sections[BN_RIGHT] = totals[BN_RIGHT] + other_men / 3;
    sections[BN_CENTRE] = totals[BN_CENTRE] + other_men - 2 * (other_men / 3);
    flanks->rearguard = totals[BN_REARGUARD];

    /* Rounding or a house rule may leave the centre too small. Both flanks then give men to it. */
    gint64 shortfall =
        bn_compute_min_centre(rules, bn_side_count_line_men(side)) - sections[BN_CENTRE];
    gint64 shares[2];
    bn_apportion_total(MAX(0, shortfall), (gint64[]){sections[BN_LEFT], sections[BN_RIGHT]},
                       G_N_ELEMENTS(shares), shares);
    sections[BN_LEFT] -= shares[0];
    sections[BN_RIGHT] -= shares[1];
    sections[BN_CENTRE] += shares[0] + shares[1];
}

BnSectionIndex bn_character_get_standing_section(BnStore *store, BnId character_id)
{
    const BnCharacter *character = bn_character_get(store, character_id);

    BN_FOREACH (BnLeaderPosition, position,
                bn_store_list_linked(store, BN_LEADER_POSITION, "character", character_id))
        if (character && position->army == character->army)
            return position->section;
    return BN_NO_SECTION;
}

static void place_leaders(BnStore *store, BnBattleSide *side)
{
    for (guint i = 0; i < side->characters->len; i++) {
        BnBattleCharacter *character = side->characters->pdata[i];
        BnSectionIndex section = bn_character_get_standing_section(store, character->id);
        if (section != BN_NO_SECTION)
            character->section = section;
    }
}

void bn_side_apply_standing_deployments(BnCampaign *campaign, BnBattleSide *side)
{
    deploy_men(bn_campaign_get_store(campaign), bn_campaign_get_rules(campaign), side);
    place_leaders(bn_campaign_get_store(campaign), side);
}
