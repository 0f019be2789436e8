/* Reads the summary of a snapshot that is shown when the GM selects a backup. */

#include "rules/calendar/calendar.h"
#include "store/backup.h"
#include "store/chain.h"
#include "store/connection.h"

/* Reads only tables and columns that exist in every format version. */
BnBackupContents *bn_backup_read_contents(const char *backup_path, GError **error)
{
    g_autoptr(BnStore) store = bn_store_connect(backup_path);
    g_autoptr(sqlite3_stmt) settings =
        bn_sql_prepare(store, "SELECT ifnull(name, ''), ifnull(calendar, ''), today FROM settings");
    g_autoptr(BnBackupContents) contents = g_new0(BnBackupContents, 1);

    if (!bn_sql_fetch_row(store, settings))
        bn_sql_check_result(store, SQLITE_CORRUPT);
    if (!bn_store_check_status(store, error))
        return nullptr;

    g_autoptr(BnCalendar) calendar =
        bn_calendar_read((const char *)sqlite3_column_text(settings, 1), error);
    if (!calendar)
        return nullptr;
    contents->name = g_utf8_make_valid((const char *)sqlite3_column_text(settings, 0), -1);
    contents->date = bn_calendar_format(calendar, sqlite3_column_int(settings, 2));
    contents->last_step_label = bn_store_get_undo_label(store);
    contents->commit_count = bn_chain_get_head(store->db).number;
    contents->realm_count = bn_sql_query_integer(store, "SELECT count(*) FROM realm");
    contents->county_count = bn_sql_query_integer(store, "SELECT count(*) FROM county");
    contents->army_count = bn_sql_query_integer(store, "SELECT count(*) FROM army");
    contents->battle_count = bn_sql_query_integer(store, "SELECT count(*) FROM stored_battle");
    return bn_store_check_status(store, error) ? g_steal_pointer(&contents) : nullptr;
}

void bn_backup_contents_free(BnBackupContents *contents)
{
    if (!contents)
        return;
    g_free(contents->name);
    g_free(contents->date);
    g_free(contents->last_step_label);
    g_free(contents);
}
