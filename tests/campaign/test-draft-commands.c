/* The commands on a battle's draft, and the defaults that depend on the wars that it declares. */
#include "campaign/battle/encounter.h"
#include "campaign/battle/persistence.h"
#include "commands/invocation-text.h"
#include "commands/registry.h"
#include "support/war.h"

static bool execute_line(BnCommand *command, const char *line, GError **error)
{
    g_autoptr(BnInvocation) invocation = bn_invocation_parse(line, error);
    return invocation && bn_invocation_execute(command, invocation, error);
}

static bool execute_on_draft(BnCommand *command, const char *name, BnDraft *draft, GError **error)
{
    g_autoptr(BnInvocation) invocation = bn_invocation_new(bn_command_spec_find(name), 0);
    invocation->input = draft;
    return bn_invocation_execute(command, invocation, error);
}

static BnEncounter create_encounter(void)
{
    test_war_reset_campaign();
    BnId attacker = test_war_add_army("Host", "Danes", "Devon", 3000);
    return (BnEncounter){.attacker = attacker,
                         .defender = test_war_add_army("Fyrd", "Wessex", "Devon", 2000)};
}

static void test_stored_draft(void)
{
    create_encounter();
    ASSERT_COMMAND_SUCCEEDS(
        execute_line(command, "draft save --attacker Host --defender Fyrd", error));
    ASSERT_COMMAND_FAILS(execute_line(command, "draft besiege --battle 1", error), BN_ERROR_INVALID,
                         "is not an assault");
    ASSERT_COMMAND_SUCCEEDS(execute_line(command, "draft apply --battle 1", error));
    g_assert_cmpint(bn_stored_battle_get(STORE, 1)->status, ==, BN_BATTLE_APPLIED);
    ASSERT_COMMAND_FAILS(execute_line(command, "draft apply --battle 1", error), BN_ERROR_INVALID,
                         "has been applied already");
    ASSERT_COMMAND_FAILS(execute_line(command, "draft discard --battle 1", error), BN_ERROR_INVALID,
                         "has been applied already");
}

static void test_closed_draft_is_not_saved(void)
{
    BnEncounter encounter = create_encounter();
    g_autoptr(BnDraft) draft = bn_encounter_open_draft(test_war, &encounter, nullptr, nullptr);

    ASSERT_COMMAND_SUCCEEDS(execute_on_draft(command, "draft apply", draft, error));
    draft->is_closed = true;
    ASSERT_COMMAND_SUCCEEDS(execute_on_draft(command, "draft save", draft, error));
    g_autoptr(GPtrArray) drafts = bn_list_drafts(STORE);
    g_assert_cmpuint(drafts->len, ==, 0);
}

/* Returns an attack by a landless realm on its only ally, whose land is no refuge once they are at
 * war. */
static BnEncounter create_attack_on_ally(void)
{
    BnEncounter encounter = create_encounter();

    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_REALM, "name", "Exiles", nullptr));
    BnSettings settings = *bn_campaign_get_settings(test_war);
    settings.system = BN_DEFAULT_RATINGS;
    ASSERT_COMMAND_SUCCEEDS(bn_settings_put(command->store, &settings));
    test_war_set_stance("Exiles", "Wessex", BN_STANCE_ALLY);
    encounter.attacker = test_war_add_army("Rebels", "Exiles", "Devon", 1000);
    return encounter;
}

static void test_fight_retreat_default_follows_declared_war(void)
{
    create_attack_on_ally();
    ASSERT_OVERRIDE_SUCCEEDS(
        execute_line(command, "fight --attacker Rebels --defender Fyrd", error));

    g_autoptr(BnDraft) draft = bn_draft_load(test_war, 1, nullptr);
    g_assert_false(draft->battle->sides[BN_ATTACKER].can_retreat);
    g_assert_true(draft->battle->sides[BN_DEFENDER].can_retreat);
}

static void test_draft_retreat_default_follows_declared_war(void)
{
    BnEncounter encounter = create_attack_on_ally();
    g_autoptr(BnCommand) preview = test_begin_command(test_war);
    g_autoptr(BnDraft) draft = bn_encounter_open_draft(test_war, &encounter, preview, nullptr);

    g_assert_false(draft->battle->sides[BN_ATTACKER].can_retreat);
    g_assert_true(draft->battle->sides[BN_DEFENDER].can_retreat);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/commands/drafts/stored", test_stored_draft);
    g_test_add_func("/commands/drafts/closed", test_closed_draft_is_not_saved);
    g_test_add_func("/commands/drafts/fight-retreat-default",
                    test_fight_retreat_default_follows_declared_war);
    g_test_add_func("/commands/drafts/draft-retreat-default",
                    test_draft_retreat_default_follows_declared_war);
    return g_test_run();
}
