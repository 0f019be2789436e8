/* A dialog with a list of rows, each with its own buttons. The list is rebuilt after each change to
 * the campaign. */
#pragma once

#include "app/war/action-button.h"

#define BN_TYPE_LIST_DIALOG (bn_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(BnListDialog, bn_list_dialog, BN, LIST_DIALOG, AdwWindow)

typedef struct {
    const char *title;
    const char *empty_title, *empty_hint;
    void (*fill)(BnListDialog *list, BnSession *session, BnId subject);
    BnId subject;
    BnIdAction add;        /* optional: the Add button's action, called with ID 0 */
    const char *add_label; /* optional: the Add button's label */
} BnListDialogConfig;

void bn_list_dialog_present(BnSession *session, const BnListDialogConfig *config);

/* These are called from `fill`, and take plain text. A heading is shown only if a row follows it.
 * Rows beyond the page size are hidden until Show More is clicked, and buttons are omitted while
 * the session is read-only. */
void bn_list_dialog_add_heading(BnListDialog *self, const char *heading);
void bn_list_dialog_add_row(BnListDialog *self, const char *title, const char *subtitle);
/* Adds a button to the last row. Returns nullptr if the button is omitted. */
GtkWidget *bn_list_dialog_add_button(BnListDialog *self, const char *label, BnIdAction action,
                                     BnId id);
