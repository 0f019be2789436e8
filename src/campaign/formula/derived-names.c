#include "campaign/formula/derived-names.h"

#include "campaign/core/kingdoms.h"
#include "campaign/core/troops.h"
#include "campaign/formula/troops.h"
#include "store/records/land.h"
#include "store/records/war.h"

static const BnRuleset *get_rules(const BnFormulaName *name)
{
    return bn_campaign_get_rules(bn_schema_name_get_campaign(name));
}

/* ---- Lists ---- */

static GPtrArray *list_linked_records(const BnFormulaName *name, const void *record)
{
    const BnNameSource *source = bn_schema_name_from_base(name)->sources;
    return bn_store_list_linked(bn_schema_name_get_store(name), source->kind, source->link,
                                bn_record_get_id(record));
}

static GPtrArray *list_neighbours(BnStore *store, BnId county)
{
    GPtrArray *neighbours = g_ptr_array_new();

    BN_FOREACH (BnLink, link, bn_store_list_linked(store, BN_LINK, "other", county))
        g_ptr_array_add(neighbours, (gpointer)bn_county_get(store, link->county));
    BN_FOREACH (BnLink, link, bn_store_list_linked(store, BN_LINK, "county", county))
        g_ptr_array_add(neighbours, (gpointer)bn_county_get(store, link->other));
    return neighbours;
}

BN_DEFINE_GETTER(get_linked_records, void, bn_value_from_list(list_linked_records(name, record)))
BN_DEFINE_GETTER(get_neighbours, BnCounty,
                 bn_value_from_list(list_neighbours(bn_schema_name_get_store(name), record->id)))

static void add_lists(BnSchema *schema)
{
    static const struct {
        const BnKind *kind;
        BnNameSource elements;
    } lists[] = {
        {BN_REALM, {BN_COUNTY, "realm"}},
        {BN_REALM, {BN_SETTLEMENT, "realm"}},
        {BN_REALM, {BN_ARMY, "realm"}},
        {BN_REALM, {BN_CONTINGENT, "realm"}},
        {BN_REALM, {BN_CHARACTER, "realm"}},
        {BN_COUNTY, {BN_SETTLEMENT, "county"}},
        {BN_COUNTY, {BN_ARMY, "county"}},
        {BN_SETTLEMENT, {BN_ARMY, "settlement"}},
        {BN_SETTLEMENT, {BN_CHARACTER, "settlement"}},
        {BN_ARMY, {BN_CONTINGENT, "army"}},
        {BN_ARMY, {BN_CHARACTER, "army"}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        const BnKind *element_kind = lists[i].elements.kind;
        bool is_public = element_kind == BN_COUNTY || element_kind == BN_SETTLEMENT;

        bn_schema_add_name(
            schema, lists[i].kind,
            (BnSchemaName){{element_kind->plural, element_kind->plural_label, BN_VALUE_LIST,
                            .get = get_linked_records},
                           .kind = lists[i].kind,
                           .target_kind = element_kind,
                           .sources = {lists[i].elements},
                           .secrecy = is_public ? BN_SECRECY_PUBLIC : BN_SECRECY_OWNER});
    }
}

/* ---- Troops ---- */

/* Returns the troops of the class `argument` (nullable) that are in the army `id`, or that the
 * realm `id` owns in any army. */
static BnTroops sum_troops(const BnFormulaName *name, BnId id, const BnFormulaChoice *argument)
{
    BnCampaign *campaign = bn_schema_name_get_campaign(name);
    g_autoptr(GArray) troops = g_array_new(false, false, sizeof(BnTroops));

    if (bn_schema_name_from_base(name)->kind == BN_ARMY) {
        bn_troops_append_army(troops, campaign, id, 0);
    } else {
        g_autoptr(GHashTable) armies = g_hash_table_new(g_int64_hash, g_int64_equal);
        BN_FOREACH (
            BnContingent, contingent,
            bn_store_list_linked(bn_campaign_get_store(campaign), BN_CONTINGENT, "realm", id))
            if (g_hash_table_add(armies, (gpointer)&contingent->army))
                bn_troops_append_army(troops, campaign, contingent->army, id);
    }
    return bn_troops_sum_class(troops, get_rules(name), argument ? argument->key : nullptr);
}

static gint64 count_contingent_units(const BnFormulaName *name, const BnContingent *contingent)
{
    g_autoptr(GArray) troops = g_array_new(false, false, sizeof(BnTroops));
    g_autoptr(GPtrArray) contingents = bn_store_list_linked(
        bn_schema_name_get_store(name), BN_CONTINGENT, "army", contingent->army);

    bn_troops_append_army(troops, bn_schema_name_get_campaign(name), contingent->army, 0);
    for (guint i = 0; i < contingents->len; i++)
        if (bn_record_get_id(contingents->pdata[i]) == contingent->id)
            return g_array_index(troops, BnTroops, i).units;
    return 0;
}

/* Returns the unit kind of `record`, a contingent or a BnUnitKindRecord. */
static const BnUnitKind *find_unit_kind(const BnFormulaName *name, const void *record)
{
    const BnUnitKind *kind = bn_ruleset_find_unit_kind(
        get_rules(name), bn_schema_name_from_base(name)->kind == BN_CONTINGENT
                             ? ((const BnContingent *)record)->kind
                             : ((const BnUnitKindRecord *)record)->name);
    return kind ? kind : &get_rules(name)->unit_kinds.rows[0];
}

BN_DEFINE_GETTER(get_men, void,
                 bn_value_from_integer(sum_troops(name, bn_record_get_id(record), argument).men))
BN_DEFINE_GETTER(get_units, void,
                 bn_value_from_integer(sum_troops(name, bn_record_get_id(record), argument).units))
BN_DEFINE_GETTER(get_contingent_units, BnContingent,
                 bn_value_from_integer(count_contingent_units(name, record)))
BN_DEFINE_GETTER(get_contingent_rating, BnContingent,
                 bn_value_from_integer(record->rating ? record->rating
                                                      : find_unit_kind(name, record)->rating))
BN_DEFINE_GETTER(get_kind_rating, void, bn_value_from_integer(find_unit_kind(name, record)->rating))
BN_DEFINE_GETTER(get_mounted, void, bn_value_from_flag(find_unit_kind(name, record)->mounted))
BN_DEFINE_GETTER(get_wounded, BnArmy,
                 bn_value_from_integer(bn_army_count_wounded(bn_schema_name_get_store(name),
                                                             record->id)))
BN_DEFINE_GETTER(
    get_levy, BnRealm,
    bn_value_from_integer(bn_realm_compute_levy(bn_schema_name_get_campaign(name), record->id).due))
BN_DEFINE_GETTER(get_free_levy, BnRealm,
                 bn_value_from_integer(bn_realm_compute_levy(bn_schema_name_get_campaign(name),
                                                             record->id)
                                           .available))

/* ---- States ---- */

static bool is_at_war(BnStore *store, BnId realm)
{
    BN_FOREACH (BnRealm, other, bn_store_list_all(store, BN_REALM))
        if (bn_are_realms_at_war(store, realm, other->id))
            return true;
    return false;
}

static bool is_besieged(BnStore *store, BnId settlement)
{
    BN_FOREACH (BnSiege, siege, bn_store_list_linked(store, BN_SIEGE, "settlement", settlement))
        if (siege->status == BN_SIEGE_ONGOING)
            return true;
    return false;
}

BN_DEFINE_GETTER(get_occupied, BnCounty, bn_value_from_flag(record->occupier))
BN_DEFINE_GETTER(get_ravaged, BnCounty, bn_value_from_flag(record->ravaged_until))
BN_DEFINE_GETTER(get_at_war, BnRealm,
                 bn_value_from_flag(is_at_war(bn_schema_name_get_store(name), record->id)))
BN_DEFINE_GETTER(get_besieged, BnSettlement,
                 bn_value_from_flag(is_besieged(bn_schema_name_get_store(name), record->id)))

#define NAME(record_kind, text, description, value_type, getter)                                   \
    .base = {text, description, BN_VALUE_##value_type, .get = (getter)}, .kind = (record_kind)
#define PRIVATE .secrecy = BN_SECRECY_OWNER

static const BnSchemaName record_names[] = {
    {NAME(BN_REALM, "men", N_("Men in armies"), NUMBER, get_men), PRIVATE,
     .sources = {{BN_CONTINGENT, "realm"}}},
    {NAME(BN_REALM, "units", N_("Units"), NUMBER, get_units), PRIVATE,
     .sources = {{BN_CONTINGENT, "realm"}}, .depends_on_army = true},
    {NAME(BN_REALM, "levy", N_("Levy due"), NUMBER, get_levy), .sources = {{BN_COUNTY, "realm"}}},
    {NAME(BN_REALM, "free_levy", N_("Free to muster"), NUMBER, get_free_levy), PRIVATE,
     .sources = {{BN_COUNTY, "realm"}, {BN_CONTINGENT, "realm"}, {BN_ABSENCE, "realm"}}},
    {NAME(BN_REALM, "at_war", N_("At war"), FLAG, get_at_war), PRIVATE,
     .sources = {{BN_RELATION, nullptr}}},
    {NAME(BN_COUNTY, "occupied", N_("Occupied"), FLAG, get_occupied)},
    {NAME(BN_COUNTY, "ravaged", N_("Ravaged"), FLAG, get_ravaged)},
    {NAME(BN_COUNTY, "neighbours", N_("Neighbours"), LIST, get_neighbours),
     .target_kind = BN_COUNTY, .sources = {{BN_LINK, "county"}, {BN_LINK, "other"}}},
    {NAME(BN_SETTLEMENT, "besieged", N_("Besieged"), FLAG, get_besieged),
     .sources = {{BN_SIEGE, "settlement"}}},
    {NAME(BN_ARMY, "men", N_("Men"), NUMBER, get_men), PRIVATE,
     .sources = {{BN_CONTINGENT, "army"}}},
    {NAME(BN_ARMY, "units", N_("Units"), NUMBER, get_units), PRIVATE,
     .sources = {{BN_CONTINGENT, "army"}}},
    {NAME(BN_ARMY, "wounded", N_("Wounded"), NUMBER, get_wounded), PRIVATE,
     .sources = {{BN_ABSENCE, "army"}}},
    {NAME(BN_CONTINGENT, "units", N_("Units"), NUMBER, get_contingent_units),
     .depends_on_army = true},
    {NAME(BN_CONTINGENT, "rating", N_("Rating"), NUMBER, get_contingent_rating)},
    {NAME(BN_CONTINGENT, "mounted", N_("Mounted"), FLAG, get_mounted)},
    {NAME(BN_UNIT_KIND_RECORD, "rating", N_("Rating"), NUMBER, get_kind_rating)},
    {NAME(BN_UNIT_KIND_RECORD, "mounted", N_("Mounted"), FLAG, get_mounted)},
};

/* ---- The date ---- */

static gint64 read_today(const BnFormulaName *name)
{
    BnCampaign *campaign = bn_schema_name_get_campaign(name);
    BnSchemaName *self = (BnSchemaName *)bn_schema_name_from_base(name);
    const BnCalendar *calendar = bn_campaign_get_calendar(campaign);
    gint64 today = bn_campaign_get_current_day(campaign);

    if (self->date_cache.calendar != calendar || self->date_cache.day != today)
        self->date_cache =
            (typeof(self->date_cache)){calendar, today, self->read_date(calendar, today)};
    return self->date_cache.value;
}

static gint64 read_day_number(const BnCalendar *, gint64 day)
{
    return day;
}

static gint64 read_season(const BnCalendar *calendar, gint64 day)
{
    return bn_calendar_get_season(calendar, day);
}

BN_DEFINE_GETTER(get_date_part, void, bn_value_from_integer(read_today(name)))
BN_DEFINE_GETTER(get_season, void, bn_value_from_text(bn_season_choices.keys[read_today(name)]))
BN_DEFINE_GETTER(get_month_name, void,
                 bn_value_from_text(bn_calendar_get_month_name(
                     bn_campaign_get_calendar(bn_schema_name_get_campaign(name)),
                     bn_campaign_get_current_day(bn_schema_name_get_campaign(name)))))

static const BnSchemaName date_names[] = {
    {NAME(nullptr, "season", N_("Season"), TEXT, get_season), .read_date = read_season},
    {NAME(nullptr, "year", N_("Year"), NUMBER, get_date_part), .read_date = bn_calendar_get_year},
    {NAME(nullptr, "month", N_("Number of the month"), NUMBER, get_date_part),
     .read_date = bn_calendar_get_month_number},
    {NAME(nullptr, "month_name", N_("Name of the month"), TEXT, get_month_name),
     .read_date = bn_calendar_get_month_number},
    {NAME(nullptr, "day", N_("Day of the month"), NUMBER, get_date_part),
     .read_date = bn_calendar_get_day_of_month},
    {NAME(nullptr, "today", N_("Days since the start of year 0"), NUMBER, get_date_part),
     .read_date = read_day_number},
};

void bn_schema_add_derived_names(BnSchema *schema)
{
    add_lists(schema);
    for (gsize i = 0; i < G_N_ELEMENTS(record_names); i++) {
        BnSchemaName *name = bn_schema_add_name(schema, record_names[i].kind, record_names[i]);
        if (name->base.get == get_men || name->base.get == get_units)
            name->base.arguments = schema->troop_classes;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(date_names); i++) {
        BnSchemaName *name = bn_schema_add_name(schema, nullptr, date_names[i]);
        if (name->base.get == get_season)
            name->base.choices = bn_schema_list_choices(&bn_season_choices);
    }
}
