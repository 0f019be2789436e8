/* Reads battle files; battle-writer.c writes them. */
#include "xml/battle-xml.h"

#include "base/i18n.h"
#include "rules/battle/result.h"
#include "rules/dice/verifiable.h"
#include "xml/battle-names.h"
#include "xml/system-xml.h"

static void read_side_child(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                            guint seen[BN_N_SYSTEMS])
{
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++) {
        const BnSystemXml *system = bn_system_xml[index];
        if (system->side_element && bn_xml_is_element(node, system->side_element)) {
            system->read_side_element(reader, node, side, &seen[index]);
            return;
        }
    }
    bn_battle_reader_read_member(reader, node, side, BN_NO_SECTION);
}

static void check_side_content(BnXml *xml, const xmlNode *node)
{
    g_autoptr(GString) attributes = g_string_new("role name castle can-retreat baggage");
    g_autoptr(GString) children = g_string_new(nullptr);

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        g_string_append(attributes, bn_system_xml[index]->side_attributes);
    g_string_append(attributes, " waive-wounded" BN_XML_DIE("wounded-die"));
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++) {
        g_string_append(attributes, bn_system_xml[index]->side_dice);
        if (bn_system_xml[index]->side_element)
            g_string_append_printf(children, "%s ", bn_system_xml[index]->side_element);
    }
    g_string_append(children, "unit contingent character modifier");
    bn_xml_check_allowed_content(xml, node, attributes->str, children->str);
}

static void read_side(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side)
{
    BnXml *xml = reader->xml;
    guint seen[BN_N_SYSTEMS] = {};

    side->line = bn_xml_get_line(node);
    side->name = bn_xml_dup_string(node, "name");
    side->castle = bn_battle_reader_read_int(reader, node, "castle", 0, BN_MAX_CASTLE);
    side->can_retreat = bn_xml_get_boolean(xml, node, "can-retreat", true);
    side->baggage = bn_xml_get_number(xml, node, "baggage", &bn_money_format, 0, BN_MAX_LOOT, 0);
    side->waive_wounded = bn_xml_get_boolean(xml, node, "waive-wounded", false);
    side->wounded_die = bn_battle_reader_read_die(reader, node, "wounded-die", BN_D20);
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        bn_system_xml[index]->read_side(reader, node, side);

    for (xmlNode *child = bn_xml_find_first_child(node, nullptr); child && bn_xml_is_ok(xml);
         child = bn_xml_find_next_sibling(child, nullptr))
        read_side_child(reader, child, side, seen);
}

static void read_sides(BnBattleReader *reader, const xmlNode *element)
{
    static const char *const roles[] = {"attacker", "defender", nullptr};
    guint seen = 0;

    for (xmlNode *node = bn_xml_find_first_child(element, "side"); node;
         node = bn_xml_find_next_sibling(node, "side")) {
        check_side_content(reader->xml, node);
        int role = bn_battle_reader_read_unique_key(reader, node, "role", roles, &seen);
        if (bn_xml_is_ok(reader->xml))
            read_side(reader, node, &reader->battle->sides[role]);
    }
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        if (!(seen & 1U << role))
            bn_xml_set_error(reader->xml, element, _("the battle has no <side> with role=“%s”"),
                             roles[role]);
}

/* Returns the child of `element` named `name`, or nullptr. Records an error if there are several.
 */
static xmlNode *find_unique_child(BnBattleReader *reader, const xmlNode *element, const char *name)
{
    xmlNode *node = bn_xml_find_first_child(element, name);

    if (node && bn_xml_find_next_sibling(node, name))
        bn_xml_set_error(reader->xml, bn_xml_find_next_sibling(node, name),
                         _("<%s> is given twice"), name);
    return node;
}

static void read_aftermath(BnBattleReader *reader, const xmlNode *node)
{
    BnBattle *battle = reader->battle;

    bn_xml_check_allowed_content(
        reader->xml, node,
        "wounded pursuit characters baggage pursue pursuit-modifier" BN_XML_DIE("pursuit-die")
            BN_XML_DIE("baggage-die"),
        "");
    for (BnStep step = 0; step < BN_N_STEPS; step++) {
        const char *name = bn_step_choices.keys[step];
        if (bn_xml_get_string(node, name))
            battle->steps[step] =
                bn_xml_get_boolean(reader->xml, node, name, true) ? BN_SWITCH_ON : BN_SWITCH_OFF;
    }
    battle->pursue = bn_xml_get_boolean(reader->xml, node, "pursue", true);
    battle->pursuit_modifier = bn_battle_reader_read_int(reader, node, "pursuit-modifier",
                                                         -BN_MAX_MODIFIER, BN_MAX_MODIFIER);
    battle->pursuit_die = bn_battle_reader_read_die(reader, node, "pursuit-die", BN_D20);
    battle->baggage_die = bn_battle_reader_read_die(reader, node, "baggage-die", BN_D20);
}

static void read_dice_source(BnBattleReader *reader, const xmlNode *node)
{
    static const char attributes[] = "turn key-hash event attacker-word defender-word";

    bn_xml_check_allowed_content(reader->xml, node, attributes, "");
    bn_xml_require_attributes(reader->xml, node, attributes);
    BnDiceSource source = {
        bn_xml_get_integer(reader->xml, node, "turn", 1, G_MAXINT64, 1),
        bn_xml_dup_string(node, "key-hash"),
        bn_xml_dup_string(node, "event"),
        {bn_xml_dup_string(node, "attacker-word"), bn_xml_dup_string(node, "defender-word")},
    };
    reader->battle->dice_source = g_memdup2(&source, sizeof source);
}

static bool is_overridable_result(const char *result_key)
{
    return g_regex_match_simple(
        "^(winner|attacker\\.(left|centre|right)\\.winner|(attacker|defender)\\."
        "(((left|centre|right)\\.)?lost|lost\\..+\\.[0-9]+|lost\\..*\\.units|wounded|captured|"
        "scattered|seized|character\\..*\\.(fate|wound)))$",
        result_key, G_REGEX_DOTALL, 0);
}

static void read_override(BnBattleReader *reader, const xmlNode *node)
{
    const char *result_key = bn_xml_get_string(node, "figure");

    bn_xml_check_allowed_content(reader->xml, node, "figure value note", "");
    bn_xml_require_attributes(reader->xml, node, "figure value note");
    if (result_key && !is_overridable_result(result_key))
        bn_xml_set_error(
            reader->xml, node,
            _("“%s” is not a value that can be overridden, such as “winner” or “attacker.lost”"),
            result_key);
    if (reader->battle->overrides->len == BN_MAX_ENTRIES)
        bn_xml_set_error(reader->xml, node, _("a battle may have at most %d overrides"),
                         BN_MAX_ENTRIES);
    if (!result_key || !bn_xml_is_ok(reader->xml))
        return;

    const BnChoices *choices = bn_result_value_get_choices(result_key);
    bn_battle_set_override(reader->battle, result_key,
                           choices ? bn_xml_get_choice(reader->xml, node, "value", choices->keys, 0)
                                   : bn_xml_get_number(reader->xml, node, "value",
                                                       bn_result_value_get_format(result_key), 0,
                                                       G_MAXINT64, 0),
                           bn_xml_get_string(node, "note"));
}

static void read_overrides_and_draft(BnBattleReader *reader, const xmlNode *element)
{
    xmlNode *node = find_unique_child(reader, element, "override-refusal");

    if (node) {
        bn_xml_check_allowed_content(reader->xml, node, "note", "");
        bn_xml_require_attributes(reader->xml, node, "note");
        reader->battle->refusal_note = bn_xml_dup_string(node, "note");
    }
    for (node = bn_xml_find_first_child(element, "override"); node && bn_xml_is_ok(reader->xml);
         node = bn_xml_find_next_sibling(node, "override"))
        read_override(reader, node);
    for (node = bn_xml_find_first_child(element, "draft"); node;
         node = bn_xml_find_next_sibling(node, "draft")) {
        bn_xml_check_allowed_content(reader->xml, node, "key value", "");
        bn_xml_require_attributes(reader->xml, node, "key");
        if (bn_xml_is_ok(reader->xml))
            g_hash_table_insert(reader->battle->metadata, bn_xml_dup_string(node, "key"),
                                bn_xml_dup_string(node, "value"));
    }
}

BnBattle *bn_battle_read_element(BnXml *xml, const xmlNode *element, const BnRuleset *rules)
{
    g_autoptr(GString) attributes = g_string_new("system name place date");

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        g_string_append(attributes, bn_system_xml[index]->battle_attributes);
    bn_xml_check_allowed_content(xml, element, attributes->str,
                                 "side aftermath override override-refusal dice-source draft");
    bn_xml_require_attributes(xml, element, "system");

    g_autoptr(BnBattle) battle =
        bn_battle_new(bn_xml_get_choice(xml, element, "system", bn_system_choices.keys, 0));
    BnBattleReader reader = {xml, rules, battle};
    battle->name = bn_xml_dup_string(element, "name");
    battle->location = bn_xml_dup_string(element, "place");
    battle->date = bn_xml_dup_string(element, "date");
    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        bn_system_xml[index]->read_battle(&reader, element, battle);
    if (rules)
        battle->source = g_strdup(bn_xml_get_source(xml));

    read_sides(&reader, element);
    xmlNode *aftermath = find_unique_child(&reader, element, "aftermath");
    if (aftermath)
        read_aftermath(&reader, aftermath);
    xmlNode *dice_source = find_unique_child(&reader, element, "dice-source");
    if (dice_source)
        read_dice_source(&reader, dice_source);
    read_overrides_and_draft(&reader, element);
    return bn_xml_is_ok(xml) ? g_steal_pointer(&battle) : nullptr;
}

BnBattle *bn_battle_read(const char *text, gssize length, const char *source,
                         const BnRuleset *rules, GError **error)
{
    g_autoptr(BnXml) xml = bn_xml_parse(text, length, source, "battle", BN_XML_MAX_BYTES, error);
    if (!xml)
        return nullptr;

    g_autoptr(BnBattle) battle = bn_battle_read_element(xml, bn_xml_get_root(xml), rules);
    return bn_xml_check_error(xml, error) ? g_steal_pointer(&battle) : nullptr;
}
