/* Fuzzes the import of campaign XML. Each accepted campaign is then read, and commands are run on
 * it. */
#include "base/file.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "fuzz/fuzz.h"
#include "support/fixture.h"

static bool export_campaign(FILE *stream, gpointer campaign, GError **error)
{
    return bn_campaign_xml_export(campaign, stream, nullptr, error);
}

void fuzz_init_target(GPtrArray *seeds)
{
    g_ptr_array_add(seeds,
                    bn_file_capture_output(export_campaign, fuzz_create_campaign(), nullptr));
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnCampaign) campaign = fuzz_create_empty_campaign();
    g_autoptr(BnCommand) command = test_begin_command(campaign);

    if (!FUZZ_TRY(bn_campaign_xml_import(command, input, "world.xml", nullptr, error) &&
                  bn_command_commit(command, error)))
        return;
    fuzz_read_campaign(campaign);
    fuzz_run_commands(campaign);
}
