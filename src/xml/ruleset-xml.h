/* Rulesets as XML; see data/schemas/ruleset.xsd. */
#pragma once

#include "rules/ruleset.h"
#include "xml/reader.h"
#include "xml/writer.h"

/* Returns the built-in rules, which are statically allocated. Thread-safe. */
const BnRuleset *bn_ruleset_get_default(void);

/* Parses and validates a ruleset. A table or number that the file omits gets its built-in value.
 * `length` may be -1; `source` is the file name for messages. */
[[nodiscard]] BnRuleset *bn_ruleset_read(const char *text, gssize length, const char *source,
                                         GError **error);
/* Serializes `rules`. The caller frees the result. */
char *bn_ruleset_write(const BnRuleset *rules);

/* Reads a <ruleset> element inside another document. Returns nullptr on error. */
BnRuleset *bn_ruleset_read_element(BnXml *xml, const xmlNode *element);
/* Writes a <ruleset> element with only the tables that can affect a battle. */
void bn_ruleset_write_for_battle(BnXmlWriter *writer, const BnRuleset *rules);
