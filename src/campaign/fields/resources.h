/* Compares the balances of resources with their ledger. */
#pragma once

#include "store/records/own-field.h"

/* Appends a message to `problems` for each holder whose balance of a resource differs from the sum
 * of its ledger lines. A deleted holder has the balance 0. */
void bn_resource_check_ledgers(BnStore *store, GPtrArray *problems);

/* Writes a line with `date` and `reason` for each holder whose balance of `field` differs from the
 * sum of its lines, so that they agree. */
void bn_resource_balance_ledger(BnStore *store, const BnOwnField *field, gint64 date,
                                const char *reason);

/* Deletes the ledger lines of `field`, and returns their count. */
guint bn_resource_delete_ledger(BnStore *store, const BnOwnField *field);
