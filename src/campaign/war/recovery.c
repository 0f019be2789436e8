#include "campaign/war/recovery.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"

const BnKind *const bn_recovering_kinds[] = {BN_ABSENCE, BN_ARMY, BN_CHARACTER, nullptr};

bool bn_recovery_get_due(const BnKind *kind, const void *record, BnDueDate *due)
{
    if (kind == BN_ABSENCE) {
        const BnAbsence *absence = record;
        *due = (BnDueDate){absence->due_day, absence->due_time};
        return absence->state == BN_ABSENCE_WOUNDED;
    }
    if (kind == BN_ARMY) {
        const BnArmy *army = record;
        *due = (BnDueDate){army->due_day, army->due_time};
        return army->scattered;
    }
    const BnCharacter *character = record;
    *due = (BnDueDate){character->due_day, character->due_time};
    return character->status == BN_STATUS_WOUNDED;
}

bool bn_absences_are_due_together(const BnAbsence *first, const BnAbsence *second)
{
    return first->state == second->state && first->army == second->army &&
           first->settlement == second->settlement && first->due_day == second->due_day &&
           first->due_time == second->due_time &&
           (first->army || first->settlement || first->realm == second->realm);
}

GPtrArray *bn_absence_list_siblings(BnStore *store, const BnAbsence *absence)
{
    if (absence->army)
        return bn_store_list_linked(store, BN_ABSENCE, "army", absence->army);
    if (absence->settlement)
        return bn_store_list_linked(store, BN_ABSENCE, "settlement", absence->settlement);
    return bn_store_list_linked(store, BN_ABSENCE, "realm", absence->realm);
}

static void return_wounded(BnCommand *command, const BnAbsence *first)
{
    BnStore *store = command->store;
    const BnArmy *army = bn_army_get(store, first->army);
    const BnSettlement *settlement = bn_settlement_get(store, first->settlement);
    gint64 men = 0;

    BN_FOREACH (BnAbsence, absence, bn_absence_list_siblings(store, first))
        if (bn_absences_are_due_together(first, absence)) {
            men += absence->men;
            bn_absence_return_men(command, absence->id, absence->men, 0, _("Recovered"));
        }

    BnEntry entry = {.topic = BN_TOPIC_TROOPS,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = army ? army->realm : first->realm,
                     .county = army         ? army->county
                               : settlement ? settlement->county
                                            : 0,
                     .army = first->army,
                     .settlement = first->settlement};
    if (army || (settlement && settlement->realm == first->realm))
        bn_command_add_chronicle_entry(
            command, &entry,
            bn_plural("%s wounded man returns to %s.", "%s wounded men return to %s.", men),
            bn_format_grouped(men).text, army ? army->name : settlement->name);
    else
        bn_command_add_chronicle_entry(command, &entry,
                                       bn_plural("%s wounded man of %s recovers and goes home.",
                                                 "%s wounded men of %s recover and go home.", men),
                                       bn_format_grouped(men).text,
                                       bn_realm_get_display_name(store, first->realm));
}

static void rally_army(BnCommand *command, const BnArmy *army)
{
    BnArmy rallied = *army;
    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);

    rallied.scattered = false;
    bn_army_put(command->store, &rallied);
    bn_command_add_chronicle_entry(command, &entry, _("%s rallies, and takes orders again."),
                                   army->name);
}

static void heal_character(BnCommand *command, const BnCharacter *character)
{
    BnCharacter healed = *character;
    BnEntry entry = {
        .topic = BN_TOPIC_CHARACTER, .audience = BN_AUDIENCE_REALM, .realm = character->realm};

    healed.status = BN_STATUS_FREE;
    healed.wound = nullptr;
    bn_character_put(command->store, &healed);
    bn_command_add_chronicle_entry(command, &entry, _("%s recovers from the wound."),
                                   character->name);
}

void bn_recover_record(BnCommand *command, const BnKind *kind, const void *record)
{
    if (kind == BN_ABSENCE)
        return_wounded(command, record);
    else if (kind == BN_ARMY)
        rally_army(command, record);
    else
        heal_character(command, record);
}

guint bn_recover_due_records(BnCommand *command)
{
    guint count = 0;
    BnDueDate due;

    for (const BnKind *const *kind = bn_recovering_kinds; *kind; kind++)
        BN_FOREACH (void, record, bn_store_list_all(command->store, *kind))
            if (bn_recovery_get_due(*kind, record, &due) &&
                bn_due_date_is_reached(command->campaign, due, command->now) &&
                bn_store_get(command->store, *kind, bn_record_get_id(record))) {
                bn_recover_record(command, *kind, record);
                count++;
            }
    return count;
}

bool bn_recover_wounded(BnCommand *command, BnId absence_id, GError **error)
{
    const BnAbsence *absence = bn_require_record(command->store, BN_ABSENCE, absence_id, error);
    if (!absence)
        return false;
    if (absence->state != BN_ABSENCE_WOUNDED)
        return bn_set_error(error, BN_ERROR_INVALID, _("Those men are captive, not wounded."));
    return_wounded(command, absence);
    return true;
}

bool bn_recover_army(BnCommand *command, BnId army_id, GError **error)
{
    const BnArmy *army = bn_require_record(command->store, BN_ARMY, army_id, error);
    if (!army)
        return false;
    if (!army->scattered)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not scattered."), army->name);
    rally_army(command, army);
    return true;
}

bool bn_recover_character(BnCommand *command, BnId character_id, GError **error)
{
    const BnCharacter *character =
        bn_require_record(command->store, BN_CHARACTER, character_id, error);
    if (!character)
        return false;
    if (character->status != BN_STATUS_WOUNDED && character->status != BN_STATUS_MORTALLY_WOUNDED)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not wounded."), character->name);
    heal_character(command, character);
    return true;
}
