#include "app/session/main-windows.h"

static const BnMainWindowHooks *registered_hooks;

void bn_main_windows_register_hooks(const BnMainWindowHooks *hooks)
{
    registered_hooks = hooks;
}

BnSession *bn_main_windows_show_campaign(GtkWindow *preferred_window, BnCampaign *campaign)
{
    return registered_hooks->show_campaign(preferred_window, campaign);
}

void bn_main_windows_open_file(GtkWindow *preferred_window, GFile *file)
{
    registered_hooks->open_file(preferred_window, file);
}
