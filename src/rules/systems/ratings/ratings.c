/* The ratings system's table of operations, with those that handle its inputs. */
#include "rules/systems/ratings/ratings.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/apportion.h"
#include "rules/battle/input-checks.h"
#include "rules/systems/ratings/combat.h"
#include "rules/systems/ratings/odds.h"
#include "rules/systems/ratings/rating.h"

static void init_side(BnBattleSide *side)
{
    bn_side_get_ratings(side)->morale = BN_NO_MORALE;
}

static void unshare_side(BnBattleSide *side)
{
    bn_side_get_ratings(side)->terrain = g_strdup(bn_side_get_ratings(side)->terrain);
}

static void finalize_side(BnBattleSide *side)
{
    g_free(bn_side_get_ratings(side)->terrain);
}

static void list_dice(BnBattle *battle, GPtrArray *dice)
{
    g_ptr_array_add(dice, &bn_battle_get_ratings(battle)->die);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        g_ptr_array_add(dice, &bn_side_get_ratings(&battle->sides[role])->survivors_die);
}

static void clear_side_inputs(BnBattleSide *side)
{
    finalize_side(side);
    *bn_side_get_ratings(side) = (BnRatingsSide){.morale = BN_NO_MORALE};
    for (guint i = 0; i < side->contingents->len; i++) {
        BnBattleContingent *contingent = side->contingents->pdata[i];
        contingent->hit_dice = contingent->rating = 0;
        if (!contingent->units)
            contingent->men_per_unit = 0;
    }
    for (guint i = 0; i < side->characters->len; i++) {
        BnBattleCharacter *character = side->characters->pdata[i];
        g_clear_pointer(&character->class_key, g_free);
        g_clear_pointer(&character->skills, g_free);
    }
}

static void clear_inputs(BnBattle *battle)
{
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        clear_side_inputs(&battle->sides[role]);
}

static BnRefusal find_refusal(const BnRuleset *rules, const BnBattle *battle, BnRole role)
{
    bool is_assault = battle->sides[bn_get_enemy_role(role)].castle > 0;

    return is_assault && !bn_side_has_assault_means(rules, &battle->sides[role]) ? BN_REFUSAL_MEANS
                                                                                 : BN_REFUSAL_NONE;
}

static bool check_units(const BnRuleset *rules, const BnBattleSide *side, GError **error)
{
    g_autoptr(GArray) pools = bn_side_form_pools(rules, side);

    if (side->contingents->len == 0 && bn_side_count_deployed_men(side).line > 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("the ratings system needs units, and this side has only sections"));
    return bn_check_input_range(N_("units"), bn_pools_count_units(pools), 0, BN_MAX_UNITS, error) &&
           bn_check_input_range(N_("morale"), bn_side_get_ratings(side)->morale, BN_NO_MORALE,
                                BN_MAX_LEVEL, error) &&
           bn_check_vocabulary_key(rules, BN_VOCABULARY_GROUNDS, bn_side_get_ratings(side)->terrain,
                                   error);
}

static void append_means(GString *list, const char *means)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", means);
}

static void set_assault_error(const BnRuleset *rules, const BnBattleSide *side, GError **error)
{
    const BnBattleContingent *too_small = bn_side_find_means_contingent(rules, side);
    g_autoptr(GString) list = g_string_new(nullptr);

    for (int i = 0; i < rules->unit_kinds.n; i++)
        if (rules->unit_kinds.rows[i].means)
            append_means(list, bn_vocabulary_entry_get_label(&rules->unit_kinds.rows[i].word));
    for (int i = 0; i < rules->skills.n; i++)
        if (rules->skills.rows[i].means)
            append_means(list, bn_vocabulary_entry_get_label(&rules->skills.rows[i].word));
    for (int i = 0; i < rules->classes.n; i++) {
        const BnClass *class = &rules->classes.rows[i];
        g_autofree char *class_text = g_strdup_printf(
            _("%s of level %d"), bn_vocabulary_entry_get_label(&class->word), class->means_level);
        if (class->means_level)
            append_means(list, class_text);
    }
    g_set_error(
        error, BN_ERROR, BN_ERROR_REFUSED,
        _("an assault needs the means to breach the walls. Lay a siege, or bring one of these: %s"),
        list->str);
    if (too_small)
        g_prefix_error(error, _("“%s” is less than a unit, and "),
                       bn_contingent_get_label(rules, too_small));
}

static BnDefeat assess_defeat(const BnResolver *resolver, BnRole loser)
{
    return (BnDefeat){.allows_pursuit = true};
}

static void remove_men(const BnRuleset *rules, BnBattleSide *side, gint64 removed_count)
{
    guint n = side->contingents->len;
    g_autofree gint64 *men = g_new(gint64, n);
    g_autofree gint64 *removed = g_new(gint64, n);

    for (guint i = 0; i < n; i++)
        men[i] = bn_contingent_count_men(rules, side->contingents->pdata[i]);
    bn_apportion_total(MIN(removed_count, bn_side_count_men(rules, side)), men, n, removed);
    for (guint i = 0; i < n; i++) {
        BnBattleContingent *contingent = side->contingents->pdata[i];
        if (contingent->units)
            contingent->hit_dice = 1;
        contingent->units = 0;
        contingent->men = men[i] - removed[i];
    }
}

static void adjust_men(const BnRuleset *rules, BnBattleSide *side, gint64 men)
{
    if (men > 0)
        bn_side_add_contingent(side, nullptr, men);
    else if (men < 0)
        remove_men(rules, side, -men);
}

const BnBattleSystem bn_ratings_system = {
    .battle_data_size = sizeof(BnRatingsBattle),
    .side_data_size = sizeof(BnRatingsSide),
    .init_side = init_side,
    .unshare_side = unshare_side,
    .finalize_side = finalize_side,
    .list_dice = list_dice,
    .clear_inputs = clear_inputs,
    .validate_side = check_units,
    .find_refusal = find_refusal,
    .set_refusal_error = set_assault_error,
    .resolve_combat = bn_ratings_resolve_combat,
    .assess_defeat = assess_defeat,
    .compute_odds = bn_ratings_compute_odds,
    .compute_losses = bn_ratings_compute_losses,
    .adjust_men = adjust_men,
    .retreat_requires_refuge = true,
};
