/* The commands that fight, amend and void a battle, and those for its draft. */
#include "base/text.h"
#include "campaign/battle/apply.h"
#include "campaign/battle/encounter.h"
#include "campaign/battle/persistence.h"
#include "campaign/visibility/battle-audience.h"
#include "commands/spec-tables.h"
#include "xml/render.h"

#include <string.h>

/* Appends the report of the battle `invocation->result` to the output, in the given "format". */
static bool append_report(BnCampaign *campaign, BnInvocation *invocation, GError **error)
{
    g_autoptr(GError) cause = nullptr;
    BnReportFormat format = BN_REPORT_XML;
    if (HAS_ARGUMENT("format") && !bn_report_format_parse(GET_TEXT("format"), &format, &cause))
        return bn_set_usage_error(error, "--format: %s", cause->message);

    g_autofree char *xml = bn_battle_load_report(campaign, invocation->result, error);
    g_autofree char *text = xml ? bn_report_render(xml, format, error) : nullptr;
    if (text)
        g_string_append_printf(invocation->output, "%s%s", text,
                               g_str_has_suffix(text, "\n") ? "" : "\n");
    return text != nullptr;
}

static bool fight_battle(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnSystem system = HAS_ARGUMENT("system") ? (BnSystem)GET_NUMBER("system")
                                             : bn_campaign_get_battle_system(command->campaign);
    BnEncounter encounter = {.attacker = GET_NUMBER("attacker"),
                             .defender = GET_NUMBER("defender")};
    const char *audience = GET_TEXT("audience");
    int disclosure =
        audience
            ? bn_field_find_choice(bn_kind_find_field(BN_STORED_BATTLE, "disclosure"), audience)
            : 0;

    if (disclosure < 0)
        return bn_set_usage_error(error, _("--audience: “%s” is not public, outcome, secret or gm"),
                                  audience);
    invocation->result = bn_battle_fight(command, &encounter, system, error);
    return invocation->result &&
           (!audience || bn_battle_set_audience(command, invocation->result,
                                                (BnDisclosure)disclosure, nullptr, error)) &&
           append_report(command->campaign, invocation, error);
}

/* Sets the d20 of `draft` that `assignment`, of the form "SLOT=N", names. */
static bool set_die(BnCampaign *campaign, BnDraft *draft, const char *assignment, GError **error)
{
    g_autoptr(GPtrArray) slots =
        bn_battle_list_required_dice(bn_draft_get_rules(draft, campaign), draft->battle);
    g_autoptr(GString) slot_names = g_string_new(nullptr);
    g_autoptr(GError) cause = nullptr;
    const char *separator = strrchr(assignment, '=');
    gint64 value;

    if (!separator)
        return bn_set_usage_error(error, _("--%s: “%s” is not of the form %s"), "die", assignment,
                                  "SLOT=N");
    if (!bn_parse_integer(separator + 1, 1, BN_D20, &value, &cause))
        return bn_set_usage_error(error, "--die: %s", cause->message);

    g_autofree char *name = g_strndup(assignment, (gsize)(separator - assignment));
    for (guint i = 0; i < slots->len; i++) {
        const BnDieSlot *slot = slots->pdata[i];
        if (slot->sides != BN_D20)
            continue;
        if (g_str_equal(slot->slot, name)) {
            bn_draft_set_manual_die(draft, slot, (int)value);
            return true;
        }
        g_string_append_printf(slot_names, "%s%s", slot_names->len ? ", " : "", slot->slot);
    }
    return bn_set_error(error, BN_ERROR_NOT_FOUND, _("“%s” is not one of: %s"), name,
                        slot_names->str);
}

static bool amend_battle(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnCampaign *campaign = command->campaign;
    g_autoptr(BnDraft) draft = bn_draft_new_amendment(campaign, invocation->subject, error);
    if (!draft)
        return false;

    g_free(draft->note);
    draft->note = g_strdup(GET_TEXT("note"));
    const BnArgument *argument;
    for (guint i = 0; (argument = bn_invocation_get_argument(invocation, "die", i)); i++)
        /* A changed die may require further dice, which a later argument can name. */
        if (!set_die(campaign, draft, argument->text, error) ||
            !bn_draft_roll_dice(draft, campaign, error))
            return false;
    invocation->result = bn_draft_apply(command, draft, error);
    return invocation->result && append_report(campaign, invocation, error);
}

/* An invocation whose `input` is a BnDraft comes from the battle dialog, which has already shown
 * the warnings that `command` has produced. */
static void accept_previewed_warnings(BnCommand *command, const BnInvocation *invocation)
{
    if (!invocation->input)
        return;
    bn_command_reconcile_writes(command);
    g_ptr_array_set_size(command->warnings, 0);
}

static bool void_battle(BnCommand *command, BnInvocation *invocation, GError **error)
{
    if (!bn_battle_void(command, invocation->subject, GET_TEXT("note"), error))
        return false;
    invocation->result = invocation->subject;
    accept_previewed_warnings(command, invocation);
    return true;
}

DEFINE_AVAILABILITY(is_applied, BnStoredBattle, BN_STORED_BATTLE,
                    record->status == BN_BATTLE_APPLIED);

/* ---- Drafts. Each command acts on the BnDraft in `invocation->input`, if there is one. ---- */

/* Returns a copy of the input, or else the stored draft that "battle" names. */
static BnDraft *load_draft(BnCampaign *campaign, const BnInvocation *invocation, GError **error)
{
    if (invocation->input)
        return bn_draft_copy(invocation->input);
    if (!HAS_ARGUMENT("battle")) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("%s is missing"),
                    "--battle");
        return nullptr;
    }

    BnId id;
    g_autoptr(BnDraft) draft = bn_draft_load(campaign, GET_NUMBER("battle"), error);
    return draft && bn_draft_find_stored_id(bn_campaign_get_store(campaign), draft, &id, error)
               ? g_steal_pointer(&draft)
               : nullptr;
}

static bool save_draft(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnDraft *draft = invocation->input;
    g_autoptr(BnDraft) opened_draft = nullptr;
    BnEncounter encounter = {GET_NUMBER("attacker"), GET_NUMBER("defender"),
                             GET_NUMBER("settlement")};

    if (!draft)
        draft = opened_draft =
            bn_encounter_open_draft(command->campaign, &encounter, nullptr, error);
    if (!draft)
        return false;
    if (draft->is_closed)
        return true;
    bn_command_set_label(command, _("Keep %s as a draft"), bn_draft_get_title(draft));
    invocation->result = bn_draft_save(command, draft, error);
    if (!invocation->result)
        return false;
    if (opened_draft)
        g_string_append_printf(invocation->output, "%s\n",
                               bn_format_plain(invocation->result).text);
    return true;
}

static bool apply_draft(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnDraft) draft = load_draft(command->campaign, invocation, error);
    if (!draft)
        return false;

    if (draft->amends) {
        g_free(draft->note);
        draft->note = g_strdup(GET_TEXT("note"));
        bn_command_set_label(command, _("Amend %s"), bn_draft_get_title(draft));
    } else {
        bn_command_set_label(command, "%s", bn_draft_get_title(draft));
    }
    invocation->result = bn_draft_roll_and_apply(command, draft, error);
    if (!invocation->result)
        return false;
    accept_previewed_warnings(command, invocation);
    return true;
}

/* Deletes the record that stores `draft`, if there still is one and it has not been applied. */
static bool discard_stored_draft(BnCommand *command, const BnDraft *draft, GError **error)
{
    BnId id;

    return !bn_draft_find_stored_id(command->store, draft, &id, nullptr) || !id ||
           bn_draft_discard(command, id, error);
}

static bool discard_draft(BnCommand *command, BnInvocation *invocation, GError **error)
{
    const BnDraft *draft = invocation->input;
    BnId id = GET_NUMBER("battle");

    if (!draft && !id)
        return bn_set_usage_error(error, _("%s is missing"), "--battle");
    /* A stored draft is not loaded, so that one whose document is corrupt can be discarded. */
    bn_command_set_label(command, _("Discard the draft of %s"),
                         draft ? bn_draft_get_title(draft)
                               : bn_store_get_record_name(command->store, BN_STORED_BATTLE, id));
    return draft ? discard_stored_draft(command, draft, error)
                 : bn_draft_discard(command, id, error);
}

static bool besiege_instead(BnCommand *command, BnInvocation *invocation, GError **error)
{
    g_autoptr(BnDraft) draft = load_draft(command->campaign, invocation, error);
    if (!draft)
        return false;
    if (!bn_draft_can_start_siege(draft, command->store))
        return bn_set_error(error, BN_ERROR_INVALID,
                            _("“%s” is not an assault on a settlement that is not besieged."),
                            bn_draft_get_title(draft));
    bn_command_set_label(
        command, _("Besiege %s"),
        bn_store_get_record_name(command->store, BN_SETTLEMENT, draft->settlement));
    return bn_draft_start_siege(command, draft, error) &&
           discard_stored_draft(command, draft, error);
}

/* ---- Specs ---- */

static const BnChoice systems[] = {
    [BN_SYSTEM_FLANKS] = {"flanks", N_("Flanks")},
    [BN_SYSTEM_RATINGS] = {"ratings", N_("Ratings")},
    [BN_N_SYSTEMS] = {},
};

#define FORMAT_PARAMETER                                                                           \
    {BN_TEXT_PARAMETER("format", N_("Format")),                                                    \
     N_("xml (the default), text, markdown, bbcode or html"), BN_PARAMETER_NO_FORM,                \
     .placeholder = "F"}
#define NOTE_PARAMETER                                                                             \
    {BN_TEXT_PARAMETER("note", N_("Reason")), N_("Reason, shown in the chronicle"),                \
     .flags = BN_PARAMETER_REQUIRED}

static const BnParameter fight_parameters[] = {
    {BN_LINK_PARAMETER("attacker", N_("Attacker"), BN_ARMY), N_("The attacking army"),
     .flags = BN_PARAMETER_REQUIRED},
    {BN_LINK_PARAMETER("defender", N_("Defender"), BN_ARMY), N_("The defending army"),
     .flags = BN_PARAMETER_REQUIRED},
    {BN_CHOICE_PARAMETER("system", N_("Battle system"), systems),
     .help = N_("flanks or ratings, instead of the campaign’s system")},
    {BN_TEXT_PARAMETER("audience", N_("Audience")),
     N_("public, outcome (others learn where and who won), secret or gm"),
     .placeholder = N_("WHO")},
    FORMAT_PARAMETER,
    {},
};

static const BnParameter amend_parameters[] = {
    NOTE_PARAMETER,
    {BN_TEXT_PARAMETER("die", N_("Die")),
     N_("A corrected d20, such as attacker.left=12; may be repeated"),
     BN_PARAMETER_REQUIRED | BN_PARAMETER_REPEATED, .placeholder = "SLOT=N"},
    FORMAT_PARAMETER,
    {},
};

static const BnParameter save_parameters[] = {
    {BN_LINK_PARAMETER("attacker", N_("Attacker"), BN_ARMY), .help = N_("The attacking army")},
    {BN_LINK_PARAMETER("defender", N_("Defender"), BN_ARMY), .help = N_("The defending army")},
    {BN_LINK_PARAMETER("settlement", N_("Settlement"), BN_SETTLEMENT),
     .help = N_("The settlement that is attacked, or that sallies")},
    {},
};

#define DRAFT_PARAMETER                                                                            \
    {BN_LINK_PARAMETER("battle", N_("Battle"), BN_STORED_BATTLE),                                  \
     .help = N_("The stored draft, which the command line requires")}

static const BnParameter apply_parameters[] = {
    DRAFT_PARAMETER,
    {BN_TEXT_PARAMETER("note", N_("Reason")),
     .help = N_("Reason for the amendment, shown in the chronicle")},
    {},
};

#define EXAMPLE_DRAFT "draft save --attacker Host --defender Fyrd"

const BnCommandSpec bn_battle_specs[] = {
    {"fight", N_("Battle"), N_("Fights and applies a battle between two armies"),
     .parameters = fight_parameters, .execute = fight_battle, .output_replaces_log = true,
     .example = BN_EXAMPLE(EXAMPLE_FIGHT)},
    {"amend", N_("Amend"),
     N_("Corrects the dice of a battle, applies the difference, and prints the new report"),
     N_("Amend %s"), BN_STORED_BATTLE, amend_parameters, .is_available = is_applied,
     .execute = amend_battle, .output_replaces_log = true,
     .example = BN_EXAMPLE(EXAMPLE_FIGHT,
                           "amend 1 --note Misread --die attacker.left=20 --die defender.left=1")},
    {"void", N_("Void Battle"), N_("Voids a battle and reverses its effects"), N_("Void %s"),
     BN_STORED_BATTLE, BN_PARAMETERS(NOTE_PARAMETER), .is_available = is_applied,
     .execute = void_battle, .example = BN_EXAMPLE(EXAMPLE_FIGHT, "void 1 --note Mistake")},
    {"draft save", N_("Keep Draft"), N_("Stores a battle as a draft, and prints its id"),
     .parameters = save_parameters, .execute = save_draft, .example = BN_EXAMPLE(EXAMPLE_DRAFT)},
    {"draft apply", N_("Apply Draft"), N_("Rolls a draft’s missing dice, and applies it"),
     .parameters = apply_parameters, .execute = apply_draft,
     .example = BN_EXAMPLE(EXAMPLE_DRAFT, "draft apply --battle 1")},
    {"draft besiege", N_("Besiege Instead"), N_("Replaces the draft of an assault with a siege"),
     .parameters = BN_PARAMETERS(DRAFT_PARAMETER), .execute = besiege_instead,
     .example =
         BN_EXAMPLE("draft save --attacker Host --settlement Wilton", "draft besiege --battle 1")},
    {"draft discard", N_("Discard Draft"), N_("Deletes a draft"),
     .parameters = BN_PARAMETERS(DRAFT_PARAMETER), .execute = discard_draft,
     .example = BN_EXAMPLE(EXAMPLE_DRAFT, "draft discard --battle 1")},
    {},
};
