/* The GM's siege commands. */
#include "campaign/war/siege.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/siege-state.h"
#include "campaign/war/siege-transitions.h"
#include "campaign/war/validation.h"
#include "rules/logistics/fortress.h"
#include "xml/event-report.h"

static const BnSiege *require_open_siege(BnStore *store, BnId settlement_id, GError **error)
{
    const BnSettlement *settlement = bn_require_record(store, BN_SETTLEMENT, settlement_id, error);
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement_id);

    if (settlement && !siege)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s is not under siege."),
                    settlement->name);
    return settlement ? siege : nullptr;
}

static bool check_ongoing(BnStore *store, const BnSiege *siege, GError **error)
{
    return siege->status == BN_SIEGE_ONGOING ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("%s has already fallen, and waits to be captured or sacked."),
                        bn_store_get_record_name(store, BN_SETTLEMENT, siege->settlement));
}

static GPtrArray *resolve_besiegers(BnStore *store, const BnSettlement *settlement, const BnId *ids,
                                    guint n_ids, GError **error)
{
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement->id);
    g_autoptr(GPtrArray) armies =
        n_ids ? g_ptr_array_new()
              : bn_siege_list_candidates(store, settlement->id, siege ? siege->realm : 0);

    for (guint i = 0; i < n_ids; i++) {
        const BnArmy *army = bn_require_record(store, BN_ARMY, ids[i], error);
        if (!army)
            return nullptr;
        if (!g_ptr_array_find(armies, army, nullptr))
            g_ptr_array_add(armies, (gpointer)army);
    }
    if (armies->len)
        return g_steal_pointer(&armies);
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("No army in %s is free to besiege %s."),
                bn_county_get_display_name(store, settlement->county), settlement->name);
    return nullptr;
}

static bool check_can_besiege(BnCommand *command, const BnArmy *army,
                              const BnSettlement *settlement, BnId leader, GError **error)
{
    BnStore *store = command->store;

    if (settlement->realm && army->realm == settlement->realm)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot besiege %s, which its own realm holds."), army->name,
                            settlement->name);
    if (bn_are_realms_at_war(store, army->realm, leader))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot share a siege with its enemy, %s."), army->name,
                            bn_realm_get_display_name(store, leader));
    if (army->realm != leader && !bn_are_realms_friendly(store, army->realm, leader) &&
        !bn_command_report_rule_violation(
            command, error,
            _("Only friendly realms can share a siege, and %s is not friendly with %s."),
            bn_realm_get_display_name(store, army->realm),
            bn_realm_get_display_name(store, leader)))
        return false;
    if (army->county && settlement->county && army->county != settlement->county &&
        !bn_command_report_rule_violation(
            command, error,
            _("%s is in %s. To besiege %s, it must first march or be placed in %s."), army->name,
            bn_county_get_display_name(store, army->county), settlement->name,
            bn_county_get_display_name(store, settlement->county)))
        return false;
    return bn_army_check_can_leave(command, army, error) &&
           bn_relation_begin_hostilities(command, army->realm, settlement->realm, error);
}

static void add_besieger(BnStore *store, BnId siege, const BnSettlement *settlement,
                         const BnArmy *army)
{
    const BnSiege *previous_siege = bn_siege_find_by_besieger(store, army->id);
    BnArmy updated = *army;

    updated.county = settlement->county ? settlement->county : army->county;
    updated.settlement = 0;
    updated.afloat = updated.scattered = false;
    bn_army_put(store, &updated);
    bn_delete_linked(store, BN_MARCH, "army", army->id);
    if (previous_siege && previous_siege->id == siege)
        return;
    bn_delete_linked(store, BN_BESIEGER, "army", army->id);
    bn_besieger_put(store, &(BnBesieger){.siege = siege, .army = army->id});
}

static BnId create_siege(BnCommand *command, const BnSettlement *settlement, BnId realm,
                         gint64 elapsed_months)
{
    const BnRuleset *rules = bn_command_get_rules(command);
    BnSiege siege = {
        .settlement = settlement->id,
        .realm = realm,
        .months = elapsed_months,
        .months_needed =
            bn_siege_compute_months_for_level(rules, bn_settlement_get_wall_level(settlement)),
        .start_day =
            bn_calendar_add_months(bn_campaign_get_calendar(command->campaign),
                                   bn_command_get_current_day(command), -elapsed_months, 0),
        .stores = rules->siege.stores_months,
    };
    return bn_siege_put(command->store, &siege);
}

static bool check_strength(BnCommand *command, const BnSettlement *settlement,
                           const GPtrArray *armies, GError **error)
{
    gint64 wall_level = bn_settlement_get_wall_level(settlement);
    gint64 required_units =
        bn_siege_compute_units_for_level(bn_command_get_rules(command), wall_level);
    gint64 units = bn_armies_count_units(command->campaign, armies);

    if (bn_armies_count_men(command->store, armies) == 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("There are no men to besiege %s."),
                            settlement->name);
    if (units < required_units)
        return bn_command_report_rule_violation(
            command, error,
            bn_plural("A siege of %s, a castle of level %s, needs at least %s unit, and "
                      "the besiegers have %s. A unit is %s hit dice.",
                      "A siege of %s, a castle of level %s, needs at least %s units, and "
                      "the besiegers have %s. A unit is %s hit dice.",
                      required_units),
            settlement->name, bn_format_grouped(wall_level).text,
            bn_format_grouped(required_units).text, bn_format_grouped(units).text,
            bn_format_grouped(bn_command_get_rules(command)->ratings.hit_dice_per_unit).text);
    return true;
}

static bool check_can_start(BnCommand *command, const BnSettlement *settlement,
                            const GPtrArray *armies, gint64 elapsed_months, GError **error)
{
    gint64 wall_level = bn_settlement_get_wall_level(settlement);

    return check_strength(command, settlement, armies, error) &&
           bn_check_range(
               _("The months already passed"), elapsed_months, 0,
               bn_siege_compute_months_for_level(bn_command_get_rules(command), wall_level),
               error) &&
           (wall_level || !bn_settlement_count_defenders(command->store, settlement->id) ||
            bn_command_report_rule_violation(
                command, error,
                _("%s has no walls to besiege, but troops defend it: they must be "
                  "beaten in battle first."),
                settlement->name));
}

/* If the GM starts `siege` with too few `units`, records that count as the minimum that maintains
 * it. */
static void allow_shortfall(BnCommand *command, const BnSiege *siege, gint64 units)
{
    BnSiege updated = *siege;
    updated.units_allowed = units < bn_siege_get_min_units(command->campaign, siege) ? units : 0;
    /* A units_allowed of 0 means no allowance. The legacy count is 1 for any number of men. */
    if (units == 0 && bn_siege_get_min_units(command->campaign, siege) > 0) {
        updated.units_allowed = 1;
        updated.legacy_units = true;
    }
    bn_siege_put(command->store, &updated);
}

static void chronicle_start(BnCommand *command, const BnSiege *siege)
{
    g_autofree char *date =
        bn_campaign_format_date(command->campaign, bn_command_get_current_day(command));
    BnSiegeReport report = bn_siege_build_report(
        command, siege, siege->months ? BN_SIEGE_EVENT_ONGOING : BN_SIEGE_EVENT_STARTED, date);
    g_autofree char *fall_date = bn_campaign_format_date(
        command->campaign, bn_siege_compute_state(command->campaign, siege).fall_day);
    g_autofree char *text = g_strdup_printf(_("%s is besieged by %s, and can hold out until %s."),
                                            report.settlement, report.besieger, fall_date);

    bn_siege_chronicle_report(command, siege, &report, text);
}

static BnId reinforce_siege(BnCommand *command, const BnSiege *siege,
                            const BnSettlement *settlement, const GPtrArray *armies, GError **error)
{
    BnId siege_id = 0;

    for (guint i = 0; i < armies->len; i++) {
        const BnArmy *army = armies->pdata[i];
        BnEntry entry = bn_make_army_entry(army, BN_TOPIC_SIEGE);
        if (bn_siege_find_by_besieger(command->store, army->id) == siege)
            continue;
        entry.settlement = settlement->id;
        add_besieger(command->store, siege->id, settlement, army);
        bn_command_add_chronicle_entry(command, &entry, _("%s joins the siege of %s."), army->name,
                                       settlement->name);
        siege_id = siege->id;
    }
    if (!siege_id)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s is already besieging %s."),
                    ((const BnArmy *)armies->pdata[0])->name, settlement->name);
    return siege_id;
}

bool bn_siege_check_forces(BnCommand *command, const BnSettlement *settlement,
                           const GPtrArray *armies, GError **error)
{
    return bn_siege_find_by_settlement(command->store, settlement->id) ||
           check_can_start(command, settlement, armies, 0, error);
}

BnId bn_siege_start(BnCommand *command, BnId settlement_id, const BnId *armies, guint n_armies,
                    gint64 elapsed_months, GError **error)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = bn_require_record(store, BN_SETTLEMENT, settlement_id, error);
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement_id);
    if (!settlement || (siege && !check_ongoing(store, siege, error)))
        return 0;
    g_autoptr(GPtrArray) besiegers = resolve_besiegers(store, settlement, armies, n_armies, error);
    if (!besiegers)
        return 0;

    const BnArmy *first =
        n_armies ? besiegers->pdata[0] : bn_armies_find_strongest(store, besiegers);
    BnId leader = siege ? siege->realm : first->realm;
    for (guint i = 0; i < besiegers->len; i++)
        if (!check_can_besiege(command, besiegers->pdata[i], settlement, leader, error))
            return 0;
    if (siege)
        return reinforce_siege(command, siege, settlement, besiegers, error);
    if (!check_can_start(command, settlement, besiegers, elapsed_months, error))
        return 0;

    siege = bn_siege_get(store, create_siege(command, settlement, leader, elapsed_months));
    for (guint i = 0; i < besiegers->len; i++)
        add_besieger(store, siege->id, settlement, besiegers->pdata[i]);
    allow_shortfall(command, siege, bn_armies_count_units(command->campaign, besiegers));
    if (siege->months >= siege->months_needed)
        bn_siege_mark_fallen(command, siege);
    else
        chronicle_start(command, siege);
    return siege->id;
}

bool bn_siege_withdraw_army(BnCommand *command, BnId army_id, GError **error)
{
    const BnArmy *army = bn_require_record(command->store, BN_ARMY, army_id, error);
    if (!army)
        return false;
    const BnSiege *siege = bn_siege_find_by_besieger(command->store, army_id);
    if (!siege)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not besieging a settlement."),
                            army->name);

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_SIEGE);
    entry.settlement = siege->settlement;
    bn_delete_linked(command->store, BN_BESIEGER, "army", army_id);
    bn_command_add_chronicle_entry(
        command, &entry, _("%s leaves the siege of %s."), army->name,
        bn_store_get_record_name(command->store, BN_SETTLEMENT, siege->settlement));
    return true;
}

bool bn_siege_lift(BnCommand *command, BnId settlement, GError **error)
{
    const BnSiege *siege = require_open_siege(command->store, settlement, error);
    if (siege)
        bn_siege_end(command, siege, BN_SIEGE_LIFTED);
    return siege != nullptr;
}

bool bn_siege_adjust(BnCommand *command, BnId settlement_id, gint64 elapsed_months, gint64 stores,
                     GError **error)
{
    const BnSiege *siege = require_open_siege(command->store, settlement_id, error);
    if (!siege || !check_ongoing(command->store, siege, error) ||
        !bn_check_range(_("The months already passed"), elapsed_months, 0, siege->months_needed,
                        error) ||
        !bn_check_range(_("The months of stores"), stores, 0, BN_MAX_STORES_MONTHS, error))
        return false;

    BnSiege adjusted = *siege;
    adjusted.start_day =
        bn_calendar_add_months(bn_campaign_get_calendar(command->campaign), siege->start_day,
                               siege->months - elapsed_months, 0);
    adjusted.months = elapsed_months;
    adjusted.stores = stores;
    bn_siege_put(command->store, &adjusted);

    const BnSettlement *settlement = bn_settlement_get(command->store, settlement_id);
    BnEntry entry = bn_make_settlement_entry(settlement, BN_TOPIC_EDIT);
    entry.audience = BN_AUDIENCE_GM;
    bn_command_add_chronicle_entry(
        command, &entry,
        _("The siege of %s is corrected. Months passed: %s. Months of stores: %s."),
        settlement->name, bn_format_grouped(elapsed_months).text, bn_format_grouped(stores).text);
    return true;
}

bool bn_siege_surrender(BnCommand *command, BnId settlement, GError **error)
{
    const BnSiege *siege = require_open_siege(command->store, settlement, error);
    if (!siege || !check_ongoing(command->store, siege, error))
        return false;
    bn_siege_mark_fallen(command, siege);
    return true;
}

BnId bn_siege_apply_assault_victory(BnCommand *command, BnId settlement_id, const BnId *armies,
                                    guint n_armies)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    g_autoptr(GPtrArray) victors =
        settlement ? resolve_besiegers(store, settlement, armies, n_armies, nullptr) : nullptr;
    if (!victors)
        return 0;

    BnId realm = ((const BnArmy *)victors->pdata[0])->realm;
    const BnSiege *siege = bn_siege_find_by_settlement(store, settlement_id);
    if (siege && siege->realm != realm && !bn_are_realms_friendly(store, siege->realm, realm)) {
        bn_siege_end(command, siege, BN_SIEGE_LIFTED);
        siege = nullptr;
    }
    if (!siege)
        siege = bn_siege_get(store, create_siege(command, settlement, realm, 0));
    for (guint i = 0; i < victors->len; i++)
        add_besieger(store, siege->id, settlement, victors->pdata[i]);
    if (siege->status == BN_SIEGE_ONGOING)
        bn_siege_mark_fallen(command, siege);
    return siege->id;
}

void bn_siege_break(BnCommand *command, BnId settlement)
{
    const BnSiege *siege = bn_siege_find_by_settlement(command->store, settlement);
    if (siege && bn_settlement_get(command->store, settlement))
        bn_siege_end(command, siege, BN_SIEGE_BROKEN);
}
