/* The threads that lay out and paint tiles. They run one job at a time, and the callbacks are
 * invoked on the main thread. */
#pragma once

#include "paint/layout.h"

#include <gtk/gtk.h>

constexpr int BN_TILE_SIZE = 256;

typedef struct {
    gint64 column, row;
    guint64 signature;   /* hash of the texture's content */
    GdkTexture *texture; /* nullptr in a job; in a `painted` callback, nullptr if the signature is
                            unchanged */
} BnTile;

/* The parameters shared by all tiles of one layer. */
typedef struct {
    double scale;
    int density;
    const BnPalette *palette;
} BnTileStyle;

typedef struct {
    BnTileStyle style;
    BnScene *scene;
    BnMapLayout *layout; /* nullptr to compute a layout for `area` */
    BnBox area;
    GArray *tiles;      /* BnTile elements, in painting order */
    bool high_priority; /* whether the job also uses the helper threads */
    bool after_frame;   /* whether the job starts only after the current frame is drawn */
} BnTileJob;

/* No callback takes ownership of its arguments. After bn_tile_worker_cancel(), only `done` is
 * called. */
typedef struct {
    void (*laid_out)(gpointer data, BnMapLayout *layout);
    void (*painted)(gpointer data, const BnTile *tile);
    void (*done)(gpointer data);
} BnTileCallbacks;

typedef struct BnTileWorker BnTileWorker;

BnTileWorker *bn_tile_worker_new(const BnTileCallbacks *callbacks, gpointer data);
/* Cancels the job, waits for the tiles in progress and frees `worker`. No callback is invoked
 * afterwards. */
void bn_tile_worker_free(BnTileWorker *worker);

/* Starts `job` and takes ownership of its references. `worker` must be idle. */
void bn_tile_worker_start(BnTileWorker *worker, const BnTileJob *job);
void bn_tile_worker_cancel(BnTileWorker *worker);
bool bn_tile_worker_is_busy(const BnTileWorker *worker);
