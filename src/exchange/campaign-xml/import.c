#include "base/error.h"
#include "base/text.h"
#include "campaign/integrity/integrity-check.h"
#include "exchange/campaign-xml/campaign-xml.h"
#include "exchange/campaign-xml/element.h"
#include "exchange/campaign-xml/name.h"
#include "exchange/campaign-xml/own-values.h"
#include "store/query.h"
#include "store/spent-id.h"

#include <string.h>

/* The fraction of the progress range for reading; the rest is for the integrity check. */
constexpr double READ_PROGRESS_FRACTION = 0.9;

typedef struct {
    const BnKind *kind;
    BnId id;
} RecordKey;

typedef struct {
    RecordKey from;
    BnId to;
} IdRemapping;

typedef struct {
    BnStore *store;
    GHashTable *seen;             /* set of RecordKey */
    GHashTable *unresolved_links; /* maps the RecordKey of a link target that has not been read yet
                                     to the link's line */
    GArray *remappings;           /* IdRemapping elements */
    GPtrArray *spent_ids; /* BnSpentId; stored last, because deleting records also writes them */
    BnPendingOwnValues *own_values;
    BnJob *job;
    gint64 read_count, element_count;
    GError *cancel_error;
} ImportContext;

static guint hash_key(gconstpointer data)
{
    const RecordKey *key = data;
    return g_direct_hash(key->kind) * 31 + (guint)key->id;
}

static gboolean are_keys_equal(gconstpointer a, gconstpointer b)
{
    const RecordKey *first = a, *second = b;
    return first->kind == second->kind && first->id == second->id;
}

static void free_spent_id(gpointer record)
{
    bn_record_free(BN_SPENT_ID, record);
}

/* Stores `record`, of a kind without undo. If a different record has its id, stores it under a new
 * id instead and records the remapping. */
static void insert_record_without_overwriting(ImportContext *context, const BnKind *kind,
                                              void *record)
{
    IdRemapping remapping = {{kind, bn_record_get_id(record)}, 0};
    const void *existing = bn_store_get(context->store, kind, remapping.from.id);

    if (existing && !bn_record_equal(kind, existing, record))
        *(BnId *)record = 0;
    remapping.to = bn_store_put(context->store, kind, record);
    if (remapping.to != remapping.from.id)
        g_array_append_val(context->remappings, remapping);
}

static void record_unresolved_links(ImportContext *context, const BnKind *kind, const void *record,
                                    long line)
{
    for (const BnField *field = kind->fields; field->name; field++) {
        if (field->type != BN_FIELD_LINK || (field->flags & BN_FIELD_WEAK_REFERENCE))
            continue;
        RecordKey key = {field->target, bn_field_get_number(field, record)};
        if (key.id && !g_hash_table_contains(context->seen, &key))
            g_hash_table_insert(context->unresolved_links, g_memdup2(&key, sizeof key),
                                GINT_TO_POINTER(line));
    }
}

static bool check_links_resolved(const ImportContext *context, const char *source, GError **error)
{
    GHashTableIter iter;
    gpointer found_key, line;

    g_hash_table_iter_init(&iter, context->unresolved_links);
    if (!g_hash_table_iter_next(&iter, &found_key, &line))
        return true;

    const RecordKey *key = found_key;
    return bn_set_error(error, BN_ERROR_INVALID, _("%s, line %d: no <%s> has the id “%s”"), source,
                        GPOINTER_TO_INT(line), bn_xml_name_from_identifier(key->kind->name).text,
                        bn_format_plain(key->id).text);
}

static void check_version(ImportContext *context, BnXml *xml, const xmlNode *root)
{
    bn_xml_require_attributes(xml, root, "version");

    gint64 version = bn_xml_get_integer(xml, root, "version", 1, G_MAXINT, 1);
    if (version > BN_CAMPAIGN_XML_VERSION)
        bn_xml_set_error(xml, root, _("version “%s” is from a newer Banneret"),
                         bn_xml_get_string(root, "version"));
    /* Version 1 predates enforcement of the name length limit on every path. A later export sets
     * "long-names" if it retains such names. */
    if (version == 1 || bn_xml_get_boolean(xml, root, "long-names", false))
        bn_store_allow_long_names(context->store);
}

static bool import_element(BnXml *xml, const xmlNode *element, gpointer data)
{
    ImportContext *context = data;
    const BnKind *kind = bn_element_get_kind(element);

    if (context->read_count++ == 0)
        check_version(context, xml, element->parent);
    if (!kind)
        bn_xml_set_error(xml, element, _("<%s> is not a known record kind"), element->name);

    void *record = kind && bn_xml_is_ok(xml) ? bn_element_read_record(xml, element, kind) : nullptr;
    if (!record)
        return false;

    RecordKey key = {kind, bn_record_get_id(record)};
    if (!g_hash_table_add(context->seen, g_memdup2(&key, sizeof key)))
        bn_xml_set_error(xml, element, _("another <%s> has the id “%s”"), element->name,
                         bn_format_plain(key.id).text);
    else if (kind == BN_SPENT_ID)
        g_ptr_array_add(context->spent_ids, bn_record_copy(kind, record));
    else if (kind->flags & BN_KIND_NO_UNDO)
        insert_record_without_overwriting(context, kind, record);
    else
        bn_store_put(context->store, kind, record);

    g_autoptr(GError) store_error = nullptr;
    if (!bn_store_check_status(context->store, &store_error) && store_error->code == BN_ERROR_LIMIT)
        bn_xml_set_error(xml, element, "%s", store_error->message);
    bn_pending_own_values_read(context->own_values, xml, element, kind, key.id);
    g_hash_table_remove(context->unresolved_links, &key);
    record_unresolved_links(context, kind, record, bn_xml_get_line(element));
    bn_record_free(kind, record);

    double fraction =
        (double)context->read_count / (double)MAX(context->element_count, context->read_count);
    return bn_job_report_progress(context->job, READ_PROGRESS_FRACTION * fraction,
                                  &context->cancel_error);
}

static void delete_unseen_records(ImportContext *context, const BnKind *kind)
{
    g_autoptr(GArray) ids = bn_query_fetch_ids(context->store, &(BnQuery){.kind = kind});

    for (guint i = 0; i < ids->len; i++) {
        RecordKey key = {kind, g_array_index(ids, BnId, i)};
        if (!g_hash_table_contains(context->seen, &key))
            bn_store_delete(context->store, kind, key.id);
    }
}

static void remap_links(ImportContext *context, const BnKind *kind, const BnField *link)
{
    g_autoptr(GPtrArray) records = bn_store_list_all(context->store, kind);

    for (guint i = 0; i < records->len; i++) {
        void *copy = bn_record_copy(kind, records->pdata[i]);
        RecordKey target = {link->target, bn_field_get_number(link, copy)};
        for (guint k = 0; k < context->remappings->len; k++)
            if (are_keys_equal(&g_array_index(context->remappings, IdRemapping, k).from, &target))
                bn_field_set_number(link, copy,
                                    g_array_index(context->remappings, IdRemapping, k).to);
        bn_store_put(context->store, kind, copy);
        bn_record_free(kind, copy);
    }
}

static void finish_replacement(ImportContext *context)
{
    for (const BnKind *const *kind = bn_kind_get_all(); *kind; kind++) {
        if (*kind != BN_SPENT_ID && !((*kind)->flags & BN_KIND_NO_UNDO))
            delete_unseen_records(context, *kind);
        for (const BnField *field = (*kind)->fields; field->name; field++)
            if (field->target && (field->target->flags & BN_KIND_NO_UNDO))
                remap_links(context, *kind, field);
    }
    delete_unseen_records(context, BN_SPENT_ID);
    for (guint i = 0; i < context->spent_ids->len; i++)
        bn_spent_id_put(context->store, context->spent_ids->pdata[i]);
}

static bool require_singleton(const ImportContext *context, const BnKind *kind, const char *source,
                              GError **error)
{
    return g_hash_table_contains(context->seen, &(RecordKey){kind, BN_SINGLETON_ID}) ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s has no <%s id=\"1\">"), source,
                        bn_xml_name_from_identifier(kind->name).text);
}

static bool check_imported_records(BnCommand *command, GError **error)
{
    if (!bn_campaign_check_status(command->campaign, error))
        return false;

    g_autoptr(GPtrArray) problems = bn_check_records(command->campaign);
    return problems->len == 0 ||
           bn_set_error(error, BN_ERROR_INVALID, "%s", (const char *)problems->pdata[0]);
}

/* Returns an estimate of the number of elements in `text`, for progress reporting. */
static gint64 count_elements(const char *text, gsize size)
{
    gint64 count = 0;

    for (const char *cursor = text; (cursor = memchr(cursor, '<', size - (gsize)(cursor - text)));
         cursor++)
        count += cursor + 1 < text + size && cursor[1] != '/';
    return count;
}

static bool has_content(BnStore *store)
{
    const BnKind *const kinds[] = {BN_REALM, BN_COUNTY, BN_SETTLEMENT, BN_ARMY, BN_CHARACTER};

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (bn_store_count_records(store, kinds[i]) > 0)
            return true;
    return false;
}

bool bn_campaign_xml_import(BnCommand *command, GBytes *bytes, const char *source, BnJob *job,
                            GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_key, are_keys_equal, g_free, nullptr);
    g_autoptr(GHashTable) unresolved_links =
        g_hash_table_new_full(hash_key, are_keys_equal, g_free, nullptr);
    g_autoptr(GArray) remappings = g_array_new(false, false, sizeof(IdRemapping));
    g_autoptr(GPtrArray) spent_ids = g_ptr_array_new_with_free_func(free_spent_id);
    g_autoptr(GArray) own_values = bn_pending_own_values_new();
    ImportContext context = {command->store,
                             seen,
                             unresolved_links,
                             remappings,
                             spent_ids,
                             own_values,
                             job,
                             .element_count = size ? count_elements(text, size) : 0};

    if (has_content(command->store))
        bn_command_add_warning(command,
                               _("%s replaces all the contents of “%s”. Undo restores them."),
                               source, bn_campaign_get_settings(command->campaign)->name);

    bool parsed = bn_xml_parse_stream(text, (gssize)size, source, "campaign",
                                      BN_MAX_CAMPAIGN_XML_BYTES, import_element, &context, error);
    if (context.cancel_error) {
        g_clear_error(error);
        g_propagate_error(error, context.cancel_error);
        return false;
    }
    if (!parsed || !require_singleton(&context, BN_SETTINGS, source, error) ||
        !require_singleton(&context, BN_HOUSE_RULES, source, error) ||
        !check_links_resolved(&context, source, error))
        return false;

    finish_replacement(&context);
    if (!bn_pending_own_values_store(own_values, command->store, source, error))
        return false;
    bn_command_mark_reconciled(command);
    if (check_imported_records(command, error))
        return bn_job_report_progress(job, 1, error);
    g_prefix_error(error, "%s: ", source);
    return false;
}
