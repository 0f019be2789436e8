/* Dice that players can verify: a commit-and-reveal scheme. docs/dice.md specifies the
 * construction, which published reports depend on, so it must never change. */
#pragma once

#include "rules/dice/dice.h"

constexpr int BN_TURN_KEY_LENGTH = 64;

/* A turn's key, or the hash of one, as lowercase hexadecimal digits. */
typedef struct {
    char text[BN_TURN_KEY_LENGTH + 1];
} BnTurnKey;

/* The public inputs of a battle's dice. No string is nullptr. */
typedef struct BnDiceSource {
    gint64 turn_number;
    char *key_hash;
    char *event;
    char *words[2]; /* the attacker's and the defender's; each may be empty */
} BnDiceSource;

/* Both accept nullptr. */
BnDiceSource *bn_dice_source_copy(const BnDiceSource *source);
void bn_dice_source_free(BnDiceSource *source);

/* Returns the key of turn `turn_number`. It reveals neither `seed` nor any other value derived from
 * `seed`. */
BnTurnKey bn_turn_key_derive(guint64 seed, gint64 turn_number);
/* Returns the SHA-256 hash of the text of `key`. */
BnTurnKey bn_turn_key_compute_hash(const BnTurnKey *key);
/* Parses the user input `text`, ignoring letter case and white space. */
[[nodiscard]] bool bn_turn_key_parse(const char *text, BnTurnKey *key, GError **error);

/* Returns the value in [1, sides] of the die `slot` after `rerolls` rerolls. */
int bn_dice_source_roll(const BnDiceSource *source, const BnTurnKey *key, const char *slot,
                        int rerolls, int sides);
