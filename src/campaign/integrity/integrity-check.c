#include "campaign/integrity/integrity-check.h"

#include "base/text.h"
#include "campaign/battle/missing-men.h"
#include "campaign/core/accounting.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/resources.h"
#include "campaign/time/reconcile.h"
#include "campaign/visibility/columns.h"
#include "geo/polygon.h"
#include "store/query.h"
#include "store/records/land.h"

/* A total on which the records and a log must agree, for each realm, army or settlement. */
typedef struct {
    const BnKind *log_kind;
    const char *amount_field;
    const char *holder_field;     /* the log's link field to group by */
    const char *empty_link_field; /* a link field that must be 0, or nullptr */
    const char *label;            /* untranslated */
} Account;

static const Account accounts[] = {
    {BN_MUSTER_LINE, "fit", "realm", nullptr, N_("fit men")},
    {BN_MUSTER_LINE, "wounded", "realm", nullptr, N_("wounded")},
    {BN_MUSTER_LINE, "captive", "realm", nullptr, N_("captives")},
    {BN_MUSTER_LINE, "fit", "army", nullptr, N_("fit men")},
    {BN_MUSTER_LINE, "wounded", "army", nullptr, N_("wounded")},
    {BN_MUSTER_LINE, "fit", "settlement", nullptr, N_("fit men")},
    {BN_LEDGER_LINE, "amount", "realm", "army", N_("money")},
    {BN_LEDGER_LINE, "amount", "army", nullptr, N_("money")},
};

typedef struct {
    BnId holder;
    gint64 held, logged;
} Balance;

static int compare_holder_ids(gconstpointer a, gconstpointer b, gpointer data)
{
    return (*(const BnId *)a > *(const BnId *)b) - (*(const BnId *)a < *(const BnId *)b);
}

static Balance *get_balance(GTree *balances, BnId holder)
{
    Balance *balance = g_tree_lookup(balances, &holder);

    if (!balance) {
        balance = g_memdup2(&(Balance){.holder = holder}, sizeof *balance);
        g_tree_insert(balances, balance, balance);
    }
    return balance;
}

static void add_holdings(BnStore *store, const Account *account, GTree *balances)
{
    const BnKind *const holder_kinds[] = {BN_REALM, BN_ARMY, BN_SETTLEMENT, BN_CONTINGENT,
                                          BN_ABSENCE};
    const BnField *amount_field = bn_kind_find_field(account->log_kind, account->amount_field);
    const BnField *holder_field = bn_kind_find_field(account->log_kind, account->holder_field);
    const BnField *empty_link_field =
        account->empty_link_field ? bn_kind_find_field(account->log_kind, account->empty_link_field)
                                  : nullptr;

    for (gsize i = 0; i < G_N_ELEMENTS(holder_kinds); i++) {
        BN_FOREACH (void, record, bn_store_list_all(store, holder_kinds[i])) {
            BnMusterLine men = bn_accounting_get_men(holder_kinds[i], record);
            BnLedgerLine money = bn_accounting_get_money(holder_kinds[i], record);
            const void *line = account->log_kind == BN_MUSTER_LINE ? (const void *)&men : &money;

            if (bn_field_get_number(amount_field, line) &&
                !(empty_link_field && bn_field_get_number(empty_link_field, line)))
                get_balance(balances, bn_field_get_number(holder_field, line))->held +=
                    bn_field_get_number(amount_field, line);
        }
    }
}

static void check_account(BnCampaign *campaign, const Account *account, GPtrArray *problems)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnQuery query = {.kind = account->log_kind,
                     .where = {{account->empty_link_field, .number = 0}}};
    g_autoptr(GArray) sums =
        bn_query_sum_by_group(store, &query, account->amount_field, account->holder_field);
    g_autoptr(GTree) balances = g_tree_new_full(compare_holder_ids, nullptr, g_free, nullptr);
    const BnNumberFormat *format =
        bn_field_get_number_format(bn_kind_find_field(account->log_kind, account->amount_field));

    for (guint i = 0; i < sums->len; i++)
        get_balance(balances, g_array_index(sums, BnGroupSum, i).group)->logged =
            g_array_index(sums, BnGroupSum, i).sum;
    add_holdings(store, account, balances);
    for (GTreeNode *node = g_tree_node_first(balances); node; node = g_tree_node_next(node)) {
        const Balance *balance = g_tree_node_value(node);
        if (balance->held == balance->logged || !balance->holder)
            continue;

        g_autofree char *title = bn_record_format_title(
            campaign, bn_kind_find_field(account->log_kind, account->holder_field)->target,
            balance->holder);
        /* Translators: "Wessex, fit men: it has 400, but the Muster roll adds up to 412". */
        g_ptr_array_add(problems, g_strdup_printf(_("%s, %s: it has %s, but the %s adds up to %s"),
                                                  title, _(account->label),
                                                  format->format_grouped(balance->held).text,
                                                  _(account->log_kind->plural_label),
                                                  format->format_grouped(balance->logged).text));
    }
}

typedef struct {
    BnCampaign *campaign;
    GPtrArray *problems;
} CheckContext;

static bool check_outline(const void *record, gpointer data)
{
    const BnShape *shape = record;
    const CheckContext *context = data;
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnPolygon) outline = bn_polygon_from_bytes(shape->outline, &error);
    g_autofree char *county =
        outline ? nullptr : bn_record_format_title(context->campaign, BN_COUNTY, shape->county);

    if (!outline)
        g_ptr_array_add(context->problems, g_strdup_printf("%s: %s", county, error->message));
    return true;
}

static void check_records(BnCampaign *campaign, GPtrArray *problems)
{
    g_autoptr(GError) error = nullptr;

    for (gsize i = 0; i < G_N_ELEMENTS(accounts); i++)
        check_account(campaign, &accounts[i], problems);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        g_autoptr(GError) term_error = nullptr;
        if (!bn_edit_check_terms(campaign, bn_campaign_get_rules(campaign), *kind, &term_error))
            g_ptr_array_add(problems, g_strdup(term_error->message));
    }
    bn_resource_check_ledgers(bn_campaign_get_store(campaign), problems);
    bn_war_check_invariants(campaign, problems);
    bn_check_missing_men(campaign, false, problems);
    if (!bn_campaign_check_status(campaign, &error))
        g_ptr_array_insert(problems, 0, g_strdup(error->message));
}

static GPtrArray *run_checks(BnCampaign *campaign, bool include_file)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);

    bn_store_begin_read(store);
    if (include_file) {
        bn_store_check_integrity(store, problems);
        bn_query_scan(store, &(BnQuery){.kind = BN_SHAPE}, check_outline,
                      &(CheckContext){campaign, problems});
    }
    check_records(campaign, problems);
    bn_store_end_read(store);
    return problems;
}

GPtrArray *bn_check_integrity(BnCampaign *campaign)
{
    return run_checks(campaign, true);
}

GPtrArray *bn_check_records(BnCampaign *campaign)
{
    return run_checks(campaign, false);
}

GPtrArray *bn_check_list_warnings(BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);

    bn_store_begin_read(store);
    bn_check_missing_men(campaign, true, warnings);
    bn_store_end_read(store);
    return warnings;
}
