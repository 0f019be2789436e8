/* The files in version-1/ were written by the program that used report version 1. */
#include "support/battles.h"
#include "xml/render.h"
#include "xml/report.h"

static char *read_fixture(const char *name)
{
    char *text = nullptr;

    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "xml", "version-1", name, nullptr),
                            &text, nullptr, nullptr));
    return text;
}

static void assert_verifies(const char *report)
{
    g_autoptr(GError) error = nullptr;

    (void)bn_report_verify(report, -1, "report.xml", &error);
    g_assert_no_error(error);
    test_assert_schema_valid(report, "battle-report.xsd");
}

static void test_version_1_compatibility(const void *name)
{
    g_autofree char *report = read_fixture(name);
    g_autofree char *annotated =
        bn_report_add_correction(report, BN_CORRECTION_VOIDED, "A mistake", nullptr);
    g_autofree char *redacted = bn_report_redact(annotated, nullptr);

    assert_verifies(report);
    assert_verifies(redacted);
    test_assert_contains(redacted, "<battle-report version=\"1\"");
    g_assert_true((strstr(redacted, "baggage=\"24000\"") != nullptr) ==
                  (strstr(report, "loot=\"24000\"") != nullptr));
    g_assert_null(strstr(redacted, " id="));
    for (BnReportFormat format = BN_REPORT_TEXT; format < BN_N_REPORT_FORMATS; format++) {
        g_autofree char *expected = bn_report_render(annotated, format, nullptr);
        g_autofree char *actual = bn_report_render(redacted, format, nullptr);
        test_assert_contains(expected, "Troop totals");
        test_assert_contains(expected, "A mistake");
        g_assert_cmpstr(actual, ==, expected);
    }

    g_autoptr(GString) relabelled = g_string_new(report);
    g_string_replace(relabelled, "<battle-report version=\"1\"", "<battle-report version=\"2\"", 1);
    g_assert_false(bn_report_verify(relabelled->str, -1, "report.xml", nullptr));
}

int main(int argc, char **argv)
{
    static const char *const names[] = {"flanks-assault.xml", "flanks-campaign.xml",
                                        "ratings-assault.xml", "ratings-campaign.xml"};

    g_test_init(&argc, &argv, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strconcat("/report-versions/", names[i], nullptr);
        g_test_add_data_func(path, names[i], test_version_1_compatibility);
    }
    return g_test_run();
}
