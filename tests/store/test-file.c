/* Tests campaign files that other programs have changed: foreign, newer, corrupt, moved and
 * replaced files. */

#include "base/error.h"
#include "base/now.h"
#include "campaign/core/accounting.h"
#include "campaign/file/open.h"
#include "campaign/integrity/integrity-check.h"
#include "store/backup-retention.h"
#include "store/backup.h"
#include "store/query.h"
#include "store/sql.h"
#include "support/fixture.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>

#define MINUTE ((gint64)60)
#define DAY (MINUTE * 60 * 24)

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", "treasury", "100", nullptr);
    test_add_army(command, "Host", "Wessex", "", 400);
    return true;
}

static const char *get_path(BnCampaign *campaign)
{
    return bn_store_get_path(bn_campaign_get_store(campaign));
}

static bool back_up_if_due(const char *path, gint64 now, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, error);
    return campaign && bn_backup_create_if_due(bn_campaign_get_store(campaign), now, error);
}

/* Creates and closes a campaign, and returns its path. Deletes the initial snapshot, so that a test
 * controls the time of every snapshot. */
static char *create_closed_campaign(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(GPtrArray) backups = bn_backup_list(get_path(campaign));

    g_assert_cmpuint(backups->len, ==, 1);
    g_unlink(((BnBackup *)backups->pdata[0])->path);
    return g_strdup(get_path(campaign));
}

static void add_to_treasury(BnCampaign *campaign, gint64 amount, const char *merge_key)
{
    BnCommand *command = test_begin_command(campaign);

    bn_command_set_merge_key(command, merge_key);
    bn_accounting_adjust_treasury(command, 1, BN_MONEY(amount), "Tax");
    test_commit_command(command);
}

static gint64 get_treasury(BnCampaign *campaign)
{
    return bn_realm_get(bn_campaign_get_store(campaign), 1)->treasury / BN_MONEY_SCALE;
}

static gint64 read_treasury(const char *path)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, &error);

    g_assert_no_error(error);
    return get_treasury(campaign);
}

static void execute_sql(const char *path, const char *sql)
{
    g_autoptr(sqlite3) db = nullptr;

    sqlite3_open(path, &db);
    sqlite3_exec(db, sql, nullptr, nullptr, nullptr);
    g_assert_cmpstr(sqlite3_errmsg(db), ==, sqlite3_errstr(SQLITE_OK));
}

static GBytes *read_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, nullptr, nullptr, nullptr);
}

static void assert_rejected_and_unmodified(const char *path, BnError code,
                                           const char *expected_message)
{
    g_autoptr(GBytes) before = read_file(path);
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, &error);

    if (campaign) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        bn_accounting_adjust_treasury(command, 1, BN_MONEY(1), "Tax");
        (void)bn_command_commit(command, &error);
    }
    g_assert_error(error, BN_ERROR, (int)code);
    g_assert_nonnull(strstr(error->message, expected_message));

    g_autoptr(GBytes) after = read_file(path);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_invalid_files_are_rejected(void)
{
    const struct {
        const char *sql;
        BnError code;
        const char *expected_message;
    } cases[] = {
        {"PRAGMA application_id = 7", BN_ERROR_INVALID, "not a Banneret campaign"},
        {"PRAGMA user_version = 99", BN_ERROR_INVALID, "newer Banneret (format 99"},
        {"DROP TABLE army", BN_ERROR_CORRUPT, "tables"},
        {"ALTER TABLE realm DROP gm_notes", BN_ERROR_CORRUPT, "tables"},
        {"ALTER TABLE realm ADD extra TEXT", BN_ERROR_CORRUPT, "tables"},
        {"CREATE TRIGGER t AFTER UPDATE ON realm BEGIN DELETE FROM army; END", BN_ERROR_CORRUPT,
         "tables"},
        {"UPDATE realm SET treasury = 9223372036854775807", BN_ERROR_CORRUPT, "realm 1: Treasury"},
        {"UPDATE realm SET name = CAST(x'ff' AS TEXT)", BN_ERROR_CORRUPT, "UTF-8"},
        {"UPDATE settings SET system = 'chess'", BN_ERROR_CORRUPT, "settings 1"},
        {"CREATE VIEW v AS SELECT 1", BN_ERROR_CORRUPT, "tables"},
        {"UPDATE house_rules SET xml = '<'", BN_ERROR_CORRUPT, "not modified: The house rules"},
        {"UPDATE settings SET calendar = 'x'", BN_ERROR_CORRUPT,
         "not modified: Line 1 of the calendar"},
        {"DELETE FROM settings", BN_ERROR_CORRUPT, "not modified: The campaign has no settings"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = create_closed_campaign();
        execute_sql(path, cases[i].sql);
        assert_rejected_and_unmodified(path, cases[i].code, cases[i].expected_message);
    }

    g_autofree char *text_file_path = test_build_temp_path("letter.banneret");
    g_file_set_contents(text_file_path, "Dear Alfred, the cakes are burning.", -1, nullptr);
    assert_rejected_and_unmodified(text_file_path, BN_ERROR_INVALID,
                                   "letter.banneret” is not a Banneret campaign");
}

static void test_create_does_not_overwrite(void)
{
    g_autofree char *path = create_closed_campaign();
    g_autoptr(GError) error = nullptr;

    g_assert_null(bn_campaign_create(path, &(BnCampaignOptions){0}, &error));
    g_assert_nonnull(strstr(error->message, "already exists"));
    g_assert_cmpint(read_treasury(path), ==, 100);
}

static void test_merged_steps_undo_atomically(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);

    add_to_treasury(campaign, 1, nullptr);
    add_to_treasury(campaign, 10, "stroke");
    add_to_treasury(campaign, 10, "stroke");
    g_assert_true(bn_store_undo(bn_campaign_get_store(campaign), nullptr));
    g_assert_cmpint(get_treasury(campaign), ==, 101);
    add_to_treasury(campaign, 5, "stroke");
    g_assert_false(bn_store_redo(bn_campaign_get_store(campaign), nullptr));
}

static void test_search_matches_literal_text(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    const struct {
        const char *search;
        gint64 expected_count;
    } cases[] = {{"æthelstan", 1}, {"KENT takes", 1}, {"%", 1},      {"_", 0},     {"' OR 1 --", 0},
                 {"", 3},          {"ubba's", 1},     {"Odda’s", 1}, {"Straße", 1}};

    bn_command_add_chronicle_entry(command, &(BnEntry){0}, "Æthelstan takes Kent");
    bn_command_add_chronicle_entry(command, &(BnEntry){0}, "Kent loses 15%%");
    bn_command_add_chronicle_entry(command, &(BnEntry){0}, "Ubba’s men meet Odda's in the STRASSE");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(
            bn_query_count(command->store, &(BnQuery){.kind = BN_ENTRY, .search = cases[i].search}),
            ==, cases[i].expected_count);
}

static void test_refresh_detects_external_changes(void)
{
    g_autoptr(BnCampaign) window = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCampaign) script = bn_campaign_open(get_path(window), nullptr);

    add_to_treasury(window, 1, nullptr);
    g_assert_false(bn_store_refresh(bn_campaign_get_store(window)));
    add_to_treasury(script, 10, nullptr);
    g_assert_true(bn_store_refresh(bn_campaign_get_store(window)));
    g_assert_cmpint(get_treasury(window), ==, 111);
    g_assert_null(bn_store_take_notice(bn_campaign_get_store(window)));
}

static void test_deleted_file_can_be_saved(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autofree char *copy_path = test_build_temp_path("rescued.banneret");
    g_autoptr(GError) error = nullptr;

    add_to_treasury(campaign, 1, nullptr);
    g_unlink(get_path(campaign));
    g_assert_true(bn_store_is_file_missing(bn_campaign_get_store(campaign)));
    g_assert_null(bn_command_begin(campaign, "", TEST_NOW, &error));
    g_assert_nonnull(strstr(error->message, "moved or deleted"));
    g_assert_true(bn_store_copy_to(bn_campaign_get_store(campaign), copy_path, nullptr));
    g_assert_cmpint(read_treasury(copy_path), ==, 101);
}

static void test_replaced_file_is_backed_up(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autofree char *replacement_path = test_build_temp_path("cloud.banneret");

    g_assert_true(bn_store_copy_to(bn_campaign_get_store(campaign), replacement_path, nullptr));
    add_to_treasury(campaign, 7, nullptr);
    g_rename(replacement_path, get_path(campaign));
    add_to_treasury(campaign, 1, nullptr);
    g_assert_cmpint(read_treasury(get_path(campaign)), ==, 101);

    g_autofree char *notice = bn_store_take_notice(bn_campaign_get_store(campaign));
    g_autoptr(GPtrArray) backups = bn_backup_list(get_path(campaign));
    const BnBackup *saved_backup = backups->pdata[1];
    g_assert_nonnull(strstr(notice, "older copy"));
    g_assert_cmpint(saved_backup->cause, ==, BN_BACKUP_BEFORE_REPLACEMENT);
    g_assert_cmpint(read_treasury(saved_backup->path), ==, 107);
}

static void write_in_place(const char *path, GBytes *bytes)
{
    FILE *file = fopen(path, "wb");

    g_assert_nonnull(file);
    fwrite(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), 1, file);
    fclose(file);
    /* Changes the modification time, because the file system's clock may not have advanced since
     * the last write. */
    g_utime(path, &(struct utimbuf){0});
}

/* The two copies have the same number of steps, with the same labels. */
static void test_overwritten_file_is_detected(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    const char *path = get_path(campaign);
    g_autofree char *laptop_path = test_build_temp_path("laptop.banneret");

    g_assert_true(bn_store_copy_to(bn_campaign_get_store(campaign), laptop_path, nullptr));

    g_autoptr(BnCampaign) laptop = bn_campaign_open(laptop_path, nullptr);
    add_to_treasury(laptop, 8, nullptr);
    add_to_treasury(campaign, 7, nullptr);

    g_autoptr(GBytes) synced = read_file(get_path(laptop));
    write_in_place(path, synced);
    g_assert_true(bn_store_refresh(bn_campaign_get_store(campaign)));
    g_assert_cmpint(get_treasury(campaign), ==, 108);

    g_autofree char *notice = bn_store_take_notice(bn_campaign_get_store(campaign));
    g_assert_nonnull(notice);
    g_assert_nonnull(strstr(notice, "diverged"));
    for (int count = 0; count < 10; count++) {
        add_to_treasury(campaign, 10, nullptr);
        g_assert_true(bn_backup_create_if_changed(bn_campaign_get_store(campaign),
                                                  bn_get_unix_time(), nullptr));
    }

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    guint divergent_backup_count = 0;
    for (guint i = 0; i < backups->len; i++)
        divergent_backup_count += read_treasury(((BnBackup *)backups->pdata[i])->path) == 107;
    g_assert_cmpuint(divergent_backup_count, ==, 1);
}

static void test_undone_steps_cause_no_divergence_notice(void)
{
    g_autoptr(BnCampaign) window = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCampaign) worker = bn_campaign_open(get_path(window), nullptr);

    add_to_treasury(window, 1, nullptr);
    add_to_treasury(window, 2, nullptr);
    g_assert_true(bn_store_undo(bn_campaign_get_store(window), nullptr));
    g_assert_true(bn_store_undo(bn_campaign_get_store(window), nullptr));
    add_to_treasury(worker, 10, nullptr);
    g_assert_true(bn_store_refresh(bn_campaign_get_store(window)));
    g_assert_null(bn_store_take_notice(bn_campaign_get_store(window)));
}

static void test_newer_format_version_blocks_writes(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);

    execute_sql(get_path(campaign), "PRAGMA user_version = 99");
    for (int attempt = 0; attempt < 3; attempt++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_command_begin(campaign, "", TEST_NOW, &error));
        g_assert_nonnull(strstr(error->message, "newer Banneret"));
    }
}

static void test_wal_mode_is_disabled_on_open(void)
{
    g_autofree char *path = create_closed_campaign();
    g_autofree char *synced = test_build_temp_path("synced.banneret");

    execute_sql(path, "PRAGMA journal_mode = WAL");

    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, nullptr);
    add_to_treasury(campaign, 7, nullptr);

    g_autoptr(GBytes) bytes = read_file(path);
    write_in_place(synced, bytes);
    g_assert_cmpint(read_treasury(synced), ==, 107);
    g_assert_null(bn_store_take_notice(bn_campaign_get_store(campaign)));
}

static void test_backup_is_read_only(void)
{
    g_autofree char *path = create_closed_campaign();
    g_assert_true(back_up_if_due(path, 1000, nullptr));

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    g_autoptr(BnCampaign) backup = bn_campaign_open(((BnBackup *)backups->pdata[0])->path, nullptr);
    g_autoptr(GError) error = nullptr;
    g_assert_null(bn_command_begin(backup, "", TEST_NOW, &error));
    g_assert_nonnull(strstr(error->message, "is a backup"));
    g_assert_true(bn_campaign_check_status(backup, nullptr));
}

static void test_corruption_error_names_valid_backup(void)
{
    g_autofree char *path = create_closed_campaign();
    g_autofree char *restored = test_build_temp_path("restored.banneret");
    g_autoptr(GError) error = nullptr;

    g_assert_true(back_up_if_due(path, 1000, nullptr));

    g_autoptr(GByteArray) content = g_bytes_unref_to_array(read_file(path));
    memset(content->data + content->len / 2, 0x55, content->len / 2);
    g_file_set_contents(path, (const char *)content->data, content->len, nullptr);
    g_assert_false(back_up_if_due(path, 1000 + DAY, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_CORRUPT);

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    const BnBackup *valid_backup = backups->pdata[0];
    g_assert_cmpuint(backups->len, ==, 1);

    g_autofree char *directory = g_path_get_dirname(valid_backup->path);
    g_autofree char *corrupt_path =
        g_build_filename(directory, "20000101T000000Z.banneret", nullptr);
    g_file_set_contents(corrupt_path, (const char *)content->data, content->len, nullptr);
    g_file_set_contents(path, "", 0, nullptr);
    assert_rejected_and_unmodified(path, BN_ERROR_CORRUPT, valid_backup->path);
    g_assert_false(bn_backup_restore(valid_backup->path, path, nullptr));
    g_assert_true(bn_backup_restore(valid_backup->path, restored, nullptr));
    g_assert_cmpint(read_treasury(restored), ==, 100);
}

static void test_corrupt_file_is_not_backed_up(gconstpointer corrupting_sql)
{
    g_autofree char *path = create_closed_campaign();
    g_autoptr(GError) error = nullptr;

    g_assert_true(back_up_if_due(path, 1000, nullptr));
    execute_sql(path, corrupting_sql);
    g_assert_false(back_up_if_due(path, 1000 + DAY, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_CORRUPT);

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    g_assert_cmpuint(backups->len, ==, 1);
    g_assert_nonnull(strstr(error->message, path));
    g_assert_nonnull(strstr(error->message, ((BnBackup *)backups->pdata[0])->path));

    g_autoptr(BnStore) store = bn_store_open(path, nullptr, nullptr);
    g_assert_true(bn_store_handle_corruption(store, error));
    g_assert_false(bn_store_begin(store, nullptr));
    g_assert_false(bn_store_undo(store, nullptr));
}

static gpointer run_backup_thread(gpointer path)
{
    return GINT_TO_POINTER(back_up_if_due(path, 1000, nullptr));
}

static void test_concurrent_backups(void)
{
    g_autofree char *path = create_closed_campaign();
    GThread *other = g_thread_new("other", run_backup_thread, path);

    g_assert_nonnull(run_backup_thread(path));
    g_assert_nonnull(g_thread_join(other));
}

static void test_partial_backups_are_removed(void)
{
    g_autofree char *path = create_closed_campaign();
    g_assert_true(back_up_if_due(path, 1000, nullptr));

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    g_autofree char *partial_path =
        g_strconcat(((BnBackup *)backups->pdata[0])->path, ".1.part", nullptr);
    g_assert_true(g_file_set_contents(partial_path, "half", -1, nullptr));
    g_assert_cmpint(g_utime(partial_path, &(struct utimbuf){0}), ==, 0);
    g_assert_true(back_up_if_due(path, 1000 + DAY, nullptr));
    g_assert_false(g_file_test(partial_path, G_FILE_TEST_EXISTS));
}

static void test_backup_retention(void)
{
    g_autofree char *path = create_closed_campaign();
    gint64 last_day_time = 70 * DAY;

    for (gint64 day = 1; day <= 70; day++)
        g_assert_true(back_up_if_due(path, day * DAY, nullptr));
    for (gint64 minute = 5; minute <= 100; minute += 5)
        g_assert_true(back_up_if_due(path, last_day_time + minute * MINUTE, nullptr));

    /* Expects six backups ten minutes apart, six of earlier days, and the last of each of six
     * earlier weeks. */
    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    g_assert_cmpuint(backups->len, ==, 18);
    g_assert_cmpint(((BnBackup *)backups->pdata[5])->time, ==, last_day_time + 50 * MINUTE);
    g_assert_cmpint(((BnBackup *)backups->pdata[11])->time, ==, 64 * DAY);
    g_assert_cmpint(((BnBackup *)backups->pdata[17])->time, ==, 27 * DAY);

    /* With a size limit of four backups, expects the newest, the previous one, and one each from
     * the previous day and the previous week. */
    bn_backups_apply_retention(backups, 4 * ((BnBackup *)backups->pdata[0])->size);

    g_autoptr(GPtrArray) retained = bn_backup_list(path);
    const gint64 times[] = {last_day_time + 100 * MINUTE, last_day_time + 90 * MINUTE, 69 * DAY,
                            62 * DAY};
    g_assert_cmpuint(retained->len, ==, G_N_ELEMENTS(times));
    for (guint i = 0; i < retained->len; i++)
        g_assert_cmpint(((BnBackup *)retained->pdata[i])->time, ==, times[i]);
}

static void test_future_backups_do_not_evict_new_backup(void)
{
    g_autofree char *path = create_closed_campaign();
    g_autoptr(BnStore) store = bn_store_open(path, nullptr, nullptr);

    for (gint64 week = 1; week <= 9; week++)
        g_assert_true(bn_backup_create_snapshot(store, BN_BACKUP_ROUTINE,
                                                bn_get_unix_time() + week * 7 * DAY, nullptr));
    g_assert_true(back_up_if_due(path, 1000, nullptr));

    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    g_assert_cmpint(((BnBackup *)backups->pdata[0])->time, ==, 1000);
}

static void test_check_detects_corrupt_outline(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(nullptr, nullptr);
    BnCommand *command = test_begin_command(campaign);

    test_add_record(command, BN_COUNTY, "name", "Kent", nullptr);
    test_commit_command(command);
    execute_sql(get_path(campaign), "INSERT INTO shape VALUES (1, 1, 0, 0, 9, 9, x'ffffffff')");

    g_autoptr(GPtrArray) problems = bn_check_integrity(campaign);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_true(g_str_has_prefix(problems->pdata[0], "Kent: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/file/strange", test_invalid_files_are_rejected);
    g_test_add_func("/file/never-overwrites", test_create_does_not_overwrite);
    g_test_add_func("/file/merged-steps", test_merged_steps_undo_atomically);
    g_test_add_func("/file/search", test_search_matches_literal_text);
    g_test_add_func("/file/others-changes", test_refresh_detects_external_changes);
    g_test_add_func("/file/deleted", test_deleted_file_can_be_saved);
    g_test_add_func("/file/replaced", test_replaced_file_is_backed_up);
    g_test_add_func("/file/overwritten", test_overwritten_file_is_detected);
    g_test_add_func("/file/damaged", test_corruption_error_names_valid_backup);
    g_test_add_data_func("/file/wrong-value", "UPDATE contingent SET men = -5",
                         test_corrupt_file_is_not_backed_up);
    g_test_add_data_func("/file/dangling-link", "DELETE FROM army",
                         test_corrupt_file_is_not_backed_up);
    g_test_add_func("/file/undone-step", test_undone_steps_cause_no_divergence_notice);
    g_test_add_func("/file/turns-newer", test_newer_format_version_blocks_writes);
    g_test_add_func("/file/write-ahead-log", test_wal_mode_is_disabled_on_open);
    g_test_add_func("/file/backup-is-kept", test_backup_is_read_only);
    g_test_add_func("/file/wrong-clock", test_future_backups_do_not_evict_new_backup);
    g_test_add_func("/file/garbled-outline", test_check_detects_corrupt_outline);
    g_test_add_func("/file/half-made-backups", test_partial_backups_are_removed);
    g_test_add_func("/file/backups-at-once", test_concurrent_backups);
    g_test_add_func("/file/thin-out", test_backup_retention);
    return g_test_run();
}
