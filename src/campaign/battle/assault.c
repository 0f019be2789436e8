#include "campaign/battle/assault.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/loot.h"
#include "campaign/battle/losses.h"
#include "campaign/battle/moves.h"
#include "campaign/battle/siege-restore.h"
#include "campaign/battle/transfers.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "store/query.h"
#include "xml/event-report.h"

void bn_apply_successful_assault(const BnBooking *context, const BnSettlement *settlement)
{
    BnCommand *command = context->command;
    const BnDraft *draft = context->after->draft;
    BnStore *store = command->store;
    const BnDraftSide *side = &draft->sides[BN_ATTACKER];
    g_autoptr(GArray) victors = g_array_new(false, false, sizeof(BnId));
    for (guint i = 0; i < side->armies->len; i++) {
        const BnArmy *army = bn_army_get(store, bn_draft_get_army(side, i)->id);
        if (army && army->county == settlement->county && bn_army_count_men(store, army->id) > 0)
            g_array_append_val(victors, army->id);
    }
    if (victors->len == 0 || settlement->realm != draft->sides[BN_DEFENDER].realm) {
        bn_command_add_warning(command, _("None of the victors is there to take %s."),
                               settlement->name);
        return;
    }

    const BnCounty *county = bn_county_get(store, settlement->county);
    const BnSiege *previous_siege = bn_siege_find_by_settlement(store, settlement->id);
    BnId previous_siege_id = previous_siege ? previous_siege->id : 0;
    guint first_write = bn_store_get_write_count(store);
    BnId siege = bn_siege_apply_assault_victory(command, settlement->id,
                                                (const BnId *)victors->data, victors->len);
    bn_record_transfers(context, first_write, context->effects->fall_transfers);
    context->effects->assault = (BnAssaultEffects){.siege = siege,
                                                   .siege_is_new = siege != previous_siege_id,
                                                   .last_entry = bn_find_latest_entry_id(store),
                                                   .was_ruined = settlement->ruined,
                                                   .owner = county ? county->realm : 0,
                                                   .occupier = county ? county->occupier : 0};
}

/* ---- Reversal ---- */

static bool has_changed_since_fall(const BnBooking *context, const BnSiege *siege,
                                   const BnSettlement *settlement)
{
    BnStore *store = context->command->store;
    const BnDraft *draft = context->before->draft;
    const BnCounty *county = bn_county_get(store, settlement->county);
    if (bn_has_later_siege(store, siege))
        return true;
    if (siege->outcome == BN_SIEGE_UNDECIDED)
        return false;
    return settlement->realm != siege->realm || settlement->garrison > 0 ||
           !bn_realm_get(store, draft->sides[BN_DEFENDER].realm) ||
           (county && county->realm != context->effects->assault.owner) ||
           (siege->outcome == BN_SIEGE_SACKED &&
            (!settlement->ruined ||
             bn_store_count_linked(store, BN_WORK, "settlement", settlement->id)));
}

/* Links the chronicle entries of the capture to the battle, so that they are superseded with it,
 * and reclaims the loot that one of them records. */
static void reverse_capture_entries(const BnBooking *context, const BnSettlement *settlement)
{
    BnCommand *command = context->command;
    BnStore *store = command->store;
    BnQuery query = {.kind = BN_ENTRY,
                     .where = {{"id", BN_AT_LEAST, .number = context->effects->assault.last_entry},
                               {"county", .number = settlement->county},
                               {"battle", .number = 0}}};
    BN_FOREACH (BnEntry, entry, bn_query_fetch_records(store, &query)) {
        const BnEventReport *report = bn_event_report_get(store, entry->report);
        bool is_capture_entry = report && entry->settlement == settlement->id &&
                                (entry->topic == BN_TOPIC_SIEGE || entry->topic == BN_TOPIC_MONEY);
        gint64 loot = is_capture_entry && entry->topic == BN_TOPIC_MONEY
                          ? bn_siege_report_read_loot(report->xml)
                          : 0;
        bn_transfer_loot(context, entry->army, entry->realm, -loot);
        if (is_capture_entry || entry->topic == BN_TOPIC_LAND)
            bn_battle_link_entry(store, entry, command->battle);
    }
}

static void restore_ownership(const BnBooking *context, const BnSiege *siege,
                              const BnSettlement *settlement)
{
    BnStore *store = context->command->store;
    const BnDraft *draft = context->before->draft;
    reverse_capture_entries(context, settlement);
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "settlement", settlement->id)) {
        BnArmy outside = *army;
        outside.settlement = 0;
        bn_army_put(store, &outside);
    }

    BnSettlement returned = *settlement;
    returned.realm = draft->sides[BN_DEFENDER].realm;
    returned.ruined = siege->outcome == BN_SIEGE_SACKED ? context->effects->assault.was_ruined != 0
                                                        : settlement->ruined;
    bn_settlement_put(store, &returned);

    const BnCounty *county = bn_county_get(store, settlement->county);
    BnId occupier = context->effects->assault.occupier;
    if (county && (county->occupier == siege->realm || !county->occupier)) {
        BnCounty restored_county = *county;
        restored_county.occupier = bn_realm_get(store, occupier) ? occupier : 0;
        bn_county_put(store, &restored_county);
    }
}

/* Moves back inside `settlement` the surviving armies of `defenders`, which its fall expelled. */
static void return_defenders_inside(BnStore *store, const BnDraftSide *defenders,
                                    const BnSettlement *settlement)
{
    for (guint i = 0; i < defenders->armies->len; i++) {
        const BnDraftArmy *draft_army = bn_draft_get_army(defenders, i);
        const BnArmy *army = bn_army_get(store, draft_army->id);
        if (!army || draft_army->final_settlement != settlement->id || army->settlement ||
            bn_army_find_march(store, army->id))
            continue;
        BnArmy inside = *army;
        inside.settlement =
            bn_find_friendly_settlement_at(store, army, (BnRefuge){army->county, settlement->id});
        bn_army_put(store, &inside);
    }
}

/* Deletes `siege` if the assault created it. Otherwise marks it broken, for bn_restore_besiegers()
 * to resume. */
static void reverse_siege_fall(const BnBooking *context, const BnSiege *siege)
{
    BnCommand *command = context->command;
    BN_FOREACH (BnBesieger, besieger,
                bn_store_list_linked(command->store, BN_BESIEGER, "siege", siege->id))
        bn_store_delete(command->store, BN_BESIEGER, besieger->id);
    if (context->effects->assault.siege_is_new) {
        bn_accounting_delete_record(command, BN_SIEGE, siege->id, context->reason);
        return;
    }
    BnSiege broken = *siege;
    broken.status = BN_SIEGE_BROKEN;
    broken.outcome = BN_SIEGE_UNDECIDED;
    bn_siege_put(command->store, &broken);
}

/* For a settlement that falls in both outcomes, reverses the transfers from each army that is no
 * longer captured with it. A baggage loss is followed in the array by the victor's matching gain.
 */
static void release_escaped_armies(const BnBooking *context)
{
    GArray *transfers = context->effects->fall_transfers;
    g_autoptr(GArray) reversed = g_array_new(false, false, sizeof(BnTransfer));
    bool has_escaped = false;

    for (guint i = 0; i < transfers->len;) {
        const BnTransfer *transfer = &g_array_index(transfers, BnTransfer, i);
        const BnDraftArmy *army =
            bn_draft_find_army(context->after->draft, transfer->army, nullptr);
        if (!transfer->gained)
            has_escaped =
                transfer->army &&
                !(army && bn_is_captured_with_settlement(context->after, BN_DEFENDER, army));
        if (has_escaped) {
            g_array_append_vals(reversed, transfer, 1);
            g_array_remove_index(transfers, i);
        } else {
            i++;
        }
    }
    bn_reverse_transfers(context, reversed);
}

void bn_reverse_assault(const BnBooking *context)
{
    BnCommand *command = context->command;
    BnStore *store = command->store;
    const BnDraft *draft = context->before->draft;
    const BnSettlement *settlement = bn_settlement_get(store, draft->settlement);
    if (!settlement || draft->type != BN_BATTLE_ASSAULT || !bn_is_attacker_victory(context->before))
        return;
    if (bn_is_attacker_victory(context->after)) {
        release_escaped_armies(context);
        return;
    }

    const BnSiege *siege = bn_siege_get(store, context->effects->assault.siege);
    if (siege && !has_changed_since_fall(context, siege, settlement)) {
        BnEntry entry = bn_battle_make_entry(draft, BN_TOPIC_SIEGE);
        bn_command_add_chronicle_entry(command, &entry, _("The fall of %s is reversed."),
                                       settlement->name);
        if (siege->outcome != BN_SIEGE_UNDECIDED)
            restore_ownership(context, siege, settlement);
        reverse_siege_fall(context, siege);
        return_defenders_inside(store, &draft->sides[BN_DEFENDER], settlement);
    } else if (settlement->realm != draft->sides[BN_DEFENDER].realm) {
        bn_command_add_warning(command,
                               _("%s stays with %s: it has been "
                                 "besieged, manned, rebuilt or ceded since it fell."),
                               settlement->name,
                               bn_store_get_record_name(store, BN_REALM, settlement->realm));
    }
    bn_reverse_transfers(context, context->effects->fall_transfers);
    context->effects->assault = (BnAssaultEffects){};
}
