/* The state shared by all parts of a campaign window: the campaign, the selection and the only
 * interface for running commands. Widgets store ids, never record pointers, and connect to these
 * signals:
 *
 *   "changed" (const BnChanges *, as a pointer): after a command, an undo, a redo, a write by
 *       another process or a change of view
 *   "file-checked" (): the file may have been moved, replaced or locked
 *   "selection-changed" ()
 *   "reveal" (const BnKind *, as a pointer; gint64 id): show the record on the map or its page
 *   "page-changed" (const char *name)
 *   "will-reveal" (const BnKind *), "show-page" (const char *name): the window switches pages
 *
 * An unmapped widget should only mark itself stale, and refresh when it is mapped. */
#pragma once

#include "base/job.h"
#include "commands/invocation.h"

#include <adwaita.h>

#define BN_TYPE_SESSION (bn_session_get_type())
G_DECLARE_FINAL_TYPE(BnSession, bn_session, BN, SESSION, GObject)

/* Takes ownership of `campaign`. `window` is the parent of dialogs, and `toasts` displays
 * notifications. */
BnSession *bn_session_new(BnCampaign *campaign, GtkWindow *window, AdwToastOverlay *toasts);
GtkWindow *bn_session_get_window(BnSession *self);

/* Returns the displayed campaign. Under fog of war this is a copy filtered for the viewer, so do
 * not cache it. */
BnCampaign *bn_session_get_campaign(BnSession *self);
BnStore *bn_session_get_store(BnSession *self);
/* Returns the GM's unfiltered campaign, regardless of the displayed view. */
BnCampaign *bn_session_get_source_campaign(BnSession *self);
BnStore *bn_session_get_source_store(BnSession *self);
/* Schedules a debounced check of the campaign file for external changes. The file monitor also
 * calls it. */
void bn_session_schedule_file_check(BnSession *self);
/* Takes ownership of `view` and displays it instead of the GM's campaign. nullptr restores the GM's
 * campaign. */
void bn_session_set_view(BnSession *self, BnCampaign *view);
/* Emits "changed" for the changes committed to the view's own store. */
void bn_session_emit_view_changes(BnSession *self);
/* Returns false while a view is displayed; editing controls must then be hidden or disabled. */
bool bn_session_is_editable(BnSession *self);
bool bn_session_has_map(BnSession *self);

/* Accessors for the selection. The kind is nullptr if nothing is selected. */
const BnKind *bn_session_get_selected_kind(BnSession *self);
BnId bn_session_get_selected_id(BnSession *self);
void bn_session_select_record(BnSession *self, const BnKind *kind, BnId id);
/* Selects record `id` and shows it on the map or on its page. */
void bn_session_reveal_record(BnSession *self, const BnKind *kind, BnId id);
/* Switches to the page `name`, building it if necessary. */
void bn_session_show_page(BnSession *self, const char *name);

typedef struct {
    /* Must stay valid until `free_data` is called. It is executed again after the GM accepts a
     * confirmation. */
    BnInvocation *invocation;
    const char *label; /* optional; copied: replaces the spec's label in the progress dialog */
    gpointer data;
    GDestroyNotify free_data; /* optional; always called last */
    /* Optional; called once, on the main thread. `error` is nullptr if the command was committed,
     * and G_IO_ERROR_CANCELLED if the GM cancelled. Returns true if it has displayed the error
     * itself. */
    bool (*done)(BnSession *session, const GError *error, gpointer data);
    GtkWindow *parent;     /* optional: the parent of confirmation dialogs */
    bool quiet;            /* suppresses the Undo toast */
    const char *merge_key; /* optional; copied; see bn_command_set_merge_key() */
} BnCommandRequest;

/* Runs and commits `request`, then shows an Undo toast. If the rules refuse it, shows the reason
 * and lets the GM override with a note. If it has warnings, asks for confirmation first. */
void bn_session_run_command(BnSession *self, const BnCommandRequest *request);
/* Like bn_session_run_command(), but on a worker thread with its own connection, and with a
 * cancellable progress dialog. `job` must be that of `request->invocation`; the session sets its
 * cancellable. */
void bn_session_run_background_command(BnSession *self, const BnCommandRequest *request,
                                       BnJob *job);
/* Begins a command on the GM's campaign for a preview. The caller must run, reconcile, read and
 * free it before returning to the main loop. */
[[nodiscard]] BnCommand *bn_session_begin_preview(BnSession *self, GError **error);

/* Both return true on success, and display their own errors. */
bool bn_session_undo(BnSession *self);
bool bn_session_redo(BnSession *self);

/* `text` and `heading` are plain text, not markup. */
void bn_session_show_text_toast(BnSession *self, const char *text);
void bn_session_show_error(BnSession *self, const char *heading, const GError *error);
