/* Records the rolls of formulas in the dice log, and their results in the chronicle. */
#pragma once

#include "campaign/core/command.h"
#include "campaign/procedures/dice-stream.h"
#include "campaign/procedures/subject.h"
#include "rules/formula/formula.h"

/* One evaluation of a formula. The dice log shows `title` and the formula with its values. */
typedef struct {
    const char *event;
    const char *slot;
    const char *title;
    BnDiceStream stream;
} BnFormulaRoll;

/* Evaluates `formula` on `record` with the dice of `roll`, and logs their sum if it rolled any. */
[[nodiscard]] bool bn_formula_roll_evaluate(BnCommand *command, BnFormulaRoll roll,
                                            BnFormula *formula, const void *record, BnValue *value,
                                            GError **error);
/* Logs `dice_total` for `roll`, with its title and `detail` as the purpose. */
void bn_formula_roll_log(BnCommand *command, const BnFormulaRoll *roll, const char *detail,
                         gint64 dice_total, BnRollOrigin origin);

/* Returns "`name`, SUBJECT", or `name` if there is no `subject`. The caller frees the result. */
char *bn_roll_format_title(BnStore *store, const char *name, BnSubject subject);
/* Returns the template of a chronicle entry about `subject` with `visibility`. An entry about a
 * record that other realms may not know is never public. */
BnEntry bn_roll_create_entry(BnStore *store, BnSubject subject, BnOwnVisibility visibility);
