#include "campaign/visibility/policy.h"

#include "campaign/core/delta-log.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/visibility/audience.h"
#include "store/query.h"
#include "store/records/battle.h"
#include "store/records/dispatch.h"
#include "store/records/land.h"
#include "store/records/modifier.h"
#include "store/records/own-field.h"
#include "store/records/past.h"
#include "store/records/standing.h"
#include "store/records/turn.h"

/* The sets hold pointers to the records of `store`. */
struct BnPolicy {
    BnStore *store;
    BnId viewer_id;
    GHashTable *friends;          /* realms, the viewer included */
    GHashTable *watched_counties; /* the counties in which the viewer detects armies */
    GHashTable *host_armies; /* the armies that contain the viewer's men and whose realm is not at
                                war with the viewer */
    GHashTable *sightings;   /* the sightings that the viewer knows */
    GHashTable *latest_sightings; /* maps an army to the latest known report on it */
};

static void add_record(const BnPolicy *policy, GHashTable *set, const BnKind *kind, BnId id)
{
    const void *record = bn_store_get(policy->store, kind, id);

    if (record)
        g_hash_table_add(set, (gpointer)record);
}

static void watch_county_and_neighbours(const BnPolicy *policy, BnId county_id)
{
    GHashTable *watched = policy->watched_counties;

    add_record(policy, watched, BN_COUNTY, county_id);
    BN_FOREACH (BnLink, link, bn_store_list_linked(policy->store, BN_LINK, "county", county_id))
        add_record(policy, watched, BN_COUNTY, link->by_sea ? 0 : link->other);
    BN_FOREACH (BnLink, link, bn_store_list_linked(policy->store, BN_LINK, "other", county_id))
        add_record(policy, watched, BN_COUNTY, link->by_sea ? 0 : link->county);
}

static void load_watched_counties(const BnPolicy *policy)
{
    static const char *const holder_fields[] = {"realm", "occupier"};

    for (gsize i = 0; i < G_N_ELEMENTS(holder_fields); i++)
        BN_FOREACH (
            BnCounty, county,
            bn_store_list_linked(policy->store, BN_COUNTY, holder_fields[i], policy->viewer_id))
            watch_county_and_neighbours(policy, county->id);
    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(policy->store, BN_ARMY, "realm", policy->viewer_id))
        add_record(policy, policy->watched_counties, BN_COUNTY, army->county);
}

/* The set is filled on first use, because that loads every link. */
static bool is_county_watched(const BnPolicy *policy, BnId county_id)
{
    if (policy->viewer_id && !g_hash_table_size(policy->watched_counties))
        load_watched_counties(policy);
    return g_hash_table_contains(policy->watched_counties, bn_county_get(policy->store, county_id));
}

static bool is_viewer(const BnPolicy *policy, BnId realm_id)
{
    return realm_id && realm_id == policy->viewer_id;
}

static void load_sightings(BnPolicy *policy)
{
    BN_FOREACH (BnSighting, sighting, bn_store_list_all(policy->store, BN_SIGHTING)) {
        const BnEntry *entry = bn_entry_get(policy->store, sighting->entry);
        const BnArmy *army = bn_army_get(policy->store, sighting->army);

        if (entry ? !bn_entry_is_known_to(entry, policy->viewer_id)
                  : !is_viewer(policy, sighting->realm))
            continue;
        g_hash_table_add(policy->sightings, (gpointer)sighting);
        if (army && sighting->outcome == BN_SIGHTING_REPORT)
            g_hash_table_insert(policy->latest_sightings, (gpointer)army, (gpointer)sighting);
    }
}

BnPolicy *bn_policy_new(BnStore *store, BnId viewer_id)
{
    BnPolicy *policy = g_new(BnPolicy, 1);

    *policy = (BnPolicy){store,
                         viewer_id,
                         g_hash_table_new(nullptr, nullptr),
                         g_hash_table_new(nullptr, nullptr),
                         g_hash_table_new(nullptr, nullptr),
                         g_hash_table_new(nullptr, nullptr),
                         g_hash_table_new(nullptr, nullptr)};
    load_sightings(policy);
    return policy;
}

void bn_policy_free(BnPolicy *policy)
{
    g_hash_table_unref(policy->friends);
    g_hash_table_unref(policy->watched_counties);
    g_hash_table_unref(policy->host_armies);
    g_hash_table_unref(policy->sightings);
    g_hash_table_unref(policy->latest_sightings);
    g_free(policy);
}

void bn_policy_load_relations(BnPolicy *policy, BnStore *known_store)
{
    if (!policy->viewer_id)
        return;

    BN_FOREACH (BnRealm, realm, bn_store_list_all(policy->store, BN_REALM))
        if (bn_are_realms_friendly(known_store, policy->viewer_id, realm->id))
            g_hash_table_add(policy->friends, (gpointer)realm);
    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(policy->store, BN_CONTINGENT, "realm", policy->viewer_id)) {
        const BnArmy *army = bn_army_get(policy->store, contingent->army);
        if (army && !bn_are_realms_at_war(known_store, policy->viewer_id, army->realm))
            g_hash_table_add(policy->host_armies, (gpointer)army);
    }
}

const BnSighting *bn_policy_get_sighting(const BnPolicy *policy, BnId army_id)
{
    return g_hash_table_lookup(policy->latest_sightings, bn_army_get(policy->store, army_id));
}

/* ---- Records ---- */

static BnAccess grant_access_if(bool condition, BnAccess access)
{
    return condition ? access : BN_ACCESS_NONE;
}

static BnAccess get_realm_access(const BnPolicy *policy, BnId realm_id)
{
    if (is_viewer(policy, realm_id))
        return BN_ACCESS_OWNER;
    return g_hash_table_contains(policy->friends, bn_realm_get(policy->store, realm_id))
               ? BN_ACCESS_FRIEND
               : BN_ACCESS_PUBLIC;
}

static BnAccess get_settlement_access(const BnPolicy *policy, BnId settlement_id)
{
    const BnSettlement *settlement = bn_settlement_get(policy->store, settlement_id);
    return get_realm_access(policy, settlement ? settlement->realm : 0);
}

/* Returns the access level for the troops, march and siege of army `army_id`: at least
 * BN_ACCESS_FRIEND, or BN_ACCESS_NONE. */
static BnAccess get_army_content_access(const BnPolicy *policy, BnId army_id)
{
    const BnArmy *army = bn_army_get(policy->store, army_id);
    if (!army)
        return BN_ACCESS_NONE;

    BnAccess access = get_realm_access(policy, army->realm);
    if (access == BN_ACCESS_OWNER)
        return access;
    return grant_access_if(g_hash_table_contains(policy->host_armies, army) ||
                               (access == BN_ACCESS_FRIEND && !army->secret),
                           BN_ACCESS_FRIEND);
}

static BnAccess get_army_owner_access(const BnPolicy *policy, BnId army_id)
{
    return grant_access_if(get_army_content_access(policy, army_id) == BN_ACCESS_OWNER,
                           BN_ACCESS_OWNER);
}

static BnAccess get_army_access(const BnPolicy *policy, const BnArmy *army)
{
    BnAccess access = get_army_content_access(policy, army->id);
    if (access != BN_ACCESS_NONE || army->secret)
        return access;
    return grant_access_if(is_county_watched(policy, army->county) &&
                               bn_army_count_men(policy->store, army->id),
                           BN_ACCESS_PUBLIC);
}

static BnAccess get_character_access(const BnPolicy *policy, const BnCharacter *character)
{
    BnAccess access = get_realm_access(policy, character->realm);

    if (access >= BN_ACCESS_FRIEND)
        return access;
    if (get_army_content_access(policy, character->army) != BN_ACCESS_NONE)
        return BN_ACCESS_FRIEND;
    return grant_access_if(*character->notes || is_viewer(policy, character->captor),
                           BN_ACCESS_PUBLIC);
}

/* Friendly realms see the wounded as part of an army or garrison. Captives are known to their own
 * realm, to the realm whose army or settlement they were in, and to the captor. */
static BnAccess get_absence_access(const BnPolicy *policy, const BnAbsence *absence)
{
    if (is_viewer(policy, absence->realm))
        return BN_ACCESS_OWNER;

    BnAccess origin_access = absence->army ? get_army_content_access(policy, absence->army)
                                           : get_settlement_access(policy, absence->settlement);
    if (origin_access >=
        (absence->state == BN_ABSENCE_WOUNDED ? BN_ACCESS_FRIEND : BN_ACCESS_OWNER))
        return BN_ACCESS_FRIEND;
    return grant_access_if(is_viewer(policy, absence->captor), BN_ACCESS_PUBLIC);
}

/* A realm friendly to the settlement's owner has only public access once the siege is no longer
 * ongoing. */
static BnAccess get_siege_access(const BnPolicy *policy, const BnSiege *siege)
{
    BnAccess access = get_settlement_access(policy, siege->settlement);
    return access == BN_ACCESS_FRIEND && siege->status != BN_SIEGE_ONGOING ? BN_ACCESS_PUBLIC
                                                                           : access;
}

static BnAccess get_battle_access(BnId viewer_id, const BnStoredBattle *battle)
{
    if (!battle || battle->status == BN_BATTLE_DRAFT || battle->disclosure == BN_DISCLOSURE_GM)
        return BN_ACCESS_NONE;
    if (battle->disclosure == BN_DISCLOSURE_PUBLIC ||
        bn_realm_list_contains(battle->known_to, viewer_id))
        return BN_ACCESS_FRIEND;
    return grant_access_if(battle->disclosure == BN_DISCLOSURE_OUTCOME, BN_ACCESS_PUBLIC);
}

static BnAccess get_battle_content_access(const BnPolicy *policy, BnId battle_id)
{
    const BnStoredBattle *battle =
        battle_id ? bn_stored_battle_get(policy->store, battle_id) : nullptr;
    return grant_access_if(get_battle_access(policy->viewer_id, battle) == BN_ACCESS_FRIEND,
                           BN_ACCESS_FRIEND);
}

static BnAccess get_entry_access(BnId viewer_id, const BnEntry *entry)
{
    return bn_entry_is_known_to(entry, viewer_id)
               ? BN_ACCESS_FRIEND
               : grant_access_if(*entry->summary, BN_ACCESS_PUBLIC);
}

BnAccess bn_policy_get_fact_access(BnId viewer_id, const BnKind *kind, const void *record)
{
    return kind == BN_ENTRY ? get_entry_access(viewer_id, record)
                            : get_battle_access(viewer_id, record);
}

/* A muster line is known to the realm that owns the men, and to the realm whose army they were in.
 */
static BnAccess get_muster_line_access(const BnPolicy *policy, const BnMusterLine *line)
{
    const BnArmy *army = line->army_realm ? nullptr : bn_army_get(policy->store, line->army);
    return grant_access_if(is_viewer(policy, line->realm) ||
                               is_viewer(policy, army ? army->realm : line->army_realm),
                           BN_ACCESS_OWNER);
}

/* The sender does not learn the arrival date, which can depend on where the recipient's army is. */
static BnAccess get_letter_access(const BnPolicy *policy, const BnLetter *letter)
{
    const BnSettings *settings = bn_settings_get(policy->store, BN_SINGLETON_ID);

    if (is_viewer(policy, letter->sender))
        return BN_ACCESS_FRIEND;
    return grant_access_if(is_viewer(policy, letter->recipient) && settings &&
                               letter->arrival_day <= settings->today,
                           BN_ACCESS_OWNER);
}

static bool is_always_public(const BnKind *kind)
{
    /* An event report is copied only if a known entry references it. */
    return kind == BN_SETTINGS || kind == BN_HOUSE_RULES || kind == BN_ATLAS || kind == BN_COUNTY ||
           kind == BN_LINK || kind == BN_PAST_CHANGE || kind == BN_EVENT_REPORT || kind == BN_TURN;
}

bool bn_policy_is_owner(const BnPolicy *policy, const BnKind *kind, const void *record)
{
    return is_viewer(policy, bn_own_record_get_realm(kind, record));
}

/* BN_ACCESS_OWNER keeps the fields in the order of their making. */
static BnAccess get_own_field_access(const BnOwnField *field)
{
    return grant_access_if(field && field->visibility != BN_OWN_VISIBILITY_GM, BN_ACCESS_OWNER);
}

/* These records exist only while unit kinds have a field, so they would reveal a secret one. */
static BnAccess get_unit_kind_access(const BnPolicy *policy)
{
    const GPtrArray *fields = bn_own_field_list(policy->store, BN_UNIT_KIND_RECORD);

    for (guint i = 0; i < fields->len; i++)
        if (get_own_field_access(fields->pdata[i]) != BN_ACCESS_NONE)
            return BN_ACCESS_PUBLIC;
    return BN_ACCESS_NONE;
}

static BnAccess get_resource_line_access(const BnPolicy *policy, const BnResourceLine *line)
{
    return is_viewer(policy, line->realm)
               ? get_own_field_access(bn_own_field_get(policy->store, line->field))
               : BN_ACCESS_NONE;
}

BnAccess bn_policy_get_access(const BnPolicy *policy, const BnKind *kind, const void *record)
{
    if (is_always_public(kind))
        return BN_ACCESS_PUBLIC;
    if (kind == BN_ENTRY || kind == BN_STORED_BATTLE)
        return bn_policy_get_fact_access(policy->viewer_id, kind, record);
    if (kind == BN_MUSTER_LINE)
        return get_muster_line_access(policy, record);
    if (kind == BN_LEDGER_LINE)
        return grant_access_if(is_viewer(policy, ((const BnLedgerLine *)record)->realm),
                               BN_ACCESS_OWNER);
    if (kind == BN_LOGGED_ROLL)
        return get_battle_content_access(policy, ((const BnLoggedRoll *)record)->battle);
    if (kind == BN_BATTLE_DOCUMENTS)
        return get_battle_content_access(policy, bn_record_get_id(record));
    if (kind == BN_SIGHTING)
        return grant_access_if(g_hash_table_contains(policy->sightings, record), BN_ACCESS_OWNER);
    if (kind == BN_RELATION)
        return grant_access_if(bn_relation_is_known_to(record, policy->viewer_id),
                               BN_ACCESS_FRIEND);
    if (kind == BN_REALM)
        return get_realm_access(policy, bn_record_get_id(record));
    if (kind == BN_SETTLEMENT)
        return get_realm_access(policy, ((const BnSettlement *)record)->realm);
    if (kind == BN_SIEGE)
        return get_siege_access(policy, record);
    if (kind == BN_ARMY)
        return get_army_access(policy, record);
    if (kind == BN_CONTINGENT)
        return get_army_content_access(policy, ((const BnContingent *)record)->army);
    if (kind == BN_BESIEGER)
        return get_army_content_access(policy, ((const BnBesieger *)record)->army);
    if (kind == BN_MARCH)
        return get_army_content_access(policy, ((const BnMarch *)record)->army);
    if (kind == BN_RAID)
        return get_army_content_access(policy, ((const BnRaid *)record)->army);
    if (kind == BN_ABSENCE)
        return get_absence_access(policy, record);
    if (kind == BN_CHARACTER)
        return get_character_access(policy, record);
    if (kind == BN_OWN_FIELD)
        return get_own_field_access(record);
    if (kind == BN_UNIT_KIND_RECORD)
        return get_unit_kind_access(policy);
    if (kind == BN_RESOURCE_LINE)
        return get_resource_line_access(policy, record);
    if (kind == BN_WORK)
        return grant_access_if(
            get_settlement_access(policy, ((const BnWork *)record)->settlement) == BN_ACCESS_OWNER,
            BN_ACCESS_OWNER);
    if (kind == BN_MODIFIER) {
        /* A player's page lists marching times, which depend on these. */
        const BnConditionalModifier *modifier = record;
        return grant_access_if(modifier->activity == BN_ACTIVITY_MARCH && !modifier->reveals,
                               BN_ACCESS_PUBLIC);
    }
    if (kind == BN_RECURRING)
        return grant_access_if(is_viewer(policy, ((const BnRecurring *)record)->realm),
                               BN_ACCESS_OWNER);
    if (kind == BN_STANDING_ORDERS)
        return get_army_owner_access(policy, ((const BnStandingOrders *)record)->army);
    if (kind == BN_LEADER_POSITION)
        return get_army_owner_access(policy, ((const BnLeaderPosition *)record)->army);
    if (kind == BN_DICE_WORD)
        return grant_access_if(is_viewer(policy, ((const BnDiceWord *)record)->realm),
                               BN_ACCESS_OWNER);
    if (kind == BN_LETTER)
        return get_letter_access(policy, record);
    if (kind == BN_ORDER)
        return grant_access_if(is_viewer(policy, ((const BnOrder *)record)->realm),
                               BN_ACCESS_OWNER);
    return BN_ACCESS_NONE;
}

/* ---- Values ---- */

/* The fields whose required access level is not derived from BN_FIELD_SECRET and BN_FIELD_PRIVATE.
 */
static const struct {
    const BnKind *kind;
    const char *field_name;
    BnAccess required;
} field_rules[] = {
    {BN_REALM, "treasury", BN_ACCESS_OWNER},
    {BN_ARMY, "baggage", BN_ACCESS_OWNER},
    {BN_ARMY, "secret", BN_ACCESS_OWNER},
    {BN_ARMY, "notes", BN_ACCESS_FRIEND},
    {BN_CHARACTER, "wound", BN_ACCESS_FRIEND},
    {BN_SIEGE, "defenders_lost", BN_ACCESS_OWNER},
    {BN_STORED_BATTLE, "attacker_men", BN_ACCESS_FRIEND},
    {BN_STORED_BATTLE, "defender_men", BN_ACCESS_FRIEND},
    {BN_STORED_BATTLE, "attacker_lost", BN_ACCESS_FRIEND},
    {BN_STORED_BATTLE, "defender_lost", BN_ACCESS_FRIEND},
    {BN_STORED_BATTLE, "note", BN_ACCESS_FRIEND},
    {BN_LETTER, "arrival_day", BN_ACCESS_OWNER},
    {BN_STANDING_ORDERS, "note", BN_ACCESS_COUNT}, /* the GM may have written it */
    {BN_ENTRY, "army", BN_ACCESS_FRIEND},
    {BN_ENTRY, "report", BN_ACCESS_FRIEND},
    {BN_ENTRY, "link", BN_ACCESS_FRIEND},
    {BN_PAST_CHANGE, "replaced", BN_ACCESS_PUBLIC}, /* public after bn_policy_substitute() */
};

static BnAccess get_required_access(const BnKind *kind, const BnField *field)
{
    for (gsize i = 0; i < G_N_ELEMENTS(field_rules); i++)
        if (field_rules[i].kind == kind && g_str_equal(field_rules[i].field_name, field->name))
            return field_rules[i].required;
    if (field->flags & BN_FIELD_SECRET)
        return BN_ACCESS_COUNT;
    return field->flags & BN_FIELD_PRIVATE ? BN_ACCESS_FRIEND : BN_ACCESS_PUBLIC;
}

BnValueMask bn_policy_get_withheld(const BnKind *kind, BnAccess access)
{
    BnValueMask withheld = (access < BN_ACCESS_FRIEND ? BN_DETAIL_BIT(BN_DETAIL_FORCES) : 0) |
                           (access < BN_ACCESS_OWNER ? BN_DETAIL_BIT(BN_DETAIL_ACCOUNTS) : 0);

    for (const BnField *field = kind->fields; field->name; field++)
        if (access < get_required_access(kind, field))
            withheld |= BN_FIELD_BIT(kind, field);
    return withheld;
}

/* Replaces the name of `army` with the name in the viewer's latest scouting report, or otherwise
 * with a generic name based on its realm. Returns the new string. */
static char *substitute_army(const BnPolicy *policy, BnArmy *army)
{
    const BnSighting *sighting = bn_policy_get_sighting(policy, army->id);
    const char *realm_name = bn_store_get_record_name(policy->store, BN_REALM, army->realm);
    char *name = sighting || !*realm_name ? g_strdup(sighting ? sighting->name : _("An army"))
                                          : g_strdup_printf(_("An army of %s"), realm_name);

    army->name = name;
    return name;
}

char *bn_policy_substitute(const BnPolicy *policy, const BnKind *kind, BnAccess access,
                           void *record)
{
    if (kind == BN_CHARACTER && access != BN_ACCESS_OWNER) {
        /* The captor would reveal who fought in a secret battle. */
        BnCharacter *character = record;
        if (!is_viewer(policy, character->captor))
            character->captor = 0;
    }
    if (access != BN_ACCESS_PUBLIC)
        return nullptr;

    if (kind == BN_ARMY)
        return substitute_army(policy, record);
    if (kind == BN_PAST_CHANGE) {
        /* County ownership, occupation and ravaging are the only history that is always public. */
        BnPastChange *change = record;
        char *land_changes = bn_delta_log_filter_text(
            change->replaced, BN_COUNTY,
            (const char *const[]){"realm", "occupier", "ravaged_until", nullptr});
        change->replaced = land_changes;
        return land_changes;
    }
    if (kind == BN_ENTRY) {
        BnEntry *entry = record;
        entry->text = entry->summary;
        entry->audience = BN_AUDIENCE_PUBLIC;
    } else if (kind == BN_STORED_BATTLE) {
        BnStoredBattle *battle = record;
        battle->attacker =
            bn_store_get_record_name(policy->store, BN_REALM, battle->attacker_realm);
        battle->defender =
            bn_store_get_record_name(policy->store, BN_REALM, battle->defender_realm);
    }
    return nullptr;
}
