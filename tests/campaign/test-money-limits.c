/* Tests sums and products of money at the limits of a balance and of 64 bits. */
#include "campaign/core/accounting.h"
#include "campaign/time/advance.h"
#include "campaign/war/money.h"
#include "support/war.h"

static bool adjust_treasury(BnCommand *command, gint64 amount, GError **error)
{
    bn_accounting_adjust_treasury(command, REALM("Wessex")->id, amount, "Test");
    return bn_store_check_status(command->store, error);
}

static bool adjust_baggage(BnCommand *command, gint64 amount, GError **error)
{
    bn_accounting_adjust_baggage(command, ARMY("Fyrd")->id, amount, "Test");
    return bn_store_check_status(command->store, error);
}

static bool advance_months(BnCommand *command, gint64 months, GError **error)
{
    g_autoptr(BnAdvanceResult) result =
        bn_advance_time(command, &(BnAdvance){BN_BY_MONTHS, .count = months}, error);
    return result && bn_store_check_status(command->store, error);
}

static void test_balance_limits(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Devon", 100);

    ASSERT_COMMAND_SUCCEEDS(
        adjust_treasury(command, BN_MAX_MONEY - REALM("Wessex")->treasury, error));
    ASSERT_COMMAND_FAILS(adjust_treasury(command, 1, error), BN_ERROR_INVALID,
                         "Wessex would exceed the limit of 1,000,000,000,000,000");
    ASSERT_COMMAND_FAILS(adjust_treasury(command, G_MAXINT64, error), BN_ERROR_INVALID,
                         "Wessex would exceed");
    ASSERT_COMMAND_SUCCEEDS(adjust_treasury(command, -2 * BN_MAX_MONEY, error));
    ASSERT_COMMAND_FAILS(adjust_treasury(command, -1, error), BN_ERROR_INVALID,
                         "Wessex would exceed");
    ASSERT_COMMAND_FAILS(adjust_treasury(command, G_MININT64, error), BN_ERROR_INVALID,
                         "Wessex would exceed");
    g_assert_cmpint(REALM("Wessex")->treasury, ==, -BN_MAX_MONEY);

    ASSERT_COMMAND_SUCCEEDS(adjust_baggage(command, BN_MAX_MONEY, error));
    ASSERT_COMMAND_FAILS(adjust_baggage(command, G_MAXINT64, error), BN_ERROR_INVALID,
                         "Fyrd would exceed");
    g_assert_cmpint(ARMY("Fyrd")->baggage, ==, BN_MAX_MONEY);
}

/* 2^30 for each hundred of 100 * 2^34 men is 2^64, which would wrap to 0. */
static void test_upkeep_overflow_is_refused(void)
{
    test_war_reset_campaign();
    BnId army = test_war_add_army("Fyrd", "Wessex", "Devon", 0);
    BnRecurring line = {.name = "Upkeep",
                        .realm = REALM("Wessex")->id,
                        .amount = -(1 << 30),
                        .basis = BN_BASIS_HUNDRED_MEN,
                        .months = 1,
                        .since = bn_campaign_get_current_day(test_war)};
    g_autoptr(BnCommand) command = test_begin_command(test_war);
    g_autoptr(GError) error = nullptr;

    for (gint64 men = (gint64)100 << 34; men > 0; men -= BN_MAX_MEN)
        bn_contingent_put(STORE, &(BnContingent){.army = army,
                                                 .realm = line.realm,
                                                 .kind = "foot",
                                                 .men = MIN(men, BN_MAX_MEN),
                                                 .hit_dice = 1});
    bn_recurring_put(STORE, &line);
    g_assert_cmpint(bn_recurring_compute_amount(STORE, &line), ==, -G_MAXINT64);
    g_assert_false(advance_months(command, 1, &error));
    g_assert_nonnull(strstr(error->message, "Wessex would exceed"));
}

static void test_deletion_overflow_is_refused(void)
{
    test_war_reset_campaign();
    BnId realm = REALM("Mercia")->id;
    g_autoptr(BnCommand) command = test_begin_command(test_war);
    g_autoptr(GError) error = nullptr;

    for (gint64 i = 0; i <= G_MAXINT64 / BN_MAX_MONEY; i++)
        bn_army_put(STORE, &(BnArmy){.name = "Carts", .realm = realm, .baggage = BN_MAX_MONEY});
    g_assert_false(bn_edit_delete_record(command, BN_REALM, realm, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/money-limits/balance", test_balance_limits);
    g_test_add_func("/money-limits/upkeep", test_upkeep_overflow_is_refused);
    g_test_add_func("/money-limits/deletion", test_deletion_overflow_is_refused);
    return g_test_run();
}
