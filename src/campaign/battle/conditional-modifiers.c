#include "campaign/battle/conditional-modifiers.h"

#include "campaign/battle/metadata.h"
#include "campaign/formula/modifiers.h"
#include "rules/apportion.h"
#include "rules/battle/units.h"
#include "rules/systems/flanks/placement.h"

/* The situations of one side: one for each section, then one for the whole side. */
typedef struct {
    BnSituation situations[BN_NO_SECTION + 1];
    GArray *troops[BN_NO_SECTION + 1];
} SideSituations;

static const BnArmy *find_strongest_army(BnStore *store, const BnDraftSide *side)
{
    const BnDraftArmy *strongest = nullptr;

    for (guint i = 0; i < side->armies->len; i++)
        if (!strongest || bn_draft_get_army(side, i)->men > strongest->men)
            strongest = bn_draft_get_army(side, i);
    return strongest ? bn_army_get(store, strongest->id) : nullptr;
}

/* Appends the BnTroops of the side `role` to the element of `troops` for each section and for the
 * whole side. A contingent's units are divided like its men. */
static void distribute_troops(GArray *const *troops, const BnRuleset *rules, const BnBattle *battle,
                              BnRole role)
{
    const BnBattleSide *side = &battle->sides[role];
    g_autoptr(GArray) counts = g_array_new(false, false, sizeof(BnContingentUnits));
    g_autoptr(GArray) placements = bn_side_place_contingents(rules, side);

    g_array_unref(bn_side_form_units(rules, side, counts));
    for (guint i = 0; i < side->contingents->len; i++) {
        const BnBattleContingent *contingent = side->contingents->pdata[i];
        const gint64 *men = g_array_index(placements, BnPlacement, i).men;
        bool is_levy = bn_metadata_get_number(battle, "contingent", contingent->id, "levy", 1);
        BnTroops entry = {contingent->kind, is_levy ? BN_SOURCE_LEVY : BN_SOURCE_HIRED,
                          bn_contingent_count_men(rules, contingent),
                          g_array_index(counts, BnContingentUnits, i).units};
        gint64 units[BN_N_POSITIONS] = {};

        g_array_append_val(troops[BN_NO_SECTION], entry);
        bn_apportion_total(entry.units, men, BN_N_POSITIONS, units);
        for (BnSectionIndex section = 0; section < BN_N_SECTIONS; section++) {
            entry.men = men[section];
            entry.units = units[section];
            g_array_append_val(troops[section], entry);
        }
    }
}

static void describe_side(SideSituations *sides, const BnDraft *draft, BnCampaign *campaign,
                          BnRole role)
{
    BnStore *store = bn_campaign_get_store(campaign);
    SideSituations *side = &sides[role];

    for (BnSectionIndex section = 0; section <= BN_NO_SECTION; section++) {
        BnSectionIndex facing = section == BN_NO_SECTION ? section : bn_get_facing_section(section);

        side->troops[section] = g_array_new(false, false, sizeof(BnTroops));
        side->situations[section] = (BnSituation){
            .county = bn_county_get(store, draft->county),
            .settlement = bn_settlement_get(store, draft->settlement),
            .realm = bn_realm_get(store, draft->sides[role].realm),
            .army = find_strongest_army(store, &draft->sides[role]),
            .troops = side->troops[section],
            .enemy = &sides[bn_get_enemy_role(role)].situations[facing],
            .role = role,
            .system = draft->battle->system,
            .section = section,
            .castle = draft->battle->sides[role].castle,
        };
    }
    distribute_troops(side->troops, bn_campaign_get_rules(campaign), draft->battle, role);
}

static void add_terms(BnBattleSide *side, BnModifierSet *set, const BnSituation *situation)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(BnTerm));

    bn_modifier_set_evaluate(set, situation, terms);
    for (guint i = 0; i < terms->len; i++) {
        const BnTerm *term = &g_array_index(terms, BnTerm, i);
        bn_side_add_modifier(side, (int)term->value, term->name, situation->section)
            ->is_conditional = true;
    }
}

static void remove_conditional_modifiers(BnBattleSide *side)
{
    for (guint i = side->modifiers->len; i-- > 0;)
        if (((const BnModifier *)side->modifiers->pdata[i])->is_conditional)
            g_ptr_array_remove_index(side->modifiers, i);
}

char *bn_draft_update_modifiers(BnDraft *draft, BnCampaign *campaign)
{
    if (!bn_draft_follows_modifiers(draft))
        return nullptr;
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        remove_conditional_modifiers(&draft->battle->sides[role]);

    g_autoptr(BnModifierSet) set = bn_modifier_set_new(campaign, BN_ACTIVITY_BATTLE);
    if (!set)
        return nullptr;

    SideSituations sides[BN_N_SIDES];
    bool has_sections = draft->battle->system == BN_SYSTEM_FLANKS;
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        describe_side(sides, draft, campaign, role);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section = 0; section <= BN_NO_SECTION; section++)
            if (has_sections == (section != BN_NO_SECTION))
                add_terms(&draft->battle->sides[role], set, &sides[role].situations[section]);
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        for (BnSectionIndex section = 0; section <= BN_NO_SECTION; section++)
            g_array_unref(sides[role].troops[section]);
    return g_strdup(bn_modifier_set_get_warning(set));
}
