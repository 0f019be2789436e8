/* Converts a term to the records that it can denote in a slot: a leader to his army, a settlement
 * to its county, a pronoun to what was last mentioned. */
#pragma once

#include "turn/reader/terms.h"

/* What the preceding text of a post has established. Each record is nullable. */
typedef struct {
    BnKnownRecords *known;
    BnKnownRecord *heading_army; /* named by the heading of this block of lines */
    BnKnownRecord *army;         /* the last actor on this line, or else `heading_army` */
    BnKnownRecord *place;        /* the last county or settlement on this line */
    bool has_unnamed_army;       /* an order on this line creates an army that no order can name */
} BnDiscourse;

typedef struct {
    GPtrArray *records; /* distinct BnKnownRecords; may be empty */
    bool is_converted;  /* the term names a record of another kind */
    bool is_location;   /* the term names the location of the armies in `records` */
    bool is_guess;      /* the realm cannot know which of `records` the term denotes */
} BnReference;

/* Returns the records of the kind of `slot` that `term` can denote. A county or settlement denotes
 * the armies there only if `allows_location`. The caller unrefs `records`. */
BnReference bn_reference_resolve(const BnDiscourse *discourse, const BnFrameSlot *slot,
                                 const BnTerm *term, bool allows_location);

/* Returns a new array of the `records` that satisfy the ownership and stance options of `slot`. */
GPtrArray *bn_reference_filter_records(const BnDiscourse *discourse, const BnFrameSlot *slot,
                                       const GPtrArray *records);

/* Returns the county to which `army` is marching after the orders read so far, or nullptr. */
BnKnownRecord *bn_known_army_get_destination(const BnKnownRecord *army);
