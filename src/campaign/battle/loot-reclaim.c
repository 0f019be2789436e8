#include "campaign/battle/loot-reclaim.h"

#include "campaign/battle/booking.h"
#include "campaign/core/accounting.h"
#include "campaign/core/money-shares.h"
#include "store/query.h"

/* An amount held by one treasury (`army` is 0) or baggage train since the ledger line `line`. */
typedef struct {
    BnId army, realm;
    BnId line;
    gint64 amount;
} Holding;

/* Returns the credit line that matches the debit `line`, or nullptr; a payment writes two
 * consecutive lines. Battle lines are excluded, because their own corrections move their loot. */
static const BnLedgerLine *find_receipt(BnStore *store, const BnLedgerLine *line)
{
    const BnLedgerLine *next = line->battle ? nullptr : bn_ledger_line_get(store, line->id + 1);
    return next && next->amount == -line->amount && g_str_equal(next->reason, line->reason)
               ? next
               : nullptr;
}

static bool is_correction(BnStore *store, const BnLedgerLine *line)
{
    const BnStoredBattle *battle = bn_stored_battle_get(store, line->battle);
    return battle && (battle->amends || battle->status == BN_BATTLE_VOIDED);
}

/* Returns a new array of Holding: the amounts that treasuries have paid in corrections of the
 * battle of `context`. */
static GArray *list_repayments(const BnBooking *context)
{
    GArray *repayments = g_array_new(false, false, sizeof(Holding));

    /* `battle_ids` starts with the newest version. */
    for (guint i = context->battle_ids->len; i-- > 0;) {
        BnQuery query = {
            .kind = BN_LEDGER_LINE,
            .where = {{"battle", .number = g_array_index(context->battle_ids, BnId, i)}}};
        BN_FOREACH (BnLedgerLine, line, bn_query_fetch_records(context->command->store, &query))
            if (!line->army && line->amount < 0)
                g_array_append_vals(repayments, &(Holding){0, line->realm, line->id, -line->amount},
                                    1);
    }
    return repayments;
}

/* Returns the part of `receipt` that is not yet repaid, and deducts the rest from `repayments`. */
static Holding deduct_repayments(const BnLedgerLine *receipt, GArray *repayments)
{
    Holding holding = {receipt->army, receipt->realm, receipt->id, receipt->amount};

    for (guint i = 0; !holding.army && i < repayments->len; i++) {
        Holding *repayment = &g_array_index(repayments, Holding, i);
        if (repayment->realm != holding.realm || repayment->line < holding.line)
            continue;
        gint64 amount = MIN(repayment->amount, holding.amount);
        repayment->amount -= amount;
        holding.amount -= amount;
    }
    return holding;
}

/* Moves up to `amount` from `receipts`, starting at index `first`, into `debts`, in proportion to
 * their amounts. Returns the amount moved. */
static gint64 charge_receipts(GArray *receipts, guint first, gint64 amount, GArray *debts)
{
    guint count = receipts->len - first;
    g_autofree gint64 *weights = g_new0(gint64, count + 1);
    g_autofree gint64 *charges = g_new0(gint64, count + 1);
    gint64 total = 0;

    for (guint i = 0; i < count; i++) {
        weights[i] = g_array_index(receipts, Holding, first + i).amount;
        total += weights[i];
    }
    amount = CLAMP(amount, 0, total);
    if (amount)
        bn_money_split_by_balance(amount, weights, count, charges);
    for (guint i = 0; i < count; i++) {
        Holding debt = g_array_index(receipts, Holding, first + i);
        g_array_index(receipts, Holding, first + i).amount -= charges[i];
        debt.amount = charges[i];
        if (debt.amount)
            g_array_append_val(debts, debt);
    }
    return amount;
}

/* Returns true if the line after `index` belongs to the same multi-recipient payment. */
static bool continues_payment(const GPtrArray *lines, guint index)
{
    const BnLedgerLine *line = lines->pdata[index];
    const BnLedgerLine *next = index + 1 < lines->len ? lines->pdata[index + 1] : nullptr;
    return next && next->amount < 0 && next->id == line->id + 2 && next->date == line->date &&
           g_str_equal(next->reason, line->reason);
}

/* Appends to `debts` the parts of `debt` that its army has paid out. Returns the remainder. */
static gint64 trace_payments(BnStore *store, Holding debt, GArray *repayments, GArray *debts)
{
    g_autoptr(GPtrArray) lines = bn_query_fetch_records(
        store, &(BnQuery){.kind = BN_LEDGER_LINE, .where = {{"army", .number = debt.army}}});
    g_autoptr(GArray) receipts = g_array_new(false, false, sizeof(Holding));
    guint first_receipt = 0; /* index of the current payment's first receipt */
    gint64 balance = 0;

    for (guint i = 0; i < lines->len; i++) {
        const BnLedgerLine *line = lines->pdata[i];
        balance += line->amount;
        if (line->id < debt.line || line->amount >= 0)
            continue;

        const BnLedgerLine *receipt = find_receipt(store, line);
        if (receipt) {
            Holding outstanding = deduct_repayments(receipt, repayments);
            g_array_append_val(receipts, outstanding);
        }
        if (receipt && continues_payment(lines, i))
            continue;
        /* A correction line emptied the baggage train, so all earlier payments can be charged. */
        debt.amount -= charge_receipts(receipts, is_correction(store, line) ? 0 : first_receipt,
                                       debt.amount - balance, debts);
        first_receipt = receipts->len;
    }
    return debt.amount;
}

/* Returns the id of the ledger line in which `army` gained the battle's loot, or gained `amount` in
 * a subsequent capture; else its first line since the battle's date; else BN_MAX_ID. */
static BnId find_first_line(const BnBooking *context, BnId army, gint64 amount)
{
    BnQuery query = {
        .kind = BN_LEDGER_LINE,
        .where = {{"army", .number = army}, {"date", BN_AT_LEAST, .number = context->date}}};
    BnId first = 0;

    BN_FOREACH (BnLedgerLine, line, bn_query_fetch_records(context->command->store, &query)) {
        if (line->amount == amount ||
            (line->amount > 0 && bn_booking_includes_battle(context, line->battle)))
            return line->id;
        first = first ? first : line->id;
    }
    return first ? first : BN_MAX_ID;
}

void bn_reclaim_loot(const BnBooking *context, BnId army, BnId realm, gint64 amount)
{
    BnCommand *command = context->command;
    g_autoptr(GArray) debts = g_array_new(false, false, sizeof(Holding));
    g_autoptr(GArray) repayments = list_repayments(context);
    bool is_traced = army && context->before;
    Holding initial_debt = {army, realm, is_traced ? find_first_line(context, army, amount) : 0,
                            amount};

    /* Each traced debt starts at a later line than its source debt, so the loop terminates. */
    g_array_append_val(debts, initial_debt);
    for (guint i = 0; is_traced && i < debts->len; i++) {
        Holding debt = g_array_index(debts, Holding, i);
        gint64 remainder =
            debt.army ? trace_payments(command->store, debt, repayments, debts) : debt.amount;
        g_array_index(debts, Holding, i).amount = remainder;
    }
    for (guint i = 0; i < debts->len; i++) {
        const Holding *debt = &g_array_index(debts, Holding, i);
        const BnArmy *carrier = bn_army_get(command->store, debt->army);
        gint64 from_baggage = carrier ? MIN(debt->amount, carrier->baggage) : 0;
        if (from_baggage)
            bn_accounting_adjust_baggage(command, debt->army, -from_baggage, context->reason);
        if (debt->amount != from_baggage)
            bn_accounting_adjust_treasury(command, debt->realm, from_baggage - debt->amount,
                                          context->reason);
    }
}
