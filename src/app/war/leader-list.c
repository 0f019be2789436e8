#include "app/war/leader-list.h"

#include "app/forms/command-dispatch.h"
#include "app/panel/record-summary.h"
#include "app/war/list-dialog.h"
#include "commands/registry.h"

/* Returns a new array of the characters who may lead army `id`, those without an army first. */
static GPtrArray *find_candidates(BnCampaign *campaign, BnId id)
{
    g_autoptr(BnInvocation) invocation =
        bn_invocation_new(bn_command_spec_find("army appoint"), id);
    const BnParameter *parameter = bn_command_spec_find_parameter(invocation->spec, "character");
    BnStore *store = bn_campaign_get_store(campaign);
    GPtrArray *candidates = g_ptr_array_new();
    int unassigned_count = 0;
    BN_FOREACH (BnCharacter, character, bn_store_list_all(store, BN_CHARACTER))
        if (parameter->filter(campaign, invocation, character))
            g_ptr_array_insert(candidates, character->army ? -1 : unassigned_count++,
                               (gpointer)character);
    return candidates;
}

static void appoint_leader(BnSession *session, BnId character)
{
    BnInvocation *invocation = bn_invocation_new_for_selection(session, "army appoint");
    bn_invocation_set_number(invocation, "character", character);
    gtk_window_destroy(bn_get_topmost_window(session));
    bn_run_invocation(session, invocation);
}

static void list_candidates(BnListDialog *list, BnSession *session, BnId army)
{
    BnCampaign *campaign = bn_session_get_campaign(session);
    BnStore *store = bn_campaign_get_store(campaign);
    BN_FOREACH (BnCharacter, character, find_candidates(campaign, army)) {
        g_autofree char *summary =
            bn_record_summary_format_subtitle(campaign, BN_CHARACTER, character->id);
        g_autofree char *subtitle =
            g_strconcat(summary, *summary && character->army ? " · " : "",
                        bn_store_get_record_name(store, BN_ARMY, character->army), nullptr);
        bn_list_dialog_add_row(list, character->name, subtitle);
        bn_list_dialog_add_button(list, _("Appoint"), appoint_leader, character->id);
    }
}

static void create_leader(BnSession *session, BnId unused)
{
    GtkWindow *window = bn_session_get_window(session);
    if (bn_get_topmost_window(session) != window)
        gtk_window_destroy(bn_get_topmost_window(session));
    g_action_group_activate_action(G_ACTION_GROUP(window), "new-character", nullptr);
}

void bn_show_leader_dialog(BnSession *session)
{
    BnId army = bn_session_get_selected_id(session);
    g_autoptr(GPtrArray) candidates = find_candidates(bn_session_get_campaign(session), army);
    g_autofree char *title = g_strdup_printf(_("A Leader for %s"), bn_get_selected_name(session));
    if (candidates->len)
        bn_list_dialog_present(session, &(BnListDialogConfig){title, _("Nobody Is Free"), "",
                                                              list_candidates, army, create_leader,
                                                              _("New Character…")});
    else
        create_leader(session, 0);
}
