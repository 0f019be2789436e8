/* The agenda ("Due Now"): pending decisions and upcoming events. This module is read-only. */
#pragma once

#include "campaign/core/campaign.h"

/* Each comment names the record type of `id`, and the action for the item. */
typedef enum : int {
    BN_AGENDA_FALLEN,  /* BnSiege: bn_settlement_capture() */
    BN_AGENDA_BROKEN,  /* BnSiege, on the day that it broke: bn_siege_start() again */
    BN_AGENDA_MEETING, /* BnMeeting: a battle of `army` and `other_army`, or bn_meeting_dismiss() */
    BN_AGENDA_ROLL_OWED,     /* BnOwedRoll: bn_disease_resolve_owed_roll() */
    BN_AGENDA_DRAFT,         /* BnStoredBattle: open the draft */
    BN_AGENDA_HALTED,        /* BnMarch: bn_march_resume() or bn_march_cancel() */
    BN_AGENDA_DYING,         /* BnCharacter: bn_character_kill() or bn_recover_character() */
    BN_AGENDA_SUCCESSION,    /* BnSuccession: bn_character_resolve_succession() for `character` */
    BN_AGENDA_REMINDER,      /* BnReminder: edit or delete it */
    BN_AGENDA_SIEGE_DISEASE, /* BnSiege, for its defenders' next disease roll: show it */
    BN_AGENDA_SIEGE,         /* BnSiege, for the day that it falls: show it */
    BN_AGENDA_ARRIVAL,       /* BnMarch: show `army` */
    BN_AGENDA_WOUNDED, /* the first BnAbsence of an army or garrison: bn_recover_due_records() if
                          `waiting`, otherwise show `army` or `settlement` */
    BN_AGENDA_RALLY,   /* BnArmy: as for BN_AGENDA_WOUNDED */
    BN_AGENDA_HEALING, /* BnCharacter: as for BN_AGENDA_WOUNDED */
    BN_AGENDA_WORK,    /* BnWork: show `settlement` */
    BN_AGENDA_DISEASE, /* BnArmy, overcrowded, at sea or out in winter, for its next roll: show it
                        */
    BN_AGENDA_RAID,    /* BnRaid, for the day that it ends: show `army` */
} BnAgendaType;

typedef struct {
    BnAgendaType type;
    BnId id;
    bool waiting; /* true if the GM can act on it now; false for a future event */
    gint64 day;   /* the day on which the event occurs, unless `time` is set */
    gint64 time;  /* Unix seconds, for an item on the forum clock; otherwise 0 */
    BnId army, other_army, settlement, county, character; /* 0 if not applicable */
    gint64 men;
} BnAgendaItem;

/* Returns a new array of BnAgendaItem: the waiting items, then the others, earliest first. It
 * formats no text, so it is fast on any campaign. */
GArray *bn_agenda_list_items(BnCampaign *campaign, gint64 now);
/* These return the title of `item`, such as "Exeter falls", and its detail, such as "In 12 days, on
 * 3 June 878" or the pending decision. The caller frees the result. */
char *bn_agenda_format_title(BnCampaign *campaign, const BnAgendaItem *item);
char *bn_agenda_format_detail(BnCampaign *campaign, const BnAgendaItem *item, gint64 now);
