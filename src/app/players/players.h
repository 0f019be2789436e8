/* Declarations shared by the files of this directory. */
#pragma once

#include "app/session/session.h"

#define BN_PLAYERS_UI(name) "/org/banneret/Banneret/players/" name ".ui"

/* Creates the bar that names the viewer whose view is displayed. */
GtkWidget *bn_view_bar_new(BnSession *session);
/* Displays the campaign as known to `realm`, or to the public if `realm` is 0. */
void bn_switch_to_player_view(BnSession *session, BnId realm);
void bn_switch_to_gm_view(BnSession *session);

void bn_player_window_present(BnSession *session);
void bn_packets_form_present(BnSession *session);
