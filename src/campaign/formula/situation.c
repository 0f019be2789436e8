#include "campaign/formula/situation.h"

const void *bn_activity_get_subject(BnActivity activity)
{
    static const char subjects[BN_N_ACTIVITIES];
    return &subjects[activity];
}

BnSituation bn_situation_from_army(BnCampaign *campaign, const BnArmy *army, GArray *troops)
{
    BnStore *store = bn_campaign_get_store(campaign);

    bn_troops_append_army(troops, campaign, army->id, 0);
    return (BnSituation){bn_county_get(store, army->county),
                         bn_settlement_get(store, army->settlement),
                         bn_realm_get(store, army->realm),
                         army,
                         troops,
                         .section = BN_NO_SECTION};
}

static BnTroops sum_troops(const BnFormulaName *name, const BnSituation *situation,
                           const BnFormulaChoice *troop_class)
{
    return bn_troops_sum_class(situation->troops,
                               bn_campaign_get_rules(bn_schema_name_get_campaign(name)),
                               troop_class ? troop_class->key : nullptr);
}

/* Returns the key of the choice `index` of `name`, or "" if there is none. */
static BnValue get_choice_value(const BnFormulaName *name, int index)
{
    return bn_value_from_text((guint)index < name->choices->len
                                  ? g_array_index(name->choices, BnFormulaChoice, index).key
                                  : "");
}

BN_DEFINE_GETTER(get_terrain, BnSituation,
                 bn_value_from_text(record->county ? record->county->terrain : ""))
BN_DEFINE_GETTER(get_men, BnSituation,
                 bn_value_from_integer(sum_troops(name, record, argument).men))
BN_DEFINE_GETTER(get_units, BnSituation,
                 bn_value_from_integer(sum_troops(name, record, argument).units))
BN_DEFINE_GETTER(get_county, BnSituation, bn_value_from_record(record->county))
BN_DEFINE_GETTER(get_settlement, BnSituation, bn_value_from_record(record->settlement))
BN_DEFINE_GETTER(get_realm, BnSituation, bn_value_from_record(record->realm))
BN_DEFINE_GETTER(get_army, BnSituation, bn_value_from_record(record->army))
BN_DEFINE_GETTER(get_enemy, BnSituation, bn_value_from_record(record->enemy))
BN_DEFINE_GETTER(get_attacker, BnSituation, bn_value_from_flag(record->role == BN_ATTACKER))
BN_DEFINE_GETTER(get_defender, BnSituation, bn_value_from_flag(record->role == BN_DEFENDER))
BN_DEFINE_GETTER(get_castle, BnSituation, bn_value_from_integer(record->castle))
BN_DEFINE_GETTER(get_system, BnSituation, get_choice_value(name, record->system))
BN_DEFINE_GETTER(get_section, BnSituation, get_choice_value(name, record->section))
BN_DEFINE_GETTER(get_cause, BnSituation, get_choice_value(name, record->cause))

static BnFormulaName *add_name(BnSchema *schema, BnActivity activity, const char *name,
                               const char *label, BnValueType type, BnFormulaGetter getter)
{
    return &bn_schema_add_name(schema, bn_activity_get_subject(activity),
                               (BnSchemaName){.base = {name, label, type, .get = getter}})
                ->base;
}

static void add_link(BnSchema *schema, BnActivity activity, const BnKind *kind,
                     BnFormulaGetter getter)
{
    add_name(schema, activity, kind->name, kind->label, BN_VALUE_RECORD, getter)->target =
        bn_schema_get_scope(schema, kind);
}

static void add_battle_names(BnSchema *schema)
{
    BnActivity battle = BN_ACTIVITY_BATTLE;

    add_name(schema, battle, "enemy", N_("The other side"), BN_VALUE_RECORD, get_enemy)->target =
        bn_schema_get_scope(schema, bn_activity_get_subject(battle));
    add_name(schema, battle, "attacker", N_("Attacker"), BN_VALUE_FLAG, get_attacker);
    add_name(schema, battle, "defender", N_("Defender"), BN_VALUE_FLAG, get_defender);
    add_name(schema, battle, "castle", N_("Castle level"), BN_VALUE_NUMBER, get_castle);
    add_name(schema, battle, "system", N_("Battle system"), BN_VALUE_TEXT, get_system)->choices =
        bn_schema_list_choices(&bn_system_choices);
    add_name(schema, battle, "section", N_("Section"), BN_VALUE_TEXT, get_section)->choices =
        bn_schema_list_choices(&bn_section_choices);
}

void bn_schema_add_situation_names(BnSchema *schema)
{
    for (BnActivity activity = 0; activity < BN_N_ACTIVITIES; activity++) {
        add_name(schema, activity, "terrain", N_("Terrain"), BN_VALUE_TEXT, get_terrain)->choices =
            bn_schema_list_vocabulary(schema, BN_VOCABULARY_COUNTY_TERRAINS);
        add_name(schema, activity, "men", N_("Men"), BN_VALUE_NUMBER, get_men)->arguments =
            schema->troop_classes;
        add_name(schema, activity, "units", N_("Units"), BN_VALUE_NUMBER, get_units)->arguments =
            schema->troop_classes;
        add_link(schema, activity, BN_COUNTY, get_county);
        add_link(schema, activity, BN_REALM, get_realm);
        add_link(schema, activity, BN_ARMY, get_army);
        if (activity != BN_ACTIVITY_MARCH)
            add_link(schema, activity, BN_SETTLEMENT, get_settlement);
    }
    add_battle_names(schema);

    BnFormulaName *cause =
        add_name(schema, BN_ACTIVITY_DISEASE, "cause", N_("Cause"), BN_VALUE_TEXT, get_cause);
    for (const BnChoice *choice = bn_kind_find_field(BN_OWED_ROLL, "cause")->choices; choice->key;
         choice++)
        cause->choices =
            bn_schema_append_choice(schema, cause->choices, choice->key, _(choice->label));
}
