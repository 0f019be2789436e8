/* The ratings system's parts of battle files and reports. */
#include "rules/systems/ratings/data.h"
#include "xml/battle-names.h"
#include "xml/system-xml.h"

static void read_battle(BnBattleReader *reader, const xmlNode *node, BnBattle *battle)
{
    bn_battle_get_ratings(battle)->die = bn_battle_reader_read_die(reader, node, "die", BN_D20);
}

static void read_side(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side)
{
    BnXml *xml = reader->xml;
    BnRatingsSide *ratings = bn_side_get_ratings(side);

    ratings->morale = (int)bn_xml_get_integer(xml, node, "morale", 0, BN_MAX_LEVEL, BN_NO_MORALE);
    ratings->terrain =
        bn_battle_reader_read_vocabulary_key(reader, node, "terrain", BN_VOCABULARY_GROUNDS);
    ratings->popular_support = bn_xml_get_boolean(xml, node, "popular-support", false);
    ratings->home_ground = bn_xml_get_boolean(xml, node, "home-ground", false);
    ratings->survivors_die =
        bn_battle_reader_read_die(reader, node, "survivors-die", BN_DRAW_SIDES);
}

static void put_battle_attributes(BnXmlWriter *writer, const BnBattle *battle)
{
    bn_xml_put_die(writer, "die", bn_battle_get_ratings(battle)->die);
}

static void put_side_attributes(BnXmlWriter *writer, const BnBattleSide *side)
{
    const BnRatingsSide *ratings = bn_side_get_ratings(side);

    if (ratings->morale != BN_NO_MORALE)
        bn_xml_put_integer(writer, "morale", ratings->morale);
    bn_xml_put_string(writer, "terrain", ratings->terrain);
    bn_xml_put_flag(writer, "popular-support", ratings->popular_support);
    bn_xml_put_flag(writer, "home-ground", ratings->home_ground);
}

static void put_side_dice(BnXmlWriter *writer, const BnBattleSide *side)
{
    bn_xml_put_die(writer, "survivors-die", bn_side_get_ratings(side)->survivors_die);
}

static void write_pool(BnXmlWriter *writer, const BnPool *pool)
{
    bn_xml_open_element(writer, "pool");
    bn_xml_put_string(writer, "kind", pool->kind->word.key);
    bn_xml_put_integer(writer, "rating", pool->rating);
    bn_xml_put_integer(writer, "units", pool->units);
    bn_xml_put_integer(writer, "lost", pool->units_lost);
    bn_xml_put_integer(writer, "remaining", pool->units - pool->units_lost);
    bn_xml_put_integer(writer, "men", pool->men);
    bn_xml_put_integer(writer, "men-lost", pool->men_lost);
    bn_xml_close_element(writer);
}

static void write_side_result(BnXmlWriter *writer, const BnResult *result, BnRole role)
{
    const BnRatingsSideResult *side = &bn_result_get_ratings(result)->sides[role];

    bn_xml_put_integer(writer, "rating", side->rating);
    bn_xml_put_integer(writer, "loss-percent", side->loss_percent);
    bn_xml_write_terms(writer, side->terms);
    for (guint i = 0; i < side->pools->len; i++)
        write_pool(writer, &g_array_index(side->pools, BnPool, i));
}

static void write_contingent_result(BnXmlWriter *writer, const BnResult *result, BnRole role,
                                    guint index)
{
    const GArray *units = bn_result_get_ratings(result)->sides[role].units;

    if (units->len == 0)
        return;
    bn_xml_put_integer(writer, "units", g_array_index(units, BnContingentUnits, index).units);
    bn_xml_put_integer(writer, "units-lost", g_array_index(units, BnContingentUnits, index).lost);
}

static void put_outcome(BnXmlWriter *writer, const BnResult *result)
{
    bn_xml_put_integer(writer, "die", bn_battle_get_ratings(result->battle)->die.value);
    bn_xml_put_integer(writer, "total", bn_result_get_ratings(result)->total);
}

const BnSystemXml bn_ratings_xml = {
    .battle_attributes = BN_XML_DIE("die"),
    .side_attributes = " morale terrain popular-support home-ground",
    .side_dice = BN_XML_DIE("survivors-die"),
    .read_battle = read_battle,
    .read_side = read_side,
    .put_battle_attributes = put_battle_attributes,
    .put_side_attributes = put_side_attributes,
    .put_side_dice = put_side_dice,
    .write_side_result = write_side_result,
    .write_contingent_result = write_contingent_result,
    .put_outcome = put_outcome,
};
