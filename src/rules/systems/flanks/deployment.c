#include "rules/systems/flanks/deployment.h"

#include "rules/apportion.h"
#include "rules/systems/flanks/bonus.h"

#include <string.h>

gint64 bn_side_count_line_men(const BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    return flanks->sections[BN_LEFT] + flanks->sections[BN_CENTRE] + flanks->sections[BN_RIGHT];
}

bool bn_side_is_fully_deployed(const BnRuleset *rules, const BnBattleSide *side)
{
    return bn_side_count_line_men(side) + bn_side_get_flanks(side)->rearguard ==
           bn_side_count_men(rules, side);
}

gint64 bn_compute_min_centre(const BnRuleset *rules, gint64 line_men)
{
    return (line_men + rules->flanks.centre_one_in - 1) / rules->flanks.centre_one_in;
}

/* Returns the size of each flank in an even deployment of `line_men`. A house rule may require more
 * than a third in the centre. */
static gint64 compute_equal_flank_size(const BnRuleset *rules, gint64 line_men)
{
    return MIN(line_men / 3, (line_men - bn_compute_min_centre(rules, line_men)) / 2);
}

void bn_side_deploy_thirds(const BnRuleset *rules, BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    gint64 men = bn_side_count_men(rules, side);

    flanks->rearguard = MIN(flanks->rearguard, men);
    gint64 line_men = men - flanks->rearguard;
    gint64 flank = compute_equal_flank_size(rules, line_men);
    flanks->sections[BN_LEFT] = flanks->sections[BN_RIGHT] = flank;
    flanks->sections[BN_CENTRE] = line_men - 2 * flank;
}

bool bn_side_is_in_thirds(const BnRuleset *rules, const BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    gint64 flank = compute_equal_flank_size(rules, bn_side_count_line_men(side));

    return flanks->sections[BN_LEFT] == flank && flanks->sections[BN_RIGHT] == flank;
}

void bn_side_rescale_deployment(const BnRuleset *rules, BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    gint64 *sections = flanks->sections;
    gint64 old_sizes[] = {sections[BN_LEFT], sections[BN_CENTRE], sections[BN_RIGHT],
                          flanks->rearguard};
    gint64 men = side->contingents->len ? bn_side_count_men(rules, side) : 0;

    if (men == bn_side_count_line_men(side) + flanks->rearguard)
        return;

    bool was_in_thirds = bn_side_is_in_thirds(rules, side);
    bool was_valid =
        sections[BN_CENTRE] >= bn_compute_min_centre(rules, bn_side_count_line_men(side));
    gint64 new_sizes[G_N_ELEMENTS(old_sizes)];

    bn_apportion_total(men, old_sizes, G_N_ELEMENTS(old_sizes), new_sizes);
    memcpy(sections, new_sizes, sizeof flanks->sections);
    flanks->rearguard = new_sizes[BN_N_SECTIONS];
    if (was_in_thirds)
        bn_side_deploy_thirds(rules, side);

    /* Rounding must not make a valid centre too small. */
    while (was_valid &&
           sections[BN_CENTRE] < bn_compute_min_centre(rules, bn_side_count_line_men(side))) {
        sections[sections[BN_LEFT] > sections[BN_RIGHT] ? BN_LEFT : BN_RIGHT]--;
        sections[BN_CENTRE]++;
    }
}

static int compare_leaders(const void *a, const void *b, void *rules)
{
    return bn_leader_get_bonus(rules, *(BnBattleCharacter *const *)b) -
           bn_leader_get_bonus(rules, *(BnBattleCharacter *const *)a);
}

void bn_side_assign_leaders(const BnRuleset *rules, BnBattleSide *side, guint count)
{
    static const BnSectionIndex order[] = {BN_CENTRE, BN_LEFT, BN_RIGHT};
    g_autoptr(GPtrArray) unassigned = g_ptr_array_new();
    int leader_counts[BN_N_SECTIONS] = {0};

    for (guint i = 0; i < side->characters->len; i++) {
        BnBattleCharacter *character = side->characters->pdata[i];
        if (character->section != BN_NO_SECTION)
            leader_counts[character->section]++;
        else if (i + count >= side->characters->len)
            g_ptr_array_add(unassigned, character);
    }
    g_ptr_array_sort_with_data(unassigned, compare_leaders, (void *)rules);
    for (guint i = 0; i < unassigned->len; i++) {
        BnSectionIndex least_led_section = order[0];
        for (gsize k = 1; k < G_N_ELEMENTS(order); k++)
            if (leader_counts[order[k]] < leader_counts[least_led_section])
                least_led_section = order[k];
        ((BnBattleCharacter *)unassigned->pdata[i])->section = least_led_section;
        leader_counts[least_led_section]++;
    }
}

void bn_side_resize_line(const BnRuleset *rules, BnBattleSide *side, gint64 men_delta)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    gint64 before = bn_side_count_line_men(side);
    gint64 after = CLAMP(before + men_delta, 0, BN_MAX_MEN - flanks->rearguard);

    /* The odds depend only on the sections, so the contingents are dropped. The flanks round down,
     * so that the centre keeps its share. */
    g_ptr_array_set_size(side->contingents, 0);
    for (BnSectionIndex at = BN_LEFT; at <= BN_RIGHT && before > 0; at++)
        flanks->sections[at] = flanks->sections[at] * after / before;
    flanks->sections[BN_CENTRE] = after - flanks->sections[BN_LEFT] - flanks->sections[BN_RIGHT];
    if (before == 0)
        bn_side_deploy_thirds(rules, side);
}
