/* Plain-text message dialogs, confirmation dialogs and toasts. This module wraps them because
 * libadwaita 1.5 replaces its message dialog API. */
#pragma once

#include <adwaita.h>

void bn_show_message(GtkWindow *parent, const char *heading, const char *body);

typedef struct {
    const char *heading;
    const char *body;
    const char *accept_label; /* label of the accept button, such as "_Delete" */
    bool destructive;
    const char *note_label; /* optional: label of a text entry that must be filled in to accept */
} BnConfirmation;

/* Called exactly once, even if the parent closes. `note` is nullptr unless the dialog has a note
 * entry and was accepted. */
typedef void (*BnConfirmationCallback)(bool accepted, const char *note, gpointer data);
void bn_show_confirmation(GtkWindow *parent, const BnConfirmation *confirmation,
                          BnConfirmationCallback callback, gpointer data);

AdwToast *bn_toast_new(const char *text);
/* Shows `text` in the toast overlay of `window` or, if it has none, of its nearest transient parent
 * with one. */
void bn_show_toast(GtkWindow *window, const char *text);

/* Makes `dialog` modal for `parent`. It is destroyed with `parent`, and Escape closes it. */
void bn_dialog_attach(GtkWindow *dialog, GtkWindow *parent);
/* Makes the Up, Down, Page Up, Page Down, Home and End keys scroll `scroller` regardless of the
 * focus. For read-only windows. */
void bn_window_add_scroll_keys(GtkWindow *window, GtkScrolledWindow *scroller);

/* Pops up `menu` from an idle callback. Use it for a menu whose model has just been set. */
void bn_menu_popup(GtkPopover *menu);
