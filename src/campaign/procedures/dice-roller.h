/* Rolls that the GM makes by hand: a formula, or a random table. */
#pragma once

#include "campaign/procedures/table-roller.h"

typedef struct {
    const char *formula;
    BnSubject subject;   /* optional: the record that the formula reads */
    const char *purpose; /* nullable */
    BnOwnVisibility visibility;
    const GArray *typed_dice; /* nullable: gint64 values for the first dice, in order */
} BnDiceRequest;

/* Evaluates the formula of `request`, logs its dice, and chronicles its value. Fails if a typed
 * value exceeds the sides of its die, or has no die. */
[[nodiscard]] bool bn_dice_roller_roll_formula(BnCommand *command, const BnDiceRequest *request,
                                               GError **error);

/* Rolls `table` for the optional `subject`. `typed_results` (nullable) holds gint64 results for the
 * first rolls of the chain. Appends a BnTableRoll to `rolls` for each roll. */
[[nodiscard]] bool bn_dice_roller_roll_table(BnCommand *command, const BnRandomTable *table,
                                             BnSubject subject, const GArray *typed_results,
                                             GArray *rolls, GError **error);
