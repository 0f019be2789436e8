/* A table of the results of a query on an on-disk log. It reads only the visible rows, and
 * refreshes automatically when the session changes.
 *
 * Signals: "selected" (gint64 id, or 0); "activated" (gint64 id). */
#pragma once

#include "app/session/session.h"
#include "app/widgets/virtual-table.h"
#include "store/query.h"

#define BN_TYPE_LOG_VIEW (bn_log_view_get_type())
G_DECLARE_FINAL_TYPE(BnLogView, bn_log_view, BN, LOG_VIEW, AdwBin)

/* Returns the newly allocated cell text for `record`, or nullptr. */
typedef char *(*BnLogCellFunc)(BnCampaign *campaign, const void *record);

/* Creates a view with the accessible name `name`. `query` is copied, including its strings. */
BnLogView *bn_log_view_new(BnSession *session, const char *name, const BnQuery *query);
void bn_log_view_set_query(BnLogView *self, const BnQuery *query);
/* These functions add a column for `field`, titled with the field's label, or a column computed by
 * `cell_func`. */
void bn_log_view_add_field(BnLogView *self, const char *field, int width_chars,
                           BnColumnFlags flags);
void bn_log_view_add_column(BnLogView *self, const char *title, BnLogCellFunc cell_func,
                            int width_chars, BnColumnFlags flags);
/* Sets the status page that is shown when the query returns no rows. */
void bn_log_view_set_empty_state(BnLogView *self, const char *icon, const char *title,
                                 const char *description);

BnId bn_log_view_get_selected_id(BnLogView *self);
/* Selects record `id` and scrolls to it, if it is in the query's results. */
void bn_log_view_select_record(BnLogView *self, BnId id);
