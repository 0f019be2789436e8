/* Shows the distribution of a formula: a histogram, and a list of the exact probabilities. */
#pragma once

#include "rules/formula/distribution.h"

#include <adwaita.h>

#define BN_TYPE_DISTRIBUTION_VIEW (bn_distribution_view_get_type())
G_DECLARE_FINAL_TYPE(BnDistributionView, bn_distribution_view, BN, DISTRIBUTION_VIEW, GtkBox)

/* Shows `outcomes` (BnFormulaOutcome), which need not outlive the call. */
void bn_distribution_view_set_outcomes(BnDistributionView *self, const GArray *outcomes);

/* Returns `value` as the window shows it. The caller frees the result. */
char *bn_value_format_for_display(BnValue value);
/* Returns the range and the mean of `outcomes`, or their number if they are not numbers. The caller
 * frees the result. */
char *bn_distribution_format_summary(const GArray *outcomes);
