#include "campaign/file/open.h"

#include "base/now.h"
#include "campaign/battle/loot-shares.h"
#include "campaign/core/command.h"
#include "campaign/formula/reconcile.h"
#include "campaign/integrity/corrupt-shapes.h"
#include "campaign/integrity/integrity-check.h"
#include "campaign/time/reconcile.h"
#include "campaign/visibility/audience.h"
#include "campaign/visibility/battle-audience.h"
#include "store/backup.h"
#include "xml/ruleset-xml.h"

#include <string.h>

static void restore_invariants(BnCommand *command, guint first_write)
{
    bn_war_reconcile_writes(command, first_write);
    bn_formulas_reconcile_writes(command, first_write);
}

static void store_audiences(BnCommand *command, guint first_write)
{
    bn_reconcile_battle_audiences(command, first_write);
    bn_reconcile_relation_audiences(command, first_write);
}

/* The initializer is positional, so that the compiler reports a missing member. */
static const BnCampaignHooks hooks = {restore_invariants, store_audiences, bn_loot_suggest_shares};

/* The BnStoreHooks.check of a campaign. Fails if the rules, the calendar or an outline of `copy`
 * cannot be read. Otherwise sets `problem` to the first message of bn_check_records(), which does
 * not prevent play, or to nullptr. */
static bool check_snapshot(BnStore *copy, char **problem, GError **error)
{
    g_autoptr(BnCampaign) campaign = bn_campaign_new_from_store(copy, &hooks, error);
    if (!campaign)
        return false;

    g_autoptr(GArray) corrupt_ids = bn_find_corrupt_shapes(copy);
    if (corrupt_ids->len)
        bn_report_corrupt_shape(copy, g_array_index(corrupt_ids, BnId, 0));
    if (!bn_store_check_status(copy, error))
        return false;

    g_autoptr(GPtrArray) problems = bn_check_records(campaign);
    *problem = problems->len ? g_strdup(problems->pdata[0]) : nullptr;
    return true;
}

BnCampaign *bn_campaign_open(const char *path, GError **error)
{
    BnStore *store = bn_store_open(path, &(BnStoreHooks){.check = check_snapshot}, error);
    return store ? bn_campaign_new_from_store(store, &hooks, error) : nullptr;
}

static char *get_name_from_path(const char *path)
{
    char *name = path ? g_filename_display_basename(path) : g_strdup(_("Campaign"));

    if (g_str_has_suffix(name, BN_FILE_SUFFIX) && !g_str_equal(name, BN_FILE_SUFFIX))
        name[strlen(name) - strlen(BN_FILE_SUFFIX)] = '\0';
    return name;
}

static BnCampaign *create_empty_campaign(const char *path, const BnCampaignOptions *options,
                                         GError **error)
{
    if (options->name && !bn_name_check_length(options->name, _("Name"), error))
        return nullptr;

    g_autofree char *file_name = bn_name_shorten(get_name_from_path(path));
    BnSettings settings = {
        .id = BN_SINGLETON_ID,
        .name = options->name && *options->name ? options->name : file_name,
        .system = options->system,
        .clock = options->clock,
        .calendar = options->calendar ? options->calendar : bn_calendar_get_default_text(),
        .seed = options->seed,
    };
    g_autoptr(BnCalendar) calendar = bn_calendar_read(settings.calendar, error);
    if (!calendar)
        return nullptr;

    settings.today = bn_calendar_get_default_start(calendar);
    if (options->start_date && *options->start_date &&
        !bn_calendar_parse(calendar, options->start_date, &settings.today, error)) {
        g_prefix_error(error, "%s: ", _("Start date"));
        return nullptr;
    }
    settings.start_day = settings.today;

    g_autoptr(BnStore) store = bn_store_new();
    g_autofree char *rules = bn_ruleset_write(bn_ruleset_get_default());
    if (!bn_store_begin(store, error))
        return nullptr;
    bn_settings_put(store, &settings);
    bn_house_rules_put(store, &(BnHouseRules){BN_SINGLETON_ID, rules});
    return bn_store_commit(store, nullptr, nullptr, error)
               ? bn_campaign_new_from_store(g_steal_pointer(&store), &hooks, error)
               : nullptr;
}

static bool populate_campaign(BnCampaign *campaign, const BnCampaignOptions *options,
                              GError **error)
{
    g_autoptr(BnCommand) command = bn_command_begin(campaign, "", 0, error);
    return command && options->populate(command, options->populate_data, error) &&
           bn_command_commit(command, error);
}

/* The campaign is built in memory and then written in one step, so that no partial file can remain.
 */
BnCampaign *bn_campaign_create(const char *path, const BnCampaignOptions *options, GError **error)
{
    g_autoptr(BnCampaign) campaign = create_empty_campaign(path, options, error);

    if (!campaign || (options->populate && !populate_campaign(campaign, options, error)))
        return nullptr;
    if (!path)
        return g_steal_pointer(&campaign);
    if (!bn_store_copy_to(bn_campaign_get_store(campaign), path, error))
        return nullptr;

    /* Take the first snapshot. If that fails, the first commit retries and reports the error. */
    BnCampaign *created = bn_campaign_open(path, error);
    if (created) {
        (void)bn_backup_create_if_due(bn_campaign_get_store(created), bn_get_unix_time(), nullptr);
        g_free(bn_store_take_notice(bn_campaign_get_store(created)));
    }
    return created;
}
