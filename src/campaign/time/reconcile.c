#include "campaign/time/reconcile.h"

#include "campaign/battle/persistence.h"
#include "campaign/core/clock.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/war/construction.h"
#include "campaign/war/crowding.h"
#include "campaign/war/march-progress.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/raids.h"
#include "campaign/war/seasons.h"
#include "campaign/war/siege-transitions.h"
#include "campaign/war/siege.h"
#include "campaign/war/standing-orders.h"
#include "store/records/battle.h"
#include "store/records/procedure.h"

/* The records to reconcile: arrays of BnId, which may contain duplicates. */
typedef struct {
    BnCommand *command;
    GArray *armies, *settlements, *counties;
    GArray *arrivals; /* armies whose `county` or `afloat` has changed */
    GArray *battles;  /* applied battles dated today */
    GArray *realms;   /* realms whose relations have changed */
} DirtySet;

static void mark_dirty(GArray *ids, BnId id)
{
    if (id)
        g_array_append_val(ids, id);
}

static void mark_all_dirty(GArray *ids, GPtrArray *records)
{
    BN_FOREACH (void, record, records)
        mark_dirty(ids, bn_record_get_id(record));
}

/* Keeps `army` in the county of the settlement that it garrisons. If only the army's county has
 * changed since `previous` (nullable), removes the army from the settlement instead. */
static void sync_garrison_county(BnStore *store, const BnArmy *previous, const BnArmy *army)
{
    const BnSettlement *settlement = bn_settlement_get(store, army->settlement);
    if (!settlement || !settlement->county || settlement->county == army->county)
        return;

    BnArmy updated = *army;
    if (previous && previous->settlement == army->settlement && previous->county != army->county)
        updated.settlement = 0;
    else
        updated.county = settlement->county;
    bn_army_put(store, &updated);
}

static void handle_army_write(DirtySet *dirty, const BnArmy *previous, const BnArmy *army)
{
    if (previous)
        mark_dirty(dirty->counties, previous->county);
    if (!army)
        return;
    sync_garrison_county(dirty->command->store, previous, army);
    /* Standing orders are a secret of the realm that gave them. */
    if (previous && previous->realm != army->realm)
        bn_standing_orders_clear(dirty->command->store, army->id, BN_STANDING_ALL);
    mark_dirty(dirty->armies, army->id);
    if (previous && (previous->county != army->county || previous->afloat != army->afloat))
        mark_dirty(dirty->arrivals, army->id);
}

/* Returns a zero deadline unless `is_pending`. Otherwise returns `due`, or the result of
 * `compute_deadline` if `due` is unset, as it is after the GM edits the status directly. */
static BnDueDate resolve_deadline(bool is_pending, BnDueDate due, BnCommand *command,
                                  BnDueDate (*compute_deadline)(BnCommand *))
{
    if (!is_pending)
        return (BnDueDate){0};
    return due.day || due.time ? due : compute_deadline(command);
}

static void handle_character_write(BnCommand *command, const BnCharacter *previous,
                                   const BnCharacter *character)
{
    BnStore *store = command->store;
    BnCharacter updated = *character;
    BnDueDate due = resolve_deadline(character->status == BN_STATUS_WOUNDED,
                                     (BnDueDate){character->due_day, character->due_time}, command,
                                     bn_compute_wounded_due_date);

    updated.due_day = due.day;
    updated.due_time = due.time;
    bn_character_put(store, &updated);
    if (character->status != BN_STATUS_DEAD)
        bn_delete_linked(store, BN_SUCCESSION, "character", character->id);
    else if (previous && previous->status != BN_STATUS_DEAD &&
             (*character->rank || character->heir) &&
             !bn_find_first_linked(store, BN_SUCCESSION, "character", character->id))
        bn_succession_put(store,
                          &(BnSuccession){0, character->id, bn_command_get_current_day(command)});
}

/* Sets the date field `field_name` of a reminder, recurring line or procedure to today if it is 0.
 */
static void set_default_date(BnCommand *command, const BnKind *kind, const void *record,
                             const char *field_name)
{
    const BnField *field = bn_kind_find_field(kind, field_name);
    if (bn_field_get_number(field, record))
        return;

    void *dated = bn_record_copy(kind, record);
    bn_field_set_number(field, dated, bn_command_get_current_day(command));
    bn_store_put(command->store, kind, dated);
    bn_record_free(kind, dated);
}

/* Whether a fleet is at sea depends on its march, and on who holds its county and that county's
 * ports. */
static void mark_dirty_if_afloat(DirtySet *dirty, const BnArmy *army)
{
    if (army && army->afloat)
        mark_dirty(dirty->armies, army->id);
}

static void mark_county_fleets_dirty(DirtySet *dirty, BnId county)
{
    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(dirty->command->store, BN_ARMY, "county", county))
        mark_dirty_if_afloat(dirty, army);
}

/* Marks the records that depend on `record`, which is either the previous or the current version.
 */
static void mark_links_dirty(DirtySet *dirty, const BnKind *kind, const void *record)
{
    BnStore *store = dirty->command->store;

    if (kind == BN_CONTINGENT) {
        mark_dirty(dirty->armies, ((const BnContingent *)record)->army);
    } else if (kind == BN_MARCH) {
        mark_dirty_if_afloat(dirty, bn_army_get(store, ((const BnMarch *)record)->army));
    } else if (kind == BN_COUNTY) {
        mark_county_fleets_dirty(dirty, bn_record_get_id(record));
    } else if (kind == BN_SETTLEMENT) {
        mark_county_fleets_dirty(dirty, ((const BnSettlement *)record)->county);
    } else if (kind == BN_SIEGE) {
        mark_dirty(dirty->settlements, ((const BnSiege *)record)->settlement);
    } else if (kind == BN_WORK) {
        mark_dirty(dirty->settlements, ((const BnWork *)record)->settlement);
    } else if (kind == BN_BESIEGER) {
        const BnSiege *siege = bn_siege_get(store, ((const BnBesieger *)record)->siege);
        mark_dirty(dirty->settlements, siege ? siege->settlement : 0);
    } else if (kind == BN_RELATION) {
        const BnRelation *relation = record;
        mark_dirty(dirty->realms, relation->realm);
        mark_dirty(dirty->realms, relation->other);
    }
}

static void reconcile_realm(DirtySet *dirty, BnId id)
{
    BnStore *store = dirty->command->store;

    mark_all_dirty(dirty->armies, bn_store_list_linked(store, BN_ARMY, "realm", id));
    BN_FOREACH (BnSiege, siege, bn_store_list_linked(store, BN_SIEGE, "realm", id))
        mark_dirty(dirty->settlements, bn_siege_is_open(siege) ? siege->settlement : 0);
}

static void inspect_write(DirtySet *dirty, BnWrite write)
{
    BnCommand *command = dirty->command;
    bool is_log = write.kind->flags & BN_KIND_ON_DISK && write.kind != BN_STORED_BATTLE;
    if (is_log)
        return;

    const void *record = bn_store_get(command->store, write.kind, write.id);
    if (write.kind == BN_ARMY)
        handle_army_write(dirty, write.before, record);
    if (write.before)
        mark_links_dirty(dirty, write.kind, write.before);
    if (!record)
        return;

    mark_links_dirty(dirty, write.kind, record);
    if (write.kind == BN_SETTLEMENT) {
        mark_dirty(dirty->settlements, write.id);
    } else if (write.kind == BN_CHARACTER) {
        handle_character_write(command, write.before, record);
    } else if (write.kind == BN_HOUSE_RULES) {
        mark_all_dirty(dirty->armies, bn_store_list_all(command->store, BN_ARMY));
    } else if (write.kind == BN_REMINDER || write.kind == BN_RECURRING ||
               write.kind == BN_PROCEDURE) {
        set_default_date(command, write.kind, record, write.kind == BN_REMINDER ? "date" : "since");
    } else if (write.kind == BN_STORED_BATTLE) {
        const BnStoredBattle *battle = record;
        if (battle->status == BN_BATTLE_APPLIED &&
            battle->date == bn_command_get_current_day(command))
            mark_dirty(dirty->battles, battle->id);
    }
}

static void reconcile_army(DirtySet *dirty, BnId id)
{
    BnCommand *command = dirty->command;
    BnStore *store = command->store;
    const BnArmy *army = bn_army_get(store, id);
    if (!army)
        return;

    const BnSettlement *settlement = bn_settlement_get(store, army->settlement);
    BnDueDate due = resolve_deadline(army->scattered, (BnDueDate){army->due_day, army->due_time},
                                     command, bn_compute_scattered_due_date);
    BnArmy updated = *army;
    updated.due_day = due.day;
    updated.due_time = due.time;
    if (!army->afloat)
        updated.anchorage = "";
    if (!bn_army_is_at_sea(store, army))
        updated.afloat_since = 0;
    else if (!army->afloat_since)
        updated.afloat_since = bn_command_get_current_day(command);
    if (settlement && (army->afloat || bn_are_realms_at_war(store, army->realm, settlement->realm)))
        updated.settlement = 0;
    if (!bn_army_is_exposed(command->campaign, &updated))
        updated.exposed_since = 0;
    else if (!army->exposed_since)
        updated.exposed_since = bn_command_get_current_day(command);
    bn_army_put(store, &updated);

    const BnMarch *march = bn_army_find_march(store, id);
    if (march && !bn_march_is_valid(command->campaign, march))
        bn_march_abort(command, march);

    const BnSiege *siege = bn_siege_find_by_besieger(store, id);
    mark_dirty(dirty->settlements, siege ? siege->settlement : 0);
    mark_dirty(dirty->counties, army->county);
    if (!army->county)
        bn_army_reconcile_off_map(command, army);
}

static void reconcile_settlement(DirtySet *dirty, BnId id)
{
    BnStore *store = dirty->command->store;
    const BnSettlement *settlement = bn_settlement_get(store, id);
    if (!settlement)
        return;

    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "settlement", id)) {
        sync_garrison_county(store, nullptr, army);
        reconcile_army(dirty, army->id);
    }
    bn_siege_reconcile(dirty->command, id);
    bn_work_reconcile(dirty->command, id);
}

static void reconcile_arrival(DirtySet *dirty, BnId id)
{
    const BnArmy *army = bn_army_get(dirty->command->store, id);
    if (army)
        bn_meetings_handle_arrival(dirty->command, army);
}

static void reconcile_county(DirtySet *dirty, BnId id)
{
    bn_county_reconcile(dirty->command, id);
}

static bool has_participant(const BnDraft *battle, BnId army)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        for (guint i = 0; i < battle->sides[role].armies->len; i++)
            if (g_array_index(battle->sides[role].armies, BnDraftArmy, i).id == army)
                return true;
    return false;
}

/* Dismisses the meetings whose two armies both fought in battle `id`. A meeting with an army that
 * did not fight stays pending. */
static void reconcile_battle(DirtySet *dirty, BnId id)
{
    BnStore *store = dirty->command->store;
    const BnStoredBattle *row = bn_stored_battle_get(store, id);
    if (!row || !bn_store_count_linked(store, BN_MEETING, "county", row->county))
        return;

    g_autoptr(BnDraft) battle = bn_draft_load(dirty->command->campaign, id, nullptr);
    BN_FOREACH (BnMeeting, meeting,
                bn_store_list_linked(store, BN_MEETING, "county", row->county)) {
        BnMeeting updated = *meeting;
        updated.passed = true;
        if (battle && has_participant(battle, meeting->army) &&
            has_participant(battle, meeting->other))
            bn_meeting_put(store, &updated);
    }
}

/* Calls `reconcile` once for each distinct id, in ascending order, and frees `ids`. */
static void reconcile_ids(DirtySet *dirty, GArray *ids, void (*reconcile)(DirtySet *, BnId))
{
    guint count = ids->len;

    g_array_sort(ids, bn_compare_ids);
    for (guint i = 0; i < count; i++)
        if (i == 0 || g_array_index(ids, BnId, i) != g_array_index(ids, BnId, i - 1))
            reconcile(dirty, g_array_index(ids, BnId, i));
    g_array_unref(ids);
}

static GArray *create_id_array(void)
{
    return g_array_new(false, false, sizeof(BnId));
}

void bn_war_reconcile_writes(BnCommand *command, guint first_write)
{
    DirtySet dirty = {command,           create_id_array(), create_id_array(), create_id_array(),
                      create_id_array(), create_id_array(), create_id_array()};
    guint end = bn_store_get_write_count(command->store);

    for (guint i = first_write; i < end; i++)
        inspect_write(&dirty, bn_store_get_write(command->store, i));
    bn_append_vassals(command->store, dirty.realms);
    reconcile_ids(&dirty, dirty.realms, reconcile_realm);
    reconcile_ids(&dirty, dirty.armies, reconcile_army);
    reconcile_ids(&dirty, dirty.settlements, reconcile_settlement);
    reconcile_ids(&dirty, dirty.arrivals, reconcile_arrival);
    reconcile_ids(&dirty, dirty.counties, reconcile_county);
    reconcile_ids(&dirty, dirty.battles, reconcile_battle);
    bn_raids_reconcile(command);
}
