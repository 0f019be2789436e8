#include "campaign/battle/losses.h"

#include "base/text.h"
#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/metadata.h"
#include "campaign/core/accounting.h"
#include "campaign/core/troops.h"

/* The change in the casualties of one contingent. Negative values restore men. */
typedef struct {
    const BnDraft *draft;
    const char *title; /* the name of the army or garrison */
    BnContingent contingent;
    BnId settlement; /* non-zero if the men are this settlement's garrison */
    BnCasualties casualties;
    BnSuccessor successor;
} CasualtyDelta;

static const char *get_text_or_empty(const char *text)
{
    return text ? text : "";
}

/* ---- Computing deltas ---- */

static CasualtyDelta *get_or_add_delta(GArray *deltas, const BnDraft *draft,
                                       const BnBattleContingent *entry)
{
    for (guint i = 0; i < deltas->len; i++)
        if (g_array_index(deltas, CasualtyDelta, i).contingent.id == entry->id)
            return &g_array_index(deltas, CasualtyDelta, i);

    bool is_levy = bn_metadata_get_number(draft->battle, "contingent", entry->id, "levy", 1) != 0;
    bool is_garrison = entry->id == BN_GARRISON;
    CasualtyDelta added = {.draft = draft,
                           .title = get_text_or_empty(entry->army ? entry->army : entry->name),
                           .settlement = is_garrison ? draft->settlement : 0,
                           .contingent = {.id = entry->id,
                                          .army = entry->army_id,
                                          .name = is_garrison ? "" : get_text_or_empty(entry->name),
                                          .realm = entry->owner_id,
                                          .kind = is_garrison ? "" : get_text_or_empty(entry->kind),
                                          .source = is_levy ? BN_SOURCE_LEVY : BN_SOURCE_HIRED,
                                          .hit_dice = MAX(entry->hit_dice, 1),
                                          .rating = entry->rating,
                                          .men_per_unit = entry->men_per_unit}};
    g_array_append_val(deltas, added);
    return &g_array_index(deltas, CasualtyDelta, deltas->len - 1);
}

bool bn_is_captured_with_settlement(const BnBattleOutcome *outcome, BnRole role,
                                    const BnDraftArmy *army)
{
    return outcome->draft->type == BN_BATTLE_ASSAULT && role == BN_DEFENDER &&
           bn_is_attacker_victory(outcome) && (!army || army->final_settlement);
}

static void add_outcome(GArray *deltas, const BnBattleOutcome *outcome, int sign)
{
    for (BnRole role = BN_ATTACKER; outcome && role < BN_N_SIDES; role++) {
        const BnDraft *draft = outcome->draft;
        const GPtrArray *entries = draft->battle->sides[role].contingents;
        for (guint i = 0; i < entries->len; i++) {
            const BnBattleContingent *entry = entries->pdata[i];
            const BnCasualtyCounts *counts =
                &g_array_index(outcome->result->sides[role].contingents, BnCasualtyCounts, i);
            BnCasualties *casualties = &get_or_add_delta(deltas, draft, entry)->casualties;
            bool all_captured = bn_is_captured_with_settlement(
                outcome, role, bn_draft_find_army(draft, entry->army_id, nullptr));
            casualties->wounded += sign * (all_captured ? 0 : counts->wounded);
            casualties->dead += sign * counts->dead;
            casualties->captured +=
                sign * (all_captured ? counts->before - counts->dead : counts->captured);
            casualties->captor = draft->sides[bn_get_enemy_role(role)].realm;
        }
    }
}

/* Writes one chronicle entry per army. The deltas of an army's contingents are adjacent in
 * `deltas`. */
static void log_corrections(BnCommand *command, const GArray *deltas)
{
    BnCasualties sum = {};
    for (guint i = 0; i < deltas->len; i++) {
        const CasualtyDelta *delta = &g_array_index(deltas, CasualtyDelta, i);
        sum.wounded += delta->casualties.wounded;
        sum.dead += delta->casualties.dead;
        sum.captured += delta->casualties.captured;
        if (i + 1 < deltas->len && delta[1].contingent.army == delta->contingent.army)
            continue;

        BnEntry entry = bn_battle_make_entry(delta->draft, BN_TOPIC_TROOPS);
        entry.army = delta->contingent.army;
        if (sum.wounded || sum.dead || sum.captured)
            bn_command_add_chronicle_entry(command, &entry,
                                           _("The losses of %s are corrected: %s dead, %s wounded, "
                                             "%s captured."),
                                           delta->title, bn_format_signed(sum.dead).text,
                                           bn_format_signed(sum.wounded).text,
                                           bn_format_signed(sum.captured).text);
        sum = (BnCasualties){};
    }
}

/* ---- Restoring men ---- */

static void add_absence(BnCommand *command, const BnContingent *contingent, BnId settlement,
                        BnAbsence state, const char *reason)
{
    BnAbsence absence = bn_contingent_to_absence(contingent);

    absence.army = bn_army_get(command->store, contingent->army) ? contingent->army : 0;
    absence.settlement = bn_settlement_get(command->store, settlement) ? settlement : 0;
    absence.battle = command->battle;
    absence.state = state.state;
    absence.men = state.men;
    absence.captor = state.captor;
    absence.due_day = state.due_day;
    absence.due_time = state.due_time;
    if (absence.men > 0)
        bn_accounting_save_record(command, BN_ABSENCE, &absence, reason);
}

/* Restores and then dismisses the men of `contingent`. The dismissal line is not linked to the
 * battle, whose own lines must sum to 0. */
static void dismiss_men(BnCommand *command, const BnContingent *contingent, const char *reason)
{
    BnId battle = command->battle;

    bn_accounting_write_muster_line(
        command,
        &(BnMusterLine){.realm = contingent->realm, .fit = contingent->men, .reason = reason});
    command->battle = 0;
    bn_accounting_write_muster_line(command, &(BnMusterLine){.realm = contingent->realm,
                                                             .fit = -contingent->men,
                                                             .reason = _("Sent home")});
    command->battle = battle;
}

void bn_return_men(BnCommand *command, const BnContingent *contingent, BnId settlement,
                   BnSuccessor successor, const char *reason)
{
    BnStore *store = command->store;
    BnEntry entry = {
        .topic = BN_TOPIC_TROOPS, .audience = BN_AUDIENCE_REALM, .realm = contingent->realm};
    const char *owner = contingent->realm
                            ? bn_store_get_record_name(store, BN_REALM, contingent->realm)
                            : _("no realm");
    BnFormattedNumber count = bn_format_grouped(contingent->men);

    if (successor.army) {
        BnContingent joined = *contingent;
        joined.id = 0;
        joined.army = successor.army;
        bn_troops_raise(command, &joined, reason);
        if (successor.army != contingent->army)
            bn_command_add_chronicle_entry(
                command, &entry,
                bn_plural("%s man of %s joins %s.", "%s men of %s join %s.", contingent->men),
                count.text, owner, bn_store_get_record_name(store, BN_ARMY, successor.army));
    } else if (successor.settlement) {
        BnSettlement reinforced = *bn_settlement_get(store, successor.settlement);
        reinforced.garrison += contingent->men;
        bn_accounting_save_record(command, BN_SETTLEMENT, &reinforced, reason);
    } else if (successor.captor) {
        add_absence(command, contingent, settlement,
                    (BnAbsence){.state = BN_ABSENCE_CAPTIVE,
                                .men = contingent->men,
                                .captor = successor.captor},
                    reason);
        bn_command_add_chronicle_entry(
            command, &entry,
            bn_plural("%s restored man of %s is a captive of %s, which has since "
                      "taken his army or garrison.",
                      "%s restored men of %s are captives of %s, which has since "
                      "taken their army or garrison.",
                      contingent->men),
            count.text, owner, bn_store_get_record_name(store, BN_REALM, successor.captor));
    } else {
        dismiss_men(command, contingent, reason);
        bn_command_add_chronicle_entry(
            command, &entry,
            bn_plural("%s restored man of %s goes home, as his army or garrison is gone.",
                      "%s restored men of %s go home, as their army or garrison is gone.",
                      contingent->men),
            count.text, owner);
    }
}

static bool is_from_contingent(const BnAbsence *absence, const CasualtyDelta *delta)
{
    BnContingent origin = bn_absence_to_contingent(absence);
    return delta->settlement ? absence->settlement == delta->settlement && !*absence->kind
                             : bn_contingents_are_mergeable(&origin, &delta->contingent);
}

/* Removes up to `count` of the battle's wounded or captives from their absences, starting with
 * those of the contingent's army. Returns the number removed; the others have recovered or been
 * released. */
static gint64 release_absent_men(const BnBooking *context, const CasualtyDelta *delta,
                                 BnAbsenceState state, gint64 count)
{
    BnCommand *command = context->command;
    const BnContingent *contingent = &delta->contingent;
    gint64 released = 0;

    for (int pass = 0; pass < 2 && released < count; pass++)
        BN_FOREACH (BnAbsence, absence,
                    bn_store_list_linked(command->store, BN_ABSENCE, "realm", contingent->realm)) {
            bool is_own = absence->army == contingent->army;
            bool is_from_other_army = !is_own && absence->army != delta->successor.army &&
                                      bn_draft_find_army(delta->draft, absence->army, nullptr);
            if (released == count || absence->state != state ||
                !is_from_contingent(absence, delta) || (pass == 0 ? !is_own : is_from_other_army) ||
                !bn_booking_includes_battle(context, absence->battle))
                continue;
            gint64 men = MIN(count - released, absence->men);
            bn_absence_remove_men(command, absence, men, (BnMusterLine){.reason = context->reason});
            released += men;
        }
    return released;
}

/* Applies the negative part of `delta`. Returns the number of men released. */
static gint64 release_men(const BnBooking *context, const CasualtyDelta *delta)
{
    BnCommand *command = context->command;
    const BnCasualties *casualties = &delta->casualties;
    gint64 dead = MAX(-casualties->dead, 0);
    gint64 captives = release_absent_men(context, delta, BN_ABSENCE_CAPTIVE, -casualties->captured);
    gint64 missing_count = -casualties->captured - captives;

    if (missing_count > 0)
        bn_command_add_warning(
            command,
            bn_plural("%s captive of %s has since been freed or has died. This is not "
                      "reversed, and any ransom is not refunded.",
                      "%s captives of %s have since been freed or have died. This is "
                      "not reversed, and any ransom is not refunded.",
                      missing_count),
            bn_format_grouped(missing_count).text, delta->title);
    bn_accounting_write_muster_line(command, &(BnMusterLine){.realm = delta->contingent.realm,
                                                             .army = delta->contingent.army,
                                                             .settlement = delta->settlement,
                                                             .dead = -dead,
                                                             .reason = context->reason});
    return dead + captives +
           release_absent_men(context, delta, BN_ABSENCE_WOUNDED, -casualties->wounded);
}

/* ---- Applying casualties ---- */

/* Subtracts up to `men` casualties from `remaining`, and returns them. */
static BnCasualties take_casualties(BnCasualties *remaining, gint64 men)
{
    BnCasualties part = {.captor = remaining->captor, .due = remaining->due};
    part.dead = MIN(remaining->dead, men);
    part.captured = MIN(remaining->captured, men - part.dead);
    part.wounded = MIN(remaining->wounded, men - part.dead - part.captured);
    remaining->dead -= part.dead;
    remaining->captured -= part.captured;
    remaining->wounded -= part.wounded;
    return part;
}

/* Applies `casualties` to men that release_men() has released and that are not yet in any record.
 */
static void apply_released_casualties(const BnBooking *context, const CasualtyDelta *delta,
                                      BnCasualties casualties)
{
    BnCommand *command = context->command;
    BnContingent contingent = delta->contingent;

    contingent.army = delta->successor.army;
    add_absence(command, &contingent, delta->settlement,
                (BnAbsence){.state = BN_ABSENCE_WOUNDED,
                            .men = casualties.wounded,
                            .due_day = casualties.due->day,
                            .due_time = casualties.due->time},
                context->reason);
    add_absence(command, &contingent, delta->settlement,
                (BnAbsence){.state = BN_ABSENCE_CAPTIVE,
                            .men = casualties.captured,
                            .captor = casualties.captor},
                context->reason);
    bn_accounting_write_muster_line(command, &(BnMusterLine){.realm = contingent.realm,
                                                             .army = delta->contingent.army,
                                                             .settlement = delta->settlement,
                                                             .dead = casualties.dead,
                                                             .reason = context->reason});
}

/* Subtracts `remaining` from the contingent itself, then from matching contingents in its army or
 * that army's successor, then from matching contingents in any army. */
static void apply_contingent_casualties(const BnBooking *context, const CasualtyDelta *delta,
                                        BnCasualties *remaining)
{
    BnCommand *command = context->command;
    const BnContingent *original = &delta->contingent;
    BnId army = delta->successor.army;

    for (int pass = 0; pass < 3 && bn_casualties_get_total(remaining) > 0; pass++)
        BN_FOREACH (BnContingent, contingent,
                    pass < 2 ? bn_store_list_linked(command->store, BN_CONTINGENT, "army", army)
                             : bn_store_list_linked(command->store, BN_CONTINGENT, "realm",
                                                    original->realm)) {
            if (pass == 0 ? contingent->id != original->id
                          : !bn_contingents_are_mergeable(contingent, original))
                continue;
            BnCasualties part = take_casualties(remaining, contingent->men);
            if (bn_casualties_get_total(&part) == 0)
                continue;
            if (contingent->army != original->army)
                bn_command_add_warning(
                    command, _("%s no longer has the men, so %s loses %s instead."), delta->title,
                    bn_store_get_record_name(command->store, BN_ARMY, contingent->army),
                    bn_format_grouped(bn_casualties_get_total(&part)).text);
            bn_contingent_apply_casualties(command, contingent->id, &part, context->reason);
        }
}

/* Subtracts `remaining->dead` from the contingent's men who have been captured since the battle. */
static void kill_captives(const BnBooking *context, const CasualtyDelta *delta,
                          BnCasualties *remaining)
{
    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(context->command->store, BN_ABSENCE, "captor",
                                     delta->successor.captor)) {
        gint64 men = MIN(remaining->dead, absence->men);
        if (!men || absence->state != BN_ABSENCE_CAPTIVE ||
            absence->realm != delta->contingent.realm || !is_from_contingent(absence, delta))
            continue;
        bn_absence_remove_men(context->command, absence, men,
                              (BnMusterLine){.dead = men, .reason = context->reason});
        remaining->dead -= men;
    }
}

static void apply_successor_casualties(const BnBooking *context, const CasualtyDelta *delta,
                                       BnCasualties *remaining)
{
    BnCommand *command = context->command;
    const BnSuccessor *successor = &delta->successor;

    if (successor->army) {
        apply_contingent_casualties(context, delta, remaining);
    } else if (successor->captor) {
        kill_captives(context, delta, remaining);
    } else if (successor->settlement) {
        BnCasualties part = take_casualties(
            remaining, bn_settlement_get(command->store, successor->settlement)->garrison);
        bn_garrison_apply_casualties(command, successor->settlement, &part, context->reason);
    }
    if (bn_casualties_get_total(remaining) > 0)
        bn_command_add_warning(command,
                               bn_plural("%s should lose %s more man, who is no longer there.",
                                         "%s should lose %s more men, who are no longer there.",
                                         bn_casualties_get_total(remaining)),
                               delta->title,
                               bn_format_grouped(bn_casualties_get_total(remaining)).text);
}

/* ---- Applying deltas ---- */

/* Clears the parts of `delta` that later events have made irrelevant. */
static void discard_obsolete_casualties(const BnBooking *context, CasualtyDelta *delta)
{
    BnCasualties *casualties = &delta->casualties;

    if (casualties->wounded > 0 && bn_booking_is_due(context, context->wounded_due))
        casualties->wounded = 0;
    /* The survivors are captives in both outcomes. */
    if (delta->successor.captor) {
        casualties->wounded = 0;
        if (casualties->captor == delta->successor.captor || casualties->captured > 0)
            casualties->captured = 0;
    }
}

static void apply_contingent_delta(const BnBooking *context, CasualtyDelta *delta)
{
    BnStore *store = context->command->store;
    BnContingent *contingent = &delta->contingent;
    if (contingent->realm && !bn_realm_get(store, contingent->realm))
        return;

    delta->successor = delta->settlement
                           ? bn_find_garrison_successor(store, delta->settlement, contingent->realm)
                           : bn_find_army_successor(store, contingent->army);
    discard_obsolete_casualties(context, delta);

    const BnCasualties *casualties = &delta->casualties;
    BnCasualties remaining = {.wounded = MAX(casualties->wounded, 0),
                              .dead = MAX(casualties->dead, 0),
                              .captured = MAX(casualties->captured, 0),
                              .captor =
                                  bn_realm_get(store, casualties->captor) ? casualties->captor : 0,
                              .due = &context->wounded_due};
    gint64 released = release_men(context, delta);
    BnCasualties part = take_casualties(&remaining, released);
    apply_released_casualties(context, delta, part);
    contingent->men = released - bn_casualties_get_total(&part);
    if (contingent->men > 0)
        bn_return_men(context->command, contingent, delta->settlement, delta->successor,
                      context->reason);
    if (bn_casualties_get_total(&remaining) > 0)
        apply_successor_casualties(context, delta, &remaining);
}

void bn_booking_apply_casualties(const BnBooking *context)
{
    g_autoptr(GArray) deltas = g_array_new(false, false, sizeof(CasualtyDelta));
    bool has_added_wounded = false;

    add_outcome(deltas, context->before, -1);
    add_outcome(deltas, context->after, +1);
    if (context->before)
        log_corrections(context->command, deltas);
    for (guint i = 0; i < deltas->len; i++) {
        CasualtyDelta *delta = &g_array_index(deltas, CasualtyDelta, i);
        has_added_wounded = has_added_wounded || delta->casualties.wounded > 0;
        apply_contingent_delta(context, delta);
    }

    BnEntry entry = bn_battle_make_entry(bn_booking_get_draft(context), BN_TOPIC_TROOPS);
    if (has_added_wounded && bn_booking_is_due(context, context->wounded_due))
        bn_command_add_chronicle_entry(
            context->command, &entry, "%s",
            _("The added wounded have already recovered, as their recovery time "
              "counts from the battle."));
}
