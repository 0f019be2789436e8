#include "exchange/tables/synonyms.h"

#include "base/data.h"
#include "base/text.h"

/* Returns a table from each group name in the key file at `path` to its BnSynonyms list. */
static GHashTable *load_groups(const char *path)
{
    g_autoptr(GBytes) bytes = bn_data_load(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = nullptr;
    if (!g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, &error))
        g_error("data/%s: %s", path, error->message);

    GHashTable *groups = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char **names = g_key_file_get_groups(file, nullptr);
    for (char **name = names; *name; name++) {
        gsize key_count;
        g_autofree char **keys = g_key_file_get_keys(file, *name, &key_count, nullptr);
        BnSynonyms *entries = g_new0(BnSynonyms, key_count + 1);
        for (gsize i = 0; i < key_count; i++)
            entries[i] = (BnSynonyms){
                keys[i], g_key_file_get_string_list(file, *name, keys[i], nullptr, nullptr)};
        g_hash_table_insert(groups, *name, entries);
    }
    return groups;
}

static const BnSynonyms *get_group(GHashTable **cache, const char *path, const char *group)
{
    static const BnSynonyms empty = {};

    if (g_once_init_enter(cache))
        g_once_init_leave(cache, load_groups(path));
    const BnSynonyms *entries = g_hash_table_lookup(*cache, group);
    return entries ? entries : &empty;
}

const BnSynonyms *bn_synonyms_get_values(const char *group)
{
    static GHashTable *cache;
    return get_group(&cache, "imports/values.ini", group);
}

const BnSynonyms *bn_synonyms_get_headings(const char *group)
{
    static GHashTable *cache;
    return get_group(&cache, "imports/headings.ini", group);
}

static bool is_plural_of(const char *plural, const char *singular)
{
    gsize length = strlen(plural);
    char stem[64];

    if (length < 2 || length > sizeof stem || g_ascii_tolower(plural[length - 1]) != 's')
        return false;
    g_strlcpy(stem, plural, length);
    return bn_matches_keyword(stem, singular);
}

bool bn_synonyms_match_word(const char *text, const char *word)
{
    return bn_matches_keyword(text, word) || is_plural_of(text, word) || is_plural_of(word, text);
}

bool bn_synonyms_match_entry(const char *text, const BnSynonyms *entry)
{
    for (char **word = entry->words; *word; word++)
        if (bn_synonyms_match_word(text, *word))
            return true;
    return bn_synonyms_match_word(text, entry->key);
}
