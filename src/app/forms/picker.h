/* A button that selects one record from a searchable list. Emits "picked" (no arguments) when the
 * user selects a different record. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_PICKER (bn_picker_get_type())
G_DECLARE_FINAL_TYPE(BnPicker, bn_picker, BN, PICKER, AdwBin)

typedef bool (*BnRecordFilter)(BnCampaign *campaign, const void *record, gpointer data);

/* Creates a picker for records of `kind`. `name` is its accessible name. */
BnPicker *bn_picker_new(BnSession *session, const BnKind *kind, const char *name);
/* Adds an option with the text `label` that selects no record (ID 0). */
void bn_picker_allow_none(BnPicker *self, const char *label);
/* Sets the text displayed instead of "Choose…" while no record is selected. */
void bn_picker_set_prompt(BnPicker *self, const char *prompt);
/* Sets a predicate that is called for each record whenever the list opens. Records for which it
 * returns false are omitted. */
void bn_picker_set_filter(BnPicker *self, BnRecordFilter filter, gpointer data);

BnId bn_picker_get_id(BnPicker *self);
void bn_picker_set_id(BnPicker *self, BnId id);
