#include "app/history/history.h"
#include "app/session/feature.h"
#include "commands/availability.h"

static const BnAction actions[] = {
    {"add-note", N_("Add a Note to the Chronicle…"), bn_entry_add_note,
     .menu_location = BN_MENU_NONE},
    {"replay", N_("_Replay the War"), bn_time_slider_open, .menu_location = BN_MENU_VIEW,
     .accel = "<Control>h"},
    {"reckon-army", N_("Why This Many Men?"), bn_show_troop_history,
     .menu_location = BN_MENU_PANEL_MORE, .kind = BN_ARMY,
     .is_available = bn_target_are_accounts_known, .read_only = true},
    {"reckon-realm", N_("Why This Many Men?"), bn_show_troop_history,
     .menu_location = BN_MENU_PANEL_MORE, .kind = BN_REALM,
     .is_available = bn_target_are_accounts_known, .read_only = true},
    {"reckon-garrison", N_("Why This Garrison?"), bn_show_troop_history,
     .menu_location = BN_MENU_PANEL_MORE, .kind = BN_SETTLEMENT,
     .is_available = bn_target_are_accounts_known, .read_only = true},
    {0},
};

static const BnPage pages[] = {
    {"chronicle", N_("Chronicle"), "document-open-recent-symbolic", 60, bn_chronicle_page_new,
     .record_kind = BN_ENTRY, .hides_side_panel = true},
    {0},
};

const BnFeature bn_history_feature = {
    .actions = actions,
    .pages = pages,
    .persistent_widgets = (const BnPersistentWidget[]){{bn_time_slider_new, BN_SLOT_BOTTOM}, {0}},
};
