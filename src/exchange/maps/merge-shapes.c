/* Merges county outlines. An outline that the GM has drawn or edited takes precedence. */
#include "exchange/maps/merge.h"

#include "campaign/geography/other-counties.h"
#include "geo/coverage.h"

/* Adds to `imported` the export's outline for each county whose stored outline may be replaced.
 * Returns true if any of them changed in Azgaar. */
static bool collect_imported_outlines(BnMerge *merge, BnLand *imported)
{
    bool is_changed = false;
    for (guint i = 0; i < merge->incoming->entries->len; i++) {
        const BnSnapshotEntry *entry = merge->incoming->entries->pdata[i];
        BnId county = entry->tracked->kind == BN_SHAPE ? bn_snapshot_get_link(entry, "county") : 0;
        if (!bn_county_get(merge->store, county))
            continue;
        const BnSnapshotEntry *base = g_hash_table_lookup(merge->matches, entry);
        bool differs = !base || !g_str_equal(bn_snapshot_get_value(base, "outline"),
                                             bn_snapshot_get_value(entry, "outline"));
        if (base ? bn_merge_is_unmodified(merge, base) : !bn_shape_get(merge->store, county)) {
            bn_land_add(imported, county,
                        bn_land_load_outline(bn_campaign_get_store(merge->world), entry->id));
            is_changed |= differs;
        } else if (differs) {
            bn_merge_report_conflict(merge, _("%s keeps its borders, which differ in Azgaar."),
                                     bn_store_get_record_name(merge->store, BN_COUNTY, county));
        }
    }
    g_autoptr(GPtrArray) removed = bn_merge_list_removed(merge, BN_SHAPE);
    for (guint i = 0; i < removed->len; i++) {
        const BnSnapshotEntry *base = removed->pdata[i];
        if (bn_merge_is_unmodified(merge, base)) {
            bn_land_add(imported, base->id, nullptr);
            is_changed = true;
        }
    }
    return is_changed;
}

/* Adds to `land` the other counties that have an outline, and clips the existing outlines of `land`
 * against them. */
static bool clip_to_retained_outlines(const BnMerge *merge, BnLand *land, GError **error)
{
    guint imported_count = land->counties->len;
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    bn_land_add_other_counties(land, merge->store, inputs);
    if (land->counties->len == imported_count)
        return true;
    for (guint i = 0; i < imported_count; i++)
        bn_labelled_polygons_add(inputs, g_steal_pointer(&land->polygons->pdata[i]), (int)i);
    GPtrArray *polygons = bn_coverage_build(inputs, BN_REPAIR_NONE, merge->context->job, error);
    if (!polygons)
        return false;
    g_ptr_array_unref(land->polygons);
    land->polygons = polygons;
    return true;
}

static void move_county_records(BnStore *store, const BnKind *kind, BnId from, BnId to)
{
    BN_FOREACH (void, record, bn_store_list_linked(store, kind, "county", from)) {
        g_autofree void *moved = g_memdup2(record, kind->size);
        bn_field_set_number(bn_kind_find_field(kind, "county"), moved, to);
        bn_store_put(store, kind, moved);
    }
}

bool bn_merge_shapes(BnMerge *merge, GError **error)
{
    g_autoptr(BnLand) land = bn_land_new();
    if (!collect_imported_outlines(merge, land))
        return true;
    if (!clip_to_retained_outlines(merge, land, error))
        return false;
    bn_land_save(merge->command, land);

    /* Move the settlements and armies of a county that lost all its land to the county now at its
     * label point. */
    for (guint i = 0; i < land->counties->len; i++) {
        const BnCounty *county = bn_county_get(merge->store, bn_land_get_county_id(land, i));
        BnId successor = county && !land->polygons->pdata[i]
                             ? bn_land_find_county_at(merge->store, (BnPoint){county->x, county->y})
                             : 0;
        if (successor) {
            move_county_records(merge->store, BN_SETTLEMENT, county->id, successor);
            move_county_records(merge->store, BN_ARMY, county->id, successor);
        }
    }
    return true;
}
