#include "campaign/battle/fates.h"

#include "campaign/battle/booking.h"
#include "campaign/battle/entries.h"
#include "campaign/battle/metadata.h"
#include "campaign/battle/successors.h"

static const BnStatus status_by_fate[] = {
    [BN_FATE_FREE] = BN_STATUS_FREE,       [BN_FATE_CAPTURED] = BN_STATUS_CAPTURED,
    [BN_FATE_WOUNDED] = BN_STATUS_WOUNDED, [BN_FATE_MORTALLY_WOUNDED] = BN_STATUS_MORTALLY_WOUNDED,
    [BN_FATE_KILLED] = BN_STATUS_DEAD,
};

typedef struct {
    BnFate fate;
    BnWound wound;
    gboolean assassinated;
    bool participated;
    BnId captor;
} CharacterOutcome;

static CharacterOutcome get_character_outcome(const BnBattleOutcome *battle_outcome, BnId id)
{
    for (BnRole role = BN_ATTACKER; battle_outcome && role < BN_N_SIDES; role++) {
        const GArray *results = battle_outcome->result->sides[role].characters;
        for (guint i = 0; i < results->len; i++) {
            const BnCharacterResult *result = &g_array_index(results, BnCharacterResult, i);
            if (result->character->id == id)
                return (CharacterOutcome){
                    result->fate, result->fate == BN_FATE_WOUNDED ? result->wound : 0,
                    result->character->assassinated, true,
                    battle_outcome->draft->sides[bn_get_enemy_role(role)].realm};
        }
    }
    return (CharacterOutcome){.fate = BN_FATE_FREE};
}

static char *describe_wound(const char *name, BnWound wound)
{
    switch (wound) {
    case BN_WOUND_HEAD:
        return g_strdup_printf(_("%s is wounded in the head."), name);
    case BN_WOUND_ARM:
        return g_strdup_printf(_("%s is wounded in the arm."), name);
    case BN_WOUND_LEG:
        return g_strdup_printf(_("%s is wounded in the leg."), name);
    default:
        return g_strdup_printf(_("%s is wounded in the torso."), name);
    }
}

static char *describe_fate(BnStore *store, const char *name, const CharacterOutcome *outcome)
{
    switch (outcome->fate) {
    case BN_FATE_CAPTURED:
        if (!bn_realm_get(store, outcome->captor))
            return g_strdup_printf(_("%s is captured."), name);
        return g_strdup_printf(_("%s is captured by %s."), name,
                               bn_store_get_record_name(store, BN_REALM, outcome->captor));
    case BN_FATE_WOUNDED:
        return describe_wound(name, outcome->wound);
    case BN_FATE_MORTALLY_WOUNDED:
        return g_strdup_printf(_("%s is mortally wounded."), name);
    case BN_FATE_KILLED:
        return outcome->assassinated
                   ? g_strdup_printf(_("%s is assassinated before the battle."), name)
                   : g_strdup_printf(_("%s is killed."), name);
    default:
        return g_strdup_printf(_("%s is now unharmed."), name);
    }
}

/* Returns true if the status of `character` still matches `old_outcome`, or has changed only by
 * recovery, release or death from a mortal wound. */
static bool is_unchanged_since(const BnCharacter *character, const CharacterOutcome *old_outcome)
{
    return character->status == status_by_fate[old_outcome->fate] ||
           character->status == BN_STATUS_FREE ||
           (old_outcome->fate == BN_FATE_MORTALLY_WOUNDED && character->status == BN_STATUS_DEAD);
}

static void set_fate(const BnBooking *context, const BnDraft *draft, const BnCharacter *character,
                     const CharacterOutcome *outcome)
{
    BnCommand *command = context->command;
    BnStore *store = command->store;
    bool healed =
        outcome->fate == BN_FATE_WOUNDED && bn_booking_is_due(context, context->wounded_due);
    bool wounded = outcome->fate == BN_FATE_WOUNDED && !healed;
    bool captured = outcome->fate == BN_FATE_CAPTURED;
    BnDueDate due = wounded ? context->wounded_due : (BnDueDate){0};

    BnCharacter changed = *character;
    changed.status = healed ? BN_STATUS_FREE : status_by_fate[outcome->fate];
    changed.wound = wounded ? bn_choices_get_label(&bn_wound_choices, (int)outcome->wound) : "";
    changed.captor = captured && bn_realm_get(store, outcome->captor) ? outcome->captor : 0;
    changed.due_day = due.day;
    changed.due_time = due.time;
    if (captured || outcome->fate == BN_FATE_KILLED)
        changed.army = 0;
    else if (!changed.army)
        changed.army =
            bn_find_army_successor(store, bn_metadata_get_number(draft->battle, "character",
                                                                 changed.id, "army", BN_MAX_ID))
                .army;

    g_autofree char *text = describe_fate(store, character->name, outcome);
    BnEntry entry = bn_battle_make_entry(draft, BN_TOPIC_CHARACTER);
    bn_character_put(store, &changed);
    bn_command_add_chronicle_entry(command, &entry, "%s", text);
    if (healed)
        bn_command_add_chronicle_entry(command, &entry, _("%s recovers from the wound."),
                                       character->name);
}

static void apply_fate(const BnBooking *context, const BnDraft *draft, BnId id)
{
    BnCommand *command = context->command;
    const BnCharacter *character = bn_character_get(command->store, id);
    CharacterOutcome old_outcome = get_character_outcome(context->before, id);
    CharacterOutcome new_outcome = get_character_outcome(context->after, id);
    if (!character ||
        (old_outcome.fate == new_outcome.fate && old_outcome.wound == new_outcome.wound))
        return;

    if (!is_unchanged_since(character, &old_outcome))
        bn_command_add_warning(
            command, _("The status of %s has changed since the battle, so that fate is kept."),
            character->name);
    else if (new_outcome.fate != BN_FATE_FREE || character->status != BN_STATUS_FREE)
        set_fate(context, draft, character, &new_outcome);
    else if (old_outcome.fate == BN_FATE_CAPTURED)
        bn_command_add_warning(command,
                               _("%s has been freed since the battle. Any ransom is not refunded."),
                               character->name);
}

void bn_booking_apply_fates(const BnBooking *context)
{
    const BnBattleOutcome *after = context->after;
    const BnBattleOutcome *outcomes[] = {after, context->before};
    for (gsize n = 0; n < G_N_ELEMENTS(outcomes); n++)
        for (BnRole role = BN_ATTACKER; outcomes[n] && role < BN_N_SIDES; role++) {
            const BnDraft *draft = outcomes[n]->draft;
            const GPtrArray *characters = draft->battle->sides[role].characters;
            for (guint i = 0; i < characters->len; i++) {
                BnId id = ((const BnBattleCharacter *)characters->pdata[i])->id;
                if (outcomes[n] == after || !get_character_outcome(after, id).participated)
                    apply_fate(context, draft, id);
            }
        }
}
