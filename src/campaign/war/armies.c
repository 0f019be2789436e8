/* Splitting, merging, garrisoning and disbanding armies. */
#include "campaign/war/armies.h"

#include "base/error.h"
#include "campaign/core/accounting.h"
#include "campaign/core/army-units.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/garrison.h"
#include "campaign/core/lookup.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/fields/inheritance.h"
#include "campaign/war/army-names.h"
#include "campaign/war/money.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"
#include "rules/apportion.h"

bool bn_army_check_accepts_orders(BnCommand *command, const BnArmy *army, GError **error)
{
    return !army->scattered ||
           bn_command_report_rule_violation(
               command, error, _("%s is scattered, and takes no orders until it rallies."),
               army->name);
}

bool bn_army_check_can_leave(BnCommand *command, const BnArmy *army, GError **error)
{
    return bn_army_check_accepts_orders(command, army, error) &&
           (!bn_siege_find_by_defender(command->store, army->id) ||
            bn_command_report_rule_violation(
                command, error,
                _("%s is besieged in %s, and can come out only by winning a sally."), army->name,
                bn_store_get_record_name(command->store, BN_SETTLEMENT, army->settlement)));
}

GArray *bn_army_apportion_men(BnStore *store, BnId army, gint64 men)
{
    g_autoptr(GPtrArray) contingents = bn_store_list_linked(store, BN_CONTINGENT, "army", army);
    g_autofree gint64 *weights = g_new0(gint64, contingents->len + 1);
    g_autofree gint64 *amounts = g_new0(gint64, contingents->len + 1);
    GArray *result = g_array_new(false, false, sizeof(BnContingentShare));

    for (guint i = 0; i < contingents->len; i++)
        weights[i] = ((const BnContingent *)contingents->pdata[i])->men;
    bn_apportion_total(MAX(0, men), weights, contingents->len, amounts);
    for (guint i = 0; i < contingents->len; i++) {
        BnContingentShare share = {bn_record_get_id(contingents->pdata[i]), amounts[i]};
        if (share.men)
            g_array_append_val(result, share);
    }
    return result;
}

GArray *bn_army_apportion_units(BnCampaign *campaign, BnId army, gint64 unit_count)
{
    g_autoptr(GArray) units = bn_army_count_units(campaign, army);
    g_autofree gint64 *amounts = g_new0(gint64, units->len + 1);
    GArray *result = g_array_new(false, false, sizeof(BnContingentShare));
    guint index = 0;

    bn_apportion_total(unit_count, (const gint64 *)units->data, units->len, amounts);
    BN_FOREACH (
        BnContingent, contingent,
        bn_store_list_linked(bn_campaign_get_store(campaign), BN_CONTINGENT, "army", army)) {
        if (amounts[index]) {
            BnContingentShare share = {contingent->id,
                                       bn_scale_by_ratio(contingent->men, amounts[index],
                                                         g_array_index(units, gint64, index))};
            g_array_append_val(result, share);
        }
        index++;
    }
    return result;
}

static bool move_men(BnCommand *command, const BnArmy *from, const BnContingentShare *share,
                     BnId to, const char *reason, GError **error)
{
    if (!share->men)
        return true;

    const BnContingent *troops = bn_contingent_get(command->store, share->contingent);
    if (!troops || troops->army != from->id)
        return bn_set_error(error, BN_ERROR_INVALID, _("Contingent %s is not in %s."),
                            bn_format_plain(share->contingent).text, from->name);
    if (!bn_check_range(_("The men taken from a contingent"), share->men, 0, troops->men, error))
        return false;
    bn_troops_transfer(command, troops->id, share->men, to, reason);
    return true;
}

static void move_character(BnStore *store, const BnCharacter *character, BnId to)
{
    BnCharacter moved = *character;
    moved.army = to;
    bn_character_put(store, &moved);
}

static bool transfer_detachment(BnCommand *command, const BnDetachment *detachment, BnId to,
                                const char *reason, GError **error)
{
    const BnArmy *from = bn_army_get(command->store, detachment->army);

    for (guint i = 0; i < detachment->n_shares; i++)
        if (!move_men(command, from, &detachment->shares[i], to, reason, error))
            return false;
    for (guint i = 0; i < detachment->n_characters; i++) {
        const BnCharacter *character =
            bn_require_record(command->store, BN_CHARACTER, detachment->characters[i], error);
        if (!character)
            return false;
        if (character->army != from->id)
            return bn_set_error(error, BN_ERROR_INVALID, _("%s is not with %s."), character->name,
                                from->name);
        move_character(command->store, character, to);
    }
    if (!bn_money_check_range(_("The loot taken along"), detachment->baggage, 0, from->baggage,
                              error))
        return false;
    bn_accounting_adjust_baggage(command, from->id, -detachment->baggage, reason);
    bn_accounting_adjust_baggage(command, to, detachment->baggage, reason);
    return true;
}

BnId bn_army_split(BnCommand *command, const BnDetachment *detachment, const char *name,
                   GError **error)
{
    BnStore *store = command->store;
    const BnArmy *from = bn_require_record(store, BN_ARMY, detachment->army, error);
    if (!from || !bn_army_check_accepts_orders(command, from, error))
        return 0;

    g_autofree char *default_name = g_strdup_printf(_("Detachment of %s"), from->name);
    g_autofree char *new_name = bn_army_generate_name(store, name, default_name, from->secret);
    g_autofree char *reason = g_strdup_printf(_("%s split from %s"), new_name, from->name);
    BnArmy new_army = *from;
    new_army.id = new_army.baggage = 0;
    new_army.name = new_name;
    new_army.garrison = false;
    new_army.notes = new_army.gm_notes = new_army.own_values = nullptr;
    BnId id = bn_army_put(store, &new_army);
    bn_own_values_inherit(command, BN_ARMY, id, from->id);
    if (!transfer_detachment(command, detachment, id, reason, error))
        return 0;

    gint64 men = bn_army_count_men(store, id);
    if (!men || !bn_army_count_men(store, from->id))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("To split %s, some men must go and some must stay."), from->name);

    BnEntry entry = bn_make_army_entry(from, BN_TOPIC_TROOPS);
    bn_command_add_chronicle_entry(
        command, &entry,
        bn_plural("%s man leaves %s to form %s.", "%s men leave %s to form %s.", men),
        bn_format_grouped(men).text, from->name, new_name);
    return id;
}

static bool check_can_join(BnCommand *command, const BnArmy *from, const BnArmy *to, GError **error)
{
    BnStore *store = command->store;
    const BnSiege *from_siege = bn_siege_find_by_defender(store, from->id);
    const BnSiege *to_siege = bn_siege_find_by_defender(store, to->id);

    if (from == to)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s cannot join itself."), from->name);
    if (!bn_army_check_accepts_orders(command, from, error) ||
        !bn_army_check_accepts_orders(command, to, error))
        return false;
    if (from->realm != to->realm && !bn_are_realms_friendly(store, from->realm, to->realm) &&
        !bn_command_report_rule_violation(
            command, error, _("Men serve only in friendly armies, and %s is not friendly with %s."),
            bn_realm_get_display_name(store, to->realm),
            bn_realm_get_display_name(store, from->realm)))
        return false;
    if (from->county != to->county)
        return bn_command_report_rule_violation(
            command, error, _("Armies must be in one county to join: %s is in %s, and %s in %s."),
            from->name, bn_county_get_display_name(store, from->county), to->name,
            bn_county_get_display_name(store, to->county));
    return from_siege == to_siege ||
           bn_command_report_rule_violation(command, error, _("A siege separates %s and %s."),
                                            from->name, to->name);
}

bool bn_army_lend_troops(BnCommand *command, const BnDetachment *detachment, BnId to,
                         GError **error)
{
    const BnArmy *from = bn_require_record(command->store, BN_ARMY, detachment->army, error);
    const BnArmy *target = from ? bn_require_record(command->store, BN_ARMY, to, error) : nullptr;
    if (!target || !check_can_join(command, from, target, error))
        return false;

    /* The borrower reads the muster lines too, so they do not name a secret army. */
    bool is_loan = from->realm != target->realm;
    const char *lender_name = bn_store_get_record_name(command->store, BN_REALM, from->realm);
    g_autofree char *reason = g_strdup_printf(
        _("Sent from %s to %s"), is_loan && from->secret ? lender_name : from->name, target->name);
    gint64 old_men = bn_army_count_men(command->store, to);
    if (!transfer_detachment(command, detachment, to, reason, error))
        return false;

    gint64 men = bn_army_count_men(command->store, to) - old_men;
    BnEntry entry = bn_make_army_entry(from, BN_TOPIC_TROOPS);
    if (!men && !detachment->n_characters && !detachment->baggage)
        return bn_set_error(error, BN_ERROR_INVALID, _("Nobody was chosen to leave %s."),
                            from->name);
    if (men)
        bn_command_add_chronicle_entry(
            command, &entry, bn_plural("%s man of %s joins %s.", "%s men of %s join %s.", men),
            bn_format_grouped(men).text, from->name, target->name);
    if (men && is_loan) {
        BnEntry borrower_entry = bn_make_army_entry(target, BN_TOPIC_TROOPS);
        bn_command_add_chronicle_entry(
            command, &borrower_entry,
            bn_plural("%s man of %s joins %s.", "%s men of %s join %s.", men),
            bn_format_grouped(men).text, lender_name, target->name);
    }
    return true;
}

bool bn_character_can_lead(BnStore *store, const BnCharacter *character, const BnArmy *army)
{
    return character->status != BN_STATUS_DEAD && character->status != BN_STATUS_CAPTURED &&
           character->army != army->id &&
           (!character->realm || bn_are_realms_friendly(store, character->realm, army->realm));
}

bool bn_army_appoint_leader(BnCommand *command, BnId army, BnId character, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *target = bn_require_record(store, BN_ARMY, army, error);
    const BnCharacter *leader =
        target ? bn_require_record(store, BN_CHARACTER, character, error) : nullptr;
    if (!leader)
        return false;
    if (!bn_character_can_lead(store, leader, target))
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not free to join %s."), leader->name,
                            target->name);
    BnId leader_settlement = bn_character_get_settlement(store, leader);
    if (bn_siege_find_by_defender(store, army) !=
            (leader_settlement ? bn_siege_find_by_settlement(store, leader_settlement) : nullptr) &&
        !bn_command_report_rule_violation(
            command, error, _("%s cannot reach %s: nobody enters or leaves a besieged settlement."),
            leader->name, target->name))
        return false;

    BnEntry entry = bn_make_army_entry(target, BN_TOPIC_TROOPS);
    bn_command_add_chronicle_entry(command, &entry, _("%s joins %s as a leader."), leader->name,
                                   target->name);
    move_character(store, leader, army);
    return true;
}

/* If `other` is besieging and `army` is not, transfers its besieger record to `army`. */
static void inherit_siege(BnStore *store, const BnArmy *army, const BnArmy *other)
{
    const BnBesieger *besieger = bn_find_first_linked(store, BN_BESIEGER, "army", other->id);
    if (!besieger || bn_siege_find_by_besieger(store, army->id))
        return;

    BnBesieger inherited = *besieger;
    inherited.army = army->id;
    bn_besieger_put(store, &inherited);
}

bool bn_army_merge(BnCommand *command, BnId army, BnId other, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *target = bn_require_record(store, BN_ARMY, army, error);
    const BnArmy *from = target ? bn_require_record(store, BN_ARMY, other, error) : nullptr;
    if (!from || !check_can_join(command, from, target, error))
        return false;

    g_autofree char *reason = g_strdup_printf(_("%s merged into %s"), from->name, target->name);
    g_autoptr(GArray) shares = bn_army_apportion_men(store, other, bn_army_count_men(store, other));
    BnDetachment detachment = {other, (BnContingentShare *)shares->data, shares->len,
                               .baggage = from->baggage};
    if (!transfer_detachment(command, &detachment, army, reason, error))
        return false;
    BN_FOREACH (BnCharacter, character, bn_store_list_linked(store, BN_CHARACTER, "army", other))
        move_character(store, character, army);
    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "army", other)) {
        BnAbsence moved = *absence;
        moved.army = army;
        bn_accounting_save_record(command, BN_ABSENCE, &moved, reason);
    }
    inherit_siege(store, target, from);
    if (!bn_own_values_merge(command, BN_ARMY, army, other, reason, error))
        return false;

    BnEntry entry = bn_make_army_entry(target, BN_TOPIC_TROOPS);
    bn_command_add_chronicle_entry(command, &entry, _("%s is merged into %s."), from->name,
                                   target->name);
    bn_accounting_delete_record(command, BN_ARMY, other, reason);
    return true;
}

static bool check_can_enter(BnCommand *command, const BnArmy *army,
                            const BnSettlement *settlement_record, GError **error)
{
    BnStore *store = command->store;

    if (bn_are_realms_at_war(store, army->realm, settlement_record->realm))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("%s cannot garrison %s, which its enemy holds."), army->name,
                            settlement_record->name);
    if (settlement_record->realm &&
        !bn_are_realms_friendly(store, army->realm, settlement_record->realm) &&
        !bn_command_report_rule_violation(
            command, error, _("An army can garrison only a friendly settlement, and %s holds %s."),
            bn_realm_get_display_name(store, settlement_record->realm), settlement_record->name))
        return false;
    if (army->county && settlement_record->county && army->county != settlement_record->county &&
        !bn_command_report_rule_violation(
            command, error, _("%s is in %s, but %s is in %s."), army->name,
            bn_county_get_display_name(store, army->county), settlement_record->name,
            bn_county_get_display_name(store, settlement_record->county)))
        return false;
    return !bn_siege_find_by_settlement(store, settlement_record->id) ||
           bn_command_report_rule_violation(
               command, error, _("%s is besieged: nobody enters until it is relieved."),
               settlement_record->name);
}

bool bn_army_set_garrison(BnCommand *command, BnId army, BnId settlement, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *record = bn_require_record(store, BN_ARMY, army, error);
    if (!record)
        return false;
    if (!settlement && !record->settlement)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already in the field."),
                            record->name);

    const BnSettlement *settlement_record = bn_require_record(
        store, BN_SETTLEMENT, settlement ? settlement : record->settlement, error);
    if (settlement_record && record->settlement == settlement)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already in %s."), record->name,
                            settlement_record->name);
    if (!settlement_record || !bn_army_check_can_leave(command, record, error) ||
        (settlement && !check_can_enter(command, record, settlement_record, error)))
        return false;

    BnArmy moved = *record;
    moved.settlement = settlement;
    moved.county = settlement_record->county ? settlement_record->county : record->county;
    moved.afloat = moved.garrison = false;
    bn_army_put(store, &moved);
    bn_delete_linked(store, BN_MARCH, "army", army);

    BnEntry entry = bn_make_army_entry(record, BN_TOPIC_TROOPS);
    entry.settlement = settlement_record->id;
    bn_command_add_chronicle_entry(command, &entry,
                                   settlement ? _("%s garrisons %s.") : _("%s comes out of %s."),
                                   record->name, settlement_record->name);
    return true;
}

bool bn_army_dismiss_men(BnCommand *command, BnId contingent, gint64 men, GError **error)
{
    const BnContingent *troops =
        bn_require_record(command->store, BN_CONTINGENT, contingent, error);
    const BnArmy *army =
        troops ? bn_require_record(command->store, BN_ARMY, troops->army, error) : nullptr;
    if (!army || !bn_check_range(_("The men sent home"), men, 1, troops->men, error) ||
        !bn_army_check_can_leave(command, army, error))
        return false;

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);
    bn_troops_dismiss(command, contingent, men, _("Sent home"));
    bn_command_add_chronicle_entry(
        command, &entry, bn_plural("%s man of %s goes home.", "%s men of %s go home.", men),
        bn_format_grouped(men).text, army->name);
    return true;
}

bool bn_army_disband(BnCommand *command, BnId army, GError **error)
{
    BnStore *store = command->store;
    const BnArmy *record = bn_require_record(store, BN_ARMY, army, error);
    if (!record ||
        (bn_army_count_men(store, army) && !bn_army_check_can_leave(command, record, error)) ||
        (record->baggage && !bn_loot_distribute(command, army, nullptr, error)))
        return false;

    BnEntry entry = bn_make_army_entry(record, BN_TOPIC_TROOPS);
    BN_FOREACH (BnContingent, troops, bn_store_list_linked(store, BN_CONTINGENT, "army", army))
        bn_troops_dismiss(command, troops->id, troops->men, _("Disbanded"));
    bn_command_add_chronicle_entry(command, &entry, _("%s is disbanded."), record->name);
    bn_accounting_delete_record(command, BN_ARMY, army, _("Disbanded"));
    return true;
}
