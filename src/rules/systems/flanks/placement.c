#include "rules/systems/flanks/placement.h"

#include "rules/apportion.h"
#include "rules/battle/casualty-allocation.h"
#include "rules/systems/flanks/data.h"

/* A mask has bit i set for position i. */
constexpr guint LINE_MASK = (1U << BN_N_SECTIONS) - 1;
constexpr guint ALL_POSITIONS_MASK = (1U << BN_N_POSITIONS) - 1;

typedef struct {
    GArray *placements;
    guint contingent_count;
    gint64 *unplaced; /* men, per contingent */
    guint *masks;     /* per contingent: the positions that the current pass may put it in */
    gint64 capacity[BN_N_POSITIONS]; /* remaining capacity of each position */
    /* Men reserved in the current pass, by mask and position. */
    gint64 reserved[ALL_POSITIONS_MASK + 1][BN_N_POSITIONS];
} PlacementState;

static bool has_position(guint mask, int position)
{
    return mask >> position & 1;
}

/* Tries to raise the capacity of `position` to `required`, by moving reservations to the other
 * positions of their masks. The search skips the positions in `visited_mask`. */
/* NOLINTNEXTLINE(misc-no-recursion): `visited_mask` limits the depth to the number of sections. */
static void free_capacity(PlacementState *state, int position, gint64 required, guint visited_mask)
{
    visited_mask |= 1U << position;
    for (guint mask = 1; mask <= LINE_MASK; mask++)
        for (int target = 0; target < BN_N_SECTIONS; target++) {
            gint64 moved =
                MIN(required - state->capacity[position], state->reserved[mask][position]);
            if (moved <= 0 || !has_position(mask & ~visited_mask, target))
                continue;
            free_capacity(state, target, moved, visited_mask);
            moved = MIN(moved, state->capacity[target]);
            state->reserved[mask][position] -= moved;
            state->capacity[position] += moved;
            state->reserved[mask][target] += moved;
            state->capacity[target] -= moved;
        }
}

/* Reserves up to `men` in the positions of `mask`, in proportion to their remaining capacity. */
static void reserve_capacity(PlacementState *state, guint mask, gint64 men)
{
    gint64 available[BN_N_POSITIONS] = {};
    gint64 total = 0;

    for (int position = 0; position < BN_N_POSITIONS; position++)
        total += has_position(mask, position) ? state->capacity[position] : 0;
    for (int position = 0; position < BN_N_POSITIONS; position++) {
        if (!has_position(mask, position))
            continue;
        gint64 before = state->capacity[position];
        free_capacity(state, position, before + men - total, mask);
        available[position] = state->capacity[position];
        total += available[position] - before;
    }
    bn_apportion_total(MIN(men, total), available, BN_N_POSITIONS, state->reserved[mask]);
    for (int position = 0; position < BN_N_POSITIONS; position++)
        state->capacity[position] -= state->reserved[mask][position];
}

/* Converts the reservations of `mask` to placements, in proportion to the unplaced men. */
static void commit_reservations(PlacementState *state, guint mask)
{
    guint count = state->contingent_count;
    g_autofree gint64 *weights = g_new(gint64, count);
    g_autofree gint64 *shares = g_new(gint64, count);

    for (int position = 0; position < BN_N_POSITIONS; position++) {
        if (!state->reserved[mask][position])
            continue;
        for (guint i = 0; i < count; i++)
            weights[i] = state->masks[i] == mask ? state->unplaced[i] : 0;
        bn_apportion_total(state->reserved[mask][position], weights, count, shares);
        for (guint i = 0; i < count; i++) {
            g_array_index(state->placements, BnPlacement, i).men[position] += shares[i];
            state->unplaced[i] -= shares[i];
        }
        state->reserved[mask][position] = 0;
    }
}

/* Places unplaced men according to placer->masks. Masks with fewer positions take precedence. */
static void run_placement_pass(PlacementState *state)
{
    gint64 demand[ALL_POSITIONS_MASK + 1] = {};

    for (guint i = 0; i < state->contingent_count; i++)
        demand[state->masks[i]] += state->unplaced[i];
    for (int bit_count = 1; bit_count <= BN_N_POSITIONS; bit_count++)
        for (guint mask = 1; mask <= ALL_POSITIONS_MASK; mask++)
            if (demand[mask] > 0 && __builtin_popcount(mask) == bit_count)
                reserve_capacity(state, mask, demand[mask]);
    for (guint mask = 1; mask <= ALL_POSITIONS_MASK; mask++)
        if (demand[mask] > 0)
            commit_reservations(state, mask);
}

/* Sets masks[i] to the sections that the owner of contingent i leads. */
static void find_led_sections(const BnBattleSide *side, guint *masks)
{
    g_autoptr(GHashTable) by_owner = bn_owner_table_new();
    g_autofree BnBattleContingent *keys = g_new0(BnBattleContingent, side->characters->len);

    for (guint i = 0; i < side->characters->len; i++) {
        const BnBattleCharacter *leader = side->characters->pdata[i];
        if (leader->section == BN_NO_SECTION || (!leader->owner_id && !leader->owner))
            continue;
        keys[i] = (BnBattleContingent){.owner_id = leader->owner_id, .owner = leader->owner};
        guint mask = GPOINTER_TO_UINT(g_hash_table_lookup(by_owner, &keys[i]));
        g_hash_table_insert(by_owner, &keys[i], GUINT_TO_POINTER(mask | 1U << leader->section));
    }
    for (guint i = 0; i < side->contingents->len; i++)
        masks[i] = GPOINTER_TO_UINT(g_hash_table_lookup(by_owner, side->contingents->pdata[i]));
}

GArray *bn_side_place_contingents(const BnRuleset *rules, const BnBattleSide *side)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    guint count = side->contingents->len;
    g_autofree gint64 *unplaced = g_new(gint64, count);
    g_autofree guint *masks = g_new0(guint, count);
    PlacementState state = {
        .placements = g_array_set_size(g_array_new(false, true, sizeof(BnPlacement)), count),
        .contingent_count = count,
        .unplaced = unplaced,
        .masks = masks,
        .capacity = {flanks->sections[BN_LEFT], flanks->sections[BN_CENTRE],
                     flanks->sections[BN_RIGHT], flanks->rearguard},
    };

    for (guint i = 0; i < count; i++) {
        const BnBattleContingent *contingent = side->contingents->pdata[i];
        unplaced[i] = bn_contingent_count_men(rules, contingent);
        masks[i] = contingent->assignment ? 1U << (contingent->assignment - BN_ASSIGNED_LEFT) : 0;
    }
    run_placement_pass(&state);

    find_led_sections(side, masks);
    run_placement_pass(&state);

    for (guint i = 0; i < count; i++)
        masks[i] = ALL_POSITIONS_MASK;
    run_placement_pass(&state);
    return state.placements;
}

void bn_placements_distribute_loss(GArray *placements, int position, gint64 lost)
{
    g_autofree gint64 *weights = g_new(gint64, placements->len);
    g_autofree gint64 *shares = g_new(gint64, placements->len);

    for (guint i = 0; i < placements->len; i++)
        weights[i] = g_array_index(placements, BnPlacement, i).men[position];
    bn_apportion_total(lost, weights, placements->len, shares);
    for (guint i = 0; i < placements->len; i++)
        g_array_index(placements, BnPlacement, i).lost[position] += shares[i];
}
