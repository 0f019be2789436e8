#include "app/map/tiles.h"

#include <math.h>

/* During a continuous zoom, the current layer is finished instead of discarded once the previous
 * layer is stretched by more than this factor. */
constexpr double MAX_STRETCH_FACTOR = 2.2;

typedef struct {
    BnTile tile;
    guint validated_generation; /* the layout generation that the tile was last validated against */
} CacheEntry;

/* The cached tiles of one BnTileStyle. */
typedef struct {
    BnTileStyle style;
    GArray *entries; /* CacheEntry elements; typically a few dozen */
    BnMapLayout *layout;
    guint generation;
    bool was_complete; /* whether it has ever covered the whole viewport */
} TileLayer;

typedef struct {
    gint64 x0, y0, x1, y1; /* inclusive column and row bounds */
} TileRange;

struct BnTiles {
    void (*changed)(gpointer data);
    gpointer data;
    BnTileWorker *worker;
    BnScene *scene;
    BnViewport viewport;
    BnTileStyle style;
    TileLayer *layer;
    TileLayer *previous_layer; /* drawn until `layer` is complete; may be nullptr */
    bool prefetching;
    bool up_to_date;
    gint64 request_time; /* time of the last scene or style change; 0 once it is painted */
    guint painted_count;
};

static TileLayer *tile_layer_new(BnTileStyle style)
{
    TileLayer *layer = g_new0(TileLayer, 1);
    layer->style = style;
    layer->entries = g_array_new(false, false, sizeof(CacheEntry));
    return layer;
}

static void tile_layer_free(TileLayer *layer)
{
    for (guint i = 0; i < layer->entries->len; i++)
        g_object_unref(g_array_index(layer->entries, CacheEntry, i).tile.texture);
    g_array_unref(layer->entries);
    g_clear_pointer(&layer->layout, bn_layout_unref);
    g_free(layer);
}

static CacheEntry *find_entry(const TileLayer *layer, gint64 column, gint64 row)
{
    for (guint i = 0; i < layer->entries->len; i++) {
        CacheEntry *entry = &g_array_index(layer->entries, CacheEntry, i);
        if (entry->tile.column == column && entry->tile.row == row)
            return entry;
    }
    return nullptr;
}

static bool is_same_style(BnTileStyle a, BnTileStyle b)
{
    return a.scale == b.scale && a.density == b.density && a.palette == b.palette;
}

static TileRange get_covering_range(BnBox pixels, int margin_tiles)
{
    BnBox area = bn_box_scale(pixels, 1.0 / BN_TILE_SIZE);
    return (TileRange){(gint64)floor(area.x0) - margin_tiles, (gint64)floor(area.y0) - margin_tiles,
                       (gint64)ceil(area.x1) - 1 + margin_tiles,
                       (gint64)ceil(area.y1) - 1 + margin_tiles};
}

/* Returns the range of visible tiles, extended by `margin_tiles` on each side. */
static TileRange get_visible_range(const BnViewport *viewport, int margin_tiles)
{
    return get_covering_range(bn_viewport_get_visible_area(viewport), margin_tiles);
}

static bool range_contains_tile(TileRange range, const BnTile *tile)
{
    return tile->column >= range.x0 && tile->column <= range.x1 && tile->row >= range.y0 &&
           tile->row <= range.y1;
}

static BnBox get_range_area(TileRange range)
{
    return bn_box_scale(
        (BnBox){(double)range.x0, (double)range.y0, (double)range.x1 + 1, (double)range.y1 + 1},
        BN_TILE_SIZE);
}

static void evict_tiles(TileLayer *layer, TileRange retained_range)
{
    for (guint i = layer->entries->len; i-- > 0;) {
        BnTile *tile = &g_array_index(layer->entries, CacheEntry, i).tile;
        if (!range_contains_tile(retained_range, tile)) {
            g_object_unref(tile->texture);
            g_array_remove_index_fast(layer->entries, i);
        }
    }
}

static bool is_layout_valid(const BnTiles *tiles, TileRange range)
{
    const BnMapLayout *layout = tiles->layer->layout;
    return layout && layout->scene == tiles->scene &&
           bn_box_contains_box(layout->area, get_range_area(range));
}

static int compare_distances(gconstpointer left, gconstpointer right, gpointer data)
{
    const BnTile *a = left, *b = right;
    BnPoint centre = *(const BnPoint *)data;
    double difference =
        bn_point_get_distance(centre, (BnPoint){(double)a->column, (double)a->row}) -
        bn_point_get_distance(centre, (BnPoint){(double)b->column, (double)b->row});
    return (difference > 0) - (difference < 0);
}

/* Returns the tiles in `range` that are missing or possibly stale, sorted by distance from its
 * centre. */
static GArray *list_stale_tiles(const BnTiles *tiles, TileRange range)
{
    GArray *stale_tiles = g_array_new(false, false, sizeof(BnTile));
    bool layout_valid = is_layout_valid(tiles, range);
    for (gint64 row = range.y0; row <= range.y1; row++) {
        for (gint64 column = range.x0; column <= range.x1; column++) {
            const CacheEntry *entry = find_entry(tiles->layer, column, row);
            BnTile tile = {column, row, entry ? entry->tile.signature : 0, nullptr};
            if (!layout_valid || !entry || entry->validated_generation != tiles->layer->generation)
                g_array_append_val(stale_tiles, tile);
        }
    }
    BnPoint centre = {(double)(range.x0 + range.x1) / 2, (double)(range.y0 + range.y1) / 2};
    g_array_sort_with_data(stale_tiles, compare_distances, &centre);
    return stale_tiles;
}

static void start_job(BnTiles *tiles, GArray *stale_tiles, int margin_tiles)
{
    const TileLayer *layer = tiles->layer;
    bool layout_valid = is_layout_valid(tiles, get_visible_range(&tiles->viewport, margin_tiles));
    /* Keep the layout area small while the user is waiting for it; otherwise add a margin for
     * panning. */
    int layout_margin = !layer->was_complete ? 0 : tiles->request_time ? 1 : 2;
    BnTileJob job = {layer->style,
                     bn_scene_ref(tiles->scene),
                     layout_valid ? bn_layout_ref(layer->layout) : nullptr,
                     get_range_area(get_visible_range(&tiles->viewport, layout_margin)),
                     g_array_ref(stale_tiles),
                     .high_priority = tiles->request_time != 0,
                     .after_frame = tiles->previous_layer || margin_tiles > 0};
    tiles->prefetching = margin_tiles > 0;
    bn_tile_worker_start(tiles->worker, &job);
}

/* Starts a new layer with tiles->style. Returns false if the current layer must be finished first.
 */
static bool switch_layer(BnTiles *tiles)
{
    TileLayer *layer = tiles->layer;
    if (layer && !layer->was_complete && tiles->previous_layer &&
        bn_tile_worker_is_busy(tiles->worker) &&
        fabs(log(tiles->style.scale / tiles->previous_layer->style.scale)) >
            log(MAX_STRETCH_FACTOR))
        return false;
    bn_tile_worker_cancel(tiles->worker);
    if (layer && (layer->was_complete || !tiles->previous_layer)) {
        g_clear_pointer(&tiles->previous_layer, tile_layer_free);
        tiles->previous_layer = layer;
    } else if (layer) {
        tile_layer_free(layer);
    }
    tiles->layer = tile_layer_new(tiles->style);
    return true;
}

static void mark_up_to_date(BnTiles *tiles)
{
    tiles->layer->was_complete = true;
    g_clear_pointer(&tiles->previous_layer, tile_layer_free);
    if (tiles->request_time)
        g_log(BN_MAP_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "sharp after %" G_GINT64_FORMAT " us, %u tiles",
              g_get_monotonic_time() - tiles->request_time, tiles->painted_count);
    tiles->request_time = 0;
    tiles->painted_count = 0;
}

static void schedule_painting(BnTiles *tiles, bool may_prefetch)
{
    tiles->up_to_date = false;
    if ((!tiles->layer || !is_same_style(tiles->layer->style, tiles->style)) &&
        !switch_layer(tiles))
        return;
    evict_tiles(tiles->layer, get_visible_range(&tiles->viewport, 1));
    g_autoptr(GArray) visible_stale =
        list_stale_tiles(tiles, get_visible_range(&tiles->viewport, 0));
    tiles->up_to_date = visible_stale->len == 0;
    if (tiles->up_to_date)
        mark_up_to_date(tiles);
    if (bn_tile_worker_is_busy(tiles->worker)) {
        if (tiles->prefetching && !tiles->up_to_date && tiles->request_time)
            bn_tile_worker_cancel(tiles->worker);
    } else if (!tiles->up_to_date) {
        start_job(tiles, visible_stale, 0);
    } else if (may_prefetch) {
        g_autoptr(GArray) nearby_stale =
            list_stale_tiles(tiles, get_visible_range(&tiles->viewport, 1));
        if (nearby_stale->len > 0)
            start_job(tiles, nearby_stale, 1);
    }
}

static void on_layout_ready(gpointer data, BnMapLayout *layout)
{
    BnTiles *tiles = data;
    g_clear_pointer(&tiles->layer->layout, bn_layout_unref);
    tiles->layer->layout = bn_layout_ref(layout);
    tiles->layer->generation++;
}

static void on_tile_painted(gpointer data, const BnTile *tile)
{
    BnTiles *tiles = data;
    TileLayer *layer = tiles->layer;
    CacheEntry *entry = find_entry(layer, tile->column, tile->row);
    if (entry)
        entry->validated_generation = layer->generation;
    if (!tile->texture)
        return;
    g_object_ref(tile->texture);
    if (entry) {
        g_object_unref(entry->tile.texture);
        entry->tile = *tile;
    } else {
        g_array_append_vals(layer->entries, &(CacheEntry){*tile, layer->generation}, 1);
    }
    if (range_contains_tile(get_visible_range(&tiles->viewport, 0), tile)) {
        tiles->painted_count++;
        /* A new layer is displayed only when complete, because redrawing the stretched layer would
         * delay its painting. */
        if (!tiles->previous_layer)
            tiles->changed(tiles->data);
    }
}

static void on_job_done(gpointer data)
{
    BnTiles *tiles = data;
    bool was_up_to_date = tiles->up_to_date;
    if (!tiles->prefetching && !is_same_style(tiles->layer->style, tiles->style))
        tiles->layer->was_complete = true;
    /* Prefetch only if the view was already up to date; otherwise the frame that draws these tiles
     * requests the surrounding ones. */
    schedule_painting(tiles, was_up_to_date);
    if (!was_up_to_date)
        tiles->changed(tiles->data);
}

BnTiles *bn_tiles_new(void (*changed)(gpointer data), gpointer data)
{
    static const BnTileCallbacks callbacks = {on_layout_ready, on_tile_painted, on_job_done};
    BnTiles *tiles = g_new0(BnTiles, 1);
    tiles->changed = changed;
    tiles->data = data;
    tiles->worker = bn_tile_worker_new(&callbacks, tiles);
    return tiles;
}

void bn_tiles_free(BnTiles *tiles)
{
    bn_tile_worker_free(tiles->worker);
    g_clear_pointer(&tiles->layer, tile_layer_free);
    g_clear_pointer(&tiles->previous_layer, tile_layer_free);
    g_clear_pointer(&tiles->scene, bn_scene_unref);
    g_free(tiles);
}

void bn_tiles_request(BnTiles *tiles, const BnScene *scene, const BnViewport *viewport, int density,
                      const BnPalette *palette)
{
    BnTileStyle style = {viewport->scale, density, palette};
    if (scene != tiles->scene || !is_same_style(style, tiles->style)) {
        tiles->request_time = g_get_monotonic_time();
        tiles->painted_count = 0;
    }
    BnScene *old_scene = tiles->scene;
    tiles->scene = bn_scene_ref(scene);
    g_clear_pointer(&old_scene, bn_scene_unref);
    tiles->viewport = *viewport;
    tiles->style = style;
    schedule_painting(tiles, true);
}

static bool is_viewport_covered(const TileLayer *layer, const BnViewport *viewport)
{
    TileRange range = get_covering_range(
        bn_box_scale(bn_viewport_get_visible_area(viewport), layer->style.scale / viewport->scale),
        0);
    gint64 count = 0;
    for (guint i = 0; i < layer->entries->len; i++)
        count += range_contains_tile(range, &g_array_index(layer->entries, CacheEntry, i).tile);
    return count == (range.x1 - range.x0 + 1) * (range.y1 - range.y0 + 1);
}

static void draw_layer(const TileLayer *layer, const BnViewport *viewport, GtkSnapshot *snapshot)
{
    BnBox visible_area = bn_viewport_get_visible_area(viewport);
    for (guint i = 0; i < layer->entries->len; i++) {
        const BnTile *tile = &g_array_index(layer->entries, CacheEntry, i).tile;
        BnBox box = bn_box_scale(
            get_range_area((TileRange){tile->column, tile->row, tile->column, tile->row}),
            viewport->scale / layer->style.scale);
        /* Rounding to whole pixels avoids seams between stretched tiles. */
        float x = (float)round(box.x0 - visible_area.x0),
              y = (float)round(box.y0 - visible_area.y0);
        if (bn_box_overlaps(bn_box_expand(box, -0.5), visible_area))
            gtk_snapshot_append_texture(
                snapshot, tile->texture,
                &GRAPHENE_RECT_INIT(x, y, (float)round(box.x1 - visible_area.x0) - x,
                                    (float)round(box.y1 - visible_area.y0) - y));
    }
}

void bn_tiles_snapshot(BnTiles *tiles, GtkSnapshot *snapshot)
{
    const BnViewport *viewport = &tiles->viewport;
    /* Skip hidden layers: software renderers spend time on each layer, even if it is covered. */
    bool draw_current_layer =
        tiles->layer->style.scale == viewport->scale || !tiles->previous_layer;
    bool fully_covered = draw_current_layer && is_viewport_covered(tiles->layer, viewport);
    if (!fully_covered &&
        !(tiles->previous_layer && is_viewport_covered(tiles->previous_layer, viewport))) {
        BnRgb sea = tiles->style.palette->sea;
        gtk_snapshot_append_color(
            snapshot, &(GdkRGBA){(float)sea.red, (float)sea.green, (float)sea.blue, 1},
            &GRAPHENE_RECT_INIT(0, 0, (float)viewport->width, (float)viewport->height));
    }
    if (!fully_covered && tiles->previous_layer)
        draw_layer(tiles->previous_layer, viewport, snapshot);
    if (draw_current_layer)
        draw_layer(tiles->layer, viewport, snapshot);
}

const BnMapLayout *bn_tiles_get_layout(const BnTiles *tiles)
{
    if (tiles->previous_layer && tiles->previous_layer->layout)
        return tiles->previous_layer->layout;
    return tiles->layer ? tiles->layer->layout : nullptr;
}

bool bn_tiles_is_up_to_date(const BnTiles *tiles)
{
    return tiles->up_to_date;
}
