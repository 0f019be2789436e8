#include "campaign/war/capture.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/dice-log.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/money.h"
#include "campaign/war/siege-transitions.h"
#include "campaign/war/validation.h"
#include "rules/logistics/fortress.h"
#include "xml/event-report.h"

gint64 bn_capture_get_loot_per_pip(BnCampaign *campaign, BnId settlement_id, BnId realm)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnSettlement *settlement = bn_settlement_get(store, settlement_id);
    const BnCounty *county = settlement ? bn_county_get(store, settlement->county) : nullptr;

    return settlement
               ? bn_loot_get_per_pip(bn_campaign_get_rules(campaign), settlement->type,
                                     settlement->ruined, county && realm && county->realm == realm)
               : 0;
}

/* Returns a castle that prevents `realm` from occupying `county`, or nullptr. */
static const BnSettlement *find_enemy_castle(BnStore *store, const BnCounty *county, BnId realm)
{
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", county->id)) {
        bool is_held_by_county_holder =
            settlement->realm == county->realm || settlement->realm == county->occupier;
        if (settlement->realm && bn_settlement_get_wall_level(settlement) &&
            (bn_are_realms_at_war(store, realm, settlement->realm) ||
             (is_held_by_county_holder &&
              !bn_are_realms_friendly(store, realm, settlement->realm))))
            return settlement;
    }
    return nullptr;
}

static BnEntry make_county_entry(const BnCounty *county, BnId realm)
{
    return (BnEntry){.topic = BN_TOPIC_LAND,
                     .audience = BN_AUDIENCE_PUBLIC,
                     .realm = realm,
                     .other_realm = county->realm == realm ? 0 : county->realm,
                     .county = county->id};
}

static void set_county_occupier(BnCommand *command, const BnCounty *county, BnId realm)
{
    BnCounty updated = *county;
    updated.occupier = bn_are_realms_friendly(command->store, realm, county->realm) ? 0 : realm;
    if (updated.occupier == county->occupier)
        return;

    BnEntry entry =
        make_county_entry(county, updated.occupier ? updated.occupier : county->occupier);
    bn_county_put(command->store, &updated);
    if (updated.occupier)
        bn_command_add_chronicle_entry(command, &entry, _("%s is occupied by %s."), county->name,
                                       bn_realm_get_display_name(command->store, realm));
    else
        bn_command_add_chronicle_entry(command, &entry, _("%s is freed."), county->name);
}

/* Returns the fallen siege of `settlement`, or nullptr with `error` set. A settlement without walls
 * falls immediately; an ongoing siege or an unbesieged castle falls only with the GM's override. */
static const BnSiege *require_fallen_siege(BnCommand *command, const BnCapture *capture,
                                           const BnSettlement *settlement, GError **error)
{
    const BnSiege *siege = bn_siege_find_by_settlement(command->store, settlement->id);
    guint n_armies = capture->army ? 1 : 0;

    if (siege && siege->status == BN_SIEGE_ONGOING) {
        if (!bn_command_report_rule_violation(
                command, error,
                _("%s has not fallen: its siege has lasted %s of the %s months that "
                  "it needs."),
                settlement->name, bn_format_grouped(siege->months).text,
                bn_format_grouped(siege->months_needed).text))
            return nullptr;
        bn_siege_mark_fallen(command, siege);
    }
    if (siege)
        return siege;
    if (!bn_settlement_get_wall_level(settlement))
        return bn_siege_get(command->store, bn_siege_start(command, settlement->id, &capture->army,
                                                           n_armies, 0, error));
    if (!bn_command_report_rule_violation(
            command, error,
            _("%s has not fallen: a castle is taken by a completed siege or an assault."),
            settlement->name))
        return nullptr;

    siege = bn_siege_get(command->store, bn_siege_apply_assault_victory(command, settlement->id,
                                                                        &capture->army, n_armies));
    if (!siege)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("No army is there to take %s."),
                    settlement->name);
    return siege;
}

static const BnArmy *find_leading_army(BnStore *store, const BnSiege *siege)
{
    g_autoptr(GPtrArray) realm_armies = g_ptr_array_new();
    BN_FOREACH (BnArmy, army, bn_siege_list_besiegers(store, siege->id))
        if (army->realm == siege->realm)
            g_ptr_array_add(realm_armies, (gpointer)army);
    return bn_armies_find_strongest(store, realm_armies);
}

static void roll_loot(BnCommand *command, const BnCapture *capture, BnId captor,
                      BnSiegeReport *report)
{
    report->loot_per_pip =
        bn_capture_get_loot_per_pip(command->campaign, capture->settlement, captor);
    if (!report->loot_per_pip)
        return;

    g_autofree char *event = bn_generate_event_name(command->campaign, "loot",
                                                    bn_format_plain(capture->settlement).text);
    g_autofree char *purpose = g_strdup_printf(_("Loot of %s"), report->settlement);
    report->loot_die.value = bn_roll_d20(command, event, "loot", purpose, capture->loot_die);
    report->loot_die.origin = capture->loot_die ? BN_DIE_MANUAL : BN_DIE_ROLLED;
    report->loot = report->loot_die.value * report->loot_per_pip;
}

/* Adds `report->loot` to the baggage of `army`, or to the captor's treasury if `army` is nullptr.
 */
static void credit_loot(BnCommand *command, const BnSettlement *settlement, const BnArmy *army,
                        const BnSiegeReport *report)
{
    g_autofree char *reason = g_strdup_printf(_("Loot of %s"), settlement->name);
    BnSiegeReport realm_report = *report;
    realm_report.note = nullptr;
    g_autofree char *xml = bn_siege_report_write(&realm_report);
    BnEntry entry = bn_make_settlement_entry(settlement, BN_TOPIC_MONEY);

    entry.audience = BN_AUDIENCE_REALM;
    entry.army = army ? army->id : 0;
    entry.report = bn_event_report_put(command->store, &(BnEventReport){.xml = xml});
    if (army)
        bn_accounting_adjust_baggage(command, army->id, report->loot, reason);
    else
        bn_accounting_adjust_treasury(command, settlement->realm, report->loot, reason);
    bn_command_add_chronicle_entry(command, &entry, _("%s yields %s in loot (a die of %d) to %s."),
                                   settlement->name,
                                   bn_war_format_money(command, report->loot).text,
                                   report->loot_die.value, army ? army->name : report->besieger);
}

/* Writes a claim entry for each of `besiegers` except `carrier`. bn_loot_suggest_shares()
 * identifies the other besiegers by these entries. */
static void chronicle_claims(BnCommand *command, const BnSettlement *settlement,
                             const BnArmy *carrier, const GPtrArray *besiegers)
{
    for (guint i = 0; i < besiegers->len; i++) {
        const BnArmy *army = besiegers->pdata[i];
        BnEntry entry = bn_make_army_entry(army, BN_TOPIC_MONEY);
        entry.settlement = settlement->id;
        if (army != carrier)
            bn_command_add_chronicle_entry(command, &entry, _("%s has a claim to the loot of %s."),
                                           army->name, settlement->name);
    }
}

static void transfer_settlement(BnCommand *command, const BnCapture *capture, const BnSiege *siege,
                                const BnArmy *army)
{
    BnStore *store = command->store;
    const BnSettlement *settlement = bn_settlement_get(store, siege->settlement);
    BnSiege updated_siege = *siege;
    updated_siege.realm = army ? army->realm : siege->realm;
    updated_siege.outcome = capture->sack ? BN_SIEGE_SACKED : BN_SIEGE_CAPTURED;
    bn_siege_put(store, &updated_siege);

    g_autofree char *date =
        bn_campaign_format_date(command->campaign, bn_command_get_current_day(command));
    BnSiegeReport report = bn_siege_build_report(
        command, siege, capture->sack ? BN_SIEGE_EVENT_SACKED : BN_SIEGE_EVENT_CAPTURED, date);
    g_autofree char *text =
        g_strdup_printf(capture->sack ? _("%s is sacked by %s, and left in ruins.")
                                      : _("%s is taken intact by %s."),
                        settlement->name, report.besieger);
    bn_siege_capture_defenders(command, siege);
    roll_loot(command, capture, siege->realm, &report);
    bn_siege_chronicle_report(command, siege, &report, text);
    g_autoptr(GPtrArray) besiegers = bn_siege_list_besiegers(store, siege->id);
    bn_delete_linked(store, BN_BESIEGER, "siege", siege->id);

    BnSettlement updated_settlement = *settlement;
    updated_settlement.realm = siege->realm;
    updated_settlement.ruined = settlement->ruined || capture->sack;
    bn_settlement_put(store, &updated_settlement);
    if (capture->sack)
        bn_delete_linked(store, BN_WORK, "settlement", settlement->id);
    if (report.loot)
        credit_loot(command, settlement, army, &report);
    if (report.loot && army)
        chronicle_claims(command, settlement, army, besiegers);
}

bool bn_settlement_capture(BnCommand *command, const BnCapture *capture, GError **error)
{
    BnStore *store = command->store;
    const BnSettlement *settlement =
        bn_require_record(store, BN_SETTLEMENT, capture->settlement, error);
    if (!settlement || !bn_war_check_die(capture->loot_die, 0, error) ||
        (capture->army && !bn_require_record(store, BN_ARMY, capture->army, error)))
        return false;
    const BnSiege *siege = require_fallen_siege(command, capture, settlement, error);
    if (!siege)
        return false;

    const BnArmy *army =
        capture->army ? bn_army_get(store, capture->army) : find_leading_army(store, siege);
    if (capture->army &&
        (!army || (bn_siege_find_by_besieger(store, army->id) != siege &&
                   (army->realm != siege->realm || army->county != settlement->county))))
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not among the besiegers of %s."),
                            bn_store_get_record_name(store, BN_ARMY, capture->army),
                            settlement->name);
    transfer_settlement(command, capture, siege, army);

    const BnCounty *county = bn_county_get(store, settlement->county);
    if (county && settlement->realm && !find_enemy_castle(store, county, settlement->realm))
        set_county_occupier(command, county, settlement->realm);
    return true;
}

bool bn_county_occupy(BnCommand *command, BnId county_id, BnId realm, GError **error)
{
    BnStore *store = command->store;
    const BnCounty *county = bn_require_record(store, BN_COUNTY, county_id, error);
    if (!county || (realm && !bn_require_record(store, BN_REALM, realm, error)))
        return false;

    bool is_liberation = !realm || bn_are_realms_friendly(store, realm, county->realm);
    if (is_liberation && !county->occupier)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s is not occupied, so it cannot be freed."), county->name);
    if (!is_liberation && !bn_relation_begin_hostilities(command, realm, county->realm, error))
        return false;

    const BnSettlement *castle = realm ? find_enemy_castle(store, county, realm) : nullptr;
    if (castle && !bn_command_report_rule_violation(
                      command, error,
                      _("%s cannot be held while an enemy has a castle there, and %s holds %s."),
                      county->name, bn_realm_get_display_name(store, castle->realm), castle->name))
        return false;
    set_county_occupier(command, county, realm);
    return true;
}

bool bn_county_cede(BnCommand *command, BnId county_id, BnId realm, GError **error)
{
    BnStore *store = command->store;
    const BnCounty *county = bn_require_record(store, BN_COUNTY, county_id, error);
    if (!county || !bn_require_record(store, BN_REALM, realm, error))
        return false;
    if (county->realm == realm)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s already belongs to %s."), county->name,
                            bn_realm_get_display_name(store, realm));

    g_autofree char *reason = g_strdup_printf(_("Cession of %s"), county->name);
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(store, BN_SETTLEMENT, "county", county_id)) {
        BnSettlement ceded = *settlement;
        ceded.realm = realm;
        if (settlement->realm == county->realm)
            bn_accounting_save_record(command, BN_SETTLEMENT, &ceded, reason);
    }

    BnEntry entry = make_county_entry(county, realm);
    BnCounty ceded = *county;
    ceded.realm = realm;
    ceded.occupier = bn_are_realms_friendly(store, county->occupier, realm) ? 0 : county->occupier;
    bn_county_put(store, &ceded);
    bn_command_add_chronicle_entry(command, &entry, _("%s is ceded to %s."), county->name,
                                   bn_realm_get_display_name(store, realm));
    return true;
}
