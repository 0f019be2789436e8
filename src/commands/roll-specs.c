/* The commands that roll a d20 for an army or a settlement: disease and scouting. */
#include "campaign/core/relations.h"
#include "campaign/war/disease.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "commands/spec-tables.h"

static void set_target(BnCampaign *campaign, BnCommandTarget target, BnInvocation *invocation)
{
    if (target.kind == BN_ARMY || target.kind == BN_SETTLEMENT)
        bn_invocation_set_number(invocation, target.kind->name, target.id);
}

/* --- Disease */

/* Returns the id of the oldest pending roll of the army or settlement, or 0 on error. */
static BnId find_owed_roll(BnStore *store, const BnInvocation *invocation, GError **error)
{
    const BnKind *kind = HAS_ARGUMENT("army") ? BN_ARMY : BN_SETTLEMENT;
    BnId id = GET_NUMBER(kind->name);
    g_autoptr(GPtrArray) rolls = bn_store_list_linked(store, BN_OWED_ROLL, kind->name, id);

    if (rolls->len)
        return bn_record_get_id(rolls->pdata[0]);
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s has no pending roll."),
                bn_store_get_record_name(store, kind, id));
    return 0;
}

static bool perform_roll(BnCommand *command, const BnInvocation *invocation, BnDiseaseRoll *roll,
                         GError **error)
{
    BnRollOptions options = {(int)GET_NUMBER("die"), (int)GET_NUMBER("wounded-die"),
                             (int)GET_NUMBER("modifier"), .waived = HAS_ARGUMENT("waive")};
    BnId settlement = GET_NUMBER("settlement");

    if (HAS_ARGUMENT("besiegers") &&
        (HAS_ARGUMENT("owed") || !bn_siege_find_by_settlement(command->store, settlement)))
        return bn_set_usage_error(
            error, _("--besiegers needs a besieged --settlement, and cannot be used with --owed"));
    if (HAS_ARGUMENT("owed") || HAS_ARGUMENT("roll")) {
        BnId owed_roll = HAS_ARGUMENT("roll") ? GET_NUMBER("roll")
                                              : find_owed_roll(command->store, invocation, error);
        return owed_roll && bn_disease_resolve_owed_roll(command, owed_roll, &options, roll, error);
    }

    BnForce force = HAS_ARGUMENT("besiegers")
                        ? (BnForce){BN_CAUSE_BESIEGING, .settlement = settlement}
                        : bn_disease_select_force(command->store, GET_NUMBER("army"), settlement);
    return bn_disease_perform_roll(command, &force, &options, roll, error);
}

static bool roll_disease(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_auto(BnDiseaseRoll) roll = {};
    bool succeeded = perform_roll(command, invocation, &roll, error);
    invocation->result = roll.entry;
    return succeeded;
}

/* --- Scouting */

static BnId get_scouted_realm(BnStore *store, const BnInvocation *invocation)
{
    const BnArmy *army = bn_army_get(store, GET_NUMBER("army"));
    const BnSettlement *settlement = bn_settlement_get(store, GET_NUMBER("settlement"));
    if (army)
        return army->realm;
    return settlement ? settlement->realm : 0;
}

/* The default subject is the first realm that is at war with the target's owner. */
static void get_scout_defaults(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    BnStore *store = bn_campaign_get_store(campaign);

    set_target(campaign, target, invocation);
    BnId owner = get_scouted_realm(store, invocation);
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        if (!invocation->subject && bn_are_realms_at_war(store, owner, realm->id))
            invocation->subject = realm->id;
}

static bool scout_target(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnKind *kind = HAS_ARGUMENT("army") ? BN_ARMY : BN_SETTLEMENT;
    BnScouting scouting = {invocation->subject, GET_NUMBER("army"), GET_NUMBER("settlement"),
                           (int)GET_NUMBER("die"), (int)GET_NUMBER("modifier")};

    bn_command_set_label(command, _("Scout %s"),
                         bn_store_get_record_name(command->store, kind, GET_NUMBER(kind->name)));
    invocation->result = bn_scout_target(command, &scouting, error);
    return invocation->result != 0;
}

DEFINE_EXECUTE(shift_range, bn_sighting_shift_range(command, subject, GET_NUMBER("low"), error));

#define TARGET_PARAMETERS                                                                          \
    {BN_LINK_PARAMETER("army", N_("Army"), BN_ARMY), N_("An army"),                                \
     .flags = BN_PARAMETER_ONE_OF | BN_PARAMETER_NO_FORM | BN_PARAMETER_PLAYER},                   \
    {                                                                                              \
        BN_LINK_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),                          \
            N_("Or the defenders of a settlement"),                                                \
            .flags = BN_PARAMETER_ONE_OF | BN_PARAMETER_NO_FORM | BN_PARAMETER_PLAYER              \
    }
#define MODIFIER_PARAMETER                                                                         \
    {BN_INTEGER_PARAMETER("modifier", N_("Modifier"), -BN_MAX_DIE_MODIFIER, BN_MAX_DIE_MODIFIER),  \
     .help = N_("Add this to the d20")}

static const BnParameter disease_parameters[] = {
    TARGET_PARAMETERS,
    {BN_LINK_PARAMETER("roll", N_("Postponed roll"), BN_OWED_ROLL),
     N_("Or the postponed roll with this id"), .flags = BN_PARAMETER_ONE_OF | BN_PARAMETER_NO_FORM},
    {BN_FLAG_PARAMETER("besiegers", N_("The besiegers")),
     N_("Roll for the settlement’s besiegers instead of its defenders"),
     .flags = BN_PARAMETER_NO_FORM},
    DIE_PARAMETER(N_("Disease die"), .subtitle = N_("Higher is healthier")),
    MODIFIER_PARAMETER,
    {BN_INTEGER_PARAMETER("wounded-die", N_("Wounded die"), 1, BN_D20),
     N_("Use this value for the d20 that divides the sick from the dead"),
     .subtitle = N_("How many of the sick recover"), .empty_label = N_("Roll")},
    {BN_FLAG_PARAMETER("owed", N_("Postponed roll")),
     N_("Make the postponed roll instead of a new one"), .flags = BN_PARAMETER_NO_FORM},
    {BN_FLAG_PARAMETER("waive", N_("Waive the roll")), N_("Record the roll as waived"),
     .flags = BN_PARAMETER_NO_FORM},
    {},
};

const BnCommandSpec bn_roll_specs[] = {
    {"disease", N_("Roll for Disease"), N_("Rolls for disease now"), nullptr, nullptr,
     disease_parameters, bn_target_has_men, set_target, .execute = roll_disease,
     .example = BN_EXAMPLE(EXAMPLE_SIEGE,
                           "disease --settlement Wilton --besiegers --die 2 --modifier=-1")},
    {"scout", N_("Send Scouts"), N_("Sends out a realm’s scouts, and prints what it is told"),
     nullptr, BN_REALM,
     BN_PARAMETERS(TARGET_PARAMETERS, DIE_PARAMETER(N_("Scouting die")), MODIFIER_PARAMETER),
     .get_defaults = get_scout_defaults, .execute = scout_target,
     .order = {.phase = BN_ORDER_PHASE_SCOUTING},
     .example = BN_EXAMPLE("scout Wessex --army Host --die 19")},
    {"sighting", N_("Slide the Scouts’ Range"), N_("Moves the range of a scouting report"), nullptr,
     BN_SIGHTING,
     BN_PARAMETERS({BN_INTEGER_PARAMETER("low", N_("Men"), 0, BN_MAX_MEN),
                    N_("The low end of the range, before rounding"),
                    .flags = BN_PARAMETER_REQUIRED}),
     .execute = shift_range,
     .example = BN_EXAMPLE("scout Wessex --army Host --die 12", "sighting 1 --low 4990")},
    {},
};
