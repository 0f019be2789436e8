#include "campaign/war/march-group.h"

#include "campaign/core/kingdoms.h"
#include "campaign/core/lookup.h"
#include "campaign/war/siege.h"
#include "store/records/standing.h"

bool bn_army_can_follow(BnStore *store, const BnArmy *army, const BnArmy *leader)
{
    return leader && leader->id != army->id &&
           (leader->realm == army->realm ||
            (!leader->secret && bn_are_realms_friendly(store, army->realm, leader->realm)));
}

static bool is_free_to_march(BnStore *store, const BnArmy *army)
{
    const BnMarch *march = bn_find_first_linked(store, BN_MARCH, "army", army->id);

    return army->county && !army->scattered && !(march && march->retreat) &&
           !bn_siege_find_by_defender(store, army->id);
}

static bool is_follower(BnStore *store, const BnArmy *army, const BnArmy *leader)
{
    return bn_army_can_follow(store, army, leader) && is_free_to_march(store, army);
}

/* A secret army of another realm is no companion, because slowing `leader` would reveal it. */
static bool is_companion(BnStore *store, const BnArmy *army, const BnArmy *leader)
{
    return is_follower(store, army, leader) && bn_army_can_follow(store, leader, army) &&
           army->county == leader->county && army->afloat == leader->afloat;
}

/* Searches breadth-first from `leader`. Each army has one leader, so a cycle can return only to
 * `leader` itself. */
static GPtrArray *list_descendants(BnStore *store, const BnArmy *leader,
                                   bool (*is_member)(BnStore *, const BnArmy *, const BnArmy *))
{
    GPtrArray *armies = g_ptr_array_new();
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);

    for (guint i = 0; i <= armies->len; i++) {
        const BnArmy *parent = i ? armies->pdata[i - 1] : leader;
        BN_FOREACH (BnStandingOrders, orders,
                    bn_store_list_linked(store, BN_STANDING_ORDERS, "leader", parent->id)) {
            const BnArmy *army = bn_army_get(store, orders->army);
            if (army && bn_army_can_follow(store, army, parent) && is_member(store, army, leader) &&
                g_hash_table_add(visited, (gpointer)army))
                g_ptr_array_add(armies, (gpointer)army);
        }
    }
    return armies;
}

GPtrArray *bn_army_list_followers(BnStore *store, const BnArmy *leader)
{
    return list_descendants(store, leader, is_follower);
}

GPtrArray *bn_army_list_companions(BnStore *store, const BnArmy *leader)
{
    return list_descendants(store, leader, is_companion);
}

const BnArmy *bn_army_find_group_leader(BnStore *store, const BnArmy *army)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);

    while (g_hash_table_add(visited, (gpointer)army)) {
        const BnStandingOrders *orders =
            bn_find_first_linked(store, BN_STANDING_ORDERS, "army", army->id);
        const BnArmy *leader = orders ? bn_army_get(store, orders->leader) : nullptr;
        if (is_companion(store, army, leader))
            army = leader;
    }
    return army;
}
