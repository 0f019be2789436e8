/* The commands that settle the fate of a character, or of captive or wounded men. */
#include "campaign/war/captives.h"
#include "campaign/war/recovery.h"
#include "commands/spec-tables.h"

DEFINE_AVAILABILITY(is_captive, BnCharacter, BN_CHARACTER, record->status == BN_STATUS_CAPTURED);
DEFINE_AVAILABILITY(is_wounded, BnCharacter, BN_CHARACTER,
                    record->status == BN_STATUS_WOUNDED ||
                        record->status == BN_STATUS_MORTALLY_WOUNDED);
DEFINE_AVAILABILITY(is_alive, BnCharacter, BN_CHARACTER, record->status != BN_STATUS_DEAD);
DEFINE_AVAILABILITY(needs_successor, BnCharacter, BN_CHARACTER,
                    bn_store_count_linked(store, BN_SUCCESSION, "character", record->id));
DEFINE_AVAILABILITY(are_men_captive, BnAbsence, BN_ABSENCE, record->state == BN_ABSENCE_CAPTIVE);
DEFINE_AVAILABILITY(are_men_wounded, BnAbsence, BN_ABSENCE, record->state == BN_ABSENCE_WOUNDED);

static bool can_succeed(BnCampaign *campaign, const BnInvocation *invocation, const void *record)
{
    return ((const BnCharacter *)record)->status != BN_STATUS_DEAD;
}

static void get_succession_defaults(BnCampaign *campaign, BnCommandTarget target,
                                    BnInvocation *invocation)
{
    const BnCharacter *deceased = bn_target_get_record(campaign, target, BN_CHARACTER);
    bn_invocation_set_number(invocation, "heir", deceased ? deceased->heir : 0);
}

static bool resolve_succession(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnId heir = GET_NUMBER("heir");

    if (heir && HAS_ARGUMENT("nobody"))
        return bn_set_usage_error(error, _("%s cannot be used with “%s”"), "--heir", "--nobody");
    if (!heir && !HAS_ARGUMENT("nobody"))
        heir = bn_character_get(command->store, invocation->subject)->heir;
    return bn_character_resolve_succession(command, invocation->subject, heir, error);
}

static void get_captive_limits(BnCampaign *campaign, const BnInvocation *invocation, gint64 *min,
                               gint64 *max)
{
    const BnAbsence *captives =
        bn_absence_get(bn_campaign_get_store(campaign), invocation->subject);
    if (captives)
        *max = captives->men;
}

static void get_captive_defaults(BnCampaign *campaign, BnCommandTarget target,
                                 BnInvocation *invocation)
{
    const BnAbsence *captives = bn_target_get_record(campaign, target, BN_ABSENCE);
    if (captives)
        bn_invocation_set_number(invocation, "men", captives->men);
}

DEFINE_EXECUTE(ransom_captives,
               bn_captives_release(command, subject, GET_NUMBER("men"), BN_RELEASE_RANSOM,
                                   GET_NUMBER("amount"), error));
DEFINE_EXECUTE(free_captives, bn_captives_release(command, subject, GET_NUMBER("men"),
                                                  BN_RELEASE_ESCAPE, 0, error));
DEFINE_EXECUTE(kill_captives, bn_captives_release(command, subject, GET_NUMBER("men"),
                                                  BN_RELEASE_DEATH, 0, error));
DEFINE_EXECUTE(return_wounded, bn_recover_wounded(command, subject, error));
DEFINE_EXECUTE(ransom_character, bn_character_release(command, subject, BN_RELEASE_RANSOM,
                                                      GET_NUMBER("amount"), error));
DEFINE_EXECUTE(free_character, bn_character_release(command, subject, BN_RELEASE_ESCAPE, 0, error));
DEFINE_EXECUTE(recover_character, bn_recover_character(command, subject, error));
DEFINE_EXECUTE(kill_character, bn_character_kill(command, subject, error));

#define MEN_PARAMETER                                                                              \
    {BN_INTEGER_PARAMETER("men", N_("Men"), 1, BN_MAX_MEN),                                        \
     N_("How many (all, if no number is given)"), .get_limits = get_captive_limits}
#define RANSOM_PARAMETER                                                                           \
    {BN_MONEY_PARAMETER("amount", N_("Ransom"), 0, BN_MAX_MONEY),                                  \
     N_("The ransom (nothing, if none is given)"),                                                 \
     .subtitle = N_("Paid to the captor; 0 releases them without a ransom")}

static const BnParameter succession_parameters[] = {
    {BN_LINK_PARAMETER("heir", N_("Successor"), BN_CHARACTER),
     N_("Who succeeds (the named heir, if none is given)"), .empty_label = N_("Nobody"),
     .empty_flag = "nobody", .filter = can_succeed},
    {BN_FLAG_PARAMETER("nobody", N_("Nobody")), N_("Nobody succeeds, not even the named heir"),
     .flags = BN_PARAMETER_NO_FORM},
    {},
};

const BnCommandSpec bn_character_specs[] = {
    {"captives ransom", N_("Ransom"), N_("Releases the captives for a ransom"),
     N_("Manage Captives"), BN_ABSENCE, BN_PARAMETERS(MEN_PARAMETER, RANSOM_PARAMETER),
     are_men_captive, get_captive_defaults, .execute = ransom_captives,
     .example = BN_EXAMPLE(EXAMPLE_SACK, "captives ransom CAPTIVES --men 5 --amount 10")},
    {"captives escape", N_("Escape"), N_("Records that the captives escape"), N_("Manage Captives"),
     BN_ABSENCE, BN_PARAMETERS(MEN_PARAMETER), are_men_captive, get_captive_defaults,
     .execute = free_captives,
     .example = BN_EXAMPLE(EXAMPLE_SACK, "captives escape CAPTIVES --men 5")},
    {"captives die", N_("Death"), N_("Records that the captives die"), N_("Manage Captives"),
     BN_ABSENCE, BN_PARAMETERS(MEN_PARAMETER), are_men_captive, get_captive_defaults,
     .execute = kill_captives, .example = BN_EXAMPLE(EXAMPLE_SACK, "captives die CAPTIVES")},
    {"wounded return", N_("Bring Back the Wounded"),
     N_("Returns wounded men to duty immediately, by their id in “list absences”"), nullptr,
     BN_ABSENCE, .is_available = are_men_wounded, .execute = return_wounded,
     .example =
         BN_EXAMPLE("disease --army Fyrd --die 1 --wounded-die 20", "wounded return WOUNDED")},
    {"character ransom", N_("Ransom a Captive"), N_("Releases the character for a ransom"),
     N_("Ransom %s"), BN_CHARACTER, BN_PARAMETERS(RANSOM_PARAMETER), is_captive,
     .execute = ransom_character,
     .example = BN_EXAMPLE(EXAMPLE_CAPTURE, "character ransom Alfred --amount 10")},
    {"character escape", N_("Escapes"), N_("Records that the character escapes"), N_("%s Escapes"),
     BN_CHARACTER, .is_available = is_captive, .execute = free_character,
     .example = BN_EXAMPLE(EXAMPLE_CAPTURE, "character escape Alfred")},
    {"character recover", N_("Recovers"), N_("Heals the character’s wounds immediately"),
     N_("%s Recovers"), BN_CHARACTER, .is_available = is_wounded, .execute = recover_character,
     .example = BN_EXAMPLE("set character Alfred status wounded", "character recover Alfred")},
    {"character die", N_("Dies"), N_("Records that the character dies"), N_("%s Dies"),
     BN_CHARACTER, .is_available = is_alive, .execute = kill_character,
     .example = BN_EXAMPLE("character die Alfred")},
    {"character succeed", N_("Name a Successor"), N_("Names the successor of a dead character"),
     N_("Name the Successor of %s"), BN_CHARACTER, succession_parameters, needs_successor,
     get_succession_defaults, .execute = resolve_succession,
     .example = BN_EXAMPLE("character die Alfred", "character succeed Alfred --nobody")},
    {},
};
