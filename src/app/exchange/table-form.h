/* The options of one imported table: its kind, encoding, header row and column mappings. Signal:
 * "changed" (), when the user changes an option. */
#pragma once

#include "exchange/tables/import.h"

#include <adwaita.h>

#define BN_TYPE_TABLE_FORM (bn_table_form_get_type())
G_DECLARE_FINAL_TYPE(BnTableForm, bn_table_form, BN, TABLE_FORM, GtkBox)

/* Creates the form. If `is_decoded` is true, as for a worksheet or pasted cells, the encoding row
 * is hidden. */
BnTableForm *bn_table_form_new(bool is_decoded);
/* Inserts `section` directly above the column mappings. */
void bn_table_form_insert_section(BnTableForm *self, GtkWidget *section);
/* Writes the user's selections to `options`. */
void bn_table_form_apply_options(BnTableForm *self, BnTableOptions *options);
/* Displays the values inferred in the last run with `options`. Emits "changed" if the first row is
 * detected to be data, not a header. */
void bn_table_form_show_options(BnTableForm *self, const BnTableOptions *options);
