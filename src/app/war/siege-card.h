/* A card for one open siege on the Sieges page, with buttons for the most common commands. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_SIEGE_CARD (bn_siege_card_get_type())
G_DECLARE_FINAL_TYPE(BnSiegeCard, bn_siege_card, BN, SIEGE_CARD, GtkBox)

GtkWidget *bn_siege_card_new(BnSession *session);
void bn_siege_card_set_siege(BnSiegeCard *self, BnId siege);
