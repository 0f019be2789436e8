/* The Restore window. A backup is always restored as a new file. */
#pragma once

#include <gtk/gtk.h>

/* Lists the backups of the campaign at `campaign_path`, or of all campaigns if it is nullptr. If
 * `needs_recovery` is true, for a corrupt or missing file, also offers recovery and salvage. */
void bn_restore_show_dialog(GtkWindow *parent, const char *campaign_path, bool needs_recovery);

/* Displays `error`, the reason that a campaign cannot be read or opened. Offers recovery if the
 * file is corrupt, or is missing and has backups. */
void bn_restore_show_error(GtkWindow *parent, const char *heading, const char *campaign_path,
                           const GError *error);
