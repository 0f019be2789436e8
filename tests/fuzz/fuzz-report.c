/* Fuzzes the verification and parsing of battle reports. */
#include "fuzz/fuzz.h"
#include "xml/report.h"

void fuzz_init_target(GPtrArray *seeds)
{
    g_auto(GStrv) reports = fuzz_generate_reports();
    g_autofree char *bundle =
        bn_report_create_bundle((const char *[]){reports[0], reports[1], nullptr}, nullptr);

    for (char **report = reports; *report; report++)
        fuzz_add_seed(seeds, *report);
    fuzz_add_seed(seeds, bundle);
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    FUZZ_TRY(bn_report_verify(fuzz_get_text(input), fuzz_get_length(input), "report.xml", error));

    g_autoptr(BnResult) result =
        bn_report_read(fuzz_get_text(input), fuzz_get_length(input), "report.xml", error);
    if (!FUZZ_TRY(result))
        return;

    g_autofree char *report = bn_report_write(result);
    (void)bn_report_verify(report, -1, "again.xml", error);
    g_assert_no_error(local_error);
}
