/* Simulates two campaigns with the same known actions and different secret ones, and asserts that
 * every output for each viewer is byte-identical. BANNERET_TEST_SEEDS sets the number of pairs. */
#include "base/file.h"
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/relations.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/own-fields.h"
#include "campaign/file/open.h"
#include "campaign/time/advance.h"
#include "campaign/visibility/battle-audience.h"
#include "campaign/visibility/fog.h"
#include "campaign/war/armies.h"
#include "campaign/war/construction.h"
#include "campaign/war/march.h"
#include "campaign/war/money.h"
#include "campaign/war/scouting.h"
#include "campaign/war/siege.h"
#include "commands/invocation-text.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/sample.h"
#include "exchange/tables/export.h"
#include "exchange/workbooks/export.h"
#include "support/fixture.h"
#include "turn/core/listing.h"
#include "turn/core/posts.h"
#include "turn/dispatch/composer.h"
#include "turn/dispatch/text-formats.h"
#include "xml/render.h"

/* With at most 2 days per round, no construction completes, which would be public. */
constexpr int ROUND_COUNT = 30;
constexpr guint32 FIRST_SECRET_SEED = 1'000'000;
constexpr guint32 SECOND_SECRET_SEED = 2'000'000;
constexpr int SECRET_ACTIONS_PER_ROUND = 3;

/* An enemy of the Danes, its ally, a vassal of the Danes, and the public. */
static const char *const viewer_names[] = {"Wessex", "Glywysing", "Mercia", nullptr};
/* No viewer has a county or an army near these counties. */
static const char *const remote_counties[] = {"Caithness", "Strathearn", "Bernicia"};
static const char *const remote_realms[] = {"Alba", "The Isles", "Strathclyde", "Northumbria"};
/* Friends and enemies of the viewers, and a neutral realm. */
static const char *const other_realms[] = {"Danes", "Dyfed", "Alba"};

/* An army of Dyfed that has men of Wessex, and an Alban character who is a captive of Wessex. */
#define BORROWING_ARMY "Borrowers"
#define CAPTIVE "Hostage"
/* Names that only secret actions give, and that the viewers' posts guess. */
#define SECRET_ARMY "Lurkers"
#define SECRET_CHARACTER "Grimbold"

typedef struct {
    BnCommand *command;
    GRand *random;
    GRand *secret_random; /* differs between the two campaigns, even in a known action */
} ActionContext;

/* Returns false if the campaign rejects the action. */
typedef bool (*ActionFunc)(const ActionContext *context);

#define DRAW(context, options) (options)[draw_number(context, 0, G_N_ELEMENTS(options) - 1)]

static int draw_number(const ActionContext *context, int min, int max)
{
    return g_rand_int_range(context->random, min, max + 1);
}

static BnId find_id(const ActionContext *context, const BnKind *kind, const char *name)
{
    return test_find_id(context->command->campaign, kind, name);
}

static char *draw_name(const ActionContext *context)
{
    return g_strdup_printf("Band %d", draw_number(context, 1, 1000000000));
}

/* Executes the command line that `format` gives, which must succeed. Returns true. */
static G_GNUC_PRINTF(2, 3) bool execute_line(const ActionContext *context, const char *format, ...)
{
    g_autoptr(GError) error = nullptr;
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autoptr(BnInvocation) invocation = bn_invocation_parse(line, &error);
    if (!invocation || !bn_invocation_execute(context->command, invocation, &error))
        g_error("%s: %s", line, error->message);
    return true;
}

static void store_post(const ActionContext *context, const char *realm, const char *text)
{
    g_assert_true(bn_post_store(context->command, find_id(context, BN_REALM, realm), text,
                                strlen(text), nullptr));
}

/* The army gets an automatic name if `name` is nullptr. */
static BnId hire_named_army(const ActionContext *context, const char *realm, const char *county,
                            const char *name)
{
    BnRecruits recruits = {find_id(context, BN_REALM, realm), 0,
                           find_id(context, BN_COUNTY, county), name};

    g_assert_true(bn_money_add_ledger_line(context->command, recruits.realm, BN_MONEY(10000),
                                           "Subsidy", nullptr));
    BnId army_id =
        bn_hire_troops(context->command, &recruits, 1, draw_number(context, 2, 9), nullptr);
    g_assert_cmpint(army_id, !=, 0);
    bn_command_reconcile_writes(context->command);
    return army_id;
}

static BnId hire_army(const ActionContext *context, const char *realm, const char *county)
{
    g_autofree char *name = draw_name(context);
    return hire_named_army(context, realm, county, name);
}

static BnId hire_remote_army(const ActionContext *context)
{
    const char *realm = DRAW(context, remote_realms);
    return hire_army(context, realm, DRAW(context, remote_counties));
}

static bool add_note(const ActionContext *context, const char *audience, const char *realm)
{
    g_autofree char *text = draw_name(context);
    return test_add_record(context->command, BN_ENTRY, "date", "878-05-04", "text", text,
                           "audience", audience, "realm", realm, nullptr);
}

static bool march_army(const ActionContext *context, BnId army_id, const char *county)
{
    BnId county_id = find_id(context, BN_COUNTY, county);
    return bn_march_start(context->command,
                          &(BnMarchOrder){.army = army_id, &county_id, 1, .days = 3}, nullptr);
}

static bool roll_disease(const ActionContext *context, BnId army_id)
{
    return bn_disease_perform_roll(context->command, &(BnForce){BN_CAUSE_CALLED, .army = army_id},
                                   nullptr, nullptr, nullptr);
}

static BnDraft *roll_draft(const ActionContext *context, BnId attacker_id, BnId defender_id)
{
    BnCampaign *campaign = context->command->campaign;
    BnDraft *draft = bn_draft_new(campaign, &(BnEncounter){attacker_id, defender_id, 0},
                                  (BnSystem)draw_number(context, 0, BN_N_SYSTEMS - 1), nullptr);

    g_assert_true(draft && bn_draft_roll_dice(draft, campaign, nullptr));
    return draft;
}

/* ---- Actions that both campaigns share ---- */

static bool advance_time(const ActionContext *context)
{
    g_autoptr(BnAdvanceResult) result = bn_advance_time(
        context->command, &(BnAdvance){BN_BY_DAYS, .count = draw_number(context, 1, 2)}, nullptr);
    return result;
}

static bool march_known_army(const ActionContext *context)
{
    return march_army(context, hire_army(context, "Wessex", "Kent"), "Sussex");
}

static bool roll_known_disease(const ActionContext *context)
{
    return roll_disease(context, hire_named_army(context, "Mercia", "Shropshire", nullptr));
}

static bool scout_known_army(const ActionContext *context)
{
    BnScouting scouting = {.realm = find_id(context, BN_REALM, "Wessex"),
                           hire_named_army(context, "Danes", "Wiltshire", nullptr)};
    return bn_scout_target(context->command, &scouting, nullptr);
}

static bool fight_known_battle(const ActionContext *context)
{
    BnId attacker_id = hire_army(context, "Wessex", "Somerset");
    g_autofree char *leader_name = draw_name(context);
    g_autofree char *army_key = g_strdup_printf("#%" G_GINT64_FORMAT, attacker_id);

    test_add_record(context->command, BN_CHARACTER, "name", leader_name, "realm", "Wessex", "rank",
                    "earl", "army", army_key, nullptr);

    BnCampaign *campaign = context->command->campaign;
    BnId defender_id = hire_army(context, "Danes", "Somerset");
    const ActionContext secret_context = {context->command, .random = context->secret_random};
    for (int remaining = draw_number(&secret_context, 0, 2); remaining; remaining--) {
        g_autoptr(BnDraft) secret_draft = roll_draft(&secret_context, attacker_id, defender_id);
        g_assert_true(bn_draft_save(context->command, secret_draft, nullptr));
    }

    g_autoptr(BnDraft) draft = roll_draft(context, attacker_id, defender_id);
    BN_FOREACH (BnDieSlot, slot,
                bn_battle_list_required_dice(bn_campaign_get_rules(campaign), draft->battle))
        if (g_str_has_prefix(slot->slot, "character."))
            bn_draft_reroll_die(draft, slot, (guint64)bn_campaign_get_settings(campaign)->seed);
    return bn_draft_roll_dice(draft, campaign, nullptr) &&
           bn_draft_apply(context->command, draft, nullptr);
}

static bool pay_viewer(const ActionContext *context)
{
    return bn_money_transfer(context->command, find_id(context, BN_REALM, "Mercia"),
                             find_id(context, BN_REALM, "Glywysing"), draw_number(context, 1, 99),
                             "Toll", nullptr);
}

static bool add_public_note(const ActionContext *context)
{
    return add_note(context, "public", "Danes");
}

static bool send_known_letter(const ActionContext *context)
{
    int days = draw_number(context, 0, 3);
    return execute_line(context, "letter Danes --to Wessex --text 'Yield' --days %d", days) &&
           execute_line(context, "letter Mercia --to Alba --text 'Help' --days %d",
                        g_rand_int_range(context->secret_random, 0, 9));
}

static bool give_known_standing_order(const ActionContext *context)
{
    return execute_line(context, "standing meeting 'Fyrd of Kent' --action avoid --above %d",
                        draw_number(context, 1, 9999));
}

static bool lend_viewer_men(const ActionContext *context)
{
    return execute_line(context, "money receive Wessex --amount 10000 --reason Subsidy") &&
           execute_line(context, "hire Wessex --template 1 --into '" BORROWING_ARMY "'");
}

/* Sets the own field `field_name` of the record `name` to a random number. Returns true. */
static bool set_own_value(const ActionContext *context, const BnKind *kind, const char *name,
                          const char *field_name)
{
    g_assert_true(bn_own_field_set_value(
        context->command, bn_own_field_find(context->command->store, kind, field_name),
        find_id(context, kind, name), bn_format_plain(draw_number(context, 1, 9999)).text,
        "Harvest", nullptr));
    return true;
}

static bool set_known_own_values(const ActionContext *context)
{
    return set_own_value(context, BN_REALM, "Wessex", "grain") &&
           set_own_value(context, BN_COUNTY, "Kent", "harvest") &&
           set_own_value(context, BN_REALM, "Danes", "renown");
}

/* Several orders probe for secrets: armies and characters that exist in only one campaign, a hidden
 * garrison, and other realms' posts and relations. */
static bool store_known_posts(const ActionContext *context)
{
    static const char post[] = "Pay Dyfed 10\n"
                               "Pay Danes 900000000\n"
                               "Fyrd of Kent: march to Surrey\n"
                               "march Army of Wesex to Dorset\n"
                               "Host of the Boroughs: march to Essex\n"
                               "Scout " SECRET_ARMY "\n"
                               "Scout the Lurkars\n"
                               "Scout Army of Danes in Gwynedd\n"
                               "Fyrd of Kent: march with " SECRET_ARMY "\n"
                               "Pay " SECRET_CHARACTER " 5\n"
                               "Fyrd of Kent: besiege York\n"
                               "Ally with Strathclyde\n"
                               "Letter to Mercia: Join us\n"
                               "We feast all week.\n";

    store_post(context, "Wessex", post);
    store_post(context, "Mercia", post);
    return true;
}

static bool play_known_turn(const ActionContext *context)
{
    return store_known_posts(context) && execute_line(context, "turn apply") &&
           execute_line(context, "turn close");
}

static bool mark_viewers_sent(const ActionContext *context)
{
    for (gsize i = 0; viewer_names[i]; i++)
        execute_line(context, "mark-sent --realm %s", viewer_names[i]);
    return execute_line(context, "mark-sent --gazette");
}

static const ActionFunc known_actions[] = {
    play_known_turn,  send_known_letter,    give_known_standing_order,
    lend_viewer_men,  set_known_own_values, mark_viewers_sent,
    advance_time,     march_known_army,     roll_known_disease,
    scout_known_army, fight_known_battle,   pay_viewer,
    add_public_note};

/* ---- Actions hidden from every viewer ---- */

static bool pay_other_realm(const ActionContext *context)
{
    BnId payer_id = find_id(context, BN_REALM, DRAW(context, other_realms));
    return bn_money_transfer(context->command, payer_id, find_id(context, BN_REALM, "The Isles"),
                             draw_number(context, 1, 99), "Bribe", nullptr);
}

static bool add_private_note(const ActionContext *context)
{
    const char *audience = draw_number(context, 0, 1) ? "realm" : "gm";
    return add_note(context, audience, DRAW(context, other_realms));
}

/* A die of 5 or more prevents the scouts' capture, which would be reported to their target. */
static bool scout_viewer(const ActionContext *context)
{
    BnScouting scouting = {.realm = find_id(context, BN_REALM, DRAW(context, other_realms)),
                           find_id(context, BN_ARMY, "Army of Mercia")};

    scouting.die = draw_number(context, 5, 20);
    return bn_scout_target(context->command, &scouting, nullptr);
}

static bool scout_remote_army(const ActionContext *context)
{
    BnScouting scouting = {.realm = find_id(context, BN_REALM, "Danes"), hire_remote_army(context)};
    return bn_scout_target(context->command, &scouting, nullptr);
}

static bool hire_secret_army(const ActionContext *context)
{
    const char *realm = DRAW(context, other_realms);
    BnId army_id = hire_named_army(context, realm, "Gwynedd", nullptr);

    return bn_edit_update_field(context->command, BN_ARMY, army_id, "secret", "true", nullptr) &&
           roll_disease(context, army_id);
}

static bool march_remote_army(const ActionContext *context)
{
    return march_army(context, hire_army(context, "Alba", "Caithness"), "Strathearn");
}

static bool split_remote_army(const ActionContext *context)
{
    BnId army_id = hire_remote_army(context);
    g_autoptr(GArray) details = bn_army_apportion_men(context->command->store, army_id, 100);

    return bn_army_split(
        context->command,
        &(BnDetachment){army_id, (BnContingentShare *)details->data, .n_shares = details->len},
        nullptr, nullptr);
}

static bool disband_remote_army(const ActionContext *context)
{
    return bn_army_disband(context->command, hire_remote_army(context), nullptr);
}

/* Wessex has scouted this army and still sees it, and Jorvik is not friendly to any viewer. */
static bool rename_scouted_army(const ActionContext *context)
{
    g_autofree char *name = draw_name(context);
    BnId army_id = find_id(context, BN_ARMY, "6");

    return bn_edit_update_field(context->command, BN_ARMY, army_id, "name", name, nullptr) &&
           bn_edit_update_field(context->command, BN_ARMY, army_id, "notes", name, nullptr);
}

static bool fill_baggage_train(const ActionContext *context)
{
    g_autofree char *amount = g_strdup_printf("%d", draw_number(context, 1, 9999));
    return bn_edit_update_field(context->command, BN_ARMY,
                                find_id(context, BN_ARMY, "Host of the Boroughs"), "baggage",
                                amount, nullptr);
}

static bool declare_secret_relation(const ActionContext *context)
{
    BnRelation relation = {.realm = find_id(context, BN_REALM, "Strathclyde"), .secret = true};

    relation.other = find_id(context, BN_REALM, DRAW(context, other_realms));
    relation.stance = (BnStance)draw_number(context, BN_STANCE_NEUTRAL, BN_STANCE_VASSAL);
    /* A secret duplicate of the public alliance with Alba would remove it from the public view. */
    if (relation.stance == BN_STANCE_ALLY && relation.other == find_id(context, BN_REALM, "Alba"))
        return false;
    return bn_relation_declare(context->command, &relation, nullptr);
}

/* Against Northumbria, the first such battle also declares war. */
static bool fight_secret_battle(const ActionContext *context)
{
    BnId attacker_id = hire_army(context, "Alba", "Caithness");
    BnId defender_id =
        hire_army(context, draw_number(context, 0, 1) ? "The Isles" : "Northumbria", "Caithness");
    g_autoptr(BnDraft) draft = roll_draft(context, attacker_id, defender_id);

    bn_draft_set_disclosure(draft,
                            draw_number(context, 0, 1) ? BN_DISCLOSURE_SECRET : BN_DISCLOSURE_GM);
    BnId battle_id = bn_draft_apply(context->command, draft, nullptr);
    return battle_id && (draw_number(context, 0, 2) ||
                         bn_battle_void(context->command, battle_id, "Error", nullptr));
}

static bool save_draft(const ActionContext *context)
{
    g_autoptr(BnDraft) draft = roll_draft(context, find_id(context, BN_ARMY, "Fyrd of Kent"),
                                          find_id(context, BN_ARMY, "Host of the Boroughs"));
    return bn_draft_save(context->command, draft, nullptr);
}

static bool start_building(const ActionContext *context)
{
    BnId realm_id = find_id(context, BN_REALM, "Danes");
    g_autoptr(GPtrArray) owned =
        bn_store_list_linked(context->command->store, BN_SETTLEMENT, "realm", realm_id);
    const BnSettlement *settlement = owned->pdata[draw_number(context, 0, (int)owned->len - 1)];

    return bn_money_add_ledger_line(context->command, realm_id, BN_MONEY(10000), "Subsidy",
                                    nullptr) &&
           bn_construction_start_upgrade(context->command, settlement->id, settlement->castle + 1,
                                         nullptr);
}

static bool add_private_records(const ActionContext *context)
{
    g_autofree char *name = draw_name(context);

    test_add_record(context->command, BN_CHARACTER, "name", name, "realm", "Alba", nullptr);
    test_add_record(context->command, BN_RECURRING, "name", name, "realm", "Danes", "amount", "7",
                    nullptr);
    test_add_record(context->command, BN_REMINDER, "name", name, "date", "900-01-01", nullptr);
    return bn_edit_update_field(context->command, BN_COUNTY, draw_number(context, 1, 20),
                                "gm_notes", name, nullptr);
}

/* The second letter is for a viewer, and is still on its way when the simulation ends. */
static bool send_secret_letters(const ActionContext *context)
{
    g_autofree char *text = draw_name(context);

    return execute_line(context, "letter %s --to Jorvik --text '%s'", DRAW(context, other_realms),
                        text) &&
           execute_line(context, "letter Alba --to Wessex --text '%s' --days 300", text);
}

static bool give_secret_standing_orders(const ActionContext *context)
{
    static const char *const armies[] = {BORROWING_ARMY, "Host of the Boroughs"};
    int number = draw_number(context, 1, 9999);

    return execute_line(context, "standing meeting '%s' --action avoid --above %d",
                        DRAW(context, armies), number) &&
           execute_line(context, "standing deploy '%s' --left %d --centre 9999 --right 1",
                        DRAW(context, armies), number) &&
           execute_line(context, "dice-word %s --text word%d", DRAW(context, other_realms), number);
}

static bool lend_remote_men(const ActionContext *context)
{
    BnId army_id = hire_army(context, "Danes", "Caithness");

    return execute_line(context, "set army '#%d' secret true", (int)army_id) &&
           execute_line(context, "money receive Jorvik --amount 10000 --reason Subsidy") &&
           execute_line(context, "hire Jorvik --template 1 --into '#%d'", (int)army_id);
}

/* A lender knows the borrowing army's men, but not its baggage. */
static bool fill_borrower_baggage_train(const ActionContext *context)
{
    return execute_line(context, "set army '" BORROWING_ARMY "' baggage %d",
                        draw_number(context, 1, 9999));
}

/* A captor knows its captive, but not the captive's wound or heir, nor the captives of others. */
static bool change_captives(const ActionContext *context)
{
    g_autofree char *name = draw_name(context);

    test_add_record(context->command, BN_CHARACTER, "name", name, "realm", "Alba", "status",
                    "captured", "captor", "The Isles", nullptr);
    return execute_line(context, "set character " CAPTIVE " heir '%s'", name) &&
           execute_line(context, "set character " CAPTIVE " wound '%s'", name);
}

static void add_own_field(const ActionContext *context, const char *record, const char *name,
                          const char *visibility)
{
    test_add_record(context->command, BN_OWN_FIELD, "record", record, "name", name, "type",
                    "number", "visibility", visibility, "resource", "true", nullptr);
}

static bool set_secret_own_values(const ActionContext *context)
{
    int number = draw_number(context, 1, 1000000000);
    g_autofree char *name = g_strdup_printf("plot%d", number);

    add_own_field(context, "realm", name, "gm");
    return set_own_value(context, BN_REALM, "Wessex", name) &&
           set_own_value(context, BN_REALM, DRAW(context, other_realms), "grain") &&
           set_own_value(context, BN_COUNTY, DRAW(context, remote_counties), "harvest");
}

static bool store_secret_post(const ActionContext *context)
{
    g_autofree char *text = g_strdup_printf("Pay The Isles %d\nAlly with Gwynedd\nWe plot.",
                                            draw_number(context, 1, 99));

    store_post(context, DRAW(context, other_realms), text);
    return true;
}

/* Only one of the two campaigns has these records; see simulate_campaign(). */
static bool add_guessed_records(const ActionContext *context)
{
    test_add_record(context->command, BN_CHARACTER, "name", SECRET_CHARACTER, "realm", "Alba",
                    nullptr);
    return execute_line(context, "set army '#%d' secret true",
                        (int)hire_named_army(context, "Danes", "Kent", SECRET_ARMY));
}

static bool mark_other_realm_sent(const ActionContext *context)
{
    return execute_line(context, "mark-sent --realm %s", DRAW(context, other_realms));
}

static const ActionFunc secret_actions[] = {
    store_secret_post,
    send_secret_letters,
    give_secret_standing_orders,
    lend_remote_men,
    fill_borrower_baggage_train,
    change_captives,
    set_secret_own_values,
    mark_other_realm_sent,
    pay_other_realm,
    add_private_note,
    scout_viewer,
    scout_remote_army,
    hire_secret_army,
    march_remote_army,
    split_remote_army,
    disband_remote_army,
    rename_scouted_army,
    fill_baggage_train,
    declare_secret_relation,
    fight_secret_battle,
    save_draft,
    start_building,
    add_private_records,
};

/* ---- Simulation ---- */

static bool run_action(BnCampaign *campaign, GRand *random, GRand *secret_random, ActionFunc func)
{
    g_autoptr(BnCommand) command = test_begin_command(campaign);
    bool succeeded = func(&(ActionContext){command, random, secret_random});

    if (succeeded)
        test_commit_command(g_steal_pointer(&command));
    return succeeded;
}

static bool fill_sample(BnCommand *command, gpointer data, GError **error)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const ActionContext context = {command, .random = random};

    if (!bn_sample_populate(command, error))
        return false;

    add_own_field(&context, "realm", "renown", "public");
    add_own_field(&context, "realm", "grain", "owner");
    add_own_field(&context, "county", "harvest", "owner");
    hire_named_army(&context, "Dyfed", "Dyfed", BORROWING_ARMY);
    lend_viewer_men(&context);
    test_add_record(command, BN_CHARACTER, "name", CAPTIVE, "realm", "Alba", "status", "captured",
                    "captor", "Wessex", nullptr);

    execute_line(&context, "players --add Wessex");
    BnId riders_id = find_id(&context, BN_ARMY, "Riders of Jorvik");
    BnScouting scouting = {.realm = find_id(&context, BN_REALM, "Wessex"), riders_id, .die = 15};
    return bn_army_place(command, riders_id, find_id(&context, BN_COUNTY, "Cornwall"), error) &&
           bn_scout_target(command, &scouting, error);
}

/* `success_counts` has one element for each of `secret_actions`. */
static BnCampaign *simulate_campaign(guint32 known_seed, guint32 secret_seed, int *success_counts)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GRand) known_random = g_rand_new_with_seed(known_seed);
    g_autoptr(GRand) secret_random = g_rand_new_with_seed(secret_seed);
    BnCampaignOptions plan = {
        .start_date = BN_SAMPLE_START, .seed = known_seed, .populate = fill_sample};
    BnCampaign *campaign = bn_campaign_create(nullptr, &plan, &error);

    g_assert_no_error(error);
    if (secret_seed >= SECOND_SECRET_SEED)
        g_assert_true(run_action(campaign, secret_random, secret_random, add_guessed_records));
    for (int round = 0; round < ROUND_COUNT; round++) {
        for (int remaining = g_rand_int_range(secret_random, 0, 2 * SECRET_ACTIONS_PER_ROUND);
             remaining; remaining--) {
            int index = g_rand_int_range(secret_random, 0, G_N_ELEMENTS(secret_actions));
            success_counts[index] +=
                run_action(campaign, secret_random, secret_random, secret_actions[index]);
        }
        int index = g_rand_int_range(known_random, 0, G_N_ELEMENTS(known_actions));
        g_assert_true(run_action(campaign, known_random, secret_random, known_actions[index]));
    }
    g_assert_true(run_action(campaign, known_random, secret_random, store_known_posts));
    return campaign;
}

/* ---- Outputs: a hash table from a name to GBytes ---- */

static G_GNUC_PRINTF(3, 4) void add_output(GHashTable *outputs, GBytes *bytes, const char *format,
                                           ...)
{
    va_list arguments;

    g_assert_nonnull(bytes);
    va_start(arguments, format);
    g_hash_table_insert(outputs, g_strdup_vprintf(format, arguments), bytes);
    va_end(arguments);
}

static void add_report(GHashTable *outputs, const char *xml, const char *kind_name, BnId id)
{
    for (BnReportFormat format = 0; format < BN_N_REPORT_FORMATS; format++) {
        char *text = bn_report_render(xml, format, nullptr);
        g_assert_nonnull(text);
        add_output(outputs, g_bytes_new_take(text, strlen(text)), "%s %d in format %d", kind_name,
                   (int)id, format);
    }
}

static bool write_xml(FILE *out, gpointer view, GError **error)
{
    return bn_campaign_xml_export(view, out, nullptr, error);
}

/* Takes ownership of `svg`, and returns a copy without surface ids. Cairo numbers surfaces with a
 * process-wide counter, so the ids differ between the two campaigns. */
static GBytes *strip_surface_ids(GBytes *svg)
{
    g_autoptr(GBytes) original = svg;
    g_autoptr(GRegex) regex =
        g_regex_new("([\"#](?:surface|image|source-))\\d+", G_REGEX_RAW, 0, nullptr);
    char *text = g_regex_replace(regex, g_bytes_get_data(original, nullptr),
                                 (gssize)g_bytes_get_size(original), 0, "\\1", 0, nullptr);

    return g_bytes_new_take(text, strlen(text));
}

static void add_rendered_outputs(GHashTable *outputs, BnCampaign *campaign, BnCampaign *view)
{
    BnStore *store = bn_campaign_get_store(view);
    BnViewer news_viewer = {bn_campaign_get_viewer(view), .skips_logs = true,
                            .includes_recent_logs = true};
    g_autoptr(BnCampaign) news_view = bn_fog_create_view(campaign, &news_viewer, nullptr, nullptr);
    g_autoptr(BnScene) scene = bn_scene_new(news_view, campaign);
    BnMapExportOptions export_options = {
        .realm = news_viewer.realm, .width = 600, .height = 600, .density = 1};

    BN_FOREACH (BnBattleDocuments, documents, bn_store_list_all(store, BN_BATTLE_DOCUMENTS))
        add_report(outputs, documents->report, "battle", documents->id);
    BN_FOREACH (BnEventReport, report, bn_store_list_all(store, BN_EVENT_REPORT))
        add_report(outputs, report->xml, "event", report->id);
    add_output(outputs, bn_file_capture_output(write_xml, news_view, nullptr),
               "player window’s view");
    add_output(outputs, bn_map_export(scene, &export_options, BN_MAP_PNG, nullptr), "PNG map");
    add_output(outputs, bn_map_export(scene, &export_options, BN_MAP_PDF, nullptr), "PDF map");
    add_output(outputs,
               strip_surface_ids(bn_map_export(scene, &export_options, BN_MAP_SVG, nullptr)),
               "SVG map");
    add_output(outputs, bn_workbook_export(view, nullptr, nullptr), "workbook");
}

/* The composer first builds the dispatch of a realm that knows many of the secrets, so that any
 * remainder of its view changes the output. */
static void add_dispatches(GHashTable *outputs, BnCampaign *campaign, BnId realm_id,
                           bool should_render)
{
    g_autoptr(BnComposer) composer = bn_composer_new(campaign, should_render);
    BnNewsRange range =
        bn_news_range_from_day(campaign, bn_campaign_get_settings(campaign)->start_day);

    g_assert_nonnull(bn_composer_build_document(composer, test_find_id(campaign, BN_REALM, "Danes"),
                                                &range, nullptr));
    for (int pass = 0; pass < 2; pass++) {
        const BnDocument *document =
            bn_composer_build_document(composer, realm_id, &range, nullptr);

        for (BnDispatchFormat format = 0; format < BN_DISPATCH_HTML; format++) {
            g_auto(GStrv) messages = bn_document_to_messages(document, format);
            char *text = g_strjoinv("\f", messages);
            add_output(outputs, g_bytes_new_take(text, strlen(text)), "%s dispatch %d",
                       bn_dispatch_formats[format].key, pass);
        }
        add_output(outputs, bn_file_capture_output(write_xml, document->view, nullptr),
                   "reused view %d", pass);
        if (should_render && pass == 0) {
            add_output(outputs, bn_document_to_html(document, nullptr), "HTML packet");
            add_output(outputs, bn_document_to_pdf(document, nullptr), "PDF packet");
        }
        /* The second pass has only the news since the last sent dispatch. */
        bn_news_range_from_sent_dispatch(campaign, realm_id, &range);
    }
}

static void add_replies(GHashTable *outputs, BnCampaign *campaign, BnId realm_id)
{
    g_autoptr(GArray) realm_ids =
        g_array_append_val(g_array_new(false, false, sizeof(BnId)), realm_id);
    GString *replies = g_string_new(nullptr);

    bn_listing_append_replies(replies, bn_campaign_get_store(campaign), realm_ids, false);
    add_output(outputs, g_string_free_to_bytes(replies), "replies");
}

static GHashTable *make_outputs(BnCampaign *campaign, const char *viewer_name, bool should_render)
{
    GHashTable *outputs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    BnViewer viewer = {.realm = viewer_name ? test_find_id(campaign, BN_REALM, viewer_name) : 0};
    g_autoptr(GError) error = nullptr;
    g_autoptr(BnCampaign) view = bn_fog_create_view(campaign, &viewer, nullptr, &error);

    g_assert_no_error(error);
    for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++)
        add_output(outputs, bn_table_export(view, table, nullptr, nullptr), "table %d, %s",
                   (int)(table - bn_get_csv_tables()), table->kind->plural);
    add_output(outputs, bn_file_capture_output(write_xml, view, nullptr), "XML");
    add_dispatches(outputs, campaign, viewer.realm, should_render);
    if (viewer.realm)
        add_replies(outputs, campaign, viewer.realm);
    if (should_render)
        add_rendered_outputs(outputs, campaign, view);
    return outputs;
}

/* Logs both texts around their first difference. */
static void log_difference(GBytes *expected, GBytes *actual)
{
    constexpr gsize context_length = 200;
    gsize sizes[2], offset = 0;
    const char *texts[] = {g_bytes_get_data(expected, &sizes[0]),
                           g_bytes_get_data(actual, &sizes[1])};

    while (offset < MIN(sizes[0], sizes[1]) && texts[0][offset] == texts[1][offset])
        offset++;
    offset -= MIN(offset, context_length);
    for (int i = 0; i < 2; i++) {
        g_autofree char *excerpt = g_utf8_make_valid(
            texts[i] + offset, (gssize)MIN(sizes[i] - offset, 2 * context_length));
        g_autofree char *escaped = g_strescape(excerpt, "\"");
        g_test_message("%s", escaped);
    }
}

/* Returns the names of the outputs that differ between the two campaigns, one per line. The caller
 * frees it. */
static char *list_differences(BnCampaign *first, BnCampaign *second, const char *viewer_name,
                              bool should_render)
{
    g_autoptr(GHashTable) expected = make_outputs(first, viewer_name, should_render);
    g_autoptr(GHashTable) actual = make_outputs(second, viewer_name, should_render);
    GString *names = g_string_new(nullptr);
    GHashTableIter iterator;
    gpointer name, bytes;

    if (g_hash_table_size(expected) != g_hash_table_size(actual))
        g_string_append(names, "the number of outputs\n");
    g_hash_table_iter_init(&iterator, expected);
    while (g_hash_table_iter_next(&iterator, &name, &bytes)) {
        GBytes *other_bytes = g_hash_table_lookup(actual, name);
        if (other_bytes && g_bytes_equal(bytes, other_bytes))
            continue;
        g_string_append_printf(names, "%s\n", (const char *)name);
        if (other_bytes)
            log_difference(bytes, other_bytes);
    }
    return g_string_free(names, false);
}

/* ---- Tests ---- */

static void test_secret_actions_change_no_output(void)
{
    const char *requested = g_getenv("BANNERET_TEST_SEEDS");
    guint32 seed_count = requested ? g_ascii_strtoull(requested, nullptr, 10) : 3;
    int success_counts[G_N_ELEMENTS(secret_actions)] = {};

    for (guint32 seed = 1; seed <= seed_count; seed++) {
        g_autoptr(BnCampaign) first =
            simulate_campaign(seed, FIRST_SECRET_SEED + seed, success_counts);
        g_autoptr(BnCampaign) second =
            simulate_campaign(seed, SECOND_SECRET_SEED + seed, success_counts);

        for (gsize i = 0; i < G_N_ELEMENTS(viewer_names); i++) {
            /* Rendering is slow, so each seed renders for only one viewer. */
            bool should_render = i == (seed + 2) % G_N_ELEMENTS(viewer_names);
            g_autofree char *differences =
                list_differences(first, second, viewer_names[i], should_render);

            g_test_message("seed %u, viewer %zu", seed, i);
            g_assert_cmpstr(differences, ==, "");
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(secret_actions); i++)
        g_assert_cmpint(success_counts[i], >, 0);
}

/* Creates a Danish army that is visible to Wessex, and reveals a Danish scouting result to Wessex.
 */
static bool inject_leak(const ActionContext *context)
{
    BnStore *store = context->command->store;
    BnId viewer_id = find_id(context, BN_REALM, "Wessex");
    g_auto(BnAudienceValue) audience = {BN_AUDIENCE_REALM, bn_realm_list_from_ids(&viewer_id, 1)};
    BnScouting scouting = {.realm = find_id(context, BN_REALM, "Danes"),
                           hire_army(context, "Danes", "Devon"),
                           .die = 15};
    const BnSighting *sighting =
        bn_sighting_get(store, bn_scout_target(context->command, &scouting, nullptr));

    return bn_entry_set_audience(context->command, sighting->entry, &audience, nullptr);
}

static void test_injected_leak_is_detected(void)
{
    static const char *const expected_names[] = {"armies",
                                                 "chronicle",
                                                 "XML",
                                                 "the number of outputs",
                                                 "player window",
                                                 "PNG map",
                                                 "PDF map",
                                                 "SVG map",
                                                 "workbook",
                                                 "HTML packet",
                                                 "PDF packet",
                                                 "bbcode dispatch",
                                                 "markdown dispatch",
                                                 "text dispatch",
                                                 "reused view"};
    int success_counts[G_N_ELEMENTS(secret_actions)] = {};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BnCampaign) first = simulate_campaign(1, 1, success_counts);
    g_autoptr(BnCampaign) second = simulate_campaign(1, 2, success_counts);

    g_assert_true(run_action(second, random, random, inject_leak));
    g_autofree char *differences = list_differences(first, second, "Wessex", true);
    for (gsize i = 0; i < G_N_ELEMENTS(expected_names); i++)
        if (!strstr(differences, expected_names[i]))
            g_error("“%s” is not among the differences:\n%s", expected_names[i], differences);
}

static bool surrender_settlement(const ActionContext *context)
{
    return bn_siege_surrender(context->command, find_id(context, BN_SETTLEMENT, "Cynwit"), nullptr);
}

static bool storm_settlement_in_secret(const ActionContext *context)
{
    BnCampaign *campaign = context->command->campaign;
    BnEncounter encounter = {find_id(context, BN_ARMY, "Ubba’s Raiders"), 0,
                             find_id(context, BN_SETTLEMENT, "Cynwit")};

    g_assert_true(bn_edit_update_field(context->command, BN_SETTLEMENT, encounter.settlement,
                                       "garrison", "10", nullptr));
    g_autoptr(BnDraft) draft = bn_draft_new(campaign, &encounter, BN_SYSTEM_FLANKS, nullptr);
    bn_draft_set_disclosure(draft, BN_DISCLOSURE_SECRET);
    return bn_draft_roll_dice(draft, campaign, nullptr) &&
           bn_draft_apply(context->command, draft, nullptr);
}

/* The fates are public, but the random wound and captor are not. */
static bool add_public_casualties(const ActionContext *context)
{
    g_autofree char *wound = draw_name(context);

    return test_add_record(context->command, BN_CHARACTER, "name", "Captive", "realm", "Wessex",
                           "notes", "Famous", "status", "captured", "captor",
                           bn_format_plain(draw_number(context, 2, 14)).text, nullptr) &&
           test_add_record(context->command, BN_CHARACTER, "name", "Casualty", "realm", "Wessex",
                           "notes", "Famous", "status", "wounded", "wound", wound, nullptr);
}

static void test_secret_battle_shows_only_visible_effects(void)
{
    static const ActionFunc capture_actions[] = {surrender_settlement, storm_settlement_in_secret};
    BnCampaignOptions plan = {.start_date = BN_SAMPLE_START, .seed = 1, .populate = fill_sample};
    g_autoptr(BnCampaign) first = bn_campaign_create(nullptr, &plan, nullptr);
    g_autoptr(BnCampaign) second = bn_campaign_create(nullptr, &plan, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int i = 0; i < 2; i++) {
        g_assert_true(run_action(i ? second : first, random, random, capture_actions[i]));
        g_assert_true(run_action(i ? second : first, random, random, add_public_casualties));
    }
    g_autofree char *differences = list_differences(first, second, nullptr, false);
    g_assert_cmpstr(differences, ==, "");
}

/* Wessex gives orders that are understood, and then fail near a hidden garrison or for lack of a
 * realm's consent. Its payment is refused, whatever other realms have posted. */
static bool apply_failing_orders(const ActionContext *context)
{
    execute_line(context, "army place 'Fyrd of Kent' --county Cambridgeshire");
    execute_line(context, "set settlement Cambridge garrison %d", draw_number(context, 2000, 9000));
    store_secret_post(context);
    store_post(context, "Wessex",
               "Fyrd of Kent: besiege Cambridge\nMake peace with the Danes\n"
               "Ally with Strathclyde\nSwear fealty to Alba\nPay Dyfed 900000\n");
    return execute_line(context, "turn apply");
}

static bool add_secrets_near_orders(const ActionContext *context)
{
    store_post(context, "Strathclyde", "Ally with Northumbria in secret\nSwear fealty to Wessex\n");
    return execute_line(context, "relation Alba vassal Danes --secret") &&
           execute_line(context, "set army '#%d' secret true",
                        (int)hire_named_army(context, "Danes", "Cambridgeshire", SECRET_ARMY));
}

static void test_failed_orders_reveal_no_secret(void)
{
    BnCampaignOptions plan = {.start_date = BN_SAMPLE_START, .seed = 1, .populate = fill_sample};
    g_autoptr(BnCampaign) first = bn_campaign_create(nullptr, &plan, nullptr);
    g_autoptr(BnCampaign) second = bn_campaign_create(nullptr, &plan, nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_assert_true(run_action(second, random, random, add_secrets_near_orders));
    for (int i = 0; i < 2; i++) {
        BnCampaign *campaign = i ? second : first;
        BnStore *store = bn_campaign_get_store(campaign);
        int failed_count = 0;

        g_assert_true(run_action(campaign, random, random, apply_failing_orders));
        BN_FOREACH (BnOrder, order,
                    bn_order_list(store, bn_turn_get_open(store)->id,
                                  test_find_id(campaign, BN_REALM, "Wessex")))
            failed_count += order->outcome == BN_OUTCOME_FAILED && *order->message;
        g_assert_cmpint(failed_count, ==, 4);
    }
    g_autofree char *differences = list_differences(first, second, "Wessex", false);
    g_assert_cmpstr(differences, ==, "");
}

static bool fill_plain_sample(BnCommand *command, gpointer data, GError **error)
{
    return bn_sample_populate(command, error);
}

/* Takes ownership of `expected` and `actual`, the output named `name`. */
static void assert_same_bytes(GBytes *expected, GBytes *actual, const char *name)
{
    if (!g_bytes_equal(expected, actual)) {
        log_difference(expected, actual);
        g_test_fail_printf("%s differs", name);
    }
    g_bytes_unref(expected);
    g_bytes_unref(actual);
}

/* A view that is made for one table, or reused from another viewer, takes shortcuts. */
static void test_optimized_views_equal_complete_views(void)
{
    int success_counts[G_N_ELEMENTS(secret_actions)] = {};
    g_autoptr(BnCampaign) simulated = simulate_campaign(1, 1, success_counts);
    /* Own fields disable some shortcuts, and the plain sample has none. */
    g_autoptr(BnCampaign) plain = bn_campaign_create(
        nullptr,
        &(BnCampaignOptions){
            .start_date = BN_SAMPLE_START, .seed = 1, .populate = fill_plain_sample},
        nullptr);
    BnCampaign *const campaigns[] = {simulated, plain};

    for (gsize i = 0; i < G_N_ELEMENTS(campaigns); i++) {
        BnCampaign *campaign = campaigns[i];
        BnViewer viewer = {.realm = test_find_id(campaign, BN_REALM, "Wessex")};
        BnViewer previous_viewer = {.realm = test_find_id(campaign, BN_REALM, "Danes")};
        g_autoptr(BnCampaign) complete = bn_fog_create_view(campaign, &viewer, nullptr, nullptr);
        g_autoptr(BnCampaign) reused =
            bn_fog_create_view(campaign, &previous_viewer, nullptr, nullptr);

        g_assert_true(bn_fog_switch_viewer(reused, campaign, &viewer, nullptr));
        assert_same_bytes(bn_file_capture_output(write_xml, complete, nullptr),
                          bn_file_capture_output(write_xml, reused, nullptr), "XML");
        for (const BnCsvTable *table = bn_get_csv_tables(); table->kind; table++) {
            viewer.listed_kind = table->kind;
            viewer.skips_battle_reports = true;
            g_autoptr(BnCampaign) partial = bn_fog_create_view(campaign, &viewer, nullptr, nullptr);
            assert_same_bytes(bn_table_export(complete, table, nullptr, nullptr),
                              bn_table_export(partial, table, nullptr, nullptr),
                              table->kind->plural);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/noninterference/secret-acts", test_secret_actions_change_no_output);
    g_test_add_func("/noninterference/planted-leak", test_injected_leak_is_detected);
    g_test_add_func("/noninterference/visible-effects",
                    test_secret_battle_shows_only_visible_effects);
    g_test_add_func("/noninterference/failed-orders", test_failed_orders_reveal_no_secret);
    g_test_add_func("/noninterference/optimized-views", test_optimized_views_equal_complete_views);
    return g_test_run();
}
