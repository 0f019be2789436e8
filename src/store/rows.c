#include "store/rows.h"

#include "base/error.h"
#include "base/text.h"
#include "store/connection.h"

GString *bn_row_build_select(const BnKind *kind)
{
    GString *sql = g_string_new("SELECT id");

    for (const BnField *field = kind->fields; field->name; field++)
        g_string_append_printf(sql, ", \"%s\"", field->name);
    g_string_append_printf(sql, " FROM \"%s\"", kind->name);
    return sql;
}

void bn_row_read_value(const BnField *field, void *record, sqlite3_stmt *row, int column)
{
    if (bn_field_is_text(field)) {
        bn_field_set_text(field, record, (const char *)sqlite3_column_text(row, column));
    } else if (field->type == BN_FIELD_CHOICE) {
        const char *key = (const char *)sqlite3_column_text(row, column);
        bn_field_set_number(field, record, key ? bn_field_find_choice(field, key) : -1);
    } else if (field->type == BN_FIELD_BYTES) {
        const void *data = sqlite3_column_blob(row, column);
        g_autoptr(GBytes) bytes = g_bytes_new(data, sqlite3_column_bytes(row, column));
        bn_field_set_bytes(field, record, bytes);
    } else if (field->type == BN_FIELD_REAL) {
        bn_field_set_real(field, record, sqlite3_column_double(row, column));
    } else if (bn_field_is_money(field)) {
        bn_field_set_number(field, record, bn_money_decode(sqlite3_column_int64(row, column)));
    } else {
        bn_field_set_number(field, record, sqlite3_column_int64(row, column));
    }
}

void *bn_row_read(BnStore *store, const BnKind *kind, sqlite3_stmt *row)
{
    void *record = g_malloc0(kind->size);
    BnId id = sqlite3_column_int64(row, 0);
    g_autoptr(GError) local_error = nullptr;
    int column = 1;

    *(BnId *)record = id;
    if (id < 1 || id > BN_MAX_ID)
        g_set_error(&local_error, BN_ERROR, BN_ERROR_INVALID, _("no record may have that id"));
    for (const BnField *field = kind->fields; field->name && !local_error; field++) {
        bn_row_read_value(field, record, row, column++);
        (void)bn_field_check(field, record, &local_error);
    }
    if (!local_error)
        return record;
    g_prefix_error(&local_error, "%s %s: ", kind->name, bn_format_plain(id).text);
    bn_store_set_corruption_error(store, local_error->message);
    bn_record_free(kind, record);
    return nullptr;
}

void *bn_row_fetch(BnStore *store, BnTable *table, BnId id)
{
    void *record = nullptr;

    if (!table->select_one) {
        g_autoptr(GString) sql = g_string_append(bn_row_build_select(table->kind), " WHERE id = ?");
        table->select_one = bn_sql_prepare(store, sql->str);
    }
    sqlite3_bind_int64(table->select_one, 1, id);
    if (bn_sql_fetch_row(store, table->select_one))
        record = bn_row_read(store, table->kind, table->select_one);
    sqlite3_reset(table->select_one);
    return record;
}

static int bind_value(const BnField *field, const void *record, sqlite3_stmt *statement,
                      int parameter_index)
{
    if (bn_field_is_text(field))
        return sqlite3_bind_text(statement, parameter_index, bn_field_get_text(field, record), -1,
                                 SQLITE_STATIC);
    if (field->type == BN_FIELD_REAL)
        return sqlite3_bind_double(statement, parameter_index, bn_field_get_real(field, record));
    if (field->type == BN_FIELD_BYTES) {
        gsize size = 0;
        const void *data = g_bytes_get_data(bn_field_get_bytes(field, record), &size);
        return sqlite3_bind_blob64(statement, parameter_index, size ? data : "", size,
                                   SQLITE_STATIC);
    }

    gint64 number = bn_field_get_number(field, record);
    if (field->type == BN_FIELD_CHOICE)
        return sqlite3_bind_text(statement, parameter_index, field->choices[number].key, -1,
                                 SQLITE_STATIC);
    if (field->type == BN_FIELD_LINK && !number)
        return sqlite3_bind_null(statement, parameter_index);
    return sqlite3_bind_int64(statement, parameter_index,
                              bn_field_is_money(field) ? bn_money_encode(number) : number);
}

static sqlite3_stmt *prepare_upsert(BnStore *store, const BnTable *table)
{
    g_autoptr(GString) sql = g_string_new(nullptr);

    g_string_printf(sql, "INSERT INTO \"%s\" VALUES (?1", table->kind->name);
    for (guint i = 0; i < table->field_count; i++)
        g_string_append_printf(sql, ", ?%u", i + 2);
    g_string_append(sql, ") ON CONFLICT DO UPDATE SET");
    for (guint i = 0; i < table->field_count; i++)
        g_string_append_printf(sql, "%s \"%s\" = ?%u", i ? "," : "", table->kind->fields[i].name,
                               i + 2);
    return bn_sql_prepare(store, sql->str);
}

static bool execute_with_id(BnStore *store, sqlite3_stmt *statement, BnId id)
{
    sqlite3_bind_int64(statement, 1, id);
    bn_sql_fetch_row(store, statement);
    sqlite3_reset(statement);
    return !store->error;
}

bool bn_row_write(BnStore *store, BnTable *table, const void *record)
{
    if (!table->upsert)
        table->upsert = prepare_upsert(store, table);
    for (guint i = 0; i < table->field_count && !store->error; i++)
        bn_sql_check_result(store,
                            bind_value(&table->kind->fields[i], record, table->upsert, (int)i + 2));
    return !store->error && execute_with_id(store, table->upsert, bn_record_get_id(record));
}

bool bn_row_delete(BnStore *store, BnTable *table, BnId id)
{
    if (!table->delete_one) {
        g_autofree char *sql =
            g_strdup_printf("DELETE FROM \"%s\" WHERE id = ?", table->kind->name);
        table->delete_one = bn_sql_prepare(store, sql);
    }
    return execute_with_id(store, table->delete_one, id);
}
