/* Army ids are allocated sequentially, including to secret armies, so a die derived from an id
 * would depend on actions hidden from its viewer. Dice events identify an army by its dice key
 * instead. */
#pragma once

#include "campaign/core/command.h"

/* The number that stands for the army `army_id` in an event name. It is derived from the army's
 * realm and first name. It equals `army_id` for an army of the initial world or
 * of format 1, and if there is no such army. Two armies may share a key. A secret army's is
 * negated, so that its rolls never count among those of a known namesake. */
gint64 bn_army_get_dice_key(BnStore *store, BnId army_id);

/* Assigns a key to each army and character added by the writes starting at index `first_write`. */
void bn_dice_keys_assign(BnCommand *command, guint first_write);
