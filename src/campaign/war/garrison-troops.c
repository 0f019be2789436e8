#include "campaign/war/garrison-troops.h"

#include "base/error.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/garrison.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/war/army-names.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

static const BnArmy *get_or_create_army(BnStore *store, const BnSettlement *settlement)
{
    const BnArmy *existing_army = bn_garrison_find_army(store, settlement->id);
    if (existing_army)
        return existing_army;

    g_autofree char *default_name = g_strdup_printf(_("Garrison of %s"), settlement->name);
    g_autofree char *name = bn_army_generate_name(store, nullptr, default_name, false);
    BnArmy army = {.name = name,
                   .realm = settlement->realm,
                   .county = settlement->county,
                   .settlement = settlement->id,
                   .morale = bn_kind_find_field(BN_ARMY, "morale")->initial,
                   .garrison = true};
    return bn_army_get(store, bn_army_put(store, &army));
}

BnId bn_garrison_add_troops(BnCommand *command, BnId settlement, BnContingent troops,
                            GError **error)
{
    const BnRuleset *rules = bn_command_get_rules(command);
    const BnSettlement *record =
        bn_require_record(command->store, BN_SETTLEMENT, settlement, error);
    if (!record || !bn_check_range(_("Men"), troops.men, 1, BN_MAX_MEN, error))
        return 0;

    troops.kind = troops.kind && *troops.kind
                      ? bn_vocabulary_parse(rules, BN_VOCABULARY_UNIT_KINDS, troops.kind, error)
                      : bn_vocabulary_get_key(rules, BN_VOCABULARY_UNIT_KINDS, 0);
    if (!troops.kind ||
        (bn_siege_find_by_settlement(command->store, settlement) &&
         !bn_command_report_rule_violation(
             command, error, _("%s is besieged, so no new men can reach it."), record->name)))
        return 0;

    const BnArmy *army = get_or_create_army(command->store, record);
    if (!bn_store_check_status(command->store, error))
        return 0;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);
    troops.army = army->id;
    troops.realm = record->realm;
    troops.source = BN_SOURCE_HIRED;
    bn_troops_raise(command, &troops, _("Added to the garrison"));
    bn_command_add_chronicle_entry(command, &entry,
                                   bn_plural("%s man joins the garrison of %s.",
                                             "%s men join the garrison of %s.", troops.men),
                                   bn_format_grouped(troops.men).text, record->name);
    return army->id;
}
