#include "store/replay.h"

#include "base/error.h"
#include "base/now.h"
#include "store/backup-directory.h"
#include "store/check.h"
#include "store/connection.h"
#include "store/copy.h"
#include "store/journal.h"
#include "store/recovery.h"
#include "store/undo.h"

/* The data needed to rebuild one revision of one campaign. */
typedef struct {
    BnJournal *journal; /* nullable */
    GArray
        *hashes; /* BnHash: the target revision, followed by each of its ancestors in the journal */
    GPtrArray *snapshots; /* BnBackup *, newest first */
    GArray *revisions;    /* BnRevision of each snapshot */
} ReplayPlan;

static void clear_plan(ReplayPlan *plan)
{
    bn_journal_free(plan->journal);
    g_array_unref(plan->hashes);
    g_ptr_array_unref(plan->snapshots);
    g_array_unref(plan->revisions);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReplayPlan, clear_plan)

static ReplayPlan create_plan(const BnHash *identity, const BnRevision *target)
{
    g_autofree char *directory = bn_backup_get_directory(identity, nullptr);
    ReplayPlan plan = {
        bn_journal_open(identity, false, nullptr), g_array_new(false, false, sizeof(BnHash)),
        bn_backup_list_directory(directory), g_array_new(false, false, sizeof(BnRevision))};

    for (guint i = 0; i < plan.snapshots->len; i++) {
        BnRevision revision = bn_backup_read_revision(((BnBackup *)plan.snapshots->pdata[i])->path);
        g_array_append_val(plan.revisions, revision);
    }
    for (BnHash hash = target->hash; *hash.hex && plan.hashes->len <= target->number;) {
        g_array_append_val(plan.hashes, hash);
        hash = plan.journal ? bn_journal_get_step(plan.journal, &hash, false).parent : (BnHash){};
    }
    return plan;
}

static bool has_valid_pages(const char *path)
{
    g_autoptr(sqlite3) db = nullptr;

    return bn_sql_open(path, false, &db) == SQLITE_OK && bn_sql_check_pages(db) == SQLITE_OK;
}

/* Returns the valid snapshot nearest to the target revision of `plan`, or nullptr. Sets
 * `step_count` to the number of steps between them. */
static const BnBackup *find_base(const ReplayPlan *plan, guint *step_count)
{
    for (*step_count = 0; *step_count < plan->hashes->len; ++*step_count)
        for (guint i = 0; i < plan->snapshots->len; i++)
            if (bn_hash_equal(&g_array_index(plan->revisions, BnRevision, i).hash,
                              &g_array_index(plan->hashes, BnHash, *step_count)) &&
                has_valid_pages(((BnBackup *)plan->snapshots->pdata[i])->path))
                return plan->snapshots->pdata[i];
    return nullptr;
}

bool bn_replay_has_base(const BnHash *identity, const BnRevision *revision)
{
    g_auto(ReplayPlan) plan = create_plan(identity, revision);
    guint step_count = 0;

    return find_base(&plan, &step_count) != nullptr;
}

/* Atomically applies the step that produces `hash`, after verifying it against the hash chain. */
static bool apply_step(sqlite3 *db, BnJournal *journal, const BnHash *hash)
{
    g_autoptr(GBytes) changeset = bn_journal_get_step(journal, hash, true).changeset;
    if (!changeset)
        return false;

    BnRevision parent = bn_chain_get_head(db);
    BnRevision revision = bn_chain_derive_revision(&parent, changeset);
    return bn_hash_equal(&revision.hash, hash) &&
           sqlite3changeset_apply(db, (int)g_bytes_get_size(changeset),
                                  (void *)g_bytes_get_data(changeset, nullptr), nullptr,
                                  bn_undo_abort_on_conflict, nullptr) == SQLITE_OK &&
           bn_chain_append(db, &revision) == SQLITE_OK;
}

/* Copies `base` to `temporary_path`, and applies as many of the last `step_count` steps of `plan`
 * as possible. Error messages name `target`. */
static bool replay_steps(const ReplayPlan *plan, const BnBackup *base, guint step_count,
                         const char *temporary_path, const char *target, GError **error)
{
    g_autoptr(BnStore) source = bn_store_connect(base->path);
    if (!bn_store_check_status(source, error) ||
        !bn_store_write_pages(source, temporary_path, target, error))
        return false;

    g_autoptr(BnStore) copy = bn_store_connect(temporary_path);
    if (bn_sql_run(copy, "PRAGMA journal_mode = MEMORY; BEGIN"))
        while (step_count > 0 && apply_step(copy->db, plan->journal,
                                            &g_array_index(plan->hashes, BnHash, step_count - 1)))
            step_count--;
    bn_sql_run(copy, "COMMIT");
    return bn_store_check_status(copy, error);
}

char *bn_replay_ensure_snapshot(const BnHash *identity, const BnRevision *revision,
                                BnBackupCause cause)
{
    g_auto(ReplayPlan) plan = create_plan(identity, revision);
    guint step_count = 0;
    const BnBackup *base = find_base(&plan, &step_count);
    if (!base || step_count == 0)
        return base ? g_strdup(base->path) : nullptr;

    g_autofree char *directory = bn_backup_get_directory(identity, nullptr);
    g_auto(BnTempFilePath) temporary_path = bn_temp_file_choose_path(base->path);
    if (!replay_steps(&plan, base, step_count, temporary_path, directory, nullptr) ||
        bn_backup_read_revision(temporary_path).number != revision->number)
        return nullptr;
    return bn_backup_publish(temporary_path, directory,
                             base->cause == BN_BACKUP_FAILED_CHECK ? base->cause : cause,
                             bn_get_unix_time(), nullptr);
}

/* Returns the last commit at `campaign_path` (nullable). Its hash is empty if none is known. */
static BnRevision get_last_commit(const BnHash *identity, const char *campaign_path)
{
    g_autoptr(BnJournal) journal =
        *identity->hex ? bn_journal_open(identity, false, nullptr) : nullptr;
    BnHead head = bn_journal_get_head(journal, campaign_path, true);

    /* If the file is still at the head revision, the pending commit did not complete. */
    if (*head.pending.hex && campaign_path) {
        BnRevision stored = bn_backup_read_revision(campaign_path);
        if (bn_hash_equal(&stored.hash, &head.revision.hash))
            return stored;
    }
    return bn_head_get_tip(&head);
}

static char *ensure_head_snapshot(const BnHash *identity, const char *campaign_path)
{
    BnRevision revision = get_last_commit(identity, campaign_path);
    return *revision.hash.hex
               ? bn_replay_ensure_snapshot(identity, &revision, BN_BACKUP_FROM_JOURNAL)
               : nullptr;
}

void bn_replay_snapshot_head(const BnHash *identity, const char *campaign_path)
{
    g_free(ensure_head_snapshot(identity, campaign_path));
}

/* Returns the identity of the campaign to recover at `campaign_path`. If the file's identity
 * differs from that of the campaign last modified at that path, a corrupt file's own identity is
 * used; a valid file is taken to have overwritten that campaign. */
static BnHash select_identity(const char *campaign_path)
{
    BnHash stored = bn_backup_read_identity(campaign_path);
    BnHash indexed = bn_backup_get_indexed_identity(campaign_path);

    if (!*stored.hex || !*indexed.hex || bn_hash_equal(&stored, &indexed))
        return *stored.hex ? stored : indexed;
    return has_valid_pages(campaign_path) ? indexed : stored;
}

/* Returns the newest valid element of `backups`, or nullptr. Skips backups whose identity is set
 * and differs from `identity`. */
static const BnBackup *find_newest_valid_backup(const GPtrArray *backups, const BnHash *identity)
{
    for (guint i = 0; i < backups->len; i++) {
        const BnBackup *backup = backups->pdata[i];
        BnHash owner = bn_backup_read_identity(backup->path);

        if ((!*owner.hex || bn_hash_equal(&owner, identity)) && backup->size &&
            has_valid_pages(backup->path))
            return backup;
    }
    return nullptr;
}

char *bn_replay_find_best_snapshot(const char *campaign_path)
{
    /* Reading a corrupt snapshot must not start a replay, which would read it again. */
    if (!*campaign_path || bn_backup_is_snapshot_path(campaign_path))
        return nullptr;

    BnHash identity = select_identity(campaign_path);
    char *path = ensure_head_snapshot(&identity, campaign_path);
    if (path)
        return path;

    g_autoptr(GPtrArray) backups = bn_backup_list(campaign_path);
    const BnBackup *newest = find_newest_valid_backup(backups, &identity);
    return newest ? g_strdup(newest->path) : nullptr;
}

void bn_recovery_update_snapshots(const char *campaign_path)
{
    if (campaign_path) {
        g_autofree char *path = g_canonicalize_filename(campaign_path, nullptr);
        BnHash identity = select_identity(path);

        bn_replay_snapshot_head(&identity, path);
        return;
    }

    g_autoptr(GArray) identities = bn_backup_list_identities();
    for (guint i = 0; i < identities->len; i++)
        bn_replay_snapshot_head(&g_array_index(identities, BnHash, i), nullptr);
}

/* Returns the number of commits after `revision` in the file at `campaign_path`. */
static gint64 count_commits_after(const char *campaign_path, const BnRevision *revision)
{
    g_autoptr(sqlite3) db = nullptr;

    return bn_sql_open(campaign_path, false, &db) == SQLITE_OK && bn_chain_contains(db, revision)
               ? bn_chain_get_head(db).number - revision->number
               : 0;
}

bool bn_recovery_is_file_ahead(const char *campaign_path)
{
    g_autofree char *path = g_canonicalize_filename(campaign_path, nullptr);
    BnHash identity = select_identity(path);
    BnRevision last = get_last_commit(&identity, path);

    return !*last.hash.hex || count_commits_after(path, &last) > 0;
}

bool bn_recovery_write_latest(const char *campaign_path, const char *new_path,
                              BnRecoveryResult *result, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(campaign_path, nullptr);
    g_autofree char *name = g_filename_display_name(campaign_path);
    BnHash identity = select_identity(path);
    BnRevision last = get_last_commit(&identity, path);
    g_auto(ReplayPlan) plan = create_plan(&identity, &last);
    g_autoptr(GPtrArray) backups = bn_backup_list(path);
    guint step_count = 0;
    const BnBackup *base = find_base(&plan, &step_count);

    if (!base) {
        base = find_newest_valid_backup(backups, &identity);
        step_count = 0;
    }
    if (!base)
        return bn_set_error(error, BN_ERROR_NOT_FOUND, _("“%s” has no backup that can be read"),
                            name);

    g_auto(BnTempFilePath) temporary_path = bn_temp_file_choose_path(new_path);
    if (!bn_store_validate_new_path(new_path, error) ||
        !replay_steps(&plan, base, step_count, temporary_path, new_path, error))
        return false;

    BnRevision recovered_revision = bn_backup_read_revision(temporary_path);
    gint64 missing_count = MAX(last.number - recovered_revision.number,
                               count_commits_after(path, &recovered_revision));
    *result =
        (BnRecoveryResult){bn_hash_equal(&recovered_revision.hash, &last.hash) && !missing_count,
                           missing_count, base->time};
    return bn_temp_file_publish(temporary_path, new_path, error);
}
