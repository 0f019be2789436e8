/* The commands for the battle dice that players can verify. */
#include "campaign/core/dice-turn-key.h"
#include "commands/spec-tables.h"

static bool uses_turn_dice(BnCampaign *campaign, BnCommandTarget target)
{
    return bn_campaign_uses_turn_dice(campaign);
}

static void get_word_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    bn_invocation_set_text(
        invocation, "text",
        bn_dice_word_get_current(bn_campaign_get_store(campaign), invocation->subject));
}

DEFINE_EXECUTE(set_word, bn_dice_word_set(command, subject, GET_TEXT("text"), error));

const BnCommandSpec bn_dice_specs[] = {
    {"dice-word", N_("Word for the Dice"),
     N_("Sets the word that a realm mixes into this turn’s battle dice"), N_("Set the Word of %s"),
     BN_REALM,
     BN_PARAMETERS({BN_TEXT_PARAMETER("text", N_("Word")), N_("The word"),
                    .flags = BN_PARAMETER_REQUIRED | BN_PARAMETER_PLAYER}),
     uses_turn_dice, get_word_defaults, .execute = set_word,
     .order = {.phase = BN_ORDER_PHASE_RELATIONS},
     .example = BN_EXAMPLE("turn close", "dice-word Wessex --text raven")},
    {},
};
