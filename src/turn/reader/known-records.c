#include "turn/reader/known-records.h"

#include "campaign/core/kingdoms.h"
#include "campaign/visibility/policy.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "store/cache.h"
#include "store/records/battle.h"

#include <string.h>

static void free_record(gpointer data)
{
    BnKnownRecord *record = data;
    g_clear_pointer(&record->settlements, g_ptr_array_unref);
    g_free(record);
}

BnKnownRecord *bn_known_records_find(const BnKnownRecords *known, const BnKind *kind, BnId id)
{
    return id ? g_hash_table_lookup(known->by_record, bn_store_get(known->store, kind, id))
              : nullptr;
}

/* `stored` is nullptr for a future army. */
static BnKnownRecord *add_record(BnKnownRecords *known, const BnKind *kind, const void *stored,
                                 const char *name, BnId realm)
{
    BnKnownRecord *record = g_new(BnKnownRecord, 1);

    *record = (BnKnownRecord){kind, stored ? bn_record_get_id(stored) : 0,
                              g_string_chunk_insert(known->strings, name),
                              .realm = bn_known_records_find(known, BN_REALM, realm)};
    g_ptr_array_add(known->records, record);
    if (stored)
        g_hash_table_insert(known->by_record, (gpointer)stored, record);
    if (kind == BN_ARMY)
        g_ptr_array_add(known->armies, record);
    return record;
}

static void add_geography(BnKnownRecords *known)
{
    BN_FOREACH (BnCounty, county, bn_store_list_all(known->store, BN_COUNTY)) {
        BnKnownRecord *record = add_record(known, BN_COUNTY, county, county->name, county->realm);
        record->county = record;
    }
    BN_FOREACH (BnSettlement, settlement, bn_store_list_all(known->store, BN_SETTLEMENT)) {
        BnKnownRecord *record =
            add_record(known, BN_SETTLEMENT, settlement, settlement->name, settlement->realm);
        record->county = bn_known_records_find(known, BN_COUNTY, settlement->county);
        if (!record->county)
            continue;
        if (!record->county->settlements)
            record->county->settlements = g_ptr_array_new();
        g_ptr_array_add(record->county->settlements, record);
    }
}

static BnId get_id(const BnKnownRecord *record)
{
    return record ? record->id : 0;
}

/* Compares only public values, except for the viewer's own armies, whose order it knows. */
static int compare_armies(gconstpointer left_army, gconstpointer right_army, gpointer viewer)
{
    const BnKnownRecord *left = *(BnKnownRecord *const *)left_army,
                        *right = *(BnKnownRecord *const *)right_army;
    int order = (right->realm == viewer) - (left->realm == viewer);

    if (order || left->realm == viewer)
        return order;
    BnId left_ids[] = {get_id(left->realm), get_id(left->county)};
    BnId right_ids[] = {get_id(right->realm), get_id(right->county)};
    for (gsize i = 0; i < G_N_ELEMENTS(left_ids) && !order; i++)
        order = bn_compare_ids(&left_ids[i], &right_ids[i]);
    return order ? order : strcmp(left->name, right->name);
}

static void add_armies(BnKnownRecords *known, const BnPolicy *policy)
{
    BnStore *store = known->store;

    BN_FOREACH (BnArmy, army, bn_store_list_all(store, BN_ARMY)) {
        BnAccess access = bn_policy_get_access(policy, BN_ARMY, army);
        if (access == BN_ACCESS_NONE)
            continue;

        const BnSighting *sighting = bn_policy_get_sighting(policy, army->id);
        const char *reported_name = sighting ? sighting->name : "";
        BnKnownRecord *record =
            add_record(known, BN_ARMY, army,
                       access == BN_ACCESS_PUBLIC ? reported_name : army->name, army->realm);
        record->county = bn_known_records_find(known, BN_COUNTY, army->county);
        if (access != BN_ACCESS_OWNER)
            continue;

        const BnMarch *march = bn_army_find_march(store, army->id);
        const BnSiege *siege = bn_siege_find_by_besieger(store, army->id);
        record->destination =
            bn_known_records_find(known, BN_COUNTY, march ? march->destination : 0);
        record->besieged_settlement =
            bn_known_records_find(known, BN_SETTLEMENT, siege ? siege->settlement : 0);
    }
    g_ptr_array_sort_with_data(known->armies, compare_armies, known->realm);
}

static int get_rank_bonus(BnCampaign *campaign, const BnCharacter *character)
{
    const BnRank *rank = bn_ruleset_find_rank(bn_campaign_get_rules(campaign), character->rank);
    return rank ? rank->bonus : 0;
}

/* Sets `*senior` to `record` if that has a higher rank, or the same rank and a higher level. */
static void update_senior(BnCampaign *campaign, BnKnownRecord **senior, BnKnownRecord *record)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnCharacter *candidate = bn_character_get(store, record->id);
    const BnCharacter *current = *senior ? bn_character_get(store, (*senior)->id) : nullptr;
    int difference =
        current ? get_rank_bonus(campaign, candidate) - get_rank_bonus(campaign, current) : 1;

    if (difference > 0 || (!difference && candidate->level > current->level))
        *senior = record;
}

static void add_characters(BnKnownRecords *known, BnCampaign *campaign, const BnPolicy *policy)
{
    BN_FOREACH (BnCharacter, character, bn_store_list_all(known->store, BN_CHARACTER)) {
        BnAccess access = bn_policy_get_access(policy, BN_CHARACTER, character);
        if (access == BN_ACCESS_NONE || character->status == BN_STATUS_DEAD)
            continue;

        BnKnownRecord *record =
            add_record(known, BN_CHARACTER, character, character->name, character->realm);
        const BnArmy *army = bn_army_get(known->store, character->army);
        if (access == BN_ACCESS_PUBLIC || character->status == BN_STATUS_CAPTURED)
            continue;
        if (army && bn_policy_get_access(policy, BN_ARMY, army) >= BN_ACCESS_FRIEND) {
            record->army = bn_known_records_find(known, BN_ARMY, army->id);
            update_senior(campaign, &record->army->commander, record);
        }
        if (access == BN_ACCESS_OWNER)
            update_senior(campaign, &known->ruler, record);
    }
}

static void *create_scratch_store(BnStore *store)
{
    return bn_store_new();
}

/* Creating a store's tables costs more than reading a post, so one empty store is reused. */
static const BnCacheType scratch_store_type = {.build = create_scratch_store,
                                               .free = (GDestroyNotify)bn_store_free};

/* Returns the scratch store of `store` in an open transaction, with the realms and the relations
 * that `policy` lets its viewer know. The caller rolls it back. */
static BnStore *copy_known_relations(BnStore *store, const BnPolicy *policy)
{
    const BnKind *const kinds[] = {BN_REALM, BN_RELATION};
    BnStore *copy = bn_store_get_cached(store, &scratch_store_type);

    if (!bn_store_begin(copy, nullptr))
        return copy;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        BN_FOREACH (void, record, bn_store_list_all(store, kinds[i]))
            if (bn_policy_get_access(policy, kinds[i], record) != BN_ACCESS_NONE)
                bn_store_put(copy, kinds[i], record);
    return copy;
}

static BnKnownRecords *create_empty_records(BnStore *store)
{
    BnKnownRecords *known = g_new(BnKnownRecords, 1);

    *known = (BnKnownRecords){.records = g_ptr_array_new_with_free_func(free_record),
                              .armies = g_ptr_array_new(),
                              .by_record = g_hash_table_new(nullptr, nullptr),
                              .store = store,
                              .strings = g_string_chunk_new(4096)};
    return known;
}

BnKnownRecords *bn_known_records_new_for_own_armies(BnCampaign *campaign, BnId realm)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnKnownRecords *known = create_empty_records(store);

    known->realm = add_record(known, BN_REALM, bn_realm_get(store, realm),
                              bn_store_get_record_name(store, BN_REALM, realm), 0);
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "realm", realm)) {
        const BnCounty *county = bn_county_get(store, army->county);
        if (county && !bn_known_records_find(known, BN_COUNTY, county->id))
            add_record(known, BN_COUNTY, county, county->name, 0);
        add_record(known, BN_ARMY, army, army->name, realm)->county =
            bn_known_records_find(known, BN_COUNTY, army->county);
    }
    return known;
}

BnKnownRecords *bn_known_records_new(BnCampaign *campaign, BnId realm)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnPolicy) policy = bn_policy_new(store, realm);
    BnStore *relations = copy_known_relations(store, policy);
    BnKnownRecords *known = create_empty_records(store);

    bn_policy_load_relations(policy, relations);
    BN_FOREACH (BnRealm, other, bn_store_list_all(store, BN_REALM)) {
        BnKnownRecord *record = add_record(known, BN_REALM, other, other->name, 0);
        record->realm = record;
        record->is_friendly = bn_are_realms_friendly(relations, realm, other->id);
    }
    bn_store_rollback(relations);
    known->realm = bn_known_records_find(known, BN_REALM, realm);
    add_geography(known);
    add_armies(known, policy);
    add_characters(known, campaign, policy);
    BN_FOREACH (BnUnitTemplate, unit_template, bn_store_list_all(store, BN_UNIT_TEMPLATE))
        add_record(known, BN_UNIT_TEMPLATE, unit_template, unit_template->name, 0);
    return known;
}

void bn_known_records_free(BnKnownRecords *known)
{
    g_ptr_array_unref(known->armies);
    g_ptr_array_unref(known->records);
    g_hash_table_unref(known->by_record);
    g_clear_pointer(&known->battle_side_names, g_hash_table_unref);
    g_string_chunk_free(known->strings);
    g_free(known);
}

/* Returns a new set of the names of the foreign sides in the battles that the viewer knows in full.
 */
static GHashTable *collect_battle_side_names(const BnKnownRecords *known)
{
    g_autoptr(BnPolicy) policy = bn_policy_new(known->store, known->realm->id);
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);

    BN_FOREACH (BnStoredBattle, battle, bn_store_list_all(known->store, BN_STORED_BATTLE)) {
        if (bn_policy_get_access(policy, BN_STORED_BATTLE, battle) < BN_ACCESS_FRIEND)
            continue;
        if (battle->attacker_realm != known->realm->id)
            g_hash_table_add(names, g_strdup(battle->attacker));
        if (battle->defender_realm != known->realm->id)
            g_hash_table_add(names, g_strdup(battle->defender));
    }
    return names;
}

static gboolean matches_side_name(gpointer side_name, gpointer value, gpointer name)
{
    return g_str_match_string(name, side_name, true);
}

bool bn_known_records_has_battle_side(BnKnownRecords *known, const char *name)
{
    if (!known->battle_side_names)
        known->battle_side_names = collect_battle_side_names(known);
    return g_hash_table_find(known->battle_side_names, matches_side_name, (gpointer)name) !=
           nullptr;
}

BnKnownRecord *bn_known_records_add_future_army(BnKnownRecords *known, const char *name,
                                                BnKnownRecord *county)
{
    BnKnownRecord *army = add_record(known, BN_ARMY, nullptr, name, known->realm->id);
    army->county = county;
    return army;
}

void bn_known_records_reset(BnKnownRecords *known)
{
    for (guint i = known->armies->len; i > 0; i--) {
        BnKnownRecord *army = known->armies->pdata[i - 1];
        army->ordered_destination = nullptr;
        if (!army->id) {
            /* The name index skips a record without words. */
            army->word_count = 0;
            g_ptr_array_remove_index(known->armies, i - 1);
        }
    }
}
