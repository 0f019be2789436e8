#include "campaign/visibility/audience.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/lookup.h"
#include "store/query.h"

/* The `known_to` value of a relation that only the GM knows. An empty value means the relation's
 * two realms. */
static const char NO_REALMS[] = "none";

void bn_audience_value_clear(BnAudienceValue *audience)
{
    g_clear_pointer(&audience->realm_list, g_free);
}

char *bn_audience_format(BnStore *store, const BnAudienceValue *audience)
{
    if (audience->scope == BN_AUDIENCE_PUBLIC)
        return g_strdup(_("Everyone"));

    g_autoptr(GString) names = g_string_new(nullptr);
    BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
        if (audience->scope == BN_AUDIENCE_REALM &&
            bn_realm_list_contains(audience->realm_list, realm->id))
            g_string_append_printf(names, "%s%s", names->len ? C_("between items", ", ") : "",
                                   realm->name);
    return g_strdup(names->len ? names->str : _("The GM"));
}

BnAudienceValue bn_entry_get_audience(const BnEntry *entry)
{
    return (BnAudienceValue){entry->audience, *entry->known_to
                                                  ? g_strdup(entry->known_to)
                                                  : bn_realm_list_from_ids(&entry->realm, 1)};
}

BnAudienceValue bn_relation_get_audience(const BnRelation *relation)
{
    bool is_gm_only = g_str_equal(relation->known_to, NO_REALMS);
    BnAudience secret_scope = is_gm_only ? BN_AUDIENCE_GM : BN_AUDIENCE_REALM;

    return (BnAudienceValue){
        relation->secret ? secret_scope : BN_AUDIENCE_PUBLIC,
        *relation->known_to && !is_gm_only
            ? g_strdup(relation->known_to)
            : bn_realm_list_from_ids((BnId[]){relation->realm, relation->other}, 2)};
}

bool bn_entry_is_known_to(const BnEntry *entry, BnId viewer_id)
{
    if (entry->audience != BN_AUDIENCE_REALM)
        return entry->audience == BN_AUDIENCE_PUBLIC;
    return *entry->known_to ? bn_realm_list_contains(entry->known_to, viewer_id)
                            : viewer_id && viewer_id == entry->realm;
}

bool bn_relation_is_known_to(const BnRelation *relation, BnId viewer_id)
{
    if (!relation->secret)
        return true;
    return *relation->known_to ? bn_realm_list_contains(relation->known_to, viewer_id)
                               : viewer_id == relation->realm || viewer_id == relation->other;
}

/* Returns record `id` if it exists and `audience` is valid; otherwise sets `error` and returns
 * nullptr. */
static const void *get_target(BnStore *store, const BnKind *kind, BnId id,
                              const BnAudienceValue *audience, GError **error)
{
    const void *record = bn_store_get(store, kind, id);

    if (!record)
        bn_set_not_found_error(kind, id, error);
    else if (audience->scope == BN_AUDIENCE_REALM &&
             (!audience->realm_list || !*audience->realm_list))
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("Choose at least one realm."));
    else
        return record;
    return nullptr;
}

static BnEntry copy_with_audience(const BnEntry *entry, const BnAudienceValue *audience)
{
    BnEntry changed = *entry;

    changed.audience = audience->scope;
    changed.known_to = audience->scope == BN_AUDIENCE_REALM ? audience->realm_list : "";
    changed.summary = "";
    return changed;
}

bool bn_entry_set_audience(BnCommand *command, BnId entry_id, const BnAudienceValue *audience,
                           GError **error)
{
    const BnEntry *entry = get_target(command->store, BN_ENTRY, entry_id, audience, error);
    if (!entry)
        return false;

    BnEntry changed = copy_with_audience(entry, audience);
    changed.follows_battle = false;
    bn_entry_put(command->store, &changed);
    return true;
}

/* Returns another relation between the same two realms, or nullptr. A secret relation can coexist
 * with a public one. */
static const BnRelation *find_other_relation(BnStore *store, const BnRelation *relation)
{
    static const char *const link_fields[] = {"realm", "other"};

    for (gsize i = 0; i < G_N_ELEMENTS(link_fields); i++)
        BN_FOREACH (BnRelation, other,
                    bn_store_list_linked(store, BN_RELATION, link_fields[i], relation->realm))
            if (other != relation &&
                (other->realm == relation->other || other->other == relation->other))
                return other;
    return nullptr;
}

bool bn_relation_set_audience(BnCommand *command, BnId relation_id, const BnAudienceValue *audience,
                              GError **error)
{
    const BnRelation *relation =
        get_target(command->store, BN_RELATION, relation_id, audience, error);
    if (!relation)
        return false;

    BnRelation changed = *relation;
    changed.secret = audience->scope != BN_AUDIENCE_PUBLIC;

    const BnRelation *other = changed.secret != relation->secret
                                  ? find_other_relation(command->store, relation)
                                  : nullptr;
    if (other && changed.secret)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("These realms have a secret relation already, #%s. Change that one."),
                            bn_format_plain(other->id).text);
    if (other)
        bn_store_delete(command->store, BN_RELATION, other->id);
    changed.known_to = audience->scope == BN_AUDIENCE_GM ? NO_REALMS : audience->realm_list;
    bn_relation_put(command->store, &changed);
    return true;
}

/* Returns the latest entry on the relation between the two realms whose id is at most `max_id`, or
 * nullptr. */
static const BnEntry *find_relation_entry(BnStore *store, BnId realm_id, BnId other_id, BnId max_id)
{
    BnQuery query = {BN_ENTRY,
                     {{"topic", .number = BN_TOPIC_RELATIONS},
                      {"realm", .number = realm_id, .or_field = "other_realm"},
                      {"realm", .number = other_id, .or_field = "other_realm"},
                      {"id", BN_AT_MOST, .number = max_id}},
                     .descending = true,
                     .limit = 1};
    g_autoptr(GPtrArray) entries = bn_query_fetch_records(store, &query);

    return entries->len ? entries->pdata[0] : nullptr;
}

const BnEntry *bn_relation_find_entry(BnStore *store, BnId realm_id, BnId other_id)
{
    return find_relation_entry(store, realm_id, other_id, BN_MAX_ID);
}

static bool have_same_stance(const BnRelation *before, const BnRelation *after)
{
    bool is_directed = before->stance == BN_STANCE_VASSAL || before->stance == BN_STANCE_LIEGE;

    if (!is_directed || before->realm == after->realm)
        return before->stance == after->stance;
    return after->stance ==
           (before->stance == BN_STANCE_VASSAL ? BN_STANCE_LIEGE : BN_STANCE_VASSAL);
}

/* `last_old_entry` is the highest entry id that precedes the change from `before`. */
static void reconcile_relation(BnStore *store, const BnRelation *before, const BnRelation *relation,
                               BnId last_old_entry)
{
    if (!relation->secret) {
        BnRelation published = *relation;
        published.known_to = "";
        bn_relation_put(store, &published);
    }
    if (!have_same_stance(before, relation) ||
        (before->secret == relation->secret && g_str_equal(before->known_to, relation->known_to)))
        return;

    const BnEntry *entry =
        find_relation_entry(store, relation->realm, relation->other, last_old_entry);
    /* If this command wrote a new public announcement, the earlier secret entry stays secret. */
    if (entry && (relation->secret ||
                  entry == bn_relation_find_entry(store, relation->realm, relation->other))) {
        g_auto(BnAudienceValue) audience = bn_relation_get_audience(relation);
        BnEntry changed = copy_with_audience(entry, &audience);
        bn_entry_put(store, &changed);
    }
}

void bn_reconcile_relation_audiences(BnCommand *command, guint first_write)
{
    BnStore *store = command->store;
    guint end = bn_store_get_write_count(store);
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);
    BnId last_old_entry = BN_MAX_ID;

    for (guint i = first_write; i < end; i++) {
        BnWrite write = bn_store_get_write(store, i);
        if (write.kind == BN_ENTRY && !write.before)
            last_old_entry = MIN(last_old_entry, write.id - 1);
    }
    for (guint i = first_write; i < end; i++) {
        BnWrite write = bn_store_get_write(store, i);
        const BnRelation *relation =
            write.kind == BN_RELATION ? bn_relation_get(store, write.id) : nullptr;
        if (relation && g_hash_table_add(visited, (gpointer)relation) && write.before)
            reconcile_relation(store, write.before, relation, last_old_entry);
    }
}
