#include "campaign/formula/troops.h"

#include "campaign/core/army-units.h"
#include "rules/battle/units.h"

static const BnFormulaChoice groups[] = {
    {"cavalry", .label = N_("Cavalry")},
    {"infantry", .label = N_("Infantry")},
    {"levy", .label = N_("Levy")},
    {"hired", .label = N_("Hired")},
};

static bool has_unit_kind(const BnRuleset *rules, const char *key)
{
    for (int i = 0; i < rules->unit_kinds.n; i++)
        if (g_str_equal(rules->unit_kinds.rows[i].word.key, key))
            return true;
    return false;
}

GArray *bn_schema_list_troop_classes(BnSchema *schema)
{
    GArray *classes = bn_schema_list_vocabulary(schema, BN_VOCABULARY_UNIT_KINDS);

    for (gsize i = G_N_ELEMENTS(groups); i-- > 0;)
        if (!has_unit_kind(bn_campaign_get_rules(schema->campaign), groups[i].key))
            g_array_prepend_vals(classes,
                                 &(BnFormulaChoice){groups[i].key, .label = _(groups[i].label)}, 1);
    return classes;
}

void bn_troops_append_army(GArray *troops, BnCampaign *campaign, BnId army, BnId realm)
{
    g_autoptr(GArray) units = bn_army_count_units(campaign, army);
    g_autoptr(GPtrArray) contingents =
        bn_store_list_linked(bn_campaign_get_store(campaign), BN_CONTINGENT, "army", army);

    for (guint i = 0; i < contingents->len; i++) {
        const BnContingent *contingent = contingents->pdata[i];
        BnTroops entry = {contingent->kind, contingent->source, contingent->men,
                          g_array_index(units, gint64, i)};

        if (!realm || contingent->realm == realm)
            g_array_append_val(troops, entry);
    }
}

void bn_troops_append_garrison(GArray *troops, const BnRuleset *rules,
                               const BnSettlement *settlement)
{
    BnTroops entry = {
        .men = settlement->garrison,
        .units = bn_count_units(rules, &(BnBattleContingent){.men = settlement->garrison}, 1)};

    g_array_append_val(troops, entry);
}

static bool is_in_group(const BnTroops *troops, const BnUnitKind *kind, const char *group)
{
    return g_str_equal(group, kind->mounted ? "cavalry" : "infantry") ||
           g_str_equal(group, troops->source == BN_SOURCE_LEVY ? "levy" : "hired");
}

BnTroops bn_troops_sum_class(const GArray *troops, const BnRuleset *rules, const char *troop_class)
{
    bool selects_all = !troop_class || !*troop_class;
    bool is_kind = !selects_all && has_unit_kind(rules, troop_class);
    BnTroops sum = {};

    for (guint i = 0; i < troops->len; i++) {
        const BnTroops *entry = &g_array_index(troops, BnTroops, i);
        const BnUnitKind *kind = bn_ruleset_find_unit_kind(rules, entry->kind);

        if (!kind)
            kind = &rules->unit_kinds.rows[0];
        if (selects_all || (is_kind ? g_str_equal(kind->word.key, troop_class)
                                    : is_in_group(entry, kind, troop_class))) {
            sum.men += entry->men;
            sum.units += entry->units;
        }
    }
    return sum;
}
