/* The commands that change the owner or the occupier of a county. */
#include "campaign/core/relations.h"
#include "campaign/war/capture.h"
#include "commands/spec-tables.h"

DEFINE_AVAILABILITY(is_occupied, BnCounty, BN_COUNTY, record->occupier);

/* Selects the realm of the first army in the county that is not friendly to its owner. */
static void get_occupy_defaults(BnCampaign *campaign, BnCommandTarget target,
                                BnInvocation *invocation)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnCounty *county = bn_county_get(store, invocation->subject);
    if (!county)
        return;
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", county->id))
        if (!bn_are_realms_friendly(store, army->realm, county->realm)) {
            bn_invocation_set_number(invocation, "realm", army->realm);
            return;
        }
}

static void get_cede_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    const BnCounty *county = bn_target_get_record(campaign, target, BN_COUNTY);
    bn_invocation_set_number(invocation, "realm", county ? county->occupier : 0);
}

DEFINE_EXECUTE(occupy_county, bn_county_occupy(command, subject, GET_NUMBER("realm"), error));
DEFINE_EXECUTE(liberate_county, bn_county_occupy(command, subject, 0, error));
DEFINE_EXECUTE(cede_county, bn_county_cede(command, subject, GET_NUMBER("realm"), error));

const BnCommandSpec bn_county_specs[] = {
    {"county occupy", N_("Occupy a County"), N_("Sets the occupier; the county keeps its owner"),
     N_("Occupy %s"), BN_COUNTY,
     BN_PARAMETERS({BN_LINK_PARAMETER("realm", N_("Occupier"), BN_REALM), N_("Occupier"),
                    .flags = BN_PARAMETER_REQUIRED}),
     .get_defaults = get_occupy_defaults, .execute = occupy_county,
     .example = BN_EXAMPLE("county occupy Cornwall --realm Danes")},
    {"county free", N_("Liberate"), N_("Ends the occupation"), N_("Free %s"), BN_COUNTY,
     .is_available = is_occupied, .execute = liberate_county,
     .example = BN_EXAMPLE("county occupy Cornwall --realm Danes", "county free Cornwall")},
    {"county cede", N_("Cede a County"),
     N_("Transfers the county, its levy and its owner’s settlements"), N_("Cede %s"), BN_COUNTY,
     BN_PARAMETERS({BN_LINK_PARAMETER("realm", N_("New owner"), BN_REALM), N_("New owner"),
                    .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER}),
     .get_defaults = get_cede_defaults, .execute = cede_county,
     .order = {.phase = BN_ORDER_PHASE_RELATIONS},
     .example = BN_EXAMPLE("county cede Cornwall --realm Mercia")},
    {},
};
