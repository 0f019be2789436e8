/* A realm list is a string of realm ids in ascending order, separated by spaces. */
#pragma once

#include "store/record.h"

/* Returns a realm list of the `count` ids in `realm_ids`, without zeros and duplicates. The caller
 * frees it. */
char *bn_realm_list_from_ids(const BnId *realm_ids, guint count);
/* Returns true if `realm_list` contains `realm_id`. Always false for 0, which represents the
 * public. */
bool bn_realm_list_contains(const char *realm_list, BnId realm_id);
