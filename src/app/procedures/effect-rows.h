/* The rows of a BnForm for formulas and for an effect. */
#pragma once

#include "app/forms/form.h"
#include "app/formula/formula-editor.h"

/* Adds a full-width formula editor with `text` below the heading `label`. */
BnFormulaEditor *bn_form_add_formula_editor(BnForm *form, BnSession *session, const char *label,
                                            const char *placeholder, const char *text);
/* Shows or hides `editor`, from bn_form_add_formula_editor(), with its heading. */
void bn_form_set_formula_visible(BnFormulaEditor *editor, bool visible);
/* Adds a drop-down of the labels of `choices`. */
GtkDropDown *bn_form_add_choice_list(BnForm *form, const char *label, const BnChoice *choices,
                                     guint selected);

typedef struct {
    BnSession *session;
    GtkDropDown *target;
    GStrv paths; /* the target of each item of `target`; the first is "" */
    BnFormulaEditor *formula;
} BnEffectRows;

/* Adds the rows of the effect `target` and `formula` on a subject of `kind` to `form`. */
void bn_effect_rows_init(BnEffectRows *self, BnForm *form, BnSession *session, const BnKind *kind,
                         const char *target, const char *formula);
void bn_effect_rows_clear(BnEffectRows *self);
/* Offers the targets of `kind`, and keeps the selected one if it is among them. */
void bn_effect_rows_set_kind(BnEffectRows *self, const BnKind *kind);
/* Appends the assignments of "target" and "formula" to `invocation`, an "add" or "edit" command.
 * Fails with G_IO_ERROR_PENDING while the formula is missing or invalid. */
[[nodiscard]] bool bn_effect_rows_collect(const BnEffectRows *self, BnInvocation *invocation,
                                          GError **error);

/* Replaces `*invocation` with a command that edits the record `id` of `kind`, or adds one if `id`
 * is 0. */
void bn_invocation_reset_for_record(BnInvocation **invocation, const BnKind *kind, BnId id);
/* Appends the assignment of the record that `picker` selects to the link `field`. */
void bn_invocation_assign_picker(BnInvocation *invocation, const char *field, BnPicker *picker);
