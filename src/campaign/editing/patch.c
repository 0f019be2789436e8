#include "campaign/editing/patch.h"

#include "base/error.h"
#include "campaign/editing/edit.h"
#include "campaign/fields/inheritance.h"
#include "geo/coverage.h"

BnLand *bn_patch_load(BnStore *store, BnBox box, double margin)
{
    return bn_land_load(store, bn_box_expand(box, MAX(margin, 0) + 4 * BN_GRID_STEP));
}

void bn_patch_set_outline(BnLand *patch, guint index, BnPolygon *polygon)
{
    bn_polygon_free(patch->polygons->pdata[index]);
    patch->polygons->pdata[index] = polygon;
}

/* Adds to `patch` the counties adjacent to the changed ones. Returns true if any were added. */
static bool expand_patch(BnStore *store, BnLand *patch)
{
    g_autoptr(BnLand) neighbours =
        bn_patch_load(store, bn_land_get_changed_bounds(store, patch), 0);
    guint old_count = patch->counties->len;
    for (guint i = 0; i < neighbours->counties->len; i++)
        if (bn_land_find_index(patch, bn_land_get_county_id(neighbours, i)) < 0)
            bn_land_add(patch, bn_land_get_county_id(neighbours, i),
                        g_steal_pointer(&neighbours->polygons->pdata[i]));
    return patch->counties->len > old_count;
}

static bool rebuild_coverage(BnCommand *command, BnLand *patch, GError **error)
{
    g_autoptr(BnLabelledPolygons) inputs = bn_labelled_polygons_new();
    bn_labelled_polygons_add_all(inputs, patch->polygons, 0);
    g_autoptr(GPtrArray) coverage = bn_coverage_build(inputs, BN_REPAIR_NONE, nullptr, error);
    if (!coverage)
        return false;
    for (guint i = 0; i < coverage->len; i++) {
        if (!coverage->pdata[i])
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("That would leave %s with no land. Merge or delete it first."),
                                bn_store_get_record_name(command->store, BN_COUNTY,
                                                         bn_land_get_county_id(patch, i)));
        bn_patch_set_outline(patch, i, g_steal_pointer(&coverage->pdata[i]));
    }
    return true;
}

bool bn_patch_save(BnCommand *command, BnLand *patch, GError **error)
{
    /* Rounding to the grid can move any border in the patch, so the county on its other side must
     * be included. */
    expand_patch(command->store, patch);
    do {
        if (!rebuild_coverage(command, patch, error))
            return false;
    } while (expand_patch(command->store, patch));
    bn_land_save(command, patch);
    return true;
}

static char *generate_county_name(BnStore *store)
{
    for (guint number = bn_store_count_records(store, BN_COUNTY) + 1;; number++) {
        g_autofree char *name = g_strdup_printf(_("County %u"), number);
        g_autoptr(GPtrArray) matches = bn_store_list_by_name(store, BN_COUNTY, name);
        if (matches->len == 0)
            return g_steal_pointer(&name);
    }
}

BnId bn_patch_create_county(BnCommand *command, const char *name, BnId template_id, GError **error)
{
    g_autofree char *generated_name =
        name && *name ? nullptr : generate_county_name(command->store);
    g_autoptr(BnEdit) edit = bn_edit_begin(command, BN_COUNTY, 0, error);
    if (!edit ||
        !bn_edit_set_from_text(edit, "name", generated_name ? generated_name : name, error))
        return 0;
    const BnCounty *template_county = bn_county_get(command->store, template_id);
    if (template_county) {
        bn_edit_set_number(edit, "realm", template_county->realm);
        bn_edit_set_number(edit, "occupier", template_county->occupier);
        if (!bn_edit_set_from_text(edit, "terrain", template_county->terrain, error))
            return 0;
    }

    BnId id = bn_edit_save(edit, error);
    bn_own_values_inherit(command, BN_COUNTY, id, template_id);
    return id;
}
