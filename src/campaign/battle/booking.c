#include "campaign/battle/booking.h"

#include "campaign/battle/assault.h"
#include "campaign/battle/dice.h"
#include "campaign/battle/fates.h"
#include "campaign/battle/loot.h"
#include "campaign/battle/losses.h"
#include "campaign/battle/marches.h"
#include "campaign/battle/missing-men.h"
#include "campaign/battle/moves.h"
#include "campaign/battle/removals.h"
#include "campaign/battle/siege-restore.h"
#include "campaign/battle/wars.h"
#include "campaign/war/siege.h"

const BnDraft *bn_booking_get_draft(const BnBooking *booking)
{
    return booking->after ? booking->after->draft : booking->before->draft;
}

bool bn_booking_includes_battle(const BnBooking *booking, BnId battle)
{
    return bn_id_array_contains(booking->battle_ids, battle);
}

bool bn_booking_is_army_restored(const BnBooking *booking, BnId army)
{
    return bn_id_array_contains(booking->restored_armies, army);
}

bool bn_booking_is_due(const BnBooking *booking, BnDueDate due)
{
    return booking->before &&
           bn_due_date_is_reached(booking->command->campaign, due, booking->command->now);
}

/* Converts `due` from relative to now to relative to the battle's roll. If no roll time is
 * recorded, only the game day is used. */
static BnDueDate rebase_due_date_to_roll(const BnBooking *booking, BnDueDate due)
{
    const BnCommand *command = booking->command;
    gint64 roll_time = booking->effects->roll_time;

    due.day -= bn_campaign_get_current_day(command->campaign) - booking->date;
    if (due.time)
        due.time = roll_time
                       ? due.time - (bn_clock_get_time(command->campaign, command->now) - roll_time)
                       : 0;
    return due;
}

/* Returns when the battle's wounded are due. Prefers the date of its existing wounded, which pauses
 * and clock changes have already adjusted. */
static BnDueDate get_wounded_due(const BnBooking *booking)
{
    BnCommand *command = booking->command;
    BnDueDate due = bn_compute_wounded_due_date(command);
    if (!booking->before)
        return due;

    BN_FOREACH (BnAbsence, absence, bn_store_list_all(command->store, BN_ABSENCE))
        if (absence->state == BN_ABSENCE_WOUNDED &&
            bn_booking_includes_battle(booking, absence->battle))
            return (BnDueDate){absence->due_day, absence->due_time};

    /* Format 1 has no roll time. If its wounded have all returned, their real-time delay has
     * elapsed. */
    const BnResult *result = booking->before->result;
    if (due.time && !booking->effects->roll_time &&
        (result->sides[BN_ATTACKER].men.wounded || result->sides[BN_DEFENDER].men.wounded))
        return (BnDueDate){bn_campaign_get_current_day(command->campaign),
                           bn_clock_get_time(command->campaign, command->now)};
    return rebase_due_date_to_roll(booking, due);
}

static void apply_victory(const BnBooking *booking)
{
    const BnDraft *draft = booking->after->draft;
    const BnSettlement *settlement = bn_settlement_get(booking->command->store, draft->settlement);

    if (settlement && draft->type == BN_BATTLE_ASSAULT)
        bn_apply_successful_assault(booking, settlement);
    else if (settlement)
        bn_siege_break(booking->command, settlement->id);
}

/* Reopens the meetings of the armies of `draft`, which applying the battle had marked as handled.
 */
static void reopen_meetings(BnStore *store, const BnDraft *draft)
{
    BN_FOREACH (BnMeeting, meeting,
                bn_store_list_linked(store, BN_MEETING, "county", draft->county)) {
        if (!meeting->passed || !bn_draft_find_army(draft, meeting->army, nullptr) ||
            !bn_draft_find_army(draft, meeting->other, nullptr))
            continue;
        BnMeeting reopened = *meeting;
        reopened.passed = false;
        bn_meeting_put(store, &reopened);
    }
}

static void run_steps(const BnBooking *booking, const GArray *retreats)
{
    bn_log_battle_dice(booking->command, booking->before, booking->after);
    if (booking->before) {
        bn_restore_missing_men(booking->command, booking->command->battle);
        bn_restore_removed_armies(booking);
        bn_reverse_assault(booking);
    }
    bn_booking_apply_casualties(booking);
    bn_booking_apply_fates(booking);
    bn_booking_apply_loot(booking);
    bn_booking_apply_moves(booking, retreats);
    bn_restore_marches(booking);
    bn_restore_besiegers(booking);
    if (bn_is_attacker_victory(booking->after) && !bn_is_attacker_victory(booking->before))
        apply_victory(booking);
    if (booking->after)
        bn_remove_empty_armies(booking);
    else
        reopen_meetings(booking->command->store, booking->before->draft);
    bn_chronicle_restored_armies(booking);
    bn_reverse_wars(booking);
}

void bn_booking_apply_battle(BnCommand *command, BnBattleEffects *effects, const GArray *retreats,
                             const BnBattleOutcome *before, const BnBattleOutcome *after)
{
    BnStore *store = command->store;
    const BnStoredBattle *row = bn_stored_battle_get(store, command->battle);
    if (!row)
        return;

    g_autoptr(GArray) battle_ids = bn_battle_list_versions(store, row->id);
    g_autoptr(GArray) restored_armies = g_array_new(false, false, sizeof(BnId));
    BnBooking booking = {command,
                         effects,
                         before,
                         after,
                         .date = row->date,
                         .battle_ids = battle_ids,
                         .restored_armies = restored_armies};
    const BnDraft *draft = bn_booking_get_draft(&booking);
    booking.reason = bn_draft_get_title(draft);
    booking.wounded_due = get_wounded_due(&booking);
    booking.scattered_due =
        rebase_due_date_to_roll(&booking, bn_compute_scattered_due_date(command));

    guint first_write = bn_store_get_write_count(store);
    g_autoptr(GArray) besiegers = bn_list_affected_besiegers(store, draft);
    g_autoptr(GPtrArray) marches = bn_copy_marches(&booking);
    bn_snapshot_armies(&booking);
    run_steps(&booking, retreats);
    if (before)
        bn_chronicle_money_changes(command, first_write);

    /* Ended sieges and marches are known only after reconciliation. Its chronicle entries must not
     * be linked to the battle. */
    command->battle = 0;
    bn_command_reconcile_writes(command);
    command->battle = row->id;
    bn_record_removed_besiegers(effects, store, besiegers);
    bn_record_cancelled_marches(&booking, marches);
}
