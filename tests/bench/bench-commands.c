/* Measures the commands that the GUI and the CLI share, in process, on each world. With --make, it
 * only creates the worlds, for the other benchmarks. */
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/editing/edit.h"
#include "campaign/war/march.h"
#include "store/query.h"
#include "store/records/battle.h"
#include "store/records/logs.h"
#include "store/records/war.h"
#include "support/fixture.h"
#include "support/worlds.h"

#include <stdio.h>

constexpr int RUN_COUNT = 15;
constexpr int SAMPLE_WORLD = 0;
constexpr int LARGE_AZGAAR_WORLD = 2;
constexpr int LONG_WORLD = 3;

typedef struct {
    BnCampaign *campaign;
    BnId attacker, defender, county;
} World;

static void run_edit(BnCommand *command, const World *world)
{
    g_assert_true(bn_edit_update_field(command, BN_CONTINGENT, 1, "men", "4321", nullptr));
}

static void run_battle(BnCommand *command, const World *world)
{
    g_assert_true(bn_battle_fight(command, &(BnEncounter){world->attacker, world->defender, 0},
                                  BN_SYSTEM_FLANKS, nullptr));
}

static void run_march(BnCommand *command, const World *world)
{
    bench_order_long_march(command, world->attacker);
}

static void run_advance(BnCommand *command, const World *world)
{
    bench_advance_time(command, BN_BY_MONTHS, 1);
}

static void run_split(BnCommand *command, const World *world)
{
    bench_split_county(command, world->county);
}

typedef struct {
    const char *name;
    void (*run)(BnCommand *command, const World *world);
    bool times_undo;
    bool compares_to_sample; /* on the long campaign, the limit is twice the time on the sample */
    int world;
    double limit_ms; /* the limit on `world`; 0 for none */
} BenchCase;

static const BenchCase cases[] = {
    {"An edit, safely on disk", run_edit, false, true, LARGE_AZGAAR_WORLD, 3},
    {"Undo it", run_edit, true, .compares_to_sample = true},
    {"A battle", run_battle, .compares_to_sample = true},
    {"Undo it", run_battle, true, .compares_to_sample = true},
    {"A march order", .run = run_march},
    {"Advance a month", run_advance, .world = LONG_WORLD, .limit_ms = 100},
    {"Undo it", run_advance, .times_undo = true},
    {"Split a county", .run = run_split},
};

static double get_time_ms(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static double time_single_run(const BenchCase *bench_case, const World *world)
{
    double start = get_time_ms();
    BnCommand *command = test_begin_command(world->campaign);
    bench_case->run(command, world);
    test_commit_command(command);
    double end = get_time_ms();
    g_assert_true(bn_store_undo(bn_campaign_get_store(world->campaign), nullptr));
    return bench_case->times_undo ? get_time_ms() - end : end - start;
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static const char *get_miss_marker(double value, double limit)
{
    return value > limit ? " **missed**" : "";
}

static void print_target(const BenchCase *bench_case, const double *medians)
{
    if (bench_case->limit_ms > 0)
        printf(" %s: %g%s%s", bench_worlds[bench_case->world], bench_case->limit_ms,
               get_miss_marker(medians[bench_case->world], bench_case->limit_ms),
               bench_case->compares_to_sample ? ";" : "");
    if (bench_case->compares_to_sample)
        printf(" long: twice the sample%s",
               get_miss_marker(medians[LONG_WORLD], 2 * medians[SAMPLE_WORLD]));
    puts(" |");
}

/* Interleaves the runs of the worlds, so that a period of slow disk I/O affects all equally. */
static void print_case(const BenchCase *bench_case, const World *worlds)
{
    double times[BENCH_N_WORLDS][RUN_COUNT] = {0};
    double medians[BENCH_N_WORLDS];
    for (int run = 0; run < RUN_COUNT; run++)
        for (int i = 0; i < BENCH_N_WORLDS; i++)
            times[i][run] = worlds[i].campaign ? time_single_run(bench_case, &worlds[i]) : 0;
    for (int i = 0; i < BENCH_N_WORLDS; i++) {
        qsort(times[i], RUN_COUNT, sizeof(double), compare_times);
        medians[i] = times[i][RUN_COUNT / 2];
    }
    bench_print_row(bench_case->name, medians);
    print_target(bench_case, medians);
}

static void print_contents(const World *worlds)
{
    const BnKind *kinds[] = {BN_REALM, BN_COUNTY, BN_SETTLEMENT,    BN_ARMY,
                             BN_SIEGE, BN_MARCH,  BN_STORED_BATTLE, BN_ENTRY};
    bench_print_header("What the campaigns hold", false);
    for (guint k = 0; k < G_N_ELEMENTS(kinds); k++) {
        printf("| %-26s |", kinds[k]->label);
        for (int i = 0; i < BENCH_N_WORLDS; i++) {
            g_autoptr(GArray) ids =
                worlds[i].campaign ? bn_query_fetch_ids(bn_campaign_get_store(worlds[i].campaign),
                                                        &(BnQuery){.kind = kinds[k]})
                                   : nullptr;
            printf(" %14s |", ids ? bn_format_grouped(ids->len).text : "");
        }
        puts("");
    }
    puts("");
}

/* Measures the worst case for a one-month advance. The march orders are not timed, and nothing is
 * committed. */
static void print_all_armies_marching(const World *world)
{
    g_autoptr(BnCommand) command = test_begin_command(world->campaign);
    g_autoptr(GArray) armies = bn_query_fetch_ids(command->store, &(BnQuery){.kind = BN_ARMY});
    for (guint i = 0; i < armies->len; i++)
        bench_order_long_march(command, g_array_index(armies, BnId, i));
    bn_command_reconcile_writes(command);
    double start = get_time_ms();
    run_advance(command, world);
    printf("\nA month in which every army of the long campaign marches takes %.0f ms before it is "
           "stored.\n",
           get_time_ms() - start);
}

static World open_world(const char *name)
{
    World world = {.campaign = bench_world_open(name)};
    if (!world.campaign)
        return world;
    world.attacker = test_find_id(world.campaign, BN_ARMY, BENCH_ATTACKER);
    world.defender = test_find_id(world.campaign, BN_ARMY, BENCH_DEFENDER);
    world.county = bn_army_get(bn_campaign_get_store(world.campaign), world.attacker)->county;
    return world;
}

static void print_results(const World *worlds)
{
    print_contents(worlds);
    bench_print_header("Commands, in milliseconds until they are on disk", true);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        print_case(&cases[i], worlds);
    print_all_armies_marching(&worlds[LONG_WORLD]);
}

int main(int argc, char **argv)
{
    World worlds[BENCH_N_WORLDS] = {0};
    for (int i = 0; i < BENCH_N_WORLDS; i++)
        worlds[i] = open_world(bench_worlds[i]);
    if (argc == 1)
        print_results(worlds);
    for (int i = 0; i < BENCH_N_WORLDS; i++)
        bn_campaign_free(worlds[i].campaign);
    return 0;
}
