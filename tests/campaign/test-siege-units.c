/* Tests the unit count of sieges. Exeter has a level 4 castle. */
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"
#include "support/war.h"

static BnId raise_troops(BnCommand *command, const char *kind, gint64 men)
{
    BnContingent contingent = {.army = ARMY("Host")->id,
                               .realm = REALM("Danes")->id,
                               .name = "",
                               .kind = kind,
                               .men = men,
                               .source = BN_SOURCE_HIRED,
                               .hit_dice = 1};

    return bn_troops_raise(command, &contingent, "Test");
}

/* Creates an army with 100 men of each of four kinds: 2 units, or 4 by the legacy count. */
static BnId create_mixed_army(void)
{
    test_war_reset_campaign();
    BnId army = test_war_add_army("Host", "Danes", "Devon", 100);

    ASSERT_COMMAND_SUCCEEDS(raise_troops(command, "mounted", 100));
    ASSERT_COMMAND_SUCCEEDS(raise_troops(command, "elite-foot", 100));
    ASSERT_COMMAND_SUCCEEDS(raise_troops(command, "artillery", 100));
    return army;
}

static bool set_first_contingent_men(BnCommand *command, const char *men, GError **error)
{
    g_autoptr(GPtrArray) contingents =
        bn_store_list_linked(STORE, BN_CONTINGENT, "army", ARMY("Host")->id);

    return bn_edit_update_field(command, BN_CONTINGENT, bn_record_get_id(contingents->pdata[0]),
                                "men", men, error);
}

static void test_splitting_adds_no_unit(void)
{
    BnId army = create_mixed_army();

    ASSERT_COMMAND_REFUSED(bn_siege_start(command, SETTLEMENT("Exeter")->id, &army, 1, 0, error),
                           "besiegers have 2");
}

static void test_format_1_siege_continues_until_men_decrease(void)
{
    BnId army = create_mixed_army();
    BnId id = 0;

    ASSERT_OVERRIDE_SUCCEEDS(
        id = bn_siege_start(command, SETTLEMENT("Exeter")->id, &army, 1, 0, error));
    g_assert_false(bn_siege_get(STORE, id)->legacy_units);

    /* A format 1 row has the default value of `legacy_units`. */
    BnSiege *defaults = bn_record_new(BN_SIEGE);
    BnSiege siege = *bn_siege_get(STORE, id);
    siege.units_allowed = 0;
    siege.legacy_units = defaults->legacy_units;
    bn_record_free(BN_SIEGE, defaults);
    ASSERT_COMMAND_SUCCEEDS(bn_siege_put(STORE, &siege));

    test_war_advance_days(5);
    ASSERT_COMMAND_SUCCEEDS(set_first_contingent_men(command, "101", error));
    g_assert_cmpint(bn_siege_get(STORE, id)->status, ==, BN_SIEGE_ONGOING);
    ASSERT_COMMAND_SUCCEEDS(set_first_contingent_men(command, "99", error));
    g_assert_cmpint(bn_siege_get(STORE, id)->status, ==, BN_SIEGE_BROKEN);
}

static void test_no_minimum_unit(void)
{
    test_war_reset_campaign();
    BnId army = test_war_add_army("Host", "Danes", "Devon", 99);
    BnId id = 0;

    ASSERT_COMMAND_REFUSED(bn_siege_start(command, SETTLEMENT("Exeter")->id, &army, 1, 0, error),
                           "besiegers have 0");
    ASSERT_OVERRIDE_SUCCEEDS(
        id = bn_siege_start(command, SETTLEMENT("Exeter")->id, &army, 1, 0, error));
    test_war_advance_days(5);
    ASSERT_COMMAND_SUCCEEDS(set_first_contingent_men(command, "98", error));
    g_assert_cmpint(bn_siege_get(STORE, id)->status, ==, BN_SIEGE_ONGOING);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/siege-units/splitting", test_splitting_adds_no_unit);
    g_test_add_func("/siege-units/format-1", test_format_1_siege_continues_until_men_decrease);
    g_test_add_func("/siege-units/no-minimum", test_no_minimum_unit);
    return g_test_run();
}
