/* Entry points to the battle dialog, and the actions and page of the battle feature. */
#include "app/battle/battle.h"

#include "app/battle/dialog.h"
#include "app/battle/report-dialog.h"
#include "app/forms/command-dispatch.h"
#include "app/session/feature.h"
#include "campaign/battle/encounter.h"
#include "campaign/battle/persistence.h"
#include "commands/availability.h"

static void present_draft_or_error(BnSession *session, BnDraft *draft, const char *error_heading,
                                   const GError *error)
{
    if (draft)
        bn_battle_dialog_present(bn_session_get_window(session), session, draft);
    else
        bn_session_show_error(session, error_heading, error);
}

static void open_encounter(BnSession *session, const BnEncounter *encounter)
{
    if (!bn_session_is_editable(session))
        return;
    g_autoptr(GError) error = nullptr;
    BnCommand *preview = bn_session_begin_preview(session, nullptr);
    BnDraft *draft =
        bn_encounter_open_draft(bn_session_get_campaign(session), encounter, preview, &error);
    g_clear_pointer(&preview, bn_command_free);
    present_draft_or_error(session, draft, _("Cannot Start the Battle"), error);
}

void bn_battle_attack_army(BnSession *session, BnId attacker, BnId defender)
{
    open_encounter(session, &(BnEncounter){.attacker = attacker, .defender = defender});
}

void bn_battle_attack_settlement(BnSession *session, BnId attacker, BnId settlement)
{
    open_encounter(session, &(BnEncounter){.attacker = attacker, .settlement = settlement});
}

void bn_battle_start_sally(BnSession *session, BnId settlement)
{
    open_encounter(session, &(BnEncounter){.settlement = settlement});
}

/* A player's view or a historical view contains only the report, so it opens the report dialog. */
void bn_battle_open(BnSession *session, BnId battle)
{
    g_autoptr(GError) error = nullptr;
    BnCampaign *campaign = bn_session_get_campaign(session);
    if (bn_session_is_editable(session)) {
        BnDraft *draft = bn_draft_load(campaign, battle, &error);
        present_draft_or_error(session, draft, _("The Battle Could Not Be Opened"), error);
        return;
    }
    g_autofree char *report = bn_battle_load_report(campaign, battle, &error);
    if (report)
        bn_report_dialog_present(
            bn_session_get_window(session),
            bn_store_get_record_name(bn_session_get_store(session), BN_STORED_BATTLE, battle),
            report);
    else
        bn_session_show_error(session, _("The Battle Could Not Be Opened"), error);
}

static void open_quick_battle(GtkWindow *window)
{
    BnDraft *previous_draft = bn_quick_draft_steal(window);

    bn_battle_dialog_present(
        window, nullptr, previous_draft ? previous_draft : bn_quick_draft_new(nullptr, nullptr));
}

static void select_attack_target(BnSession *session)
{
    bn_battle_select_target(session, bn_session_get_selected_id(session));
}

static bool has_men(BnSession *session)
{
    return bn_target_has_men(bn_session_get_campaign(session), bn_get_selection_target(session));
}

static const BnAction actions[] = {
    {"attack", N_("A_ttack…"), select_attack_target, BN_MENU_PANEL_BUTTON, "<Control><Shift>b",
     BN_ARMY, .is_applicable = has_men},
    {"quick-battle", N_("_Quick Battle"), .menu_location = BN_MENU_TOOLS, .accel = "<Control>b",
     .read_only = true, .activate_without_session = open_quick_battle},
    {"export-battles", N_("Export All _Battles…"), bn_battles_export_all, BN_MENU_NONE,
     .read_only = true},
    {0},
};

static const BnPage pages[] = {
    {"battles", N_("Battles"), "bn-clash-symbolic", 50, bn_battles_page_new, BN_STORED_BATTLE,
     true},
    {0},
};

const BnFeature bn_battle_feature = {.actions = actions, .pages = pages};
