/* The entry point for every import: detects the file type and runs the matching reader.
 *
 *     g_autoptr(BnImport) import = bn_import_open(path, error);
 *     return import && bn_import_run(command, import, error);
 *
 * A preview runs the import on a command that is then summarised (exchange/summary.h) and freed. An
 * import may be run again with other options, from one thread at a time. */
#pragma once

#include "exchange/maps/generate.h"
#include "exchange/maps/maps.h"
#include "exchange/tables/import.h"
#include "exchange/workbooks/import.h"

constexpr gsize BN_MAX_IMPORT_BYTES = (gsize)512 * 1024 * 1024;

/* The default size of a generated world. */
constexpr int BN_DEFAULT_COUNTY_COUNT = 80;
constexpr int BN_DEFAULT_REALM_COUNT = 6;

typedef enum : int {
    BN_IMPORT_TABLE,     /* CSV, or cells pasted from a spreadsheet */
    BN_IMPORT_MAP,       /* GeoJSON or an Azgaar export */
    BN_IMPORT_CAMPAIGN,  /* campaign XML, which replaces the current campaign */
    BN_IMPORT_IMAGE,     /* a background image for the map */
    BN_IMPORT_RULES,     /* a ruleset, which replaces the campaign's rules */
    BN_IMPORT_GENERATED, /* generated from `plan`, without a file */
    BN_IMPORT_WORKBOOK,  /* .xlsx or .ods; `table` holds the options that its sheets share */
} BnImportKind;

typedef struct {
    BnImportKind kind;
    char *source; /* the name used in messages and in the undo label */
    bool pasted;  /* true if the data is from the clipboard instead of a file */
    GBytes *bytes;
    BnTableOptions *table;
    BnMapOptions *map;
    BnWorkbookOptions *workbook;
    BnWorldOptions plan;
    BnJob job;        /* the caller may set its cancellable and read its progress */
    GPtrArray *notes; /* output, char *: what the last run repaired or skipped */
} BnImport;

/* These two fail if the input is too large or has a known unsupported type, such as PDF. */
[[nodiscard]] BnImport *bn_import_open(const char *path, GError **error);
[[nodiscard]] BnImport *bn_import_new(GBytes *bytes, const char *source, GError **error);
BnImport *bn_import_new_generated(const BnWorldOptions *plan);
void bn_import_free(BnImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnImport, bn_import_free)

/* Returns true if `import` reads a table or a workbook. */
bool bn_import_is_tabular(const BnImport *import);

/* Runs `import`, a BnImport, and sets the label of `command`. It is a BnCommandFunc, so it can also
 * be the `populate` function of a BnCampaignOptions. */
[[nodiscard]] bool bn_import_run(BnCommand *command, gpointer import, GError **error);
