#include "base/error.h"
#include "campaign/editing/drawing.h"
#include "campaign/editing/edit.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "exchange/maps/generate.h"
#include "paint/export.h"
#include "paint/paint.h"
#include "support/fixture.h"
#include "support/worlds.h"

#include <math.h>

constexpr int COUNTY_COUNT = 150;
constexpr int ARMY_COUNT = 60;
constexpr int TILE_SIZE = 128;
constexpr int GRID_SIZE = 6;

static bool populate_campaign(BnCommand *command, gpointer data, GError **error)
{
    if (!bn_world_generate(command, &(BnWorldOptions){7, COUNTY_COUNT, 6}, nullptr, error))
        return false;
    for (int i = 0; i < ARMY_COUNT; i++) {
        /* The first nine armies are in the same county. */
        const BnCounty *county = bn_county_get(command->store, i < 9 ? 1 : 2 * i);
        g_autofree char *name = g_strdup_printf("Host %d", i);
        g_autofree char *realm = g_strdup_printf("#%d", i == 8 ? 2 : 1);
        g_autofree char *county_reference = g_strdup_printf("#%d", (int)county->id);
        test_add_army(command, name, realm, county_reference, i == 8 ? 10 : 100 * (i + 1));
    }
    return true;
}

typedef struct {
    BnCampaign *campaign;
    BnScene *scene;
    BnTextCache *text_cache;
} SceneFixture;

static void set_up_fixture(SceneFixture *fixture, gconstpointer data)
{
    fixture->campaign = test_create_campaign(populate_campaign, nullptr);
    fixture->scene = bn_scene_new(fixture->campaign, fixture->campaign);
    fixture->text_cache = bn_text_cache_new();
    bn_changes_free(bn_store_take_changes(bn_campaign_get_store(fixture->campaign)));
}

static void tear_down_fixture(SceneFixture *fixture, gconstpointer data)
{
    bn_text_cache_free(fixture->text_cache);
    bn_scene_unref(fixture->scene);
    bn_campaign_free(fixture->campaign);
}

static void commit_and_update(SceneFixture *fixture, BnCommand *command)
{
    test_commit_command(command);
    g_autoptr(BnChanges) changes = bn_store_take_changes(bn_campaign_get_store(fixture->campaign));
    g_autoptr(BnScene) old = fixture->scene;
    fixture->scene = bn_scene_update(old, fixture->campaign, fixture->campaign, changes);
}

/* Returns the scale at which the whole map fits the grid of tiles. */
static double get_grid_scale(const BnScene *scene)
{
    return GRID_SIZE * TILE_SIZE /
           MAX(scene->bounds.x1 - scene->bounds.x0, scene->bounds.y1 - scene->bounds.y0);
}

static BnMapLayout *create_layout(const SceneFixture *fixture, const BnScene *scene, double zoom)
{
    double scale = zoom * get_grid_scale(scene);
    return bn_layout_new(scene, fixture->text_cache, scale,
                         bn_box_expand(bn_box_scale(scene->bounds, scale), TILE_SIZE));
}

static BnCanvas create_tile_canvas(const SceneFixture *fixture, const BnMapLayout *layout,
                                   int index, int side)
{
    BnBox scaled_bounds = bn_box_scale(layout->scene->bounds, layout->scale);
    int column = index % GRID_SIZE, row = index / GRID_SIZE;
    double x = floor(scaled_bounds.x0) + column * TILE_SIZE,
           y = floor(scaled_bounds.y0) + row * TILE_SIZE;
    return (BnCanvas){nullptr,
                      layout->scene,
                      bn_palette_get_default(false),
                      fixture->text_cache,
                      layout->scale,
                      1,
                      {x, y, x + side, y + side}};
}

static GBytes *paint_canvas(BnCanvas canvas, const BnMapLayout *layout)
{
    int side = (int)(canvas.area.x1 - canvas.area.x0);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    canvas.cr = cairo_create(surface);
    cairo_translate(canvas.cr, -canvas.area.x0, -canvas.area.y0);
    bn_paint_map(&canvas, layout);
    g_assert_cmpint(cairo_status(canvas.cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas.cr);
    GBytes *pixels =
        g_bytes_new(cairo_image_surface_get_data(surface), (gsize)side * (gsize)side * 4);
    cairo_surface_destroy(surface);
    return pixels;
}

static void apply_random_edit(BnCommand *command, GRand *random)
{
    static const struct {
        const BnKind *kind;
        int count;
        const char *field, *value;
    } edits[] = {
        {BN_COUNTY, COUNTY_COUNT, "realm", "#3"},
        {BN_COUNTY, COUNTY_COUNT, "occupier", "#4"},
        {BN_COUNTY, COUNTY_COUNT, "terrain", "marsh"},
        {BN_COUNTY, COUNTY_COUNT, "name", "Ys"},
        {BN_REALM, 6, "colour", "#123456"},
        {BN_REALM, 6, "name", "Lyonesse"},
        {BN_SETTLEMENT, 10, "ruined", "yes"},
        {BN_SETTLEMENT, 10, "castle", "9"},
        {BN_CONTINGENT, ARMY_COUNT, "men", "777"},
        {BN_CONTINGENT, ARMY_COUNT, "army", "Host 30"},
        {BN_ARMY, ARMY_COUNT, "county", "#77"},
        {BN_ARMY, ARMY_COUNT, "realm", "#5"},
    };
    int edit_index = g_rand_int_range(random, 0, G_N_ELEMENTS(edits));
    g_autoptr(GError) error = nullptr;
    (void)bn_edit_update_field(command, edits[edit_index].kind,
                               g_rand_int_range(random, 1, edits[edit_index].count + 1),
                               edits[edit_index].field, edits[edit_index].value, &error);
    g_assert_no_error(error);
}

/* Tests the tile cache's contract: an updated scene has the same tile signatures as a rebuilt one,
 * and a tile with an unchanged signature has identical pixels. */
static void test_edits_invalidate_only_changed_tiles(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint64 signatures[GRID_SIZE * GRID_SIZE] = {0};
    GBytes *tiles[GRID_SIZE * GRID_SIZE] = {0};
    int unchanged_count = 0, iteration_count = 24;
    for (int iteration = 0; iteration <= iteration_count; iteration++) {
        g_autoptr(BnScene) rebuilt = bn_scene_new(fixture->campaign, fixture->campaign);
        g_autoptr(BnMapLayout) layout = create_layout(fixture, fixture->scene, 1),
                               rebuilt_layout = create_layout(fixture, rebuilt, 1);
        for (int i = 0; i < GRID_SIZE * GRID_SIZE; i++) {
            BnCanvas canvas = create_tile_canvas(fixture, layout, i, TILE_SIZE),
                     rebuilt_canvas = create_tile_canvas(fixture, rebuilt_layout, i, TILE_SIZE);
            guint64 signature = bn_paint_compute_signature(&canvas, layout);
            g_assert_cmpuint(signature, ==,
                             bn_paint_compute_signature(&rebuilt_canvas, rebuilt_layout));
            g_autoptr(GBytes) before = tiles[i];
            tiles[i] = paint_canvas(canvas, layout);
            if (signature == signatures[i])
                g_assert_true(g_bytes_equal(before, tiles[i]));
            unchanged_count += signature == signatures[i];
            signatures[i] = signature;
        }
        BnCommand *command = test_begin_command(fixture->campaign);
        apply_random_edit(command, random);
        commit_and_update(fixture, command);
    }
    g_assert_cmpint(unchanged_count, >, iteration_count * GRID_SIZE * GRID_SIZE * 3 / 4);
    for (int i = 0; i < GRID_SIZE * GRID_SIZE; i++)
        g_bytes_unref(tiles[i]);
}

static void test_update_shares_unchanged_data(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(BnScene) before = bn_scene_ref(fixture->scene);
    BnCommand *command = test_begin_command(fixture->campaign);
    g_assert_true(bn_edit_delete_record(command, BN_CONTINGENT, 20, nullptr));
    commit_and_update(fixture, command);
    g_assert_true(fixture->scene->base_map == before->base_map);
    g_assert_true(fixture->scene->counties == before->counties);
    g_assert_true(bn_snapshots_lookup(fixture->scene->armies, 1) ==
                  bn_snapshots_lookup(before->armies, 1));
    g_assert_cmpstr(((const BnArmySnapshot *)bn_snapshots_lookup(before->armies, 20))->strength, ==,
                    "2,000");
    g_assert_cmpstr(
        ((const BnArmySnapshot *)bn_snapshots_lookup(fixture->scene->armies, 20))->strength, ==,
        "0");

    g_autoptr(BnChanges) everything = bn_changes_new_full_reload();
    g_autoptr(BnScene) updated =
        bn_scene_update(fixture->scene, fixture->campaign, fixture->campaign, everything);
    g_assert_true(updated->base_map == before->base_map);
}

static void merge_or_split_random_county(BnCommand *command, const BnScene *scene, GRand *random)
{
    const BnCountySnapshot *county =
        scene->counties->pdata[g_rand_int_range(random, 0, (int)scene->counties->len)];
    g_autoptr(GArray) neighbours = bn_base_map_list_neighbours(scene->base_map, county->id);
    if (neighbours->len && g_rand_boolean(random))
        g_assert_true(
            bn_land_merge(command, county->id, g_array_index(neighbours, BnId, 0), nullptr));
    else
        bench_split_county(command, county->id);
}

static void test_incremental_borders_match_rebuild(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int iteration = 0; iteration < 30; iteration++) {
        BnCommand *command = test_begin_command(fixture->campaign);
        merge_or_split_random_county(command, fixture->scene, random);
        commit_and_update(fixture, command);
        const BnBorders *incremental = fixture->scene->base_map->borders;
        g_autoptr(BnBorders) rebuilt = bn_borders_new(fixture->scene->base_map->polygons);
        g_assert_cmpuint(incremental->n_borders, ==, rebuilt->n_borders);
        for (guint i = 0; i < rebuilt->n_borders; i++) {
            BnBorder a = incremental->borders[i], b = rebuilt->borders[i];
            g_assert_cmpint(a.inner, ==, b.inner);
            g_assert_cmpint(a.outer, ==, b.outer);
            g_assert_cmpmem(a.points, a.n_points * sizeof(BnPoint), b.points,
                            b.n_points * sizeof(BnPoint));
        }
    }
}

static void test_tiles_match_full_render(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(BnMapLayout) layout = create_layout(fixture, fixture->scene, 1);
    g_autoptr(GBytes) full_render =
        paint_canvas(create_tile_canvas(fixture, layout, 0, GRID_SIZE * TILE_SIZE), layout);
    const guchar *expected = g_bytes_get_data(full_render, nullptr);
    guint mismatch_count = 0;
    for (gsize i = 0; i < (gsize)GRID_SIZE * GRID_SIZE; i++) {
        g_autoptr(GBytes) tile =
            paint_canvas(create_tile_canvas(fixture, layout, (int)i, TILE_SIZE), layout);
        const guchar *actual = g_bytes_get_data(tile, nullptr);
        for (gsize y = 0; y < TILE_SIZE; y++)
            for (gsize x = 0; x < (gsize)TILE_SIZE * 4; x++)
                mismatch_count +=
                    abs(actual[y * TILE_SIZE * 4 + x] -
                        expected[((i / GRID_SIZE * TILE_SIZE + y) * GRID_SIZE + i % GRID_SIZE) *
                                     TILE_SIZE * 4 +
                                 x]) > 24;
    }
    /* Allows some mismatches, because Cairo rounds clipped edges slightly differently. */
    g_assert_cmpuint(mismatch_count, <, 100);
}

static bool is_collidable(const BnLayoutItem *item)
{
    return item->type != BN_ITEM_ARROW && item->type != BN_ITEM_POLE &&
           !(item->type == BN_ITEM_NAME && item->name.angle != 0);
}

static void test_layout_items_do_not_overlap(SceneFixture *fixture, gconstpointer data)
{
    guint previous_label_count = 0;
    for (int half_zoom = 1; half_zoom <= 16; half_zoom *= 2) {
        g_autoptr(BnMapLayout) layout = create_layout(fixture, fixture->scene, half_zoom / 2.0);
        const BnLayoutItem *items = (const BnLayoutItem *)layout->items->data;
        guint label_count = 0;
        for (guint i = 0; i < layout->items->len; i++) {
            label_count += items[i].type == BN_ITEM_NAME;
            for (guint j = 0; j < i && is_collidable(&items[i]); j++)
                g_assert_false(is_collidable(&items[j]) &&
                               bn_box_overlaps(bn_box_expand(items[i].box, -0.1), items[j].box));
        }
        g_assert_cmpuint(label_count, >, previous_label_count);
        previous_label_count = label_count;
        /* At every zoom level, each army must be selectable through a pennant. */
        for (BnId army = 1; army <= ARMY_COUNT; army++) {
            const BnLayoutItem *pennant = bn_layout_find_army(layout, army);
            g_assert_nonnull(pennant);
            g_assert_true(bn_layout_hit_test(layout, bn_box_get_centre(pennant->box)) == pennant);
        }
    }
}

static void test_army_stack_overflow_shows_enemy(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(BnMapLayout) layout = create_layout(fixture, fixture->scene, 6);
    g_assert_cmpint(
        bn_layout_find_army(layout, test_find_id(fixture->campaign, BN_ARMY, "Host 8"))->type, ==,
        BN_ITEM_BANNER);
    const BnLayoutItem *overflow_item =
        bn_layout_find_army(layout, test_find_id(fixture->campaign, BN_ARMY, "Host 0"));
    g_assert_cmpint(overflow_item->type, ==, BN_ITEM_OVERFLOW);
    g_assert_cmpuint(overflow_item->range.count, ==, 6);
}

static void test_regions_contain_their_counties(SceneFixture *fixture, gconstpointer data)
{
    const BnScene *scene = fixture->scene;
    g_assert_cmpuint(bn_scene_get_owned_regions(scene)->len, ==, 6);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    double scale = 8 * get_grid_scale(scene);
    BnCanvas canvas = {cairo_create(surface),
                       scene,
                       nullptr,
                       nullptr,
                       scale,
                       1,
                       bn_box_scale(scene->bounds, scale)};
    for (guint r = 0; r < bn_scene_get_owned_regions(scene)->len; r++) {
        const BnRegion *region = bn_scene_get_owned_regions(scene)->pdata[r];
        BnPathTracer pen = bn_path_tracer_new(&canvas, 1, 1);
        cairo_new_path(canvas.cr);
        bn_path_tracer_add_region(&pen, region);
        for (guint i = 0; i < scene->counties->len; i++) {
            const BnCountySnapshot *county = scene->counties->pdata[i];
            g_assert_cmpint(
                cairo_in_fill(canvas.cr, county->position.x * scale, county->position.y * scale),
                ==, county->realm == region->id);
        }
    }
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
}

static void test_siege_and_march_layout(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(GError) error = nullptr;
    BnCommand *command = test_begin_command(fixture->campaign);
    BnId castle = test_add_record(command, BN_SETTLEMENT, "name", "Keep", "county", "#100", "realm",
                                  "#3", "type", "minor-city", nullptr);
    BnId besieger = test_find_id(fixture->campaign, BN_ARMY, "Host 50"),
         marcher = test_find_id(fixture->campaign, BN_ARMY, "Host 20");
    (void)bn_siege_start(command, castle, &besieger, 1, 6, &error);
    g_assert_no_error(error);
    (void)bn_march_start(command, &(BnMarchOrder){marcher, (BnId[]){3}, 1, .days = 9}, &error);
    g_assert_no_error(error);
    commit_and_update(fixture, command);

    g_autoptr(BnMapLayout) layout = create_layout(fixture, fixture->scene, 3);
    g_assert_cmpfloat_with_epsilon(bn_layout_find_castle(layout, castle)->castle.siege_progress,
                                   0.5, 0.02);
    const BnLayoutItem *arrow = &g_array_index(layout->items, BnLayoutItem, 0);
    BnPoint destination,
        tip = g_array_index(layout->points, BnPoint, arrow->range.first + arrow->range.count - 1);
    g_assert_cmpint(arrow->type, ==, BN_ITEM_ARROW);
    g_assert_true(bn_scene_get_county_position(fixture->scene, 3, &destination));
    g_assert_true(bn_point_equal(tip, bn_point_scale(destination, layout->scale)));

    command = test_begin_command(fixture->campaign);
    g_assert_true(bn_army_place(command, besieger, 1, nullptr) &&
                  bn_army_place(command, marcher, 1, nullptr));
    commit_and_update(fixture, command);
    g_assert_cmpuint(fixture->scene->sieges->len + fixture->scene->marches->len, ==, 0);
}

static bool populate_view(BnCommand *command, gpointer data, GError **error)
{
    BnId county = bn_county_put(command->store, &(BnCounty){.name = "March", .terrain = "plains"});
    BnId viewer = test_add_record(command, BN_REALM, "name", "Viewer", nullptr);
    bn_army_put(command->store, &(BnArmy){.name = "Unknown", .county = county});
    BnId scouted = bn_army_put(command->store, &(BnArmy){.name = "Scouted", .county = county});
    for (gint64 date = 2; date >= 1; date--)
        bn_sighting_put(command->store, &(BnSighting){.date = date,
                                                      .realm = viewer,
                                                      .army = scouted,
                                                      .outcome = BN_SIGHTING_REPORT,
                                                      .low = 1000 * date,
                                                      .high = 3500,
                                                      .men = 3210});
    return true;
}

static void test_view_scene_contains_only_view_data(SceneFixture *fixture, gconstpointer data)
{
    g_autoptr(BnCampaign) view = test_create_campaign(populate_view, nullptr);
    bn_campaign_set_viewer(view,
                           1); /* a view without known-detail marks hides every army's strength */
    g_autoptr(BnChanges) everything = bn_changes_new_full_reload();
    g_autoptr(BnScene) scene = bn_scene_update(fixture->scene, view, fixture->campaign, everything);
    g_assert_true(scene->base_map == fixture->scene->base_map);
    g_assert_cmpuint(scene->armies->len, ==, 2);
    g_assert_cmpuint(scene->settlements->len, ==, 0);
    g_assert_cmpstr(((const BnArmySnapshot *)scene->armies->pdata[0])->strength, ==, "?");
    g_assert_cmpstr(((const BnArmySnapshot *)scene->armies->pdata[1])->strength, ==, "2,000–3,500");
}

static void test_map_export_formats(SceneFixture *fixture, gconstpointer data)
{
    static const char *const files[][2] = {
        {"a.PNG", "\x89PNG"}, {"b.c.svg", "<?xml"}, {"d.pdf", "%PDF"}};
    g_autoptr(GError) error = nullptr;
    BnMapFormat format;
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_true(bn_map_format_from_path(files[i][0], &format, nullptr));
        g_autoptr(GBytes) bytes = bn_map_export(
            fixture->scene, &(BnMapExportOptions){"<b>&", "Day 1", i, 600, 400, 1, i == 1}, format,
            &error);
        g_assert_no_error(error);
        g_assert_cmpuint(g_bytes_get_size(bytes), >, 20000);
        g_assert_cmpmem(g_bytes_get_data(bytes, nullptr), strlen(files[i][1]), files[i][1],
                        strlen(files[i][1]));
    }
    g_assert_false(bn_map_format_from_path("map.gif", &format, &error));
    g_assert_nonnull(strstr(error->message, "“map.gif”"));
    g_clear_error(&error);

    g_autoptr(BnCampaign) empty_campaign = test_create_campaign(nullptr, nullptr);
    g_autoptr(BnScene) empty_scene = bn_scene_new(empty_campaign, empty_campaign);
    g_assert_null(bn_map_export(empty_scene, &(BnMapExportOptions){0}, BN_MAP_PNG, &error));
    g_assert_error(error, BN_ERROR, BN_ERROR_NOT_FOUND);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
#define ADD(path, test)                                                                            \
    g_test_add("/paint/" path, SceneFixture, nullptr, set_up_fixture, test, tear_down_fixture)
    ADD("edits-repaint-what-they-change", test_edits_invalidate_only_changed_tiles);
    ADD("an-edit-shares-the-rest", test_update_shares_unchanged_data);
    ADD("mended-borders-match-fresh-ones", test_incremental_borders_match_rebuild);
    ADD("tiles-meet-without-seams", test_tiles_match_full_render);
    ADD("nothing-overlaps", test_layout_items_do_not_overlap);
    ADD("a-full-pole-shows-the-enemy", test_army_stack_overflow_shows_enemy);
    ADD("regions-cover-their-counties", test_regions_contain_their_counties);
    ADD("sieges-and-marches", test_siege_and_march_layout);
    ADD("a-copy-tells-only-what-it-holds", test_view_scene_contains_only_view_data);
    ADD("export", test_map_export_formats);
    return g_test_run();
}
