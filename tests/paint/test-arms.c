/* Coats of arms: every shape is distinct. */
#include "paint/arms.h"

static void assert_unique(GHashTable *pictures, const BnArms *arms)
{
    g_autoptr(BnArmsSnapshot) snapshot = bn_arms_snapshot_new(arms, bn_rgb_parse("#204080"));

    g_assert_true(g_hash_table_add(pictures, bn_arms_snapshot_encode_uri(snapshot)));
}

static void test_shapes_differ(void)
{
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    assert_unique(pictures, &(BnArms){});
    for (int i = 1; bn_divisions[i].key; i++)
        assert_unique(pictures, &(BnArms){.division = i, .division_tincture = BN_TINCTURE_GOLD});
    for (int i = 1; bn_ordinaries[i].key; i++)
        assert_unique(pictures, &(BnArms){.ordinary = i, .ordinary_tincture = BN_TINCTURE_GOLD});
    for (int i = 1; bn_charges[i].key; i++)
        assert_unique(pictures, &(BnArms){.charge = i, .charge_tincture = BN_TINCTURE_GOLD});
    for (int i = 1; bn_tinctures[i].key; i++)
        assert_unique(pictures, &(BnArms){.tincture = i});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/arms/shapes-differ", test_shapes_differ);
    return g_test_run();
}
