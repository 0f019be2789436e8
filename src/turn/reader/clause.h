/* Matches a clause against the frames of the grammar. Verbs, role words and names may be in any
 * order; a match is clean only if its frame accounts for every term. */
#pragma once

#include "turn/reader/binding.h"

constexpr guint BN_MAX_SENTENCE_TERMS = 64;

typedef struct {
    BnCampaign *campaign;
    const BnDiscourse *discourse;
    const BnOrderLanguage *language;
    const char *text; /* the text to which the terms refer */
    const BnTerm *terms;
    guint count; /* at most BN_MAX_SENTENCE_TERMS */
    const char
        *body; /* nullable: the text after a colon; only frames with a body slot then match */
    const BnOrderFrame *implied_frame; /* nullable: the only frame to try, without its trigger */
} BnClause;

typedef struct {
    const BnOrderFrame *frame; /* nullptr if the clause triggers no frame */
    GPtrArray *orders;         /* see bn_binding_expand(); nullptr if `frame` is */
    BnOrderProblem problem;
    const BnTerm *problem_term; /* nullable: the name that caused `problem` */
    const BnTerm *ignored_term; /* nullable: the first term for which `frame` has no use */
    guint ignored_count;
    int cost;
} BnClauseMatch;

void bn_clause_match_clear(BnClauseMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnClauseMatch, bn_clause_match_clear)

/* Returns the match with the lowest cost. Matches that tie are merged into an ambiguous one. */
BnClauseMatch bn_clause_match(const BnClause *clause);
/* Returns true if `match` ignores no term and lacks no argument. */
bool bn_clause_match_is_clean(const BnClauseMatch *match);

/* Returns the number of classes in the longest trigger of `frame` that `classes` satisfies, or 0.
 */
guint bn_order_frame_match_trigger(const BnOrderFrame *frame, BnWordClasses classes);
