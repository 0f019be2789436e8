#include "store/records/logs.h"

#include "store/fields.h"
#include "store/records/battle.h"

#define DATE DAY(date, N_("Date"))
#define BATTLE WEAK_LINK(battle, N_("Battle"), BN_STORED_BATTLE, BN_FIELD_INDEXED)
#define MEN(member, label) INTEGER(member, label, -BN_MAX_MEN, BN_MAX_MEN)

static const BnChoice topics[] = {
    {"note", N_("Note")},           {"battle", N_("Battle")},
    {"siege", N_("Siege")},         {"march", N_("March")},
    {"troops", N_("Troops")},       {"disease", N_("Disease")},
    {"money", N_("Money")},         {"building", N_("Building")},
    {"land", N_("Land")},           {"relations", N_("Relations")},
    {"character", N_("Character")}, {"scouting", N_("Scouting")},
    {"time", N_("Time")},           {"edit", N_("Edit")},
    {"override", N_("Override")},   {0},
};

static const BnChoice audiences[] = {
    {"gm", N_("The GM")}, {"realm", N_("Its realm")}, {"public", N_("Everyone")}, {0}};

static const BnChoice origins[] = {
    {"rolled", N_("Rolled")}, {"typed", N_("Typed")}, {"rerolled", N_("Rerolled")}, {0}};

#define RECORD BnEntry
static const BnField entry_fields[] = {
    DATE,
    CHOICE(topic, N_("Kind"), topics),
    TEXT(text, N_("Event"), .flags = BN_FIELD_REQUIRED | BN_FIELD_MULTILINE),
    CHOICE(audience, N_("Known to"), audiences),
    WEAK_LINK(realm, N_("Realm"), BN_REALM, 0),
    WEAK_LINK(other_realm, N_("Other realm"), BN_REALM, 0),
    WEAK_LINK(county, N_("County"), BN_COUNTY, 0),
    WEAK_LINK(settlement, N_("Settlement"), BN_SETTLEMENT, 0),
    WEAK_LINK(army, N_("Army"), BN_ARMY, 0),
    BATTLE,
    WEAK_LINK(report, N_("Report"), BN_EVENT_REPORT, 0),
    TEXT(link, N_("Forum post")),
    GM_NOTES,
    TEXT(known_to, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    TEXT(summary, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    FLAG(follows_battle, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(entry, "chronicle", N_("Chronicle entry"), N_("Chronicle"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnEventReport
static const BnField event_report_fields[] = {
    INTERNAL(xml, BN_FIELD_TEXT),
    TEXT(gm_xml, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(event_report, "event-reports", N_("Report"), N_("Reports"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnLedgerLine
static const BnField ledger_line_fields[] = {
    DATE,
    WEAK_LINK(realm, N_("Realm"), BN_REALM, BN_FIELD_INDEXED),
    WEAK_LINK(army, N_("Baggage train"), BN_ARMY, BN_FIELD_INDEXED),
    MONEY(amount, N_("Amount"), -2 * BN_MAX_MONEY, 2 * BN_MAX_MONEY, 0),
    TEXT(reason, N_("Reason")),
    BATTLE,
    END_OF_FIELDS,
};
KIND(ledger_line, "ledger", N_("Ledger line"), N_("Ledger"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnMusterLine
static const BnField muster_line_fields[] = {
    DATE,
    WEAK_LINK(realm, N_("Owner"), BN_REALM, BN_FIELD_INDEXED),
    WEAK_LINK(army, N_("Army"), BN_ARMY, BN_FIELD_INDEXED),
    WEAK_LINK(settlement, N_("Garrison"), BN_SETTLEMENT, 0),
    MEN(fit, N_("Fit")),
    MEN(wounded, N_("Wounded")),
    MEN(captive, N_("Captive")),
    MEN(dead, N_("Dead")),
    MEN(deserted, N_("Deserted")),
    TEXT(reason, N_("Reason")),
    BATTLE,
    WEAK_LINK(army_realm, nullptr, BN_REALM, BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    END_OF_FIELDS,
};
KIND(muster_line, "muster-roll", N_("Muster line"), N_("Muster roll"), BN_KIND_ON_DISK);
#undef RECORD

#define RECORD BnLoggedRoll
static const BnField logged_roll_fields[] = {
    DATE,
    TEXT(event, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_INDEXED | BN_FIELD_SECRET),
    TEXT(slot, nullptr, .flags = BN_FIELD_INTERNAL | BN_FIELD_SECRET),
    TEXT(purpose, N_("For")),
    INTEGER(value, N_("Die"), 0, G_MAXINT),
    CHOICE(origin, N_("Origin"), origins),
    BATTLE,
    END_OF_FIELDS,
};
KIND(logged_roll, "rolls", N_("Roll"), N_("Rolls"), BN_KIND_ON_DISK);
#undef RECORD

const BnKind *const bn_log_kinds[] = {
    BN_ENTRY, BN_EVENT_REPORT, BN_LEDGER_LINE, BN_MUSTER_LINE, BN_LOGGED_ROLL, nullptr,
};
