/* Reads the values and the entries of a battle file. Errors are stored in the reader's `xml`. */
#pragma once

#include "rules/battle/battle.h"
#include "xml/reader.h"

/* Expands to the names of the attributes of the die `name`, each with a leading space. */
#define BN_XML_DIE(name) " " name " " name "-origin " name "-rerolls"

typedef struct {
    BnXml *xml;
    const BnRuleset *rules; /* nullable */
    BnBattle *battle;
} BnBattleReader;

/* These read the attribute `name` of `node`. If it is missing, the result is zero. */
int bn_battle_reader_read_int(BnBattleReader *reader, const xmlNode *node, const char *name,
                              int min, int max);
BnDie bn_battle_reader_read_die(BnBattleReader *reader, const xmlNode *node, const char *name,
                                int sides);
/* The caller frees the result. */
char *bn_battle_reader_read_vocabulary_key(BnBattleReader *reader, const xmlNode *node,
                                           const char *name, BnVocabulary vocabulary);
/* Reads the attribute `name`, which distinguishes `node` from its siblings, and returns its index
 * in `keys`. Fails if that bit of `seen` is already set, and sets it. */
int bn_battle_reader_read_unique_key(BnBattleReader *reader, const xmlNode *node, const char *name,
                                     const char *const *keys, guint *seen);
/* Appends the character, modifier or contingent `node` to `side`. `parent_section` is the section
 * whose element contains `node`, or BN_NO_SECTION. */
void bn_battle_reader_read_member(BnBattleReader *reader, const xmlNode *node, BnBattleSide *side,
                                  BnSectionIndex parent_section);
