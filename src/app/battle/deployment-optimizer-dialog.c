/* The War Council dialog: a suggested deployment, a sensitivity table of the odds, and a comparison
 * of assault and siege. */
#include "app/battle/deployment-optimizer-dialog.h"

#include "app/battle/controls.h"
#include "app/battle/odds-view.h"
#include "app/battle/system-panel.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/summary.h"
#include "base/text.h"
#include "campaign/battle/conditional-modifiers.h"
#include "campaign/war/siege.h"
#include "rules/apportion.h"
#include "rules/systems/flanks/deployment-optimizer.h"

#include <math.h>

#define BN_TYPE_DEPLOYMENT_OPTIMIZER_DIALOG (bn_deployment_optimizer_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnDeploymentOptimizerDialog, bn_deployment_optimizer_dialog, BN,
                     DEPLOYMENT_OPTIMIZER_DIALOG, AdwWindow)

struct _BnDeploymentOptimizerDialog {
    AdwWindow parent;
    BnBattleModel *model;
    BnRole role;
    BnDeploymentSuggestion *advice;
    GtkButton *attacker, *defender;
    GtkWidget *deployment;
    GtkCheckButton *scouted;
    GtkBox *range;
    GtkBox *sections;
    GtkLabel *verdict;
    GtkBox *question;
    GtkLabel *answer;
    AdwBin *table;
    GtkWidget *castle;
    GtkBox *assault, *siege;
    BnNumberField *low, *high, *extra_men, *bonus;
};

G_DEFINE_FINAL_TYPE(BnDeploymentOptimizerDialog, bn_deployment_optimizer_dialog, ADW_TYPE_WINDOW)

static const BnRuleset *get_rules(BnDeploymentOptimizerDialog *self)
{
    return bn_battle_model_get_rules(self->model);
}

/* ---- Suggested deployment ---- */

static GtkWidget *suggested_section_new(BnDeploymentOptimizerDialog *self,
                                        BnSectionIndex section_index)
{
    const GPtrArray *characters = self->model->battle->sides[self->role].characters;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_add_css_class(GTK_WIDGET(box), "battle-item");
    gtk_box_append(box, bn_label_new(bn_choices_get_label(&bn_section_choices, (int)section_index),
                                     "section-heading"));
    gtk_box_append(box,
                   bn_label_new(bn_format_grouped(self->advice->deployment.men[section_index]).text,
                                "title-3"));
    for (guint i = 0; i < characters->len; i++) {
        const BnBattleCharacter *character = characters->pdata[i];
        if (g_array_index(self->advice->sections, BnSectionIndex, i) == section_index)
            gtk_box_append(box, bn_label_new(character->name ? character->name : _("A leader"),
                                             "battle-caption"));
    }
    return GTK_WIDGET(box);
}

/* The optimizer treats conditional modifiers as constant, but they follow the troops. */
static double compute_suggested_chance(BnDeploymentOptimizerDialog *self)
{
    g_autoptr(BnDraft) draft = bn_draft_copy(self->model->draft);
    BnOdds odds;

    bn_deployment_suggestion_apply(self->advice, &draft->battle->sides[self->role]);
    if (self->model->session)
        g_free(bn_draft_update_modifiers(draft, bn_battle_model_get_campaign(self->model)));
    return bn_battle_compute_odds(get_rules(self), draft->battle, &odds, nullptr)
               ? odds.chance[self->role]
               : self->advice->chance;
}

static char *describe_advice(BnDeploymentOptimizerDialog *self, bool scouted)
{
    BnOdds odds;
    g_autofree char *suggested_chance =
        bn_format_chance(scouted ? self->advice->chance : compute_suggested_chance(self));
    if (scouted)
        return g_strdup_printf(_("%s to win, over the likely deployments in that range."),
                               suggested_chance);
    if (!bn_battle_compute_odds(get_rules(self), self->model->battle, &odds, nullptr))
        return g_strdup_printf(_("%s to win."), suggested_chance);
    g_autofree char *current_chance = bn_format_chance(odds.chance[self->role]);
    return g_strdup_printf(_("%s to win, compared with %s for the current deployment."),
                           suggested_chance, current_chance);
}

static void suggest(BnDeploymentOptimizerDialog *self)
{
    if (!self->model || !bn_battle_model_get_panel(self->model)->has_optimizer)
        return;
    bool scouted = gtk_check_button_get_active(self->scouted);
    gint64 low = 0;
    gint64 high = 0;
    bool has_valid_range = bn_number_field_try_get_value(self->low, &low) &&
                           bn_number_field_try_get_value(self->high, &high) && low <= high;
    g_autoptr(GArray) distribution =
        scouted && has_valid_range ? bn_optimizer_sample_deployments(low, high) : nullptr;
    g_autoptr(GError) error = nullptr;

    g_clear_pointer(&self->advice, bn_deployment_suggestion_free);
    if (!scouted || has_valid_range)
        self->advice = bn_optimizer_suggest_deployment(get_rules(self), self->model->battle,
                                                       self->role, distribution, &error);
    gtk_widget_set_sensitive(GTK_WIDGET(self->range), scouted);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "council.deploy", self->advice != nullptr);
    bn_box_clear(self->sections);
    if (!self->advice) {
        gtk_label_set_text(self->verdict,
                           error ? error->message
                                 : _("Enter the minimum number of men first, then the maximum."));
        return;
    }
    for (BnSectionIndex section_index = BN_LEFT; section_index < BN_N_SECTIONS; section_index++)
        gtk_box_append(self->sections, suggested_section_new(self, section_index));
    g_autofree char *text = describe_advice(self, scouted);
    gtk_label_set_text(self->verdict, text);
}

static void apply_deployment(GtkWidget *widget, const char *action, GVariant *parameter)
{
    BnDeploymentOptimizerDialog *self = BN_DEPLOYMENT_OPTIMIZER_DIALOG(widget);
    bn_deployment_suggestion_apply(self->advice, &self->model->battle->sides[self->role]);
    bn_battle_model_emit_reshaped(self->model);
    gtk_window_close(GTK_WINDOW(self));
}

static void init_enemy_range(BnDeploymentOptimizerDialog *self)
{
    gint64 low;
    gint64 high;
    if (!self->model->session ||
        !bn_draft_get_scouted_range(self->model->draft, bn_session_get_store(self->model->session),
                                    self->role, &low, &high))
        low = high =
            bn_side_count_line_men(&self->model->battle->sides[bn_get_enemy_role(self->role)]);
    bn_number_field_set_value(self->low, MIN(low, BN_MAX_MEN));
    bn_number_field_set_value(self->high, MIN(high, BN_MAX_MEN));
}

/* ---- Sensitivity analysis ---- */

static char *format_adjusted_chance(BnDeploymentOptimizerDialog *self, gint64 men, int bonus)
{
    BnOdds odds;
    BnBattle battle = bn_battle_model_get_overridden_battle(self->model);
    return bn_compute_adjusted_odds(get_rules(self), &battle, self->role, men, bonus, &odds,
                                    nullptr)
               ? bn_format_chance(odds.chance[self->role])
               : g_strdup("–");
}

static void answer(BnDeploymentOptimizerDialog *self)
{
    gint64 men;
    gint64 bonus;
    bool has_valid_input = bn_number_field_try_get_value(self->extra_men, &men) &&
                           bn_number_field_try_get_value(self->bonus, &bonus);
    g_autofree char *chance =
        has_valid_input ? format_adjusted_chance(self, men, (int)bonus) : nullptr;
    gtk_label_set_text(self->answer, chance ? chance : "–");
}

static GtkWidget *sensitivity_table_new(BnDeploymentOptimizerDialog *self)
{
    static const int percents[] = {-25, 0, 10, 25, 50, 100};
    static const int bonuses[] = {-2, -1, 0, 1, 2, 3};
    gint64 total_men = bn_side_count_men(get_rules(self), &self->model->battle->sides[self->role]);
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "row-spacing", 4, nullptr);
    gtk_grid_attach(grid, bn_label_new(_("Men / bonus"), "section-heading"), 0, 0, 2, 1);
    for (int column = 0; column < (int)G_N_ELEMENTS(bonuses); column++)
        gtk_grid_attach(grid,
                        bn_numeric_label_new(bn_format_signed(bonuses[column]).text, "dim-label"),
                        column + 2, 0, 1, 1);

    for (int row = 0; row < (int)G_N_ELEMENTS(percents); row++) {
        gint64 men =
            bn_scale_by_ratio(total_men, ABS(percents[row]), 100) * (percents[row] < 0 ? -1 : 1);
        gtk_grid_attach(grid,
                        bn_label_new(men ? bn_format_signed(men).text : _("Current"), "dim-label"),
                        0, row + 1, 2, 1);
        for (int column = 0; column < (int)G_N_ELEMENTS(bonuses); column++) {
            g_autofree char *chance = format_adjusted_chance(self, men, bonuses[column]);
            bool is_baseline = percents[row] == 0 && bonuses[column] == 0;
            gtk_grid_attach(grid,
                            bn_numeric_label_new(chance, is_baseline ? "battle-now" : nullptr),
                            column + 2, row + 1, 1, 1);
        }
    }
    return GTK_WIDGET(grid);
}

/* ---- Assault and siege forecasts ---- */

static void add_value_row(GtkBox *box, const char *label, const char *value)
{
    gtk_box_append(box, bn_row_new(bn_label_new(label, nullptr),
                                   bn_numeric_label_new(value, nullptr), nullptr));
}

static void show_assault_forecast(BnDeploymentOptimizerDialog *self)
{
    BnBattle battle = bn_battle_model_get_overridden_battle(self->model);
    g_autoptr(GError) error = nullptr;
    BnOdds odds;
    BnLosses losses[BN_N_SIDES];
    if (!bn_battle_compute_odds(get_rules(self), &battle, &odds, &error) ||
        !bn_battle_compute_losses(get_rules(self), &battle, losses, &error)) {
        gtk_box_append(self->assault, bn_paragraph_new(error->message, "dim-label"));
        return;
    }
    g_autofree char *chance = bn_format_chance(odds.chance[BN_ATTACKER]);
    if (self->model->validation_error)
        gtk_box_append(self->assault,
                       bn_paragraph_new(_("Only if you override the rules"), "warning"));
    add_value_row(self->assault, _("Chance that it falls"), chance);
    add_value_row(self->assault, _("Time"), _("Today"));
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        g_autofree char *losses_text =
            bn_battle_model_get_panel(self->model)->format_mean_loss(&losses[role]);
        add_value_row(self->assault,
                      role == BN_ATTACKER ? _("Attackers lost, on average")
                                          : _("Defenders lost, on average"),
                      losses_text);
    }
}

static void show_siege_forecast(BnDeploymentOptimizerDialog *self)
{
    const BnDraft *draft = self->model->draft;
    const GArray *armies = draft->sides[BN_ATTACKER].armies;
    BnCampaign *campaign = bn_battle_model_get_campaign(self->model);
    g_autofree BnId *ids = g_new0(BnId, armies->len + 1);
    for (guint i = 0; i < armies->len; i++)
        ids[i] = g_array_index(armies, BnDraftArmy, i).id;

    BnSiegeForecast forecast =
        bn_siege_compute_forecast(campaign, draft->settlement, ids, armies->len);
    g_autofree char *units_text =
        g_strdup_printf(_("%s, of %s needed"), bn_format_grouped(forecast.units).text,
                        bn_format_grouped(forecast.units_needed).text);
    g_autofree char *date = bn_campaign_format_date(campaign, forecast.fall_day);
    g_autofree char *duration_text =
        g_strdup_printf(bn_plural("%s month, to %s", "%s months, to %s", forecast.months),
                        bn_format_grouped(forecast.months).text, date);
    add_value_row(self->siege, _("Units"), units_text);
    if (forecast.units < forecast.units_needed) {
        gtk_box_append(self->siege, bn_paragraph_new(_("Too few to lay siege."), "dim-label"));
        return;
    }
    add_value_row(self->siege, _("Time"), duration_text);
    add_value_row(self->siege, _("Attackers lost to disease"),
                  bn_format_grouped(llround(forecast.besiegers_lost)).text);
    add_value_row(self->siege, _("Defenders lost to disease"),
                  bn_format_grouped(llround(forecast.defenders_lost)).text);
}

/* ---- Window ---- */

static void advise(BnDeploymentOptimizerDialog *self)
{
    if (!self->model)
        return;
    self->role =
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->defender)) ? BN_DEFENDER : BN_ATTACKER;
    init_enemy_range(self);
    suggest(self);
    answer(self);
    adw_bin_set_child(self->table, sensitivity_table_new(self));
}

static BnNumberField *add_field(BnDeploymentOptimizerDialog *self, GtkBox *box, const char *name,
                                gint64 min, gint64 max,
                                void (*on_changed)(BnDeploymentOptimizerDialog *))
{
    BnNumberField *field = bn_number_field_new(name, min, max);
    bn_number_field_allow_empty(field, 0, "0");
    g_object_set(bn_number_field_get_entry(field), "max-width-chars", 7, "width-chars", 7, nullptr);
    gtk_box_append(box, bn_label_new(name, nullptr));
    gtk_box_append(box, GTK_WIDGET(field));
    g_signal_connect_swapped(field, "changed", G_CALLBACK(on_changed), self);
    return field;
}

void bn_deployment_optimizer_dialog_present(GtkWindow *parent, BnBattleModel *model)
{
    BnDeploymentOptimizerDialog *self = g_object_new(BN_TYPE_DEPLOYMENT_OPTIMIZER_DIALOG, nullptr);
    bool is_assault = model->session && model->draft->type == BN_BATTLE_ASSAULT;
    self->model = model;
    self->low = add_field(self, self->range, _("From"), 0, BN_MAX_MEN, suggest);
    self->high = add_field(self, self->range, _("To"), 0, BN_MAX_MEN, suggest);
    self->extra_men =
        add_field(self, self->question, _("More men"), -BN_MAX_MEN, BN_MAX_MEN, answer);
    self->bonus =
        add_field(self, self->question, _("Bonus"), -BN_MAX_MODIFIER, BN_MAX_MODIFIER, answer);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        GtkWidget *name = bn_label_new(bn_battle_get_side_name(model->battle, role), nullptr);
        g_object_set(name, "xalign", 0.5, "max-width-chars", 24, nullptr);
        gtk_button_set_child(role == BN_ATTACKER ? self->attacker : self->defender, name);
    }
    gtk_widget_set_visible(self->deployment, bn_battle_model_get_panel(model)->has_optimizer);
    gtk_widget_set_visible(self->castle, is_assault);
    if (is_assault) {
        show_assault_forecast(self);
        show_siege_forecast(self);
    }
    advise(self);
    bn_dialog_attach(GTK_WINDOW(self), parent);
    gtk_window_present(GTK_WINDOW(self));
}

static void bn_deployment_optimizer_dialog_dispose(GObject *object)
{
    BnDeploymentOptimizerDialog *self = BN_DEPLOYMENT_OPTIMIZER_DIALOG(object);
    self->model = nullptr;
    g_clear_pointer(&self->advice, bn_deployment_suggestion_free);
    G_OBJECT_CLASS(bn_deployment_optimizer_dialog_parent_class)->dispose(object);
}

static void bn_deployment_optimizer_dialog_class_init(BnDeploymentOptimizerDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bn_deployment_optimizer_dialog_dispose;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget, "/org/banneret/Banneret/battle/council.ui");
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, attacker);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, defender);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, deployment);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, scouted);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, range);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, sections);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, verdict);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, question);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, answer);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, table);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, castle);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, assault);
    gtk_widget_class_bind_template_child(widget, BnDeploymentOptimizerDialog, siege);
    gtk_widget_class_bind_template_callback(widget, advise);
    gtk_widget_class_bind_template_callback(widget, suggest);
    gtk_widget_class_install_action(widget, "council.deploy", nullptr, apply_deployment);
}

static void bn_deployment_optimizer_dialog_init(BnDeploymentOptimizerDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
