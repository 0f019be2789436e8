#include "rules/battle/casualty-allocation.h"

#include "rules/apportion.h"

void bn_side_result_init_counts(BnSideResult *result, const BnRuleset *rules,
                                const BnBattleSide *side, gint64 men)
{
    result->men = (BnCasualtyCounts){.before = men, .fit = men};
    for (guint i = 0; i < side->contingents->len; i++) {
        gint64 contingent_men = bn_contingent_count_men(rules, side->contingents->pdata[i]);
        BnCasualtyCounts counts = {.before = contingent_men, .fit = contingent_men};
        g_array_append_val(result->contingents, counts);
    }
}

/* An owner is identified by `owner_id`, or by name if `owner_id` is 0. */
static guint hash_owner(const void *key)
{
    const BnBattleContingent *contingent = key;

    if (contingent->owner_id)
        return g_int64_hash(&contingent->owner_id);
    return contingent->owner ? g_str_hash(contingent->owner) : 0;
}

static gboolean is_same_owner(const void *first, const void *second)
{
    const BnBattleContingent *a = first;
    const BnBattleContingent *b = second;

    return a->owner_id == b->owner_id && (a->owner_id || g_strcmp0(a->owner, b->owner) == 0);
}

GHashTable *bn_owner_table_new(void)
{
    return g_hash_table_new(hash_owner, is_same_owner);
}

/* Returns one GArray of contingent indexes per owner, in order of first appearance. */
static GPtrArray *group_by_owner(const BnBattleSide *side, const GArray *members)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) by_owner = bn_owner_table_new();

    for (guint i = 0; i < (members ? members->len : side->contingents->len); i++) {
        guint index = members ? g_array_index(members, guint, i) : i;
        GArray *group = g_hash_table_lookup(by_owner, side->contingents->pdata[index]);
        if (!group) {
            group = g_array_new(false, false, sizeof(guint));
            g_hash_table_insert(by_owner, side->contingents->pdata[index], group);
            g_ptr_array_add(groups, group);
        }
        g_array_append_val(group, index);
    }
    return groups;
}

static BnCasualtyCounts *get_member_counts(const BnSideResult *result, const GArray *group, guint i)
{
    return &g_array_index(result->contingents, BnCasualtyCounts, g_array_index(group, guint, i));
}

static BnCasualtyCounts sum_group_counts(const BnSideResult *result, const GArray *group)
{
    BnCasualtyCounts sum = {0};

    for (guint i = 0; i < group->len; i++) {
        const BnCasualtyCounts *counts = get_member_counts(result, group, i);
        sum.before += counts->before;
        sum.fit += counts->fit;
        sum.wounded += counts->wounded;
        sum.dead += counts->dead;
        sum.captured += counts->captured;
    }
    return sum;
}

static gint64 *get_source_counter(BnCasualtyCounts *counts, BnCasualtyTransfer transfer)
{
    gint64 *sources[] = {&counts->fit, &counts->dead, &counts->fit, &counts->wounded};

    return sources[transfer];
}

static void apply_transfer(BnCasualtyCounts *counts, BnCasualtyTransfer transfer, gint64 men)
{
    gint64 *targets[] = {&counts->dead, &counts->wounded, &counts->captured, &counts->captured};

    *get_source_counter(counts, transfer) -= men;
    *targets[transfer] += men;
}

void bn_side_result_add_casualties(BnSideResult *result, guint index, gint64 men)
{
    apply_transfer(&result->men, BN_FIT_TO_DEAD, men);
    apply_transfer(&g_array_index(result->contingents, BnCasualtyCounts, index), BN_FIT_TO_DEAD,
                   men);
}

static void transfer_within_group(BnSideResult *result, const GArray *group,
                                  BnCasualtyTransfer transfer, gint64 men)
{
    g_autofree gint64 *weights = g_new(gint64, group->len);
    g_autofree gint64 *shares = g_new(gint64, group->len);

    for (guint i = 0; i < group->len; i++)
        weights[i] = *get_source_counter(get_member_counts(result, group, i), transfer);
    bn_apportion_total(men, weights, group->len, shares);
    for (guint i = 0; i < group->len; i++)
        apply_transfer(get_member_counts(result, group, i), transfer, shares[i]);
}

void bn_side_result_transfer_men(BnSideResult *result, const BnBattleSide *side,
                                 const GArray *members, BnCasualtyTransfer transfer, gint64 men)
{
    g_autoptr(GPtrArray) groups = group_by_owner(side, members);
    g_autofree gint64 *weights = g_new(gint64, groups->len);
    g_autofree gint64 *shares = g_new(gint64, groups->len);

    apply_transfer(&result->men, transfer, men);
    for (guint i = 0; i < groups->len; i++) {
        BnCasualtyCounts sum = sum_group_counts(result, groups->pdata[i]);
        weights[i] = *get_source_counter(&sum, transfer);
    }
    bn_apportion_total(men, weights, groups->len, shares);
    for (guint i = 0; i < groups->len; i++)
        transfer_within_group(result, groups->pdata[i], transfer, shares[i]);
}

void bn_side_result_sum_by_owner(BnSideResult *result, const BnBattleSide *side)
{
    g_autoptr(GPtrArray) groups = group_by_owner(side, nullptr);

    for (guint i = 0; i < groups->len; i++) {
        const GArray *group = groups->pdata[i];
        const BnBattleContingent *first = side->contingents->pdata[g_array_index(group, guint, 0)];
        BnOwnerResult owner = {first->owner_id, first->owner, sum_group_counts(result, group)};
        g_array_append_val(result->owners, owner);
    }
}
