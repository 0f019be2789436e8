/* The commands that set an army's standing orders, and scouting a county. */
#include "commands/standing-specs.h"

#include "campaign/battle/draft.h"
#include "campaign/core/kingdoms.h"
#include "campaign/core/troops.h"
#include "campaign/war/march-group.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/scouting.h"
#include "campaign/war/standing-meeting.h"
#include "campaign/war/standing-text.h"
#include "commands/spec-tables.h"

static BnStandingOrders get_subject_orders(BnCampaign *campaign, const BnInvocation *invocation)
{
    return bn_army_get_standing_orders(bn_campaign_get_store(campaign), invocation->subject);
}

static const BnArmy *get_subject_army(BnCampaign *campaign, const BnInvocation *invocation)
{
    return bn_army_get(bn_campaign_get_store(campaign), invocation->subject);
}

/* Sets the integer argument `name` unless `number` is 0. */
static void set_nonzero(BnInvocation *invocation, const char *name, gint64 number)
{
    if (number)
        bn_invocation_set_number(invocation, name, number);
}

static bool has_any_order(BnStore *store, const BnArmy *army)
{
    return bn_store_count_linked(store, BN_STANDING_ORDERS, "army", army->id) ||
           bn_store_count_linked(store, BN_LEADER_POSITION, "army", army->id);
}

DEFINE_AVAILABILITY(has_orders, BnArmy, BN_ARMY, has_any_order(store, record));
DEFINE_AVAILABILITY(can_fall_back, BnArmy, BN_ARMY,
                    bn_army_get_standing_orders(store, record->id).on_meeting ==
                            BN_ON_MEETING_AVOID &&
                        bn_meeting_find_pending(store, record));

/* --- Marching together */

static bool is_possible_leader(BnCampaign *campaign, const BnInvocation *invocation,
                               const void *record)
{
    const BnArmy *army = get_subject_army(campaign, invocation);
    return army && bn_army_can_follow(bn_campaign_get_store(campaign), army, record);
}

static void get_follow_defaults(BnCampaign *campaign, BnCommandTarget target,
                                BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "leader", get_subject_orders(campaign, invocation).leader);
}

DEFINE_EXECUTE(follow_army, bn_army_follow(command, subject, GET_NUMBER("leader"), error));

/* --- Arrivals and meetings */

static bool is_at_destination(BnCampaign *campaign, const BnInvocation *invocation,
                              const void *record)
{
    const BnMarch *march = bn_army_find_march(bn_campaign_get_store(campaign), invocation->subject);
    return !march || march->destination == ((const BnSettlement *)record)->county;
}

static void get_arrival_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    BnStandingOrders orders = get_subject_orders(campaign, invocation);

    bn_invocation_set_number(invocation, "action",
                             orders.on_arrival ? orders.on_arrival : BN_ON_ARRIVAL_BESIEGE);
    bn_invocation_set_number(invocation, "settlement", orders.arrival_settlement);
}

static bool is_friendly_settlement(BnCampaign *campaign, const BnInvocation *invocation,
                                   const void *record)
{
    const BnArmy *army = get_subject_army(campaign, invocation);
    return army && bn_are_realms_friendly(bn_campaign_get_store(campaign), army->realm,
                                          ((const BnSettlement *)record)->realm);
}

static void get_meeting_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    BnStandingOrders orders = get_subject_orders(campaign, invocation);

    bn_invocation_set_number(invocation, "action",
                             orders.on_meeting ? orders.on_meeting : BN_ON_MEETING_AVOID);
    set_nonzero(invocation, "above", orders.avoid_above);
    bn_invocation_set_number(invocation, "county", orders.fallback_county);
    bn_invocation_set_number(invocation, "settlement", orders.fallback_settlement);
}

static void get_note_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    bn_invocation_set_text(invocation, "text", get_subject_orders(campaign, invocation).note);
}

DEFINE_EXECUTE(set_arrival_order,
               bn_army_set_arrival_order(command, subject, (BnArrivalAction)GET_NUMBER("action"),
                                         GET_NUMBER("settlement"), error));
DEFINE_EXECUTE(set_meeting_order,
               bn_army_set_meeting_order(command, subject, (BnMeetingAction)GET_NUMBER("action"),
                                         GET_NUMBER("above"),
                                         (BnRefuge){GET_NUMBER("county"), GET_NUMBER("settlement")},
                                         error));
DEFINE_EXECUTE(set_meeting_note,
               bn_army_set_meeting_note(command, subject, GET_TEXT("text"), error));
DEFINE_EXECUTE(fall_back, bn_army_fall_back(command, subject, error));

/* --- Deployment */

const char *const bn_section_leader_parameters[] = {"left-leader", "centre-leader", "right-leader"};

static bool is_with_army(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    return ((const BnCharacter *)record)->army == invocation->subject;
}

static void get_deployment_defaults(BnCampaign *campaign, BnCommandTarget target,
                                    BnInvocation *invocation)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnStandingOrders orders = get_subject_orders(campaign, invocation);

    if (!bn_standing_orders_count_deployed_men(&orders)) {
        gint64 men = bn_army_count_men(store, invocation->subject);
        orders.left_men = orders.right_men = men / 3;
        orders.centre_men = men - 2 * orders.left_men;
    }
    bn_invocation_set_number(invocation, "left", orders.left_men);
    bn_invocation_set_number(invocation, "centre", orders.centre_men);
    bn_invocation_set_number(invocation, "right", orders.right_men);
    bn_invocation_set_number(invocation, "rearguard", orders.rearguard_men);
    BN_FOREACH (BnLeaderPosition, position,
                bn_store_list_linked(store, BN_LEADER_POSITION, "army", invocation->subject))
        if (is_with_army(campaign, invocation, bn_character_get(store, position->character)))
            bn_invocation_append_link(invocation, bn_section_leader_parameters[position->section],
                                      position->character, 0);
}

static bool set_deployment(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) left =
        bn_invocation_list_ids(invocation, bn_section_leader_parameters[BN_LEFT]);
    g_autoptr(GArray) centre =
        bn_invocation_list_ids(invocation, bn_section_leader_parameters[BN_CENTRE]);
    g_autoptr(GArray) right =
        bn_invocation_list_ids(invocation, bn_section_leader_parameters[BN_RIGHT]);
    BnDeploymentOrder deployment = {
        {GET_NUMBER("left"), GET_NUMBER("centre"), GET_NUMBER("right"), GET_NUMBER("rearguard")},
        {left, centre, right}};

    return bn_army_set_deployment(command, invocation->subject, &deployment, error) &&
           bn_redeploy_stored_drafts(command, invocation->subject, error);
}

/* --- Listing and clearing */

/* Indexed by BnStandingPart. */
static const BnChoice parts[] = {{"all", N_("All orders")},
                                 {"follow", N_("Marching together")},
                                 {"arrival", N_("On arrival")},
                                 {"meeting", N_("On meeting an enemy")},
                                 {"note", N_("Note for meetings")},
                                 {"deployment", N_("Deployment")},
                                 {}};

static bool query_orders(BnCampaign *campaign, BnInvocation *invocation, GError **error)
{
    g_auto(GStrv) sentences =
        bn_standing_orders_describe(bn_campaign_get_store(campaign), invocation->subject);

    for (char **sentence = sentences; *sentence; sentence++)
        g_string_append_printf(invocation->output, "%s\n", *sentence);
    return true;
}

DEFINE_EXECUTE(list_orders, query_orders(command->campaign, invocation, error));

static bool clear_orders(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_standing_orders_clear(command->store, invocation->subject,
                             (BnStandingPart)GET_NUMBER("only"));
    return true;
}

/* --- Scouting */

static bool scout_county(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnScouting scouting = {.realm = GET_NUMBER("realm"),
                           .die = (int)GET_NUMBER("die"),
                           .modifier = (int)GET_NUMBER("modifier")};

    return bn_scout_county(command, &scouting, invocation->subject, error);
}

/* Any county may be scouted. The parameter "realm" is checked for ownership separately. */
static bool authorize_any_county(BnCampaign *campaign, BnId realm, const BnInvocation *invocation)
{
    return true;
}

constexpr BnParameterFlags PLAYER_REQUIRED = BN_PARAMETER_PLAYER | BN_PARAMETER_REQUIRED;

#define MEN_PARAMETER(key, label, help_text)                                                       \
    {BN_INTEGER_PARAMETER(key, label, 0, BN_MAX_MEN), help_text, BN_PARAMETER_PLAYER}
#define LEADER_PARAMETER(key, label)                                                               \
    {BN_LINK_PARAMETER(key, label, BN_CHARACTER), N_("A leader of that section; may be repeated"), \
     BN_PARAMETER_PLAYER | BN_PARAMETER_REPEATED, .filter = is_with_army}

static const BnParameter arrival_parameters[] = {
    {BN_CHOICE_PARAMETER("action", N_("Order"), bn_arrival_actions),
     N_("What the army does at the end of its march"), .flags = PLAYER_REQUIRED},
    {BN_LINK_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),
     N_("The settlement to besiege or to garrison"), BN_PARAMETER_PLAYER,
     .empty_label = N_("The strongest there"), .filter = is_at_destination},
    {},
};

static const BnParameter meeting_parameters[] = {
    {BN_CHOICE_PARAMETER("action", N_("Order"), bn_meeting_actions),
     N_("What the army does when it meets an enemy"), .flags = PLAYER_REQUIRED},
    {BN_INTEGER_PARAMETER("above", N_("Only if it has more men than"), 0, BN_MAX_MEN),
     N_("Avoid only an enemy that the realm’s scouts put above this number of men"),
     BN_PARAMETER_PLAYER, .subtitle = N_("By the estimate of the realm’s scouts"),
     .empty_label = N_("Any")},
    {BN_LINK_PARAMETER("settlement", N_("Fall back to settlement"), BN_SETTLEMENT),
     N_("The settlement to fall back to"), BN_PARAMETER_PLAYER, .empty_label = N_("Nearest refuge"),
     .filter = is_friendly_settlement},
    {BN_LINK_PARAMETER("county", N_("Fall back to county"), BN_COUNTY),
     N_("Or the county to fall back to"), .flags = BN_PARAMETER_PLAYER},
    {},
};

static const BnParameter deployment_parameters[] = {
    MEN_PARAMETER("left", N_("Left"), N_("The men on the left")),
    MEN_PARAMETER("centre", N_("Centre"), N_("The men in the centre")),
    MEN_PARAMETER("right", N_("Right"), N_("The men on the right")),
    MEN_PARAMETER("rearguard", N_("Rearguard"), N_("The men in the rearguard")),
    LEADER_PARAMETER("left-leader", N_("Leads the left")),
    LEADER_PARAMETER("centre-leader", N_("Leads the centre")),
    LEADER_PARAMETER("right-leader", N_("Leads the right")),
    {},
};

static const BnParameter scouting_parameters[] = {
    {BN_LINK_PARAMETER("realm", N_("Scouts of"), BN_REALM), N_("The realm that sends the scouts"),
     .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER_OWNED},
    DIE_PARAMETER(N_("Scouting die")),
    {BN_INTEGER_PARAMETER("modifier", N_("Modifier"), -BN_MAX_DIE_MODIFIER, BN_MAX_DIE_MODIFIER),
     .help = N_("Add this to the d20")},
    {},
};

#define EXAMPLE_AVOID "standing meeting Fyrd --action avoid --above 3000 --county Cornwall"

const BnCommandSpec bn_standing_specs[] = {
    {"standing follow", N_("March Together"),
     N_("Makes the army march with another, at the speed of the slower"), N_("March %s"), BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("leader", N_("Marches with"), BN_ARMY),
                    N_("The army to march with"), PLAYER_REQUIRED, .filter = is_possible_leader}),
     .get_defaults = get_follow_defaults, .execute = follow_army,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("relation Wessex ally Danes", "standing follow Fyrd --leader Host")},
    {"standing arrival", N_("On Arrival"), N_("Sets what the army does at the end of its march"),
     N_("Give Orders to %s"), BN_ARMY, arrival_parameters, .get_defaults = get_arrival_defaults,
     .execute = set_arrival_order, .order = {.phase = BN_ORDER_PHASE_SIEGES},
     .example =
         BN_EXAMPLE(EXAMPLE_MARCH, "standing arrival Fyrd --action garrison --settlement Wilton")},
    {"standing meeting", N_("On Meeting an Enemy"),
     N_("Sets whether the army fights or avoids an enemy"), N_("Give Orders to %s"), BN_ARMY,
     meeting_parameters, .get_defaults = get_meeting_defaults, .execute = set_meeting_order,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT}, .example = BN_EXAMPLE(EXAMPLE_AVOID)},
    {"standing note", N_("Note for Meetings"),
     N_("Sets a note that is shown when the army meets an enemy"), N_("Give Orders to %s"), BN_ARMY,
     BN_PARAMETERS(
         {BN_TEXT_PARAMETER("text", N_("Note")), N_("The note"), .flags = PLAYER_REQUIRED}),
     .get_defaults = get_note_defaults, .execute = set_meeting_note,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE("standing note Fyrd --text 'Parley first'")},
    {"standing deploy", N_("Standing Deployment"),
     N_("Sets the proportions and the leaders with which the army’s battles start"),
     N_("Deploy %s"), BN_ARMY, deployment_parameters, .get_defaults = get_deployment_defaults,
     .execute = set_deployment, .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE(
         "standing deploy Fyrd --left 800 --centre 1800 --right 800 --centre-leader Alfred")},
    {"standing fall-back", N_("Fall Back as Ordered"),
     N_("Withdraws the army from its meeting, whatever the enemy’s size"), N_("Retreat %s"),
     BN_ARMY, .is_available = can_fall_back, .execute = fall_back,
     .example = BN_EXAMPLE("relation Wessex war Danes", EXAMPLE_AVOID,
                           "army place Host --county Devon", "standing fall-back Fyrd")},
    {"standing show", N_("Standing orders"), N_("Lists the army’s standing orders"), nullptr,
     BN_ARMY, .execute = list_orders, .query = query_orders,
     .example = BN_EXAMPLE(EXAMPLE_AVOID, "standing show Fyrd")},
    {"standing clear", N_("Cancel Standing Orders"), N_("Removes the army’s standing orders"),
     N_("Cancel the Orders of %s"), BN_ARMY,
     BN_PARAMETERS({BN_CHOICE_PARAMETER("only", N_("Orders"), parts), N_("Remove only this order"),
                    .flags = BN_PARAMETER_PLAYER}),
     has_orders, .execute = clear_orders, .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE(EXAMPLE_AVOID, "standing clear Fyrd --only meeting")},
    {"county scout", N_("Scout the County"),
     N_("Finds each army in the county with one die, and prints what the realm is told"),
     N_("Scout %s"), BN_COUNTY, scouting_parameters, .execute = scout_county,
     .order = {BN_ORDER_PHASE_SCOUTING, authorize_any_county},
     .example = BN_EXAMPLE("county scout Wiltshire --realm Wessex --die 15")},
    {},
};
