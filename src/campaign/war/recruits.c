/* Musters the levy and hires troops. */

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/army-names.h"
#include "campaign/war/money.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

#include <string.h>

static bool is_free_of_enemies(BnStore *store, BnId county, BnId realm)
{
    BN_FOREACH (BnArmy, army, bn_store_list_linked(store, BN_ARMY, "county", county))
        if (!army->secret && bn_are_realms_at_war(store, army->realm, realm))
            return false;
    return true;
}

/* Returns the county of the strongest settlement of `realm` whose county has no known enemy army,
 * or else a county that `realm` owns. */
static BnId select_muster_county(BnStore *store, BnId realm)
{
    const BnSettlement *strongest = nullptr;
    const BnCounty *fallback = bn_find_first_linked(store, BN_COUNTY, "realm", realm);

    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "realm", realm))
        if (settlement->county &&
            (!strongest ||
             bn_settlement_get_wall_level(settlement) > bn_settlement_get_wall_level(strongest)) &&
            !bn_siege_find_by_settlement(store, settlement->id) &&
            is_free_of_enemies(store, settlement->county, realm))
            strongest = settlement;
    if (strongest)
        return strongest->county;
    BN_FOREACH (BnCounty, county, bn_store_list_linked(store, BN_COUNTY, "realm", realm))
        if (!county->occupier && is_free_of_enemies(store, county->id, realm))
            return county->id;
    return fallback ? fallback->id : 0;
}

/* Returns text such as "Army of Wessex in Kent". The caller frees it. */
static char *format_army_location(BnStore *store, const BnArmy *army)
{
    if (!army->county)
        return g_strdup(army->name);
    /* Translators: an army and its county, within a sentence. */
    return g_strdup_printf(C_("army and county", "%s in %s"), army->name,
                           bn_county_get_display_name(store, army->county));
}

static const BnRealm *require_owner(BnStore *store, const BnRecruits *destination, GError **error)
{
    const BnArmy *army = bn_army_get(store, destination->army);

    if ((destination->army && !bn_require_record(store, BN_ARMY, destination->army, error)) ||
        (destination->county && !bn_require_record(store, BN_COUNTY, destination->county, error)))
        return nullptr;
    return bn_require_record(store, BN_REALM,
                             destination->realm || !army ? destination->realm : army->realm, error);
}

static const BnArmy *get_or_create_army(BnCommand *command, const BnRecruits *destination,
                                        const BnRealm *owner, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_army_get(store, destination->army);

    if (!army) {
        g_autofree char *default_name = g_strdup_printf(_("Army of %s"), owner->name);
        g_autofree char *name =
            bn_army_generate_name(store, destination->name, default_name, false);
        BnArmy new_army = {.name = name,
                           .realm = owner->id,
                           .county = destination->county ? destination->county
                                                         : select_muster_county(store, owner->id),
                           .morale = bn_kind_find_field(BN_ARMY, "morale")->initial};
        return bn_army_get(store, bn_army_put(store, &new_army));
    }
    if (!bn_army_check_accepts_orders(command, army, error) ||
        (bn_siege_find_by_defender(store, army->id) &&
         !bn_command_report_rule_violation(
             command, error, _("%s is besieged, so no new men can reach it."), army->name)) ||
        (!bn_are_realms_friendly(store, owner->id, army->realm) &&
         !bn_command_report_rule_violation(
             command, error,
             _("Men serve only in friendly armies, and %s is not friendly with %s."),
             bn_realm_get_display_name(store, army->realm), owner->name)))
        return nullptr;
    return army;
}

static bool check_can_muster(BnCommand *command, const BnRealm *owner, gint64 men, GError **error)
{
    BnLevy levy = bn_realm_compute_levy(command->campaign, owner->id);
    g_autofree char *explanation = g_strdup_printf(
        _("Its levy is %s, of whom %s are in the field, %s wounded and %s captive."),
        bn_format_grouped(levy.due).text, bn_format_grouped(levy.in_field).text,
        bn_format_grouped(levy.wounded).text, bn_format_grouped(levy.captive).text);

    if (!men)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s has nobody left to muster. %s"),
                            owner->name, explanation);
    return bn_check_range(_("The men to muster"), men, 1, BN_MAX_MEN, error) &&
           (men <= levy.available ||
            bn_command_report_rule_violation(command, error, _("%s can muster only %s, not %s. %s"),
                                             owner->name, bn_format_grouped(levy.available).text,
                                             bn_format_grouped(men).text, explanation));
}

BnId bn_muster_levy(BnCommand *command, const BnRecruits *destination, gint64 men, const char *kind,
                    GError **error)
{
    const BnRuleset *rules = bn_command_get_rules(command);
    const BnRealm *owner = require_owner(command->store, destination, error);
    if (!owner)
        return 0;

    BnContingent troops = {
        .realm = owner->id,
        .kind = kind && *kind ? bn_vocabulary_parse(rules, BN_VOCABULARY_UNIT_KINDS, kind, error)
                              : bn_vocabulary_get_key(rules, BN_VOCABULARY_UNIT_KINDS, 0),
        .men = men ? men : bn_realm_compute_levy(command->campaign, owner->id).available,
        .source = BN_SOURCE_LEVY,
        .hit_dice = 1,
    };
    if (!troops.kind || !check_can_muster(command, owner, troops.men, error))
        return 0;
    const BnArmy *army = get_or_create_army(command, destination, owner, error);
    if (!army)
        return 0;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);
    entry.realm = owner->id;
    troops.army = army->id;
    g_autofree char *location = format_army_location(command->store, army);
    bn_troops_raise(command, &troops, _("Mustered"));
    bn_command_add_chronicle_entry(
        command, &entry,
        bn_plural("%s musters %s man into %s.", "%s musters %s men into %s.", troops.men),
        owner->name, bn_format_grouped(troops.men).text, location);
    return army->id;
}

BnId bn_hire_troops(BnCommand *command, const BnRecruits *destination, BnId unit_template,
                    gint64 count, GError **error)
{
    const BnRealm *owner = require_owner(command->store, destination, error);
    const BnUnitTemplate *unit =
        owner ? bn_require_record(command->store, BN_UNIT_TEMPLATE, unit_template, error) : nullptr;
    if (!unit || !bn_check_range(
                     _("The number to hire"), count, 1,
                     MIN(BN_MAX_MEN / MAX(1, unit->men), BN_MAX_MONEY / MAX(1, unit->cost)), error))
        return 0;

    g_autofree char *reason = g_strdup_printf(_("Hire of %s"), unit->name);
    const BnArmy *army = get_or_create_army(command, destination, owner, error);
    if (!army || !bn_war_debit_treasury(command, owner->id, unit->cost * count, reason, error))
        return 0;

    BnContingent troops = {.army = army->id,
                           .name = unit->name,
                           .realm = owner->id,
                           .kind = unit->kind,
                           .men = unit->men * count,
                           .source = BN_SOURCE_HIRED,
                           .hit_dice = unit->hit_dice,
                           .rating = unit->rating,
                           .men_per_unit = unit->men_per_unit};
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);
    entry.realm = owner->id;
    g_autofree char *location = format_army_location(command->store, army);
    bn_troops_raise(command, &troops, reason);
    bn_command_add_chronicle_entry(command, &entry, _("%s hires %s %s into %s, for %s."),
                                   owner->name, bn_format_grouped(troops.men).text, unit->name,
                                   location, bn_war_format_money(command, unit->cost * count).text);
    return army->id;
}
