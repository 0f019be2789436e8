#include "turn/reader/name-index.h"

#include <string.h>

static constexpr gsize MIN_APPROXIMATE_LENGTH = 4;
static constexpr gsize MAX_APPROXIMATE_LENGTH = 32;
static constexpr gsize TWO_EDIT_LENGTH = 8;
static constexpr guint MIN_INITIAL_COUNT = 3;
static constexpr guint MAX_NAME_TOKENS = 24;

typedef struct {
    const char *key;
    gsize length;
    guint32 letters; /* see get_letter_mask() */
    GPtrArray *records;
} IndexedWord;

struct BnNameIndex {
    GHashTable *words;                       /* maps a key to its IndexedWord */
    GPtrArray *by_first_byte[UCHAR_MAX + 1]; /* IndexedWord; nullable */
    GStringChunk *strings;
    GArray *tokens; /* reused by bn_name_index_add() */
};

static void free_word(gpointer word)
{
    g_ptr_array_unref(((IndexedWord *)word)->records);
    g_free(word);
}

BnNameIndex *bn_name_index_new(void)
{
    BnNameIndex *index = g_new0(BnNameIndex, 1);
    index->words = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, free_word);
    index->strings = g_string_chunk_new(4096);
    index->tokens = g_array_new(false, false, sizeof(BnToken));
    return index;
}

void bn_name_index_free(BnNameIndex *index)
{
    for (gsize i = 0; i < G_N_ELEMENTS(index->by_first_byte); i++)
        g_clear_pointer(&index->by_first_byte[i], g_ptr_array_unref);
    g_hash_table_unref(index->words);
    g_string_chunk_free(index->strings);
    g_array_unref(index->tokens);
    g_free(index);
}

static bool is_stop_word(const BnToken *token)
{
    return token->type == BN_TOKEN_SYMBOL ||
           bn_order_language_get_classes(nullptr, token->key) & (BN_CLASS(ARTICLE) | BN_CLASS(OF));
}

/* Sets `index->tokens` to the distinct words of `name`. Stop words count only if it has no others.
 */
static void list_name_words(BnNameIndex *index, const char *name)
{
    GArray *tokens = g_array_set_size(index->tokens, 0);
    guint word_count = 0;

    bn_text_tokenize(name, 0, strlen(name), index->strings, tokens);
    for (guint i = 0; i < tokens->len && tokens->len > 1; i++) {
        BnToken token = g_array_index(tokens, BnToken, i);
        bool is_omitted = is_stop_word(&token);
        for (guint j = 0; j < word_count; j++)
            is_omitted |= g_str_equal(g_array_index(tokens, BnToken, j).key, token.key);
        if (!is_omitted)
            g_array_index(tokens, BnToken, word_count++) = token;
    }
    if (word_count)
        g_array_set_size(tokens, word_count);
}

/* Returns a bit for each byte of `key`, modulo 32. One edit changes at most two bits. */
static guint32 get_letter_mask(const char *key)
{
    guint32 mask = 0;

    for (; *key; key++)
        mask |= 1U << ((guchar)*key % 32);
    return mask;
}

/* `key` must be owned by `index->strings`. */
static void add_word(BnNameIndex *index, const char *key, BnKnownRecord *record)
{
    IndexedWord *word = g_hash_table_lookup(index->words, key);

    if (!word) {
        GPtrArray **bucket = &index->by_first_byte[(guchar)*key];
        word = g_new(IndexedWord, 1);
        *word = (IndexedWord){key, strlen(key), get_letter_mask(key), g_ptr_array_new()};
        g_hash_table_insert(index->words, (gpointer)key, word);
        *bucket = *bucket ? *bucket : g_ptr_array_new();
        g_ptr_array_add(*bucket, word);
    }
    g_ptr_array_add(word->records, record);
}

/* Lets initials such as "GHA" or "AoW" match as a shortened name. */
static void add_initials(BnNameIndex *index, BnKnownRecord *record)
{
    g_autoptr(GArray) tokens = bn_text_list_tokens(record->name, index->strings);
    g_autoptr(GString) initials = g_string_new(nullptr);

    for (guint i = 0; i < tokens->len; i++)
        g_string_append_unichar(initials, g_utf8_get_char(g_array_index(tokens, BnToken, i).key));
    if (tokens->len >= MIN_INITIAL_COUNT && record->word_count > 1)
        add_word(index, g_string_chunk_insert(index->strings, initials->str), record);
}

void bn_name_index_add(BnNameIndex *index, BnKnownRecord *record)
{
    list_name_words(index, record->name);
    record->word_count = index->tokens->len;
    for (guint i = 0; i < index->tokens->len; i++)
        add_word(index, g_array_index(index->tokens, BnToken, i).key, record);
    if (record->kind == BN_ARMY)
        add_initials(index, record);
}

/* Returns true if at most `edit_count` insertions, deletions, substitutions or transpositions turn
 * `left` into `right`. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most `edit_count`
static bool is_within_distance(const char *left, const char *right, int edit_count)
{
    while (*left && *left == *right) {
        left++;
        right++;
    }
    if (!*left || !*right)
        return strlen(left) + strlen(right) <= (gsize)edit_count;
    if (!edit_count--)
        return false;
    return is_within_distance(left + 1, right + 1, edit_count) ||
           is_within_distance(left + 1, right, edit_count) ||
           is_within_distance(left, right + 1, edit_count) ||
           (left[0] == right[1] && left[1] == right[0] &&
            is_within_distance(left + 2, right + 2, edit_count));
}

static void append_records(GPtrArray *records, const IndexedWord *word)
{
    for (guint i = 0; word && i < word->records->len; i++)
        if (((BnKnownRecord *)word->records->pdata[i])->word_count)
            g_ptr_array_add(records, word->records->pdata[i]);
}

/* Appends the records with a word that `token` abbreviates or, failing that, misspells. */
static BnNameQuality append_similar_records(BnNameIndex *index, const BnToken *token,
                                            GPtrArray *records)
{
    const GPtrArray *bucket = index->by_first_byte[(guchar)*token->key];
    gsize length = strlen(token->key);
    guint32 letters = get_letter_mask(token->key);
    /* A short lower-case prefix is more probably an ordinary word. */
    bool is_distinctive = length > MIN_APPROXIMATE_LENGTH || token->is_capitalised;
    int edit_count = length >= TWO_EDIT_LENGTH ? 2 : 1;

    if (!bucket || length < MIN_APPROXIMATE_LENGTH - 1 || length > MAX_APPROXIMATE_LENGTH)
        return BN_NAME_MISSPELT;
    /* An abbreviation may end in "s", as "Notts" does. */
    gsize prefix_length =
        length - (length > MIN_APPROXIMATE_LENGTH && token->key[length - 1] == 's');
    for (guint i = 0; i < bucket->len && length >= MIN_APPROXIMATE_LENGTH; i++) {
        const IndexedWord *word = bucket->pdata[i];
        if (word->length > length + 1 && !(letters & ~word->letters & ~get_letter_mask("s")) &&
            !strncmp(word->key, token->key, prefix_length))
            append_records(records, word);
    }
    if (records->len)
        return is_distinctive ? BN_NAME_SHORTENED : BN_NAME_MISSPELT;
    for (guint i = 0; i < bucket->len && (length >= MIN_APPROXIMATE_LENGTH || is_distinctive);
         i++) {
        const IndexedWord *word = bucket->pdata[i];
        if (word->length <= length + (gsize)edit_count &&
            word->length + (gsize)edit_count >= length &&
            __builtin_popcount(word->letters ^ letters) <= 2 * edit_count &&
            is_within_distance(word->key, token->key, edit_count))
            append_records(records, word);
    }
    return BN_NAME_MISSPELT;
}

/* Sets `records` to those that have the word `token`, and returns the quality of the match. */
static BnNameQuality list_word_records(BnNameIndex *index, const BnOrderLanguage *language,
                                       const BnToken *token, GPtrArray *records)
{
    g_ptr_array_set_size(records, 0);
    append_records(records, g_hash_table_lookup(index->words, token->key));
    if (records->len || token->type != BN_TOKEN_WORD ||
        bn_order_language_get_classes(language, token->key))
        return BN_NAME_EXACT;
    for (char **rule = language->name_suffix_rules; *rule && !records->len; rule++) {
        g_autofree char *stem = bn_word_apply_suffix_rule(token->key, *rule);
        append_records(records, stem ? g_hash_table_lookup(index->words, stem) : nullptr);
    }
    return records->len ? BN_NAME_DERIVED : append_similar_records(index, token, records);
}

/* Returns a new array of the distinct `records` that are also in `filter`. */
static GPtrArray *intersect_records(const GPtrArray *records, const GPtrArray *filter)
{
    g_autoptr(GHashTable) remaining = g_hash_table_new(nullptr, nullptr);
    GPtrArray *result = g_ptr_array_new();

    for (guint i = 0; i < filter->len; i++)
        g_hash_table_add(remaining, filter->pdata[i]);
    for (guint i = 0; i < records->len; i++)
        if (g_hash_table_remove(remaining, records->pdata[i]))
            g_ptr_array_add(result, records->pdata[i]);
    return result;
}

/* Returns a new array of the `records` whose name has exactly `word_count` words, or nullptr. */
static GPtrArray *select_complete_names(const GPtrArray *records, guint word_count)
{
    GPtrArray *complete = nullptr;

    for (guint i = 0; i < records->len; i++)
        if (((BnKnownRecord *)records->pdata[i])->word_count == word_count) {
            complete = complete ? complete : g_ptr_array_new();
            g_ptr_array_add(complete, records->pdata[i]);
        }
    return complete;
}

static bool repeats_word(const BnToken *tokens, guint index)
{
    for (guint i = 0; i < index; i++)
        if (g_str_equal(tokens[i].key, tokens[index].key))
            return true;
    return false;
}

BnNameMatch bn_name_index_match(BnNameIndex *index, const BnOrderLanguage *language,
                                const BnToken *tokens, guint count)
{
    g_autoptr(GPtrArray) word_records = g_ptr_array_new();
    g_autoptr(GPtrArray) candidates = nullptr;
    BnNameMatch match = {};
    BnNameQuality quality = BN_NAME_EXACT;
    guint word_count = 0;
    bool has_distinctive_word = false;

    for (guint i = 0; i < MIN(count, MAX_NAME_TOKENS); i++) {
        const BnToken *token = &tokens[i];
        if (token->type == BN_TOKEN_QUOTATION ||
            (token->type == BN_TOKEN_SYMBOL && !bn_token_is_symbol(token, ".")))
            break;
        if (i && is_stop_word(token))
            continue;

        BnNameQuality word_quality = list_word_records(index, language, token, word_records);
        if (!word_records->len || repeats_word(tokens, i))
            break;
        GPtrArray *narrowed =
            intersect_records(candidates ? candidates : word_records, word_records);
        g_clear_pointer(&candidates, g_ptr_array_unref);
        candidates = narrowed;
        if (!candidates->len)
            break;

        quality = MIN(quality, word_quality);
        has_distinctive_word |=
            token->type == BN_TOKEN_WORD && !bn_order_language_get_classes(language, token->key);
        GPtrArray *complete = select_complete_names(candidates, ++word_count);
        if (!complete && !has_distinctive_word && word_count == 1)
            continue;
        g_clear_pointer(&match.records, g_ptr_array_unref);
        match = (BnNameMatch){complete ? complete : g_ptr_array_ref(candidates), i + 1,
                              complete ? quality : MIN(quality, BN_NAME_SHORTENED)};
    }
    return match;
}

GPtrArray *bn_name_index_find_exact(BnNameIndex *index, const char *text)
{
    g_autoptr(GPtrArray) candidates = nullptr;

    list_name_words(index, text);
    for (guint i = 0; i < index->tokens->len; i++) {
        const IndexedWord *word =
            g_hash_table_lookup(index->words, g_array_index(index->tokens, BnToken, i).key);
        if (!word)
            return nullptr;
        GPtrArray *narrowed =
            intersect_records(candidates ? candidates : word->records, word->records);
        g_clear_pointer(&candidates, g_ptr_array_unref);
        candidates = narrowed;
    }

    GPtrArray *complete =
        candidates ? select_complete_names(candidates, index->tokens->len) : nullptr;
    if (!complete)
        return nullptr;
    /* Names that differ only in accents, case or word order are distinguished by their spelling. */
    g_autoptr(GPtrArray) identical = g_ptr_array_new();
    for (guint i = 0; i < complete->len; i++)
        if (g_str_equal(((BnKnownRecord *)complete->pdata[i])->name, text))
            g_ptr_array_add(identical, complete->pdata[i]);
    if (!identical->len)
        return complete;
    g_ptr_array_unref(complete);
    return g_steal_pointer(&identical);
}
