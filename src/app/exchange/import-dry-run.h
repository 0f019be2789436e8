/* The result of an import that is run and rolled back for the preview. */
#pragma once

#include "exchange/import.h"

#include <gtk/gtk.h>

typedef struct {
    GPtrArray *summaries;    /* elements are BnSummary */
    GPtrArray *warnings;     /* elements are char * */
    GPtrArray *notes;        /* elements are char * */
    GdkTexture *map_preview; /* nullptr unless the import contains a map */
    bool has_changes;        /* true if the import writes any record */
} BnDryRun;

/* Runs `import` on its own connection to the campaign at `path`, then rolls it back; for use on a
 * worker thread. BN_ERROR_REFUSED is reported as a warning, because the GM may override it. */
[[nodiscard]] BnDryRun *bn_dry_run_import(const char *path, BnImport *import, gint64 now, bool dark,
                                          GError **error);
void bn_dry_run_free(BnDryRun *dry_run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDryRun, bn_dry_run_free)
