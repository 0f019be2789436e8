#include "rules/battle/disclosure.h"

#include "rules/battle/system.h"

static void clear_character_inputs(BnBattleCharacter *character)
{
    if (character->section == BN_NO_SECTION) {
        g_clear_pointer(&character->rank, g_free);
        g_clear_pointer(&character->owner, g_free);
        character->owner_id = 0;
    }
    if (character->assassinated) {
        g_clear_pointer(&character->class_key, g_free);
        g_clear_pointer(&character->skills, g_free);
    }
    if (!character->class_key)
        character->level = 0;
}

static void clear_aftermath_inputs(BnBattle *battle, const BnResult *result, BnRole role)
{
    BnBattleSide *side = &battle->sides[role];
    bool is_loser = result->winner == bn_get_enemy_role(role);

    if (!is_loser)
        side->can_retreat = true;
    if (!is_loser || !bn_result_uses_baggage(result))
        side->baggage = 0;
    if (!result->sides[role].casualties ||
        !bn_battle_is_step_enabled(result->rules, battle, BN_STEP_WOUNDED))
        side->waive_wounded = false;
}

/* Clears the character ids of `role` and renames their overrides, because an id would disclose how
 * many records were created before it. */
static void clear_character_ids(BnBattle *battle, BnRole role)
{
    GPtrArray *characters = battle->sides[role].characters;
    g_autoptr(GHashTable) old_counts = bn_key_counts_new();
    g_autoptr(GHashTable) new_counts = bn_key_counts_new();
    g_autoptr(GHashTable) renames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < characters->len; i++) {
        BnBattleCharacter *character = characters->pdata[i];
        g_autofree char *old_key = bn_character_make_key(character, old_counts);
        character->id = 0;
        g_autofree char *new_key = bn_character_make_key(character, new_counts);
        const char *side_key = bn_role_choices.keys[role];
        for (const char *const *suffix = (const char *const[]){"fate", "wound", nullptr}; *suffix;
             suffix++)
            g_hash_table_insert(renames,
                                g_strjoin(".", side_key, "character", old_key, *suffix, nullptr),
                                g_strjoin(".", side_key, "character", new_key, *suffix, nullptr));
    }
    for (guint i = 0; i < battle->overrides->len; i++) {
        BnOverride *override = battle->overrides->pdata[i];
        const char *renamed_key = g_hash_table_lookup(renames, override->key);
        if (renamed_key) {
            g_free(override->key);
            override->key = g_strdup(renamed_key);
        }
    }
}

/* Replaces a nonzero *owner_id by its ordinal in `ordinals`, which maps ids to ordinals. */
static void renumber_owner(GHashTable *ordinals, gint64 *owner_id)
{
    if (!*owner_id)
        return;

    guint ordinal = GPOINTER_TO_UINT(g_hash_table_lookup(ordinals, owner_id));
    if (!ordinal) {
        ordinal = g_hash_table_size(ordinals) + 1;
        g_hash_table_insert(ordinals, g_memdup2(owner_id, sizeof *owner_id),
                            GUINT_TO_POINTER(ordinal));
    }
    *owner_id = ordinal;
}

BnBattle *bn_result_copy_used_inputs(const BnResult *result)
{
    BnBattle *battle = bn_battle_copy(result->battle);
    /* Owner ids are renumbered, not cleared: two owners may have the same name. */
    g_autoptr(GHashTable) ordinals =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);

    for (BnSystem index = 0; index < BN_N_SYSTEMS; index++)
        if (index != battle->system)
            bn_battle_system_get(index)->clear_inputs(battle);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnBattleSide *side = &battle->sides[role];
        clear_aftermath_inputs(battle, result, role);
        clear_character_ids(battle, role);
        for (guint i = 0; i < side->contingents->len; i++) {
            BnBattleContingent *contingent = side->contingents->pdata[i];
            contingent->id = contingent->army_id = 0;
            renumber_owner(ordinals, &contingent->owner_id);
        }
        for (guint i = 0; i < side->characters->len; i++) {
            BnBattleCharacter *character = side->characters->pdata[i];
            clear_character_inputs(character);
            renumber_owner(ordinals, &character->owner_id);
        }
    }
    if (!result->pursuit.possible)
        battle->pursue = true;
    if (!result->pursuit.rolled)
        battle->pursuit_modifier = 0;
    return battle;
}
