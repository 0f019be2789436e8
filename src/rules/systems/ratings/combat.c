#include "rules/systems/ratings/combat.h"

#include "base/i18n.h"
#include "rules/apportion.h"
#include "rules/battle/casualty-allocation.h"
#include "rules/systems/ratings/formulas.h"
#include "rules/systems/ratings/rating.h"

static BnPool *get_pool(const BnRatingsSideResult *ratings, guint index)
{
    return &g_array_index(ratings->pools, BnPool, index);
}

static bool has_several_pools(const BnRatingsSideResult *ratings, const BnSideResult *side)
{
    for (guint i = 0; i < ratings->pools->len; i++)
        if (get_pool(ratings, i)->units == side->strength)
            return false;
    return side->strength > 0;
}

static gint64 resolve_pool_loss(BnResolver *resolver, BnRole role, const BnPool *pool)
{
    g_autofree char *name = g_strdup_printf("lost.%s.%d", pool->kind->word.key, pool->rating);
    g_autofree char *label =
        g_strdup_printf(_("units lost of %s (rating %d)"),
                        bn_vocabulary_entry_get_label(&pool->kind->word), pool->rating);

    return bn_resolver_declare_value(
        resolver, (BnResultValue){bn_resolver_format_key(role, name),
                                  bn_resolver_format_label(resolver, role, label), pool->units_lost,
                                  .max = pool->units});
}

static BnContingentUnits *get_units(const BnRatingsSideResult *ratings, guint index)
{
    return &g_array_index(ratings->units, BnContingentUnits, index);
}

static bool has_units_in_several_contingents(const BnRatingsSideResult *ratings,
                                             const BnSideResult *side)
{
    for (guint i = 0; i < ratings->units->len; i++)
        if (get_units(ratings, i)->units > 0)
            return get_units(ratings, i)->units < side->strength;
    return false;
}

/* Declares a result value for each contingent that has only part of its pool's units, and updates
 * the pool's loss if the value is overridden. */
static void resolve_contingent_losses(BnResolver *resolver, BnRole role)
{
    const GPtrArray *contingents = resolver->battle->sides[role].contingents;
    BnRatingsSideResult *ratings = &bn_result_get_ratings(resolver->result)->sides[role];
    g_autoptr(GHashTable) key_counts = bn_key_counts_new();

    for (guint i = 0; i < contingents->len; i++) {
        const BnBattleContingent *contingent = contingents->pdata[i];
        BnContingentUnits *count = get_units(ratings, i);
        if (count->pool_index < 0)
            continue;

        BnPool *pool = get_pool(ratings, count->pool_index);
        g_autofree char *name = bn_make_unique_key(
            contingent->name ? contingent->name : pool->kind->word.key, key_counts);
        if (count->units == 0 || count->units == pool->units)
            continue;

        g_autofree char *key = g_strdup_printf("lost.%s.units", name);
        g_autofree char *label = g_strdup_printf(
            _("units lost of %s"),
            contingent->name ? name : bn_vocabulary_entry_get_label(&pool->kind->word));
        gint64 drawn = count->lost;
        count->lost = bn_resolver_declare_value(
            resolver, (BnResultValue){bn_resolver_format_key(role, key),
                                      bn_resolver_format_label(resolver, role, label), drawn,
                                      .max = count->units});
        pool->units_lost += count->lost - drawn;
    }
}

static void draw_losses(BnResolver *resolver, BnRole role)
{
    BnSideResult *side = &resolver->result->sides[role];
    BnRatingsSideResult *ratings = &bn_result_get_ratings(resolver->result)->sides[role];
    bool has_mixed_pools = has_several_pools(ratings, side);
    int die = 0;

    if ((has_mixed_pools || has_units_in_several_contingents(ratings, side)) && side->lost > 0 &&
        side->lost < side->strength)
        die = bn_resolver_require_die(
            resolver,
            (BnDieSlot){bn_resolver_format_key(role, "survivors"),
                        bn_resolver_format_label(resolver, role, _("draw of survivors")),
                        BN_DRAW_SIDES, role, true,
                        &bn_side_get_ratings(&resolver->battle->sides[role])->survivors_die});
    bn_pools_sample_losses(ratings->pools, side->lost, die);
    for (guint i = 0; has_mixed_pools && i < ratings->pools->len; i++)
        if (get_pool(ratings, i)->units > 0)
            get_pool(ratings, i)->units_lost =
                resolve_pool_loss(resolver, role, get_pool(ratings, i));
    bn_pools_sample_contingent_losses(ratings->pools, ratings->units, die);
    resolve_contingent_losses(resolver, role);

    side->lost = 0;
    for (guint i = 0; i < ratings->pools->len; i++)
        side->lost += get_pool(ratings, i)->units_lost;
    side->remaining = side->strength - side->lost;
}

/* Applies the losses per pool, for the legacy arithmetic. `percent` is the loss of a pool that has
 * no whole unit. */
static void apply_pool_losses(BnResolver *resolver, BnRole role, gint64 percent)
{
    const BnBattleSide *forces = &resolver->battle->sides[role];
    BnSideResult *side = &resolver->result->sides[role];
    BnRatingsSideResult *ratings = &bn_result_get_ratings(resolver->result)->sides[role];
    g_autoptr(GPtrArray) members = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (guint i = 0; i < ratings->pools->len; i++)
        g_ptr_array_add(members, g_array_new(false, false, sizeof(guint)));
    for (guint i = 0; i < ratings->units->len; i++)
        if (get_units(ratings, i)->pool_index >= 0)
            g_array_append_val(members->pdata[get_units(ratings, i)->pool_index], i);
    g_array_set_size(ratings->units, 0);

    for (guint i = 0; i < ratings->pools->len; i++) {
        BnPool *pool = get_pool(ratings, i);
        pool->men_lost = pool->units ? bn_scale_by_ratio(pool->men, pool->units_lost, pool->units)
                                     : bn_scale_by_ratio(pool->men, percent, 100);
        bn_side_result_transfer_men(side, forces, members->pdata[i], BN_FIT_TO_DEAD,
                                    pool->men_lost);
    }
}

/* Applies the losses per contingent. `percent` is the loss of a contingent that has no whole unit.
 */
static void apply_contingent_losses(BnSideResult *side, const BnRatingsSideResult *ratings,
                                    gint64 percent)
{
    for (guint i = 0; i < ratings->units->len; i++) {
        const BnContingentUnits *count = get_units(ratings, i);
        if (count->pool_index < 0)
            continue;

        gint64 men = g_array_index(side->contingents, BnCasualtyCounts, i).before;
        gint64 lost =
            count->units ? bn_scale_by_ratio(men, count->lost, count->units) : men * percent / 100;
        get_pool(ratings, count->pool_index)->men_lost += lost;
        bn_side_result_add_casualties(side, i, lost);
    }
}

static void resolve_side_losses(BnResolver *resolver, BnRole role, const BnResultRow *row)
{
    BnSideResult *side = &resolver->result->sides[role];
    BnRatingsSideResult *ratings = &bn_result_get_ratings(resolver->result)->sides[role];
    const BnBattleSide *forces = &resolver->battle->sides[role];
    BnRole winner = resolver->result->winner;

    g_array_unref(ratings->pools);
    ratings->pools = bn_side_form_units(resolver->rules, forces, ratings->units);
    side->strength = bn_pools_count_units(ratings->pools);
    ratings->loss_percent = bn_compute_ratings_loss_percent(resolver->battle, row, role, winner);

    gint64 computed_loss = bn_compute_ratings_loss(resolver->rules, side->strength,
                                                   ratings->loss_percent, role == winner);
    side->lost = bn_resolver_declare_value(
        resolver, (BnResultValue){bn_resolver_format_key(role, "lost"),
                                  bn_resolver_format_label(resolver, role, _("units lost")),
                                  computed_loss, .max = side->strength});
    draw_losses(resolver, role);

    gint64 percent = side->lost == computed_loss
                         ? ratings->loss_percent
                         : bn_scale_by_ratio(side->lost, 100, side->strength);
    bn_side_result_init_counts(side, resolver->rules, forces,
                               forces->contingents->len ? bn_side_count_men(resolver->rules, forces)
                                                        : 0);
    if (resolver->rules->legacy_arithmetic)
        apply_pool_losses(resolver, role, percent);
    else
        apply_contingent_losses(side, ratings, percent);
}

static void free_result(void *data)
{
    BnRatingsResult *result = data;

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        g_array_unref(result->sides[role].terms);
        g_array_unref(result->sides[role].pools);
        g_array_unref(result->sides[role].units);
    }
    g_free(result);
}

static BnRatingsResult *create_result(void)
{
    BnRatingsResult *result = g_new0(BnRatingsResult, 1);

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        result->sides[role] = (BnRatingsSideResult){
            .terms = g_array_new(false, false, sizeof(BnTerm)),
            .pools = g_array_new(false, false, sizeof(BnPool)),
            .units = g_array_new(false, false, sizeof(BnContingentUnits)),
        };
    return result;
}

bool bn_ratings_resolve_combat(BnResolver *resolver)
{
    BnRatingsResult *result = create_result();
    resolver->result->system_data = result;
    resolver->result->free_system_data = free_result;

    int die = bn_resolver_require_die(
        resolver, (BnDieSlot){g_strdup("battle"), g_strdup(_("Battle die")), BN_D20, BN_NOBODY,
                              false, &bn_battle_get_ratings(resolver->battle)->die});
    if (!die)
        return false;

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        result->sides[role].rating = bn_side_compute_rating(resolver->rules, resolver->battle, role,
                                                            result->sides[role].terms);
    result->total = die + result->sides[BN_ATTACKER].rating - result->sides[BN_DEFENDER].rating;

    const BnResultRow *row = bn_ruleset_lookup_result(resolver->rules, result->total);
    bn_resolver_set_winner(resolver, row->winner);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        resolve_side_losses(resolver, role, row);
    return true;
}
