#include "exchange/maps/snapshot.h"

#include "base/text.h"
#include "store/records/land.h"

/* Each entry holds the kind's name, the key, the ID and the values. Using only strings makes the
 * format independent of byte order. */
#define ENTRIES_TYPE "aas"
constexpr guint HEADER_LENGTH = 3;

const BnTrackedKind bn_tracked_kinds[] = {
    {BN_ATLAS, {"km_per_unit", "projection"}, 0},
    {BN_REALM, {"name", "colour"}, 0},
    {BN_COUNTY, {"name", "realm", "terrain", "coastal", "x", "y"}, 0},
    {BN_SHAPE, {"county", "outline"}, 1},
    {BN_SCENERY, {"name", "outline", "x", "y"}, 0},
    {BN_SETTLEMENT, {"name", "realm", "type", "castle", "garrison", "x", "y"}, 0},
    {BN_ARMY, {"realm", "name", "county", "afloat"}, 1},
    {BN_CONTINGENT, {"army", "name", "kind", "men"}, 1},
    {BN_RELATION, {"realm", "other", "stance"}, 2},
    {},
};

static void free_entry(gpointer data)
{
    BnSnapshotEntry *entry = data;
    g_free(entry->key);
    g_strfreev(entry->values);
    g_free(entry);
}

BnSnapshot *bn_snapshot_new(const char *seed, const char *map_id)
{
    BnSnapshot *snapshot = g_new0(BnSnapshot, 1);
    snapshot->seed = g_strdup(seed ? seed : "");
    snapshot->map_id = g_strdup(map_id ? map_id : "");
    snapshot->entries = g_ptr_array_new_with_free_func(free_entry);
    return snapshot;
}

void bn_snapshot_free(BnSnapshot *snapshot)
{
    g_free(snapshot->seed);
    g_free(snapshot->map_id);
    g_ptr_array_unref(snapshot->entries);
    g_free(snapshot);
}

static const BnTrackedKind *find_tracked_kind(const char *name)
{
    for (const BnTrackedKind *tracked = bn_tracked_kinds; tracked->kind; tracked++)
        if (g_str_equal(tracked->kind->name, name))
            return tracked;
    return nullptr;
}

static void append_entry(BnSnapshot *snapshot, BnSnapshotEntry entry)
{
    g_ptr_array_add(snapshot->entries, g_memdup2(&entry, sizeof entry));
}

void bn_snapshot_add_entry(BnSnapshot *snapshot, const BnKind *kind, int key, BnId id)
{
    append_entry(snapshot, (BnSnapshotEntry){find_tracked_kind(kind->name),
                                             g_strdup(key < 0 ? "" : bn_format_plain(key).text), id,
                                             nullptr});
}

static char *encode_field(const BnField *field, const void *record)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (bn_field_is_text(field))
        return g_strdup(bn_field_get_text(field, record));
    if (field->type == BN_FIELD_BYTES)
        return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bn_field_get_bytes(field, record));
    if (field->type == BN_FIELD_REAL)
        return g_strdup(g_ascii_dtostr(digits, sizeof digits, bn_field_get_real(field, record)));
    return g_strdup(bn_format_plain(bn_field_get_number(field, record)).text);
}

GStrv bn_snapshot_encode_record(const BnTrackedKind *tracked, const void *record)
{
    GStrv values = g_new0(char *, G_N_ELEMENTS(tracked->fields));
    for (guint i = 0; tracked->fields[i]; i++)
        values[i] = encode_field(bn_kind_find_field(tracked->kind, tracked->fields[i]), record);
    return values;
}

void bn_snapshot_capture_values(BnSnapshot *snapshot, BnStore *store)
{
    for (guint i = snapshot->entries->len; i-- > 0;) {
        BnSnapshotEntry *entry = snapshot->entries->pdata[i];
        const void *record = bn_store_get(store, entry->tracked->kind, entry->id);
        if (record)
            entry->values = bn_snapshot_encode_record(entry->tracked, record);
        else
            g_ptr_array_remove_index(snapshot->entries, i);
    }
}

const char *bn_snapshot_get_value(const BnSnapshotEntry *entry, const char *field)
{
    for (guint i = 0; entry->tracked->fields[i]; i++)
        if (g_str_equal(entry->tracked->fields[i], field))
            return entry->values[i];
    return "";
}

BnId bn_snapshot_get_link(const BnSnapshotEntry *entry, const char *field)
{
    return g_ascii_strtoll(bn_snapshot_get_value(entry, field), nullptr, 10);
}

void bn_snapshot_save(const BnSnapshot *snapshot, BnStore *store)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(ENTRIES_TYPE));
    for (guint i = 0; i < snapshot->entries->len; i++) {
        const BnSnapshotEntry *entry = snapshot->entries->pdata[i];
        /* A relation is identified by its realms. */
        BnFormattedNumber id = bn_format_plain(entry->tracked->kind == BN_RELATION ? 0 : entry->id);
        const char *row[HEADER_LENGTH + G_N_ELEMENTS(entry->tracked->fields)] = {
            entry->tracked->kind->name, entry->key, id.text};
        for (guint j = 0; entry->values[j]; j++)
            row[HEADER_LENGTH + j] = entry->values[j];
        g_variant_builder_add_value(&builder, g_variant_new_strv(row, -1));
    }
    g_autoptr(GVariant) rows = g_variant_ref_sink(g_variant_builder_end(&builder));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(rows);
    BnMapOrigin origin = {BN_SINGLETON_ID, snapshot->seed, snapshot->map_id, bytes};
    const BnMapOrigin *stored = bn_map_origin_get(store, BN_SINGLETON_ID);
    if (!stored || !bn_record_equal(BN_MAP_ORIGIN, stored, &origin))
        bn_map_origin_put(store, &origin);
}

BnSnapshot *bn_snapshot_load(BnStore *store)
{
    const BnMapOrigin *origin = bn_map_origin_get(store, BN_SINGLETON_ID);
    if (!origin)
        return nullptr;
    BnSnapshot *snapshot = bn_snapshot_new(origin->seed, origin->map_id);
    g_autoptr(GVariant) rows = g_variant_ref_sink(
        g_variant_new_from_bytes(G_VARIANT_TYPE(ENTRIES_TYPE), origin->entries, false));
    for (gsize i = 0; i < g_variant_n_children(rows); i++) {
        g_autoptr(GVariant) child = g_variant_get_child_value(rows, i);
        gsize length = 0;
        g_autofree const char **row = g_variant_get_strv(child, &length);
        const BnTrackedKind *tracked = length ? find_tracked_kind(row[0]) : nullptr;
        if (tracked && length == HEADER_LENGTH + g_strv_length((GStrv)tracked->fields))
            append_entry(snapshot, (BnSnapshotEntry){tracked, g_strdup(row[1]),
                                                     g_ascii_strtoll(row[2], nullptr, 10),
                                                     g_strdupv((GStrv)row + HEADER_LENGTH)});
    }
    return snapshot;
}
