/* A small campaign fixture for war tests, and macros that assert that a command succeeds or fails.
 *
 *     Cornwall – Devon – Somerset – Wiltshire – Berkshire – Essex    40 km apart, all plains
 *     Man, an island with no links
 *
 * Wessex (100,000 shillings) owns the first four counties, and holds Exeter (a minor city, level 4,
 * 500 men) in Devon, Wilton (a minor settlement, level 2, 100 men) in Wiltshire and the village of
 * Frome in Somerset. Mercia owns Berkshire, and the Danes own Essex and Man, and hold Maldon in
 * Essex. The first three counties and Man are coastal. The date is 1 January 878. */
#pragma once

#include "base/error.h"
#include "campaign/editing/edit.h"
#include "store/records/war.h"
#include "support/fixture.h"

/* Replaces `test_war`, the campaign that the macros below use, with a new one. */
void test_war_reset_campaign(void);
extern BnCampaign *test_war;

#define STORE bn_campaign_get_store(test_war)
#define REALM(name) bn_realm_get(STORE, test_find_id(test_war, BN_REALM, name))
#define COUNTY(name) bn_county_get(STORE, test_find_id(test_war, BN_COUNTY, name))
#define SETTLEMENT(name) bn_settlement_get(STORE, test_find_id(test_war, BN_SETTLEMENT, name))
#define ARMY(name) bn_army_get(STORE, test_find_id(test_war, BN_ARMY, name))
#define CHARACTER(name) bn_character_get(STORE, test_find_id(test_war, BN_CHARACTER, name))

/* Runs `call`, which may use `command` and `error`, as one command. Asserts that it succeeds and
 * leaves the campaign consistent. */
#define ASSERT_COMMAND_SUCCEEDS(call)                                                              \
    do {                                                                                           \
        g_autoptr(GError) local_error = nullptr;                                                   \
        G_GNUC_UNUSED GError **error = &local_error;                                               \
        BnCommand *command = test_begin_command(test_war);                                         \
        bool succeeded = (call) != 0;                                                              \
        g_assert_no_error(local_error);                                                            \
        g_assert_true(succeeded);                                                                  \
        test_commit_command(command);                                                              \
        test_assert_consistent(test_war);                                                          \
    } while (0)

#define ASSERT_OVERRIDE_SUCCEEDS(call)                                                             \
    ASSERT_COMMAND_SUCCEEDS((command->override_note = "The GM says so", call))

#define ASSERT_COMMAND_FAILS(call, code, expected_text)                                            \
    do {                                                                                           \
        g_autoptr(GError) local_error = nullptr;                                                   \
        GError **error = &local_error;                                                             \
        g_autoptr(BnCommand) command = test_begin_command(test_war);                               \
        g_assert_false(call);                                                                      \
        g_assert_error(local_error, BN_ERROR, code);                                               \
        if (!strstr(local_error->message, expected_text))                                          \
            g_assert_cmpstr(local_error->message, ==, expected_text);                              \
    } while (0)

#define ASSERT_COMMAND_REFUSED(call, expected_text)                                                \
    ASSERT_COMMAND_FAILS(call, BN_ERROR_REFUSED, expected_text)

BnId test_war_add_army(const char *name, const char *realm, const char *county, gint64 men);
void test_war_set_stance(const char *realm, const char *other, BnStance stance);
/* Adds the Danish army "Host" with `men` men in the county of `settlement`, and starts a siege of
 * `settlement`. Returns the siege's id. */
BnId test_war_start_siege(const char *settlement, gint64 men, gint64 elapsed_months);
void test_war_advance_days(gint64 days);
void test_war_advance_months(gint64 months);
void test_war_assert_today(const char *date);
/* Returns the total men in all absences with `state`. */
gint64 test_war_count_absent_men(BnAbsenceState state);
/* Returns true if a chronicle entry for `audience`, or its report, contains `expected_text`. */
bool test_war_chronicle_contains(BnAudience audience, const char *expected_text);
