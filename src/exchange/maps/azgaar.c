/* Reads the Full JSON export of Azgaar's Fantasy Map Generator. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/editing/edit.h"
#include "campaign/geography/passages.h"
#include "exchange/maps/azgaar-arms.h"
#include "exchange/maps/azgaar-world.h"
#include "exchange/maps/coordinate-transform.h"
#include "exchange/maps/record-factory.h"
#include "exchange/tables/settlement-types.h"
#include "geo/curves.h"

#include <math.h>

constexpr int SEA_LEVEL = 20;
constexpr int MAX_RIVERS = 150;
constexpr int SMALL_WORLD_KM = 50;

#define IS_ONE_OF(key, ...) g_strv_contains((const char *const[]){__VA_ARGS__, nullptr}, key)

bool bn_azgaar_is_member_required(const char *const *path, guint depth)
{
    const char *key = path[depth];
    if (depth == 0)
        return !IS_ONE_OF(key, "grid", "notes", "nameBases", "biomesData", "cells", "arcs");
    if (depth > 2 || !g_str_equal(path[0], "pack"))
        return true;
    if (depth == 1)
        return IS_ONE_OF(key, "cells", "vertices", "states", "provinces", "burgs", "rivers",
                         "routes");
    if (g_str_equal(path[1], "cells"))
        return IS_ONE_OF(key, "v", "c", "p", "h", "biome", "state", "province");
    if (g_str_equal(path[1], "vertices"))
        return g_str_equal(key, "p");
    if (g_str_equal(key, "coa"))
        return g_str_equal(path[1], "states");
    return !IS_ONE_OF(key, "production", "campaigns", "economy", "meaning", "note");
}

static int get_index_member(const BnJson *record, const char *key)
{
    return bn_json_get_index(bn_json_get_member(record, key));
}

static bool get_flag_member(const BnJson *record, const char *key)
{
    return bn_json_get_number(bn_json_get_member(record, key), 0) != 0;
}

bool bn_azgaar_is_live(const BnJson *record)
{
    return get_index_member(record, "i") > 0 && !get_flag_member(record, "removed");
}

BnId bn_azgaar_find_realm(const BnAzgaarWorld *world, const BnJson *number)
{
    const BnRealm *realm =
        g_hash_table_lookup(world->realms, GINT_TO_POINTER(bn_json_get_index(number)));
    return realm ? realm->id : 0;
}

static BnPoint get_position(const BnJson *record)
{
    return bn_point_snap((BnPoint){bn_json_get_number(bn_json_get_member(record, "x"), 0),
                                   bn_json_get_number(bn_json_get_member(record, "y"), 0)});
}

/* Returns the county index of `cell`, or -1 if `cell` is water or does not exist. */
static int get_cell_county(const BnAzgaarWorld *world, int cell)
{
    return cell >= 0 && cell < (int)world->cells->cells->len
               ? bn_cells_get_cell(world->cells, cell)->county
               : -1;
}

BnId bn_azgaar_find_county(const BnAzgaarWorld *world, const BnJson *record)
{
    int county = get_cell_county(world, get_index_member(record, "cell"));
    if (county < 0)
        county = bn_index_find_nearest_polygon(world->index, world->land->polygons,
                                               get_position(record));
    return county < 0 ? 0 : bn_land_get_county_id(world->land, county);
}

static char *get_name(const BnJson *record, const char *kind)
{
    char *name = bn_json_format_value(bn_json_get_member(record, "name"));
    return name ? name : g_strdup_printf("%s %d", kind, get_index_member(record, "i"));
}

bool bn_azgaar_has_version(const BnAzgaarWorld *world, int major, int minor)
{
    g_autofree char *version = bn_json_format_value(bn_json_get_member(world->info, "version"));
    if (!version)
        return false;
    char *rest = nullptr;
    gint64 file_major = g_ascii_strtoll(version + (*version == 'v'), &rest, 10);
    gint64 file_minor = *rest == '.' ? g_ascii_strtoll(rest + 1, nullptr, 10) : 0;
    return file_major != major ? file_major > major : file_minor >= minor;
}

bool bn_azgaar_check_export(const BnJson *root, GError **error)
{
    const char *version =
        bn_json_get_text(bn_json_get_member(bn_json_get_member(root, "info"), "version"), "");
    const BnJson *pack = bn_json_get_member(root, "pack");
    if (g_regex_match_simple("^(0\\.|1\\.([0-8]?[0-9]|9[0-2])(\\D|$)|1\\.93(\\.(0?[0-9]|1[01]))?$)",
                             version, 0, 0))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("Version %s of Azgaar’s generator exports no usable shapes. Open the map "
              "in version 1.93.12 or later, and export it again as Full JSON."),
            version);
    if (!bn_json_get_length(bn_json_get_member(pack, "cells")) ||
        !bn_json_get_length(bn_json_get_member(pack, "vertices")))
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("This export has no shapes, as Azgaar’s Minimal JSON has none. Export "
              "the map as Full JSON."));
    if (bn_json_get_length(bn_json_get_member(pack, "burgs")) > BN_MAX_MAP_SETTLEMENTS)
        return bn_set_error(error, BN_ERROR_LIMIT, _("A map may have up to %s settlements."),
                            bn_format_grouped(BN_MAX_MAP_SETTLEMENTS).text);
    return true;
}

static double get_km_per_distance_unit(const BnAzgaarWorld *world)
{
    static const struct {
        const char *name;
        double km;
    } units[] = {{"km", 1},      {"mi", 1.609344}, {"lg", 4.828032},
                 {"vr", 1.0668}, {"nmi", 1.852},   {"nlg", 5.556}};
    const char *name = bn_json_get_text(bn_json_get_member(world->settings, "distanceUnit"), "");

    for (guint i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(name, units[i].name))
            return units[i].km;
    if (*name)
        bn_map_add_note(world->context,
                        _("The distance unit “%s” is unknown, and is read as kilometres. Measure a "
                          "distance on the map to change that."),
                        name);
    else
        bn_map_add_note(world->context, _("The file has no distance unit, so kilometres are used. "
                                          "Measure a distance on the map to change that."));
    return 1;
}

/* Returns the scale of `world`, and adds a note for each setting that is replaced by a default. */
static double read_km_per_pixel(const BnAzgaarWorld *world)
{
    double scale = bn_json_get_number(bn_json_get_member(world->settings, "distanceScale"), 0);

    if (scale < 1e-6 || scale > 1e6) {
        bn_map_add_note(world->context,
                        _("The file has no valid distance scale, so a pixel is one distance unit. "
                          "Measure a distance on the map to change that."));
        scale = 1;
    }
    return scale * get_km_per_distance_unit(world);
}

void bn_azgaar_note_custom_biomes(const BnMapImportContext *context, const BnJson *root)
{
    const BnJson *cells = bn_json_get_member(bn_json_get_member(root, "pack"), "cells");
    gint64 cell_count = 0;

    BN_JSON_FOREACH(cell, cells)
    {
        int height = get_index_member(cell, "h");
        cell_count += height >= SEA_LEVEL &&
                      bn_cell_has_custom_biome(height, get_index_member(cell, "biome"));
    }
    bn_cells_note_custom_biomes(context, cell_count);
}

/* Returns the first two elements of `coordinates`, with NAN for one that is not a number. */
static BnPoint read_point(const BnJson *coordinates)
{
    const BnJson *x = bn_json_get_first_child(coordinates);
    return (BnPoint){bn_json_get_number(x, NAN),
                     bn_json_get_number(bn_json_get_next_child(coordinates, x), NAN)};
}

/* Returns the BnPoint of each vertex or cell in `list`. A missing position is NAN. */
static GArray *read_positions(const BnJson *list)
{
    GArray *vertices = g_array_sized_new(false, false, sizeof(BnPoint), bn_json_get_length(list));
    BN_JSON_FOREACH(vertex, list)
    {
        BnPoint point = read_point(bn_json_get_member(vertex, "p"));
        g_array_append_val(vertices, point);
    }
    return vertices;
}

static bool add_cell_vertices(BnPolygonBuilder *builder, const BnJson *corners,
                              const GArray *vertices)
{
    BN_JSON_FOREACH(corner, corners)
    {
        int vertex = bn_json_get_index(corner);
        if (vertex < 0 || vertex >= (int)vertices->len)
            return false;
        BnPoint point = g_array_index(vertices, BnPoint, vertex);
        if (!(fabs(point.x) < BN_MAP_COORDINATE_LIMIT && fabs(point.y) < BN_MAP_COORDINATE_LIMIT))
            return false;
        bn_polygon_builder_add(builder, point);
    }
    bn_polygon_builder_end_ring(builder, BN_RING_OUTER);
    return true;
}

/* Returns a table that maps the number of each live record in `list` to the record. */
static GHashTable *index_records(const BnJson *list)
{
    GHashTable *records = g_hash_table_new(nullptr, nullptr);
    BN_JSON_FOREACH(record, list)
    if (bn_azgaar_is_live(record))
        g_hash_table_insert(records, GINT_TO_POINTER(get_index_member(record, "i")),
                            (gpointer)record);
    return records;
}

static bool read_cells(BnAzgaarWorld *world, GHashTable *provinces, GError **error)
{
    g_autoptr(GArray) vertices = read_positions(bn_json_get_member(world->pack, "vertices"));
    g_auto(BnPolygonBuilder) builder = {0};
    const BnJson *list = bn_json_get_member(world->pack, "cells");
    guint n_corners = 0;
    BN_JSON_FOREACH(cell, list)
    {
        n_corners += bn_json_get_length(bn_json_get_member(cell, "v"));
        if (!bn_map_check_vertices(n_corners, error))
            return false;
        int height = get_index_member(cell, "h");
        if (height < 0)
            return bn_set_error(error, BN_ERROR_INVALID, _("Cell %u has no valid height “h”."),
                                world->cells->cells->len);
        int province = get_index_member(cell, "province");
        if (height >= SEA_LEVEL &&
            !add_cell_vertices(&builder, bn_json_get_member(cell, "v"), vertices))
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("Cell %u has a corner that is not among the vertices."),
                                world->cells->cells->len);
        bn_cells_add(world->cells, bn_polygon_builder_finish(&builder),
                     g_hash_table_contains(provinces, GINT_TO_POINTER(province)) ? province : 0,
                     get_index_member(cell, "state"), height, get_index_member(cell, "biome"));
    }
    return true;
}

static bool read_realms(BnAzgaarWorld *world, GError **error)
{
    const BnJson *states = bn_json_get_member(world->pack, "states");
    g_autoptr(GHashTable) used_realms = g_hash_table_new(nullptr, nullptr);
    BN_JSON_FOREACH(state, states)
    {
        if (!bn_azgaar_is_live(state))
            continue;
        if (bn_azgaar_find_realm(world, bn_json_get_member(state, "i")))
            return bn_set_error(error, BN_ERROR_INVALID, _("Two states have the number %d."),
                                get_index_member(state, "i"));
        g_autofree char *name = get_name(state, _("Realm"));
        const char *colour = bn_json_get_text(bn_json_get_member(state, "color"), nullptr);
        /* An existing realm with this name is matched to the first state that has the name. */
        g_autoptr(GPtrArray) same_name_realms =
            bn_store_list_by_name(world->command->store, BN_REALM, name);
        BnId realm =
            same_name_realms->len && !g_hash_table_contains(used_realms, same_name_realms->pdata[0])
                ? bn_record_get_id(same_name_realms->pdata[0])
                : bn_factory_create_realm(world->command, name, colour, error);
        if (!realm)
            return false;
        /* An existing realm also gets the state's colour, unless that is invalid. */
        if (colour && same_name_realms->len)
            (void)bn_edit_update_field(world->command, BN_REALM, realm, "colour", colour, nullptr);
        bn_azgaar_import_arms(world->command->store, realm, bn_json_get_member(state, "coa"));
        g_hash_table_add(used_realms, (gpointer)bn_realm_get(world->command->store, realm));
        bn_snapshot_add_entry(world->snapshot, BN_REALM, get_index_member(state, "i"), realm);
        g_hash_table_insert(world->realms, GINT_TO_POINTER(get_index_member(state, "i")),
                            (gpointer)bn_realm_get(world->command->store, realm));
    }
    return bn_store_check_status(world->command->store, error);
}

/* Stores the relations of `state`. Its `diplomacy` array holds its stance towards each other state.
 */
static void read_relations(const BnAzgaarWorld *world, const BnJson *state)
{
    static const char *const stances[] = {
        [BN_STANCE_NEUTRAL] = "Neutral", [BN_STANCE_ALLY] = "Ally", [BN_STANCE_VASSAL] = "Vassal",
        [BN_STANCE_LIEGE] = "Suzerain",  [BN_STANCE_WAR] = "Enemy",
    };
    BnId realm = bn_azgaar_find_realm(world, bn_json_get_member(state, "i"));
    const BnJson *diplomacy = bn_json_get_member(state, "diplomacy");
    int state_index = 0;
    BN_JSON_FOREACH(stance_name, diplomacy)
    {
        const BnRealm *other = g_hash_table_lookup(world->realms, GINT_TO_POINTER(state_index++));
        for (guint stance = BN_STANCE_ALLY; stance < G_N_ELEMENTS(stances); stance++)
            if (other && realm < other->id &&
                g_str_equal(bn_json_get_text(stance_name, ""), stances[stance]))
                bn_snapshot_add_entry(
                    world->snapshot, BN_RELATION, -1,
                    bn_relation_put(
                        world->command->store,
                        &(BnRelation){.realm = realm, .other = other->id, .stance = stance}));
    }
}

static double compute_population(const BnAzgaarWorld *world, const BnJson *burg)
{
    return bn_json_get_number(bn_json_get_member(burg, "population"), 0) *
           bn_json_get_number(bn_json_get_member(world->settings, "populationRate"), 1000) *
           bn_json_get_number(bn_json_get_member(world->settings, "urbanization"), 1);
}

/* Returns a new array with the most populous burg of each county, or nullptr for a county without
 * burgs. */
static const BnJson **find_largest_burgs(const BnAzgaarWorld *world, guint n_counties)
{
    const BnJson **largest_burgs = g_new0(const BnJson *, n_counties);
    const BnJson *burgs = bn_json_get_member(world->pack, "burgs");
    BN_JSON_FOREACH(burg, burgs)
    {
        int county =
            bn_azgaar_is_live(burg) ? get_cell_county(world, get_index_member(burg, "cell")) : -1;
        if (county >= 0 &&
            (!largest_burgs[county] ||
             compute_population(world, burg) > compute_population(world, largest_burgs[county])))
            largest_burgs[county] = burg;
    }
    return largest_burgs;
}

/* Adds a county to `world`. `province` is 0 for land outside any province. */
static void add_county(BnAzgaarWorld *world, int province, const char *name, int state,
                       const char *terrain, BnPolygon *polygon)
{
    const BnRealm *realm = g_hash_table_lookup(world->realms, GINT_TO_POINTER(state));
    BnId county = bn_factory_create_county(world->command, name, realm ? realm->id : 0, terrain);
    bn_snapshot_add_entry(world->snapshot, BN_COUNTY, province ? province : -1, county);
    if (polygon)
        bn_snapshot_add_entry(world->snapshot, BN_SHAPE, -1, county);
    bn_land_add(world->land, county, polygon);
}

/* Creates a county for each of `groups` and removes its province from `provinces`. Each remaining
 * province becomes a county without a shape. */
static void read_counties(BnAzgaarWorld *world, GArray *groups, GHashTable *provinces)
{
    g_autofree const BnJson **largest_burgs = find_largest_burgs(world, groups->len);
    guint unassigned_count = 0;
    guint n_unnamed = 0;
    for (guint i = 0; i < groups->len; i++) {
        BnCellGroup *group = &g_array_index(groups, BnCellGroup, i);
        const BnJson *province = g_hash_table_lookup(provinces, GINT_TO_POINTER(group->province));
        g_hash_table_remove(provinces, GINT_TO_POINTER(group->province));
        g_autofree char *name = province           ? get_name(province, _("Province"))
                                : largest_burgs[i] ? get_name(largest_burgs[i], _("Burg"))
                                                   : g_strdup_printf(_("Wilds %u"), ++n_unnamed);
        unassigned_count += !province;
        add_county(world, group->province, name, group->state, group->terrain,
                   g_steal_pointer(&group->polygon));
    }
    if (unassigned_count > 0)
        bn_map_add_note(world->context,
                        bn_plural("The land outside any province became %s more county.",
                                  "The land outside any province became %s more counties.",
                                  (int)unassigned_count),
                        bn_format_grouped(unassigned_count).text);

    const BnJson *list = bn_json_get_member(world->pack, "provinces");
    BN_JSON_FOREACH(province, list)
    {
        if (!g_hash_table_remove(provinces, GINT_TO_POINTER(get_index_member(province, "i"))))
            continue;
        g_autofree char *name = get_name(province, _("Province"));
        add_county(world, get_index_member(province, "i"), name,
                   get_index_member(province, "state"), nullptr, nullptr);
        bn_map_add_note(world->context, _("The province %s has no land, and so no shape."), name);
    }
}

/* Clears `coastal` for counties that touch no water cell: the edge of the map is not a coast. */
static void correct_coasts(const BnAzgaarWorld *world)
{
    g_autofree gboolean *touches_water = g_new0(gboolean, world->land->counties->len);
    const BnJson *list = bn_json_get_member(world->pack, "cells");
    int cell_index = 0;
    BN_JSON_FOREACH(cell, list)
    {
        int county = get_cell_county(world, cell_index++);
        const BnJson *neighbour_cells = bn_json_get_member(cell, "c");
        if (county >= 0 && !neighbour_cells)
            touches_water[county] = true;
        BN_JSON_FOREACH(other, neighbour_cells)
        if (county >= 0 && get_cell_county(world, bn_json_get_index(other)) < 0)
            touches_water[county] = true;
    }
    for (guint i = 0; i < world->land->counties->len; i++) {
        BnCounty county =
            *bn_county_get(world->command->store, bn_land_get_county_id(world->land, i));
        if (county.coastal && !touches_water[i]) {
            county.coastal = false;
            bn_county_put(world->command->store, &county);
        }
    }
}

static void read_burg(const BnAzgaarWorld *world, const BnJson *burg)
{
    BnBurgClass class = bn_azgaar_classify_burg(
        bn_campaign_get_rules(world->command->campaign), get_flag_member(burg, "capital"),
        get_flag_member(burg, "citadel") + get_flag_member(burg, "walls"),
        compute_population(world, burg));
    g_autofree char *name = get_name(burg, _("Burg"));
    BnSettlement settlement = bn_factory_build_settlement(
        world->command, name, class.type, bn_azgaar_find_county(world, burg), get_position(burg));
    settlement.castle = class.castle;
    BnId holder = bn_azgaar_find_realm(world, bn_json_get_member(burg, "state"));
    if (holder)
        settlement.realm = holder;
    bn_snapshot_add_entry(
        world->snapshot, BN_SETTLEMENT, get_index_member(burg, "i"),
        bn_accounting_save_record(world->command, BN_SETTLEMENT, &settlement, _("Imported")));
}

/* Adds `river` as a line through the centres of its cells, ending at the shore. */
static void read_river(const BnAzgaarWorld *world, const BnJson *river, const GArray *cell_centres,
                       GPtrArray *lines)
{
    g_autoptr(GArray) river_points = g_array_new(false, false, sizeof(BnPoint));
    const BnJson *cells = bn_json_get_member(river, "cells");
    BN_JSON_FOREACH(item, cells)
    {
        int cell = bn_json_get_index(item);
        if (cell < 0 || cell >= (int)cell_centres->len ||
            isnan(g_array_index(cell_centres, BnPoint, cell).x))
            break;
        BnPoint point = g_array_index(cell_centres, BnPoint, cell);
        if (get_cell_county(world, cell) >= 0) {
            g_array_append_val(river_points, point);
        } else if (river_points->len > 0) {
            BnPoint last = g_array_index(river_points, BnPoint, river_points->len - 1);
            BnPoint mouth = {(last.x + point.x) / 2, (last.y + point.y) / 2};
            g_array_append_val(river_points, mouth);
            break;
        }
    }
    g_autoptr(BnPolygon) line =
        bn_curve_smooth((const BnPoint *)river_points->data, river_points->len);
    g_autofree char *name = bn_json_format_value(bn_json_get_member(river, "name"));
    if (line)
        bn_snapshot_add_entry(world->snapshot, BN_SCENERY, get_index_member(river, "i"),
                              bn_land_add_scenery(world->command, BN_SCENERY_RIVER, name, line,
                                                  bn_polygon_find_label_point(line)));
    if (line)
        g_ptr_array_add(lines, g_steal_pointer(&line));
}

static int compare_rivers(const void *a, const void *b)
{
    return (int)bn_json_get_length(bn_json_get_member(*(const BnJson *const *)b, "cells")) -
           (int)bn_json_get_length(bn_json_get_member(*(const BnJson *const *)a, "cells"));
}

/* Imports the longest third of the rivers, up to MAX_RIVERS. */
static void read_rivers(const BnAzgaarWorld *world)
{
    g_autoptr(GPtrArray) rivers = g_ptr_array_new();
    const BnJson *list = bn_json_get_member(world->pack, "rivers");
    BN_JSON_FOREACH(river, list)
    g_ptr_array_add(rivers, (gpointer)river);
    g_ptr_array_sort(rivers, compare_rivers);
    g_autoptr(GPtrArray) lines = bn_polygon_array_new(0);
    g_autoptr(GArray) cell_centres = read_positions(bn_json_get_member(world->pack, "cells"));
    for (guint i = 0; i < MIN((rivers->len + 2) / 3, MAX_RIVERS); i++)
        read_river(world, rivers->pdata[i], cell_centres, lines);
    bn_links_add_rivers(world->command->store, lines);
}

/* Imports the routes of the group "roads". Trails reach nearly every burg, so they are left out. */
static void read_roads(const BnAzgaarWorld *world)
{
    g_autoptr(GPtrArray) lines = bn_polygon_array_new(0);
    const BnJson *routes = bn_json_get_member(world->pack, "routes");
    BN_JSON_FOREACH(route, routes)
    {
        if (!g_str_equal(bn_json_get_text(bn_json_get_member(route, "group"), ""), "roads"))
            continue;
        g_auto(BnPolygonBuilder) builder = {};
        const BnJson *points = bn_json_get_member(route, "points");
        BN_JSON_FOREACH(coordinates, points)
        {
            BnPoint point = read_point(coordinates);
            if (isfinite(point.x) && isfinite(point.y))
                bn_polygon_builder_add(&builder, point);
        }
        if (bn_polygon_builder_end_ring(&builder, BN_RING_LINE))
            g_ptr_array_add(lines, bn_polygon_builder_finish(&builder));
    }
    bn_links_add_roads(world->command->store, lines);
}

static void warn_if_world_is_small(const BnAzgaarWorld *world, double km_per_pixel)
{
    BnBox box = bn_polygons_get_bounds(world->land->polygons);
    double km = (box.x1 - box.x0) * km_per_pixel;
    if (km > 0 && km < SMALL_WORLD_KM)
        bn_map_add_note(
            world->context,
            _("By its own scale this world is only %.1f km wide, so marches will be short. "
              "Measure a distance on the map to change that."),
            km);
}

static bool read_land(BnAzgaarWorld *world, GError **error)
{
    g_autoptr(GHashTable) provinces = index_records(bn_json_get_member(world->pack, "provinces"));
    if (!read_cells(world, provinces, error))
        return false;
    g_autoptr(GArray) groups =
        bn_cells_group_into_counties(world->cells, world->context->job, error);
    if (!groups)
        return false;
    g_autofree char *frame = bn_format_azgaar_frame(world->info, world->extent);
    double km_per_pixel = read_km_per_pixel(world);
    bn_factory_create_atlas(world->command, km_per_pixel, frame);
    bn_snapshot_add_entry(world->snapshot, BN_ATLAS, -1, BN_SINGLETON_ID);
    read_counties(world, groups, provinces);
    bn_land_save(world->command, world->land);
    if (!bn_store_check_status(world->command->store, error))
        return false;
    warn_if_world_is_small(world, km_per_pixel);
    correct_coasts(world);
    read_rivers(world);
    read_roads(world);
    world->index = bn_index_new_for_polygons(world->land->polygons);
    return bn_job_report_progress(world->context->job, 0.9, error);
}

static void world_clear(BnAzgaarWorld *world)
{
    bn_cells_free(world->cells);
    g_hash_table_unref(world->realms);
    bn_land_free(world->land);
    bn_index_free(world->index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnAzgaarWorld, world_clear)

BnSnapshot *bn_azgaar_add_world(const BnMapImportContext *context, const BnJson *root,
                                GError **error)
{
    const BnJson *info = bn_json_get_member(root, "info");
    g_autofree char *seed = bn_json_format_value(bn_json_get_member(info, "seed"));
    g_autofree char *map_id = bn_json_format_value(bn_json_get_member(info, "mapId"));
    g_autoptr(BnSnapshot) snapshot = bn_snapshot_new(seed, map_id);
    g_auto(BnAzgaarWorld) world = {
        .context = context,
        .command = context->command,
        .info = info,
        .extent = bn_json_get_member(root, "mapCoordinates"),
        .snapshot = snapshot,
        .settings = bn_json_get_member(root, "settings"),
        .pack = bn_json_get_member(root, "pack"),
        .cells = bn_cells_new(),
        .realms = g_hash_table_new(nullptr, nullptr),
        .land = bn_land_new(),
    };
    if (!read_realms(&world, error) || !read_land(&world, error))
        return nullptr;
    const BnJson *states = bn_json_get_member(world.pack, "states");
    BN_JSON_FOREACH(state, states)
    if (bn_azgaar_is_live(state))
        read_relations(&world, state);
    const BnJson *burgs = bn_json_get_member(world.pack, "burgs");
    BN_JSON_FOREACH(burg, burgs)
    if (bn_azgaar_is_live(burg))
        read_burg(&world, burg);
    if (!bn_azgaar_read_armies(&world, error))
        return nullptr;
    bn_snapshot_capture_values(snapshot, world.command->store);
    return g_steal_pointer(&snapshot);
}
