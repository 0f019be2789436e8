/* The GM's commands for army movement. */
#include "campaign/war/march.h"

#include "base/error.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/kingdoms.h"
#include "campaign/core/lookup.h"
#include "campaign/war/armies.h"
#include "campaign/war/march-group.h"
#include "campaign/war/march-progress.h"
#include "campaign/war/meetings.h"
#include "campaign/war/standing-orders.h"

const BnMarch *bn_army_find_march(BnStore *store, BnId army)
{
    return bn_find_first_linked(store, BN_MARCH, "army", army);
}

bool bn_army_is_fleet(BnStore *store, const BnArmy *army)
{
    const BnMarch *march = bn_army_find_march(store, army->id);
    return army->afloat && (!march || march->stays_afloat);
}

bool bn_county_has_port_for(BnStore *store, BnId id, BnId realm)
{
    const BnCounty *county = bn_county_get(store, id);
    if (!county)
        return false;
    BN_FOREACH (BnSettlement, port,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", county->id))
        if (bn_are_realms_friendly(store, realm, port->realm))
            return true;
    return bn_are_realms_friendly(store, realm,
                                  county->occupier ? county->occupier : county->realm);
}

bool bn_army_is_at_sea(BnStore *store, const BnArmy *army)
{
    if (!army->afloat)
        return false;

    const BnMarch *march = bn_army_find_march(store, army->id);
    return (march && !march->halted) || !bn_county_has_port_for(store, army->county, army->realm);
}

static const BnMarch *require_march(BnStore *store, BnId army_id, GError **error)
{
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    const BnMarch *march = bn_army_find_march(store, army_id);

    if (army && !march)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s is not on the march."), army->name);
    return army ? march : nullptr;
}

static void chronicle_departure(BnCommand *command, const BnMarch *march)
{
    const BnArmy *army = bn_army_get(command->store, march->army);
    g_autofree char *date =
        bn_campaign_format_date(command->campaign, march->start_day + march->days);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);

    bn_command_add_chronicle_entry(
        command, &entry, _("%s sets out from %s for %s, to arrive on %s."), army->name,
        bn_county_get_display_name(command->store, march->origin),
        bn_county_get_display_name(command->store, march->destination), date);
}

/* Returns true if every step of `route` is by sea. A fleet that takes a land step leaves its ships
 * behind. */
static bool is_all_by_sea(const BnRoute *route)
{
    for (guint i = 0; i < route->steps->len; i++)
        if (!g_array_index(route->steps, BnRouteStep, i).by_sea)
            return false;
    return true;
}

static void start_on_route(BnCommand *command, const BnArmy *army, const BnRoute *route)
{
    BnStore *store = command->store;
    const BnRouteStep *steps = (const BnRouteStep *)route->steps->data;
    const BnMarch *existing = bn_army_find_march(store, army->id);
    BnMarch march = {.id = existing ? existing->id : 0,
                     .army = army->id,
                     .origin = army->county,
                     .start_day = bn_command_get_current_day(command),
                     .stays_afloat = bn_army_is_fleet(store, army) && is_all_by_sea(route)};
    bn_march_save_with_route(store, &march, steps, route->steps->len);

    BnArmy updated = *army;
    updated.settlement = 0;
    updated.scattered = false;
    updated.afloat = steps[0].by_sea;
    bn_army_put(store, &updated);
    bn_delete_linked(store, BN_BESIEGER, "army", army->id);
    bn_army_bind_arrival_order(store, army->id, steps[route->steps->len - 1].county);
    chronicle_departure(command, bn_army_find_march(store, army->id));
}

/* Starts `army` and its companions on `route`, and adds them to the set `started`. */
static void start_group(BnCommand *command, const BnArmy *army, const BnRoute *route,
                        GHashTable *started)
{
    GPtrArray *armies = bn_army_list_companions(command->store, army);
    GPtrArray *former_garrisons = g_ptr_array_new();

    g_ptr_array_insert(armies, 0, (gpointer)army);
    BN_FOREACH (BnArmy, member, armies) {
        if (!g_hash_table_add(started, (gpointer)member))
            continue;
        if (member->settlement)
            g_ptr_array_add(former_garrisons, (gpointer)member);
        start_on_route(command, member, route);
    }
    /* A meeting halts the whole group, so all of its marches must exist first. */
    BN_FOREACH (BnArmy, member, former_garrisons)
        bn_march_meet_enemies(command, member);
}

/* Sends `follower` and its companions to `destination` by their own route. They stay where they are
 * if that is `destination`, or if there is no route. */
static void send_follower(BnCommand *command, const BnArmy *follower, BnId destination,
                          GHashTable *started)
{
    const BnMarch *march = bn_army_find_march(command->store, follower->id);
    if (march && march->destination == destination)
        return;

    BnMarchOrder order = {.army = follower->id, .stops = &destination, .n_stops = 1};
    g_autoptr(BnRoute) route = bn_route_plan(command->campaign, &order, nullptr);
    if (route)
        start_group(command, follower, route, started);
    else if (march)
        bn_march_abort(command, march);
}

/* Starts the march `order` of `army`, and the marches of its followers. */
static bool start_with_followers(BnCommand *command, const BnArmy *army, const BnMarchOrder *order,
                                 GError **error)
{
    g_autoptr(BnRoute) route = bn_route_plan(command->campaign, order, error);
    if (!route)
        return false;

    g_autoptr(GHashTable) started = g_hash_table_new(nullptr, nullptr);
    start_group(command, army, route, started);
    BN_FOREACH (BnArmy, follower, bn_army_list_followers(command->store, army))
        if (!g_hash_table_contains(started, follower))
            send_follower(command, follower, order->stops[order->n_stops - 1], started);
    return true;
}

bool bn_march_start(BnCommand *command, const BnMarchOrder *order, GError **error)
{
    const BnArmy *army = bn_require_record(command->store, BN_ARMY, order->army, error);
    if (!army || !bn_army_check_can_leave(command, army, error))
        return false;

    bn_standing_orders_clear(command->store, army->id, BN_STANDING_FOLLOW);
    return start_with_followers(command, army, order, error);
}

/* Plans the remaining steps of `march` again from today, at the current speed of its group. Returns
 * nullptr if `march` is nullptr or has no such route. */
static BnRoute *replan_march(BnCampaign *campaign, const BnMarch *march)
{
    if (!march)
        return nullptr;

    g_autoptr(GArray) steps = bn_march_list_remaining_steps(campaign, march);
    g_autofree BnId *stops = g_new(BnId, steps->len);
    BnMarchOrder order = {.army = march->army, .stops = stops, .n_stops = steps->len};
    for (guint i = 0; i < steps->len; i++) {
        stops[i] = g_array_index(steps, BnRouteStep, i).county;
        order.by_ship |= g_array_index(steps, BnRouteStep, i).by_sea;
    }
    return steps->len ? bn_route_plan(campaign, &order, nullptr) : nullptr;
}

/* Adds the new companion `army` to the running `march` of its group. `previous_plan` (nullable) is
 * the result of replan_march() before `army` joined. If `army` slows the group, the whole group
 * starts again from today. */
static void join_march(BnCommand *command, const BnArmy *army, const BnMarch *march,
                       const BnRoute *previous_plan)
{
    g_autoptr(BnRoute) plan = replan_march(command->campaign, march);
    g_autoptr(GArray) steps = bn_march_list_remaining_steps(command->campaign, march);
    g_autoptr(GHashTable) started = g_hash_table_new(nullptr, nullptr);

    if (plan && previous_plan && plan->arrival_day > previous_plan->arrival_day)
        start_group(command, bn_army_get(command->store, march->army), plan, started);
    else if (steps->len)
        start_group(command, army, &(BnRoute){.steps = steps}, started);
}

bool bn_army_follow(BnCommand *command, BnId army_id, BnId leader_id, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    const BnArmy *leader = army ? bn_require_record(store, BN_ARMY, leader_id, error) : nullptr;
    if (!leader || !bn_army_check_can_leave(command, army, error))
        return false;
    if (!bn_army_can_follow(store, army, leader))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s can march only with another army of its own realm, or with a "
                              "friendly army that is not secret."),
                            army->name);

    const BnArmy *group_leader = bn_army_find_group_leader(store, leader);
    const BnMarch *march = bn_army_find_march(store, group_leader->id);
    g_autoptr(BnRoute) previous_plan = replan_march(command->campaign, march);
    BnStandingOrders orders = bn_army_get_standing_orders(store, army_id);
    orders.leader = leader_id;
    bn_standing_orders_save(store, &orders);

    g_autoptr(GPtrArray) companions = bn_army_list_companions(store, group_leader);
    if (march && !march->halted && !march->retreat && g_ptr_array_find(companions, army, nullptr)) {
        join_march(command, army, march, previous_plan);
        return true;
    }

    march = bn_army_find_march(store, leader_id);
    g_autoptr(GHashTable) started = g_hash_table_new(nullptr, nullptr);
    BnId destination = march ? march->destination : leader->county;
    if (destination)
        send_follower(command, army, destination, started);
    return true;
}

void bn_march_abort(BnCommand *command, const BnMarch *march)
{
    const BnArmy *army = bn_army_get(command->store, march->army);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    BnArmy updated = *army;

    updated.afloat = bn_army_is_fleet(command->store, army);
    bn_army_put(command->store, &updated);
    bn_store_delete(command->store, BN_MARCH, march->id);
    bn_command_add_chronicle_entry(command, &entry, _("%s ends its march in %s."), army->name,
                                   bn_county_get_display_name(command->store, army->county));
}

GPtrArray *bn_army_list_group_marches(BnStore *store, const BnArmy *leader)
{
    GPtrArray *armies = bn_army_list_companions(store, leader);
    GPtrArray *marches = g_ptr_array_new();

    g_ptr_array_insert(armies, 0, (gpointer)leader);
    BN_FOREACH (BnArmy, army, armies) {
        const BnMarch *march = bn_army_find_march(store, army->id);
        if (march)
            g_ptr_array_add(marches, (gpointer)march);
    }
    return marches;
}

bool bn_march_cancel(BnCommand *command, BnId army_id, GError **error)
{
    BnStore *store = command->store;
    if (!require_march(store, army_id, error))
        return false;

    bn_standing_orders_clear(store, army_id, BN_STANDING_FOLLOW);
    bn_standing_orders_clear(store, army_id, BN_STANDING_ARRIVAL);
    BN_FOREACH (BnMarch, march, bn_army_list_group_marches(store, bn_army_get(store, army_id)))
        bn_march_abort(command, march);
    return true;
}

static void resume_march(BnCommand *command, const BnMarch *march)
{
    g_autoptr(GArray) steps = bn_march_list_remaining_steps(command->campaign, march);
    BnMarch resumed = *march;

    resumed.halted = false;
    resumed.start_day = bn_command_get_current_day(command);
    bn_march_save_with_route(command->store, &resumed, (const BnRouteStep *)steps->data,
                             steps->len);
    chronicle_departure(command, march);
}

bool bn_march_resume(BnCommand *command, BnId army, GError **error)
{
    BnStore *store = command->store;
    const BnMarch *march = require_march(store, army, error);
    if (!march)
        return false;
    if (!march->halted)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already on the march."),
                            bn_store_get_record_name(store, BN_ARMY, army));

    BN_FOREACH (BnMarch, member, bn_army_list_group_marches(store, bn_army_get(store, army)))
        if (member->halted)
            resume_march(command, member);
    return true;
}

/* Moves the army to `destination` and deletes its march. An army that is afloat only for a voyage
 * disembarks; a fleet stays afloat if `destination` is a coastal county without a settlement.
 * Returns the army, or nullptr with `error` set. */
static const BnArmy *relocate_army(BnStore *store, BnId army_id, BnRefuge destination,
                                   GError **error)
{
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    const BnCounty *county = bn_county_get(store, destination.county);
    if (!army ||
        (destination.county && !bn_require_record(store, BN_COUNTY, destination.county, error)))
        return nullptr;

    BnArmy moved = *army;
    moved.county = destination.county;
    moved.settlement = destination.settlement;
    moved.afloat =
        bn_army_is_fleet(store, army) && !destination.settlement && county && county->coastal;
    bn_army_put(store, &moved);
    bn_delete_linked(store, BN_MARCH, "army", army_id);
    return army;
}

bool bn_army_place(BnCommand *command, BnId army_id, BnId county, GError **error)
{
    const BnArmy *army = bn_army_get(command->store, army_id);
    bool changes_county = army && army->county != county;

    army = relocate_army(command->store, army_id, (BnRefuge){county, 0}, error);
    if (!army || !changes_county)
        return army != nullptr;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    if (county)
        bn_command_add_chronicle_entry(command, &entry, _("%s is now in %s."), army->name,
                                       bn_county_get_display_name(command->store, county));
    else
        bn_command_add_chronicle_entry(command, &entry, _("%s leaves the map."), army->name);
    return true;
}

/* Moves `army` to the origin of `route`, and stores the route's steps as a march. */
static void start_retreat(BnCommand *command, const BnArmy *army, const BnRoute *route)
{
    const BnRouteStep *steps = (const BnRouteStep *)route->steps->data;
    BnMarch march = {.army = army->id,
                     .origin = route->origin,
                     .start_day = bn_command_get_current_day(command),
                     .stays_afloat = bn_army_is_fleet(command->store, army) && is_all_by_sea(route),
                     .retreat = true};
    BnArmy moved = *army;

    moved.county = route->origin;
    moved.settlement = 0;
    moved.afloat = steps[0].by_sea;
    bn_army_put(command->store, &moved);
    bn_delete_linked(command->store, BN_MARCH, "army", army->id);
    bn_march_save_with_route(command->store, &march, steps, route->steps->len);
}

bool bn_army_retreat(BnCommand *command, BnId army_id, BnRefuge refuge, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    if (!army)
        return false;
    if (!refuge.county)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s has nowhere to retreat to."),
                            army->name);

    const BnSettlement *settlement = bn_settlement_get(store, refuge.settlement);
    BnRefuge destination = {refuge.county,
                            settlement && refuge.county == army->county ? settlement->id : 0};
    g_autoptr(BnRoute) route = bn_route_plan_retreat(command->campaign, army, refuge.county);
    if (route)
        start_retreat(command, army, route);
    else if (!relocate_army(store, army_id, destination, error))
        return false;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    const char *name =
        settlement ? settlement->name : bn_county_get_display_name(store, refuge.county);
    g_autofree char *date =
        route ? bn_campaign_format_date(command->campaign, route->arrival_day) : nullptr;
    bn_delete_linked(store, BN_BESIEGER, "army", army_id);
    if (route)
        bn_command_add_chronicle_entry(command, &entry, _("%s retreats to %s, to arrive on %s."),
                                       army->name, name, date);
    else
        bn_command_add_chronicle_entry(command, &entry, _("%s retreats to %s."), army->name, name);
    return true;
}

bool bn_army_set_afloat(BnCommand *command, BnId army_id, bool afloat, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    if (!army)
        return false;
    if (!army->afloat == !afloat)
        return bn_set_error(error, BN_ERROR_INVALID,
                            afloat ? _("%s is already on ships.") : _("%s is not on ships."),
                            army->name);

    const BnCounty *county = bn_county_get(store, army->county);
    if (!bn_army_check_can_leave(command, army, error) ||
        (afloat && county && !county->coastal &&
         !bn_command_report_rule_violation(
             command, error, _("Ships need a coast, and %s has none."), county->name)))
        return false;

    BnArmy updated = *army;
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    updated.afloat = afloat;
    updated.settlement = 0;
    bn_army_put(store, &updated);
    bn_delete_linked(store, BN_MARCH, "army", army_id);
    bn_command_add_chronicle_entry(command, &entry,
                                   afloat ? _("%s embarks in %s.") : _("%s lands in %s."),
                                   army->name, bn_county_get_display_name(store, army->county));
    return true;
}

GArray *bn_county_list_blocked_armies(BnStore *store, BnId county)
{
    GArray *army_ids = g_array_new(false, false, sizeof(BnId));

    BN_FOREACH (BnMarch, march, bn_store_list_linked(store, BN_MARCH, "origin", county))
        if (march->halted && bn_meeting_find_pending(store, bn_army_get(store, march->army)))
            g_array_append_val(army_ids, march->army);
    return army_ids;
}

void bn_armies_resume_unblocked(BnCommand *command, const GArray *army_ids)
{
    BnStore *store = command->store;

    for (guint i = 0; i < army_ids->len; i++) {
        const BnMarch *march = bn_army_find_march(store, g_array_index(army_ids, BnId, i));
        if (march && march->halted &&
            !bn_meeting_find_pending(store, bn_army_get(store, march->army)))
            resume_march(command, march);
    }
}

bool bn_meeting_dismiss(BnCommand *command, BnId meeting_id, GError **error)
{
    const BnMeeting *meeting = bn_require_record(command->store, BN_MEETING, meeting_id, error);
    if (!meeting)
        return false;

    g_autoptr(GArray) armies = bn_county_list_blocked_armies(command->store, meeting->county);
    BnMeeting updated = *meeting;
    updated.passed = true;
    bn_meeting_put(command->store, &updated);
    bn_armies_resume_unblocked(command, armies);
    return true;
}
