#include "campaign/war/standing-orders.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/lookup.h"
#include "campaign/war/march.h"
#include "campaign/war/validation.h"
#include "rules/systems/flanks/deployment.h"

BnStandingOrders bn_army_get_standing_orders(BnStore *store, BnId army_id)
{
    const BnStandingOrders *stored =
        bn_find_first_linked(store, BN_STANDING_ORDERS, "army", army_id);
    return stored ? *stored : (BnStandingOrders){.army = army_id, .note = ""};
}

gint64 bn_standing_orders_count_deployed_men(const BnStandingOrders *orders)
{
    return orders->left_men + orders->centre_men + orders->right_men + orders->rearguard_men;
}

void bn_standing_orders_save(BnStore *store, const BnStandingOrders *orders)
{
    if (orders->leader || orders->on_arrival || orders->on_meeting || *orders->note ||
        bn_standing_orders_count_deployed_men(orders))
        bn_standing_orders_put(store, orders);
    else if (orders->id)
        bn_store_delete(store, BN_STANDING_ORDERS, orders->id);
}

void bn_standing_orders_clear(BnStore *store, BnId army_id, BnStandingPart part)
{
    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);
    bool clears_all = part == BN_STANDING_ALL;

    if (clears_all || part == BN_STANDING_FOLLOW)
        orders.leader = 0;
    if (clears_all || part == BN_STANDING_ARRIVAL) {
        orders.on_arrival = BN_ON_ARRIVAL_NONE;
        orders.arrival_county = orders.arrival_settlement = 0;
    }
    if (clears_all || part == BN_STANDING_MEETING) {
        orders.on_meeting = BN_ON_MEETING_NONE;
        orders.avoid_above = orders.fallback_county = orders.fallback_settlement = 0;
    }
    if (clears_all || part == BN_STANDING_NOTE)
        orders.note = "";
    if (clears_all || part == BN_STANDING_DEPLOYMENT) {
        orders.left_men = orders.centre_men = orders.right_men = orders.rearguard_men = 0;
        bn_delete_linked(store, BN_LEADER_POSITION, "army", army_id);
    }
    bn_standing_orders_save(store, &orders);
}

/* Fails unless `settlement` (nullable) is a possible target of `action` at the end of `march`
 * (nullable). */
static bool check_arrival_target(BnStore *store, const BnArmy *army, const BnMarch *march,
                                 BnArrivalAction action, const BnSettlement *settlement,
                                 GError **error)
{
    if (!settlement)
        return true;
    if (action != BN_ON_ARRIVAL_BESIEGE && action != BN_ON_ARRIVAL_GARRISON)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Only an order to besiege or to garrison names a settlement."));
    if (!settlement->county)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is in no county."), settlement->name);
    if (action == BN_ON_ARRIVAL_BESIEGE && settlement->realm && settlement->realm == army->realm)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot besiege %s, which its own realm holds."), army->name,
                            settlement->name);
    if (march && march->destination != settlement->county)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s marches to %s, but %s is in %s."),
                            army->name, bn_county_get_display_name(store, march->destination),
                            settlement->name,
                            bn_county_get_display_name(store, settlement->county));
    return march || army->county != settlement->county ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s is already in %s."), army->name,
                        bn_county_get_display_name(store, army->county));
}

bool bn_army_set_arrival_order(BnCommand *command, BnId army_id, BnArrivalAction action,
                               BnId settlement_id, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    const BnMarch *march = bn_army_find_march(store, army_id);
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    if (!army || !check_arrival_target(store, army, march, action, settlement, error))
        return false;

    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);
    orders.on_arrival = action;
    orders.arrival_settlement = settlement ? settlement->id : 0;
    orders.arrival_county = march && action ? march->destination : 0;
    if (settlement)
        orders.arrival_county = settlement->county;
    bn_standing_orders_save(store, &orders);
    return true;
}

void bn_army_bind_arrival_order(BnStore *store, BnId army_id, BnId destination)
{
    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);

    if (!orders.on_arrival || orders.arrival_county == destination)
        return;
    if (orders.arrival_county) {
        bn_standing_orders_clear(store, army_id, BN_STANDING_ARRIVAL);
        return;
    }
    orders.arrival_county = destination;
    bn_standing_orders_save(store, &orders);
}

bool bn_army_set_meeting_order(BnCommand *command, BnId army_id, BnMeetingAction action,
                               gint64 avoid_above, BnRefuge fallback, GError **error)
{
    if (!bn_require_record(command->store, BN_ARMY, army_id, error))
        return false;
    if (action != BN_ON_MEETING_AVOID && (avoid_above || fallback.county || fallback.settlement))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Only an order to avoid the enemy takes a number of men or a place "
                              "to fall back to."));
    if (fallback.county && fallback.settlement)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("An army falls back to a county or to a settlement, not to both."));

    BnStandingOrders orders = bn_army_get_standing_orders(command->store, army_id);
    orders.on_meeting = action;
    orders.avoid_above = avoid_above;
    orders.fallback_county = fallback.county;
    orders.fallback_settlement = fallback.settlement;
    bn_standing_orders_save(command->store, &orders);
    return true;
}

bool bn_army_set_meeting_note(BnCommand *command, BnId army_id, const char *note, GError **error)
{
    if (!bn_require_record(command->store, BN_ARMY, army_id, error) ||
        !bn_check_range(_("The length of a note for meetings"), g_utf8_strlen(note, -1), 0,
                        BN_MAX_STANDING_NOTE_LENGTH, error))
        return false;

    BnStandingOrders orders = bn_army_get_standing_orders(command->store, army_id);
    orders.note = note;
    bn_standing_orders_save(command->store, &orders);
    return true;
}

static bool check_centre(BnCommand *command, const gint64 men[BN_N_POSITIONS], GError **error)
{
    gint64 line_men = men[BN_LEFT] + men[BN_CENTRE] + men[BN_RIGHT];
    gint64 min_centre = bn_compute_min_centre(bn_command_get_rules(command), line_men);

    if (!line_men && men[BN_REARGUARD])
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A deployment needs men in the line, not only a rearguard."));
    return men[BN_CENTRE] >= min_centre ||
           bn_command_report_rule_violation(
               command, error, _("The centre needs at least %s of the %s men in the line."),
               bn_format_grouped(min_centre).text, bn_format_grouped(line_men).text);
}

static bool add_leader_position(BnStore *store, const BnArmy *army, BnId character_id,
                                BnSectionIndex section, GError **error)
{
    const BnCharacter *character = bn_require_record(store, BN_CHARACTER, character_id, error);
    if (!character)
        return false;
    if (character->army != army->id)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not with %s."), character->name,
                            army->name);
    BN_FOREACH (BnLeaderPosition, position,
                bn_store_list_linked(store, BN_LEADER_POSITION, "army", army->id))
        if (position->character == character_id)
            return bn_set_error(error, BN_ERROR_INVALID, _("%s can lead only one section."),
                                character->name);
    bn_leader_position_put(store, &(BnLeaderPosition){0, army->id, character_id, section});
    return true;
}

bool bn_army_set_deployment(BnCommand *command, BnId army_id, const BnDeploymentOrder *deployment,
                            GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    if (!army || !check_centre(command, deployment->men, error))
        return false;

    bn_delete_linked(store, BN_LEADER_POSITION, "army", army_id);
    for (BnSectionIndex section = BN_LEFT; section <= BN_RIGHT; section++) {
        const GArray *leaders = deployment->leaders[section];
        for (guint i = 0; leaders && i < leaders->len; i++)
            if (!add_leader_position(store, army, g_array_index(leaders, BnId, i), section, error))
                return false;
    }

    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);
    orders.left_men = deployment->men[BN_LEFT];
    orders.centre_men = deployment->men[BN_CENTRE];
    orders.right_men = deployment->men[BN_RIGHT];
    orders.rearguard_men = deployment->men[BN_REARGUARD];
    bn_standing_orders_save(store, &orders);
    return true;
}
