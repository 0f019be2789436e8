/* Fuzzes a campaign file whose stored values were modified outside Banneret. Each input line is one
 * of:
 *
 *     TABLE:COLUMN:ID=VALUE       sets a value; an empty VALUE is NULL, and ID 0 is every row
 *     TABLE:COLUMN:ID@N=VALUE     overwrites a text or a blob with VALUE from byte offset N
 *     TABLE::ID=                  deletes rows */
#include "base/text.h"
#include "campaign/file/open.h"
#include "fuzz/fuzz.h"
#include "support/fixture.h"

#include <sqlite3.h>
#include <stdio.h>

static GMappedFile *original;

static void add_seeds(GPtrArray *seeds, BnStore *store, const BnKind *kind)
{
    for (const BnField *field = kind->fields; field->name; field++) {
        bool is_long = field->type == BN_FIELD_BYTES ||
                       (field->type == BN_FIELD_TEXT && field->flags & BN_FIELD_INTERNAL);
        gint64 max_value = field->type == BN_FIELD_INTEGER ? field->max : BN_MAX_DAY;
        g_autofree char *seed = g_strdup_printf(
            "%s:%s:0%s=%s\n", kind->name, field->name, is_long ? "@7" : "",
            field->choices ? field->choices[1].key : bn_format_plain(is_long ? 9 : max_value).text);
        if (bn_store_count_records(store, kind) && (field->type != BN_FIELD_TEXT || is_long))
            fuzz_add_seed(seeds, seed);
    }
}

void fuzz_init_target(GPtrArray *seeds)
{
    BnStore *store = bn_campaign_get_store(fuzz_create_campaign());

    original = g_mapped_file_new(bn_store_get_path(store), false, nullptr);
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        g_autofree char *deletion = g_strdup_printf("%s::1=\n", (*kind)->name);
        if (bn_store_count_records(store, *kind))
            fuzz_add_seed(seeds, deletion);
        add_seeds(seeds, store, *kind);
    }
    fuzz_add_seed(seeds, "undo_step:changeset:0@20=1\nundo_step:undone:3=1\n");
}

static char *build_sql_statement(const char *target, const char *value)
{
    g_auto(GStrv) parts = g_strsplit_set(target, ":@", 4);
    if (g_strv_length(parts) < 3)
        return nullptr;

    const char *table = parts[0], *column = parts[1], *id = parts[2];
    const char *where_clause = "0 + %Q IN (0, id)";
    g_autofree char *format = nullptr;
    if (!*column) {
        format = g_strconcat("DELETE FROM \"%w\" WHERE ", where_clause, nullptr);
        return sqlite3_mprintf(format, table, id);
    }
    if (!parts[3]) {
        format =
            g_strconcat("UPDATE \"%w\" SET \"%w\" = nullif(%Q, '') WHERE ", where_clause, nullptr);
        return sqlite3_mprintf(format, table, column, value, id);
    }
    format = g_strconcat("UPDATE \"%w\" SET \"%w\" = overwrite(\"%w\", %Q, %Q) WHERE ",
                         where_clause, nullptr);
    return sqlite3_mprintf(format, table, column, column, parts[3], value, id);
}

static void overwrite_bytes(sqlite3_context *context, int count, sqlite3_value **values)
{
    bool is_text = sqlite3_value_type(values[0]) == SQLITE_TEXT;
    const char *old_data = sqlite3_value_blob(values[0]);
    g_autoptr(GString) bytes = g_string_new_len(old_data, sqlite3_value_bytes(values[0]));

    g_string_overwrite(bytes, (guint64)sqlite3_value_int64(values[1]) % (bytes->len + 1),
                       (const char *)sqlite3_value_text(values[2]));
    if (is_text)
        sqlite3_result_text(context, bytes->str, (int)bytes->len, SQLITE_TRANSIENT);
    else
        sqlite3_result_blob(context, bytes->str, (int)bytes->len, SQLITE_TRANSIENT);
}

static void write_modified_campaign(const char *path, const char *modifications)
{
    g_auto(GStrv) lines = g_strsplit(modifications, "\n", -1);
    sqlite3 *db = nullptr;

    g_assert_true(g_file_set_contents_full(path, g_mapped_file_get_contents(original),
                                           (gssize)g_mapped_file_get_length(original),
                                           G_FILE_SET_CONTENTS_NONE, 0600, nullptr));
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    sqlite3_create_function(db, "overwrite", 3, SQLITE_UTF8, nullptr, overwrite_bytes, nullptr,
                            nullptr);
    sqlite3_exec(db, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", nullptr, nullptr,
                 nullptr);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "=", 2);
        char *sql = g_strv_length(parts) == 2 ? build_sql_statement(parts[0], parts[1]) : nullptr;
        sqlite3_exec(db, sql, nullptr, nullptr, nullptr);
        sqlite3_free(sql);
    }
    sqlite3_close(db);
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autofree char *path = test_build_temp_path("altered" BN_FILE_SUFFIX);
    write_modified_campaign(path, fuzz_get_text(input));

    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, error);
    if (!FUZZ_TRY(campaign))
        return;
    /* Each input is a divergent history, whose backups the retention policy would never delete. */
    bn_store_disable_backups(bn_campaign_get_store(campaign));
    fuzz_read_campaign(campaign);
    fuzz_run_commands(campaign);
    FUZZ_TRY(bn_store_undo(bn_campaign_get_store(campaign), error));
    FUZZ_TRY(bn_store_redo(bn_campaign_get_store(campaign), error));
}
