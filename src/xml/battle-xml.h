/* Battle files; see data/schemas/battle.xsd. Every battle, even an incomplete one, round-trips
 * through writing and reading; drafts are stored this way. */
#pragma once

#include "rules/battle/battle.h"
#include "xml/reader.h"
#include "xml/writer.h"

/* Parses a battle file. If `rules` is set, an unknown kind, rank, class, skill or terrain is an
 * error at its line. Pass nullptr for a stored draft, which must open even if the rules have
 * changed. bn_battle_validate() validates the battle itself; its messages then name `source` and
 * the line. */
[[nodiscard]] BnBattle *bn_battle_read(const char *text, gssize length, const char *source,
                                       const BnRuleset *rules, GError **error);
/* Returns `battle` as an XML document. The caller frees it. */
char *bn_battle_write(const BnBattle *battle);

/* Read and write a <battle> element inside another document. Reading returns nullptr on error. */
BnBattle *bn_battle_read_element(BnXml *xml, const xmlNode *element, const BnRuleset *rules);
void bn_battle_write_element(BnXmlWriter *writer, const BnBattle *battle);
