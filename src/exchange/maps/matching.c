#include "exchange/maps/matching.h"

#include "campaign/geography/shapes.h"

typedef enum : int {
    BY_KEY = 1 << 0,
    BY_NAME = 1 << 1,
    BY_POSITION = 1 << 2,
} Criteria;

/* The matching passes, from the most to the least reliable. */
static const unsigned passes[] = {
    BY_KEY | BY_NAME, BY_NAME | BY_POSITION, BY_NAME, BY_KEY | BY_POSITION, BY_KEY, BY_POSITION,
};

/* Returns a string that is equal for entries with equal parents and equal `criteria` attributes, or
 * nullptr if `entry` lacks such an attribute. A realm's colour and an army's county are used as
 * their position. */
static char *build_signature(const BnSnapshotEntry *entry, unsigned criteria)
{
    const BnKind *kind = entry->tracked->kind;
    if (((criteria & BY_KEY) && !*entry->key) || (criteria == BY_POSITION && kind == BN_CONTINGENT))
        return nullptr;
    GString *text = g_string_new(kind->name);
    for (guint i = 0; i < entry->tracked->parent_count; i++)
        g_string_append_printf(text, "\n%s", entry->values[i]);
    if (criteria & BY_KEY)
        g_string_append_printf(text, "\n%s", entry->key);
    if (criteria & BY_POSITION)
        g_string_append_printf(text, "\n%s %s %s", bn_snapshot_get_value(entry, "x"),
                               bn_snapshot_get_value(entry, "y"),
                               bn_snapshot_get_value(entry, kind == BN_ARMY ? "county" : "colour"));
    if (criteria & BY_NAME)
        g_string_append_printf(text, "\n%s", bn_snapshot_get_value(entry, "name"));
    return g_string_free(text, false);
}

/* Returns false for a pair that matches only by name or only by key and differs in location. */
static bool is_plausible_pair(const BnSnapshotEntry *old, const BnSnapshotEntry *new,
                              unsigned criteria, BnStore *world)
{
    const BnKind *kind = new->tracked->kind;
    if (criteria != BY_NAME && criteria != BY_KEY)
        return true;
    if (kind == BN_SETTLEMENT || kind == BN_SCENERY)
        return !*old->key;
    if (kind != BN_COUNTY)
        return true;
    BnPoint label = {g_ascii_strtod(bn_snapshot_get_value(old, "x"), nullptr),
                     g_ascii_strtod(bn_snapshot_get_value(old, "y"), nullptr)};
    g_autoptr(BnPolygon) outline = bn_land_load_outline(world, new->id);
    if (!outline || bn_point_equal(label, (BnPoint){}))
        return true;
    BnBox box = outline->bounds;
    return criteria == BY_KEY
               ? bn_polygon_contains(outline, label)
               : bn_polygon_get_distance(outline, label) < MAX(box.x1 - box.x0, box.y1 - box.y0);
}

static void free_queue(gpointer queue)
{
    g_queue_free(queue);
}

/* Returns a table that maps each signature to a GQueue of the entries of `base` that have it and
 * are not in `matched_entries`. */
static GHashTable *index_candidates(const BnTrackedKind *tracked, const BnSnapshot *base,
                                    unsigned criteria, GHashTable *matched_entries)
{
    GHashTable *candidates = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_queue);
    for (guint i = 0; i < base->entries->len; i++) {
        BnSnapshotEntry *entry = base->entries->pdata[i];
        if (entry->tracked != tracked || g_hash_table_contains(matched_entries, entry))
            continue;
        g_autofree char *signature = build_signature(entry, criteria);
        if (!signature)
            continue;
        if (!g_hash_table_contains(candidates, signature))
            g_hash_table_insert(candidates, g_strdup(signature), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(candidates, signature), entry);
    }
    return candidates;
}

void bn_match_entries(const BnTrackedKind *tracked, const BnSnapshot *base,
                      const BnSnapshot *incoming, BnStore *world, GHashTable *matches)
{
    g_autoptr(GHashTable) matched_entries = g_hash_table_new(nullptr, nullptr);
    for (gsize pass = 0; pass < G_N_ELEMENTS(passes); pass++) {
        g_autoptr(GHashTable) candidates =
            index_candidates(tracked, base, passes[pass], matched_entries);
        for (guint i = 0; i < incoming->entries->len; i++) {
            BnSnapshotEntry *entry = incoming->entries->pdata[i];
            if (entry->tracked != tracked || g_hash_table_contains(matches, entry))
                continue;
            g_autofree char *signature = build_signature(entry, passes[pass]);
            GQueue *queue = signature ? g_hash_table_lookup(candidates, signature) : nullptr;
            BnSnapshotEntry *old = queue ? g_queue_peek_head(queue) : nullptr;
            if (!old || !is_plausible_pair(old, entry, passes[pass], world))
                continue;
            g_hash_table_add(matched_entries, g_queue_pop_head(queue));
            g_hash_table_insert(matches, entry, old);
        }
    }
}

/* Returns the set of signatures of the realms, counties and settlements in `snapshot`. */
static GHashTable *collect_signatures(const BnSnapshot *snapshot, unsigned criteria)
{
    GHashTable *signatures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < snapshot->entries->len; i++) {
        const BnSnapshotEntry *entry = snapshot->entries->pdata[i];
        const BnKind *kind = entry->tracked->kind;
        if (kind == BN_COUNTY || kind == BN_SETTLEMENT || kind == BN_REALM)
            g_hash_table_add(signatures, build_signature(entry, criteria));
    }
    return signatures;
}

/* Returns true if the snapshots share at least `minimum_count` signatures, and at least
 * `minimum_fraction` of those of the smaller snapshot. */
static bool has_overlap(const BnSnapshot *base, const BnSnapshot *incoming, unsigned criteria,
                        double minimum_fraction, guint minimum_count)
{
    g_autoptr(GHashTable) old = collect_signatures(base, criteria);
    g_autoptr(GHashTable) new = collect_signatures(incoming, criteria);
    guint size = 0;
    g_autofree gpointer *signatures = g_hash_table_get_keys_as_array(new, &size);
    guint shared_count = 0;
    for (guint i = 0; i < size; i++)
        shared_count += g_hash_table_contains(old, signatures[i]);
    return shared_count >= minimum_count &&
           shared_count >= minimum_fraction * MIN(size, g_hash_table_size(old));
}

bool bn_is_same_world(const BnSnapshot *base, const BnSnapshot *incoming)
{
    if (*base->seed && *incoming->seed && !g_str_equal(base->seed, incoming->seed))
        return false;
    if (*base->map_id && g_str_equal(base->map_id, incoming->map_id))
        return true;
    /* Names alone are insufficient: a rescaled map or a submap has the same names at other
     * coordinates. */
    return has_overlap(base, incoming, BY_NAME | BY_POSITION, 0.25, 1) ||
           has_overlap(base, incoming, BY_POSITION, 0.5, 20);
}
