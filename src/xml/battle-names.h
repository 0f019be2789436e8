/* Internal to the XML layer: names and helpers shared by battle files and reports. */
#pragma once

#include "rules/battle/battle.h"
#include "xml/writer.h"

/* XML key of each addend kind, indexed by its enum value; nullptr-terminated. */
extern const char *const bn_term_keys[];

/* Returns the allowed values of the result `result_key`, or nullptr if it is numeric. */
const BnChoices *bn_result_value_get_choices(const char *result_key);
void bn_xml_put_result_value(BnXmlWriter *writer, const char *name, const char *result_key,
                             gint64 value);

/* Writes the attributes `name`, `name`-origin and `name`-rerolls, omitting those with default
 * values. */
void bn_xml_put_die(BnXmlWriter *writer, const char *name, BnDie die);

/* Writes a <term> for each BnTerm in `terms`. */
void bn_xml_write_terms(BnXmlWriter *writer, const GArray *terms);
