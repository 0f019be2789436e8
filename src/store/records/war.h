/* Records of sieges, marches, construction and other ongoing activities. Unit templates, recurring
 * lines and reminders are edited directly; the rest are maintained by the commands in campaign/war.
 */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_SIEGE_ONGOING,
    BN_SIEGE_BROKEN,
    BN_SIEGE_LIFTED,
    BN_SIEGE_FALLEN,
} BnSiegeStatus;

typedef enum : int {
    BN_SIEGE_UNDECIDED,
    BN_SIEGE_CAPTURED,
    BN_SIEGE_SACKED,
} BnSiegeOutcome;

/* A siege. The record is retained after the siege ends. */
typedef struct {
    BnId id;
    BnId settlement;
    BnSiegeStatus status;
    gint64 months, months_needed;
    BnId realm; /* leading realm of the besiegers */
    gint64 start_day;
    gint64 end_day;         /* valid once `status` is not BN_SIEGE_ONGOING */
    BnSiegeOutcome outcome; /* applies if `status` is BN_SIEGE_FALLEN */
    gint64 units_allowed;   /* reduced unit requirement set by the GM's override; otherwise 0 */
    gint64 stores;          /* months of food that the settlement had on `start_day` */
    gint64 defenders_lost, besiegers_lost; /* losses to disease, including the wounded */
    gboolean legacy_units; /* started in format 1: also maintained while the version 1 unit count
                              suffices */
} BnSiege;
BN_DECLARE_RECORD(BnSiege, siege)
#define BN_SIEGE (&bn_siege_kind)

/* An army that takes part in a siege that is ongoing, or fallen with an undecided outcome. */
typedef struct {
    BnId id;
    BnId siege;
    BnId army;
} BnBesieger;
BN_DECLARE_RECORD(BnBesieger, besieger)
#define BN_BESIEGER (&bn_besieger_kind)

/* A march in progress. An army has at most one. */
typedef struct {
    BnId id;
    BnId army;
    BnId origin;
    BnId destination;
    gint64 start_day;
    gint64 days;
    const char *route; /* read it with bn_march_list_remaining_steps() */
    gboolean halted;   /* stopped at `origin` by an enemy, until the GM resumes it */
    gboolean stays_afloat;
    gboolean retreat; /* continues even if the army is scattered */
} BnMarch;
BN_DECLARE_RECORD(BnMarch, march)
#define BN_MARCH (&bn_march_kind)

/* A raid in progress; see campaign/war/raids.h. An army has at most one. */
typedef struct {
    BnId id;
    BnId army;
    BnId county;
    gint64 end_day;
    gint64 die; /* the GM's value for the loot die, or 0 to roll it on `end_day` */
} BnRaid;
BN_DECLARE_RECORD(BnRaid, raid)
#define BN_RAID (&bn_raid_kind)

/* Two hostile sides in the field in one county; see campaign/war/meetings.h. */
typedef struct {
    BnId id;
    BnId county;
    BnId army; /* the army that arrived later */
    BnId other;
    gint64 date;
    gboolean passed; /* the GM has dismissed or resolved it */
} BnMeeting;
BN_DECLARE_RECORD(BnMeeting, meeting)
#define BN_MEETING (&bn_meeting_kind)

/* Marks an army as part of a host large enough to require disease rolls. */
typedef struct {
    BnId id;
    BnId army;
    gint64 since;
} BnCrowding;
BN_DECLARE_RECORD(BnCrowding, crowding)
#define BN_CROWDING (&bn_crowding_kind)

/* Construction that has been paid for. A settlement has at most one. */
typedef struct {
    BnId id;
    BnId settlement;
    gboolean rebuilding;
    gint64 level; /* castle level on completion */
    gint64 cost;
    gint64 start_day, end_day;
    gboolean
        paused; /* suspended by a siege; both dates are postponed by the duration of the pause */
    gint64 paused_on;
    gboolean despite_siege; /* started during the current siege, by the GM's override */
} BnWork;
BN_DECLARE_RECORD(BnWork, work)
#define BN_WORK (&bn_work_kind)

/* A type of troops available for hire. */
typedef struct {
    BnId id;
    const char *name;
    const char *kind;
    gint64 men;
    gint64 cost; /* price of `men` men */
    gint64 hit_dice;
    gint64 rating;
    gint64 men_per_unit;
} BnUnitTemplate;
BN_DECLARE_RECORD(BnUnitTemplate, unit_template)
#define BN_UNIT_TEMPLATE (&bn_unit_template_kind)

typedef enum : int {
    BN_BASIS_FLAT,
    BN_BASIS_COUNTY, /* per county that the realm owns and no enemy occupies; income also excludes
                        ravaged ones */
    BN_BASIS_HUNDRED_MEN, /* per hundred of the realm's fit men in armies */
    BN_BASIS_HUNDRED_HIRED,
} BnBasis;

/* Recurring income or, if `amount` is negative, upkeep. */
typedef struct {
    BnId id;
    const char *name;
    BnId realm;
    gint64 amount;
    BnBasis basis;
    gint64 months; /* interval between payments */
    gint64 since;  /* the first payment is `months` months after this day; defaults to today */
} BnRecurring;
BN_DECLARE_RECORD(BnRecurring, recurring)
#define BN_RECURRING (&bn_recurring_kind)

/* A reminder, visible only to the GM. It is listed in Due Now from `date` until it is deleted
 * or, if it repeats, marked as done; see campaign/procedures/reminders.h. */
typedef struct {
    BnId id;
    const char *name;
    gint64 date;
    gint64 months;    /* interval between repetitions; 0 if it does not repeat */
    gint64 next_date; /* the first repetition that is not done, unless `date` is later */
} BnReminder;
BN_DECLARE_RECORD(BnReminder, reminder)
#define BN_REMINDER (&bn_reminder_kind)

/* The values match those of BnDiseaseCause. */
typedef enum : int {
    BN_CAUSE_BESIEGED,
    BN_CAUSE_BESIEGING,
    BN_CAUSE_LARGE_ARMY,
    BN_CAUSE_SHIPS,
    BN_CAUSE_CALLED,
    BN_CAUSE_WINTER,
} BnCause;

/* A disease roll that the GM deferred. */
typedef struct {
    BnId id;
    gint64 date;
    BnCause cause;
    BnId army;
    BnId settlement;
    gint64 starvation; /* 0 or negative */
    const char *event; /* dice event name */
} BnOwedRoll;
BN_DECLARE_RECORD(BnOwedRoll, owed_roll)
#define BN_OWED_ROLL (&bn_owed_roll_kind)

/* A dead character for whom no successor has been appointed yet. */
typedef struct {
    BnId id;
    BnId character;
    gint64 date;
} BnSuccession;
BN_DECLARE_RECORD(BnSuccession, succession)
#define BN_SUCCESSION (&bn_succession_kind)

/* The values match those of BnScoutsOutcome. */
typedef enum : int {
    BN_SIGHTING_CAPTURED,
    BN_SIGHTING_NO_NEWS,
    BN_SIGHTING_REPORT,
} BnSightingOutcome;

/* The result of one scouting attempt. */
typedef struct {
    BnId id;
    gint64 date;
    BnId realm;       /* realm that sent the scouts */
    BnId army;        /* target army, or 0 */
    BnId settlement;  /* target settlement, or 0 */
    const char *name; /* name of the target on `date` */
    BnId county;      /* location of the target; 0 unless `outcome` is BN_SIGHTING_REPORT */
    BnSightingOutcome outcome;
    gint64 low, high; /* range of men reported to the player */
    BnId entry;       /* chronicle entry */
    /* Visible only to the GM */
    gint64 die, modifier, accuracy, men;
    gint64 true_low, true_high; /* range before rounding */
    gboolean typed;
} BnSighting;
BN_DECLARE_RECORD(BnSighting, sighting)
#define BN_SIGHTING (&bn_sighting_kind)

extern const BnKind *const bn_war_kinds[];
