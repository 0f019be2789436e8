#include "turn/reader/thread.h"

#include "store/records/turn.h"
#include "turn/reader/language.h"
#include "turn/reader/markup.h"

#include <string.h>

static constexpr guint MAX_HEADING_TOKENS = 24;
static constexpr guint MAX_NAME_TOKENS = 8;

typedef struct {
    GHashTable *authors; /* maps the joined token keys of a name to an Author */
    GStringChunk *strings;
} AuthorIndex;

typedef struct {
    BnId realm;    /* 0 if the name belongs to several realms */
    bool is_realm; /* the name of a realm or of its player, not of a character */
} Author;

typedef enum : int {
    HEADING_INLINE,   /* "Wessex: march to Kent" */
    HEADING_BARE,     /* "Wessex" */
    HEADING_LABELLED, /* "== Wessex ==" or "Orders of Wessex" */
    HEADING_AUTHORED, /* "Alfred wrote:", or a name with a timestamp */
} HeadingStyle;

typedef struct {
    BnId realm; /* 0 if the line is no heading */
    HeadingStyle style;
    gsize post_start;
} Heading;

static char *join_keys(const BnToken *tokens, guint count)
{
    GString *key = g_string_new(nullptr);
    for (guint i = 0; i < count; i++)
        g_string_append_c(g_string_append(key, tokens[i].key), ' ');
    return g_string_free(key, false);
}

static void add_author(AuthorIndex *index, const char *name, Author author)
{
    g_autoptr(GArray) tokens = bn_text_list_tokens(name, index->strings);
    const BnToken *first = (const BnToken *)tokens->data;
    guint article_count =
        tokens->len > 1 && bn_order_language_get_classes(nullptr, first->key) & BN_CLASS(ARTICLE);
    g_autofree char *key = join_keys(first + article_count, tokens->len - article_count);
    Author *existing = g_hash_table_lookup(index->authors, key);

    if (!existing)
        g_hash_table_insert(index->authors, g_steal_pointer(&key),
                            g_memdup2(&author, sizeof author));
    else if (existing->is_realm == author.is_realm && existing->realm != author.realm)
        existing->realm = 0;
}

/* Returns the author with the longest name at the start of `tokens`, and sets `*length`. */
static const Author *match_author(const AuthorIndex *index, const BnToken *tokens, guint count,
                                  guint *length)
{
    for (*length = MIN(count, MAX_NAME_TOKENS); *length; (*length)--) {
        g_autofree char *key = join_keys(tokens, *length);
        const Author *author = g_hash_table_lookup(index->authors, key);
        if (author)
            return author;
    }
    return nullptr;
}

static BnWordClasses get_token_classes(const BnToken *token)
{
    return bn_order_language_get_classes(nullptr, token->key);
}

/* Returns the realm of which the `count` `tokens` are a heading, or 0. A heading consists of names
 * of one realm, and of words such as "orders", "wrote" and those of a timestamp. */
static BnId find_heading_realm(const AuthorIndex *index, const BnToken *tokens, guint count)
{
    const BnWordClasses label_classes =
        BN_CLASS(HEADING) | BN_CLASS(AUTHOR) | BN_CLASS(ARTICLE) | BN_CLASS(OF) | BN_CLASS(FILLER);
    BnId realm = 0;
    bool is_marked = false, has_realm_name = false;
    guint other_count = 0;

    for (guint i = 0, length; i < count && count <= MAX_HEADING_TOKENS; i += MAX(1, length)) {
        const Author *author = match_author(index, tokens + i, count - i, &length);
        BnWordClasses classes = author ? 0 : get_token_classes(&tokens[i]);

        if (author && realm && author->realm != realm)
            return 0;
        if (author) {
            realm = author->realm;
            has_realm_name |= author->is_realm;
        } else if (classes & (BN_CLASS(VERB) | BN_CLASS(TO)) && !(classes & BN_CLASS(AUTHOR))) {
            return 0;
        } else if (tokens[i].type == BN_TOKEN_WORD || tokens[i].type == BN_TOKEN_QUOTATION) {
            other_count += !(classes & label_classes);
            is_marked |= (classes & BN_CLASS(AUTHOR)) != 0;
        }
    }
    /* A character's name alone introduces the orders of his army, within a post. */
    if (!has_realm_name && !is_marked)
        return 0;
    return other_count <= (is_marked ? 2 : 0) ? realm : 0;
}

static HeadingStyle get_heading_style(const BnToken *tokens, guint count)
{
    HeadingStyle style = HEADING_BARE;

    for (guint i = 0; i < count; i++) {
        BnWordClasses classes = tokens[i].type == BN_TOKEN_WORD ? get_token_classes(&tokens[i]) : 0;
        if (classes & BN_CLASS(AUTHOR))
            return HEADING_AUTHORED;
        if (classes & BN_CLASS(HEADING) || bn_token_is_symbol(&tokens[i], "#="))
            style = HEADING_LABELLED;
    }
    return style;
}

/* Reads the line from `start` to `end` as the heading of a post. */
static Heading read_heading(AuthorIndex *index, const char *text, gsize start, gsize end)
{
    g_autoptr(GArray) array = g_array_new(false, false, sizeof(BnToken));

    if (memchr(text + start, BN_QUOTED_BYTE, end - start))
        return (Heading){};
    bn_text_tokenize(text, start, end, index->strings, array);

    const BnToken *tokens = (const BnToken *)array->data;
    /* A salutation or an exclamation names someone other than the author. */
    bool is_address = array->len && bn_token_is_symbol(&tokens[array->len - 1], ",!?");
    BnId realm = is_address ? 0 : find_heading_realm(index, tokens, array->len);
    if (realm)
        return (Heading){realm, get_heading_style(tokens, array->len), end + (text[end] == '\n')};
    for (guint i = 1; i < MIN(array->len, MAX_HEADING_TOKENS); i++)
        if (bn_token_is_symbol(&tokens[i], ":") && text[tokens[i].end] == ' ')
            return (Heading){find_heading_realm(index, tokens, i), HEADING_INLINE, tokens[i].end};
    return (Heading){};
}

/* Returns true if the first line of the post at `start` is an order that opens like "EDIT:" or
 * "Also". */
static bool is_addendum(AuthorIndex *index, const char *text, gsize start)
{
    g_autoptr(GArray) array = g_array_new(false, false, sizeof(BnToken));
    BnWordClasses classes = 0;

    start += strspn(text + start, " \n");
    bn_text_tokenize(text, start, start + strcspn(text + start, "\n"), index->strings, array);

    const BnToken *tokens = (const BnToken *)array->data;
    for (guint i = 1; i < array->len; i++)
        classes |= get_token_classes(&tokens[i]);
    return classes & (BN_CLASS(VERB) | BN_CLASS(TO)) &&
           get_token_classes(tokens) & (BN_CLASS(CORRECTION) | BN_CLASS(ADDITION)) &&
           !bn_token_is_symbol(&tokens[array->len - 1], ":");
}

static void append_post(GArray *posts, const char *text, BnThreadPost post)
{
    if (post.start + strspn(text + post.start, " \t\r\n") < post.end)
        g_array_append_val(posts, post);
}

GArray *bn_thread_split_posts(BnCampaign *campaign, const char *text)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(GHashTable) authors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    AuthorIndex index = {authors, strings};
    gsize length = strlen(text);
    g_autofree char *masked = bn_markup_mask(text, length);
    GArray *posts = g_array_new(false, false, sizeof(BnThreadPost));
    BnThreadPost post = {};
    Heading first = {};
    bool follows_blank_line = true;

    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        add_author(&index, realm->name, (Author){realm->id, true});
    BN_FOREACH (BnPlayer, player, bn_store_list_all(store, BN_PLAYER))
        if (*player->handle)
            add_author(&index, player->handle, (Author){player->realm, true});
    BN_FOREACH (BnCharacter, character, bn_store_list_all(store, BN_CHARACTER))
        add_author(&index, character->name, (Author){character->realm, false});
    for (gsize start = 0, end; start < length; start = end + 1) {
        end = start + strcspn(masked + start, "\n");
        Heading heading = read_heading(&index, masked, start, end);
        bool starts_paragraph = follows_blank_line;

        follows_blank_line = start + strspn(masked + start, " ") >= end;
        /* A signature, or a template's heading below a forum's, continues the post. */
        if (!heading.realm || heading.realm == post.realm)
            continue;
        /* Below a heading line, "Mercia: pay 500" is a topic within the post. */
        if (heading.style == HEADING_INLINE && first.realm && first.style != HEADING_INLINE)
            continue;
        post.end = start;
        append_post(posts, text, post);
        if ((first.realm && heading.style != first.style) ||
            (heading.style == HEADING_BARE && !starts_paragraph)) {
            post = (BnThreadPost){.start = start};
            continue;
        }
        first = first.realm ? first : heading;
        post = (BnThreadPost){.realm = heading.realm,
                              .start = heading.post_start,
                              .is_addendum = is_addendum(&index, masked, heading.post_start)};
    }
    post.end = length;
    append_post(posts, text, post);
    return posts;
}
