#include "exchange/maps/cells.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/maps/azgaar-layers.h"
#include "exchange/maps/record-factory.h"
#include "geo/coverage.h"

#include <math.h>

constexpr int HILL_HEIGHT = 50;
constexpr int MOUNTAIN_HEIGHT = 70;
constexpr int MAX_ID = 65535; /* Azgaar stores province and state numbers in 16 bits */
constexpr int COUNTIES_WITHOUT_PROVINCES = 100;

static const char *const terrains[] = {"plains", "hills", "forest", "marsh", "mountains", "desert"};

/* Indexed by the numbers of Azgaar's standard biomes. */
static const char *const biome_terrains[] = {
    "plains", "desert", "desert", "plains", "plains",    "forest", "forest",
    "forest", "forest", "forest", "plains", "mountains", "marsh",
};

BnCells *bn_cells_new(void)
{
    BnCells *cells = g_new(BnCells, 1);
    cells->cells = g_array_new(false, false, sizeof(BnCell));
    cells->polygons = bn_polygon_array_new(0);
    return cells;
}

void bn_cells_free(BnCells *cells)
{
    g_array_unref(cells->cells);
    g_ptr_array_unref(cells->polygons);
    g_free(cells);
}

bool bn_cell_has_custom_biome(double height, int biome)
{
    return height < HILL_HEIGHT && biome >= (int)G_N_ELEMENTS(biome_terrains);
}

void bn_cells_note_custom_biomes(const BnMapImportContext *context, gint64 cell_count)
{
    if (cell_count)
        bn_map_add_note(context,
                        bn_plural("%s cell has a custom biome, and is read as plains. Check the "
                                  "terrain of its county.",
                                  "%s cells have a custom biome, and are read as plains. Check the "
                                  "terrain of their counties.",
                                  cell_count),
                        bn_format_grouped(cell_count).text);
}

void bn_cells_add(BnCells *cells, BnPolygon *polygon, int province, int state, double height,
                  int biome)
{
    BnCell cell = {CLAMP(province, 0, MAX_ID), CLAMP(state, 0, MAX_ID), "plains", -1};
    if (height >= HILL_HEIGHT)
        cell.terrain = height >= MOUNTAIN_HEIGHT ? "mountains" : "hills";
    else if (biome >= 0 && biome < (int)G_N_ELEMENTS(biome_terrains))
        cell.terrain = biome_terrains[biome];
    g_array_append_val(cells->cells, cell);
    g_ptr_array_add(cells->polygons, polygon);
}

static void clear_group(gpointer group)
{
    bn_polygon_free(((BnCellGroup *)group)->polygon);
}

/* Adds a group for each province. Returns the typical width of a province. */
static double group_provinces(BnCells *cells, GArray *groups)
{
    g_autofree int *members = g_new0(int, MAX_ID + 1);
    double areas[2] = {0, 0}; /* the total area outside provinces, and inside them */
    for (guint i = 0; i < cells->cells->len; i++) {
        if (!cells->polygons->pdata[i])
            continue;
        members[bn_cells_get_cell(cells, i)->province] = (int)i + 1;
        areas[bn_cells_get_cell(cells, i)->province > 0] +=
            bn_polygon_get_area(cells->polygons->pdata[i]);
    }
    g_autofree int *group_indexes = g_new0(int, MAX_ID + 1);
    for (int province = 1; province <= MAX_ID; province++) {
        if (!members[province])
            continue;
        BnCellGroup group = {province,
                             .state = bn_cells_get_cell(cells, members[province] - 1)->state};
        group_indexes[province] = (int)groups->len;
        g_array_append_val(groups, group);
    }
    for (guint i = 0; i < cells->cells->len; i++)
        if (cells->polygons->pdata[i] && bn_cells_get_cell(cells, i)->province)
            bn_cells_get_cell(cells, i)->county =
                group_indexes[bn_cells_get_cell(cells, i)->province];
    double mean_area = groups->len ? areas[1] / groups->len : areas[0] / COUNTIES_WITHOUT_PROVINCES;
    return sqrt(MAX(mean_area, areas[0] / MAX(2 * groups->len, COUNTIES_WITHOUT_PROVINCES)));
}

/* The cells outside any province, as a graph whose edges join adjacent cells of the same state. */
typedef struct {
    BnCells *cells;
    GArray *members;     /* guint */
    GSList **neighbours; /* the adjacency list of each cell */
    double *distances;   /* each cell's path distance to the seed of its group */
} UnassignedCells;

static BnPoint get_cell_centre(const BnCells *cells, guint cell)
{
    BnBox box = ((const BnPolygon *)cells->polygons->pdata[cell])->bounds;
    return (BnPoint){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}

static UnassignedCells create_unassigned_cells(BnCells *cells)
{
    guint n_cells = cells->cells->len;
    UnassignedCells unassigned = {cells, g_array_new(false, false, sizeof(guint)),
                                  g_new0(GSList *, n_cells), g_new0(double, n_cells)};
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    for (guint i = 0; i < n_cells; i++) {
        bool is_unassigned = cells->polygons->pdata[i] && !bn_cells_get_cell(cells, i)->province;
        g_ptr_array_add(polygons, is_unassigned ? cells->polygons->pdata[i] : nullptr);
        unassigned.distances[i] = G_MAXDOUBLE;
        if (is_unassigned)
            g_array_append_val(unassigned.members, i);
    }
    g_autoptr(BnBorders) borders = bn_borders_new(polygons);
    for (guint i = 0; i < borders->n_borders; i++) {
        int a = borders->borders[i].inner;
        int b = borders->borders[i].outer;
        if (b == BN_NO_SIDE ||
            bn_cells_get_cell(cells, a)->state != bn_cells_get_cell(cells, b)->state)
            continue;
        unassigned.neighbours[a] = g_slist_prepend(unassigned.neighbours[a], GUINT_TO_POINTER(b));
        unassigned.neighbours[b] = g_slist_prepend(unassigned.neighbours[b], GUINT_TO_POINTER(a));
    }
    return unassigned;
}

static void clear_unassigned_cells(UnassignedCells *unassigned)
{
    for (guint i = 0; i < unassigned->cells->cells->len; i++)
        g_slist_free(unassigned->neighbours[i]);
    g_array_unref(unassigned->members);
    g_free(unassigned->neighbours);
    g_free(unassigned->distances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UnassignedCells, clear_unassigned_cells)

/* Assigns to `group` the cells whose path distance from `seed` is less than that from any earlier
 * seed. */
static void expand_group(UnassignedCells *unassigned, guint seed, int group)
{
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(guint));
    g_array_append_val(queue, seed);
    unassigned->distances[seed] = 0;
    for (guint head = 0; head < queue->len; head++) {
        guint cell = g_array_index(queue, guint, head);
        bn_cells_get_cell(unassigned->cells, cell)->county = group;
        for (const GSList *link = unassigned->neighbours[cell]; link; link = link->next) {
            guint next = GPOINTER_TO_UINT(link->data);
            double distance = unassigned->distances[cell] +
                              bn_point_get_distance(get_cell_centre(unassigned->cells, cell),
                                                    get_cell_centre(unassigned->cells, next));
            if (distance < unassigned->distances[next]) {
                unassigned->distances[next] = distance;
                g_array_append_val(queue, next);
            }
        }
    }
}

/* Farthest-point sampling: starts a group at the cell farthest from all seeds, until every cell is
 * within `size` of one. */
static bool group_unassigned_cells(BnCells *cells, GArray *groups, double size, BnJob *job,
                                   GError **error)
{
    g_auto(UnassignedCells) unassigned = create_unassigned_cells(cells);
    while (unassigned.members->len > 0) {
        guint furthest = g_array_index(unassigned.members, guint, 0);
        for (guint i = 1;
             i < unassigned.members->len && unassigned.distances[furthest] < G_MAXDOUBLE; i++)
            if (unassigned.distances[g_array_index(unassigned.members, guint, i)] >
                unassigned.distances[furthest])
                furthest = g_array_index(unassigned.members, guint, i);
        if (unassigned.distances[furthest] <= size)
            break;
        if (groups->len >= BN_MAX_MAP_COUNTIES)
            return bn_set_error(error, BN_ERROR_LIMIT, _("A map may have up to %s counties."),
                                bn_format_grouped(BN_MAX_MAP_COUNTIES).text);
        if (!bn_job_report_progress(job, 0.35, error))
            return false;
        expand_group(&unassigned, furthest, (int)groups->len);
        g_array_append_vals(groups,
                            &(BnCellGroup){.state = bn_cells_get_cell(cells, furthest)->state}, 1);
    }
    return true;
}

static void assign_terrains(const BnCells *cells, GArray *groups)
{
    g_autofree guint *max_votes = g_new0(guint, groups->len);
    for (guint t = 0; t < G_N_ELEMENTS(terrains); t++) {
        g_autofree guint *votes = g_new0(guint, groups->len);
        for (guint i = 0; i < cells->cells->len; i++) {
            int county = bn_cells_get_cell(cells, i)->county;
            if (county < 0 || !g_str_equal(bn_cells_get_cell(cells, i)->terrain, terrains[t]) ||
                ++votes[county] <= max_votes[county])
                continue;
            max_votes[county] = votes[county];
            g_array_index(groups, BnCellGroup, county).terrain = terrains[t];
        }
    }
}

GArray *bn_cells_group_into_counties(BnCells *cells, BnJob *job, GError **error)
{
    g_autoptr(GArray) groups = g_array_new(false, true, sizeof(BnCellGroup));
    g_array_set_clear_func(groups, clear_group);
    if (!group_unassigned_cells(cells, groups, group_provinces(cells, groups), job, error))
        return nullptr;
    if (groups->len == 0) {
        g_set_error_literal(error, BN_ERROR, BN_ERROR_INVALID, _("This world has no land."));
        return nullptr;
    }
    assign_terrains(cells, groups);

    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    for (guint i = 0; i < cells->cells->len; i++)
        if (cells->polygons->pdata[i])
            bn_labelled_polygons_add(inputs, bn_polygon_copy(cells->polygons->pdata[i]),
                                     bn_cells_get_cell(cells, i)->county);
    g_autoptr(GPtrArray) polygons = bn_coverage_build(inputs, BN_REPAIR_NONE, job, error);
    if (!polygons)
        return nullptr;
    for (guint i = 0; i < polygons->len; i++)
        g_array_index(groups, BnCellGroup, i).polygon = g_steal_pointer(&polygons->pdata[i]);
    return g_steal_pointer(&groups);
}

/* Adds `feature` to `cells` unless it is water. Returns true if it has a custom biome. */
static bool add_geojson_cell(BnCells *cells, const BnGeoFile *file, const BnGeoFeature *feature,
                             BnHeightScale scale)
{
    /* A water cell has a negative height. */
    double height = bn_json_get_number(bn_geo_feature_get_property(feature, "height"), 1);
    const char *type = bn_json_get_text(bn_geo_feature_get_property(feature, "type"), "");
    if (g_str_equal(type, "ocean") || g_str_equal(type, "lake") || height < 0)
        return false;

    int biome = bn_json_get_index(bn_geo_feature_get_property(feature, "biome"));
    double scaled_height = bn_azgaar_convert_height(scale, height);
    g_autoptr(GPtrArray) areas = bn_geo_feature_build_areas(file, feature);
    for (guint i = 0; i < areas->len; i++)
        bn_cells_add(cells, g_steal_pointer(&areas->pdata[i]),
                     bn_json_get_index(bn_geo_feature_get_property(feature, "province")),
                     bn_json_get_index(bn_geo_feature_get_property(feature, "state")),
                     scaled_height, biome);
    return bn_cell_has_custom_biome(scaled_height, biome);
}

bool bn_cells_read_geojson(const BnMapImportContext *context, const BnGeoFile *file, GError **error)
{
    if (!bn_require_no_map(context->command, error))
        return false;
    g_autoptr(BnCells) cells = bn_cells_new();
    BnHeightScale scale;
    if (!bn_azgaar_infer_height_scale(file, &scale))
        bn_map_add_note(context,
                        _("The heights match none of Azgaar’s units, and are read as feet."));
    gint64 custom_biome_count = 0;
    for (guint i = 0; i < file->features->len; i++)
        custom_biome_count +=
            add_geojson_cell(cells, file, bn_geo_file_get_feature(file, i), scale);
    bn_cells_note_custom_biomes(context, custom_biome_count);
    g_autoptr(GArray) groups = bn_cells_group_into_counties(cells, context->job, error);
    if (!groups)
        return false;

    g_autofree BnId *realms = g_new0(BnId, MAX_ID + 1);
    g_autoptr(BnLand) land = bn_land_new();
    for (guint i = 0, unassigned_count = 0; i < groups->len; i++) {
        BnCellGroup *group = &g_array_index(groups, BnCellGroup, i);
        BnId *realm = &realms[group->state];
        if (group->state && !*realm) {
            g_autofree char *state = g_strdup_printf(_("State %d"), group->state);
            *realm = bn_factory_create_realm(context->command, state, nullptr, error);
            if (!*realm)
                return false;
        }
        g_autofree char *name = group->province
                                    ? g_strdup_printf(_("Province %d"), group->province)
                                    : g_strdup_printf(_("Wilds %u"), ++unassigned_count);
        bn_land_add(land, bn_factory_create_county(context->command, name, *realm, group->terrain),
                    g_steal_pointer(&group->polygon));
    }
    bn_land_save(context->command, land);
    bn_map_add_note(context,
                    _("Azgaar’s cells were merged into provinces. This export has no names, "
                      "burgs or armies; the Full JSON has them all."));
    return true;
}
