#include "turn/reader/binding.h"

#include "base/money.h"
#include "turn/reader/authority.h"

static constexpr guint MAX_CANDIDATES = 12;
static constexpr guint MAX_COMBINATIONS = 4096;
/* Above this, a count of units is more probably a number of men. */
static constexpr gint64 MAX_SMALL_NUMBER = 49;

typedef struct {
    const BnBinding *binding;
    const BnOrderFrame *frame;
    const BnDiscourse *discourse;
    BnCampaign *campaign;
    GPtrArray *options[BN_MAX_FRAME_SLOTS]; /* the records to try in each slot; nullable */
    BnKnownRecord *selection[BN_MAX_FRAME_SLOTS];
    GPtrArray *candidates;
    GPtrArray *allocations; /* owns GPtrArrays */
    guint combination_count;
    bool checks_state;
    BnOrderProblem problem;
} Expansion;

static void report_problem(Expansion *expansion, BnOrderProblem problem)
{
    expansion->problem = MAX(expansion->problem, problem);
}

static GPtrArray *keep_array(Expansion *expansion, GPtrArray *array)
{
    g_ptr_array_add(expansion->allocations, array);
    return array;
}

static void free_candidate(gpointer data)
{
    BnCandidate *candidate = data;
    bn_invocation_free(candidate->invocation);
    g_free(candidate);
}

bool bn_invocations_are_equal(const BnInvocation *left, const BnInvocation *right)
{
    bool is_equal = left->spec == right->spec && left->subject == right->subject &&
                    !g_strcmp0(left->subject_text, right->subject_text) &&
                    left->arguments->len == right->arguments->len;

    for (guint i = 0; is_equal && i < left->arguments->len; i++) {
        const BnArgument *a = &g_array_index(left->arguments, BnArgument, i);
        const BnArgument *b = &g_array_index(right->arguments, BnArgument, i);
        is_equal =
            a->parameter == b->parameter && a->number == b->number && !g_strcmp0(a->text, b->text);
    }
    return is_equal;
}

void bn_candidates_append(GPtrArray *candidates, BnCandidate *candidate)
{
    bool is_redundant = candidates->len >= MAX_CANDIDATES;

    for (guint i = 0; i < candidates->len && !is_redundant; i++)
        is_redundant = bn_invocations_are_equal(((BnCandidate *)candidates->pdata[i])->invocation,
                                                candidate->invocation);
    if (is_redundant)
        free_candidate(candidate);
    else
        g_ptr_array_add(candidates, candidate);
}

/* Returns a new array of the records of `group` that `slot` accepts. */
static GPtrArray *filter_group(Expansion *expansion, const BnFrameSlot *slot,
                               const GPtrArray *group)
{
    GPtrArray *accepted =
        keep_array(expansion, bn_reference_filter_records(expansion->discourse, slot, group));
    if (!accepted->len)
        report_problem(expansion, slot->is_owned ? BN_PROBLEM_NOT_OWNED : BN_PROBLEM_INCOMPLETE);
    return accepted;
}

static void append_link(BnInvocation *invocation, const BnFrameSlot *slot,
                        const BnKnownRecord *record)
{
    if (slot->is_subject) {
        invocation->subject = record->id;
        invocation->subject_text = record->id ? nullptr : g_strdup(record->name);
    } else if (slot->parameter && record->id) {
        bn_invocation_append_link(invocation, slot->parameter->field.name, record->id, 0);
    } else if (slot->parameter) {
        bn_invocation_append_text(invocation, slot->parameter->field.name, record->name);
    }
}

static void set_number(Expansion *expansion, BnInvocation *invocation, const BnFrameSlot *slot,
                       gint64 hundredths)
{
    const BnField *field = &slot->parameter->field;
    gint64 divisor = bn_field_is_money(field) ? 100 / BN_MONEY_SCALE : 100;
    gint64 number = hundredths / divisor;

    if (hundredths % divisor || (slot->is_small && number > MAX_SMALL_NUMBER))
        report_problem(expansion, BN_PROBLEM_NUMBER);
    bn_invocation_set_number(invocation, field->name, number);
}

static bool is_enumeration(const BnFrameSlot *slot)
{
    return slot->parameter && slot->parameter->flags & BN_PARAMETER_REPEATED && !slot->is_actor;
}

static void set_slot_arguments(Expansion *expansion, BnCandidate *candidate, int index)
{
    const BnFrameSlot *slot = &expansion->frame->slots[index];
    const BnSlotValue *value = &expansion->binding->values[index];
    BnKnownRecord *record = expansion->selection[index];
    BnInvocation *invocation = candidate->invocation;

    if (record) {
        append_link(invocation, slot, record);
        if (!candidate->place && (record->kind == BN_COUNTY || record->kind == BN_SETTLEMENT))
            candidate->place = record;
        if (record->is_uncertain)
            report_problem(expansion, BN_PROBLEM_INEXACT_WORDING);
    } else if (value->has_number) {
        set_number(expansion, invocation, slot, value->hundredths);
    } else if (value->text) {
        bn_invocation_set_text(invocation, slot->parameter->field.name, value->text);
    } else if (slot->parameter && slot->parameter->field.type == BN_FIELD_FLAG) {
        bn_invocation_set_number(invocation, slot->parameter->field.name,
                                 (expansion->binding->classes & slot->markers) != 0);
    } else if (slot->is_required && !slot->kind) {
        report_problem(expansion, BN_PROBLEM_INCOMPLETE);
    }
    for (int i = 0; i < value->group_count && is_enumeration(slot); i++) {
        const GPtrArray *records = filter_group(expansion, slot, value->groups[i]);
        if (records->len)
            append_link(invocation, slot, records->pdata[0]);
        if (records->len > 1)
            report_problem(expansion, BN_PROBLEM_AMBIGUOUS);
    }
}

static void append_candidate(Expansion *expansion)
{
    const BnOrderFrame *frame = expansion->frame;
    BnCandidate *candidate = g_new(BnCandidate, 1);
    g_autoptr(GError) error = nullptr;

    *candidate = (BnCandidate){
        frame, bn_invocation_new(frame->spec, 0),
        .actor = frame->actor_slot < 0 ? nullptr : expansion->selection[frame->actor_slot]};
    for (char **argument = frame->fixed_arguments; *argument; argument += 2)
        if (!bn_invocation_parse_argument(candidate->invocation, argument[0], argument[1], &error))
            g_error("Frame “%s”: %s", frame->name, error->message);
    for (int i = 0; i < frame->slot_count; i++)
        set_slot_arguments(expansion, candidate, i);

    BnOrderProblem problem = BN_PROBLEM_NONE;
    if (!bn_invocation_check(candidate->invocation, nullptr))
        problem = BN_PROBLEM_INCOMPLETE;
    else if (!bn_order_check_authority(expansion->campaign, expansion->discourse->known->realm->id,
                                       candidate->invocation, nullptr))
        problem = BN_PROBLEM_NOT_OWNED;
    report_problem(expansion, problem);
    if (problem)
        free_candidate(candidate);
    else
        bn_candidates_append(expansion->candidates, candidate);
}

static bool has_required_state(const Expansion *expansion)
{
    const BnOrderFrame *frame = expansion->frame;
    const BnKnownRecord *army =
        frame->actor_slot < 0 ? nullptr : expansion->selection[frame->actor_slot];
    if (!army || !expansion->checks_state)
        return true;

    const BnKnownRecord *site =
        frame->site_slot < 0 ? nullptr : expansion->selection[frame->site_slot];
    const BnKnownRecord *destination = bn_known_army_get_destination(army);
    switch (frame->actor_state) {
    case BN_ACTOR_AT_SITE:
        return !army->ordered_destination && site && site->county == army->county;
    case BN_ACTOR_BOUND_FOR_SITE:
        return destination ? !site || site == destination || site->county == destination
                           : expansion->binding->classes & BN_CLASS(ARRIVAL) &&
                                 expansion->options[frame->actor_slot]->len == 1;
    case BN_ACTOR_BESIEGING_SITE:
        return site && army->besieged_settlement == site;
    case BN_ACTOR_MARCHING:
        return army->destination && !army->ordered_destination;
    case BN_ACTOR_AVAILABLE:
        /* For a named army, the command reports the specific cause. */
        return (!frame->is_optional && (expansion->binding->values[frame->actor_slot].is_named ||
                                        army == expansion->discourse->army)) ||
               bn_command_spec_is_available(frame->spec, expansion->campaign,
                                            (BnCommandTarget){BN_ARMY, army->id});
    default:
        return true;
    }
}

static bool is_selected(const Expansion *expansion, const BnKnownRecord *record, int slot_count)
{
    for (int i = 0; i < slot_count; i++)
        if (expansion->selection[i] == record)
            return true;
    return false;
}

/* Tries each combination of distinct records for the slots from `index` on. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most BN_MAX_FRAME_SLOTS
static void enumerate_selections(Expansion *expansion, int index)
{
    if (index == expansion->frame->slot_count) {
        if (has_required_state(expansion))
            append_candidate(expansion);
        return;
    }

    const GPtrArray *options = expansion->options[index];
    if (!options)
        enumerate_selections(expansion, index + 1);
    for (guint i = 0; options && i < options->len && expansion->candidates->len < MAX_CANDIDATES;
         i++) {
        if (++expansion->combination_count > MAX_COMBINATIONS) {
            report_problem(expansion, BN_PROBLEM_AMBIGUOUS);
            return;
        }
        expansion->selection[index] = options->pdata[i];
        if (!is_selected(expansion, options->pdata[i], index))
            enumerate_selections(expansion, index + 1);
    }
}

/* Returns the army of the first character in a slot with the option "hint", or nullptr. */
static BnKnownRecord *find_hinted_army(const Expansion *expansion)
{
    for (int i = 0; i < expansion->frame->slot_count; i++) {
        const BnSlotValue *value = &expansion->binding->values[i];
        if (expansion->frame->slots[i].is_hint && value->group_count && value->groups[0]->len == 1)
            return ((BnKnownRecord *)value->groups[0]->pdata[0])->army;
    }
    return nullptr;
}

static GPtrArray *list_one_record(Expansion *expansion, BnKnownRecord *record)
{
    GPtrArray *records = keep_array(expansion, g_ptr_array_new());
    g_ptr_array_add(records, record);
    return records;
}

/* Narrows the ambiguous `armies` to the one that the context singles out. */
static GPtrArray *narrow_actors(Expansion *expansion, GPtrArray *armies)
{
    BnKnownRecord *hinted = find_hinted_army(expansion);
    BnKnownRecord *army = hinted ? hinted : expansion->discourse->army;

    if (!army && expansion->discourse->has_unnamed_army)
        report_problem(expansion, BN_PROBLEM_INEXACT_WORDING);
    return army && g_ptr_array_find(armies, army, nullptr) ? list_one_record(expansion, army)
                                                           : armies;
}

static GPtrArray *list_default_sites(Expansion *expansion, const BnFrameSlot *slot)
{
    const GPtrArray *armies = expansion->options[expansion->frame->actor_slot];
    GPtrArray *settlements = keep_array(expansion, g_ptr_array_new());

    for (guint i = 0; armies && i < armies->len; i++) {
        const BnKnownRecord *county = ((BnKnownRecord *)armies->pdata[i])->county;
        if (county && county->settlements)
            g_ptr_array_extend(settlements, county->settlements, nullptr, nullptr);
    }
    return keep_array(expansion,
                      bn_reference_filter_records(expansion->discourse, slot, settlements));
}

/* Returns the records to try in slot `index`, or nullptr to leave it empty. */
static GPtrArray *list_options(Expansion *expansion, int index, int group_index)
{
    const BnFrameSlot *slot = &expansion->frame->slots[index];
    const BnSlotValue *value = &expansion->binding->values[index];
    const BnDiscourse *discourse = expansion->discourse;

    if (!slot->kind || is_enumeration(slot))
        return nullptr;
    if (value->is_vague && !value->is_named && slot->is_explicit)
        report_problem(expansion, BN_PROBLEM_INEXACT_WORDING);
    if (value->group_count) {
        GPtrArray *records =
            filter_group(expansion, slot, value->groups[MIN(group_index, value->group_count - 1)]);
        return slot->is_actor && !value->is_named ? narrow_actors(expansion, records) : records;
    }
    if (slot->inherits_heading && discourse->heading_army)
        return list_one_record(expansion, discourse->heading_army);
    if (!slot->is_required)
        return nullptr;
    if (slot->is_actor && (!slot->is_explicit || discourse->army))
        return narrow_actors(expansion, filter_group(expansion, slot, discourse->known->armies));
    if (slot->kind == BN_REALM && slot->is_owned)
        return list_one_record(expansion, discourse->known->realm);
    return slot->is_site ? list_default_sites(expansion, slot)
                         : keep_array(expansion, g_ptr_array_new());
}

static void expand_order(Expansion *expansion, int group_index, GPtrArray *orders)
{
    const BnOrderFrame *frame = expansion->frame;
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(free_candidate);

    /* The default of a site depends on the actor. */
    if (frame->actor_slot >= 0)
        expansion->options[frame->actor_slot] =
            list_options(expansion, frame->actor_slot, group_index);
    for (int i = 0; i < frame->slot_count; i++)
        if (i != frame->actor_slot)
            expansion->options[i] = list_options(expansion, i, group_index);
    expansion->candidates = candidates;
    expansion->checks_state = true;
    enumerate_selections(expansion, 0);
    if (!candidates->len && frame->actor_state != BN_ACTOR_ANY) {
        report_problem(expansion, BN_PROBLEM_ARMY_STATE);
        expansion->checks_state = false;
        enumerate_selections(expansion, 0);
    }
    if (candidates->len != 1)
        report_problem(expansion, candidates->len ? BN_PROBLEM_AMBIGUOUS : BN_PROBLEM_INCOMPLETE);
    /* In "Guthrum and his army march", both groups give the same order. */
    const GPtrArray *previous = orders->len ? orders->pdata[orders->len - 1] : nullptr;
    if (candidates->len &&
        !(previous && candidates->len == 1 &&
          bn_invocations_are_equal(((BnCandidate *)previous->pdata[0])->invocation,
                                   ((BnCandidate *)candidates->pdata[0])->invocation)))
        g_ptr_array_add(orders, g_steal_pointer(&candidates));
}

/* Gives each army of "all armies" a group of its own. */
static void distribute_actors(Expansion *expansion, BnBinding *binding)
{
    int index = binding->frame->actor_slot;
    if (index < 0 || !(binding->classes & BN_CLASS(ALL)) ||
        binding->values[index].group_count != 1 || !binding->frame->slots[index].is_distributive)
        return;

    BnSlotValue *value = &binding->values[index];
    const GPtrArray *armies =
        filter_group(expansion, &binding->frame->slots[index], value->groups[0]);
    for (guint i = 0; i < armies->len && armies->len <= BN_MAX_SLOT_GROUPS; i++) {
        value->groups[i] = list_one_record(expansion, armies->pdata[i]);
        value->group_count = (int)i + 1;
        value->is_named = true;
    }
}

BnOrderProblem bn_binding_expand(const BnBinding *binding, const BnDiscourse *discourse,
                                 BnCampaign *campaign, GPtrArray *orders)
{
    g_autoptr(GPtrArray) allocations =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    BnBinding distributed = *binding;
    Expansion expansion = {&distributed, binding->frame, discourse, campaign,
                           .allocations = allocations};
    int order_count = 1;

    distribute_actors(&expansion, &distributed);
    for (int i = 0; i < binding->frame->slot_count; i++)
        if (binding->frame->slots[i].is_distributive)
            order_count = MAX(order_count, distributed.values[i].group_count);
    for (int i = 0; i < order_count; i++)
        expand_order(&expansion, i, orders);
    if (binding->frame->is_doubtful)
        report_problem(&expansion, BN_PROBLEM_INEXACT_WORDING);
    return expansion.problem;
}
