#include "campaign/battle/loot.h"

#include "base/text.h"
#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/loot-reclaim.h"
#include "campaign/battle/successors.h"
#include "campaign/core/accounting.h"
#include "campaign/core/money-shares.h"

typedef struct {
    BnId army; /* 0 if the winner is a garrison without armies */
    BnId realm;
    gint64 amount;
} LootAccount;

static void add_to_account(GArray *accounts, LootAccount change)
{
    for (guint i = 0; i < accounts->len; i++) {
        LootAccount *account = &g_array_index(accounts, LootAccount, i);
        if (account->army == change.army && account->realm == change.realm) {
            account->amount += change.amount;
            return;
        }
    }
    g_array_append_val(accounts, change);
}

static void add_seizure(GArray *accounts, const BnBattleOutcome *outcome, int sign)
{
    if (!outcome || outcome->result->baggage.seized == 0 || outcome->result->winner == BN_NOBODY)
        return;
    const BnDraft *draft = outcome->draft;
    const BnDraftSide *winner = &draft->sides[outcome->result->winner];
    const BnDraftSide *loser = &draft->sides[bn_get_enemy_role(outcome->result->winner)];
    guint count = loser->armies->len;

    g_autofree gint64 *baggage_amounts = g_new0(gint64, count + 1);
    g_autofree gint64 *shares = g_new0(gint64, count + 1);
    for (guint i = 0; i < count; i++)
        baggage_amounts[i] = bn_draft_get_army(loser, i)->baggage;
    bn_money_split_by_balance(outcome->result->baggage.seized, baggage_amounts, count, shares);

    LootAccount gain = {0, winner->realm, 0};
    if (winner->armies->len > 0)
        gain =
            (LootAccount){bn_draft_get_army(winner, 0)->id, bn_draft_get_army(winner, 0)->realm, 0};
    for (guint i = 0; i < count; i++) {
        const BnDraftArmy *army = bn_draft_get_army(loser, i);
        add_to_account(accounts, (LootAccount){army->id, army->realm, -sign * shares[i]});
        gain.amount += sign * shares[i];
    }
    add_to_account(accounts, gain);
}

void bn_transfer_loot(const BnBooking *context, BnId army, BnId realm, gint64 amount)
{
    BnCommand *command = context->command;
    if (amount < 0)
        bn_reclaim_loot(context, army, realm, -amount);
    if (amount <= 0)
        return;

    BnId carrier = bn_find_army_successor(command->store, army).army;
    if (carrier)
        bn_accounting_adjust_baggage(command, carrier, amount, context->reason);
    else
        bn_accounting_adjust_treasury(command, realm, amount, context->reason);
}

static void log_seizure(const BnBooking *context, const LootAccount *account)
{
    BnCommand *command = context->command;
    BnEntry entry = bn_battle_make_entry(context->after->draft, BN_TOPIC_MONEY);

    entry.army = account->army;
    bn_command_add_chronicle_entry(
        command, &entry, _("Loot of %s %s passes to %s."),
        bn_money_format_grouped(account->amount).text,
        bn_ruleset_get_currency(bn_campaign_get_rules(command->campaign)),
        account->army ? bn_store_get_record_name(command->store, BN_ARMY, account->army)
                      : bn_store_get_record_name(command->store, BN_REALM, account->realm));
}

void bn_booking_apply_loot(const BnBooking *context)
{
    g_autoptr(GArray) accounts = g_array_new(false, false, sizeof(LootAccount));
    add_seizure(accounts, context->before, -1);
    add_seizure(accounts, context->after, +1);
    for (guint i = 0; i < accounts->len; i++) {
        const LootAccount *account = &g_array_index(accounts, LootAccount, i);
        bn_transfer_loot(context, account->army, account->realm, account->amount);
        if (!context->before && account->amount > 0)
            log_seizure(context, account);
    }
}

/* Writes a chronicle entry, visible only to the owner, for `account`, the net change of one baggage
 * train or treasury. */
static void log_account_change(BnCommand *command, const LootAccount *account)
{
    const BnArmy *army = bn_army_get(command->store, account->army);
    if (!account->amount || (account->army && !army))
        return;

    BnEntry entry = {.topic = BN_TOPIC_MONEY,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = army ? army->realm : account->realm,
                     .army = account->army};
    bool gains = account->amount > 0;
    bn_command_add_chronicle_entry(
        command, &entry,
        army    ? (gains ? _("The baggage train of %s gains %s %s.")
                         : _("The baggage train of %s loses %s %s."))
        : gains ? _("The treasury of %s gains %s %s.")
                : _("The treasury of %s loses %s %s."),
        army ? army->name : bn_store_get_record_name(command->store, BN_REALM, account->realm),
        bn_money_format_grouped(ABS(account->amount)).text,
        bn_ruleset_get_currency(bn_campaign_get_rules(command->campaign)));
}

void bn_chronicle_money_changes(BnCommand *command, guint first_write)
{
    g_autoptr(GArray) accounts = g_array_new(false, false, sizeof(LootAccount));

    for (guint i = first_write; i < bn_store_get_write_count(command->store); i++) {
        BnWrite write = bn_store_get_write(command->store, i);
        const BnLedgerLine *line =
            write.kind == BN_LEDGER_LINE ? bn_ledger_line_get(command->store, write.id) : nullptr;
        if (line)
            add_to_account(accounts,
                           (LootAccount){line->army, line->army ? 0 : line->realm, line->amount});
    }
    for (guint i = 0; i < accounts->len; i++)
        log_account_change(command, &g_array_index(accounts, LootAccount, i));
}
