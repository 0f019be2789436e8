#include "turn/reader/sentence.h"

#include "base/text.h"

static constexpr guint MAX_IGNORED_TERMS = 3;
static constexpr guint MAX_CLAUSE_ENDS = 16;
static constexpr int MAX_QUOTED_LENGTH = 60;
static constexpr BnWordClasses CONJUNCTION_CLASSES =
    BN_CLASS(AND) | BN_CLASS(THEN) | BN_CLASS(COMMA);
static constexpr BnWordClasses NEUTRAL_CLASSES = CONJUNCTION_CLASSES | BN_CLASS(FILLER) |
                                                 BN_CLASS(ARTICLE) | BN_CLASS(SELF) |
                                                 BN_CLASS(CORRECTION);

typedef struct {
    BnPostState *state;
    const BnOrderLanguage *language;
    const BnTerm *terms;
    guint count;
    BnOrderLink link;
    const BnOrderFrame *previous_frame; /* of the previous clause; nullable */
    guint previous_item; /* the index in the pending items of that clause's first item */
    const BnKnownRecord *marching_army; /* ordered to march by an earlier clause; nullable */
} Sentence;

void bn_sentence_append_prose(BnPostState *state, gsize start, gsize end, const char *message)
{
    BnPendingItem *last =
        state->pending_items->len
            ? &g_array_index(state->pending_items, BnPendingItem, state->pending_items->len - 1)
            : nullptr;

    if (last && last->line == state->line && last->status == BN_POST_ITEM_PROSE && !last->message &&
        !message)
        last->end = end;
    else
        bn_pending_items_append(state->pending_items,
                                (BnPendingItem){state->line, start, end, BN_POST_ITEM_PROSE,
                                                .message = g_strdup(message)},
                                (BnOrderLink){});
}

static char *copy_term_text(const BnPostState *state, const BnTerm *term)
{
    g_autofree char *text = g_strndup(state->text + term->start, term->end - term->start);
    return bn_truncate_text(text, MAX_QUOTED_LENGTH);
}

/* Returns a new message for the problem of `match`, or nullptr if it has none. */
static char *format_problem(const BnPostState *state, const BnClauseMatch *match)
{
    const BnTerm *term = match->ignored_term && match->problem < BN_PROBLEM_NOT_OWNED
                             ? match->ignored_term
                             : match->problem_term;
    g_autofree char *words = term ? copy_term_text(state, term) : nullptr;

    if (term && term == match->ignored_term)
        return g_strdup_printf(_("“%s” was not understood in this order."), words);
    switch (match->problem) {
    case BN_PROBLEM_NONE:
        return nullptr;
    case BN_PROBLEM_INEXACT_WORDING:
        return g_strdup(_("This may mean something else."));
    case BN_PROBLEM_AMBIGUOUS:
        return g_strdup(_("This fits more than one army, place or order."));
    case BN_PROBLEM_MISSPELT_NAME:
        return g_strdup_printf(_("“%s” seems to be misspelt."), words);
    case BN_PROBLEM_NUMBER:
        return g_strdup(_("The number does not fit this order."));
    case BN_PROBLEM_ARMY_STATE:
        return g_strdup(_("No army of the realm is in a position to do this."));
    case BN_PROBLEM_UNKNOWN_NAME:
        if (words && bn_known_records_has_battle_side(state->discourse.known, words))
            return g_strdup_printf(
                _("The realm knows “%s” from a battle, but has no current report of that army."),
                words);
        return g_strdup_printf(_("The realm knows nothing called “%s”."), words);
    case BN_PROBLEM_INCOMPLETE:
        return g_strdup(_("A name or a number is missing, or does not fit this order."));
    case BN_PROBLEM_NOT_OWNED:
        return g_strdup(_("A realm commands only what is its own."));
    case BN_PROBLEM_UNKNOWN_ARMY:
        return g_strdup_printf(_("“%s” is not an army or a leader of the realm."), words);
    }
    return nullptr;
}

static const char *get_new_army_name(const BnCandidate *candidate)
{
    for (int i = 0; i < candidate->frame->slot_count; i++)
        if (candidate->frame->slots[i].is_name)
            return bn_invocation_get_text(candidate->invocation,
                                          candidate->frame->slots[i].parameter->field.name);
    return nullptr;
}

/* Returns the army that receives the troops of `candidate`, or nullptr. */
static BnKnownRecord *find_receiving_army(const BnPostState *state, const BnCandidate *candidate)
{
    for (int i = 0; i < candidate->frame->slot_count; i++) {
        const BnFrameSlot *slot = &candidate->frame->slots[i];
        if (slot->inherits_heading)
            return bn_known_records_find(
                state->discourse.known, BN_ARMY,
                bn_invocation_get_number(candidate->invocation, slot->parameter->field.name));
    }
    return nullptr;
}

static bool is_route_order(const BnOrderFrame *frame)
{
    for (int i = 0; i < frame->slot_count; i++)
        if (frame->slots[i].is_route)
            return true;
    return false;
}

static bool has_name_slot(const BnOrderFrame *frame)
{
    for (int i = 0; i < frame->slot_count; i++)
        if (frame->slots[i].is_name)
            return true;
    return false;
}

static void update_discourse(BnPostState *state, const BnCandidate *candidate, bool is_certain)
{
    BnDiscourse *discourse = &state->discourse;
    BnKnownRecord *county = candidate->place ? candidate->place->county : nullptr;
    const char *name = get_new_army_name(candidate);
    BnKnownRecord *receiver = find_receiving_army(state, candidate);

    if (candidate->place)
        discourse->place = candidate->place;
    if (candidate->actor && is_route_order(candidate->frame))
        candidate->actor->ordered_destination = county;
    if (receiver) {
        discourse->army = receiver;
    } else if (name) {
        discourse->army = bn_known_records_add_future_army(
            discourse->known, name, candidate->actor ? candidate->actor->county : county);
        discourse->army->is_uncertain = !is_certain;
        bn_name_index_add(state->index, discourse->army);
    } else if (has_name_slot(candidate->frame)) {
        discourse->army = nullptr;
        discourse->has_unnamed_army = true;
    } else if (candidate->actor) {
        discourse->army = candidate->actor;
    }
}

void bn_sentence_append_match(BnPostState *state, const BnClauseMatch *match, gsize start,
                              gsize end, BnOrderLink link)
{
    g_autofree char *problem = format_problem(state, match);
    const char *message = problem ? problem : state->doubt;
    BnPendingItem item = {state->line, start, end,
                          .status = message ? BN_POST_ITEM_DOUBTFUL : BN_POST_ITEM_OK};

    if (match->problem >= BN_PROBLEM_NOT_OWNED)
        item.status = BN_POST_ITEM_REFUSED;
    if (item.status == BN_POST_ITEM_REFUSED || !match->orders->len) {
        item.message = g_strdup(message);
        bn_pending_items_append(state->pending_items, item, link);
        return;
    }
    for (guint i = 0; i < match->orders->len; i++) {
        item.candidates = g_ptr_array_ref(match->orders->pdata[i]);
        item.message = g_strdup(message);
        if (item.candidates->len == 1)
            update_discourse(state, item.candidates->pdata[0], !message);
        bn_pending_items_append(state->pending_items, item, link);
    }
}

/* --- Clauses */

static BnClauseMatch match_range(const Sentence *sentence, guint start, guint end,
                                 const BnOrderFrame *implied_frame)
{
    BnPostState *state = sentence->state;
    return bn_clause_match(&(BnClause){state->campaign, &state->discourse, sentence->language,
                                       state->text, sentence->terms + start, end - start,
                                       .implied_frame = implied_frame});
}

static guint skip_classes(const Sentence *sentence, guint index, BnWordClasses classes)
{
    while (index < sentence->count && bn_term_has_class(&sentence->terms[index], classes) &&
           !bn_term_has_class(&sentence->terms[index], BN_CLASS(VERB) | BN_HAZARD_CLASSES))
        index++;
    return index;
}

static bool has_verb(const Sentence *sentence, guint start, guint end)
{
    return bn_terms_get_classes(sentence->terms + start, end - start) & BN_CLASS(VERB);
}

static guint count_terms(const Sentence *sentence, guint start, guint end,
                         bool (*matches)(const BnTerm *term))
{
    guint count = 0;
    for (guint i = start; i < end; i++)
        count += matches(&sentence->terms[i]);
    return count;
}

static bool is_number(const BnTerm *term)
{
    return term->type == BN_TERM_NUMBER;
}

/* Returns the longest clean match that starts at `start` and ends before a connective, and sets
 * `*end`. The `frame` of the result is nullptr if there is none. */
static BnClauseMatch find_clean_match(const Sentence *sentence, guint start, guint *end)
{
    guint attempt_count = 0;

    for (*end = sentence->count; *end > start && attempt_count < MAX_CLAUSE_ENDS; (*end)--) {
        if (*end < sentence->count &&
            (!bn_term_has_class(&sentence->terms[*end], CONJUNCTION_CLASSES | BN_CLASS(TAIL)) ||
             bn_term_has_class(&sentence->terms[*end - 1], CONJUNCTION_CLASSES)))
            continue;

        /* "Pay Dyfed 200, and Powys 300" omits the second verb. */
        bool is_elliptical =
            sentence->previous_frame && !has_verb(sentence, start, *end) &&
            bn_term_has_class(&sentence->terms[start - 1], CONJUNCTION_CLASSES) &&
            count_terms(sentence, start, *end, bn_term_is_name) &&
            !bn_term_has_class(
                &sentence->terms[start],
                ~(NEUTRAL_CLASSES | bn_order_grammar_get()->role_classes | BN_CLASS(ARMY)));
        BnClauseMatch match =
            match_range(sentence, start, *end, is_elliptical ? sentence->previous_frame : nullptr);
        if (bn_clause_match_is_clean(&match) &&
            (!is_elliptical || match.problem <= BN_PROBLEM_MISSPELT_NAME))
            return match;
        bn_clause_match_clear(&match);
        attempt_count++;
    }
    return (BnClauseMatch){};
}

/* Returns the index of the conjunction before the next verb that can start a clause, or `count`. */
static guint find_clause_boundary(const Sentence *sentence, guint start)
{
    guint boundary = sentence->count;

    for (guint i = start + 1; i < sentence->count; i++) {
        if (bn_term_has_class(&sentence->terms[i], CONJUNCTION_CLASSES)) {
            boundary = bn_term_has_class(&sentence->terms[i - 1], CONJUNCTION_CLASSES)
                           ? MIN(boundary, i)
                           : i;
        } else if (bn_term_has_class(&sentence->terms[i], BN_CLASS(VERB)) && boundary < i) {
            return boundary;
        }
    }
    return sentence->count;
}

/* In "Fyrd to Kent, then besiege Rochester", the later verb's frame can absorb the verbless march.
 * Replaces `match` and `*end` with that march if one starts at `start`. */
static void prefer_verbless_march(const Sentence *sentence, guint start, BnClauseMatch *match,
                                  guint *end)
{
    guint boundary = find_clause_boundary(sentence, start);
    if (!match->frame || is_route_order(match->frame) || boundary >= *end ||
        has_verb(sentence, start, boundary))
        return;

    g_auto(BnClauseMatch) march = match_range(sentence, start, boundary, nullptr);
    if (!bn_clause_match_is_clean(&march) || !is_route_order(march.frame))
        return;
    bn_clause_match_clear(match);
    *match = march;
    march.orders = nullptr;
    *end = boundary;
}

static void question_previous_clause(const Sentence *sentence, const char *message)
{
    GArray *pending_items = sentence->state->pending_items;
    for (guint i = sentence->previous_item; sentence->previous_frame && i < pending_items->len; i++)
        bn_pending_item_mark_doubtful(&g_array_index(pending_items, BnPendingItem, i), message);
}

/* Returns true if the terms `start` to `end`, which follow an order, state a purpose, a manner or
 * another action, and so cannot change that order. `start` is a connective. */
static bool is_harmless_tail(const Sentence *sentence, guint start, guint end)
{
    const BnTerm *terms = sentence->terms;
    guint connective = skip_classes(sentence, start, BN_CLASS(COMMA));
    if (connective >= end)
        return true;

    guint first = skip_classes(sentence, connective + 1, NEUTRAL_CLASSES);
    bool starts_action =
        bn_term_has_class(&terms[connective], BN_CLASS(TO) | BN_CLASS(AND) | BN_CLASS(THEN)) &&
        first < end &&
        (bn_term_is_ordinary_word(&terms[first]) ||
         bn_term_has_class(&terms[first], BN_CLASS(VERB)));
    if (bn_terms_get_classes(terms + start, end - start) & BN_CLASS(PARTIAL))
        return false;
    /* "And give them to Odda" says where the result of the order goes. */
    if (starts_action && !bn_term_has_class(&terms[connective], BN_CLASS(TO)))
        return is_route_order(sentence->previous_frame) ||
               !(bn_terms_get_classes(terms + start, end - start) & BN_CLASS(PRONOUN));
    return bn_term_has_class(&terms[connective], BN_CLASS(TAIL)) &&
           !count_terms(sentence, start, end, is_number) &&
           (starts_action || !count_terms(sentence, start, end, bn_term_is_name));
}

/* Returns true if `match` is too poor to show as an order. */
static bool is_prose(const Sentence *sentence, const BnClauseMatch *match, guint start, guint end)
{
    guint ordinary_count = count_terms(sentence, start, end, bn_term_is_ordinary_word);
    bool has_value = count_terms(sentence, start, end, bn_term_is_name) ||
                     count_terms(sentence, start, end, is_number);
    bool is_imperative =
        has_verb(sentence, start, MIN(end, skip_classes(sentence, start, NEUTRAL_CLASSES) + 1));

    if (!match->frame || match->ignored_count > MAX_IGNORED_TERMS + (is_imperative ? 2 : 0))
        return true;
    if (!match->orders->len || match->problem >= BN_PROBLEM_NOT_OWNED)
        return is_imperative ? ordinary_count && !has_value : match->ignored_count;
    return ordinary_count && !has_value;
}

/* An order such as a split is executed before movement, which "march, and split" does not mean. */
static bool precedes_march(const Sentence *sentence, const BnClauseMatch *match)
{
    const GPtrArray *candidates = match->orders->len ? match->orders->pdata[0] : nullptr;
    const BnCandidate *candidate = candidates ? candidates->pdata[0] : nullptr;

    return candidate && sentence->marching_army && candidate->actor == sentence->marching_army &&
           (candidate->frame->spec->order.phase < BN_ORDER_PHASE_MOVEMENT ||
            candidate->frame->actor_state == BN_ACTOR_AVAILABLE);
}

static void append_clause(Sentence *sentence, const BnClauseMatch *match, guint start, guint end)
{
    BnPostState *state = sentence->state;

    if (precedes_march(sentence, match) && !state->doubt)
        state->doubt = _("This would be done before the march, not after it.");
    sentence->previous_frame = match->frame;
    sentence->previous_item = state->pending_items->len;
    bn_sentence_append_match(state, match, sentence->terms[start].start,
                             sentence->terms[end - 1].end, sentence->link);
    if (is_route_order(match->frame))
        sentence->marching_army = state->discourse.army;
    if ((match->problem || match->ignored_count) && !state->doubt)
        state->doubt = _("This may depend on the order before it, which is not settled.");
}

/* Returns true if the terms `start` to `end`, which precede an order, only describe what its actor
 * does, as in "Alfred laughs and marches". Makes that actor the current army. */
static bool read_harmless_preface(const Sentence *sentence, guint start, guint end)
{
    guint index = skip_classes(sentence, start, NEUTRAL_CLASSES);
    if (index >= end)
        return true;
    if (end == sentence->count || !bn_term_has_class(&sentence->terms[end], BN_CLASS(AND)) ||
        count_terms(sentence, index + 1, end, bn_term_is_name) ||
        sentence->terms[index].quality < BN_NAME_SHORTENED)
        return false;

    BnDiscourse *discourse = &sentence->state->discourse;
    BnReference reference =
        bn_reference_resolve(discourse, &(BnFrameSlot){.kind = BN_ARMY, .is_owned = true},
                             &sentence->terms[index], false);
    g_autoptr(GPtrArray) armies = reference.records;
    BnKnownRecord *army = armies->len == 1 ? armies->pdata[0] : nullptr;
    if (!army || army->realm != discourse->known->realm)
        return false;
    discourse->army = army;
    return true;
}

/* Reads the terms from the connective `connective` to the next clause, which have no clean match.
 * Returns the index of their end. */
static guint read_unclean_clause(Sentence *sentence, guint connective, guint start)
{
    BnPostState *state = sentence->state;
    guint end = find_clause_boundary(sentence, start);
    g_auto(BnClauseMatch) match = match_range(sentence, start, end, nullptr);
    const BnTerm *terms = sentence->terms;
    bool is_tail = sentence->previous_frame && is_harmless_tail(sentence, connective, end);
    bool is_separate =
        bn_terms_get_classes(terms + connective, start - connective) & CONJUNCTION_CLASSES;

    bool is_further_order = is_separate && has_verb(sentence, start, end) &&
                            !is_prose(sentence, &match, start, end) &&
                            !(bn_terms_get_classes(terms + start, end - start) & BN_CLASS(PARTIAL));

    if (!is_tail && !is_further_order)
        question_previous_clause(sentence, _("The words after this order may change it."));
    if (sentence->previous_frame && !is_separate &&
        !has_verb(sentence, start, MIN(end, start + 1))) {
        for (guint i = sentence->previous_item; i < state->pending_items->len; i++)
            g_array_index(state->pending_items, BnPendingItem, i).end = terms[end - 1].end;
    } else if (!is_prose(sentence, &match, start, end)) {
        append_clause(sentence, &match, start, end);
    } else {
        bn_sentence_append_prose(state, terms[start].start, terms[end - 1].end, nullptr);
        if (!is_tail && end < sentence->count && !state->doubt &&
            !read_harmless_preface(sentence, start, end))
            state->doubt = _("The words before this order may change it.");
    }
    return end;
}

static void read_clauses(Sentence *sentence)
{
    for (guint position = 0; position < sentence->count;) {
        guint start = skip_classes(sentence, position, CONJUNCTION_CLASSES), end = start;
        /* A purpose, as in "march to Devon to besiege Exeter", is read like "and besiege". */
        if (position && start + 1 < sentence->count &&
            bn_term_has_class(&sentence->terms[start], BN_CLASS(TO)) &&
            bn_term_has_class(&sentence->terms[start + 1], BN_CLASS(VERB)))
            start++;
        if (start == sentence->count)
            return;

        bool is_tail = position && start == position;
        g_auto(BnClauseMatch) match =
            is_tail ? (BnClauseMatch){} : find_clean_match(sentence, start, &end);
        prefer_verbless_march(sentence, start, &match, &end);
        /* A verb alone, as in "fight for your lives", is too weak to carry a tail. */
        if (match.frame && end < sentence->count &&
            !count_terms(sentence, start, end, bn_term_is_name) &&
            !bn_term_has_class(&sentence->terms[end], CONJUNCTION_CLASSES) &&
            !count_terms(sentence, start, end, is_number))
            match.frame = nullptr;
        if (match.frame)
            append_clause(sentence, &match, start, end);
        position = match.frame ? end : read_unclean_clause(sentence, position, start);
    }
}

/* --- Negations, conditions and other hazards */

static const char *describe_hazard(BnWordClasses classes)
{
    if (classes & BN_CLASS(QUESTION))
        return _("This is a question, so it is not carried out.");
    if (classes & BN_CLASS(CONDITION))
        return _("This has a condition, which the GM must judge.");
    if (classes & (BN_CLASS(NEGATION) | BN_CLASS(RETRACTION)))
        return _("This has a negation, which the GM must judge.");
    if (classes & BN_CLASS(REPORT))
        return _("This seems to tell of the past, or of what someone said.");
    return _("This may not be meant to be done now.");
}

/* Returns true if the sentence consists of a verbless qualification, such as "Unless it rains". */
static bool qualifies_previous_sentence(const Sentence *sentence, BnWordClasses classes)
{
    guint first = skip_classes(sentence, 0, NEUTRAL_CLASSES);

    if (classes & BN_CLASS(NEGATION) &&
        skip_classes(sentence, first + 1, NEUTRAL_CLASSES) >= sentence->count)
        return true;
    return first < sentence->count &&
           bn_term_has_class(&sentence->terms[first], BN_CLASS(CONDITION)) &&
           !(bn_terms_get_classes(sentence->terms + first, sentence->count - first - 1) &
             (BN_CLASS(COMMA) | BN_CLASS(THEN)));
}

/* Makes the earlier orders doubtful that the sentence may withdraw. */
static void question_withdrawn_orders(const Sentence *sentence, const BnClauseMatch *match,
                                      BnWordClasses classes)
{
    GArray *pending_items = sentence->state->pending_items;
    const char *message = _("A later sentence may withdraw this order.");
    bool is_retraction =
        classes & BN_CLASS(RETRACTION) ||
        (classes & BN_CLASS(CORRECTION) && classes & (BN_CLASS(NEGATION) | BN_CLASS(CONDITION)));
    bool is_found = false;

    for (guint i = 0;
         match->frame && i < match->orders->len && (is_retraction || classes & BN_CLASS(NEGATION));
         i++)
        is_found |= bn_pending_items_mark_similar(pending_items, match->orders->pdata[i],
                                                  !is_retraction, message);
    if (is_found || !pending_items->len)
        return;
    /* A retraction that fits no single order may concern any, as "ignore the above" does. */
    guint last_line = g_array_index(pending_items, BnPendingItem, pending_items->len - 1).line;
    for (guint i = 0; i < pending_items->len; i++) {
        BnPendingItem *item = &g_array_index(pending_items, BnPendingItem, i);
        if (is_retraction
                ? item->line == sentence->state->line || last_line != sentence->state->line
                : item->line == last_line && last_line + 1 >= sentence->state->line &&
                      qualifies_previous_sentence(sentence, classes))
            bn_pending_item_mark_doubtful(item, message);
    }
}

/* Offers the sentence as the text of the frame with the option "fallback". */
static bool append_fallback(const Sentence *sentence, const char *message)
{
    BnPostState *state = sentence->state;
    const GPtrArray *frames = bn_order_grammar_get()->frames;
    gsize start = sentence->terms[0].start, end = sentence->terms[sentence->count - 1].end;
    g_autofree char *body = g_strndup(state->text + start, end - start);

    for (guint i = 0; i < frames->len; i++) {
        const BnOrderFrame *frame = frames->pdata[i];
        if (!frame->is_fallback)
            continue;
        g_auto(BnClauseMatch) match =
            bn_clause_match(&(BnClause){state->campaign, &state->discourse, sentence->language,
                                        state->text, sentence->terms, 0, body, frame});
        if (!match.frame || !match.orders->len)
            return false;
        bn_pending_items_append(state->pending_items,
                                (BnPendingItem){state->line, start, end, BN_POST_ITEM_DOUBTFUL,
                                                g_strdup(message),
                                                g_ptr_array_ref(match.orders->pdata[0])},
                                (BnOrderLink){});
        return true;
    }
    return false;
}

/* Reads a sentence with a hazard. Returns false if it must be read as doubtful clauses instead. */
static bool read_hazardous_sentence(Sentence *sentence, BnWordClasses classes)
{
    BnPostState *state = sentence->state;
    const BnTerm *terms = sentence->terms;
    guint count = sentence->count;
    g_auto(BnClauseMatch) match = match_range(sentence, 0, count, nullptr);

    /* A standing order accepts its condition. */
    if (bn_clause_match_is_clean(&match)) {
        append_clause(sentence, &match, 0, count);
        state->follows_condition = true;
        return true;
    }
    question_withdrawn_orders(sentence, &match, classes);

    const char *message = describe_hazard(classes);
    guint verb = bn_terms_find_class(terms, count, BN_CLASS(VERB));
    BnWordClasses leading = bn_terms_get_classes(terms, MIN(count, verb + 2)) & BN_HAZARD_CLASSES;
    bool is_order = match.frame && !(leading & ~BN_CLASS(DOUBT)) &&
                    !(classes & (BN_CLASS(CONDITION) | BN_CLASS(QUESTION)));
    bool is_noted = classes & BN_CLASS(CONDITION) && !(classes & BN_CLASS(QUESTION)) &&
                    match.frame && classes & bn_order_grammar_get()->encounter_classes &&
                    append_fallback(sentence, message);

    if (is_order || classes & (BN_CLASS(CONDITION) | BN_CLASS(QUESTION)) ||
        (classes & BN_CLASS(REPORT) && bn_term_has_class(&terms[count - 1], BN_CLASS(COMMA))))
        state->doubt = state->doubt ? state->doubt : message;
    if (!is_order && !is_noted)
        bn_sentence_append_prose(state, terms[0].start, terms[count - 1].end,
                                 match.frame ? message : nullptr);
    return !is_order;
}

/* --- Corrections that are no complete order */

static bool has_integer_argument(const BnInvocation *invocation)
{
    for (guint i = 0; i < invocation->arguments->len; i++)
        if (g_array_index(invocation->arguments, BnArgument, i).parameter->field.type ==
            BN_FIELD_INTEGER)
            return true;
    return false;
}

/* Returns true if the sentence opens like "EDIT:", "Oops" or "No,". */
static bool starts_with_correction(const Sentence *sentence)
{
    const BnTerm *terms = sentence->terms;
    guint marker = bn_terms_find_class(terms, sentence->count, BN_CLASS(CORRECTION));

    if (marker < sentence->count)
        return marker < skip_classes(sentence, 0, NEUTRAL_CLASSES);
    return sentence->count > 2 && bn_term_has_class(terms, BN_CLASS(NEGATION)) &&
           bn_term_has_class(terms + 1, BN_CLASS(COMMA));
}

/* Makes the orders before the index `first_item` doubtful that the sentence may correct, unless it
 * is an order itself. A number may correct any order with a number, and a place any order with a
 * place. Another name or a verb concerns only the preceding line. */
static void question_corrected_orders(const Sentence *sentence, guint first_item)
{
    GArray *pending_items = sentence->state->pending_items;
    BnPendingItem *items = (BnPendingItem *)pending_items->data;
    guint count = sentence->count;
    bool has_number = count_terms(sentence, 0, count, is_number);
    bool has_place = count_terms(sentence, 0, count, bn_term_is_place);
    bool is_vague = !has_number && !has_place &&
                    (count_terms(sentence, 0, count, bn_term_is_name) ||
                     (has_verb(sentence, 0, count) &&
                      !(bn_terms_get_classes(sentence->terms, count) & BN_CLASS(REPORT))));

    for (guint i = first_item; i < pending_items->len; i++)
        if (items[i].status == BN_POST_ITEM_OK)
            return;
    for (guint i = 0; i < first_item; i++) {
        if (items[i].status != BN_POST_ITEM_OK)
            continue;
        const BnCandidate *candidate = items[i].candidates->pdata[0];
        if ((has_number && has_integer_argument(candidate->invocation)) ||
            (has_place && candidate->place) ||
            (is_vague && items[i].line == items[first_item - 1].line))
            bn_pending_item_mark_doubtful(&items[i], _("A later sentence may correct this order."));
    }
}

void bn_sentence_read_corrected_value(BnPostState *state, const BnTerm *terms, guint count,
                                      guint first_item)
{
    const Sentence sentence = {state, .terms = terms, .count = count};

    if (!has_verb(&sentence, 0, count) &&
        count_terms(&sentence, 0, count, bn_term_is_ordinary_word) <= (count == 1))
        question_corrected_orders(&sentence, first_item);
}

void bn_sentence_read(BnPostState *state, const BnOrderLanguage *language, const BnTerm *terms,
                      guint count)
{
    BnWordClasses classes = bn_terms_get_classes(terms, count);
    Sentence sentence = {state, language, terms, count,
                         .link = {state->is_correction || classes & BN_CLASS(CORRECTION),
                                  (classes & BN_CLASS(THEN)) != 0}};
    guint first_item = state->pending_items->len;

    if (state->follows_condition && sentence.link.is_sequel && !state->doubt)
        state->doubt = describe_hazard(BN_CLASS(CONDITION));
    if (count > BN_MAX_SENTENCE_TERMS)
        bn_sentence_append_prose(state, terms[0].start, terms[count - 1].end, nullptr);
    else if (!(classes & BN_HAZARD_CLASSES) || !read_hazardous_sentence(&sentence, classes))
        read_clauses(&sentence);
    if (count <= BN_MAX_SENTENCE_TERMS && starts_with_correction(&sentence))
        question_corrected_orders(&sentence, first_item);
}
