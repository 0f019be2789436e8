/* Lists the unknown values of an import, each with a drop-down that maps it to a key or adds it to
 * the house rules. Signal: "changed" (), when the user changes a selection. */
#pragma once

#include "exchange/tables/value-mapper.h"

#include <adwaita.h>

#define BN_TYPE_VALUE_FORM (bn_value_form_get_type())
G_DECLARE_FINAL_TYPE(BnValueForm, bn_value_form, BN, VALUE_FORM, AdwPreferencesGroup)

BnValueForm *bn_value_form_new(void);
/* Passes the selections that have changed to `mapper`. */
void bn_value_form_apply_choices(BnValueForm *self, BnValueMapper *mapper);
/* Shows the unknown values of `mapper`'s last run, or hides the form if there are none. */
void bn_value_form_show_values(BnValueForm *self, const BnValueMapper *mapper,
                               const BnRuleset *rules);
