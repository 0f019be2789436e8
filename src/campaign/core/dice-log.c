#include "campaign/core/dice-log.h"

#include "base/text.h"
#include "rules/dice/dice.h"
#include "store/query.h"

char *bn_event_format_name(BnCampaign *campaign, const char *kind, const char *participant_ids,
                           int sequence_number)
{
    return g_strdup_printf("%s/%s/%s/%d", kind, participant_ids,
                           bn_format_plain(bn_campaign_get_current_day(campaign)).text,
                           sequence_number);
}

char *bn_generate_event_name(BnCampaign *campaign, const char *kind, const char *participant_ids)
{
    for (int sequence_number = 1;; sequence_number++) {
        g_autofree char *name =
            bn_event_format_name(campaign, kind, participant_ids, sequence_number);
        BnQuery query = {.kind = BN_LOGGED_ROLL, .where = {{"event", .text = name}}};

        if (bn_query_count(bn_campaign_get_store(campaign), &query) == 0)
            return g_steal_pointer(&name);
    }
}

int bn_roll_d20(BnCommand *command, const char *event, const char *slot, const char *purpose,
                int manual_value)
{
    gint64 seed = bn_campaign_get_settings(command->campaign)->seed;
    int value = manual_value ? manual_value : bn_dice_roll(seed, event, slot, 0, BN_D20);

    bn_dice_log_append(
        command, &(BnLoggedRoll){.event = event,
                                 .slot = slot,
                                 .purpose = purpose,
                                 .value = value,
                                 .origin = manual_value ? BN_LOGGED_MANUAL : BN_LOGGED_ROLLED});
    return value;
}

void bn_dice_log_append(BnCommand *command, const BnLoggedRoll *roll)
{
    BnLoggedRoll line = *roll;

    line.id = 0;
    line.date = bn_campaign_get_current_day(command->campaign);
    line.battle = roll->battle ? roll->battle : command->battle;
    bn_logged_roll_put(command->store, &line);
}
