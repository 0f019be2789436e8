#include "campaign/war/captives.h"

#include "base/error.h"
#include "campaign/core/accounting.h"
#include "campaign/core/lookup.h"
#include "campaign/core/troops.h"
#include "campaign/war/money.h"
#include "campaign/war/siege.h"
#include "campaign/war/validation.h"

static bool pay_ransom(BnCommand *command, BnId realm, BnId captor, gint64 ransom,
                       const char *reason, GError **error)
{
    if (!bn_money_check_range(_("A ransom"), ransom, 0, BN_MAX_MONEY, error))
        return false;
    if (!ransom)
        return true;
    if (realm && captor)
        return bn_money_transfer(command, realm, captor, ransom, reason, error);
    if (captor)
        return bn_money_add_ledger_line(command, captor, ransom, reason, error);
    return bn_war_debit_treasury(command, realm, ransom, reason, error);
}

static void kill_captives(BnCommand *command, const BnAbsence *captives, gint64 men)
{
    BnAbsence remaining = *captives;

    remaining.men -= men;
    bn_accounting_write_muster_line(command, &(BnMusterLine){.realm = captives->realm,
                                                             .army = captives->army,
                                                             .settlement = captives->settlement,
                                                             .captive = -men,
                                                             .dead = men,
                                                             .reason = _("Died in captivity")});
    if (remaining.men)
        bn_absence_put(command->store, &remaining);
    else
        bn_store_delete(command->store, BN_ABSENCE, captives->id);
}

/* Returns `men` of `captives` to their army or garrison or, if that is besieged, sends them home.
 */
static void free_captives(BnCommand *command, const BnAbsence *captives, gint64 men,
                          const char *reason)
{
    BnStore *store = command->store;
    BnAbsence remaining = *captives;

    remaining.men -= men;
    if (!bn_siege_find_by_settlement(store, captives->settlement) &&
        !bn_siege_find_by_defender(store, captives->army))
        bn_absence_return_men(command, captives->id, men, 0, reason);
    else if (remaining.men)
        bn_accounting_save_record(command, BN_ABSENCE, &remaining, reason);
    else
        bn_accounting_delete_record(command, BN_ABSENCE, captives->id, reason);
}

static void log_release(BnCommand *command, const BnEntry *entry, BnReleaseType release_type,
                        gint64 men)
{
    bn_command_add_chronicle_entry(
        command, entry,
        release_type == BN_RELEASE_DEATH
            ? bn_plural("%s man of %s dies in captivity.", "%s men of %s die in captivity.", men)
        : release_type == BN_RELEASE_ESCAPE
            ? bn_plural("%s man of %s escapes.", "%s men of %s escape.", men)
            : bn_plural("%s man of %s is set free.", "%s men of %s are set free.", men),
        bn_format_grouped(men).text, bn_realm_get_display_name(command->store, entry->realm));
}

bool bn_captives_release(BnCommand *command, BnId absence, gint64 men, BnReleaseType release_type,
                         gint64 ransom, GError **error)
{
    const BnAbsence *captives = bn_require_record(command->store, BN_ABSENCE, absence, error);
    if (!captives)
        return false;
    if (captives->state != BN_ABSENCE_CAPTIVE)
        return bn_set_error(error, BN_ERROR_INVALID, _("Those men are wounded, not captive."));

    gint64 count = men ? men : captives->men;
    BnEntry entry = {.topic = BN_TOPIC_TROOPS,
                     .audience = BN_AUDIENCE_REALM,
                     .realm = captives->realm,
                     .other_realm = captives->captor};
    if (!bn_check_range(_("The number of captives"), count, 1, captives->men, error) ||
        (release_type == BN_RELEASE_RANSOM &&
         !pay_ransom(command, captives->realm, captives->captor, ransom, _("Ransom of captives"),
                     error)))
        return false;
    if (release_type == BN_RELEASE_DEATH)
        kill_captives(command, captives, count);
    else
        free_captives(command, captives, count,
                      release_type == BN_RELEASE_ESCAPE ? _("Escaped") : _("Set free"));
    log_release(command, &entry, release_type, count);
    return true;
}

static BnEntry create_character_entry(const BnCharacter *character)
{
    return (BnEntry){.topic = BN_TOPIC_CHARACTER,
                     .audience = BN_AUDIENCE_PUBLIC,
                     .realm = character->realm,
                     .other_realm = character->captor};
}

bool bn_character_release(BnCommand *command, BnId character, BnReleaseType release_type,
                          gint64 ransom, GError **error)
{
    const BnCharacter *captive = bn_require_record(command->store, BN_CHARACTER, character, error);
    if (!captive)
        return false;
    if (captive->status != BN_STATUS_CAPTURED)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not a captive."), captive->name);
    if (release_type == BN_RELEASE_DEATH)
        return bn_character_kill(command, character, error);

    g_autofree char *reason = g_strdup_printf(_("Ransom of %s"), captive->name);
    if (release_type == BN_RELEASE_RANSOM &&
        !pay_ransom(command, captive->realm, captive->captor, ransom, reason, error))
        return false;

    BnEntry entry = create_character_entry(captive);
    BnCharacter freed = *captive;
    freed.status = BN_STATUS_FREE;
    freed.captor = 0;
    bn_character_put(command->store, &freed);
    bn_command_add_chronicle_entry(command, &entry,
                                   release_type == BN_RELEASE_ESCAPE ? _("%s escapes.")
                                   : ransom                          ? _("%s is ransomed.")
                                                                     : _("%s is set free."),
                                   captive->name);
    return true;
}

bool bn_character_kill(BnCommand *command, BnId character, GError **error)
{
    const BnCharacter *record = bn_require_record(command->store, BN_CHARACTER, character, error);
    if (!record)
        return false;
    if (record->status == BN_STATUS_DEAD)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is already dead."), record->name);

    BnEntry entry = create_character_entry(record);
    BnCharacter dead = *record;
    dead.status = BN_STATUS_DEAD;
    dead.captor = 0;
    bn_character_put(command->store, &dead);
    bn_command_add_chronicle_entry(command, &entry, _("%s dies."), record->name);
    return true;
}

bool bn_character_resolve_succession(BnCommand *command, BnId character, BnId heir, GError **error)
{
    BnStore *store = command->store;
    const BnCharacter *dead = bn_require_record(store, BN_CHARACTER, character, error);
    const BnCharacter *successor = bn_character_get(store, heir);
    if (!dead || (heir && !bn_require_record(store, BN_CHARACTER, heir, error)))
        return false;
    if (dead->status != BN_STATUS_DEAD)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is not dead."), dead->name);
    if (successor && successor->status == BN_STATUS_DEAD)
        return bn_set_error(error, BN_ERROR_INVALID, _("%s is dead, and cannot inherit."),
                            successor->name);

    /* Reconcile first, because the character may have died earlier in this command. */
    bn_command_reconcile_writes(command);
    bn_delete_linked(store, BN_SUCCESSION, "character", character);
    if (!successor)
        return true;

    const BnRank *successor_rank =
        bn_ruleset_find_rank(bn_command_get_rules(command), successor->rank);
    const BnRank *inherited_rank = bn_ruleset_find_rank(bn_command_get_rules(command), dead->rank);
    BnEntry entry = create_character_entry(dead);
    BnCharacter updated = *successor;
    if (inherited_rank && (!successor_rank || successor_rank->bonus <= inherited_rank->bonus))
        updated.rank = dead->rank;
    if (!successor->realm)
        updated.realm = dead->realm;
    if (!successor->army && successor->status == BN_STATUS_FREE)
        updated.army = dead->army;
    bn_character_put(store, &updated);
    bn_command_add_chronicle_entry(command, &entry, _("%s succeeds %s."), successor->name,
                                   dead->name);
    return true;
}
