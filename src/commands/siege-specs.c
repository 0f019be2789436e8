/* The commands that start, correct and end a siege. */
#include "campaign/core/relations.h"
#include "campaign/war/capture.h"
#include "campaign/war/march.h"
#include "commands/spec-tables.h"

static constexpr int MAX_ELAPSED_MONTHS = 1000000;

/* --- Starting and correcting */

/* Returns the non-friendly settlement with the highest wall level in the county of `army`, or 0. */
static BnId find_default_settlement(BnStore *store, const BnArmy *army)
{
    const BnSettlement *best = nullptr;
    if (!army->county)
        return 0;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", army->county))
        if (!bn_are_realms_friendly(store, army->realm, settlement->realm) &&
            (!best ||
             bn_settlement_get_wall_level(settlement) > bn_settlement_get_wall_level(best)))
            best = settlement;
    return best ? best->id : 0;
}

DEFINE_AVAILABILITY(can_army_besiege, BnArmy, BN_ARMY,
                    !bn_siege_find_by_besieger(store, record->id) &&
                        !bn_siege_find_by_defender(store, record->id) &&
                        find_default_settlement(store, record));

static bool can_start_siege(BnCampaign *campaign, BnCommandTarget target)
{
    if (target.kind == BN_ARMY)
        return can_army_besiege(campaign, target);
    return target.kind != BN_SETTLEMENT || bn_target_is_unbesieged(campaign, target) ||
           bn_target_has_ongoing_siege(campaign, target);
}

static bool is_besieger(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    const BnSiege *siege =
        bn_siege_find_by_besieger(bn_campaign_get_store(campaign), bn_record_get_id(record));
    return siege && siege->settlement == invocation->subject;
}

static bool is_in_other_county(BnCampaign *campaign, const BnInvocation *invocation,
                               const void *record)
{
    const BnSettlement *settlement =
        bn_settlement_get(bn_campaign_get_store(campaign), invocation->subject);
    return !settlement || ((const BnArmy *)record)->county != settlement->county;
}

static bool is_outside_walls(BnCampaign *campaign, const BnInvocation *invocation,
                             const BnArmy *army)
{
    return !is_in_other_county(campaign, invocation, army) &&
           !is_besieger(campaign, invocation, army) && army->settlement != invocation->subject;
}

static bool can_join_siege(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = record;
    return is_outside_walls(campaign, invocation, army) &&
           !bn_are_realms_friendly(store, army->realm,
                                   bn_settlement_get(store, invocation->subject)->realm);
}

/* Retains the subject of `invocation` if it is already set. */
static void get_start_defaults(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *target_army = bn_target_get_record(campaign, target, BN_ARMY);
    if (!invocation->subject && target_army)
        invocation->subject = find_default_settlement(store, target_army);

    const BnSettlement *settlement = bn_settlement_get(store, invocation->subject);
    if (!settlement)
        return;
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement->id);
    BnId realm = siege ? siege->realm : 0;
    g_autoptr(GPtrArray) candidates =
        bn_siege_list_candidates(store, settlement->id, target_army ? target_army->realm : realm);
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", settlement->county))
        if (army == target_army ? is_outside_walls(campaign, invocation, army)
                                : can_join_siege(campaign, invocation, army) &&
                                      g_ptr_array_find(candidates, army, nullptr))
            bn_invocation_append_link(invocation, "army", army->id, 0);
    if (target_army && target_army->county != settlement->county)
        bn_invocation_set_number(invocation, "place", target_army->id);
}

static void get_adjust_defaults(BnCampaign *campaign, BnCommandTarget target,
                                BnInvocation *invocation)
{
    const BnSiege *siege = bn_target_find_siege(campaign, target);
    if (!siege)
        return;
    invocation->subject = siege->settlement;
    bn_invocation_set_number(invocation, "months", siege->months);
    bn_invocation_set_number(invocation, "stores", siege->stores);
}

static bool adjust_siege(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnSiege *siege = bn_siege_find_by_settlement(command->store, invocation->subject);
    return bn_siege_adjust(command, invocation->subject,
                           HAS_ARGUMENT("months") || !siege ? GET_NUMBER("months") : siege->months,
                           HAS_ARGUMENT("stores") || !siege ? GET_NUMBER("stores") : siege->stores,
                           error);
}

static bool start_siege(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) armies = bn_invocation_list_ids(invocation, "army");
    BnId remote_army = GET_NUMBER("place");

    if (remote_army) {
        g_array_append_val(armies, remote_army);
        if (!bn_army_place(command, remote_army,
                           bn_settlement_get(command->store, invocation->subject)->county, error))
            return false;
    }
    return bn_siege_start(command, invocation->subject, (BnId *)armies->data, armies->len,
                          GET_NUMBER("months"), error) &&
           (!HAS_ARGUMENT("stores") || adjust_siege(command, invocation, error));
}

/* --- Ending */

static bool has_fallen(BnCampaign *campaign, BnCommandTarget target)
{
    const BnSiege *siege = bn_target_find_siege(campaign, target);
    return siege && siege->status == BN_SIEGE_FALLEN;
}

static void get_capture_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    const BnSiege *siege = bn_target_find_siege(campaign, target);
    if (!siege)
        return;
    invocation->subject = siege->settlement;
    bn_invocation_set_number(invocation, "army", bn_target_find_main_besieger(campaign, target));
}

static bool take_settlement(BnCommand *command, const BnInvocation *invocation, bool is_sack,
                            GError **error)
{
    BnCapture capture = {invocation->subject, is_sack, GET_NUMBER("army"), (int)GET_NUMBER("die")};
    return bn_settlement_capture(command, &capture, error);
}

DEFINE_EXECUTE(capture_settlement, take_settlement(command, invocation, false, error));
DEFINE_EXECUTE(sack_settlement, take_settlement(command, invocation, true, error));
DEFINE_EXECUTE(lift_siege, bn_siege_lift(command, subject, error));
DEFINE_EXECUTE(surrender_settlement, bn_siege_surrender(command, subject, error));

/* --- Authority of a player's order */

/* Without "army", the command would also commit the armies of other realms. */
static bool has_besieger(BnCampaign *campaign, BnId realm, const BnInvocation *invocation)
{
    return HAS_ARGUMENT("army");
}

static bool is_besieging_realm(BnCampaign *campaign, BnId realm, const BnInvocation *invocation)
{
    const BnSiege *siege =
        bn_siege_find_by_settlement(bn_campaign_get_store(campaign), invocation->subject);
    return siege && siege->realm == realm;
}

#define MONTHS_PARAMETER(...)                                                                      \
    {BN_INTEGER_PARAMETER("months", N_("Months already passed"), 0, MAX_ELAPSED_MONTHS),           \
     .help = N_("The months that the siege has already lasted"), __VA_ARGS__}
#define STORES_PARAMETER(...)                                                                      \
    {BN_INTEGER_PARAMETER("stores", N_("Months of stores"), 0, BN_MAX_STORES_MONTHS),              \
     N_("The months of stores that the settlement began with"),                                    \
     .subtitle = N_("Counted from the siege’s first day"), __VA_ARGS__}

static const BnParameter start_parameters[] = {
    {BN_LINK_PARAMETER("army", N_("Besiegers"), BN_ARMY),
     N_("A besieger; may be repeated (default: all armies there)"),
     BN_PARAMETER_REPEATED | BN_PARAMETER_PLAYER_OWNED, .filter = can_join_siege},
    {BN_LINK_PARAMETER("place", N_("An army from elsewhere"), BN_ARMY),
     N_("A besieger from elsewhere, which is placed there immediately"),
     .subtitle = N_("It is placed there immediately"), .filter = is_in_other_county},
    MONTHS_PARAMETER(.subtitle = N_("For a siege that is in progress")),
    STORES_PARAMETER(.flags = BN_PARAMETER_NO_FORM),
    {},
};

static const BnParameter capture_parameters[] = {
    {BN_LINK_PARAMETER("army", N_("Captor"), BN_ARMY), N_("The army that takes the settlement"),
     BN_PARAMETER_PLAYER_OWNED, .subtitle = N_("Holds the settlement, and carries the loot"),
     .filter = is_besieger},
    DIE_PARAMETER(N_("Loot die")),
    {},
};

const BnCommandSpec bn_siege_specs[] = {
    {"siege start", N_("Lay a Siege"), N_("Starts or reinforces a siege"), N_("Besiege %s"),
     BN_SETTLEMENT, start_parameters, can_start_siege, get_start_defaults, .execute = start_siege,
     .order = {BN_ORDER_PHASE_SIEGES, has_besieger},
     .example = BN_EXAMPLE("army place Host --county Essex",
                           "siege start Wilton --place Host --months 1 --stores 3")},
    {"siege lift", N_("Lift the Siege"), N_("Ends the siege for all besiegers"),
     N_("Lift the Siege of %s"), BN_SETTLEMENT,
     BN_PARAMETERS({BN_LINK_PARAMETER("army", N_("Army"), BN_ARMY),
                    N_("Has no effect; “army withdraw” removes one besieger"),
                    .flags = BN_PARAMETER_NO_FORM}),
     bn_target_has_ongoing_siege, .execute = lift_siege,
     .order = {BN_ORDER_PHASE_REORGANISING, is_besieging_realm},
     .example = BN_EXAMPLE(EXAMPLE_SIEGE, "siege lift Wilton --army Fyrd")},
    {"siege capture", N_("Capture"), N_("Takes a fallen settlement intact"), N_("Take %s"),
     BN_SETTLEMENT, capture_parameters, has_fallen, get_capture_defaults,
     .execute = capture_settlement, .order = {BN_ORDER_PHASE_SIEGES, is_besieging_realm},
     .example = BN_EXAMPLE(EXAMPLE_SURRENDER, "siege capture Wilton --army Host --die 3")},
    {"siege sack", N_("Sack"), N_("Sacks a fallen settlement"), N_("Sack %s"), BN_SETTLEMENT,
     capture_parameters, has_fallen, get_capture_defaults, .execute = sack_settlement,
     .order = {BN_ORDER_PHASE_SIEGES, is_besieging_realm}, .example = BN_EXAMPLE(EXAMPLE_SACK)},
    {"siege surrender", N_("The Defenders Surrender"), N_("Makes the settlement fall immediately"),
     N_("Surrender %s"), BN_SETTLEMENT, .is_available = bn_target_has_ongoing_siege,
     .execute = surrender_settlement, .order = {.phase = BN_ORDER_PHASE_SIEGES},
     .example = BN_EXAMPLE(EXAMPLE_SURRENDER)},
    {"siege adjust", N_("Correct the Siege"), N_("Corrects the elapsed months and the stores"),
     N_("Correct the Siege of %s"), BN_SETTLEMENT,
     BN_PARAMETERS(MONTHS_PARAMETER(), STORES_PARAMETER()), bn_target_has_ongoing_siege,
     get_adjust_defaults, .execute = adjust_siege,
     .example = BN_EXAMPLE(EXAMPLE_SIEGE, "siege adjust Wilton --months 2 --stores 4")},
    {},
};
