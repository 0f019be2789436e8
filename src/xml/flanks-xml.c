/* The flanks system's parts of battle files and reports. */
#include "rules/systems/flanks/formulas.h"
#include "rules/systems/flanks/placement.h"
#include "xml/battle-names.h"
#include "xml/system-xml.h"

static const char *const cap_keys[] = {"kept", "lifted", nullptr};

static void read_battle(BnBattleReader *reader, const xmlNode *node, BnBattle *battle)
{
    bn_battle_get_flanks(battle)->cap_lifted =
        bn_xml_get_choice(reader->xml, node, "casualty-cap", cap_keys, 0);
}

static void read_side(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side)
{
    bn_side_get_flanks(side)->rearguard =
        bn_battle_reader_read_int(reader, node, "rearguard", 0, BN_MAX_MEN);
}

static void read_section(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                         guint *seen)
{
    bn_xml_check_allowed_content(reader->xml, node, "at men" BN_XML_DIE("die"),
                                 "unit contingent character modifier");

    BnSectionIndex position =
        bn_battle_reader_read_unique_key(reader, node, "at", bn_section_choices.keys, seen);
    bn_xml_require_attributes(reader->xml, node, "men");
    bn_side_get_flanks(side)->sections[position] =
        bn_battle_reader_read_int(reader, node, "men", 0, BN_MAX_MEN);
    bn_side_get_flanks(side)->section_dice[position] =
        bn_battle_reader_read_die(reader, node, "die", BN_D20);
    for (xmlNode *child = bn_xml_find_first_child(node, nullptr);
         child && bn_xml_is_ok(reader->xml); child = bn_xml_find_next_sibling(child, nullptr))
        bn_battle_reader_read_member(reader, child, side, position);
}

static void put_battle_attributes(BnXmlWriter *writer, const BnBattle *battle)
{
    bn_xml_put_string(writer, "casualty-cap",
                      bn_battle_get_flanks(battle)->cap_lifted ? "lifted" : nullptr);
}

static void put_side_attributes(BnXmlWriter *writer, const BnBattleSide *side)
{
    bn_xml_put_nonzero(writer, "rearguard", bn_side_get_flanks(side)->rearguard);
}

static void write_section(BnXmlWriter *writer, const BnFlanksSide *side, BnSectionIndex position)
{
    BnDie die = side->section_dice[position];

    if (!side->sections[position] && !die.value && !die.rerolls)
        return;
    bn_xml_open_element(writer, "section");
    bn_xml_put_string(writer, "at", bn_section_choices.keys[position]);
    bn_xml_put_integer(writer, "men", side->sections[position]);
    bn_xml_put_die(writer, "die", die);
    bn_xml_close_element(writer);
}

static void write_sections(BnXmlWriter *writer, const BnBattleSide *side)
{
    for (BnSectionIndex position = 0; position < BN_N_SECTIONS; position++)
        write_section(writer, bn_side_get_flanks(side), position);
}

static void write_section_result(BnXmlWriter *writer, const BnFlanksSide *forces,
                                 const BnFlanksSideResult *side, BnSectionIndex section_index)
{
    const BnSectionResult *section = &side->sections[section_index];

    bn_xml_open_element(writer, "section");
    bn_xml_put_string(writer, "at", bn_section_choices.keys[section_index]);
    bn_xml_put_integer(writer, "men", forces->sections[section_index]);
    bn_xml_put_integer(writer, "die", forces->section_dice[section_index].value);
    bn_xml_put_integer(writer, "bonus", section->bonus);
    bn_xml_put_integer(writer, "roll", section->roll);
    bn_xml_put_integer(writer, "score", section->score);
    bn_xml_put_string(writer, "winner", bn_role_choices.keys[section->winner]);
    bn_xml_put_integer(writer, "lost", section->lost);
    bn_xml_write_terms(writer, section->terms);
    bn_xml_close_element(writer);
}

static void write_side_result(BnXmlWriter *writer, const BnResult *result, BnRole role)
{
    const BnFlanksSide *forces = bn_side_get_flanks(&result->battle->sides[role]);
    const BnFlanksSideResult *side = &bn_result_get_flanks(result)->sides[role];

    bn_xml_put_nonzero(writer, "rearguard", forces->rearguard);
    bn_xml_put_integer(writer, "sections-won", side->sections_won);
    bn_xml_put_integer(writer, "score", side->score);
    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        write_section_result(writer, forces, side, section_index);
}

static void write_placement(BnXmlWriter *writer, const BnPlacement *placement)
{
    for (int position = 0; position < BN_N_POSITIONS; position++) {
        if (!placement->men[position])
            continue;
        bn_xml_open_element(writer, "position");
        bn_xml_put_string(writer, "at", bn_position_choices.keys[position]);
        bn_xml_put_integer(writer, "men", placement->men[position]);
        bn_xml_put_integer(writer, "lost", placement->lost[position]);
        bn_xml_close_element(writer);
    }
}

static void write_contingent_result(BnXmlWriter *writer, const BnResult *result, BnRole role,
                                    guint index)
{
    const GArray *placements = bn_result_get_flanks(result)->sides[role].placements;

    if (placements->len)
        write_placement(writer, &g_array_index(placements, BnPlacement, index));
}

static void put_outcome(BnXmlWriter *writer, const BnResult *result)
{
    bn_xml_put_integer(writer, "loss-percent", result->rules->flanks.loss_percent);
    bn_xml_put_integer(writer, "cap-percent", bn_get_casualty_cap(result->rules, result->battle));
}

const BnSystemXml bn_flanks_xml = {
    .battle_attributes = " casualty-cap",
    .side_attributes = " rearguard",
    .side_dice = "",
    .side_element = "section",
    .read_battle = read_battle,
    .read_side = read_side,
    .read_side_element = read_section,
    .put_battle_attributes = put_battle_attributes,
    .put_side_attributes = put_side_attributes,
    .write_side_elements = write_sections,
    .write_side_result = write_side_result,
    .write_contingent_result = write_contingent_result,
    .put_outcome = put_outcome,
};
