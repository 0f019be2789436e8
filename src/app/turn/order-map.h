/* A read-only map on which the pending orders of a turn are drawn. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_ORDER_MAP (bn_order_map_get_type())
G_DECLARE_FINAL_TYPE(BnOrderMap, bn_order_map, BN, ORDER_MAP, AdwBin)

BnOrderMap *bn_order_map_new(BnSession *session);
/* Emphasizes the marks of the order `order_id`, or of none if it is 0. */
void bn_order_map_highlight_order(BnOrderMap *self, BnId order_id);
