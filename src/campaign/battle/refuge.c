#include "campaign/battle/refuge.h"

#include "campaign/battle/effects.h"

BnRefuge bn_get_stored_refuge(const GArray *retreats, const BnDraftArmy *army)
{
    const BnRetreat *retreat = bn_find_retreat(retreats, army->id);
    return retreat ? (BnRefuge){retreat->county, retreat->settlement}
                   : (BnRefuge){army->final_county, army->final_settlement};
}

static char *format_location(BnStore *store, BnRefuge refuge)
{
    const char *county = bn_store_get_record_name(store, BN_COUNTY, refuge.county);
    const char *settlement = bn_store_get_record_name(store, BN_SETTLEMENT, refuge.settlement);

    /* Translators: a settlement and its county. */
    return *settlement ? g_strdup_printf(_("%s, in %s"), settlement, county) : g_strdup(county);
}

char *bn_format_refuge(BnStore *store, const BnDraft *draft, BnRole role, const GArray *retreats)
{
    const BnDraftSide *side = &draft->sides[role];
    g_autoptr(GString) list = g_string_new(nullptr);
    g_autofree char *first = nullptr;
    bool is_common = true;

    for (guint i = 0; i < side->armies->len; i++) {
        const BnDraftArmy *army = bn_draft_get_army(side, i);
        g_autofree char *location = format_location(store, bn_get_stored_refuge(retreats, army));
        if (*location)
            g_string_append_printf(list, "%s%s (%s)", list->len ? "; " : "", location, army->name);
        if (first)
            is_common = is_common && g_str_equal(first, location);
        else
            first = g_steal_pointer(&location);
    }
    return g_strdup(first && is_common ? first : list->str);
}

char *bn_battle_format_refuge(BnStore *store, const BnDraft *past, BnRole role)
{
    g_autoptr(BnBattleEffects) effects = bn_battle_effects_read(past->battle);
    return bn_format_refuge(store, past, role, effects->retreats);
}
