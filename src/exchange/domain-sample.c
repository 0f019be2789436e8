#include "exchange/domain-sample.h"

#include "base/data.h"
#include "campaign/editing/edit.h"
#include "campaign/war/garrison-troops.h"
#include "exchange/import.h"
#include "exchange/presets/preset.h"

/* The tables refer to the ids of this world's records. */
static const BnWorldOptions world = {7, 12, 3};

/* In import order. The first four rename the generated records. */
static const struct {
    const char *file_name, *table;
    BnMatchBy match_by;
} tables[] = {
    {"realms.csv", "realms", BN_MATCH_BY_ID},
    {"counties.csv", "counties", BN_MATCH_BY_ID},
    {"settlements.csv", "settlements", BN_MATCH_BY_ID},
    {"rulers.csv", "characters", BN_MATCH_BY_ID},
    {"relations.csv", "relations", BN_MATCH_BY_NAME},
    {"armies.csv", "armies", BN_MATCH_BY_NAME},
    {"characters.csv", "characters", BN_MATCH_BY_NAME},
};

static const struct {
    const char *settlement, *name, *kind;
} garrisons[] = {
    {"Highcombe", "Tower Bowmen", "archers"},
    {"Highcombe", "Gate Guard", "elite-foot"},
    {"Saltgate", "Harbour Pikes", "pikes"},
    {"Grimhold", "Wall Engines", "artillery"},
};

static bool import_table(BnCommand *command, gsize index, GError **error)
{
    const char *name = tables[index].file_name;
    g_autofree char *path = g_strconcat("sample-domain/", name, nullptr);
    g_autoptr(GBytes) bytes = bn_data_load(path);
    g_autoptr(BnTableOptions) options = bn_table_options_new();

    options->table = bn_csv_table_find(tables[index].table, error);
    options->match_by = tables[index].match_by;
    return options->table && bn_table_import(command, bytes, name, options, nullptr, error);
}

static bool add_garrisons(BnCommand *command, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(garrisons); i++) {
        BnId settlement = bn_campaign_find_record(command->campaign, BN_SETTLEMENT,
                                                  garrisons[i].settlement, error);
        BnContingent troops = {
            .name = garrisons[i].name, .kind = garrisons[i].kind, .men = 200, .hit_dice = 1};
        if (!settlement || !bn_garrison_add_troops(command, settlement, troops, error))
            return false;
    }
    return true;
}

static bool populate_sample(BnCommand *command, gpointer data, GError **error)
{
    g_autoptr(BnPreset) preset = bn_preset_load("domain", error);

    if (!preset || !bn_preset_apply(command, preset, error) ||
        !bn_world_generate(command, &world, nullptr, error))
        return false;
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        if (!import_table(command, i, error))
            return false;
    return add_garrisons(command, error);
}

void bn_domain_sample_configure_options(BnCampaignOptions *options)
{
    const BnCalendarPreset *calendar = bn_calendar_get_presets();

    while (!g_str_equal(calendar->key, "birthright"))
        calendar++;
    options->system = BN_DEFAULT_RATINGS;
    options->clock = BN_CLOCK_TABLE;
    options->calendar = calendar->text;
    options->populate = populate_sample;
}
