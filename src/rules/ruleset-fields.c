/* The table descriptions only; ruleset-tables.c has the functions that use them. */
#include "rules/ruleset-fields.h"

#include "base/i18n.h"

#define APPLICATION_DEFAULT "*"
#define PUBLISHED_VALUE nullptr /* the published rules give the value */
constexpr int MAX_BONUS = 1000;
#define MAX_MONEY 1000000000

#define FIELD(kind, Row, member, xml, label_text)                                                  \
    .name = (xml), .label = (label_text), .type = (kind), .offset = offsetof(Row, member)
#define NUMBER(Row, member, xml, label_text, min_value, max_value, value_source)                   \
    {FIELD(BN_RULE_NUMBER, Row, member, xml, label_text), .min = (min_value), .max = (max_value),  \
     .application_default_rows = (value_source)}
#define BONUS(Row, member, xml, label_text, value_source)                                          \
    NUMBER(Row, member, xml, label_text, -MAX_BONUS, MAX_BONUS, value_source)
#define PERCENT(Row, member, xml, label_text, value_source)                                        \
    NUMBER(Row, member, xml, label_text, 0, 100, value_source)
#define FLAG(Row, member, xml, label_text)                                                         \
    {FIELD(BN_RULE_FLAG, Row, member, xml, label_text), .max = 1}
#define CHOICE(Row, member, xml, label_text, list, last)                                           \
    {FIELD(BN_RULE_CHOICE, Row, member, xml, label_text), .max = (last), .choices = &(list)}
#define BOUND(member, xml, label_text, end, value_source)                                          \
    {FIELD(BN_RULE_BOUND, BnRange, member, xml, label_text), .min = -MAX_BONUS, .max = MAX_BONUS,  \
     .open = (end), .application_default_rows = (value_source)}
#define RANGE(value_source)                                                                        \
    BOUND(from, "from", N_("From"), BN_OPEN_LOW, value_source),                                    \
        BOUND(to, "to", N_("To"), BN_OPEN_HIGH, value_source)
#define KEY_AND_LABEL_FIELDS                                                                       \
    {FIELD(BN_RULE_TEXT, BnVocabularyEntry, label, "label", N_("Name"))},                          \
    {                                                                                              \
        FIELD(BN_RULE_KEY, BnVocabularyEntry, key, "key", N_("Key"))                               \
    }
#define FIELDS(...)                                                                                \
    .fields = (const BnRuleField[])                                                                \
    {                                                                                              \
        __VA_ARGS__, {0}                                                                           \
    }

/* The field offsets of a single-row table are relative to the whole ruleset. */
#define SINGLE(...) .shape = BN_RULES_SINGLE, FIELDS(__VA_ARGS__)
#define ROWS(member, Row)                                                                          \
    .count_offset = offsetof(BnRuleset, member), .rows_offset = BN_ROWS_OFFSET(member),            \
    .row_size = sizeof(Row)
#define KEYED(member, Row, ...)                                                                    \
    .shape = BN_RULES_KEYED, ROWS(member, Row), FIELDS(KEY_AND_LABEL_FIELDS, __VA_ARGS__)
#define BANDED(member, Row, value_source, ...)                                                     \
    .shape = BN_RULES_BANDED, ROWS(member, Row), FIELDS(RANGE(value_source), __VA_ARGS__)
#define STEPS(system)                                                                              \
    SINGLE(FLAG(BnRuleset, steps[system].on[BN_STEP_WOUNDED], "wounded", N_("Wounded and dead")),  \
           FLAG(BnRuleset, steps[system].on[BN_STEP_PURSUIT], "pursuit", N_("Pursuit")),           \
           FLAG(BnRuleset, steps[system].on[BN_STEP_CHARACTERS], "characters",                     \
                N_("Characters’ fates")),                                                          \
           FLAG(BnRuleset, steps[system].on[BN_STEP_BAGGAGE], "baggage", N_("Baggage train")))
#define PURSUIT(member)                                                                            \
    BANDED(member, BnBand, PUBLISHED_VALUE,                                                        \
           PERCENT(BnBand, value, "percent", N_("Captured (%)"), APPLICATION_DEFAULT))

const BnRuleTable bn_rule_tables[] = {
    {"unit-kinds", N_("Units"), N_("What each unit adds to its side’s rating."), BN_PART_RATINGS,
     KEYED(unit_kinds, BnUnitKind,
           NUMBER(BnUnitKind, rating, "rating", N_("Rating"), 0, MAX_BONUS, PUBLISHED_VALUE),
           FLAG(BnUnitKind, castle_only, "castle-only", N_("Only against castles")),
           FLAG(BnUnitKind, means, "means", N_("Can assault")),
           FLAG(BnUnitKind, mounted, "mounted", N_("Mounted")))},
    {"ratings", N_("Ratings"), nullptr, BN_PART_RATINGS,
     SINGLE(
         NUMBER(BnRuleset, ratings.hit_dice_per_unit, "hit-dice-per-unit", N_("Hit dice in a unit"),
                1, 100000, PUBLISHED_VALUE),
         BONUS(BnRuleset, ratings.popular_support, "popular-support", N_("Popular support"),
               PUBLISHED_VALUE),
         BONUS(BnRuleset, ratings.home_ground, "home-ground", N_("Home ground"), PUBLISHED_VALUE),
         BONUS(BnRuleset, ratings.per_castle_level, "per-castle-level",
               N_("Rating for each castle level"), PUBLISHED_VALUE),
         NUMBER(BnRuleset, ratings.victor_keeps, "victor-keeps",
                N_("Units that a victor always keeps"), 0, 1000, PUBLISHED_VALUE))},
    {"morale", N_("Morale"), nullptr, BN_PART_RATINGS,
     BANDED(morale, BnBand, PUBLISHED_VALUE,
            BONUS(BnBand, value, "rating", N_("Rating"), PUBLISHED_VALUE))},
    {"terrains", N_("Battlefield Terrain"), nullptr, BN_PART_RATINGS,
     KEYED(grounds, BnGround, BONUS(BnGround, rating, "rating", N_("Rating"), PUBLISHED_VALUE))},
    {"classes", N_("Classes"),
     N_("What a character’s level adds. A value of 0 disables that column."), BN_PART_RATINGS,
     KEYED(
         classes, BnClass,
         NUMBER(BnClass, first_point, "first-point", N_("+1 from level"), 0, 1000, PUBLISHED_VALUE),
         NUMBER(BnClass, second_point, "second-point", N_("+2 from level"), 0, 1000,
                PUBLISHED_VALUE),
         NUMBER(BnClass, levels_per_point, "levels-per-point", N_("+1 every so many levels"), 0,
                1000, PUBLISHED_VALUE),
         BONUS(BnClass, bonus, "bonus", N_("Bonus"), PUBLISHED_VALUE),
         NUMBER(BnClass, means_level, "means-level", N_("Can assault from level"), 0, 1000,
                PUBLISHED_VALUE))},
    {"skills", N_("Skills"), nullptr, BN_PART_RATINGS,
     KEYED(skills, BnSkill, BONUS(BnSkill, rating, "rating", N_("Rating"), PUBLISHED_VALUE),
           FLAG(BnSkill, castle_only, "castle-only", N_("Only against castles")),
           FLAG(BnSkill, means, "means", N_("Can assault")))},
    {"results", N_("Results"),
     /* xgettext:no-c-format */
     N_("By d20 + the attacker’s rating − the defender’s. A loss of 100% is annihilation."),
     BN_PART_RATINGS,
     BANDED(results, BnResultRow, PUBLISHED_VALUE,
            CHOICE(BnResultRow, winner, "winner", N_("Winner"), bn_role_choices, BN_NOBODY),
            PERCENT(BnResultRow, loss_percent[BN_ATTACKER], "attacker-loses",
                    N_("Attacker loses (%)"), PUBLISHED_VALUE),
            PERCENT(BnResultRow, loss_percent[BN_DEFENDER], "defender-loses",
                    N_("Defender loses (%)"), PUBLISHED_VALUE))},

    {"ranks", N_("Ranks"), N_("What a leader adds to his section’s die, alive or assassinated."),
     BN_PART_FLANKS,
     KEYED(ranks, BnRank, BONUS(BnRank, bonus, "bonus", N_("Bonus"), "huskarl"),
           BONUS(BnRank, assassinated, "assassinated", N_("If assassinated"),
                 "ealdorman rebel-leader lord swornman bannerman"))},
    {"flanks", N_("Sections"),
     N_("A section loses its base share of men, times the enemy’s score over its own."),
     BN_PART_FLANKS,
     SINGLE(NUMBER(BnRuleset, flanks.centre_one_in, "centre-one-in",
                   N_("The centre holds at least one man in"), 1, 1000, PUBLISHED_VALUE),
            NUMBER(BnRuleset, flanks.lowest_roll, "lowest-roll", N_("Lowest roll after modifiers"),
                   1, 20, PUBLISHED_VALUE),
            PERCENT(BnRuleset, flanks.loss_percent, "loss-percent", N_("Base share lost (%)"),
                    PUBLISHED_VALUE),
            PERCENT(BnRuleset, flanks.cap_percent, "cap-percent", N_("Casualty cap (%)"),
                    PUBLISHED_VALUE),
            BONUS(BnRuleset, flanks.per_castle_level, "per-castle-level",
                  N_("Bonus for each castle level"), APPLICATION_DEFAULT))},

    {"flanks-steps", N_("After a Flanks Battle"), nullptr, BN_PART_AFTERMATH,
     STEPS(BN_SYSTEM_FLANKS)},
    {"ratings-steps", N_("After a Ratings Battle"), nullptr, BN_PART_AFTERMATH,
     STEPS(BN_SYSTEM_RATINGS)},
    {"wounded", N_("Wounded and Dead"), N_("The share of casualties who are only wounded."),
     BN_PART_AFTERMATH,
     SINGLE(PERCENT(BnRuleset, wounded.percent_per_pip, "percent-per-pip",
                    N_("Wounded for each point of the roll (%)"), APPLICATION_DEFAULT),
            PERCENT(BnRuleset, wounded.min_percent, "min-percent", N_("Fewest wounded (%)"),
                    PUBLISHED_VALUE),
            PERCENT(BnRuleset, wounded.max_percent, "max-percent", N_("Most wounded (%)"),
                    PUBLISHED_VALUE),
            NUMBER(BnRuleset, wounded.rout_ratio, "rout-ratio",
                   N_("A rout is a score this many times the enemy’s"), 2, 1000, PUBLISHED_VALUE),
            BONUS(BnRuleset, wounded.rout_modifier, "rout-modifier",
                  N_("Modifier for a rout, either way"), PUBLISHED_VALUE))},
    {"rearguard", N_("Rearguard"), nullptr, BN_PART_AFTERMATH,
     SINGLE(PERCENT(BnRuleset, rearguard.sufficient_percent, "sufficient-percent",
                    /* xgettext:no-c-format */
                    N_("Sufficient from (% of the army)"), PUBLISHED_VALUE),
            PERCENT(BnRuleset, rearguard.remark_percent, "remark-percent",
                    /* xgettext:no-c-format */
                    N_("Remarked on above (% of the army)"), PUBLISHED_VALUE))},
    {"pursuit-with-rearguard", N_("Pursuit With a Rearguard"),
     N_("Unhurt survivors captured, by d20."), BN_PART_AFTERMATH, PURSUIT(pursuit_guarded)},
    {"pursuit-without-rearguard", N_("Pursuit Without a Rearguard"),
     N_("Unhurt survivors captured, by d20."), BN_PART_AFTERMATH, PURSUIT(pursuit_unguarded)},
    {"fates", N_("Characters’ Fates"), nullptr, BN_PART_AFTERMATH,
     BANDED(fates, BnBand, PUBLISHED_VALUE,
            CHOICE(BnBand, value, "fate", N_("Fate"), bn_fate_choices, BN_FATE_KILLED))},
    {"captives", N_("Captives"), nullptr, BN_PART_AFTERMATH,
     SINGLE(FLAG(BnRuleset, captives.victors_go_free, "victors-go-free",
                 N_("A captured character goes free if his side won")))},
    {"wounds", N_("Wounds"), nullptr, BN_PART_AFTERMATH,
     BANDED(wounds, BnBand, PUBLISHED_VALUE,
            CHOICE(BnBand, value, "wound", N_("Wound"), bn_wound_choices, BN_WOUND_TORSO))},
    {"baggage", N_("Baggage Train"), N_("The loser’s loot that is seized, by d20."),
     BN_PART_AFTERMATH,
     BANDED(baggage, BnBand, PUBLISHED_VALUE,
            PERCENT(BnBand, value, "percent", N_("Seized (%)"), PUBLISHED_VALUE))},

    {"levy", N_("Levy"), nullptr, BN_PART_REALMS,
     SINGLE(NUMBER(BnRuleset, levy.men_per_county, "men-per-county", N_("Men for each county"), 0,
                   1000000, PUBLISHED_VALUE))},
    {"money", N_("Money"), nullptr, BN_PART_REALMS,
     SINGLE({FIELD(BN_RULE_TEXT, BnRuleset, money.currency, "currency", N_("Currency"))})},
    {"settlement-types", N_("Settlements"),
     N_("What each settlement type starts with, and what its capture yields."), BN_PART_REALMS,
     KEYED(settlement_types, BnSettlementType,
           NUMBER(BnSettlementType, level, "level", N_("Castle level"), 0, BN_MAX_CASTLE,
                  PUBLISHED_VALUE),
           NUMBER(BnSettlementType, garrison, "garrison", N_("Garrison"), 0, BN_MAX_MEN,
                  APPLICATION_DEFAULT),
           NUMBER(BnSettlementType, loot, "loot", N_("Loot, times a d20"), 0, MAX_MONEY,
                  "minor-city"))},
    {"building", N_("Building"), nullptr, BN_PART_REALMS,
     SINGLE(NUMBER(BnRuleset, building.cost_per_level, "cost-per-level",
                   N_("Cost of a castle level"), 0, MAX_MONEY, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, building.months_per_level, "months-per-level",
                   N_("Months to build a level"), 0, 120, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, building.rebuild_cost_percent, "rebuild-cost-percent",
                   N_("Cost of rebuilding (%)"), 0, 1000, PUBLISHED_VALUE),
            NUMBER(BnRuleset, building.rebuild_time_percent, "rebuild-time-percent",
                   N_("Time to rebuild (%)"), 0, 1000, APPLICATION_DEFAULT))},

    {"siege", N_("Sieges"), nullptr, BN_PART_WAR,
     SINGLE(NUMBER(BnRuleset, siege.units_per_level, "units-per-level",
                   N_("Units needed for each castle level"), 0, 1000, PUBLISHED_VALUE),
            NUMBER(BnRuleset, siege.months_per_level, "months-per-level",
                   N_("Months of siege for each castle level"), 1, 120, PUBLISHED_VALUE),
            NUMBER(BnRuleset, siege.stores_months, "stores-months", N_("Months of stores"), 0, 1200,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, siege.starvation_penalty, "starvation-penalty",
                   N_("Penalty for each month without stores"), 0, 20, PUBLISHED_VALUE),
            FLAG(BnRuleset, siege.besiegers_roll, "besiegers-roll",
                 N_("Besiegers roll for disease too")))},
    {"attrition", N_("Disease and Starvation"), N_("Men lost in a month, by d20 and modifiers."),
     BN_PART_WAR,
     BANDED(attrition, BnBand, APPLICATION_DEFAULT,
            PERCENT(BnBand, value, "percent", N_("Lost (%)"), APPLICATION_DEFAULT))},
    {"disease", N_("Large Armies and Ships"), nullptr, BN_PART_WAR,
     SINGLE(NUMBER(BnRuleset, disease.large_army, "large-army",
                   N_("A host rolls if it has more men than"), 0, BN_MAX_MEN, PUBLISHED_VALUE),
            PERCENT(BnRuleset, disease.deserter_percent, "deserter-percent",
                    N_("Losses who are deserters (%)"), APPLICATION_DEFAULT))},
    {"march", N_("Marches"), nullptr, BN_PART_WAR,
     SINGLE(NUMBER(BnRuleset, march.foot_km, "foot-km", N_("On foot (km a day)"), 1, 10000,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, march.mounted_km, "mounted-km", N_("Mounted (km a day)"), 1, 10000,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, march.ship_km, "ship-km", N_("By ship (km a day)"), 1, 10000,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, march.unmapped_km, "unmapped-km",
                   N_("Between neighbours with no shapes (km)"), 1, 10000, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, march.road_percent, "road-percent", N_("Speed along a road (%)"), 100,
                   1000, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, march.river_days, "river-days",
                   N_("Days to cross a river with no road"), 0, 100, APPLICATION_DEFAULT))},
    {"county-terrains", N_("County Terrain"), nullptr, BN_PART_WAR,
     KEYED(county_terrains, BnCountyTerrain,
           NUMBER(BnCountyTerrain, speed_percent, "speed-percent", N_("Marching speed (%)"), 1,
                  1000, APPLICATION_DEFAULT))},
    {"raids", N_("Raids"), nullptr, BN_PART_WAR,
     SINGLE(NUMBER(BnRuleset, raids.days, "days", N_("Days that a raid takes"), 1, 1000,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, raids.loot, "loot", N_("Loot, times a d20"), 0, MAX_MONEY,
                   APPLICATION_DEFAULT),
            NUMBER(BnRuleset, raids.ravaged_months, "ravaged-months",
                   N_("Months that the county stays ravaged"), 1, 1200, APPLICATION_DEFAULT))},
    {"seasons", N_("Seasons"),
     N_("The speeds apply on land and at sea. The calendar gives each month its season."),
     BN_PART_WAR,
     SINGLE(FLAG(BnRuleset, seasons.enabled, "enabled", N_("Play with seasons")),
            NUMBER(BnRuleset, seasons.spring_percent, "spring-percent", N_("Speed in spring (%)"),
                   1, 1000, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, seasons.summer_percent, "summer-percent", N_("Speed in summer (%)"),
                   1, 1000, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, seasons.autumn_percent, "autumn-percent", N_("Speed in autumn (%)"),
                   1, 1000, APPLICATION_DEFAULT),
            NUMBER(BnRuleset, seasons.winter_percent, "winter-percent", N_("Speed in winter (%)"),
                   1, 1000, APPLICATION_DEFAULT),
            FLAG(BnRuleset, seasons.winter_disease, "winter-disease",
                 N_("Armies in the open roll for disease in winter")))},
    {"scouting", N_("Scouting"),
     /* xgettext:no-c-format */
     N_("By d20 and modifier. An accuracy of 100% is the exact number."), BN_PART_WAR,
     BANDED(scouting, BnScoutingRow, PUBLISHED_VALUE,
            CHOICE(BnScoutingRow, outcome, "outcome", N_("Outcome"), bn_scouts_choices,
                   BN_SCOUTS_REPORT),
            PERCENT(BnScoutingRow, accuracy_percent, "accuracy-percent", N_("Accuracy (%)"),
                    PUBLISHED_VALUE))},
    {"scouts", N_("What Players Are Told"),
     N_("A range’s width can reveal the true number, so its ends are rounded outward."),
     BN_PART_WAR,
     SINGLE(NUMBER(BnRuleset, scouts.significant_figures, "significant-figures",
                   N_("Significant figures (0 for no rounding)"), 0, 9, PUBLISHED_VALUE))},
    {"recovery", N_("Recovery"), nullptr, BN_PART_WAR,
     SINGLE(
         NUMBER(BnRuleset, recovery.wounded_days, "wounded-days",
                N_("At a table, the wounded return after (game days)"), 0, 10000, PUBLISHED_VALUE),
         NUMBER(BnRuleset, recovery.scattered_year_percent, "scattered-year-percent",
                /* xgettext:no-c-format */
                N_("At a table, an army is scattered for (% of a year)"), 0, 1000, PUBLISHED_VALUE),
         NUMBER(BnRuleset, recovery.wounded_hours, "wounded-hours",
                N_("On a forum, the wounded return after (real hours)"), 0, 100000,
                PUBLISHED_VALUE),
         NUMBER(BnRuleset, recovery.scattered_hours, "scattered-hours",
                N_("On a forum, an army is scattered for (real hours)"), 0, 100000,
                PUBLISHED_VALUE))},
    {0},
};
