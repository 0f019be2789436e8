/* Displays the records that an import would add and change, or the error that prevents it. */
#pragma once

#include "app/exchange/import-dry-run.h"

#include <adwaita.h>

#define BN_TYPE_IMPORT_PREVIEW (bn_import_preview_get_type())
G_DECLARE_FINAL_TYPE(BnImportPreview, bn_import_preview, BN, IMPORT_PREVIEW, AdwBin)

/* Dims the current content and shows a progress bar at `fraction`. */
void bn_import_preview_show_progress(BnImportPreview *self, double fraction);
void bn_import_preview_show_dry_run(BnImportPreview *self, const BnDryRun *dry_run);
void bn_import_preview_show_failure(BnImportPreview *self, const char *icon, const char *title,
                                    const char *message);
