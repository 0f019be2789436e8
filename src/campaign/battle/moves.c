#include "campaign/battle/moves.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/refuge.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"

BnRefuge bn_draft_find_refuge(const BnDraft *draft, BnCampaign *campaign, BnRole role,
                              const BnDraftArmy *army)
{
    BnStore *store = bn_campaign_get_store(campaign);
    BnId selected_county = draft->sides[role].retreat_county;
    if (bn_county_get(store, selected_county))
        return (BnRefuge){selected_county, 0};
    if (draft->type == BN_BATTLE_SALLY && role == BN_ATTACKER && army->settlement)
        return (BnRefuge){army->county, army->settlement};

    BnRefuge refuge =
        bn_refuge_find_nearest(campaign, army->realm, draft->county, draft->settlement);
    if (!refuge.county && army->county != draft->county)
        refuge.county = army->county;
    return refuge;
}

static bool is_side_retreating(const BnBattleOutcome *outcome, BnRole role)
{
    return outcome && outcome->result->sides[role].retreats;
}

/* Returns the entry of `army` in the earlier outcome `before` if it was on the side `role`,
 * otherwise nullptr. */
static const BnDraftArmy *find_previous_army(const BnBattleOutcome *before, BnRole role, BnId army)
{
    BnRole previous_role;
    const BnDraftArmy *found =
        before ? bn_draft_find_army(before->draft, army, &previous_role) : nullptr;
    return found && previous_role == role ? found : nullptr;
}

static void plan_move(const BnBattleOutcome *outcome, BnRefuge refuge, BnDraftArmy *army)
{
    BnId battle_county = outcome->draft->county ? outcome->draft->county : army->county;

    if (refuge.county) {
        /* The army enters the refuge settlement immediately only if that is in the battle's county.
         */
        army->final_county = refuge.county;
        army->final_settlement = refuge.county == battle_county ? refuge.settlement : 0;
    } else {
        army->final_county = battle_county;
        army->final_settlement = army->county == battle_county ? army->settlement : 0;
    }
}

GArray *bn_plan_moves(BnCampaign *campaign, const BnBattleEffects *effects,
                      const BnBattleOutcome *before, const BnBattleOutcome *after)
{
    GArray *planned = g_array_new(false, false, sizeof(BnRetreat));

    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &after->draft->sides[role];
        bool is_unchanged = before &&
                            is_side_retreating(before, role) == is_side_retreating(after, role) &&
                            before->draft->sides[role].retreat_county == side->retreat_county;
        for (guint i = 0; i < side->armies->len; i++) {
            BnDraftArmy *army = bn_draft_get_army(side, i);
            const BnDraftArmy *earlier =
                is_unchanged ? find_previous_army(before, role, army->id) : nullptr;
            BnRefuge refuge = {};
            if (earlier) {
                refuge = bn_get_stored_refuge(effects->retreats, earlier);
                army->final_county = earlier->final_county;
                army->final_settlement = earlier->final_settlement;
            } else {
                if (is_side_retreating(after, role))
                    refuge = bn_draft_find_refuge(after->draft, campaign, role, army);
                plan_move(after, refuge, army);
            }
            if (is_side_retreating(after, role))
                g_array_append_vals(planned,
                                    &(BnRetreat){army->id, refuge.county, refuge.settlement}, 1);
        }
    }
    return planned;
}

/* ---- Applying moves ---- */

BnId bn_find_friendly_settlement_at(BnStore *store, const BnArmy *army, BnRefuge location)
{
    const BnSettlement *settlement_record = bn_settlement_get(store, location.settlement);
    const BnSiege *siege = bn_siege_find_by_settlement(store, location.settlement);
    if (siege && siege->status == BN_SIEGE_FALLEN)
        return 0;
    return settlement_record && settlement_record->county == location.county &&
                   bn_are_realms_friendly(store, army->realm, settlement_record->realm)
               ? settlement_record->id
               : 0;
}

static bool is_at_location(BnStore *store, const BnArmy *army, BnRefuge location)
{
    return army->county == location.county &&
           (army->settlement == location.settlement ||
            army->settlement == bn_find_friendly_settlement_at(store, army, location));
}

/* The state of an army after an outcome. */
typedef struct {
    BnRefuge location;
    BnRefuge refuge; /* of a retreating army; its county is 0 if there is none */
    bool is_retreating;
    bool is_scattered;
} ArmyState;

/* Returns the state of `army` after `outcome` (nullable), or its state before the battle if it is
 * not a participant. */
static ArmyState get_state(const BnBattleOutcome *outcome, const GArray *stored,
                           const BnDraftArmy *army)
{
    BnRole role;
    const BnDraftArmy *found =
        outcome ? bn_draft_find_army(outcome->draft, army->id, &role) : nullptr;
    if (!found)
        return (ArmyState){.location = {army->county, army->settlement}};
    return (ArmyState){{found->final_county, found->final_settlement},
                       is_side_retreating(outcome, role) ? bn_get_stored_refuge(stored, found)
                                                         : (BnRefuge){},
                       is_side_retreating(outcome, role),
                       outcome->result->sides[role].scattered};
}

static bool is_same_location(BnRefuge a, BnRefuge b)
{
    return a.county == b.county && a.settlement == b.settlement;
}

/* Returns true if `army` is still at the location in `state`, or has only retreated since. */
static bool is_unmoved_since(BnStore *store, const BnArmy *army, const ArmyState *state)
{
    const BnMarch *march = bn_army_find_march(store, army->id);

    if (march && state->is_retreating)
        return march->destination == state->refuge.county;
    return is_at_location(store, army, state->location) ||
           (state->refuge.county && army->county == state->refuge.county &&
            !bn_siege_find_by_defender(store, army->id) &&
            !bn_siege_find_by_besieger(store, army->id));
}

static void set_army_location(BnCommand *command, const BnArmy *army, BnRefuge location)
{
    BnId settlement = bn_find_friendly_settlement_at(command->store, army, location);
    if (!bn_county_get(command->store, location.county))
        return;

    g_autoptr(GError) error = nullptr;
    if (!bn_army_place(command, army->id, location.county, &error)) {
        bn_command_add_warning(command, "%s", error->message);
        return;
    }
    BnArmy placed = *army;
    placed.settlement = settlement;
    bn_army_put(command->store, &placed);
}

/* Moves `army` to the battle's county, regardless of where it attacked from, and starts its retreat
 * to `refuge`. */
static void start_retreat(BnCommand *command, const BnDraft *draft, const BnArmy *army,
                          BnRefuge refuge)
{
    BnStore *store = command->store;
    BnArmy on_field = *army;

    on_field.county = bn_county_get(store, draft->county) ? draft->county : army->county;
    on_field.settlement = 0;
    bn_army_put(store, &on_field);
    if (!bn_settlement_get(store, refuge.settlement))
        refuge.settlement = 0;
    if (bn_county_get(store, refuge.county)) {
        g_autoptr(GError) error = nullptr;
        if (!bn_army_retreat(command, army->id, refuge, &error))
            bn_command_add_warning(command, "%s", error->message);
    }
}

/* Restores the `afloat` state that `army` had before the battle, if it is in the same county as
 * then. */
static void restore_afloat(const BnBooking *context, const BnArmy *army)
{
    const BnArmy *snapshot = bn_battle_effects_find_army(context->effects, army->id);
    if (!snapshot || snapshot->county != army->county)
        return;

    BnArmy restored = *army;
    restored.afloat = snapshot->afloat;
    restored.anchorage = snapshot->anchorage;
    restored.afloat_since = snapshot->afloat ? snapshot->afloat_since + context->date : 0;
    bn_army_put(context->command->store, &restored);
}

/* Writes a chronicle entry if a correction has moved `army` into or out of a settlement. A move to
 * another county has its own entry, which implies leaving `previous`. */
static void log_settlement_change(BnCommand *command, const BnArmy *army, BnRefuge previous)
{
    bool has_left = previous.settlement && army->county == previous.county;
    if (army->settlement == previous.settlement || !(army->settlement || has_left))
        return;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
    bn_command_add_chronicle_entry(
        command, &entry,
        army->settlement ? _("%s is now inside %s.") : _("%s is no longer inside %s."), army->name,
        bn_store_get_record_name(command->store, BN_SETTLEMENT,
                                 army->settlement ? army->settlement : previous.settlement));
}

static void move_army(const BnBooking *context, const BnArmy *army, const ArmyState *before,
                      const ArmyState *after)
{
    BnCommand *command = context->command;
    const BnDraft *draft = bn_booking_get_draft(context);
    bool leaves_field = after->refuge.county && after->refuge.county != draft->county;
    bool is_unchanged = leaves_field ? is_same_location(before->refuge, after->refuge)
                                     : is_same_location(before->location, after->location) &&
                                           (!before->refuge.county ||
                                            before->refuge.county == before->location.county);
    if (is_unchanged)
        return;

    if (!is_unmoved_since(command->store, army, before)) {
        bn_command_add_warning(
            command, _("%s has moved on since the battle, and stays where it is."), army->name);
    } else if (after->refuge.county) {
        start_retreat(command, draft, army, after->refuge);
    } else {
        BnRefuge previous = {army->county, army->settlement};
        set_army_location(command, army, after->location);
        if (context->before) {
            restore_afloat(context, army);
            log_settlement_change(command, army, previous);
        }
    }
}

/* Scatters `army` or, if `is_scattered` is false, restores its scattered state from before the
 * battle. */
static void set_scattered(const BnBooking *context, const BnArmy *army, bool is_scattered)
{
    const BnArmy *snapshot = bn_battle_effects_find_army(context->effects, army->id);
    BnDueDate due = context->scattered_due;
    if (!is_scattered && snapshot && snapshot->scattered) {
        is_scattered = true;
        due = (BnDueDate){snapshot->due_day + context->date, snapshot->due_time};
    }
    is_scattered = is_scattered && !bn_booking_is_due(context, due);
    if (!is_scattered && !army->scattered)
        return;

    BnArmy changed = *army;
    BnEntry entry = bn_battle_make_entry(bn_booking_get_draft(context), BN_TOPIC_TROOPS);
    changed.scattered = is_scattered;
    changed.due_day = is_scattered ? due.day : 0;
    changed.due_time = is_scattered ? due.time : 0;
    entry.army = army->id;
    bn_army_put(context->command->store, &changed);
    bn_command_add_chronicle_entry(context->command, &entry,
                                   is_scattered ? _("%s is scattered, and takes no orders.")
                                                : _("%s is no longer scattered."),
                                   army->name);
}

/* Applies the new location and scattered state of one army. `planned` holds the retreats of
 * `context->after`. Updates `final_county` in that outcome's draft. */
static void apply_army_state(const BnBooking *context, const GArray *planned,
                             const BnDraftArmy *entry)
{
    BnStore *store = context->command->store;
    const BnArmy *army = bn_army_get(store, entry->id);
    BnDraftArmy *updated =
        context->after ? bn_draft_find_army(context->after->draft, entry->id, nullptr) : nullptr;
    ArmyState before = get_state(context->before, context->effects->retreats, entry);
    ArmyState after = get_state(context->after, planned, entry);
    if (!army)
        return;

    /* An army that was removed did not retreat, and neither does one that is about to be removed.
     */
    if (bn_booking_is_army_restored(context, army->id))
        before = (ArmyState){.location = {army->county, army->settlement}};
    bool is_removed = updated && bn_army_count_men(store, army->id) == 0 &&
                      (updated->men > 0 || after.is_retreating);
    BnId county = army->county;
    if (!is_removed)
        move_army(context, army, &before, &after);
    else if (army->settlement && after.refuge.county && !after.location.settlement)
        set_army_location(
            context->command, army,
            (BnRefuge){county, 0}); /* so that its wounded are not captured in a fall */
    if (updated && after.refuge.county && (is_removed || army->county != county))
        updated->final_county = army->county;
    if (!is_removed && before.is_scattered != after.is_scattered)
        set_scattered(context, army, after.is_scattered);
}

void bn_booking_apply_moves(const BnBooking *context, const GArray *planned_retreats)
{
    const BnBattleOutcome *outcomes[] = {context->after, context->before};

    for (gsize n = 0; n < G_N_ELEMENTS(outcomes); n++)
        for (BnRole role = BN_ATTACKER; outcomes[n] && role < BN_N_SIDES; role++) {
            const BnDraftSide *side = &outcomes[n]->draft->sides[role];
            for (guint i = 0; i < side->armies->len; i++) {
                const BnDraftArmy *army = bn_draft_get_army(side, i);
                if (n == 0 || !context->after ||
                    !bn_draft_find_army(context->after->draft, army->id, nullptr))
                    apply_army_state(context, planned_retreats, army);
            }
        }
    g_array_set_size(context->effects->retreats, 0);
    g_array_append_vals(context->effects->retreats, planned_retreats->data, planned_retreats->len);
}
