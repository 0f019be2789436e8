#include "campaign/geography/other-counties.h"

void bn_land_add_other_counties(BnLand *land, BnStore *store, BnLabelledPolygons *inputs)
{
    g_autoptr(GHashTable) replaced = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < land->counties->len; i++)
        g_hash_table_add(replaced, (gpointer)bn_county_get(store, bn_land_get_county_id(land, i)));
    g_autoptr(BnLand) old = bn_land_load_all(store);
    for (guint i = 0; i < old->counties->len; i++) {
        if (g_hash_table_contains(replaced, bn_county_get(store, bn_land_get_county_id(old, i))))
            continue;
        bn_labelled_polygons_add(inputs, g_steal_pointer(&old->polygons->pdata[i]),
                                 (int)land->counties->len);
        bn_land_add(land, bn_land_get_county_id(old, i), nullptr);
    }
}
