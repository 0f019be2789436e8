#include "exchange/maps/road-generator.h"

#include "campaign/geography/links.h"

/* A county in the breadth-first search from all capitals. */
typedef struct Node {
    BnId county;
    guint capital; /* index of the nearest capital */
    const struct Node *parent;
    const BnLink *link; /* to `parent` */
} Node;

static void add_road(BnStore *store, const BnLink *link)
{
    BnLink changed = *link;

    changed.road = true;
    bn_link_put(store, &changed);
}

static void connect_to_capital(BnStore *store, const Node *node)
{
    for (; node && node->parent && !node->link->road; node = node->parent)
        add_road(store, node->link);
}

static void add_node(GHashTable *nodes, GQueue *queue, Node node)
{
    Node *copy = g_memdup2(&node, sizeof node);

    g_hash_table_insert(nodes, &copy->county, copy);
    g_queue_push_tail(queue, copy);
}

void bn_generate_roads(BnStore *store, const GArray *capitals, const GArray *towns)
{
    g_autoptr(GHashTable) nodes =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, nullptr, g_free);
    g_autoptr(GHashTable) connected_pairs = g_hash_table_new(nullptr, nullptr);
    GQueue queue = G_QUEUE_INIT;

    for (guint i = 0; i < capitals->len; i++)
        add_node(nodes, &queue, (Node){.county = g_array_index(capitals, BnId, i), .capital = i});
    for (const Node *node; (node = g_queue_pop_head(&queue));) {
        BN_FOREACH (BnLink, link, bn_county_list_links(store, node->county)) {
            BnId county = bn_link_get_other_county(link, node->county);
            const Node *other = g_hash_table_lookup(nodes, &county);

            if (link->by_sea || (other && other->capital == node->capital))
                continue;
            if (!other) {
                add_node(nodes, &queue, (Node){county, node->capital, node, link});
            } else if (g_hash_table_add(
                           connected_pairs,
                           GUINT_TO_POINTER(MIN(node->capital, other->capital) * capitals->len +
                                            MAX(node->capital, other->capital)))) {
                /* The first contact of two searches is on a shortest path between their capitals.
                 */
                add_road(store, link);
                connect_to_capital(store, node);
                connect_to_capital(store, other);
            }
        }
    }
    for (guint i = 0; i < towns->len; i++)
        connect_to_capital(store, g_hash_table_lookup(nodes, &g_array_index(towns, BnId, i)));
}
