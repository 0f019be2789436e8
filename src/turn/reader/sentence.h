/* Divides a sentence into clauses, and decides the status of each. */
#pragma once

#include "turn/reader/clause.h"
#include "turn/reader/pending-items.h"

typedef struct {
    BnCampaign *campaign;
    BnNameIndex *index;
    BnDiscourse discourse;
    const char *text;      /* the post, with its markup masked */
    GArray *pending_items; /* BnPendingItem */
    guint line;            /* 1-based */
    /* Nullable: a translated message that makes each further order on this line doubtful. */
    const char *doubt;
    bool follows_condition; /* a standing order on this line has a condition */
    bool is_correction;     /* an asterisk marks this line as a correction */
} BnPostState;

/* Appends the items of the sentence of `count` `terms` to the pending items of `state`. */
void bn_sentence_read(BnPostState *state, const BnOrderLanguage *language, const BnTerm *terms,
                      guint count);
/* Makes the orders before the index `first_item` doubtful that the `count` `terms` may correct, if
 * those are only names or numbers with their role words, and gave no order themselves. */
void bn_sentence_read_corrected_value(BnPostState *state, const BnTerm *terms, guint count,
                                      guint first_item);
/* Appends the items of `match`, for the bytes `start` to `end`, and updates the discourse. */
void bn_sentence_append_match(BnPostState *state, const BnClauseMatch *match, gsize start,
                              gsize end, BnOrderLink link);
/* Appends the bytes `start` to `end` as prose. `message` is nullable. */
void bn_sentence_append_prose(BnPostState *state, gsize start, gsize end, const char *message);
