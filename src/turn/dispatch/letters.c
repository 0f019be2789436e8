#include "turn/dispatch/letters.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/lookup.h"
#include "campaign/war/route-search.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

/* Returns the county of the strongest settlement of `realm_id`, or else its first county, or else
 * that of its first army. Returns nullptr if it has none of them. */
static const BnCounty *find_seat(BnStore *store, BnId realm_id)
{
    const BnSettlement *strongest = nullptr;

    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "realm", realm_id))
        if (settlement->county && (!strongest || bn_settlement_get_wall_level(settlement) >
                                                     bn_settlement_get_wall_level(strongest)))
            strongest = settlement;
    if (strongest)
        return bn_county_get(store, strongest->county);

    const BnCounty *county = bn_find_first_linked(store, BN_COUNTY, "realm", realm_id);
    const BnArmy *army = bn_find_first_linked(store, BN_ARMY, "realm", realm_id);
    return county || !army ? county : bn_county_get(store, army->county);
}

bool bn_letters_use_couriers(BnStore *store)
{
    const BnLetterSettings *settings = bn_letter_settings_get(store, BN_SINGLETON_ID);
    return settings && settings->couriers;
}

bool bn_letter_compute_courier_days(BnCampaign *campaign, BnId sender_id, BnId recipient_id,
                                    gint64 *days, GError **error)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnRouteNode start = {.county = find_seat(store, sender_id)};
    const BnCounty *goal = find_seat(store, recipient_id);
    g_autoptr(BnRouteSearch) search =
        bn_route_search_new(campaign, BN_PACE_MOUNTED, BN_TRAVEL_MIXED);
    const BnRouteNode *node = nullptr;
    gint64 time = 0;

    if (start.county && goal) {
        bn_route_search_restart(search, &start);
        node = bn_route_search_find_county(search, goal);
    }
    if (!node)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A courier has no route from %s to %s. Enter the number of days."),
                            bn_realm_get_display_name(store, sender_id),
                            bn_realm_get_display_name(store, recipient_id));
    for (; node->previous; node = node->previous) {
        BnRouteLeg leg = bn_route_search_measure_leg(search, node);

        time += leg.time;
        g_clear_pointer(&leg.track, g_array_unref);
    }
    *days = bn_travel_time_to_days(time);
    return true;
}

BnId bn_letter_send(BnCommand *command, BnId sender_id, BnId recipient_id, const char *text,
                    gint64 days, GError **error)
{
    g_autofree char *stripped_text = g_strstrip(g_strdup(text));
    gint64 today = bn_command_get_current_day(command);

    if (!bn_require_record(command->store, BN_REALM, sender_id, error) ||
        !bn_require_record(command->store, BN_REALM, recipient_id, error) ||
        !bn_war_check_day(command->campaign, today + days, error))
        return 0;
    if (sender_id == recipient_id)
        return bn_set_error(error, BN_ERROR_INVALID, _("A realm cannot send a letter to itself."));
    if (!*stripped_text)
        return bn_set_error(error, BN_ERROR_INVALID, _("The letter is empty."));
    if (g_utf8_strlen(stripped_text, -1) > BN_MAX_LETTER_LENGTH)
        return bn_set_error(error, BN_ERROR_LIMIT, _("The letter is longer than %s characters."),
                            bn_format_grouped(BN_MAX_LETTER_LENGTH).text);

    BnId id = bn_letter_put(command->store, &(BnLetter){0, sender_id, recipient_id, stripped_text,
                                                        today, today + days});
    g_autofree char *date = bn_campaign_format_date(command->campaign, today + days);
    /* Only the GM sees this entry, because the letter's id and its arrival date are secret. */
    bn_command_add_chronicle_entry(
        command,
        &(BnEntry){.audience = BN_AUDIENCE_GM, .realm = sender_id, .other_realm = recipient_id},
        _("Letter %s, from %s, reaches %s on %s."), bn_format_plain(id).text,
        bn_realm_get_display_name(command->store, sender_id),
        bn_realm_get_display_name(command->store, recipient_id), date);
    return id;
}
