#include "campaign/editing/edit-kinds.h"

#include "base/error.h"
#include "campaign/core/accounting.h"
#include "campaign/core/relations.h"
#include "campaign/editing/own-field-edit.h"
#include "campaign/procedures/procedure.h"
#include "campaign/time/clock-commands.h"
#include "campaign/visibility/view.h"
#include "campaign/war/recovery.h"

#include <math.h>

static bool is_field_set(const BnEditedRecord *edit, const char *field_name)
{
    return (edit->set_fields &
            BN_FIELD_BIT(edit->kind, bn_kind_find_field(edit->kind, field_name))) != 0;
}

/* Returns a colour for a new realm that is as distinct as possible from the colours in use. The
 * caller frees it. */
static char *choose_realm_colour(BnStore *store)
{
    /* Paul Tol's and Okabe and Ito's palettes, which remain distinguishable with colour blindness.
     */
    static const char *const palette[] = {"#cc6677", "#4477aa", "#ddaa33", "#117733",
                                          "#ee8866", "#882255", "#44aa99", "#d55e00",
                                          "#332288", "#999933", "#aa4499", "#777777"};
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);

    /* With many realms the scan would make an import quadratic. */
    if (bn_store_count_records(store, BN_REALM) < 64) {
        BN_FOREACH (BnRealm, realm, bn_store_list_all(store, BN_REALM))
            g_hash_table_add(used, (gpointer)realm->colour);
        for (gsize i = 0; i < G_N_ELEMENTS(palette); i++)
            if (!g_hash_table_contains(used, palette[i]))
                return g_strdup(palette[i]);
    }

    /* Otherwise step the hue by the golden angle, and cycle through three brightness levels. */
    guint count = bn_store_count_records(store, BN_REALM);
    double hue = count * G_PI * (3 - sqrt(5));
    double shade = 110 + 30 * (count % 3);
    return g_strdup_printf("#%02x%02x%02x", (int)(shade + 70 * cos(hue)),
                           (int)(shade + 70 * cos(hue + 2 * G_PI / 3)),
                           (int)(shade + 70 * cos(hue - 2 * G_PI / 3)));
}

static void complete_realm(BnEditedRecord *edit, BnRealm *realm)
{
    if (!*realm->colour) {
        g_autofree char *colour = choose_realm_colour(edit->command->store);
        bn_field_set_text(bn_kind_find_field(BN_REALM, "colour"), realm, colour);
    }
}

/* When the county's owner changes, the settlements that the old owner held are transferred with it;
 * those of other realms are not. */
static void complete_county(BnEditedRecord *edit, BnCounty *county)
{
    const BnCounty *stored = edit->stored;

    if (county->occupier == county->realm)
        county->occupier = 0;
    if (!stored || stored->realm == county->realm)
        return;
    BN_FOREACH (BnSettlement, settlement,
                bn_store_list_linked(edit->command->store, BN_SETTLEMENT, "county", county->id)) {
        BnSettlement updated = *settlement;

        updated.realm = county->realm;
        if (settlement->realm == stored->realm)
            bn_accounting_save_record(edit->command, BN_SETTLEMENT, &updated,
                                      _("The county changed hands"));
    }
}

static void complete_settlement(BnEditedRecord *edit, BnSettlement *settlement)
{
    const BnRuleset *rules = bn_campaign_get_rules(edit->command->campaign);
    const BnSettlement *stored = edit->stored;
    const BnCounty *county = bn_county_get(edit->command->store, settlement->county);
    const BnSettlementType *type = bn_ruleset_find_settlement_type(rules, settlement->type);
    const BnSettlementType *old_type =
        stored ? bn_ruleset_find_settlement_type(rules, stored->type) : nullptr;
    bool has_moved = !stored || stored->county != settlement->county;

    if (county && has_moved && !settlement->realm)
        settlement->realm = county->realm;
    if (stored && has_moved && !is_field_set(edit, "x"))
        settlement->placed = false;
    /* A new type sets its default castle level and garrison, unless the GM has set other values. */
    if (type && !is_field_set(edit, "castle") &&
        (!old_type || settlement->castle == old_type->level))
        settlement->castle = type->level;
    if (type && !is_field_set(edit, "garrison") &&
        (!old_type || settlement->garrison == old_type->garrison))
        settlement->garrison = type->garrison;
}

/* Transfers the contingents and the wounded of `old_realm` in `army` to the army's new realm.
 * Contingents lent by allies keep their owner. */
static void transfer_men_to_new_realm(BnCommand *command, const BnArmy *army, BnId old_realm)
{
    const char *reason = _("The army changed hands");

    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(command->store, BN_CONTINGENT, "army", army->id)) {
        BnContingent updated = *contingent;
        updated.realm = army->realm;
        if (contingent->realm == old_realm)
            bn_accounting_save_record(command, BN_CONTINGENT, &updated, reason);
    }
    BN_FOREACH (BnAbsence, absence,
                bn_store_list_linked(command->store, BN_ABSENCE, "army", army->id)) {
        BnAbsence updated = *absence;
        updated.realm = army->realm;
        if (absence->realm == old_realm && absence->state == BN_ABSENCE_WOUNDED)
            bn_accounting_save_record(command, BN_ABSENCE, &updated, reason);
    }
}

static void complete_army(BnEditedRecord *edit, BnArmy *army)
{
    const BnArmy *stored = edit->stored ? edit->stored : &(const BnArmy){0};
    const BnSettlement *settlement = bn_settlement_get(edit->command->store, army->settlement);

    if (settlement && army->settlement != stored->settlement)
        army->county = settlement->county;
    else if (settlement && army->county != settlement->county)
        army->settlement = 0;
    if (edit->stored && army->realm != stored->realm)
        transfer_men_to_new_realm(edit->command, army, stored->realm);
}

static void complete_contingent(BnEditedRecord *edit, BnContingent *contingent)
{
    const BnArmy *army = bn_army_get(edit->command->store, contingent->army);

    if (army && !contingent->realm)
        contingent->realm = army->realm;
}

static bool complete_character(BnEditedRecord *edit, BnCharacter *character, GError **error)
{
    const BnCharacter *stored = edit->stored ? edit->stored : &(const BnCharacter){0};
    const BnArmy *army = bn_army_get(edit->command->store, character->army);

    if (character->id && character->heir == character->id)
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("Heir: a character cannot be their own heir"));
    if (army && !character->realm && character->army != stored->army)
        character->realm = army->realm;
    if (character->status != stored->status && character->status != BN_STATUS_CAPTURED)
        character->captor = 0;
    return true;
}

static bool complete_relation(BnEditedRecord *edit, BnRelation *relation, GError **error)
{
    const BnRelation *existing =
        bn_relation_find(edit->command->store, relation->realm, relation->other, relation->secret);

    if (!bn_relation_validate(edit->command->store, relation, error))
        return false;
    if (existing && relation->id && existing->id != relation->id)
        bn_store_delete(edit->command->store, BN_RELATION, existing->id);
    else if (existing)
        relation->id = existing->id;
    return true;
}

/* If no game time has passed, a new start date shifts the current day and every stored date by the
 * same number of days. */
static bool complete_settings(BnEditedRecord *edit, BnSettings *settings, GError **error)
{
    const BnSettings *stored = bn_campaign_get_settings(edit->command->campaign);
    gint64 days = settings->start_day - stored->start_day;

    if (!edit->stored)
        return bn_set_error(error, BN_ERROR_INVALID, _("A campaign has only one set of settings"));
    if (days && stored->today == stored->start_day) {
        settings->today = settings->start_day;
        settings->month_day = 0;
        bn_time_shift_dates(edit->command->store, days);
    }
    return settings->start_day <= settings->today ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("Start date: time has passed, so it cannot be later than today"));
}

/* The ruleset determines which unit kinds there are; an edit sets only their own values. */
static bool check_unit_kind(const BnEditedRecord *edit, const BnUnitKindRecord *unit_kind,
                            GError **error)
{
    const BnUnitKindRecord *stored = edit->stored;

    return (stored && g_str_equal(stored->name, unit_kind->name)) ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("“%s” is not a unit kind with own fields. Add unit kinds and their "
                          "fields in the house rules."),
                        unit_kind->name);
}

bool bn_edit_derive_fields(BnEditedRecord *edit, GError **error)
{
    if (edit->kind == BN_SETTINGS)
        return complete_settings(edit, edit->record, error);
    if (edit->kind == BN_OWN_FIELD)
        return bn_own_field_complete_edit(edit, error);
    if (edit->kind == BN_UNIT_KIND_RECORD)
        return check_unit_kind(edit, edit->record, error);
    if (edit->kind == BN_RELATION)
        return complete_relation(edit, edit->record, error);
    if (edit->kind == BN_CHARACTER)
        return complete_character(edit, edit->record, error);
    if (edit->kind == BN_PROCEDURE)
        return bn_procedure_check(edit->command->campaign, edit->record, error);
    if (edit->kind == BN_RANDOM_TABLE)
        return bn_random_table_check(edit->command->campaign, edit->record, error);
    if (edit->kind == BN_TABLE_ROW)
        return bn_table_row_check(edit->command->campaign, edit->record, error);
    if (edit->kind == BN_REALM)
        complete_realm(edit, edit->record);
    else if (edit->kind == BN_COUNTY)
        complete_county(edit, edit->record);
    else if (edit->kind == BN_SETTLEMENT)
        complete_settlement(edit, edit->record);
    else if (edit->kind == BN_ARMY)
        complete_army(edit, edit->record);
    else if (edit->kind == BN_CONTINGENT)
        complete_contingent(edit, edit->record);
    return true;
}
