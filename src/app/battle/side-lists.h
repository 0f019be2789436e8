/* The lists of a side panel: functions that fill them, and the controls that add a row (nullptr if
 * rows cannot be added). */
#pragma once

#include "app/battle/controls.h"

void bn_fill_troops(GtkBox *box, BnSideRef side_ref);
void bn_fill_leaders(GtkBox *box, BnSideRef side_ref);
void bn_fill_modifiers(GtkBox *box, BnSideRef side_ref);
GtkWidget *bn_add_troops_control_new(BnSideRef side_ref);
GtkWidget *bn_add_leader_control_new(BnSideRef side_ref);
GtkWidget *bn_add_modifier_control_new(BnSideRef side_ref);

void bn_fill_placements(GtkBox *box, BnSideRef side_ref);
