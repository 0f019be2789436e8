/* The drawn widgets of the battle dialog. */
#pragma once

#include "app/battle/controls.h"
#include "rules/battle/odds.h"

/* A stacked bar that shows the probabilities of an attacker win, a draw and a defender win. */
GtkWidget *bn_chance_bar_new(BnBattleModel *model, int height);
void bn_chance_bar_set_chances(GtkWidget *bar, double attacker, double defender);
/* Draws a section's troops as ranks of shields facing the enemy. `fraction` (0 to 1) is the filled
 * part of the area. */
GtkWidget *bn_formation_view_new(BnSideRef side_ref);
void bn_formation_view_set_fraction(GtkWidget *formation, double fraction);
/* A histogram of a side's losses. */
GtkWidget *bn_loss_chart_new(BnSideRef side_ref);
void bn_loss_chart_set_losses(GtkWidget *chart, const BnLosses *losses);
/* Creates a stripe in the side's colour, for the edge of its cards. */
GtkWidget *bn_side_stripe_new(BnSideRef side_ref);
