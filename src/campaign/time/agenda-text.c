/* Formats the titles and details of agenda items. */
#include "campaign/time/agenda.h"

#include "base/now.h"
#include "base/text.h"
#include "campaign/core/clock.h"
#include "campaign/core/lookup.h"
#include "campaign/war/disease.h"
#include "campaign/war/standing-meeting.h"
#include "store/records/battle.h"
#include "store/records/war.h"

static char *format_wounded_title(BnStore *store, const BnAgendaItem *item)
{
    const char *destination =
        item->army ? bn_store_get_record_name(store, BN_ARMY, item->army)
                   : bn_store_get_record_name(store, BN_SETTLEMENT, item->settlement);
    if (!*destination)
        return g_strdup_printf(
            bn_plural("%s wounded man recovers", "%s wounded recover", item->men),
            bn_format_grouped(item->men).text);
    return g_strdup_printf(
        bn_plural("%s wounded man returns to %s", "%s wounded return to %s", item->men),
        bn_format_grouped(item->men).text, destination);
}

static char *format_owed_roll_title(BnStore *store, const BnAgendaItem *item)
{
    const BnOwedRoll *roll = bn_owed_roll_get(store, item->id);
    BnForce force = {roll ? roll->cause : BN_CAUSE_CALLED, item->army, item->settlement};
    g_autofree char *title = bn_force_format_title(store, &force);

    return g_strdup_printf(_("%s: disease roll pending"), title);
}

char *bn_agenda_format_title(BnCampaign *campaign, const BnAgendaItem *item)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const char *army = bn_store_get_record_name(store, BN_ARMY, item->army);
    const char *settlement = bn_store_get_record_name(store, BN_SETTLEMENT, item->settlement);
    const char *character = bn_store_get_record_name(store, BN_CHARACTER, item->character);

    switch (item->type) {
    case BN_AGENDA_FALLEN:
        return g_strdup_printf(_("%s has fallen"), settlement);
    case BN_AGENDA_BROKEN:
        return g_strdup_printf(_("The siege of %s is broken"), settlement);
    case BN_AGENDA_MEETING:
        return g_strdup_printf(_("%s meets %s"), army,
                               bn_store_get_record_name(store, BN_ARMY, item->other_army));
    case BN_AGENDA_ROLL_OWED:
        return format_owed_roll_title(store, item);
    case BN_AGENDA_DRAFT:
        return g_strdup(bn_store_get_record_name(store, BN_STORED_BATTLE, item->id));
    case BN_AGENDA_HALTED:
        return g_strdup_printf(_("%s is halted"), army);
    case BN_AGENDA_DYING:
        return g_strdup_printf(_("%s is mortally wounded"), character);
    case BN_AGENDA_SUCCESSION:
        return g_strdup_printf(_("%s is dead"), character);
    case BN_AGENDA_REMINDER:
        return g_strdup(bn_store_get_record_name(store, BN_REMINDER, item->id));
    case BN_AGENDA_SIEGE_DISEASE:
        return g_strdup_printf(_("%s rolls for disease"), settlement);
    case BN_AGENDA_SIEGE:
        return g_strdup_printf(_("%s falls"), settlement);
    case BN_AGENDA_ARRIVAL:
        return g_strdup_printf(_("%s reaches %s"), army,
                               bn_county_get_display_name(store, item->county));
    case BN_AGENDA_RAID:
        return g_strdup_printf(_("%s finishes its raid on %s"), army,
                               bn_county_get_display_name(store, item->county));
    case BN_AGENDA_WOUNDED:
        return format_wounded_title(store, item);
    case BN_AGENDA_RALLY:
        return g_strdup_printf(_("%s rallies"), army);
    case BN_AGENDA_HEALING:
        return g_strdup_printf(_("%s recovers"), character);
    case BN_AGENDA_WORK:
        return g_strdup_printf(_("Construction at %s is finished"), settlement);
    case BN_AGENDA_DISEASE:
        return g_strdup_printf(_("%s rolls for disease"), army);
    }
    g_return_val_if_reached(nullptr);
}

static char *format_meeting_detail(BnStore *store, const BnAgendaItem *item)
{
    g_autofree char *orders = bn_meeting_describe_orders(store, bn_meeting_get(store, item->id));
    g_autofree char *detail = g_strdup_printf(_("In %s: fight, or let them pass"),
                                              bn_county_get_display_name(store, item->county));

    return *orders ? g_strconcat(detail, ". ", orders, nullptr) : g_steal_pointer(&detail);
}

static char *format_decision_detail(BnCampaign *campaign, const BnAgendaItem *item)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnMarch *march = item->type == BN_AGENDA_HALTED ? bn_march_get(store, item->id) : nullptr;
    g_autofree char *date = bn_campaign_format_date(campaign, item->day);

    switch (item->type) {
    case BN_AGENDA_FALLEN:
        return g_strdup(_("Take it intact, or sack it"));
    case BN_AGENDA_BROKEN:
        return g_strdup(_("A new siege starts from the beginning"));
    case BN_AGENDA_MEETING:
        return format_meeting_detail(store, item);
    case BN_AGENDA_DRAFT:
        return g_strdup_printf(_("A draft since %s"), date);
    case BN_AGENDA_HALTED:
        return g_strdup_printf(_("March on to %s, or stay"),
                               bn_county_get_display_name(store, march ? march->destination : 0));
    case BN_AGENDA_DYING:
        return g_strdup(_("You decide when the character dies"));
    case BN_AGENDA_SUCCESSION:
        return g_strdup(_("Name the heir"));
    default:
        return item->time ? g_strdup(_("Due now")) : g_strdup_printf(_("Due since %s"), date);
    }
}

static char *format_real_time_detail(gint64 seconds)
{
    gint64 minutes = (seconds + BN_SECONDS_PER_MINUTE - 1) / BN_SECONDS_PER_MINUTE;
    gint64 hours = (seconds + BN_SECONDS_PER_HOUR / 2) / BN_SECONDS_PER_HOUR;
    gint64 days = (seconds + BN_SECONDS_PER_DAY / 2) / BN_SECONDS_PER_DAY;

    if (seconds < BN_SECONDS_PER_HOUR)
        return g_strdup_printf(bn_plural("In %s real minute", "In %s real minutes", minutes),
                               bn_format_grouped(minutes).text);
    if (seconds < 2 * BN_SECONDS_PER_DAY)
        return g_strdup_printf(bn_plural("In %s real hour", "In %s real hours", hours),
                               bn_format_grouped(hours).text);
    return g_strdup_printf(bn_plural("In %s real day", "In %s real days", days),
                           bn_format_grouped(days).text);
}

char *bn_agenda_format_detail(BnCampaign *campaign, const BnAgendaItem *item, gint64 now)
{
    if (item->waiting)
        return format_decision_detail(campaign, item);
    if (item->time) {
        g_autofree char *remaining_text =
            format_real_time_detail(item->time - bn_clock_get_time(campaign, now));
        return bn_campaign_get_settings(campaign)->paused_at
                   ? g_strdup_printf(_("%s (paused)"), remaining_text)
                   : g_steal_pointer(&remaining_text);
    }

    gint64 days = item->day - bn_campaign_get_current_day(campaign);
    g_autofree char *date = bn_campaign_format_date(campaign, item->day);
    return g_strdup_printf(bn_plural("In %s day, on %s", "In %s days, on %s", days),
                           bn_format_grouped(days).text, date);
}
