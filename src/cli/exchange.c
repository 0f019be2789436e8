/* The commands list and export. */
#include "base/text.h"
#include "cli/cli.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/tables/export.h"
#include "exchange/workbooks/export.h"

static char *viewer, *workbook_path;

static const GOptionEntry list_options[] = {BN_CLI_VIEWER_OPTION(&viewer), {0}};

static const GOptionEntry export_options[] = {
    BN_CLI_VIEWER_OPTION(&viewer),
    {"workbook", 0, 0, G_OPTION_ARG_FILENAME, &workbook_path,
     N_("Write every table to this .xlsx file instead"), N_("FILE")},
    {0},
};

static bool run_list(BnCliInvocation *call, GError **error)
{
    const BnCsvTable *table = bn_csv_table_find(call->operands[1], error);
    if (!table)
        return bn_cli_prefix_option_error("KIND", error);

    call->skips_battle_reports = true;
    call->listed_kind = table->kind;
    /* Export to memory first, so that a pager does not keep the campaign locked. */
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, viewer, error);
    g_autoptr(GBytes) csv = campaign ? bn_table_export(campaign, table, nullptr, error) : nullptr;
    if (csv)
        fwrite(g_bytes_get_data(csv, nullptr), 1, g_bytes_get_size(csv), stdout);
    return csv != nullptr;
}

static bool run_export(BnCliInvocation *call, GError **error)
{
    /* This check also prevents swapped arguments from overwriting a campaign. */
    if (workbook_path &&
        !g_regex_match_simple("\\.xlsx$", workbook_path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return bn_set_usage_error(error, _("--workbook: the file’s name must end in .xlsx"));

    call->skips_battle_reports = workbook_path;
    g_autoptr(BnCampaign) campaign = bn_cli_open_campaign(call, viewer, error);
    if (!campaign || !workbook_path)
        return campaign && bn_campaign_xml_export(campaign, stdout, nullptr, error);

    g_autoptr(GBytes) workbook = bn_workbook_export(campaign, nullptr, error);
    return workbook && g_file_set_contents(workbook_path, g_bytes_get_data(workbook, nullptr),
                                           (gssize)g_bytes_get_size(workbook), error);
}

const BnCliCommand bn_cli_exchange_commands[] = {
    {"list", "CAMPAIGN KIND", N_("Prints a table, such as realms or armies, as CSV"), list_options,
     .run = run_list},
    {"export", "CAMPAIGN", N_("Prints the whole campaign as XML"), export_options,
     .run = run_export},
    {0},
};
