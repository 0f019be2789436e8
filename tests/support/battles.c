#include "support/battles.h"

#include "rules/systems/flanks/data.h"
#include "rules/systems/ratings/data.h"
#include "xml/battle-xml.h"
#include "xml/ruleset-xml.h"

#include <libxml/xmlschemas.h>

BnBattle *test_parse_battle(const char *xml)
{
    g_autoptr(GError) error = nullptr;
    BnBattle *battle = bn_battle_read(xml, -1, "battle.xml", bn_ruleset_get_default(), &error);

    g_assert_no_error(error);
    return battle;
}

BnResult *test_resolve_battle(const BnRuleset *rules, BnBattle *battle)
{
    g_autoptr(GError) error = nullptr;

    rules = rules ? rules : bn_ruleset_get_default();
    (void)bn_battle_roll_missing_dice(rules, battle, 1, "test", &error);
    g_assert_no_error(error);

    BnResult *result = bn_battle_resolve(rules, battle, &error);
    g_assert_no_error(error);
    return result;
}

static int pick_random_int(GRand *random, int max_value)
{
    return g_rand_int_range(random, 0, max_value + 1);
}

static char *pick_random_key(GRand *random, BnVocabulary vocabulary)
{
    const BnRuleset *rules = bn_ruleset_get_default();
    int index = pick_random_int(random, bn_vocabulary_get_count(rules, vocabulary) - 1);

    return g_strdup(bn_vocabulary_get_key(rules, vocabulary, index));
}

static void add_random_participants(GRand *random, BnBattleSide *side, int max_men)
{
    for (int n = 1 + pick_random_int(random, 3); n > 0; n--) {
        BnBattleContingent *contingent =
            bn_side_add_contingent(side, nullptr, pick_random_int(random, max_men / 4));
        contingent->kind = pick_random_key(random, BN_VOCABULARY_UNIT_KINDS);
        contingent->hit_dice = pick_random_int(random, 3);
        contingent->owner_id = 1 + pick_random_int(random, 2);
        contingent->owner = g_strdup_printf("Realm %d", (int)contingent->owner_id);
    }
    for (int n = pick_random_int(random, 3); n > 0; n--) {
        BnBattleCharacter *character =
            bn_side_add_character(side, pick_random_int(random, 1) ? "Osric" : "Æsc");
        character->rank = pick_random_key(random, BN_VOCABULARY_RANKS);
        character->class_key = pick_random_key(random, BN_VOCABULARY_CLASSES);
        character->skills = pick_random_key(random, BN_VOCABULARY_SKILLS);
        character->level = pick_random_int(random, 18);
        character->section = pick_random_int(random, BN_NO_SECTION);
        character->assassinated = pick_random_int(random, 5) == 0;
    }
    for (int n = pick_random_int(random, 2); n > 0; n--)
        bn_side_add_modifier(side, pick_random_int(random, 12) - 6, "Fog",
                             pick_random_int(random, BN_NO_SECTION));
}

static void randomize_side(GRand *random, BnBattleSide *side, int max_men)
{
    add_random_participants(random, side, max_men);
    side->can_retreat = pick_random_int(random, 5) > 0;
    side->waive_wounded = pick_random_int(random, 9) == 0;
    side->baggage = pick_random_int(random, 99999);
    bn_side_get_ratings(side)->morale = pick_random_int(random, 20) - 1;
    bn_side_get_ratings(side)->terrain = pick_random_key(random, BN_VOCABULARY_GROUNDS);
    bn_side_get_ratings(side)->home_ground = pick_random_int(random, 1);
    bn_side_get_ratings(side)->popular_support = pick_random_int(random, 1);

    int men = (int)bn_side_count_men(bn_ruleset_get_default(), side);
    bn_side_get_flanks(side)->rearguard =
        pick_random_int(random, 1) ? pick_random_int(random, men / 3) : 0;
    int line = men - (int)bn_side_get_flanks(side)->rearguard;
    bn_side_get_flanks(side)->sections[BN_LEFT] = pick_random_int(random, line / 3);
    bn_side_get_flanks(side)->sections[BN_RIGHT] = pick_random_int(random, line / 3);
    bn_side_get_flanks(side)->sections[BN_CENTRE] = line -
                                                    bn_side_get_flanks(side)->sections[BN_LEFT] -
                                                    bn_side_get_flanks(side)->sections[BN_RIGHT];
}

BnBattle *test_create_random_battle(GRand *random, BnSystem system, int max_men)
{
    BnBattle *battle = bn_battle_new(system);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        battle->sides[role].name = g_strdup(role == BN_ATTACKER ? "Danes" : "Wessex");
        randomize_side(random, &battle->sides[role], max_men);
    }
    for (BnStep step = 0; step < BN_N_STEPS; step++)
        battle->steps[step] = pick_random_int(random, BN_SWITCH_OFF);
    battle->sides[BN_DEFENDER].castle =
        pick_random_int(random, 2) ? 0 : pick_random_int(random, BN_MAX_CASTLE);
    bn_battle_get_flanks(battle)->cap_lifted = pick_random_int(random, 3) == 0;
    battle->pursue = pick_random_int(random, 3) > 0;
    battle->pursuit_modifier = pick_random_int(random, 6) - 3;
    battle->refusal_note = g_strdup("A traitor opened the gate");
    return battle;
}

/* Returns the schema `name`, which is parsed once and cached until the test program exits. */
static xmlSchema *load_schema(const char *name)
{
    static GData *schemas;
    xmlSchema *schema = g_datalist_get_data(&schemas, name);

    if (!schema) {
        g_autofree char *path =
            g_test_build_filename(G_TEST_DIST, "../data/schemas", name, nullptr);
        xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(path);
        schema = xmlSchemaParse(parser);
        xmlSchemaFreeParserCtxt(parser);
        g_assert_nonnull(schema);
        g_datalist_set_data(&schemas, name, schema);
    }
    return schema;
}

void test_assert_schema_valid(const char *xml, const char *schema)
{
    xmlDoc *doc = xmlReadDoc(BAD_CAST xml, nullptr, nullptr, XML_PARSE_NONET);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(load_schema(schema));

    g_assert_nonnull(doc);
    g_assert_cmpint(xmlSchemaValidateDoc(validator, doc), ==, 0);
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(doc);
}
