#include "campaign/fields/descriptors.h"

#include "base/text.h"
#include "campaign/fields/own-fields.h"
#include "store/cache.h"

/* Protects the intern tables, which all threads share. */
static GMutex intern_mutex;
static GHashTable *descriptors_by_definition; /* const BnOwnField * to BnField * */
static GHashTable *interned_lists;            /* set of GBytes, each an array of BnField * */

static gboolean are_definitions_equal(gconstpointer a, gconstpointer b)
{
    return bn_record_equal(BN_OWN_FIELD, a, b);
}

static const BnChoice *create_choices(const BnOwnField *definition)
{
    g_auto(GStrv) names = bn_own_field_list_choices(definition);
    BnChoice *choices = g_new0(BnChoice, g_strv_length(names) + 2);

    choices[0] = (BnChoice){"", N_("None")};
    for (guint i = 0; names[i]; i++)
        choices[i + 1].key = choices[i + 1].label = g_intern_string(names[i]);
    return choices;
}

static const BnField *intern_descriptor(const BnOwnField *definition)
{
    BnField *descriptor = g_hash_table_lookup(descriptors_by_definition, definition);
    if (descriptor)
        return descriptor;

    BnOwnField *copy = bn_record_copy(BN_OWN_FIELD, definition);
    descriptor = g_new(BnField, 1);
    *descriptor = (BnField){.name = copy->name,
                            .label = copy->name,
                            .type = copy->type == BN_OWN_FLAG ? BN_FIELD_FLAG : BN_FIELD_TEXT,
                            .own = copy};
    if (copy->type == BN_OWN_CHOICE && *copy->choices) {
        descriptor->type = BN_FIELD_CHOICE;
        descriptor->choices = create_choices(copy);
    }
    g_hash_table_insert(descriptors_by_definition, copy, descriptor);
    return descriptor;
}

static gconstpointer intern_list(const BnKind *kind, const GPtrArray *definitions)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&intern_mutex);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();

    if (!interned_lists) {
        descriptors_by_definition = g_hash_table_new(g_int64_hash, are_definitions_equal);
        interned_lists = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    }
    for (const BnField *field = kind->fields; field->name; field++)
        g_ptr_array_add(fields, (gpointer)field);
    for (guint i = 0; i < definitions->len; i++)
        g_ptr_array_add(fields, (gpointer)intern_descriptor(definitions->pdata[i]));
    g_ptr_array_add(fields, nullptr);

    g_autoptr(GBytes) list = g_bytes_new(fields->pdata, fields->len * sizeof(gpointer));
    if (!g_hash_table_contains(interned_lists, list))
        g_hash_table_add(interned_lists, g_bytes_ref(list));
    return g_bytes_get_data(g_hash_table_lookup(interned_lists, list), nullptr);
}

static void *create_list_cache(BnStore *store)
{
    return g_hash_table_new(nullptr, nullptr);
}

const BnField *const *bn_store_get_fields(BnStore *store, const BnKind *kind)
{
    static const BnCacheType cache_type = {
        {BN_OWN_FIELD}, create_list_cache, (GDestroyNotify)g_hash_table_unref};
    GHashTable *lists_by_kind = bn_store_get_cached(store, &cache_type);
    gconstpointer list = g_hash_table_lookup(lists_by_kind, kind);

    if (!list) {
        list = intern_list(kind, bn_own_field_list(store, kind));
        g_hash_table_insert(lists_by_kind, (gpointer)kind, (gpointer)list);
    }
    return list;
}

const BnField *bn_store_find_field(BnStore *store, const BnKind *kind, const char *name)
{
    const BnField *built_in = bn_kind_find_field(kind, name);
    if (built_in && !(built_in->flags & BN_FIELD_INTERNAL))
        return built_in;

    BN_FOREACH_FIELD (field, store, kind)
        if (field->own && bn_matches_keyword(name, field->name))
            return field;
    return built_in;
}
