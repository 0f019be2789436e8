#include "campaign/battle/siege-restore.h"

#include "campaign/battle/booking.h"
#include "campaign/core/relations.h"
#include "campaign/war/siege.h"

static void append_besiegers(GArray *besiegers, BnStore *store, const BnSiege *siege)
{
    if (!siege || siege->status != BN_SIEGE_ONGOING)
        return;
    for (guint i = 0; i < besiegers->len; i++)
        if (g_array_index(besiegers, BnFormerBesieger, i).siege == siege->id)
            return;
    BN_FOREACH (BnArmy, army, bn_siege_list_besiegers(store, siege->id))
        g_array_append_vals(besiegers, &(BnFormerBesieger){siege->id, army->id, 0}, 1);
}

GArray *bn_list_affected_besiegers(BnStore *store, const BnDraft *draft)
{
    GArray *besiegers = g_array_new(false, false, sizeof(BnFormerBesieger));
    append_besiegers(besiegers, store, bn_siege_find_by_settlement(store, draft->settlement));
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        for (guint i = 0; i < draft->sides[role].armies->len; i++)
            append_besiegers(
                besiegers, store,
                bn_siege_find_by_besieger(store, bn_draft_get_army(&draft->sides[role], i)->id));
    return besiegers;
}

void bn_record_removed_besiegers(BnBattleEffects *effects, BnStore *store, const GArray *affected)
{
    for (guint i = 0; i < affected->len; i++) {
        BnFormerBesieger besieger = g_array_index(affected, BnFormerBesieger, i);
        const BnSiege *siege = bn_siege_get(store, besieger.siege);
        besieger.siege_ended = siege && siege->status != BN_SIEGE_ONGOING;
        if (besieger.siege_ended || bn_siege_find_by_besieger(store, besieger.army) != siege)
            g_array_append_val(effects->former_besiegers, besieger);
    }
}

/* ---- Corrections ---- */

/* Returns true if the corrected outcome `after` also removes `army` from the siege of `settlement`.
 */
static bool is_removed_from_siege(const BnBattleOutcome *after, BnId army,
                                  const BnSettlement *settlement)
{
    if (bn_is_attacker_victory(after) && after->draft->settlement == settlement->id)
        return true;
    BnRole role;
    const BnDraftArmy *found = after ? bn_draft_find_army(after->draft, army, &role) : nullptr;
    return found &&
           (after->result->sides[role].retreats || found->final_county != settlement->county);
}

/* Resumes `siege`. The interruption does not count towards its duration, because the defenders did
 * not starve during it. */
static void resume_siege(BnCommand *command, const BnSiege *siege, const BnSettlement *settlement)
{
    BnSiege resumed = *siege;
    resumed.status = BN_SIEGE_ONGOING;
    resumed.start_day += bn_campaign_get_current_day(command->campaign) - siege->end_day;
    resumed.end_day = 0;
    bn_siege_put(command->store, &resumed);

    BnEntry entry = {.topic = BN_TOPIC_SIEGE,
                     .audience = BN_AUDIENCE_PUBLIC,
                     .realm = siege->realm,
                     .other_realm = settlement->realm,
                     .county = settlement->county,
                     .settlement = settlement->id};
    bn_command_add_chronicle_entry(command, &entry,
                                   _("The siege of %s resumes with its previous progress."),
                                   settlement->name);
}

static bool can_resume_siege(BnCommand *command, const BnSiege *siege,
                             const BnSettlement *settlement, const GPtrArray *armies)
{
    return !bn_has_later_siege(command->store, siege) &&
           (!settlement->realm || !siege->realm ||
            bn_are_realms_at_war(command->store, siege->realm, settlement->realm)) &&
           bn_armies_count_units(command->campaign, armies) >=
               bn_siege_get_required_units(command->campaign, siege, armies);
}

/* Returns the `count` `besiegers`, which belong to one siege, to that siege, and resumes it if
 * possible. */
static void restore_siege_besiegers(BnCommand *command, const BnBattleOutcome *after,
                                    const BnFormerBesieger *besiegers, guint count)
{
    BnStore *store = command->store;
    const BnSiege *siege = bn_siege_get(store, besiegers->siege);
    const BnSettlement *settlement = siege ? bn_settlement_get(store, siege->settlement) : nullptr;
    bool ongoing = siege && siege->status == BN_SIEGE_ONGOING;
    if (!settlement || siege->status == BN_SIEGE_FALLEN || (!ongoing && !besiegers->siege_ended))
        return;

    g_autoptr(GPtrArray) candidates = bn_siege_list_candidates(store, settlement->id, siege->realm);
    g_autoptr(GPtrArray) returning = g_ptr_array_new();
    bool still_broken = false;
    for (guint i = 0; i < count; i++) {
        const BnArmy *army = bn_army_get(store, besiegers[i].army);
        if (is_removed_from_siege(after, besiegers[i].army, settlement))
            still_broken = true;
        else if (g_ptr_array_find(candidates, army, nullptr))
            g_ptr_array_add(returning, (gpointer)army);
    }

    if (!ongoing && !can_resume_siege(command, siege, settlement, returning)) {
        if (!still_broken)
            bn_command_add_warning(
                command,
                _("The siege of %s stays broken: its besiegers have left, are too few "
                  "or have made peace, or another siege has followed it."),
                settlement->name);
        return;
    }
    if (!ongoing)
        resume_siege(command, siege, settlement);
    BN_FOREACH (BnArmy, army, g_ptr_array_ref(returning))
        bn_besieger_put(store, &(BnBesieger){.siege = siege->id, .army = army->id});
}

void bn_restore_besiegers(const BnBooking *context)
{
    BnCommand *command = context->command;
    GArray *remaining = context->effects->former_besiegers;
    g_autoptr(GArray) list = g_array_copy(remaining);
    g_array_set_size(remaining, 0);
    const BnFormerBesieger *besiegers = (const BnFormerBesieger *)list->data;
    for (guint first = 0, end = 0; first < list->len; first = end) {
        while (end < list->len && besiegers[end].siege == besiegers[first].siege)
            end++;
        restore_siege_besiegers(command, context->after, besiegers + first, end - first);
    }

    /* Retain the besiegers that were not restored, because a later correction may restore them. */
    for (guint i = 0; i < list->len; i++) {
        const BnSiege *siege = bn_siege_find_by_besieger(command->store, besiegers[i].army);
        if (!siege || siege->id != besiegers[i].siege || siege->status != BN_SIEGE_ONGOING)
            g_array_append_val(remaining, besiegers[i]);
    }
}

bool bn_has_later_siege(BnStore *store, const BnSiege *siege)
{
    BN_FOREACH (BnSiege, other,
                bn_store_list_linked(store, BN_SIEGE, "settlement", siege->settlement))
        if (other->id > siege->id)
            return true;
    return false;
}
