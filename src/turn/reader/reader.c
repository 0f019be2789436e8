/* Reads the layout of a post: comments, quoted text, lists, headings, letters and sentences. */
#include "turn/reader/reader.h"

#include "base/text.h"
#include "commands/invocation-text.h"
#include "turn/reader/format.h"
#include "turn/reader/markup.h"
#include "turn/reader/sentence.h"

#include <string.h>

static constexpr guint MAX_HEADING_TERMS = 12;

struct BnOrderReader {
    BnCampaign *campaign;
    BnKnownRecords *known;
    BnNameIndex *index; /* nullptr until it is first needed */
};

typedef struct {
    BnPostState state;
    const char *original; /* the post with its markup */
    char *masked;         /* `state.text` */
    gsize length;
    GStringChunk *strings;
    GArray *tokens; /* of the current line */
    /* Nullable messages that make orders doubtful: in this block, and on the next line. */
    const char *block_doubt, *next_line_doubt;
    bool block_has_content, follows_body;
    bool has_asterisk_bullet; /* an earlier line starts with an unpaired asterisk */
} Post;

BnOrderReader *bn_order_reader_new(BnCampaign *campaign, BnId realm)
{
    BnOrderReader *reader = g_new(BnOrderReader, 1);
    *reader = (BnOrderReader){campaign, .known = bn_known_records_new(campaign, realm)};
    return reader;
}

void bn_order_reader_free(BnOrderReader *reader)
{
    g_clear_pointer(&reader->index, bn_name_index_free);
    bn_known_records_free(reader->known);
    g_free(reader);
}

static BnNameIndex *get_index(BnOrderReader *reader)
{
    if (!reader->index) {
        reader->index = bn_name_index_new();
        for (guint i = 0; i < reader->known->records->len; i++)
            bn_name_index_add(reader->index, reader->known->records->pdata[i]);
    }
    return reader->index;
}

char *bn_order_reader_format_name(BnOrderReader *reader, const BnKind *kind, BnId id)
{
    return bn_order_format_name(get_index(reader), bn_known_records_find(reader->known, kind, id));
}

char *bn_order_reader_format_order(BnOrderReader *reader, const BnInvocation *invocation)
{
    return bn_order_format(reader->known, get_index(reader), invocation);
}

char *bn_order_reader_format_template(BnOrderReader *reader)
{
    return bn_order_format_template(reader->known, get_index(reader));
}

char *bn_order_format_realm_template(BnCampaign *campaign, BnId realm)
{
    g_autoptr(BnOrderReader) reader = g_new(BnOrderReader, 1);

    *reader =
        (BnOrderReader){campaign, .known = bn_known_records_new_for_own_armies(campaign, realm)};
    return bn_order_reader_format_template(reader);
}

bool bn_post_validate(const char *text, gsize length, GError **error)
{
    bool has_content = false, has_control_character = false;

    if (length > BN_MAX_POST_BYTES)
        return bn_set_error(error, BN_ERROR_LIMIT, _("The post is longer than %s bytes."),
                            bn_format_grouped(BN_MAX_POST_BYTES).text);
    for (gsize i = 0; i < length; i++) {
        has_content |= !g_ascii_isspace(text[i]);
        has_control_character |= g_ascii_iscntrl(text[i]) && !g_ascii_isspace(text[i]);
    }
    if (has_control_character || !g_utf8_validate_len(text, length, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("The post is not UTF-8 text."));
    return has_content || bn_set_error(error, BN_ERROR_INVALID, _("The post is empty."));
}

/* --- Lines */

static gsize find_line_end(const Post *post, gsize start)
{
    return start + strcspn(post->masked + start, "\n");
}

static bool is_blank(const Post *post, gsize start, gsize end)
{
    return start + strspn(post->masked + start, " ") >= end;
}

static const BnToken *tokenize_range(Post *post, gsize start, gsize end)
{
    bn_text_tokenize(post->masked, start, end, post->strings, g_array_set_size(post->tokens, 0));
    return (const BnToken *)post->tokens->data;
}

static GArray *parse_terms(const Post *post, const BnToken *tokens, guint count,
                           const BnOrderLanguage **language)
{
    *language = bn_order_language_detect(tokens, count);
    return bn_terms_parse(post->state.index, *language, tokens, count);
}

static bool is_own_name(const Post *post, const BnTerm *term)
{
    for (guint i = 0; term->records && term->quality != BN_NAME_MISSPELT && i < term->records->len;
         i++) {
        const BnKnownRecord *record = term->records->pdata[i];
        if (record->realm == post->state.discourse.known->realm)
            return true;
    }
    return false;
}

/* Returns true if `term` can be part of a label such as "Orders of Wessex, turn 3". */
static bool is_label_term(const Post *post, const BnTerm *term)
{
    const BnWordClasses classes = BN_CLASS(HEADING) | BN_CLASS(FILLER) | BN_CLASS(ARTICLE) |
                                  BN_CLASS(OF) | BN_CLASS(COMMA) | BN_CLASS(AND) | BN_CLASS(AUTHOR);

    return term->type == BN_TERM_NUMBER || bn_term_has_class(term, classes) ||
           (term->records &&
            g_ptr_array_find(term->records, post->state.discourse.known->realm, nullptr));
}

static bool is_label(const Post *post, const GArray *terms)
{
    for (guint i = 0; i < terms->len; i++)
        if (!is_label_term(post, &g_array_index(terms, BnTerm, i)))
            return false;
    return true;
}

/* Returns the only army of the realm that the heading `terms` denotes, or nullptr. */
static BnKnownRecord *find_heading_army(const Post *post, const GArray *terms)
{
    const BnDiscourse *discourse = &post->state.discourse;
    const BnFrameSlot slot = {.kind = BN_ARMY, .is_owned = true};

    for (guint i = 0; i < terms->len; i++) {
        const BnTerm *term = &g_array_index(terms, BnTerm, i);
        if (term->type != BN_TERM_NAME || is_label_term(post, term))
            continue;

        g_autoptr(GPtrArray) records = bn_reference_resolve(discourse, &slot, term, false).records;
        g_autoptr(GPtrArray) armies = bn_reference_filter_records(discourse, &slot, records);
        /* "Army in Kent" distinguishes armies of the same name. */
        const BnTerm *place = i + 2 < terms->len && term[2].records ? term + 2 : nullptr;
        for (guint j = armies->len; place && j > 0 && armies->len > 1; j--)
            if (!g_ptr_array_find(place->records, ((BnKnownRecord *)armies->pdata[j - 1])->county,
                                  nullptr))
                g_ptr_array_remove_index(armies, j - 1);
        return armies->len == 1 ? armies->pdata[0] : nullptr;
    }
    return nullptr;
}

/* Reads the current line as a heading if it is one. A heading governs the rest of its block. */
static bool read_heading(Post *post)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;
    guint count = post->tokens->len;
    bool has_colon = bn_token_is_symbol(&tokens[count - 1], ":");
    bool is_decorated = bn_token_is_symbol(tokens, "#=");
    if (!has_colon && count > MAX_HEADING_TERMS)
        return false;

    const BnOrderLanguage *language;
    g_autoptr(GArray) array = parse_terms(post, tokens, count, &language);
    const BnTerm *terms = (const BnTerm *)array->data;
    BnWordClasses classes = bn_terms_get_classes(terms, array->len);
    guint foreign_count = 0, other_count = 0;
    for (guint i = 0; i < array->len; i++) {
        if (bn_term_is_place(&terms[i])) {
            /* Any other place may be a destination, which must not be dropped. */
            other_count += !i || !(bn_term_has_class(&terms[i - 1], BN_CLASS(IN)) ||
                                   post->masked[terms[i - 1].start] == '(');
            continue;
        }
        if (is_label_term(post, &terms[i]) || is_own_name(post, &terms[i]) ||
            bn_term_has_class(&terms[i], BN_CLASS(IN) | BN_CLASS(ARMY) | BN_CLASS(CORRECTION)))
            continue;
        other_count++;
        foreign_count += terms[i].type == BN_TERM_NAME ||
                         (terms[i].type == BN_TERM_UNKNOWN_NAME &&
                          (terms[i].classes || (!is_decorated && !(classes & BN_CLASS(HEADING)))));
    }

    BnKnownRecord *army = find_heading_army(post, array);
    bool is_only_foreign = foreign_count == other_count && foreign_count;
    bool is_plain = !other_count && (army || is_label(post, array));
    if (!has_colon && !is_decorated && !is_only_foreign && !is_plain)
        return false;

    bool is_harmless =
        is_plain || (!foreign_count && !(classes & BN_HAZARD_CLASSES) &&
                     (!has_colon || classes & (BN_CLASS(HEADING) | BN_CLASS(CORRECTION))));
    post->block_doubt = is_harmless ? nullptr : _("The heading above may change this order.");
    post->block_has_content = false;
    post->state.discourse.heading_army = army;
    if (!is_plain)
        bn_sentence_append_prose(&post->state, tokens[0].start, tokens[count - 1].end, nullptr);
    return true;
}

/* Returns the end of the paragraph whose first line starts at `start`. */
static gsize find_paragraph_end(const Post *post, gsize start)
{
    gsize end = start - 1;

    while (end < post->length && !is_blank(post, end + 1, find_line_end(post, end + 1)))
        end = find_line_end(post, end + 1);
    return end;
}

/* Reads an order such as "Letter to Mercia: text", whose head is the current line's tokens from
 * `first` to the token `colon`. If the line ends there, the text is the next paragraph. On success,
 * sets `*end` to the end of the text. */
static bool read_order_with_body(Post *post, guint first, guint colon, gsize *end)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;
    const BnOrderLanguage *language;
    g_autoptr(GArray) terms = parse_terms(post, tokens + first, colon - first, &language);
    if (terms->len > BN_MAX_SENTENCE_TERMS)
        return false;

    BnPostState *state = &post->state;
    BnClause clause = {state->campaign, &state->discourse,           language,
                       state->text,     (const BnTerm *)terms->data, terms->len,
                       .body = "?"};
    g_auto(BnClauseMatch) probe = bn_clause_match(&clause);
    if (!probe.frame || probe.ignored_count > 1)
        return false;

    gsize line_end = find_line_end(post, tokens[colon].end), body_start = tokens[colon].end;
    bool is_paragraph = is_blank(post, body_start, line_end);
    while (body_start < post->length && strchr(" \n", post->masked[body_start]))
        body_start++;
    *end = is_paragraph ? find_paragraph_end(post, body_start) : line_end;

    g_autofree char *body =
        g_strndup(post->original + body_start, MAX(*end, body_start) - body_start);
    clause.body = g_strstrip(body);
    g_auto(BnClauseMatch) match = bn_clause_match(&clause);
    bn_sentence_append_match(state, &match, tokens[first].start, *end, (BnOrderLink){});
    post->follows_body = *body && match.frame->spec->subject_kind == BN_REALM && strchr(body, ' ');
    return true;
}

/* Returns true if the token `index` of the current line ends a sentence. */
static bool ends_sentence(const Post *post, guint index)
{
    const BnToken *token = &g_array_index(post->tokens, BnToken, index);

    if (index + 1 == post->tokens->len)
        return true;
    if (token->type == BN_TOKEN_QUOTATION)
        return *token->key && strchr(".!", token->key[strlen(token->key) - 1]) &&
               token[1].is_capitalised;
    /* An abbreviation, such as "St." */
    if (index && token[-1].is_capitalised && token[-1].end - token[-1].start <= 2 &&
        bn_token_is_symbol(token, ".") && !bn_order_language_get_classes(nullptr, token[-1].key))
        return false;
    return bn_token_is_symbol(token, ".!?") && !bn_token_is_symbol(token + 1, ".!?)");
}

/* Returns the number of tokens in a request such as "(+2 RP)" at `index`, which only the GM can
 * grant, or 0. */
static guint measure_bonus(const Post *post, guint index)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;
    guint count = post->tokens->len;

    if (index + 2 >= count || !bn_token_is_symbol(&tokens[index], "([") ||
        !bn_token_is_symbol(&tokens[index + 1], "+") || tokens[index + 2].type != BN_TOKEN_NUMBER)
        return 0;
    for (guint i = index + 3; i < MIN(count, index + MAX_HEADING_TERMS); i++)
        if (bn_token_is_symbol(&tokens[i], ")]"))
            return i + 1 == count || ends_sentence(post, i + 1) ? i + 1 - index : 0;
    return 0;
}

static void read_sentence(Post *post, guint start, guint end)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;
    const BnOrderLanguage *language;

    if (start == end || (end == start + 1 && tokens[start].type == BN_TOKEN_SYMBOL))
        return;
    g_autoptr(GArray) terms = parse_terms(post, tokens + start, end - start, &language);
    bn_sentence_read(&post->state, language, (const BnTerm *)terms->data, terms->len);

    /* The sentence may continue on the next line. */
    if (end == post->tokens->len && !bn_token_is_symbol(&tokens[end - 1], ".!?") &&
        (bn_token_is_symbol(&tokens[end - 1], ",") ||
         !(bn_terms_get_classes((const BnTerm *)terms->data, terms->len) & BN_CLASS(VERB))) &&
        bn_terms_get_classes((const BnTerm *)terms->data, terms->len) & BN_HAZARD_CLASSES)
        post->next_line_doubt = _("The line above may change this order.");
}

static void read_sentences(Post *post, guint start)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;

    for (guint i = start;
         i < post->tokens->len && post->state.pending_items->len <= BN_MAX_POST_ITEMS; i++) {
        guint bonus_length = measure_bonus(post, i);
        if (bonus_length) {
            read_sentence(post, start, i);
            bn_sentence_append_prose(&post->state, tokens[i].start,
                                     tokens[i + bonus_length - 1].end,
                                     _("Only the GM can grant a bonus."));
            i += bonus_length - 1;
            start = i + 1;
        } else if (ends_sentence(post, i)) {
            read_sentence(post, start, i + 1);
            start = i + 1;
        }
    }
}

/* Removes a trailing comment from the tokens of the current line. */
static void remove_comment(Post *post)
{
    const BnToken *tokens = (const BnToken *)post->tokens->data;
    guint count = post->tokens->len;

    for (guint i = 0; i < count; i++) {
        const char *text = post->masked + tokens[i].start;
        if (!g_str_has_prefix(text, "//") &&
            !(i && g_str_has_prefix(text - 1, " # ") && !bn_token_is_symbol(tokens, "#")))
            continue;

        const BnOrderLanguage *language;
        g_autoptr(GArray) terms = i ? parse_terms(post, tokens + i, count - i, &language) : nullptr;
        if (terms && bn_terms_get_classes((const BnTerm *)terms->data, terms->len) &
                         (BN_CLASS(CONDITION) | BN_CLASS(NEGATION) | BN_CLASS(RETRACTION)))
            post->state.doubt = _("The comment may change this order.");
        g_array_set_size(post->tokens, i);
        return;
    }
}

/* Appends the quoted text of the line from `start` to `end` as prose, and blanks it. */
static void extract_quoted_text(Post *post, gsize start, gsize end)
{
    gsize first = end, last = start;

    for (gsize i = start; i < end; i++)
        if (post->masked[i] == BN_QUOTED_BYTE) {
            first = MIN(first, i);
            last = i + 1;
            post->masked[i] = ' ';
        }
    if (first < last)
        bn_sentence_append_prose(&post->state, first, last, _("This is quoted or struck out."));
}

static void end_block(Post *post)
{
    post->next_line_doubt = nullptr;
    post->follows_body = false;
    /* A blank line directly below an army's heading leaves that army without orders. */
    post->state.discourse.heading_army = nullptr;
    if (post->block_has_content)
        post->block_doubt = nullptr;
}

/* Returns true if the line from `start` to `end` opens like "Left: 800" or "- Centre 1800". */
static bool is_section_line(Post *post, gsize start, gsize end)
{
    start += bn_markup_measure_list_marker(post->masked + start, end - start);
    const BnToken *tokens = tokenize_range(post, start, end);

    return post->tokens->len > 1 &&
           bn_order_language_get_classes(nullptr, tokens->key) & BN_CLASS(SECTION) &&
           (tokens[1].type == BN_TOKEN_NUMBER || bn_token_is_symbol(&tokens[1], ":-"));
}

/* Joins the consecutive section lines of a deployment, from `start` on, into one list with commas.
 * Returns the end of the last one, or of the line at `start` if it is no section. */
static gsize join_section_lines(Post *post, gsize start)
{
    gsize end = find_line_end(post, start);

    if (!is_section_line(post, start, end))
        return end;
    while (end < post->length) {
        gsize next = end + 1, next_end = find_line_end(post, next);
        if (!is_section_line(post, next, next_end))
            break;
        memset(post->masked + next, ' ',
               bn_markup_measure_list_marker(post->masked + next, next_end - next));
        post->masked[end] = ',';
        end = next_end;
    }
    return end;
}

/* The position of an unpaired run of asterisks in a line. */
typedef enum : int {
    ASTERISK_NONE,
    ASTERISK_BULLET, /* "* Kent" */
    ASTERISK_PREFIX, /* "*Kent" */
    ASTERISK_SUFFIX, /* "Kent*" */
} AsteriskPosition;

static AsteriskPosition find_asterisk(const Post *post, gsize line_start)
{
    const char *line = post->original + line_start;
    const char *end = post->original + find_line_end(post, line_start);
    const char *run = memchr(line, '*', end - line), *run_end = run;

    while (run && run_end < end && *run_end == '*')
        run_end++;
    if (!run || memchr(run_end, '*', end - run_end) || (run > line && run[-1] == '['))
        return ASTERISK_NONE;
    if (line + strspn(line, " \t") == run)
        return run_end < end && g_ascii_isspace(*run_end) ? ASTERISK_BULLET : ASTERISK_PREFIX;
    return is_blank(post, run_end - post->original, end - post->original) ? ASTERISK_SUFFIX
                                                                          : ASTERISK_NONE;
}

/* Sets `is_correction` for the line from `start` to `end`. Returns true if that line may correct a
 * single value in chat style, as "*Kent" does, which is also possible within a list. */
static bool read_asterisk(Post *post, gsize start, gsize end)
{
    AsteriskPosition position = find_asterisk(post, start);
    AsteriskPosition next = end < post->length ? find_asterisk(post, end + 1) : ASTERISK_NONE;
    bool is_leading = position == ASTERISK_BULLET || position == ASTERISK_PREFIX;
    bool is_list_item = is_leading && (post->has_asterisk_bullet || next == position);

    post->has_asterisk_bullet |= is_leading;
    post->state.is_correction =
        position == ASTERISK_SUFFIX || (position == ASTERISK_PREFIX && !is_list_item);
    return position == ASTERISK_BULLET ? !is_list_item : position != ASTERISK_NONE;
}

/* Reads the tokens of the current line, which ends at `end`, as a corrected value. `first_item` is
 * the index of the line's first pending item. */
static void read_corrected_value(Post *post, gsize end, guint first_item)
{
    const BnOrderLanguage *language;
    g_autoptr(GArray) terms =
        parse_terms(post, (const BnToken *)post->tokens->data, post->tokens->len, &language);
    bool has_next_line =
        end < post->length && !is_blank(post, end + 1, find_line_end(post, end + 1));

    /* An army's name above further lines is their heading. */
    if (terms->len <= MAX_HEADING_TERMS && !(has_next_line && find_heading_army(post, terms)))
        bn_sentence_read_corrected_value(&post->state, (const BnTerm *)terms->data, terms->len,
                                         first_item);
}

/* Reads the line that starts at `start`, and any further lines of a letter. Returns their end. */
static gsize read_line(Post *post, gsize start)
{
    BnPostState *state = &post->state;
    gsize end = find_line_end(post, start);

    if (is_blank(post, start, end)) {
        /* A line of markup, such as "[list]", does not end a block. */
        if (start + strspn(post->original + start, " \t\r") >= end)
            end_block(post);
        return end;
    }
    bool may_correct_value = read_asterisk(post, start, end);
    end = join_section_lines(post, start);
    extract_quoted_text(post, start, end);
    gsize marker_length = bn_markup_measure_list_marker(post->masked + start, end - start);
    const BnToken *tokens = tokenize_range(post, start + marker_length, end);

    post->follows_body &= !marker_length;
    state->doubt = post->block_doubt ? post->block_doubt : post->next_line_doubt;
    post->next_line_doubt = nullptr;
    state->follows_condition = false;
    state->discourse = (BnDiscourse){state->discourse.known, state->discourse.heading_army,
                                     .army = state->discourse.heading_army};
    remove_comment(post);
    if (!post->tokens->len)
        return end;

    guint first = 0;
    for (guint i = 1; i < MIN(post->tokens->len, 2 * MAX_HEADING_TERMS); i++) {
        if (!bn_token_is_symbol(&tokens[i], ":"))
            continue;
        if (i > first && read_order_with_body(post, first, i, &end))
            return end;

        const BnOrderLanguage *language;
        g_autoptr(GArray) terms = parse_terms(post, tokens + first, i - first, &language);
        if (i + 1 < post->tokens->len && is_label(post, terms))
            first = i + 1;
    }

    guint first_item = state->pending_items->len;
    if (first || !read_heading(post)) {
        if (post->follows_body && !state->doubt)
            state->doubt = _("This may be part of the letter above. A blank line ends a letter.");
        post->block_has_content = true;
        read_sentences(post, first);
    }
    if (may_correct_value)
        read_corrected_value(post, end, first_item);
    return end;
}

/* --- Results */

static void free_reading(gpointer data)
{
    BnOrderReading *reading = data;
    g_free(reading->order);
    g_free(reading->invocation);
    g_free(reading);
}

static void free_item(gpointer data)
{
    BnPostItem *item = data;
    g_free(item->message);
    g_ptr_array_unref(item->readings);
    g_free(item);
}

static BnPostItem *create_item(BnOrderReader *reader, const BnPendingItem *pending_item)
{
    BnPostItem *item = g_new(BnPostItem, 1);

    *item = (BnPostItem){pending_item->line,
                         pending_item->start,
                         pending_item->end,
                         pending_item->status,
                         g_strdup(pending_item->message ? pending_item->message : ""),
                         g_ptr_array_new_with_free_func(free_reading)};
    for (guint i = 0; pending_item->candidates && i < pending_item->candidates->len; i++) {
        const BnCandidate *candidate = pending_item->candidates->pdata[i];
        BnOrderReading *reading = g_new(BnOrderReading, 1);
        *reading = (BnOrderReading){bn_order_reader_format_order(reader, candidate->invocation),
                                    bn_invocation_print(candidate->invocation, reader->campaign)};
        g_ptr_array_add(item->readings, reading);
    }
    return item;
}

static int compare_item_positions(gconstpointer left, gconstpointer right)
{
    gsize left_start = (*(BnPostItem *const *)left)->start,
          right_start = (*(BnPostItem *const *)right)->start;
    return (left_start > right_start) - (left_start < right_start);
}

GPtrArray *bn_order_reader_parse_post(BnOrderReader *reader, const char *text, gsize length,
                                      GError **error)
{
    if (!bn_post_validate(text, length, error))
        return nullptr;

    g_autofree char *masked = bn_markup_mask(text, length);
    g_autoptr(GArray) pending_items = bn_pending_items_new();
    g_autoptr(GArray) tokens = g_array_new(false, false, sizeof(BnToken));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    Post post = {{reader->campaign,
                  get_index(reader),
                  {.known = reader->known},
                  masked,
                  pending_items,
                  .line = 1},
                 text,
                 masked,
                 length,
                 strings,
                 .tokens = tokens};

    for (gsize start = 0; start < length && pending_items->len <= BN_MAX_POST_ITEMS;) {
        gsize end = read_line(&post, start);
        for (; start <= end; start++)
            post.state.line += start < length && post.masked[start] == '\n';
    }

    GPtrArray *items = nullptr;
    if (pending_items->len > BN_MAX_POST_ITEMS) {
        g_set_error(error, BN_ERROR, BN_ERROR_LIMIT,
                    _("The post has more than %s orders and pieces of prose."),
                    bn_format_grouped(BN_MAX_POST_ITEMS).text);
    } else {
        items = g_ptr_array_new_with_free_func(free_item);
        for (guint i = 0; i < pending_items->len; i++)
            g_ptr_array_add(items,
                            create_item(reader, &g_array_index(pending_items, BnPendingItem, i)));
        g_ptr_array_sort(items, compare_item_positions);
    }
    bn_known_records_reset(reader->known);
    return items;
}
