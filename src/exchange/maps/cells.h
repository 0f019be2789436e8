/* Groups Azgaar's cells, from either of its export formats, into counties. */
#pragma once

#include "campaign/geography/shapes.h"
#include "exchange/maps/features.h"
#include "exchange/maps/import-context.h"

typedef struct {
    int province, state; /* 0 for none */
    const char *terrain;
    int county; /* set by bn_cells_group_into_counties(): an index into its result, or -1 for water
                 */
} BnCell;

typedef struct {
    GArray *cells;       /* BnCell */
    GPtrArray *polygons; /* parallel to `cells`; nullptr for water */
} BnCells;

BnCells *bn_cells_new(void);
void bn_cells_free(BnCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCells, bn_cells_free)

/* Adds a cell, and takes ownership of `polygon`. `height` is on Azgaar's scale, where land is from
 * 20 to 100. */
void bn_cells_add(BnCells *cells, BnPolygon *polygon, int province, int state, double height,
                  int biome);

/* Returns true if the terrain of a land cell of `height` depends on `biome`, and that is not one of
 * Azgaar's standard biomes. bn_cells_add() makes such a cell plains. */
bool bn_cell_has_custom_biome(double height, int biome);
/* Adds a note that `cell_count` cells have a custom biome, unless `cell_count` is 0. */
void bn_cells_note_custom_biomes(const BnMapImportContext *context, gint64 cell_count);

static inline BnCell *bn_cells_get_cell(const BnCells *cells, guint index)
{
    return &g_array_index(cells->cells, BnCell, index);
}

/* A group of cells that will become a county. */
typedef struct {
    int province; /* 0 for a region of land outside any province */
    int state;
    const char *terrain; /* the most frequent terrain of its cells */
    BnPolygon *polygon;  /* nullptr if its cells have no area */
} BnCellGroup;

/* Returns a new array of BnCellGroup: the provinces in order, then the remaining land in regions of
 * about a province's size. */
[[nodiscard]] GArray *bn_cells_group_into_counties(BnCells *cells, BnJob *job, GError **error);

/* Imports Azgaar's cells GeoJSON. `file` must already be in map coordinates. */
[[nodiscard]] bool bn_cells_read_geojson(const BnMapImportContext *context, const BnGeoFile *file,
                                         GError **error);
