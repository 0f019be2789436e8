/* Measures the CPU time of a viewer's copy and of the text dispatches. */
#include "campaign/visibility/fog.h"
#include "support/fixture.h"
#include "support/worlds.h"
#include "turn/dispatch/packets.h"

#include <stdio.h>
#include <time.h>

constexpr guint DISPATCH_COUNT = 50;
constexpr int RUN_COUNT = 3;

/* Returns the ids of the first DISPATCH_COUNT realms of `campaign`, or of all if it has fewer. */
static GArray *list_realm_ids(BnCampaign *campaign)
{
    GArray *realm_ids = g_array_new(false, false, sizeof(BnId));

    BN_FOREACH (BnRealm, realm, bn_store_list_all(bn_campaign_get_store(campaign), BN_REALM))
        if (realm_ids->len < DISPATCH_COUNT)
            g_array_append_val(realm_ids, realm->id);
    return realm_ids;
}

static void copy_for_viewer(BnCampaign *campaign)
{
    g_autoptr(GArray) realm_ids = list_realm_ids(campaign);
    BnViewer viewer = {g_array_index(realm_ids, BnId, realm_ids->len - 1), .skips_logs = true};
    g_autoptr(BnCampaign) view = bn_fog_create_view(campaign, &viewer, nullptr, nullptr);

    g_assert_nonnull(view);
}

static void write_text_dispatches(BnCampaign *campaign)
{
    g_autoptr(GArray) realm_ids = list_realm_ids(campaign);
    g_autofree char *output_directory = test_build_temp_path("dispatches");
    BnPacketOptions options = {1U << BN_DISPATCH_TEXT, .realm_ids = realm_ids};
    g_autoptr(GPtrArray) names =
        bn_packets_write(campaign, output_directory, &options, nullptr, nullptr);

    g_assert_cmpuint(names->len, ==, realm_ids->len);
}

/* Returns the shortest CPU time of RUN_COUNT calls of `run`, in milliseconds. */
static double measure_milliseconds(void (*run)(BnCampaign *), BnCampaign *campaign)
{
    double shortest = G_MAXDOUBLE;

    for (int i = 0; i < RUN_COUNT; i++) {
        clock_t start = clock();
        run(campaign);
        double elapsed = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        shortest = MIN(shortest, elapsed);
    }
    return shortest;
}

static void print_row(const char *name, const double *values, double limit)
{
    bench_print_row(name, values);
    printf(" long: %.0f%s |\n", limit, values[BENCH_N_WORLDS - 1] > limit ? " **missed**" : "");
}

int main(void)
{
    double copy_times[BENCH_N_WORLDS] = {}, dispatch_times[BENCH_N_WORLDS] = {};

    for (int i = 0; i < BENCH_N_WORLDS; i++) {
        g_autoptr(BnCampaign) campaign = bench_world_open(bench_worlds[i]);
        if (!campaign)
            continue;
        copy_times[i] = measure_milliseconds(copy_for_viewer, campaign);
        dispatch_times[i] = measure_milliseconds(write_text_dispatches, campaign);
    }
    bench_print_header("Dispatches, in milliseconds of CPU time", true);
    print_row("A realm's copy", copy_times, 50);
    print_row("Text, up to 50 realms", dispatch_times, 1000);
    return 0;
}
