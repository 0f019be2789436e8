/* The arguments of the commands that the window's custom forms run. */
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "commands/invocation-text.h"
#include "support/war.h"

static bool execute_line(BnCommand *command, const char *line, GError **error)
{
    g_autoptr(BnInvocation) invocation = bn_invocation_parse(line, error);
    return invocation && bn_invocation_execute(command, invocation, error);
}

#define RUN(line) ASSERT_COMMAND_SUCCEEDS(execute_line(command, line, error))
#define ASSERT_REJECTED(line, text)                                                                \
    ASSERT_COMMAND_FAILS(execute_line(command, line, error), BN_ERROR_INVALID, text)

static void test_add_army_with_troops(void)
{
    test_war_reset_campaign();
    RUN("add army --field name=A=B --field realm=Wessex --field county=Devon --troops men=200");
    g_assert_cmpint(bn_army_count_men(STORE, ARMY("A=B")->id), ==, 200);
    ASSERT_REJECTED("add army --field speed=3", "no field “speed”");
    ASSERT_REJECTED("edit army A=B --field afloat_since=3", "cannot be edited");
}

static void test_batch_is_atomic(void)
{
    test_war_reset_campaign();
    RUN("edit realm Wessex --also Mercia --field treasury=77");
    ASSERT_REJECTED("edit realm Wessex --also Mercia --field treasury=1 --field speed=3",
                    "Wessex: ");
    g_assert_cmpint(REALM("Wessex")->treasury, ==, BN_MONEY(77));
    g_assert_cmpint(REALM("Mercia")->treasury, ==, BN_MONEY(77));
}

static void test_entries(void)
{
    test_war_reset_campaign();
    RUN("relation Wessex war Danes");
    BnId id = bn_store_count_records(STORE, BN_ENTRY);
    g_assert_cmpint(bn_entry_get(STORE, id)->topic, ==, BN_TOPIC_RELATIONS);
    g_autofree char *annotate = g_strdup_printf("edit entry %d --field gm_notes=Feint", (int)id);
    g_autofree char *rewrite = g_strdup_printf("edit entry %d --field text=Peace", (int)id);
    g_autofree char *delete = g_strdup_printf("delete entry %d", (int)id);

    RUN(annotate);
    g_assert_cmpstr(bn_entry_get(STORE, id)->gm_notes, ==, "Feint");
    ASSERT_REJECTED(rewrite, "cannot be edited");
    ASSERT_REJECTED(delete, "cannot be deleted");
    ASSERT_REJECTED("delete settings 1", "cannot be deleted");

    RUN("add entry --field text=Comet --field audience=public");
    const BnEntry *note = bn_entry_get(STORE, id + 1);
    g_assert_cmpint(note->topic, ==, BN_TOPIC_NOTE);
    g_assert_cmpint(note->audience, ==, BN_AUDIENCE_PUBLIC);
    g_assert_cmpint(note->date, ==, bn_campaign_get_current_day(test_war));
}

static void test_relations(void)
{
    test_war_reset_campaign();
    RUN("relations Wessex --vassal Mercia --war Danes --secret Mercia");
    BnId wessex = REALM("Wessex")->id, mercia = REALM("Mercia")->id, danes = REALM("Danes")->id;
    g_assert_cmpint(bn_get_stance(STORE, mercia, wessex), ==, BN_STANCE_VASSAL);
    g_assert_cmpint(bn_get_stance(STORE, danes, wessex), ==, BN_STANCE_WAR);
    g_assert_true(bn_relation_find_effective(STORE, wessex, mercia)->secret);
    g_assert_false(bn_relation_find_effective(STORE, wessex, danes)->secret);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/commands/records/add-army", test_add_army_with_troops);
    g_test_add_func("/commands/records/batch-is-atomic", test_batch_is_atomic);
    g_test_add_func("/commands/records/entries", test_entries);
    g_test_add_func("/commands/records/relations", test_relations);
    return g_test_run();
}
