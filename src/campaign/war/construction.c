#include "campaign/war/construction.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/war/money.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

const BnWork *bn_construction_find_at(BnStore *store, BnId settlement_id)
{
    return bn_find_first_linked(store, BN_WORK, "settlement", settlement_id);
}

static const BnWork *require_construction(BnStore *store, BnId settlement_id, GError **error)
{
    const BnSettlement *settlement = bn_require_record(store, BN_SETTLEMENT, settlement_id, error);
    const BnWork *construction = bn_construction_find_at(store, settlement_id);

    if (settlement && !construction)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("Nothing is being built at %s."),
                    settlement->name);
    return settlement ? construction : nullptr;
}

static bool check_can_build(BnCommand *command, const BnSettlement *settlement, GError **error)
{
    if (bn_construction_find_at(command->store, settlement->id))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Construction at %s is already paid for and in progress."),
                            settlement->name);
    return !bn_siege_find_by_settlement(command->store, settlement->id) ||
           bn_command_report_rule_violation(
               command, error, _("Construction is not allowed during a siege, and %s is besieged."),
               settlement->name);
}

static bool start_construction(BnCommand *command, const BnSettlement *settlement, gint64 level,
                               BnPrice price, GError **error)
{
    g_autofree char *reason = g_strdup_printf(
        settlement->ruined ? _("Rebuilding of %s") : _("Building at %s"), settlement->name);
    BnWork construction = {
        .settlement = settlement->id,
        .rebuilding = settlement->ruined,
        .level = level,
        .cost = price.cost,
        .start_day = bn_command_get_current_day(command),
        .end_day = bn_calendar_add_months(bn_campaign_get_calendar(command->campaign),
                                          bn_command_get_current_day(command), price.months, 0),
        .despite_siege = bn_siege_find_by_settlement(command->store, settlement->id) != nullptr,
    };
    if (!check_can_build(command, settlement, error) ||
        !bn_war_debit_treasury(command, settlement->realm, price.cost, reason, error))
        return false;
    bn_work_put(command->store, &construction);
    if (!price.months)
        return bn_construction_finish(command, settlement->id, error);

    g_autofree char *end_date = bn_campaign_format_date(command->campaign, construction.end_day);
    BnEntry entry_template = bn_make_settlement_entry(settlement, BN_TOPIC_BUILDING);
    entry_template.audience = BN_AUDIENCE_REALM;
    bn_command_add_chronicle_entry(command, &entry_template,
                                   settlement->ruined
                                       ? _("%s will be rebuilt to level %s by %s, for %s.")
                                       : _("%s will be raised to level %s by %s, for %s."),
                                   settlement->name, bn_format_grouped(level).text, end_date,
                                   bn_war_format_money(command, price.cost).text);
    return true;
}

bool bn_construction_start_upgrade(BnCommand *command, BnId settlement_id, gint64 level,
                                   GError **error)
{
    const BnSettlement *settlement =
        bn_require_record(command->store, BN_SETTLEMENT, settlement_id, error);
    if (!settlement)
        return false;
    if (settlement->ruined)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is a ruin, and must be rebuilt first."),
                            settlement->name);
    if (settlement->castle >= BN_MAX_CASTLE)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already of the highest level, %d."),
                            settlement->name, BN_MAX_CASTLE);
    return bn_check_range(_("The new level"), level, settlement->castle + 1, BN_MAX_CASTLE,
                          error) &&
           start_construction(
               command, settlement, level,
               bn_building_get_price(bn_command_get_rules(command), settlement->castle, level),
               error);
}

bool bn_construction_start_rebuild(BnCommand *command, BnId settlement_id, GError **error)
{
    const BnSettlement *settlement =
        bn_require_record(command->store, BN_SETTLEMENT, settlement_id, error);
    if (!settlement)
        return false;
    if (!settlement->ruined)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not a ruin."), settlement->name);
    return start_construction(
        command, settlement, settlement->castle,
        bn_rebuilding_get_price(bn_command_get_rules(command), settlement->castle), error);
}

bool bn_construction_abandon(BnCommand *command, BnId settlement_id, GError **error)
{
    const BnWork *construction = require_construction(command->store, settlement_id, error);
    if (!construction)
        return false;

    const BnSettlement *settlement = bn_settlement_get(command->store, settlement_id);
    BnEntry entry_template = bn_make_settlement_entry(settlement, BN_TOPIC_BUILDING);
    entry_template.audience = BN_AUDIENCE_REALM;
    bn_store_delete(command->store, BN_WORK, construction->id);
    bn_command_add_chronicle_entry(command, &entry_template, _("Construction at %s is cancelled."),
                                   settlement->name);
    return true;
}

bool bn_construction_finish(BnCommand *command, BnId settlement_id, GError **error)
{
    const BnWork *construction = require_construction(command->store, settlement_id, error);
    if (!construction)
        return false;

    const BnSettlement *settlement = bn_settlement_get(command->store, settlement_id);
    BnSettlement updated = *settlement;
    BnEntry entry_template = bn_make_settlement_entry(settlement, BN_TOPIC_BUILDING);
    updated.ruined = false;
    updated.castle = construction->rebuilding ? settlement->castle : construction->level;
    bn_settlement_put(command->store, &updated);
    bn_store_delete(command->store, BN_WORK, construction->id);
    if (construction->rebuilding)
        bn_command_add_chronicle_entry(command, &entry_template, _("%s is rebuilt."),
                                       settlement->name);
    else
        bn_command_add_chronicle_entry(command, &entry_template,
                                       _("%s is now a castle of level %s."), settlement->name,
                                       bn_format_grouped(settlement->castle).text);
    return true;
}

bool bn_settlement_ruin(BnCommand *command, BnId settlement_id, GError **error)
{
    const BnSettlement *settlement =
        bn_require_record(command->store, BN_SETTLEMENT, settlement_id, error);
    if (!settlement)
        return false;
    if (settlement->ruined)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already a ruin."), settlement->name);

    BnSettlement updated = *settlement;
    BnEntry entry_template = bn_make_settlement_entry(settlement, BN_TOPIC_BUILDING);
    updated.ruined = true;
    bn_settlement_put(command->store, &updated);
    bn_command_add_chronicle_entry(command, &entry_template, _("%s is reduced to ruins."),
                                   settlement->name);
    return true;
}

void bn_work_reconcile(BnCommand *command, BnId settlement_id)
{
    const BnSettlement *settlement = bn_settlement_get(command->store, settlement_id);
    const BnWork *construction = bn_construction_find_at(command->store, settlement_id);
    if (!settlement || !construction)
        return;

    if (construction->rebuilding != settlement->ruined ||
        (!construction->rebuilding && settlement->castle >= construction->level)) {
        bn_command_add_warning(
            command, _("This ends the construction at %s, for which %s were paid."),
            settlement->name, bn_war_format_money(command, construction->cost).text);
        /* Fails only if `construction` is nullptr. */
        (void)bn_construction_abandon(command, settlement_id, nullptr);
        return;
    }

    BnWork updated = *construction;
    bool besieged = bn_siege_find_by_settlement(command->store, settlement_id) != nullptr;
    updated.despite_siege = besieged && construction->despite_siege;
    updated.paused = besieged && !construction->despite_siege;
    if (updated.paused != construction->paused) {
        gint64 paused_days =
            updated.paused ? 0 : bn_command_get_current_day(command) - construction->paused_on;
        updated.paused_on = updated.paused ? bn_command_get_current_day(command) : 0;
        updated.start_day += paused_days;
        updated.end_day += paused_days;
    }
    bn_work_put(command->store, &updated);
}
