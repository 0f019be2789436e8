/* Declarations shared by the files of the history feature. */
#pragma once

#include "app/session/session.h"

#define BN_HISTORY_UI(name) "/org/banneret/Banneret/history/" name ".ui"

GtkWidget *bn_chronicle_page_new(BnSession *session);
GtkWidget *bn_charts_new(BnSession *session);

/* Replaces the contents of `pane` with the details and actions of the chronicle entry `entry`. */
void bn_entry_pane_populate(GtkBox *pane, BnSession *session, BnId entry);
/* Opens the report or battle of `entry`, if it has one. */
void bn_entry_open_report(BnSession *session, BnId entry);
void bn_entry_add_note(BnSession *session);

/* Shows the changes in the troop count of the selected army, realm or settlement. */
void bn_show_troop_history(BnSession *session);

GtkWidget *bn_time_slider_new(BnSession *session);
void bn_time_slider_open(BnSession *session);
