/* Entry points that open battles from the rest of the window. Each displays its own errors. */
#pragma once

#include "app/session/session.h"

/* Opens the battle dialog for `attacker` against `defender`, resuming their draft if one exists.
 * The armies' positions determine the type: field battle, assault, sally or relief. */
void bn_battle_attack_army(BnSession *session, BnId attacker, BnId defender);
/* Opens an assault on `settlement`, or a relief if it is friendly and besieged. */
void bn_battle_attack_settlement(BnSession *session, BnId attacker, BnId settlement);
/* Opens a sally of the garrison and the armies in `settlement` against the besiegers. */
void bn_battle_start_sally(BnSession *session, BnId settlement);
/* Shows a dialog that selects the target of `attacker`. This is the keyboard alternative to
 * dragging. */
void bn_battle_select_target(BnSession *session, BnId attacker);

/* Opens `battle`, which is a draft or a past battle. */
void bn_battle_open(BnSession *session, BnId battle);

GtkWidget *bn_battles_page_new(BnSession *session);
/* Shows a save dialog, and writes the reports of all past battles to one XML file. */
void bn_battles_export_all(BnSession *session);
