#include "store/journaling.h"

#include "base/error.h"
#include "base/now.h"
#include "base/text.h"
#include "store/backup-directory.h"
#include "store/connection.h"
#include "store/journal.h"
#include "store/refresh.h"
#include "store/replay.h"
#include "store/undo.h"

#include <glib/gstdio.h>
#include <string.h>

/* The offset of the big-endian file change counter in SQLite's database header. */
static constexpr int CHANGE_COUNTER_OFFSET = 24;

struct BnJournaling {
    BnJournal *journal;       /* nullable */
    sqlite3_session *session; /* records the tables that the undo session does not */
    bool is_disabled;         /* see bn_store_disable_backups() */
};

BnJournaling *bn_journaling_new(void)
{
    return g_new0(BnJournaling, 1);
}

void bn_journaling_free(BnJournaling *journaling)
{
    bn_journal_free(journaling->journal);
    g_free(journaling);
}

BnHead bn_journaling_get_latest_head(BnStore *store)
{
    return bn_journal_get_head(store->journaling->journal, store->path, true);
}

/* Reads through SQLite's file descriptor, because closing a second descriptor would release the
 * process's locks on the file. */
static BnFileFingerprint read_fingerprint(BnStore *store)
{
    sqlite3_file *file = nullptr;
    guint32 counter = 0;
    GStatBuf status = {};

    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (file && file->pMethods)
        file->pMethods->xRead(file, &counter, sizeof counter, CHANGE_COUNTER_OFFSET);
    g_stat(store->path, &status);
    return (BnFileFingerprint){
        GUINT32_FROM_BE(counter),
        (gint64)((guint64)status.st_mtim.tv_sec * 1000000000 + (guint64)status.st_mtim.tv_nsec)};
}

static bool is_same_fingerprint(BnFileFingerprint a, BnFileFingerprint b)
{
    return a.change_counter == b.change_counter && a.mtime_ns == b.mtime_ns;
}

static bool is_journaled(const BnFileState *state)
{
    const BnHead *head = &state->head;
    bool is_at_head = bn_hash_equal(&state->revision.hash, &head->revision.hash);

    if (!*head->pending.hex)
        return is_at_head && is_same_fingerprint(state->fingerprint, head->fingerprint);
    /* The writer has not recorded the new mtime: it was killed, or has not reached that step yet.
     */
    return (is_at_head || bn_hash_equal(&state->revision.hash, &head->pending)) &&
           state->fingerprint.change_counter == head->fingerprint.change_counter + !is_at_head;
}

/* Begins a read transaction unless one is open, so that no commit occurs between the reads. Pass
 * the result to end_read(). */
static bool begin_read(BnStore *store)
{
    return sqlite3_get_autocommit(store->db) &&
           sqlite3_exec(store->db, "BEGIN", nullptr, nullptr, nullptr) == SQLITE_OK;
}

static void end_read(BnStore *store, bool has_begun)
{
    if (has_begun)
        sqlite3_exec(store->db, "COMMIT", nullptr, nullptr, nullptr);
}

BnFileState bn_journaling_read_state(BnStore *store)
{
    bool has_begun = begin_read(store);
    BnFileState state = {.identity = bn_chain_get_identity(store->db)};

    state.revision = bn_chain_get_head(store->db);
    state.fingerprint = read_fingerprint(store);
    if (!bn_journal_is_current(store->journaling->journal, &state.identity)) {
        bn_journal_free(store->journaling->journal);
        store->journaling->journal =
            *state.identity.hex ? bn_journal_open(&state.identity, false, nullptr) : nullptr;
    }
    state.head = bn_journal_get_head(store->journaling->journal, store->path, false);
    state.is_journaled = is_journaled(&state);
    end_read(store, has_begun);
    return state;
}

bool bn_journaling_rebase(BnStore *store, const BnFileState *state, GError **error)
{
    if (!*state->identity.hex)
        return true;
    if (!bn_backup_index_path(store->path, &state->identity, error))
        return false;
    if (state->is_journaled || !is_same_fingerprint(state->fingerprint, read_fingerprint(store)))
        return true;

    BnRevision tip = bn_head_get_tip(&state->head);
    BnHead head = {.revision = state->revision, .fingerprint = state->fingerprint};
    BnJournal *journal = nullptr;

    /* Discard the journal if it has reported corruption. */
    if (!bn_journal_is_current(store->journaling->journal, &state->identity))
        g_clear_pointer(&store->journaling->journal, bn_journal_free);
    journal = bn_journal_open(&state->identity, true, error);
    bn_journal_free(store->journaling->journal);
    store->journaling->journal = journal;
    return journal &&
           bn_journal_replace_head(journal, store->path, &state->head, &head,
                                   state->head.id && !bn_chain_contains(store->db, &tip), error);
}

/* --- Older and diverged copies */

static bool snapshot_contains(const char *snapshot_path, const BnRevision *revision)
{
    g_autoptr(sqlite3) db = nullptr;
    return bn_sql_open(snapshot_path, false, &db) == SQLITE_OK && bn_chain_contains(db, revision);
}

static void report_lost_commits(BnStore *store, const BnFileState *state, const BnHead *head)
{
    BnRevision tip = bn_head_get_tip(head);
    g_autofree char *name = g_filename_display_basename(store->path);
    g_autofree char *snapshot =
        bn_replay_ensure_snapshot(&state->identity, &tip, BN_BACKUP_OTHER_BRANCH);
    gint64 step_count = tip.number - state->revision.number;
    GString *notice = g_string_new(nullptr);

    if (snapshot && snapshot_contains(snapshot, &state->revision))
        g_string_printf(
            notice,
            bn_plural("“%s” is an older copy of this campaign, and lacks %s later step.",
                      "“%s” is an older copy of this campaign, and lacks %s later steps.",
                      step_count),
            name, bn_format_grouped(step_count).text);
    else
        g_string_printf(notice,
                        _("“%s” has diverged from the copy that was last played on this computer, "
                          "and is missing some of its steps."),
                        name);
    if (snapshot) {
        g_autofree char *id = g_path_get_basename(snapshot);

        *strrchr(id, '.') = '\0';
        g_string_append_printf(g_string_append_c(notice, ' '),
                               _("That history is kept in the backup “%s”."), id);
    }
    bn_store_set_notice(store, g_string_free(notice, false));
}

void bn_journaling_detect_lost_commits(BnStore *store)
{
    if (!store->path || store->file_db || bn_backup_is_snapshot_path(store->path))
        return;

    bool has_begun = begin_read(store);
    BnFileState state = bn_journaling_read_state(store);
    BnHead head = bn_journaling_get_latest_head(store);
    bool lacks_commits = head.id && !bn_chain_contains(store->db, &head.revision);
    end_read(store, has_begun);

    BnHash indexed = bn_backup_get_indexed_identity(store->path);
    if (*indexed.hex && *state.identity.hex && !bn_hash_equal(&indexed, &state.identity)) {
        g_autofree char *name = g_filename_display_basename(store->path);

        bn_replay_snapshot_head(&indexed, store->path);
        bn_store_set_notice(
            store, g_strdup_printf(_("“%s” now contains a different campaign. The previous "
                                     "one is kept in the backups, up to its last step."),
                                   name));
    } else if (lacks_commits) {
        report_lost_commits(store, &state, &head);
    }
}

/* --- Commits */

/* Table filter that excludes the tables that the undo session records, because that session's
 * changeset is reused. */
static int is_recorded_table(void *data, const char *table_name)
{
    BnStore *store = data;
    return !bn_undo_is_recording(store) || !bn_undo_covers_table(store, table_name);
}

void bn_store_disable_backups(BnStore *store)
{
    store->journaling->is_disabled = true;
}

void bn_journaling_begin(BnStore *store)
{
    if (store->path &&
        bn_sql_check_result(store,
                            sqlite3session_create(store->db, "main", &store->journaling->session)))
        sqlite3session_table_filter(store->journaling->session, is_recorded_table, store);
}

void bn_journaling_end(BnStore *store)
{
    g_clear_pointer(&store->journaling->session, sqlite3session_delete);
}

static int append_bytes(void *array, const void *data, int size)
{
    g_byte_array_append(array, data, size);
    return SQLITE_OK;
}

/* Ends the recording and returns its changeset. Changesets of different tables are joined by
 * concatenating their bytes. */
static GBytes *take_changeset(BnStore *store)
{
    GByteArray *bytes = bn_undo_take_changeset(store);

    if (store->journaling->session && !store->error)
        bn_sql_check_result(
            store, sqlite3session_changeset_strm(store->journaling->session, append_bytes, bytes));
    bn_journaling_end(store);
    return g_byte_array_free_to_bytes(bytes);
}

/* Snapshots the state before the open transaction, which a second connection still sees, and
 * rereads `state`. A failure rejects the commit, unless the journal covers the file anyway, as
 * after a snapshot that fails its check; the failure then becomes the store's notice. */
static void take_base_snapshot(BnStore *store, BnFileState *state)
{
    g_autoptr(BnStore) reader = bn_store_connect(store->path);
    g_autoptr(GError) error = nullptr;

    reader->hooks = store->hooks;
    if (bn_store_check_status(reader, &error))
        (void)bn_backup_create_snapshot(reader, BN_BACKUP_ROUTINE, bn_get_unix_time(), &error);
    *state = bn_journaling_read_state(store);
    if (!error || bn_store_handle_corruption(store, error))
        return;
    if (state->is_journaled) {
        bn_store_set_notice(store, g_strdup(error->message));
        return;
    }
    bn_store_take_error(store,
                        g_error_new(BN_ERROR, BN_ERROR_STORAGE,
                                    _("%s. No step is stored without a backup: make that location "
                                      "writable, or set XDG_DATA_HOME to one that is."),
                                    error->message));
    store->is_disk_write_error = true;
}

/* Returns the head that is pending in the journal; its id is 0 if there is none. */
static BnHead record_commit(BnStore *store, GBytes *changeset)
{
    BnFileState state = bn_journaling_read_state(store);
    if (!state.is_journaled)
        take_base_snapshot(store, &state);

    BnRevision revision = bn_chain_derive_revision(&state.revision, changeset);
    BnHead head = {state.head.id, state.revision, revision.hash, state.fingerprint};
    GError *error = nullptr;

    if (store->error || !bn_sql_check_result(store, bn_chain_append(store->db, &revision)) ||
        !state.is_journaled)
        return (BnHead){};
    if (bn_journal_append(store->journaling->journal, &head, changeset, &error))
        return head;
    bn_store_take_error(store, error);
    store->is_disk_write_error = true;
    return (BnHead){};
}

void bn_journaling_commit(BnStore *store)
{
    g_autoptr(GBytes) changeset = take_changeset(store);
    BnHead head = !store->error && !store->journaling->is_disabled && g_bytes_get_size(changeset)
                      ? record_commit(store, changeset)
                      : (BnHead){};
    bool is_committed = bn_sql_run(store, "COMMIT");

    if (!is_committed && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", nullptr, nullptr, nullptr);
    if (!head.id)
        return;

    /* After a failure the file may hold a hot rollback journal, so its counter is not read. */
    BnFileFingerprint fingerprint = {head.fingerprint.change_counter + is_committed,
                                     read_fingerprint(store).mtime_ns};
    bn_journal_resolve_pending(store->journaling->journal, &head, is_committed, fingerprint);
}
