#include "campaign/file/recovery.h"

#include "base/error.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/core/campaign.h"
#include "campaign/file/open.h"
#include "campaign/file/salvage.h"
#include "store/backup.h"
#include "store/recovery.h"

#include <glib/gstdio.h>

/* Verifies the new file at `path` by taking its first snapshot, which also records that it is not
 * an unregistered copy. Deletes the file if it is corrupt. */
static bool verify_new_file(const char *path, GError **error)
{
    g_autoptr(GError) local_error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_open(path, &local_error);

    if (campaign)
        (void)bn_backup_create_if_due(bn_campaign_get_store(campaign), bn_get_unix_time(),
                                      &local_error);
    if (campaign && !g_error_matches(local_error, BN_ERROR, BN_ERROR_CORRUPT))
        return true;
    g_unlink(path);
    g_propagate_error(error, g_steal_pointer(&local_error));
    return false;
}

static void describe_result(const BnRecoveryResult *result, GPtrArray *report)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(result->snapshot_time);
    g_autofree char *date = g_date_time_format(time, "%F %R");
    gint64 count = result->missing_step_count;

    if (result->has_last_commit) {
        g_ptr_array_add(report, g_strdup(_("The campaign is recovered to its last stored step. "
                                           "Nothing is missing.")));
        return;
    }
    g_ptr_array_add(report,
                    g_strdup_printf(_("The campaign is recovered from the backup of %s."), date));
    g_ptr_array_add(report, count ? g_strdup_printf(bn_plural("%s later step is missing.",
                                                              "%s later steps are missing.", count),
                                                    bn_format_grouped(count).text)
                                  : g_strdup(_("Any later steps are missing.")));
}

static bool recover_latest(const BnRecoveryRequest *request, GPtrArray *report, GError **error)
{
    BnRecoveryResult result = {};

    if (bn_recovery_is_file_ahead(request->campaign_path) &&
        bn_backup_restore(request->campaign_path, request->new_path, nullptr) &&
        verify_new_file(request->new_path, nullptr)) {
        g_ptr_array_add(report,
                        g_strdup(_("The file has no errors and was copied. Nothing is missing.")));
        return true;
    }
    if (!bn_recovery_write_latest(request->campaign_path, request->new_path, &result, error) ||
        !verify_new_file(request->new_path, error))
        return false;
    describe_result(&result, report);
    return true;
}

GPtrArray *bn_campaign_recover(const BnRecoveryRequest *request, GError **error)
{
    g_autoptr(GPtrArray) report = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) local_error = nullptr;

    if (request->backup_path) {
        g_ptr_array_add(report, g_strdup(_("The backup is restored, without any later steps.")));
        return bn_backup_restore(request->backup_path, request->new_path, error) &&
                       verify_new_file(request->new_path, error)
                   ? g_steal_pointer(&report)
                   : nullptr;
    }
    if (!request->is_salvage && recover_latest(request, report, &local_error))
        return g_steal_pointer(&report);

    bool lacks_backup = g_error_matches(local_error, BN_ERROR, BN_ERROR_NOT_FOUND) ||
                        g_error_matches(local_error, BN_ERROR, BN_ERROR_CORRUPT);
    if (local_error && !(lacks_backup && g_file_test(request->campaign_path, G_FILE_TEST_EXISTS))) {
        g_propagate_error(error, g_steal_pointer(&local_error));
        return nullptr;
    }
    g_ptr_array_add(report, g_strdup(_("All that could be read from the file is saved.")));
    return bn_campaign_salvage(request->campaign_path, request->new_path, report, error)
               ? g_steal_pointer(&report)
               : nullptr;
}
