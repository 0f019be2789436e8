#include "campaign/war/crowding.h"

#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/meetings.h"
#include "campaign/war/siege.h"

static bool is_encamped(BnStore *store, const BnArmy *army)
{
    return !army->afloat && !bn_siege_find_by_settlement(store, army->settlement);
}

static bool has_friendly_realm(BnStore *store, const GArray *realms, BnId realm)
{
    for (guint i = 0; i < realms->len; i++)
        if (bn_are_realms_friendly(store, g_array_index(realms, BnId, i), realm))
            return true;
    return false;
}

GPtrArray *bn_army_list_host(BnStore *store, const BnArmy *army)
{
    GPtrArray *host = g_ptr_array_new();
    if (!is_encamped(store, army))
        return host;
    g_ptr_array_add(host, (gpointer)army);
    if (!army->county)
        return host;

    /* Membership of a host is transitive, so repeat until a pass adds no army. */
    g_autoptr(GPtrArray) others = bn_store_list_linked(store, BN_ARMY, "county", army->county);
    g_autoptr(GArray) realms = g_array_new(false, false, sizeof(BnId));
    g_array_append_val(realms, army->realm);
    for (guint previous_count = 0; previous_count != host->len;) {
        previous_count = host->len;
        for (guint i = 0; i < others->len; i++) {
            const BnArmy *other = others->pdata[i];
            if (!other || other == army || !is_encamped(store, other) ||
                !has_friendly_realm(store, realms, other->realm))
                continue;
            g_ptr_array_add(host, g_steal_pointer(&others->pdata[i]));
            if (other->realm != army->realm)
                g_array_append_val(realms, other->realm);
        }
    }
    return host;
}

/* Marks every army of `host` as crowded since the earliest date on which one of them became
 * crowded, even in another county. */
static void mark_crowded(BnCommand *command, const GPtrArray *host)
{
    gint64 since = bn_command_get_current_day(command);

    for (guint i = 0; i < host->len; i++) {
        const BnCrowding *existing = bn_find_first_linked(command->store, BN_CROWDING, "army",
                                                          bn_record_get_id(host->pdata[i]));
        if (existing)
            since = MIN(since, existing->since);
    }
    for (guint i = 0; i < host->len; i++) {
        BnId army = bn_record_get_id(host->pdata[i]);
        const BnCrowding *existing =
            bn_find_first_linked(command->store, BN_CROWDING, "army", army);
        bn_crowding_put(command->store, &(BnCrowding){existing ? existing->id : 0, army, since});
    }
}

static void clear_crowding(BnStore *store, const GPtrArray *armies)
{
    for (guint i = 0; i < armies->len && bn_store_count_records(store, BN_CROWDING); i++)
        bn_delete_linked(store, BN_CROWDING, "army", bn_record_get_id(armies->pdata[i]));
}

static void reconcile_crowding(BnCommand *command, const GPtrArray *armies)
{
    BnStore *store = command->store;
    gint64 max_men = bn_command_get_rules(command)->disease.large_army;

    if (bn_armies_count_men(store, armies) <= max_men) {
        clear_crowding(store, armies);
        return;
    }

    g_autoptr(GHashTable) visited = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < armies->len; i++) {
        if (g_hash_table_contains(visited, armies->pdata[i]))
            continue;
        g_autoptr(GPtrArray) host = bn_army_list_host(store, armies->pdata[i]);
        if (!host->len)
            bn_delete_linked(store, BN_CROWDING, "army", bn_record_get_id(armies->pdata[i]));
        else if (bn_armies_count_men(store, host) > max_men)
            mark_crowded(command, host);
        else
            clear_crowding(store, host);
        for (guint j = 0; j < host->len; j++)
            g_hash_table_add(visited, host->pdata[j]);
    }
}

void bn_county_reconcile(BnCommand *command, BnId county)
{
    g_autoptr(GPtrArray) armies = bn_store_list_linked(command->store, BN_ARMY, "county", county);

    bn_meetings_reconcile(command, county);
    reconcile_crowding(command, armies);
}

void bn_army_reconcile_off_map(BnCommand *command, const BnArmy *army)
{
    g_autoptr(GPtrArray) armies = g_ptr_array_new();

    g_ptr_array_add(armies, (gpointer)army);
    reconcile_crowding(command, armies);
}
