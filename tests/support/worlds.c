#include "support/worlds.h"

#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/core/accounting.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/editing/drawing.h"
#include "campaign/file/open.h"
#include "campaign/geography/links.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "exchange/maps/generate.h"
#include "exchange/maps/maps.h"
#include "exchange/sample.h"
#include "support/fixture.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>

enum {
    COUNTY_COUNT = 10000,
    REALM_COUNT = 100,
    ARMY_COUNT = 2000,
    ENTRY_COUNT = 100000,
    UNDO_STEP_COUNT = 10000,
    YEAR_COUNT = 20,
    BATTLE_COUNT = 1000, /* attempted; some are rejected */
    SIEGE_COUNT = 50,
    MARCH_COUNT = 200,
};

const char *const bench_worlds[BENCH_N_WORLDS] = {"sample", "azgaar-default", "azgaar-large",
                                                  "long"};

static gint64 draw_random_below(gint64 n)
{
    static int draw_count;
    return (gint64)bn_dice_draw(1, "bench", "", draw_count++, n);
}

static void add_random_army(BnCommand *command, int number)
{
    const BnCounty *county = nullptr;
    while (!county || !county->realm)
        county = bn_county_get(command->store, 1 + draw_random_below(COUNTY_COUNT));

    g_autofree char *name = g_strdup_printf("Host %d of %s", number, county->name);
    BnId army =
        bn_army_put(command->store, &(BnArmy){0, name, county->realm, county->id, .morale = 10});
    BnContingent contingent = {.army = army,
                               .realm = county->realm,
                               .kind = "foot",
                               .men = 2000 + draw_random_below(3000),
                               .hit_dice = 1};
    bn_troops_raise(command, &contingent, "Raised");
    contingent.kind = "mounted";
    contingent.men /= 5;
    bn_troops_raise(command, &contingent, "Raised");

    g_autofree char *leader = g_strdup_printf("Lord %d", number);
    bn_character_put(command->store,
                     &(BnCharacter){0, leader, county->realm, "lord", .army = army});
}

static bool populate_long_campaign(BnCommand *command, gpointer data, GError **error)
{
    if (!bn_world_generate(command, &(BnWorldOptions){1, COUNTY_COUNT, REALM_COUNT}, nullptr,
                           error))
        return false;
    for (int i = (int)bn_store_count_records(command->store, BN_ARMY); i < ARMY_COUNT; i++)
        add_random_army(command, i + 1);
    return true;
}

void bench_advance_time(BnCommand *command, BnTimeUnit unit, gint64 count)
{
    g_autoptr(BnAdvanceResult) result =
        bn_advance_time(command, &(BnAdvance){unit, .count = count}, nullptr);
    g_assert_nonnull(result);
}

/* Fights a battle between `army` and a random army, unless that is friendly. Errors, such as a side
 * without men, are ignored. */
static void fight_random_enemy(BnCommand *command, const BnArmy *army)
{
    const BnArmy *enemy = bn_army_get(
        command->store, ARMY_COUNT - draw_random_below(ARMY_COUNT - SIEGE_COUNT - MARCH_COUNT));
    if (!enemy || bn_are_realms_friendly(command->store, army->realm, enemy->realm))
        return;
    BnEncounter encounter = {.attacker = army->id, .defender = enemy->id};
    command->override_note = "A benchmark";
    (void)bn_army_place(command, army->id, enemy->county, nullptr);
    (void)bn_battle_fight(command, &encounter, BN_SYSTEM_FLANKS, nullptr);
}

static BnId pick_random_army(BnStore *store)
{
    BnId id = 0;
    while (!bn_army_get(store, id))
        id = 1 + draw_random_below(ARMY_COUNT);
    return id;
}

/* Adds one undo step of history: moves an army, changes a treasury and adds chronicle entries. */
static void simulate_history_step(BnCampaign *campaign, int step)
{
    BnCommand *command = test_begin_command(campaign);
    const BnArmy *army = bn_army_get(command->store, pick_random_army(command->store));
    g_autoptr(GPtrArray) links = bn_county_list_links(command->store, army->county);

    if (step % (UNDO_STEP_COUNT / (YEAR_COUNT * 12)) == 0)
        bench_advance_time(command, BN_BY_MONTHS, 1);
    if (links->len)
        (void)bn_army_place(
            command, army->id,
            bn_link_get_other_county(links->pdata[draw_random_below(links->len)], army->county),
            nullptr);
    bn_accounting_adjust_treasury(command, army->realm, BN_MONEY(1 + draw_random_below(500)),
                                  "Tolls");
    if (step % (UNDO_STEP_COUNT / BATTLE_COUNT) == 1 && army->id > SIEGE_COUNT + MARCH_COUNT)
        fight_random_enemy(command, bn_army_get(command->store, army->id));
    while (command->log_messages->len < ENTRY_COUNT / UNDO_STEP_COUNT) {
        const BnCounty *county = bn_county_get(command->store, 1 + draw_random_below(COUNTY_COUNT));
        BnEntry entry_template = {
            .audience = draw_random_below(3), .realm = county->realm, .county = county->id};
        bn_command_add_chronicle_entry(
            command, &entry_template, "Word comes from %s of a harvest of %s bushels.",
            county->name, bn_format_plain(draw_random_below(90000)).text);
    }
    test_commit_command(command);
}

void bench_order_long_march(BnCommand *command, BnId army)
{
    BnStore *store = command->store;
    const BnCounty *from = bn_county_get(store, bn_army_get(store, army)->county);
    const BnCounty *to = from;

    for (int hops = 0; hops < 20; hops++) {
        BnId reached = to->id;
        BN_FOREACH (BnLink, link, bn_county_list_links(store, reached)) {
            const BnCounty *next = bn_county_get(store, bn_link_get_other_county(link, reached));
            if (hypot(next->x - from->x, next->y - from->y) >
                hypot(to->x - from->x, to->y - from->y))
                to = next;
        }
    }
    (void)bn_march_start(command, &(BnMarchOrder){army, &to->id, .n_stops = 1}, nullptr);
}

void bench_split_county(BnCommand *command, BnId county)
{
    g_autoptr(BnPolygon) outline = bn_land_load_outline(command->store, county);
    double x = bn_county_get(command->store, county)->x;
    BnPoint split_line[] = {{x, outline->bounds.y0 - 1}, {x, outline->bounds.y1 + 1}};
    g_assert_true(bn_land_split(command, county, split_line, 2, 0, nullptr, nullptr));
}

static void start_sieges_and_marches(BnCampaign *campaign)
{
    BnCommand *command = test_begin_command(campaign);
    BnStore *store = command->store;

    for (BnId army = 1; army <= SIEGE_COUNT;) {
        const BnSettlement *settlement = bn_settlement_get(
            store, 1 + draw_random_below(bn_store_count_records(store, BN_SETTLEMENT)));
        if (!bn_settlement_get_wall_level(settlement) ||
            bn_siege_find_by_settlement(store, settlement->id) ||
            bn_are_realms_friendly(store, settlement->realm, bn_army_get(store, army)->realm))
            continue;
        (void)bn_army_place(command, army, settlement->county, nullptr);
        g_assert_true(bn_siege_start(command, settlement->id, &army, 1,
                                     draw_random_below(3 * settlement->castle), nullptr));
        bench_advance_time(command, BN_BY_DAYS, army++ % 2);
    }
    for (BnId army = SIEGE_COUNT + 1; army <= SIEGE_COUNT + MARCH_COUNT; army++)
        bench_order_long_march(command, army);
    test_commit_command(command);
}

static bool populate_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate(command, error);
}

static bool populate_from_azgaar(BnCommand *command, gpointer path, GError **error)
{
    g_autoptr(GBytes) json = nullptr;
    g_autoptr(GSubprocess) xz =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, error, "xz", "-dc", path, nullptr);
    return xz && g_subprocess_communicate(xz, nullptr, nullptr, &json, nullptr, error) &&
           bn_map_import(command, json, path, nullptr, nullptr, error);
}

static void add_opposing_armies(BnCampaign *campaign)
{
    BnCommand *command = test_begin_command(campaign);
    BnStore *store = command->store;
    const BnCounty *battle_county = nullptr;
    BnId enemy = 0;
    BN_FOREACH (BnCounty, county, bn_store_list_all(store, BN_COUNTY))
        if (county->realm && !bn_store_count_linked(store, BN_ARMY, "county", county->id))
            battle_county = county;
    g_assert_nonnull(battle_county);
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        if (!bn_are_realms_friendly(store, realm->id, battle_county->realm))
            enemy = realm->id;

    g_autofree char *county_reference =
        g_strconcat("#", bn_format_plain(battle_county->id).text, nullptr);
    g_autofree char *attacker_realm = g_strconcat("#", bn_format_plain(enemy).text, nullptr);
    g_autofree char *defender_realm =
        g_strconcat("#", bn_format_plain(battle_county->realm).text, nullptr);
    test_add_army(command, BENCH_ATTACKER, attacker_realm, county_reference, 5000);
    test_add_army(command, BENCH_DEFENDER, defender_realm, county_reference, 3000);
    test_commit_command(command);
}

static void create_world_file(const char *path, BnCampaignOptions options)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCampaign) campaign = bn_campaign_create(path, &options, &error);

    g_assert_no_error(error);
    for (int step = 1; options.populate == populate_long_campaign && step < UNDO_STEP_COUNT; step++)
        simulate_history_step(campaign, step);
    if (options.populate == populate_long_campaign)
        start_sieges_and_marches(campaign);
    add_opposing_armies(campaign);
    test_assert_consistent(campaign);
}

static char *get_or_create_world_file(const char *name)
{
    const char *maps_directory = g_getenv("BANNERET_BENCH_MAPS");
    bool is_azgaar = g_str_has_prefix(name, "azgaar");
    if (is_azgaar && !maps_directory)
        return nullptr;

    g_autofree char *cache_directory =
        g_build_filename(g_getenv("G_TEST_BUILDDIR"), "worlds", nullptr);
    char *path = g_strconcat(cache_directory, "/", name, BN_FILE_SUFFIX, nullptr);
    g_autoptr(BnCampaign) cached_campaign = bn_campaign_open(path, nullptr);
    if (cached_campaign)
        return path;

    /* Write to a temporary path and rename it when complete, so that a partial file is never
     * reused. */
    g_autofree char *partial_path = g_strconcat(path, ".part", nullptr);
    g_autofree char *source =
        is_azgaar ? g_strconcat(maps_directory, "/", name, "-full.json.xz", nullptr) : nullptr;
    BnCampaignOptions options = {
        .name = name, .seed = 1, .populate = populate_from_azgaar, .populate_data = source};
    if (!is_azgaar)
        options.populate = g_str_equal(name, "long") ? populate_long_campaign : populate_sample;
    g_mkdir_with_parents(cache_directory, 0777);
    g_remove(partial_path);
    create_world_file(partial_path, options);
    g_assert_cmpint(g_rename(partial_path, path), ==, 0);
    return path;
}

BnCampaign *bench_world_open(const char *name)
{
    g_autofree char *cached_path = get_or_create_world_file(name);
    if (!cached_path)
        return nullptr;
    g_autofree char *path = test_build_temp_path(name);
    g_autoptr(GFile) source_file = g_file_new_for_path(cached_path);
    g_autoptr(GFile) target_file = g_file_new_for_path(path);
    g_assert_true(g_file_copy(source_file, target_file, G_FILE_COPY_NONE, nullptr, nullptr, nullptr,
                              nullptr));
    BnCampaign *campaign = bn_campaign_open(path, nullptr);
    g_assert_nonnull(campaign);
    return campaign;
}

void bench_print_header(const char *title, bool with_target)
{
    printf("## %s\n\n| %-26s |", title, "");
    for (int i = 0; i < BENCH_N_WORLDS; i++)
        printf(" %14s |", bench_worlds[i]);
    printf("%s\n|---|--:|--:|--:|--:|%s\n", with_target ? " Target |" : "",
           with_target ? "---|" : "");
}

void bench_print_row(const char *name, const double *values)
{
    printf("| %-26s |", name);
    for (int i = 0; i < BENCH_N_WORLDS; i++) {
        if (values[i] > 0)
            printf(" %14.*f |", values[i] < 20, values[i]);
        else
            printf(" %14s |", "");
    }
}
