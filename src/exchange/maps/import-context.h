/* The state shared by the map importers. */
#pragma once

#include "exchange/maps/json.h"
#include "exchange/maps/maps.h"

typedef struct {
    BnCommand *command;
    BnMapOptions *options; /* never nullptr */
    BnJob *job;
    const char *source; /* the file's name */
} BnMapImportContext;

void bn_map_add_note(const BnMapImportContext *context, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* Fails if `n_vertices` exceeds BN_MAX_VERTICES. */
[[nodiscard]] bool bn_map_check_vertices(guint n_vertices, GError **error);

/* Imports GeoJSON. `documents` is the result of bn_json_tree_get_documents(). */
[[nodiscard]] bool bn_geojson_read(const BnMapImportContext *context, const BnJson *documents,
                                   GError **error);
[[nodiscard]] bool bn_azgaar_read(const BnMapImportContext *context, const BnJson *root,
                                  GError **error);
/* A BnJsonFilter that keeps the members that bn_azgaar_read() needs, and all members of GeoJSON. */
bool bn_azgaar_is_member_required(const char *const *path, guint depth);
