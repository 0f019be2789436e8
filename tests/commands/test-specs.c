/* Every spec prints and parses back, holds its limits, and is undone whole. */
#include "base/text.h"
#include "campaign/core/troops.h"
#include "campaign/war/disease.h"
#include "campaign/war/march.h"
#include "commands/invocation-text.h"
#include "commands/registry.h"
#include "store/records/battle.h"
#include "support/war.h"

#include <cairo.h>
#include <glib/gstdio.h>

#define SIEGE "siege start Wilton --army Host"

/* Adds the records that the examples name, besides those of support/war.h. */
static bool add_records(BnCommand *command)
{
    test_add_army(command, "Fyrd", "Wessex", "Devon", 1000);
    test_add_army(command, "Guard", "Wessex", "Devon", 300);
    test_add_army(command, "Host", "Danes", "Wiltshire", 5000);
    test_add_record(command, BN_CHARACTER, "name", "Edward", "realm", "Wessex", nullptr);
    test_add_record(command, BN_CHARACTER, "name", "Alfred", "realm", "Wessex", "army", "Fyrd",
                    "heir", "Edward", nullptr);
    test_add_record(command, BN_UNIT_TEMPLATE, "name", "Riders", "kind", "mounted", "men", "100",
                    "cost", "300", nullptr);

    BnArmy scattered =
        *bn_army_get(command->store, test_add_army(command, "Stragglers", "Mercia", "Man", 50));
    scattered.scattered = true;
    return bn_army_put(command->store, &scattered) != 0;
}

static void reset_campaign(void)
{
    test_war_reset_campaign();
    ASSERT_COMMAND_SUCCEEDS(add_records(command));
}

/* In `line`, "CAPTIVES" and "WOUNDED" stand for the id of the first such absence. */
static BnInvocation *parse_invocation(const char *line)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GString) text = g_string_new(line);

    BN_FOREACH (BnAbsence, absence, bn_store_list_all(STORE, BN_ABSENCE))
        g_string_replace(text, absence->state == BN_ABSENCE_CAPTIVE ? "CAPTIVES" : "WOUNDED",
                         bn_format_plain(absence->id).text, 0);
    BnInvocation *invocation = bn_invocation_parse(text->str, &error);
    g_assert_no_error(error);
    return invocation;
}

static void run_line(const char *line)
{
    g_autoptr(BnInvocation) invocation = parse_invocation(line);
    ASSERT_COMMAND_SUCCEEDS(bn_invocation_execute(command, invocation, error));
}

static void assert_digest(const char *expected)
{
    g_autofree char *digest = test_compute_digest(test_war);
    g_assert_cmpstr(digest, ==, expected);
}

static void assert_same_arguments(const BnInvocation *actual, const BnInvocation *expected)
{
    g_assert_true(actual->spec == expected->spec);
    g_assert_cmpint(actual->subject, ==, expected->subject);
    g_assert_cmpuint(actual->arguments->len, ==, expected->arguments->len);
    BN_FOREACH_PARAMETER (parameter, expected->spec) {
        const BnArgument *original;
        for (guint i = 0;
             (original = bn_invocation_get_argument(expected, parameter->field.name, i)); i++) {
            const BnArgument *copy = bn_invocation_get_argument(actual, parameter->field.name, i);
            g_assert_nonnull(copy);
            g_assert_cmpint(copy->number, ==, original->number);
            g_assert_cmpint(copy->amount, ==, original->amount);
            g_assert_cmpstr(copy->text, ==, original->text);
        }
    }
}

static void assert_round_trip(BnInvocation *invocation)
{
    g_assert_true(bn_invocation_resolve(invocation, test_war, nullptr));
    g_autofree char *text = bn_invocation_print(invocation, test_war);
    g_autoptr(BnInvocation) copy = bn_invocation_parse(text, nullptr);
    g_assert_nonnull(copy);
    g_assert_true(bn_invocation_resolve(copy, test_war, nullptr));
    assert_same_arguments(copy, invocation);
}

static bool is_accepted(const char *line, const BnParameter *parameter, gint64 value)
{
    g_autoptr(BnInvocation) invocation = parse_invocation(line);
    const char *name = parameter->field.name;

    BN_FOREACH_PARAMETER (other, invocation->spec)
        if (other->flags & parameter->flags & BN_PARAMETER_ONE_OF)
            bn_invocation_unset(invocation, other->field.name);
    if (parameter->flags & BN_PARAMETER_WITH_AMOUNT)
        bn_invocation_append_link(invocation, name, 1, value);
    else
        bn_invocation_set_number(invocation, name, value);
    return bn_invocation_check(invocation, nullptr);
}

static void assert_limits_hold(const char *line, const BnCommandSpec *spec)
{
    BN_FOREACH_PARAMETER (parameter, spec) {
        const BnField *field = &parameter->field;
        if (field->type == BN_FIELD_INTEGER || parameter->flags & BN_PARAMETER_WITH_AMOUNT) {
            g_assert_true(is_accepted(line, parameter, field->min));
            g_assert_true(is_accepted(line, parameter, field->max));
            if (field->min > G_MININT64)
                g_assert_false(is_accepted(line, parameter, field->min - 1));
            if (field->max < G_MAXINT64)
                g_assert_false(is_accepted(line, parameter, field->max + 1));
        }
        if (parameter->flags & (BN_PARAMETER_REQUIRED | BN_PARAMETER_POSITIONAL)) {
            g_autoptr(BnInvocation) invocation = parse_invocation(line);
            bn_invocation_unset(invocation, field->name);
            g_assert_false(bn_invocation_check(invocation, nullptr));
        }
    }
}

static void test_spec(gconstpointer data)
{
    const BnCommandSpec *spec = data;
    const char *const *line = spec->example;

    g_assert_nonnull(line);
    reset_campaign();
    for (; line[1]; line++)
        run_line(*line);
    g_autoptr(BnInvocation) invocation = parse_invocation(*line);
    g_assert_true(invocation->spec == spec);
    assert_round_trip(invocation);
    assert_limits_hold(*line, spec);

    BnCommandTarget target = {spec->subject_kind, invocation->subject};
    if (target.kind) {
        g_assert_true(bn_command_spec_is_available(spec, test_war, target));
        g_autoptr(BnInvocation) defaults = bn_invocation_new_with_defaults(spec, test_war, target);
        g_assert_cmpint(defaults->subject, ==, target.id);
        g_assert_true(bn_invocation_resolve(defaults, test_war, nullptr));
    }

    g_autofree char *before = test_compute_digest(test_war);
    g_autoptr(GError) error = nullptr;
    BnCommand *command = test_begin_command(test_war);
    /* Late enough for the recoveries of "clock recover" to be due. */
    command->now += (gint64)365 * 24 * 60 * 60;
    bool succeeded = bn_invocation_execute(command, invocation, &error);
    g_assert_no_error(error);
    g_assert_true(succeeded);
    test_commit_command(command);
    test_assert_consistent(test_war);

    g_autofree char *after = test_compute_digest(test_war);
    /* A query without options only reads. */
    if (spec->query && !spec->parameters) {
        g_assert_cmpstr(after, ==, before);
        g_assert_cmpuint(invocation->output->len, >, 0);
        return;
    }
    g_assert_cmpstr(after, !=, before);
    g_assert_true(bn_store_undo(STORE, nullptr));
    assert_digest(before);
    g_assert_true(bn_store_redo(STORE, nullptr));
    assert_digest(after);
}

static void test_invalid_text(void)
{
    static const char *const cases[][2] = {
        {"frobnicate", "“frobnicate” is not a command"},
        {"army fly Fyrd", "“fly” is not one of: march"},
        {"army march Fyrd", "--county is missing"},
        {"army march Fyrd --county", "--county needs a value"},
        {"army march Fyrd --county A --county B", "--county is given more than once"},
        {"army march Fyrd --county A --ship=no", "--ship takes no value"},
        {"army stop Fyrd --men 3", "--men cannot be used with “stop”"},
        {"army stop Fyrd now", "Unexpected argument “now”"},
        {"army stop", "Army is missing"},
        {"advance --days 1 --next", "Give exactly one of"},
        {"loot Host --share Danes", "is not of the form REALM=AMOUNT"},
        {"relation Wessex rival Danes", "“rival” is not one of"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(bn_invocation_parse(cases[i][0], &error));
        g_assert_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE);
        if (!strstr(error->message, cases[i][1]))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

static void test_ambiguous_name_prints_as_id(void)
{
    reset_campaign();
    g_autoptr(BnInvocation) invocation = bn_invocation_new(
        bn_command_spec_find("army disband"), test_war_add_army("Fyrd", "Mercia", "Man", 10));
    g_autofree char *text = bn_invocation_print(invocation, test_war);
    g_assert_cmpstr(text, ==, "army disband '#5'");
    assert_round_trip(invocation);
}

static void test_modifier_limit_matches_campaign(void)
{
    gint64 limit =
        bn_command_spec_find_parameter(bn_command_spec_find("disease"), "modifier")->field.max;
    reset_campaign();
    BnForce force = bn_disease_select_force(STORE, ARMY("Fyrd")->id, 0);

    ASSERT_COMMAND_SUCCEEDS(bn_disease_perform_roll(
        command, &force, &(BnRollOptions){.modifier = (int)limit}, nullptr, error));
    ASSERT_COMMAND_FAILS(bn_disease_perform_roll(command, &force,
                                                 &(BnRollOptions){.modifier = (int)limit + 1},
                                                 nullptr, error),
                         BN_ERROR_INVALID, "modifier");
}

static void assert_defaults(const char *name, const char *army, const char *expected)
{
    BnCommandTarget target = {BN_ARMY, ARMY(army)->id};
    g_assert_true(bn_command_spec_is_available(bn_command_spec_find(name), test_war, target));
    g_autoptr(BnInvocation) invocation =
        bn_invocation_new_with_defaults(bn_command_spec_find(name), test_war, target);
    g_autofree char *text = bn_invocation_print(invocation, test_war);
    g_assert_cmpstr(text, ==, expected);
}

static void test_defaults(void)
{
    reset_campaign();
    assert_defaults("army split", "Fyrd", "army split Fyrd --men=500");
    assert_defaults("army absorb", "Fyrd", "army absorb Fyrd --army=Guard");
    assert_defaults("army garrison", "Fyrd", "army garrison Fyrd --settlement=Exeter");
    assert_defaults("hire", "Fyrd", "hire Wessex --template=Riders --count=1 --into=Fyrd");
    assert_defaults("siege start", "Host", "siege start Wilton --army=Host");
    run_line(SIEGE);
    assert_defaults("scout", "Fyrd", "scout Danes --army=Fyrd");
    g_assert_false(bn_command_spec_is_available(bn_command_spec_find("siege sack"), test_war,
                                                (BnCommandTarget){BN_ARMY, ARMY("Host")->id}));
    run_line("siege surrender Wilton");
    assert_defaults("siege sack", "Host", "siege sack Wilton --army=Host");
}

static void test_detachment_arguments(void)
{
    reset_campaign();
    run_line("army split Fyrd --contingent '#1=200' --leader Alfred --name Van");
    g_assert_cmpint(bn_army_count_men(STORE, ARMY("Van")->id), ==, 200);
    g_assert_cmpint(CHARACTER("Alfred")->army, ==, ARMY("Van")->id);
    run_line("army dismiss Fyrd --men 300");
    g_assert_cmpint(bn_army_count_men(STORE, ARMY("Fyrd")->id), ==, 500);

    g_autoptr(BnInvocation) foreign = parse_invocation("army dismiss Fyrd --contingent '#2=1'");
    ASSERT_COMMAND_FAILS(bn_invocation_execute(command, foreign, error), BN_ERROR_INVALID,
                         "Contingent #2 is not part of Fyrd");
}

static void test_retreat_destination(void)
{
    reset_campaign();
    run_line("army retreat Fyrd --county Cornwall");
    g_assert_cmpint(ARMY("Fyrd")->county, ==, COUNTY("Cornwall")->id);
}

/* Writes the files that the examples import, and makes their directory the working directory. */
static void create_example_files(void)
{
    g_autofree char *directory = test_build_temp_path(".");
    g_assert_no_errno(g_chdir(directory));
    g_assert_true(g_file_set_contents("realms.csv", "name,treasury\nGwynedd,40\n", -1, nullptr));
    g_assert_true(g_file_set_contents(
        "post.txt",
        "march Fyrd to Somerset\nmarch Guard to Wiltshre\nThe king is in good spirits.\n", -1,
        nullptr));

    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 64, 64);
    g_assert_cmpint(cairo_surface_write_to_png(image, "map.png"), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    create_example_files();
    for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++) {
        g_autofree char *path = g_strconcat("/commands/spec/", (*spec)->name, nullptr);
        g_test_add_data_func(g_strdelimit(path, " ", '-'), *spec, test_spec);
    }
    g_test_add_func("/commands/invalid-text", test_invalid_text);
    g_test_add_func("/commands/ambiguous-name-prints-as-id", test_ambiguous_name_prints_as_id);
    g_test_add_func("/commands/modifier-limit-matches-campaign",
                    test_modifier_limit_matches_campaign);
    g_test_add_func("/commands/defaults", test_defaults);
    g_test_add_func("/commands/detachment-arguments", test_detachment_arguments);
    g_test_add_func("/commands/retreat-destination", test_retreat_destination);
    return g_test_run();
}
