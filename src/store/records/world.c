#include "store/records/world.h"

#include "rules/ruleset.h"
#include "store/fields.h"
#include "store/records/battle.h"
#include "store/spent-id.h"

#define DUE                                                                                        \
    DAY(due_day, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_PRIVATE),                          \
        INTEGER(due_time, nullptr, 0, BN_MAX_TIME, .flags = BN_FIELD_INTERNAL | BN_FIELD_PRIVATE)
#define POINT INTERNAL(x, BN_FIELD_REAL), INTERNAL(y, BN_FIELD_REAL)
#define DICE_KEY                                                                                   \
    INTEGER(dice_key, nullptr, 0, G_MAXINT64, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET)
#define OWN_VALUES TEXT(own_values, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET)
constexpr int MAX_HIT_DICE = 200;
constexpr int MAX_UNIT_RATING = 1000;

static const BnChoice systems[] = {{"flanks", N_("Flanks")}, {"ratings", N_("Ratings")}, {0}};
static const BnChoice clocks[] = {{"table", N_("Table")}, {"forum", N_("Forum")}, {0}};
static const BnChoice distance_units[] = {
    {"kilometres", N_("Kilometres")}, {"miles", N_("Miles")}, {0}};
static const BnChoice sources[] = {{"hired", N_("Hired")}, {"levy", N_("Levy")}, {0}};
static const BnChoice absences[] = {{"wounded", N_("Wounded")}, {"captive", N_("Captive")}, {0}};

static const BnChoice stances[] = {
    {"neutral", N_("Neutral")}, {"ally", N_("Ally")},  {"vassal", N_("Vassal")},
    {"liege", N_("Liege")},     {"war", N_("At war")}, {0},
};

static const BnChoice statuses[] = {
    {"free", N_("Free")},
    {"wounded", N_("Wounded")},
    {"mortally-wounded", N_("Mortally wounded")},
    {"captured", N_("Captured")},
    {"dead", N_("Dead")},
    {0},
};

#define RECORD BnSettings
static const BnField settings_fields[] = {
    NAME,
    CHOICE(system, N_("Battle system"), systems),
    DAY(start_day, N_("Start date")),
    DAY(today, N_("Today"), .flags = BN_FIELD_INTERNAL),
    INTEGER(month_day, nullptr, 0, 10000, .flags = BN_FIELD_INTERNAL),
    INTERNAL(calendar, BN_FIELD_TEXT),
    CHOICE(clock, N_("Clock"), clocks, .flags = BN_FIELD_INTERNAL),
    TIME(paused_at),
    INTEGER(seed, nullptr, G_MININT64, G_MAXINT64, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    NOTES,
    GM_NOTES,
    CHOICE(distance_unit, N_("Distances"), distance_units),
    END_OF_FIELDS,
};
KIND(settings, "settings", N_("Settings"), N_("Settings"), 0);
#undef RECORD

#define RECORD BnHouseRules
static const BnField house_rules_fields[] = {
    INTERNAL(xml, BN_FIELD_TEXT),
    END_OF_FIELDS,
};
KIND(house_rules, "house-rules", N_("House rules"), N_("House rules"), 0);
#undef RECORD

#define RECORD BnRealm
static const BnField realm_fields[] = {
    NAME,
    FIELD(colour, BN_FIELD_COLOUR, N_("Colour")),
    MONEY(treasury, N_("Treasury"), -BN_MAX_MONEY, BN_MAX_MONEY, BN_FIELD_PRIVATE),
    NOTES,
    GM_NOTES,
    OWN_VALUES,
    END_OF_FIELDS,
};
KIND(realm, "realms", N_("Realm"), N_("Realms"), 0);
#undef RECORD

#define RECORD BnRelation
static const BnField relation_fields[] = {
    LINK(realm, N_("Realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    LINK(other, N_("Other realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    CHOICE(stance, N_("Stance"), stances),
    FLAG(secret, N_("Secret")),
    TEXT(known_to, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(relation, "relations", N_("Relation"), N_("Relations"), 0);
#undef RECORD

#define RECORD BnCounty
static const BnField county_fields[] = {
    NAME,
    LINK(realm, N_("Realm"), BN_REALM),
    LINK(occupier, N_("Occupier"), BN_REALM),
    TERM(terrain, N_("Terrain"), BN_VOCABULARY_COUNTY_TERRAINS, .flags = BN_FIELD_REQUIRED),
    FLAG(coastal, N_("Coastal")),
    POINT,
    NOTES,
    GM_NOTES,
    OWN_VALUES,
    INTERNAL(ravaged_until, BN_FIELD_DAY),
    END_OF_FIELDS,
};
KIND(county, "counties", N_("County"), N_("Counties"), 0);
#undef RECORD

#define RECORD BnSettlement
static const BnField settlement_fields[] = {
    NAME,
    LINK(county, N_("County"), BN_COUNTY),
    LINK(realm, N_("Holder"), BN_REALM),
    TERM(type, N_("Type"), BN_VOCABULARY_SETTLEMENT_TYPES, .flags = BN_FIELD_REQUIRED),
    INTEGER(castle, N_("Castle level"), 0, BN_MAX_CASTLE),
    INTEGER(garrison, N_("Garrison"), 0, BN_MAX_MEN, .flags = BN_FIELD_PRIVATE),
    FLAG(ruined, N_("Ruined")),
    INTERNAL(placed, BN_FIELD_FLAG),
    POINT,
    NOTES,
    GM_NOTES,
    OWN_VALUES,
    END_OF_FIELDS,
};
KIND(settlement, "settlements", N_("Settlement"), N_("Settlements"), 0);
#undef RECORD

#define RECORD BnArmy
static const BnField army_fields[] = {
    NAME,
    LINK(realm, N_("Realm"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE),
    LINK(county, N_("County"), BN_COUNTY),
    LINK(settlement, N_("Garrisons"), BN_SETTLEMENT, .flags = BN_FIELD_PRIVATE),
    INTEGER(morale, N_("Morale"), 0, 100, .initial = 10, .flags = BN_FIELD_PRIVATE),
    MONEY(baggage, N_("Baggage train"), 0, BN_MAX_MONEY, BN_FIELD_PRIVATE),
    FLAG(afloat, N_("On ships")),
    DAY(afloat_since, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_PRIVATE),
    FLAG(scattered, N_("Scattered"), .flags = BN_FIELD_PRIVATE),
    DUE,
    NOTES,
    GM_NOTES,
    FLAG(secret, N_("Secret"), .flags = BN_FIELD_PRIVATE),
    DICE_KEY,
    TEXT(anchorage, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_PRIVATE),
    OWN_VALUES,
    FLAG(garrison, nullptr, .flags = BN_FIELD_INTERNAL),
    DAY(exposed_since, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(army, "armies", N_("Army"), N_("Armies"), 0);
#undef RECORD

#define TROOPS(kind_flags)                                                                         \
    TEXT(name, N_("Name")), LINK(realm, N_("Owner"), BN_REALM, .flags = BN_FIELD_CASCADE_DELETE),  \
        TERM(kind, N_("Kind"), BN_VOCABULARY_UNIT_KINDS, .flags = (kind_flags)),                   \
        INTEGER(men, N_("Men"), 0, BN_MAX_MEN), CHOICE(source, N_("Source"), sources),             \
        INTEGER(hit_dice, N_("Hit dice per head"), 1, MAX_HIT_DICE, .initial = 1),                 \
        INTEGER(rating, N_("Special rating"), 0, MAX_UNIT_RATING)

#define RECORD BnContingent
static const BnField contingent_fields[] = {
    LINK(army, N_("Army"), BN_ARMY, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED),
    TROOPS(BN_FIELD_REQUIRED),
    MEN_PER_UNIT,
    END_OF_FIELDS,
};
KIND(contingent, "contingents", N_("Contingent"), N_("Contingents"), 0);
#undef RECORD

#define RECORD BnAbsence
static const BnField absence_fields[] = {
    CHOICE(state, N_("State"), absences),
    LINK(army, N_("Army"), BN_ARMY, .flags = BN_FIELD_PRIVATE),
    LINK(settlement, N_("Settlement"), BN_SETTLEMENT),
    TROOPS(0),
    LINK(captor, N_("Captor"), BN_REALM),
    DUE,
    WEAK_LINK(battle, N_("Battle"), BN_STORED_BATTLE, BN_FIELD_INTERNAL),
    MEN_PER_UNIT,
    END_OF_FIELDS,
};
KIND(absence, "absences", N_("Wounded or captive"), N_("Wounded and captives"), 0);
#undef RECORD

#define RECORD BnCharacter
static const BnField character_fields[] = {
    NAME,
    LINK(realm, N_("Realm"), BN_REALM),
    TERM(rank, N_("Rank"), BN_VOCABULARY_RANKS),
    TERM(class, N_("Class"), BN_VOCABULARY_CLASSES),
    INTEGER(level, N_("Level"), 0, 100),
    LINK(army, N_("Army"), BN_ARMY, .flags = BN_FIELD_PRIVATE),
    FIELD(skills, BN_FIELD_TERMS, N_("Skills"), .vocabulary = BN_VOCABULARY_SKILLS),
    CHOICE(status, N_("Status"), statuses),
    TEXT(wound, N_("Wound")),
    LINK(captor, N_("Captor"), BN_REALM),
    LINK(heir, N_("Heir"), BN_CHARACTER, .flags = BN_FIELD_PRIVATE),
    DUE,
    NOTES,
    GM_NOTES,
    DICE_KEY,
    OWN_VALUES,
    LINK(settlement, N_("Lives in"), BN_SETTLEMENT, .flags = BN_FIELD_PRIVATE),
    END_OF_FIELDS,
};
KIND(character, "characters", N_("Character"), N_("Characters"), 0);
#undef RECORD

const BnKind *const bn_world_kinds[] = {
    BN_SETTINGS, BN_HOUSE_RULES, BN_REALM,   BN_RELATION,  BN_COUNTY,   BN_SETTLEMENT,
    BN_ARMY,     BN_CONTINGENT,  BN_ABSENCE, BN_CHARACTER, BN_SPENT_ID, nullptr,
};
