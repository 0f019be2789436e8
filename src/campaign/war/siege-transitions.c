#include "campaign/war/siege-transitions.h"

#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/garrison.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege-state.h"
#include "campaign/war/siege.h"
#include "rules/logistics/fortress.h"

BnSiegeReport bn_siege_build_report(BnCommand *command, const BnSiege *siege, BnSiegeEvent event,
                                    const char *date)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = bn_settlement_get(store, siege->settlement);
    BnSiegeState state = bn_siege_compute_state(command->campaign, siege);

    return (BnSiegeReport){
        .event = event,
        .date = date,
        .settlement = settlement->name,
        .besieger = bn_realm_get_display_name(store, siege->realm),
        .holder = bn_realm_get_display_name(store, settlement->realm),
        .castle = (int)bn_settlement_get_wall_level(settlement),
        .months = (int)siege->months,
        .months_needed = (int)siege->months_needed,
        .units = state.units,
        .units_needed = state.units_needed,
        .currency = bn_ruleset_get_currency(bn_command_get_rules(command)),
        .note = command->override_note,
    };
}

void bn_siege_chronicle_report(BnCommand *command, const BnSiege *siege,
                               const BnSiegeReport *report, const char *text)
{
    BnSiegeReport public_report = *report;
    public_report.units_needed =
        bn_siege_compute_units_for_level(bn_command_get_rules(command), report->castle);
    public_report.units = public_report.captives = public_report.loot = public_report.loot_per_pip =
        0;
    public_report.loot_die = (BnDie){0};
    public_report.note = nullptr;

    g_autofree char *xml = bn_siege_report_write(&public_report);
    g_autofree char *gm_xml = bn_siege_report_write(report);
    BnEntry entry = bn_make_settlement_entry(bn_settlement_get(command->store, siege->settlement),
                                             BN_TOPIC_SIEGE);
    entry.other_realm = entry.realm;
    entry.realm = siege->realm;
    entry.report =
        bn_event_report_put(command->store, &(BnEventReport){.xml = xml, .gm_xml = gm_xml});
    bn_command_add_chronicle_entry(command, &entry, "%s", text);
}

void bn_siege_end(BnCommand *command, const BnSiege *siege, BnSiegeStatus status)
{
    bool broken = status == BN_SIEGE_BROKEN;
    g_autofree char *date =
        bn_campaign_format_date(command->campaign, bn_command_get_current_day(command));
    BnSiegeReport report = bn_siege_build_report(
        command, siege, broken ? BN_SIEGE_EVENT_BROKEN : BN_SIEGE_EVENT_LIFTED, date);
    g_autofree char *text =
        g_strdup_printf(broken ? _("The siege of %s is broken.") : _("The siege of %s is lifted."),
                        report.settlement);

    BnSiege ended = *siege;
    ended.status = status;
    ended.end_day = bn_command_get_current_day(command);
    bn_siege_put(command->store, &ended);
    bn_delete_linked(command->store, BN_BESIEGER, "siege", siege->id);
    bn_siege_chronicle_report(command, siege, &report, text);
}

static void capture_wounded(BnCommand *command, const char *field, BnId id, BnId captor,
                            const char *reason)
{
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(command->store, BN_ABSENCE, field, id)) {
        if (absence->state != BN_ABSENCE_WOUNDED)
            continue;
        BnAbsence captured = *absence;
        captured.state = BN_ABSENCE_CAPTIVE;
        captured.captor = captor;
        captured.due_day = captured.due_time = 0;
        bn_accounting_save_record(command, BN_ABSENCE, &captured, reason);
    }
}

/* Captures the free and the wounded among `characters`, which this function frees. */
static void capture_characters(BnCommand *command, GPtrArray *characters, BnId settlement,
                               BnId captor)
{
    BnStore *store = command->store;

    BN_FOREACH (BnCharacter, character, characters) {
        if (character->status != BN_STATUS_FREE && character->status != BN_STATUS_WOUNDED)
            continue;
        BnCharacter captured = *character;
        captured.status = BN_STATUS_CAPTURED;
        captured.captor = captor;
        bn_character_put(store, &captured);

        BnEntry entry =
            bn_make_settlement_entry(bn_settlement_get(store, settlement), BN_TOPIC_CHARACTER);
        entry.realm = character->realm;
        entry.other_realm = captor;
        bn_command_add_chronicle_entry(command, &entry, _("%s is a captive of %s."),
                                       character->name, bn_realm_get_display_name(store, captor));
    }
}

static void capture_army(BnCommand *command, const BnSiege *siege, const BnArmy *army,
                         const char *reason)
{
    BnStore *store = command->store;
    g_autoptr(GPtrArray) besiegers = bn_siege_list_besiegers(store, siege->id);
    const BnArmy *victor = bn_armies_find_strongest(store, besiegers);
    gint64 baggage = army->baggage;

    capture_wounded(command, "army", army->id, siege->realm, reason);
    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "army", army->id))
        bn_contingent_apply_casualties(
            command, troops->id, &(BnCasualties){.captured = troops->men, .captor = siege->realm},
            reason);
    capture_characters(command, bn_store_list_linked(store, BN_CHARACTER, "army", army->id),
                       army->settlement, siege->realm);
    bn_accounting_adjust_baggage(command, army->id, -baggage, reason);
    if (victor)
        bn_accounting_adjust_baggage(command, victor->id, baggage, reason);
    else
        bn_accounting_adjust_treasury(command, siege->realm, baggage, reason);

    /* Keep the empty army record, since amending the battle requires it. */
    if (command->battle) {
        BnArmy emptied = *army;
        emptied.settlement = 0;
        bn_army_put(store, &emptied);
    } else {
        bn_accounting_delete_record(command, BN_ARMY, army->id, reason);
    }
}

void bn_siege_capture_defenders(BnCommand *command, const BnSiege *siege)
{
    const BnSettlement *settlement = bn_settlement_get(command->store, siege->settlement);
    g_autofree char *reason = g_strdup_printf(_("Fall of %s"), settlement->name);

    capture_wounded(command, "settlement", settlement->id, siege->realm, reason);
    capture_characters(command, bn_settlement_list_residents(command->store, settlement->id),
                       settlement->id, siege->realm);
    if (settlement->garrison)
        bn_garrison_apply_casualties(
            command, settlement->id,
            &(BnCasualties){.captured = settlement->garrison, .captor = siege->realm}, reason);
    BN_FOREACH (BnArmy, army,
                bn_store_list_linked(command->store, BN_ARMY, "settlement", settlement->id))
        capture_army(command, siege, army, reason);
}

/* Returns the number of fit and wounded men in `settlement`. */
static gint64 count_men_inside(BnStore *store, BnId settlement)
{
    gint64 men = bn_settlement_count_defenders(store, settlement);

    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(store, BN_ABSENCE, "settlement", settlement))
        men += absence->state == BN_ABSENCE_WOUNDED ? absence->men : 0;
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "settlement", settlement))
        men += bn_army_count_wounded(store, army->id);
    return men;
}

void bn_siege_mark_fallen(BnCommand *command, const BnSiege *siege)
{
    BnSiege fallen = *siege;
    fallen.status = BN_SIEGE_FALLEN;
    fallen.end_day = bn_command_get_current_day(command);
    bn_siege_put(command->store, &fallen);

    g_autofree char *date = bn_campaign_format_date(command->campaign, fallen.end_day);
    BnSiegeReport report = bn_siege_build_report(command, siege, BN_SIEGE_EVENT_FALLEN, date);
    g_autofree char *text =
        g_strdup_printf(_("%s falls to %s."), report.settlement, report.besieger);
    report.captives = count_men_inside(command->store, siege->settlement);
    bn_siege_chronicle_report(command, siege, &report, text);
    bn_siege_capture_defenders(command, siege);
    bn_delete_linked(command->store, BN_OWED_ROLL, "settlement", siege->settlement);
    if (!report.captives)
        return;

    BnEntry entry = bn_make_settlement_entry(bn_settlement_get(command->store, siege->settlement),
                                             BN_TOPIC_TROOPS);
    entry.audience = BN_AUDIENCE_REALM;
    entry.realm = siege->realm;
    bn_command_add_chronicle_entry(command, &entry,
                                   bn_plural("%s defender of %s is taken captive.",
                                             "%s defenders of %s are taken captive.",
                                             report.captives),
                                   bn_format_grouped(report.captives).text, report.settlement);
}

/* Removes the besiegers that are no longer eligible. If an ongoing `siege` has no army of its
 * leading realm left, the realm of the strongest remaining army becomes the leader. */
static void reconcile_besiegers(BnStore *store, const BnSiege *siege)
{
    bool has_leader = siege->status != BN_SIEGE_ONGOING;

    BN_FOREACH (BnBesieger, besieger,
                bn_store_list_linked(store, BN_BESIEGER, "siege", siege->id)) {
        const BnArmy *army = bn_army_get(store, besieger->army);
        if (!army || !bn_siege_is_eligible_besieger(store, siege, army))
            bn_store_delete(store, BN_BESIEGER, besieger->id);
        else if (army->realm == siege->realm)
            has_leader = true;
    }

    g_autoptr(GPtrArray) armies = bn_siege_list_besiegers(store, siege->id);
    if (!has_leader && armies->len) {
        BnSiege updated = *siege;
        updated.realm = bn_armies_find_strongest(store, armies)->realm;
        bn_siege_put(store, &updated);
    }
    for (guint i = 0; i < armies->len; i++) {
        const BnArmy *army = armies->pdata[i];
        if (bn_are_realms_at_war(store, army->realm, siege->realm))
            bn_delete_linked(store, BN_BESIEGER, "army", army->id);
    }
}

static void update_month_counts(BnCommand *command, const BnSiege *siege,
                                const BnSettlement *settlement)
{
    BnSiege updated = *siege;
    updated.months_needed = bn_siege_compute_months_for_level(
        bn_command_get_rules(command), bn_settlement_get_wall_level(settlement));
    updated.months =
        bn_calendar_count_whole_months(bn_campaign_get_calendar(command->campaign),
                                       siege->start_day, bn_command_get_current_day(command));
    bn_siege_put(command->store, &updated);
}

static bool warn_if_too_few_units(BnCommand *command, const BnSiege *siege,
                                  const BnSettlement *settlement)
{
    g_autoptr(GPtrArray) armies = bn_siege_list_besiegers(command->store, siege->id);
    gint64 units = bn_armies_count_units(command->campaign, armies);
    gint64 required_units = bn_siege_get_min_units(command->campaign, siege);

    if (units >= required_units)
        return false;
    bn_command_add_warning(
        command,
        bn_plural("This breaks the siege of %s, which needs %s unit and is left with "
                  "%s. A new siege would start from the beginning.",
                  "This breaks the siege of %s, which needs %s units and is left with "
                  "%s. A new siege would start from the beginning.",
                  required_units),
        settlement->name, bn_format_grouped(required_units).text, bn_format_grouped(units).text);
    return true;
}

void bn_siege_reconcile(BnCommand *command, BnId settlement_id)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement_id);
    if (!settlement || !siege)
        return;

    reconcile_besiegers(store, siege);
    if (settlement->realm && siege->realm &&
        !bn_are_realms_at_war(store, siege->realm, settlement->realm)) {
        bn_command_add_warning(
            command, _("This lifts the siege of %s, as %s is not at war with its holder."),
            settlement->name, bn_realm_get_display_name(store, siege->realm));
        bn_siege_end(command, siege, BN_SIEGE_LIFTED);
        return;
    }
    if (siege->status != BN_SIEGE_ONGOING)
        return;

    update_month_counts(command, siege, settlement);
    if (warn_if_too_few_units(command, siege, settlement)) {
        bn_siege_end(command, siege, BN_SIEGE_BROKEN);
    } else if (!bn_settlement_get_wall_level(settlement) &&
               bn_settlement_count_defenders(store, settlement_id)) {
        bn_command_add_warning(command,
                               _("This ends the siege of %s, whose defenders have no walls left."),
                               settlement->name);
        bn_siege_end(command, siege, BN_SIEGE_LIFTED);
    } else if (siege->months >= siege->months_needed) {
        bn_siege_mark_fallen(command, siege);
    }
}
