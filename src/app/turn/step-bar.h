/* The steps of a turn as buttons, of which the next is emphasized. */
#pragma once

#include "app/session/session.h"

typedef enum : int {
    BN_STEP_PASTE,
    BN_STEP_SETTLE,
    BN_STEP_APPLY,
    BN_STEP_ADVANCE,
    BN_STEP_FIGHT,
    BN_STEP_CLOSE,
    BN_STEP_DISPATCH, /* has no button in the bar */
} BnTurnStep;

/* Creates the bar. Its buttons activate the actions "turn.paste", "turn.settle", "turn.apply",
 * "turn.advance", "turn.fight" and "turn.close". */
GtkWidget *bn_step_bar_new(void);
/* Updates `bar` and those actions of `page` for the open turn, whose BnRealmTurns are `realms`, and
 * returns the next step. */
BnTurnStep bn_step_bar_update(GtkWidget *bar, GtkWidget *page, BnCampaign *campaign,
                              const GArray *realms);
/* Opens the battle of the first meeting that waits for the GM. */
void bn_fight_next_battle(BnSession *session);
