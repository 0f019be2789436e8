#include "store/records/turn.h"

#include "store/fields.h"
#include "store/query.h"
#include "store/records/world.h"

#define TURN WEAK_LINK(turn, nullptr, BN_TURN, BN_FIELD_INTERNAL | BN_FIELD_INDEXED)
#define REALM WEAK_LINK(realm, nullptr, BN_REALM, BN_FIELD_INTERNAL)
#define COUNTER(member) INTEGER(member, nullptr, 0, BN_MAX_ID, .flags = BN_FIELD_INTERNAL)
#define SECRET_TEXT(member) TEXT(member, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET)

const BnChoice bn_order_statuses[] = {
    {"ok", N_("Understood")},
    {"doubtful", N_("Doubtful")},
    {"refused", N_("Refused")},
    {"prose", N_("Prose")},
    {},
};

static const BnChoice outcomes[] = {
    {"pending", N_("Waiting")},
    {"applied", N_("Carried out")},
    {"failed", N_("Failed")},
    {"dismissed", N_("Ticked off")},
    {},
};

#define RECORD BnTurn
static const BnField turn_fields[] = {
    COUNTER(number),
    TIME(deadline),
    INTERNAL(closed, BN_FIELD_FLAG),
    INTERNAL(opened_day, BN_FIELD_DAY),
    INTERNAL(closed_day, BN_FIELD_DAY),
    END_OF_FIELDS,
};
KIND(turn, "turns", N_("Turn"), N_("Turns"), 0);
#undef RECORD

#define RECORD BnPlayer
static const BnField player_fields[] = {
    LINK(realm, N_("Realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    TEXT(handle, N_("Forum name")),
    END_OF_FIELDS,
};
KIND(player, "players", N_("Player"), N_("Players"), 0);
#undef RECORD

#define RECORD BnPost
static const BnField post_fields[] = {
    TURN,
    REALM,
    INTERNAL(text, BN_FIELD_TEXT),
    TIME(received_at),
    INTERNAL(replaced, BN_FIELD_FLAG),
    END_OF_FIELDS,
};
KIND(post, "posts", N_("Post"), N_("Posts"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnOrder
static const BnField order_fields[] = {
    TURN,
    REALM,
    WEAK_LINK(post, nullptr, BN_POST, BN_FIELD_INTERNAL),
    COUNTER(line),
    COUNTER(position),
    INTERNAL(words, BN_FIELD_TEXT),
    CHOICE(status, nullptr, bn_order_statuses, .flags = BN_FIELD_INTERNAL),
    CHOICE(outcome, nullptr, outcomes, .flags = BN_FIELD_INTERNAL),
    INTERNAL(text, BN_FIELD_TEXT),
    INTERNAL(message, BN_FIELD_TEXT),
    SECRET_TEXT(invocation),
    SECRET_TEXT(readings),
    SECRET_TEXT(gm_message),
    FLAG(edited, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(order, "orders", N_("Order"), N_("Orders"), BN_KIND_ON_DISK);
#undef RECORD

const BnKind *const bn_turn_kinds[] = {BN_TURN, BN_PLAYER, BN_POST, BN_ORDER, nullptr};

const BnTurn *bn_turn_get_open(BnStore *store)
{
    g_autoptr(GPtrArray) turns = bn_store_list_all(store, BN_TURN);
    return turns->len ? turns->pdata[turns->len - 1] : nullptr;
}

gint64 bn_turn_get_open_number(BnStore *store)
{
    const BnTurn *turn = bn_turn_get_open(store);
    return turn ? turn->number : 1;
}

const BnPlayer *bn_player_find(BnStore *store, BnId realm_id)
{
    g_autoptr(GPtrArray) players = bn_store_list_linked(store, BN_PLAYER, "realm", realm_id);
    return players->len ? players->pdata[0] : nullptr;
}

const BnPost *bn_post_find_current(BnStore *store, BnId turn_id, BnId realm_id)
{
    BnQuery query = {.kind = BN_POST,
                     {{"turn", .number = turn_id},
                      {"realm", .number = realm_id},
                      {"replaced", .number = false}}};
    g_autoptr(GPtrArray) posts = bn_query_fetch_records(store, &query);

    return posts->len ? posts->pdata[0] : nullptr;
}

GPtrArray *bn_order_list(BnStore *store, BnId turn_id, BnId realm_id)
{
    BnQuery query = {
        BN_ORDER,
        {{"turn", .number = turn_id}, {realm_id ? "realm" : nullptr, .number = realm_id}},
        .order_by = "position"};

    return bn_query_fetch_records(store, &query);
}
