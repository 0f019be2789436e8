/* Drafts whose dice come from a turn's key. tests/cli/test_dice.py covers reports and `verify`. */
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/dice-turn-key.h"
#include "store/records/turn.h"
#include "support/war.h"

static void open_turn(gint64 number)
{
    ASSERT_COMMAND_SUCCEEDS(bn_turn_put(command->store, &(BnTurn){.number = number}));
}

static void reset_campaign(void)
{
    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Devon", 3000);
    test_war_add_army("Host", "Danes", "Devon", 3000);
    open_turn(1);
}

static BnDraft *create_rolled_draft(void)
{
    BnDraft *draft = bn_draft_new(test_war, &(BnEncounter){ARMY("Fyrd")->id, ARMY("Host")->id, 0},
                                  BN_SYSTEM_FLANKS, nullptr);

    g_assert_true(bn_draft_roll_dice(draft, test_war, nullptr));
    return draft;
}

/* The values are from the Python function in docs/dice.md. Slots 0 and 3 reject their first digest.
 */
static void test_rejection_sampling(void)
{
    static const int expected[] = {69030575, 647964970, 526426750, 597312649};
    BnDiceSource source = {.event = (char *)"1/A/B/1", .words = {(char *)"þ", (char *)""}};
    BnTurnKey key = {};

    memset(key.text, '0', BN_TURN_KEY_LENGTH);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *slot = g_strdup_printf("s%u", i);
        g_assert_cmpint(bn_dice_source_roll(&source, &key, slot, 0, 1'500'000'000), ==,
                        expected[i]);
    }
}

static void test_only_closed_turns_are_revealed(void)
{
    reset_campaign();
    g_assert_cmpint(bn_turn_key_reveal(test_war, 1).text[0], ==, '\0');
    BnTurnKey published_hash = bn_turn_key_get_hash(test_war, 1);
    open_turn(2);

    BnTurnKey key = bn_turn_key_reveal(test_war, 1);
    BnTurnKey hash = bn_turn_key_compute_hash(&key);
    BnTurnKey next_key = bn_turn_key_get_secret(test_war, 2);
    g_assert_cmpstr(hash.text, ==, published_hash.text);
    g_assert_cmpstr(key.text, !=, next_key.text);
    g_assert_cmpint(bn_turn_key_reveal(test_war, 2).text[0], ==, '\0');
}

static void test_rolled_draft_keeps_source(void)
{
    reset_campaign();
    g_autoptr(BnDraft) draft = create_rolled_draft();
    BnId draft_id = 0;
    ASSERT_COMMAND_SUCCEEDS(draft_id = bn_draft_save(command, draft, error));
    open_turn(2);
    ASSERT_COMMAND_SUCCEEDS(bn_dice_word_set(command, REALM("Wessex")->id, "late", error));

    g_autoptr(BnDraft) loaded = bn_draft_load(test_war, draft_id, nullptr);
    g_assert_true(bn_draft_roll_dice(loaded, test_war, nullptr));
    g_assert_cmpstr(loaded->battle->dice_source->event, ==, "1/Fyrd/Host/1");
    g_assert_cmpstr(loaded->battle->dice_source->words[BN_ATTACKER], ==, "");
}

static void test_sibling_draft_of_earlier_day_is_renewed(void)
{
    reset_campaign();
    g_autoptr(BnDraft) earlier = create_rolled_draft();
    BnId draft_id = 0;
    ASSERT_COMMAND_SUCCEEDS(draft_id = bn_draft_save(command, earlier, error));
    test_war_advance_days(1);
    g_autoptr(BnDraft) later = create_rolled_draft();
    ASSERT_COMMAND_SUCCEEDS(bn_draft_apply(command, later, error));

    g_autoptr(BnDraft) renewed = bn_draft_load(test_war, draft_id, nullptr);
    g_assert_true(bn_draft_roll_dice(renewed, test_war, nullptr));
    g_assert_cmpstr(renewed->battle->dice_source->event, ==, "1/Fyrd/Host/2");
}

static void test_event_omits_removed_army(void)
{
    reset_campaign();
    BnId guard = test_war_add_army("Guard", "Wessex", "Devon", 1000);
    g_autoptr(BnDraft) draft = create_rolled_draft();

    g_assert_true(bn_draft_add_army(draft, test_war, BN_ATTACKER, guard, nullptr));
    bn_draft_remove_army(draft, test_war, ARMY("Fyrd")->id);
    g_assert_null(draft->battle->dice_source);
    g_assert_true(bn_draft_roll_dice(draft, test_war, nullptr));
    g_assert_cmpstr(draft->battle->dice_source->event, ==, "1/Guard/Host/1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/turn-dice/rejection", test_rejection_sampling);
    g_test_add_func("/turn-dice/reveal", test_only_closed_turns_are_revealed);
    g_test_add_func("/turn-dice/rolled-draft", test_rolled_draft_keeps_source);
    g_test_add_func("/turn-dice/sibling", test_sibling_draft_of_earlier_day_is_renewed);
    g_test_add_func("/turn-dice/removed-army", test_event_omits_removed_army);
    return g_test_run();
}
