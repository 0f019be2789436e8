/* Measures the CPU time of map rendering, without a window. */
#include "paint/export.h"
#include "paint/paint.h"
#include "support/fixture.h"
#include "support/worlds.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

constexpr int TILE_SIZE = 256;
constexpr int COLUMNS = 4;
constexpr int ROWS = 4;

enum {
    SCENE,
    SPLIT,
    LAYOUT,
    OVERVIEW_TILES,
    ZOOMED_TILES,
    EXPORT,
};
constexpr int N_ROWS = EXPORT + BN_MAP_PDF + 1;

static const char *const row_names[N_ROWS] = {
    [SCENE] = "Read the map",
    [SPLIT] = "Read it after a split",
    [LAYOUT] = "Place names, all in sight",
    [OVERVIEW_TILES] = "16 tiles, all in sight",
    [ZOOMED_TILES] = "16 tiles, 8 times as near",
    [EXPORT + BN_MAP_PNG] = "Export as PNG",
    [EXPORT + BN_MAP_SVG] = "Export as SVG",
    [EXPORT + BN_MAP_PDF] = "Export as PDF",
};

static double read_lap_time(void)
{
    static clock_t last;
    clock_t previous = last;
    last = clock();
    return (double)(last - previous) * 1000 / CLOCKS_PER_SEC;
}

static BnMapLayout *create_layout(const BnScene *scene, BnTextCache *text_cache, double zoom)
{
    double scale = zoom * TILE_SIZE * ROWS * 0.75 /
                   MAX(scene->bounds.y1 - scene->bounds.y0, scene->bounds.x1 - scene->bounds.x0);
    BnPoint centre = bn_point_scale(bn_box_get_centre(scene->bounds), scale);
    BnPoint corner = {round(centre.x - TILE_SIZE * COLUMNS / 2.0),
                      round(centre.y - TILE_SIZE * ROWS / 2.0)};
    return bn_layout_new(
        scene, text_cache, scale,
        (BnBox){corner.x, corner.y, corner.x + TILE_SIZE * COLUMNS, corner.y + TILE_SIZE * ROWS});
}

static double time_tiles(const BnMapLayout *layout, BnTextCache *text_cache)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, TILE_SIZE, TILE_SIZE);
    read_lap_time();
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            double x = layout->area.x0 + column * TILE_SIZE, y = layout->area.y0 + row * TILE_SIZE;
            BnCanvas canvas = {cairo_create(surface),
                               layout->scene,
                               bn_palette_get_default(false),
                               text_cache,
                               layout->scale,
                               1,
                               {x, y, x + TILE_SIZE, y + TILE_SIZE}};
            cairo_translate(canvas.cr, -x, -y);
            bn_paint_land(&canvas);
            bn_paint_items(&canvas, layout);
            cairo_destroy(canvas.cr);
        }
    }
    cairo_surface_destroy(surface);
    return read_lap_time();
}

static double time_split(BnCampaign *campaign, const BnScene *scene)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnCountySnapshot *county = scene->counties->pdata[scene->counties->len / 2];
    bn_changes_free(bn_store_take_changes(store));
    BnCommand *command = test_begin_command(campaign);
    bench_split_county(command, county->id);
    test_commit_command(command);
    g_autoptr(BnChanges) changes = bn_store_take_changes(store);
    read_lap_time();
    bn_scene_unref(bn_scene_update(scene, campaign, campaign, changes));
    return read_lap_time();
}

static void measure_campaign(BnCampaign *campaign, double *times)
{
    g_autoptr(BnTextCache) text_cache = bn_text_cache_new();
    read_lap_time();
    g_autoptr(BnScene) scene = bn_scene_new(campaign, campaign);
    times[SCENE] = read_lap_time();
    g_autoptr(BnMapLayout) overview_layout = create_layout(scene, text_cache, 1);
    times[LAYOUT] = read_lap_time();
    times[OVERVIEW_TILES] = time_tiles(overview_layout, text_cache);
    g_autoptr(BnMapLayout) zoomed_layout = create_layout(scene, text_cache, 8);
    times[ZOOMED_TILES] = time_tiles(zoomed_layout, text_cache);
    times[SPLIT] = time_split(campaign, scene);
    for (BnMapFormat format = BN_MAP_PNG; format <= BN_MAP_PDF; format++) {
        g_autoptr(GBytes) bytes = bn_map_export(scene, &(BnMapExportOptions){0}, format, nullptr);
        g_assert_nonnull(bytes);
        times[EXPORT + format] = read_lap_time();
    }
}

int main(void)
{
    double times[BENCH_N_WORLDS][N_ROWS] = {0};
    for (int i = 0; i < BENCH_N_WORLDS; i++) {
        g_autoptr(BnCampaign) campaign = bench_world_open(bench_worlds[i]);
        if (campaign)
            measure_campaign(campaign, times[i]);
    }
    bench_print_header("Painting, in milliseconds of processor time", false);
    for (int row = 0; row < N_ROWS; row++) {
        double values[BENCH_N_WORLDS];
        for (int i = 0; i < BENCH_N_WORLDS; i++)
            values[i] = times[i][row];
        bench_print_row(row_names[row], values);
        puts("");
    }
    return 0;
}
