#include "store/check.h"

#include "store/chain.h"
#include "store/connection.h"
#include "store/query.h"
#include "store/transaction.h"

int bn_sql_check_pages(sqlite3 *db)
{
    g_autoptr(sqlite3_stmt) check = nullptr;
    int result = sqlite3_prepare_v2(db, "PRAGMA quick_check(1)", -1, &check, nullptr);

    if (result == SQLITE_OK)
        result = sqlite3_step(check);
    if (result != SQLITE_ROW)
        return result;
    return g_strcmp0((const char *)sqlite3_column_text(check, 0), "ok") == 0 ? SQLITE_OK
                                                                             : SQLITE_CORRUPT;
}

static void check_pages_and_indexes(BnStore *store, GPtrArray *problems)
{
    g_autoptr(sqlite3_stmt) results = bn_sql_prepare(store, "PRAGMA integrity_check(10)");

    while (bn_sql_fetch_row(store, results)) {
        g_autofree char *result_text =
            g_utf8_make_valid((const char *)sqlite3_column_text(results, 0), -1);
        if (g_str_equal(result_text, "ok"))
            continue;
        bn_sql_check_result(store, SQLITE_CORRUPT);
        if (problems)
            g_ptr_array_add(problems, g_strdup_printf(_("The file is damaged: %s"), result_text));
    }
}

static void check_links(BnStore *store, GPtrArray *problems)
{
    g_autoptr(sqlite3_stmt) links = bn_sql_prepare(store, "PRAGMA foreign_key_check");

    while (bn_sql_fetch_row(store, links)) {
        g_autofree char *message = g_strdup_printf(
            _("%s %s links to a %s that does not exist"), sqlite3_column_text(links, 0),
            sqlite3_column_text(links, 1), sqlite3_column_text(links, 2));
        bn_store_set_corruption_error(store, message);
        if (problems)
            g_ptr_array_add(problems, g_steal_pointer(&message));
    }
}

void bn_store_check_integrity(BnStore *store, GPtrArray *problems)
{
    bn_transaction_flush(store);
    check_pages_and_indexes(store, problems);
    check_links(store, problems);
    if (!*bn_chain_get_identity(store->db).hex || !*bn_chain_get_head(store->db).hash.hex)
        bn_store_set_corruption_error(store, _("its identity or its step counter cannot be read"));
    /* Reading a row validates its values. Images are skipped: they are large and have no values to
     * validate. */
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (!((*kind)->flags & BN_KIND_NO_UNDO))
            bn_query_scan(store, &(BnQuery){.kind = *kind}, nullptr, nullptr);
}
