/* The row of one order: its words beside their reading, and the GM's buttons. */
#pragma once

#include "app/session/session.h"
#include "store/records/turn.h"

/* Creates a row that does not refresh itself. It activates "turn.highlight" with the id of `order`
 * while it has the pointer or the focus. It has no buttons unless `is_editable` is true. */
GtkWidget *bn_order_row_new(BnSession *session, const BnOrder *order, bool is_editable);
/* Focuses the first reading of `row`, or else a button. Returns false if it has neither. */
bool bn_order_row_grab_focus(GtkWidget *row);
/* Creates the icon for the status and outcome of `order`. */
GtkWidget *bn_order_icon_new(const BnOrder *order);
