/* The Turn page: the steps of the turn, a card for each player's realm, and the map of the orders.
 */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_turn_page_new(BnSession *session);
