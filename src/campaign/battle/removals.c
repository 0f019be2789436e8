#include "campaign/battle/removals.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/losses.h"
#include "campaign/battle/metadata.h"
#include "campaign/battle/moves.h"
#include "campaign/battle/transfers.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"
#include "campaign/war/army-removal.h"

void bn_snapshot_armies(const BnBooking *context)
{
    for (BnRole role = BN_ATTACKER; context->after && role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &context->after->draft->sides[role];
        for (guint i = 0; i < side->armies->len; i++) {
            BnId id = bn_draft_get_army(side, i)->id;
            const BnArmy *army = bn_army_get(context->command->store, id);
            /* Skip the armies of a format 1 battle, which it has already modified. */
            if (!army || bn_battle_effects_find_army(context->effects, id) ||
                (context->before && bn_draft_find_army(context->before->draft, id, nullptr)))
                continue;
            BnArmy *snapshot = bn_record_copy(BN_ARMY, army);
            snapshot->due_day -= context->date;
            snapshot->afloat_since -= context->date;
            g_ptr_array_add(context->effects->armies, snapshot);
        }
    }
}

/* Returns true if `army`, on the side `role`, has no fit men after `outcome`. */
static bool has_no_fit_men(const BnBattleOutcome *outcome, BnRole role, const BnDraftArmy *army)
{
    const GPtrArray *entries = outcome->draft->battle->sides[role].contingents;
    gint64 fit = 0;

    for (guint i = 0; i < entries->len; i++)
        if (((const BnBattleContingent *)entries->pdata[i])->army_id == army->id)
            fit += g_array_index(outcome->result->sides[role].contingents, BnCasualtyCounts, i).fit;
    return fit == 0 || bn_is_captured_with_settlement(outcome, role, army);
}

/* Returns to `army` its characters in `battle` that have no army. Format 1 did not record which
 * characters a removal detached. */
static void reassign_characters(BnStore *store, const BnBattle *battle, BnRole role, BnId army)
{
    const GPtrArray *characters = battle->sides[role].characters;
    for (guint i = 0; i < characters->len; i++) {
        BnId id = ((const BnBattleCharacter *)characters->pdata[i])->id;
        const BnCharacter *character = bn_character_get(store, id);
        if (!character || character->army || character->status == BN_STATUS_CAPTURED ||
            character->status == BN_STATUS_DEAD ||
            bn_metadata_get_number(battle, "character", id, "army", BN_MAX_ID) != army)
            continue;
        BnCharacter reassigned = *character;
        reassigned.army = army;
        bn_character_put(store, &reassigned);
    }
}

static void restore_army(const BnBooking *context, BnRole role, const BnDraftArmy *entry)
{
    BnStore *store = context->command->store;
    const BnArmy *snapshot = bn_battle_effects_find_army(context->effects, entry->id);
    BnArmy army = snapshot
                      ? *snapshot
                      : (BnArmy){.id = entry->id, .name = entry->name, .morale = entry->morale};

    army.realm = bn_realm_get(store, entry->realm) ? entry->realm : 0;
    army.county = bn_county_get(store, entry->final_county) ? entry->final_county : 0;
    army.settlement = bn_find_friendly_settlement_at(
        store, &army, (BnRefuge){army.county, entry->final_settlement});
    army.baggage = 0;
    army.due_day = army.scattered ? army.due_day + context->date : 0;
    army.afloat_since = army.afloat ? army.afloat_since + context->date : 0;
    bn_accounting_save_record(context->command, BN_ARMY, &army, context->reason);
    g_array_append_val(context->restored_armies, army.id);
    if (!snapshot)
        reassign_characters(store, context->before->draft->battle, role, army.id);
}

void bn_restore_removed_armies(const BnBooking *context)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &context->before->draft->sides[role];
        for (guint i = 0; i < side->armies->len; i++) {
            const BnDraftArmy *entry = bn_draft_get_army(side, i);
            /* Format 1 recorded neither snapshots nor removals. */
            bool was_removed = bn_id_array_contains(context->effects->removed_armies, entry->id) ||
                               (!bn_battle_effects_find_army(context->effects, entry->id) &&
                                has_no_fit_men(context->before, role, entry));
            if (was_removed && !bn_army_get(context->command->store, entry->id))
                restore_army(context, role, entry);
        }
    }
    g_array_set_size(context->effects->removed_armies, 0);
    bn_reverse_transfers(context, context->effects->removal_transfers);
}

static void remove_army(const BnBooking *context, BnRole role, const BnDraftArmy *entry)
{
    BnCommand *command = context->command;
    const BnBattleOutcome *outcome = context->after;
    const BnRetreat *retreat = bn_find_retreat(context->effects->retreats, entry->id);
    bool is_captured = outcome->result->sides[role].trapped ||
                       bn_is_captured_with_settlement(outcome, role, entry);
    BnRefuge refuge = retreat
                          ? (BnRefuge){retreat->county, retreat->settlement}
                          : bn_draft_find_refuge(outcome->draft, command->campaign, role, entry);
    BnEntry chronicle_entry = bn_battle_make_entry(outcome->draft, BN_TOPIC_TROOPS);

    chronicle_entry.army = entry->id;
    bn_command_add_chronicle_entry(command, &chronicle_entry, _("%s is destroyed."),
                                   bn_store_get_record_name(command->store, BN_ARMY, entry->id));

    guint first_write = bn_store_get_write_count(command->store);
    bn_army_remove_empty(command, entry->id, refuge,
                         is_captured ? outcome->draft->sides[bn_get_enemy_role(role)].realm : 0,
                         context->reason);
    bn_record_transfers(context, first_write, context->effects->removal_transfers);
    g_array_append_val(context->effects->removed_armies, entry->id);
}

void bn_remove_empty_armies(const BnBooking *context)
{
    BnStore *store = context->command->store;

    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &context->after->draft->sides[role];
        bool has_lost = context->after->result->winner == bn_get_enemy_role(role);
        for (guint i = 0; i < side->armies->len; i++) {
            const BnDraftArmy *entry = bn_draft_get_army(side, i);
            if (bn_army_get(store, entry->id) && bn_army_count_men(store, entry->id) == 0 &&
                (entry->men > 0 || has_lost))
                remove_army(context, role, entry);
        }
    }
}

void bn_chronicle_restored_armies(const BnBooking *context)
{
    BnEntry entry = bn_battle_make_entry(bn_booking_get_draft(context), BN_TOPIC_TROOPS);

    for (guint i = 0; i < context->restored_armies->len; i++) {
        entry.army = g_array_index(context->restored_armies, BnId, i);
        const BnArmy *army = bn_army_get(context->command->store, entry.army);
        if (army)
            bn_command_add_chronicle_entry(context->command, &entry,
                                           _("The destruction of %s is reversed."), army->name);
    }
}
