#include "store/records/war.h"

#include "store/fields.h"
#include "store/records/logs.h"
#include "store/records/world.h"

constexpr int MAX_MONTHS = 1000000;
constexpr int MAX_MODIFIER = 1000000;
constexpr gint64 MAX_TOTAL = 1000000000000000; /* limit for a sum of men over many contingents */
#define PARENT_LINK(member, label, kind)                                                           \
    LINK(member, label, kind, .flags = BN_FIELD_CASCADE_DELETE | BN_FIELD_REQUIRED)
#define SECRET(member, label, low, high) INTEGER(member, label, low, high, .flags = BN_FIELD_SECRET)

static const BnChoice statuses[] = {
    {"ongoing", N_("Ongoing")},
    {"broken", N_("Broken")},
    {"lifted", N_("Lifted")},
    {"fallen", N_("Fallen")},
    {0},
};

static const BnChoice outcomes[] = {
    {"none", N_("None")}, {"captured", N_("Taken intact")}, {"sacked", N_("Sacked")}, {0}};

static const BnChoice bases[] = {
    {"flat", N_("In all")},
    {"county", N_("For each county")},
    {"hundred-men", N_("For each hundred men")},
    {"hundred-hired", N_("For each hundred hired men")},
    {0},
};

static const BnChoice causes[] = {
    {"besieged", N_("Besieged")},
    {"besieging", N_("Besieging")},
    {"large-army", N_("Large host")},
    {"ships", N_("On ships")},
    {"called", N_("Called by the GM")},
    {"winter", N_("Winter")},
    {0},
};

static const BnChoice sightings[] = {
    {"captured", N_("Scouts captured")}, {"no-news", N_("No news")}, {"report", N_("Report")}, {0}};

#define RECORD BnSiege
static const BnField siege_fields[] = {
    PARENT_LINK(settlement, N_("Settlement"), BN_SETTLEMENT),
    CHOICE(status, N_("Status"), statuses),
    INTEGER(months, N_("Months"), 0, MAX_MONTHS),
    INTEGER(months_needed, N_("Months needed"), 0, MAX_MONTHS),
    LINK(realm, N_("Besieger"), BN_REALM),
    DAY(start_day, N_("Started")),
    INTERNAL(end_day, BN_FIELD_DAY),
    CHOICE(outcome, N_("Outcome"), outcomes),
    INTEGER(units_allowed, nullptr, 0, MAX_TOTAL, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    INTEGER(stores, N_("Months of stores"), 0, MAX_MONTHS, .flags = BN_FIELD_PRIVATE),
    INTEGER(defenders_lost, N_("Defenders struck by disease"), 0, MAX_TOTAL,
            .flags = BN_FIELD_PRIVATE),
    SECRET(besiegers_lost, N_("Besiegers struck by disease"), 0, MAX_TOTAL),
    FLAG(legacy_units, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET, .initial = 1),
    END_OF_FIELDS,
};
KIND(siege, "sieges", N_("Siege"), N_("Sieges"), 0);
#undef RECORD

#define RECORD BnBesieger
static const BnField besieger_fields[] = {
    PARENT_LINK(siege, N_("Siege"), BN_SIEGE),
    PARENT_LINK(army, N_("Army"), BN_ARMY),
    END_OF_FIELDS,
};
KIND(besieger, "besiegers", N_("Place in a siege"), N_("Places in sieges"), 0);
#undef RECORD

#define RECORD BnMarch
static const BnField march_fields[] = {
    PARENT_LINK(army, N_("Army"), BN_ARMY),
    LINK(origin, N_("From"), BN_COUNTY),
    PARENT_LINK(destination, N_("To"), BN_COUNTY),
    DAY(start_day, N_("Started")),
    INTEGER(days, N_("Days"), 1, BN_MAX_DAY, .initial = 1),
    INTERNAL(route, BN_FIELD_TEXT),
    FLAG(halted, N_("Halted")),
    INTERNAL(stays_afloat, BN_FIELD_FLAG),
    INTERNAL(retreat, BN_FIELD_FLAG),
    END_OF_FIELDS,
};
KIND(march, "marches", N_("March"), N_("Marches"), 0);
#undef RECORD

#define RECORD BnRaid
static const BnField raid_fields[] = {
    PARENT_LINK(army, N_("Army"), BN_ARMY),
    PARENT_LINK(county, N_("County"), BN_COUNTY),
    DAY(end_day, N_("Finished")),
    SECRET(die, N_("Die"), 0, 20),
    END_OF_FIELDS,
};
KIND(raid, "raids", N_("Raid"), N_("Raids"), 0);
#undef RECORD

#define RECORD BnMeeting
static const BnField meeting_fields[] = {
    PARENT_LINK(county, N_("County"), BN_COUNTY),
    PARENT_LINK(army, N_("Army"), BN_ARMY),
    PARENT_LINK(other, N_("Enemy"), BN_ARMY),
    DAY(date, N_("Date")),
    FLAG(passed, N_("Dealt with")),
    END_OF_FIELDS,
};
KIND(meeting, "meetings", N_("Meeting of enemies"), N_("Meetings of enemies"), 0);
#undef RECORD

#define RECORD BnCrowding
static const BnField crowding_fields[] = {
    PARENT_LINK(army, N_("Army"), BN_ARMY),
    DAY(since, N_("Since")),
    END_OF_FIELDS,
};
KIND(crowding, "crowdings", N_("Place in a large host"), N_("Places in large hosts"), 0);
#undef RECORD

#define RECORD BnWork
static const BnField work_fields[] = {
    PARENT_LINK(settlement, N_("Settlement"), BN_SETTLEMENT),
    FLAG(rebuilding, N_("Rebuilding")),
    INTEGER(level, N_("Castle level"), 0, 100),
    MONEY(cost, N_("Cost"), 0, BN_MAX_MONEY, 0),
    DAY(start_day, N_("Started")),
    DAY(end_day, N_("Finished")),
    FLAG(paused, N_("Paused")),
    INTERNAL(paused_on, BN_FIELD_DAY),
    INTERNAL(despite_siege, BN_FIELD_FLAG),
    END_OF_FIELDS,
};
KIND(work, "works", N_("Building work"), N_("Building works"), 0);
#undef RECORD

#define RECORD BnUnitTemplate
static const BnField unit_template_fields[] = {
    NAME,
    TERM(kind, N_("Kind"), BN_VOCABULARY_UNIT_KINDS, .flags = BN_FIELD_REQUIRED),
    INTEGER(men, N_("Men"), 1, BN_MAX_MEN, .initial = 200),
    MONEY(cost, N_("Cost"), 0, BN_MAX_MONEY, 0),
    INTEGER(hit_dice, N_("Hit dice per head"), 1, 200, .initial = 1),
    INTEGER(rating, N_("Special rating"), 0, 1000),
    MEN_PER_UNIT,
    END_OF_FIELDS,
};
KIND(unit_template, "unit-templates", N_("Unit template"), N_("Unit templates"), 0);
#undef RECORD

#define RECORD BnRecurring
static const BnField recurring_fields[] = {
    NAME,
    PARENT_LINK(realm, N_("Realm"), BN_REALM),
    MONEY(amount, N_("Amount"), BN_MONEY(-G_MAXINT32), BN_MONEY(G_MAXINT32), 0),
    CHOICE(basis, N_("Counted"), bases),
    INTEGER(months, N_("Months between payments"), 1, 1200, .initial = 1),
    DAY(since, N_("Since")),
    END_OF_FIELDS,
};
KIND(recurring, "recurring-lines", N_("Income or upkeep"), N_("Income and upkeep"), 0);
#undef RECORD

#define RECORD BnReminder
static const BnField reminder_fields[] = {
    TEXT(name, N_("Reminder"), .flags = BN_FIELD_REQUIRED | BN_FIELD_SECRET),
    DAY(date, N_("Date")),
    INTEGER(months, N_("Months between repeats"), 0, 1200),
    INTERNAL(next_date, BN_FIELD_DAY),
    END_OF_FIELDS,
};
KIND(reminder, "reminders", N_("Reminder"), N_("Reminders"), 0);
#undef RECORD

#define RECORD BnOwedRoll
static const BnField owed_roll_fields[] = {
    DAY(date, N_("Date")),
    CHOICE(cause, N_("Cause"), causes),
    LINK(army, N_("Army"), BN_ARMY, .flags = BN_FIELD_CASCADE_DELETE),
    LINK(settlement, N_("Settlement"), BN_SETTLEMENT, .flags = BN_FIELD_CASCADE_DELETE),
    INTEGER(starvation, N_("Starvation"), -MAX_MODIFIER, 0),
    INTERNAL(event, BN_FIELD_TEXT),
    END_OF_FIELDS,
};
KIND(owed_roll, "owed-rolls", N_("Roll owed"), N_("Rolls owed"), 0);
#undef RECORD

#define RECORD BnSuccession
static const BnField succession_fields[] = {
    PARENT_LINK(character, N_("Character"), BN_CHARACTER),
    DAY(date, N_("Date")),
    END_OF_FIELDS,
};
KIND(succession, "successions", N_("Succession"), N_("Successions"), 0);
#undef RECORD

#define RECORD BnSighting
static const BnField sighting_fields[] = {
    DAY(date, N_("Date")),
    PARENT_LINK(realm, N_("Realm"), BN_REALM),
    WEAK_LINK(army, N_("Army"), BN_ARMY, BN_FIELD_INDEXED),
    WEAK_LINK(settlement, N_("Settlement"), BN_SETTLEMENT, BN_FIELD_INDEXED),
    TEXT(name, N_("Target")),
    WEAK_LINK(county, N_("County"), BN_COUNTY, 0),
    CHOICE(outcome, N_("Outcome"), sightings),
    INTEGER(low, N_("At least"), 0, MAX_TOTAL),
    INTEGER(high, N_("At most"), 0, MAX_TOTAL),
    WEAK_LINK(entry, nullptr, BN_ENTRY, BN_FIELD_INTERNAL),
    SECRET(die, N_("Die"), 0, 20),
    SECRET(modifier, N_("Modifier"), -MAX_MODIFIER, MAX_MODIFIER),
    SECRET(accuracy, N_("Accuracy"), 0, 100),
    SECRET(men, N_("True number"), 0, MAX_TOTAL),
    INTEGER(true_low, nullptr, 0, MAX_TOTAL, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    INTEGER(true_high, nullptr, 0, MAX_TOTAL, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    FLAG(typed, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(sighting, "sightings", N_("Scouting report"), N_("Scouting reports"), 0);
#undef RECORD

const BnKind *const bn_war_kinds[] = {
    BN_SIEGE,     BN_BESIEGER, BN_MARCH,     BN_MEETING,    BN_CROWDING, BN_WORK, BN_UNIT_TEMPLATE,
    BN_RECURRING, BN_REMINDER, BN_OWED_ROLL, BN_SUCCESSION, BN_SIGHTING, BN_RAID, nullptr,
};
