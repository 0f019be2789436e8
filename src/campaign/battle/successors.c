#include "campaign/battle/successors.h"

#include "campaign/battle/booking.h"
#include "campaign/core/relations.h"
#include "campaign/war/siege.h"
#include "store/query.h"

/* Returns the last muster-roll line in which fit men left `army`, or nullptr. */
static const BnMusterLine *find_last_departure(BnStore *store, BnId army)
{
    BnQuery query = {.kind = BN_MUSTER_LINE,
                     .where = {{"army", .number = army}, {"fit", BN_AT_MOST, .number = -1}},
                     .descending = true,
                     .limit = 1};
    g_autoptr(GPtrArray) lines = bn_query_fetch_records(store, &query);
    return lines->len ? lines->pdata[0] : nullptr;
}

/* Returns the realm that captured the men of `line`, in a battle or at the fall of a settlement, or
 * 0. */
static BnId find_captor(BnStore *store, const BnMusterLine *line)
{
    const BnStoredBattle *battle = bn_stored_battle_get(store, line->battle);
    if (battle)
        return battle->winner == BN_VICTOR_ATTACKER ? battle->attacker_realm
                                                    : battle->defender_realm;

    /* Of several sieges that ended that day, the reason names one; the longest name matches best.
     * A settlement may have been renamed since, so a siege that matches no name still counts. */
    BnId captor = 0;
    gsize best_length = 0;
    BN_FOREACH (BnSiege, siege, bn_store_list_all(store, BN_SIEGE)) {
        const char *name = bn_store_get_record_name(store, BN_SETTLEMENT, siege->settlement);
        gsize length = strstr(line->reason, name) ? strlen(name) : 0;

        if (siege->status == BN_SIEGE_FALLEN && siege->end_day == line->date &&
            siege->realm != line->realm && (!captor || length > best_length)) {
            captor = siege->realm;
            best_length = length;
        }
    }
    return captor;
}

/* Returns the army that received the men of `line`, or 0. A transfer writes two consecutive lines.
 */
static BnId find_receiving_army(BnStore *store, const BnMusterLine *line)
{
    const BnMusterLine *next = bn_muster_line_get(store, line->id + 1);
    return next && next->fit == -line->fit && next->realm == line->realm &&
                   g_str_equal(next->reason, line->reason)
               ? next->army
               : 0;
}

BnSuccessor bn_find_army_successor(BnStore *store, BnId army)
{
    /* Each transfer is later than the previous one, so the loop terminates. */
    for (BnId previous_line = 0; army && !bn_army_get(store, army);) {
        const BnMusterLine *line = find_last_departure(store, army);
        if (!line || line->id <= previous_line)
            return (BnSuccessor){};
        if (line->captive > 0) {
            BnId captor = find_captor(store, line);
            return (BnSuccessor){.captor = bn_realm_get(store, captor) ? captor : 0};
        }
        army = find_receiving_army(store, line);
        previous_line = line->id;
    }
    return (BnSuccessor){.army = army};
}

BnSuccessor bn_find_garrison_successor(BnStore *store, BnId settlement, BnId realm)
{
    const BnSettlement *record = bn_settlement_get(store, settlement);
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement);
    if (!record)
        return (BnSuccessor){};

    BnId holder = siege && siege->status == BN_SIEGE_FALLEN ? siege->realm : record->realm;
    if (holder == realm)
        return (BnSuccessor){.settlement = settlement};

    /* If the settlement changed owner peacefully, its new owner takes no captives. */
    BN_FOREACH (BnSiege, past, bn_store_list_linked(store, BN_SIEGE, "settlement", settlement))
        if (past->status == BN_SIEGE_FALLEN && !bn_are_realms_friendly(store, holder, realm))
            return (BnSuccessor){.captor = holder};
    return (BnSuccessor){};
}
