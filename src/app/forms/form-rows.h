/* Specialized rows of a BnForm, and accessors for its rows. */
#pragma once

#include "app/forms/form.h"

/* Adds a frameless button below the rows. */
GtkWidget *bn_form_add_link(BnForm *form, const char *label);
/* Sets the subtitle of the row that contains `control` to the plain `text`. */
void bn_form_set_row_subtitle(gpointer control, const char *text);
void bn_form_set_row_visible(gpointer control, bool visible);
/* Calls bn_form_update_summary() from an idle callback. Use it in a "changed" handler, where a
 * preview must not be started. */
void bn_form_schedule_update(BnForm *form);

/* bn_form_add_options() adds a drop-down of the allowed values of a choice or term `field`, with
 * `key` selected. bn_options_get_selected_key() returns its selected key. */
GtkDropDown *bn_form_add_options(BnForm *form, BnCampaign *campaign, const BnField *field,
                                 const char *key);
const char *bn_options_get_selected_key(GtkDropDown *options);
