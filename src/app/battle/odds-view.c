/* The odds and each side's expected losses, updated on every model change. */
#include "app/battle/odds-view.h"

#include "app/battle/chart-widgets.h"
#include "app/battle/controls.h"
#include "app/battle/system-panel.h"
#include "app/widgets/summary.h"
#include "app/widgets/tooltip.h"
#include "base/text.h"
#include "rules/battle/odds.h"

#include <math.h>

char *bn_format_chance(double chance)
{
    /* Round half to even, so that 58.5 and 41.5 still sum to 100. */
    int percent = (int)lrint(round(chance * 1e9) / 1e7);
    if (percent == 0 && chance > 1e-12)
        return g_strdup(_("<1%"));
    if (percent == 100 && chance < 1 - 1e-12)
        return g_strdup(_(">99%"));
    return g_strdup_printf(C_("percentage", "%d%%"), percent);
}

typedef struct {
    BnBattleModel *model;
    GtkWidget *bar;
    GtkLabel *draw;
    GtkLabel *chances[BN_N_SIDES];
    GtkLabel *losses[BN_N_SIDES];
    GtkWidget *charts[BN_N_SIDES];
} OddsView;

static void update_odds(GtkWidget *view)
{
    OddsView *self = g_object_get_data(G_OBJECT(view), "odds");
    const BnRuleset *rules = bn_battle_model_get_rules(self->model);
    BnBattle battle = bn_battle_model_get_overridden_battle(self->model);
    BnOdds odds = {0};
    BnLosses losses[BN_N_SIDES] = {0};
    bool has_odds = bn_battle_model_has_forces(self->model) &&
                    bn_battle_compute_odds(rules, &battle, &odds, nullptr) &&
                    bn_battle_compute_losses(rules, &battle, losses, nullptr);

    g_autofree char *chance_of_draw = bn_format_chance(odds.chance[BN_NOBODY]);
    g_autofree char *draw = g_strdup_printf(_("Chance to win · draw %s"), chance_of_draw);
    gtk_label_set_text(self->draw, odds.chance[BN_NOBODY] > 0 ? draw : _("Chance to win"));
    bn_chance_bar_set_chances(self->bar, odds.chance[BN_ATTACKER], odds.chance[BN_DEFENDER]);
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        g_autofree char *chance = bn_format_chance(odds.chance[role]);
        g_autofree char *losses_text =
            bn_battle_model_get_panel(self->model)->format_likely_losses(&losses[role]);
        gtk_label_set_text(self->chances[role], has_odds ? chance : "–");
        gtk_label_set_text(self->losses[role], has_odds ? losses_text : _("Likely losses"));
        bn_loss_chart_set_losses(self->charts[role], &losses[role]);
    }
}

GtkWidget *bn_odds_view_new(BnBattleModel *model)
{
    OddsView *self = g_new0(OddsView, 1);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "column-spacing", 18,
                                 "row-spacing", 4, nullptr);
    GtkCenterBox *header = GTK_CENTER_BOX(gtk_center_box_new());
    g_object_set_data_full(G_OBJECT(grid), "odds", self, g_free);
    self->model = model;
    self->bar = bn_chance_bar_new(model, 10);
    self->draw = GTK_LABEL(bn_label_new("", "battle-caption"));

    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        self->chances[role] = GTK_LABEL(bn_numeric_label_new("", "title-3"));
        self->losses[role] = GTK_LABEL(bn_label_new("", "caption"));
        self->charts[role] = bn_loss_chart_new((BnSideRef){model, role});
        gtk_widget_set_margin_top(GTK_WIDGET(self->losses[role]), 4);
        bn_set_tooltip(self->charts[role], _("Nine battles in ten end within the solid bars"));
        gtk_grid_attach(grid, GTK_WIDGET(self->losses[role]), (int)role, 2, 1, 1);
        gtk_grid_attach(grid, self->charts[role], (int)role, 3, 1, 1);
    }
    gtk_center_box_set_start_widget(header, GTK_WIDGET(self->chances[BN_ATTACKER]));
    gtk_center_box_set_center_widget(header, GTK_WIDGET(self->draw));
    gtk_center_box_set_end_widget(header, GTK_WIDGET(self->chances[BN_DEFENDER]));
    gtk_grid_attach(grid, GTK_WIDGET(header), 0, 0, 2, 1);
    gtk_grid_attach(grid, self->bar, 0, 1, 2, 1);
    bn_battle_model_subscribe(model, grid, G_CALLBACK(update_odds));
    return GTK_WIDGET(grid);
}
