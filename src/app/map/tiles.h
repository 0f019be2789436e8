/* The map's tile cache. It holds the visible tiles and a margin of one tile, at one scale. While a
 * new scale is being painted, the old tiles are drawn stretched. After an edit, only tiles whose
 * content changed are repainted. */
#pragma once

#include "app/map/tile-worker.h"
#include "app/map/viewport.h"

/* G_MESSAGES_DEBUG=banneret-map logs frame and tile rendering times. */
#define BN_MAP_LOG_DOMAIN "banneret-map"

typedef struct BnTiles BnTiles;

/* Creates a tile cache that calls `changed` with `data` when there is new content to draw. */
BnTiles *bn_tiles_new(void (*changed)(gpointer data), gpointer data);
void bn_tiles_free(BnTiles *tiles);

/* Requests the tiles for `scene` in `viewport`. The call is cheap if they are already cached. */
void bn_tiles_request(BnTiles *tiles, const BnScene *scene, const BnViewport *viewport, int density,
                      const BnPalette *palette);
/* Draws the available tiles of the last request over the whole viewport. */
void bn_tiles_snapshot(BnTiles *tiles, GtkSnapshot *snapshot);
/* Returns the layout of the drawn tiles, which may have an earlier scale, or nullptr before the
 * first layout. */
const BnMapLayout *bn_tiles_get_layout(const BnTiles *tiles);
/* Returns true if every visible tile matches the last request. */
bool bn_tiles_is_up_to_date(const BnTiles *tiles);
