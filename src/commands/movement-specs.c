/* The commands that move an army. */
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/siege.h"
#include "commands/spec-tables.h"

static bool is_halted(const BnMarch *march)
{
    return march && march->halted;
}

static bool is_coastal(const BnCounty *county)
{
    return county && county->coastal;
}

DEFINE_AVAILABILITY(has_county, BnArmy, BN_ARMY, record->county);
DEFINE_AVAILABILITY(is_marching, BnArmy, BN_ARMY, bn_army_find_march(store, record->id));
DEFINE_AVAILABILITY(is_march_halted, BnArmy, BN_ARMY,
                    is_halted(bn_army_find_march(store, record->id)));
DEFINE_AVAILABILITY(has_meeting, BnArmy, BN_ARMY, bn_meeting_find_pending(store, record));
DEFINE_AVAILABILITY(can_embark, BnArmy, BN_ARMY,
                    !record->afloat && is_coastal(bn_county_get(store, record->county)));
DEFINE_AVAILABILITY(is_afloat, BnArmy, BN_ARMY, record->afloat);

static void get_march_defaults(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "ship", is_afloat(campaign, target));
}

static bool start_march(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) stops = bn_invocation_list_ids(invocation, "via");
    BnId destination = GET_NUMBER("county");

    g_array_append_val(stops, destination);
    BnMarchOrder order = {invocation->subject, (BnId *)stops->data, stops->len,
                          HAS_ARGUMENT("ship"), GET_NUMBER("days")};
    return bn_march_start(command, &order, error);
}

static BnRefuge find_nearest_refuge(BnCampaign *campaign, BnId army_id)
{
    const BnArmy *army = bn_army_get(bn_campaign_get_store(campaign), army_id);
    return army ? bn_refuge_find_nearest(campaign, army->realm, army->county, army->settlement)
                : (BnRefuge){};
}

static void get_retreat_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "county",
                             find_nearest_refuge(campaign, invocation->subject).county);
}

static bool retreat_army(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnRefuge refuge = find_nearest_refuge(command->campaign, invocation->subject);

    if (HAS_ARGUMENT("county") && GET_NUMBER("county") != refuge.county)
        refuge = (BnRefuge){.county = GET_NUMBER("county")};
    return bn_army_retreat(command, invocation->subject, refuge, error);
}

static bool dismiss_meeting(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnArmy *army = bn_army_get(command->store, invocation->subject);
    const BnMeeting *meeting = HAS_ARGUMENT("meeting")
                                   ? bn_meeting_get(command->store, GET_NUMBER("meeting"))
                                   : bn_meeting_find_pending(command->store, army);

    if (meeting &&
        (!HAS_ARGUMENT("meeting") || meeting->army == army->id || meeting->other == army->id))
        return bn_meeting_dismiss(command, meeting->id, error);
    return bn_set_error(error, BN_ERROR_INVALID,
                        _("There is no pending enemy encounter at the location of %s."),
                        army->name);
}

DEFINE_EXECUTE(cancel_march, bn_march_cancel(command, subject, error));
DEFINE_EXECUTE(resume_march, bn_march_resume(command, subject, error));
DEFINE_EXECUTE(place_army, bn_army_place(command, subject, GET_NUMBER("county"), error));
DEFINE_EXECUTE(embark_army, bn_army_set_afloat(command, subject, true, error));
DEFINE_EXECUTE(disembark_army, bn_army_set_afloat(command, subject, false, error));
DEFINE_EXECUTE(withdraw_army, bn_siege_withdraw_army(command, subject, error));

static const BnParameter march_parameters[] = {
    {BN_LINK_PARAMETER("county", N_("Destination"), BN_COUNTY), N_("The destination"),
     BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER,
     .prompt = N_("Choose a destination, to see the route and the day of arrival.")},
    {BN_LINK_PARAMETER("via", N_("Via"), BN_COUNTY), N_("A waypoint; may be repeated"),
     BN_PARAMETER_REPEATED | BN_PARAMETER_PLAYER, .empty_label = N_("Fastest route")},
    {BN_FLAG_PARAMETER("ship", N_("Sail where that is quicker")), N_("Sail where that is quicker"),
     .flags = BN_PARAMETER_PLAYER},
    {BN_INTEGER_PARAMETER("days", N_("Travel days"), 0, BN_MAX_MARCH_DAYS),
     N_("Number of days, instead of the route’s calculated number"),
     .subtitle = N_("Number of days, instead of the route’s calculated number"),
     .empty_label = N_("Auto")},
    {},
};

const BnCommandSpec bn_movement_specs[] = {
    {"army march", N_("March"), N_("Starts a march to a county"), N_("March %s"), BN_ARMY,
     march_parameters, has_county, get_march_defaults, .execute = start_march,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE(
         "army march Fyrd --county Wiltshire --via Cornwall --via Somerset --ship --days 20")},
    {"army stop", N_("Halt"), N_("Cancels the march"), N_("Halt %s"), BN_ARMY,
     .is_available = is_marching, .execute = cancel_march,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE(EXAMPLE_MARCH, "army stop Fyrd")},
    {"army resume", N_("March On"), N_("Resumes a halted march"), N_("March %s"), BN_ARMY,
     .is_available = is_march_halted, .execute = resume_march,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE("relation Wessex war Danes", "army march Fyrd --county Essex",
                           "advance --days 30", "army resume Fyrd")},
    {"army pass", N_("Let the Armies Pass"), N_("Ends an enemy encounter without a battle"),
     nullptr, BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("meeting", N_("Meeting of enemies"), BN_MEETING),
                    N_("The id of the encounter, if the army has several"),
                    .flags = BN_PARAMETER_NO_FORM}),
     .is_available = has_meeting, .execute = dismiss_meeting,
     .example = BN_EXAMPLE("relation Wessex war Danes", EXAMPLE_MARCH, "advance --days 30",
                           "army pass Fyrd")},
    {"army place", N_("Place Army"), N_("Moves the army immediately, with no march"),
     N_("Place %s"), BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("county", N_("County"), BN_COUNTY), N_("The destination"),
                    .flags = BN_PARAMETER_REQUIRED}),
     .execute = place_army, .example = BN_EXAMPLE("army place Fyrd --county Essex")},
    {"army retreat", N_("Retreat"),
     N_("Retreats to the nearest friendly refuge, or to a given county"), N_("Retreat %s"), BN_ARMY,
     BN_PARAMETERS(
         {BN_LINK_PARAMETER("county", N_("County"), BN_COUNTY), .help = N_("The destination")}),
     has_county, get_retreat_defaults, .execute = retreat_army,
     .example = BN_EXAMPLE("army retreat Fyrd --county Cornwall")},
    {"army embark", N_("Embark"), N_("Boards ships in a coastal county"), N_("Embark %s"), BN_ARMY,
     .is_available = can_embark, .execute = embark_army,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT}, .example = BN_EXAMPLE("army embark Fyrd")},
    {"army land", N_("Disembark"), N_("Leaves the ships"), N_("Land %s"), BN_ARMY,
     .is_available = is_afloat, .execute = disembark_army,
     .order = {.phase = BN_ORDER_PHASE_MOVEMENT},
     .example = BN_EXAMPLE("army embark Fyrd", "army land Fyrd")},
    {"army withdraw", N_("Leave the Siege"), N_("Removes the army from the besiegers"),
     N_("Withdraw %s"), BN_ARMY, .is_available = bn_target_has_ongoing_siege,
     .execute = withdraw_army, .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE(EXAMPLE_SIEGE, "army withdraw Host")},
    {},
};
