/* The main window. It starts on the welcome page, then shows one campaign until it is closed. */
#pragma once

#include "app/session/session.h"

#define BN_TYPE_WINDOW (bn_window_get_type())
G_DECLARE_FINAL_TYPE(BnWindow, bn_window, BN, WINDOW, AdwApplicationWindow)

BnWindow *bn_window_new(void);

/* Takes ownership of `campaign` and shows it in `preferred_window` (nullable) if that is a main
 * window without a campaign, otherwise in a new window. The window owns the returned session. */
BnSession *bn_window_show_campaign(GtkWindow *preferred_window, BnCampaign *campaign);
/* Opens `file` and shows it as bn_window_show_campaign() does, or presents the window that already
 * shows it. Displays any error. */
void bn_window_open_file(GtkWindow *preferred_window, GFile *file);
