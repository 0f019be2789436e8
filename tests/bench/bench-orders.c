/* Measures reading a post of 200 lines on each world, including the creation of the reader. */
#include "support/orders.h"
#include "support/worlds.h"

#include <stdio.h>
#include <time.h>

constexpr int RUN_COUNT = 15;
constexpr guint LINE_COUNT = 200;
constexpr int LONG_WORLD = 3;
constexpr double LIMIT_MS = 20;

static const char *get_name_at(const GPtrArray *records, BnStore *store, const BnKind *kind,
                               guint index)
{
    return bn_store_get_record_name(store, kind,
                                    bn_record_get_id(records->pdata[index % records->len]));
}

/* Returns a new post that mixes orders, misspellings, conditions and role-play. */
static char *create_post(BnStore *store, BnId realm)
{
    g_autoptr(GPtrArray) armies = bn_store_list_linked(store, BN_ARMY, "realm", realm);
    g_autoptr(GPtrArray) counties = bn_store_list_all(store, BN_COUNTY);
    g_autoptr(GPtrArray) realms = bn_store_list_all(store, BN_REALM);
    static const char *const patterns[] = {
        "2) The ARMY marches on COUNTY with all haste.",
        "Pay REALM 2,000s for the ships",
        "ARMY -> COUNTYx",
        "The rain falls on the marshes, and the weary men mutter about the harvest in COUNTY.",
        "[b]Muster[/b] 100 men into the ARMY and march it to COUNTY",
        "If REALM sues for peace, pay them 5000",
        "Scout COUNTY (+2 RP)",
        "March to COUNTY",
    };
    GString *post = g_string_new(nullptr);

    for (guint i = 0; i < LINE_COUNT; i++) {
        g_autoptr(GString) line = g_string_new(patterns[i % G_N_ELEMENTS(patterns)]);
        g_string_replace(line, "ARMY", get_name_at(armies, store, BN_ARMY, i), 0);
        g_string_replace(line, "COUNTY", get_name_at(counties, store, BN_COUNTY, 7 * i), 0);
        g_string_replace(line, "REALM", get_name_at(realms, store, BN_REALM, i), 0);
        g_string_append_printf(post, "%s\n", line->str);
    }
    return g_string_free(post, false);
}

static double measure_cpu_ms(BnCampaign *campaign, BnId realm, const char *post)
{
    clock_t start = clock();
    g_autoptr(BnOrderReader) reader = bn_order_reader_new(campaign, realm);
    g_autoptr(GPtrArray) items = test_parse_post(reader, post);

    g_assert_cmpuint(items->len, >=, LINE_COUNT);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

int main(void)
{
    double first_times[BENCH_N_WORLDS] = {}, mean_times[BENCH_N_WORLDS] = {};

    for (int i = 0; i < BENCH_N_WORLDS; i++) {
        g_autoptr(BnCampaign) campaign = bench_world_open(bench_worlds[i]);
        if (!campaign)
            continue;

        BnStore *store = bn_campaign_get_store(campaign);
        BnId realm = bn_army_get(store, test_find_id(campaign, BN_ARMY, BENCH_ATTACKER))->realm;
        g_autofree char *post = create_post(store, realm);
        first_times[i] = measure_cpu_ms(campaign, realm, post);
        for (int run = 0; run < RUN_COUNT; run++)
            mean_times[i] += measure_cpu_ms(campaign, realm, post) / RUN_COUNT;
    }
    bench_print_header("A post of 200 lines, in milliseconds of CPU time", true);
    bench_print_row("First after opening", first_times);
    puts(" |");
    bench_print_row("Read a post", mean_times);
    printf(" %s: %g%s |\n", bench_worlds[LONG_WORLD], LIMIT_MS,
           mean_times[LONG_WORLD] > LIMIT_MS ? " **missed**" : "");
    return 0;
}
