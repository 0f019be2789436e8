/* Tests what specific viewers know. test-noninterference.c tests that they learn nothing else. */
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"
#include "campaign/visibility/columns.h"
#include "campaign/visibility/fog.h"
#include "campaign/war/armies.h"
#include "campaign/war/disease.h"
#include "campaign/war/march.h"
#include "campaign/war/scouting.h"
#include "support/war.h"
#include "turn/dispatch/packets.h"
#include "xml/render.h"
#include "xml/report.h"

#define SEED 7700112233445566
#define GM_ONLY "Zqgm"

static const char *const gm_secrets[] = {GM_ONLY, G_STRINGIFY(SEED), nullptr};
/* The hidden army's name and men, then the men of the scouted army, the besiegers and a garrison,
 * and the treasury. */
static const char *const danish_secrets[] = {"Ghosts", "41873",   "17919", "12347",
                                             "16553",  "9182736", nullptr};
static const char *const wessex_secrets[] = {"Reserve", "23459", "8273645", nullptr};

static bool set_field(BnCommand *command, const BnKind *kind, const void *record, const char *field,
                      const char *text)
{
    void *copy = bn_record_copy(kind, record);
    const BnField *target_field = bn_kind_find_field(kind, field);

    if (bn_field_is_text(target_field))
        bn_field_set_text(target_field, copy, text);
    else
        bn_field_set_number(target_field, copy,
                            g_ascii_strtoll(text, nullptr, 10) *
                                (bn_field_is_money(target_field) ? BN_MONEY_SCALE : 1));
    bn_accounting_save_record(command, kind, copy, "Set");
    bn_record_free(kind, copy);
    return true;
}

static bool write_gm_notes(BnCommand *command, const char *text)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        if (bn_kind_find_field(*kind, "gm_notes"))
            BN_FOREACH (void, record, bn_store_list_all(command->store, *kind))
                set_field(command, *kind, record, "gm_notes", text);
    return true;
}

static void set_up_secrets(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Somerset", 4000);
    test_war_add_army("Reserve", "Wessex", "Cornwall", 23459);
    test_war_add_army("Raiders", "Danes", "Somerset", 3000);
    test_war_add_army("Lurkers", "Danes", "Berkshire", 17919);
    test_war_add_army("Ghosts", "Danes", "Man", 41873);
    ASSERT_COMMAND_SUCCEEDS(set_field(command, BN_SETTINGS, bn_campaign_get_settings(test_war),
                                      "seed", G_STRINGIFY(SEED)));
    ASSERT_COMMAND_SUCCEEDS(set_field(command, BN_REALM, REALM("Danes"), "treasury", "9182736"));
    ASSERT_COMMAND_SUCCEEDS(set_field(command, BN_REALM, REALM("Wessex"), "treasury", "8273645"));
    ASSERT_COMMAND_SUCCEEDS(
        set_field(command, BN_SETTLEMENT, SETTLEMENT("Maldon"), "garrison", "16553"));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Guthrum", "realm",
                                            "Danes", "notes", "Feared", "army", "Ghosts", nullptr));
    ASSERT_COMMAND_SUCCEEDS(bn_reminder_put(
        command->store, &(BnReminder){.name = GM_ONLY " reminder", .date = BN_MAX_DAY}));
    ASSERT_COMMAND_SUCCEEDS(write_gm_notes(command, GM_ONLY " first thoughts"));
}

static bool amend_battle(BnCommand *command, GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(test_war, 1, error);

    g_free(draft->note);
    draft->note = g_strdup("A slip of the pen");
    return bn_draft_apply(command, draft, error) != 0;
}

static bool save_draft(BnCommand *command, GError **error)
{
    BnEncounter encounter = {ARMY("Reserve")->id, ARMY("Lurkers")->id, 0};
    g_autoptr(BnDraft) draft =
        bn_draft_new(test_war, &encounter, bn_campaign_get_battle_system(test_war), error);

    return draft && bn_draft_roll_dice(draft, test_war, error) &&
           bn_draft_save(command, draft, error);
}

static void run_scenario(void)
{
    set_up_secrets();
    ASSERT_COMMAND_SUCCEEDS(bn_scout_target(
        command, &(BnScouting){REALM("Wessex")->id, ARMY("Lurkers")->id, .die = 15}, error));
    for (int die = 1; die <= 5; die += 4)
        ASSERT_COMMAND_SUCCEEDS(bn_scout_target(
            command, &(BnScouting){REALM("Wessex")->id, ARMY("Ghosts")->id, .die = die}, error));
    ASSERT_COMMAND_SUCCEEDS(
        bn_battle_fight(command, &(BnEncounter){ARMY("Fyrd")->id, ARMY("Raiders")->id, 0},
                        bn_campaign_get_battle_system(test_war), error));
    ASSERT_COMMAND_SUCCEEDS(amend_battle(command, error));
    test_war_start_siege("Exeter", 12347, 0);
    ASSERT_COMMAND_SUCCEEDS(
        bn_disease_perform_roll(command, &(BnForce){BN_CAUSE_CALLED, ARMY("Ghosts")->id, 0},
                                &(BnRollOptions){.die = 20}, nullptr, error));
    ASSERT_COMMAND_SUCCEEDS(bn_march_start(
        command, &(BnMarchOrder){ARMY("Ghosts")->id, &COUNTY("Essex")->id, 1, .days = 9}, error));
    ASSERT_COMMAND_SUCCEEDS((command->override_note = GM_ONLY " override",
                             bn_command_report_rule_violation(command, error, "No")));
    test_war_advance_months(1);
    ASSERT_COMMAND_SUCCEEDS(save_draft(command, error));
    ASSERT_COMMAND_SUCCEEDS(write_gm_notes(command, GM_ONLY " second thoughts"));
}

static BnCampaign *create_view(const char *realm)
{
    g_autoptr(GError) error = nullptr;
    BnCampaign *view = bn_fog_create_view(
        test_war, &(BnViewer){.realm = realm ? REALM(realm)->id : 0}, nullptr, &error);

    g_assert_no_error(error);
    return view;
}

#define VIEW_ID(view, name) bn_view_get_id(view, BN_ARMY, ARMY(name)->id)

static void append_reports(GString *contents, const char *xml)
{
    for (BnReportFormat format = 0; *xml && format < BN_N_REPORT_FORMATS; format++) {
        g_autofree char *text = bn_report_render(xml, format, nullptr);
        g_assert_nonnull(text);
        g_string_append(contents, text);
    }
}

/* Returns the text of every text and integer field of every record, and every report in every
 * format. */
static char *dump_contents(BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GString *contents = g_string_new(nullptr);

    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++)
        BN_FOREACH (void, record, bn_store_list_all(store, *kind))
            for (const BnField *field = (*kind)->fields; field->name; field++)
                if (bn_field_is_text(field))
                    g_string_append_printf(contents, "%s\n", bn_field_get_text(field, record));
                else if (field->type == BN_FIELD_INTEGER)
                    g_string_append_printf(contents, "%s\n",
                                           bn_field_get_number_format(field)
                                               ->format_plain(bn_field_get_number(field, record))
                                               .text);
    BN_FOREACH (BnBattleDocuments, documents, bn_store_list_all(store, BN_BATTLE_DOCUMENTS))
        append_reports(contents, documents->report);
    BN_FOREACH (BnEventReport, report, bn_store_list_all(store, BN_EVENT_REPORT))
        append_reports(contents, report->xml);
    return g_string_free(contents, false);
}

static void assert_strings_present(const char *text, const char *const *strings, bool expected)
{
    g_autoptr(GString) ungrouped = g_string_new(text);

    g_string_replace(ungrouped, ",", "", 0);
    for (; *strings; strings++)
        if ((strstr(ungrouped->str, *strings) != nullptr) != expected)
            g_error("“%s” is %s", *strings, expected ? "missing" : "given away");
}

static void assert_no_secrets(const char *text, const char *realm)
{
    assert_strings_present(text, gm_secrets, false);
    assert_strings_present(text, danish_secrets, g_strcmp0(realm, "Danes") == 0);
    assert_strings_present(text, wessex_secrets, g_strcmp0(realm, "Wessex") == 0);
}

static const char *const viewers[] = {"Wessex", "Danes", "Mercia", nullptr};

static void test_views_contain_no_secrets(void)
{
    run_scenario();
    g_autofree char *source_contents = dump_contents(test_war);
    assert_strings_present(source_contents, gm_secrets, true);
    for (gsize i = 0; i < G_N_ELEMENTS(viewers); i++) {
        g_autoptr(BnCampaign) view = create_view(viewers[i]);
        g_autofree char *text = dump_contents(view);
        g_auto(GStrv) reports = bn_battle_load_all_reports(bn_campaign_get_store(view));

        assert_no_secrets(text, viewers[i]);
        g_assert_cmpuint(bn_store_count_records(bn_campaign_get_store(view), BN_STORED_BATTLE), ==,
                         2);
        g_assert_cmpuint(g_strv_length(reports), ==, 2);
        for (char **report = reports; *report; report++)
            g_assert_true(bn_report_verify(*report, -1, "report", nullptr));
    }
    BN_FOREACH (BnBattleDocuments, documents, bn_store_list_all(STORE, BN_BATTLE_DOCUMENTS))
        g_assert_null(strstr(documents->report, G_STRINGIFY(SEED)));
}

static void test_scouting_reveals_only_range(void)
{
    run_scenario();
    g_autoptr(BnCampaign) view = create_view("Wessex");
    g_autoptr(BnCampaign) other = create_view("Mercia");
    BnStore *store = bn_campaign_get_store(view);
    const BnSighting *sighting =
        bn_sighting_find_latest(store, REALM("Wessex")->id, VIEW_ID(view, "Lurkers"));
    const char *xml = bn_event_report_get(store, bn_entry_get(store, sighting->entry)->report)->xml;

    g_assert_true(sighting->low <= 17919 && 17919 <= sighting->high);
    g_assert_false(sighting->die || sighting->accuracy || sighting->men || sighting->true_low ||
                   sighting->true_high);
    assert_strings_present(xml, (const char *[]){"die", "accuracy", nullptr}, false);
    g_assert_cmpstr(bn_store_get_record_name(store, BN_ARMY, VIEW_ID(view, "Lurkers")), ==,
                    "Lurkers");
    g_assert_cmpint(VIEW_ID(view, "Ghosts"), ==, 0);
    g_assert_cmpstr(
        bn_store_get_record_name(bn_campaign_get_store(other), BN_ARMY, VIEW_ID(other, "Lurkers")),
        ==, "An army of Danes");
    g_assert_cmpuint(bn_store_count_records(bn_campaign_get_store(other), BN_SIGHTING), ==, 0);
}

static void test_allies_share_forces_but_not_accounts(void)
{
    set_up_secrets();
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_ALLY);
    g_autoptr(BnCampaign) view = create_view("Mercia");
    g_autofree char *text = dump_contents(view);

    g_assert_cmpint(bn_army_count_men(bn_campaign_get_store(view), VIEW_ID(view, "Reserve")), ==,
                    23459);
    g_assert_null(strstr(text, "8273645"));
}

static gint64 count_known_men(const char *realm, const char *army)
{
    g_autoptr(BnCampaign) view = create_view(realm);
    return bn_army_count_men(bn_campaign_get_store(view), VIEW_ID(view, army));
}

static void test_lent_men_reveal_army_until_war(void)
{
    set_up_secrets();
    test_war_add_army("Loan", "Mercia", "Cornwall", 300);
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_ALLY);
    g_autoptr(GArray) men = bn_army_apportion_men(STORE, ARMY("Loan")->id, 100);
    BnDetachment lent = {ARMY("Loan")->id, (BnContingentShare *)men->data, .n_shares = men->len};
    ASSERT_COMMAND_SUCCEEDS(bn_army_lend_troops(command, &lent, ARMY("Reserve")->id, error));

    test_war_set_stance("Mercia", "Wessex", BN_STANCE_NEUTRAL);
    g_assert_cmpint(count_known_men("Mercia", "Reserve"), ==, 23559);
    g_assert_cmpint(count_known_men("Mercia", "Fyrd"), ==, 0);
    g_assert_cmpint(count_known_men("Danes", "Reserve"), ==, 0);
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_WAR);
    g_assert_cmpint(count_known_men("Mercia", "Reserve"), ==, 0);
}

static void test_view_diff_includes_newly_hidden_records(void)
{
    set_up_secrets();
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_ALLY);
    g_autoptr(BnCampaign) old_view = create_view("Mercia");
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_WAR);
    g_autoptr(BnCampaign) new_view = create_view("Mercia");
    g_autoptr(BnChanges) changes =
        bn_changes_new_from_diff(bn_campaign_get_store(old_view), bn_campaign_get_store(new_view));

    g_assert_true(bn_changes_has_record(changes, BN_ARMY, VIEW_ID(old_view, "Reserve")));
    g_assert_false(bn_changes_has_kind(changes, BN_COUNTY));
}

static void assert_cell(const char *realm, const BnKind *kind, BnId id, const char *name,
                        const char *expected)
{
    g_autoptr(BnCampaign) view = create_view(realm);
    const BnColumn *column = bn_kind_get_columns(kind);

    while (!g_str_equal(column->name, name))
        column++;
    g_autofree char *text = bn_column_format_value(
        view, column,
        bn_store_get(bn_campaign_get_store(view), kind, bn_view_get_id(view, kind, id)),
        BN_FORMAT_FOR_DISPLAY);
    g_assert_cmpstr(text, ==, expected);
}

static void test_stores_are_visible_only_to_besieged(void)
{
    set_up_secrets();
    test_war_start_siege("Exeter", 12347, 0);
    assert_cell("Wessex", BN_SIEGE, 1, "stores", "6");
    assert_cell("Wessex", BN_SIEGE, 1, "besiegers_lost", "?");
    assert_cell("Danes", BN_SIEGE, 1, "stores", "?");
    assert_cell(nullptr, BN_SIEGE, 1, "defenders_lost", "?");
}

static void test_tables_show_scouted_range(void)
{
    set_up_secrets();
    BnId lurkers = ARMY("Lurkers")->id;
    ASSERT_COMMAND_SUCCEEDS(
        bn_scout_target(command, &(BnScouting){REALM("Wessex")->id, lurkers, .die = 15}, error));
    const BnSighting *sighting = bn_sighting_find_latest(STORE, REALM("Wessex")->id, lurkers);
    g_autofree char *range = g_strconcat(bn_format_grouped(sighting->low).text, "–",
                                         bn_format_grouped(sighting->high).text, nullptr);

    assert_cell("Wessex", BN_ARMY, lurkers, "men", range);
    assert_cell("Wessex", BN_ARMY, ARMY("Raiders")->id, "men", "?");
}

static char *read_packet(const char *output_directory, const char *realm, const char *suffix)
{
    g_autofree char *path = g_strdup_printf("%s/%s-1-February-878.%s", output_directory,
                                            realm ? realm : "The-Gazette", suffix);
    const char *command_line[] = {"pdftotext", "-layout", path, "-", nullptr};
    char *text = nullptr;

    if (g_str_equal(suffix, "pdf"))
        g_assert_true(g_spawn_sync(nullptr, (char **)command_line, nullptr, G_SPAWN_SEARCH_PATH,
                                   nullptr, nullptr, &text, nullptr, nullptr, nullptr));
    else
        g_assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
    return text;
}

static void test_packets_contain_no_secrets(void)
{
    static const char *const suffixes[] = {"html", "pdf"};
    g_autofree char *output_directory = test_build_temp_path("packets");

    run_scenario();
    g_autoptr(GPtrArray) names =
        bn_packets_write(test_war, output_directory, &(BnPacketOptions){}, nullptr, nullptr);
    g_assert_cmpuint(names->len, ==, 8);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *text = read_packet(output_directory, viewers[i / 2], suffixes[i % 2]);
        assert_no_secrets(text, viewers[i / 2]);
        assert_strings_present(
            text, (const char *[]){"Exeter is besieged", "Battle of Somerset", nullptr}, true);
    }
}

static void test_cancelled_export_creates_no_files(void)
{
    g_autofree char *output_directory = test_build_temp_path("cancelled");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = nullptr;

    test_war_reset_campaign();
    g_cancellable_cancel(cancellable);
    g_assert_null(bn_packets_write(test_war, output_directory, &(BnPacketOptions){},
                                   &(BnJob){cancellable, 0}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_test(output_directory, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/secrets/views", test_views_contain_no_secrets);
    g_test_add_func("/secrets/scouts", test_scouting_reveals_only_range);
    g_test_add_func("/secrets/allies", test_allies_share_forces_but_not_accounts);
    g_test_add_func("/secrets/lent", test_lent_men_reveal_army_until_war);
    g_test_add_func("/secrets/forgotten", test_view_diff_includes_newly_hidden_records);
    g_test_add_func("/secrets/stores", test_stores_are_visible_only_to_besieged);
    g_test_add_func("/secrets/ranges", test_tables_show_scouted_range);
    g_test_add_func("/secrets/packets", test_packets_contain_no_secrets);
    g_test_add_func("/secrets/cancel", test_cancelled_export_creates_no_files);
    return g_test_run();
}
