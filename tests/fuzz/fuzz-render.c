/* Fuzzes the rendering of stored event and battle reports as posts. */
#include "fuzz/fuzz.h"
#include "xml/event-report.h"
#include "xml/render.h"

void fuzz_init_target(GPtrArray *seeds)
{
    g_auto(GStrv) battles = fuzz_generate_reports();
    char *events[] = {
        bn_siege_report_write(&(BnSiegeReport){
            BN_SIEGE_EVENT_SACKED, "4 May 878", "Exeter", "Danes", "Wessex", .castle = 4,
            .months = 4, .units = 9, .loot_die = {.value = 3}, .loot_per_pip = BN_MONEY(100),
            .loot = BN_MONEY(300), .currency = "s", .note = "A note"}),
        bn_scouting_report_write(&(BnScoutingReport){"4 May 878", "Kent", "Wessex", "Host",
                                                     .low = 900, .high = 1100, .for_gm = true,
                                                     .die = {.value = 12}, .men = 1000}),
        bn_disease_report_write(&(BnDiseaseReport){BN_DISEASE_BESIEGED, "4 May 878", "Exeter",
                                                   "Host", 500, .die = {.value = 2}, .percent = 10,
                                                   .lost = 50, .wounded = 20, .dead = 30}),
    };

    for (guint i = 0; i < G_N_ELEMENTS(events); i++)
        g_ptr_array_add(seeds, g_bytes_new_take(events[i], strlen(events[i])));
    fuzz_add_seed(seeds, battles[0]);
    fuzz_add_seed(seeds, battles[1]);
}

void fuzz_process_input(GBytes *input)
{
    FUZZ_ERROR;
    BnReportFormat format = BN_REPORT_TEXT + g_bytes_get_size(input) % (BN_N_REPORT_FORMATS - 1);
    g_autofree char *post = bn_report_render(fuzz_get_text(input), format, error);

    if (!FUZZ_TRY(post))
        return;
    g_assert_true(g_utf8_validate(post, -1, nullptr));

    g_auto(GStrv) messages = bn_report_split(post, 200);
    for (char **message = messages; *message; message++)
        g_assert_cmpint(g_utf8_strlen(*message, -1), <=, 200);
}
