/* The commands new, preset, undo, redo, due, check, backups and recover. */
#include "base/now.h"
#include "base/text.h"
#include "campaign/file/open.h"
#include "campaign/file/recovery.h"
#include "campaign/integrity/integrity-check.h"
#include "cli/cli.h"
#include "commands/agenda-text.h"
#include "exchange/domain-sample.h"
#include "exchange/presets/preset.h"
#include "exchange/sample.h"
#include "exchange/tables/csv.h"
#include "store/backup.h"
#include "store/recovery.h"
#include "turn/core/sample-posts.h"

static gboolean use_sample, use_domain_sample;
static char *seed_text, *name, *preset_source;

static const GOptionEntry new_options[] = {
    {"sample", 0, 0, G_OPTION_ARG_NONE, &use_sample, N_("Start from the sample, Britain in 878"),
     nullptr},
    {"domain-sample", 0, 0, G_OPTION_ARG_NONE, &use_domain_sample,
     N_("Start from the small sample of the domain game"), nullptr},
    {"preset", 0, 0, G_OPTION_ARG_FILENAME, &preset_source,
     N_("Start with the rules of a preset: forum, ratings, domain or a file"), N_("PRESET")},
    {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
     N_("A fixed dice seed, for tests only: players can guess a chosen seed and predict the dice"),
     "N"},
    {"name", 0, 0, G_OPTION_ARG_STRING, &name, N_("The campaign’s name"), N_("NAME")},
    {0},
};

static bool populate_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate_with_posts(command, error);
}

static bool run_new(BnCliInvocation *call, GError **error)
{
    BnCampaignOptions options = {.name = name, .seed = bn_campaign_generate_seed()};

    if (!bn_cli_parse_integer("--seed", seed_text, G_MININT64, G_MAXINT64, &options.seed, error))
        return false;
    if (use_sample + use_domain_sample + (preset_source != nullptr) > 1)
        return bn_set_usage_error(error, _("Give only one of: %s"),
                                  "--sample, --domain-sample, --preset");

    g_autoptr(BnPreset) preset = preset_source ? bn_preset_load(preset_source, error) : nullptr;
    BnPresetSetup setup = {.preset = preset};
    if (preset_source && !preset)
        return false;
    if (preset) {
        bn_preset_configure_options(&setup, &options);
    } else if (use_domain_sample) {
        options.name = name ? name : BN_DOMAIN_SAMPLE_NAME;
        bn_domain_sample_configure_options(&options);
    } else if (use_sample) {
        options.name = name ? name : BN_SAMPLE_NAME;
        options.start_date = BN_SAMPLE_START;
        options.populate = populate_sample;
    }

    g_autoptr(BnCampaign) campaign = bn_campaign_create(call->operands[0], &options, error);
    return campaign != nullptr;
}

static bool run_preset(BnCliInvocation *call, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign)
        return false;

    g_autoptr(GBytes) bytes = bn_preset_export(campaign);
    if (!bn_store_check_status(bn_campaign_get_store(campaign), error))
        return false;
    fwrite(g_bytes_get_data(bytes, nullptr), 1, g_bytes_get_size(bytes), stdout);
    return true;
}

static const GOptionEntry undo_options[] = {BN_CLI_DRY_RUN_OPTION, {0}};

static bool run_undo_or_redo(const BnCliInvocation *call, bool is_undo, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign)
        return false;

    BnStore *store = bn_campaign_get_store(campaign);
    if (!bn_cli_dry_run)
        bn_cli_create_backup_if_due(store);
    if (!bn_store_check_status(store, error))
        return false;

    g_autofree char *label =
        is_undo ? bn_store_get_undo_label(store) : bn_store_get_redo_label(store);
    if (label)
        printf(is_undo ? _("Undoing: %s\n") : _("Redoing: %s\n"), label);
    if (label && bn_cli_dry_run) {
        bn_cli_print_warning(_("This was a dry run, and nothing was changed."));
        return true;
    }
    return bn_cli_flush_output(error) && (is_undo ? bn_store_undo : bn_store_redo)(store, error);
}

static bool run_undo(BnCliInvocation *call, GError **error)
{
    return run_undo_or_redo(call, true, error);
}

static bool run_redo(BnCliInvocation *call, GError **error)
{
    return run_undo_or_redo(call, false, error);
}

static bool run_due(BnCliInvocation *call, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign)
        return false;

    g_autoptr(GString) text = g_string_new(nullptr);
    bn_append_current_date(text, campaign);
    bn_append_agenda(text, campaign, bn_get_unix_time(), true);
    fputs(text->str, stdout);
    return bn_store_check_status(bn_campaign_get_store(campaign), error);
}

static bool run_check(BnCliInvocation *call, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, nullptr, error);
    if (!campaign)
        return false;

    g_autoptr(GPtrArray) problems = bn_check_integrity(campaign);
    for (guint i = 0; i < problems->len; i++)
        bn_cli_print_warning(problems->pdata[i]);
    if (problems->len > 0)
        return bn_set_error(
            error, BN_ERROR_CORRUPT,
            bn_plural("“%s” has %s error", "“%s” has %s errors", (gint64)problems->len),
            call->operands[0], bn_format_grouped(problems->len).text);

    g_autoptr(GPtrArray) warnings = bn_check_list_warnings(campaign);
    for (guint i = 0; i < warnings->len; i++)
        bn_cli_print_warning(warnings->pdata[i]);
    puts(warnings->len
             ? _("No errors were found in the file.")
             : _("The campaign has no errors, and its troop and money totals are correct."));
    return true;
}

static void print_backup(const BnBackup *backup)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(backup->time);
    g_autofree char *time_text = g_date_time_format_iso8601(time);
    g_autofree char *path = g_filename_display_name(backup->path);
    g_autoptr(BnBackupContents) contents = bn_backup_read_contents(backup->path, nullptr);
    BnFormattedNumber commit_count =
        contents ? bn_format_plain(contents->commit_count) : (BnFormattedNumber){};
    const char *cells[] = {backup->id,
                           time_text,
                           bn_backup_get_cause_key(backup->cause),
                           commit_count.text,
                           contents ? contents->name : "",
                           contents ? contents->date : "",
                           contents && contents->last_step_label ? contents->last_step_label : "",
                           path};

    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        bn_csv_write_cell(stdout, cells[i]);
        putchar(i + 1 < G_N_ELEMENTS(cells) ? ',' : '\n');
    }
}

static bool run_backups(BnCliInvocation *call, GError **error)
{
    bn_recovery_update_snapshots(call->operands[0]);

    g_autoptr(GPtrArray) backups = bn_backup_list(call->operands[0]);
    if (!backups->len && !g_file_test(call->operands[0], G_FILE_TEST_EXISTS))
        return bn_set_error(error, BN_ERROR_NOT_FOUND,
                            _("There is no file “%s”, and no backup of one"), call->operands[0]);
    puts("id,time,reason,step,name,date,last-step,path");
    for (guint i = 0; i < backups->len; i++)
        print_backup(backups->pdata[i]);
    return true;
}

static char *backup_id;
static gboolean is_salvage;

static const GOptionEntry recover_options[] = {
    {"backup", 0, 0, G_OPTION_ARG_STRING, &backup_id,
     N_("Restore this backup, as “backups” lists it"), "ID"},
    {"salvage", 0, 0, G_OPTION_ARG_NONE, &is_salvage,
     N_("Read the damaged file instead of a backup"), nullptr},
    {0},
};

static bool run_recover(BnCliInvocation *call, GError **error)
{
    g_autoptr(GPtrArray) backups = bn_backup_list(call->operands[0]);
    BnRecoveryRequest request = {call->operands[0], nullptr, is_salvage, call->operands[1]};

    if (backup_id && is_salvage)
        return bn_set_usage_error(error, _("--backup and --salvage cannot be used together"));
    for (guint i = 0; backup_id && !request.backup_path && i < backups->len; i++)
        if (g_str_equal(((BnBackup *)backups->pdata[i])->id, backup_id))
            request.backup_path = ((BnBackup *)backups->pdata[i])->path;
    if (backup_id && !request.backup_path)
        return bn_set_error(error, BN_ERROR_NOT_FOUND,
                            _("“%s” has no backup “%s”. “banneret-cli backups” lists them"),
                            call->operands[0], backup_id);

    g_autoptr(GPtrArray) report = bn_campaign_recover(&request, error);
    for (guint i = 0; report && i < report->len; i++)
        puts(report->pdata[i]);
    return report != nullptr;
}

const BnCliCommand bn_cli_campaign_commands[] = {
    {"new", "CAMPAIGN", N_("Creates a campaign, and never overwrites a file"), new_options,
     .run = run_new},
    {"preset", "CAMPAIGN", N_("Prints the campaign’s rules as a preset for new campaigns"), nullptr,
     .run = run_preset},
    {"undo", "CAMPAIGN", N_("Undoes the last step"), undo_options, .run = run_undo},
    {"redo", "CAMPAIGN", N_("Redoes the last undone step"), undo_options, .run = run_redo},
    {"due", "CAMPAIGN", N_("Lists pending GM decisions (!) and upcoming events (-)"), nullptr,
     .run = run_due},
    {"check", "CAMPAIGN", N_("Checks the file’s integrity, and the troop and money totals"),
     nullptr, .run = run_check},
    {"backups", "CAMPAIGN", N_("Lists the backups, also of a damaged or deleted file"), nullptr,
     .run = run_backups},
    {"recover", "CAMPAIGN NEW-CAMPAIGN",
     N_("Writes the last stored step, or a backup, to a new file"), recover_options,
     .run = run_recover},
    {0},
};
