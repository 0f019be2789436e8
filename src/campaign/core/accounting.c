#include "campaign/core/accounting.h"

#include "base/error.h"
#include "base/text.h"
#include "store/records/own-values.h"

#include <stdckdint.h>

BnMusterLine bn_accounting_get_men(const BnKind *kind, const void *record)
{
    if (record && kind == BN_CONTINGENT) {
        const BnContingent *contingent = record;
        return (BnMusterLine){
            .realm = contingent->realm, .army = contingent->army, .fit = contingent->men};
    }
    if (record && kind == BN_SETTLEMENT) {
        const BnSettlement *settlement = record;
        return (BnMusterLine){
            .realm = settlement->realm, .settlement = settlement->id, .fit = settlement->garrison};
    }
    if (record && kind == BN_ABSENCE) {
        const BnAbsence *absence = record;
        BnMusterLine line = {
            .realm = absence->realm, .army = absence->army, .settlement = absence->settlement};
        *(absence->state == BN_ABSENCE_WOUNDED ? &line.wounded : &line.captive) = absence->men;
        return line;
    }
    return (BnMusterLine){0};
}

BnLedgerLine bn_accounting_get_money(const BnKind *kind, const void *record)
{
    if (record && kind == BN_REALM) {
        const BnRealm *realm = record;
        return (BnLedgerLine){.realm = realm->id, .amount = realm->treasury};
    }
    if (record && kind == BN_ARMY) {
        const BnArmy *army = record;
        return (BnLedgerLine){.realm = army->realm, .army = army->id, .amount = army->baggage};
    }
    return (BnLedgerLine){0};
}

void bn_accounting_write_muster_line(BnCommand *command, const BnMusterLine *line)
{
    const BnArmy *army = bn_army_get(command->store, line->army);
    BnMusterLine dated_line = *line;

    dated_line.army_realm = army ? army->realm : 0;
    dated_line.id = 0;
    dated_line.date = bn_campaign_get_current_day(command->campaign);
    dated_line.battle = command->battle;
    if (line->fit || line->wounded || line->captive || line->dead || line->deserted)
        bn_muster_line_put(command->store, &dated_line);
}

static void log_men_change(BnCommand *command, BnMusterLine before, BnMusterLine after,
                           const char *reason)
{
    if (before.realm != after.realm || before.army != after.army ||
        before.settlement != after.settlement) {
        bn_accounting_write_muster_line(command, &(BnMusterLine){.realm = before.realm,
                                                                 .army = before.army,
                                                                 .settlement = before.settlement,
                                                                 .fit = -before.fit,
                                                                 .wounded = -before.wounded,
                                                                 .captive = -before.captive,
                                                                 .reason = reason});
    } else {
        after.fit -= before.fit;
        after.wounded -= before.wounded;
        after.captive -= before.captive;
    }
    after.reason = reason;
    bn_accounting_write_muster_line(command, &after);
}

static void log_money_change(BnCommand *command, BnLedgerLine account, gint64 amount,
                             const char *reason)
{
    account.date = bn_campaign_get_current_day(command->campaign);
    account.amount = amount;
    account.reason = reason;
    account.battle = command->battle;
    if (amount)
        bn_ledger_line_put(command->store, &account);
}

BnId bn_accounting_save_record(BnCommand *command, const BnKind *kind, const void *record,
                               const char *reason)
{
    const void *stored = bn_store_get(command->store, kind, bn_record_get_id(record));
    BnMusterLine men_before = bn_accounting_get_men(kind, stored);
    gint64 money_before = bn_accounting_get_money(kind, stored).amount;
    g_autofree char *own_values_before = g_strdup(bn_record_get_own_values(kind, stored));
    BnId id = bn_store_put(command->store, kind, record);

    if (!bn_store_check_status(command->store, nullptr))
        return id;
    stored = bn_store_get(command->store, kind, id);
    log_men_change(command, men_before, bn_accounting_get_men(kind, stored), reason);

    BnLedgerLine money = bn_accounting_get_money(kind, stored);
    log_money_change(command, money, money.amount - money_before, reason);
    bn_resource_log_changes(command->store, kind, stored, own_values_before,
                            bn_record_get_own_values(kind, stored),
                            bn_command_get_current_day(command), reason);
    return id;
}

typedef struct {
    const BnKind *kind;
    BnId id;
} PendingDeletion;

/* For each record of `kind` whose `field` links to the deleted record `id`: appends it to
 * `pending_deletions` if `field` has BN_FIELD_CASCADE_DELETE, and otherwise clears the link. */
static void clear_or_cascade_links(BnCommand *command, const BnKind *kind, const BnField *field,
                                   BnId id, GArray *pending_deletions, const char *reason)
{
    BN_FOREACH (void, record, bn_store_list_linked(command->store, kind, field->name, id)) {
        if (field->flags & BN_FIELD_CASCADE_DELETE) {
            g_array_append_vals(pending_deletions,
                                &(PendingDeletion){kind, bn_record_get_id(record)}, 1);
        } else {
            g_autofree void *cleared = g_memdup2(record, kind->size);
            bn_field_set_number(field, cleared, 0);
            bn_accounting_save_record(command, kind, cleared, reason);
        }
    }
}

void bn_accounting_delete_record(BnCommand *command, const BnKind *kind, BnId id,
                                 const char *reason)
{
    g_autoptr(GArray) pending_deletions = g_array_new(false, false, sizeof(PendingDeletion));

    g_array_append_vals(pending_deletions, &(PendingDeletion){kind, id}, 1);
    for (guint i = 0; i < pending_deletions->len; i++) {
        PendingDeletion deletion = g_array_index(pending_deletions, PendingDeletion, i);
        const void *record = bn_store_get(command->store, deletion.kind, deletion.id);
        if (!record)
            continue;

        BnLedgerLine money = bn_accounting_get_money(deletion.kind, record);
        log_money_change(command, money, -money.amount, reason);
        log_men_change(command, bn_accounting_get_men(deletion.kind, record), (BnMusterLine){0},
                       reason);
        bn_resource_log_changes(command->store, deletion.kind, record,
                                bn_record_get_own_values(deletion.kind, record), nullptr,
                                bn_command_get_current_day(command), reason);
        bn_store_delete(command->store, deletion.kind, deletion.id);
        for (const BnKind *const *other_kind = bn_kind_get_all(); *other_kind; other_kind++)
            for (const BnField *field = (*other_kind)->fields; field->name; field++)
                if (field->target == deletion.kind && !(field->flags & BN_FIELD_WEAK_REFERENCE))
                    clear_or_cascade_links(command, *other_kind, field, deletion.id,
                                           pending_deletions, reason);
    }
}

/* Adds `amount` to `*balance`, which belongs to the realm or army `holder_name`. If the magnitude
 * of the sum exceeds BN_MAX_MONEY, sets the store's error and returns false. */
static bool add_to_balance(BnStore *store, const char *holder_name, gint64 *balance, gint64 amount)
{
    if (!ckd_add(balance, *balance, amount) && *balance >= -BN_MAX_MONEY &&
        *balance <= BN_MAX_MONEY)
        return true;
    bn_store_take_error(store,
                        g_error_new(BN_ERROR, BN_ERROR_INVALID,
                                    _("The money or debt of %s would exceed the limit of %s."),
                                    holder_name, bn_money_format_grouped(BN_MAX_MONEY).text));
    return false;
}

void bn_accounting_adjust_treasury(BnCommand *command, BnId realm, gint64 amount,
                                   const char *reason)
{
    const BnRealm *stored = bn_realm_get(command->store, realm);
    if (!stored)
        return;

    BnRealm updated = *stored;
    if (add_to_balance(command->store, stored->name, &updated.treasury, amount))
        bn_accounting_save_record(command, BN_REALM, &updated, reason);
}

void bn_accounting_adjust_baggage(BnCommand *command, BnId army, gint64 amount, const char *reason)
{
    const BnArmy *stored = bn_army_get(command->store, army);
    if (!stored)
        return;

    BnArmy updated = *stored;
    if (add_to_balance(command->store, stored->name, &updated.baggage, amount))
        bn_accounting_save_record(command, BN_ARMY, &updated, reason);
}
