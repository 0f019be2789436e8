/* A row for one disease roll of a time advance, with its outcome and controls to override it. Emits
 * "changed" (no arguments) when the user changes a control. */
#pragma once

#include "campaign/war/disease.h"

#include <adwaita.h>

#define BN_TYPE_DISEASE_ROLL_ROW (bn_disease_roll_row_get_type())
G_DECLARE_FINAL_TYPE(BnDiseaseRollRow, bn_disease_roll_row, BN, DISEASE_ROLL_ROW, GtkBox)

/* Creates a row whose controls are initialized from `roll->choice`. */
BnDiseaseRollRow *bn_disease_roll_row_new(const BnDiseaseRoll *roll);
/* Displays the current outcome of `roll`, without changing the user's input. */
void bn_disease_roll_row_update(BnDiseaseRollRow *self, BnCampaign *campaign,
                                const BnDiseaseRoll *roll);
const char *bn_disease_roll_row_get_event(BnDiseaseRollRow *self);
/* Sets `choice` from the controls. Returns false if a number field is invalid. */
bool bn_disease_roll_row_get_choice(BnDiseaseRollRow *self, BnRollOptions *choice);
