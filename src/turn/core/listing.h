/* The state of the open turn as CSV. Each function appends a header and rows to `output`. */
#pragma once

#include "store/records/turn.h"

/* Appends `line,status,order,message` for the current post of each of the BnIds `realm_ids`, with a
 * trailing `realm` column if `includes_realm` is true. The rows of one realm are safe to send to
 * its player. */
void bn_listing_append_replies(GString *output, BnStore *store, const GArray *realm_ids,
                               bool includes_realm);
/* Appends each order of the open turn, with its id and the GM's details. */
void bn_listing_append_orders(GString *output, BnStore *store);
/* Appends the state of each player's post at the Unix time `now`. */
void bn_listing_append_status(GString *output, BnStore *store, gint64 now);
