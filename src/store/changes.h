/* Tracks which records have changed, so that views can update incrementally. */
#pragma once

#include "store/store.h"

BnChanges *bn_changes_new(void);
void bn_changes_add(BnChanges *changes, const BnKind *kind, BnId id);
void bn_changes_mark_all(BnChanges *changes);
