/* Tests stances inherited from lieges, secret relations, and their effects on meetings and sieges.
 */
#include "campaign/core/relations.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "support/war.h"

#define STANCE(realm, other) bn_get_stance(STORE, REALM(realm)->id, REALM(other)->id)
#define RELATION(first_name, second_name, ...)                                                     \
    (&(BnRelation){.realm = REALM(first_name)->id, .other = REALM(second_name)->id, __VA_ARGS__})

/* Makes Hwicce a vassal of Mercia, Mercia and Anglia vassals of the Danes, and Kent a vassal of
 * Wessex. */
static void set_up_kingdoms(void)
{
    const char *const pairs[][2] = {{"Hwicce", "Mercia"}, {"Anglia", "Danes"}, {"Kent", "Wessex"}};

    test_war_reset_campaign();
    test_war_set_stance("Mercia", "Danes", BN_STANCE_VASSAL);
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_REALM, "name", pairs[i][0], nullptr));
        test_war_set_stance(pairs[i][1], pairs[i][0], BN_STANCE_LIEGE);
    }
}

static void test_shared_wars(void)
{
    set_up_kingdoms();
    g_assert_cmpint(STANCE("Hwicce", "Anglia"), ==, BN_STANCE_ALLY);
    g_assert_cmpint(STANCE("Hwicce", "Danes"), ==, BN_STANCE_VASSAL);
    g_assert_cmpint(STANCE("Danes", "Hwicce"), ==, BN_STANCE_LIEGE);
    g_assert_cmpint(STANCE("Hwicce", "Kent"), ==, BN_STANCE_NEUTRAL);
    ASSERT_COMMAND_REFUSED(
        bn_relation_begin_hostilities(command, REALM("Hwicce")->id, REALM("Anglia")->id, error),
        "attack");

    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Hwicce", "Kent"), ==, BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Wessex", "Hwicce"), ==, BN_STANCE_WAR);
    ASSERT_COMMAND_SUCCEEDS(
        bn_relation_begin_hostilities(command, REALM("Hwicce")->id, REALM("Kent")->id, error));
    g_assert_null(bn_relation_find_effective(STORE, REALM("Hwicce")->id, REALM("Kent")->id));

    g_assert_true(bn_store_undo(STORE, nullptr));
    g_assert_cmpint(STANCE("Hwicce", "Kent"), ==, BN_STANCE_NEUTRAL);
}

static void test_liege_does_not_share_wars(void)
{
    set_up_kingdoms();
    test_war_set_stance("Mercia", "Kent", BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Hwicce", "Kent"), ==, BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Danes", "Kent"), ==, BN_STANCE_NEUTRAL);
    g_assert_cmpint(STANCE("Mercia", "Wessex"), ==, BN_STANCE_NEUTRAL);
}

static void test_separate_peace(void)
{
    set_up_kingdoms();
    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    test_war_set_stance("Mercia", "Wessex", BN_STANCE_NEUTRAL);
    g_assert_cmpint(STANCE("Mercia", "Wessex"), ==, BN_STANCE_NEUTRAL);
    g_assert_cmpint(STANCE("Hwicce", "Wessex"), ==, BN_STANCE_NEUTRAL);
    g_assert_cmpint(STANCE("Anglia", "Wessex"), ==, BN_STANCE_WAR);
    ASSERT_COMMAND_SUCCEEDS(
        (bn_relation_clear(command, REALM("Wessex")->id, REALM("Mercia")->id), true));
    g_assert_cmpint(STANCE("Hwicce", "Wessex"), ==, BN_STANCE_WAR);
}

static void test_rebellion(void)
{
    set_up_kingdoms();
    test_war_set_stance("Mercia", "Danes", BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Hwicce", "Anglia"), ==, BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Hwicce", "Mercia"), ==, BN_STANCE_VASSAL);

    set_up_kingdoms();
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_REALM, "name", "Worcester", nullptr));
    test_war_set_stance("Worcester", "Hwicce", BN_STANCE_VASSAL);
    test_war_set_stance("Hwicce", "Danes", BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Worcester", "Danes"), ==, BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Worcester", "Mercia"), ==, BN_STANCE_VASSAL);
}

static void test_vassalage_cycles(void)
{
    set_up_kingdoms();
    ASSERT_COMMAND_FAILS(
        bn_relation_declare(command, RELATION("Danes", "Hwicce", .stance = BN_STANCE_VASSAL),
                            error),
        BN_ERROR_INVALID, "one of its own vassals");
    ASSERT_COMMAND_FAILS(
        bn_relation_store(command, RELATION("Hwicce", "Danes", .stance = BN_STANCE_LIEGE), error),
        BN_ERROR_INVALID, "one of its own vassals");
    test_war_set_stance("Wessex", "Kent", BN_STANCE_VASSAL);
    g_assert_cmpint(STANCE("Kent", "Wessex"), ==, BN_STANCE_LIEGE);

    /* A format 1 campaign may contain a cycle. */
    ASSERT_COMMAND_SUCCEEDS(
        bn_relation_put(STORE, RELATION("Danes", "Hwicce", .stance = BN_STANCE_VASSAL)));
    g_assert_cmpint(STANCE("Anglia", "Kent"), ==, BN_STANCE_NEUTRAL);
    test_war_set_stance("Danes", "Kent", BN_STANCE_WAR);
    g_assert_cmpint(STANCE("Anglia", "Wessex"), ==, BN_STANCE_WAR);
}

static void test_meeting_and_siege_follow_lieges(void)
{
    set_up_kingdoms();
    BnId host = test_war_add_army("Host", "Hwicce", "Devon", 2000);
    test_war_add_army("Fyrd", "Kent", "Devon", 500);
    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    g_assert_cmpuint(bn_store_count_records(STORE, BN_MEETING), ==, 1);

    ASSERT_COMMAND_SUCCEEDS(bn_siege_start(command, SETTLEMENT("Exeter")->id, &host, 1, 0, error));
    test_war_set_stance("Danes", "Wessex", BN_STANCE_NEUTRAL);
    g_assert_cmpuint(bn_store_count_records(STORE, BN_MEETING), ==, 0);
    g_assert_null(bn_siege_find_by_settlement(STORE, SETTLEMENT("Exeter")->id));
}

static void test_secret_relation(void)
{
    set_up_kingdoms();
    BnId wessex = REALM("Wessex")->id;
    BnId danes = REALM("Danes")->id;

    test_war_set_stance("Danes", "Wessex", BN_STANCE_ALLY);
    ASSERT_COMMAND_SUCCEEDS(bn_relation_declare(
        command, RELATION("Danes", "Wessex", .stance = BN_STANCE_WAR, .secret = true), error));
    g_assert_cmpint(STANCE("Hwicce", "Kent"), ==, BN_STANCE_WAR);
    g_assert_cmpint(bn_relation_find(STORE, wessex, danes, false)->stance, ==, BN_STANCE_ALLY);
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "declares war"));

    test_war_set_stance("Danes", "Wessex", BN_STANCE_WAR);
    g_assert_null(bn_relation_find(STORE, wessex, danes, true));
    g_assert_true(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "declares war"));

    ASSERT_COMMAND_SUCCEEDS(bn_relation_declare(
        command, RELATION("Kent", "Wessex", .stance = BN_STANCE_VASSAL, .secret = true), error));
    test_war_set_stance("Kent", "Wessex", BN_STANCE_NEUTRAL);
    g_assert_cmpint(STANCE("Kent", "Wessex"), ==, BN_STANCE_NEUTRAL);
    g_assert_false(test_war_chronicle_contains(BN_AUDIENCE_PUBLIC, "neutral"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/kingdoms/shared-wars", test_shared_wars);
    g_test_add_func("/kingdoms/liege-does-not-share-wars", test_liege_does_not_share_wars);
    g_test_add_func("/kingdoms/separate-peace", test_separate_peace);
    g_test_add_func("/kingdoms/rebellion", test_rebellion);
    g_test_add_func("/kingdoms/cycles", test_vassalage_cycles);
    g_test_add_func("/kingdoms/meeting-and-siege", test_meeting_and_siege_follow_lieges);
    g_test_add_func("/kingdoms/secret-relation", test_secret_relation);
    return g_test_run();
}
