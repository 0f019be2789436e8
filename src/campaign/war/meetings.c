#include "campaign/war/meetings.h"

#include "campaign/core/kingdoms.h"
#include "campaign/core/troops.h"

static bool is_field_army(BnStore *store, const BnArmy *army)
{
    return army && army->county && !army->settlement && !army->afloat &&
           bn_army_count_men(store, army->id) > 0;
}

static bool are_opposing_armies(BnStore *store, const BnArmy *army, const BnArmy *other)
{
    return army && other && army->county == other->county &&
           bn_are_realms_at_war(store, army->realm, other->realm) && is_field_army(store, army) &&
           is_field_army(store, other);
}

static bool is_on_side(BnStore *store, const BnArmy *army, const BnArmy *leader,
                       const BnArmy *enemy)
{
    return leader && enemy && bn_are_realms_friendly(store, army->realm, leader->realm) &&
           bn_are_realms_at_war(store, army->realm, enemy->realm);
}

/* Returns true if `army` and `enemy` are on opposite sides of `meeting`. */
static bool covers_pair(BnStore *store, const BnMeeting *meeting, const BnArmy *army,
                        const BnArmy *enemy)
{
    const BnArmy *first = bn_army_get(store, meeting->army);
    const BnArmy *second = bn_army_get(store, meeting->other);

    return (is_on_side(store, army, first, second) && is_on_side(store, enemy, second, first)) ||
           (is_on_side(store, army, second, first) && is_on_side(store, enemy, first, second));
}

static const BnMeeting *find_meeting(BnStore *store, const BnArmy *army, const BnArmy *enemy)
{
    BN_FOREACH (BnMeeting, meeting, bn_store_list_linked(store, BN_MEETING, "county", army->county))
        if (covers_pair(store, meeting, army, enemy))
            return meeting;
    return nullptr;
}

const BnMeeting *bn_meeting_find_pending(BnStore *store, const BnArmy *army)
{
    if (!is_field_army(store, army))
        return nullptr;
    BN_FOREACH (BnMeeting, meeting,
                bn_store_list_linked(store, BN_MEETING, "county", army->county)) {
        const BnArmy *first = bn_army_get(store, meeting->army);
        const BnArmy *second = bn_army_get(store, meeting->other);
        if (!meeting->passed &&
            (is_on_side(store, army, first, second) || is_on_side(store, army, second, first)))
            return meeting;
    }
    return nullptr;
}

GPtrArray *bn_meeting_list_side(BnStore *store, const BnMeeting *meeting, bool is_first_side)
{
    const BnArmy *leader = bn_army_get(store, is_first_side ? meeting->army : meeting->other);
    const BnArmy *enemy = bn_army_get(store, is_first_side ? meeting->other : meeting->army);
    GPtrArray *armies = g_ptr_array_new();

    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", meeting->county))
        if (is_field_army(store, army) && is_on_side(store, army, leader, enemy))
            g_ptr_array_add(armies, (gpointer)army);
    return armies;
}

static int compare_strength(gconstpointer a, gconstpointer b, gpointer store)
{
    gint64 first = bn_army_count_men(store, (*(const BnArmy *const *)a)->id);
    gint64 second = bn_army_count_men(store, (*(const BnArmy *const *)b)->id);
    return (first < second) - (first > second);
}

GPtrArray *bn_meeting_list_enemies(BnStore *store, const BnArmy *army)
{
    GPtrArray *leaders = g_ptr_array_new();
    g_autoptr(GPtrArray) enemies = g_ptr_array_new();

    BN_FOREACH (BnArmy, other, bn_store_list_linked(store, BN_ARMY, "county", army->county))
        if (are_opposing_armies(store, army, other))
            g_ptr_array_add(enemies, (gpointer)other);
    g_ptr_array_sort_with_data(enemies, compare_strength, store);
    for (guint i = 0; i < enemies->len; i++) {
        guint side = 0;
        while (side < leaders->len &&
               !is_on_side(store, enemies->pdata[i], leaders->pdata[side], army))
            side++;
        if (side == leaders->len)
            g_ptr_array_add(leaders, enemies->pdata[i]);
    }
    return leaders;
}

static void open_meeting(BnCommand *command, BnId id, const BnArmy *army, const BnArmy *enemy)
{
    bn_meeting_put(command->store,
                   &(BnMeeting){.id = id,
                                .county = army->county,
                                .army = army->id,
                                .other = enemy->id,
                                .date = bn_campaign_get_current_day(command->campaign)});
}

void bn_meetings_handle_arrival(BnCommand *command, const BnArmy *army)
{
    BN_FOREACH (BnArmy, enemy, bn_meeting_list_enemies(command->store, army)) {
        const BnMeeting *existing = find_meeting(command->store, army, enemy);
        open_meeting(command, existing ? existing->id : 0, army, enemy);
    }
}

static void delete_stale_meetings(BnStore *store, BnId county)
{
    BN_FOREACH (BnMeeting, meeting, bn_store_list_linked(store, BN_MEETING, "county", county)) {
        const BnArmy *army = bn_army_get(store, meeting->army);
        if (!are_opposing_armies(store, army, bn_army_get(store, meeting->other)) ||
            army->county != county)
            bn_store_delete(store, BN_MEETING, meeting->id);
    }
    /* An alliance can make two meetings duplicates. Keep one, which is pending if either was. */
    BN_FOREACH (BnMeeting, meeting, bn_store_list_linked(store, BN_MEETING, "county", county)) {
        const BnMeeting *oldest = find_meeting(store, bn_army_get(store, meeting->army),
                                               bn_army_get(store, meeting->other));
        if (oldest != meeting)
            bn_store_delete(store, BN_MEETING,
                            oldest->passed && !meeting->passed ? oldest->id : meeting->id);
    }
}

void bn_meetings_reconcile(BnCommand *command, BnId county)
{
    BnStore *store = command->store;

    delete_stale_meetings(store, county);
    if (bn_store_count_linked(store, BN_ARMY, "county", county) < 2)
        return;

    /* The newest army of each realm represents it. */
    g_autoptr(GPtrArray) armies = bn_store_list_linked(store, BN_ARMY, "county", county);
    g_autoptr(GHashTable) realms = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = armies->len; i > 0; i--) {
        const BnArmy *army = armies->pdata[i - 1];
        if (!is_field_army(store, army) || !g_hash_table_add(realms, (gpointer)&army->realm))
            continue;
        BN_FOREACH (BnArmy, enemy, bn_meeting_list_enemies(store, army))
            if (!find_meeting(store, army, enemy))
                open_meeting(command, 0, army, enemy);
    }
}
