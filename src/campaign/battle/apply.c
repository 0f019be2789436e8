#include "campaign/battle/apply.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/battle/booking.h"
#include "campaign/battle/conditional-modifiers.h"
#include "campaign/battle/dice.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/missing-men.h"
#include "campaign/battle/moves.h"
#include "campaign/battle/persistence.h"
#include "campaign/battle/wars.h"
#include "campaign/war/armies.h"
#include "campaign/war/march.h"
#include "campaign/war/siege.h"
#include "store/query.h"

/* ---- Validation ---- */

static bool check_note(const char *note, GError **error)
{
    g_autofree char *trimmed_note = g_strstrip(g_strdup(note ? note : ""));
    return *trimmed_note ||
           bn_set_error(error, BN_ERROR_INVALID,
                        _("A note with the reason for the correction is required."));
}

static bool check_unchanged(const BnDraft *draft, BnCampaign *campaign, GError **error)
{
    g_autoptr(GPtrArray) changes = bn_draft_list_changes(draft, campaign);
    return changes->len == 0 ||
           bn_set_error(error, BN_ERROR_INVALID, _("%s Update the draft first."),
                        (const char *)changes->pdata[0]);
}

static bool check_sides(const BnDraft *draft, BnCampaign *campaign, GError **error)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnBattleSide *side = &draft->battle->sides[role];
        bool is_undefended_assault =
            role == BN_DEFENDER && draft->type == BN_BATTLE_ASSAULT &&
            bn_side_count_men(bn_draft_get_rules(draft, campaign), side) == 0;
        if (side->contingents->len == 0 && !is_undefended_assault)
            return bn_set_error(error, BN_ERROR_INVALID, _("%s has no men fit to fight."),
                                bn_battle_get_side_name(draft->battle, role));
    }
    return true;
}

static bool check_attackers(BnCommand *command, const BnDraft *draft, GError **error)
{
    const BnDraftSide *attackers = &draft->sides[BN_ATTACKER];
    const BnSiege *target_siege = bn_siege_find_by_settlement(command->store, draft->settlement);
    if (draft->type == BN_BATTLE_ASSAULT && target_siege && target_siege->status == BN_SIEGE_FALLEN)
        return bn_set_error(
            error, BN_ERROR_INVALID, _("%s has fallen already."),
            bn_store_get_record_name(command->store, BN_SETTLEMENT, draft->settlement));
    for (guint i = 0; i < attackers->armies->len; i++) {
        const BnArmy *army = bn_army_get(command->store, bn_draft_get_army(attackers, i)->id);
        if (!bn_army_check_accepts_orders(command, army, error))
            return false;
        const BnSiege *siege = bn_siege_find_by_defender(command->store, army->id);
        if (siege && siege->settlement != draft->settlement &&
            !bn_command_report_rule_violation(
                command, error, _("%s is besieged in %s, and can only sally."), army->name,
                bn_store_get_record_name(command->store, BN_SETTLEMENT, siege->settlement)))
            return false;
    }
    return true;
}

bool bn_draft_open_hostilities(BnCommand *command, const BnDraft *draft, GError **error)
{
    g_autoptr(BnBattleEffects) effects = bn_battle_effects_read(nullptr);
    return check_attackers(command, draft, error) &&
           bn_declare_wars(command, effects, draft, nullptr, error);
}

void bn_draft_preview_hostilities(BnCommand *preview, const BnDraft *draft)
{
    if (!preview || draft->amends)
        return;
    preview->override_note = "…";
    /* An attack that cannot be made declares no war, and applying it reports the cause. */
    (void)bn_draft_open_hostilities(preview, draft, nullptr);
}

/* Validates the battle of `draft`. A violation of the battle rules can be overridden by the
 * override note of `command`. */
static bool check_battle(BnCommand *command, BnDraft *draft, GError **error)
{
    g_autoptr(GError) local_error = nullptr;
    if (!check_sides(draft, command->campaign, error))
        return false;
    if (bn_battle_validate(bn_draft_get_rules(draft, command->campaign), draft->battle,
                           &local_error))
        return true;
    if (!g_error_matches(local_error, BN_ERROR, BN_ERROR_REFUSED)) {
        g_propagate_error(error, g_steal_pointer(&local_error));
        return false;
    }
    if (!bn_command_report_rule_violation(command, error, "%s", local_error->message))
        return false;
    g_free(draft->battle->refusal_note);
    draft->battle->refusal_note = g_strdup(command->override_note);
    return true;
}

/* ---- Applying ---- */

char *bn_result_format_verdict(const BnResult *result)
{
    const BnBattle *battle = result->battle;
    if (result->winner == BN_NOBODY)
        return g_strdup_printf(_("%s and %s fight to a draw."),
                               bn_battle_get_side_name(battle, BN_ATTACKER),
                               bn_battle_get_side_name(battle, BN_DEFENDER));
    return g_strdup_printf(_("%s defeats %s."), bn_battle_get_side_name(battle, result->winner),
                           bn_battle_get_side_name(battle, bn_get_enemy_role(result->winner)));
}

static void chronicle_outcome(BnCommand *command, const BnDraft *draft, const BnResult *result)
{
    const BnStoredBattle *row = bn_stored_battle_get(command->store, command->battle);
    g_autofree char *verdict = bn_result_format_verdict(result);
    BnEntry entry = bn_battle_make_entry(draft, BN_TOPIC_BATTLE);
    if (!row)
        return;

    g_autofree char *title = draft->amends
                                 ? g_strdup_printf(_("%s, amended (%s)"), row->name, draft->note)
                                 : g_strdup(row->name);
    g_autofree char *losses = g_strdup_printf(
        _("%s: %s The attackers lose %s of %s men, and the defenders %s of %s."), title, verdict,
        bn_format_grouped(row->attacker_lost).text, bn_format_grouped(row->attacker_men).text,
        bn_format_grouped(row->defender_lost).text, bn_format_grouped(row->defender_men).text);
    gint64 captured_count =
        result->sides[BN_ATTACKER].men.captured + result->sides[BN_DEFENDER].men.captured;
    g_autofree char *captives = g_strdup_printf(
        bn_plural("That includes %s captive.", "That includes %s captives.", captured_count),
        bn_format_grouped(captured_count).text);
    bn_command_add_chronicle_entry(command, &entry, "%s%s%s", losses, captured_count ? " " : "",
                                   captured_count ? captives : "");
}

/* Links the chronicle entries written since `first_write` to `battle`, which had no id when they
 * were written. */
static void link_entries_to_battle(BnStore *store, guint first_write, BnId battle)
{
    for (guint i = first_write, end = bn_store_get_write_count(store); i < end; i++) {
        BnWrite write = bn_store_get_write(store, i);
        const BnEntry *stored = write.kind == BN_ENTRY ? bn_entry_get(store, write.id) : nullptr;
        if (stored)
            bn_battle_link_entry(store, stored, battle);
    }
}

static void set_status(BnCommand *command, BnId battle, BnBattleStatus status, const char *note)
{
    BnStoredBattle row = *bn_stored_battle_get(command->store, battle);
    row.status = status;
    row.note = note ? note : row.note;
    bn_stored_battle_put(command->store, &row);
}

/* What applying a draft completes first, once the battle's wars are declared. */
typedef enum : int {
    COMPLETE_NOTHING,
    COMPLETE_DICE,
    COMPLETE_RETREATS_AND_DICE,
} Completion;

/* Resolves, stores and applies `draft`, as a correction of `before` if that is not nullptr. Returns
 * the battle's id, or 0 on error. */
static BnId apply_draft(BnCommand *command, BnDraft *draft, const BnBattleOutcome *before,
                        Completion completion, GError **error)
{
    guint first_write = bn_store_get_write_count(command->store);
    g_autoptr(BnBattleEffects) effects =
        bn_battle_effects_read(before ? before->draft->battle : nullptr);
    BnId id;
    if (!bn_declare_wars(command, effects, draft, before ? before->draft : nullptr, error) ||
        !bn_draft_find_stored_id(command->store, draft, &id, error))
        return 0;
    if (completion == COMPLETE_RETREATS_AND_DICE)
        bn_draft_reset_retreats(draft, command->campaign);
    if (completion != COMPLETE_NOTHING && !bn_draft_roll_dice(draft, command->campaign, error))
        return 0;
    g_autoptr(BnResult) result =
        bn_battle_resolve(bn_draft_get_rules(draft, command->campaign), draft->battle, error);
    if (!result)
        return 0;

    BnBattleOutcome after = {draft, result};
    g_autoptr(GArray) retreats = bn_plan_moves(command->campaign, effects, before, &after);
    if (!before)
        effects->roll_time = bn_clock_get_time(command->campaign, command->now);
    id = bn_battle_save_record(command, id, draft, result);
    link_entries_to_battle(command->store, first_write, id);

    BnId outer_battle = command->battle;
    command->battle = id;
    chronicle_outcome(command, draft, result);
    bn_booking_apply_battle(command, effects, retreats, before, &after);
    command->battle = outer_battle;

    bn_battle_effects_write(effects, draft->battle);
    bn_battle_save_metadata(command->store, id, draft);
    return bn_store_check_status(command->store, error) ? id : 0;
}

static BnId apply_amendment(BnCommand *command, BnDraft *draft, Completion completion,
                            GError **error)
{
    if (!bn_battle_check_correctable(command->store, draft->amends, error) ||
        !check_note(draft->note, error) || !check_battle(command, draft, error))
        return 0;
    g_autoptr(BnDraft) previous_draft = bn_draft_load(command->campaign, draft->amends, error);
    g_autoptr(BnResult) previous_result =
        previous_draft ? bn_battle_load_result(command->campaign, previous_draft, error) : nullptr;
    if (!previous_result)
        return 0;

    set_status(command, draft->amends, BN_BATTLE_AMENDED, nullptr);
    return apply_draft(command, draft, &(BnBattleOutcome){previous_draft, previous_result},
                       completion, error);
}

static BnId check_and_apply(BnCommand *command, const BnDraft *draft, Completion completion,
                            GError **error)
{
    g_autoptr(BnDraft) draft_copy = bn_draft_copy(draft);
    if (draft_copy->amends)
        return apply_amendment(command, draft_copy, completion, error);

    if (!check_unchanged(draft_copy, command->campaign, error) ||
        !check_battle(command, draft_copy, error) || !check_attackers(command, draft_copy, error))
        return 0;
    g_free(draft_copy->battle->date);
    draft_copy->battle->date =
        bn_campaign_format_date(command->campaign, bn_campaign_get_current_day(command->campaign));

    g_autofree char *warning = bn_draft_update_modifiers(draft_copy, command->campaign);
    if (warning)
        bn_command_add_warning(command, "%s", warning);

    BnId id = apply_draft(command, draft_copy, nullptr, completion, error);
    if (id)
        bn_renew_sibling_drafts(command, draft_copy);
    return id;
}

BnId bn_draft_apply(BnCommand *command, const BnDraft *draft, GError **error)
{
    return check_and_apply(command, draft, COMPLETE_NOTHING, error);
}

BnId bn_draft_roll_and_apply(BnCommand *command, const BnDraft *draft, GError **error)
{
    return check_and_apply(command, draft, COMPLETE_DICE, error);
}

BnId bn_battle_fight(BnCommand *command, const BnEncounter *encounter, BnSystem system,
                     GError **error)
{
    g_autoptr(BnDraft) draft = bn_draft_new(command->campaign, encounter, system, error);
    if (!draft)
        return 0;
    bn_command_set_label(command, "%s", draft->battle->name);
    return check_and_apply(command, draft, COMPLETE_RETREATS_AND_DICE, error);
}

bool bn_battle_void(BnCommand *command, BnId battle, const char *note, GError **error)
{
    const BnStoredBattle *row = bn_stored_battle_get(command->store, battle);
    if (row && row->status == BN_BATTLE_VOIDED && bn_restore_missing_men(command, battle))
        return bn_store_check_status(command->store, error);
    if (!bn_battle_check_correctable(command->store, battle, error) || !check_note(note, error))
        return false;
    g_autoptr(BnDraft) previous_draft = bn_draft_load(command->campaign, battle, error);
    g_autoptr(BnResult) previous_result =
        previous_draft ? bn_battle_load_result(command->campaign, previous_draft, error) : nullptr;
    if (!previous_result)
        return false;

    BnId outer_battle = command->battle;
    BnEntry entry = bn_battle_make_entry(previous_draft, BN_TOPIC_BATTLE);
    command->battle = battle;
    set_status(command, battle, BN_BATTLE_VOIDED, note);
    bn_command_add_chronicle_entry(
        command, &entry, _("%s is voided: %s"),
        bn_store_get_record_name(command->store, BN_STORED_BATTLE, battle), note);
    g_autoptr(BnBattleEffects) effects = bn_battle_effects_read(previous_draft->battle);
    g_autoptr(GArray) retreats = g_array_new(false, false, sizeof(BnRetreat));
    bn_booking_apply_battle(command, effects, retreats,
                            &(BnBattleOutcome){previous_draft, previous_result}, nullptr);
    command->battle = outer_battle;
    return bn_store_check_status(command->store, error);
}

bool bn_draft_can_start_siege(const BnDraft *draft, BnStore *store)
{
    return draft->type == BN_BATTLE_ASSAULT && !draft->amends &&
           !bn_siege_find_by_settlement(store, draft->settlement);
}

bool bn_draft_start_siege(BnCommand *command, const BnDraft *draft, GError **error)
{
    const BnDraftSide *side = &draft->sides[BN_ATTACKER];
    g_autoptr(GArray) armies = g_array_new(false, false, sizeof(BnId));
    if (!check_unchanged(draft, command->campaign, error) ||
        !check_sides(draft, command->campaign, error))
        return false;
    for (guint i = 0; i < side->armies->len; i++) {
        const BnDraftArmy *army = bn_draft_get_army(side, i);
        if (army->county != draft->county &&
            !bn_army_place(command, army->id, draft->county, error))
            return false;
        g_array_append_val(armies, army->id);
    }
    return bn_siege_start(command, draft->settlement, &g_array_index(armies, BnId, 0), armies->len,
                          0, error) != 0;
}
