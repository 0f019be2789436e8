#include "store/schema.h"

#include "base/text.h"
#include "store/sql.h"

#include <string.h>

/* The tables of format 1 with their field counts. A file that lacks any of these is corrupt. */
static const struct {
    const char *table;
    guint field_count;
} format_1_tables[] = {
    {"settings", 11},      {"house_rules", 1},   {"realm", 5},         {"relation", 3},
    {"county", 9},         {"settlement", 12},   {"army", 13},         {"contingent", 8},
    {"absence", 14},       {"character", 15},    {"spent_id", 2},      {"atlas", 7},
    {"image", 2},          {"shape", 6},         {"link", 4},          {"scenery", 5},
    {"siege", 12},         {"besieger", 2},      {"march", 8},         {"meeting", 5},
    {"crowding", 2},       {"work", 9},          {"unit_template", 6}, {"recurring", 6},
    {"reminder", 2},       {"owed_roll", 6},     {"succession", 2},    {"sighting", 17},
    {"stored_battle", 19}, {"battle_papers", 3}, {"entry", 13},        {"event_report", 2},
    {"ledger_line", 6},    {"muster_line", 11},  {"logged_roll", 7},   {"past_change", 2},
};

/* The state of a comparison between the file's schema and the current schema. */
typedef struct {
    GHashTable
        *unmatched;     /* maps name to CREATE statement, for the file's objects not yet compared */
    GString *additions; /* SQL that creates the missing objects */
    bool is_compatible;
} SchemaComparison;

guint bn_schema_get_format_1_field_count(const BnKind *kind)
{
    for (gsize i = 0; i < G_N_ELEMENTS(format_1_tables); i++)
        if (g_str_equal(format_1_tables[i].table, kind->name))
            return format_1_tables[i].field_count;
    return 0;
}

static const char *get_column_type(const BnField *field)
{
    if (bn_field_is_text(field) || field->type == BN_FIELD_CHOICE)
        return "TEXT";
    if (field->type == BN_FIELD_BYTES)
        return "BLOB";
    return field->type == BN_FIELD_REAL ? "REAL" : "INTEGER";
}

static bool is_foreign_key(const BnField *field)
{
    return field->type == BN_FIELD_LINK && !(field->flags & BN_FIELD_WEAK_REFERENCE);
}

/* Changesets cannot replay foreign-key actions, so links have none and are checked at commit. */
static char *format_column(const BnField *field)
{
    if (is_foreign_key(field))
        return g_strdup_printf("\"%s\" INTEGER REFERENCES \"%s\" DEFERRABLE INITIALLY DEFERRED",
                               field->name, field->target->name);
    return g_strdup_printf("\"%s\" %s%s", field->name, get_column_type(field),
                           field->type == BN_FIELD_LINK ? "" : " NOT NULL");
}

/* SQLite gives a column its default when it inserts a row from a changeset with fewer columns. */
static void append_default(GString *sql, const BnField *field)
{
    if (bn_field_is_text(field))
        g_string_append(sql, " DEFAULT ''");
    else if (field->type == BN_FIELD_CHOICE)
        g_string_append_printf(sql, " DEFAULT '%s'", field->choices[field->initial].key);
    else if (field->type == BN_FIELD_BYTES)
        g_string_append(sql, " DEFAULT x''");
    else if (field->type != BN_FIELD_LINK)
        g_string_append_printf(sql, " DEFAULT %s", bn_format_plain(field->initial).text);
}

/* Advances `cursor` past `prefix` if the text starts with it. */
static bool skip_prefix(const char **cursor, const char *prefix)
{
    bool matches = g_str_has_prefix(*cursor, prefix);

    *cursor += matches ? strlen(prefix) : 0;
    return matches;
}

/* Advances `cursor` past a DEFAULT clause written by append_default(), with any literal. */
static void skip_default(const char **cursor)
{
    if (skip_prefix(cursor, " DEFAULT "))
        *cursor += strspn(*cursor, "'-_0123456789abcdefghijklmnopqrstuvwxyz");
}

static void create_table(GString *sql, const char *statement_prefix, const BnKind *kind)
{
    g_string_append(sql, statement_prefix);
    for (const BnField *field = kind->fields; field->name; field++) {
        g_autofree char *column = format_column(field);
        g_string_append_printf(sql, ", %s", column);
    }
    g_string_append(sql, ") STRICT;");
}

/* Adds `first` and the fields after it. The UPDATE stores the defaults in the existing rows:
 * otherwise the pre-update hook of SQLite 3.40 reports them as NULL, and a later step that changes
 * or deletes such a row could not be undone. */
static void add_columns(GString *sql, const BnKind *kind, const BnField *first)
{
    for (const BnField *field = first; field->name; field++) {
        g_autofree char *column = format_column(field);

        g_string_append_printf(sql, "ALTER TABLE \"%s\" ADD %s", kind->name, column);
        append_default(sql, field);
        g_string_append_c(sql, ';');
    }
    if (first->name)
        g_string_append_printf(sql, "UPDATE \"%1$s\" SET \"%2$s\" = \"%2$s\";", kind->name,
                               first->name);
}

static void compare_table(SchemaComparison *comparison, const BnKind *kind)
{
    g_autofree char *statement_prefix =
        g_strdup_printf("CREATE TABLE \"%s\" (id INTEGER PRIMARY KEY NOT NULL", kind->name);
    const char *cursor = g_hash_table_lookup(comparison->unmatched, kind->name);
    const BnField *field = kind->fields;

    if (!cursor) {
        create_table(comparison->additions, statement_prefix, kind);
    } else {
        comparison->is_compatible &= skip_prefix(&cursor, statement_prefix);
        for (; field->name && skip_prefix(&cursor, ", "); field++) {
            g_autofree char *column = format_column(field);

            comparison->is_compatible &= skip_prefix(&cursor, column);
            skip_default(&cursor);
        }
        comparison->is_compatible &= g_str_equal(cursor, ") STRICT");
        add_columns(comparison->additions, kind, field);
    }
    comparison->is_compatible &= field - kind->fields >= bn_schema_get_format_1_field_count(kind);
    g_hash_table_remove(comparison->unmatched, kind->name);
}

/* Checks that the object `name` was created by exactly `statement`; if it is absent, appends
 * `statement` to the additions. */
static void compare_object(SchemaComparison *comparison, const char *name, const char *statement)
{
    const char *existing_statement = g_hash_table_lookup(comparison->unmatched, name);

    if (existing_statement)
        comparison->is_compatible &= g_str_equal(existing_statement, statement);
    else
        g_string_append_printf(comparison->additions, "%s;", statement);
    g_hash_table_remove(comparison->unmatched, name);
}

static void compare_indexes(SchemaComparison *comparison, const BnKind *kind)
{
    for (const BnField *field = kind->fields; field->name; field++) {
        if (!is_foreign_key(field) && !(field->flags & BN_FIELD_INDEXED))
            continue;

        g_autofree char *name = g_strdup_printf("%s_by_%s", kind->name, field->name);
        g_autofree char *statement = g_strdup_printf("CREATE INDEX \"%s\" ON \"%s\" (\"%s\")", name,
                                                     kind->name, field->name);
        compare_object(comparison, name, statement);
    }
}

char *bn_schema_get_additions(BnStore *store, bool *is_compatible)
{
    g_autoptr(GHashTable) unmatched =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(sqlite3_stmt) rows = bn_sql_prepare(
        store, "SELECT name, sql FROM sqlite_schema "
               "WHERE name NOT NULL AND sql NOT NULL AND name NOT GLOB 'sqlite_stat?'");
    SchemaComparison comparison = {unmatched, g_string_new(nullptr), true};

    /* A trigger may share its name with a table. */
    while (bn_sql_fetch_row(store, rows))
        comparison.is_compatible &=
            g_hash_table_insert(unmatched, g_strdup((const char *)sqlite3_column_text(rows, 0)),
                                g_strdup((const char *)sqlite3_column_text(rows, 1))) != false;
    compare_object(&comparison, "undo_step",
                   "CREATE TABLE undo_step (id INTEGER PRIMARY KEY NOT NULL, "
                   "undone INTEGER NOT NULL, label TEXT NOT NULL, merge_key TEXT, "
                   "changeset BLOB NOT NULL) STRICT");
    compare_object(&comparison, "commit_hash",
                   "CREATE TABLE commit_hash (id INTEGER PRIMARY KEY NOT NULL, "
                   "hash TEXT NOT NULL) STRICT");
    compare_object(&comparison, "undo_step_by_undone",
                   "CREATE INDEX undo_step_by_undone ON undo_step (undone)");
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        compare_table(&comparison, *kind);
        compare_indexes(&comparison, *kind);
    }
    if (is_compatible)
        *is_compatible = comparison.is_compatible && g_hash_table_size(unmatched) == 0;
    return g_string_free(comparison.additions, false);
}
