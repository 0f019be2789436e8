/* One realm in one turn: the state of its post and its dispatch, and its orders. */
#pragma once

#include "app/session/session.h"
#include "turn/core/turns.h"

#define BN_TYPE_REALM_CARD (bn_realm_card_get_type())
G_DECLARE_FINAL_TYPE(BnRealmCard, bn_realm_card, BN, REALM_CARD, GtkBox)

/* Creates an empty card. Its orders are listed only while `is_expanded`, which the GM can toggle.
 */
BnRealmCard *bn_realm_card_new(BnSession *session, BnId realm_id, bool is_expanded);
BnId bn_realm_card_get_realm(BnRealmCard *self);
/* Displays `entry` for `turn`. Only the rows of changed orders are rebuilt. */
void bn_realm_card_update(BnRealmCard *self, const BnTurn *turn, const BnRealmTurn *entry);
/* Shows and focuses the first doubtful order. Returns its row, or nullptr if there is none. */
GtkWidget *bn_realm_card_focus_doubtful_order(BnRealmCard *self);
