/* All tables and numbers of the rules. A ruleset is plain data without pointers, so it can be
 * copied by assignment. xml/ruleset-xml.h reads and writes it; rules/ruleset-fields.h describes its
 * fields. */
#pragma once

#include <glib.h>

constexpr int BN_MAX_ROWS = 64;
constexpr int BN_KEY_SIZE = 64;
constexpr int BN_MAX_CASTLE = 10;
constexpr int BN_MAX_MEN = 100000000; /* per side */

#define BN_RULE_TABLE(Row)                                                                         \
    struct {                                                                                       \
        int n;                                                                                     \
        Row rows[BN_MAX_ROWS];                                                                     \
    }

typedef enum : int {
    BN_SYSTEM_FLANKS,
    BN_SYSTEM_RATINGS,
    BN_N_SYSTEMS,
} BnSystem;

typedef enum : int {
    BN_ATTACKER,
    BN_DEFENDER,
    BN_NOBODY, /* as a winner, means a draw */
} BnRole;
constexpr int BN_N_SIDES = 2;

typedef enum : int {
    BN_STEP_WOUNDED,
    BN_STEP_PURSUIT,
    BN_STEP_CHARACTERS,
    BN_STEP_BAGGAGE,
    BN_N_STEPS,
} BnStep;

typedef enum : int {
    BN_FATE_FREE,
    BN_FATE_CAPTURED,
    BN_FATE_WOUNDED,
    BN_FATE_MORTALLY_WOUNDED,
    BN_FATE_KILLED,
} BnFate;

typedef enum : int {
    BN_WOUND_HEAD,
    BN_WOUND_ARM,
    BN_WOUND_LEG,
    BN_WOUND_TORSO,
} BnWound;

typedef enum : int {
    BN_SCOUTS_CAPTURED,
    BN_SCOUTS_NO_NEWS,
    BN_SCOUTS_REPORT,
} BnScoutsOutcome;

/* The file keys and display labels of an enumeration's values. */
typedef struct {
    const char *const *keys;   /* terminated by nullptr */
    const char *const *labels; /* untranslated; use bn_choices_get_label() */
} BnChoices;

extern const BnChoices bn_system_choices; /* "flanks", "ratings" */
extern const BnChoices bn_role_choices;   /* "attacker", "defender", "none" */
extern const BnChoices bn_step_choices;
extern const BnChoices bn_fate_choices;
extern const BnChoices bn_wound_choices;
extern const BnChoices bn_scouts_choices;
extern const BnChoices bn_yes_no_choices; /* "false", "true" */

const char *bn_choices_get_label(const BnChoices *choices, int value);

/* ---- Rows looked up by key ---- */

typedef struct {
    char key[BN_KEY_SIZE];
    char label[BN_KEY_SIZE]; /* the GM's custom label, or empty; see bn_vocabulary_entry_get_label()
                              */
} BnVocabularyEntry;

typedef struct {
    BnVocabularyEntry word;
    int rating;
    gboolean castle_only; /* the rating counts only against a castle */
    gboolean mounted;     /* marches at the mounted speed */
    gboolean means;       /* can assault a castle */
} BnUnitKind;

typedef struct {
    BnVocabularyEntry word;
    int rating;
} BnGround; /* a battlefield's rating modifier; `terrain` in a battle file */

typedef struct {
    BnVocabularyEntry word;
    int first_point;      /* the level that gives +1; 0 for never */
    int second_point;     /* the level that gives a second +1 */
    int levels_per_point; /* +1 for each started group of this many levels; 0 for none */
    int bonus;
    int means_level; /* the level from which it can assault a castle; 0 for never */
} BnClass;

typedef struct {
    BnVocabularyEntry word;
    int rating;
    gboolean castle_only;
    gboolean means;
} BnSkill;

typedef struct {
    BnVocabularyEntry word;
    int bonus;
    int assassinated; /* replaces `bonus` if the leader is assassinated; negative */
} BnRank;

typedef struct {
    BnVocabularyEntry word;
    int level;
    int garrison;
    int loot; /* multiplied by a d20; 0 for none */
} BnSettlementType;

typedef struct {
    BnVocabularyEntry word;
    int speed_percent; /* at least 1 */
} BnCountyTerrain;

/* ---- Rows looked up by number ---- */

#define BN_OPEN_LOW G_MININT
#define BN_OPEN_HIGH G_MAXINT

typedef struct {
    int from; /* both bounds are inclusive; either may be open */
    int to;
} BnRange;

typedef struct {
    BnRange range;
    int value;
} BnBand;

typedef struct {
    BnRange range;
    BnRole winner;
    int loss_percent[BN_N_SIDES]; /* 100 is annihilation */
} BnResultRow;

typedef struct {
    BnRange range;
    BnScoutsOutcome outcome;
    int accuracy_percent; /* 100 is the exact number */
} BnScoutingRow;

typedef BN_RULE_TABLE(BnBand) BnBands;

typedef struct BnRuleset {
    /* The ratings system */
    struct {
        int hit_dice_per_unit;
        int popular_support;
        int home_ground;
        int per_castle_level;
        int victor_keeps; /* minimum units that a victor retains */
    } ratings;
    BN_RULE_TABLE(BnUnitKind) unit_kinds;
    BnBands morale; /* the values are rating modifiers */
    BN_RULE_TABLE(BnGround) grounds;
    BN_RULE_TABLE(BnClass) classes;
    BN_RULE_TABLE(BnSkill) skills;
    BN_RULE_TABLE(BnResultRow) results;

    /* The flanks system */
    struct {
        int centre_one_in; /* the centre holds at least 1/`centre_one_in` of the line */
        int lowest_roll;
        int loss_percent; /* a section's loss at equal scores */
        int cap_percent;
        int per_castle_level;
    } flanks;
    BN_RULE_TABLE(BnRank) ranks;

    /* The aftermath */
    struct {
        gboolean on[BN_N_STEPS];
    } steps[BN_N_SYSTEMS];
    struct {
        int percent_per_pip;
        int min_percent;
        int max_percent;
        int rout_ratio;
        int rout_modifier;
    } wounded;
    struct {
        int sufficient_percent;
        int remark_percent;
    } rearguard;
    BnBands pursuit_guarded;   /* percent captured */
    BnBands pursuit_unguarded; /* percent captured */
    struct {
        gboolean victors_go_free;
    } captives;
    BnBands fates;   /* BnFate */
    BnBands wounds;  /* BnWound */
    BnBands baggage; /* percent seized */

    /* The campaign */
    BN_RULE_TABLE(BnScoutingRow) scouting;
    struct {
        int significant_figures; /* of the range reported to players; 0 for no rounding */
    } scouts;
    struct {
        int men_per_county;
    } levy;
    struct {
        char currency[BN_KEY_SIZE]; /* may be empty; use bn_ruleset_get_currency() */
    } money;
    BN_RULE_TABLE(BnSettlementType) settlement_types;
    struct {
        int units_per_level;
        int months_per_level;
        int stores_months;
        int starvation_penalty; /* positive; subtracted from the roll for each month without stores
                                 */
        gboolean besiegers_roll;
    } siege;
    struct {
        int cost_per_level;
        int months_per_level;
        int rebuild_cost_percent;
        int rebuild_time_percent;
    } building;
    BnBands attrition; /* percent lost */
    struct {
        int large_army; /* more men than this at one location roll for disease each month */
        int deserter_percent;
    } disease;
    struct {
        int foot_km; /* per day */
        int mounted_km;
        int ship_km;
        int unmapped_km;  /* distance between neighbours if one has no shape */
        int road_percent; /* speed along a road, whatever the terrain */
        int river_days;   /* added for crossing a river with no road */
    } march;
    BN_RULE_TABLE(BnCountyTerrain) county_terrains;
    struct {
        int days;
        int loot; /* in whole units of money, for each point of a d20 */
        int ravaged_months;
    } raids;
    struct {
        gboolean enabled;
        int spring_percent, summer_percent, autumn_percent, winter_percent; /* of normal speed */
        gboolean winter_disease;
    } seasons;
    struct {
        int wounded_days;           /* for the table clock */
        int scattered_year_percent; /* percentage of the calendar's year */
        int wounded_hours;          /* for the forum clock */
        int scattered_hours;
    } recovery;

    /* Set only in the rules of a version 1 report, and never serialized. Units are then rounded
     * per pool, losses are proportional across a pool or a side, any number of men gives the means
     * of assault, and a trapped loser has no wounded roll. */
    bool legacy_arithmetic;
} BnRuleset;

/* The offset of the rows of `table` in BnRuleset. Each table starts with its count, and every row
 * type has the alignment of int. */
#define BN_ROWS_OFFSET(table) (offsetof(BnRuleset, table) + offsetof(BnBands, rows))

BnRuleset *bn_ruleset_copy(const BnRuleset *rules);
void bn_ruleset_free(BnRuleset *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnRuleset, bn_ruleset_free)

/* Returns the GM's currency name, or else the translation of "shillings". */
const char *bn_ruleset_get_currency(const BnRuleset *rules);

/* These three return the value or row for a roll. A roll beyond either end of the table uses the
 * row at that end. */
int bn_bands_lookup_value(const BnBands *bands, gint64 roll);
const BnResultRow *bn_ruleset_lookup_result(const BnRuleset *rules, gint64 total);
const BnScoutingRow *bn_ruleset_lookup_scouting(const BnRuleset *rules, gint64 roll);

/* ---- Vocabularies: the tables whose keys records refer to ---- */

typedef enum : int {
    BN_VOCABULARY_UNIT_KINDS,
    BN_VOCABULARY_RANKS,
    BN_VOCABULARY_CLASSES,
    BN_VOCABULARY_SKILLS,
    BN_VOCABULARY_SETTLEMENT_TYPES,
    BN_VOCABULARY_COUNTY_TERRAINS,
    BN_VOCABULARY_GROUNDS,
    BN_N_VOCABULARIES,
} BnVocabulary;

/* The returned strings and rows are owned by `rules`. */
int bn_vocabulary_get_count(const BnRuleset *rules, BnVocabulary vocabulary);
const char *bn_vocabulary_get_key(const BnRuleset *rules, BnVocabulary vocabulary, int index);
const char *bn_vocabulary_get_label(const BnRuleset *rules, BnVocabulary vocabulary, int index);
bool bn_vocabulary_has_custom_label(const BnRuleset *rules, BnVocabulary vocabulary, int index);
/* Returns the index of the entry whose key or label matches `input_text` (such as "Minor City"), or
 * -1. `input_text` may be nullptr. */
int bn_vocabulary_find_index(const BnRuleset *rules, BnVocabulary vocabulary,
                             const char *input_text);
/* Returns the key that matches `input_text`. Otherwise returns nullptr, with an error that quotes
 * `input_text` and lists the keys. */
[[nodiscard]] const char *bn_vocabulary_parse(const BnRuleset *rules, BnVocabulary vocabulary,
                                              const char *input_text, GError **error);
/* Returns the label for `key`, or `key` itself if `rules` does not define it. */
const char *bn_vocabulary_get_label_for_key(const BnRuleset *rules, BnVocabulary vocabulary,
                                            const char *key);
/* Returns the GM's custom label, else the built-in translated label, else the key. */
const char *bn_vocabulary_entry_get_label(const BnVocabularyEntry *word);

/* Each returns the row for `key`, or nullptr if `key` is nullptr or unknown. */
const BnUnitKind *bn_ruleset_find_unit_kind(const BnRuleset *rules, const char *key);
const BnRank *bn_ruleset_find_rank(const BnRuleset *rules, const char *key);
const BnClass *bn_ruleset_find_class(const BnRuleset *rules, const char *key);
const BnGround *bn_ruleset_find_ground(const BnRuleset *rules, const char *key);
const BnSettlementType *bn_ruleset_find_settlement_type(const BnRuleset *rules, const char *key);
const BnCountyTerrain *bn_ruleset_find_county_terrain(const BnRuleset *rules, const char *key);
