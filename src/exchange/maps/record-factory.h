/* Creates the records of an imported or generated world. Keys such as "hills" are from the default
 * ruleset; if the house rules lack one, the first key of that table is used instead. */
#pragma once

#include "campaign/geography/shapes.h"
#include "rules/ruleset.h"

const char *bn_resolve_vocabulary_key(BnCommand *command, BnVocabulary vocabulary, const char *key);

/* Fails if any county already has a shape. */
[[nodiscard]] bool bn_require_no_map(BnCommand *command, GError **error);
void bn_factory_create_atlas(BnCommand *command, double km_per_unit, const char *projection);

/* Creates a realm. If `colour` is nullptr or not "#rrggbb", uses the next palette colour. Returns 0
 * on error. */
[[nodiscard]] BnId bn_factory_create_realm(BnCommand *command, const char *name, const char *colour,
                                           GError **error);
BnId bn_factory_create_county(BnCommand *command, const char *name, BnId realm,
                              const char *terrain);
/* Returns a settlement of `type` at `position`, held by the owner of `county`. The caller stores
 * it. */
BnSettlement bn_factory_build_settlement(BnCommand *command, const char *name, const char *type,
                                         BnId county, BnPoint position);
