/* Builds a window's actions, shortcuts and menus from the features' action tables. */
#pragma once

#include "app/session/feature.h"

/* Returns the BnAction pointers of all features, in order. The array is never freed. */
const GPtrArray *bn_get_actions(void);
/* Returns "win.NAME". The caller frees it. */
char *bn_action_format_detailed_name(const BnAction *action);
/* Returns the translated label of `action` without its mnemonic. The caller frees it. */
char *bn_action_format_title(const BnAction *action);
/* Returns true if `action` can be activated now. `session` is nullptr for a window without a
 * campaign. */
bool bn_action_is_enabled(const BnAction *action, BnSession *session);

/* If `session` is nullptr, adds to `window` the actions that need no campaign; otherwise adds all
 * the others. */
void bn_actions_install(GtkWindow *window, BnSession *session);
GMenuModel *bn_main_menu_new(bool has_campaign);
/* Sets the menu of `button` to the enabled BN_MENU_PANEL_MORE actions for the selection, with
 * separators between groups. */
void bn_more_menu_populate(GtkMenuButton *button, BnSession *session);
