/* The ratings system's parts of the battle dialog. */
#include "app/battle/contingent-rows.h"
#include "app/battle/rating-cards.h"
#include "app/battle/system-panel.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "rules/systems/ratings/rating.h"

/* ---- Forces ---- */

static char *format_strength(const BnRuleset *rules, const BnBattleSide *side)
{
    g_autoptr(GArray) pools = bn_side_form_pools(rules, side);
    gint64 men = bn_side_count_men(rules, side);
    gint64 units = bn_pools_count_units(pools);
    g_autofree char *men_text =
        g_strdup_printf(bn_plural("%s man", "%s men", men), bn_format_grouped(men).text);
    return g_strdup_printf(bn_plural("%s unit, %s", "%s units, %s", units),
                           bn_format_grouped(units).text, men_text);
}

static char *format_likely_losses(const BnLosses *losses)
{
    if (losses->min == losses->max)
        return g_strdup_printf(_("Units lost: %s, whatever the die"),
                               bn_format_grouped(losses->min).text);
    return g_strdup_printf(_("Units lost: about %.1f (%s–%s)"), losses->mean,
                           bn_format_grouped(losses->p5).text, bn_format_grouped(losses->p95).text);
}

static char *format_mean_loss(const BnLosses *losses)
{
    return g_strdup_printf(_("%.1f units"), losses->mean);
}

static void append_conditions(GtkBox *box, BnSideRef side_ref)
{
    BnRatingsSide *side = bn_side_get_ratings(bn_side_ref_get_side(side_ref));
    GtkWidget *morale =
        bn_bound_int_new(side_ref, _("Morale"), &side->morale, 0, BN_MAX_LEVEL, BN_NO_MORALE);
    GtkWidget *terrain = bn_bound_key_drop_down_new(side_ref, _("Terrain"), &side->terrain,
                                                    BN_VOCABULARY_GROUNDS, _("Not set"));

    gtk_box_append(box, bn_row_new(bn_label_new(_("Morale"), nullptr), morale, nullptr));
    gtk_box_append(box, bn_row_new(bn_label_new(_("Terrain"), nullptr), terrain, nullptr));
    gtk_box_append(box, bn_bound_check_button_new(side_ref, _("Home ground"), &side->home_ground));
    gtk_box_append(box, bn_bound_check_button_new(side_ref, _("Local popular support"),
                                                  &side->popular_support));
}

static void add_units(BnSideRef side_ref, gpointer unused)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    bn_side_add_contingent(bn_side_ref_get_side(side_ref),
                           bn_vocabulary_get_key(rules, BN_VOCABULARY_UNIT_KINDS, 0), 0)
        ->units = 1;
}

static GtkWidget *create_add_troops_button(BnSideRef side_ref)
{
    return bn_side_button_new(side_ref, "list-add-symbolic", _("Add troops"), add_units, nullptr);
}

static void append_troop_rows(GtkBox *item, BnSideRef side_ref, BnBattleContingent *troops)
{
    bool in_men = troops->men > 0 && troops->units == 0;
    GtkWidget *rating =
        bn_bound_int_new(side_ref, _("Own rating"), &troops->rating, 0, BN_MAX_LEVEL, 0);
    gtk_entry_set_placeholder_text(bn_number_field_get_entry(BN_NUMBER_FIELD(rating)), "–");
    gtk_box_append(item, bn_row_new(bn_label_new(in_men ? _("Counted in men; own rating")
                                                        : _("Counted in units; own rating"),
                                                 "battle-caption"),
                                    rating, nullptr));

    GtkWidget *unit_size =
        bn_bound_number_new(side_ref, _("Men per unit"), &troops->men_per_unit, BN_MAX_MEN);
    gtk_entry_set_placeholder_text(bn_number_field_get_entry(BN_NUMBER_FIELD(unit_size)), "–");
    gtk_box_append(
        item, bn_row_new(bn_label_new(_("Men per unit"), "battle-caption"), unit_size, nullptr));
}

static char *describe_leader(const BnRuleset *rules, const BnBattleCharacter *character)
{
    GString *text = g_string_new(nullptr);
    g_auto(GStrv) skills = bn_character_split_skills(character);
    if (character->class_key)
        g_string_printf(
            text, _("%s, level %d"),
            bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_CLASSES, character->class_key),
            character->level);
    for (char **skill = skills; *skill; skill++)
        g_string_append_printf(
            text, "%s%s", text->len ? " · " : "",
            bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_SKILLS, *skill));
    return g_string_free(text, false);
}

typedef struct {
    BnBattleCharacter *character;
    int count;
    gboolean is_selected[BN_MAX_ROWS];
} SkillSelection;

static void write_skills(BnSideRef side_ref, gpointer data)
{
    const SkillSelection *skills = data;
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    GString *keys = g_string_new(nullptr);
    for (int i = 0; i < skills->count; i++)
        if (skills->is_selected[i])
            g_string_append_printf(keys, "%s%s", keys->len ? " " : "",
                                   bn_vocabulary_get_key(rules, BN_VOCABULARY_SKILLS, i));
    g_free(skills->character->skills);
    skills->character->skills = g_string_free(keys, keys->len == 0);
}

static GtkWidget *create_skills_grid(BnSideRef side_ref, BnBattleCharacter *character)
{
    const BnRuleset *rules = bn_battle_model_get_rules(side_ref.model);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, nullptr);
    SkillSelection *skills = g_new0(SkillSelection, 1);
    g_object_set_data_full(G_OBJECT(grid), "skills", skills, g_free);
    skills->character = character;
    skills->count = bn_vocabulary_get_count(rules, BN_VOCABULARY_SKILLS);

    guint64 bits = bn_character_get_skill_mask(rules, character);
    for (int i = 0; i < skills->count; i++) {
        skills->is_selected[i] = (bits >> i & 1) != 0;
        GtkWidget *check = bn_bound_check_button_new(
            side_ref, bn_vocabulary_get_label(rules, BN_VOCABULARY_SKILLS, i),
            &skills->is_selected[i]);
        bn_bound_control_set_callback(check, write_skills, skills);
        gtk_grid_attach(GTK_GRID(grid), check, i % 2, i / 2, 1, 1);
    }
    return grid;
}

static void append_leader_rows(GtkBox *item, BnSideRef side_ref, BnBattleCharacter *character)
{
    gtk_box_append(
        item,
        bn_row_new(bn_bound_key_drop_down_new(side_ref, _("Class"), &character->class_key,
                                              BN_VOCABULARY_CLASSES, _("No class")),
                   bn_numeric_label_new(_("Level"), "battle-caption"),
                   bn_bound_int_new(side_ref, _("Level"), &character->level, 0, BN_MAX_LEVEL, 0),
                   nullptr));
    gtk_box_append(item, create_skills_grid(side_ref, character));
}

static GtkWidget *create_modifier_scope(BnSideRef side_ref, BnModifier *modifier)
{
    return bn_label_new(modifier->section == BN_NO_SECTION ? _("Whole side")
                                                           : _("On one section: not counted"),
                        "battle-caption");
}

/* ---- Result ---- */

static char *format_total(const BnResult *result)
{
    const BnRatingsResult *ratings = bn_result_get_ratings(result);

    return g_strdup_printf(_("Die %d + rating %s − rating %s = %s"),
                           bn_battle_get_ratings(result->battle)->die.value,
                           bn_format_grouped(ratings->sides[BN_ATTACKER].rating).text,
                           bn_format_grouped(ratings->sides[BN_DEFENDER].rating).text,
                           bn_format_grouped(ratings->total).text);
}

static char *format_losses(const char *attacker, const char *attacker_lost, const char *defender,
                           const char *defender_lost)
{
    return g_strdup_printf(_("Units lost in the fighting: %s %s, %s %s"), attacker, attacker_lost,
                           defender, defender_lost);
}

static void append_calculation(GtkBox *column, const BnResult *result, BnRole role)
{
    const BnSideResult *side = &result->sides[role];
    const BnRatingsSideResult *ratings = &bn_result_get_ratings(result)->sides[role];

    gtk_box_append(column,
                   bn_paragraph_new_take(g_strdup_printf(_("Loses %d%%, and keeps %s of %s units"),
                                                         ratings->loss_percent,
                                                         bn_format_grouped(side->remaining).text,
                                                         bn_format_grouped(side->strength).text),
                                         "dim-label"));
    /* `ratings->units` is empty only under the legacy arithmetic, which has no units per
     * contingent.
     */
    for (guint i = 0; ratings->units->len == 0 && i < ratings->pools->len; i++) {
        const BnPool *pool = &g_array_index(ratings->pools, BnPool, i);
        g_autofree char *units_text =
            g_strdup_printf("%s → %s", bn_format_grouped(pool->units).text,
                            bn_format_grouped(pool->units - pool->units_lost).text);
        gtk_box_append(
            column,
            bn_row_new(bn_label_new(bn_vocabulary_entry_get_label(&pool->kind->word), nullptr),
                       bn_numeric_label_new(units_text, nullptr), nullptr));
    }
    for (guint i = 0; i < ratings->units->len; i++) {
        const BnContingentUnits *count = &g_array_index(ratings->units, BnContingentUnits, i);
        bn_append_contingent_loss(column, result, role, i, count->units, count->lost);
    }
}

const BnSystemPanel bn_ratings_panel = {
    .empty_hint = N_("Add troops to both sides."),
    .create_panel = bn_rating_cards_new,
    .format_strength = format_strength,
    .format_likely_losses = format_likely_losses,
    .format_mean_loss = format_mean_loss,
    .append_conditions = append_conditions,
    .create_add_troops_button = create_add_troops_button,
    .append_troop_rows = append_troop_rows,
    .describe_leader = describe_leader,
    .append_leader_rows = append_leader_rows,
    .create_modifier_scope = create_modifier_scope,
    .format_losses = format_losses,
    .format_total = format_total,
    .append_calculation = append_calculation,
};
