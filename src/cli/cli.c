#include "cli/cli.h"

#include "base/error.h"
#include "base/now.h"
#include "base/text.h"
#include "campaign/file/open.h"
#include "campaign/visibility/fog.h"
#include "store/backup.h"

#include <errno.h>

gboolean bn_cli_dry_run;

bool bn_cli_parse_integer(const char *option, const char *text, gint64 min, gint64 max,
                          gint64 *value, GError **error)
{
    g_autoptr(GError) cause = nullptr;

    return !text || bn_parse_integer(text, min, max, value, &cause) ||
           bn_set_usage_error(error, "%s: %s", option, cause->message);
}

bool bn_cli_prefix_option_error(const char *option, GError **error)
{
    g_autoptr(GError) cause = g_steal_pointer(error);
    return bn_set_usage_error(error, "%s: %s", option, cause->message);
}

bool bn_cli_flush_output(GError **error)
{
    /* errno no longer holds the cause of an earlier write failure, so write again to reproduce it.
     */
    if (ferror(stdout))
        putchar('\n');
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           bn_set_error(error, BN_ERROR_STORAGE, _("The output could not be written: %s"),
                        g_strerror(errno));
}

void bn_cli_print_warning(const char *text)
{
    g_autofree char *valid_text = g_utf8_make_valid(text, -1);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), valid_text);
}

static void print_notice(BnStore *store)
{
    g_autofree char *notice = bn_store_take_notice(store);

    if (notice)
        bn_cli_print_warning(notice);
}

bool bn_cli_find_viewer(BnCampaign *campaign, const char *viewer, BnId *realm_id, GError **error)
{
    /* The keyword takes precedence over a realm of that name, because it discloses less. */
    bool is_public = bn_matches_keyword(viewer, "public");

    *realm_id = is_public ? 0 : bn_campaign_find_record(campaign, BN_REALM, viewer, error);
    return is_public || *realm_id;
}

BnCampaign *bn_cli_open_campaign(const BnCliInvocation *call, const char *viewer, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_campaign_open(call->operands[0], error);
    if (campaign) {
        print_notice(bn_campaign_get_store(campaign));
        /* A backup failure must not prevent reading; the next change retries and reports it. */
        (void)bn_backup_create_if_ahead(bn_campaign_get_store(campaign), bn_get_unix_time(),
                                        nullptr);
    }
    if (!campaign || !viewer)
        return g_steal_pointer(&campaign);

    BnViewer options = {.skips_battle_reports = call->skips_battle_reports,
                        .listed_kind = call->listed_kind};
    return bn_cli_find_viewer(campaign, viewer, &options.realm, error)
               ? bn_fog_create_view(campaign, &options, nullptr, error)
               : nullptr;
}

void bn_cli_create_backup_if_due(BnStore *store)
{
    g_autoptr(GError) error = nullptr;

    if (!bn_backup_create_if_due(store, bn_get_unix_time(), &error) &&
        !bn_store_handle_corruption(store, error))
        bn_cli_print_warning(error->message);
}

bool bn_cli_run_transaction(BnCliInvocation *call, const char *label, BnCommandFunc func,
                            gpointer data, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (campaign && !bn_cli_dry_run)
        bn_cli_create_backup_if_due(bn_campaign_get_store(campaign));

    g_autoptr(BnCommand) command =
        campaign ? bn_command_begin(campaign, label, bn_get_unix_time(), error) : nullptr;
    if (!command)
        return false;

    command->override_note = call->override_note;
    if (!func(command, data, error))
        return false;
    bn_command_reconcile_writes(command);
    if (!bn_store_check_status(command->store, error))
        return false;

    for (guint i = 0; i < command->log_messages->len && !call->quiet; i++)
        puts(command->log_messages->pdata[i]);
    if (!bn_cli_flush_output(error))
        return false;
    if (!bn_cli_dry_run && !bn_command_commit(command, error)) {
        bn_cli_print_warning(_("Nothing was changed, despite the output above."));
        return false;
    }
    for (guint i = 0; i < command->warnings->len; i++)
        bn_cli_print_warning(command->warnings->pdata[i]);
    if (bn_cli_dry_run)
        bn_cli_print_warning(_("This was a dry run, and nothing was changed."));
    return true;
}
