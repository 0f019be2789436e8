/* Named dice. A die's value is a pure function of (seed, event, slot, rerolls), so correcting an
 * input, or undoing and retrying, yields the same dice, and a preview consumes no random state. */
#pragma once

#include <glib.h>

constexpr int BN_D20 = 20;

typedef enum : int {
    BN_DIE_ROLLED,
    BN_DIE_MANUAL,
    BN_DIE_REROLLED,
} BnDieOrigin;

/* The keys "rolled", "typed" and "rerolled", indexed by BnDieOrigin and terminated by nullptr. */
extern const char *const bn_die_origin_keys[];

/* A die. A zeroed struct is a die that has not been rolled. */
typedef struct {
    int value; /* at least 1; 0 until rolled or entered manually */
    BnDieOrigin origin;
    int rerolls;
} BnDie;

/* Returns a number in [0, n), for n > 0. The result does not reveal `seed`. */
guint64 bn_dice_draw(guint64 seed, const char *event, const char *slot, int rerolls, guint64 n);
/* Returns a number in [1, sides]. */
int bn_dice_roll(guint64 seed, const char *event, const char *slot, int rerolls, int sides);

/* Rolls `die` unless it has a value already. */
void bn_die_roll(BnDie *die, guint64 seed, const char *event, const char *slot, int sides);
/* Discards the value of `die`, increments its reroll count and rolls it again. */
void bn_die_reroll(BnDie *die, guint64 seed, const char *event, const char *slot, int sides);
/* Sets a `value` that the GM entered; 0 clears `die`. The reroll count is unchanged. */
void bn_die_set_manual_value(BnDie *die, int value);
