/* The parts of battle files and reports in which the battle systems differ. */
#pragma once

#include "rules/battle/result.h"
#include "xml/battle-reader.h"
#include "xml/writer.h"

typedef struct {
    /* ---- Battle files, which hold the inputs of every system ---- */

    /* The allowed names, each with a leading space. A side's dice follow its other attributes. */
    const char *battle_attributes;
    const char *side_attributes;
    const char *side_dice;
    const char *side_element; /* optional: the system's child element of <side> */

    void (*read_battle)(BnBattleReader *reader, const xmlNode *node, BnBattle *battle);
    void (*read_side)(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side);
    /* Reads one `side_element`. `seen` is that of bn_battle_reader_read_unique_key(). */
    void (*read_side_element)(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                              guint *seen);

    void (*put_battle_attributes)(BnXmlWriter *writer, const BnBattle *battle);
    void (*put_side_attributes)(BnXmlWriter *writer, const BnBattleSide *side);
    void (*put_side_dice)(BnXmlWriter *writer, const BnBattleSide *side);       /* optional */
    void (*write_side_elements)(BnXmlWriter *writer, const BnBattleSide *side); /* optional */

    /* ---- Reports. These continue the open <side>, <contingent> and <outcome>. ---- */

    void (*write_side_result)(BnXmlWriter *writer, const BnResult *result, BnRole role);
    void (*write_contingent_result)(BnXmlWriter *writer, const BnResult *result, BnRole role,
                                    guint index);
    void (*put_outcome)(BnXmlWriter *writer, const BnResult *result);
} BnSystemXml;

extern const BnSystemXml bn_flanks_xml, bn_ratings_xml;

/* Indexed by BnSystem. */
extern const BnSystemXml *const bn_system_xml[BN_N_SYSTEMS];
