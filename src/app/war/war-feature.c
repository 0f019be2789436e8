/* Registers the war feature's actions, pages and sections. The command registry decides when an
 * action applies; this file only names, labels and orders the actions. */

#include "app/war/war-feature.h"

#include "app/war/absence-list.h"
#include "app/war/advance-form.h"
#include "app/war/agenda-view.h"
#include "app/war/besiege-form.h"
#include "app/war/command-forms.h"
#include "app/war/date-bar.h"
#include "app/war/ledger-window.h"
#include "app/war/recurring-list.h"
#include "app/war/sections.h"
#include "app/war/siege-battles.h"
#include "app/war/siege-report.h"
#include "app/war/sieges-page.h"
#include "app/war/time-settings.h"
#include "app/war/unit-templates.h"
#include "commands/availability.h"
#include "commands/registry.h"

#define DEFINE_ADVANCE_ACTION(function, unit)                                                      \
    static void function(BnSession *session)                                                       \
    {                                                                                              \
        bn_show_advance_dialog(session, unit);                                                     \
    }

DEFINE_ADVANCE_ACTION(advance_day, BN_BY_DAYS)
DEFINE_ADVANCE_ACTION(advance_week, BN_BY_WEEKS)
DEFINE_ADVANCE_ACTION(advance_month, BN_BY_MONTHS)
DEFINE_ADVANCE_ACTION(advance_season, BN_BY_SEASONS)
DEFINE_ADVANCE_ACTION(advance_to_event, BN_TO_NEXT_EVENT)

#define BUTTON(record_kind) .menu_location = BN_MENU_PANEL_BUTTON, .kind = (record_kind)
#define MORE(record_kind) .menu_location = BN_MENU_PANEL_MORE, .kind = (record_kind)
#define GROUP(record_kind) MORE(record_kind), .starts_group = true
#define STARTS(name) .command = (name), .activate_command = bn_start_command
#define SEARCH .menu_location = BN_MENU_NONE

static const BnAction actions[] = {
    {"advance", N_("Advance Time…"), bn_show_last_advance_dialog, SEARCH, .accel = "<Control>t"},
    {"advance-day", N_("Advance a Day…"), advance_day, SEARCH},
    {"advance-week", N_("Advance a Week…"), advance_week, SEARCH},
    {"advance-month", N_("Advance a Month…"), advance_month, SEARCH},
    {"advance-season", N_("Advance a Season…"), advance_season, SEARCH},
    {"advance-to-event", N_("Advance to the Next Event…"), advance_to_event, SEARCH,
     .accel = "<Control><Shift>t"},
    {"add-reminder", N_("Add Reminder…"), bn_show_reminder_dialog, SEARCH},
    {"calendar", N_("Change the Calendar…"), bn_show_calendar_dialog, SEARCH},
    {"pause-clock", N_("Pause or Resume the Forum Clock"), bn_toggle_forum_clock, SEARCH,
     .is_available = bn_target_uses_forum_clock},
    {"lay-siege", N_("Lay a Siege…"), bn_show_besiege_dialog, SEARCH},
    {"unit-templates", N_("Unit Templates"), bn_show_unit_templates,
     .menu_location = BN_MENU_CAMPAIGN},

    {"army-march", N_("March…"), STARTS("army march"), BUTTON(BN_ARMY),
     .is_available = bn_target_lacks_map_shape},
    {"army-besiege", N_("Besiege…"), STARTS("siege start"), BUTTON(BN_ARMY)},
    {"army-assault", N_("Assault…"), bn_show_assault_dialog, BUTTON(BN_ARMY),
     .is_available = bn_target_has_ongoing_siege},
    {"army-capture", N_("Take or Sack…"), STARTS("siege capture"), BUTTON(BN_ARMY)},
    {"army-sally", N_("Sally…"), bn_show_sally_dialog, BUTTON(BN_ARMY),
     .is_available = bn_target_can_sally},
    {"army-leader", N_("Add a Leader…"), STARTS("army appoint"), SEARCH, .kind = BN_ARMY},
    {"army-split", N_("Split…"), STARTS("army split"), BUTTON(BN_ARMY)},
    {"army-march-on", N_("March On"), STARTS("army resume"), MORE(BN_ARMY)},
    {"army-halt", N_("Halt"), STARTS("army stop"), MORE(BN_ARMY)},
    {"army-rally", N_("Rally Now"), STARTS("army rally"), MORE(BN_ARMY)},
    {"army-march-to", N_("March To…"), STARTS("army march"), MORE(BN_ARMY), .accel = "<Control>m"},
    {"army-place", N_("Place In…"), STARTS("army place"), MORE(BN_ARMY)},
    {"army-retreat", N_("Retreat…"), STARTS("army retreat"), MORE(BN_ARMY)},
    {"army-garrison", N_("Garrison…"), STARTS("army garrison"), MORE(BN_ARMY)},
    {"army-come-out", N_("Leave the Settlement"), STARTS("army leave"), MORE(BN_ARMY)},
    {"army-withdraw", N_("Leave the Siege"), STARTS("army withdraw"), MORE(BN_ARMY)},
    {"army-embark", N_("Embark"), STARTS("army embark"), MORE(BN_ARMY)},
    {"army-land", N_("Disembark"), STARTS("army land"), MORE(BN_ARMY)},
    {"army-scout", N_("Scout This Army…"), STARTS("scout"), GROUP(BN_ARMY)},
    {"army-disease", N_("Roll for Disease…"), STARTS("disease"), MORE(BN_ARMY)},
    {"army-loot", N_("Share Out the Loot…"), STARTS("loot"), MORE(BN_ARMY)},
    {"army-merge", N_("Merge…"), STARTS("army absorb"), GROUP(BN_ARMY)},
    {"army-lend", N_("Lend Men…"), STARTS("army lend"), MORE(BN_ARMY)},
    {"army-muster", N_("Add Levy Men…"), STARTS("muster"), MORE(BN_ARMY)},
    {"army-hire", N_("Add Hired Men…"), STARTS("hire"), MORE(BN_ARMY)},
    {"army-dismiss", N_("Send Men Home…"), STARTS("army dismiss"), MORE(BN_ARMY)},
    {"army-disband", N_("Disband"), STARTS("army disband"), MORE(BN_ARMY)},

    {"place-capture", N_("Take or Sack…"), STARTS("siege capture"), BUTTON(BN_SETTLEMENT)},
    {"place-rebuild", N_("Rebuild…"), STARTS("rebuild"), BUTTON(BN_SETTLEMENT)},
    {"place-besiege", N_("Besiege…"), STARTS("siege start"), BUTTON(BN_SETTLEMENT),
     .is_available = bn_target_is_unbesieged},
    {"place-build", N_("Build…"), STARTS("castle build"), BUTTON(BN_SETTLEMENT),
     .is_available = bn_target_is_unbesieged},
    {"place-assault", N_("Assault…"), bn_show_assault_dialog, BUTTON(BN_SETTLEMENT),
     .is_available = bn_target_has_ongoing_siege},
    {"place-relieve", N_("Relieve…"), bn_show_relief_dialog, BUTTON(BN_SETTLEMENT),
     .is_available = bn_target_has_ongoing_siege},
    {"place-sally", N_("Sally…"), bn_show_sally_dialog, MORE(BN_SETTLEMENT),
     .is_available = bn_target_can_sally},
    {"place-reinforce", N_("Reinforce the Siege…"), STARTS("siege start"), MORE(BN_SETTLEMENT),
     .is_available = bn_target_has_ongoing_siege},
    {"place-lift", N_("Lift the Siege"), STARTS("siege lift"), MORE(BN_SETTLEMENT)},
    {"place-surrender", N_("The Defenders Surrender"), STARTS("siege surrender"),
     MORE(BN_SETTLEMENT)},
    {"place-adjust", N_("Correct Months and Stores…"), STARTS("siege adjust"), MORE(BN_SETTLEMENT)},
    {"place-report", N_("Siege Report"), bn_show_siege_report, MORE(BN_SETTLEMENT),
     .is_available = bn_target_was_besieged, .read_only = true},
    {"place-scout", N_("Scout This Settlement…"), STARTS("scout"), GROUP(BN_SETTLEMENT)},
    {"place-garrison", N_("Add to the Garrison…"), STARTS("castle garrison"), MORE(BN_SETTLEMENT)},
    {"place-disease", N_("Roll for Disease…"), STARTS("disease"), MORE(BN_SETTLEMENT)},
    {"place-build-besieged", N_("Build Under Siege…"), STARTS("castle build"), GROUP(BN_SETTLEMENT),
     .is_available = bn_target_has_ongoing_siege},
    {"place-finish", N_("Finish Construction Now"), STARTS("castle finish"), MORE(BN_SETTLEMENT)},
    {"place-abandon", N_("Cancel Construction"), STARTS("castle abandon"), MORE(BN_SETTLEMENT)},
    {"place-ruin", N_("Reduce to Ruins"), STARTS("castle ruin"), MORE(BN_SETTLEMENT)},

    {"county-free", N_("Liberate"), STARTS("county free"), BUTTON(BN_COUNTY)},
    {"county-occupy", N_("Occupy…"), STARTS("county occupy"), BUTTON(BN_COUNTY)},
    {"county-cede", N_("Cede…"), STARTS("county cede"), BUTTON(BN_COUNTY)},

    {"realm-muster", N_("Muster…"), STARTS("muster"), BUTTON(BN_REALM)},
    {"realm-hire", N_("Hire…"), STARTS("hire"), BUTTON(BN_REALM)},
    {"realm-ledger", N_("Ledger"), bn_show_ledger, BUTTON(BN_REALM),
     .is_available = bn_target_is_treasury_known, .read_only = true},
    {"realm-relation", N_("Relations…"), STARTS("relations"), BUTTON(BN_REALM)},
    {"realm-line", N_("Add a Ledger Line…"), STARTS("money receive"), MORE(BN_REALM)},
    {"realm-pay", N_("Pay Another Realm…"), STARTS("money transfer"), MORE(BN_REALM)},
    {"realm-recurring", N_("Income and Upkeep"), bn_show_recurring_payments, MORE(BN_REALM)},
    {"realm-absences", N_("Wounded and Captives"), bn_show_absences, GROUP(BN_REALM),
     .is_available = bn_target_are_forces_known, .read_only = true},

    {"character-ransom", N_("Ransom…"), STARTS("character ransom"), BUTTON(BN_CHARACTER)},
    {"character-escape", N_("Escapes"), STARTS("character escape"), BUTTON(BN_CHARACTER)},
    {"character-recover", N_("Recovers"), STARTS("character recover"), BUTTON(BN_CHARACTER)},
    {"character-succeed", N_("Name Successor…"), STARTS("character succeed"), BUTTON(BN_CHARACTER)},
    {"character-die", N_("Dies"), STARTS("character die"), MORE(BN_CHARACTER)},
    {0},
};

/* Commands that need no action, because another form, another feature or the agenda covers them. */
static const char *const covered_commands[] = {"army merge",   "army pass",  "army share",
                                               "county scout", "letter",     "money pay",
                                               "relation",     "siege sack", nullptr};

static bool has_side_panel(const BnKind *kind)
{
    return kind == BN_ARMY || kind == BN_SETTLEMENT || kind == BN_COUNTY || kind == BN_REALM ||
           kind == BN_CHARACTER;
}

static bool needs_action(const BnCommandSpec *spec)
{
    for (const BnFeature *const *feature = bn_get_features(); *feature; feature++)
        for (const BnAction *action = (*feature)->actions; action && action->name; action++)
            if (g_strcmp0(action->command, spec->name) == 0)
                return false;
    return has_side_panel(spec->subject_kind) && !g_str_has_prefix(spec->name, "standing ") &&
           !g_strv_contains(covered_commands, spec->name);
}

/* Appends to `list` an item of the side panel's menu for each command that `actions` omits. */
static void append_unlisted_commands(GPtrArray *list)
{
    for (const BnCommandSpec *const *spec = bn_command_spec_get_all(); *spec; spec++) {
        if (!needs_action(*spec))
            continue;
        BnAction *action = g_new(BnAction, 1);
        *action = (BnAction){
            g_strdelimit(g_strconcat("command-", (*spec)->name, nullptr), " ", '-'),
            g_strconcat(_((*spec)->label), bn_command_has_form(*spec) ? "…" : "", nullptr),
            STARTS((*spec)->name), MORE((*spec)->subject_kind)};
        g_ptr_array_add(list, action);
    }
}

static const BnPage pages[] = {
    {"sieges", N_("Sieges"), "bn-siege-symbolic", 40, .build = bn_sieges_page_new},
    {0},
};

static const BnPersistentWidget persistent_widgets[] = {
    {bn_date_bar_new, BN_SLOT_HEADER},
    {bn_agenda_view_new, BN_SLOT_SIDEBAR},
    {0},
};

static const BnSection sections[] = {
    {bn_time_settings_new, BN_SETTINGS, 10},
    {bn_army_status_section_new, BN_ARMY, -10},
    {bn_army_sightings_section_new, BN_ARMY, 20},
    {bn_settlement_siege_section_new, BN_SETTLEMENT, -20},
    {bn_settlement_construction_section_new, BN_SETTLEMENT, -10},
    {bn_settlement_sightings_section_new, BN_SETTLEMENT, 20},
    {bn_realm_war_section_new, BN_REALM, 5},
    {bn_realm_relations_section_new, BN_REALM, 10},
    {bn_character_status_section_new, BN_CHARACTER, -10},
    {0},
};

const BnFeature bn_war_feature = {.actions = actions,
                                  .pages = pages,
                                  .persistent_widgets = persistent_widgets,
                                  .sections = sections,
                                  .append_actions = append_unlisted_commands};
