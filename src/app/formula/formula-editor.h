/* An entry for a formula. It completes names, underlines an error, and shows the value or the exact
 * distribution for a sample record that the GM chooses.
 *
 * It emits "changed" (no arguments) when its text changes, and "activate" on Enter. */
#pragma once

#include "app/session/session.h"
#include "campaign/formula/compile.h"
#include "store/records/modifier.h"

#define BN_TYPE_FORMULA_EDITOR (bn_formula_editor_get_type())
G_DECLARE_FINAL_TYPE(BnFormulaEditor, bn_formula_editor, BN, FORMULA_EDITOR, GtkWidget)

/* `label` is the accessible name of the entry; the caller shows its own visible label.
 * `placeholder` (nullable) is an example formula. */
GtkWidget *bn_formula_editor_new(BnSession *session, const char *label, const char *placeholder);
/* Sets the `kind` (nullable) of record that the formula is evaluated on, and its `options`. */
void bn_formula_editor_set_subject(BnFormulaEditor *self, const BnKind *kind,
                                   BnFormulaOptions options);
/* Makes the formula part of a modifier of `activity`. Its sample is an army without an enemy. */
void bn_formula_editor_set_activity(BnFormulaEditor *self, BnActivity activity,
                                    BnFormulaOptions options);
void bn_formula_editor_set_text(BnFormulaEditor *self, const char *text);
const char *bn_formula_editor_get_text(BnFormulaEditor *self);
/* Returns true if the text compiles, or is empty. */
bool bn_formula_editor_is_valid(BnFormulaEditor *self);
