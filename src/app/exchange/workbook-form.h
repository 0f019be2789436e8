/* The options of an imported workbook: which sheets to include, and the table and column mappings
 * of each. Signal: "changed" (), when the user changes an option. */
#pragma once

#include "exchange/workbooks/import.h"

#include <adwaita.h>

#define BN_TYPE_WORKBOOK_FORM (bn_workbook_form_get_type())
G_DECLARE_FINAL_TYPE(BnWorkbookForm, bn_workbook_form, BN, WORKBOOK_FORM, AdwPreferencesGroup)

BnWorkbookForm *bn_workbook_form_new(void);
/* Writes the user's selections to `options`. */
void bn_workbook_form_apply_options(BnWorkbookForm *self, BnWorkbookOptions *options);
/* Displays the sheets detected in the last run with `options`. May emit "changed" just before it
 * returns. */
void bn_workbook_form_show_options(BnWorkbookForm *self, const BnWorkbookOptions *options);
