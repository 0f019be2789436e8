/* The flanks system's table of operations, with those that handle its inputs. */
#include "rules/systems/flanks/flanks.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/battle/input-checks.h"
#include "rules/systems/flanks/combat.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/flanks/odds.h"

static void list_dice(BnBattle *battle, GPtrArray *dice)
{
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
            g_ptr_array_add(dice,
                            &bn_side_get_flanks(&battle->sides[role])->section_dice[section_index]);
}

static void clear_side_inputs(BnBattleSide *side)
{
    *bn_side_get_flanks(side) = (BnFlanksSide){};
    for (guint i = 0; i < side->contingents->len; i++) {
        BnBattleContingent *contingent = side->contingents->pdata[i];
        contingent->assignment = BN_UNASSIGNED;
        if (contingent->men_per_unit)
            contingent->hit_dice = 0;
    }
    for (guint i = 0; i < side->characters->len; i++)
        ((BnBattleCharacter *)side->characters->pdata[i])->section = BN_NO_SECTION;
    for (guint i = side->modifiers->len; i-- > 0;)
        if (((BnModifier *)side->modifiers->pdata[i])->section != BN_NO_SECTION)
            g_ptr_array_remove_index(side->modifiers, i);
}

static void clear_inputs(BnBattle *battle)
{
    bn_battle_get_flanks(battle)->cap_lifted = false;
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        clear_side_inputs(&battle->sides[role]);
}

static BnDeployedMen count_deployed_men(const BnBattleSide *side)
{
    return (BnDeployedMen){bn_side_count_line_men(side), bn_side_get_flanks(side)->rearguard};
}

static BnRefusal find_refusal(const BnRuleset *rules, const BnBattle *battle, BnRole role)
{
    const BnBattleSide *side = &battle->sides[role];
    gint64 min_centre = bn_compute_min_centre(rules, bn_side_count_line_men(side));

    return bn_side_get_flanks(side)->sections[BN_CENTRE] < min_centre ? BN_REFUSAL_CENTRE
                                                                      : BN_REFUSAL_NONE;
}

static bool check_deployment(const BnRuleset *rules, const BnBattleSide *side, GError **error)
{
    BnFlanksSide *flanks = bn_side_get_flanks(side);
    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        if (!bn_check_input_range(bn_section_choices.labels[section_index],
                                  flanks->sections[section_index], 0, BN_MAX_MEN, error))
            return false;
    if (!bn_check_input_range(N_("rearguard"), flanks->rearguard, 0, BN_MAX_MEN, error))
        return false;

    gint64 men = bn_side_count_men(rules, side);
    gint64 deployed = bn_side_count_line_men(side) + flanks->rearguard;
    if (deployed != men)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("the sections and the rearguard hold %s men, but the side has %s"),
                            bn_format_grouped(deployed).text, bn_format_grouped(men).text);
    return bn_check_input_range(N_("men"), men, 0, BN_MAX_MEN, error);
}

static void set_centre_error(const BnRuleset *rules, const BnBattleSide *side, GError **error)
{
    int denominator = rules->flanks.centre_one_in;
    g_autofree char *fraction_text =
        denominator == 3 ? g_strdup(_("a third")) : g_strdup_printf("1/%d", denominator);

    g_set_error(error, BN_ERROR, BN_ERROR_REFUSED,
                _("the centre has %s of the line’s %s men, and needs at least %s, which is %s"),
                bn_format_grouped(bn_side_get_flanks(side)->sections[BN_CENTRE]).text,
                bn_format_grouped(bn_side_count_line_men(side)).text, fraction_text,
                bn_format_grouped(bn_compute_min_centre(rules, bn_side_count_line_men(side))).text);
}

const BnBattleSystem bn_flanks_system = {
    .battle_data_size = sizeof(BnFlanksBattle),
    .side_data_size = sizeof(BnFlanksSide),
    .list_dice = list_dice,
    .clear_inputs = clear_inputs,
    .count_deployed_men = count_deployed_men,
    .validate_side = check_deployment,
    .find_refusal = find_refusal,
    .set_refusal_error = set_centre_error,
    .resolve_combat = bn_flanks_resolve_combat,
    .assess_defeat = bn_flanks_assess_defeat,
    .compute_wounded_modifier = bn_flanks_compute_wounded_modifier,
    .compute_odds = bn_flanks_compute_odds,
    .compute_losses = bn_flanks_compute_losses,
    .adjust_men = bn_side_resize_line,
};
