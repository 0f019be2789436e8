/* Log records. These tables grow with the campaign's age, so they are BN_KIND_ON_DISK. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_TOPIC_NOTE,
    BN_TOPIC_BATTLE,
    BN_TOPIC_SIEGE,
    BN_TOPIC_MARCH,
    BN_TOPIC_TROOPS,
    BN_TOPIC_DISEASE,
    BN_TOPIC_MONEY,
    BN_TOPIC_BUILDING,
    BN_TOPIC_LAND,
    BN_TOPIC_RELATIONS,
    BN_TOPIC_CHARACTER,
    BN_TOPIC_SCOUTING,
    BN_TOPIC_TIME,
    BN_TOPIC_EDIT,
    BN_TOPIC_OVERRIDE,
} BnTopic;

/* The most restrictive value is 0, so an entry with no explicit audience discloses nothing. */
typedef enum : int {
    BN_AUDIENCE_GM,
    BN_AUDIENCE_REALM, /* the realms in `known_to`; see campaign/visibility/audience.h */
    BN_AUDIENCE_PUBLIC,
} BnAudience;

/* A chronicle entry. Its text and report contain only information visible to its audience. */
typedef struct {
    BnId id;
    gint64 date;
    BnTopic topic;
    const char *text;
    BnAudience audience;
    BnId realm;
    BnId other_realm;
    BnId county;
    BnId settlement;
    BnId army;
    BnId battle;
    BnId report;
    const char *link; /* URL of a forum post */
    const char *gm_notes;
    const char *known_to;    /* realm ids for BN_AUDIENCE_REALM; if empty, only `realm` */
    const char *summary;     /* text for viewers outside the audience; if empty, they see nothing */
    gboolean follows_battle; /* the audience is derived from that of `battle` */
} BnEntry;
BN_DECLARE_RECORD(BnEntry, entry)
#define BN_ENTRY (&bn_entry_kind)

/* The XML report of a siege, a scouting or a disease roll. */
typedef struct {
    BnId id;
    const char *xml;    /* version for the entry's audience */
    const char *gm_xml; /* version that includes GM-only data, or "" if there is none */
} BnEventReport;
BN_DECLARE_RECORD(BnEventReport, event_report)
#define BN_EVENT_REPORT (&bn_event_report_kind)

/* Returns the report of chronicle entry `id`, or nullptr. */
static inline const BnEventReport *bn_entry_get_report(BnStore *store, BnId id)
{
    const BnEntry *entry = bn_entry_get(store, id);
    return entry ? bn_event_report_get(store, entry->report) : nullptr;
}

/* A credit or debit to a realm's treasury or, if `army` is set, to that army's baggage. */
typedef struct {
    BnId id;
    gint64 date;
    BnId realm;
    BnId army;
    gint64 amount;
    const char *reason;
    BnId battle;
} BnLedgerLine;
BN_DECLARE_RECORD(BnLedgerLine, ledger_line)
#define BN_LEDGER_LINE (&bn_ledger_line_kind)

/* A change in one owner's men in an army or a garrison. The five counts sum to 0 unless men were
 * raised, dismissed or transferred. */
typedef struct {
    BnId id;
    gint64 date;
    BnId realm;
    BnId army;
    BnId settlement;
    gint64 fit, wounded, captive, dead, deserted;
    const char *reason;
    BnId battle;
    BnId army_realm; /* the realm of `army` on `date`; 0 if it was not recorded */
} BnMusterLine;
BN_DECLARE_RECORD(BnMusterLine, muster_line)
#define BN_MUSTER_LINE (&bn_muster_line_kind)

typedef enum : int {
    BN_LOGGED_ROLLED,
    BN_LOGGED_MANUAL,
    BN_LOGGED_REROLLED,
} BnRollOrigin;

typedef struct {
    BnId id;
    gint64 date;
    const char *event;
    const char *slot;
    const char *purpose; /* human-readable description */
    gint64 value;
    BnRollOrigin origin;
    BnId battle;
} BnLoggedRoll;
BN_DECLARE_RECORD(BnLoggedRoll, logged_roll)
#define BN_LOGGED_ROLL (&bn_logged_roll_kind)

extern const BnKind *const bn_log_kinds[];
