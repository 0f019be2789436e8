#include "campaign/battle/staleness.h"

#include "base/text.h"
#include "campaign/core/garrison.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"

static void hash_numbers(GChecksum *checksum, const gint64 *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        gint64 little_endian = GINT64_TO_LE(numbers[i]);
        g_checksum_update(checksum, (const guchar *)&little_endian, sizeof little_endian);
    }
}

#define HASH_NUMBERS(checksum, ...)                                                                \
    hash_numbers(checksum, (const gint64[]){__VA_ARGS__},                                          \
                 sizeof((const gint64[]){__VA_ARGS__}) / sizeof(gint64))

static void hash_text(GChecksum *checksum, const char *text)
{
    g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
}

char *bn_army_compute_fingerprint(BnStore *store, const BnArmy *army)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    HASH_NUMBERS(checksum, army->realm, army->county, army->settlement, army->morale,
                 bn_money_encode(army->baggage));
    BN_FOREACH (BnContingent, contingent,
                bn_store_list_linked(store, BN_CONTINGENT, "army", army->id)) {
        HASH_NUMBERS(checksum, contingent->id, contingent->realm, contingent->men,
                     contingent->source, contingent->hit_dice, contingent->rating);
        hash_text(checksum, contingent->kind);
        /* Omitted when 0, so that the fingerprints in format 1 drafts still match. */
        if (contingent->men_per_unit)
            HASH_NUMBERS(checksum, contingent->men_per_unit);
    }
    BN_FOREACH (BnCharacter, leader, bn_store_list_linked(store, BN_CHARACTER, "army", army->id)) {
        HASH_NUMBERS(checksum, leader->id, leader->realm, leader->status, leader->level);
        hash_text(checksum, leader->rank);
        hash_text(checksum, leader->class);
        hash_text(checksum, leader->skills);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

GPtrArray *bn_draft_list_required_defenders(const BnDraft *draft, BnStore *store)
{
    const BnSiege *siege = bn_siege_find_by_settlement(store, draft->settlement);
    if (draft->type == BN_BATTLE_ASSAULT && draft->settlement)
        return bn_store_list_linked(store, BN_ARMY, "settlement", draft->settlement);
    return siege ? bn_siege_list_besiegers(store, siege->id) : g_ptr_array_new();
}

char *bn_draft_compute_settlement_fingerprint(const BnDraft *draft, BnStore *store)
{
    const BnSettlement *settlement = bn_settlement_get(store, draft->settlement);
    bool includes_garrison =
        draft->sides[BN_ATTACKER].garrison || draft->sides[BN_DEFENDER].garrison;
    if (!settlement)
        return g_strdup("");

    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    HASH_NUMBERS(checksum, settlement->realm, settlement->county,
                 bn_settlement_get_wall_level(settlement),
                 includes_garrison ? settlement->garrison : 0);
    BN_FOREACH (BnArmy, army, bn_draft_list_required_defenders(draft, store))
        HASH_NUMBERS(checksum, army->id);
    BN_FOREACH (BnCharacter, resident, bn_settlement_list_residents(store, settlement->id))
        if (includes_garrison)
            HASH_NUMBERS(checksum, resident->id, resident->status, resident->level);
    return g_strdup(g_checksum_get_string(checksum));
}

bool bn_leader_is_unfit(BnStore *store, const BnBattleCharacter *character)
{
    const BnCharacter *record = bn_character_get(store, character->id);
    return character->id && (!record || record->status != BN_STATUS_FREE);
}

static char *describe_change(BnStore *store, const BnDraftArmy *draft_army)
{
    const BnArmy *army = bn_army_get(store, draft_army->id);
    if (!army)
        return g_strdup_printf(_("%s no longer exists."), draft_army->name);

    gint64 men = bn_army_count_men(store, army->id);
    if (men != draft_army->men)
        return g_strdup_printf(bn_plural("%s had %s man, and now has %s.",
                                         "%s had %s men, and now has %s.", draft_army->men),
                               army->name, bn_format_grouped(draft_army->men).text,
                               bn_format_grouped(men).text);
    if (army->county != draft_army->county && army->county)
        return g_strdup_printf(_("%s has moved to %s."), army->name,
                               bn_store_get_record_name(store, BN_COUNTY, army->county));

    g_autofree char *fingerprint = bn_army_compute_fingerprint(store, army);
    if (g_strcmp0(fingerprint, draft_army->fingerprint) != 0)
        return g_strdup_printf(_("The troops, leaders, baggage or position of %s have changed."),
                               army->name);
    return nullptr;
}

static void append_side_changes(GPtrArray *changes, const BnDraft *draft, BnStore *store,
                                BnRole role)
{
    for (guint i = 0; i < draft->sides[role].armies->len; i++) {
        char *change = describe_change(store, bn_draft_get_army(&draft->sides[role], i));
        if (change)
            g_ptr_array_add(changes, change);
    }
    const GPtrArray *characters = draft->battle->sides[role].characters;
    for (guint i = 0; i < characters->len; i++) {
        const BnBattleCharacter *character = characters->pdata[i];
        if (bn_leader_is_unfit(store, character))
            g_ptr_array_add(changes,
                            g_strdup_printf(_("%s can no longer fight."), character->name));
    }
}

GPtrArray *bn_draft_list_changes(const BnDraft *draft, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    GPtrArray *changes = g_ptr_array_new_with_free_func(g_free);
    /* An amendment uses the armies as they were on the battle's date, so it is never stale. */
    if (draft->amends)
        return changes;

    append_side_changes(changes, draft, store, BN_ATTACKER);
    append_side_changes(changes, draft, store, BN_DEFENDER);
    g_autofree char *fingerprint = bn_draft_compute_settlement_fingerprint(draft, store);
    if (g_strcmp0(fingerprint, draft->settlement_fingerprint) != 0)
        g_ptr_array_add(
            changes,
            g_strdup(_("The settlement’s walls, holder, defenders or besiegers have changed.")));
    return changes;
}
