#include "campaign/time/agenda.h"

#include "campaign/battle/persistence.h"
#include "campaign/core/troops.h"
#include "campaign/procedures/reminders.h"
#include "campaign/war/crowding.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/recovery.h"
#include "campaign/war/seasons.h"
#include "campaign/war/siege.h"

typedef struct {
    BnCampaign *campaign;
    BnStore *store;
    gint64 today, now;
    GArray *items;
    GPtrArray *drafts; /* BnStoredBattle */
} Agenda;

/* Appends `item`. If it has no county, uses that of its army or settlement. */
static void add_item(Agenda *agenda, BnAgendaItem item)
{
    const BnArmy *army = bn_army_get(agenda->store, item.army);
    const BnSettlement *settlement = bn_settlement_get(agenda->store, item.settlement);

    if (!item.county && (army || settlement))
        item.county = army ? army->county : settlement->county;
    g_array_append_val(agenda->items, item);
}

static void add_recovery_item(Agenda *agenda, BnAgendaItem item, BnDueDate due)
{
    item.waiting = bn_due_date_is_reached(agenda->campaign, due, agenda->now);
    item.day = due.time ? agenda->today : due.day;
    item.time = due.time;
    add_item(agenda, item);
}

static gint64 get_next_monthly_day(const Agenda *agenda, gint64 since)
{
    return bn_calendar_get_next_anniversary(bn_campaign_get_calendar(agenda->campaign), since,
                                            agenda->today);
}

static void add_siege_roll(Agenda *agenda, const BnSiege *siege)
{
    if (siege->status == BN_SIEGE_ONGOING &&
        bn_settlement_count_defenders(agenda->store, siege->settlement))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_SIEGE_DISEASE, siege->id, false,
                                        get_next_monthly_day(agenda, siege->start_day),
                                        .settlement = siege->settlement});
}

/* Returns true if `siege` broke today and the settlement has not been besieged again. */
static bool is_newly_broken(const Agenda *agenda, const BnSiege *siege)
{
    if (siege->status != BN_SIEGE_BROKEN || siege->end_day != agenda->today)
        return false;
    BN_FOREACH (BnSiege, other,
                bn_store_list_linked(agenda->store, BN_SIEGE, "settlement", siege->settlement))
        if (other->id > siege->id)
            return false;
    return bn_settlement_get(agenda->store, siege->settlement) != nullptr;
}

static void add_settlement_items(Agenda *agenda)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(agenda->campaign);

    BN_FOREACH (BnSiege, siege, bn_store_list_all(agenda->store, BN_SIEGE)) {
        bool has_fallen = siege->status == BN_SIEGE_FALLEN;
        gint64 day = has_fallen ? siege->end_day
                                : bn_calendar_add_months(calendar, siege->start_day,
                                                         siege->months_needed, 0);
        if (bn_siege_is_open(siege))
            add_item(agenda,
                     (BnAgendaItem){has_fallen ? BN_AGENDA_FALLEN : BN_AGENDA_SIEGE, siege->id,
                                    has_fallen, day, .settlement = siege->settlement});
        if (is_newly_broken(agenda, siege))
            add_item(agenda, (BnAgendaItem){BN_AGENDA_BROKEN, siege->id, true, siege->end_day,
                                            .settlement = siege->settlement});
        add_siege_roll(agenda, siege);
    }
    BN_FOREACH (BnWork, work, bn_store_list_all(agenda->store, BN_WORK))
        if (!work->paused)
            add_item(agenda, (BnAgendaItem){BN_AGENDA_WORK, work->id, false, work->end_day,
                                            .settlement = work->settlement});
}

/* Returns true if a battle draft exists in the county of `meeting`, between the realms of its
 * armies. */
static bool has_battle_draft(const Agenda *agenda, const BnMeeting *meeting)
{
    const BnArmy *army = bn_army_get(agenda->store, meeting->army);
    const BnArmy *other = bn_army_get(agenda->store, meeting->other);

    for (guint i = 0; army && other && i < agenda->drafts->len; i++) {
        const BnStoredBattle *draft = agenda->drafts->pdata[i];
        if (draft->county == army->county && !draft->amends &&
            ((draft->attacker_realm == army->realm && draft->defender_realm == other->realm) ||
             (draft->attacker_realm == other->realm && draft->defender_realm == army->realm)))
            return true;
    }
    return false;
}

static void add_movements(Agenda *agenda)
{
    BN_FOREACH (BnMeeting, meeting, bn_store_list_all(agenda->store, BN_MEETING))
        if (!meeting->passed && !has_battle_draft(agenda, meeting))
            add_item(agenda, (BnAgendaItem){BN_AGENDA_MEETING, meeting->id, true, meeting->date,
                                            .army = meeting->army, .other_army = meeting->other});
    BN_FOREACH (BnRaid, raid, bn_store_list_all(agenda->store, BN_RAID))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_RAID, raid->id, false, raid->end_day,
                                        .army = raid->army});
    BN_FOREACH (BnMarch, march, bn_store_list_all(agenda->store, BN_MARCH)) {
        if (!march->halted)
            add_item(agenda, (BnAgendaItem){BN_AGENDA_ARRIVAL, march->id, false,
                                            march->start_day + march->days, .army = march->army,
                                            .county = march->destination});
        else if (!bn_meeting_find_pending(agenda->store, bn_army_get(agenda->store, march->army)))
            add_item(agenda, (BnAgendaItem){BN_AGENDA_HALTED, march->id, true, march->start_day,
                                            .army = march->army});
    }
}

static bool is_at_sea_for_next_roll(const Agenda *agenda, const BnArmy *army)
{
    const BnMarch *march = bn_army_find_march(agenda->store, army->id);

    if (!bn_army_count_men(agenda->store, army->id))
        return false;
    return !march ||
           march->start_day + march->days > get_next_monthly_day(agenda, army->afloat_since) ||
           (march->stays_afloat &&
            !bn_county_has_port_for(agenda->store, march->destination, army->realm));
}

/* Adds the winter roll of `army` if it is at most a month away. */
static void add_winter_roll(Agenda *agenda, const BnArmy *army)
{
    gint64 day = bn_army_get_winter_roll_day(agenda->campaign, army, agenda->today);

    if (day != G_MAXINT64 && day <= get_next_monthly_day(agenda, agenda->today) &&
        bn_army_needs_winter_roll(agenda->campaign, army))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_DISEASE, army->id, false, day, .army = army->id});
}

static void add_armies(Agenda *agenda)
{
    BN_FOREACH (BnArmy, army, bn_store_list_all(agenda->store, BN_ARMY)) {
        add_winter_roll(agenda, army);
        if (army->scattered)
            add_recovery_item(agenda, (BnAgendaItem){BN_AGENDA_RALLY, army->id, .army = army->id},
                              (BnDueDate){army->due_day, army->due_time});
        if (bn_army_is_at_sea(agenda->store, army) && is_at_sea_for_next_roll(agenda, army))
            add_item(agenda, (BnAgendaItem){BN_AGENDA_DISEASE, army->id, false,
                                            get_next_monthly_day(agenda, army->afloat_since),
                                            .army = army->id});
    }
}

static void add_crowding_rolls(Agenda *agenda)
{
    g_autoptr(GHashTable) counted = g_hash_table_new(nullptr, nullptr);

    BN_FOREACH (BnCrowding, crowding, bn_store_list_all(agenda->store, BN_CROWDING)) {
        const BnArmy *army = bn_army_get(agenda->store, crowding->army);
        if (!army || g_hash_table_contains(counted, army))
            continue;

        g_autoptr(GPtrArray) armies = bn_army_list_host(agenda->store, army);
        const BnArmy *strongest = bn_armies_find_strongest(agenda->store, armies);
        for (guint i = 0; i < armies->len; i++)
            g_hash_table_add(counted, armies->pdata[i]);
        if (strongest)
            add_item(agenda, (BnAgendaItem){BN_AGENDA_DISEASE, strongest->id, false,
                                            get_next_monthly_day(agenda, crowding->since),
                                            .army = strongest->id});
    }
}

static void add_wounded(Agenda *agenda, const BnAbsence *first)
{
    BnAgendaItem item = {BN_AGENDA_WOUNDED, first->id, .army = first->army,
                         .settlement = first->settlement};

    BN_FOREACH (BnAbsence, absence, bn_absence_list_siblings(agenda->store, first)) {
        if (!bn_absences_are_due_together(first, absence))
            continue;
        if (absence->id < first->id)
            return;
        item.men += absence->men;
    }
    add_recovery_item(agenda, item, (BnDueDate){first->due_day, first->due_time});
}

static void add_wounded_and_characters(Agenda *agenda)
{
    BN_FOREACH (BnAbsence, absence, bn_store_list_all(agenda->store, BN_ABSENCE))
        if (absence->state == BN_ABSENCE_WOUNDED)
            add_wounded(agenda, absence);
    BN_FOREACH (BnCharacter, character, bn_store_list_all(agenda->store, BN_CHARACTER)) {
        if (character->status == BN_STATUS_WOUNDED)
            add_recovery_item(
                agenda,
                (BnAgendaItem){BN_AGENDA_HEALING, character->id, .character = character->id},
                (BnDueDate){character->due_day, character->due_time});
        if (character->status == BN_STATUS_MORTALLY_WOUNDED)
            add_item(agenda, (BnAgendaItem){BN_AGENDA_DYING, character->id, true, agenda->today,
                                            .character = character->id});
    }
    BN_FOREACH (BnSuccession, succession, bn_store_list_all(agenda->store, BN_SUCCESSION))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_SUCCESSION, succession->id, true,
                                        succession->date, .character = succession->character});
}

static void add_rolls_drafts_and_reminders(Agenda *agenda)
{
    BN_FOREACH (BnOwedRoll, roll, bn_store_list_all(agenda->store, BN_OWED_ROLL))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_ROLL_OWED, roll->id, true, roll->date,
                                        .army = roll->army, .settlement = roll->settlement});
    BN_FOREACH (BnStoredBattle, battle, g_ptr_array_ref(agenda->drafts))
        add_item(agenda, (BnAgendaItem){BN_AGENDA_DRAFT, battle->id, true, battle->date,
                                        .county = battle->county});
    BN_FOREACH (BnReminder, reminder, bn_store_list_all(agenda->store, BN_REMINDER)) {
        gint64 day = bn_reminder_get_due_day(agenda->campaign, reminder);
        add_item(agenda, (BnAgendaItem){BN_AGENDA_REMINDER, reminder->id, day <= agenda->today,
                                        .day = day});
    }
}

static int compare_urgency(gconstpointer a, gconstpointer b)
{
    const BnAgendaItem *first = a;
    const BnAgendaItem *second = b;
    const gint64 differences[] = {
        second->waiting - first->waiting,   first->waiting ? (gint64)first->type - second->type : 0,
        first->day - second->day,           first->time - second->time,
        (gint64)first->type - second->type, first->id - second->id,
    };

    for (guint i = 0; i < G_N_ELEMENTS(differences); i++)
        if (differences[i])
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

GArray *bn_agenda_list_items(BnCampaign *campaign, gint64 now)
{
    g_autoptr(GPtrArray) drafts = bn_list_drafts(bn_campaign_get_store(campaign));
    Agenda agenda = {campaign,
                     bn_campaign_get_store(campaign),
                     bn_campaign_get_current_day(campaign),
                     now,
                     g_array_new(false, false, sizeof(BnAgendaItem)),
                     drafts};

    add_settlement_items(&agenda);
    add_movements(&agenda);
    add_armies(&agenda);
    add_crowding_rolls(&agenda);
    add_wounded_and_characters(&agenda);
    add_rolls_drafts_and_reminders(&agenda);
    g_array_sort(agenda.items, compare_urgency);
    return agenda.items;
}
