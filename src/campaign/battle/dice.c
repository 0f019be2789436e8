#include "campaign/battle/dice.h"

#include "base/text.h"
#include "campaign/battle/metadata.h"
#include "campaign/battle/persistence.h"
#include "campaign/core/dice-key.h"
#include "campaign/core/dice-log.h"
#include "campaign/core/dice-turn-key.h"
#include "campaign/core/dice-verification.h"
#include "store/query.h"
#include "store/records/turn.h"

/* Returns an earlier value of the die in `slot`, or 0. They are stored under the metadata keys
 * "thrown-away.1.SLOT", "thrown-away.2.SLOT" and so on. */
static gint64 get_discarded_value(const BnDraft *draft, const char *slot, gint64 sequence_number)
{
    return bn_metadata_get_number(draft->battle, "thrown-away", sequence_number, slot,
                                  BN_DRAW_SIDES);
}

static void record_discarded_value(BnDraft *draft, const BnDieSlot *slot)
{
    if (slot->die->value == 0 || slot->die->origin == BN_DIE_MANUAL)
        return;
    gint64 sequence_number = 1;
    while (get_discarded_value(draft, slot->slot, sequence_number))
        sequence_number++;
    bn_metadata_set_number(draft->battle, "thrown-away", sequence_number, slot->slot,
                           slot->die->value);
}

/* Drafts of one encounter differ by the number of these at the end of their event. */
constexpr char DRAFT_SUFFIX = '+';

/* The part of `event` that seeds the dice. Free it. */
static char *strip_draft_suffix(const char *event)
{
    gsize length = strlen(event);

    while (length && event[length - 1] == DRAFT_SUFFIX)
        length--;
    return g_strndup(event, length);
}

/* Whether a battle that is not a draft has logged a die that `seed_event` seeds. */
static bool is_seed_event_spent(BnStore *store, const char *seed_event)
{
    g_autofree char *upper_bound = g_strdup_printf("%s%c", seed_event, DRAFT_SUFFIX + 1);
    BnQuery query = {.kind = BN_LOGGED_ROLL,
                     .where = {{"event", BN_AT_LEAST, .text = seed_event},
                               {"event", BN_AT_MOST, .text = upper_bound}}};

    BN_FOREACH (BnLoggedRoll, roll, bn_query_fetch_records(store, &query)) {
        const BnStoredBattle *row = bn_stored_battle_get(store, roll->battle);
        if (!row || row->status != BN_BATTLE_DRAFT)
            return true;
    }
    return false;
}

static bool has_draft_with_event(BnStore *store, const char *event)
{
    BN_FOREACH (BnStoredBattle, row, bn_list_drafts(store))
        if (g_str_equal(row->event, event))
            return true;
    return false;
}

void bn_draft_assign_event(BnDraft *draft, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autoptr(GString) who = g_string_new(bn_format_plain(draft->settlement).text);
    GString *event = g_string_new(nullptr);

    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const BnDraftSide *side = &draft->sides[role];
        BnId first = side->garrison || !side->armies->len ? 0 : bn_draft_get_army(side, 0)->id;
        g_string_append_printf(who, "-%s",
                               bn_format_plain(bn_army_get_dice_key(store, first)).text);
    }
    for (int sequence_number = 1; sequence_number == 1 || is_seed_event_spent(store, event->str);
         sequence_number++) {
        g_autofree char *name = bn_event_format_name(campaign, "battle", who->str, sequence_number);
        g_string_assign(event, name);
    }
    while (has_draft_with_event(store, event->str))
        g_string_append_c(event, DRAFT_SUFFIX);
    g_free(draft->event);
    draft->event = g_string_free(event, false);
}

bool bn_draft_has_dice(const BnDraft *draft)
{
    BN_FOREACH (BnDie, die, bn_battle_list_all_dice(draft->battle))
        if (die->value || die->rerolls)
            return true;
    return false;
}

/* ---- Dice from a turn's key ---- */

static const char *get_dice_side_name(const BnDraft *draft, BnStore *store, BnRole role)
{
    const BnDraftSide *side = &draft->sides[role];

    return side->garrison || !side->armies->len
               ? bn_store_get_record_name(store, BN_SETTLEMENT, draft->settlement)
               : bn_draft_get_army(side, 0)->name;
}

/* Returns the public event name of `draft` in turn `turn_number`, without its sequence number. It
 * has no date, and only names that the report shows. The caller frees it. */
static char *format_event_prefix(const BnDraft *draft, BnStore *store, gint64 turn_number)
{
    return g_strdup_printf("%s/%s/%s/", bn_format_plain(turn_number).text,
                           get_dice_side_name(draft, store, BN_ATTACKER),
                           get_dice_side_name(draft, store, BN_DEFENDER));
}

static bool has_source_event(const BnDraft *draft, const char *event)
{
    return draft && draft->battle->dice_source &&
           g_str_equal(draft->battle->dice_source->event, event);
}

/* Returns the event name of `draft` in `turn`, with the lowest sequence number that no battle of
 * the same realms has used. The caller frees it. */
static char *generate_source_event(const BnDraft *draft, BnCampaign *campaign, const BnTurn *turn)
{
    BnStore *store = bn_campaign_get_store(campaign);
    g_autofree char *prefix = format_event_prefix(draft, store, turn->number);
    g_autoptr(GHashTable) used_events =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    BnQuery query = {.kind = BN_STORED_BATTLE,
                     .where = {{"date", BN_AT_LEAST, .number = turn->opened_day},
                               {"status", BN_IS_NOT, .number = BN_BATTLE_DRAFT},
                               {"attacker_realm", .number = draft->sides[BN_ATTACKER].realm},
                               {"defender_realm", .number = draft->sides[BN_DEFENDER].realm}}};

    BN_FOREACH (BnStoredBattle, row, bn_query_fetch_records(store, &query)) {
        g_autoptr(BnDraft) past = bn_draft_load(campaign, row->id, nullptr);
        if (past && past->battle->dice_source)
            g_hash_table_add(used_events, g_strdup(past->battle->dice_source->event));
    }
    for (int sequence_number = 1;; sequence_number++) {
        g_autofree char *event = g_strdup_printf("%s%d", prefix, sequence_number);
        if (!g_hash_table_contains(used_events, event))
            return g_steal_pointer(&event);
    }
}

static bool has_rolled_dice(const BnDraft *draft)
{
    BN_FOREACH (BnDie, die, bn_battle_list_all_dice(draft->battle))
        if (die->rerolls || (die->value && die->origin != BN_DIE_MANUAL))
            return true;
    return false;
}

/* Clears the dice of `draft` that were not typed, and their source. */
static void clear_rolled_dice(BnDraft *draft)
{
    BN_FOREACH (BnDie, die, bn_battle_list_all_dice(draft->battle))
        if (die->origin != BN_DIE_MANUAL)
            *(BnDie *)die = (BnDie){};
    bn_metadata_clear_topic(draft->battle, "thrown-away");
    g_clear_pointer(&draft->battle->dice_source, bn_dice_source_free);
}

void bn_draft_update_dice_source(BnDraft *draft, BnCampaign *campaign)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnTurn *turn = bn_turn_get_open(store);
    if (!turn || draft->amends || has_rolled_dice(draft))
        return;

    BnDiceSource source = {
        turn->number,
        g_strdup(bn_turn_key_get_hash(campaign, turn->number).text),
        generate_source_event(draft, campaign, turn),
        {g_strdup(bn_dice_word_get_current(store, draft->sides[BN_ATTACKER].realm)),
         g_strdup(bn_dice_word_get_current(store, draft->sides[BN_DEFENDER].realm))},
    };
    bn_dice_source_free(draft->battle->dice_source);
    draft->battle->dice_source = g_memdup2(&source, sizeof source);
}

void bn_draft_clear_stale_dice(BnDraft *draft, BnCampaign *campaign)
{
    const BnDiceSource *source = draft->battle->dice_source;
    if (!source || draft->amends)
        return;

    g_autofree char *prefix =
        format_event_prefix(draft, bn_campaign_get_store(campaign), source->turn_number);
    if (!g_str_has_prefix(source->event, prefix))
        clear_rolled_dice(draft);
}

/* Rolls in passes, because the value of one die can make others necessary. */
static void roll_verifiable_dice(BnDraft *draft, const BnRuleset *rules, const BnTurnKey *key)
{
    for (bool has_rolled = true; has_rolled;) {
        has_rolled = false;
        BN_FOREACH (BnDieSlot, slot, bn_battle_list_required_dice(rules, draft->battle))
            if (!slot->die->value) {
                bn_battle_roll_verifiable_die(draft->battle, slot, key);
                has_rolled = true;
            }
    }
}

/* ---- Rolling ---- */

static bool shares_dice(const BnDraft *draft, const BnDraft *applied)
{
    if (draft->battle->dice_source)
        return has_source_event(applied, draft->battle->dice_source->event);

    g_autofree char *spent_event = strip_draft_suffix(applied->event);
    g_autofree char *seed_event = strip_draft_suffix(draft->event);
    return g_str_equal(seed_event, spent_event);
}

void bn_renew_sibling_drafts(BnCommand *command, const BnDraft *applied)
{
    BN_FOREACH (BnStoredBattle, row, bn_list_drafts(command->store)) {
        g_autoptr(BnDraft) draft =
            row->amends ? nullptr : bn_draft_load(command->campaign, row->id, nullptr);
        if (!draft || !shares_dice(draft, applied))
            continue;

        clear_rolled_dice(draft);
        bn_delete_logged_draft_dice(command, draft->id);
        bn_draft_assign_event(draft, command->campaign);
        bn_command_add_warning(
            command, _("The draft “%s” had the dice of this battle, so it gets new ones."),
            row->name);
        bn_battle_save_record(command, draft->id, draft, nullptr);
    }
}

void bn_draft_load_dice_keys(BnDraft *draft, BnStore *store)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++) {
        const GPtrArray *characters = draft->battle->sides[role].characters;
        for (guint i = 0; i < characters->len; i++) {
            BnBattleCharacter *character = characters->pdata[i];
            const BnCharacter *stored = bn_character_get(store, character->id);
            character->dice_key = stored ? stored->dice_key : 0;
        }
    }
}

bool bn_draft_roll_dice(BnDraft *draft, BnCampaign *campaign, GError **error)
{
    const BnRuleset *rules = bn_draft_get_rules(draft, campaign);

    bn_draft_update_dice_source(draft, campaign);
    if (draft->battle->dice_source) {
        BnTurnKey key = bn_turn_key_get_secret(campaign, draft->battle->dice_source->turn_number);
        roll_verifiable_dice(draft, rules, &key);
        return bn_battle_validate(rules, draft->battle, error);
    }

    g_autofree char *seed_event = strip_draft_suffix(draft->event);
    return bn_battle_roll_missing_dice(
        rules, draft->battle, (guint64)bn_campaign_get_settings(campaign)->seed, seed_event, error);
}

void bn_draft_reroll_die(BnDraft *draft, const BnDieSlot *slot, guint64 seed)
{
    record_discarded_value(draft, slot);
    if (draft->battle->dice_source) {
        BnTurnKey key = bn_turn_key_derive(seed, draft->battle->dice_source->turn_number);
        slot->die->rerolls += slot->die->value != 0;
        bn_battle_roll_verifiable_die(draft->battle, slot, &key);
        return;
    }

    g_autofree char *seed_event = strip_draft_suffix(draft->event);
    g_autofree char *seed_slot = bn_battle_format_seed_slot(draft->battle, slot);
    (slot->die->value ? bn_die_reroll : bn_die_roll)(slot->die, seed, seed_event, seed_slot,
                                                     slot->sides);
}

void bn_draft_set_manual_die(BnDraft *draft, const BnDieSlot *slot, int value)
{
    if (value == slot->die->value)
        return;
    record_discarded_value(draft, slot);
    bn_die_set_manual_value(slot->die, value);
}

/* ---- The roll log ---- */

/* Returns a new array of the BnLoggedRoll records of `battle`. The query includes the event because
 * only that column is indexed. */
static GPtrArray *list_logged_rolls(BnStore *store, BnId battle)
{
    const BnStoredBattle *row = bn_stored_battle_get(store, battle);
    BnQuery query = {
        .kind = BN_LOGGED_ROLL,
        .where = {{"event", .text = row ? row->event : ""}, {"battle", .number = battle}}};
    return bn_query_fetch_records(store, &query);
}

/* Logs `roll` unless `logged_rolls` contains it, in which case that record gets the new purpose and
 * is removed from the array. */
static void log_roll_once(BnCommand *command, GPtrArray *logged_rolls, const BnLoggedRoll *roll)
{
    for (guint i = 0; i < logged_rolls->len; i++) {
        BnLoggedRoll logged_roll = *(const BnLoggedRoll *)logged_rolls->pdata[i];
        if (g_str_equal(logged_roll.slot, roll->slot) && logged_roll.value == roll->value &&
            (logged_roll.origin == BN_LOGGED_MANUAL) == (roll->origin == BN_LOGGED_MANUAL)) {
            logged_roll.purpose = roll->purpose;
            bn_logged_roll_put(command->store, &logged_roll);
            g_ptr_array_remove_index(logged_rolls, i);
            return;
        }
    }
    bn_dice_log_append(command, roll);
}

/* Logs the discarded values of the die in `slot`, and also its current value if `log_current_value`
 * is true. */
static void log_die(BnCommand *command, GPtrArray *logged_rolls, const BnDraft *draft, BnId battle,
                    const BnDieSlot *slot, bool log_current_value)
{
    static const BnRollOrigin origins[] = {[BN_DIE_ROLLED] = BN_LOGGED_ROLLED,
                                           [BN_DIE_MANUAL] = BN_LOGGED_MANUAL,
                                           [BN_DIE_REROLLED] = BN_LOGGED_REROLLED};
    g_autofree char *discarded_label = g_strdup_printf(_("%s (discarded)"), slot->label);
    BnLoggedRoll roll = {
        .event = draft->event, .slot = slot->slot, .purpose = discarded_label, .battle = battle};
    for (gint64 sequence_number = 1;
         (roll.value = get_discarded_value(draft, slot->slot, sequence_number));
         sequence_number++) {
        roll.origin = sequence_number == 1 ? BN_LOGGED_ROLLED : BN_LOGGED_REROLLED;
        log_roll_once(command, logged_rolls, &roll);
    }
    roll.purpose = slot->label;
    roll.value = slot->die->value;
    roll.origin = origins[slot->die->origin];
    if (log_current_value)
        log_roll_once(command, logged_rolls, &roll);
}

void bn_log_draft_dice(BnCommand *command, const BnDraft *draft, BnId battle)
{
    g_autoptr(GPtrArray) logged_rolls = list_logged_rolls(command->store, battle);
    g_autoptr(GPtrArray) slots =
        bn_battle_list_required_dice(bn_draft_get_rules(draft, command->campaign), draft->battle);
    for (guint i = 0; i < slots->len; i++) {
        const BnDieSlot *slot = slots->pdata[i];
        /* Skip a manually entered value, which may be incomplete, and an amendment's dice, which
         * are already logged unless rerolled. */
        bool is_new = !draft->amends || get_discarded_value(draft, slot->slot, 1);
        log_die(command, logged_rolls, draft, battle, slot,
                is_new && slot->die->value && slot->die->origin != BN_DIE_MANUAL);
    }
}

void bn_delete_logged_draft_dice(BnCommand *command, BnId battle)
{
    BN_FOREACH (BnLoggedRoll, logged_roll, list_logged_rolls(command->store, battle))
        bn_store_delete(command->store, BN_LOGGED_ROLL, logged_roll->id);
}

static bool is_die_unchanged(const BnBattleOutcome *before, const BnDieSlot *slot)
{
    for (guint i = 0; before && i < before->result->dice->len; i++) {
        const BnDieSlot *previous_slot = before->result->dice->pdata[i];
        if (g_str_equal(previous_slot->slot, slot->slot))
            return previous_slot->die->value == slot->die->value &&
                   previous_slot->die->rerolls == slot->die->rerolls;
    }
    return false;
}

/* Marks `unused_roll` as not used and unlinks it from the battle, because the battle is public and
 * the roll may name a leader who was only in the draft. */
static void mark_roll_unused(BnCommand *command, const BnLoggedRoll *unused_roll)
{
    g_autofree char *purpose = g_strdup_printf(_("%s (not used)"), unused_roll->purpose);
    BnLoggedRoll logged_roll = *unused_roll;
    logged_roll.purpose = purpose;
    logged_roll.battle = 0;
    bn_logged_roll_put(command->store, &logged_roll);
}

void bn_log_battle_dice(BnCommand *command, const BnBattleOutcome *before,
                        const BnBattleOutcome *after)
{
    if (!after)
        return;
    g_autoptr(GPtrArray) logged_rolls = list_logged_rolls(command->store, command->battle);
    for (guint i = 0; i < after->result->dice->len; i++) {
        const BnDieSlot *slot = after->result->dice->pdata[i];
        if (!is_die_unchanged(before, slot) || get_discarded_value(after->draft, slot->slot, 1))
            log_die(command, logged_rolls, after->draft, command->battle, slot, true);
    }
    for (guint i = 0; i < logged_rolls->len; i++)
        mark_roll_unused(command, logged_rolls->pdata[i]);
}
