#include "store/backup-retention.h"

#include "base/now.h"
#include "store/backup-directory.h"
#include "store/journal.h"
#include "store/replay.h"
#include "store/sql.h"

#include <glib/gstdio.h>

constexpr int MIN_RETAINED_COUNT = 2;
constexpr int MAX_RANK = 8;
static constexpr gint64 MAX_BYTES = 1000000000;
/* The journal retains the commits since this many routine snapshots, in case the newer snapshots
 * are corrupt. */
static constexpr guint JOURNALED_SNAPSHOT_COUNT = 3;

/* Each tier retains the newest backup of each of the latest `count` periods that have a backup.
 * `period` is in seconds. */
static const struct {
    gint64 period;
    int count;
} tiers[] = {{1, 6}, {BN_SECONDS_PER_DAY, 7}, {7 * BN_SECONDS_PER_DAY, MAX_RANK}};

/* Returns the lowest position in any tier of the backup at `index`, among backups of the same
 * cause: 0 for the newest backup, and MAX_RANK + 1 if no tier retains it. */
static int get_retention_rank(const GPtrArray *backups, guint index)
{
    const BnBackup *backup = backups->pdata[index];
    int rank = index ? MAX_RANK + 1 : 0;

    for (gsize tier = 0; tier < G_N_ELEMENTS(tiers); tier++) {
        gint64 last_period = -1;
        int position = 0;

        for (guint i = 0; i <= index; i++) {
            const BnBackup *newer = backups->pdata[i];
            if (newer->cause != backup->cause || newer->time / tiers[tier].period == last_period)
                continue;
            last_period = newer->time / tiers[tier].period;
            if (++position <= tiers[tier].count && i == index)
                rank = MIN(rank, position);
        }
    }
    return rank;
}

/* Allocates `max_bytes` to the tiers round-robin, so that a large campaign retains more than its
 * last hour. */
void bn_backups_apply_retention(const GPtrArray *backups, gint64 max_bytes)
{
    gint64 retained_bytes = 0;
    int retained_count = 0;

    for (int rank = 0; rank <= MAX_RANK + 1; rank++) {
        for (guint i = backups->len; i > 0; i--) {
            const BnBackup *backup = backups->pdata[i - 1];
            if (backup->is_misdated || get_retention_rank(backups, i - 1) != rank)
                continue;
            if (rank <= MAX_RANK && (retained_count < MIN_RETAINED_COUNT ||
                                     retained_bytes + backup->size <= max_bytes)) {
                retained_bytes += backup->size;
                retained_count++;
            } else {
                g_unlink(backup->path);
            }
        }
    }
}

/* Ensures that each head that has diverged from `branch_db` has its own snapshot, before snapshots
 * of that branch are deleted. Other heads on the branch are invalidated, so that they take a
 * snapshot before they diverge. Returns false if a head has a base snapshot but could not be
 * rebuilt from it. */
static bool snapshot_diverged_heads(BnJournal *journal, sqlite3 *branch_db,
                                    const char *campaign_path)
{
    g_autoptr(GArray) heads = bn_journal_list_heads(journal);
    gint64 own_id = bn_journal_get_head(journal, campaign_path, false).id;
    BnHash identity = bn_chain_get_identity(branch_db);
    bool all_preserved = true;

    for (guint i = 0; i < heads->len; i++) {
        const BnHead *head = &g_array_index(heads, BnHead, i);
        BnRevision tip = bn_head_get_tip(head);
        if (head->id == own_id)
            continue;
        if (bn_chain_contains(branch_db, &tip)) {
            bn_journal_invalidate_head(journal, head->id);
            continue;
        }

        g_autofree char *path = bn_replay_ensure_snapshot(&identity, &tip, BN_BACKUP_OTHER_BRANCH);
        if (path)
            bn_journal_delete_detached_head(journal, head->id);
        else
            all_preserved &= !bn_replay_has_base(&identity, &tip);
    }
    return all_preserved;
}

static void prune_journal(BnJournal *journal, const GPtrArray *backups)
{
    guint routine_count = 0;

    for (guint i = 0; i < backups->len; i++) {
        const BnBackup *backup = backups->pdata[i];
        if (backup->cause != BN_BACKUP_ROUTINE || !g_file_test(backup->path, G_FILE_TEST_EXISTS) ||
            ++routine_count < JOURNALED_SNAPSHOT_COUNT)
            continue;

        BnRevision revision = bn_backup_read_revision(backup->path);
        bn_journal_prune(journal, &revision.hash);
        return;
    }
}

void bn_backup_prune_directory(const char *directory, const char *newest_path,
                               const char *campaign_path)
{
    g_autoptr(sqlite3) branch_db = nullptr;
    if (bn_sql_open(newest_path, false, &branch_db) != SQLITE_OK)
        return;

    BnHash identity = bn_chain_get_identity(branch_db);
    g_autoptr(BnJournal) journal =
        *identity.hex ? bn_journal_open(&identity, false, nullptr) : nullptr;
    if (journal && !snapshot_diverged_heads(journal, branch_db, campaign_path))
        return;

    g_autoptr(GPtrArray) backups = bn_backup_list_directory(directory);
    g_autoptr(GPtrArray) valid_backups = g_ptr_array_new();
    g_autoptr(GPtrArray) failed_backups = g_ptr_array_new();
    for (guint i = 0; i < backups->len; i++) {
        BnBackup *backup = backups->pdata[i];
        BnRevision revision = bn_backup_read_revision(backup->path);

        /* Snapshots of other branches are never pruned here. */
        if (!*revision.hash.hex || bn_chain_contains(branch_db, &revision))
            g_ptr_array_add(
                backup->cause == BN_BACKUP_FAILED_CHECK ? failed_backups : valid_backups, backup);
    }
    bn_backups_apply_retention(valid_backups, MAX_BYTES);
    bn_backups_apply_retention(failed_backups, 0);
    if (journal)
        prune_journal(journal, valid_backups);
}
