#include "campaign/war/money.h"

#include "base/error.h"
#include "campaign/core/accounting.h"
#include "campaign/core/lookup.h"
#include "campaign/war/validation.h"
#include "rules/apportion.h"

#include <stdckdint.h>

static void chronicle_payment(BnCommand *command, BnId realm, gint64 amount, const char *reason)
{
    BnEntry entry = {.topic = BN_TOPIC_MONEY, .audience = BN_AUDIENCE_REALM, .realm = realm};

    bn_command_add_chronicle_entry(command, &entry,
                                   amount > 0 ? _("%s receives %s: %s") : _("%s pays %s: %s"),
                                   bn_realm_get_display_name(command->store, realm),
                                   bn_war_format_money(command, ABS(amount)).text, reason);
}

static bool check_ledger_line(gint64 amount, const char *reason, GError **error)
{
    if (!reason || !reason[strspn(reason, " \t\n")])
        return bn_set_error(error, BN_ERROR_INVALID, _("A ledger line needs a reason."));
    if (!amount)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("A ledger line needs an amount other than 0."));
    return bn_money_check_range(_("The amount"), amount, -BN_MAX_MONEY, BN_MAX_MONEY, error);
}

bool bn_money_add_ledger_line(BnCommand *command, BnId realm, gint64 amount, const char *reason,
                              GError **error)
{
    if (!bn_require_record(command->store, BN_REALM, realm, error) ||
        !check_ledger_line(amount, reason, error))
        return false;
    bn_accounting_adjust_treasury(command, realm, amount, reason);
    chronicle_payment(command, realm, amount, reason);
    return true;
}

/* If `reason` is nullptr, the ledger lines name both realms. */
bool bn_money_transfer(BnCommand *command, BnId payer, BnId payee, gint64 amount,
                       const char *reason, GError **error)
{
    if (!bn_require_record(command->store, BN_REALM, payer, error) ||
        !bn_require_record(command->store, BN_REALM, payee, error) ||
        !bn_money_check_range(_("The amount"), amount, 1, BN_MAX_MONEY, error) ||
        (reason && !check_ledger_line(amount, reason, error)))
        return false;
    if (payer == payee)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot pay itself."),
                            bn_realm_get_display_name(command->store, payer));

    g_autofree char *ledger_reason =
        reason ? g_strdup(reason)
               : g_strdup_printf(_("Payment from %s to %s"),
                                 bn_realm_get_display_name(command->store, payer),
                                 bn_realm_get_display_name(command->store, payee));
    if (!bn_war_debit_treasury(command, payer, amount, ledger_reason, error))
        return false;
    bn_accounting_adjust_treasury(command, payee, amount, ledger_reason);

    BnEntry entry = {.topic = BN_TOPIC_MONEY, .audience = BN_AUDIENCE_REALM, .realm = payer};
    g_autofree char *money = g_strdup(bn_war_format_money(command, amount).text);
    g_autofree char *ending = reason ? g_strconcat(": ", reason, nullptr) : g_strdup(".");
    const char *payer_name = bn_realm_get_display_name(command->store, payer);
    const char *payee_name = bn_realm_get_display_name(command->store, payee);

    /* TRANSLATORS: The last %s is a full stop, or a colon and the reason. */
    bn_command_add_chronicle_entry(command, &entry, _("%s pays %s to %s%s"), payer_name, money,
                                   payee_name, ending);
    entry.realm = payee;
    /* TRANSLATORS: The last %s is a full stop, or a colon and the reason. */
    bn_command_add_chronicle_entry(command, &entry, _("%s receives %s from %s%s"), payee_name,
                                   money, payer_name, ending);
    return true;
}

bool bn_loot_distribute(BnCommand *command, BnId army, const GArray *shares, GError **error)
{
    const BnArmy *carrier = bn_require_record(command->store, BN_ARMY, army, error);
    if (!carrier)
        return false;
    if (!carrier->baggage)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s carries no loot."), carrier->name);

    g_autoptr(GArray) suggested =
        bn_campaign_get_hooks(command->campaign)->suggest_loot_shares(command->campaign, army);
    g_autofree char *reason = g_strdup_printf(_("Share of the loot of %s"), carrier->name);
    const GArray *selected_shares = shares ? shares : suggested;
    gint64 total_baggage = carrier->baggage;
    for (guint i = 0; i < selected_shares->len; i++) {
        const BnLootShare *share = &g_array_index(selected_shares, BnLootShare, i);
        if (!bn_require_record(command->store, BN_REALM, share->realm, error) ||
            !bn_money_check_range(_("A share"), share->amount, 0, total_baggage, error))
            return false;
        if (share->amount > carrier->baggage)
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("The shares exceed the %s that %s carries."),
                                bn_war_format_money(command, total_baggage).text, carrier->name);
        if (!share->amount)
            continue;
        bn_accounting_adjust_baggage(command, army, -share->amount, reason);
        bn_accounting_adjust_treasury(command, share->realm, share->amount, reason);
        chronicle_payment(command, share->realm, share->amount, reason);
    }
    return true;
}

gint64 bn_recurring_compute_amount(BnStore *store, const BnRecurring *line)
{
    gint64 count = 0;

    if (line->basis == BN_BASIS_FLAT)
        return line->amount;
    if (line->basis == BN_BASIS_COUNTY) {
        BN_FOREACH (BnCounty, county, bn_store_list_linked(store, BN_COUNTY, "realm", line->realm))
            count += !county->occupier && (line->amount < 0 || !county->ravaged_until);
        return line->amount * count;
    }
    BN_FOREACH (BnContingent, troops,
                bn_store_list_linked(store, BN_CONTINGENT, "realm", line->realm))
        if (line->basis == BN_BASIS_HUNDRED_MEN || troops->source == BN_SOURCE_HIRED)
            count += troops->men;

    gint64 sign = line->amount < 0 ? -1 : 1;
    gint64 upper_bound;
    if (ckd_mul(&upper_bound, ABS(line->amount), count / 100 + 1))
        return sign * G_MAXINT64;
    gint64 step = bn_money_get_rounding_step(line->amount);
    return sign * step * bn_scale_by_ratio(ABS(line->amount) / step, count, 100);
}

gint64 bn_schedule_get_next_day(BnCampaign *campaign, gint64 since, gint64 months, gint64 after)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(campaign);
    gint64 interval_months = MAX(1, months);
    gint64 interval_count =
        bn_calendar_count_whole_months(calendar, since, after) / interval_months;

    return bn_calendar_add_months(calendar, since, (interval_count + 1) * interval_months, 0);
}

gint64 bn_recurring_get_next_day(BnCampaign *campaign, const BnRecurring *line, gint64 after)
{
    return bn_schedule_get_next_day(campaign, line->since, line->months, after);
}

void bn_recurring_post_payment(BnCommand *command, BnId realm, gint64 amount, const char *reason)
{
    if (!amount)
        return;
    bn_accounting_adjust_treasury(command, realm, amount, reason);
    chronicle_payment(command, realm, amount, reason);
}

bool bn_war_debit_treasury(BnCommand *command, BnId realm, gint64 amount, const char *reason,
                           GError **error)
{
    const BnRealm *payer = bn_realm_get(command->store, realm);

    if (!amount)
        return true;
    if (!payer)
        return bn_command_report_rule_violation(command, error,
                                                _("There is no realm to pay the %s."),
                                                bn_war_format_money(command, amount).text);
    if (payer->treasury < amount &&
        !bn_command_report_rule_violation(command, error,
                                          _("%s cannot pay %s: its treasury holds %s."),
                                          payer->name, bn_war_format_money(command, amount).text,
                                          bn_war_format_money(command, payer->treasury).text))
        return false;
    bn_accounting_adjust_treasury(command, realm, -amount, reason);
    return true;
}

BnMoneyText bn_war_format_money(BnCommand *command, gint64 amount)
{
    BnMoneyText money;
    /* Translators: an amount and its currency, such as "5,000 shillings". */
    g_snprintf(money.text, sizeof money.text, C_("money", "%s %s"),
               bn_money_format_grouped(amount).text,
               bn_ruleset_get_currency(bn_command_get_rules(command)));
    return money;
}
