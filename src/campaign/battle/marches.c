#include "campaign/battle/marches.h"

#include "campaign/battle/booking.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"

static void free_march(gpointer record)
{
    bn_record_free(BN_MARCH, record);
}

GPtrArray *bn_copy_marches(const BnBooking *context)
{
    GPtrArray *marches = g_ptr_array_new_with_free_func(free_march);

    for (BnRole role = BN_ATTACKER; context->after && role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &context->after->draft->sides[role];
        for (guint i = 0; i < side->armies->len; i++) {
            BnId army = bn_draft_get_army(side, i)->id;
            const BnMarch *march = bn_army_find_march(context->command->store, army);
            const BnRetreat *retreat = bn_find_retreat(context->effects->retreats, army);
            if (march && !(retreat && retreat->county == march->destination))
                g_ptr_array_add(marches, bn_record_copy(BN_MARCH, march));
        }
    }
    return marches;
}

void bn_record_cancelled_marches(const BnBooking *context, const GPtrArray *marches)
{
    BnCommand *command = context->command;

    for (guint i = 0; i < marches->len; i++) {
        const BnMarch *march = marches->pdata[i];
        const BnMarch *current = bn_army_find_march(command->store, march->army);
        if (current && bn_record_equal(BN_MARCH, current, march))
            continue;

        const BnDraftArmy *army = bn_draft_find_army(context->after->draft, march->army, nullptr);
        BnEntry entry = {.topic = BN_TOPIC_MARCH,
                         .audience = BN_AUDIENCE_REALM,
                         .realm = army->realm,
                         .army = army->id};
        BnMarch *cancelled = bn_record_copy(BN_MARCH, march);
        cancelled->start_day -= bn_campaign_get_current_day(command->campaign);
        g_ptr_array_add(context->effects->marches, cancelled);
        bn_command_add_chronicle_entry(
            command, &entry, _("The march of %s to %s is cancelled."), army->name,
            bn_store_get_record_name(command->store, BN_COUNTY, march->destination));
    }
}

/* Returns true if the outcome `after` also cancels the march of `army`. */
static bool is_displaced(const BnBattleOutcome *after, BnId army)
{
    BnRole role;
    const BnDraftArmy *entry = after ? bn_draft_find_army(after->draft, army, &role) : nullptr;
    return entry && (after->result->winner == bn_get_enemy_role(role) ||
                     entry->final_county != entry->county);
}

/* Resumes the march `cancelled` from its previous progress, excluding the days since its
 * cancellation. */
static void restore_march(const BnBooking *context, const BnMarch *cancelled, const BnArmy *army)
{
    BnCommand *command = context->command;
    BnStore *store = command->store;
    const BnDraftArmy *entry = bn_draft_find_army(context->before->draft, army->id, nullptr);
    const BnArmy *snapshot = bn_battle_effects_find_army(context->effects, army->id);
    const BnCounty *destination = bn_county_get(store, cancelled->destination);

    if (!entry || !destination || army->county != entry->county || army->settlement ||
        bn_army_find_march(store, army->id) || bn_siege_find_by_besieger(store, army->id)) {
        bn_command_add_warning(
            command,
            _("The march of %s that the battle cancelled is not restored: the army has "
              "had other orders since."),
            army->name);
        return;
    }

    BnMarch march = *cancelled;
    BnArmy marching = *army;
    BnEntry chronicle_entry = {.topic = BN_TOPIC_MARCH,
                               .audience = BN_AUDIENCE_REALM,
                               .realm = army->realm,
                               .army = army->id};
    march.origin = bn_county_get(store, march.origin) ? march.origin : 0;
    march.start_day += bn_campaign_get_current_day(command->campaign);
    marching.afloat = snapshot ? snapshot->afloat : army->afloat;
    bn_army_put(store, &marching);
    bn_march_put(store, &march);
    bn_command_add_chronicle_entry(command, &chronicle_entry,
                                   _("The march of %s to %s is restored."), army->name,
                                   destination->name);
}

void bn_restore_marches(const BnBooking *context)
{
    GPtrArray *marches = context->effects->marches;

    for (guint i = marches->len; context->before && i-- > 0;) {
        const BnMarch *march = marches->pdata[i];
        const BnArmy *army = bn_army_get(context->command->store, march->army);
        if (is_displaced(context->after, march->army) ||
            (army && context->after && bn_army_count_men(context->command->store, army->id) == 0))
            continue;
        if (army)
            restore_march(context, march, army);
        g_ptr_array_remove_index(marches, i);
    }
}
