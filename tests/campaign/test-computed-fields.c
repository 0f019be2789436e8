/* Computed fields stay equal to their formulas, and an edit recomputes only its dependents. */
#include "campaign/core/troops.h"
#include "campaign/fields/own-fields.h"
#include "campaign/formula/compile.h"
#include "campaign/formula/computed.h"
#include "support/war.h"

static void define_field(const char *record, const char *name, const char *formula)
{
    ASSERT_COMMAND_SUCCEEDS(test_add_record(command, BN_OWN_FIELD, "record", record, "name", name,
                                            "formula", formula, nullptr));
}

static bool set_level(BnCommand *command, BnId county, gint64 level, GError **error)
{
    return bn_own_field_set_value(command, bn_own_field_find(command->store, BN_COUNTY, "level"),
                                  county, bn_format_plain(level).text, "Test", error);
}

static void assert_values_are_current(void)
{
    BN_FOREACH (BnOwnField, field, bn_store_list_all(STORE, BN_OWN_FIELD)) {
        if (!bn_own_field_is_computed(field))
            continue;

        g_autoptr(BnFormula) formula =
            bn_campaign_compile_formula(test_war, bn_own_field_get_kind(field), field->formula,
                                        bn_computed_field_get_options(field->type), nullptr);
        BN_FOREACH (void, record, bn_store_list_all(STORE, bn_own_field_get_kind(field))) {
            BnValue value;
            g_assert_true(bn_formula_evaluate(formula, record, nullptr, &value, nullptr));

            g_autofree char *expected = bn_value_format(value);
            g_autofree char *actual = bn_own_value_get_text(field, record);
            if (!g_str_equal(actual, expected))
                g_error("%s is %s, not %s", field->name, actual, expected);
        }
    }
}

/* Returns a random record of `kind`, or nullptr if there is none. */
static const void *pick_record(GRand *random, const BnKind *kind)
{
    g_autoptr(GPtrArray) records = bn_store_list_all(STORE, kind);
    return records->len ? records->pdata[g_rand_int_range(random, 0, (int)records->len)] : nullptr;
}

static bool apply_random_edit(BnCommand *command, GRand *random, GError **error)
{
    BnCounty county = *(const BnCounty *)pick_record(random, BN_COUNTY);
    BnArmy army = *(const BnArmy *)pick_record(random, BN_ARMY);
    const BnContingent *contingent = pick_record(random, BN_CONTINGENT);
    BnId realm = bn_record_get_id(pick_record(random, BN_REALM));
    gint64 number = g_rand_int_range(random, 1, 300);

    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        return set_level(command, county.id, number, error);
    case 1:
        county.realm = realm;
        return bn_county_put(command->store, &county);
    case 2:
        county.occupier = county.occupier || county.realm == realm ? 0 : realm;
        return bn_county_put(command->store, &county);
    case 3:
        army.county = county.id;
        return bn_army_put(command->store, &army);
    case 4:
        return bn_troops_raise(command,
                               &(BnContingent){.army = army.id,
                                               .realm = realm,
                                               .men = number,
                                               .kind = number % 2 ? "foot" : "mounted",
                                               .hit_dice = 1},
                               "Test");
    default:
        bn_troops_transfer(command, contingent->id, contingent->men / 2, army.id, "Test");
        return true;
    }
}

static void test_random_edits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    test_war_reset_campaign();
    test_war_add_army("Fyrd", "Wessex", "Devon", 900);
    test_war_add_army("Guard", "Mercia", "Berkshire", 300);
    define_field("county", "level", "");
    define_field("unit-kind", "upkeep", "rating / 2");
    define_field("county", "tax", "if(occupied, 0, level / 3) + (season = \"winter\")");
    define_field("realm", "income", "sum(counties, tax) - sum(contingents, units * upkeep) + levy");
    define_field("county", "share", "tax / (1 + abs(realm.income)) + (occupier = \"Danes\")");
    define_field("county", "threat", "sum(neighbours, sum(armies, men) + level)");
    define_field("army", "forage", "county.threat - units(\"cavalry\") + realm.units + month");
    define_field("settlement", "wealth", "county.realm.income + castle");

    for (int step = 0; step < 100; step++) {
        if (step % 10 == 9)
            test_war_advance_days(20);
        else if (step % 10 == 5)
            g_assert_true(bn_store_undo(STORE, nullptr));
        else
            ASSERT_COMMAND_SUCCEEDS(apply_random_edit(command, random, error) &&
                                    apply_random_edit(command, random, error));
        assert_values_are_current();
    }
}

static void test_evaluation_count(void)
{
    test_war_reset_campaign();
    define_field("county", "level", "");
    define_field("county", "tax", "level * 2");
    define_field("county", "cold", "season = \"winter\"");
    define_field("realm", "income", "sum(counties, tax)");

    guint64 count = bn_computed_fields_get_evaluation_count(test_war);
    ASSERT_COMMAND_SUCCEEDS(set_level(command, COUNTY("Devon")->id, 4, error));
    g_assert_cmpuint(bn_computed_fields_get_evaluation_count(test_war), ==, count + 2);

    /* January and February are both in winter. */
    test_war_advance_months(1);
    test_war_add_army("Fyrd", "Wessex", "Devon", 900);
    g_assert_cmpuint(bn_computed_fields_get_evaluation_count(test_war), ==, count + 2);
    test_war_advance_months(1);
    g_assert_cmpuint(bn_computed_fields_get_evaluation_count(test_war), ==,
                     count + 2 + bn_store_count_records(STORE, BN_COUNTY));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/computed-fields/random-edits", test_random_edits);
    g_test_add_func("/computed-fields/evaluation-count", test_evaluation_count);
    return g_test_run();
}
