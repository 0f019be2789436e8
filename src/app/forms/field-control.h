/* An input control for one field of a record, selected by the field's type, with an error label
 * below it.
 *
 * Signals: "changed" (), after each keystroke or selection;
 * "committed" (), after a selection, Enter or loss of focus. */
#pragma once

#include "app/forms/picker.h"

#define BN_TYPE_FIELD_CONTROL (bn_field_control_get_type())
G_DECLARE_FINAL_TYPE(BnFieldControl, bn_field_control, BN, FIELD_CONTROL, GtkBox)

/* Creates an empty control for `field`. */
BnFieldControl *bn_field_control_new(BnSession *session, const BnField *field);
const BnField *bn_field_control_get_field(BnFieldControl *self);
/* Returns the inner input widget, such as an entry, picker or switch. */
GtkWidget *bn_field_control_get_widget(BnFieldControl *self);

/* Displays the field's value in `record`, and clears the error and the dirty state. */
void bn_field_control_load_value(BnFieldControl *self, const void *record);
/* Returns the control's value in the text format of bn_edit_set_from_text(). The caller frees it.
 */
char *bn_field_control_dup_text(BnFieldControl *self);
/* Returns true if the user has changed the value since it was last loaded or committed. */
bool bn_field_control_is_dirty(BnFieldControl *self);
/* Emits "committed" if the control is dirty. */
void bn_field_control_commit(BnFieldControl *self);
/* Shows `message` below the control, or clears the error if `message` is nullptr. */
void bn_field_control_set_error(BnFieldControl *self, const char *message);
