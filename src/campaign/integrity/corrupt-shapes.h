/* Finds and reports county outlines that cannot be read. */
#pragma once

#include "store/store.h"

/* Returns a new BnId array of the shapes in `store` whose outline cannot be read. */
GArray *bn_find_corrupt_shapes(BnStore *store);
/* Marks `store` as corrupt, because the outline of `county` cannot be read. */
void bn_report_corrupt_shape(BnStore *store, BnId county);
