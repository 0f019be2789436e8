#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/editing/edit.h"
#include "campaign/file/open.h"
#include "campaign/integrity/integrity-check.h"
#include "campaign/visibility/columns.h"
#include "support/fixture.h"

#include <string.h>

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    test_add_record(command, BN_REALM, "name", "Wessex", "treasury", "1,500", nullptr);
    test_add_record(command, BN_REALM, "name", "Mercia", "colour", "Red", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Kent", "realm", "wessex", nullptr);
    test_add_record(command, BN_COUNTY, "name", "Surrey", "realm", "Wessex", nullptr);
    test_add_record(command, BN_SETTLEMENT, "name", "Dover", "county", "Kent", "type", "Minor City",
                    nullptr);
    test_add_army(command, "Host", "Wessex", "Kent", 400);
    test_add_record(command, BN_CONTINGENT, "army", "Host", "men", "60", "source", "Levy", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Alfred", "army", "Host", "rank", "King",
                    "skills", "Strategy, siegecraft", nullptr);
    return true;
}

static void test_new_records_get_defaults(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    const BnSettlement *dover = bn_settlement_get(store, 1);

    g_assert_cmpstr(dover->type, ==, "minor-city");
    g_assert_cmpint(dover->castle, ==, 4);
    g_assert_cmpint(dover->garrison, ==, 500);
    g_assert_cmpint(dover->realm, ==, 1);
    g_assert_cmpstr(bn_realm_get(store, 2)->colour, ==, "#ff0000");
    g_assert_cmpint(bn_realm_get(store, 1)->treasury, ==, BN_MONEY(1500));
    g_assert_cmpstr(bn_character_get(store, 1)->skills, ==, "strategy siegecraft");
    g_assert_cmpint(bn_character_get(store, 1)->realm, ==, 1);
    test_assert_consistent(campaign);
}

static void test_levy_excludes_dead(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnCommand *command = test_begin_command(campaign);

    bn_contingent_apply_casualties(
        command, 2, &(BnCasualties){.wounded = 10, .dead = 15, .captured = 5, .captor = 2}, "");
    test_commit_command(command);

    BnLevy levy = bn_realm_compute_levy(campaign, 1);
    g_assert_cmpint(levy.due, ==, 100);
    g_assert_cmpint(levy.in_field, ==, 30);
    g_assert_cmpint(levy.wounded, ==, 10);
    g_assert_cmpint(levy.captive, ==, 5);
    g_assert_cmpint(levy.available, ==, 55);
    test_assert_consistent(campaign);
}

static void test_invalid_value_error_names_field_and_text(void)
{
    const struct {
        const BnKind *kind;
        const char *field, *text, *label;
    } cases[] = {
        {BN_CONTINGENT, "men", "-5", "Men"},
        {BN_CHARACTER, "rank", "emperor", "Rank"},
        {BN_COUNTY, "realm", "Atlantis", "Realm"},
        {BN_SETTLEMENT, "castle", "11", "Castle"},
        {BN_REALM, "colour", "octarine", "Colour"},
        {BN_SETTLEMENT, "ruined", "perhaps", "Ruined"},
        {BN_REALM, "name", "", "Name"},
    };
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        g_autoptr(GError) error = nullptr;

        g_assert_false(
            bn_edit_update_field(command, cases[i].kind, 1, cases[i].field, cases[i].text, &error));
        g_assert_true(g_str_has_prefix(error->message, cases[i].label));
        g_assert_nonnull(strstr(error->message, cases[i].text));
    }
}

static void test_duplicate_names_require_id(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_autoptr(GError) error = nullptr;

    test_add_record(command, BN_COUNTY, "name", "KENT", nullptr);
    g_assert_cmpint(bn_campaign_find_record(campaign, BN_COUNTY, "Kent", &error), ==, 0);
    g_assert_nonnull(strstr(error->message, "#1, #3"));

    g_autofree char *county =
        bn_field_format_value(campaign, bn_kind_find_field(BN_ARMY, "county"),
                              bn_army_get(command->store, 1), BN_FORMAT_FOR_FILE);
    g_assert_cmpstr(county, ==, "#1");
}

static void test_delete_warns_of_affected_records(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);

    g_assert_true(bn_edit_delete_record(command, BN_REALM, 2, nullptr));
    g_assert_cmpuint(command->warnings->len, ==, 0);
    g_assert_true(bn_edit_delete_record(command, BN_REALM, 1, nullptr));
    g_assert_nonnull(strstr(command->warnings->pdata[0], "Armies (1): Host"));
    g_assert_nonnull(strstr(command->warnings->pdata[0], "460 men\n• 1,500 shillings"));
    g_assert_nonnull(strstr(command->warnings->pdata[1], "Counties (2): Kent, Surrey"));
    g_assert_cmpint(test_add_record(command, BN_REALM, "name", "Kent", nullptr), ==, 3);
    g_assert_true(bn_command_commit(command, nullptr));
    test_assert_consistent(campaign);
}

static void test_attack_on_friendly_realm_requires_override(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    g_autoptr(GError) error = nullptr;

    g_assert_true(bn_relation_begin_hostilities(command, 1, 2, nullptr));
    g_assert_true(bn_are_realms_at_war(command->store, 2, 1));
    g_assert_true(bn_relation_set_stance(command, 2, 1, BN_STANCE_VASSAL, nullptr));
    g_assert_cmpint(bn_get_stance(command->store, 1, 2), ==, BN_STANCE_LIEGE);
    g_assert_false(bn_relation_begin_hostilities(command, 1, 2, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_REFUSED);
    command->override_note = "Treachery";
    g_assert_true(bn_relation_begin_hostilities(command, 1, 2, nullptr));
    g_assert_true(bn_are_realms_at_war(command->store, 1, 2));
}

static void test_start_date_change_updates_initial_records(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(BnCommand) command = test_begin_command(campaign);

    g_assert_true(bn_edit_update_field(command, BN_SETTINGS, BN_SINGLETON_ID, "start_day",
                                       "14 October 1066", nullptr));

    g_autofree char *today =
        bn_campaign_format_date(campaign, bn_campaign_get_current_day(campaign));
    g_assert_cmpstr(today, ==, "14 October 1066");
    g_assert_cmpint(bn_ledger_line_get(command->store, 1)->date, ==,
                    bn_campaign_get_current_day(campaign));
}

static void test_check_detects_muster_roll_mismatch(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnCommand *command = test_begin_command(campaign);
    BnContingent modified = *bn_contingent_get(command->store, 1);

    modified.men++;
    bn_contingent_put(command->store, &modified);
    test_commit_command(command);

    g_autoptr(GPtrArray) error_messages = bn_check_integrity(campaign);
    g_assert_cmpuint(error_messages->len, ==, 2);
    g_assert_cmpstr(error_messages->pdata[1], ==,
                    "Host, fit men: it has 461, but the Muster roll adds up to 460");
}

static BnId pick_random_id(BnStore *store, const BnKind *kind, GRand *random)
{
    g_autoptr(GPtrArray) records = bn_store_list_all(store, kind);
    return records->len
               ? bn_record_get_id(records->pdata[g_rand_int_range(random, 0, (int)records->len)])
               : 0;
}

static void apply_random_edit(BnCommand *command, GRand *random)
{
    const BnKind *kinds[] = {BN_REALM, BN_COUNTY,     BN_SETTLEMENT,
                             BN_ARMY,  BN_CONTINGENT, BN_CHARACTER};
    const BnKind *kind = kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds))];
    BnId id = g_rand_boolean(random) ? pick_random_id(command->store, kind, random) : 0;

    if (id && g_rand_int_range(random, 0, 3) == 0) {
        g_assert_true(bn_edit_delete_record(command, kind, id, nullptr));
        return;
    }

    g_autoptr(BnEdit) edit = bn_edit_begin(command, kind, id, nullptr);
    g_assert_true(bn_edit_set_from_text(
        edit, "name", bn_format_plain(g_rand_int_range(random, 0, 9)).text, nullptr));
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->flags & BN_FIELD_INTERNAL || g_rand_int_range(random, 0, 4) == 0)
            continue;
        if (field->type == BN_FIELD_LINK && field->target != kind)
            bn_edit_set_number(edit, field->name,
                               pick_random_id(command->store, field->target, random));
        else if (field->type == BN_FIELD_INTEGER)
            bn_edit_set_number(edit, field->name,
                               g_rand_int_range(random, 1, (int)MIN(field->max, 900)));
    }
    (void)bn_edit_save(edit, nullptr);
}

static void apply_random_troop_change(BnCommand *command, GRand *random)
{
    const BnContingent *contingent =
        bn_contingent_get(command->store, pick_random_id(command->store, BN_CONTINGENT, random));
    const BnAbsence *absence =
        bn_absence_get(command->store, pick_random_id(command->store, BN_ABSENCE, random));
    const BnSettlement *settlement =
        bn_settlement_get(command->store, pick_random_id(command->store, BN_SETTLEMENT, random));
    BnId army = pick_random_id(command->store, BN_ARMY, random);
    int choice = g_rand_int_range(random, 0, 4);

    if (choice == 0 && contingent)
        bn_contingent_apply_casualties(command, contingent->id,
                                       &(BnCasualties){.wounded = contingent->men / 3,
                                                       .dead = contingent->men / 3,
                                                       .captured = contingent->men / 3},
                                       "");
    else if (choice == 1 && contingent)
        bn_troops_transfer(command, contingent->id, (contingent->men + 1) / 2, army, "");
    else if (choice == 2 && settlement)
        bn_garrison_apply_casualties(command, settlement->id,
                                     &(BnCasualties){.wounded = settlement->garrison / 2}, "");
    else if (absence)
        bn_absence_return_men(command, absence->id, (absence->men + 1) / 2,
                              g_rand_boolean(random) ? army : 0, "");
}

static void test_random_edits_are_consistent_and_undoable(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(878);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(states, test_compute_digest(campaign));
    for (int round = 0; round < 150; round++) {
        g_autoptr(BnCommand) command = test_begin_command(campaign);
        bool should_commit = round % 4 != 0;

        test_add_record(command, BN_ENTRY, "text", "A step", nullptr);
        for (int i = 0; i < 4; i++)
            (i % 2 ? apply_random_troop_change : apply_random_edit)(command, random);
        if (should_commit)
            test_commit_command(g_steal_pointer(&command));
        g_clear_pointer(&command, bn_command_free);
        test_assert_consistent(campaign);

        g_autofree char *state = test_compute_digest(campaign);
        if (should_commit)
            g_ptr_array_add(states, g_steal_pointer(&state));
        else
            g_assert_cmpstr(state, ==, states->pdata[states->len - 1]);
    }

    g_autoptr(BnCampaign) reopened =
        bn_campaign_open(bn_store_get_path(bn_campaign_get_store(campaign)), nullptr);
    for (guint i = states->len; i > 0; i--) {
        g_autofree char *state = test_compute_digest(reopened);
        g_assert_cmpstr(state, ==, states->pdata[i - 1]);
        g_assert_cmpint(bn_store_undo(bn_campaign_get_store(reopened), nullptr), ==, i > 1);
    }
    for (guint i = 1; i < states->len; i++) {
        g_assert_true(bn_store_redo(bn_campaign_get_store(reopened), nullptr));
        g_autofree char *state = test_compute_digest(reopened);
        g_assert_cmpstr(state, ==, states->pdata[i]);
    }
}

static void test_army_realm_change_transfers_wounded(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    BnCommand *command = test_begin_command(campaign);

    bn_contingent_apply_casualties(command, 1,
                                   &(BnCasualties){.wounded = 30, .captured = 5, .captor = 2}, "");
    g_assert_true(bn_edit_update_field(command, BN_ARMY, 1, "realm", "Mercia", nullptr));
    bn_absence_return_men(command, 1, 30, 0, "");
    test_commit_command(command);

    g_assert_cmpint(bn_contingent_get(store, 1)->men, ==, 395);
    g_assert_cmpuint(bn_store_count_linked(store, BN_CONTINGENT, "realm", 1), ==, 0);
    g_assert_cmpint(bn_absence_get(store, 2)->realm, ==, 1);
    test_assert_consistent(campaign);
}

static void test_status_change_starts_timer(void)
{
    g_autoptr(BnCampaign) campaign = test_create_campaign(populate_campaign, nullptr);
    BnStore *store = bn_campaign_get_store(campaign);
    gint64 today = bn_campaign_get_current_day(campaign);

    for (int is_set = true; is_set >= false; is_set--) {
        BnCommand *command = test_begin_command(campaign);
        (void)bn_edit_update_field(command, BN_ARMY, 1, "scattered", is_set ? "yes" : "no",
                                   nullptr);
        (void)bn_edit_update_field(command, BN_ARMY, 1, "county", "",
                                   nullptr); /* so that it is not in a friendly port */
        (void)bn_edit_update_field(command, BN_ARMY, 1, "afloat", is_set ? "yes" : "no", nullptr);
        (void)bn_edit_update_field(command, BN_CHARACTER, 1, "status", is_set ? "wounded" : "free",
                                   nullptr);
        test_commit_command(command);

        g_assert_cmpint(bn_army_get(store, 1)->due_day > today, ==, is_set);
        g_assert_cmpint(bn_army_get(store, 1)->afloat_since, ==, is_set ? today : 0);
        g_assert_cmpint(bn_character_get(store, 1)->due_day > today, ==, is_set);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/edit/completed", test_new_records_get_defaults);
    g_test_add_func("/edit/levy", test_levy_excludes_dead);
    g_test_add_func("/edit/bad-values", test_invalid_value_error_names_field_and_text);
    g_test_add_func("/edit/namesakes", test_duplicate_names_require_id);
    g_test_add_func("/edit/delete", test_delete_warns_of_affected_records);
    g_test_add_func("/edit/relations", test_attack_on_friendly_realm_requires_override);
    g_test_add_func("/edit/start-date", test_start_date_change_updates_initial_records);
    g_test_add_func("/edit/check", test_check_detects_muster_roll_mismatch);
    g_test_add_func("/edit/random", test_random_edits_are_consistent_and_undoable);
    g_test_add_func("/edit/wounded-change-sides", test_army_realm_change_transfers_wounded);
    g_test_add_func("/edit/waits", test_status_change_starts_timer);
    return g_test_run();
}
