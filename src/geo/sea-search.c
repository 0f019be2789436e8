#include "geo/sea-search.h"

#include "geo/sea-track.h"

#include <math.h>

typedef struct {
    double cost;
    const void *departure;
    guint previous; /* the predecessor; the node's own index at a departure */
    bool is_reached;
} Label;

typedef struct {
    double cost;
    guint node;
} HeapEntry;

struct BnSeaSearch {
    const BnSea *sea;
    Label *labels; /* one per node */
    GArray *heap;  /* HeapEntry: a binary min-heap, which may hold superseded entries */
};

BnSeaSearch *bn_sea_search_new(const BnSea *sea)
{
    BnSeaSearch *search = g_new(BnSeaSearch, 1);

    *search = (BnSeaSearch){sea, g_new0(Label, sea->node_count),
                            g_array_new(false, false, sizeof(HeapEntry))};
    return search;
}

void bn_sea_search_free(BnSeaSearch *search)
{
    if (!search)
        return;
    g_free(search->labels);
    g_array_unref(search->heap);
    g_free(search);
}

static void push_entry(GArray *heap, HeapEntry entry)
{
    guint index = heap->len;
    HeapEntry *entries = (HeapEntry *)g_array_append_val(heap, entry)->data;

    for (; index && entries[(index - 1) / 2].cost > entry.cost; index = (index - 1) / 2)
        entries[index] = entries[(index - 1) / 2];
    entries[index] = entry;
}

static HeapEntry pop_entry(GArray *heap)
{
    HeapEntry *entries = (HeapEntry *)heap->data;
    HeapEntry first = entries[0];
    guint last = heap->len - 1;
    guint index = 0;

    for (guint child = 1; child < last; child = 2 * index + 1) {
        if (child + 1 < last && entries[child + 1].cost < entries[child].cost)
            child++;
        if (entries[child].cost >= entries[last].cost)
            break;
        entries[index] = entries[child];
        index = child;
    }
    entries[index] = entries[last];
    g_array_set_size(heap, last);
    return first;
}

static void relax_node(BnSeaSearch *search, guint node, Label label)
{
    if (search->labels[node].is_reached && search->labels[node].cost <= label.cost)
        return;
    search->labels[node] = label;
    push_entry(search->heap, (HeapEntry){label.cost, node});
}

void bn_sea_search_add_departure(BnSeaSearch *search, guint node, double cost, const void *tag)
{
    relax_node(search, node, (Label){cost, tag, node, true});
}

void bn_sea_search_add_ports(BnSeaSearch *search, guint polygon, BnPoint inland, double cost,
                             const void *tag)
{
    const GArray *ports = search->sea->ports->pdata[polygon];

    for (guint i = 0; i < ports->len; i++) {
        guint node = g_array_index(ports, guint, i);
        double shore_length = bn_point_get_distance(inland, search->sea->nodes[node].position);
        bn_sea_search_add_departure(search, node, cost + BN_SHORE_COST * shore_length, tag);
    }
}

bool bn_sea_search_find_next(BnSeaSearch *search, double max_cost, BnSeaArrival *arrival)
{
    const BnSea *sea = search->sea;

    while (search->heap->len && g_array_index(search->heap, HeapEntry, 0).cost <= max_cost) {
        HeapEntry entry = pop_entry(search->heap);
        Label label = search->labels[entry.node];
        const BnSeaNode *node = &sea->nodes[entry.node];
        if (entry.cost > label.cost)
            continue;

        for (guint edge = node->first_edge; edge < node[1].first_edge; edge++) {
            guint next = sea->neighbours[edge];
            double x = sea->nodes[next].position.x - node->position.x;
            double y = sea->nodes[next].position.y - node->position.y;
            relax_node(
                search, next,
                (Label){label.cost + sqrt(x * x + y * y), label.departure, entry.node, true});
        }
        if (node->port >= 0) {
            *arrival = (BnSeaArrival){entry.node, label.cost, label.departure};
            return true;
        }
    }
    return false;
}

GArray *bn_sea_search_get_track(const BnSeaSearch *search, guint node)
{
    g_autoptr(GArray) reversed = g_array_new(false, false, sizeof(BnPoint));

    for (;; node = search->labels[node].previous) {
        g_array_append_val(reversed, search->sea->nodes[node].position);
        if (search->labels[node].previous == node)
            return bn_sea_simplify_reversed_track(search->sea, reversed);
    }
}
