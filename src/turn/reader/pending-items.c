#include "turn/reader/pending-items.h"

#include "base/text.h"

static void clear_item(gpointer data)
{
    BnPendingItem *item = data;
    g_free(item->message);
    g_clear_pointer(&item->candidates, g_ptr_array_unref);
}

GArray *bn_pending_items_new(void)
{
    GArray *pending_items = g_array_new(false, false, sizeof(BnPendingItem));
    g_array_set_clear_func(pending_items, clear_item);
    return pending_items;
}

void bn_pending_item_mark_doubtful(BnPendingItem *item, const char *message)
{
    if (item->status != BN_POST_ITEM_OK)
        return;
    item->status = BN_POST_ITEM_DOUBTFUL;
    item->message = g_strdup(message);
}

/* Returns the only reading of `item` if its status is ok, or else nullptr. */
static const BnCandidate *get_accepted_candidate(const BnPendingItem *item)
{
    return item->status == BN_POST_ITEM_OK ? item->candidates->pdata[0] : nullptr;
}

static bool have_same_subject(const BnInvocation *left, const BnInvocation *right)
{
    return left->spec->subject_kind == right->spec->subject_kind &&
           left->subject == right->subject && !g_strcmp0(left->subject_text, right->subject_text);
}

static bool are_similar(const BnCandidate *left, const BnCandidate *right)
{
    return left->invocation->spec == right->invocation->spec &&
           have_same_subject(left->invocation, right->invocation);
}

static bool have_same_links(const BnInvocation *left, const BnInvocation *right)
{
    BN_FOREACH_PARAMETER (parameter, left->spec)
        if (parameter->field.type == BN_FIELD_LINK &&
            bn_invocation_get_number(left, parameter->field.name) !=
                bn_invocation_get_number(right, parameter->field.name))
            return false;
    return true;
}

static bool are_exclusive(const BnCandidate *left, const BnCandidate *right)
{
    const char *group = left->frame->exclusive_group;

    if (!group || g_strcmp0(group, right->frame->exclusive_group) != 0 ||
        !have_same_subject(left->invocation, right->invocation))
        return false;
    /* The orders of a realm conflict only if they concern the same records. */
    return left->invocation->spec->subject_kind != BN_REALM ||
           have_same_links(left->invocation, right->invocation);
}

bool bn_pending_items_mark_similar(GArray *pending_items, const GPtrArray *candidates,
                                   bool needs_equality, const char *message)
{
    bool is_found = false;

    for (guint i = 0; i < pending_items->len; i++) {
        BnPendingItem *item = &g_array_index(pending_items, BnPendingItem, i);
        const BnCandidate *earlier = get_accepted_candidate(item);
        for (guint j = 0; earlier && j < candidates->len; j++) {
            const BnCandidate *candidate = candidates->pdata[j];
            if (needs_equality
                    ? bn_invocations_are_equal(earlier->invocation, candidate->invocation)
                    : are_similar(earlier, candidate)) {
                bn_pending_item_mark_doubtful(item, message);
                is_found = true;
            }
        }
    }
    return is_found;
}

static void replace_item(BnPendingItem *earlier, const BnPendingItem *later)
{
    clear_item(earlier);
    earlier->status = BN_POST_ITEM_PROSE;
    earlier->message = g_strdup_printf(_("The order on line %s replaces this one."),
                                       bn_format_plain(later->line).text);
}

static void question_both(BnPendingItem *earlier, BnPendingItem *later)
{
    const char *message = _("Two orders conflict, or one repeats the other.");
    bn_pending_item_mark_doubtful(earlier, message);
    bn_pending_item_mark_doubtful(later, message);
}

/* Returns true if no parameter has an argument in both invocations. */
static bool are_disjoint(const BnInvocation *left, const BnInvocation *right)
{
    BN_FOREACH_PARAMETER (parameter, left->spec)
        if (bn_invocation_has_argument(left, parameter->field.name) &&
            bn_invocation_has_argument(right, parameter->field.name))
            return false;
    return true;
}

/* Moves the numbers and links of the accepted `earlier` into the reading `candidate` of `later`. */
static void merge_item(BnPendingItem *earlier, const BnPendingItem *later,
                       const BnCandidate *candidate)
{
    const GArray *arguments = get_accepted_candidate(earlier)->invocation->arguments;

    for (guint i = 0; i < arguments->len; i++) {
        const BnArgument *argument = &g_array_index(arguments, BnArgument, i);
        bn_invocation_set_number(candidate->invocation, argument->parameter->field.name,
                                 argument->number);
    }
    clear_item(earlier);
    earlier->status = BN_POST_ITEM_PROSE;
    earlier->message = g_strdup_printf(_("This is part of the order on line %s."),
                                       bn_format_plain(later->line).text);
}

/* Resolves the conflict, if there is one, between `earlier` and the reading `candidate` of `later`.
 */
static void resolve_conflict(BnPendingItem *earlier, BnPendingItem *later,
                             const BnCandidate *candidate, BnOrderLink link)
{
    const BnCandidate *accepted = get_accepted_candidate(earlier);
    if (!accepted)
        return;

    bool is_certain = later->status == BN_POST_ITEM_OK;
    if (are_exclusive(accepted, candidate)) {
        bool is_replacement =
            link.is_correction || (!link.is_sequel && earlier->line != later->line);
        /* One sentence of a deployment may give the numbers, and another the leaders. */
        if (is_certain && candidate->frame->is_postfix &&
            are_disjoint(accepted->invocation, candidate->invocation))
            merge_item(earlier, later, candidate);
        else if (is_certain && is_replacement)
            replace_item(earlier, later);
        else
            question_both(earlier, later);
    } else if (link.is_correction && are_similar(accepted, candidate)) {
        if (is_certain && have_same_links(accepted->invocation, candidate->invocation))
            replace_item(earlier, later);
        else
            question_both(earlier, later);
    } else if (bn_invocations_are_equal(accepted->invocation, candidate->invocation)) {
        bn_pending_item_mark_doubtful(later, _("This repeats an earlier order."));
    }
}

void bn_pending_items_append(GArray *pending_items, BnPendingItem item, BnOrderLink link)
{
    for (guint i = 0; item.candidates && i < item.candidates->len; i++)
        for (guint j = 0; j < pending_items->len; j++)
            resolve_conflict(&g_array_index(pending_items, BnPendingItem, j), &item,
                             item.candidates->pdata[i], link);
    g_array_append_val(pending_items, item);
}
