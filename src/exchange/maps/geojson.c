/* Imports GeoJSON features as counties, settlements and scenery. */
#include "base/error.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "campaign/geography/other-counties.h"
#include "campaign/geography/passages.h"
#include "exchange/maps/azgaar-layers.h"
#include "exchange/maps/cells.h"
#include "exchange/maps/coordinate-transform.h"
#include "exchange/maps/properties.h"
#include "exchange/maps/record-factory.h"
#include "exchange/tables/settlement-types.h"
#include "geo/coverage.h"
#include "geo/index.h"
#include "store/query.h"

#include <math.h>

constexpr int MAX_NAMES_PER_NOTE = 5;

/* An area smaller than this fraction of the county with the same name is a different feature inside
 * it. */
constexpr double MIN_REDRAWN_AREA_FRACTION = 0.15;

typedef struct {
    const BnMapImportContext *context;
    BnCommand *command;
    BnGeoFile *file;
    BnProperties *properties;
    bool is_azgaar_rivers, is_azgaar_routes;
    GPtrArray *road_lines, *river_lines; /* BnPolygon */
    GHashTable *seen_keys;       /* the county names, scenery and invalid fields seen so far */
    GHashTable *matched_records; /* the records that features have updated or added */
    GHashTable *records_by_name; /* maps "county name" to a GPtrArray of the existing records with
                                    that name */
    GPtrArray *unnamed, *duplicate_names, *landless, *unlocated,
        *skipped; /* feature names, for the notes */
    guint scenery_counts[BN_SCENERY_SEA_NAME + 1];
    guint n_imported; /* the number of counties, settlements and scenery records imported */
} GeoJsonImport;

static void clear_import(GeoJsonImport *import)
{
    g_clear_pointer(&import->properties, bn_properties_free);
    g_ptr_array_unref(import->road_lines);
    g_ptr_array_unref(import->river_lines);
    g_hash_table_unref(import->matched_records);
    g_hash_table_unref(import->records_by_name);
    g_hash_table_unref(import->seen_keys);
    GPtrArray *lists[] = {import->unnamed, import->duplicate_names, import->landless,
                          import->unlocated, import->skipped};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GeoJsonImport, clear_import)

/* Returns the name of `feature` as new text, or nullptr if it has none. */
static char *get_feature_name(const GeoJsonImport *import, const BnGeoFeature *feature)
{
    char *name = bn_properties_get_text(import->properties, feature, "name");
    if (name || import->context->options->name_property || !bn_json_get_text(feature->id, nullptr))
        return name;
    return bn_json_format_value(feature->id);
}

static void append_feature_name(const GeoJsonImport *import, GPtrArray *list,
                                const BnGeoFeature *feature)
{
    char *name = get_feature_name(import, feature);
    g_ptr_array_add(list, name ? name : g_strdup_printf(_("feature %u"), feature->number));
}

static char *get_or_generate_name(const GeoJsonImport *import, const BnGeoFeature *feature,
                                  const BnKind *kind)
{
    char *name = get_feature_name(import, feature);
    if (name)
        return name;
    name =
        g_strdup_printf(kind == BN_COUNTY ? _("County %u") : _("Settlement %u"), feature->number);
    g_ptr_array_add(import->unnamed, g_strdup(name));
    return name;
}

static char *format_name_key(BnId county, const char *name)
{
    g_autofree char *folded = bn_fold_text(name);
    return g_strdup_printf("%" G_GINT64_FORMAT " %s", county, folded);
}

/* Indexes the campaign's records of `kind` by county and name. Counties are indexed under county 0.
 */
static void index_records_by_name(const GeoJsonImport *import, const BnKind *kind)
{
    g_hash_table_remove_all(import->records_by_name);
    BN_FOREACH (void, record, bn_store_list_all(import->command->store, kind)) {
        const BnSettlement *settlement = kind == BN_SETTLEMENT ? record : nullptr;
        g_autofree char *key = settlement ? format_name_key(settlement->county, settlement->name)
                                          : format_name_key(0, ((const BnCounty *)record)->name);
        if (!g_hash_table_contains(import->records_by_name, key))
            g_hash_table_insert(import->records_by_name, g_strdup(key), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(import->records_by_name, key), (gpointer)record);
    }
}

static const GPtrArray *find_records_by_name(const GeoJsonImport *import, BnId county,
                                             const char *name)
{
    static const GPtrArray none = {};
    g_autofree char *key = format_name_key(county, name);
    const GPtrArray *records = g_hash_table_lookup(import->records_by_name, key);
    return records ? records : &none;
}

/* Sets the link `field` to the realm that `feature` names in that field, creating the realm if it
 * does not exist. */
static bool set_realm(const GeoJsonImport *import, BnEdit *edit, const BnGeoFeature *feature,
                      const char *field, GError **error)
{
    g_autofree char *name = bn_properties_get_text(import->properties, feature, field);
    if (!name)
        return true;
    g_autoptr(GPtrArray) existing = bn_store_list_by_name(import->command->store, BN_REALM, name);
    if (!existing->len && (g_str_equal(name, "-") ||
                           bn_properties_has_keyword(import->properties, "realms", "none", name)))
        return true;
    BnId realm = existing->len ? bn_record_get_id(existing->pdata[0])
                               : bn_factory_create_realm(import->command, name, nullptr, error);
    bn_edit_set_number(edit, field, realm);
    return realm != 0;
}

/* Sets the fields of `kind` that `feature` provides, except its name. A term is resolved by the
 * value mapper. Any other invalid value is omitted, with one note per field. */
static bool set_fields(const GeoJsonImport *import, BnEdit *edit, const BnKind *kind,
                       const BnGeoFeature *feature, GError **error)
{
    for (const BnChoice *choice = bn_map_fields + 1; choice->key; choice++) {
        g_autofree char *text = bn_properties_get_text(import->properties, feature, choice->key);
        const BnField *field = text ? bn_kind_find_field(kind, choice->key) : nullptr;
        if (!field)
            continue;
        if (field->type == BN_FIELD_LINK) {
            if (!set_realm(import, edit, feature, choice->key, error))
                return false;
            continue;
        }
        const char *value = field->type == BN_FIELD_TERM
                                ? bn_value_mapper_resolve_term(import->context->options->values,
                                                               field->vocabulary, text)
                                : text;
        g_autoptr(GError) local_error = nullptr;
        if (!value || bn_edit_set_from_text(edit, choice->key, value, &local_error) ||
            !g_hash_table_add(import->seen_keys, g_strdup(choice->key)))
            continue;
        bn_geo_feature_prefix_error(feature, &local_error);
        bn_map_add_note(import->context, _("%s. Such values were left out."), local_error->message);
    }
    return true;
}

/* Returns true if `areas` are a version of `outline`, the shape of `county`: they overlap it and
 * are of similar size. A lake or town named after its county is not. */
static bool is_same_land(const GPtrArray *areas, const BnCounty *county, const BnPolygon *outline)
{
    double area = 0;
    bool overlaps = false;
    for (guint i = 0; i < areas->len; i++) {
        const BnPolygon *part = areas->pdata[i];
        area += fabs(bn_polygon_get_area(part));
        overlaps = overlaps || (bn_box_overlaps(part->bounds, outline->bounds) &&
                                (bn_polygon_contains(part, (BnPoint){county->x, county->y}) ||
                                 bn_polygon_contains(outline, bn_polygon_find_label_point(part))));
    }
    /* The area of self-intersecting rings is meaningless until they are repaired, so also use their
     * bounds. */
    BnBox box = bn_polygons_get_bounds(areas);
    return overlaps && MAX(area, (box.x1 - box.x0) * (box.y1 - box.y0) / 2) >
                           bn_polygon_get_area(outline) * MIN_REDRAWN_AREA_FRACTION;
}

/* Returns the county that `feature` updates, or nullptr: a county named `name` at the same location
 * or, unless `name` is generated, one with no shape. */
static const BnCounty *find_county(const GeoJsonImport *import, const BnGeoFeature *feature,
                                   const char *name)
{
    const GPtrArray *candidates = find_records_by_name(import, 0, name);
    if (candidates->len == 0)
        return nullptr;
    g_autoptr(GPtrArray) areas = bn_geo_feature_build_areas(import->file, feature);
    g_autofree char *explicit_name = get_feature_name(import, feature);
    BnBox bounds = bn_polygons_get_bounds(areas);
    const BnCounty *shapeless = nullptr;
    for (guint i = 0; i < candidates->len; i++) {
        const BnCounty *county = candidates->pdata[i];
        if (g_hash_table_contains(import->matched_records, county))
            continue;
        g_autoptr(BnPolygon) outline = bn_land_load_outline(import->command->store, county->id);
        if (outline && bn_box_overlaps(outline->bounds, bounds) &&
            is_same_land(areas, county, outline))
            return county;
        if (!outline && !shapeless && explicit_name)
            shapeless = county;
    }
    return shapeless;
}

static BnId save_county(GeoJsonImport *import, const BnGeoFeature *feature, GError **error)
{
    g_autofree char *name = get_or_generate_name(import, feature, BN_COUNTY);
    char *key = format_name_key(0, name);
    guint use_count = GPOINTER_TO_UINT(g_hash_table_lookup(import->seen_keys, key)) + 1;
    g_hash_table_insert(import->seen_keys, key, GUINT_TO_POINTER(use_count));
    if (use_count == 2)
        g_ptr_array_add(import->duplicate_names, g_strdup(name));

    const BnCounty *existing = find_county(import, feature, name);
    g_hash_table_add(import->matched_records, (gpointer)existing);
    g_autoptr(BnEdit) edit =
        bn_edit_begin(import->command, BN_COUNTY, existing ? existing->id : 0, error);
    if (!edit || (!existing && !bn_edit_set_from_text(edit, "name", name, error)) ||
        !set_fields(import, edit, BN_COUNTY, feature, error))
        return 0;
    return bn_edit_save(edit, error);
}

static bool is_road(const GeoJsonImport *import, const BnGeoFeature *feature)
{
    if (!import->is_azgaar_routes)
        return bn_properties_is_road(import->properties, feature);
    return g_str_equal(bn_json_get_text(bn_geo_feature_get_property(feature, "group"), ""),
                       "roads");
}

static int get_scenery_type(const GeoJsonImport *import, const BnGeoFeature *feature)
{
    return import->is_azgaar_rivers ? BN_SCENERY_RIVER
                                    : bn_properties_get_scenery_type(import->properties, feature);
}

static bool is_county(const GeoJsonImport *import, const BnGeoFeature *feature)
{
    return bn_geo_feature_has_role(feature, BN_PATH_OUTER) && get_scenery_type(import, feature) < 0;
}

static void add_areas(const GeoJsonImport *import, const BnGeoFeature *feature,
                      BnLabelledPolygons *inputs, int label)
{
    g_autoptr(GPtrArray) areas = bn_geo_feature_build_areas(import->file, feature);
    bn_labelled_polygons_add(inputs, nullptr, label);
    for (guint i = 0; i < areas->len; i++)
        bn_labelled_polygons_add(inputs, g_steal_pointer(&areas->pdata[i]), label);
}

static bool build_county_shapes(const GeoJsonImport *import, const GPtrArray *features,
                                BnLand *land, GError **error)
{
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    bn_land_add_other_counties(land, import->command->store, inputs);
    guint n_old = inputs->polygons->len;
    for (guint i = 0; i < features->len; i++)
        add_areas(import, features->pdata[i], inputs, (int)i);
    bn_labelled_polygons_sort(inputs, n_old);

    GPtrArray *polygons = bn_coverage_build(inputs, BN_REPAIR_ALL, import->context->job, error);
    if (!polygons)
        return false;
    g_ptr_array_unref(land->polygons);
    land->polygons = polygons;
    guint covered_count = 0;
    for (guint i = 0; i < features->len; i++) {
        if (polygons->pdata[i])
            continue;
        append_feature_name(import, import->landless, features->pdata[i]);
        covered_count += !g_hash_table_contains(
            import->matched_records,
            bn_county_get(import->command->store, bn_land_get_county_id(land, i)));
    }
    if (n_old > 0 && covered_count > 0 && covered_count * 2 >= features->len &&
        import->context->options->layer == BN_LAYER_GUESS) {
        import->context->options->required_option = BN_MAP_REQUIRES_LAYER;
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("Areas such as %s lie on land that is a county already. Specify whether "
              "the layer is lakes or counties."),
            (const char *)import->landless->pdata[0]);
    }
    if (import->landless->len == features->len)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("None of its areas encloses any land that is not a county already."));
    bn_land_save(import->command, land);
    return true;
}

static bool read_counties(GeoJsonImport *import, GError **error)
{
    g_autoptr(GPtrArray) features = g_ptr_array_new();
    for (guint i = 0; i < import->file->features->len; i++)
        if (is_county(import, bn_geo_file_get_feature(import->file, i)))
            g_ptr_array_add(features, (gpointer)bn_geo_file_get_feature(import->file, i));
    if (features->len > BN_MAX_MAP_COUNTIES)
        return bn_set_error(error, BN_ERROR_LIMIT, _("It has %s areas, and a map may have %s."),
                            bn_format_grouped(features->len).text,
                            bn_format_grouped(BN_MAX_MAP_COUNTIES).text);

    index_records_by_name(import, BN_COUNTY);
    g_autoptr(BnLand) land = bn_land_new();
    for (guint i = 0; i < features->len; i++) {
        BnId county = save_county(import, features->pdata[i], error);
        if (!county)
            return bn_geo_feature_prefix_error(features->pdata[i], error);
        bn_land_add(land, county, nullptr);
    }
    import->n_imported += features->len;
    return features->len == 0 || build_county_shapes(import, features, land, error);
}

/* Returns the settlement of `county` that `feature` updates, or nullptr: the nearest one named
 * `name` or, if `name` is generated, one exactly at `point`. */
static const BnSettlement *find_settlement(const GeoJsonImport *import, const BnGeoFeature *feature,
                                           const char *name, BnId county, BnPoint point)
{
    const GPtrArray *candidates = find_records_by_name(import, county, name);
    g_autofree char *explicit_name = candidates->len ? get_feature_name(import, feature) : nullptr;
    const BnSettlement *nearest = nullptr;
    double min_distance = explicit_name ? INFINITY : BN_GRID_STEP;
    for (guint i = 0; i < candidates->len && min_distance > 0; i++) {
        const BnSettlement *settlement = candidates->pdata[i];
        double distance =
            settlement->placed
                ? bn_point_get_distance(point, (BnPoint){settlement->x, settlement->y})
                : G_MAXDOUBLE;
        if (distance < min_distance &&
            !g_hash_table_contains(import->matched_records, settlement)) {
            min_distance = distance;
            nearest = settlement;
        }
    }
    return nearest;
}

/* Sets the type of a new settlement from its castle level, if `feature` has one. An explicit type
 * overrides it later. */
static void set_implied_type(const GeoJsonImport *import, BnEdit *edit, const BnGeoFeature *feature)
{
    g_autofree char *text = bn_properties_get_text(import->properties, feature, "castle");
    gint64 castle = 0;
    if (text && bn_parse_integer(text, 1, BN_MAX_CASTLE, &castle, nullptr))
        (void)bn_edit_set_from_text(edit, "type",
                                    bn_settlement_type_from_castle(
                                        bn_campaign_get_rules(import->command->campaign), castle),
                                    nullptr);
}

static bool save_settlement(const GeoJsonImport *import, const BnGeoFeature *feature, BnId county,
                            BnPoint point, GError **error)
{
    g_autofree char *name = get_or_generate_name(import, feature, BN_SETTLEMENT);
    const BnSettlement *existing = find_settlement(import, feature, name, county, point);
    g_hash_table_add(import->matched_records, (gpointer)existing);
    g_autoptr(BnEdit) edit =
        bn_edit_begin(import->command, BN_SETTLEMENT, existing ? existing->id : 0, error);
    if (!edit || (!existing && !bn_edit_set_from_text(edit, "name", name, error)))
        return false;
    if (!existing)
        set_implied_type(import, edit, feature);
    bn_edit_set_number(edit, "county", county);
    bn_edit_set_number(edit, "placed", true);
    bn_edit_set_real(edit, "x", point.x);
    bn_edit_set_real(edit, "y", point.y);
    return set_fields(import, edit, BN_SETTLEMENT, feature, error) &&
           bn_edit_save(edit, error) != 0;
}

/* Returns the county at or near `point`, because a port often lies just outside a simplified coast.
 * Returns 0 if `point` is far from land. */
static BnId find_nearby_county(const BnLand *land, const BnIndex *index, BnPoint point)
{
    int polygon_index = bn_index_find_nearest_polygon(index, land->polygons, point);
    const BnPolygon *polygon = polygon_index < 0 ? nullptr : land->polygons->pdata[polygon_index];
    if (!polygon ||
        (!bn_polygon_contains(polygon, point) &&
         bn_polygon_get_distance(polygon, point) > sqrt(bn_polygon_get_area(polygon)) / 2))
        return 0;
    return bn_land_get_county_id(land, polygon_index);
}

static bool read_settlements(GeoJsonImport *import, GError **error)
{
    g_autoptr(BnLand) land = bn_land_load_all(import->command->store);
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(land->polygons);
    index_records_by_name(import, BN_SETTLEMENT);
    guint n_points = 0;
    for (guint i = 0; i < import->file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(import->file, i);
        if (is_county(import, feature) || get_scenery_type(import, feature) >= 0)
            continue;
        g_autoptr(GArray) points = bn_geo_feature_list_points(import->file, feature);
        if (points->len == 0)
            append_feature_name(import, import->skipped, feature);
        n_points += points->len;
        if (n_points > BN_MAX_MAP_SETTLEMENTS)
            return bn_set_error(error, BN_ERROR_LIMIT, _("A map may have up to %s settlements."),
                                bn_format_grouped(BN_MAX_MAP_SETTLEMENTS).text);
        for (guint j = 0; j < points->len; j++) {
            BnPoint point = bn_point_snap(g_array_index(points, BnPoint, j));
            BnId county = find_nearby_county(land, index, point);
            import->n_imported += county != 0;
            if (!county)
                append_feature_name(import, import->unlocated, feature);
            else if (!save_settlement(import, feature, county, point, error))
                return bn_geo_feature_prefix_error(feature, error);
        }
        if (!bn_job_report_progress(import->context->job,
                                    0.8 + 0.2 * i / import->file->features->len, error))
            return false;
    }
    return true;
}

/* Returns the key that identifies scenery by `type` and position, so that a repeated import adds no
 * duplicates. */
static char *format_scenery_key(BnSceneryType type, BnPoint point)
{
    return g_strdup_printf("scenery %u %a %a", type, point.x, point.y);
}

static bool index_scenery(const void *record, gpointer seen_keys)
{
    const BnScenery *scenery = record;
    g_hash_table_add(seen_keys,
                     format_scenery_key(scenery->type, (BnPoint){scenery->x, scenery->y}));
    return true;
}

/* Replaces the approximate course that the Full JSON gives the longer rivers with `line` from the
 * rivers layer. Returns true if a river named `name` was found along `line`. */
static bool replace_river(const GeoJsonImport *import, const char *name, const BnPolygon *line,
                          BnPoint point)
{
    BN_FOREACH (BnScenery, river, bn_store_list_by_name(import->command->store, BN_SCENERY, name)) {
        g_autoptr(BnPolygon) river_line = bn_polygon_from_bytes(river->outline, nullptr);
        if (river->type != BN_SCENERY_RIVER || !river_line || !line ||
            !bn_box_overlaps(river_line->bounds, line->bounds) ||
            !g_hash_table_add(import->matched_records, (gpointer)river))
            continue;
        g_autoptr(GBytes) bytes = bn_polygon_to_bytes(line);
        bn_scenery_put(import->command->store,
                       &(BnScenery){river->id, name, river->type, point.x, point.y, bytes});
        return true;
    }
    return false;
}

static bool read_scenery(GeoJsonImport *import, const BnGeoFeature *feature, BnSceneryType type,
                         GError **error)
{
    g_autoptr(GArray) points = bn_geo_feature_list_points(import->file, feature);
    g_autoptr(BnPolygon) outline = nullptr;
    if (type == BN_SCENERY_RIVER) {
        outline = bn_geo_feature_build_lines(import->file, feature);
    } else if (type != BN_SCENERY_SEA_NAME) {
        g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
        add_areas(import, feature, inputs, 0);
        g_autoptr(GPtrArray) coverage = bn_coverage_build(inputs, BN_REPAIR_NONE, nullptr, error);
        if (!coverage)
            return bn_geo_feature_prefix_error(feature, error);
        outline = g_steal_pointer(&coverage->pdata[0]);
    }
    if (!outline && (type != BN_SCENERY_SEA_NAME || points->len == 0)) {
        append_feature_name(import, import->skipped, feature);
        return true;
    }
    g_autofree char *name = bn_properties_get_text(import->properties, feature, "name");
    BnPoint point = outline ? bn_polygon_find_label_point(outline)
                            : bn_point_snap(g_array_index(points, BnPoint, 0));
    if (g_hash_table_add(import->seen_keys, format_scenery_key(type, point)) &&
        !(import->is_azgaar_rivers && name && replace_river(import, name, outline, point)))
        g_hash_table_add(import->matched_records,
                         (gpointer)bn_scenery_get(
                             import->command->store,
                             bn_land_add_scenery(import->command, type, name, outline, point)));
    if (type == BN_SCENERY_RIVER)
        g_ptr_array_add(import->river_lines, g_steal_pointer(&outline));
    import->scenery_counts[type]++;
    import->n_imported++;
    return true;
}

/* Marks the borders that the file's roads and rivers cross. */
static bool read_passages(GeoJsonImport *import, GError **error)
{
    for (guint i = 0; i < import->file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(import->file, i);
        BnPolygon *line =
            is_road(import, feature) ? bn_geo_feature_build_lines(import->file, feature) : nullptr;
        if (line)
            g_ptr_array_add(import->road_lines, line);
    }
    bn_links_add_rivers(import->command->store, import->river_lines);

    guint border_count = bn_links_add_roads(import->command->store, import->road_lines);
    if (border_count == 0 && import->n_imported == 0 &&
        (import->road_lines->len > 0 || import->is_azgaar_routes))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("None of its roads crosses a border. Import the counties first, in "
                              "the same coordinates."));
    if (border_count > 0)
        bn_map_add_note(
            import->context,
            bn_plural("Its roads cross %s border.", "Its roads cross %s borders.", border_count),
            bn_format_grouped(border_count).text);
    import->n_imported += import->road_lines->len;
    return true;
}

static char *format_name_list(const GPtrArray *names)
{
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < MIN(names->len, MAX_NAMES_PER_NOTE); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    if (names->len > MAX_NAMES_PER_NOTE)
        g_string_append_printf(text, _(" and %s more"),
                               bn_format_grouped(names->len - MAX_NAMES_PER_NOTE).text);
    return g_string_free(text, false);
}

static void add_name_list_note(const GeoJsonImport *import, const char *heading,
                               const GPtrArray *names)
{
    g_autofree char *name_list = format_name_list(names);
    if (names->len > 0)
        bn_map_add_note(import->context, "%s %s.", heading, name_list);
}

static void add_scenery_notes(const GeoJsonImport *import)
{
    guint lake_count = import->scenery_counts[BN_SCENERY_LAKE];
    guint river_count = import->scenery_counts[BN_SCENERY_RIVER];
    if (lake_count > 0)
        bn_map_add_note(
            import->context,
            bn_plural("%s area is read as a lake.", "%s areas are read as lakes.", lake_count),
            bn_format_grouped(lake_count).text);
    if (river_count > 0)
        bn_map_add_note(
            import->context,
            bn_plural("%s line is read as a river.", "%s lines are read as rivers.", river_count),
            bn_format_grouped(river_count).text);
}

static void add_unmapped_properties_note(const GeoJsonImport *import)
{
    const GPtrArray *mappings = import->context->options->mappings;
    g_autoptr(GString) names = g_string_new(nullptr);
    for (guint i = 0; i < mappings->len; i++) {
        const BnPropertyMapping *mapping = mappings->pdata[i];
        if (!mapping->field)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", mapping->property);
    }
    if (names->len > 0)
        bn_map_add_note(import->context, _("Properties left out: %s."), names->str);
}

static bool read_features(GeoJsonImport *import, GError **error)
{
    BnMapOptions *options = import->context->options;
    import->properties = bn_properties_new(import->context, import->file, error);
    if (!import->properties || !bn_value_mapper_begin(options->values, import->command, error) ||
        !read_counties(import, error) || !read_settlements(import, error))
        return false;
    if (import->n_imported == 0)
        bn_properties_unmap_all_except_names(import->properties);
    bn_query_scan(import->command->store, &(BnQuery){.kind = BN_SCENERY}, index_scenery,
                  import->seen_keys);
    for (guint i = 0; i < import->file->features->len; i++) {
        const BnGeoFeature *feature = bn_geo_file_get_feature(import->file, i);
        int type = get_scenery_type(import, feature);
        if (type >= 0 && !read_scenery(import, feature, type, error))
            return false;
    }
    if (!read_passages(import, error))
        return false;
    if (import->n_imported == 0 && import->unlocated->len == 0) {
        options->required_option = BN_MAP_REQUIRES_LAYER;
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("It contains no areas or points, so there is nothing to import. Lines are "
              "read only as rivers or roads: to import them, set the layer to one of those."));
    }
    if (import->n_imported == 0)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("None of its points lies in a county. Import the counties first, "
                              "in the same coordinates."));
    if (!bn_value_mapper_finish(options->values, options->notes, error))
        return false;
    add_name_list_note(import, _("Numbered because they have no name:"), import->unnamed);
    add_name_list_note(import, _("More than one county is named"), import->duplicate_names);
    add_name_list_note(import,
                       _("Imported without a shape because they have no land of their own:"),
                       import->landless);
    add_name_list_note(import, _("Left out because they are far from any county:"),
                       import->unlocated);
    add_name_list_note(import, _("Left out because they are neither an area nor a point:"),
                       import->skipped);
    add_scenery_notes(import);
    add_unmapped_properties_note(import);
    return true;
}

/* Fails for the Azgaar layers that contain nothing that a campaign can store. */
static bool check_azgaar_layer(const BnMapImportContext *context, BnAzgaarLayer layer,
                               GError **error)
{
    if (layer == BN_AZGAAR_MARKERS || layer == BN_AZGAAR_ZONES) {
        context->options->required_option = BN_MAP_REQUIRES_LAYER;
        return bn_set_error(
            error, BN_ERROR_INVALID,
            _("This is Azgaar’s markers or zones layer, which contains no provinces or "
              "burgs. To import it anyway, set the layer to counties."));
    }
    if (layer == BN_AZGAAR_CELLS)
        return bn_require_no_map(context->command, error);
    return true;
}

bool bn_geojson_read(const BnMapImportContext *context, const BnJson *documents, GError **error)
{
    g_autoptr(BnGeoFile) file = bn_geo_file_new(documents, error);
    if (!file)
        return false;
    BnAzgaarLayer layer = bn_azgaar_detect_layer(file);
    if ((context->options->layer == BN_LAYER_GUESS && !check_azgaar_layer(context, layer, error)) ||
        !bn_geo_file_transform_points(context, file, layer != BN_AZGAAR_NO_LAYER, error))
        return false;
    if (layer == BN_AZGAAR_CELLS)
        return bn_cells_read_geojson(context, file, error);
    g_auto(GeoJsonImport) import = {
        .context = context,
        .command = context->command,
        .file = file,
        .is_azgaar_rivers = layer == BN_AZGAAR_RIVERS,
        .is_azgaar_routes = layer == BN_AZGAAR_ROUTES,
        .road_lines = bn_polygon_array_new(0),
        .river_lines = bn_polygon_array_new(0),
        .matched_records = g_hash_table_new(nullptr, nullptr),
        .records_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                 (GDestroyNotify)g_ptr_array_unref),
        .seen_keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
        .unnamed = g_ptr_array_new_with_free_func(g_free),
        .duplicate_names = g_ptr_array_new_with_free_func(g_free),
        .landless = g_ptr_array_new_with_free_func(g_free),
        .unlocated = g_ptr_array_new_with_free_func(g_free),
        .skipped = g_ptr_array_new_with_free_func(g_free),
    };
    return read_features(&import, error);
}
