/* A section's win chance never falls as its men increase, and the battle's never falls as a
 * section's does. So the best result in a range of (left, right) sizes is bounded by giving every
 * section its maximum size, and whole ranges can be pruned. This branch and bound search runs once
 * for each distinct distribution of the leaders' bonuses. */
#include "rules/systems/flanks/deployment-optimizer.h"

#include "base/error.h"
#include "base/i18n.h"
#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/formulas.h"

constexpr int SAMPLE_SIZE_COUNT = 5;
constexpr int COARSE_SEARCH_STEPS = 120;
constexpr int MAX_ASSIGNMENTS = 500;

/* One distribution of the leaders' bonuses, with the last leader move that produced it. */
typedef struct {
    gint64 bonus[BN_N_SECTIONS];
    int parent; /* index of the assignment that it extends, or -1 */
    guint leader;
    BnSectionIndex section;
} LeaderAssignment;

typedef struct {
    gint64 low[2]; /* the left and the right flank, in steps */
    gint64 high[2];
} SearchRange;

typedef struct {
    const BnRuleset *rules;
    const BnBattle *battle;
    BnRole role;
    guint n_enemies;
    BnScores
        *enemies; /* per enemy, the scores of the sections that face the left, centre and right */
    GHashTable *win_cache; /* see get_section_wins() */
    gint64 line_men;
    gint64 max_flank_men;
    gint64 step;
    GArray *assignments;
    int assignment_index; /* the assignment being evaluated */

    gint64 best_win_count;
    int best_assignment;
    BnDeployment best;
} Search;

typedef struct {
    gint64 key;
    gint32 wins[]; /* one count per enemy deployment */
} WinCacheEntry;

GArray *bn_optimizer_sample_deployments(gint64 low, gint64 high)
{
    /* The sizes of the left and right flank, in 36ths of the line. */
    static const int flank_ratios[][2] = {{12, 12}, {9, 9}, {16, 8}, {8, 16}, {18, 0}, {0, 18}};
    GArray *enemy_deployments = g_array_new(false, false, sizeof(BnDeployment));

    low = CLAMP(low, 0, BN_MAX_MEN);
    high = CLAMP(high, low, BN_MAX_MEN);
    for (int size = 0; size < (low < high ? SAMPLE_SIZE_COUNT : 1); size++) {
        gint64 men = low + bn_scale_by_ratio(high - low, size, SAMPLE_SIZE_COUNT - 1);
        for (gsize i = 0; i < G_N_ELEMENTS(flank_ratios); i++) {
            gint64 left = men * flank_ratios[i][0] / 36;
            gint64 right = men * flank_ratios[i][1] / 36;
            BnDeployment deployment = {{left, men - left - right, right}};
            g_array_append_val(enemy_deployments, deployment);
        }
    }
    return enemy_deployments;
}

static const LeaderAssignment *get_assignment(const Search *search, int index)
{
    return &g_array_index(search->assignments, LeaderAssignment, index);
}

static const gint32 *get_section_wins(Search *search, BnSectionIndex section_index, gint64 men)
{
    gint64 bonus = get_assignment(search, search->assignment_index)->bonus[section_index];
    gint64 key = (bonus * BN_N_SECTIONS + section_index) * (BN_MAX_MEN + 1) + men;
    WinCacheEntry *entry = g_hash_table_lookup(search->win_cache, &key);

    if (entry)
        return entry->wins;

    BnScores own_scores = bn_compute_section_scores(search->rules, men, bonus);
    entry = g_malloc(sizeof *entry + search->n_enemies * sizeof(gint32));
    entry->key = key;
    for (guint i = 0; i < search->n_enemies; i++)
        entry->wins[i] =
            bn_count_wins(&own_scores, &search->enemies[i * BN_N_SECTIONS + section_index]);
    g_hash_table_add(search->win_cache, entry);
    return entry->wins;
}

static gint64 count_winning_outcomes(Search *search, gint64 left, gint64 centre, gint64 right)
{
    const gint32 *a = get_section_wins(search, BN_LEFT, left);
    const gint32 *b = get_section_wins(search, BN_CENTRE, centre);
    const gint32 *c = get_section_wins(search, BN_RIGHT, right);
    gint64 win_count = 0;

    for (guint i = 0; i < search->n_enemies; i++)
        win_count += bn_count_majority_wins(a[i], b[i], c[i]);
    return win_count;
}

static void evaluate_flank_sizes(Search *search, gint64 left, gint64 right)
{
    if (left + right > search->max_flank_men)
        return;

    gint64 centre = search->line_men - left - right;
    gint64 win_count = count_winning_outcomes(search, left, centre, right);
    if (win_count > search->best_win_count) {
        search->best_win_count = win_count;
        search->best_assignment = search->assignment_index;
        search->best = (BnDeployment){{left, centre, right}};
    }
}

static bool can_improve(Search *search, SearchRange *range)
{
    gint64 step = search->step;
    gint64 max_flank_size = search->max_flank_men / step;

    if (range->low[0] + range->low[1] > max_flank_size)
        return false;
    range->high[0] = MIN(range->high[0], max_flank_size - range->low[1]);
    range->high[1] = MIN(range->high[1], max_flank_size - range->low[0]);
    return count_winning_outcomes(search, range->high[0] * step,
                                  search->line_men - (range->low[0] + range->low[1]) * step,
                                  range->high[1] * step) > search->best_win_count;
}

static void search_range(Search *search, SearchRange initial_range)
{
    SearchRange stack[64] = {initial_range}; /* each split halves one of two ranges of under 2^31 */
    int depth = 1;

    while (depth > 0) {
        SearchRange range = stack[--depth];
        if (!can_improve(search, &range))
            continue;
        evaluate_flank_sizes(search, range.low[0] * search->step, range.low[1] * search->step);

        int split_axis = range.high[1] - range.low[1] > range.high[0] - range.low[0];
        if (range.low[split_axis] == range.high[split_axis])
            continue;
        gint64 middle = (range.low[split_axis] + range.high[split_axis]) / 2;
        stack[depth] = stack[depth + 1] = range;
        stack[depth++].high[split_axis] = middle;
        stack[depth++].low[split_axis] = middle + 1;
    }
}

/* Searches the assignments from index `first` onwards. */
static void search_assignments(Search *search, int first, const BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    int end = (int)search->assignments->len;
    gint64 max_flank_size = search->max_flank_men;

    /* Evaluate simple candidates first: they tighten the bound for pruning, and they win ties. */
    for (search->assignment_index = first; search->assignment_index < end;
         search->assignment_index++) {
        evaluate_flank_sizes(search, flanks->sections[BN_LEFT], flanks->sections[BN_RIGHT]);
        evaluate_flank_sizes(search, MIN(search->line_men / 2, max_flank_size), 0);
        evaluate_flank_sizes(search, 0, MIN(search->line_men / 2, max_flank_size));
    }
    for (search->assignment_index = first; search->assignment_index < end;
         search->assignment_index++)
        search_range(
            search,
            (SearchRange){{0, 0}, {max_flank_size / search->step, max_flank_size / search->step}});
    if (search->step == 1)
        return;

    /* Refine the search around the best result, with decreasing step sizes. */
    search->assignment_index = search->best_assignment;
    while (search->step > 1) {
        search->step = (search->step + 7) / 8;
        gint64 left = search->best.men[BN_LEFT] / search->step;
        gint64 right = search->best.men[BN_RIGHT] / search->step;
        search_range(search,
                     (SearchRange){{MAX(left - 8, 0), MAX(right - 8, 0)}, {left + 8, right + 8}});
    }
}

static bool has_equivalent_assignment(const GArray *assignments, guint from,
                                      const LeaderAssignment *candidate)
{
    for (guint i = from; i < assignments->len; i++) {
        const gint64 *bonus = g_array_index(assignments, LeaderAssignment, i).bonus;
        if (bonus[BN_LEFT] == candidate->bonus[BN_LEFT] &&
            bonus[BN_RIGHT] == candidate->bonus[BN_RIGHT])
            return true;
    }
    return false;
}

/* Extends each assignment from index `first` with each section for `leader`, and returns the index
 * of the first new one. `current_section` comes first, so that the leader moves only for an
 * improvement. */
static int extend_assignments(GArray *assignments, int first, guint leader,
                              BnSectionIndex current_section, int bonus)
{
    int end = (int)assignments->len;

    for (int k = 0; k < BN_N_SECTIONS; k++) {
        for (int i = first; i < end; i++) {
            LeaderAssignment next = g_array_index(assignments, LeaderAssignment, i);
            next.parent = i;
            next.leader = leader;
            next.section = (current_section + k) % BN_N_SECTIONS;
            next.bonus[current_section] -= bonus;
            next.bonus[next.section] += bonus;
            if (k == 0 || !has_equivalent_assignment(assignments, end, &next))
                g_array_append_val(assignments, next);
        }
    }
    return end;
}

static int compare_leaders(const void *a, const void *b, void *bonuses)
{
    return ((const int *)bonuses)[*(const guint *)b] - ((const int *)bonuses)[*(const guint *)a];
}

/* Builds search->assignments, and returns the index of the first one that includes every leader
 * considered. Sets `is_exhaustive` to false if MAX_ASSIGNMENTS excludes some leaders. */
static int build_assignments(Search *search, const BnBattleSide *side, gboolean *is_exhaustive)
{
    g_autofree int *bonuses = g_new0(int, side->characters->len + 1);
    g_autoptr(GArray) leaders = g_array_new(false, false, sizeof(guint));
    LeaderAssignment root = {.parent = -1};
    int first = 0;

    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        root.bonus[section_index] = bn_section_compute_bonus(search->rules, search->battle,
                                                             search->role, section_index, nullptr);
    for (guint i = 0; i < side->characters->len; i++) {
        const BnBattleCharacter *character = side->characters->pdata[i];
        bonuses[i] = character->assassinated ? 0 : bn_leader_get_bonus(search->rules, character);
        if (bonuses[i])
            g_array_append_val(leaders, i);
    }
    g_array_sort_with_data(leaders, compare_leaders, bonuses);
    g_array_append_val(search->assignments, root);

    for (guint i = 0; i < leaders->len; i++) {
        guint leader = g_array_index(leaders, guint, i);
        BnSectionIndex current_section =
            ((BnBattleCharacter *)side->characters->pdata[leader])->section;
        if (search->assignments->len - first > MAX_ASSIGNMENTS) {
            *is_exhaustive = false;
            break;
        }
        first = extend_assignments(search->assignments, first, leader, current_section,
                                   bonuses[leader]);
    }
    return first;
}

static void compute_enemy_scores(Search *search, const BnBattleSide *enemy,
                                 const GArray *enemy_deployments)
{
    search->n_enemies = enemy_deployments ? enemy_deployments->len : 1;
    search->enemies = g_new(BnScores, (gsize)search->n_enemies * BN_N_SECTIONS);
    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++) {
        gint64 bonus =
            bn_section_compute_bonus(search->rules, search->battle, bn_get_enemy_role(search->role),
                                     bn_get_facing_section(section_index), nullptr);
        for (guint i = 0; i < search->n_enemies; i++) {
            const gint64 *men = enemy_deployments
                                    ? g_array_index(enemy_deployments, BnDeployment, i).men
                                    : bn_side_get_flanks(enemy)->sections;
            search->enemies[i * BN_N_SECTIONS + section_index] = bn_compute_section_scores(
                search->rules, men[bn_get_facing_section(section_index)], bonus);
        }
    }
}

static BnDeploymentSuggestion *create_suggestion(const Search *search, const BnBattleSide *side)
{
    BnDeploymentSuggestion *suggestion = g_new0(BnDeploymentSuggestion, 1);

    suggestion->deployment = search->best;
    suggestion->chance =
        (double)search->best_win_count / BN_FLANKS_OUTCOME_COUNT / search->n_enemies;
    suggestion->sections = g_array_new(false, false, sizeof(BnSectionIndex));
    for (guint i = 0; i < side->characters->len; i++)
        g_array_append_val(suggestion->sections,
                           ((BnBattleCharacter *)side->characters->pdata[i])->section);
    for (const LeaderAssignment *assignment = get_assignment(search, search->best_assignment);
         assignment->parent >= 0; assignment = get_assignment(search, assignment->parent))
        g_array_index(suggestion->sections, BnSectionIndex, assignment->leader) =
            assignment->section;
    return suggestion;
}

static guint hash_wins(const void *key)
{
    return (guint)((guint64) * (const gint64 *)key * 0x9E3779B97F4A7C15 >> 32);
}

/* Returns a copy of `battle` in which `role` has a valid deployment, each of its leaders with a
 * bonus has a section, and rule violations are overridden. */
static BnBattle *create_search_battle(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                      bool enemy_known)
{
    BnBattle *copy = bn_battle_copy(battle);
    BnBattleSide *side = &copy->sides[role];

    if (!bn_side_is_fully_deployed(rules, side) ||
        bn_side_get_flanks(side)->sections[BN_CENTRE] <
            bn_compute_min_centre(rules, bn_side_count_line_men(side)))
        bn_side_deploy_thirds(rules, side);
    for (guint i = 0; i < side->characters->len; i++) {
        BnBattleCharacter *character = side->characters->pdata[i];
        if (character->section == BN_NO_SECTION && !character->assassinated &&
            bn_leader_get_bonus(rules, character))
            character->section = BN_CENTRE;
    }
    if (!enemy_known)
        bn_side_deploy_thirds(rules, &copy->sides[bn_get_enemy_role(role)]);
    g_free(copy->refusal_note);
    copy->refusal_note = g_strdup("council");
    return copy;
}

BnDeploymentSuggestion *bn_optimizer_suggest_deployment(const BnRuleset *rules,
                                                        const BnBattle *battle, BnRole role,
                                                        const GArray *enemy_deployments,
                                                        GError **error)
{
    g_return_val_if_fail(!enemy_deployments || enemy_deployments->len > 0, nullptr);
    if (battle->system != BN_SYSTEM_FLANKS) {
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("Only the flanks system has deployments"));
        return nullptr;
    }

    g_autoptr(BnBattle) search_battle =
        create_search_battle(rules, battle, role, !enemy_deployments);
    if (!bn_battle_validate(rules, search_battle, error))
        return nullptr;

    const BnBattleSide *side = &search_battle->sides[role];
    g_autoptr(GHashTable) wins = g_hash_table_new_full(hash_wins, g_int64_equal, g_free, nullptr);
    g_autoptr(GArray) assignments = g_array_new(false, false, sizeof(LeaderAssignment));
    gint64 line_men = bn_side_count_line_men(side);
    Search search = {
        .rules = rules,
        .battle = search_battle,
        .role = role,
        .win_cache = wins,
        .line_men = line_men,
        .max_flank_men = line_men - bn_compute_min_centre(rules, line_men),
        .step = enemy_deployments ? line_men / (COARSE_SEARCH_STEPS + 1) + 1 : 1,
        .assignments = assignments,
        .best_win_count = -1,
    };
    gboolean is_exhaustive = search.step == 1;

    compute_enemy_scores(&search, &search_battle->sides[bn_get_enemy_role(role)],
                         enemy_deployments);
    search_assignments(&search, build_assignments(&search, side, &is_exhaustive), side);
    g_free(search.enemies);

    BnDeploymentSuggestion *suggestion = create_suggestion(&search, side);
    suggestion->is_optimal = is_exhaustive;
    return suggestion;
}

void bn_deployment_suggestion_apply(const BnDeploymentSuggestion *suggestion, BnBattleSide *side)
{
    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        bn_side_get_flanks(side)->sections[section_index] =
            suggestion->deployment.men[section_index];
    for (guint i = 0; i < MIN(side->characters->len, suggestion->sections->len); i++)
        ((BnBattleCharacter *)side->characters->pdata[i])->section =
            g_array_index(suggestion->sections, BnSectionIndex, i);
}

void bn_deployment_suggestion_free(BnDeploymentSuggestion *suggestion)
{
    g_array_unref(suggestion->sections);
    g_free(suggestion);
}
