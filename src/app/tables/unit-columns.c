#include "app/tables/unit-columns.h"

#include "campaign/core/army-units.h"
#include "campaign/core/garrison.h"

static const struct {
    const char *following_column;
    BnColumn column;
} unit_columns[] = {
    {"men",
     {"units", N_("Units"), .compute = bn_realm_count_units, .kind = BN_REALM, .is_private = true}},
    {"men",
     {"units", N_("Units"), .compute = bn_army_count_total_units, .kind = BN_ARMY,
      .is_private = true}},
    {"men",
     {"rating", N_("Rating"), .compute = bn_army_compute_rating, .kind = BN_ARMY,
      .is_private = true}},
    {"garrison",
     {"garrison_units", N_("Units in garrison"), .compute = bn_garrison_count_units,
      .kind = BN_SETTLEMENT}},
};

static BnColumn *insert_unit_columns(const BnColumn *base_columns)
{
    GArray *columns = g_array_new(true, true, sizeof(BnColumn));

    for (const BnColumn *column = base_columns; column->name; column++) {
        for (gsize i = 0; i < G_N_ELEMENTS(unit_columns); i++)
            if (unit_columns[i].column.kind == column->kind &&
                g_str_equal(unit_columns[i].following_column, column->name))
                g_array_append_vals(columns, &unit_columns[i].column, 1);
        g_array_append_vals(columns, column, 1);
    }
    return (BnColumn *)g_array_free(columns, false);
}

const BnColumn *bn_campaign_get_display_columns(BnCampaign *campaign, const BnKind *kind)
{
    static GHashTable *columns_by_base;
    const BnColumn *base_columns = bn_campaign_get_columns(campaign, kind);

    /* In a viewer's copy, a withheld garrison would count as 0 units. */
    if (!bn_campaign_counts_units(campaign) ||
        (kind == BN_SETTLEMENT && bn_campaign_is_fogged(campaign)))
        return base_columns;
    if (!columns_by_base)
        columns_by_base = g_hash_table_new(nullptr, nullptr);
    if (!g_hash_table_contains(columns_by_base, base_columns))
        g_hash_table_insert(columns_by_base, (gpointer)base_columns,
                            insert_unit_columns(base_columns));
    return g_hash_table_lookup(columns_by_base, base_columns);
}
