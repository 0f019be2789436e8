/* The commands that change an army's troops, leaders, quarters and loot. */
#include "base/text.h"
#include "campaign/battle/loot-shares.h"
#include "campaign/core/army-units.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/money.h"
#include "campaign/war/recovery.h"
#include "commands/spec-tables.h"

/* --- Candidates and availability */

static bool is_friendly_in_county(BnCampaign *campaign, BnId army_id, BnId realm, BnId county)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_army_get(store, army_id);
    return army && county && county == army->county &&
           bn_are_realms_friendly(store, army->realm, realm);
}

static bool is_friendly_army(BnCampaign *campaign, const BnInvocation *invocation,
                             const void *record)
{
    const BnArmy *other = record;
    return other->id != invocation->subject &&
           is_friendly_in_county(campaign, invocation->subject, other->realm, other->county);
}

static bool is_friendly_settlement(BnCampaign *campaign, const BnInvocation *invocation,
                                   const void *record)
{
    const BnSettlement *settlement = record;
    return is_friendly_in_county(campaign, invocation->subject, settlement->realm,
                                 settlement->county);
}

static bool is_own_contingent(BnCampaign *campaign, const BnInvocation *invocation,
                              const void *record)
{
    return ((const BnContingent *)record)->army == invocation->subject;
}

static bool is_present_leader(BnCampaign *campaign, const BnInvocation *invocation,
                              const void *record)
{
    const BnCharacter *character = record;
    return character->army == invocation->subject && character->status != BN_STATUS_DEAD &&
           character->status != BN_STATUS_CAPTURED;
}

static bool can_lead(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnArmy *army = bn_army_get(store, invocation->subject);
    return army && bn_character_can_lead(store, record, army);
}

/* Returns true if the county of `army` has a friendly record of `kind`: another army, or a
 * settlement. */
static bool has_friend_in_county(BnCampaign *campaign, const BnArmy *army, const BnKind *kind)
{
    BnInvocation invocation = {.subject = army->id};
    BN_FOREACH (void, record,
                bn_store_list_linked(bn_campaign_get_store(campaign), kind, "county", army->county))
        if ((kind == BN_ARMY ? is_friendly_army : is_friendly_settlement)(campaign, &invocation,
                                                                          record))
            return true;
    return false;
}

DEFINE_AVAILABILITY(has_friendly_army, BnArmy, BN_ARMY,
                    has_friend_in_county(campaign, record, BN_ARMY));
DEFINE_AVAILABILITY(can_garrison, BnArmy, BN_ARMY,
                    !record->settlement && has_friend_in_county(campaign, record, BN_SETTLEMENT));
DEFINE_AVAILABILITY(is_garrisoned, BnArmy, BN_ARMY, record->settlement);
DEFINE_AVAILABILITY(has_loot, BnArmy, BN_ARMY, record->baggage > 0);
DEFINE_AVAILABILITY(is_scattered, BnArmy, BN_ARMY, record->scattered);

/* Sets each required link to its first candidate. */
static void select_first_candidates(BnCampaign *campaign, BnCommandTarget target,
                                    BnInvocation *invocation)
{
    BN_FOREACH_PARAMETER (parameter, invocation->spec)
        if (parameter->filter && parameter->flags & BN_PARAMETER_REQUIRED)
            bn_invocation_set_number(
                invocation, parameter->field.name,
                bn_invocation_find_candidate(invocation, campaign, parameter->field.name));
}

/* --- Detachments */

static void get_men_limits(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                           gint64 *max)
{
    *max = MAX(*min, bn_army_count_men(bn_campaign_get_store(campaign), invocation->subject));
}

static void get_baggage_limits(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                               gint64 *max)
{
    const BnArmy *army = bn_army_get(bn_campaign_get_store(campaign), invocation->subject);
    *max = army ? army->baggage : 0;
}

static void get_split_defaults(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    gint64 men = bn_army_count_men(bn_campaign_get_store(campaign), invocation->subject) / 2;
    if (men)
        bn_invocation_set_number(invocation, "men", men);
}

static bool check_men_arguments(BnStore *store, const BnInvocation *invocation, bool is_optional,
                                GError **error)
{
    const char *army_name = bn_store_get_record_name(store, BN_ARMY, invocation->subject);
    gint64 men = bn_army_count_men(store, invocation->subject);

    if (HAS_ARGUMENT("men") && HAS_ARGUMENT("contingent"))
        return bn_set_usage_error(error, _("Give exactly one of: %s"), "--men, --contingent");
    if (!HAS_ARGUMENT("men") && !HAS_ARGUMENT("contingent") && !is_optional)
        return bn_set_usage_error(error, _("%s is missing"), "--men");
    if (GET_NUMBER("men") > men)
        return bn_set_error(error, BN_ERROR_INVALID, _("--men: “%s” is more than the %s of %s"),
                            bn_format_plain(GET_NUMBER("men")).text, bn_format_grouped(men).text,
                            army_name);

    const BnArgument *argument;
    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "contingent", i)); i++)
        if (bn_contingent_get(store, argument->number)->army != invocation->subject)
            return bn_set_error(error, BN_ERROR_INVALID, _("Contingent #%s is not part of %s."),
                                bn_format_plain(argument->number).text, army_name);
    return true;
}

static bool check_units_argument(BnCampaign *campaign, const BnInvocation *invocation,
                                 GError **error)
{
    gint64 unit_count = bn_army_count_total_units(campaign, invocation->subject);

    if (HAS_ARGUMENT("men") || HAS_ARGUMENT("contingent"))
        return bn_set_usage_error(error, _("Give exactly one of: %s"),
                                  "--men, --units, --contingent");
    return GET_NUMBER("units") <= unit_count ||
           bn_set_error(error, BN_ERROR_INVALID, _("--units: “%s” is more than the %s of %s"),
                        bn_format_plain(GET_NUMBER("units")).text,
                        bn_format_grouped(unit_count).text,
                        bn_store_get_record_name(bn_campaign_get_store(campaign), BN_ARMY,
                                                 invocation->subject));
}

/* Returns a new array of the nonzero BnContingentShares that "men", "units" or "contingent"
 * selects, or nullptr on error. Unless `is_optional`, one of the three is required. */
static GArray *list_shares(BnCampaign *campaign, const BnInvocation *invocation, bool is_optional,
                           GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);

    if (HAS_ARGUMENT("units"))
        return check_units_argument(campaign, invocation, error)
                   ? bn_army_apportion_units(campaign, invocation->subject, GET_NUMBER("units"))
                   : nullptr;
    if (!check_men_arguments(store, invocation, is_optional, error))
        return nullptr;
    if (HAS_ARGUMENT("men"))
        return bn_army_apportion_men(store, invocation->subject, GET_NUMBER("men"));

    GArray *shares = g_array_new(false, false, sizeof(BnContingentShare));
    const BnArgument *argument;
    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "contingent", i)); i++)
        if (argument->amount)
            g_array_append_vals(shares, &(BnContingentShare){argument->number, argument->amount},
                                1);
    return shares;
}

/* Moves a detachment to the army `recipient`, or to a new army if that is 0. */
static bool detach_troops(BnCommand *command, BnInvocation *invocation, BnId recipient,
                          GError **error)
{
    g_autoptr(GArray) leaders = bn_invocation_list_ids(invocation, "leader");
    g_autoptr(GArray) shares =
        list_shares(command->campaign, invocation, leaders->len || GET_NUMBER("baggage"), error);
    if (!shares)
        return false;

    BnDetachment detachment = {invocation->subject, (BnContingentShare *)shares->data,
                               shares->len,         (BnId *)leaders->data,
                               leaders->len,        GET_NUMBER("baggage")};
    if (recipient)
        return bn_army_lend_troops(command, &detachment, recipient, error);
    invocation->result = bn_army_split(command, &detachment, GET_TEXT("name"), error);
    return invocation->result != 0;
}

static bool dismiss_men(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) shares = list_shares(command->campaign, invocation, false, error);

    for (guint i = 0; shares && i < shares->len; i++) {
        const BnContingentShare *share = &g_array_index(shares, BnContingentShare, i);
        if (share->men && !bn_army_dismiss_men(command, share->contingent, share->men, error))
            return false;
    }
    return shares != nullptr;
}

/* --- Leaders and loot */

static bool appoint_leader(BnCommand *command, BnInvocation *invocation, GError **error)
{
    bn_command_set_label(
        command, _("Appoint %s"),
        bn_store_get_record_name(command->store, BN_CHARACTER, GET_NUMBER("character")));
    return bn_army_appoint_leader(command, invocation->subject, GET_NUMBER("character"), error);
}

static void get_loot_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    g_autoptr(GArray) shares = bn_loot_suggest_shares(campaign, invocation->subject);
    for (guint i = 0; i < shares->len; i++) {
        const BnLootShare *share = &g_array_index(shares, BnLootShare, i);
        bn_invocation_append_link(invocation, "share", share->realm, share->amount);
    }
}

static bool share_loot(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(GArray) shares = g_array_new(false, false, sizeof(BnLootShare));
    const BnArgument *argument;

    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "share", i)); i++)
        g_array_append_vals(shares, &(BnLootShare){argument->number, argument->amount}, 1);
    return bn_loot_distribute(command, invocation->subject, shares->len ? shares : nullptr, error);
}

DEFINE_EXECUTE(split_army, detach_troops(command, invocation, 0, error));
DEFINE_EXECUTE(lend_men, detach_troops(command, invocation, GET_NUMBER("into"), error));
DEFINE_EXECUTE(merge_army, bn_army_merge(command, GET_NUMBER("into"), subject, error));
DEFINE_EXECUTE(absorb_army, bn_army_merge(command, subject, GET_NUMBER("army"), error));
DEFINE_EXECUTE(enter_settlement,
               bn_army_set_garrison(command, subject, GET_NUMBER("settlement"), error));
DEFINE_EXECUTE(leave_settlement, bn_army_set_garrison(command, subject, 0, error));
DEFINE_EXECUTE(disband_army, bn_army_disband(command, subject, error));
DEFINE_EXECUTE(distribute_loot, bn_loot_distribute(command, subject, nullptr, error));
DEFINE_EXECUTE(rally_army, bn_recover_army(command, subject, error));

#define MEN_PARAMETERS                                                                             \
    {BN_INTEGER_PARAMETER("men", N_("Total men"), 1, BN_MAX_MEN),                                  \
     N_("The number of men, taken from each contingent in proportion"), BN_PARAMETER_PLAYER,       \
     .subtitle = N_("Taken from each contingent in proportion"), .get_limits = get_men_limits},    \
        {BN_INTEGER_PARAMETER("units", N_("Total units"), 1, BN_MAX_MEN),                          \
         N_("The number of whole units, instead of --men"),                                        \
         BN_PARAMETER_NO_FORM | BN_PARAMETER_PLAYER},                                              \
    {                                                                                              \
        BN_AMOUNT_PARAMETER("contingent", N_("Contingent"), BN_CONTINGENT, BN_MAX_MEN),            \
            N_("The men from one contingent, instead of --men; may be repeated"),                  \
            BN_PARAMETER_REPEATED | BN_PARAMETER_WITH_AMOUNT, N_("CONTINGENT=MEN"),                \
            .filter = is_own_contingent                                                            \
    }
#define DETACHMENT_PARAMETERS                                                                      \
    MEN_PARAMETERS,                                                                                \
        {BN_LINK_PARAMETER("leader", N_("Leader"), BN_CHARACTER),                                  \
         N_("A character who goes with them; may be repeated"),                                    \
         BN_PARAMETER_REPEATED | BN_PARAMETER_PLAYER_OWNED, .filter = is_present_leader},          \
    {                                                                                              \
        BN_MONEY_PARAMETER("baggage", N_("Loot from the baggage train"), 0, BN_MAX_MONEY),         \
            N_("Loot from the baggage train"), .get_limits = get_baggage_limits                    \
    }
#define INTO_PARAMETER                                                                             \
    {BN_LINK_PARAMETER("into", N_("To army"), BN_ARMY), N_("The army that they join"),             \
     BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER, .filter = is_friendly_army}

static const BnParameter split_parameters[] = {
    {BN_TEXT_PARAMETER("name", N_("New army’s name")), N_("The new army’s name"),
     BN_PARAMETER_PLAYER, .placeholder = N_("NAME"), .empty_label = N_("Generated if left empty")},
    DETACHMENT_PARAMETERS,
    {},
};

const BnCommandSpec bn_army_specs[] = {
    {"army split", N_("Split Army"), N_("Forms a new army from a part of this one"), N_("Split %s"),
     BN_ARMY, split_parameters, bn_target_has_men, get_split_defaults, .execute = split_army,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example =
         BN_EXAMPLE("army split Fyrd --contingent '#1=200' --leader Alfred --name \"King's men\"")},
    {"army lend", N_("Lend Men"), N_("Moves men to another army; they keep their owner"),
     N_("Lend Men of %s"), BN_ARMY, BN_PARAMETERS(INTO_PARAMETER, DETACHMENT_PARAMETERS),
     has_friendly_army, select_first_candidates, .execute = lend_men,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army lend Fyrd --into Guard --men 100")},
    {"army merge", N_("Merge Armies"), N_("Merges this army into another"), N_("Merge %s"), BN_ARMY,
     BN_PARAMETERS(INTO_PARAMETER), has_friendly_army, select_first_candidates,
     .execute = merge_army, .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army merge Fyrd --into Guard")},
    {"army absorb", N_("Merge Armies"), N_("Merges another army into this one"),
     N_("Merge into %s"), BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("army", N_("Army that joins it"), BN_ARMY),
                    N_("Army that joins it"), BN_PARAMETER_REQUIRED, .filter = is_friendly_army}),
     has_friendly_army, select_first_candidates, .execute = absorb_army,
     .example = BN_EXAMPLE("army absorb Fyrd --army Guard")},
    {"army garrison", N_("Garrison a Settlement"),
     N_("Enters a friendly settlement in the same county"), N_("Put %s in Garrison"), BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),
                    N_("The settlement to enter"), BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER,
                    .filter = is_friendly_settlement}),
     can_garrison, select_first_candidates, .execute = enter_settlement,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army garrison Fyrd --settlement Exeter")},
    {"army leave", N_("Leave the Settlement"), N_("Leaves the settlement"), N_("Bring %s Out"),
     BN_ARMY, .is_available = is_garrisoned, .execute = leave_settlement,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army garrison Fyrd --settlement Exeter", "army leave Fyrd")},
    {"army appoint", N_("Add a Leader"), N_("Adds a character to the army as a leader"), nullptr,
     BN_ARMY,
     BN_PARAMETERS({BN_LINK_PARAMETER("character", N_("Leader"), BN_CHARACTER),
                    N_("The new leader"), BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER_OWNED,
                    .filter = can_lead}),
     .execute = appoint_leader, .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army appoint Guard --character Edward")},
    {"army dismiss", N_("Send Men Home"), N_("Sends some of the men home"),
     N_("Send Home Men of %s"), BN_ARMY, BN_PARAMETERS(MEN_PARAMETERS), bn_target_has_men,
     .execute = dismiss_men, .order = {.phase = BN_ORDER_PHASE_REORGANISING},
     .example = BN_EXAMPLE("army dismiss Fyrd --men 100")},
    {"army disband", N_("Disband"), N_("Sends all men home, and deletes the army"),
     N_("Disband %s"), BN_ARMY, .execute = disband_army,
     .order = {.phase = BN_ORDER_PHASE_REORGANISING}, .example = BN_EXAMPLE("army disband Guard")},
    {"army share", N_("Share Out the Loot"), N_("Shares out the loot in proportion to men"),
     N_("Share Out the Loot of %s"), BN_ARMY, .is_available = has_loot, .execute = distribute_loot,
     .order = {.phase = BN_ORDER_PHASE_MONEY},
     .example = BN_EXAMPLE(EXAMPLE_SACK, "army share Host")},
    {"army rally", N_("Rally Now"), N_("Rallies a scattered army immediately"), N_("Rally %s"),
     BN_ARMY, .is_available = is_scattered, .execute = rally_army,
     .example = BN_EXAMPLE("army rally Stragglers")},
    {"loot", N_("Share Out the Loot"), N_("Shares out an army’s loot among those who fought"),
     N_("Share Out the Loot of %s"), BN_ARMY,
     BN_PARAMETERS({{"share", .label = N_("Its share"), .type = BN_FIELD_LINK,
                     .flags = BN_FIELD_MONEY, .max = BN_MAX_MONEY, .target = BN_REALM},
                    N_("A realm’s share; may be repeated (default: in proportion to men)"),
                    BN_PARAMETER_REPEATED | BN_PARAMETER_WITH_AMOUNT,
                    N_("REALM=AMOUNT"),
                    .get_limits = get_baggage_limits}),
     has_loot, get_loot_defaults, .execute = share_loot,
     .example = BN_EXAMPLE(EXAMPLE_SACK, "loot Host --share Danes=10 --share Mercia=5")},
    {},
};
