/* Tests each table of the default ruleset for every die value, by resolving battles that use it. */
#include "rules/apportion.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/ratings/data.h"
#include "rules/systems/ratings/rating.h"
#include "support/battles.h"
#include "xml/ruleset-xml.h"

#define RULES bn_ruleset_get_default()

/* Returns a battle in which the attacker wins all three sections, and the defender loses 1,500 of
 * 3,000 men. */
static BnBattle *create_attacker_victory(void)
{
    BnBattle *battle = bn_battle_new(BN_SYSTEM_FLANKS);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++) {
            bn_side_get_flanks(&battle->sides[role])->sections[section] = 1000;
            bn_die_set_manual_value(
                &bn_side_get_flanks(&battle->sides[role])->section_dice[section],
                role == BN_ATTACKER ? 12 : 10);
        }
    }
    return battle;
}

static void test_ratings_result_table(void)
{
    static const int losses[BN_D20][BN_N_SIDES] = {
        {10, 0}, {10, 0}, {6, 0}, {10, 3}, {3, 0}, {6, 3}, {10, 6}, {3, 3}, {6, 6},  {3, 6},
        {6, 3},  {6, 6},  {3, 3}, {6, 10}, {3, 6}, {0, 3}, {3, 10}, {0, 6}, {0, 10}, {0, 10}};
    g_autoptr(BnBattle) battle =
        test_parse_battle("<battle system='ratings'><side role='attacker'><unit count='10'/></side>"
                          "<side role='defender'><unit count='10'/></side></battle>");

    for (int die = 1; die <= BN_D20; die++) {
        bn_die_set_manual_value(&bn_battle_get_ratings(battle)->die, die);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_assert_cmpint(result->winner, ==, die > 10 ? BN_ATTACKER : BN_DEFENDER);
        for (BnRole role = 0; role < BN_N_SIDES; role++)
            g_assert_cmpint(result->sides[role].lost, ==, losses[die - 1][role]);
    }
}

static void test_pool_unit_counts(void)
{
    static const struct {
        gint64 foot, mounted, units;
    } cases[] = {{0, 0, 0}, {1, 0, 0}, {99, 99, 1}, {100, 100, 1}, {299, 0, 1}, {300, 99, 2}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BnBattleContingent troops[] = {{.kind = (char *)"foot", .men = cases[i].foot / 2},
                                       {.kind = (char *)"mounted", .men = cases[i].mounted},
                                       {.men = cases[i].foot - cases[i].foot / 2}};
        g_assert_cmpint(bn_count_units(RULES, troops, 3), ==, cases[i].units);
    }
}

static void test_small_pool_loss_percentage(void)
{
    g_autoptr(BnBattle) battle = test_parse_battle(
        "<battle system='ratings' die='13'><side role='attacker'><contingent men='2040'/>"
        "<contingent kind='mounted' men='50'/></side>"
        "<side role='defender'><contingent men='250' hit-dice='8'/></side></battle>");
    g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
    const GArray *attackers = result->sides[BN_ATTACKER].contingents;

    g_assert_cmpint(g_array_index(attackers, BnCasualtyCounts, 0).dead, ==, 612);
    g_assert_cmpint(g_array_index(attackers, BnCasualtyCounts, 1).dead, ==, 15);
    g_assert_cmpint(result->sides[BN_DEFENDER].men.dead, ==, 75);
}

static void test_unit_loss_sampling_is_uniform(void)
{
    g_autoptr(BnBattle) battle = test_parse_battle(
        "<battle system='ratings'><side role='attacker'><unit kind='mounted' count='2'/>"
        "<unit kind='foot' count='8'/></side><side role='defender'/></battle>");
    g_autoptr(GArray) pools = bn_side_form_pools(RULES, &battle->sides[BN_ATTACKER]);
    int frequencies[3] = {0};

    for (int die = 1; die <= 9000; die++) {
        bn_pools_sample_losses(pools, 3, die);
        const BnPool *pool = (BnPool *)pools->data;
        g_assert_cmpint(pool[0].units_lost + pool[1].units_lost, ==, 3);
        frequencies[pool[0].units_lost]++;
    }
    /* The expected distribution is hypergeometric: 7/15, 7/15 and 1/15. */
    g_assert_cmpint(ABS(frequencies[0] - 4200), <, 150);
    g_assert_cmpint(ABS(frequencies[2] - 600), <, 80);
}

static void test_wounded_table(void)
{
    g_autoptr(BnBattle) battle = create_attacker_victory();

    for (int die = 1; die <= BN_D20; die++) {
        bn_die_set_manual_value(&battle->sides[BN_DEFENDER].wounded_die, die);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_assert_cmpint(result->sides[BN_DEFENDER].men.wounded, ==, 75 * (gint64)CLAMP(die, 5, 15));
    }
    for (int modifier = 7; modifier <= 8; modifier++) {
        g_autoptr(BnBattle) rout = create_attacker_victory();
        bn_side_add_modifier(&rout->sides[BN_ATTACKER], modifier, "Surprise", BN_NO_SECTION);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, rout);
        g_assert_cmpint(result->sides[BN_ATTACKER].wounded_modifier, ==, modifier == 8 ? 5 : 0);
        g_assert_cmpint(result->sides[BN_DEFENDER].wounded_modifier, ==, modifier == 8 ? -5 : 0);
    }
}

static void test_pursuit_table(void)
{
    static const int percents[2][BN_D20] = {
        {50, 50, 50, 30, 30, 30, 20, 20, 20, 20, 10, 10, 10, 10, 10, 5, 5, 5, 5, 0},
        {50, 30, 30, 30, 30, 20, 20, 20, 20, 10, 10, 10, 10, 5, 5, 5, 5, 0, 0, 0}};
    g_autoptr(BnBattle) battle = create_attacker_victory();

    for (int guarded = 0; guarded <= 1; guarded++) {
        bn_side_get_flanks(&battle->sides[BN_DEFENDER])->rearguard = 333 + guarded;
        for (int die = 1; die <= BN_D20; die++) {
            bn_die_set_manual_value(&battle->pursuit_die, die);
            g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
            g_assert_cmpint(result->sides[BN_DEFENDER].men.captured, ==,
                            ((1833 + guarded) * percents[guarded][die - 1] + 50) / 100);
            g_assert_cmpint(result->sides[BN_DEFENDER].scattered, ==, !guarded);
        }
    }

    battle->pursue = false;
    bn_side_get_flanks(&battle->sides[BN_DEFENDER])->rearguard = 0;
    g_autoptr(BnResult) without_pursuit = test_resolve_battle(nullptr, battle);
    g_assert_true(without_pursuit->pursuit.possible &&
                  without_pursuit->sides[BN_DEFENDER].scattered);
    g_assert_cmpint(without_pursuit->sides[BN_DEFENDER].men.captured, ==, 0);

    bn_die_set_manual_value(&bn_side_get_flanks(&battle->sides[BN_DEFENDER])->section_dice[BN_LEFT],
                            12);
    g_autoptr(BnResult) tied_section_result = test_resolve_battle(nullptr, battle);
    g_assert_false(tied_section_result->pursuit.possible ||
                   tied_section_result->sides[BN_DEFENDER].scattered);
}

static void test_character_fate_table(void)
{
    static const char fates[] = "43222221111100000000";
    g_autoptr(BnRuleset) lenient = bn_ruleset_copy(RULES);
    g_autoptr(BnBattle) battle = create_attacker_victory();
    BnBattleCharacter *character = bn_side_add_character(&battle->sides[BN_ATTACKER], "Odda");

    lenient->captives.victors_go_free = true;
    for (int die = 1; die <= BN_D20; die++) {
        bn_die_set_manual_value(&character->fate_die, die);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_autoptr(BnResult) house_rule_result = test_resolve_battle(lenient, battle);
        BnFate fate = ((BnCharacterResult *)result->sides[BN_ATTACKER].characters->data)->fate;
        g_assert_cmpint(fate, ==, fates[die - 1] - '0');
        g_assert_cmpint(
            ((BnCharacterResult *)house_rule_result->sides[BN_ATTACKER].characters->data)->fate, ==,
            fate == BN_FATE_CAPTURED ? BN_FATE_FREE : fate);
    }
    bn_die_set_manual_value(&character->fate_die, 3);
    for (int die = 1; die <= BN_D20; die++) {
        bn_die_set_manual_value(&character->wound_die, die);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_assert_cmpint(((BnCharacterResult *)result->sides[BN_ATTACKER].characters->data)->wound,
                        ==, (die - 1) / 5);
    }
}

static void test_baggage_table(void)
{
    g_autoptr(BnBattle) battle = create_attacker_victory();

    battle->sides[BN_DEFENDER].baggage = BN_MONEY(1001);
    for (int die = 1; die <= BN_D20; die++) {
        bn_die_set_manual_value(&battle->baggage_die, die);
        g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
        g_assert_cmpint(result->baggage.seized, ==,
                        BN_MONEY(die <= 2    ? 1001
                                 : die <= 10 ? 500
                                             : 0));
    }
}

static void test_draw_and_blocked_retreat(void)
{
    g_autoptr(BnBattle) battle = create_attacker_victory();

    battle->sides[BN_DEFENDER].can_retreat = false;
    bn_die_set_manual_value(&battle->sides[BN_DEFENDER].wounded_die, 10);
    g_autoptr(BnResult) trapped_result = test_resolve_battle(nullptr, battle);
    g_assert_cmpint(trapped_result->sides[BN_DEFENDER].men.captured, ==, 1500 + 750);
    g_assert_cmpint(trapped_result->sides[BN_DEFENDER].men.dead, ==, 750);

    bn_die_set_manual_value(&bn_side_get_flanks(&battle->sides[BN_DEFENDER])->section_dice[BN_LEFT],
                            12);
    bn_die_set_manual_value(
        &bn_side_get_flanks(&battle->sides[BN_DEFENDER])->section_dice[BN_RIGHT], 13);
    g_autoptr(BnResult) draw_result = test_resolve_battle(nullptr, battle);
    g_assert_cmpint(draw_result->winner, ==, BN_NOBODY);
    g_assert_false(draw_result->baggage.rolled || draw_result->sides[BN_ATTACKER].retreats ||
                   draw_result->sides[BN_DEFENDER].retreats ||
                   draw_result->sides[BN_DEFENDER].trapped);
}

static void test_campaign_tables(void)
{
    static const int attrition[] = {15, 15, 8, 8, 8, 4, 4, 4, 4, 4, 2,
                                    2,  2,  2, 2, 2, 0, 0, 0, 0, 0};

    for (int roll = 0; roll <= BN_D20; roll++) {
        const BnScoutingRow *row = bn_ruleset_lookup_scouting(RULES, roll);
        g_assert_cmpint(bn_bands_lookup_value(&RULES->attrition, roll), ==, attrition[roll]);
        g_assert_cmpint(row->outcome, ==, (roll > 4) + (roll > 10));
        g_assert_cmpint(row->accuracy_percent, ==, roll > 10 ? (roll - 9) / 2 * 20 : 0);
    }
    g_assert_cmpint(bn_ruleset_lookup_result(RULES, G_GINT64_CONSTANT(1) << 40)->winner, ==,
                    BN_ATTACKER);
}

static void test_apportionment_and_scaling(void)
{
    gint64 shares[3];

    bn_apportion_total(10, (gint64[]){1, 1, 1}, 3, shares);
    g_assert_cmpmem(shares, sizeof shares, ((gint64[]){4, 3, 3}), sizeof shares);
    bn_apportion_total(7, (gint64[]){10, 0, 33}, 3, shares);
    g_assert_cmpmem(shares, sizeof shares, ((gint64[]){2, 0, 5}), sizeof shares);
    g_assert_cmpint(bn_scale_by_ratio(5, 1, 2), ==, 3);
    g_assert_cmpint(bn_scale_by_ratio(4, 1, 3), ==, 1);
    g_assert_cmpint(bn_scale_by_ratio(5, 1, 3), ==, 2);
    g_assert_cmpint(bn_scale_by_ratio(BN_MAX_LOOT, BN_MAX_LOOT, 2 * BN_MAX_LOOT), ==,
                    BN_MAX_LOOT / 2);
}

static void test_dice_determinism_and_distribution(void)
{
    int faces[BN_D20] = {0};

    /* The expected value comes from Python's hmac module. It must not change, because the dice of
     * existing campaigns depend on it. */
    g_assert_cmpuint(bn_dice_draw(42, "battle", "attacker.left", 0, 1000000), ==, 905803);
    for (int rerolls = 0; rerolls < 10000; rerolls++)
        faces[bn_dice_roll(7, "event", "slot", rerolls, BN_D20) - 1]++;
    for (int face = 0; face < BN_D20; face++)
        g_assert_cmpint(ABS(faces[face] - 500), <, 90);

    BnDie die = {0};
    bn_die_set_manual_value(&die, 4);
    bn_die_roll(&die, 7, "event", "slot", BN_D20);
    g_assert_true(die.value == 4 && die.origin == BN_DIE_MANUAL);
    bn_die_reroll(&die, 7, "event", "slot", BN_D20);
    g_assert_cmpint(die.value, ==, bn_dice_roll(7, "event", "slot", 1, BN_D20));
    g_assert_cmpint(die.origin, ==, BN_DIE_REROLLED);
}

static void test_added_character_preserves_dice(void)
{
    g_autoptr(BnBattle) before = create_attacker_victory();
    g_autoptr(BnBattle) after = create_attacker_victory();

    bn_side_add_character(&after->sides[BN_ATTACKER], "Forgotten");
    BnBattleCharacter *first = bn_side_add_character(&before->sides[BN_ATTACKER], "Odda");
    BnBattleCharacter *second = bn_side_add_character(&after->sides[BN_ATTACKER], "Odda");
    for (guint64 seed = 0; seed < 5; seed++) {
        bn_die_set_manual_value(&first->fate_die, 0);
        bn_die_set_manual_value(&second->fate_die, 0);
        g_assert_true(bn_battle_roll_missing_dice(RULES, before, seed, "event", nullptr));
        g_assert_true(bn_battle_roll_missing_dice(RULES, after, seed, "event", nullptr));
        g_assert_cmpint(first->fate_die.value, ==, second->fate_die.value);
    }
}

static void test_deploy_thirds_with_house_rule(void)
{
    BnRuleset rules = *RULES;
    g_autoptr(BnBattle) battle = bn_battle_new(BN_SYSTEM_FLANKS);
    BnBattleSide *side = &battle->sides[BN_ATTACKER];

    rules.flanks.centre_one_in = 2;
    bn_side_add_contingent(side, nullptr, 1200);
    bn_side_deploy_thirds(&rules, side);
    g_assert_true(bn_side_is_in_thirds(&rules, side));
    g_assert_false(bn_side_is_in_thirds(RULES, side));

    bn_side_add_contingent(side, nullptr, 403);
    bn_side_rescale_deployment(&rules, side);
    g_assert_cmpint(bn_side_get_flanks(side)->sections[BN_LEFT], ==, 400);
    g_assert_cmpint(bn_side_get_flanks(side)->sections[BN_CENTRE], ==, 803);
}

static void test_loss_basis(void)
{
    g_autoptr(BnBattle) battle = bn_battle_new(BN_SYSTEM_FLANKS);

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++) {
            bn_side_get_flanks(&battle->sides[role])->sections[section] = 100;
            bn_die_set_manual_value(
                &bn_side_get_flanks(&battle->sides[role])->section_dice[section],
                role == BN_ATTACKER ? 10 : 5);
        }
    bn_battle_set_override(battle, "attacker.right.lost", 7, "A ditch");

    g_autoptr(BnResult) result = test_resolve_battle(nullptr, battle);
    g_assert_cmpint(bn_result_get_flanks(result)->sides[BN_ATTACKER].sections[BN_LEFT].basis, ==,
                    BN_LOSS_BY_SCORES);
    g_assert_cmpint(bn_result_get_flanks(result)->sides[BN_ATTACKER].sections[BN_RIGHT].basis, ==,
                    BN_LOSS_OVERRIDDEN);
    g_assert_cmpint(bn_result_get_flanks(result)->sides[BN_DEFENDER].sections[BN_LEFT].basis, ==,
                    BN_LOSS_CAPPED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/tables/results", test_ratings_result_table);
    g_test_add_func("/tables/pools", test_pool_unit_counts);
    g_test_add_func("/tables/small-pool", test_small_pool_loss_percentage);
    g_test_add_func("/tables/draw-of-survivors", test_unit_loss_sampling_is_uniform);
    g_test_add_func("/tables/wounded", test_wounded_table);
    g_test_add_func("/tables/pursuit", test_pursuit_table);
    g_test_add_func("/tables/fates", test_character_fate_table);
    g_test_add_func("/tables/baggage", test_baggage_table);
    g_test_add_func("/tables/draw-and-trap", test_draw_and_blocked_retreat);
    g_test_add_func("/tables/campaign", test_campaign_tables);
    g_test_add_func("/tables/arithmetic", test_apportionment_and_scaling);
    g_test_add_func("/tables/dice", test_dice_determinism_and_distribution);
    g_test_add_func("/tables/correction", test_added_character_preserves_dice);
    g_test_add_func("/tables/thirds-under-a-house-rule", test_deploy_thirds_with_house_rule);
    g_test_add_func("/tables/loss-basis", test_loss_basis);
    return g_test_run();
}
