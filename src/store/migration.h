/* Detects a file's format version and upgrades it to the current one. An upgrade only adds tables,
 * trailing columns and indexes, so the changesets of the undo history still apply. */
#pragma once

#include "store/store.h"

bool bn_format_create(BnStore *store);
bool bn_format_validate_and_upgrade(BnStore *store);
