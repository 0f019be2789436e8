#include "campaign/battle/wars.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/core/relations.h"
#include "store/query.h"

typedef struct {
    BnId attacker, defender;
} RealmPair;

static BnId get_side_realm(const BnDraftSide *side, guint index)
{
    return index == 0 ? side->realm : bn_draft_get_army(side, index - 1)->realm;
}

static bool contains_pair(const GArray *pairs, RealmPair pair)
{
    for (guint i = 0; i < pairs->len; i++)
        if (memcmp(&g_array_index(pairs, RealmPair, i), &pair, sizeof pair) == 0)
            return true;
    return false;
}

/* Returns a new array of RealmPair: each attacking realm paired with each defending realm. `draft`
 * may be nullptr. */
static GArray *list_opposing_pairs(const BnDraft *draft, BnStore *store)
{
    GArray *pairs = g_array_new(false, false, sizeof(RealmPair));
    for (guint a = 0; draft && a <= draft->sides[BN_ATTACKER].armies->len; a++)
        for (guint d = 0; d <= draft->sides[BN_DEFENDER].armies->len; d++) {
            RealmPair pair = {get_side_realm(&draft->sides[BN_ATTACKER], a),
                              get_side_realm(&draft->sides[BN_DEFENDER], d)};
            if (bn_realm_get(store, pair.attacker) && bn_realm_get(store, pair.defender) &&
                !contains_pair(pairs, pair))
                g_array_append_val(pairs, pair);
        }
    return pairs;
}

static bool is_relation_of_pair(const BnRelation *relation, RealmPair pair)
{
    return (relation->realm == pair.attacker && relation->other == pair.defender) ||
           (relation->realm == pair.defender && relation->other == pair.attacker);
}

static void snapshot_relations(BnBattleEffects *effects, BnStore *store, RealmPair pair)
{
    const BnId realms[] = {pair.attacker, pair.defender};
    for (gsize i = 0; i < G_N_ELEMENTS(realms); i++)
        BN_FOREACH (BnRelation, relation,
                    bn_store_list_linked(store, BN_RELATION, "realm", realms[i]))
            if (is_relation_of_pair(relation, pair))
                g_ptr_array_add(effects->relations, bn_record_copy(BN_RELATION, relation));
}

bool bn_declare_wars(BnCommand *command, BnBattleEffects *effects, const BnDraft *draft,
                     const BnDraft *past, GError **error)
{
    g_autoptr(GArray) pairs = list_opposing_pairs(draft, command->store);
    g_autoptr(GArray) previous_pairs = list_opposing_pairs(past, command->store);
    for (guint i = 0; i < pairs->len; i++) {
        RealmPair pair = g_array_index(pairs, RealmPair, i);
        BnStance stance = bn_get_stance(command->store, pair.attacker, pair.defender);
        if (stance == BN_STANCE_WAR || contains_pair(previous_pairs, pair))
            continue;
        snapshot_relations(effects, command->store, pair);
        if (!bn_relation_begin_hostilities(command, pair.attacker, pair.defender, error))
            return false;

        BnDeclaredWar war = {pair.attacker, pair.defender, bn_find_latest_entry_id(command->store),
                             stance, .has_snapshots = 1};
        if (pair.attacker != pair.defender)
            g_array_append_val(effects->wars, war);
    }
    return true;
}

/* Returns true if the chronicle has a battle, siege, land or relation entry for `pair` after
 * `declaration`, ignoring battles that are no longer in effect. */
static bool has_later_interactions(BnCommand *command, RealmPair pair, BnId declaration)
{
    BnQuery query = {.kind = BN_ENTRY,
                     .where = {{"id", BN_AT_LEAST, .number = declaration + 1},
                               {"realm", .number = pair.attacker, .or_field = "other_realm"},
                               {"realm", .number = pair.defender, .or_field = "other_realm"}}};
    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(command->store, &query)) {
        const BnStoredBattle *battle = bn_stored_battle_get(command->store, entry->battle);
        bool is_in_effect =
            !battle || (battle->status == BN_BATTLE_APPLIED && battle->id != command->battle);
        if (is_in_effect && (entry->topic == BN_TOPIC_BATTLE || entry->topic == BN_TOPIC_SIEGE ||
                             entry->topic == BN_TOPIC_LAND || entry->topic == BN_TOPIC_RELATIONS))
            return true;
    }
    return false;
}

/* Replaces the relation records of `pair` with their snapshots, which also restores a derived or
 * secret stance. */
static void restore_relations(const BnBooking *context, RealmPair pair)
{
    BnStore *store = context->command->store;
    const GPtrArray *snapshots = context->effects->relations;
    BnEntry entry = bn_battle_make_entry(bn_booking_get_draft(context), BN_TOPIC_RELATIONS);

    for (const BnRelation *relation;
         (relation = bn_relation_find_effective(store, pair.attacker, pair.defender)) &&
         bn_store_check_status(store, nullptr);)
        bn_store_delete(store, BN_RELATION, relation->id);
    for (guint i = 0; i < snapshots->len; i++)
        if (is_relation_of_pair(snapshots->pdata[i], pair))
            bn_relation_put(store, snapshots->pdata[i]);
    entry.realm = pair.attacker;
    entry.other_realm = pair.defender;
    bn_command_add_chronicle_entry(context->command, &entry,
                                   _("The declaration of war by %s on %s is reversed."),
                                   bn_store_get_record_name(store, BN_REALM, pair.attacker),
                                   bn_store_get_record_name(store, BN_REALM, pair.defender));
}

static void reverse_war(const BnBooking *context, const BnDeclaredWar *war)
{
    BnCommand *command = context->command;
    RealmPair pair = {war->attacker, war->defender};

    if (has_later_interactions(command, pair, war->declaration))
        bn_command_add_warning(command,
                               _("%s and %s stay at war, because of later events between them."),
                               bn_store_get_record_name(command->store, BN_REALM, pair.attacker),
                               bn_store_get_record_name(command->store, BN_REALM, pair.defender));
    else if (war->has_snapshots)
        restore_relations(context, pair);
    else {
        g_autoptr(GError) error = nullptr;
        if (!bn_relation_set_stance(command, pair.attacker, pair.defender,
                                    (BnStance)war->previous_stance, &error))
            bn_command_add_warning(command, "%s", error->message);
    }
}

void bn_reverse_wars(const BnBooking *context)
{
    BnStore *store = context->command->store;
    BnBattleEffects *effects = context->effects;
    g_autoptr(GArray) remaining =
        list_opposing_pairs(context->after ? context->after->draft : nullptr, store);

    for (guint i = effects->wars->len; i-- > 0;) {
        BnDeclaredWar war = g_array_index(effects->wars, BnDeclaredWar, i);
        RealmPair pair = {war.attacker, war.defender};
        if (contains_pair(remaining, pair))
            continue;
        if (bn_are_realms_at_war(store, pair.attacker, pair.defender))
            reverse_war(context, &war);
        g_array_remove_index(effects->wars, i);
        for (guint n = effects->relations->len; n-- > 0;)
            if (is_relation_of_pair(effects->relations->pdata[n], pair))
                g_ptr_array_remove_index(effects->relations, n);
    }
}
