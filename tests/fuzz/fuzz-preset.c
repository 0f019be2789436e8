/* Fuzzes the preset reader, and asserts that the export of each accepted preset is accepted too. */
#include "exchange/presets/preset.h"
#include "fuzz/fuzz.h"

/* Returns a new in-memory campaign with the rules of `preset`, or nullptr on error. */
static BnCampaign *create_campaign(BnPreset *preset, GError **error)
{
    BnPresetSetup setup = {.preset = preset};
    BnCampaignOptions options = {.seed = 1};

    bn_preset_configure_options(&setup, &options);
    return bn_campaign_create(nullptr, &options, error);
}

void fuzz_init_target(GPtrArray *seeds)
{
    for (const BnBuiltinPreset *builtin = bn_preset_list_builtin(); builtin->key; builtin++) {
        g_autoptr(BnPreset) preset = bn_preset_load(builtin->key, nullptr);
        g_autoptr(BnCampaign) campaign = create_campaign(preset, nullptr);
        g_ptr_array_add(seeds, bn_preset_export(campaign));
    }
    fuzz_add_seed(seeds, "<preset version='1' name='Small'>\n<tables>\n"
                         "<field record='realm' name='Fame' type='number' formula='Glory * 2'/>\n"
                         "<field record='realm' name='Glory' type='number' resource='true'/>\n"
                         "<field record='unit-kind' name='Pay' type='number'/>\n"
                         "<unit-kind-value kind='foot' field='Pay' value='1.125'/>\n"
                         "<random-table name='Omens' record='realm' dice='1d6'/>\n"
                         "<table-row random-table='Omens' name='6+' next-table='Omens'/>\n"
                         "</tables>\n</preset>\n");
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnPreset) preset = bn_preset_parse(input, "preset.xml", error);
    if (!FUZZ_TRY(preset))
        return;
    g_autoptr(BnCampaign) campaign = create_campaign(preset, error);
    if (!FUZZ_TRY(campaign))
        return;

    g_autoptr(GBytes) exported = bn_preset_export(campaign);
    g_autoptr(BnPreset) reloaded = bn_preset_parse(exported, "exported.xml", error);
    g_assert_no_error(local_error);
    g_autoptr(BnCampaign) copy = create_campaign(reloaded, error);
    g_assert_no_error(local_error);
}
