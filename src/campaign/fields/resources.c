#include "campaign/fields/resources.h"

#include "base/text.h"
#include "store/query.h"
#include "store/records/own-values.h"

#include <string.h>

typedef struct {
    BnId holder;
    mpq_t held, logged;
} Account;

typedef struct {
    const BnField *holder_field;
    GTree *accounts; /* Account, each its own key */
} Ledger;

static int compare_accounts(gconstpointer a, gconstpointer b, gpointer data)
{
    return bn_compare_ids(a, b);
}

static void free_account(gpointer data)
{
    Account *account = data;

    mpq_clears(account->held, account->logged, nullptr);
    g_free(account);
}

static Account *get_account(GTree *accounts, BnId holder)
{
    Account *account = g_tree_lookup(accounts, &holder);

    if (!account) {
        account = g_new(Account, 1);
        account->holder = holder;
        mpq_inits(account->held, account->logged, nullptr);
        g_tree_insert(accounts, account, account);
    }
    return account;
}

static bool add_line(const void *record, gpointer data)
{
    const BnResourceLine *line = record;
    const Ledger *ledger = data;
    Account *account =
        get_account(ledger->accounts, bn_field_get_number(ledger->holder_field, line));
    BN_OWN_NUMBER_VARIABLE(amount);

    if (bn_own_number_read(line->amount, strlen(line->amount), amount))
        mpq_add(account->logged, account->logged, amount);
    return true;
}

static BnQuery build_line_query(const BnOwnField *field)
{
    return (BnQuery){BN_RESOURCE_LINE, .where = {{"field", .number = field->id}}};
}

/* Returns the Account of each holder of `field`, in id order. */
static GTree *load_accounts(BnStore *store, const BnOwnField *field)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    Ledger ledger = {bn_resource_line_get_holder_field(kind),
                     g_tree_new_full(compare_accounts, nullptr, free_account, nullptr)};
    BnQuery query = build_line_query(field);

    if (!ledger.holder_field)
        return ledger.accounts;
    bn_query_scan(store, &query, add_line, &ledger);
    BN_FOREACH (void, record, bn_store_list_all(store, kind))
        if (!bn_own_value_is_default(field, record))
            bn_own_value_get_number(field, record,
                                    get_account(ledger.accounts, bn_record_get_id(record))->held);
    return ledger.accounts;
}

static void check_ledger(BnStore *store, const BnOwnField *field, GPtrArray *problems)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    g_autoptr(GTree) accounts = load_accounts(store, field);

    for (GTreeNode *node = g_tree_node_first(accounts); node; node = g_tree_node_next(node)) {
        const Account *account = g_tree_node_value(node);
        if (mpq_equal(account->held, account->logged))
            continue;

        const char *name = bn_store_get_record_name(store, kind, account->holder);
        g_autofree char *title = *name ? g_strdup(name)
                                       : g_strdup_printf("%s #%s", _(kind->label),
                                                         bn_format_plain(account->holder).text);
        g_autofree char *held = bn_own_number_write(account->held);
        g_autofree char *logged = bn_own_number_write(account->logged);
        g_ptr_array_add(problems, g_strdup_printf(_("%s, %s: it has %s, but the %s adds up to %s"),
                                                  title, field->name, held,
                                                  _(BN_RESOURCE_LINE->plural_label), logged));
    }
}

void bn_resource_check_ledgers(BnStore *store, GPtrArray *problems)
{
    BN_FOREACH (BnOwnField, field, bn_store_list_all(store, BN_OWN_FIELD))
        if (field->resource)
            check_ledger(store, field, problems);
}

void bn_resource_balance_ledger(BnStore *store, const BnOwnField *field, gint64 date,
                                const char *reason)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    g_autoptr(GTree) accounts = load_accounts(store, field);

    for (GTreeNode *node = g_tree_node_first(accounts); node; node = g_tree_node_next(node)) {
        Account *account = g_tree_node_value(node);
        const void *holder = bn_store_get(store, kind, account->holder);

        mpq_sub(account->held, account->held, account->logged);
        bn_resource_write_line(store, field, account->holder,
                               holder ? bn_own_record_get_realm(kind, holder) : 0, account->held,
                               date, reason);
    }
}

guint bn_resource_delete_ledger(BnStore *store, const BnOwnField *field)
{
    BnQuery query = build_line_query(field);
    g_autoptr(GArray) ids = bn_query_fetch_ids(store, &query);

    for (guint i = 0; i < ids->len; i++)
        bn_store_delete(store, BN_RESOURCE_LINE, g_array_index(ids, BnId, i));
    return ids->len;
}
