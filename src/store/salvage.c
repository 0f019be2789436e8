#include "store/salvage.h"

#include "base/error.h"
#include "base/text.h"
#include "store/rows.h"
#include "store/schema.h"
#include "store/sql.h"

/* After an unreadable page, the scan seeks higher ids with a stride that grows by one every
 * PROBES_PER_STRIDE failures. MAX_FAILED_PROBES consecutive failures span about 200,000 ids. */
static constexpr int PROBES_PER_STRIDE = 1000;
static constexpr int MAX_FAILED_PROBES = 20000;

typedef struct {
    gint64 row_count;
    gint64 invalid_row_count; /* rows that were dropped, or in which a value was reset */
    bool has_unreadable_pages;
} TableSalvage;

/* Copies `row` to `target`. An invalid value is reset to the field's default; if that is also
 * invalid, the row is dropped. */
static void copy_row(BnStore *target, const BnKind *kind, sqlite3_stmt *row, TableSalvage *salvage)
{
    void *record = bn_record_new(kind);
    BnId id = sqlite3_column_int64(row, 0);
    bool is_usable = id >= 1 && id <= BN_MAX_ID;
    bool is_intact = is_usable;

    *(BnId *)record = id;
    for (int i = 0; kind->fields[i].name && i + 1 < sqlite3_column_count(row); i++) {
        const BnField *field = &kind->fields[i];

        bn_row_read_value(field, record, row, i + 1);
        if (bn_field_check(field, record, nullptr))
            continue;
        if (bn_field_is_text(field))
            bn_field_set_text(field, record, nullptr);
        else
            bn_field_set_number(field, record, field->initial);
        is_intact = false;
        is_usable &= bn_field_check(field, record, nullptr) != false;
    }
    if (is_usable)
        bn_store_put(target, kind, record);
    salvage->row_count += is_usable;
    salvage->invalid_row_count += !is_intact;
    bn_record_free(kind, record);
}

static TableSalvage copy_table(sqlite3 *db, BnStore *target, const BnKind *kind)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT * FROM \"%s\" WHERE id > ? ORDER BY id", kind->name);
    g_autoptr(sqlite3_stmt) rows = nullptr;
    TableSalvage salvage = {};
    BnId last_id = 0;

    if (sqlite3_prepare_v2(db, sql, -1, &rows, nullptr) != SQLITE_OK)
        return (TableSalvage){.has_unreadable_pages = bn_schema_get_format_1_field_count(kind) > 0};
    for (int failure_count = 0; failure_count < MAX_FAILED_PROBES; failure_count++) {
        int result = SQLITE_OK;

        sqlite3_reset(rows);
        sqlite3_bind_int64(rows, 1, last_id);
        /* An out-of-order id also indicates corruption, and would prevent the scan from
         * terminating. */
        while ((result = sqlite3_step(rows)) == SQLITE_ROW &&
               sqlite3_column_int64(rows, 0) > last_id &&
               sqlite3_column_int64(rows, 0) <= BN_MAX_ID) {
            last_id = sqlite3_column_int64(rows, 0);
            failure_count = 0;
            copy_row(target, kind, rows, &salvage);
        }
        if (result == SQLITE_DONE)
            break;
        salvage.has_unreadable_pages = true;
        last_id += 1 + (failure_count / PROBES_PER_STRIDE);
    }
    return salvage;
}

static void report_losses(const BnKind *kind, const TableSalvage *salvage, GPtrArray *losses)
{
    const char *table = kind->plural_label ? _(kind->plural_label) : kind->plural;

    if (salvage->has_unreadable_pages)
        g_ptr_array_add(losses, g_strdup_printf(_("%s: rows are missing. Rows saved: %s."), table,
                                                bn_format_grouped(salvage->row_count).text));
    if (salvage->invalid_row_count)
        g_ptr_array_add(losses,
                        g_strdup_printf(_("%s: invalid values are missing. Rows affected: %s."),
                                        table, bn_format_grouped(salvage->invalid_row_count).text));
}

bool bn_salvage_copy_rows(const char *path, BnStore *target, GPtrArray *losses, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(sqlite3) db = nullptr;
    gint64 row_count = 0;

    /* With a writable schema SQLite reads a truncated file, and skips schema rows that are corrupt.
     */
    bn_sql_open(path, false, &db);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 0, nullptr);
    sqlite3_exec(db, "PRAGMA query_only = ON; PRAGMA writable_schema = ON", nullptr, nullptr,
                 nullptr);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        TableSalvage salvage = copy_table(db, target, *kind);

        row_count += salvage.row_count;
        report_losses(*kind, &salvage, losses);
    }
    return row_count
               ? bn_store_check_status(target, error)
               : bn_set_error(error, BN_ERROR_CORRUPT, _("No record can be read from “%s”"), name);
}
