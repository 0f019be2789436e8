#include "store/query.h"

#include "base/text.h"
#include "store/bulk-load.h"
#include "store/connection.h"
#include "store/record-cache.h"
#include "store/rows.h"
#include "store/transaction.h"

#include <string.h>

constexpr int MAX_SEARCH_TERMS = 20;

/* An SQL statement under construction. Text values are never embedded in `sql`; they are bound from
 * `text_parameters`. */
typedef struct {
    GString *sql;
    GPtrArray *text_parameters;
} SqlBuilder;

static const BnField *require_field(const BnKind *kind, const char *name)
{
    static const BnField id = {.name = "id", .type = BN_FIELD_INTEGER};
    const BnField *field = g_str_equal(name, "id") ? &id : bn_kind_find_field(kind, name);

    if (!field)
        g_error("%s has no field %s", kind->name, name);
    return field;
}

/* Returns the SQL expression for the value of `field` as a record holds it. For money, this is the
 * equivalent of bn_money_decode(). The caller frees it. */
static char *format_value_expression(const BnField *field)
{
    if (!bn_field_is_money(field))
        return g_strdup_printf("\"%s\"", field->name);
    return g_strdup_printf(
        "iif(\"%1$s\" > -%2$s AND \"%1$s\" < %2$s, \"%1$s\" * %3$s, \"%1$s\" %% %2$s)", field->name,
        bn_format_plain(BN_MONEY_FRACTION_OFFSET).text, bn_format_plain(BN_MONEY_SCALE).text);
}

static void add_text_parameter(SqlBuilder *builder, const char *text)
{
    g_ptr_array_add(builder->text_parameters, g_strdup(text));
    g_string_append_printf(builder->sql, "?%u", builder->text_parameters->len);
}

static void add_comparison(SqlBuilder *builder, const BnField *field, const BnFilter *filter)
{
    static const char *const operators[] = {"IS", "IS NOT", "<=", ">="};
    bool is_equality = filter->comparison == BN_IS || filter->comparison == BN_IS_NOT;
    g_autofree char *value = format_value_expression(field);

    g_string_append_printf(builder->sql, "%s %s ", value, operators[filter->comparison]);
    if (bn_field_is_text(field))
        add_text_parameter(builder, filter->text ? filter->text : "");
    else if (field->type == BN_FIELD_CHOICE)
        add_text_parameter(builder, field->choices[filter->number].key);
    else if (field->type == BN_FIELD_LINK && !filter->number && is_equality)
        g_string_append(builder->sql, "NULL");
    else
        g_string_append(builder->sql, bn_format_plain(filter->number).text);
}

static void fold_sql_value(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const char *text = (const char *)sqlite3_value_text(arguments[0]);

    if (text && !g_str_is_ascii(text))
        sqlite3_result_text(context, bn_fold_text(text), -1, g_free);
    else
        sqlite3_result_value(context, arguments[0]);
}

/* Returns true if matching `text` requires bn_fold_text(). Plain LIKE is much faster, but is
 * case-insensitive only for ASCII letters, and distinguishes ASCII quotes and dashes from
 * typographic ones. */
static bool needs_folding(const char *text)
{
    return !g_str_is_ascii(text) || strpbrk(text, "'\"-");
}

static void add_search_term(SqlBuilder *builder, const BnKind *kind, const char *term)
{
    bool is_plain = !needs_folding(term);
    g_autofree char *folded = is_plain ? nullptr : bn_fold_text(term);
    g_autoptr(GString) pattern = g_string_new(is_plain ? term : folded);

    g_string_replace(pattern, "^", "^^", 0);
    g_string_replace(pattern, "%", "^%", 0);
    g_string_replace(pattern, "_", "^_", 0);
    g_string_append_c(g_string_prepend_c(pattern, '%'), '%');

    g_string_append(builder->sql, " AND (0");
    for (const BnField *field = kind->fields; field->name; field++) {
        if (!bn_field_is_text(field) || field->flags & BN_FIELD_INTERNAL)
            continue;
        g_string_append_printf(builder->sql, " OR %s(\"%s\") LIKE ", is_plain ? "" : "bn_fold",
                               field->name);
        add_text_parameter(builder, pattern->str);
        g_string_append(builder->sql, " ESCAPE '^'");
    }
    g_string_append_c(builder->sql, ')');
}

static void add_conditions(SqlBuilder *builder, const BnQuery *query)
{
    g_string_append(builder->sql, " WHERE 1");
    for (const BnFilter *filter = query->where; filter < query->where + BN_MAX_FILTERS; filter++) {
        if (!filter->field)
            continue;
        g_string_append(builder->sql, " AND (");
        add_comparison(builder, require_field(query->kind, filter->field), filter);
        if (filter->or_field) {
            g_string_append(builder->sql, " OR ");
            add_comparison(builder, require_field(query->kind, filter->or_field), filter);
        }
        g_string_append_c(builder->sql, ')');
    }

    g_auto(GStrv) terms =
        g_strsplit_set(query->search ? query->search : "", " \t\n", MAX_SEARCH_TERMS);
    for (char **term = terms; *term; term++)
        if (**term)
            add_search_term(builder, query->kind, *term);
}

/* Prepares `select`, the conditions of `query` and `suffix` as one statement. Takes ownership of
 * `select`, which ends with the table name. */
static sqlite3_stmt *prepare_query(BnStore *store, const BnQuery *query, GString *select,
                                   const char *suffix)
{
    g_autoptr(GString) sql = select;
    g_autoptr(GPtrArray) text_parameters = g_ptr_array_new_with_free_func(g_free);

    bn_bulk_load_flush(store, query->kind);
    if (!(query->kind->flags & BN_KIND_ON_DISK))
        bn_transaction_flush(store);
    if (query->search && needs_folding(query->search))
        sqlite3_create_function(store->db, "bn_fold", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr,
                                fold_sql_value, nullptr, nullptr);
    add_conditions(&(SqlBuilder){sql, text_parameters}, query);
    g_string_append(sql, suffix);

    sqlite3_stmt *statement = bn_sql_prepare(store, sql->str);
    for (guint i = 0; i < text_parameters->len; i++)
        sqlite3_bind_text(statement, (int)i + 1, text_parameters->pdata[i], -1, SQLITE_TRANSIENT);
    return statement;
}

static sqlite3_stmt *prepare_ordered_query(BnStore *store, const BnQuery *query, GString *select)
{
    const char *direction = query->descending ? "DESC" : "ASC";
    const BnField *key = require_field(query->kind, query->order_by ? query->order_by : "id");
    g_autofree char *key_value = format_value_expression(key);
    g_autofree char *suffix =
        g_strdup_printf(" ORDER BY %s %s %s, id %s LIMIT %s OFFSET %s", key_value,
                        bn_field_is_text(key) ? "COLLATE NOCASE" : "", direction, direction,
                        bn_format_plain(query->limit ? query->limit : -1).text,
                        bn_format_plain(query->offset).text);

    return prepare_query(store, query, select, suffix);
}

static GString *build_select(const BnQuery *query, const char *columns)
{
    GString *sql = g_string_new(nullptr);

    g_string_printf(sql, "SELECT %s FROM \"%s\"", columns, query->kind->name);
    return sql;
}

GPtrArray *bn_query_fetch_records(BnStore *store, const BnQuery *query)
{
    BnTable *table = bn_table_get_for_kind(store, query->kind);
    g_autoptr(sqlite3_stmt) rows =
        prepare_ordered_query(store, query, bn_row_build_select(query->kind));
    GPtrArray *records = g_ptr_array_new();

    while (bn_sql_fetch_row(store, rows)) {
        BnId id = sqlite3_column_int64(rows, 0);
        void *record = g_hash_table_lookup(table->by_id, &id);

        if (!record && !table->loaded) {
            record = bn_row_read(store, query->kind, rows);
            if (record)
                bn_table_insert(table, record);
        }
        if (record)
            g_ptr_array_add(records, record);
    }
    return records;
}

GArray *bn_query_fetch_ids(BnStore *store, const BnQuery *query)
{
    g_autoptr(sqlite3_stmt) rows = prepare_ordered_query(store, query, build_select(query, "id"));
    GArray *ids = g_array_new(false, false, sizeof(BnId));

    while (bn_sql_fetch_row(store, rows)) {
        BnId id = sqlite3_column_int64(rows, 0);
        g_array_append_val(ids, id);
    }
    return ids;
}

void bn_query_scan(BnStore *store, const BnQuery *query, BnRecordVisitor visit, gpointer data)
{
    g_autoptr(sqlite3_stmt) rows =
        prepare_ordered_query(store, query, bn_row_build_select(query->kind));

    for (bool should_continue = true; should_continue && bn_sql_fetch_row(store, rows);) {
        void *record = bn_row_read(store, query->kind, rows);

        should_continue = !record || !visit || visit(record, data);
        bn_record_free(query->kind, record);
    }
}

gint64 bn_query_count(BnStore *store, const BnQuery *query)
{
    bool has_condition = query->search != nullptr;

    for (int i = 0; i < BN_MAX_FILTERS; i++)
        has_condition |= query->where[i].field != nullptr;
    if (!has_condition && bn_table_find_by_name(store, query->kind->name)->loaded)
        return bn_table_get_for_kind(store, query->kind)->in_order->len;

    g_autoptr(sqlite3_stmt) row = prepare_query(store, query, build_select(query, "count(*)"), "");
    return bn_sql_fetch_row(store, row) ? sqlite3_column_int64(row, 0) : 0;
}

GArray *bn_query_sum_by_group(BnStore *store, const BnQuery *query, const char *field,
                              const char *group)
{
    g_autofree char *value = format_value_expression(require_field(query->kind, field));
    g_autofree char *columns =
        g_strdup_printf("\"%s\", sum(%s)", require_field(query->kind, group)->name, value);
    g_autoptr(sqlite3_stmt) rows =
        prepare_query(store, query, build_select(query, columns), " GROUP BY 1 ORDER BY 1");
    GArray *sums = g_array_new(false, false, sizeof(BnGroupSum));

    while (bn_sql_fetch_row(store, rows)) {
        BnGroupSum sum = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1)};
        g_array_append_val(sums, sum);
    }
    return sums;
}

bool bn_query_has_long_names(BnStore *store)
{
    bn_bulk_load_flush(store, nullptr);
    bn_transaction_flush(store);
    for (const BnTable *table = bn_tables_get_all(store); table->kind; table++) {
        if (!table->name_field || !table->name_field->label)
            continue;

        g_autofree char *sql =
            g_strdup_printf("SELECT count(*) FROM \"%s\" WHERE length(\"%s\") > %d",
                            table->kind->name, table->name_field->name, BN_MAX_NAME_LENGTH);
        if (bn_sql_query_integer(store, sql) > 0)
            return true;
    }
    return false;
}
