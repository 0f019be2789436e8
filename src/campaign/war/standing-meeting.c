#include "campaign/war/standing-meeting.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/kingdoms.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/war/march-group.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-text.h"

/* Returns true if the order of `army` avoids `enemies`, judged only by what its realm knows. */
static bool should_avoid(BnStore *store, const BnArmy *army, const GPtrArray *enemies)
{
    BnStandingOrders orders = bn_army_get_standing_orders(store, army->id);
    if (orders.on_meeting != BN_ON_MEETING_AVOID || army->scattered)
        return false;

    bool sees_enemy = false;
    gint64 estimated_men = 0;
    for (guint i = 0; i < enemies->len; i++) {
        const BnArmy *enemy = enemies->pdata[i];
        if (enemy->secret)
            continue;

        const BnSighting *sighting = bn_sighting_find_latest(store, army->realm, enemy->id);
        sees_enemy = true;
        estimated_men += sighting ? (sighting->low + sighting->high) / 2 : 0;
    }
    return sees_enemy && (!orders.avoid_above || estimated_men > orders.avoid_above);
}

/* Returns the fallback of `orders` or, if `army` cannot use it, the nearest refuge. */
static BnRefuge find_fallback(BnCampaign *campaign, const BnArmy *army,
                              const BnStandingOrders *orders)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnSettlement *settlement = bn_settlement_get(store, orders->fallback_settlement);
    BnRefuge fallback = {.county = settlement ? settlement->county : orders->fallback_county};

    if (settlement && bn_are_realms_friendly(store, army->realm, settlement->realm) &&
        !bn_siege_find_by_settlement(store, settlement->id))
        fallback.settlement = settlement->id;
    if (fallback.county == army->county && fallback.settlement)
        return fallback;

    g_autoptr(BnRoute) route =
        fallback.county
            ? bn_route_plan(campaign, &(BnMarchOrder){army->id, &fallback.county, .n_stops = 1},
                            nullptr)
            : nullptr;
    return route ? fallback : bn_refuge_find_nearest(campaign, army->realm, army->county, 0);
}

/* Fails without a write if `refuge` is empty. */
static bool withdraw_army(BnCommand *command, const BnArmy *army, BnRefuge refuge, GError **error)
{
    BnStore *store = command->store;
    BnStandingOrders orders = bn_army_get_standing_orders(store, army->id);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);

    if (refuge.county)
        bn_command_add_chronicle_entry(command, &entry, _("%s avoids battle in %s, as ordered."),
                                       army->name, bn_county_get_display_name(store, army->county));
    if (!bn_army_retreat(command, army->id, refuge, error))
        return false;

    /* The order for the abandoned destination is replaced by one to enter the refuge. */
    bool enters_later = refuge.settlement && !army->settlement;
    orders.on_arrival = enters_later ? BN_ON_ARRIVAL_GARRISON : BN_ON_ARRIVAL_NONE;
    orders.arrival_county = enters_later ? refuge.county : 0;
    orders.arrival_settlement = enters_later ? refuge.settlement : 0;
    bn_standing_orders_save(store, &orders);
    return true;
}

/* Withdraws `army` to its fallback, with each companion that has no order of its own for meetings.
 */
static bool withdraw_group(BnCommand *command, const BnArmy *army, GError **error)
{
    BnStandingOrders orders = bn_army_get_standing_orders(command->store, army->id);
    BnRefuge refuge = find_fallback(command->campaign, army, &orders);
    g_autoptr(GPtrArray) companions = bn_army_list_companions(command->store, army);
    bool succeeded = withdraw_army(command, army, refuge, error);

    for (guint i = 0; succeeded && i < companions->len; i++) {
        const BnArmy *companion = companions->pdata[i];
        if (!companion->settlement &&
            !bn_army_get_standing_orders(command->store, companion->id).on_meeting)
            succeeded = withdraw_army(command, companion, refuge, error);
    }
    return succeeded;
}

bool bn_army_fall_back(BnCommand *command, BnId army_id, GError **error)
{
    const BnArmy *army = bn_require_record(command->store, BN_ARMY, army_id, error);
    if (!army)
        return false;
    if (!bn_meeting_find_pending(command->store, army))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("There is no pending enemy encounter at the location of %s."),
                            army->name);

    g_autoptr(GArray) blocked_ids = bn_county_list_blocked_armies(command->store, army->county);
    if (!withdraw_group(command, army, error))
        return false;
    bn_command_reconcile_writes(command);
    bn_armies_resume_unblocked(command, blocked_ids);
    return true;
}

static bool is_pending_today(BnCommand *command, const BnMeeting *meeting)
{
    return !meeting->passed && meeting->date == bn_command_get_current_day(command);
}

/* Appends to `avoiding` each army of one side of `meeting` whose order applies. */
static void append_avoiding_armies(GPtrArray *avoiding, BnStore *store, const BnMeeting *meeting,
                                   bool is_first_side)
{
    g_autoptr(GPtrArray) enemies = bn_meeting_list_side(store, meeting, !is_first_side);

    BN_FOREACH (BnArmy, army, bn_meeting_list_side(store, meeting, is_first_side))
        if (should_avoid(store, army, enemies) && !g_ptr_array_find(avoiding, army, nullptr))
            g_ptr_array_add(avoiding, (gpointer)army);
}

bool bn_run_meeting_orders(BnCommand *command)
{
    BnStore *store = command->store;
    g_autoptr(GPtrArray) avoiding = g_ptr_array_new();
    g_autoptr(GArray) blocked_ids = g_array_new(false, false, sizeof(BnId));
    bool has_withdrawal = false;

    /* Every army decides before any moves, so that the result does not depend on ids. */
    BN_FOREACH (BnMeeting, meeting, bn_store_list_all(store, BN_MEETING)) {
        if (!is_pending_today(command, meeting))
            continue;

        g_autoptr(GArray) county_ids = bn_county_list_blocked_armies(store, meeting->county);
        g_array_append_vals(blocked_ids, county_ids->data, county_ids->len);
        append_avoiding_armies(avoiding, store, meeting, true);
        append_avoiding_armies(avoiding, store, meeting, false);
    }
    for (guint i = 0; i < avoiding->len; i++)
        has_withdrawal |= withdraw_group(command, avoiding->pdata[i], nullptr);
    if (has_withdrawal) {
        bn_command_reconcile_writes(command);
        bn_armies_resume_unblocked(command, blocked_ids);
        bn_command_reconcile_writes(command);
    }
    return has_withdrawal;
}

bool bn_has_pending_meeting_today(BnCommand *command)
{
    BN_FOREACH (BnMeeting, meeting, bn_store_list_all(command->store, BN_MEETING))
        if (is_pending_today(command, meeting))
            return true;
    return false;
}

static void append_side_orders(GString *text, BnStore *store, const BnMeeting *meeting,
                               bool is_first_side)
{
    g_autoptr(GPtrArray) enemies = bn_meeting_list_side(store, meeting, !is_first_side);

    BN_FOREACH (BnArmy, army, bn_meeting_list_side(store, meeting, is_first_side)) {
        BnStandingOrders orders = bn_army_get_standing_orders(store, army->id);
        g_autofree char *order =
            bn_standing_orders_format_part(store, army->id, BN_STANDING_MEETING);
        if (!order && !*orders.note)
            continue;

        g_string_append_printf(text, "%s%s:", text->len ? " " : "", army->name);
        if (order)
            g_string_append_printf(text, " %s", order);
        if (orders.avoid_above) {
            g_string_append_c(text, ' ');
            g_string_append_printf(text, _("(The enemy has %s.)"),
                                   bn_format_grouped(bn_armies_count_men(store, enemies)).text);
        }
        if (*orders.note) {
            g_string_append_c(text, ' ');
            g_string_append_printf(text, _("“%s”"), orders.note);
        }
    }
}

char *bn_meeting_describe_orders(BnStore *store, const BnMeeting *meeting)
{
    GString *text = g_string_new(nullptr);

    if (meeting) {
        append_side_orders(text, store, meeting, true);
        append_side_orders(text, store, meeting, false);
    }
    return g_string_free(text, false);
}
