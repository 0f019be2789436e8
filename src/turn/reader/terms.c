#include "turn/reader/terms.h"

static constexpr gint64 MIN_MULTIPLIER = 100;

typedef struct {
    BnNameIndex *index;
    const BnOrderLanguage *language;
    const BnToken *tokens;
    guint count;
    GArray *terms;
} Lexer;

bool bn_term_has_class(const BnTerm *term, BnWordClasses classes)
{
    return term->type == BN_TERM_PHRASE && term->classes & classes;
}

bool bn_term_is_ordinary_word(const BnTerm *term)
{
    return term->type == BN_TERM_UNKNOWN_WORD ||
           (term->type == BN_TERM_NAME && !term->is_capitalised && term->quality < BN_NAME_DERIVED);
}

bool bn_term_is_name(const BnTerm *term)
{
    return term->type == BN_TERM_UNKNOWN_NAME ||
           (term->type == BN_TERM_NAME && !bn_term_is_ordinary_word(term));
}

BnWordClasses bn_terms_get_classes(const BnTerm *terms, guint count)
{
    BnWordClasses classes = 0;
    for (guint i = 0; i < count; i++)
        if (terms[i].type == BN_TERM_PHRASE)
            classes |= terms[i].classes;
    return classes;
}

guint bn_terms_find_class(const BnTerm *terms, guint count, BnWordClasses classes)
{
    guint index = 0;
    while (index < count && !bn_term_has_class(&terms[index], classes))
        index++;
    return index;
}

static const BnPhrase *match_phrase(const Lexer *lexer, guint index, guint *length)
{
    return bn_order_language_match_phrase(lexer->language, lexer->tokens + index,
                                          lexer->count - index, length);
}

/* Reads digits or number words, their multipliers and their unit. Returns the next token index. */
static guint read_number(const Lexer *lexer, guint index, BnTerm *term)
{
    const BnToken *first = &lexer->tokens[index];
    gint64 total = 0, group = 0;
    guint length;
    bool is_malformed = false, allows_addend = true;

    if (first->type == BN_TOKEN_NUMBER) {
        const BnToken *sign = index ? first - 1 : nullptr;
        group = first->hundredths;
        is_malformed =
            group < 0 || (sign && sign->end == first->start && bn_token_is_symbol(sign, "-"));
        allows_addend = false;
        index++;
    }
    for (const BnPhrase *phrase; (phrase = match_phrase(lexer, index, &length)); index += length) {
        if (phrase->number >= MIN_MULTIPLIER) {
            is_malformed |= __builtin_mul_overflow(group ? group : 100, phrase->number, &group);
            if (phrase->number > MIN_MULTIPLIER) {
                is_malformed |= total != 0;
                total = group;
                group = 0;
            }
        } else if (phrase->number && allows_addend) {
            is_malformed |= __builtin_add_overflow(group, phrase->number * 100, &group);
        } else {
            term->classes = phrase->classes & bn_order_grammar_get()->unit_classes;
            index += term->classes ? length : 0;
            break;
        }
        allows_addend = first->type != BN_TOKEN_NUMBER && phrase->number >= 20;
    }
    is_malformed |= __builtin_add_overflow(total, group, &term->hundredths);
    term->type = is_malformed ? BN_TERM_UNKNOWN_WORD : BN_TERM_NUMBER;
    return index;
}

static bool is_adverb(const Lexer *lexer, const BnToken *token)
{
    for (char **suffix = lexer->language->adverb_suffixes; *suffix; suffix++)
        if (g_str_has_suffix(token->key, *suffix))
            return true;
    return false;
}

static const BnTerm *get_last_term(const Lexer *lexer)
{
    return lexer->terms->len ? &g_array_index(lexer->terms, BnTerm, lexer->terms->len - 1)
                             : nullptr;
}

/* Decides between a name and a phrase that start at `token`. */
static bool prefers_name(const Lexer *lexer, const BnToken *token, const BnNameMatch *name,
                         const BnPhrase *phrase, guint phrase_length)
{
    const BnTerm *previous = get_last_term(lexer);

    if (!name->records || name->token_count != phrase_length)
        return name->records && name->token_count > phrase_length;
    if (name->quality != BN_NAME_EXACT || phrase->classes & BN_HAZARD_CLASSES)
        return false;
    if (phrase->classes & BN_CLASS(VERB))
        return token->is_capitalised && previous &&
               bn_term_has_class(previous, bn_order_grammar_get()->role_classes | BN_CLASS(VERB));
    return token->is_capitalised || phrase_length > 1 ||
           (previous && bn_term_has_class(previous, BN_CLASS(TO) | BN_CLASS(VIA)));
}

/* Narrows `term` by the public id in a following "#12". Returns the next token index. */
static guint read_id_suffix(const Lexer *lexer, guint index, BnTerm *term)
{
    if (index + 1 >= lexer->count || !bn_token_is_symbol(&lexer->tokens[index], "#"))
        return index;
    GPtrArray *matches = g_ptr_array_new();
    for (guint i = 0; i < term->records->len; i++) {
        BnKnownRecord *record = term->records->pdata[i];
        if (record->kind != BN_ARMY && record->kind != BN_CHARACTER &&
            record->id * 100 == lexer->tokens[index + 1].hundredths)
            g_ptr_array_add(matches, record);
    }
    bool has_match = matches->len;
    g_ptr_array_unref(has_match ? term->records : matches);
    if (has_match)
        term->records = matches;
    return has_match ? index + 2 : index;
}

/* Sets the type and the value of the term at token `index`. Returns the next token index. */
static guint read_term(const Lexer *lexer, guint index, BnTerm *term)
{
    const BnToken *token = &lexer->tokens[index];

    if (token->type == BN_TOKEN_QUOTATION) {
        term->quoted_text = token->key;
        term->records = bn_name_index_find_exact(lexer->index, token->key);
        term->type = term->records ? BN_TERM_NAME : BN_TERM_QUOTATION;
        term->quality = BN_NAME_EXACT;
        return term->records ? read_id_suffix(lexer, index + 1, term) : index + 1;
    }

    guint phrase_length;
    const BnPhrase *phrase = match_phrase(lexer, index, &phrase_length);
    BnNameMatch name =
        bn_name_index_match(lexer->index, lexer->language, token, lexer->count - index);
    if (prefers_name(lexer, token, &name, phrase, phrase_length)) {
        term->type = BN_TERM_NAME;
        term->records = name.records;
        term->quality = name.quality;
        for (guint i = 0; i < name.token_count; i++)
            term->is_capitalised |= token[i].is_capitalised;
        return read_id_suffix(lexer, index + name.token_count, term);
    }
    g_clear_pointer(&name.records, g_ptr_array_unref);
    if (token->type == BN_TOKEN_NUMBER || (phrase && phrase->number))
        return read_number(lexer, index, term);
    if (phrase ||
        (token->type == BN_TOKEN_WORD && !token->is_capitalised && is_adverb(lexer, token))) {
        term->type = BN_TERM_PHRASE;
        term->classes = phrase ? phrase->classes : BN_CLASS(FILLER);
        return index + MAX(1, phrase_length);
    }
    term->type = token->is_capitalised ? BN_TERM_UNKNOWN_NAME : BN_TERM_UNKNOWN_WORD;
    return index + 1;
}

static void clear_term(gpointer term)
{
    g_clear_pointer(&((BnTerm *)term)->records, g_ptr_array_unref);
}

static bool can_extend_unknown_name(const BnTerm *term)
{
    return term->is_capitalised &&
           (term->type == BN_TERM_UNKNOWN_NAME || bn_term_has_class(term, BN_CLASS(ARMY)) ||
            (term->type == BN_TERM_NAME && term->quality < BN_NAME_DERIVED));
}

/* Merges each run such as "Great Heathen Army" or "Host of the Boroughs" into one unknown name. */
static void merge_unknown_names(GArray *array)
{
    for (guint i = 0; i < array->len; i++) {
        BnTerm *terms = &g_array_index(array, BnTerm, 0);
        guint last = i;
        bool has_unknown_name = terms[i].type == BN_TERM_UNKNOWN_NAME;

        if (!can_extend_unknown_name(&terms[i]) && !bn_term_has_class(&terms[i], BN_CLASS(FILLER)))
            continue;
        if (!terms[i].is_capitalised || (!i && bn_term_has_class(&terms[i], BN_CLASS(FILLER))))
            continue;
        for (guint j = i + 1; j < array->len; j++) {
            if (can_extend_unknown_name(&terms[j])) {
                has_unknown_name |= terms[j].type == BN_TERM_UNKNOWN_NAME;
                last = j;
            } else if (!bn_term_has_class(&terms[j], BN_CLASS(OF)) &&
                       !(bn_term_has_class(&terms[j], BN_CLASS(ARTICLE)) &&
                         bn_term_has_class(&terms[j - 1], BN_CLASS(OF)))) {
                break;
            }
        }
        if (!has_unknown_name || last == i)
            continue;
        clear_term(&terms[i]);
        terms[i] = (BnTerm){BN_TERM_UNKNOWN_NAME, terms[i].start, terms[last].end,
                            .classes = BN_CLASS(ARMY), .is_capitalised = true};
        g_array_remove_range(array, i + 1, last - i);
    }
}

/* Returns the first term after `index` that is not a filler or "to", or nullptr. */
static const BnTerm *find_next_content(const BnTerm *terms, guint count, guint index)
{
    for (guint i = index + 1; i < count; i++)
        if (bn_term_has_class(&terms[i], BN_CLASS(VERB)) ||
            !bn_term_has_class(&terms[i], BN_CLASS(FILLER) | BN_CLASS(TO) | BN_CLASS(PASSIVE)))
            return &terms[i];
    return nullptr;
}

/* Reclassifies the words whose meaning depends on their neighbours. */
static void apply_context(BnTerm *terms, guint count)
{
    for (guint i = 0; i < count; i++) {
        BnTerm *term = &terms[i];
        const BnTerm *next = find_next_content(terms, count, i);
        bool precedes_verb = next && bn_term_has_class(next, BN_CLASS(VERB));

        if (bn_term_has_class(term, BN_CLASS(AUXILIARY) | BN_CLASS(COPULA))) {
            bool is_inverted = !i && !(count > 1 && bn_term_has_class(term + 1, BN_CLASS(VERB)));
            if (is_inverted)
                term->classes = BN_CLASS(QUESTION);
            else if (precedes_verb || term->classes & BN_CLASS(AUXILIARY))
                term->classes |= BN_CLASS(FILLER);
        } else if (!i && bn_term_has_class(term, BN_CLASS(INITIAL))) {
            /* "Have Wareham rebuilt" is an order, and "Have rebuilt Wareham" is not. */
            term->classes |= BN_CLASS(FILLER) | (precedes_verb ? 0 : BN_CLASS(PASSIVE));
        } else if (bn_term_has_class(term, BN_CLASS(PARTICIPLE)) &&
                   bn_terms_find_class(terms, i, BN_CLASS(PASSIVE)) == i) {
            term->classes |= BN_CLASS(REPORT);
        } else if (!i && term->type == BN_TERM_UNKNOWN_NAME && !term->classes && count > 1 &&
                   !bn_term_has_class(term + 1, BN_CLASS(VERB) | BN_CLASS(AUXILIARY) |
                                                    BN_CLASS(COMMA) | BN_CLASS(ARROW))) {
            /* The first word of a sentence is capitalised anyway. */
            term->type = BN_TERM_UNKNOWN_WORD;
        }
    }
}

GArray *bn_terms_parse(BnNameIndex *index, const BnOrderLanguage *language, const BnToken *tokens,
                       guint count)
{
    Lexer lexer = {index, language, tokens, count, g_array_new(false, false, sizeof(BnTerm))};

    g_array_set_clear_func(lexer.terms, clear_term);
    for (guint i = 0; i < count;) {
        BnTerm term = {.start = tokens[i].start, .is_capitalised = tokens[i].is_capitalised};
        i = read_term(&lexer, i, &term);
        term.end = tokens[i - 1].end;
        g_array_append_val(lexer.terms, term);
    }
    merge_unknown_names(lexer.terms);
    apply_context((BnTerm *)lexer.terms->data, lexer.terms->len);
    return lexer.terms;
}

bool bn_term_is_place(const BnTerm *term)
{
    const BnKnownRecord *record = term->records ? term->records->pdata[0] : nullptr;
    return record && (record->kind == BN_COUNTY || record->kind == BN_SETTLEMENT);
}
