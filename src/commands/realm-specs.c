/* The commands for a realm's recruitment, relations and money. */
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/money.h"
#include "commands/spec-tables.h"

/* --- Recruitment */

static bool can_recruit(BnCampaign *campaign, BnCommandTarget target)
{
    const BnArmy *army = bn_target_get_record(campaign, target, BN_ARMY);
    return !army || army->realm;
}

static bool is_friendly_army(BnCampaign *campaign, const BnInvocation *invocation,
                             const void *record)
{
    return bn_are_realms_friendly(bn_campaign_get_store(campaign), invocation->subject,
                                  ((const BnArmy *)record)->realm);
}

static void set_receiving_army(BnCampaign *campaign, BnCommandTarget target,
                               BnInvocation *invocation)
{
    const BnArmy *army = bn_target_get_record(campaign, target, BN_ARMY);
    if (!army)
        return;
    invocation->subject = army->realm;
    bn_invocation_set_number(invocation, "into", army->id);
}

static void get_muster_defaults(BnCampaign *campaign, BnCommandTarget target,
                                BnInvocation *invocation)
{
    set_receiving_army(campaign, target, invocation);
    gint64 available = bn_realm_compute_levy(campaign, invocation->subject).available;
    bn_invocation_set_number(invocation, "men", CLAMP(available, 1, BN_MAX_MEN));
}

static void get_hire_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    set_receiving_army(campaign, target, invocation);
    bn_invocation_set_number(invocation, "template",
                             bn_invocation_find_candidate(invocation, campaign, "template"));
    bn_invocation_set_number(invocation, "count", 1);
}

static BnRecruits get_destination(const BnInvocation *invocation)
{
    return (BnRecruits){invocation->subject, GET_NUMBER("into"), GET_NUMBER("county"),
                        GET_TEXT("name")};
}

static bool muster_levy(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnRecruits destination = get_destination(invocation);
    invocation->result =
        bn_muster_levy(command, &destination, GET_NUMBER("men"), GET_TEXT("kind"), error);
    return invocation->result != 0;
}

static bool hire_troops(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnRecruits destination = get_destination(invocation);
    invocation->result = bn_hire_troops(command, &destination, GET_NUMBER("template"),
                                        MAX(1, GET_NUMBER("count")), error);
    return invocation->result != 0;
}

#define DESTINATION_PARAMETERS                                                                     \
    {BN_LINK_PARAMETER("into", N_("They join"), BN_ARMY),                                          \
     N_("The army that they join (a new one, if none is named)"), BN_PARAMETER_PLAYER_OWNED,       \
     .empty_label = N_("A new army"), .filter = is_friendly_army},                                 \
        {BN_LINK_PARAMETER("county", N_("It gathers in"), BN_COUNTY),                              \
         N_("Where the new army gathers"), BN_PARAMETER_PLAYER_OWNED,                              \
         .empty_label = N_("The realm’s main settlement")},                                        \
    {                                                                                              \
        BN_TEXT_PARAMETER("name", N_("New army’s name")), N_("The new army’s name"),               \
            BN_PARAMETER_PLAYER, .placeholder = N_("NAME"),                                        \
            .empty_label = N_("Generated if left empty")                                           \
    }

static const BnParameter muster_parameters[] = {
    {BN_INTEGER_PARAMETER("men", N_("Men"), 1, BN_MAX_MEN),
     N_("How many (all who are free, if no number is given)"), .flags = BN_PARAMETER_PLAYER},
    {{"kind", .label = N_("Kind"), .type = BN_FIELD_TERM, .flags = BN_FIELD_REQUIRED,
      .vocabulary = BN_VOCABULARY_UNIT_KINDS},
     N_("Their unit kind"),
     .placeholder = N_("KIND")},
    DESTINATION_PARAMETERS,
    {},
};

static const BnParameter hire_parameters[] = {
    {BN_LINK_PARAMETER("template", N_("Troops"), BN_UNIT_TEMPLATE), N_("The unit template"),
     BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER, N_("NAME"),
     .prompt = N_("Add a unit template first. It defines the troops for hire and their price.")},
    {BN_INTEGER_PARAMETER("count", N_("How many units"), 1, BN_MAX_MEN),
     N_("The number of template units to hire"), .flags = BN_PARAMETER_PLAYER},
    DESTINATION_PARAMETERS,
    {},
};

/* --- Relations */

static bool is_other_realm(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    return bn_record_get_id(record) != invocation->subject;
}

/* Each key but "derived" is a key of the relation's "stance" field. */
static const BnChoice stances[] = {
    {"ally", N_("Ally")},
    {"vassal", N_("Vassal")},
    {"liege", N_("Liege")},
    {"war", N_("At war")},
    {"neutral", N_("Neutral")},
    {"derived", N_("Derived from the lieges")},
    {},
};

static bool set_relation(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const char *key = stances[GET_NUMBER("stance")].key;
    int stance = bn_field_find_choice(bn_kind_find_field(BN_RELATION, "stance"), key);

    if (stance < 0) {
        if (HAS_ARGUMENT("secret"))
            return bn_set_usage_error(error, _("%s cannot be used with “%s”"), "--secret", key);
        bn_relation_clear(command, invocation->subject, GET_NUMBER("other"));
        return true;
    }
    BnRelation relation = {.realm = invocation->subject,
                           .other = GET_NUMBER("other"),
                           .stance = stance,
                           .secret = HAS_ARGUMENT("secret")};
    return bn_relation_declare(command, &relation, error);
}

static const BnParameter relation_parameters[] = {
    {BN_CHOICE_PARAMETER("stance", N_("Stance"), stances),
     N_("The relation; “derived” leaves it to their lieges"),
     .flags = BN_PARAMETER_POSITIONAL | BN_PARAMETER_PLAYER},
    {BN_LINK_PARAMETER("other", N_("Other realm"), BN_REALM), N_("Other realm"),
     BN_PARAMETER_POSITIONAL | BN_PARAMETER_PLAYER, "OTHER", .filter = is_other_realm},
    {BN_FLAG_PARAMETER("secret", N_("Secret")), N_("Let only these two realms know of it"),
     .flags = BN_PARAMETER_PLAYER},
    {},
};

#define STANCE_PARAMETER(key, label, text)                                                         \
    {BN_LINK_PARAMETER(key, label, BN_REALM), text, .flags = BN_PARAMETER_REPEATED}

/* Indexed by BnStance, which "derived" and "secret" follow. */
static const BnParameter relations_parameters[] = {
    [BN_STANCE_NEUTRAL] =
        STANCE_PARAMETER("neutral", N_("Neutral"), N_("A realm that becomes neutral")),
    [BN_STANCE_ALLY] = STANCE_PARAMETER("ally", N_("Ally"), N_("A realm that becomes its ally")),
    [BN_STANCE_VASSAL] =
        STANCE_PARAMETER("vassal", N_("Vassal"), N_("A realm that becomes its vassal")),
    [BN_STANCE_LIEGE] =
        STANCE_PARAMETER("liege", N_("Liege"), N_("A realm that becomes its liege")),
    [BN_STANCE_WAR] = STANCE_PARAMETER("war", N_("At war"), N_("A realm on which it declares war")),
    STANCE_PARAMETER("derived", N_("Derived from the lieges"),
                     N_("A realm whose relation is left to their lieges")),
    STANCE_PARAMETER("secret", N_("Secret"),
                     N_("One of those realms, whose new relation is secret")),
    {},
};

static bool has_link_argument(const BnInvocation *invocation, const char *name, BnId id)
{
    const BnArgument *argument;
    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, name, i)); i++)
        if (argument->number == id)
            return true;
    return false;
}

/* Returns a usage error if two different options of `invocation` set the stance of one realm. */
static bool check_stance_conflicts(BnStore *store, const BnInvocation *invocation, GError **error)
{
    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        if (g_str_equal(argument->parameter->field.name, "secret"))
            continue;
        for (const BnParameter *other = relations_parameters; other < argument->parameter; other++)
            if (has_link_argument(invocation, other->field.name, argument->number))
                return bn_set_usage_error(
                    error, _("--%s and --%s both name %s, which can have only one stance"),
                    other->field.name, argument->parameter->field.name,
                    bn_store_get_record_name(store, BN_REALM, argument->number));
    }
    return true;
}

static bool set_relations(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnArgument *secret;
    for (guint i = 0; (secret = bn_invocation_get_argument(invocation, "secret", i)); i++) {
        bool has_stance = false;
        for (BnStance stance = BN_STANCE_NEUTRAL; stance <= BN_STANCE_WAR; stance++)
            has_stance |= has_link_argument(invocation, relations_parameters[stance].field.name,
                                            secret->number);
        if (!has_stance)
            return bn_set_usage_error(
                error, _("--secret names %s, but no option gives that realm a stance"),
                bn_store_get_record_name(command->store, BN_REALM, secret->number));
    }
    if (!invocation->arguments->len)
        return bn_set_usage_error(error, _("%s is missing"), _("Other realm"));
    if (!check_stance_conflicts(command->store, invocation, error))
        return false;

    for (guint i = 0; i < invocation->arguments->len; i++) {
        const BnArgument *argument = &g_array_index(invocation->arguments, BnArgument, i);
        ptrdiff_t stance = argument->parameter - relations_parameters;
        /* The chronicle names `realm` as the one that declares war. */
        bool is_war = stance == BN_STANCE_WAR;
        BnRelation relation = {.realm = is_war ? invocation->subject : argument->number,
                               .other = is_war ? argument->number : invocation->subject,
                               .stance = (BnStance)stance,
                               .secret = has_link_argument(invocation, "secret", argument->number)};

        if (g_str_equal(argument->parameter->field.name, "derived"))
            bn_relation_clear(command, relation.realm, relation.other);
        else if (stance <= BN_STANCE_WAR && !bn_relation_declare(command, &relation, error))
            return false;
    }
    return true;
}

/* --- Money */

static bool pay_money(BnCommand *command, BnInvocation *invocation, GError **error)
{
    return HAS_ARGUMENT("realm")
               ? bn_money_transfer(command, invocation->subject, GET_NUMBER("realm"),
                                   GET_NUMBER("amount"), GET_TEXT("reason"), error)
               : bn_money_add_ledger_line(command, invocation->subject, -GET_NUMBER("amount"),
                                          GET_TEXT("reason"), error);
}

/* Returns the argument "reason", or nullptr if it is missing or empty. */
static const char *get_optional_reason(const BnInvocation *invocation)
{
    return HAS_ARGUMENT("reason") && *GET_TEXT("reason") ? GET_TEXT("reason") : nullptr;
}

DEFINE_EXECUTE(transfer_money,
               bn_money_transfer(command, subject, GET_NUMBER("realm"), GET_NUMBER("amount"),
                                 get_optional_reason(invocation), error));
DEFINE_EXECUTE(receive_money, bn_money_add_ledger_line(command, subject, GET_NUMBER("amount"),
                                                       GET_TEXT("reason"), error));

#define PAYEE_PARAMETER(description, ...)                                                          \
    {BN_LINK_PARAMETER("realm", N_("Paid to"), BN_REALM), description, .filter = is_other_realm,   \
     __VA_ARGS__}
#define LEDGER_PARAMETERS(min, amount_subtitle)                                                    \
    {BN_MONEY_PARAMETER("amount", N_("Amount"), min, BN_MAX_MONEY), N_("How much"),                \
     BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER, .subtitle = (amount_subtitle),                   \
     .prompt = N_("Give an amount and a reason.")},                                                \
    {                                                                                              \
        BN_TEXT_PARAMETER("reason", N_("Reason")), N_("What it is for"),                           \
            BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER,                                           \
            .prompt = N_("Give an amount and a reason.")                                           \
    }

const BnCommandSpec bn_realm_specs[] = {
    {"muster", N_("Muster the Levy"), N_("Musters a realm’s levy"), N_("Muster the Levy of %s"),
     BN_REALM, muster_parameters, can_recruit, get_muster_defaults, .execute = muster_levy,
     .order = {.phase = BN_ORDER_PHASE_RAISING},
     .example = BN_EXAMPLE("muster Wessex --men 1 --kind foot --county Devon --name Levy")},
    {"hire", N_("Hire Troops"), N_("Hires troops from a unit template"), N_("Hire Troops for %s"),
     BN_REALM, hire_parameters, can_recruit, get_hire_defaults, .execute = hire_troops,
     .order = {.phase = BN_ORDER_PHASE_RAISING},
     .example = BN_EXAMPLE("hire Wessex --template Riders --count 2 --into Fyrd")},
    {"relation", N_("Change a Relation"), N_("Sets the relation between two realms"), nullptr,
     BN_REALM, relation_parameters, .execute = set_relation,
     .order = {.phase = BN_ORDER_PHASE_RELATIONS},
     .example = BN_EXAMPLE("relation Wessex ally Mercia --secret")},
    {"relations", N_("Relations"), N_("Sets the relations of several realms to one realm"),
     N_("Change the Relations of %s"), BN_REALM, relations_parameters, .execute = set_relations,
     .example = BN_EXAMPLE("relations Wessex --war Danes --ally Mercia --secret Mercia")},
    {"money receive", N_("Add a Ledger Line"), N_("Adds a line to a realm’s ledger"),
     N_("Add to the Ledger of %s"), BN_REALM,
     BN_PARAMETERS(LEDGER_PARAMETERS(-BN_MAX_MONEY, N_("Use a minus sign for an expense"))),
     .execute = receive_money,
     .example = BN_EXAMPLE("money receive Wessex --amount=-5 --reason 'A \"feast\" #2'")},
    {"money pay", N_("Add a Ledger Line"), N_("Pays from a realm’s treasury"),
     N_("Pay from the Treasury of %s"), BN_REALM,
     BN_PARAMETERS(PAYEE_PARAMETER(N_("The realm that is paid, if one is")),
                   LEDGER_PARAMETERS(1, nullptr)),
     .execute = pay_money, .example = BN_EXAMPLE("money pay Wessex --amount 5 --reason Feast")},
    {"money transfer", N_("Pay Another Realm"), N_("Pays another realm"),
     N_("Pay from the Treasury of %s"), BN_REALM,
     BN_PARAMETERS(
         PAYEE_PARAMETER(N_("The realm that is paid"),
                         .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER,
                         .prompt = N_("Choose who is paid.")),
         {BN_MONEY_PARAMETER("amount", N_("Amount"), 1, BN_MAX_MONEY), N_("How much"),
          BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER, .prompt = N_("Give an amount.")},
         {BN_TEXT_PARAMETER("reason", N_("Reason")), N_("What it is for"), BN_PARAMETER_PLAYER}),
     .execute = transfer_money, .order = {.phase = BN_ORDER_PHASE_MONEY},
     .example = BN_EXAMPLE("money transfer Wessex --realm Danes --amount 5 --reason Tribute")},
    {},
};
