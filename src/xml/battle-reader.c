#include "xml/battle-reader.h"

#include "base/i18n.h"

static gint64 read_id(BnBattleReader *reader, const xmlNode *node, const char *name)
{
    return bn_xml_get_integer(reader->xml, node, name, G_MININT64, G_MAXINT64, 0);
}

int bn_battle_reader_read_int(BnBattleReader *reader, const xmlNode *node, const char *name,
                              int min, int max)
{
    return (int)bn_xml_get_integer(reader->xml, node, name, min, max, 0);
}

BnDie bn_battle_reader_read_die(BnBattleReader *reader, const xmlNode *node, const char *name,
                                int sides)
{
    g_autofree char *origin = g_strconcat(name, "-origin", nullptr);
    g_autofree char *rerolls = g_strconcat(name, "-rerolls", nullptr);
    int value = bn_battle_reader_read_int(reader, node, name, 1, sides);

    return (BnDie){
        value,
        bn_xml_get_choice(reader->xml, node, origin, bn_die_origin_keys,
                          value ? BN_DIE_MANUAL : BN_DIE_ROLLED),
        bn_battle_reader_read_int(reader, node, rerolls, 0, 1000000),
    };
}

/* Returns the key in `vocabulary` that matches `input_text`. If there is none, records an error and
 * returns `input_text`. */
static const char *resolve_vocabulary_key(BnBattleReader *reader, const xmlNode *node,
                                          BnVocabulary vocabulary, const char *input_text)
{
    g_autoptr(GError) error = nullptr;

    if (!input_text || !*input_text || !reader->rules)
        return input_text;

    const char *key = bn_vocabulary_parse(reader->rules, vocabulary, input_text, &error);
    if (!key)
        bn_xml_set_error(reader->xml, node, "%s", error->message);
    return key ? key : input_text;
}

char *bn_battle_reader_read_vocabulary_key(BnBattleReader *reader, const xmlNode *node,
                                           const char *name, BnVocabulary vocabulary)
{
    return g_strdup(
        resolve_vocabulary_key(reader, node, vocabulary, bn_xml_get_string(node, name)));
}

static BnSectionIndex read_section_attribute(BnBattleReader *reader, const xmlNode *node,
                                             BnSectionIndex parent_section)
{
    if (parent_section != BN_NO_SECTION && bn_xml_get_string(node, "section"))
        bn_xml_set_error(reader->xml, node, _("a <%s> inside a <section> takes no “section”"),
                         node->name);
    return bn_xml_get_choice(reader->xml, node, "section", bn_section_choices.keys,
                             (int)parent_section);
}

static BnAssignment read_assignment(BnBattleReader *reader, const xmlNode *node,
                                    BnSectionIndex parent_section)
{
    if (parent_section != BN_NO_SECTION)
        return BN_ASSIGNED_LEFT + read_section_attribute(reader, node, parent_section);
    return BN_ASSIGNED_LEFT + bn_xml_get_choice(reader->xml, node, "section",
                                                bn_position_choices.keys,
                                                BN_UNASSIGNED - BN_ASSIGNED_LEFT);
}

static void read_contingent(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                            BnSectionIndex parent_section)
{
    BnBattleContingent *contingent = bn_side_add_contingent(side, nullptr, 0);

    if (bn_xml_is_element(node, "unit")) {
        bn_xml_check_allowed_content(
            reader->xml, node,
            "kind count men-per-unit section rating name owner army id owner-id army-id", "");
        bn_xml_require_attributes(reader->xml, node, "count");
    } else {
        bn_xml_check_allowed_content(
            reader->xml, node,
            "kind men hit-dice men-per-unit section rating name owner army id owner-id army-id",
            "");
        bn_xml_require_attributes(reader->xml, node, "men");
    }
    *contingent = (BnBattleContingent){
        .id = read_id(reader, node, "id"),
        .owner_id = read_id(reader, node, "owner-id"),
        .army_id = read_id(reader, node, "army-id"),
        .name = bn_xml_dup_string(node, "name"),
        .owner = bn_xml_dup_string(node, "owner"),
        .army = bn_xml_dup_string(node, "army"),
        .kind =
            bn_battle_reader_read_vocabulary_key(reader, node, "kind", BN_VOCABULARY_UNIT_KINDS),
        .men = bn_battle_reader_read_int(reader, node, "men", 0, BN_MAX_MEN),
        .units = bn_battle_reader_read_int(reader, node, "count", 0, BN_MAX_UNITS),
        .hit_dice = bn_battle_reader_read_int(reader, node, "hit-dice", 1, BN_MAX_HIT_DICE),
        .rating = bn_battle_reader_read_int(reader, node, "rating", 1, BN_MAX_LEVEL),
        .men_per_unit = bn_battle_reader_read_int(reader, node, "men-per-unit", 0, BN_MAX_MEN),
        .assignment = read_assignment(reader, node, parent_section),
    };
}

static void read_character(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                           BnSectionIndex parent_section)
{
    BnBattleCharacter *character = bn_side_add_character(side, nullptr);

    bn_xml_check_allowed_content(
        reader->xml, node,
        "name rank class level skills section assassinated owner id owner-id" BN_XML_DIE("fate-die")
            BN_XML_DIE("wound-die"),
        "");
    *character = (BnBattleCharacter){
        .id = read_id(reader, node, "id"),
        .owner_id = read_id(reader, node, "owner-id"),
        .name = bn_xml_dup_string(node, "name"),
        .owner = bn_xml_dup_string(node, "owner"),
        .rank = bn_battle_reader_read_vocabulary_key(reader, node, "rank", BN_VOCABULARY_RANKS),
        .class_key =
            bn_battle_reader_read_vocabulary_key(reader, node, "class", BN_VOCABULARY_CLASSES),
        .level = bn_battle_reader_read_int(reader, node, "level", 0, BN_MAX_LEVEL),
        .skills = bn_xml_dup_string(node, "skills"),
        .section = read_section_attribute(reader, node, parent_section),
        .assassinated = bn_xml_get_boolean(reader->xml, node, "assassinated", false),
        .fate_die = bn_battle_reader_read_die(reader, node, "fate-die", BN_D20),
        .wound_die = bn_battle_reader_read_die(reader, node, "wound-die", BN_D20),
    };

    g_auto(GStrv) skills = bn_character_split_skills(character);
    for (char **skill = skills; *skill; skill++)
        resolve_vocabulary_key(reader, node, BN_VOCABULARY_SKILLS, *skill);
}

static void read_modifier(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                          BnSectionIndex parent_section)
{
    bn_xml_check_allowed_content(reader->xml, node, "value reason section conditional", "");
    bn_xml_require_attributes(reader->xml, node, "value");

    BnModifier *modifier = bn_side_add_modifier(
        side, bn_battle_reader_read_int(reader, node, "value", -BN_MAX_MODIFIER, BN_MAX_MODIFIER),
        bn_xml_get_string(node, "reason"), read_section_attribute(reader, node, parent_section));
    modifier->is_conditional = bn_xml_get_boolean(reader->xml, node, "conditional", false);
}

void bn_battle_reader_read_member(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                                  BnSectionIndex parent_section)
{
    if (bn_xml_is_element(node, "character"))
        read_character(reader, node, side, parent_section);
    else if (bn_xml_is_element(node, "modifier"))
        read_modifier(reader, node, side, parent_section);
    else
        read_contingent(reader, node, side, parent_section);
}

int bn_battle_reader_read_unique_key(BnBattleReader *reader, const xmlNode *node, const char *name,
                                     const char *const *keys, guint *seen)
{
    bn_xml_require_attributes(reader->xml, node, name);

    int index = bn_xml_get_choice(reader->xml, node, name, keys, 0);
    if (*seen & 1U << index)
        bn_xml_set_error(reader->xml, node, _("there is already a <%s> with %s=“%s”"), node->name,
                         name, keys[index]);
    *seen |= 1U << index;
    return index;
}
