/* An integer entry that validates its text with bn_parse_integer(), with an error label below it.
 * Signal: "changed" (), after each keystroke; the setters do not emit it. */
#pragma once

#include "base/money.h"

#include <gtk/gtk.h>

#define BN_TYPE_NUMBER_FIELD (bn_number_field_get_type())
G_DECLARE_FINAL_TYPE(BnNumberField, bn_number_field, BN, NUMBER_FIELD, GtkBox)

/* Creates an empty field with the accessible name `name`. */
BnNumberField *bn_number_field_new(const char *name, gint64 min, gint64 max);
void bn_number_field_set_range(BnNumberField *self, gint64 min, gint64 max);
/* Makes empty text valid. An empty field has the value `value` and shows `placeholder`, such as
 * "Roll". */
void bn_number_field_allow_empty(BnNumberField *self, gint64 value, const char *placeholder);
GtkEntry *bn_number_field_get_entry(BnNumberField *self);

/* Sets how the value is formatted and parsed, and keeps the value. The default is
 * bn_integer_format. */
void bn_number_field_set_format(BnNumberField *self, const BnNumberFormat *format);
const BnNumberFormat *bn_number_field_get_format(BnNumberField *self);

/* Sets the value. Does not change text that already parses to `value`, so it is safe to call while
 * the user types. */
void bn_number_field_set_value(BnNumberField *self, gint64 value);
/* Stores the number in `value` (nullable). Returns false, leaving `value` unchanged, if the text is
 * not a number in range. */
bool bn_number_field_try_get_value(BnNumberField *self, gint64 *value);
/* Returns the current value or, if the text is invalid, the last valid value. */
gint64 bn_number_field_get_value(BnNumberField *self);

/* Error labels for any input control. A new label is hidden; setting `message` shows it, and
 * nullptr hides it. */
GtkWidget *bn_error_label_new(void);
void bn_error_label_set_message(GtkWidget *label, GtkWidget *control, const char *message);
