#include "campaign/battle/entries.h"

#include "store/query.h"

BnEntry bn_battle_make_entry(const BnDraft *draft, BnTopic topic)
{
    return (BnEntry){.topic = topic,
                     .audience = BN_AUDIENCE_PUBLIC,
                     .realm = draft->sides[BN_ATTACKER].realm,
                     .other_realm = draft->sides[BN_DEFENDER].realm,
                     .county = draft->county,
                     .settlement = draft->settlement};
}

BnId bn_find_latest_entry_id(BnStore *store)
{
    g_autoptr(GArray) ids =
        bn_query_fetch_ids(store, &(BnQuery){.kind = BN_ENTRY, .descending = true, .limit = 1});
    return ids->len ? g_array_index(ids, BnId, 0) : 0;
}

void bn_battle_link_entry(BnStore *store, const BnEntry *entry, BnId battle)
{
    BnEntry linked_entry = *entry;
    linked_entry.battle = battle;
    bn_entry_put(store, &linked_entry);
}
