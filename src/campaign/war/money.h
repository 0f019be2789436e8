/* Manual ledger lines, loot distribution, payments, and recurring income and upkeep. */
#pragma once

#include "base/text.h"
#include "campaign/core/command.h"
#include "store/records/war.h"

/* Adds a manual ledger line to the treasury of `realm`. `amount` may be negative, and may make the
 * balance negative. */
[[nodiscard]] bool bn_money_add_ledger_line(BnCommand *command, BnId realm, gint64 amount,
                                            const char *reason, GError **error);
/* Transfers `amount` from the treasury of `payer` to that of `payee`. Fails with BN_ERROR_REFUSED
 * if `payer` has insufficient funds. */
[[nodiscard]] bool bn_money_transfer(BnCommand *command, BnId payer, BnId payee, gint64 amount,
                                     const char *reason, GError **error);

typedef struct {
    BnId realm;
    gint64 amount;
} BnLootShare;

/* Pays `shares` (BnLootShare) from the baggage of `army`; any remainder stays in the baggage. If
 * `shares` is nullptr, uses bn_loot_suggest_shares(). */
[[nodiscard]] bool bn_loot_distribute(BnCommand *command, BnId army, const GArray *shares,
                                      GError **error);

/* Returns the amount that `line` would pay today. Saturates at ±G_MAXINT64, which no treasury
 * accepts. */
gint64 bn_recurring_compute_amount(BnStore *store, const BnRecurring *line);
/* Returns the first day later than `after` that is a positive multiple of `months` months after the
 * day `since`. Recurring lines, procedures and reminders share this schedule. */
gint64 bn_schedule_get_next_day(BnCampaign *campaign, gint64 since, gint64 months, gint64 after);
/* Returns the first payment day of `line` that is later than `after`. */
gint64 bn_recurring_get_next_day(BnCampaign *campaign, const BnRecurring *line, gint64 after);

/* Subtracts `amount` from the treasury of `realm`. Fails with BN_ERROR_REFUSED if the balance is
 * insufficient. */
[[nodiscard]] bool bn_war_debit_treasury(BnCommand *command, BnId realm, gint64 amount,
                                         const char *reason, GError **error);

typedef struct {
    char text[sizeof(BnFormattedNumber) + 256];
} BnMoneyText;

/* Formats `amount` with the currency, such as "5,000 shillings". Returns the buffer by value, like
 * bn_format_grouped(). */
BnMoneyText bn_war_format_money(BnCommand *command, gint64 amount);

/* Adds `amount` of income or upkeep to the treasury of `realm` and to the chronicle, unless it is
 * 0. */
void bn_recurring_post_payment(BnCommand *command, BnId realm, gint64 amount, const char *reason);
