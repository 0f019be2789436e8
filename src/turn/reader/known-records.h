/* The records that one realm may know, with only the values that it may know. This is the reader's
 * only source of facts about the campaign, apart from the authority check. */
#pragma once

#include "campaign/core/campaign.h"

typedef struct BnKnownRecord BnKnownRecord;

/* A link is nullptr if it is unset or withheld. */
struct BnKnownRecord {
    const BnKind *kind;
    BnId id;          /* the GM's id; 0 for an army that an order of the post will create */
    const char *name; /* "" for an army whose name the realm has not learnt */
    BnKnownRecord *realm, *county; /* a realm and a county refer to themselves */
    BnKnownRecord *army;           /* of a character */
    /* Of an army */
    BnKnownRecord *commander, *besieged_settlement, *destination;
    BnKnownRecord *ordered_destination; /* set by a march order of the post being read */
    bool is_uncertain;                  /* the order that creates it is doubtful */
    GPtrArray *settlements;             /* of a county; nullable */
    bool is_friendly;                   /* of a realm */
    guint word_count;                   /* of the name; see name-index.h */
};

typedef struct {
    BnKnownRecord *realm; /* the viewer */
    BnKnownRecord *ruler; /* its free character of the highest rank; nullable */
    GPtrArray *records;   /* owns all BnKnownRecords */
    GPtrArray *armies;    /* the viewer's own first, then in an order that reveals no id */
    GHashTable *by_record;
    GHashTable *battle_side_names; /* a set; nullptr until it is first needed */
    BnStore *store;
    GStringChunk *strings;
} BnKnownRecords;

/* Collects what `realm` may know of the GM's `campaign`. Valid until `campaign` next changes. */
BnKnownRecords *bn_known_records_new(BnCampaign *campaign, BnId realm);
/* Collects only `realm`, its armies and their counties, in time proportional to their number. */
BnKnownRecords *bn_known_records_new_for_own_armies(BnCampaign *campaign, BnId realm);
void bn_known_records_free(BnKnownRecords *known);

/* Returns the record with the GM's `id`, or nullptr if it is missing or unknown to the viewer. */
BnKnownRecord *bn_known_records_find(const BnKnownRecords *known, const BnKind *kind, BnId id);
/* Returns true if the words of `name` are in the name of a foreign side in a battle whose details
 * the viewer knows. The result does not depend on the present state of any army. */
bool bn_known_records_has_battle_side(BnKnownRecords *known, const char *name);
/* Adds an army of the viewer that does not exist yet. `county` is nullable. */
BnKnownRecord *bn_known_records_add_future_army(BnKnownRecords *known, const char *name,
                                                BnKnownRecord *county);
/* Reverts the effects of a post: future armies and ordered destinations. */
void bn_known_records_reset(BnKnownRecords *known);
