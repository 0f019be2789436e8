/* Creates and opens stores. */

#include "base/error.h"
#include "store/backup-directory.h"
#include "store/connection.h"
#include "store/journaling.h"
#include "store/migration.h"

BnStore *bn_store_new(void)
{
    BnStore *store = bn_store_connect(nullptr);

    if (!bn_format_create(store))
        g_error("%s", store->error->message);
    return store;
}

BnStore *bn_store_open(const char *path, const BnStoreHooks *hooks, GError **error)
{
    if (!bn_store_validate_location(path, error))
        return nullptr;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *name = g_filename_display_name(path);
        g_autoptr(GPtrArray) backups = bn_backup_list(path);
        g_set_error(
            error, BN_ERROR, BN_ERROR_NOT_FOUND,
            backups->len
                ? _("There is no campaign file “%s”, but it can be recovered from its backups")
                : _("There is no campaign file “%s”"),
            name);
        return nullptr;
    }

    g_autoptr(BnStore) store = bn_store_connect(path);
    if (hooks)
        store->hooks = *hooks;
    if (!store->error && bn_format_validate_and_upgrade(store))
        bn_journaling_detect_lost_commits(store);
    return bn_store_check_status(store, error) ? g_steal_pointer(&store) : nullptr;
}
