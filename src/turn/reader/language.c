#include "turn/reader/language.h"

#include "base/i18n.h"

#include <string.h>

static const char *const language_codes[] = {"en", "de"};
static constexpr gsize LANGUAGE_COUNT = G_N_ELEMENTS(language_codes);
static constexpr gsize MAX_PHRASE_BYTES = 96;

char *bn_word_apply_suffix_rule(const char *word, const char *rule)
{
    gsize word_length = strlen(word), suffix_length = strcspn(rule, ">");

    if (word_length <= suffix_length ||
        strncmp(word + word_length - suffix_length, rule, suffix_length) != 0)
        return nullptr;
    return g_strdup_printf("%.*s%s", (int)(word_length - suffix_length), word,
                           rule + suffix_length + 1);
}

static bool is_defined(const BnPhrase *phrase)
{
    return phrase && (phrase->classes || phrase->number);
}

/* Returns the entry of `text`, and creates it and those of its prefixes if they are missing. */
static BnPhrase *intern_phrase(BnOrderLanguage *language, const char *text, GStringChunk *strings)
{
    g_autoptr(GArray) tokens = bn_text_list_tokens(text, strings);
    g_autoptr(GString) key = g_string_new(nullptr);
    BnPhrase *phrase = nullptr;

    for (guint i = 0; i < tokens->len; i++) {
        g_string_append(g_string_append(key, i ? " " : ""), g_array_index(tokens, BnToken, i).key);
        phrase = g_hash_table_lookup(language->phrases, key->str);
        if (!phrase) {
            phrase = g_new0(BnPhrase, 1);
            g_hash_table_insert(language->phrases, g_strdup(key->str), phrase);
        }
    }
    g_assert(phrase);
    return phrase;
}

/* Adds `text` and its transliteration, such as "fuer" for "für". A participle never changes an
 * existing phrase. */
static void add_phrase(BnOrderLanguage *language, const char *code, const char *text,
                       BnPhrase meaning, GStringChunk *strings)
{
    g_autofree char *ascii = g_str_is_ascii(text) ? nullptr : g_str_to_ascii(text, code);
    const char *spellings[] = {text,
                               ascii && g_unichar_isalpha(g_utf8_get_char(text)) ? ascii : nullptr};

    for (gsize i = 0; i < G_N_ELEMENTS(spellings) && spellings[i]; i++) {
        BnPhrase *phrase = intern_phrase(language, spellings[i], strings);
        if (meaning.classes & BN_CLASS(PARTICIPLE) && is_defined(phrase) &&
            !(phrase->classes & BN_CLASS(PARTICIPLE)))
            continue;
        phrase->classes |= meaning.classes;
        phrase->number = MAX(phrase->number, meaning.number);
    }
}

static GStrv list_rules(GKeyFile *file, const char *key)
{
    GStrv rules = g_key_file_get_string_list(file, "suffixes", key, nullptr, nullptr);
    return rules ? rules : g_new0(char *, 1);
}

/* Adds the phrases of `group` with `extra_classes`. The first word of each is inflected by the
 * suffix rules `rules_key`, unless that is nullptr. */
static void add_group(BnOrderLanguage *language, const char *code, const char *group,
                      const char *rules_key, BnWordClasses extra_classes)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_auto(GStrv) keys = g_key_file_get_keys(language->file, group, nullptr, nullptr);
    g_auto(GStrv) rules =
        rules_key ? list_rules(language->file, rules_key) : g_strsplit(">", ";", -1);

    for (char **key = keys; key && *key; key++) {
        g_auto(GStrv) texts =
            g_key_file_get_string_list(language->file, group, *key, nullptr, nullptr);
        BnPhrase meaning = {extra_classes, g_ascii_strtoll(*key, nullptr, 10)};
        if (!meaning.number)
            meaning.classes |= bn_order_grammar_get_class(bn_order_grammar_get(), *key);
        for (char **text = texts; *text; text++) {
            g_autofree char *first_word = g_strndup(*text, strcspn(*text, " "));
            for (char **rule = rules; *rule; rule++) {
                g_autofree char *form = bn_word_apply_suffix_rule(first_word, *rule);
                g_autofree char *phrase = g_strconcat(form, *text + strlen(first_word), nullptr);
                if (form)
                    add_phrase(language, code, phrase, meaning, strings);
            }
        }
    }
}

static const BnOrderLanguage *get_languages(void)
{
    static BnOrderLanguage *languages;

    if (g_once_init_enter(&languages)) {
        BnOrderLanguage *loaded = g_new(BnOrderLanguage, LANGUAGE_COUNT);
        for (gsize i = 0; i < LANGUAGE_COUNT; i++) {
            const char *code = language_codes[i];
            GKeyFile *file = bn_order_data_load(code);
            BnWordClasses participle = BN_CLASS(VERB) | BN_CLASS(PARTICIPLE);

            loaded[i] = (BnOrderLanguage){file, g_hash_table_new(g_str_hash, g_str_equal),
                                          list_rules(file, "names"), list_rules(file, "adverbs")};
            add_group(&loaded[i], code, "words", nullptr, 0);
            add_group(&loaded[i], code, "numbers", nullptr, 0);
            add_group(&loaded[i], code, "verbs", "verbs", BN_CLASS(VERB));
            add_group(&loaded[i], code, "inflected", "verbs", 0);
            add_group(&loaded[i], code, "participles", nullptr, participle);
            add_group(&loaded[i], code, "verbs", "participles", participle);
        }
        g_once_init_leave(&languages, loaded);
    }
    return languages;
}

const BnOrderLanguage *bn_order_language_get_default(void)
{
    /* Translators: the name of the file in data/orders for your language, or "en" if it has none.
     */
    const char *code = C_("language of orders", "en");

    for (gsize i = 0; i < LANGUAGE_COUNT; i++)
        if (g_str_equal(code, language_codes[i]))
            return &get_languages()[i];
    return get_languages();
}

const BnPhrase *bn_order_language_match_phrase(const BnOrderLanguage *language,
                                               const BnToken *tokens, guint count, guint *length)
{
    char key[MAX_PHRASE_BYTES] = "";
    const BnPhrase *longest = nullptr;

    *length = 0;
    for (guint i = 0; i < count && tokens[i].type != BN_TOKEN_QUOTATION; i++) {
        g_strlcat(key, i ? " " : "", sizeof key);
        const BnPhrase *phrase = g_strlcat(key, tokens[i].key, sizeof key) < sizeof key
                                     ? g_hash_table_lookup(language->phrases, key)
                                     : nullptr;
        if (!phrase)
            break;
        if (is_defined(phrase)) {
            longest = phrase;
            *length = i + 1;
        }
    }
    return longest;
}

static guint count_known_words(const BnOrderLanguage *language, const BnToken *tokens, guint count)
{
    guint known_count = 0, length;

    for (guint i = 0; i < count; i += MAX(1, length)) {
        const BnPhrase *phrase =
            bn_order_language_match_phrase(language, tokens + i, count - i, &length);
        /* A verb outweighs the "of" of a name in another language. */
        if (phrase && tokens[i].type == BN_TOKEN_WORD)
            known_count += length + (phrase->classes & BN_CLASS(VERB) ? 2 : 0);
    }
    return known_count;
}

const BnOrderLanguage *bn_order_language_detect(const BnToken *tokens, guint count)
{
    const BnOrderLanguage *default_language = bn_order_language_get_default();
    const BnOrderLanguage *best = default_language;
    guint best_count = count_known_words(best, tokens, count);

    for (gsize i = 0; i < LANGUAGE_COUNT; i++) {
        const BnOrderLanguage *language = &get_languages()[i];
        guint known_count =
            language == default_language ? 0 : count_known_words(language, tokens, count);
        if (known_count > best_count) {
            best = language;
            best_count = known_count;
        }
    }
    return best;
}

BnWordClasses bn_order_language_get_classes(const BnOrderLanguage *language, const char *key)
{
    BnWordClasses classes = 0;

    for (gsize i = 0; i < LANGUAGE_COUNT; i++) {
        const BnOrderLanguage *candidate = &get_languages()[i];
        const BnPhrase *phrase = !language || language == candidate
                                     ? g_hash_table_lookup(candidate->phrases, key)
                                     : nullptr;
        if (phrase)
            classes |= phrase->classes;
    }
    return classes;
}
