/* Tests the additive schema migration. */

#include "campaign/core/accounting.h"
#include "store/connection.h"
#include "store/undo.h"
#include "support/fixture.h"

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", nullptr);
    test_add_army(command, "Host", "Wessex", "", 400);
    return true;
}

static void execute_sql(const char *path, const char *sql)
{
    g_autoptr(sqlite3) db = nullptr;

    sqlite3_open(path, &db);
    g_assert_cmpint(sqlite3_exec(db, sql, nullptr, nullptr, nullptr), ==, SQLITE_OK);
}

/* Returns the path of a campaign whose contingents have only the columns of format 1, and whose one
 * undo step deleted contingent 2 under that schema. */
static char *create_old_campaign(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    char *path = g_strdup(bn_store_get_path(bn_campaign_get_store(campaign)));
    const BnField *first_added_field = bn_kind_find_field(BN_CONTINGENT, "men_per_unit");

    execute_sql(path, "DROP INDEX army_by_realm");
    for (const BnField *field = first_added_field; field->name; field++) {
        g_autofree char *sql = g_strdup_printf("DROP INDEX IF EXISTS contingent_by_%1$s; "
                                               "ALTER TABLE contingent DROP \"%1$s\"",
                                               field->name);
        execute_sql(path, sql);
    }
    execute_sql(path, "INSERT INTO contingent VALUES (2, 1, '', 1, 'foot', 0, 'levy', 1, 0)");

    g_autoptr(BnStore) store = bn_store_connect(path);
    bn_undo_start_session(store);
    bn_sql_run(store, "DELETE FROM contingent WHERE id = 2");
    bn_undo_record_step(store, "Delete", "stroke");
    bn_undo_end_session(store);
    g_assert_no_error(store->error);
    return path;
}

static void test_old_step_restores_initial_values(void)
{
    g_autofree char *path = create_old_campaign();
    g_autoptr(BnStore) store = bn_store_open(path, nullptr, nullptr);

    g_assert_true(bn_store_undo(store, nullptr));
    g_assert_cmpint(bn_contingent_get(store, 2)->men_per_unit, ==, 0);
    g_assert_true(bn_store_redo(store, nullptr));
    g_assert_null(bn_contingent_get(store, 2));
}

static void test_new_step_on_old_row_is_undone(void)
{
    g_autofree char *path = create_old_campaign();
    g_autoptr(BnStore) store = bn_store_open(path, nullptr, nullptr);

    g_assert_true(bn_store_begin(store, nullptr));
    bn_store_delete(store, BN_CONTINGENT, 1);
    g_assert_true(bn_store_commit(store, "Delete", "stroke", nullptr));
    g_assert_true(bn_store_undo(store, nullptr));
    g_assert_cmpint(bn_contingent_get(store, 1)->men, ==, 400);
    g_assert_null(bn_contingent_get(store, 2));
}

static void test_failed_upgrade_changes_nothing(void)
{
    g_autofree char *path = create_old_campaign();

    execute_sql(path, "DELETE FROM army");
    g_assert_null(bn_store_open(path, nullptr, nullptr));

    g_autoptr(BnStore) store = bn_store_connect(path);
    g_assert_cmpint(
        bn_sql_query_integer(store, "SELECT count(*) FROM pragma_table_info('contingent')"), ==, 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/upgrade/old-step", test_old_step_restores_initial_values);
    g_test_add_func("/upgrade/new-step-on-old-row", test_new_step_on_old_row_is_undone);
    g_test_add_func("/upgrade/failure", test_failed_upgrade_changes_nothing);
    return g_test_run();
}
