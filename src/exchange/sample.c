#include "exchange/sample.h"

#include "base/data.h"
#include "campaign/editing/edit.h"
#include "campaign/war/siege.h"
#include "exchange/maps/maps.h"
#include "exchange/tables/import.h"
#include "rules/calendar/calendar.h"

/* In import order: each file may refer to records of the earlier ones. */
static const char *const sample_files[] = {
    "realms.csv",     "shires.geojson", "scenery.geojson", "roads.geojson",  "burhs.geojson",
    "neighbours.csv", "relations.csv",  "armies.csv",      "characters.csv", "unit-templates.csv",
};

/* Field edits that represent the war before the start date. */
static const struct {
    const BnKind *kind;
    const char *name, *field, *value;
} initial_edits[] = {
    {BN_COUNTY, "Wiltshire", "occupier", "Danes"},
    {BN_SETTLEMENT, "Wareham", "garrison", "0"},
    {BN_SETTLEMENT, "Wareham", "ruined", "true"},
    {BN_CHARACTER, "Alfred", "heir", "Edward"},
};

static bool set_start_date(BnCommand *command, GError **error)
{
    BnSettings settings = *bn_campaign_get_settings(command->campaign);
    if (!bn_calendar_parse(bn_campaign_get_calendar(command->campaign), BN_SAMPLE_START,
                           &settings.today, error))
        return false;
    settings.start_day = settings.today;
    bn_settings_put(command->store, &settings);
    return true;
}

static bool import_file(BnCommand *command, const char *name, GError **error)
{
    g_autofree char *path = g_strconcat("sample/", name, nullptr);
    g_autoptr(GBytes) bytes = bn_data_load(path);
    return g_str_has_suffix(name, ".csv")
               ? bn_table_import(command, bytes, name, nullptr, nullptr, error)
               : bn_map_import(command, bytes, name, nullptr, nullptr, error);
}

static bool start_sample_siege(BnCommand *command, GError **error)
{
    const int elapsed_months = 3;
    BnId settlement = bn_campaign_find_record(command->campaign, BN_SETTLEMENT, "Cynwit", error);
    BnId army = settlement
                    ? bn_campaign_find_record(command->campaign, BN_ARMY, "Ubba’s Raiders", error)
                    : 0;
    return army && bn_siege_start(command, settlement, &army, 1, elapsed_months, error);
}

bool bn_sample_populate(BnCommand *command, GError **error)
{
    if (!set_start_date(command, error))
        return false;
    for (guint i = 0; i < G_N_ELEMENTS(sample_files); i++)
        if (!import_file(command, sample_files[i], error))
            return false;
    for (guint i = 0; i < G_N_ELEMENTS(initial_edits); i++) {
        BnId id = bn_campaign_find_record(command->campaign, initial_edits[i].kind,
                                          initial_edits[i].name, error);
        if (!id || !bn_edit_update_field(command, initial_edits[i].kind, id, initial_edits[i].field,
                                         initial_edits[i].value, error))
            return false;
    }
    return start_sample_siege(command, error);
}
