/* The flanks system's parts of the battle dialog. */
#include "app/battle/battle-line.h"
#include "app/battle/contingent-rows.h"
#include "app/battle/system-panel.h"
#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "rules/systems/flanks/bonus.h"
#include "rules/systems/flanks/deployment.h"
#include "rules/systems/flanks/formulas.h"
#include "rules/systems/flanks/placement.h"
#include "xml/report-strings.h"

#include <math.h>

/* ---- Forces ---- */

static GtkWidget *create_cap_check_button(BnBattleModel *model)
{
    GtkWidget *check =
        bn_bound_check_button_new((BnSideRef){model, BN_NOBODY}, _("No casualty cap"),
                                  &bn_battle_get_flanks(model->battle)->cap_lifted);
    bn_set_tooltip(check, _("A beaten section can lose all its men, as in an assault"));
    return check;
}

static char *format_strength(const BnRuleset *rules, const BnBattleSide *side)
{
    gint64 men = bn_side_count_men(rules, side);
    return g_strdup_printf(bn_plural("%s man", "%s men", men), bn_format_grouped(men).text);
}

static char *format_likely_losses(const BnLosses *losses)
{
    if (losses->min == losses->max)
        return g_strdup_printf(_("Men lost: %s, whatever the dice"),
                               bn_format_grouped(losses->min).text);
    return g_strdup_printf(_("Men lost: about %s (%s–%s)"),
                           bn_format_grouped(llround(losses->mean)).text,
                           bn_format_grouped(losses->p5).text, bn_format_grouped(losses->p95).text);
}

static char *format_mean_loss(const BnLosses *losses)
{
    return g_strdup(bn_format_grouped(llround(losses->mean)).text);
}

/* Returns text such as "Left 500 · Centre 200". Free it. */
static char *format_placement(const BnPlacement *placement)
{
    GString *text = g_string_new(nullptr);

    for (int position = 0; position < BN_N_POSITIONS; position++)
        if (placement->men[position])
            g_string_append_printf(text, "%s%s\u00a0%s", text->len ? " · " : "",
                                   bn_choices_get_label(&bn_position_choices, position),
                                   bn_format_grouped(placement->men[position]).text);
    return g_string_free(text, false);
}

/* The last child of each child of `list` is the caption of the contingent with the same index. */
static void update_placement_captions(GtkWidget *list)
{
    const BnSideRef *side_ref = g_object_get_data(G_OBJECT(list), "party");
    g_autoptr(GArray) placements = bn_side_place_contingents(
        bn_battle_model_get_rules(side_ref->model), bn_side_ref_get_side(*side_ref));
    GtkWidget *item = gtk_widget_get_first_child(list);

    for (guint i = 0; item && i < placements->len; i++, item = gtk_widget_get_next_sibling(item)) {
        g_autofree char *text = format_placement(&g_array_index(placements, BnPlacement, i));
        gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(item)), text);
    }
}

static void append_placements(GtkBox *box, BnSideRef side_ref)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    const BnBattleSide *side = bn_side_ref_get_side(side_ref);
    if (rules->legacy_arithmetic || side->contingents->len < 2)
        return;

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    for (guint i = 0; i < side->contingents->len; i++) {
        BnBattleContingent *contingent = side->contingents->pdata[i];
        g_autofree char *label = bn_format_contingent_label(rules, side, i);
        g_autofree char *name = g_strdup_printf(_("Position of %s"), label);
        GtkWidget *item = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_widget_add_css_class(item, "battle-item");
        gtk_box_append(GTK_BOX(item), bn_row_new(bn_paragraph_new(label, nullptr),
                                                 bn_bound_assignment_drop_down_new(
                                                     side_ref, name, &contingent->assignment),
                                                 nullptr));
        gtk_box_append(GTK_BOX(item), bn_paragraph_new("", "battle-caption"));
        gtk_box_append(GTK_BOX(list), item);
    }
    g_object_set_data_full(G_OBJECT(list), "party", g_memdup2(&side_ref, sizeof side_ref), g_free);
    gtk_box_append(box, list);
    bn_battle_model_subscribe(side_ref.model, list, G_CALLBACK(update_placement_captions));
}

static void redeploy_side(BnSideRef side_ref)
{
    BnBattleSide *side = bn_side_ref_get_side(side_ref);
    if (side->contingents->len > 0)
        bn_side_deploy_thirds(bn_battle_model_get_rules(side_ref.model), side);
}

static char *describe_leader(const BnRuleset *rules, const BnBattleCharacter *character)
{
    return g_strdup(character->rank ? bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_RANKS,
                                                                      character->rank)
                                    : _("No rank"));
}

static GtkWidget *create_leader_drop_down(BnSideRef side_ref, BnBattleCharacter *character)
{
    g_autofree char *name =
        g_strdup_printf(_("Section of %s"), character->name ? character->name : _("leader"));
    return bn_bound_section_drop_down_new(side_ref, name, &character->section, _("Reserve"));
}

static void append_leader_rows(GtkBox *item, BnSideRef side_ref, BnBattleCharacter *character)
{
    GtkWidget *rank = bn_bound_key_drop_down_new(side_ref, _("Rank"), &character->rank,
                                                 BN_VOCABULARY_RANKS, _("No rank"));
    gtk_box_append(item, bn_row_new(rank, create_leader_drop_down(side_ref, character), nullptr));
}

static GtkWidget *create_modifier_scope(BnSideRef side_ref, BnModifier *modifier)
{
    return bn_bound_section_drop_down_new(side_ref, _("Section of modifier"), &modifier->section,
                                          _("Whole side"));
}

/* ---- Dice and result ---- */

/* Returns the opposing troop counts and the bonus for a section's die, because the rows of opposing
 * sections are not aligned. Returns "" for any other die. The caller frees it. */
static char *format_section_caption(BnBattleModel *model, const BnDieSlot *slot)
{
    for (BnSectionIndex section_index = BN_LEFT;
         slot->role != BN_NOBODY && section_index < BN_N_SECTIONS; section_index++) {
        const BnBattleSide *side = &model->battle->sides[slot->role];
        if (slot->die != &bn_side_get_flanks(side)->section_dice[section_index])
            continue;
        gint64 men = bn_side_get_flanks(side)->sections[section_index];
        gint64 bonus = bn_section_compute_bonus(bn_battle_model_get_rules(model), model->battle,
                                                slot->role, section_index, nullptr);
        gint64 enemy_men = bn_side_get_flanks(&model->battle->sides[bn_get_enemy_role(slot->role)])
                               ->sections[bn_get_facing_section(section_index)];
        g_autofree char *text =
            g_strdup_printf(bn_plural("%s man against %s", "%s men against %s", men),
                            bn_format_grouped(men).text, bn_format_grouped(enemy_men).text);
        return bonus ? g_strconcat(text, " · ", bn_format_signed(bonus).text, nullptr)
                     : g_steal_pointer(&text);
    }
    return g_strdup("");
}

/* Returns a section's score formula, such as "(14 + 2) × 2,000 = 32,000". */
static char *describe_score(const BnResult *result, BnRole role, BnSectionIndex section_index)
{
    const BnFlanksSide *side = bn_side_get_flanks(&result->battle->sides[role]);
    const BnSectionResult *section =
        &bn_result_get_flanks(result)->sides[role].sections[section_index];
    int die = side->section_dice[section_index].value;
    if (side->sections[section_index] == 0)
        return g_strdup(_("Empty"));

    g_autofree char *sum = g_strdup_printf("(%d %s %s)", die, section->bonus < 0 ? "−" : "+",
                                           bn_format_grouped(ABS(section->bonus)).text);
    g_autofree char *roll =
        section->roll != die + section->bonus
            ? g_strconcat(sum, " → ", bn_format_grouped(section->roll).text, nullptr)
            : g_strdup(section->bonus ? sum : bn_format_grouped(die).text);
    return g_strdup_printf("%s × %s = %s", roll,
                           bn_format_grouped(side->sections[section_index]).text,
                           bn_format_grouped(section->score).text);
}

/* Returns a section's loss formula as the report formats it, such as "Loss: 2,000 × 50% × 6,000 /
 * 32,000". */
static char *describe_loss(const BnResult *result, BnRole role, BnSectionIndex section_index)
{
    static const char *const string_keys[] = {[BN_LOSS_BY_SCORES] = "loss-ratio",
                                              [BN_LOSS_CAPPED] = "loss-capped",
                                              [BN_LOSS_OVERRIDDEN] = "loss-ruled"};
    const BnSectionResult *section =
        &bn_result_get_flanks(result)->sides[role].sections[section_index];
    BnFormattedNumber men = bn_format_grouped(
        bn_side_get_flanks(&result->battle->sides[role])->sections[section_index]);
    BnFormattedNumber percent = bn_format_grouped(
        section->basis == BN_LOSS_CAPPED ? bn_get_casualty_cap(result->rules, result->battle)
                                         : result->rules->flanks.loss_percent);
    BnFormattedNumber enemy_score =
        bn_format_grouped(bn_result_get_flanks(result)
                              ->sides[bn_get_enemy_role(role)]
                              .sections[bn_get_facing_section(section_index)]
                              .score);
    BnFormattedNumber own_score = bn_format_grouped(section->score);

    if (section->score == 0)
        return g_strdup("");
    return bn_report_translate_string((const char *[]){string_keys[section->basis], men.text,
                                                       percent.text, enemy_score.text,
                                                       own_score.text, nullptr});
}

static void add_section(GtkBox *column, const BnResult *result, BnRole role,
                        BnSectionIndex section_index)
{
    const BnSectionResult *section =
        &bn_result_get_flanks(result)->sides[role].sections[section_index];
    bool won = section->winner == role;
    GtkWidget *name =
        bn_label_new(bn_choices_get_label(&bn_section_choices, (int)section_index), "dim-label");
    GtkWidget *score =
        bn_paragraph_new_take(describe_score(result, role, section_index), "numeric");
    GtkWidget *won_label = bn_numeric_label_new(won ? _("won") : "", won ? "battle-won" : nullptr);
    g_autofree char *lost = g_strdup_printf("−%s", bn_format_grouped(section->lost).text);
    GtkWidget *loss = bn_numeric_label_new(section->lost ? lost : "0", nullptr);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "hexpand", false, nullptr);
    gtk_label_set_width_chars(GTK_LABEL(name), 6);
    gtk_label_set_width_chars(GTK_LABEL(loss), 5);
    gtk_widget_set_hexpand(score, true);
    gtk_widget_set_valign(won_label, GTK_ALIGN_CENTER);
    bn_set_tooltip(loss, _("Men lost"));

    GtkWidget *cells[] = {name, score, won_label, loss};
    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++)
        gtk_grid_attach(grid, cells[i], i, 0, 1, 1);
    gtk_grid_attach(
        grid, bn_paragraph_new_take(describe_loss(result, role, section_index), "battle-caption"),
        1, 1, 3, 1);
    gtk_box_append(column, GTK_WIDGET(grid));
}

static char *format_losses(const char *attacker, const char *attacker_lost, const char *defender,
                           const char *defender_lost)
{
    return g_strdup_printf(_("Men lost in the fighting: %s %s, %s %s"), attacker, attacker_lost,
                           defender, defender_lost);
}

static void append_calculation(GtkBox *column, const BnResult *result, BnRole role)
{
    const GArray *placements = bn_result_get_flanks(result)->sides[role].placements;

    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++)
        add_section(column, result, role,
                    role == BN_ATTACKER ? section_index : bn_get_facing_section(section_index));
    for (guint i = 0; i < placements->len; i++) {
        gint64 lost = 0;
        for (int position = 0; position < BN_N_POSITIONS; position++)
            lost += g_array_index(placements, BnPlacement, i).lost[position];
        bn_append_contingent_loss(
            column, result, role, i,
            g_array_index(result->sides[role].contingents, BnCasualtyCounts, i).before, lost);
    }
}

const BnSystemPanel bn_flanks_panel = {
    .empty_hint = N_("Add men to both sides."),
    .has_optimizer = true,
    .create_panel = bn_battle_line_new,
    .create_option = create_cap_check_button,
    .format_strength = format_strength,
    .format_likely_losses = format_likely_losses,
    .format_mean_loss = format_mean_loss,
    .append_placements = append_placements,
    .on_troops_changed = redeploy_side,
    .describe_leader = describe_leader,
    .create_leader_drop_down = create_leader_drop_down,
    .append_leader_rows = append_leader_rows,
    .create_modifier_scope = create_modifier_scope,
    .format_die_caption = format_section_caption,
    .format_losses = format_losses,
    .append_calculation = append_calculation,
};
