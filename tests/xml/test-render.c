#include "base/error.h"
#include "support/battles.h"
#include "support/fixture.h"
#include "xml/event-report.h"
#include "xml/render.h"
#include "xml/report.h"

#include <glib/gstdio.h>

#define MARKUP_INJECTION "<script>x</script> [b]**@everyone**[/b] `c`\n# [l](u)"

static char *render_report(const char *report, BnReportFormat format)
{
    g_autoptr(GError) error = nullptr;
    char *text = bn_report_render(report, format, &error);

    g_assert_no_error(error);
    return text;
}

static char *resolve_to_report(BnBattle *battle)
{
    g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
    return bn_report_write(result);
}

static char *create_example_report(void)
{
    g_autoptr(BnBattle) battle = test_parse_battle(
        "<battle system='flanks' place='Ethandun'><side role='attacker' name='Lord A'>"
        "<section at='left' men='1500' die='10'/><section at='right' men='1500' die='3'/>"
        "<section at='centre' men='2000' die='14'><character name='A' "
        "rank='lord'/></section></side>"
        "<side role='defender' name='Jarl B'><section at='centre' men='1000' die='6'/>"
        "<section at='left' men='1000' die='15'><character name='B' rank='jarl'/></section>"
        "<section at='right' men='1000' die='19'><character name='O' rank='bannerman'/></section>"
        "</side><override figure='attacker.captured' value='7' note='A ford'/></battle>");
    return resolve_to_report(battle);
}

static void test_each_format_shows_the_arithmetic(void)
{
    g_autofree char *report = create_example_report();

    for (BnReportFormat format = BN_REPORT_TEXT; format < BN_N_REPORT_FORMATS; format++) {
        g_autofree char *text = render_report(report, format);
        test_assert_contains(text, "Battle of Ethandun");
        test_assert_contains(text, "Jarl B turned both flanks");
        test_assert_contains(text, "cost Lord A 1,688 men, and Jarl B 1,007 men");
        test_assert_contains(text, "(14 + 2) × 2,000 = 32,000; lost 188");
        test_assert_contains(text, "2,000 × 50% × 6,000 / 32,000");
        test_assert_contains(text, "Lord A: men captured");
        test_assert_contains(text, "A ford");
        g_assert_true((strstr(text, "<svg") != nullptr) == (format == BN_REPORT_HTML));
    }
}

static void test_empty_baggage_train(void)
{
    g_autoptr(BnBattle) battle = test_parse_battle(
        "<battle system='flanks'><side role='attacker'><section at='centre' men='9' die='20'/>"
        "<section at='left' men='9'/></side>"
        "<side role='defender'><section at='centre' men='9' die='1'/></side>"
        "<aftermath baggage-die='1'/></battle>");
    g_autofree char *report = resolve_to_report(battle);
    g_autofree char *text = render_report(report, BN_REPORT_TEXT);

    test_assert_contains(text, "Baggage train: d20 1");
    g_assert_null(strstr(text, "0 of 0"));
}

/* Fails if a rendering of `report` has a missing string, which appears as its key, or a missing
 * number, which appears as NaN. */
static void assert_no_missing_strings(const char *report)
{
    g_autofree char *text = render_report(report, BN_REPORT_TEXT);
    g_autofree char *html = render_report(report, BN_REPORT_HTML);

    if (g_regex_match_simple("[a-z]-[a-z]|[{}]|: \n", text, 0, 0) || strstr(html, "NaN"))
        g_test_fail_printf("%s", text);
}

static void test_random_reports_have_no_missing_strings(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (int i = 0; i < 120; i++) {
        g_autoptr(BnBattle) battle =
            test_create_random_battle(random, i % BN_N_SYSTEMS, i % 3 ? 9000 : 4);
        g_autofree char *report = resolve_to_report(battle);
        assert_no_missing_strings(report);
    }
}

static void test_markup_is_escaped(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);

    for (BnSystem system = 0; system < BN_N_SYSTEMS; system++) {
        g_autoptr(BnBattle) battle = test_create_random_battle(random, system, 9000);
        g_free(battle->sides[BN_ATTACKER].name);
        battle->sides[BN_ATTACKER].name = g_strdup(MARKUP_INJECTION);
        battle->name = g_strdup(MARKUP_INJECTION);
        battle->date = g_strdup(MARKUP_INJECTION);
        bn_side_add_character(&battle->sides[BN_DEFENDER], MARKUP_INJECTION)->assassinated = true;
        bn_side_add_modifier(&battle->sides[BN_DEFENDER], 1, MARKUP_INJECTION, BN_NO_SECTION);
        bn_battle_set_override(battle, "winner", BN_ATTACKER, MARKUP_INJECTION);

        g_autofree char *report = resolve_to_report(battle);
        g_autofree char *html = render_report(report, BN_REPORT_HTML);
        g_autofree char *bbcode = render_report(report, BN_REPORT_BBCODE);
        g_autofree char *markdown = render_report(report, BN_REPORT_MARKDOWN);
        g_assert_null(strstr(html, "<script"));
        test_assert_contains(html, "&lt;script&gt;");
        g_assert_false(strstr(bbcode, "[b]**") || strstr(bbcode, "**[/b]"));
        g_assert_false(g_regex_match_simple("(?<!\\\\)[<`\\[]|@everyone|\n# ", markdown, 0, 0));
    }
}

static void test_emoticons_are_escaped(void)
{
    g_autofree char *report = bn_scouting_report_write(
        &(BnScoutingReport){.target = ":crown: :D ;) (1 + 8) https://example.org"});

    for (BnReportFormat format = BN_REPORT_MARKDOWN; format <= BN_REPORT_BBCODE; format++) {
        g_autofree char *text = render_report(report, format);
        g_assert_false(g_regex_match_simple(":crown|:D|[;8]\\)", text, 0, 0));
        test_assert_contains(text, "https://example.org");
    }
}

static void assert_event_report_contains(char *report, const char *expected)
{
    g_autofree char *text = render_report(report, BN_REPORT_MARKDOWN);

    test_assert_schema_valid(report, "event-report.xsd");
    assert_no_missing_strings(report);
    test_assert_contains(text, expected);
    g_free(report);
}

static void test_event_reports(void)
{
    BnSiegeReport siege = {.settlement = "Exeter",
                           .besieger = "Danes",
                           .holder = "Wessex",
                           .castle = 4,
                           .months = 3,
                           .months_needed = 12,
                           .units = 6,
                           .units_needed = 4,
                           .loot_die = {.value = 7},
                           .loot_per_pip = BN_MONEY(5000),
                           .loot = BN_MONEY(35000),
                           .currency = "marks"};
    BnDiseaseReport disease = {.force = "The fyrd",
                               .men = 1000,
                               .die = {.value = 5},
                               .starvation = -2,
                               .percent = 8,
                               .lost = 80,
                               .wounded_die = {.value = 10},
                               .wounded_percent = 50,
                               .wounded = 40,
                               .dead = 40};
    BnScoutingReport scouting = {.target = "the host",
                                 .outcome = BN_SCOUTS_REPORT,
                                 .low = 800,
                                 .high = 1600,
                                 .die = {.value = 12},
                                 .accuracy_percent = 20,
                                 .men = 1017,
                                 .note = "SECRET"};

    for (siege.event = 0; siege.event <= BN_SIEGE_EVENT_SACKED; siege.event++)
        assert_event_report_contains(bn_siege_report_write(&siege), "d20 7 × 5,000 = 35,000 marks");
    for (disease.cause = 0; disease.cause <= BN_DISEASE_WINTER; disease.cause++)
        assert_event_report_contains(bn_disease_report_write(&disease),
                                     "d20 5 − 2: 8% of 1,000 = 80");
    disease.cause = BN_DISEASE_BESIEGED;
    assert_event_report_contains(bn_disease_report_write(&disease), "Starvation: −2");
    siege.event = BN_SIEGE_EVENT_FALLEN;
    assert_event_report_contains(bn_siege_report_write(&siege), "before it could be starved out");
    siege.months = siege.months_needed;
    assert_event_report_contains(bn_siege_report_write(&siege), "could hold out no longer");

    char *player_report = bn_scouting_report_write(&scouting);
    g_assert_false(g_regex_match_simple("1017|12|20|SECRET", player_report, 0, 0));
    assert_event_report_contains(player_report, "between 800 and 1,600 men");
    scouting.for_gm = true;
    for (scouting.outcome = 0; scouting.outcome <= BN_SCOUTS_REPORT; scouting.outcome++)
        assert_event_report_contains(bn_scouting_report_write(&scouting), "1,017 men");
}

static char *render_with_custom_stylesheet(const char *top_level_xml, const char *body,
                                           GError **error)
{
    g_autofree char *directory = bn_report_get_stylesheet_directory();
    g_autofree char *path = g_build_filename(directory, "text.xsl", nullptr);
    g_autofree char *report = create_example_report();
    g_autofree char *stylesheet = g_strdup_printf(
        "<x:stylesheet version='1.0' xmlns:x='http://www.w3.org/1999/XSL/Transform' "
        "xmlns:e='http://exslt.org/common' extension-element-prefixes='e'>%s<x:output "
        "method='text'/>"
        "<x:template match='/' name='all'>%s</x:template></x:stylesheet>",
        top_level_xml, body);

    g_mkdir_with_parents(directory, 0700);
    g_assert_true(g_file_set_contents(path, stylesheet, -1, nullptr));

    char *text = bn_report_render(report, BN_REPORT_TEXT, error);
    g_unlink(path);
    return text;
}

static void test_custom_stylesheet(void)
{
    g_autofree char *custom_output = render_with_custom_stylesheet(
        "", "Hear ye: <x:value-of select='//report/@title'/>", nullptr);
    g_autofree char *forbidden_input_path =
        g_build_filename(g_get_user_data_dir(), "secret.xsl", nullptr);
    g_autofree char *forbidden_output_path =
        g_build_filename(g_get_user_data_dir(), "planted", nullptr);
    g_autofree char *include = g_strdup_printf("<x:include href='%s'/>", forbidden_input_path);
    g_autofree char *read =
        g_strdup_printf("<x:copy-of select='document(\"%s\")'/>", forbidden_input_path);
    g_autofree char *write =
        g_strdup_printf("<e:document href='%s'>x</e:document>", forbidden_output_path);
    const char *const rejected_cases[][2] = {
        {include, ""},
        {"", read},
        {"", write},
        {"", "<x:call-template name='all'/>"},
        {"", "<x:value-of select='((('/>"},
    };

    g_assert_cmpstr(custom_output, ==, "Hear ye: Battle of Ethandun");
    g_assert_true(g_file_set_contents(
        forbidden_input_path,
        "<stylesheet version='1.0' xmlns='http://www.w3.org/1999/XSL/Transform'/>", -1, nullptr));
    for (gsize i = 0; i < G_N_ELEMENTS(rejected_cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(
            render_with_custom_stylesheet(rejected_cases[i][0], rejected_cases[i][1], &error));
        g_assert_error(error, BN_ERROR, BN_ERROR_INVALID);
        test_assert_contains(error->message, "text.xsl");
    }
    g_assert_false(g_file_test(forbidden_output_path, G_FILE_TEST_EXISTS));
}

static char *remove_whitespace(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    return g_strjoinv("", words);
}

static void test_split_into_messages(void)
{
    g_autofree char *report = create_example_report();
    g_autofree char *markdown = render_report(report, BN_REPORT_MARKDOWN);
    g_autofree char *expected = remove_whitespace(markdown);

    for (int limit = 5; limit < BN_DISCORD_LIMIT; limit *= 3) {
        g_auto(GStrv) messages = bn_report_split(markdown, limit);
        g_autofree char *joined = g_strjoinv("", messages);
        g_autofree char *actual = remove_whitespace(joined);
        g_assert_cmpstr(actual, ==, expected);
        for (char **message = messages; *message; message++)
            g_assert_cmpint(g_utf8_strlen(*message, -1), <=, limit);
    }

    g_auto(GStrv) short_messages = bn_report_split("abc\\*d\n\ne\nf", 4);
    g_assert_cmpstrv(short_messages, ((const char *[]){"abc", "\\*d", "e\nf", nullptr}));
}

int main(int argc, char **argv)
{
    g_autofree char *data = test_build_temp_path("data");

    g_setenv("XDG_DATA_HOME", data, true);
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/render/arithmetic", test_each_format_shows_the_arithmetic);
    g_test_add_func("/render/empty-baggage-train", test_empty_baggage_train);
    g_test_add_func("/render/random-battles", test_random_reports_have_no_missing_strings);
    g_test_add_func("/render/markup-stays-text", test_markup_is_escaped);
    g_test_add_func("/render/no-smilies", test_emoticons_are_escaped);
    g_test_add_func("/render/events", test_event_reports);
    g_test_add_func("/render/own-stylesheet", test_custom_stylesheet);
    g_test_add_func("/render/split", test_split_into_messages);
    return g_test_run();
}
