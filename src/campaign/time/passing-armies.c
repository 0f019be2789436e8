#include "campaign/time/passing-armies.h"

#include "campaign/core/realm-list.h"
#include "campaign/core/troops.h"
#include "campaign/geography/links.h"

/* An army of `realm` has entered `county`. */
typedef struct {
    BnId county, realm;
} CountyVisit;

static int compare_visits(gconstpointer a, gconstpointer b)
{
    const CountyVisit *first = a, *second = b;
    int order = bn_compare_ids(&first->county, &second->county);

    return order ? order : bn_compare_ids(&first->realm, &second->realm);
}

/* Returns a new array of CountyVisit, which may contain duplicates. It is sorted by public values,
 * because the order of the writes depends on army and march ids. */
static GArray *list_visits(BnStore *store, guint first_write)
{
    GArray *visits = g_array_new(false, false, sizeof(CountyVisit));
    /* Maps an army to its record before its first write. */
    g_autoptr(GHashTable) initial_records = g_hash_table_new(nullptr, nullptr);

    for (guint i = first_write; i < bn_store_get_write_count(store); i++) {
        BnWrite write = bn_store_get_write(store, i);
        const BnArmy *army = write.kind == BN_ARMY ? bn_army_get(store, write.id) : nullptr;
        const BnArmy *previous = write.before;
        if (!army || !previous || army->secret || !bn_army_count_men(store, army->id))
            continue;
        if (!g_hash_table_contains(initial_records, army))
            g_hash_table_insert(initial_records, (gpointer)army, (gpointer)previous);

        /* An army may cross several counties in one day. */
        const BnArmy *initial = g_hash_table_lookup(initial_records, army);
        const BnId counties[] = {previous->county, army->county};
        for (gsize j = 0; j < G_N_ELEMENTS(counties); j++)
            if (counties[j] && counties[j] != initial->county)
                g_array_append_vals(visits, &(CountyVisit){counties[j], army->realm}, 1);
    }
    g_array_sort(visits, compare_visits);
    return visits;
}

/* Appends the owner and the occupier of `county` (nullable) to `realms`, except `excluded_realm`.
 */
static void append_holders(GArray *realms, const BnCounty *county, BnId excluded_realm)
{
    if (county && county->realm != excluded_realm)
        g_array_append_val(realms, county->realm);
    if (county && county->occupier != excluded_realm)
        g_array_append_val(realms, county->occupier);
}

static void report_visit(BnCommand *command, CountyVisit visit)
{
    BnStore *store = command->store;
    const BnCounty *county = bn_county_get(store, visit.county);
    const BnRealm *realm = bn_realm_get(store, visit.realm);
    g_autoptr(GArray) observers = g_array_new(false, false, sizeof(BnId));

    append_holders(observers, county, visit.realm);
    BN_FOREACH (BnLink, link, bn_county_list_links(store, visit.county))
        if (!link->by_sea)
            append_holders(observers,
                           bn_county_get(store, bn_link_get_other_county(link, visit.county)),
                           visit.realm);

    g_autofree char *known_to =
        bn_realm_list_from_ids((const BnId *)observers->data, observers->len);
    if (!county || !*known_to)
        return;

    BnEntry entry = {.topic = BN_TOPIC_SCOUTING,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = visit.realm,
                     .county = county->id,
                     .known_to = known_to};
    if (realm)
        bn_command_add_chronicle_entry(command, &entry, _("An army of %s is seen entering %s."),
                                       realm->name, county->name);
    else
        bn_command_add_chronicle_entry(command, &entry, _("An army is seen entering %s."),
                                       county->name);
}

void bn_report_passing_armies(BnCommand *command, guint first_write)
{
    g_autoptr(GArray) visits = list_visits(command->store, first_write);
    const CountyVisit *visit_data = (const CountyVisit *)visits->data;
    guint message_count = command->log_messages->len;

    for (guint i = 0; i < visits->len; i++)
        if (i == 0 || compare_visits(&visit_data[i - 1], &visit_data[i]) != 0)
            report_visit(command, visit_data[i]);
    g_ptr_array_set_size(command->log_messages, (int)message_count);
}
