/* What banneret-cli derives from the registry: the reference, completion and --dry-run. */
#include "exchange/sample.h"
#include "support/fixture.h"

#include <gio/gio.h>

/* Runs banneret-cli with the shell-quoted `arguments`, in which "CAMPAIGN" is a temporary file,
 * asserts `expected_status`, and returns its standard output. The caller frees it. */
static char *run_cli(const char *arguments, int expected_status)
{
    g_autofree char *program = g_shell_quote(g_getenv("BANNERET_CLI"));
    g_autofree char *path = test_build_temp_path("war.banneret");
    g_autofree char *quoted_path = g_shell_quote(path);
    g_autoptr(GString) line = g_string_new(arguments);
    g_autofree char *messages = nullptr;
    char *output = nullptr;
    int wait_status;

    g_string_replace(line, "CAMPAIGN", quoted_path, 0);
    g_string_prepend(g_string_prepend_c(line, ' '), program);
    g_assert_true(g_spawn_command_line_sync(line->str, &output, &messages, &wait_status, nullptr));

    g_autoptr(GError) exit_error = nullptr;
    int status = g_spawn_check_wait_status(wait_status, &exit_error) ? 0 : exit_error->code;
    if (status != expected_status)
        g_error("“%s” exited with status %d: %s", arguments, status, messages);
    return output;
}

static void assert_output(const char *arguments, const char *expected)
{
    g_autofree char *output = run_cli(arguments, 0);
    g_assert_cmpstr(output, ==, expected);
}

static void test_reference_is_current(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", "cli.md", nullptr);
    g_autofree char *page = nullptr;
    g_assert_true(g_file_get_contents(path, &page, nullptr, nullptr));

    g_auto(GStrv) parts =
        g_regex_split_simple("^<!-- (?:begin|end) reference -->\n", page, G_REGEX_MULTILINE, 0);
    g_assert_cmpuint(g_strv_length(parts), ==, 3);
    assert_output("--reference", parts[1]);
}

static void test_completion(void)
{
    assert_output("--complete sie", "siege\n");
    assert_output("--complete siege war.banneret s", "start\nsack\nsurrender\n");
    assert_output("--complete siege war.banneret sack Exeter --d", "--die\n--dry-run\n");
    assert_output("--complete siege war.banneret lift Exeter --d", "--dry-run\n");
    assert_output("--complete relation war.banneret Wessex a", "ally\n");
    assert_output("--complete fight war.banneret --system ''", "flanks\nratings\n");
    assert_output("--complete fight war.banneret --format = m", "markdown\n");
    assert_output("--complete fight ''", "");
}

static void test_dry_run(void)
{
    g_free(run_cli("new CAMPAIGN --sample --seed 1", 0));
    g_free(run_cli("advance CAMPAIGN --days 1", 0));
    g_autofree char *before = run_cli("export CAMPAIGN", 0);
    g_free(run_cli(
        "fight CAMPAIGN --attacker 'Army of Wessex' --defender 'Great Heathen Army' --dry-run", 0));
    g_free(run_cli("set CAMPAIGN realm Wessex treasury --dry-run -- -5", 0));
    g_free(run_cli("delete CAMPAIGN realm Wessex --dry-run", 0));
    g_free(run_cli("undo CAMPAIGN --dry-run", 0));
    g_free(run_cli("delete CAMPAIGN battle 1", 2));
    assert_output("export CAMPAIGN", before);
}

static char *draw_map(const char *options)
{
    g_autofree char *path = test_build_temp_path("map.svg");
    g_autofree char *quoted_path = g_shell_quote(path);
    g_autofree char *arguments = g_strjoin(" ", "map CAMPAIGN", quoted_path, options, nullptr);
    char *svg = nullptr;

    g_free(run_cli(arguments, 0));
    g_assert_true(g_file_get_contents(path, &svg, nullptr, nullptr));
    return svg;
}

static void create_sample(void)
{
    g_autofree char *path = test_build_temp_path("war.banneret");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_file_delete(file, nullptr, nullptr);
    g_free(run_cli("new CAMPAIGN --sample --seed 1", 0));
}

static void test_map_on_past_date(void)
{
    create_sample();
    g_autofree char *original = draw_map("");
    g_free(run_cli("advance CAMPAIGN --days 1", 0));
    g_free(run_cli("army CAMPAIGN disband 'Army of Wessex'", 0));

    g_autofree char *past = draw_map("--date '" BN_SAMPLE_START "'");
    g_autofree char *current = draw_map("");
    g_assert_true(g_str_equal(past, original));
    g_assert_false(g_str_equal(current, original));
    g_free(run_cli("map CAMPAIGN unused.svg --date '1 May 900'", 1));
}

/* A viewer's map of a past date equals the map that the viewer had on that date. */
static void test_viewer_map_on_past_date(void)
{
    static const char *const viewers[] = {"--for Wessex", "--for Mercia", "--for public"};
    g_autoptr(GPtrArray) originals = g_ptr_array_new_with_free_func(g_free);

    create_sample();
    g_free(run_cli("scout CAMPAIGN Mercia --army 'Army of Wessex' --die 19", 0));
    g_free(run_cli("audience CAMPAIGN army 'Great Heathen Army' --to parties", 0));
    g_autofree char *gm_map = draw_map("");
    for (gsize i = 0; i < G_N_ELEMENTS(viewers); i++)
        g_ptr_array_add(originals, draw_map(viewers[i]));

    g_free(run_cli("advance CAMPAIGN --days 1", 0));
    g_free(run_cli("audience CAMPAIGN army 'Great Heathen Army' --to public", 0));
    g_free(run_cli("scout CAMPAIGN Wessex --army 'Great Heathen Army' --die 19", 0));
    g_free(run_cli("relation CAMPAIGN Wessex ally Mercia", 0));
    g_free(run_cli("army CAMPAIGN disband 'Army of Wessex'", 0));
    for (gsize i = 0; i < G_N_ELEMENTS(viewers); i++) {
        g_autofree char *options =
            g_strconcat(viewers[i], " --date '" BN_SAMPLE_START "'", nullptr);
        g_autofree char *past = draw_map(options);
        g_assert_true(g_str_equal(past, originals->pdata[i]));
        g_assert_false(g_str_equal(past, gm_map));
    }

    g_free(run_cli("add CAMPAIGN realm --field name=Latecomer", 0));
    g_free(run_cli("map CAMPAIGN unused.svg --for Latecomer --date '" BN_SAMPLE_START "'", 1));
}

static void test_invalid_points(void)
{
    static const char *const points[] = {"1", "1,", "a,b", "1,2,3", "nan,0", "0,1e9", "''"};

    create_sample();
    for (gsize i = 0; i < G_N_ELEMENTS(points); i++) {
        g_autofree char *arguments =
            g_strconcat("border CAMPAIGN remove --point ", points[i], nullptr);
        g_free(run_cli(arguments, 2));
    }
    g_free(run_cli("land CAMPAIGN split --point 0,0", 2));
    g_free(run_cli("border CAMPAIGN remove --point 0,0 --snap=-1", 2));
    g_free(run_cli("create CAMPAIGN settlement --point 400000,400000", 1));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/commands/cli/completion", test_completion);
    g_test_add_func("/commands/cli/dry-run", test_dry_run);
    g_test_add_func("/commands/cli/map-on-past-date", test_map_on_past_date);
    g_test_add_func("/commands/cli/viewer-map-on-past-date", test_viewer_map_on_past_date);
    g_test_add_func("/commands/cli/invalid-points", test_invalid_points);
    g_test_add_func("/commands/cli/reference-is-current", test_reference_is_current);
    return g_test_run();
}
