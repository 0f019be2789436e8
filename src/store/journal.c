#include "store/journal.h"

#include "base/error.h"
#include "store/backup-directory.h"
#include "store/sql.h"

#include <glib/gstdio.h>
#include <stdarg.h>

#define SELECT_HEADS "SELECT id, number, hash, pending, change_counter, mtime_ns FROM head "

/* Write-ahead logging makes an append cost one sync. */
static const char SETUP_SQL[] =
    "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 4194304; PRAGMA synchronous = NORMAL;"
    "CREATE TABLE IF NOT EXISTS step (hash TEXT UNIQUE, parent TEXT, changeset BLOB);"
    "CREATE TABLE IF NOT EXISTS head (id INTEGER PRIMARY KEY, path TEXT UNIQUE, number INTEGER, "
    "hash TEXT, pending TEXT, change_counter INTEGER, mtime_ns INTEGER, time_us INTEGER)";

struct BnJournal {
    sqlite3 *db;
    char *path;
    BnHash identity;
    int result; /* the first failure since begin_write() */
};

/* --- SQL */

static bool is_corruption(int result)
{
    return (result & 0xff) == SQLITE_CORRUPT || result == SQLITE_NOTADB;
}

static void record_result(BnJournal *journal, int result)
{
    if (journal->result == SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        journal->result = result;
}

/* Prepares the SQL that sqlite3_mprintf() produces from `format`. Returns nullptr on failure. */
static sqlite3_stmt *prepare_statement(BnJournal *journal, const char *format, ...)
{
    sqlite3_stmt *statement = nullptr;
    va_list arguments;

    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    record_result(journal, sqlite3_prepare_v2(journal->db, sql, -1, &statement, nullptr));
    sqlite3_free(sql);
    return statement;
}

static bool fetch_row(BnJournal *journal, sqlite3_stmt *statement)
{
    int result = statement ? sqlite3_step(statement) : SQLITE_DONE;

    record_result(journal, result);
    return result == SQLITE_ROW;
}

/* Runs `statement` unless an earlier one has failed, and finalizes it. */
static void execute_statement(BnJournal *journal, sqlite3_stmt *statement)
{
    if (journal->result == SQLITE_OK)
        fetch_row(journal, statement);
    sqlite3_finalize(statement);
}

static void begin_write(BnJournal *journal, bool is_synced)
{
    if (!is_corruption(journal->result))
        journal->result = sqlite3_exec(journal->db,
                                       is_synced ? "PRAGMA synchronous = FULL; BEGIN IMMEDIATE"
                                                 : "PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE",
                                       nullptr, nullptr, nullptr);
}

static bool check_result(BnJournal *journal, GError **error)
{
    g_autofree char *name = g_filename_display_name(journal->path);

    return journal->result == SQLITE_OK ||
           bn_set_error(error, BN_ERROR_STORAGE,
                        _("The backup journal “%s” could not be written: %s"), name,
                        sqlite3_errstr(journal->result));
}

static bool commit_write(BnJournal *journal, GError **error)
{
    execute_statement(journal, prepare_statement(journal, "COMMIT"));
    if (!sqlite3_get_autocommit(journal->db))
        sqlite3_exec(journal->db, "ROLLBACK", nullptr, nullptr, nullptr);
    return check_result(journal, error);
}

/* --- Opening */

static void connect_journal(BnJournal *journal, bool create)
{
    sqlite3_close(journal->db);
    journal->result = bn_sql_open(journal->path, create, &journal->db);
    if (create && journal->result == SQLITE_OK)
        journal->result = sqlite3_exec(journal->db, SETUP_SQL, nullptr, nullptr, nullptr);
}

/* Renames a corrupt journal, so that the next connection starts an empty one. */
static void quarantine_journal(const char *path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};

    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *source = g_strconcat(path, suffixes[i], nullptr);
        g_autofree char *target = g_strconcat(path, ".corrupt", suffixes[i], nullptr);
        g_rename(source, target);
    }
}

BnJournal *bn_journal_open(const BnHash *identity, bool create, GError **error)
{
    g_autofree char *directory = bn_backup_get_directory(identity, nullptr);
    g_autoptr(BnJournal) journal = g_new0(BnJournal, 1);

    journal->identity = *identity;
    journal->path = g_build_filename(directory, ".journal.sqlite", nullptr);
    if (create && !bn_backup_create_directory(directory, error))
        return nullptr;
    connect_journal(journal, create);
    if (create && is_corruption(journal->result)) {
        quarantine_journal(journal->path);
        connect_journal(journal, create);
    }
    return check_result(journal, error) ? g_steal_pointer(&journal) : nullptr;
}

static bool has_moved(BnJournal *journal)
{
    int is_moved = 0;

    sqlite3_file_control(journal->db, "main", SQLITE_FCNTL_HAS_MOVED, &is_moved);
    return is_moved;
}

void bn_journal_free(BnJournal *journal)
{
    if (!journal)
        return;
    g_free(journal->path);
    sqlite3_close(journal->db);
    g_free(journal);
}

bool bn_journal_is_current(BnJournal *journal, const BnHash *identity)
{
    if (!journal || has_moved(journal))
        return false;
    if (is_corruption(journal->result))
        quarantine_journal(journal->path);
    return !is_corruption(journal->result) && bn_hash_equal(&journal->identity, identity);
}

/* --- Heads */

static BnHead read_head(sqlite3_stmt *row)
{
    return (BnHead){
        .id = sqlite3_column_int64(row, 0),
        .revision = {sqlite3_column_int64(row, 1), bn_hash_parse(sqlite3_column_text(row, 2))},
        .pending = bn_hash_parse(sqlite3_column_text(row, 3)),
        .fingerprint = {sqlite3_column_int64(row, 4), sqlite3_column_int64(row, 5)},
    };
}

BnHead bn_journal_get_head(BnJournal *journal, const char *path, bool fall_back_to_newest)
{
    if (!journal)
        return (BnHead){};

    g_autoptr(sqlite3_stmt) row = prepare_statement(
        journal, SELECT_HEADS "WHERE path = %Q OR %d ORDER BY path IS %Q DESC, time_us DESC", path,
        fall_back_to_newest, path);
    return fetch_row(journal, row) ? read_head(row) : (BnHead){};
}

GArray *bn_journal_list_heads(BnJournal *journal)
{
    GArray *heads = g_array_new(false, false, sizeof(BnHead));
    g_autoptr(sqlite3_stmt) rows = prepare_statement(journal, SELECT_HEADS);

    while (fetch_row(journal, rows)) {
        BnHead head = read_head(rows);
        g_array_append_val(heads, head);
    }
    return heads;
}

BnRevision bn_head_get_tip(const BnHead *head)
{
    return *head->pending.hex ? (BnRevision){head->revision.number + 1, head->pending}
                              : head->revision;
}

static void update_head(BnJournal *journal, const BnHead *head)
{
    execute_statement(
        journal,
        prepare_statement(journal,
                          "UPDATE head SET number = %lld, hash = %Q, pending = %Q, "
                          "change_counter = %lld, mtime_ns = %lld, time_us = %lld WHERE id = %lld",
                          head->revision.number, head->revision.hash.hex, head->pending.hex,
                          head->fingerprint.change_counter, head->fingerprint.mtime_ns,
                          g_get_real_time(), head->id));
}

bool bn_journal_replace_head(BnJournal *journal, const char *path, const BnHead *expected,
                             const BnHead *replacement, bool keep_previous, GError **error)
{
    begin_write(journal, true);

    BnHead current = bn_journal_get_head(journal, path, false);
    if (g_str_equal(current.revision.hash.hex, expected->revision.hash.hex) &&
        g_str_equal(current.pending.hex, expected->pending.hex)) {
        BnHead head = *replacement;

        if (keep_previous)
            execute_statement(
                journal,
                prepare_statement(journal, "UPDATE head SET path = NULL WHERE path = %Q", path));
        execute_statement(
            journal,
            prepare_statement(journal, "INSERT OR IGNORE INTO head (path) VALUES (%Q)", path));
        head.id = bn_journal_get_head(journal, path, false).id;
        update_head(journal, &head);
    }
    return commit_write(journal, error);
}

void bn_journal_invalidate_head(BnJournal *journal, gint64 id)
{
    begin_write(journal, false);
    execute_statement(
        journal,
        prepare_statement(journal, "UPDATE head SET change_counter = -2 WHERE id = %lld", id));
    commit_write(journal, nullptr);
}

void bn_journal_delete_detached_head(BnJournal *journal, gint64 id)
{
    begin_write(journal, false);
    execute_statement(
        journal,
        prepare_statement(journal, "DELETE FROM head WHERE id = %lld AND path IS NULL", id));
    commit_write(journal, nullptr);
}

/* --- Steps */

bool bn_journal_append(BnJournal *journal, const BnHead *head, GBytes *changeset, GError **error)
{
    begin_write(journal, true);

    sqlite3_stmt *insert = prepare_statement(journal, "REPLACE INTO step VALUES (%Q, %Q, ?)",
                                             head->pending.hex, head->revision.hash.hex);
    record_result(journal, sqlite3_bind_blob64(insert, 1, g_bytes_get_data(changeset, nullptr),
                                               g_bytes_get_size(changeset), SQLITE_STATIC));
    execute_statement(journal, insert);
    update_head(journal, head);
    return commit_write(journal, error);
}

void bn_journal_resolve_pending(BnJournal *journal, const BnHead *head, bool is_committed,
                                BnFileFingerprint fingerprint)
{
    BnRevision revision = is_committed ? bn_head_get_tip(head) : head->revision;

    begin_write(journal, false);
    /* The campaign file is already unlocked, so another writer may have advanced the head. */
    execute_statement(
        journal,
        prepare_statement(journal,
                          "UPDATE head SET number = %lld, hash = %Q, pending = '', "
                          "change_counter = %lld, mtime_ns = %lld WHERE id = %lld AND pending = %Q",
                          revision.number, revision.hash.hex, fingerprint.change_counter,
                          fingerprint.mtime_ns, head->id, head->pending.hex));
    commit_write(journal, nullptr);
}

BnJournalStep bn_journal_get_step(BnJournal *journal, const BnHash *hash, bool with_changeset)
{
    g_autoptr(sqlite3_stmt) row =
        prepare_statement(journal, "SELECT parent, %s FROM step WHERE hash = %Q",
                          with_changeset ? "changeset" : "NULL", hash->hex);
    if (!fetch_row(journal, row))
        return (BnJournalStep){};

    const void *data = sqlite3_column_blob(row, 1);
    return (BnJournalStep){bn_hash_parse(sqlite3_column_text(row, 0)),
                           data ? g_bytes_new(data, sqlite3_column_bytes(row, 1)) : nullptr};
}

void bn_journal_prune(BnJournal *journal, const BnHash *hash)
{
    begin_write(journal, false);
    execute_statement(journal,
                      prepare_statement(journal,
                                        "WITH RECURSIVE ancestor(hash) AS (VALUES (%Q) UNION "
                                        "SELECT parent FROM step JOIN ancestor USING (hash)) "
                                        "DELETE FROM step WHERE hash IN ancestor",
                                        hash->hex));
    commit_write(journal, nullptr);
}
