/* Generates unique names from the name parts in data/names. */
#pragma once

#include <glib.h>

typedef struct BnNameGenerator BnNameGenerator;

BnNameGenerator *bn_name_generator_new(guint64 seed);
void bn_name_generator_free(BnNameGenerator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnNameGenerator, bn_name_generator_free)

/* These return a new unique name, owned by `generator`. `language` is any number; names with the
 * same `language` use the same set of parts. */
const char *bn_name_generator_generate_toponym(BnNameGenerator *generator, guint language);
const char *bn_name_generator_generate_realm_name(BnNameGenerator *generator, guint language);
const char *bn_name_generator_generate_ruler_name(BnNameGenerator *generator, guint language);
