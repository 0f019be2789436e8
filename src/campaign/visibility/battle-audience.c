#include "campaign/visibility/battle-audience.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/relations.h"
#include "store/query.h"

/* The key of the selected disclosure in BnBattle.draft. */
static const char DISCLOSURE_KEY[] = "audience.0.disclosure";

BnDisclosure bn_draft_get_disclosure(const BnDraft *draft)
{
    const char *key = g_hash_table_lookup(draft->battle->metadata, DISCLOSURE_KEY);
    int index =
        key ? bn_field_find_choice(bn_kind_find_field(BN_STORED_BATTLE, "disclosure"), key) : -1;

    return index < 0 ? BN_DISCLOSURE_DEFAULT : (BnDisclosure)index;
}

void bn_draft_set_disclosure(BnDraft *draft, BnDisclosure disclosure)
{
    const char *key = bn_kind_find_field(BN_STORED_BATTLE, "disclosure")->choices[disclosure].key;

    if (disclosure == BN_DISCLOSURE_DEFAULT)
        g_hash_table_remove(draft->battle->metadata, DISCLOSURE_KEY);
    else
        g_hash_table_insert(draft->battle->metadata, g_strdup(DISCLOSURE_KEY), g_strdup(key));
}

/* Returns a new realm list of the owners of the sides, armies, contingents and characters of
 * `draft` (nullable), and of the realms in `other_list`. */
static char *list_participants(BnStore *store, const BnStoredBattle *battle, const BnDraft *draft,
                               const char *other_list)
{
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(BnId));

    g_array_append_vals(ids, (BnId[]){battle->attacker_realm, battle->defender_realm}, 2);
    for (BnRole role = BN_ATTACKER; draft && role < BN_N_SIDES; role++) {
        const BnBattleSide *side = &draft->battle->sides[role];
        const GArray *armies = draft->sides[role].armies;

        for (guint i = 0; i < armies->len; i++)
            g_array_append_vals(ids, &g_array_index(armies, BnDraftArmy, i).realm, 1);
        BN_FOREACH (BnBattleContingent, contingent, g_ptr_array_ref(side->contingents))
            g_array_append_vals(ids, &contingent->owner_id, 1);
        BN_FOREACH (BnBattleCharacter, character, g_ptr_array_ref(side->characters))
            g_array_append_vals(ids, &character->owner_id, 1);
    }
    if (other_list)
        BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
            if (bn_realm_list_contains(other_list, realm->id))
                g_array_append_vals(ids, &realm->id, 1);
    return bn_realm_list_from_ids((const BnId *)ids->data, ids->len);
}

static char *load_participants(BnCampaign *campaign, const BnStoredBattle *battle)
{
    g_autoptr(BnDraft) draft = bn_draft_load(campaign, battle->id, nullptr);
    return list_participants(bn_campaign_get_store(campaign), battle, draft, nullptr);
}

BnAudienceValue bn_battle_get_audience(BnCampaign *campaign, const BnStoredBattle *battle)
{
    BnAudienceValue audience = {BN_AUDIENCE_REALM, *battle->known_to
                                                       ? g_strdup(battle->known_to)
                                                       : load_participants(campaign, battle)};

    if (battle->status == BN_BATTLE_DRAFT || battle->disclosure == BN_DISCLOSURE_GM)
        audience.scope = BN_AUDIENCE_GM;
    else if (battle->disclosure == BN_DISCLOSURE_PUBLIC)
        audience.scope = BN_AUDIENCE_PUBLIC;
    return audience;
}

BnDisclosure bn_disclosure_from_scope(BnAudience scope, bool outcome_is_public)
{
    if (scope == BN_AUDIENCE_REALM)
        return outcome_is_public ? BN_DISCLOSURE_OUTCOME : BN_DISCLOSURE_SECRET;
    return scope == BN_AUDIENCE_PUBLIC ? BN_DISCLOSURE_PUBLIC : BN_DISCLOSURE_GM;
}

/* Returns a summary with the battle's name and winner, but no army's name or strength. */
static char *format_outcome(BnStore *store, const BnStoredBattle *battle)
{
    const char *attacker = bn_store_get_record_name(store, BN_REALM, battle->attacker_realm);
    const char *defender = bn_store_get_record_name(store, BN_REALM, battle->defender_realm);
    bool attacker_won = battle->winner == BN_VICTOR_ATTACKER;
    g_autofree char *title =
        battle->amends ? g_strdup_printf(_("%s, amended"), battle->name) : g_strdup(battle->name);

    attacker = *attacker ? attacker : _("An army");
    defender = *defender ? defender : _("An army");
    if (battle->winner == BN_VICTOR_NONE)
        return g_strdup_printf(_("%s: %s and %s fight to a draw."), title, attacker, defender);
    return g_strdup_printf(_("%s: %s defeats %s."), title, attacker_won ? attacker : defender,
                           attacker_won ? defender : attacker);
}

/* Copies the audience of `entry` to the war that it declared, unless the stance has since changed.
 */
static void update_declared_war(BnCommand *command, const BnEntry *entry)
{
    const BnRelation *relation =
        bn_relation_find_effective(command->store, entry->realm, entry->other_realm);
    g_auto(BnAudienceValue) audience = bn_entry_get_audience(entry);
    GError *error = nullptr;

    /* A failure rejects the command, because the war would otherwise reveal a secret battle. */
    if (relation && relation->stance == BN_STANCE_WAR &&
        bn_relation_find_entry(command->store, entry->realm, entry->other_realm) == entry &&
        !bn_relation_set_audience(command, relation->id, &audience, &error))
        bn_store_take_error(command->store, error);
}

/* Applies the audience of `battle` to `entry`. `summary` is shown to other viewers if the outcome
 * is public. */
static void update_entry(BnCommand *command, const BnStoredBattle *battle, const BnEntry *entry,
                         const char *summary)
{
    bool shows_outcome = battle->disclosure == BN_DISCLOSURE_OUTCOME;
    bool is_public = battle->disclosure == BN_DISCLOSURE_PUBLIC ||
                     (shows_outcome && entry->topic == BN_TOPIC_RELATIONS);
    bool is_gm_only = battle->disclosure == BN_DISCLOSURE_GM || !*battle->known_to;
    BnAudience secret_scope = is_gm_only ? BN_AUDIENCE_GM : BN_AUDIENCE_REALM;
    BnEntry changed = *entry;

    changed.audience = is_public ? BN_AUDIENCE_PUBLIC : secret_scope;
    changed.known_to = changed.audience == BN_AUDIENCE_REALM ? battle->known_to : "";
    changed.summary = shows_outcome ? summary : "";
    changed.follows_battle = !is_public;
    if (bn_record_equal(BN_ENTRY, entry, &changed))
        return;
    bn_entry_put(command->store, &changed);
    if (entry->topic == BN_TOPIC_RELATIONS)
        update_declared_war(command, entry);
}

/* Updates the entries of `battle` whose id is at least `min_entry_id`. */
static void update_entries(BnCommand *command, const BnStoredBattle *battle, BnId min_entry_id)
{
    g_autofree char *outcome = format_outcome(command->store, battle);
    g_autofree char *voided = g_strdup_printf(_("%s is voided."), battle->name);
    /* The first BN_TOPIC_BATTLE entry of a battle records its result; a second records that it was
     * voided. */
    const char *summary = outcome;

    BN_FOREACH (BnEntry, entry,
                bn_store_list_linked(command->store, BN_ENTRY, "battle", battle->id)) {
        bool is_on_map = entry->topic == BN_TOPIC_SIEGE || entry->topic == BN_TOPIC_LAND;

        if (entry->id >= min_entry_id && !is_on_map &&
            (entry->follows_battle || entry->audience == BN_AUDIENCE_PUBLIC))
            update_entry(command, battle, entry, entry->topic == BN_TOPIC_BATTLE ? summary : "");
        if (entry->topic == BN_TOPIC_BATTLE)
            summary = battle->status == BN_BATTLE_VOIDED ? voided : "";
    }
}

/* Sets the audience of `battle` and of each battle that it amends. */
static void update_battles(BnCommand *command, const BnStoredBattle *battle,
                           BnDisclosure disclosure, const char *realm_list)
{
    /* A corrupt file may link battles in a cycle. */
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);

    for (; battle && g_hash_table_add(visited, (gpointer)battle);
         battle = bn_stored_battle_get(command->store, battle->amends)) {
        if (battle->disclosure == disclosure && g_str_equal(battle->known_to, realm_list))
            continue;

        BnStoredBattle changed = *battle;
        changed.disclosure = disclosure;
        changed.known_to = realm_list;
        bn_stored_battle_put(command->store, &changed);
        update_entries(command, battle, 0);
    }
}

static BnDisclosure get_default_disclosure(const BnStoredBattle *battle)
{
    return battle->system == BN_DEFAULT_RATINGS ? BN_DISCLOSURE_OUTCOME : BN_DISCLOSURE_PUBLIC;
}

bool bn_battle_set_audience(BnCommand *command, BnId battle_id, BnDisclosure disclosure,
                            const char *realm_list, GError **error)
{
    bn_command_reconcile_writes(command);

    const BnStoredBattle *battle = bn_stored_battle_get(command->store, battle_id);
    if (!battle)
        return bn_set_error(error, BN_ERROR_NOT_FOUND, _("There is no battle #%s."),
                            bn_format_plain(battle_id).text);
    if (battle->status == BN_BATTLE_DRAFT)
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is still a draft."), battle->name);

    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);
    for (BnId next; g_hash_table_add(visited, (gpointer)battle) &&
                    (next = bn_battle_find_amendment(command->store, battle->id));)
        battle = bn_stored_battle_get(command->store, next);

    g_autofree char *known_to = realm_list && *realm_list
                                    ? g_strdup(realm_list)
                                    : load_participants(command->campaign, battle);
    update_battles(command, battle,
                   disclosure == BN_DISCLOSURE_DEFAULT ? get_default_disclosure(battle)
                                                       : disclosure,
                   known_to);
    return true;
}

static void assign_audience(BnCommand *command, const BnStoredBattle *battle)
{
    BnStore *store = command->store;
    const BnStoredBattle *amended = bn_stored_battle_get(store, battle->amends);
    g_autoptr(BnDraft) draft = bn_draft_load(command->campaign, battle->id, nullptr);
    g_autoptr(BnDraft) amended_draft =
        amended ? bn_draft_load(command->campaign, amended->id, nullptr) : nullptr;
    BnDisclosure disclosure = draft ? bn_draft_get_disclosure(draft) : BN_DISCLOSURE_GM;

    /* An amendment's draft inherits the amended draft's disclosure, so only a different value
     * overrides the stored one. */
    if (amended && (disclosure == BN_DISCLOSURE_DEFAULT ||
                    (amended_draft && disclosure == bn_draft_get_disclosure(amended_draft))))
        disclosure = amended->disclosure;
    if (disclosure == BN_DISCLOSURE_DEFAULT)
        disclosure = get_default_disclosure(battle);

    g_autoptr(GArray) entry_ids =
        bn_query_fetch_ids(store, &(BnQuery){.kind = BN_ENTRY, .descending = true, .limit = 1});
    BnStoredBattle sequenced = *battle;
    sequenced.sequence = entry_ids->len ? g_array_index(entry_ids, BnId, 0) : 0;
    bn_stored_battle_put(store, &sequenced);

    g_autofree char *known_to =
        list_participants(store, battle, draft, amended ? amended->known_to : nullptr);
    update_battles(command, battle, disclosure, known_to);
}

void bn_reconcile_battle_audiences(BnCommand *command, guint first_write)
{
    BnStore *store = command->store;
    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);

    for (guint i = first_write, end = bn_store_get_write_count(store); i < end; i++) {
        BnWrite write = bn_store_get_write(store, i);
        const BnEntry *entry = write.kind == BN_ENTRY ? bn_entry_get(store, write.id) : nullptr;
        const BnEntry *entry_before = entry ? write.before : nullptr;
        BnId battle_id = write.kind == BN_STORED_BATTLE ? write.id : 0;

        if (entry && (!entry_before || entry_before->battle != entry->battle))
            battle_id = entry->battle;

        const BnStoredBattle *battle = battle_id ? bn_stored_battle_get(store, battle_id) : nullptr;
        if (!battle || battle->status == BN_BATTLE_DRAFT)
            continue;
        if (battle->disclosure == BN_DISCLOSURE_DEFAULT)
            assign_audience(command, battle);
        else if (entry && g_hash_table_add(visited, (gpointer)battle))
            update_entries(command, battle, entry->id);
    }
}
