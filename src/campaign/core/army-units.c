#include "campaign/core/army-units.h"

#include "rules/battle/units.h"
#include "rules/systems/ratings/rating.h"

static void append_contingents(GArray *contingents, BnStore *store, BnId army)
{
    BN_FOREACH (BnContingent, record, bn_store_list_linked(store, BN_CONTINGENT, "army", army)) {
        BnBattleContingent contingent = {.kind = (char *)record->kind,
                                         .men = record->men,
                                         .hit_dice = (int)record->hit_dice,
                                         .rating = (int)record->rating,
                                         .men_per_unit = record->men_per_unit};
        g_array_append_val(contingents, contingent);
    }
}

GArray *bn_army_count_units(BnCampaign *campaign, BnId army)
{
    g_autoptr(GArray) contingents = g_array_new(false, false, sizeof(BnBattleContingent));

    append_contingents(contingents, bn_campaign_get_store(campaign), army);
    return bn_count_units_per_contingent(bn_campaign_get_rules(campaign),
                                         (BnBattleContingent *)contingents->data, contingents->len);
}

GArray *bn_armies_list_contingents(BnStore *store, const GPtrArray *armies)
{
    GArray *contingents = g_array_new(false, false, sizeof(BnBattleContingent));

    for (guint i = 0; i < armies->len; i++)
        append_contingents(contingents, store, bn_record_get_id(armies->pdata[i]));
    return contingents;
}

gint64 bn_army_count_total_units(BnCampaign *campaign, BnId army)
{
    g_autoptr(GArray) contingents = g_array_new(false, false, sizeof(BnBattleContingent));

    append_contingents(contingents, bn_campaign_get_store(campaign), army);
    return bn_count_units(bn_campaign_get_rules(campaign), (BnBattleContingent *)contingents->data,
                          contingents->len);
}

gint64 bn_realm_count_units(BnCampaign *campaign, BnId realm)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(GHashTable) counted_armies = g_hash_table_new(g_int64_hash, g_int64_equal);
    gint64 total = 0;

    BN_FOREACH (BnContingent, owned, bn_store_list_linked(store, BN_CONTINGENT, "realm", realm)) {
        if (!g_hash_table_add(counted_armies, (gpointer)&owned->army))
            continue;

        g_autoptr(GArray) units = bn_army_count_units(campaign, owned->army);
        guint index = 0;
        BN_FOREACH (BnContingent, contingent,
                    bn_store_list_linked(store, BN_CONTINGENT, "army", owned->army)) {
            total += contingent->realm == realm ? g_array_index(units, gint64, index) : 0;
            index++;
        }
    }
    return total;
}

gint64 bn_army_compute_rating(BnCampaign *campaign, BnId army)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(BnBattle) battle = bn_battle_new(BN_SYSTEM_RATINGS);
    BnBattleSide *side = &battle->sides[BN_ATTACKER];

    BN_FOREACH (BnContingent, record, bn_store_list_linked(store, BN_CONTINGENT, "army", army)) {
        BnBattleContingent *contingent = bn_side_add_contingent(side, record->kind, record->men);
        contingent->hit_dice = (int)record->hit_dice;
        contingent->rating = (int)record->rating;
        contingent->men_per_unit = record->men_per_unit;
        bn_side_get_ratings(side)->morale = (int)bn_army_get(store, army)->morale;
    }
    BN_FOREACH (BnCharacter, record, bn_store_list_linked(store, BN_CHARACTER, "army", army)) {
        if (record->status != BN_STATUS_FREE)
            continue;
        BnBattleCharacter *leader = bn_side_add_character(side, record->name);
        leader->level = (int)record->level;
        leader->class_key = g_strdup(record->class);
        leader->skills = g_strdup(record->skills);
    }
    return bn_side_compute_rating(bn_campaign_get_rules(campaign), battle, BN_ATTACKER, nullptr);
}

BnFormattedNumber bn_format_units(gint64 units, gint64 men)
{
    BnFormattedNumber number;

    if (men && !units)
        g_strlcpy(number.text, _("less than a unit"), sizeof number.text);
    else
        g_snprintf(number.text, sizeof number.text, bn_plural("%s unit", "%s units", units),
                   bn_format_grouped(units).text);
    return number;
}
