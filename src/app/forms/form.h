/* A dialog that runs one command. It has input rows, a live summary, and Cancel and confirm
 * buttons. BnInvocationForm connects it to a command.
 *
 * A BnFormCollectFunc copies the controls' values into the invocation. The form closes
 * once the command is committed; on failure it shows the error and stays open. */
#pragma once

#include "app/forms/picker.h"
#include "app/widgets/number-field.h"

#define BN_TYPE_FORM (bn_form_get_type())
G_DECLARE_FINAL_TYPE(BnForm, bn_form, BN, FORM, AdwWindow)

BnForm *bn_form_new(BnSession *session, const char *title, const char *confirm);
/* Sets the subtitle to `name`, the name of the record that the command affects. */
void bn_form_set_subject(BnForm *self, const char *name);
/* Shows `text` above the rows. */
void bn_form_set_description(BnForm *self, const char *text);
/* Starts a new group for the rows added next. `heading` may be nullptr. */
void bn_form_add_group(BnForm *self, const char *heading);

/* Each of these functions adds a row, uses `label` as the control's accessible name, and updates
 * the summary when the control changes. The confirm button is disabled while a visible number field
 * is invalid. */
BnNumberField *bn_form_add_number(BnForm *self, const char *label, gint64 min, gint64 max,
                                  gint64 value);
BnPicker *bn_form_add_picker(BnForm *self, const char *label, const BnKind *kind, BnId id);
GtkEditable *bn_form_add_text(BnForm *self, const char *label, const char *text);
GtkDropDown *bn_form_add_choice(BnForm *self, const char *label, const char *const *options,
                                guint selected);
GtkSwitch *bn_form_add_switch(BnForm *self, const char *label, bool active);
/* Adds `control` in a row or, if `label` is nullptr, at full width. The caller must call
 * bn_form_update_summary() when it changes. */
void bn_form_add_control(BnForm *self, const char *label, GtkWidget *control);
/* Returns the row that contains `control`, for example to hide it or set its subtitle (which is
 * markup). */
AdwActionRow *bn_form_get_control_row(gpointer control);
void bn_form_update_summary(BnForm *self);

/* Returns a newly allocated plain-text summary, or nullptr for none. An `error` replaces the
 * summary and disables the confirm button, except BN_ERROR_REFUSED, which the GM may override.
 * G_IO_ERROR_PENDING is shown without error styling. `data` is the request's data. */
typedef char *(*BnFormSummaryFunc)(BnSession *session, gpointer data, GError **error);
/* A BnFormSummaryFunc for a form that shows no summary and runs no preview. */
char *bn_form_omit_summary(BnSession *session, gpointer data, GError **error);

/* Copies the values of the controls into `data`, the request's data. It is called outside any
 * transaction, before each summary and before the command runs. An `error` is displayed like that
 * of a BnFormSummaryFunc. */
typedef bool (*BnFormCollectFunc)(gpointer data, GError **error);
void bn_form_set_collect_func(BnForm *self, BnFormCollectFunc collect_func);

/* Sets the invocation that the form previews and runs; the BnFormCollectFunc calls this. A form
 * without one changes nothing, and only calls `done` when it is confirmed. */
void bn_form_set_invocation(BnForm *self, BnInvocation *invocation);

/* Shows the form. If `summary_func` is nullptr, the form previews its invocation and shows its log
 * messages, warnings or error, so pass one if the command rolls dice that must stay hidden. The
 * request's data is freed when the form closes, and its `done` callback is called after each
 * attempt. */
void bn_form_present(BnForm *self, const BnCommandRequest *request, BnFormSummaryFunc summary_func);
/* Makes the form run its request with `job`, as bn_session_run_background_command() does. Call it
 * before bn_form_present(). */
void bn_form_set_background_job(BnForm *self, BnJob *job);
