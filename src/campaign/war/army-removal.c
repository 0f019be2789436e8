#include "campaign/war/army-removal.h"

#include "base/text.h"
#include "campaign/core/accounting.h"
#include "campaign/core/entry-templates.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/war/money.h"

static void move_wounded(BnCommand *command, const BnArmy *army, BnId settlement, BnId captor,
                         const char *reason)
{
    BnStore *store = command->store;
    gint64 men = bn_army_count_wounded(store, army->id);
    if (!men)
        return;

    BN_FOREACH (BnAbsence, absence, bn_store_list_linked(store, BN_ABSENCE, "army", army->id)) {
        if (absence->state != BN_ABSENCE_WOUNDED)
            continue;
        BnAbsence moved = *absence;
        moved.army = 0;
        moved.settlement = captor ? 0 : settlement;
        if (captor) {
            moved.state = BN_ABSENCE_CAPTIVE;
            moved.captor = captor;
            moved.due_day = moved.due_time = 0;
        }
        bn_accounting_save_record(command, BN_ABSENCE, &moved, reason);
    }

    BnEntry entry = bn_make_army_entry(army, BN_TOPIC_TROOPS);
    if (captor)
        bn_command_add_chronicle_entry(command, &entry,
                                       bn_plural("%s wounded man of %s is captured by %s.",
                                                 "%s wounded men of %s are captured by %s.", men),
                                       bn_format_grouped(men).text, army->name,
                                       bn_realm_get_display_name(store, captor));
    else if (settlement)
        bn_command_add_chronicle_entry(command, &entry,
                                       bn_plural("%s wounded man of %s is carried to %s.",
                                                 "%s wounded men of %s are carried to %s.", men),
                                       bn_format_grouped(men).text, army->name,
                                       bn_store_get_record_name(store, BN_SETTLEMENT, settlement));
    else
        bn_command_add_chronicle_entry(command, &entry,
                                       bn_plural("%s wounded man of %s is carried home.",
                                                 "%s wounded men of %s are carried home.", men),
                                       bn_format_grouped(men).text, army->name);
}

static void move_characters(BnCommand *command, const BnArmy *army, BnId settlement, BnId captor)
{
    BnStore *store = command->store;

    BN_FOREACH (BnCharacter, character,
                bn_store_list_linked(store, BN_CHARACTER, "army", army->id)) {
        if (character->status != BN_STATUS_FREE && character->status != BN_STATUS_WOUNDED)
            continue;
        BnEntry entry = bn_make_army_entry(army, BN_TOPIC_CHARACTER);
        BnCharacter moved = *character;
        moved.army = 0;
        if (captor) {
            moved.status = BN_STATUS_CAPTURED;
            moved.captor = captor;
            bn_command_add_chronicle_entry(command, &entry, _("%s is a captive of %s."),
                                           character->name,
                                           bn_realm_get_display_name(store, captor));
        } else if (settlement) {
            bn_command_add_chronicle_entry(
                command, &entry, _("%s takes refuge in %s."), character->name,
                bn_store_get_record_name(store, BN_SETTLEMENT, settlement));
        }
        bn_character_put(store, &moved);
    }
}

static void move_baggage(BnCommand *command, const BnArmy *army, BnId realm, const char *reason)
{
    gint64 amount = army->baggage;
    if (!amount)
        return;

    BnEntry entry = {.topic = BN_TOPIC_MONEY, .audience = BN_AUDIENCE_REALM, .realm = realm};
    bn_accounting_adjust_baggage(command, army->id, -amount, reason);
    bn_accounting_adjust_treasury(command, realm, amount, reason);
    if (realm)
        bn_command_add_chronicle_entry(command, &entry,
                                       _("The treasury of %s receives the %s of %s."),
                                       bn_realm_get_display_name(command->store, realm),
                                       bn_war_format_money(command, amount).text, army->name);
}

void bn_army_remove_empty(BnCommand *command, BnId army, BnRefuge refuge, BnId captor,
                          const char *reason)
{
    BnStore *store = command->store;
    const BnArmy *record = bn_army_get(store, army);
    g_return_if_fail(record && bn_army_count_men(store, army) == 0);

    BnId settlement = bn_settlement_get(store, refuge.settlement) ? refuge.settlement : 0;
    captor = bn_realm_get(store, captor) ? captor : 0;
    move_wounded(command, record, settlement, captor, reason);
    move_characters(command, record, settlement, captor);
    move_baggage(command, record, captor ? captor : record->realm, reason);
    bn_accounting_delete_record(command, BN_ARMY, army, reason);
}
