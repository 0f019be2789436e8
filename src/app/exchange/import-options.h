/* The option widgets next to an import's preview. They hold the values while a worker thread uses
 * the import. Emits "changed" (no arguments) when the user changes an option. */
#pragma once

#include "exchange/import.h"

#include <adwaita.h>

#define BN_TYPE_IMPORT_OPTIONS (bn_import_options_get_type())
G_DECLARE_FINAL_TYPE(BnImportOptions, bn_import_options, BN, IMPORT_OPTIONS, GtkBox)

/* Sets up the widgets for `import`. Returns false if its kind has no options. */
bool bn_import_options_set_up(BnImportOptions *self, const BnImport *import);
/* Copies the option values to `import`. Returns false if a number field is invalid. */
bool bn_import_options_apply(BnImportOptions *self, BnImport *import);
/* Updates the widgets with the values that the last run of `import` detected or inferred. */
void bn_import_options_update(BnImportOptions *self, const BnImport *import, BnCampaign *campaign);
