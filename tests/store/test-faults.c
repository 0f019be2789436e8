/* Tests that after any failure the file contains either the complete old state or the complete new
 * state, and that its backups contain every committed step. */

#include "base/error.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"
#include "campaign/file/open.h"
#include "campaign/integrity/integrity-check.h"
#include "store/backup-directory.h"
#include "store/backup.h"
#include "store/recovery.h"
#include "support/fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int QUICK_KILL_COUNT = 100;
constexpr int THOROUGH_KILL_COUNT = 1000;
constexpr int INITIAL_MEN = 10000000;

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", nullptr);
    test_add_army(command, "Host", "Wessex", "", INITIAL_MEN);
    return true;
}

/* Commits one step, which writes to several tables. The treasury counts the steps. */
static bool commit_step(BnCampaign *campaign, GError **error)
{
    g_autoptr(BnCommand) command = bn_command_begin(campaign, "Step", TEST_NOW, error);
    if (!command)
        return false;

    bn_accounting_adjust_treasury(command, 1, BN_MONEY(1), "Tax");
    if (bn_contingent_get(command->store, 1))
        bn_contingent_apply_casualties(command, 1, &(BnCasualties){.dead = 1}, "Fever");
    bn_command_add_chronicle_entry(command, &(BnEntry){0}, "A day passes");
    return bn_command_commit(command, error);
}

static bool undo_step(BnCampaign *campaign, GError **error)
{
    return bn_store_undo(bn_campaign_get_store(campaign), error);
}

static gint64 verify_step_count(BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 steps = bn_realm_get(store, 1)->treasury / BN_MONEY_SCALE;

    g_assert_cmpint(bn_army_count_men(store, 1), ==, INITIAL_MEN - steps);
    g_assert_cmpint(bn_store_count_records(store, BN_ENTRY), ==, steps);
    g_assert_cmpint(bn_store_count_records(store, BN_LEDGER_LINE), ==, steps);
    return steps;
}

static gint64 verify_file_step_count(const char *path, bool check_every_page)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, &error);

    g_assert_no_error(error);
    if (check_every_page) {
        g_autoptr(GPtrArray) problems = bn_check_integrity(campaign);
        g_assert_cmpstr(problems->len ? problems->pdata[0] : nullptr, ==, nullptr);
    }
    return verify_step_count(campaign);
}

/* Returns the number of steps that recovery from the backups restores. If `is_file_lost`, hides the
 * campaign file, so recovery cannot determine whether an interrupted commit reached it. */
static gint64 count_recovered_steps(const char *path, bool is_file_lost)
{
    g_autofree char *hidden_path = test_build_temp_path("hidden.banneret");
    g_autofree char *recovered_path = test_build_temp_path("recovered.banneret");
    g_autoptr(GError) error = nullptr;
    BnRecoveryResult result = {};

    g_assert_true(!is_file_lost || g_rename(path, hidden_path) == 0);
    g_assert_true(bn_recovery_write_latest(path, recovered_path, &result, &error));
    g_assert_true(!is_file_lost || g_rename(hidden_path, path) == 0);
    g_assert_true(result.has_last_commit);

    gint64 step_count = verify_file_step_count(recovered_path, false);
    g_unlink(recovered_path);
    return step_count;
}

static char *create_campaign_file(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    return g_strdup(bn_store_get_path(bn_campaign_get_store(campaign)));
}

/* --- Fault-injection VFS: fails the nth write, sync or delete, and optionally all later ones */

static struct {
    sqlite3_vfs vfs, *real;
    sqlite3_io_methods methods[4];
    const sqlite3_io_methods
        *real_methods[4]; /* order: campaign database and journal, backup database and journal */
    int countdown;        /* operations until the failure; negative to disable */
    bool is_persistent;
    bool has_triggered;
    bool has_campaign_failure; /* true if a failure affected the campaign's own files */
    int journal_failure_count; /* number of failures that affected the backup journal */
    int result;
} fault_injector;

static bool should_fail(bool is_backup)
{
    if (fault_injector.countdown < 0)
        return false;
    if (fault_injector.countdown > 0) {
        fault_injector.countdown--;
        return false;
    }
    fault_injector.countdown = fault_injector.is_persistent ? 0 : -1;
    fault_injector.has_triggered = true;
    fault_injector.has_campaign_failure |= !is_backup;
    return true;
}

static bool is_backup_path(const char *path)
{
    return path && strstr(path, "/backups/");
}

static bool is_backup_file(sqlite3_file *file)
{
    return file->pMethods - fault_injector.methods >= 2;
}

static const sqlite3_io_methods *get_real_methods(sqlite3_file *file)
{
    return fault_injector.real_methods[file->pMethods - fault_injector.methods];
}

static int write_with_fault(sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
    bool is_failing = should_fail(is_backup_file(file));
    int result =
        get_real_methods(file)->xWrite(file, data, is_failing ? (size + 1) / 2 : size, offset);

    return is_failing ? fault_injector.result : result;
}

static int sync_with_fault(sqlite3_file *file, int flags)
{
    return should_fail(is_backup_file(file)) ? fault_injector.result : SQLITE_OK;
}

static int delete_with_fault(sqlite3_vfs *vfs, const char *path, int sync_directory)
{
    if (should_fail(is_backup_path(path)))
        return fault_injector.result;
    return fault_injector.real->xDelete(fault_injector.real, path, 0);
}

static int open_with_fault_injection(sqlite3_vfs *vfs, const char *path, sqlite3_file *file,
                                     int flags, int *opened_flags)
{
    int result = fault_injector.real->xOpen(fault_injector.real, path, file, flags, opened_flags);
    int method_index = !(flags & SQLITE_OPEN_MAIN_DB) + (2 * is_backup_path(path));

    if (result == SQLITE_OK) {
        fault_injector.real_methods[method_index] = file->pMethods;
        fault_injector.methods[method_index] = *file->pMethods;
        fault_injector.methods[method_index].xWrite = write_with_fault;
        fault_injector.methods[method_index].xSync = sync_with_fault;
        file->pMethods = &fault_injector.methods[method_index];
    }
    return result;
}

static void install_fault_injection_vfs(void)
{
    fault_injector.real = sqlite3_vfs_find(nullptr);
    fault_injector.vfs = *fault_injector.real;
    fault_injector.vfs.zName = "faulty";
    fault_injector.vfs.xOpen = open_with_fault_injection;
    fault_injector.vfs.xDelete = delete_with_fault;
    fault_injector.countdown = -1;
    sqlite3_vfs_register(&fault_injector.vfs, true);
}

static void append_file(GString *contents, const char *stem, const char *suffix)
{
    g_autofree char *path = g_strconcat(stem, suffix, nullptr);
    g_autofree char *data = nullptr;
    gsize size = 0;

    if (g_file_get_contents(path, &data, &size, nullptr))
        g_string_append_len(g_string_append(contents, path), data, (gssize)size);
}

/* Returns all the state that opening and recovering `path` depend on: its bytes, its rollback
 * journal, the backup journal, and the names of the snapshots, which are immutable. */
static GBytes *read_disk_state(const char *path, const char *backup_directory)
{
    GString *contents = g_string_new(nullptr);
    g_autoptr(GPtrArray) backups = bn_backup_list_directory(backup_directory);

    append_file(contents, path, "");
    append_file(contents, path, "-journal");
    append_file(contents, backup_directory, "/.journal.sqlite");
    append_file(contents, backup_directory, "/.journal.sqlite-wal");
    for (guint i = 0; i < backups->len; i++)
        g_string_append(contents, ((const BnBackup *)backups->pdata[i])->id);
    return g_string_free_to_bytes(contents);
}

static void fail_each_write(const char *path, bool (*action)(BnCampaign *, GError **),
                            gint64 step_delta)
{
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, nullptr);
    gint64 expected_steps = verify_step_count(campaign);
    BnHash identity = bn_backup_read_identity(path);
    g_autofree char *backup_directory = bn_backup_get_directory(&identity, nullptr);
    g_autoptr(GBytes) verified_state = g_bytes_new(nullptr, 0);

    fault_injector.has_triggered = true;
    for (int failure_index = 0; fault_injector.has_triggered; failure_index++) {
        g_autoptr(GError) error = nullptr;

        fault_injector.countdown = failure_index;
        fault_injector.has_triggered = fault_injector.has_campaign_failure = false;
        bool is_committed = action(campaign, &error);
        fault_injector.countdown = -1;
        /* A failed backup write, such as a checkpoint, need not fail the action; the recovery below
         * verifies that no step is lost. */
        g_assert_true(is_committed ? !fault_injector.has_campaign_failure
                                   : fault_injector.has_triggered);
        if (!is_committed) {
            g_assert_error(error, BN_ERROR, BN_ERROR_STORAGE);
            fault_injector.journal_failure_count +=
                strstr(error->message, "backup journal") != nullptr;
            /* The store must stay valid, or every view would reload and discard the GM's unsaved
             * input. */
            g_assert_true(bn_store_check_status(bn_campaign_get_store(campaign), nullptr));
        } else {
            g_assert_cmpint(failure_index, >, 10);
        }
        expected_steps += is_committed ? step_delta : 0;
        g_assert_cmpint(verify_step_count(campaign), ==, expected_steps);

        /* Most failures leave the same disk state as the previous one, which is already verified.
         */
        g_autoptr(GBytes) state = read_disk_state(path, backup_directory);
        if (!is_committed && g_bytes_equal(state, verified_state))
            continue;
        g_assert_cmpint(verify_file_step_count(path, true), ==, expected_steps);
        g_assert_cmpint(count_recovered_steps(path, false), ==, expected_steps);
        g_bytes_unref(verified_state);
        verified_state = read_disk_state(path, backup_directory);
    }
}

static void test_failed_writes(void)
{
    g_autofree char *path = create_campaign_file();

    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, nullptr);

    /* Commits extra steps, because each undo that succeeds despite a failed write consumes one. */
    for (int count = 0; count < 20; count++)
        g_assert_true(commit_step(campaign, nullptr));
    g_clear_pointer(&campaign, bn_campaign_free);
    install_fault_injection_vfs();
    for (int variant = 0; variant < 4; variant++) {
        fault_injector.result = variant % 2 ? SQLITE_FULL : SQLITE_IOERR_WRITE;
        fault_injector.is_persistent = variant / 2;
        fail_each_write(path, commit_step, 1);
        fail_each_write(path, undo_step, -1);
    }
    g_assert_cmpint(fault_injector.journal_failure_count, >=, 8);
    sqlite3_vfs_unregister(&fault_injector.vfs);
}

/* --- Concurrent and killed processes */

static pid_t spawn_writer(const char *path, int max_steps, int *commit_count)
{
    pid_t child = fork();

    g_assert_cmpint(child, >=, 0);
    if (child)
        return child;

    BnCampaign *campaign = bn_campaign_open(path, nullptr);
    g_atomic_int_set(commit_count, 0);
    while (campaign && g_atomic_int_get(commit_count) < max_steps && commit_step(campaign, nullptr))
        g_atomic_int_inc(commit_count);
    _exit(0);
}

static int *map_shared_counters(void)
{
    return mmap(nullptr, 2 * sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1,
                0);
}

static void test_sigkill_preserves_commits(void)
{
    g_autofree char *path = create_campaign_file();
    g_autoptr(GRand) random = g_rand_new_with_seed(878);
    int *commit_count = map_shared_counters();
    gint64 steps = 0;
    int kill_count = g_test_thorough() ? THOROUGH_KILL_COUNT : QUICK_KILL_COUNT;

    for (int iteration = 1; iteration <= kill_count; iteration++) {
        g_atomic_int_set(commit_count, -1);

        pid_t child = spawn_writer(path, G_MAXINT, commit_count);
        while (g_atomic_int_get(commit_count) < 0)
            g_usleep(100);
        g_usleep(g_rand_int_range(random, 0, 6000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        /* The child may have committed one more step without incrementing the counter. */
        gint64 actual_steps = verify_file_step_count(path, iteration % 100 == 0);
        g_assert_cmpint(actual_steps - steps, >=, *commit_count);
        g_assert_cmpint(actual_steps - steps, <=, *commit_count + 1);
        steps = actual_steps;
        if (iteration % 20)
            continue;

        gint64 recovered = count_recovered_steps(path, true);
        g_assert_cmpint(recovered, >=, actual_steps);
        g_assert_cmpint(recovered, <=, actual_steps + 1);
        g_assert_cmpint(count_recovered_steps(path, false), ==, actual_steps);

        g_autoptr(BnCampaign) campaign = bn_campaign_open(path, nullptr);
        g_assert_null(bn_store_take_notice(bn_campaign_get_store(campaign)));
        g_assert_true(bn_backup_create_if_changed(bn_campaign_get_store(campaign),
                                                  bn_get_unix_time(), nullptr));
    }
}

static void test_concurrent_writers_lose_no_commits(void)
{
    g_autofree char *path = create_campaign_file();
    int *commit_counts = map_shared_counters();
    pid_t first = spawn_writer(path, 40, &commit_counts[0]);
    pid_t second = spawn_writer(path, 40, &commit_counts[1]);

    waitpid(first, nullptr, 0);
    waitpid(second, nullptr, 0);
    g_assert_cmpint(commit_counts[0] + commit_counts[1], >, 40);
    g_assert_cmpint(verify_file_step_count(path, true), ==, commit_counts[0] + commit_counts[1]);
    g_assert_cmpint(count_recovered_steps(path, true), ==, commit_counts[0] + commit_counts[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/faults/failed-writes", test_failed_writes);
    g_test_add_func("/faults/kills", test_sigkill_preserves_commits);
    g_test_add_func("/faults/two-writers", test_concurrent_writers_lose_no_commits);
    return g_test_run();
}
