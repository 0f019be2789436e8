#include "campaign/war/raids.h"

#include "base/error.h"
#include "base/money.h"
#include "campaign/core/accounting.h"
#include "campaign/core/dice-key.h"
#include "campaign/core/dice-log.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/armies.h"
#include "campaign/war/march.h"
#include "campaign/war/meetings.h"
#include "campaign/war/money.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

const BnRaid *bn_army_find_raid(BnStore *store, BnId army_id)
{
    return bn_find_first_linked(store, BN_RAID, "army", army_id);
}

/* Checks the conditions that must hold throughout a raid, and that the GM cannot override. */
static bool check_raider(BnStore *store, const BnArmy *army, GError **error)
{
    const BnCounty *county = bn_county_get(store, army->county);

    if (!county)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is in no county. Place it in one first."), army->name);
    if (bn_army_find_march(store, army->id))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is on the march. Halt it, or order it to raid on arrival."),
                            army->name);
    if (county->realm && county->realm == army->realm)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot raid %s, which its own realm owns."), army->name,
                            county->name);
    if (county->ravaged_until)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already ravaged."), county->name);
    if (army->settlement || bn_siege_find_by_besieger(store, army->id))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot raid while it is in a settlement or a siege."),
                            army->name);
    if (army->scattered)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is scattered, and takes no orders until it rallies."),
                            army->name);
    if (!bn_army_count_men(store, army->id))
        return bn_set_error(error, BN_ERROR_INVALID, _("%s has no fit men to raid with."),
                            army->name);
    return !bn_meeting_find_pending(store, army) ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s cannot raid while it faces an enemy."),
                        army->name);
}

bool bn_army_can_raid(BnStore *store, const BnArmy *army)
{
    if (bn_army_find_raid(store, army->id) || !check_raider(store, army, nullptr))
        return false;

    BnId owner = bn_county_get(store, army->county)->realm;
    return owner && !bn_are_realms_friendly(store, army->realm, owner);
}

bool bn_raid_is_valid(BnStore *store, const BnRaid *raid)
{
    const BnArmy *army = bn_army_get(store, raid->army);
    if (!army || army->county != raid->county || army->afloat ||
        !check_raider(store, army, nullptr))
        return false;

    BnId owner = bn_county_get(store, raid->county)->realm;
    return !owner || !army->realm || bn_are_realms_at_war(store, army->realm, owner);
}

static BnEntry make_county_entry(const BnCounty *county, BnAudience audience)
{
    return (BnEntry){
        .topic = BN_TOPIC_LAND, .audience = audience, .realm = county->realm, .county = county->id};
}

static void chronicle_start(BnCommand *command, const BnArmy *army, const BnCounty *county,
                            gint64 end_day)
{
    g_autofree char *date = bn_campaign_format_date(command->campaign, end_day);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);

    bn_command_add_chronicle_entry(command, &entry, _("%s begins to raid %s, until %s."),
                                   army->name, county->name, date);
    if (army->secret || !army->realm || !county->realm)
        return;
    entry = make_county_entry(county, BN_AUDIENCE_REALM);
    bn_command_add_chronicle_entry(command, &entry, _("An army of %s is raiding %s."),
                                   bn_realm_get_display_name(command->store, army->realm),
                                   county->name);
}

bool bn_raid_start(BnCommand *command, BnId army_id, int die, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_require_record(store, BN_ARMY, army_id, error);
    gint64 end_day =
        bn_command_get_current_day(command) + bn_command_get_rules(command)->raids.days;
    if (!army || !bn_war_check_die(die, 0, error) || !check_raider(store, army, error) ||
        !bn_war_check_day(command->campaign, end_day, error))
        return false;

    const BnCounty *county = bn_county_get(store, army->county);
    if (bn_army_find_raid(store, army_id))
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already raiding %s."), army->name,
                            county->name);
    if ((!county->realm &&
         !bn_command_report_rule_violation(
             command, error, _("Only a realm’s county can be raided, and %s belongs to none."),
             county->name)) ||
        !bn_relation_begin_hostilities(command, army->realm, county->realm, error) ||
        (army->afloat && !bn_army_set_afloat(command, army_id, false, error)))
        return false;
    bn_raid_put(store, &(BnRaid){0, army_id, county->id, end_day, die});
    chronicle_start(command, army, county, end_day);
    return true;
}

static void abort_raid(BnCommand *command, const BnRaid *raid)
{
    const BnArmy *army = bn_army_get(command->store, raid->army);

    if (army) {
        BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MARCH);
        bn_command_add_chronicle_entry(command, &entry,
                                       _("%s breaks off its raid on %s, with no loot."), army->name,
                                       bn_county_get_display_name(command->store, raid->county));
    }
    bn_store_delete(command->store, BN_RAID, raid->id);
}

bool bn_raid_cancel(BnCommand *command, BnId army_id, GError **error)
{
    const BnRaid *raid = bn_army_find_raid(command->store, army_id);

    if (!raid)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not raiding."),
                            bn_store_get_record_name(command->store, BN_ARMY, army_id));
    abort_raid(command, raid);
    return true;
}

void bn_raids_reconcile(BnCommand *command)
{
    BN_FOREACH (BnRaid, raid, bn_store_list_all(command->store, BN_RAID))
        if (!bn_raid_is_valid(command->store, raid))
            abort_raid(command, raid);
}

static void collect_loot(BnCommand *command, const BnArmy *army, const BnCounty *county,
                         int manual_die)
{
    g_autofree char *key =
        g_strjoin("-", bn_format_plain(county->id).text,
                  bn_format_plain(bn_army_get_dice_key(command->store, army->id)).text, nullptr);
    g_autofree char *event = bn_generate_event_name(command->campaign, "raid", key);
    g_autofree char *reason = g_strdup_printf(_("Loot of %s"), county->name);
    int die = bn_roll_d20(command, event, "loot", reason, manual_die);
    gint64 loot = BN_MONEY((gint64)die * bn_command_get_rules(command)->raids.loot);
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MONEY);

    bn_accounting_adjust_baggage(command, army->id, loot, reason);
    bn_command_add_chronicle_entry(command, &entry, _("%s yields %s in loot (a die of %d) to %s."),
                                   county->name, bn_war_format_money(command, loot).text, die,
                                   army->name);
}

void bn_raid_finish(BnCommand *command, const BnRaid *raid)
{
    /* Another raid on the county may have finished earlier today. */
    if (!bn_raid_is_valid(command->store, raid)) {
        abort_raid(command, raid);
        return;
    }

    const BnCounty *county = bn_county_get(command->store, raid->county);
    const BnCalendar *calendar = bn_campaign_get_calendar(command->campaign);
    BnCounty ravaged = *county;
    ravaged.ravaged_until =
        MIN(bn_calendar_get_last_day(calendar),
            bn_calendar_add_months(calendar, bn_command_get_current_day(command),
                                   bn_command_get_rules(command)->raids.ravaged_months, 0));
    bn_county_put(command->store, &ravaged);

    /* The entry is public, so it must not identify the army, which may be secret. */
    g_autofree char *date = bn_campaign_format_date(command->campaign, ravaged.ravaged_until);
    BnEntry entry = make_county_entry(county, BN_AUDIENCE_PUBLIC);
    bn_command_add_chronicle_entry(command, &entry, _("Raiders ravage %s, which recovers on %s."),
                                   county->name, date);
    collect_loot(command, bn_army_get(command->store, raid->army), county, (int)raid->die);
    bn_store_delete(command->store, BN_RAID, raid->id);
}

bool bn_county_recover(BnCommand *command, BnId county_id, GError **error)
{
    const BnCounty *county = bn_require_record(command->store, BN_COUNTY, county_id, error);
    if (!county)
        return false;
    if (!county->ravaged_until)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not ravaged."), county->name);

    BnCounty recovered = *county;
    BnEntry entry = make_county_entry(county, BN_AUDIENCE_PUBLIC);
    recovered.ravaged_until = 0;
    bn_county_put(command->store, &recovered);
    bn_command_add_chronicle_entry(command, &entry, _("%s is no longer ravaged."), county->name);
    return true;
}
