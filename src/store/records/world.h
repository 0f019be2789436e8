/* Core records: settings, realms, counties, settlements, armies and characters. */
#pragma once

#include "store/store.h"

typedef enum : int {
    BN_DEFAULT_FLANKS,
    BN_DEFAULT_RATINGS,
} BnDefaultSystem;

typedef enum : int {
    BN_CLOCK_TABLE,
    BN_CLOCK_FORUM,
} BnClock;

typedef enum : int {
    BN_DISTANCE_KILOMETRES,
    BN_DISTANCE_MILES,
} BnDistanceUnit;

/* The id of the only row of the settings and of the house rules. */
constexpr int BN_SINGLETON_ID = 1;

typedef struct {
    BnId id;
    const char *name;
    BnDefaultSystem system;
    gint64 start_day;
    gint64 today;
    gint64 month_day; /* target day of the month when advancing by months; 0 uses that of `today` */
    const char *calendar;
    BnClock clock;
    gint64 paused_at; /* when the forum clock was paused, in Unix seconds; 0 while it runs */
    gint64 seed;
    const char *notes;
    const char *gm_notes;
    BnDistanceUnit distance_unit; /* for display and input; stored distances are in kilometres */
} BnSettings;
BN_DECLARE_RECORD(BnSettings, settings)
#define BN_SETTINGS (&bn_settings_kind)

typedef struct {
    BnId id;
    const char *xml;
} BnHouseRules;
BN_DECLARE_RECORD(BnHouseRules, house_rules)
#define BN_HOUSE_RULES (&bn_house_rules_kind)

typedef struct {
    BnId id;
    const char *name;
    const char *colour;
    gint64 treasury; /* may be negative; see campaign/core/accounting.h */
    const char *notes;
    const char *gm_notes;
    const char *own_values; /* values of the GM's own fields; see campaign/fields */
} BnRealm;
BN_DECLARE_RECORD(BnRealm, realm)
#define BN_REALM (&bn_realm_kind)

typedef enum : int {
    BN_STANCE_NEUTRAL,
    BN_STANCE_ALLY,
    BN_STANCE_VASSAL, /* `realm` is the vassal of `other` */
    BN_STANCE_LIEGE,  /* `realm` is the liege of `other` */
    BN_STANCE_WAR,
} BnStance;

/* The relation between two realms, at most one per pair; see campaign/core/relations.h. */
typedef struct {
    BnId id;
    BnId realm;
    BnId other;
    BnStance stance;
    gboolean secret;      /* visible only to its two realms */
    const char *known_to; /* if `secret` and not empty, the ids of the realms that see it instead */
} BnRelation;
BN_DECLARE_RECORD(BnRelation, relation)
#define BN_RELATION (&bn_relation_kind)

typedef struct {
    BnId id;
    const char *name;
    BnId realm; /* the owner */
    BnId occupier;
    const char *terrain;
    gboolean coastal;
    double x, y; /* an interior point of its shape, if it has one */
    const char *notes;
    const char *gm_notes;
    const char *own_values; /* values of the GM's own fields; see campaign/fields */
    gint64 ravaged_until;   /* the day on which it recovers from a raid; 0 if it is not ravaged */
} BnCounty;
BN_DECLARE_RECORD(BnCounty, county)
#define BN_COUNTY (&bn_county_kind)

typedef struct {
    BnId id;
    const char *name;
    BnId county;
    BnId realm; /* the holder */
    const char *type;
    gint64 castle;
    gint64
        garrison; /* men of the holder, not counted in the levy; see campaign/core/accounting.h */
    gboolean ruined;
    gboolean placed; /* whether x and y are set; if not, it is drawn near its county's point */
    double x, y;
    const char *notes;
    const char *gm_notes;
    const char *own_values; /* values of the GM's own fields; see campaign/fields */
} BnSettlement;
BN_DECLARE_RECORD(BnSettlement, settlement)
#define BN_SETTLEMENT (&bn_settlement_kind)

typedef struct {
    BnId id;
    const char *name;
    BnId realm;
    BnId county;
    BnId settlement; /* the settlement that it garrisons, which is in `county` */
    gint64 morale;
    gint64 baggage; /* loot that it carries; see campaign/core/accounting.h */
    gboolean afloat;
    gint64 afloat_since;
    gboolean scattered;
    gint64 due_day, due_time; /* deadline for rallying; see campaign/core/clock.h */
    const char *notes;
    const char *gm_notes;
    gboolean secret; /* hidden from every realm that has no men in it */
    gint64 dice_key; /* see bn_army_get_dice_key() */
    const char
        *anchorage; /* position at which a fleet reached its county; see campaign/war/anchorage.h */
    const char *own_values; /* values of the GM's own fields; see campaign/fields */
    gboolean garrison;    /* the permanent garrison of `settlement`; see campaign/war/garrison.h */
    gint64 exposed_since; /* see bn_army_is_exposed(); 0 while that is false */
} BnArmy;
BN_DECLARE_RECORD(BnArmy, army)
#define BN_ARMY (&bn_army_kind)

typedef enum : int {
    BN_SOURCE_HIRED,
    BN_SOURCE_LEVY,
} BnSource;

/* Fit men of one owner and kind in an army; see campaign/core/troops.h. */
typedef struct {
    BnId id;
    BnId army;
    const char *name; /* such as "Fyrd"; may be empty */
    BnId realm;
    const char *kind;
    gint64 men;
    BnSource source;
    gint64 hit_dice;     /* per man */
    gint64 rating;       /* per unit; 0 uses the rating of `kind` */
    gint64 men_per_unit; /* 0 to derive the units from men and hit dice */
} BnContingent;
BN_DECLARE_RECORD(BnContingent, contingent)
#define BN_CONTINGENT (&bn_contingent_kind)

typedef enum : int {
    BN_ABSENCE_WOUNDED,
    BN_ABSENCE_CAPTIVE,
} BnAbsenceState;

/* Wounded or captive men of a contingent or a garrison, who may return to it. */
typedef struct {
    BnId id;
    BnAbsenceState state;
    BnId army;       /* army of origin, or 0 */
    BnId settlement; /* settlement whose garrison they belong to, or 0 */
    const char *name;
    BnId realm;
    const char *kind; /* empty for a garrison's men */
    gint64 men;
    BnSource source;
    gint64 hit_dice;
    gint64 rating;
    BnId captor;
    gint64 due_day,
        due_time; /* deadline for the return of the wounded; see campaign/core/clock.h */
    BnId battle;  /* battle that caused the absence, or 0 */
    gint64 men_per_unit;
} BnAbsence;
BN_DECLARE_RECORD(BnAbsence, absence)
#define BN_ABSENCE (&bn_absence_kind)

typedef enum : int {
    BN_STATUS_FREE,
    BN_STATUS_WOUNDED,
    BN_STATUS_MORTALLY_WOUNDED,
    BN_STATUS_CAPTURED,
    BN_STATUS_DEAD,
} BnStatus;

typedef struct {
    BnId id;
    const char *name;
    BnId realm;
    const char *rank;
    const char *class;
    gint64 level;
    BnId army;
    const char *skills;
    BnStatus status;
    const char *wound;
    BnId captor;
    BnId heir;
    gint64 due_day, due_time; /* deadline for recovery from a wound; see campaign/core/clock.h */
    const char *notes;
    const char *gm_notes;
    gint64 dice_key;        /* see campaign/core/dice-key.h; 0 to use the id */
    const char *own_values; /* values of the GM's own fields; see campaign/fields */
    BnId settlement;        /* where the character lives while in no army */
} BnCharacter;
BN_DECLARE_RECORD(BnCharacter, character)
#define BN_CHARACTER (&bn_character_kind)

extern const BnKind *const bn_world_kinds[];
