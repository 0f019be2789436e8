#include "store/migration.h"

#include "base/error.h"
#include "base/now.h"
#include "store/backup.h"
#include "store/chain.h"
#include "store/connection.h"
#include "store/copy.h"
#include "store/refresh.h"
#include "store/schema.h"
#include "store/transaction.h"
#include "store/undo.h"

static constexpr int APPLICATION_ID = 0x426e7274; /* "Bnrt" */
static constexpr int FORMAT_VERSION = 2;

static bool extend_schema(BnStore *store, const char *additions)
{
    g_autofree char *sql =
        g_strdup_printf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", additions,
                        APPLICATION_ID, FORMAT_VERSION);
    return bn_sql_run(store, sql) &&
           bn_sql_check_result(store, bn_chain_append_schema_change(store->db));
}

bool bn_format_create(BnStore *store)
{
    g_autofree char *additions = bn_schema_get_additions(store, nullptr);
    return extend_schema(store, additions);
}

/* Returns the SQL that the upgrade needs, which may be empty. Returns nullptr if the file is
 * current, or if it is incompatible, which sets the store's error. */
static char *plan_upgrade(BnStore *store)
{
    gint64 version = bn_sql_query_integer(store, "PRAGMA user_version");
    bool is_compatible = false;

    if (bn_sql_query_integer(store, "PRAGMA application_id") != APPLICATION_ID || version < 1) {
        bn_store_set_corruption_error(store, nullptr);
        return nullptr;
    }
    if (version > FORMAT_VERSION) {
        g_autofree char *name = g_filename_display_name(store->path);
        bn_store_take_error(
            store,
            g_error_new(BN_ERROR, BN_ERROR_INVALID,
                        _("“%s” is from a newer Banneret (format %d; this one reads up to %d)"),
                        name, (int)version, FORMAT_VERSION));
        return nullptr;
    }

    g_autofree char *additions = bn_schema_get_additions(store, &is_compatible);
    if (!is_compatible)
        bn_store_set_corruption_error(store, _("its tables do not match the campaign schema"));
    if (!store->error && !*additions &&
        !bn_sql_query_integer(store, "SELECT (SELECT min(id) FROM commit_hash) = 0 AND "
                                     "(SELECT max(id) FROM commit_hash) >= 0"))
        bn_store_set_corruption_error(store, _("its identity or its step counter cannot be read"));
    return !store->error && (*additions || version < FORMAT_VERSION) ? g_steal_pointer(&additions)
                                                                     : nullptr;
}

/* Upgrades `store` in one transaction. Calls plan_upgrade() again under the write lock, because
 * another process may have upgraded the file first. */
static void upgrade_schema(BnStore *store)
{
    if (!bn_store_begin_upgrade_transaction(store))
        return;

    g_autofree char *additions = plan_upgrade(store);
    if (additions && extend_schema(store, additions)) {
        bn_undo_mark_pre_upgrade(store);
        if (!store->error)
            bn_store_check_integrity(store, nullptr);
    }

    GError *error = nullptr;
    if (!bn_store_commit_raw_transaction(store, &error))
        bn_store_take_error(store, error);
}

bool bn_format_validate_and_upgrade(BnStore *store)
{
    g_autofree char *additions = plan_upgrade(store);

    if (!additions)
        return !store->error;
    /* A read-only file or a backup is left unchanged, and read through an upgraded copy. */
    if (bn_store_is_writable(store, nullptr)
            ? bn_backup_create_snapshot(store, BN_BACKUP_BEFORE_UPGRADE, bn_get_unix_time(),
                                        &store->error)
            : bn_store_switch_to_copy(store))
        upgrade_schema(store);
    bn_refresh_update_data_version(store);
    g_prefix_error(&store->error,
                   "%s: ", _("The campaign is from an older Banneret, and could not be upgraded"));
    return !store->error;
}
