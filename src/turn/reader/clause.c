#include "turn/reader/clause.h"

#include <string.h>

static constexpr int IGNORED_TERM_COST = 30;
static constexpr int NO_READING_COST = 3;
static constexpr int TRIGGER_CLASS_COST = -3;
static constexpr guint MAX_SEARCH_NODES = 400;
static constexpr BnWordClasses VALUE_CLASSES =
    BN_CLASS(ARMY) | BN_CLASS(ENEMY) | BN_CLASS(PRONOUN) | BN_CLASS(THERE);
static constexpr BnWordClasses CONJUNCTION_CLASSES = BN_CLASS(AND) | BN_CLASS(THEN);
static constexpr BnWordClasses QUALIFIER_CLASSES = BN_CLASS(IN) | BN_CLASS(OF);

static const int problem_costs[] = {
    [BN_PROBLEM_ARMY_STATE] = 12, [BN_PROBLEM_UNKNOWN_NAME] = 14, [BN_PROBLEM_INCOMPLETE] = 70,
    [BN_PROBLEM_NOT_OWNED] = 20,  [BN_PROBLEM_UNKNOWN_ARMY] = 20,
};

/* A term that must fill a slot. */
typedef struct {
    const BnTerm *term;
    BnWordClasses markers; /* the classes of its role word, or BEFORE or AFTER the verb */
    bool is_enumerated;    /* "and" or a comma separates it from the previous value */
    bool is_adjacent;      /* only fillers separate it from the previous value */
    bool precedes_army;    /* as "Kentish" does in "the Kentish army" */
} Value;

/* The part of a match that differs between the branches of the search. */
typedef struct {
    BnClauseMatch match;
    int previous_slot;
} Branch;

typedef struct {
    const BnClause *clause;
    const BnOrderFrame *frame;
    BnWordClasses role_classes;
    bool is_consumed[BN_MAX_SENTENCE_TERMS]; /* by a text slot */
    Value values[BN_MAX_SENTENCE_TERMS];
    guint value_count, node_count;
    BnBinding binding;
    GStringChunk *strings;
    BnClauseMatch *best;
} Search;

void bn_clause_match_clear(BnClauseMatch *match)
{
    g_clear_pointer(&match->orders, g_ptr_array_unref);
}

bool bn_clause_match_is_clean(const BnClauseMatch *match)
{
    return match->frame && !match->ignored_count && match->problem != BN_PROBLEM_INCOMPLETE;
}

guint bn_order_frame_match_trigger(const BnOrderFrame *frame, BnWordClasses classes)
{
    guint longest = 0;

    for (guint i = 0; i < frame->triggers->len; i++) {
        const GArray *trigger = frame->triggers->pdata[i];
        guint length = 0;
        while (length < trigger->len && classes & g_array_index(trigger, BnWordClasses, length))
            length++;
        if (length == trigger->len)
            longest = MAX(longest, length);
    }
    return longest;
}

static void ignore_term(BnClauseMatch *match, const BnTerm *term)
{
    if (!match->ignored_term || term < match->ignored_term)
        match->ignored_term = term;
    match->ignored_count++;
    match->cost += IGNORED_TERM_COST;
}

static void report_problem(BnClauseMatch *match, BnOrderProblem problem, const BnTerm *term)
{
    if (problem > match->problem) {
        match->problem = problem;
        match->problem_term = term;
    }
}

/* --- Text slots */

/* Returns the index after the last term of the unquoted text that starts at `start`. */
static guint find_text_end(const Search *search, const BnFrameSlot *slot, guint start)
{
    const BnTerm *terms = search->clause->terms;
    guint end = start;

    for (; end < search->clause->count; end++) {
        const BnTerm *term = &terms[end];
        bool is_terminator =
            slot->is_name
                ? !term->is_capitalised &&
                      bn_term_has_class(term, ~(BN_CLASS(OF) | BN_CLASS(ARTICLE) |
                                                BN_CLASS(FILLER) | BN_CLASS(ARMY))) &&
                      !bn_term_has_class(term, BN_CLASS(OF) | BN_CLASS(ARTICLE) | BN_CLASS(ARMY))
                : bn_term_has_class(term, CONJUNCTION_CLASSES | BN_CLASS(COMMA) | BN_CLASS(TO));
        if (is_terminator || term->type == BN_TERM_NUMBER || term->quoted_text)
            break;
    }
    return end;
}

static void consume_text(Search *search, int slot_index, guint first, guint start, guint end)
{
    const BnTerm *terms = search->clause->terms;
    const char *text = terms[start].quoted_text;

    if (!text)
        text = g_string_chunk_insert_len(search->strings, search->clause->text + terms[start].start,
                                         (gssize)(terms[end - 1].end - terms[start].start));
    search->binding.values[slot_index].text = text;
    for (guint i = first; i < end; i++)
        search->is_consumed[i] = true;
}

static void extract_text(Search *search, int slot_index)
{
    const BnClause *clause = search->clause;
    const BnFrameSlot *slot = &search->frame->slots[slot_index];
    guint marker = bn_terms_find_class(clause->terms, clause->count, slot->markers);
    guint start = marker + 1;

    while (start + 1 < clause->count &&
           (bn_term_has_class(&clause->terms[start], slot->markers) ||
            (slot->is_name && !clause->terms[start].is_capitalised &&
             bn_term_has_class(&clause->terms[start],
                               BN_CLASS(ARTICLE) | BN_CLASS(PRONOUN) | BN_CLASS(ARMY)))))
        start++;
    if (start < clause->count) {
        guint end =
            clause->terms[start].quoted_text ? start + 1 : find_text_end(search, slot, start);
        if (end > start) {
            consume_text(search, slot_index, marker, start, end);
            return;
        }
    }
    for (guint i = 1; i < clause->count && slot->is_name; i++)
        if (clause->terms[i].type == BN_TERM_QUOTATION) {
            consume_text(search, slot_index,
                         i - bn_term_has_class(&clause->terms[i - 1], search->role_classes), i,
                         i + 1);
            return;
        }
}

/* Fills the text slots. Returns false if the frame cannot match because of the clause's body. */
static bool fill_text_slots(Search *search)
{
    bool has_body_slot = false;

    for (int i = 0; i < search->frame->slot_count; i++) {
        const BnFrameSlot *slot = &search->frame->slots[i];
        BnSlotValue *value = &search->binding.values[i];

        has_body_slot |= slot->is_body;
        if (slot->is_body)
            value->text = search->clause->body;
        if (slot->is_name || slot->is_rest)
            extract_text(search, i);
    }
    return has_body_slot == (search->clause->body != nullptr);
}

/* --- Values and their role words */

static bool is_value(const Search *search, const BnTerm *term)
{
    if (term->type != BN_TERM_PHRASE)
        return term->type != BN_TERM_UNKNOWN_WORD && term->type != BN_TERM_QUOTATION;
    if (term->classes & search->frame->accepted_classes)
        return false;
    return term->classes & (VALUE_CLASSES | (search->frame->is_postfix ? BN_CLASS(SELF) : 0));
}

/* Returns the index of the term that divides the values BEFORE from those AFTER. */
static guint find_pivot(const Search *search)
{
    const BnClause *clause = search->clause;
    guint verb = bn_terms_find_class(clause->terms, clause->count, BN_CLASS(VERB));

    if (verb < clause->count && !search->is_consumed[verb])
        return verb;
    return clause->implied_frame && !search->frame->is_verbless
               ? 0
               : bn_terms_find_class(clause->terms, clause->count, search->frame->accepted_classes);
}

/* In a list such as "800 left, Odda on the right", each role word follows its value. */
static void assign_postfix_markers(Search *search)
{
    const BnClause *clause = search->clause;
    BnWordClasses markers = search->role_classes & ~bn_order_grammar_get()->role_classes;

    for (guint i = 0; i < search->value_count; i++) {
        Value *value = &search->values[i];
        guint index = (guint)(value->term - clause->terms), start = index, end = index;
        while (start && !bn_term_has_class(&clause->terms[start - 1], BN_CLASS(COMMA)))
            start--;
        end += bn_terms_find_class(value->term, clause->count - index, BN_CLASS(COMMA));

        guint next = index + bn_terms_find_class(value->term, end - index, markers);
        bool ends_with_marker = bn_term_has_class(&clause->terms[end - 1], markers);
        bool has_prefix =
            start + bn_terms_find_class(&clause->terms[start], index - start, markers) < index;
        if (next < end && (ends_with_marker || !has_prefix)) {
            /* An army keeps its position before the verb. */
            value->markers = clause->terms[next].classes | (value->markers & ~markers);
            value->is_adjacent = false;
        }
    }
}

/* In "to A, then to B" and "A -> B -> C", each destination but the last is a waypoint. */
static void assign_route_markers(Search *search)
{
    for (guint i = 0; i + 1 < search->value_count; i++) {
        Value *value = &search->values[i], *next = value + 1;
        BnWordClasses between =
            bn_terms_get_classes(value->term + 1, (guint)(next->term - value->term - 1));
        if (value->markers & BN_CLASS(TO) && next->markers & BN_CLASS(TO) &&
            between & (BN_CLASS(THEN) | BN_CLASS(ARROW))) {
            value->markers = BN_CLASS(VIA);
            value->is_enumerated = true;
        }
    }
}

/* Checks the phrase at `index`, which is no value. Returns false if the frame has no use for it. */
static bool accepts_phrase(const Search *search, guint index, bool follows_conjunction)
{
    const BnTerm *term = &search->clause->terms[index];
    const BnWordClasses neutral = BN_CLASS(FILLER) | BN_CLASS(ARTICLE) | BN_CLASS(COMMA) |
                                  BN_CLASS(PASSIVE) | BN_CLASS(SELF) | BN_CLASS(ALL) |
                                  BN_CLASS(CORRECTION) | CONJUNCTION_CLASSES;

    if (term->type != BN_TERM_PHRASE ||
        term->classes & BN_HAZARD_CLASSES & ~search->frame->accepted_classes)
        return false;
    /* A further verb starts another order, except in a list or a standing order. */
    if (term->classes & BN_CLASS(VERB) && follows_conjunction && !search->frame->is_postfix &&
        !((BN_CLASS(CONDITION) | (search->binding.classes & BN_CLASS(ARRIVAL))) &
          search->frame->accepted_classes))
        return false;
    return term->classes & (neutral | search->role_classes | search->frame->accepted_classes);
}

/* Sets `search->values`, and records each term that the frame cannot use in `match`. */
static void collect_values(Search *search, BnClauseMatch *match)
{
    const BnClause *clause = search->clause;
    guint pivot = find_pivot(search);
    BnWordClasses role = 0;
    const BnTerm *conjunction = nullptr; /* since the previous value */
    bool has_comma = false, is_adjacent = false, is_argument_seen = false;

    for (guint i = 0; i < clause->count; i++) {
        const BnTerm *term = &clause->terms[i];
        if (search->is_consumed[i]) {
            is_adjacent = false;
        } else if (is_value(search, term)) {
            Value *previous =
                search->value_count ? &search->values[search->value_count - 1] : nullptr;
            bool inherits_role =
                previous && is_adjacent &&
                (search->frame->is_postfix ||
                 (term->type != BN_TERM_NUMBER && previous->term->type != BN_TERM_NUMBER));
            BnWordClasses position = i < pivot ? BN_CLASS(BEFORE) : BN_CLASS(AFTER);
            BnWordClasses markers = role ? role : (inherits_role ? previous->markers : position);

            if (previous && is_adjacent && !conjunction && !has_comma)
                previous->precedes_army = bn_term_has_class(term, BN_CLASS(ARMY));
            search->values[search->value_count++] =
                (Value){term, markers | (conjunction && !role ? BN_CLASS(AND) : 0),
                        .is_enumerated = conjunction || has_comma, .is_adjacent = is_adjacent};
            is_argument_seen |= i > pivot;
            role = 0;
            conjunction = nullptr;
            has_comma = false;
            is_adjacent = true;
        } else if (!accepts_phrase(search, i,
                                   i > pivot && (is_argument_seen || is_adjacent) &&
                                       (conjunction || has_comma))) {
            ignore_term(match, term);
        } else if (search->frame->is_postfix && is_adjacent && term->classes & BN_CLASS(UNDER)) {
            /* In "left 800 under Odda", the leader has the role of the number. */
            continue;
        } else if (term->classes & search->role_classes) {
            role = term->classes;
            is_adjacent = false;
        } else if (term->classes & CONJUNCTION_CLASSES) {
            conjunction = term;
        } else if (term->classes & BN_CLASS(COMMA)) {
            has_comma = true;
            role = search->frame->is_postfix && is_adjacent ? 0 : role;
        } else if (term->classes & BN_CLASS(VERB) || i == pivot) {
            role = search->frame->is_postfix && !is_adjacent ? role : 0;
            conjunction = nullptr;
            has_comma = is_adjacent = false;
        }
    }
    if (conjunction)
        ignore_term(match, conjunction);
    if (search->frame->is_postfix)
        assign_postfix_markers(search);
    for (int i = 0; i < search->frame->slot_count; i++)
        if (search->frame->slots[i].is_route)
            assign_route_markers(search);
}

/* --- Search for the assignment of values to slots */

static void merge_tied_match(BnClauseMatch *best, BnClauseMatch *match)
{
    if (best->orders->len != 1 || match->orders->len != 1)
        return;

    GPtrArray *candidates = best->orders->pdata[0], *others = match->orders->pdata[0];
    while (others->len)
        bn_candidates_append(candidates, g_ptr_array_steal_index(others, 0));
    if (candidates->len > 1)
        report_problem(best, BN_PROBLEM_AMBIGUOUS, nullptr);
}

static void complete_match(Search *search, const BnClauseMatch *partial)
{
    g_auto(BnClauseMatch) match = *partial;
    BnClauseMatch *best = search->best;

    match.orders = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    BnOrderProblem problem = bn_binding_expand(&search->binding, search->clause->discourse,
                                               search->clause->campaign, match.orders);
    if (search->frame->is_optional && problem >= BN_PROBLEM_ARMY_STATE)
        return;
    /* An unknown name explains why an argument is missing. */
    if (match.problem != BN_PROBLEM_UNKNOWN_NAME || problem != BN_PROBLEM_INCOMPLETE)
        report_problem(&match, problem, nullptr);
    match.cost += problem_costs[match.problem] + (match.orders->len ? 0 : NO_READING_COST);
    if (!best->frame || match.cost < best->cost) {
        bn_clause_match_clear(best);
        *best = match;
        match.orders = nullptr;
    } else if (match.cost == best->cost) {
        merge_tied_match(best, &match);
    }
}

// NOLINTBEGIN(misc-no-recursion): the depth is at most BN_MAX_SENTENCE_TERMS
static void assign_values(Search *search, guint index, Branch branch);

static bool assign_number(Search *search, guint index, Branch branch, int slot_index)
{
    const Value *value = &search->values[index];
    const BnFrameSlot *slot = &search->frame->slots[slot_index];
    BnSlotValue *target = &search->binding.values[slot_index];

    if (!slot->parameter || slot->parameter->field.type != BN_FIELD_INTEGER || target->has_number ||
        !(value->markers & slot->markers) ||
        ((value->term->classes || slot->is_explicit) && !(value->term->classes & slot->markers)))
        return false;
    *target = (BnSlotValue){.has_number = true, .hundredths = value->term->hundredths};
    branch.previous_slot = slot_index;
    assign_values(search, index + 1, branch);
    target->has_number = false;
    return true;
}

static bool assign_unknown_name(Search *search, guint index, Branch branch, int slot_index)
{
    const Value *value = &search->values[index];
    const BnFrameSlot *slot = &search->frame->slots[slot_index];
    BnSlotValue *target = &search->binding.values[slot_index];
    const BnSlotValue saved = *target;
    g_autoptr(GPtrArray) no_records = g_ptr_array_new();

    if (!slot->kind || !(value->markers & slot->markers) || target->group_count)
        return false;
    bool is_army = slot->is_owned && (value->term->classes || value->markers & BN_CLASS(BEFORE));
    report_problem(&branch.match, is_army ? BN_PROBLEM_UNKNOWN_ARMY : BN_PROBLEM_UNKNOWN_NAME,
                   value->term);
    if (slot->allows_guess || (slot->is_actor && !is_army))
        target->groups[target->group_count++] = search->clause->discourse->known->armies;
    else if (!slot->is_owned && !slot->is_required)
        target->groups[target->group_count++] = no_records;
    branch.match.cost += !slot->is_required;
    branch.previous_slot = slot_index;
    assign_values(search, index + 1, branch);
    *target = saved;
    return true;
}

/* Returns true if `value` can describe the record in `slot`, as "in Kent" describes an army. */
static bool is_qualifier(const Value *value, const BnFrameSlot *slot, bool continues_slot)
{
    BnWordClasses army_qualifiers = QUALIFIER_CLASSES | BN_CLASS(FROM) | BN_CLASS(UNDER);

    if (slot->kind == BN_ARMY)
        return value->markers & army_qualifiers && (continues_slot || slot->is_actor);
    return value->markers & QUALIFIER_CLASSES && continues_slot;
}

/* Removes the elements of `records` that are not in `others`. A foreign realm that stands in for
 * its armies prevails. */
static void intersect_group(GPtrArray *records, const GPtrArray *others, const BnFrameSlot *slot)
{
    if (((BnKnownRecord *)records->pdata[0])->kind != slot->kind)
        return;
    if (others->len && ((BnKnownRecord *)others->pdata[0])->kind != slot->kind) {
        g_ptr_array_set_size(records, 0);
        g_ptr_array_add(records, others->pdata[0]);
        return;
    }
    for (guint i = records->len; i > 0; i--)
        if (!g_ptr_array_find((GPtrArray *)others, records->pdata[i - 1], nullptr))
            g_ptr_array_remove_index(records, i - 1);
}

static bool assign_record(Search *search, guint index, Branch branch, int slot_index)
{
    const Value *value = &search->values[index];
    const BnFrameSlot *slot = &search->frame->slots[slot_index];
    BnSlotValue *target = &search->binding.values[slot_index];
    const BnSlotValue saved = *target;
    bool continues_slot = branch.previous_slot == slot_index;
    bool qualifies = is_qualifier(value, slot, continues_slot);
    bool has_marker = value->markers & slot->markers;

    if (!slot->kind || !(qualifies || has_marker))
        return false;

    bool allows_location = qualifies || value->precedes_army || slot->is_located ||
                           (slot->is_actor && value->markers & BN_CLASS(BEFORE));
    BnReference reference =
        bn_reference_resolve(search->clause->discourse, slot, value->term, allows_location);
    g_autoptr(GPtrArray) records = reference.records;
    if (!records->len)
        return false;

    bool is_list = slot->is_distributive ||
                   (slot->parameter && slot->parameter->flags & BN_PARAMETER_REPEATED);
    bool starts_group =
        !target->group_count || (value->is_enumerated && is_list && has_marker &&
                                 value->term->type == BN_TERM_NAME && !reference.is_location);
    if (starts_group ? target->group_count == BN_MAX_SLOT_GROUPS
                     : value->markers & BN_CLASS(AND) && value->term->type == BN_TERM_NAME &&
                           !value->is_adjacent)
        return false;
    if (!starts_group)
        intersect_group(records, target->groups[--target->group_count], slot);
    target->groups[target->group_count++] = records;
    target->is_named |= value->term->type == BN_TERM_NAME;
    target->is_vague |= (value->term->classes & bn_order_grammar_get()->unit_classes) != 0;

    /* In "station the army at Exeter", the place is the site and does not describe the army. */
    bool follows_noun = index && continues_slot && value[-1].term->type == BN_TERM_PHRASE &&
                        search->frame->site_slot < 0;
    branch.match.cost += reference.is_converted + !has_marker - (follows_noun ? 3 : 0) +
                         (!starts_group && !continues_slot) +
                         (!starts_group && value->is_enumerated ? 2 : 0);
    /* Two names more probably denote two records than one. */
    if (saved.is_named && !starts_group && !qualifies && value->term->type == BN_TERM_NAME)
        branch.match.cost += 2;
    if (reference.is_guess ||
        (slot->is_literal && reference.is_converted && !qualifies && !value->precedes_army))
        report_problem(&branch.match, BN_PROBLEM_INEXACT_WORDING, nullptr);
    if (value->term->type == BN_TERM_NAME && value->term->quality == BN_NAME_MISSPELT)
        report_problem(&branch.match, BN_PROBLEM_MISSPELT_NAME, value->term);
    branch.previous_slot = slot_index;
    if (records->len)
        assign_values(search, index + 1, branch);
    *target = saved;
    return records->len;
}

/* Tries each slot for the value `index`, and then the remaining values. */
static void assign_values(Search *search, guint index, Branch branch)
{
    if (index == search->value_count) {
        complete_match(search, &branch.match);
        return;
    }

    const BnTerm *term = search->values[index].term;
    bool is_assigned = false;
    for (int i = 0; i < search->frame->slot_count && search->node_count < MAX_SEARCH_NODES; i++) {
        bool fits;
        if (term->type == BN_TERM_NUMBER)
            fits = assign_number(search, index, branch, i);
        else if (term->type == BN_TERM_UNKNOWN_NAME)
            fits = assign_unknown_name(search, index, branch, i);
        else
            fits = assign_record(search, index, branch, i);
        search->node_count += fits;
        is_assigned |= fits;
    }
    if (is_assigned)
        return;
    /* "We" and "they" need no antecedent if they are the grammatical subject. */
    if (!bn_term_has_class(term, BN_CLASS(FILLER) | BN_CLASS(SELF)))
        ignore_term(&branch.match, term);
    assign_values(search, index + 1, branch);
}

// NOLINTEND(misc-no-recursion)

BnClauseMatch bn_clause_match(const BnClause *clause)
{
    const BnOrderGrammar *grammar = bn_order_grammar_get();
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    BnWordClasses classes = bn_terms_get_classes(clause->terms, clause->count);
    BnClauseMatch best = {};

    for (guint i = 0; i < clause->count; i++)
        if (clause->terms[i].type == BN_TERM_NUMBER)
            classes |= clause->terms[i].classes;
    for (guint i = 0; i < grammar->frames->len; i++) {
        const BnOrderFrame *frame = grammar->frames->pdata[i];
        guint trigger_length = bn_order_frame_match_trigger(frame, classes);
        if (clause->implied_frame ? frame != clause->implied_frame : !trigger_length)
            continue;

        Search search = {clause,
                         frame,
                         grammar->role_classes,
                         .binding = {frame, .classes = classes},
                         .strings = strings,
                         .best = &best};
        Branch branch = {{frame, .cost = frame->cost + ((int)trigger_length * TRIGGER_CLASS_COST)},
                         -1};
        for (int j = 0; j < frame->slot_count; j++)
            if (frame->slots[j].parameter &&
                frame->slots[j].parameter->field.type == BN_FIELD_INTEGER)
                search.role_classes |=
                    frame->slots[j].markers &
                    ~(grammar->unit_classes | BN_CLASS(BEFORE) | BN_CLASS(AFTER));
        if (!fill_text_slots(&search))
            continue;
        collect_values(&search, &branch.match);
        /* Without a known verb, at most one unknown word can stand in for it. */
        if (!frame->is_verbless || (branch.match.ignored_count <= 1 && !(classes & BN_CLASS(VERB))))
            assign_values(&search, 0, branch);
    }
    return best;
}
