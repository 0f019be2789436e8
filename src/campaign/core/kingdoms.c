#include "campaign/core/kingdoms.h"

#include "store/cache.h"

/* One realm's relations, indexed at first use. */
typedef struct {
    BnId id;
    GHashTable *relations; /* maps the other realm's BnId * to the effective BnRelation */
    GArray *lieges;        /* BnId; an imported realm may have several */
    GArray *vassals;       /* BnId */
    GHashTable *overlords; /* set of Node: lieges at any depth; nullptr until needed */
    GHashTable *derived;   /* maps the other realm's Node to its derived BnStance */
} Node;

typedef struct {
    Node *nodes[2];
} Pair;

static void free_node(gpointer data)
{
    Node *node = data;

    g_hash_table_unref(node->relations);
    g_array_unref(node->lieges);
    g_array_unref(node->vassals);
    g_clear_pointer(&node->overlords, g_hash_table_unref);
    g_hash_table_unref(node->derived);
    g_free(node);
}

static void *create_node_set(BnStore *store)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, free_node, nullptr);
}

static const BnCacheType node_cache = {
    {BN_RELATION}, create_node_set, (GDestroyNotify)g_hash_table_unref};

static GPtrArray *list_relations(BnStore *store, BnId realm)
{
    GPtrArray *relations = bn_store_list_linked(store, BN_RELATION, "realm", realm);

    g_ptr_array_extend_and_steal(relations,
                                 bn_store_list_linked(store, BN_RELATION, "other", realm));
    return relations;
}

static guint count_relations(BnStore *store, BnId realm)
{
    return bn_store_count_linked(store, BN_RELATION, "realm", realm) +
           bn_store_count_linked(store, BN_RELATION, "other", realm);
}

static const BnId *get_other_end(const BnRelation *relation, BnId realm)
{
    return relation->realm == realm ? &relation->other : &relation->realm;
}

static Node *get_node(BnStore *store, BnId realm)
{
    GHashTable *nodes = bn_store_get_cached(store, &node_cache);
    Node *node = g_hash_table_lookup(nodes, &realm);
    if (node)
        return node;

    node = g_new(Node, 1);
    *node = (Node){.id = realm,
                   .relations = g_hash_table_new(g_int64_hash, g_int64_equal),
                   .lieges = g_array_new(false, false, sizeof(BnId)),
                   .vassals = g_array_new(false, false, sizeof(BnId)),
                   .derived = g_hash_table_new(nullptr, nullptr)};
    g_autoptr(GPtrArray) relations = list_relations(store, realm);
    BN_FOREACH (BnRelation, relation, g_ptr_array_ref(relations)) {
        const BnId *other = get_other_end(relation, realm);
        if (relation->secret || !g_hash_table_contains(node->relations, other))
            g_hash_table_insert(node->relations, (gpointer)other, (gpointer)relation);
    }
    BN_FOREACH (BnRelation, relation, g_ptr_array_ref(relations)) {
        const BnId *other = get_other_end(relation, realm);
        BnStance stance = bn_relation_get_stance(relation, realm);
        if ((stance == BN_STANCE_VASSAL || stance == BN_STANCE_LIEGE) &&
            g_hash_table_lookup(node->relations, other) == relation)
            g_array_append_vals(stance == BN_STANCE_VASSAL ? node->lieges : node->vassals, other,
                                1);
    }
    g_hash_table_add(nodes, node);
    return node;
}

static Node *get_liege(BnStore *store, const Node *node, guint index)
{
    return get_node(store, g_array_index(node->lieges, BnId, index));
}

/* Returns the set of lieges of `node` at any depth. Terminates on a cycle, which a format 1
 * campaign may contain. */
static GHashTable *get_overlords(BnStore *store, Node *node)
{
    if (node->overlords)
        return node->overlords;

    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    node->overlords = g_hash_table_new(nullptr, nullptr);
    g_ptr_array_add(queue, node);
    for (guint i = 0; i < queue->len; i++)
        for (guint j = 0; j < ((Node *)queue->pdata[i])->lieges->len; j++) {
            Node *liege = get_liege(store, queue->pdata[i], j);
            if (g_hash_table_add(node->overlords, liege))
                g_ptr_array_add(queue, liege);
        }
    return node->overlords;
}

static bool is_vassal_of(BnStore *store, Node *node, const Node *liege)
{
    return node->lieges->len && g_hash_table_contains(get_overlords(store, node), liege);
}

static guint hash_pair(gconstpointer key)
{
    const Pair *pair = key;
    return (guint)(pair->nodes[0]->id * 92821 + pair->nodes[1]->id);
}

static gboolean are_pairs_equal(gconstpointer a, gconstpointer b)
{
    const Pair *first = a;
    const Pair *second = b;
    return first->nodes[0] == second->nodes[0] && first->nodes[1] == second->nodes[1];
}

/* A breadth-first search that replaces either realm of `start` with its liege until it reaches a
 * stored stance. A realm does not inherit its liege's war with one of its own vassals. */
static bool inherits_war(BnStore *store, Pair start)
{
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(hash_pair, are_pairs_equal, g_free, nullptr);
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(Pair));

    g_array_append_val(queue, start);
    for (guint i = 0; i < 2 * queue->len; i++) {
        Pair pair = g_array_index(queue, Pair, i / 2);
        Node *vassal = pair.nodes[i % 2];
        Node *other = pair.nodes[1 - i % 2];
        for (guint j = 0; j < vassal->lieges->len && !is_vassal_of(store, other, vassal); j++) {
            Node *liege = get_liege(store, vassal, j);
            const BnRelation *relation = g_hash_table_lookup(liege->relations, &other->id);
            pair.nodes[i % 2] = liege;
            if (relation && relation->stance == BN_STANCE_WAR)
                return true;
            if (!relation && liege != other &&
                g_hash_table_add(visited, g_memdup2(&pair, sizeof pair)))
                g_array_append_val(queue, pair);
        }
    }
    return false;
}

static bool has_common_overlord(BnStore *store, Node *node, Node *other)
{
    GHashTableIter iter;
    gpointer overlord = nullptr;

    g_hash_table_iter_init(&iter, get_overlords(store, node));
    while (g_hash_table_iter_next(&iter, &overlord, nullptr))
        if (is_vassal_of(store, other, overlord))
            return true;
    return false;
}

bool bn_is_indirect_vassal(BnStore *store, BnId realm, BnId liege)
{
    /* Avoid building the index: an import invalidates it with each row, and most rows add a new
     * realm. */
    if (!count_relations(store, realm) || !count_relations(store, liege))
        return false;

    const Node *node = get_node(store, realm);
    for (guint i = 0; i < node->lieges->len; i++)
        if (is_vassal_of(store, get_liege(store, node, i), get_node(store, liege)))
            return true;
    return false;
}

static BnStance compute_stance(BnStore *store, Node *node, Node *other)
{
    if (inherits_war(store, (Pair){{node, other}}))
        return BN_STANCE_WAR;
    if (is_vassal_of(store, node, other))
        return BN_STANCE_VASSAL;
    if (is_vassal_of(store, other, node))
        return BN_STANCE_LIEGE;
    return has_common_overlord(store, node, other) ? BN_STANCE_ALLY : BN_STANCE_NEUTRAL;
}

BnStance bn_derive_stance(BnStore *store, BnId realm, BnId other)
{
    Node *node = get_node(store, realm);
    Node *other_node = get_node(store, other);
    const BnRelation *relation = g_hash_table_lookup(node->relations, &other);
    BnStance stored = relation ? bn_relation_get_stance(relation, realm) : BN_STANCE_NEUTRAL;
    gpointer stance = nullptr;

    /* Without a stored vassal or liege record, the vassal would be outside the kingdom, so the
     * derived stance is neutral. */
    if (stored == BN_STANCE_VASSAL || stored == BN_STANCE_LIEGE ||
        (!node->lieges->len && !other_node->lieges->len))
        return BN_STANCE_NEUTRAL;
    if (!g_hash_table_lookup_extended(node->derived, other_node, nullptr, &stance)) {
        stance = GUINT_TO_POINTER(compute_stance(store, node, other_node));
        g_hash_table_insert(node->derived, other_node, stance);
    }
    return GPOINTER_TO_UINT(stance);
}

const BnRelation *bn_relation_find_effective(BnStore *store, BnId realm_a, BnId realm_b)
{
    return g_hash_table_lookup(get_node(store, realm_a)->relations, &realm_b);
}

const BnRelation *bn_relation_find(BnStore *store, BnId realm_a, BnId realm_b, bool secret)
{
    BnId scanned =
        count_relations(store, realm_a) < count_relations(store, realm_b) ? realm_a : realm_b;

    BN_FOREACH (BnRelation, relation, list_relations(store, scanned))
        if (*get_other_end(relation, scanned) == (scanned == realm_a ? realm_b : realm_a) &&
            !relation->secret == !secret)
            return relation;
    return nullptr;
}

BnStance bn_relation_get_stance(const BnRelation *relation, BnId realm)
{
    if (relation->realm != realm && relation->stance == BN_STANCE_VASSAL)
        return BN_STANCE_LIEGE;
    if (relation->realm != realm && relation->stance == BN_STANCE_LIEGE)
        return BN_STANCE_VASSAL;
    return relation->stance;
}

BnStance bn_get_stance(BnStore *store, BnId realm, BnId other)
{
    if (!realm || !other)
        return BN_STANCE_NEUTRAL;
    if (realm == other)
        return BN_STANCE_ALLY;

    const BnRelation *relation = bn_relation_find_effective(store, realm, other);
    return relation ? bn_relation_get_stance(relation, realm)
                    : bn_derive_stance(store, realm, other);
}

bool bn_are_realms_friendly(BnStore *store, BnId realm, BnId other)
{
    BnStance stance = bn_get_stance(store, realm, other);
    return stance != BN_STANCE_NEUTRAL && stance != BN_STANCE_WAR;
}

bool bn_are_realms_at_war(BnStore *store, BnId realm, BnId other)
{
    return bn_get_stance(store, realm, other) == BN_STANCE_WAR;
}

void bn_append_vassals(BnStore *store, GArray *realms)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);

    for (guint i = 0; i < realms->len; i++) {
        Node *node = get_node(store, g_array_index(realms, BnId, i));
        if (g_hash_table_add(visited, node))
            g_array_append_vals(realms, node->vassals->data, node->vassals->len);
    }
}
