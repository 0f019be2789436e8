#include "campaign/core/dice-turn-key.h"

#include "base/error.h"
#include "campaign/core/lookup.h"
#include "store/records/standing.h"
#include "store/records/turn.h"

bool bn_campaign_uses_turn_dice(BnCampaign *campaign)
{
    return bn_turn_get_open(bn_campaign_get_store(campaign)) != nullptr;
}

BnTurnKey bn_turn_key_get_secret(BnCampaign *campaign, gint64 turn_number)
{
    return bn_turn_key_derive((guint64)bn_campaign_get_settings(campaign)->seed, turn_number);
}

BnTurnKey bn_turn_key_get_hash(BnCampaign *campaign, gint64 turn_number)
{
    BnTurnKey key = bn_turn_key_get_secret(campaign, turn_number);
    return bn_turn_key_compute_hash(&key);
}

BnTurnKey bn_turn_key_reveal(BnCampaign *campaign, gint64 turn_number)
{
    bool is_closed =
        turn_number > 0 && turn_number < bn_turn_get_open_number(bn_campaign_get_store(campaign));
    return is_closed ? bn_turn_key_get_secret(campaign, turn_number) : (BnTurnKey){};
}

const char *bn_dice_word_get_current(BnStore *store, BnId realm_id)
{
    const BnDiceWord *stored = bn_find_first_linked(store, BN_DICE_WORD, "realm", realm_id);
    return stored && stored->turn_number == bn_turn_get_open_number(store) ? stored->word : "";
}

bool bn_dice_word_set(BnCommand *command, BnId realm_id, const char *word, GError **error)
{
    BnStore *store = command->store;
    g_autofree char *trimmed = g_strstrip(g_strdup(word));

    if (!bn_require_record(store, BN_REALM, realm_id, error))
        return false;
    if (g_utf8_strlen(trimmed, -1) > BN_MAX_DICE_WORD_LENGTH ||
        g_regex_match_simple("[\\p{Cc}\\p{Zl}\\p{Zp}]", trimmed, G_REGEX_DEFAULT,
                             G_REGEX_MATCH_DEFAULT))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A word for the dice must be one line of at most %d characters."),
                            BN_MAX_DICE_WORD_LENGTH);

    const BnDiceWord *stored = bn_find_first_linked(store, BN_DICE_WORD, "realm", realm_id);
    bn_dice_word_put(store, &(BnDiceWord){stored ? stored->id : 0, realm_id,
                                          bn_turn_get_open_number(store), trimmed});
    return true;
}
