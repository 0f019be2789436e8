#include "exchange/maps/name-generator.h"

#include "base/data.h"
#include "geo/curves.h"

/* The number of attempts at one length before another middle part is added. */
constexpr int ATTEMPTS_PER_LENGTH = 4;

typedef struct {
    GStrv starts, middles, ends, realms, rulers;
} Language;

struct BnNameGenerator {
    guint64 seed;
    gint64 draw_count;
    gsize n_languages;
    Language *languages;
    GHashTable *used_names;
};

BnNameGenerator *bn_name_generator_new(guint64 seed)
{
    g_autoptr(GBytes) bytes = bn_data_load("names/tongues.ini");
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, nullptr);

    BnNameGenerator *generator = g_new0(BnNameGenerator, 1);
    g_auto(GStrv) groups = g_key_file_get_groups(file, &generator->n_languages);
    generator->seed = seed;
    generator->used_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    generator->languages = g_new(Language, generator->n_languages);
    for (gsize i = 0; i < generator->n_languages; i++)
        generator->languages[i] = (Language){
            g_key_file_get_string_list(file, groups[i], "starts", nullptr, nullptr),
            g_key_file_get_string_list(file, groups[i], "middles", nullptr, nullptr),
            g_key_file_get_string_list(file, groups[i], "ends", nullptr, nullptr),
            g_key_file_get_string_list(file, groups[i], "realms", nullptr, nullptr),
            g_key_file_get_string_list(file, groups[i], "rulers", nullptr, nullptr),
        };
    return generator;
}

void bn_name_generator_free(BnNameGenerator *generator)
{
    for (gsize i = 0; i < generator->n_languages; i++) {
        g_strfreev(generator->languages[i].starts);
        g_strfreev(generator->languages[i].middles);
        g_strfreev(generator->languages[i].ends);
        g_strfreev(generator->languages[i].realms);
        g_strfreev(generator->languages[i].rulers);
    }
    g_free(generator->languages);
    g_hash_table_unref(generator->used_names);
    g_free(generator);
}

/* Appends a random element of `parts` to `name`, omitting its first letter if that equals the last
 * letter of `name`. */
static void append_part(BnNameGenerator *generator, GString *name, GStrv parts)
{
    const char *part =
        parts[(guint)(bn_hash_to_fraction(generator->seed, -1, generator->draw_count++) *
                      g_strv_length(parts))];
    g_string_append(name, name->len && name->str[name->len - 1] == *part ? part + 1 : part);
}

static const char *generate_name(BnNameGenerator *generator, const Language *language, GStrv ends)
{
    for (guint attempt = 0;; attempt++) {
        g_autoptr(GString) name = g_string_new(nullptr);
        append_part(generator, name, language->starts);
        gsize prefix_length = name->len;
        for (guint i = 0; i < attempt / ATTEMPTS_PER_LENGTH; i++)
            append_part(generator, name, language->middles);
        append_part(generator, name, ends);
        bool repeats_prefix = g_ascii_strncasecmp(name->str, name->str + prefix_length, 3) == 0;
        if (!repeats_prefix && !g_hash_table_contains(generator->used_names, name->str)) {
            char *text = g_strdup(name->str);
            g_hash_table_add(generator->used_names, text);
            return text;
        }
    }
}

const char *bn_name_generator_generate_toponym(BnNameGenerator *generator, guint language)
{
    const Language *parts = &generator->languages[language % generator->n_languages];
    return generate_name(generator, parts, parts->ends);
}

const char *bn_name_generator_generate_realm_name(BnNameGenerator *generator, guint language)
{
    const Language *parts = &generator->languages[language % generator->n_languages];
    return generate_name(generator, parts, parts->realms);
}

const char *bn_name_generator_generate_ruler_name(BnNameGenerator *generator, guint language)
{
    const Language *parts = &generator->languages[language % generator->n_languages];
    return generate_name(generator, parts, parts->rulers);
}
