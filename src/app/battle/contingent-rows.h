/* Rows that show individual contingents. */
#pragma once

#include "app/battle/controls.h"

/* Returns the label of the contingent `index` of `side`, followed by its owner if that differs from
 * the first contingent's. The caller frees it. */
char *bn_format_contingent_label(const BnRuleset *rules, const BnBattleSide *side, guint index);
/* Appends a row with the `strength` of the contingent `index` of `role` before and after it has
 * `lost` men or units. Appends nothing for a contingent without men. */
void bn_append_contingent_loss(GtkBox *box, const BnResult *result, BnRole role, guint index,
                               gint64 strength, gint64 lost);
