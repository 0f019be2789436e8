#include "campaign/war/standing-arrival.h"

#include "base/error.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/kingdoms.h"
#include "campaign/core/lookup.h"
#include "campaign/war/armies.h"
#include "campaign/war/march-group.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/raids.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-text.h"

/* Executes `orders` for `army`. It runs inside an advance, which cannot roll it back, so it must
 * fail before its first write. */
typedef bool (*ArrivalHandler)(BnCommand *command, const BnArmy *army,
                               const BnStandingOrders *orders, GError **error);

static bool is_idle(BnStore *store, const BnArmy *army)
{
    return !army->scattered && !army->settlement && !bn_army_find_march(store, army->id) &&
           !bn_meeting_find_pending(store, army);
}

static bool is_order_due(BnStore *store, const BnStandingOrders *orders)
{
    const BnArmy *army = bn_army_get(store, orders->army);

    return orders->on_arrival && army && army->county && army->county == orders->arrival_county &&
           is_idle(store, army);
}

/* Returns the settlement that `orders` names. If it names none, returns the one in the county of
 * `army` with the highest walls that it could besiege or garrison, or nullptr with `error` set. */
static const BnSettlement *find_target(BnStore *store, const BnArmy *army,
                                       const BnStandingOrders *orders, GError **error)
{
    const BnSettlement *target = bn_settlement_get(store, orders->arrival_settlement);
    if (target)
        return target;

    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", army->county))
        if (bn_are_realms_friendly(store, army->realm, settlement->realm) ==
                (orders->on_arrival == BN_ON_ARRIVAL_GARRISON) &&
            (!target ||
             bn_settlement_get_wall_level(settlement) > bn_settlement_get_wall_level(target)))
            target = settlement;
    if (!target)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s has no settlement for this order."),
                    bn_county_get_display_name(store, army->county));
    return target;
}

/* Returns true if `other` is on the side of `army`, and has a due order to besiege `target`. */
static bool shares_siege_order(BnStore *store, const BnArmy *army, const BnArmy *other,
                               const BnSettlement *target)
{
    BnStandingOrders orders = bn_army_get_standing_orders(store, other->id);

    return orders.on_arrival == BN_ON_ARRIVAL_BESIEGE && is_order_due(store, &orders) &&
           bn_are_realms_friendly(store, army->realm, other->realm) &&
           !bn_are_realms_friendly(store, other->realm, target->realm) &&
           find_target(store, other, &orders, nullptr) == target;
}

/* Returns a new array of `army`, the armies that share its order, and its own realm's companions
 * that have no arrival order. */
static GPtrArray *list_besiegers(BnStore *store, const BnArmy *army, const BnSettlement *target)
{
    g_autoptr(GPtrArray) companions = bn_army_list_companions(store, army);
    GPtrArray *besiegers = g_ptr_array_new();

    g_ptr_array_add(besiegers, (gpointer)army);
    BN_FOREACH (BnArmy, other, bn_store_list_linked(store, BN_ARMY, "county", army->county))
        if (other != army &&
            (shares_siege_order(store, army, other, target) ||
             (other->realm == army->realm && g_ptr_array_find(companions, other, nullptr) &&
              is_idle(store, other) && !bn_army_get_standing_orders(store, other->id).on_arrival)))
            g_ptr_array_add(besiegers, (gpointer)other);
    return besiegers;
}

static bool besiege_on_arrival(BnCommand *command, const BnArmy *army,
                               const BnStandingOrders *orders, GError **error)
{
    const BnSettlement *target = find_target(command->store, army, orders, error);
    if (!target)
        return false;

    g_autoptr(GPtrArray) besiegers = list_besiegers(command->store, army, target);
    g_autofree BnId *ids = g_new(BnId, besiegers->len);
    for (guint i = 0; i < besiegers->len; i++)
        ids[i] = bn_record_get_id(besiegers->pdata[i]);
    if (!bn_siege_check_forces(command, target, besiegers, error) ||
        !bn_siege_start(command, target->id, ids, besiegers->len, 0, error))
        return false;
    for (guint i = 0; i < besiegers->len; i++)
        bn_standing_orders_clear(command->store, ids[i], BN_STANDING_ARRIVAL);
    return true;
}

static bool garrison_on_arrival(BnCommand *command, const BnArmy *army,
                                const BnStandingOrders *orders, GError **error)
{
    const BnSettlement *target = find_target(command->store, army, orders, error);
    return target && bn_army_set_garrison(command, army->id, target->id, error);
}

static bool scout_on_arrival(BnCommand *command, const BnArmy *army, const BnStandingOrders *orders,
                             GError **error)
{
    return bn_scout_county(command, &(BnScouting){.realm = army->realm}, army->county, error);
}

static bool raid_on_arrival(BnCommand *command, const BnArmy *army, const BnStandingOrders *orders,
                            GError **error)
{
    return bn_raid_start(command, army->id, 0, error);
}

static const ArrivalHandler handlers[] = {
    [BN_ON_ARRIVAL_BESIEGE] = besiege_on_arrival,
    [BN_ON_ARRIVAL_GARRISON] = garrison_on_arrival,
    [BN_ON_ARRIVAL_SCOUT] = scout_on_arrival,
    [BN_ON_ARRIVAL_RAID] = raid_on_arrival,
};

/* Tells the realm of `army` that its order failed. Only the GM is told `cause`, which may name a
 * secret. */
static void chronicle_failure(BnCommand *command, const BnArmy *army, const GError *cause)
{
    g_autofree char *order =
        bn_standing_orders_format_part(command->store, army->id, BN_STANDING_ARRIVAL);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);

    bn_command_add_chronicle_entry(command, &entry, _("%s cannot carry out its order: %s"),
                                   army->name, order);
    entry.audience = BN_AUDIENCE_GM;
    bn_command_add_chronicle_entry(command, &entry, "%s", cause->message);
}

/* Returns false if the result requires a decision by the GM. */
static bool run_order(BnCommand *command, BnStandingOrders orders)
{
    const BnArmy *army = bn_army_get(command->store, orders.army);
    /* The GM's note for the advance does not override the rules for a player's order. */
    const char *override_note = g_steal_pointer(&command->override_note);
    g_autoptr(GError) error = nullptr;

    bool succeeded = handlers[orders.on_arrival](command, army, &orders, &error);
    if (!succeeded)
        chronicle_failure(command, army, error);
    command->override_note = override_note;
    bn_standing_orders_clear(command->store, army->id, BN_STANDING_ARRIVAL);
    bn_command_reconcile_writes(command);

    const BnSiege *siege = bn_siege_find_by_besieger(command->store, army->id);
    return succeeded && !(siege && siege->status == BN_SIEGE_FALLEN) &&
           !bn_meeting_find_pending(command->store, army);
}

bool bn_run_next_arrival_order(BnCommand *command, bool *needs_decision)
{
    const BnStandingOrders *first = nullptr;

    BN_FOREACH (BnStandingOrders, orders, bn_store_list_all(command->store, BN_STANDING_ORDERS))
        if ((!first || orders->army < first->army) && is_order_due(command->store, orders))
            first = orders;
    /* After a failed write the order may remain, and the caller's loop must still end. */
    if (!first || !bn_store_check_status(command->store, nullptr))
        return false;
    *needs_decision = !run_order(command, *first);
    return true;
}
