#include "campaign/battle/transfers.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/loot.h"
#include "campaign/battle/losses.h"
#include "campaign/battle/successors.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"

static void set_due(BnTransfer *transfer, const BnBooking *context, gint64 day, gint64 time)
{
    transfer->due_days = transfer->was_wounded ? MAX(day - context->date, 0) : 0;
    transfer->due_time = time;
}

/* Returns the recovery time in `transfer`. Format 1 did not record one, so it falls back to that of
 * the battle's wounded. */
static BnDueDate get_due(const BnTransfer *transfer, const BnBooking *context)
{
    return transfer->due_days || transfer->due_time
               ? (BnDueDate){context->date + transfer->due_days, transfer->due_time}
               : context->wounded_due;
}

/* Fills `transfer` from `write`. Returns false if `write` is not of an absence, a character or a
 * ledger line. */
static bool transfer_from_write(const BnBooking *context, BnWrite write, BnTransfer *transfer)
{
    const void *record = bn_store_get(context->command->store, write.kind, write.id);

    if (write.kind == BN_ABSENCE && record) {
        const BnAbsence *absence = record;
        const BnAbsence *before = write.before;
        *transfer = (BnTransfer){.army = before ? before->army : absence->army,
                                 .absence = write.id,
                                 .was_wounded = before && before->state == BN_ABSENCE_WOUNDED,
                                 .was_captive = before && before->state == BN_ABSENCE_CAPTIVE,
                                 .not_captive = absence->state != BN_ABSENCE_CAPTIVE};
        if (before)
            set_due(transfer, context, before->due_day, before->due_time);
    } else if (write.kind == BN_CHARACTER && record && write.before) {
        const BnCharacter *before = write.before;
        *transfer = (BnTransfer){.army = before->army,
                                 .character = write.id,
                                 .was_wounded = before->status == BN_STATUS_WOUNDED,
                                 .was_captive = before->status == BN_STATUS_CAPTURED,
                                 .not_captive =
                                     ((const BnCharacter *)record)->status != BN_STATUS_CAPTURED};
        set_due(transfer, context, before->due_day, before->due_time);
    } else if (write.kind == BN_LEDGER_LINE && record) {
        const BnLedgerLine *line = record;
        *transfer = (BnTransfer){.army = line->army,
                                 .realm = line->realm,
                                 .gained = MAX(line->amount, 0),
                                 .lost = MAX(-line->amount, 0)};
    } else {
        return false;
    }
    return true;
}

void bn_record_transfers(const BnBooking *context, guint first_write, GArray *transfers)
{
    BnStore *store = context->command->store;
    BnTransfer transfer;

    for (guint i = first_write; i < bn_store_get_write_count(store); i++)
        if (transfer_from_write(context, bn_store_get_write(store, i), &transfer))
            g_array_append_val(transfers, transfer);
}

static void reverse_absence(const BnBooking *context, const BnTransfer *transfer)
{
    BnCommand *command = context->command;
    const BnAbsence *absence = bn_absence_get(command->store, transfer->absence);
    const BnArmy *army = bn_army_get(command->store, transfer->army);
    if (!absence || (absence->state != BN_ABSENCE_CAPTIVE) != transfer->not_captive) {
        if (army && transfer->was_wounded && transfer->not_captive)
            bn_command_add_warning(
                command,
                _("Wounded of %s have left their refuge or joined its garrison since "
                  "the battle, and stay where they are."),
                army->name);
        return;
    }
    /* Men whose garrison no longer exists stay captive. */
    if (!transfer->army &&
        !bn_find_garrison_successor(command->store, absence->settlement, absence->realm).settlement)
        return;

    BnAbsence restored = *absence;
    if (transfer->army) {
        restored.army = army ? army->id : 0;
        restored.settlement = 0;
    }
    if (!transfer->was_captive && !transfer->not_captive) {
        BnDueDate due = transfer->was_wounded ? get_due(transfer, context) : (BnDueDate){};
        restored.state = BN_ABSENCE_WOUNDED;
        restored.captor = 0;
        restored.due_day = due.day;
        restored.due_time = due.time;
        if (!transfer->was_wounded || bn_booking_is_due(context, due)) {
            BnContingent contingent = bn_absence_to_contingent(&restored);
            BnSuccessor successor = {restored.army, restored.settlement, 0};
            bn_absence_remove_men(command, absence, absence->men,
                                  (BnMusterLine){.reason = context->reason});
            bn_return_men(command, &contingent, restored.settlement, successor, context->reason);
            return;
        }
    }
    bn_accounting_save_record(command, BN_ABSENCE, &restored, context->reason);
}

static void reverse_character(const BnBooking *context, const BnTransfer *transfer)
{
    BnStore *store = context->command->store;
    const BnCharacter *character = bn_character_get(store, transfer->character);
    if (!character || (character->status != BN_STATUS_CAPTURED) != transfer->not_captive)
        return;

    BnCharacter restored = *character;
    if (!character->army && bn_army_get(store, transfer->army))
        restored.army = transfer->army;
    if (!transfer->was_captive && !transfer->not_captive) {
        BnDueDate due = get_due(transfer, context);
        bool is_wounded = transfer->was_wounded && !bn_booking_is_due(context, due);
        restored.status = is_wounded ? BN_STATUS_WOUNDED : BN_STATUS_FREE;
        restored.wound = is_wounded ? character->wound : "";
        restored.captor = 0;
        restored.due_day = is_wounded ? due.day : 0;
        restored.due_time = is_wounded ? due.time : 0;
    }
    bn_character_put(store, &restored);
}

void bn_reverse_transfers(const BnBooking *context, GArray *transfers)
{
    for (guint i = transfers->len; i-- > 0;) {
        const BnTransfer *transfer = &g_array_index(transfers, BnTransfer, i);
        if (transfer->absence)
            reverse_absence(context, transfer);
        else if (transfer->character)
            reverse_character(context, transfer);
        else
            bn_transfer_loot(context, transfer->army, transfer->realm,
                             transfer->lost - transfer->gained);
    }
    g_array_set_size(transfers, 0);
}
