#include "rules/systems/flanks/combat.h"

#include "base/i18n.h"
#include "rules/battle/casualty-allocation.h"
#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/flanks/formulas.h"
#include "rules/systems/flanks/placement.h"

static const struct {
    const char *die;
    const char *lost;
    const char *winner;
} section_labels[BN_N_SECTIONS] = {
    {N_("left flank"), N_("men lost on the left"), N_("Winner on the attacker’s left")},
    {N_("centre"), N_("men lost in the centre"), N_("Winner in the centre")},
    {N_("right flank"), N_("men lost on the right"), N_("Winner on the attacker’s right")},
};

static BnFlanksSideResult *get_side_results(const BnResolver *resolver)
{
    return bn_result_get_flanks(resolver->result)->sides;
}

static void free_result(void *data)
{
    BnFlanksResult *result = data;

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        g_array_unref(result->sides[role].placements);
        for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
            g_array_unref(result->sides[role].sections[section_index].terms);
    }
    g_free(result);
}

static BnFlanksResult *create_result(void)
{
    BnFlanksResult *result = g_new0(BnFlanksResult, 1);

    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        result->sides[role].placements = g_array_new(false, false, sizeof(BnPlacement));
        for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
            result->sides[role].sections[section_index].terms =
                g_array_new(false, false, sizeof(BnTerm));
    }
    return result;
}

static char *format_section_key(BnRole role, BnSectionIndex section_index, const char *suffix)
{
    return g_strjoin(".", bn_role_choices.keys[role], bn_section_choices.keys[section_index],
                     suffix, nullptr);
}

static bool score_section(BnResolver *resolver, BnRole role, BnSectionIndex section_index)
{
    BnFlanksSide *flanks = bn_side_get_flanks(&resolver->battle->sides[role]);
    BnSectionResult *section = &get_side_results(resolver)[role].sections[section_index];
    int die = bn_resolver_require_die(
        resolver,
        (BnDieSlot){bn_resolver_format_key(role, bn_section_choices.keys[section_index]),
                    bn_resolver_format_label(resolver, role, _(section_labels[section_index].die)),
                    BN_D20, role, false, &flanks->section_dice[section_index]});

    section->bonus = bn_section_compute_bonus(resolver->rules, resolver->battle, role,
                                              section_index, section->terms);
    section->roll = bn_compute_section_roll(resolver->rules, die, section->bonus);
    section->score = section->roll * flanks->sections[section_index];
    get_side_results(resolver)[role].score += section->score;
    return die != 0;
}

static void resolve_section_winner(BnResolver *resolver, BnSectionIndex section_index)
{
    BnFlanksSideResult *sides = get_side_results(resolver);
    BnSectionResult *attacker = &sides[BN_ATTACKER].sections[section_index];
    BnSectionResult *defender = &sides[BN_DEFENDER].sections[bn_get_facing_section(section_index)];
    BnRole winner = bn_resolver_declare_value(
        resolver, (BnResultValue){format_section_key(BN_ATTACKER, section_index, "winner"),
                                  g_strdup(_(section_labels[section_index].winner)),
                                  bn_compute_section_winner(attacker->score, defender->score),
                                  .choices = &bn_role_choices});

    attacker->winner = defender->winner = winner;
    if (winner != BN_NOBODY)
        sides[winner].sections_won++;
}

static gint64 resolve_section_loss(BnResolver *resolver, BnRole role, BnSectionIndex section_index)
{
    const BnRuleset *rules = resolver->rules;
    BnFlanksSideResult *sides = get_side_results(resolver);
    BnSectionResult *section = &sides[role].sections[section_index];
    gint64 men = bn_side_get_flanks(&resolver->battle->sides[role])->sections[section_index];
    gint64 enemy_score =
        sides[bn_get_enemy_role(role)].sections[bn_get_facing_section(section_index)].score;
    int cap = bn_get_casualty_cap(rules, resolver->battle);
    BnResultValue lost = {
        format_section_key(role, section_index, "lost"),
        bn_resolver_format_label(resolver, role, _(section_labels[section_index].lost)),
        bn_compute_section_loss(rules, cap, men, section->roll, enemy_score), .max = men};

    if (g_hash_table_contains(resolver->overrides, lost.key))
        section->basis = BN_LOSS_OVERRIDDEN;
    else if (enemy_score * rules->flanks.loss_percent > section->score * cap)
        section->basis = BN_LOSS_CAPPED;
    section->lost = bn_resolver_declare_value(resolver, lost);
    return section->lost;
}

/* Sets the casualties of each position so that they sum to `lost`, which an override may have
 * changed. A reduction is proportional to the sections' losses. An increase falls on the survivors
 * of the line, and on the rearguard only when none remain. */
static void compute_position_losses(const BnBattleSide *forces, const BnFlanksSideResult *side,
                                    gint64 lost, gint64 losses[BN_N_POSITIONS])
{
    gint64 section_losses[BN_N_SECTIONS];
    gint64 survivors[BN_N_SECTIONS];
    gint64 line_loss = MIN(lost, bn_side_count_line_men(forces));
    gint64 increase = line_loss;

    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++) {
        section_losses[section_index] = side->sections[section_index].lost;
        survivors[section_index] =
            bn_side_get_flanks(forces)->sections[section_index] - section_losses[section_index];
        increase -= section_losses[section_index];
    }
    losses[BN_REARGUARD] = lost - line_loss;
    if (increase < 0) {
        bn_apportion_total(line_loss, section_losses, BN_N_SECTIONS, losses);
        return;
    }
    bn_apportion_total(increase, survivors, BN_N_SECTIONS, losses);
    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        losses[section_index] += section_losses[section_index];
}

static void apply_position_losses(const BnRuleset *rules, const BnBattleSide *forces,
                                  BnSideResult *side, BnFlanksSideResult *flanks)
{
    gint64 losses[BN_N_POSITIONS];

    compute_position_losses(forces, flanks, side->lost, losses);
    g_array_unref(flanks->placements);
    flanks->placements = bn_side_place_contingents(rules, forces);
    for (int position = 0; position < BN_N_POSITIONS; position++) {
        bn_placements_distribute_loss(flanks->placements, position, losses[position]);
        for (guint i = 0; i < flanks->placements->len; i++)
            bn_side_result_add_casualties(
                side, i, g_array_index(flanks->placements, BnPlacement, i).lost[position]);
    }
}

static void resolve_side_losses(BnResolver *resolver, BnRole role)
{
    const BnBattleSide *forces = &resolver->battle->sides[role];
    BnSideResult *side = &resolver->result->sides[role];
    gint64 lost = 0;

    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        lost += resolve_section_loss(resolver, role, section_index);
    side->strength = bn_side_count_men(resolver->rules, forces);
    side->lost = bn_resolver_declare_value(
        resolver, (BnResultValue){bn_resolver_format_key(role, "lost"),
                                  bn_resolver_format_label(resolver, role, _("men lost in all")),
                                  lost, .max = side->strength});
    side->remaining = side->strength - side->lost;
    bn_side_result_init_counts(side, resolver->rules, forces, side->strength);
    if (resolver->rules->legacy_arithmetic || forces->contingents->len == 0)
        bn_side_result_transfer_men(side, forces, nullptr, BN_FIT_TO_DEAD, side->lost);
    else
        apply_position_losses(resolver->rules, forces, side, &get_side_results(resolver)[role]);
}

bool bn_flanks_resolve_combat(BnResolver *resolver)
{
    resolver->result->system_data = create_result();
    resolver->result->free_system_data = free_result;

    const BnFlanksSideResult *sides = get_side_results(resolver);
    bool rolled = true;

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
            rolled &= score_section(resolver, role, section_index);
    if (!rolled)
        return false;

    for (BnSectionIndex section_index = 0; section_index < BN_N_SECTIONS; section_index++)
        resolve_section_winner(resolver, section_index);
    bn_resolver_set_winner(resolver, bn_compute_flanks_winner(sides[BN_ATTACKER].sections_won,
                                                              sides[BN_DEFENDER].sections_won));
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        resolve_side_losses(resolver, role);
    return true;
}

BnDefeat bn_flanks_assess_defeat(const BnResolver *resolver, BnRole loser)
{
    bool has_lost_all_sections =
        get_side_results(resolver)[bn_get_enemy_role(loser)].sections_won == BN_N_SECTIONS;

    return (BnDefeat){.rearguard = bn_side_get_flanks(&resolver->battle->sides[loser])->rearguard,
                      .allows_pursuit = has_lost_all_sections,
                      .is_rout = has_lost_all_sections};
}

int bn_flanks_compute_wounded_modifier(const BnResolver *resolver, BnRole role)
{
    const BnRuleset *rules = resolver->rules;
    gint64 score = get_side_results(resolver)[role].score;
    gint64 enemy_score = get_side_results(resolver)[bn_get_enemy_role(role)].score;

    if (score == enemy_score)
        return 0;
    if (enemy_score / rules->wounded.rout_ratio >= score)
        return -rules->wounded.rout_modifier;
    return score / rules->wounded.rout_ratio >= enemy_score ? rules->wounded.rout_modifier : 0;
}
