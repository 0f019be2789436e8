/* Named dice in bulk. One named draw gives the key of an event, from which a counter-based
 * generator derives any number of dice. A named draw for each die would take a hundred times as
 * long. */
#pragma once

#include "campaign/core/campaign.h"

/* A copy of a stream repeats the dice of the original. */
typedef struct {
    guint64 key;
    gint64 die_count; /* the number of dice rolled so far */
    gint64 total;     /* their sum */
} BnDiceStream;

/* Returns the stream of the dice event named `event`. */
BnDiceStream bn_dice_stream_from_event(BnCampaign *campaign, const char *event);
/* Returns the independent substream `index` of `parent`. It does not depend on the dice that have
 * been rolled from `parent`. */
BnDiceStream bn_dice_stream_derive(const BnDiceStream *parent, gint64 index);
/* Returns the next die, in [1, `sides`], of the BnDiceStream `stream`. This is a
 * BnFormulaDice.roll. */
int bn_dice_stream_roll(int sides, gpointer stream);
