/* Shows campaigns in main windows, for the folders below window.c. */
#pragma once

#include "app/session/session.h"

typedef struct {
    BnSession *(*show_campaign)(GtkWindow *preferred_window, BnCampaign *campaign);
    void (*open_file)(GtkWindow *preferred_window, GFile *file);
} BnMainWindowHooks;

/* Called by the class initializer of BnWindow, so before any main window exists. `hooks` must be
 * static. */
void bn_main_windows_register_hooks(const BnMainWindowHooks *hooks);

/* These call bn_window_show_campaign() and bn_window_open_file(); see app/window.h. */
BnSession *bn_main_windows_show_campaign(GtkWindow *preferred_window, BnCampaign *campaign);
void bn_main_windows_open_file(GtkWindow *preferred_window, GFile *file);
