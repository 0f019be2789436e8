/* Tests garrison contingents, residents, an army's rating, and loot with decimals in battles. */
#include "campaign/battle/apply.h"
#include "campaign/core/army-units.h"
#include "campaign/core/garrison.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/garrison-troops.h"
#include "campaign/war/money.h"
#include "rules/systems/flanks/data.h"
#include "rules/systems/ratings/rating.h"
#include "support/war.h"
#include "xml/report.h"

static void add_garrison_troops(const char *kind, gint64 men, gint64 hit_dice)
{
    BnContingent troops = {.kind = kind, .men = men, .hit_dice = hit_dice};
    ASSERT_COMMAND_SUCCEEDS(
        bn_garrison_add_troops(command, SETTLEMENT("Wilton")->id, troops, error));
}

/* Wilton (level 2, 100 foot) gets 2 mounted units, a unit of monsters and a resident wizard. The
 * Danish Host has a leader with siegecraft. */
static BnId set_up_wilton(void)
{
    test_war_reset_campaign();
    add_garrison_troops("mounted", 400, 1);
    add_garrison_troops("strong-monster", 50, 4);
    BnId host = test_war_add_army("Host", "Danes", "Wiltshire", 8000);
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Merlin", "realm",
                                            "Wessex", "class", "wizard", "level", "5", "settlement",
                                            "Wilton", nullptr));
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_CHARACTER, "name", "Ubba", "realm", "Danes",
                                            "army", "Host", "class", "warrior", "level", "13",
                                            "skills", "siegecraft strategy", nullptr));
    return host;
}

static void test_garrison_totals(void)
{
    set_up_wilton();
    g_assert_cmpint(bn_garrison_count_men(test_war, SETTLEMENT("Wilton")->id), ==, 550);
    g_assert_cmpint(bn_garrison_count_units(test_war, SETTLEMENT("Wilton")->id), ==, 4);
    g_assert_cmpint(bn_realm_compute_levy(test_war, REALM("Wessex")->id).in_field, ==, 0);

    ASSERT_COMMAND_SUCCEEDS(
        bn_army_set_garrison(command, ARMY("Garrison of Wilton")->id, 0, error));
    g_assert_null(bn_garrison_find_army(STORE, SETTLEMENT("Wilton")->id));
    g_assert_cmpint(bn_garrison_count_men(test_war, SETTLEMENT("Wilton")->id), ==, 100);
}

static void test_army_rating(void)
{
    BnId host = set_up_wilton();

    /* Siegecraft counts only against a castle. */
    g_assert_cmpint(bn_army_count_total_units(test_war, host), ==, 40);
    g_assert_cmpint(bn_realm_count_units(test_war, REALM("Danes")->id), ==, 40);
    g_assert_cmpint(bn_army_compute_rating(test_war, host), ==, 40 + 2 + 1);
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_ARMY, host, "morale", "3", error));
    ASSERT_COMMAND_SUCCEEDS(bn_edit_update_field(command, BN_CHARACTER, CHARACTER("Ubba")->id,
                                                 "status", "wounded", error));
    g_assert_cmpint(bn_army_compute_rating(test_war, host), ==, 40 - 2);
}

static void test_assault_and_void(void)
{
    BnEncounter encounter = {.attacker = set_up_wilton()};
    encounter.settlement = SETTLEMENT("Wilton")->id;
    g_autoptr(BnDraft) draft = bn_draft_new(test_war, &encounter, BN_SYSTEM_RATINGS, nullptr);
    BnId battle = 0;

    /* Foot 1, mounted 4, monsters 2, walls 2, home ground 1, wizard 3. */
    g_assert_cmpint(bn_side_compute_rating(bn_campaign_get_rules(test_war), draft->battle,
                                           BN_DEFENDER, nullptr),
                    ==, 13);
    BN_FOREACH (BnDie, die, bn_battle_list_all_dice(draft->battle))
        bn_die_set_manual_value((BnDie *)die, 20);
    ASSERT_COMMAND_SUCCEEDS(battle = bn_draft_apply(command, draft, error));
    g_assert_cmpint(CHARACTER("Merlin")->status, ==, BN_STATUS_CAPTURED);
    g_assert_cmpint(bn_garrison_count_men(test_war, encounter.settlement), ==, 0);

    ASSERT_COMMAND_SUCCEEDS(bn_battle_void(command, battle, "A mistake", error));
    g_assert_cmpint(CHARACTER("Merlin")->status, ==, BN_STATUS_FREE);
    g_assert_cmpint(bn_character_get_settlement(STORE, CHARACTER("Merlin")), ==,
                    encounter.settlement);
    g_assert_cmpint(bn_garrison_count_men(test_war, encounter.settlement), ==, 550);
}

static void test_loot_with_decimals(void)
{
    test_war_reset_campaign();
    BnEncounter encounter = {.attacker = test_war_add_army("Fyrd", "Wessex", "Devon", 9000)};
    encounter.defender = test_war_add_army("Host", "Danes", "Devon", 900);
    ASSERT_COMMAND_SUCCEEDS(
        bn_edit_update_field(command, BN_ARMY, encounter.defender, "baggage", "12.5", error));
    g_autoptr(BnDraft) draft = bn_draft_new(test_war, &encounter, BN_SYSTEM_FLANKS, nullptr);
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(draft->battle);
    BnId battle = 0;

    for (guint i = 0; i < dice->len; i++)
        bn_die_set_manual_value(dice->pdata[i], 20);
    bn_die_set_manual_value(&draft->battle->baggage_die, 5);
    ASSERT_COMMAND_SUCCEEDS(battle = bn_draft_apply(command, draft, error));
    g_assert_cmpint(ARMY("Fyrd")->baggage, ==, 625);

    const char *report = bn_battle_papers_get(STORE, battle)->report;
    g_assert_nonnull(strstr(report, "loot=\"12.5\" seized=\"6.25\""));
    g_assert_true(bn_report_verify(report, -1, "report", nullptr));

    ASSERT_COMMAND_SUCCEEDS(bn_loot_distribute(command, encounter.attacker, nullptr, error));
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(100000) + 625);
    ASSERT_COMMAND_SUCCEEDS(bn_battle_void(command, battle, "A mistake", error));
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(100000));
    g_assert_cmpint(ARMY("Host")->baggage, ==, 1250);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/garrisons/totals", test_garrison_totals);
    g_test_add_func("/garrisons/army-rating", test_army_rating);
    g_test_add_func("/garrisons/assault-and-void", test_assault_and_void);
    g_test_add_func("/garrisons/loot-with-decimals", test_loot_with_decimals);
    return g_test_run();
}
