/* The commands that build and ruin castles. */
#include "campaign/war/construction.h"
#include "campaign/war/garrison-troops.h"
#include "commands/spec-tables.h"

DEFINE_AVAILABILITY(has_construction, BnSettlement, BN_SETTLEMENT,
                    bn_construction_find_at(store, record->id));
DEFINE_AVAILABILITY(can_rebuild, BnSettlement, BN_SETTLEMENT,
                    record->ruined && !has_construction(campaign, target));
/* Under an ongoing siege, building needs an override. */
DEFINE_AVAILABILITY(can_build, BnSettlement, BN_SETTLEMENT,
                    !record->ruined && record->castle < BN_MAX_CASTLE &&
                        !has_construction(campaign, target) &&
                        (bn_target_is_unbesieged(campaign, target) ||
                         bn_target_has_ongoing_siege(campaign, target)));
DEFINE_AVAILABILITY(is_intact, BnSettlement, BN_SETTLEMENT, !record->ruined);

static gint64 get_next_level(BnCampaign *campaign, const BnInvocation *invocation)
{
    const BnSettlement *settlement =
        bn_settlement_get(bn_campaign_get_store(campaign), invocation->subject);
    return settlement ? settlement->castle + 1 : 1;
}

static void get_level_limits(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                             gint64 *max)
{
    *min = MIN(get_next_level(campaign, invocation), *max);
}

static void get_build_defaults(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "level", get_next_level(campaign, invocation));
}

static bool build_castle(BnCommand *command, BnInvocation *invocation, GError **error)
{
    gint64 level =
        HAS_ARGUMENT("level") ? GET_NUMBER("level") : get_next_level(command->campaign, invocation);
    return bn_construction_start_upgrade(command, invocation->subject, level, error);
}

DEFINE_EXECUTE(rebuild_castle, bn_construction_start_rebuild(command, subject, error));
DEFINE_EXECUTE(abandon_construction, bn_construction_abandon(command, subject, error));
DEFINE_EXECUTE(finish_construction, bn_construction_finish(command, subject, error));
DEFINE_EXECUTE(ruin_settlement, bn_settlement_ruin(command, subject, error));

static void get_garrison_defaults(BnCampaign *campaign, BnCommandTarget target,
                                  BnInvocation *invocation)
{
    bn_invocation_set_number(invocation, "men",
                             bn_campaign_get_rules(campaign)->ratings.hit_dice_per_unit);
    bn_invocation_set_number(invocation, "hit-dice", 1);
}

static bool add_garrison_troops(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnContingent troops = {.name = GET_TEXT("name"),
                           .kind = GET_TEXT("kind"),
                           .men = GET_NUMBER("men"),
                           .hit_dice = MAX(1, GET_NUMBER("hit-dice"))};
    return bn_garrison_add_troops(command, invocation->subject, troops, error) != 0;
}

static const BnParameter garrison_parameters[] = {
    {{"kind", .label = N_("Kind"), .type = BN_FIELD_TERM, .flags = BN_FIELD_REQUIRED,
      .vocabulary = BN_VOCABULARY_UNIT_KINDS},
     N_("Their unit kind"),
     .placeholder = N_("KIND")},
    {BN_INTEGER_PARAMETER("men", N_("Men"), 1, BN_MAX_MEN), N_("How many"),
     .flags = BN_PARAMETER_REQUIRED},
    {BN_INTEGER_PARAMETER("hit-dice", N_("Hit dice per head"), 1, 200),
     .help = N_("Hit dice per head")},
    {BN_TEXT_PARAMETER("name", N_("Name")), N_("The contingent’s name"), .placeholder = N_("NAME"),
     .empty_label = N_("Optional")},
    {},
};

const BnCommandSpec bn_settlement_specs[] = {
    {"castle garrison", N_("Add to the Garrison"),
     N_("Adds a contingent of any kind to a settlement’s garrison"),
     N_("Add to the Garrison of %s"), BN_SETTLEMENT, garrison_parameters,
     .get_defaults = get_garrison_defaults, .execute = add_garrison_troops,
     .example = BN_EXAMPLE("castle garrison Wilton --kind mounted --men 200 --name Knights")},
    {"rebuild", N_("Rebuild a Ruin"), N_("Pays for a ruin’s rebuilding, and starts it"),
     N_("Rebuild %s"), BN_SETTLEMENT, .is_available = can_rebuild, .execute = rebuild_castle,
     .order = {.phase = BN_ORDER_PHASE_MONEY},
     .example = BN_EXAMPLE("castle ruin Wilton", "rebuild Wilton")},
    {"castle build", N_("Build Walls"),
     N_("Pays for a higher castle level, and starts the construction"), N_("Build at %s"),
     BN_SETTLEMENT,
     BN_PARAMETERS({BN_INTEGER_PARAMETER("level", N_("Castle level"), 1, BN_MAX_CASTLE),
                    N_("The level to build to (the next, if none is given)"), BN_PARAMETER_PLAYER,
                    .get_limits = get_level_limits}),
     can_build, get_build_defaults, .execute = build_castle,
     .order = {.phase = BN_ORDER_PHASE_MONEY},
     .example = BN_EXAMPLE("castle build Frome --level 1")},
    {"castle abandon", N_("Cancel Construction"), N_("Cancels the construction, without a refund"),
     N_("Cancel Construction at %s"), BN_SETTLEMENT, .is_available = has_construction,
     .execute = abandon_construction, .order = {.phase = BN_ORDER_PHASE_MONEY},
     .example = BN_EXAMPLE("castle build Frome", "castle abandon Frome")},
    {"castle finish", N_("Finish Construction Now"), N_("Completes the construction immediately"),
     N_("Finish Construction at %s"), BN_SETTLEMENT, .is_available = has_construction,
     .execute = finish_construction,
     .example = BN_EXAMPLE("castle build Frome", "castle finish Frome")},
    {"castle ruin", N_("Reduce to Ruins"), N_("Ruins the settlement, without loot"), N_("Ruin %s"),
     BN_SETTLEMENT, .is_available = is_intact, .execute = ruin_settlement,
     .example = BN_EXAMPLE("castle ruin Wilton")},
    {},
};
