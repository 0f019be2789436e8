#include "app/search/search-provider.h"

#include "app/pages/pages.h"
#include "app/session/actions.h"
#include "app/widgets/text-match.h"
#include "campaign/visibility/columns.h"
#include "store/query.h"
#include "store/records/own-values.h"
#include "store/records/war.h"

constexpr int MAX_RESULTS_PER_LOG = 20;
constexpr int MIN_EXTENDED_QUERY_LENGTH = 3;

struct BnSearchProvider {
    BnSession *session;
    GPtrArray *primary_index;   /* elements are BnSearchResult * */
    GPtrArray *secondary_index; /* secondary records and notes; nullptr until an extended search */
    GPtrArray *log_results;
    GPtrArray *results;
};

static const BnKind *const world_kinds[] = {BN_REALM, BN_ARMY, BN_CHARACTER, BN_COUNTY,
                                            BN_SETTLEMENT};

static void result_free(gpointer data)
{
    BnSearchResult *result = data;
    g_free(result->title);
    g_free(result->key);
    g_free(result->notes_key);
    g_free(result);
}

/* Appends a copy of `result` to `results` and returns the copy. Takes ownership of `result.title`.
 */
static BnSearchResult *add_result(GPtrArray *results, BnSearchResult result)
{
    result.key = bn_search_key_from_text(result.title);
    g_ptr_array_add(results, g_memdup2(&result, sizeof result));
    return results->pdata[results->len - 1];
}

static void index_actions(BnSearchProvider *provider, bool requires_selection)
{
    for (guint i = 0; i < bn_get_actions()->len; i++) {
        const BnAction *action = bn_get_actions()->pdata[i];
        if ((action->kind != nullptr) == requires_selection &&
            !g_str_equal(action->name, "search") && bn_action_is_enabled(action, provider->session))
            add_result(provider->primary_index,
                       (BnSearchResult){bn_action_format_title(action), .action = action});
    }
}

BnSearchProvider *bn_search_provider_new(BnSession *session)
{
    BnSearchProvider *provider = g_new(BnSearchProvider, 1);
    *provider = (BnSearchProvider){session, g_ptr_array_new_with_free_func(result_free), nullptr,
                                   g_ptr_array_new_with_free_func(result_free), g_ptr_array_new()};
    index_actions(provider, true);
    for (guint i = 0; i < bn_get_pages()->len; i++) {
        const BnPage *page = bn_get_pages()->pdata[i];
        add_result(provider->primary_index,
                   (BnSearchResult){g_strdup(_(page->title)), .page = page});
    }
    index_actions(provider, false);

    BnCampaign *campaign = bn_session_get_campaign(session);
    for (gsize i = 0; i < G_N_ELEMENTS(world_kinds); i++) {
        BN_FOREACH (void, record,
                    bn_store_list_all(bn_campaign_get_store(campaign), world_kinds[i])) {
            BnId id = bn_record_get_id(record);
            add_result(provider->primary_index,
                       (BnSearchResult){bn_record_format_title(campaign, world_kinds[i], id),
                                        .kind = world_kinds[i], .id = id});
        }
    }
    return provider;
}

void bn_search_provider_free(BnSearchProvider *provider)
{
    g_ptr_array_unref(provider->primary_index);
    g_clear_pointer(&provider->secondary_index, g_ptr_array_unref);
    g_ptr_array_unref(provider->log_results);
    g_ptr_array_unref(provider->results);
    g_free(provider);
}

/* Appends the own text and choice values of `record`, and the names of its set own flags. */
static void append_own_values(GString *text, const GPtrArray *fields, const void *record)
{
    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        if (field->type == BN_OWN_NUMBER || bn_own_value_is_default(field, record))
            continue;

        g_autofree char *value = bn_own_value_get_text(field, record);
        g_string_append_printf(text, " %s", field->type == BN_OWN_FLAG ? field->name : value);
    }
}

static void index_notes(BnSearchProvider *provider, const BnKind *kind)
{
    BnCampaign *campaign = bn_session_get_campaign(provider->session);
    const BnField *notes = bn_kind_find_field(kind, "notes");
    const BnField *gm_notes = bn_kind_find_field(kind, "gm_notes");
    BN_FOREACH (void, record, bn_store_list_all(bn_campaign_get_store(campaign), kind)) {
        g_autoptr(GString) own_values = g_string_new(nullptr);

        append_own_values(own_values, bn_own_field_list(bn_campaign_get_store(campaign), kind),
                          record);
        if (!*bn_field_get_text(notes, record) && !*bn_field_get_text(gm_notes, record) &&
            !own_values->len)
            continue;
        BnId id = bn_record_get_id(record);
        BnSearchResult *result = add_result(
            provider->secondary_index,
            (BnSearchResult){bn_record_format_title(campaign, kind, id), .kind = kind, .id = id});
        g_autofree char *text =
            g_strjoin(" ", result->title, bn_field_get_text(notes, record),
                      bn_field_get_text(gm_notes, record), own_values->str, nullptr);
        result->notes_key = bn_search_key_from_text(text);
    }
}

static void index_named_records(BnSearchProvider *provider, const BnKind *kind)
{
    const BnField *name = bn_kind_find_field(kind, "name");
    BN_FOREACH (void, record, bn_store_list_all(bn_session_get_store(provider->session), kind))
        if (*bn_field_get_text(name, record))
            add_result(provider->secondary_index,
                       (BnSearchResult){g_strdup(bn_field_get_text(name, record)), .kind = kind,
                                        .id = bn_record_get_id(record)});
}

static void build_secondary_index(BnSearchProvider *provider)
{
    provider->secondary_index = g_ptr_array_new_with_free_func(result_free);
    if (bn_session_is_editable(provider->session)) {
        index_named_records(provider, BN_REMINDER);
        index_named_records(provider, BN_UNIT_TEMPLATE);
        index_named_records(provider, BN_RECURRING);
    }
    index_named_records(provider, BN_CONTINGENT);
    for (gsize i = 0; i < G_N_ELEMENTS(world_kinds); i++)
        index_notes(provider, world_kinds[i]);
}

static void search_secondary_index(BnSearchProvider *provider, char **terms)
{
    if (!provider->secondary_index)
        build_secondary_index(provider);
    BN_FOREACH (BnSearchResult, result, g_ptr_array_ref(provider->secondary_index)) {
        bool name_matches = bn_search_key_matches(result->key, terms);
        /* A record with notes whose name matches was already added from the primary index. */
        if (result->notes_key ? !name_matches && bn_search_key_matches(result->notes_key, terms)
                              : name_matches)
            g_ptr_array_add(provider->results, (gpointer)result);
    }
}

/* Adds the most recent matches in the on-disk table of `kind`. A result's title is the "name" field
 * or, if `kind` has none, the "text" field. */
static void search_log(BnSearchProvider *provider, const BnKind *kind, const char *query_text)
{
    const BnField *field = bn_kind_find_field(kind, "name");
    field = field ? field : bn_kind_find_field(kind, "text");
    if (!field)
        return;
    BnQuery query = {kind, .search = query_text, .descending = true, .limit = MAX_RESULTS_PER_LOG};
    BN_FOREACH (void, record,
                bn_query_fetch_records(bn_session_get_store(provider->session), &query)) {
        BnSearchResult result = {g_strdup(bn_field_get_text(field, record)), .kind = kind,
                                 .id = bn_record_get_id(record)};
        g_ptr_array_add(provider->results, add_result(provider->log_results, result));
    }
}

typedef enum : int {
    RANK_EXACT,
    RANK_PREFIX,
    RANK_SUBSTRING,
    N_RANKS,
} Rank;

static Rank get_match_rank(const char *key, const char *query_key)
{
    if (!g_str_has_prefix(key, query_key))
        return RANK_SUBSTRING;
    return key[strlen(query_key)] ? RANK_PREFIX : RANK_EXACT;
}

const GPtrArray *bn_search_provider_find_results(BnSearchProvider *provider, const char *query_text,
                                                 bool extended)
{
    g_auto(GStrv) terms = bn_search_split_terms(query_text);
    g_autofree char *query_key = g_strjoinv(" ", terms);
    g_ptr_array_set_size(provider->results, 0);
    g_ptr_array_set_size(provider->log_results, 0);
    for (Rank rank = 0; rank < N_RANKS; rank++) {
        for (guint i = 0; i < provider->primary_index->len; i++) {
            BnSearchResult *result = provider->primary_index->pdata[i];
            if ((*terms || !result->kind) && get_match_rank(result->key, query_key) == rank &&
                bn_search_key_matches(result->key, terms))
                g_ptr_array_add(provider->results, result);
        }
    }
    if (!extended || strlen(query_key) < MIN_EXTENDED_QUERY_LENGTH)
        return provider->results;

    search_secondary_index(provider, terms);
    for (guint i = 0; i < bn_get_pages()->len; i++) {
        const BnKind *kind = ((const BnPage *)bn_get_pages()->pdata[i])->record_kind;
        if (kind && kind->flags & BN_KIND_ON_DISK)
            search_log(provider, kind, query_text);
    }
    return provider->results;
}
