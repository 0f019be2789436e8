#include "app/players/players.h"
#include "app/session/feature.h"
#include "app/widgets/accessibility.h"

static bool is_fogged(BnSession *session)
{
    return bn_campaign_is_fogged(bn_session_get_campaign(session));
}

static void show_selected_realm_view(BnSession *session)
{
    bn_switch_to_player_view(session, bn_session_get_selected_id(session));
}

static void toggle_player_view(BnSession *session)
{
    if (is_fogged(session))
        bn_switch_to_gm_view(session);
    else if (bn_session_get_selected_kind(session) == BN_REALM)
        show_selected_realm_view(session);
    else
        bn_switch_to_player_view(session, 0);
}

static GtkWidget *build_button(BnSession *session)
{
    GtkWidget *button =
        bn_icon_button_new("view-reveal-symbolic", _("Switch Between GM and Player View"));

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.view-as");
    return button;
}

static const BnAction actions[] = {
    {"view-as", N_("_View as GM or Player"), toggle_player_view, BN_MENU_VIEW, "<Control><Shift>g",
     .read_only = true},
    {"view-as-realm", N_("View as This Realm"), show_selected_realm_view, BN_MENU_PANEL_MORE,
     .kind = BN_REALM, .read_only = true},
    {"view-as-gm", N_("Back to the GM’s View"), bn_switch_to_gm_view, BN_MENU_NONE,
     .is_applicable = is_fogged, .read_only = true},
    {"player-window", N_("_Player Window"), bn_player_window_present, BN_MENU_VIEW,
     .read_only = true},
    {"export-packets", N_("Export Pac_kets…"), bn_packets_form_present, BN_MENU_IMPORT_EXPORT,
     .accel = "<Control><Shift>p"},
    {0},
};

static const BnPersistentWidget persistent_widgets[] = {
    {build_button, BN_SLOT_HEADER},
    {bn_view_bar_new, BN_SLOT_TOP},
    {0},
};

const BnFeature bn_players_feature = {.actions = actions, .persistent_widgets = persistent_widgets};
