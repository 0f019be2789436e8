/* Writes siege, scouting and disease results as <event-report> XML for bn_report_render(); see
 * data/schemas/event-report.xsd. Set members that do not apply to 0 or nullptr. The caller frees
 * the returned string. Dates are formatted by the campaign's calendar. */
#pragma once

#include "rules/dice/dice.h"
#include "rules/ruleset.h"

typedef enum : int {
    BN_SIEGE_EVENT_STARTED,
    BN_SIEGE_EVENT_ONGOING,
    BN_SIEGE_EVENT_BROKEN,
    BN_SIEGE_EVENT_LIFTED,
    BN_SIEGE_EVENT_FALLEN,
    BN_SIEGE_EVENT_CAPTURED,
    BN_SIEGE_EVENT_SACKED,
} BnSiegeEvent;

typedef struct {
    BnSiegeEvent event;
    const char *date;
    const char *settlement; /* the settlement's name */
    const char *besieger;
    const char *holder;
    int castle;
    int months;
    int months_needed;
    gint64 units; /* 0 omits the besiegers' strength */
    gint64 units_needed;
    gint64 captives;
    BnDie loot_die;
    gint64 loot_per_pip;
    gint64 loot;
    const char *currency;
    const char *note; /* the GM's note for an override */
} BnSiegeReport;

typedef struct {
    const char *date;
    const char *location;
    const char *scout;  /* the realm that sent the scouts */
    const char *target; /* the scouted army */
    BnScoutsOutcome outcome;
    gint64 low; /* the range reported to the player */
    gint64 high;

    /* GM-only data, written only if `for_gm` is set. */
    bool for_gm;
    BnDie die;
    int modifier;
    int accuracy_percent;
    gint64 men;
    const char *note;
} BnScoutingReport;

typedef enum : int {
    BN_DISEASE_BESIEGED,
    BN_DISEASE_BESIEGING,
    BN_DISEASE_LARGE_ARMY,
    BN_DISEASE_SHIPS,
    BN_DISEASE_CALLED, /* requested by the GM */
    BN_DISEASE_WINTER,
} BnDiseaseCause;

typedef struct {
    BnDiseaseCause cause;
    const char *date;
    const char *location;
    const char *force; /* the name of the force that rolled */
    gint64 men;
    BnDie die;           /* has no value if the roll was waived */
    int modifier;        /* the GM's modifier */
    int starvation;      /* 0 or negative */
    const GArray *terms; /* BnTerm: the conditional modifiers; nullable */
    int percent;
    gint64 lost; /* deserted + wounded + dead */
    gint64 deserted;
    BnDie wounded_die;
    int wounded_percent;
    gint64 wounded;
    gint64 dead;
    const char *note;
} BnDiseaseReport;

char *bn_siege_report_write(const BnSiegeReport *report);
char *bn_scouting_report_write(const BnScoutingReport *report);
char *bn_disease_report_write(const BnDiseaseReport *report);

/* Returns the loot amount in the siege report `text`, or 0. */
gint64 bn_siege_report_read_loot(const char *text);
