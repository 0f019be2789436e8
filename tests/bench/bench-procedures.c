/* Measures a month of twenty procedures over 10,000 counties. An argument selects one case by its
 * number, for a profiler. */
#include "campaign/fields/own-fields.h"
#include "store/records/procedure.h"
#include "support/fixture.h"
#include "support/worlds.h"

#include <stdio.h>
#include <time.h>

constexpr int COUNTY_COUNT = 10'000;
constexpr int REALM_COUNT = 50;
constexpr int PROCEDURE_COUNT = 20;
constexpr int RUN_COUNT = 5;
constexpr int LIMIT_MS = 100;

typedef struct {
    const char *name;
    int county_writer_count; /* the number of procedures that change a field of every county */
} BenchCase;

static void add_procedure(BnCommand *command, int index, bool writes_counties)
{
    static const char *const rules[][3] = {
        {"not occupied", "realm.treasury", "1d6 + level"},
        {"", "realm.regency", "level / 2"},
        {"level > 3", "realm.treasury", "-min(level, 2d4) / 2"},
        {"coastal or terrain = \"plains\"", "realm.regency", "if(season = \"winter\", 1, level)"},
    };
    const char *const *rule = rules[index % (int)G_N_ELEMENTS(rules)];
    g_autofree char *name = g_strdup_printf("Procedure %d", index);

    test_add_record(command, BN_PROCEDURE, "name", name, "record", "county", "condition", rule[0],
                    "target", writes_counties ? "grain" : rule[1], "formula", rule[2], nullptr);
}

static bool fill_campaign(BnCommand *command, gpointer data, GError **error)
{
    const BenchCase *bench_case = data;

    test_add_record(command, BN_OWN_FIELD, "record", "county", "name", "level", nullptr);
    test_add_record(command, BN_OWN_FIELD, "record", "county", "name", "grain", nullptr);
    test_add_record(command, BN_OWN_FIELD, "record", "realm", "name", "regency", "resource", "yes",
                    nullptr);
    for (int i = 0; i < COUNTY_COUNT; i++) {
        g_autofree char *realm = g_strdup_printf("Realm %d", i % REALM_COUNT);
        g_autofree char *county = g_strdup_printf("County %d", i);

        if (i < REALM_COUNT)
            test_add_record(command, BN_REALM, "name", realm, nullptr);
        test_add_record(command, BN_COUNTY, "name", county, "realm", realm, "level",
                        bn_format_plain(i % 7 + 1).text, nullptr);
    }
    for (int i = 0; i < PROCEDURE_COUNT; i++)
        add_procedure(command, i, i < bench_case->county_writer_count);
    return true;
}

static double get_cpu_time_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void print_case(const BenchCase *bench_case)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(fill_campaign, (gpointer)bench_case);
    double advance_ms = G_MAXDOUBLE, total_ms = G_MAXDOUBLE;

    for (int i = 0; i < RUN_COUNT; i++) {
        double start = get_cpu_time_ms();
        BnCommand *command = test_begin_command(campaign);

        bench_advance_time(command, BN_BY_MONTHS, 1);
        advance_ms = MIN(advance_ms, get_cpu_time_ms() - start);
        test_commit_command(command);
        total_ms = MIN(total_ms, get_cpu_time_ms() - start);
    }
    printf("| %s | %.0f | %.0f | %d |\n", bench_case->name, advance_ms, total_ms, LIMIT_MS);
}

int main(int argc, char **argv)
{
    static const BenchCase cases[] = {
        {"All add to their realms", 0},
        {"One adds to a field of every county", 1},
        {"All add to a field of their counties", PROCEDURE_COUNT},
    };

    puts("| A month of 20 procedures over 10,000 counties, in CPU milliseconds | Advance | "
         "With the commit | Target |\n|---|--:|--:|--:|");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        if (argc == 1 || g_str_equal(argv[1], bn_format_plain((gint64)i + 1).text))
            print_case(&cases[i]);
    return 0;
}
