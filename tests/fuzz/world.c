#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/file/open.h"
#include "campaign/history/series.h"
#include "campaign/history/timeline.h"
#include "campaign/integrity/integrity-check.h"
#include "campaign/time/advance.h"
#include "campaign/time/agenda.h"
#include "campaign/visibility/fog.h"
#include "campaign/war/capture.h"
#include "campaign/war/construction.h"
#include "campaign/war/march.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/import.h"
#include "exchange/summary.h"
#include "exchange/tables/export.h"
#include "fuzz/fuzz.h"
#include "paint/export.h"
#include "support/land.h"
#include "support/war.h"

static void add_shapes(void)
{
    g_autoptr(GString) json = g_string_new("{'type':'FeatureCollection','features':[");

    BN_FOREACH (BnCounty, county, bn_store_list_all(STORE, BN_COUNTY))
        g_string_append_printf(
            json,
            "%1$s{'type':'Feature','properties':{'name':'%2$s'},'geometry':{'type':'Polygon',"
            "'coordinates':[[[%3$d,0],[%4$d,0],[%4$d,200],[%3$d,200],[%3$d,0]]]}}",
            county->id > 1 ? "," : "", county->name, (int)county->id * 40,
            (int)county->id * 40 + 40);
    test_import_map(test_war, g_string_append(json, "]}")->str, nullptr);
}

static BnId add_army_with_leader(const char *name, const char *realm, const char *county,
                                 gint64 men)
{
    BnId army = test_war_add_army(name, realm, county, men);

    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", realm, "realm", realm,
                                            "rank", "king", "army", name, nullptr));
    return army;
}

static BnId save_draft(BnCommand *command, const BnEncounter *encounter, GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_new(test_war, encounter, BN_SYSTEM_RATINGS, error);
    return draft ? bn_draft_save(command, draft, error) : 0;
}

BnCampaign *fuzz_create_campaign(void)
{
    test_war_reset_campaign();
    add_shapes();
    test_war_set_stance("Wessex", "Danes", BN_STANCE_WAR);
    test_war_set_stance("Wessex", "Mercia", BN_STANCE_ALLY);
    ASSERT_COMMAND_SUCCEEDS(
        test_add_record(command, BN_UNIT_TEMPLATE, "name", "Spears", "kind", "foot", nullptr));

    BnId fyrd = add_army_with_leader("Fyrd", "Wessex", "Wiltshire", 3000);
    BnId raiders = add_army_with_leader("Raiders", "Danes", "Wiltshire", 2000);
    BnId mercians = add_army_with_leader("Mercians", "Mercia", "Essex", 900);
    BnId host = test_war_start_siege("Exeter", 9000, 0) ? ARMY("Host")->id : 0;
    BnId cornwall = COUNTY("Cornwall")->id;
    test_war_advance_months(1);
    ASSERT_COMMAND_SUCCEEDS(
        bn_battle_fight(command, &(BnEncounter){fyrd, raiders, 0}, BN_SYSTEM_FLANKS, error));
    ASSERT_COMMAND_SUCCEEDS(bn_scout_target(
        command, &(BnScouting){REALM("Wessex")->id, .army = host, .die = 15}, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_construction_start_upgrade(command, SETTLEMENT("Wilton")->id, 3, error));
    test_war_advance_days(3);
    ASSERT_COMMAND_SUCCEEDS(
        save_draft(command, &(BnEncounter){host, 0, SETTLEMENT("Exeter")->id}, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_march_start(command, &(BnMarchOrder){mercians, &cornwall, .n_stops = 1}, error));
    return test_war;
}

BnCampaign *fuzz_create_empty_campaign(void)
{
    return bn_campaign_create(nullptr, &(BnCampaignOptions){.seed = 1}, nullptr);
}

void fuzz_import_input(BnCampaign *campaign, GBytes *input)
{
    FUZZ_ERROR;
    g_autoptr(BnImport) import = bn_import_new(input, "import", error);
    if (!FUZZ_TRY(import))
        return;

    g_autoptr(BnCommand) command = test_begin_command(campaign);
    import->table->add_missing = fuzz_get_length(input) % 2 == 0;
    if (!FUZZ_TRY(bn_import_run(command, import, error)))
        return;
    bn_command_reconcile_writes(command);
    if (!FUZZ_TRY(bn_store_check_status(command->store, error)))
        return;
    g_ptr_array_unref(bn_summarise_command(command));
    test_assert_consistent(campaign);
}

static void export_tables(BnCampaign *campaign)
{
    FUZZ_ERROR;

    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
        g_autoptr(GBytes) csv = bn_table_export(campaign, table, nullptr, error);
        FUZZ_TRY(csv);
    }
}

static void format_agenda(BnCampaign *campaign)
{
    g_autoptr(GArray) items = bn_agenda_list_items(campaign, TEST_NOW);

    for (guint i = 0; i < items->len; i++) {
        g_free(bn_agenda_format_title(campaign, &g_array_index(items, BnAgendaItem, i)));
        g_free(bn_agenda_format_detail(campaign, &g_array_index(items, BnAgendaItem, i), TEST_NOW));
    }
}

static void paint_map(BnCampaign *view, BnCampaign *geometry_source)
{
    const BnMapExportOptions export_options = {.width = 400, .height = 300};
    g_autoptr(BnScene) scene = bn_scene_new(view, geometry_source);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cr = cairo_create(surface);

    if (!bn_scene_is_empty(scene))
        bn_map_paint_page(scene, &export_options, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

void fuzz_read_history(BnCampaign *campaign)
{
    FUZZ_ERROR;
    const BnId realms[] = {1, 2};

    for (BnMeasure measure = 0; measure < BN_N_MEASURES; measure++)
        g_ptr_array_unref(bn_series_compute(campaign, measure, realms, G_N_ELEMENTS(realms)));
    g_array_unref(bn_compute_troop_history(campaign, BN_REALM, realms[0]));

    g_autoptr(BnTimeline) timeline = bn_timeline_new(campaign, nullptr, nullptr, error);
    if (!FUZZ_TRY(timeline))
        return;

    g_autoptr(BnCampaign) view = bn_timeline_view_new(campaign, error);
    if (!FUZZ_TRY(view) ||
        !FUZZ_TRY(
            bn_timeline_seek(timeline, view, bn_campaign_get_settings(campaign)->start_day, error)))
        return;
    paint_map(view, campaign);
    FUZZ_TRY(bn_timeline_seek(timeline, view, bn_campaign_get_current_day(campaign), error));
}

void fuzz_read_campaign(BnCampaign *campaign)
{
    FUZZ_ERROR;
    g_autoptr(BnCampaign) view =
        bn_fog_create_view(campaign, &(BnViewer){.realm = 1}, nullptr, error);

    if (FUZZ_TRY(view))
        export_tables(view);
    g_ptr_array_unref(bn_check_records(campaign));
    export_tables(campaign);
    format_agenda(campaign);
    paint_map(campaign, campaign);
    fuzz_read_history(campaign);
}

static bool finish_draft(BnCommand *command, GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_load(command->campaign, 2, error);

    if (draft)
        bn_draft_reload_armies(draft, command->campaign);
    return draft && bn_draft_roll_dice(draft, command->campaign, error) &&
           bn_draft_apply(command, draft, error);
}

static bool amend_battle(BnCommand *command, GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(command->campaign, 1, error);

    if (draft) {
        g_free(draft->note);
        draft->note = g_strdup("A mistake");
    }
    return draft && bn_draft_apply(command, draft, error);
}

static bool void_battle(BnCommand *command, GError **error)
{
    return bn_battle_void(command, 1, "A mistake", error);
}

static bool fight_battle(BnCommand *command, GError **error)
{
    return bn_battle_fight(command, &(BnEncounter){1, 2, 0}, BN_SYSTEM_FLANKS, error) != 0;
}

static bool advance_and_sack(BnCommand *command, GError **error)
{
    g_autoptr(BnAdvanceResult) result =
        bn_advance_time(command, &(BnAdvance){BN_BY_MONTHS, .count = 14}, error);
    return result && bn_settlement_capture(command, &(BnCapture){1, .sack = true}, error);
}

static bool delete_records(BnCommand *command, GError **error)
{
    return bn_edit_delete_record(command, BN_COUNTY, 2, error) &&
           bn_edit_delete_record(command, BN_ARMY, 1, error) &&
           bn_edit_delete_record(command, BN_REALM, 2, error);
}

void fuzz_run_commands(BnCampaign *campaign)
{
    bool (*const command_functions[])(BnCommand *, GError **) = {
        finish_draft, amend_battle, void_battle, fight_battle, advance_and_sack, delete_records};
    FUZZ_ERROR;

    for (guint i = 0; i < G_N_ELEMENTS(command_functions); i++) {
        g_autoptr(BnCommand) command = bn_command_begin(campaign, "Order", TEST_NOW, error);
        if (!FUZZ_TRY(command))
            return;
        command->override_note = "The GM says so";
        if (FUZZ_TRY(command_functions[i](command, error)))
            bn_command_reconcile_writes(command);
    }
}
