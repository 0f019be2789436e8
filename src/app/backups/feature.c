/* Actions for copying, restoring and checking a campaign. */

#include "app/session/feature.h"
#include "app/backups/backup-scheduler.h"
#include "app/backups/integrity-check.h"
#include "app/session/main-windows.h"
#include "app/session/restore.h"
#include "app/widgets/files.h"

static void on_copy_path_selected(const char *path, gpointer data)
{
    BnSession *session = data;
    g_autoptr(GError) error = nullptr;
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : nullptr;

    if (path && bn_store_copy_to(bn_session_get_source_store(session), path, &error))
        bn_main_windows_open_file(bn_session_get_window(session), file);
    else if (path)
        bn_session_show_error(session, _("The Copy Could Not Be Saved"), error);
}

static void save_copy(BnSession *session)
{
    g_autofree char *name =
        g_strconcat(bn_campaign_get_settings(bn_session_get_source_campaign(session))->name,
                    BN_FILE_SUFFIX, nullptr);
    BnFileRequest request = {.title = _("Save a Copy, with All Its Secrets"), .name = name};

    bn_select_file_to_save(bn_session_get_window(session), &request, on_copy_path_selected,
                           session);
}

static void show_campaign_backups(BnSession *session)
{
    BnStore *store = bn_session_get_source_store(session);

    bn_restore_show_dialog(bn_session_get_window(session), bn_store_get_path(store),
                           bn_store_is_file_missing(store) ||
                               !bn_store_check_status(store, nullptr));
}

static void show_all_backups(GtkWindow *window)
{
    bn_restore_show_dialog(window, nullptr, false);
}

static const BnAction actions[] = {
    {"save-copy", N_("Save a _Copy…"), save_copy, .menu_location = BN_MENU_NONE,
     .accel = "<Control><Shift>s"},
    {"restore", N_("Restore a _Backup…"), show_campaign_backups, .menu_location = BN_MENU_FILE},
    {"restore-any", N_("Backups of Every Campaign…"), .menu_location = BN_MENU_NONE,
     .activate_without_session = show_all_backups},
    {"check", N_("Check the Campaign"), bn_start_integrity_check, .menu_location = BN_MENU_TOOLS},
    {0},
};

const BnFeature bn_backups_feature = {
    .actions = actions,
    .persistent_widgets = (const BnPersistentWidget[]){{bn_backup_scheduler_new, BN_SLOT_TOP}, {0}},
};
