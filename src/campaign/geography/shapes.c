#include "campaign/geography/shapes.h"

#include "base/error.h"
#include "campaign/geography/links.h"
#include "geo/borders.h"
#include "geo/index.h"
#include "store/query.h"

#include <math.h>

/* Two counties are not adjacent if their border is shorter than this fraction of the smaller one's
 * width; they only touch at a corner. */
constexpr double MIN_BORDER_FRACTION = 0.007;

BnAtlas bn_land_get_atlas(BnStore *store)
{
    const BnAtlas *atlas = bn_atlas_get(store, BN_SINGLETON_ID);
    return atlas ? *atlas : (BnAtlas){.id = BN_SINGLETON_ID, .km_per_unit = 1, .projection = ""};
}

bool bn_land_has_shapes(BnStore *store)
{
    g_autoptr(GArray) first = bn_query_fetch_ids(store, &(BnQuery){.kind = BN_SHAPE, .limit = 1});
    return first->len > 0;
}

static BnPolygon *parse_outline(const BnShape *shape)
{
    g_autoptr(BnPolygon) polygon = shape ? bn_polygon_from_bytes(shape->outline, nullptr) : nullptr;
    return polygon && !polygon->open ? g_steal_pointer(&polygon) : nullptr;
}

BnPolygon *bn_land_load_outline(BnStore *store, BnId county)
{
    return parse_outline(bn_shape_get(store, county));
}

BnId bn_land_find_county_at(BnStore *store, BnPoint point)
{
    g_autoptr(BnLand) land = bn_land_load(store, bn_box_from_points(&point, 1));
    for (guint i = 0; i < land->polygons->len; i++)
        if (bn_polygon_contains(land->polygons->pdata[i], point))
            return bn_land_get_county_id(land, i);
    return 0;
}

BnLand *bn_land_new(void)
{
    BnLand *land = g_new(BnLand, 1);
    land->counties = g_array_new(false, false, sizeof(BnId));
    land->polygons = bn_polygon_array_new(0);
    return land;
}

static bool load_shape(const void *record, gpointer land)
{
    BnPolygon *polygon = parse_outline(record);
    if (polygon)
        bn_land_add(land, bn_record_get_id(record), polygon);
    return true;
}

static gint64 clamp_to_integer(double coordinate)
{
    return (gint64)fmin(fmax(coordinate, -BN_MAP_COORDINATE_LIMIT), BN_MAP_COORDINATE_LIMIT);
}

BnLand *bn_land_load(BnStore *store, BnBox box)
{
    BnQuery query = {
        .kind = BN_SHAPE,
        .where = {{"west", BN_AT_MOST, .number = clamp_to_integer(ceil(box.x1))},
                  {"north", BN_AT_MOST, .number = clamp_to_integer(ceil(box.y1))},
                  {"east", BN_AT_LEAST, .number = clamp_to_integer(floor(box.x0))},
                  {"south", BN_AT_LEAST, .number = clamp_to_integer(floor(box.y0))}},
    };
    BnLand *land = bn_land_new();
    bn_query_scan(store, &query, load_shape, land);
    return land;
}

BnLand *bn_land_load_all(BnStore *store)
{
    BnLand *land = bn_land_new();
    bn_query_scan(store, &(BnQuery){.kind = BN_SHAPE}, load_shape, land);
    return land;
}

void bn_land_free(BnLand *land)
{
    if (!land)
        return;
    g_array_unref(land->counties);
    g_ptr_array_unref(land->polygons);
    g_free(land);
}

void bn_land_add(BnLand *land, BnId county, BnPolygon *polygon)
{
    g_array_append_val(land->counties, county);
    g_ptr_array_add(land->polygons, polygon);
}

BnId bn_land_get_county_id(const BnLand *land, guint index)
{
    return g_array_index(land->counties, BnId, index);
}

int bn_land_find_index(const BnLand *land, BnId county)
{
    for (guint i = 0; i < land->counties->len; i++)
        if (bn_land_get_county_id(land, i) == county)
            return (int)i;
    return -1;
}

BnId bn_land_add_scenery(BnCommand *command, BnSceneryType type, const char *name,
                         const BnPolygon *outline, BnPoint point)
{
    g_autoptr(GBytes) bytes = outline ? bn_polygon_to_bytes(outline) : nullptr;
    return bn_scenery_put(
        command->store,
        &(BnScenery){.name = name, .type = type, .x = point.x, .y = point.y, .outline = bytes});
}

/* Saving compares the region around a change before and after it, and writes only the differences.
 * The cost is therefore proportional to the change, and manually set values are preserved. */
typedef struct {
    BnStore *store;
    BnLand *before;
    GPtrArray *after; /* parallel to `before`; the polygons are borrowed */
} LandDiff;

/* Returns the indexes of the outlines in `land` that differ from the stored ones, and expands `box`
 * to contain their old and new bounds. */
static GArray *find_changed_outlines(BnStore *store, const BnLand *land, BnBox *box)
{
    GArray *changed = g_array_new(false, false, sizeof(guint));
    bool any_stored = bn_land_has_shapes(store);
    for (guint i = 0; i < land->counties->len; i++) {
        const BnPolygon *polygon = land->polygons->pdata[i];
        g_autoptr(BnPolygon) old =
            any_stored ? bn_land_load_outline(store, bn_land_get_county_id(land, i)) : nullptr;
        if (old && polygon ? bn_polygon_equal(old, polygon) : old == polygon)
            continue;
        g_array_append_val(changed, i);
        *box = bn_box_get_union(*box, old ? old->bounds : BN_BOX_EMPTY);
        *box = bn_box_get_union(*box, polygon ? polygon->bounds : BN_BOX_EMPTY);
    }
    return changed;
}

BnBox bn_land_get_changed_bounds(BnStore *store, const BnLand *land)
{
    BnBox box = BN_BOX_EMPTY;
    g_array_unref(find_changed_outlines(store, land, &box));
    return box;
}

static void align_outlines(LandDiff *diff, const BnLand *land, const GArray *changed)
{
    g_autoptr(GHashTable) indexes =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
    for (guint i = 0; i < diff->before->counties->len; i++) {
        BnId county = bn_land_get_county_id(diff->before, i);
        g_hash_table_insert(indexes, g_memdup2(&county, sizeof county), GUINT_TO_POINTER(i));
        g_ptr_array_add(diff->after, diff->before->polygons->pdata[i]);
    }
    for (guint i = 0; i < changed->len; i++) {
        BnId county = bn_land_get_county_id(land, g_array_index(changed, guint, i));
        BnPolygon *polygon = land->polygons->pdata[g_array_index(changed, guint, i)];
        gpointer index;
        if (g_hash_table_lookup_extended(indexes, &county, nullptr, &index)) {
            diff->after->pdata[GPOINTER_TO_UINT(index)] = polygon;
        } else {
            bn_land_add(diff->before, county, nullptr);
            g_ptr_array_add(diff->after, polygon);
        }
    }
}

static void put_shape(BnStore *store, BnId county, const BnPolygon *polygon)
{
    if (!polygon) {
        bn_store_delete(store, BN_SHAPE, county);
        return;
    }
    g_autoptr(GBytes) bytes = bn_polygon_to_bytes(polygon);
    bn_shape_put(store, &(BnShape){
                            .id = county,
                            .county = county,
                            .west = clamp_to_integer(floor(polygon->bounds.x0)),
                            .north = clamp_to_integer(floor(polygon->bounds.y0)),
                            .east = clamp_to_integer(ceil(polygon->bounds.x1)),
                            .south = clamp_to_integer(ceil(polygon->bounds.y1)),
                            .outline = bytes,
                        });
}

static void write_counties(const LandDiff *diff, const BnBorders *before, const BnBorders *after)
{
    g_autofree gboolean *was_coastal = bn_borders_find_coastal(before, diff->after->len);
    g_autofree gboolean *is_coastal = bn_borders_find_coastal(after, diff->after->len);
    for (guint i = 0; i < diff->after->len; i++) {
        const BnPolygon *polygon = diff->after->pdata[i];
        bool reshaped = polygon != diff->before->polygons->pdata[i];
        const BnCounty *old = bn_county_get(diff->store, bn_land_get_county_id(diff->before, i));
        if (!old || (!reshaped && was_coastal[i] == is_coastal[i]))
            continue;
        BnCounty county = *old;
        if (was_coastal[i] != is_coastal[i])
            county.coastal = is_coastal[i];
        if (reshaped && polygon) {
            BnPoint label = bn_polygon_find_label_point(polygon);
            county.x = label.x;
            county.y = label.y;
        }
        if (!bn_record_equal(BN_COUNTY, old, &county))
            bn_county_put(diff->store, &county);
        if (reshaped)
            put_shape(diff->store, county.id, polygon);
    }
}

typedef struct {
    int inner, outer;
    double before, after; /* the length of the border before and after the change */
} SharedBorder;

static int compare_shared_borders(const void *a, const void *b)
{
    const SharedBorder *first = a;
    const SharedBorder *second = b;
    return first->inner != second->inner ? first->inner - second->inner
                                         : first->outer - second->outer;
}

static void add_shared_borders(GArray *shared_borders, const BnBorders *borders, bool is_after)
{
    for (guint i = 0; i < borders->n_borders; i++) {
        const BnBorder *border = &borders->borders[i];
        if (border->outer == BN_NO_SIDE)
            continue;
        double length = bn_border_get_length(border);
        SharedBorder shared_border = {border->inner, border->outer, is_after ? 0 : length,
                                      is_after ? length : 0};
        g_array_append_val(shared_borders, shared_border);
    }
}

static bool is_adjacent(const GPtrArray *polygons, const SharedBorder *shared_border, double length)
{
    return length > 0 &&
           length > MIN_BORDER_FRACTION *
                        sqrt(MIN(bn_polygon_get_area(polygons->pdata[shared_border->inner]),
                                 bn_polygon_get_area(polygons->pdata[shared_border->outer])));
}

static void write_link(const LandDiff *diff, const SharedBorder *shared_border)
{
    bool are_adjacent = is_adjacent(diff->after, shared_border, shared_border->after);
    if (are_adjacent == is_adjacent(diff->before->polygons, shared_border, shared_border->before))
        return;
    BnId a = bn_land_get_county_id(diff->before, shared_border->inner);
    BnId b = bn_land_get_county_id(diff->before, shared_border->outer);
    const BnLink *link = bn_link_find_between(diff->store, a, b);
    if (are_adjacent && !link)
        bn_link_put(diff->store, &(BnLink){.county = MIN(a, b), .other = MAX(a, b)});
    else if (!are_adjacent && link && !link->manual)
        bn_store_delete(diff->store, BN_LINK, link->id);
}

static void write_links(const LandDiff *diff, const BnBorders *before, const BnBorders *after)
{
    g_autoptr(GArray) shared_borders = g_array_new(false, false, sizeof(SharedBorder));
    add_shared_borders(shared_borders, before, false);
    add_shared_borders(shared_borders, after, true);
    g_array_sort(shared_borders, compare_shared_borders);
    for (guint i = 0; i < shared_borders->len; i++) {
        SharedBorder *shared_border = &g_array_index(shared_borders, SharedBorder, i);
        if (i + 1 < shared_borders->len &&
            compare_shared_borders(shared_border, shared_border + 1) == 0) {
            shared_border[1].before += shared_border->before;
            shared_border[1].after += shared_border->after;
        } else {
            write_link(diff, shared_border);
        }
    }
}

static void move_settlement(BnStore *store, const BnSettlement *settlement, BnId county)
{
    BnSettlement moved = *settlement;
    moved.county = county;
    bn_settlement_put(store, &moved);
    BN_FOREACH (BnArmy, garrison, bn_store_list_linked(store, BN_ARMY, "settlement", moved.id)) {
        BnArmy army = *garrison;
        army.county = county;
        bn_army_put(store, &army);
    }
}

/* Moves each placed settlement to the county that now contains its position. */
static void reassign_settlements(const LandDiff *diff)
{
    g_autoptr(BnIndex) index = bn_index_new_for_polygons(diff->after);
    for (guint i = 0; i < diff->after->len; i++) {
        const BnPolygon *old = diff->before->polygons->pdata[i];
        if (!old || old == diff->after->pdata[i])
            continue;
        BnId county = bn_land_get_county_id(diff->before, i);
        BN_FOREACH (BnSettlement, settlement,
                    bn_store_list_linked(diff->store, BN_SETTLEMENT, "county", county)) {
            BnPoint point = {settlement->x, settlement->y};
            int county_index = settlement->placed && bn_polygon_contains(old, point)
                                   ? bn_index_find_polygon_at(index, diff->after, point)
                                   : -1;
            if (county_index >= 0 && county_index != (int)i)
                move_settlement(diff->store, settlement,
                                bn_land_get_county_id(diff->before, county_index));
        }
    }
}

void bn_land_save(BnCommand *command, const BnLand *land)
{
    BnStore *store = command->store;
    BnBox box = BN_BOX_EMPTY;
    g_autoptr(GArray) changed = find_changed_outlines(store, land, &box);
    if (changed->len == 0)
        return;
    if (!bn_atlas_get(store, BN_SINGLETON_ID)) {
        BnAtlas atlas = bn_land_get_atlas(store);
        bn_atlas_put(store, &atlas);
    }

    /* Whether a neighbour is still coastal depends on its own neighbours, so load those too. */
    g_autoptr(BnLand) neighbours = bn_land_load(store, box);
    g_autoptr(BnLand) region = bn_land_load(store, bn_polygons_get_bounds(neighbours->polygons));
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    LandDiff diff = {store, region, polygons};
    align_outlines(&diff, land, changed);

    g_autoptr(BnBorders) before = bn_borders_new(region->polygons);
    g_autoptr(BnBorders) after = bn_borders_new(polygons);
    write_counties(&diff, before, after);
    write_links(&diff, before, after);
    reassign_settlements(&diff);
}

const BnCounty *bn_land_require_county(BnStore *store, BnId county, GError **error)
{
    const BnCounty *record = bn_county_get(store, county);
    if (!record)
        g_set_error_literal(error, BN_ERROR, BN_ERROR_NOT_FOUND,
                            _("That county no longer exists."));
    return record;
}
