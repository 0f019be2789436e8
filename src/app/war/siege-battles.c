#include "app/war/siege-battles.h"

#include "app/battle/battle.h"
#include "app/forms/command-dispatch.h"
#include "app/war/formatters.h"
#include "app/war/list-dialog.h"
#include "campaign/core/relations.h"
#include "campaign/core/troops.h"
#include "campaign/war/siege.h"
#include "commands/availability.h"

void bn_show_assault_dialog(BnSession *session)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnCommandTarget target = bn_get_selection_target(session);
    bn_battle_attack_settlement(session, bn_target_find_main_besieger(campaign, target),
                                bn_target_find_siege(campaign, target)->settlement);
}

void bn_show_sally_dialog(BnSession *session)
{
    BnId id = bn_session_get_selected_id(session);
    if (bn_session_get_selected_kind(session) == BN_ARMY)
        id = bn_army_get(bn_session_get_store(session), id)->settlement;
    bn_battle_start_sally(session, id);
}

static void start_relief_battle(BnSession *session, BnId army)
{
    gtk_window_destroy(bn_get_topmost_window(session));
    bn_battle_attack_settlement(session, army, bn_session_get_selected_id(session));
}

static void list_relief_armies(BnListDialog *list, BnStore *store, const BnSettlement *settlement,
                               bool in_same_county)
{
    bn_list_dialog_add_heading(list, in_same_county
                                         ? _("In the same county")
                                         : _("Elsewhere: it arrives immediately, with no march"));
    BN_FOREACH (BnArmy, army, bn_store_list_all(store, BN_ARMY)) {
        if ((army->county == settlement->county) != in_same_county ||
            bn_siege_find_by_defender(store, army->id) ||
            !bn_are_realms_friendly(store, army->realm, settlement->realm))
            continue;
        g_autofree char *men = bn_format_men_count(bn_army_count_men(store, army->id));
        g_autofree char *subtitle = g_strdup_printf(
            "%s · %s", men, bn_store_get_record_name(store, BN_COUNTY, army->county));
        bn_list_dialog_add_row(list, army->name, subtitle);
        bn_list_dialog_add_button(list, _("Attack…"), start_relief_battle, army->id);
    }
}

static void fill_relief_list(BnListDialog *list, BnSession *session, BnId id)
{
    BnStore *store = bn_session_get_store(session);
    const BnSettlement *settlement = bn_settlement_get(store, id);
    if (!settlement)
        return;
    list_relief_armies(list, store, settlement, true);
    list_relief_armies(list, store, settlement, false);
}

void bn_show_relief_dialog(BnSession *session)
{
    g_autofree char *title = g_strdup_printf(_("Relieve %s"), bn_get_selected_name(session));
    bn_list_dialog_present(
        session,
        &(BnListDialogConfig){title, _("No Army Can Come"),
                              _("Its holder and the holder’s friends have none free."),
                              fill_relief_list, .subject = bn_session_get_selected_id(session)});
}
