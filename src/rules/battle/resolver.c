#include "rules/battle/resolver.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/battle/casualty-allocation.h"
#include "rules/battle/system.h"

static void free_slot(void *data)
{
    BnDieSlot *slot = data;

    g_free(slot->slot);
    g_free(slot->label);
    g_free(slot);
}

static void free_result_value(void *data)
{
    BnResultValue *result_value = data;

    g_free(result_value->key);
    g_free(result_value->label);
    g_free(result_value);
}

static GError **get_error_location(BnResolver *resolver)
{
    return resolver->error ? nullptr : &resolver->error;
}

int bn_resolver_require_die(BnResolver *resolver, BnDieSlot slot)
{
    g_ptr_array_add(resolver->result->dice, g_memdup2(&slot, sizeof slot));
    if (resolver->event)
        bn_die_roll(slot.die, resolver->seed, resolver->event, slot.slot, slot.sides);

    int value = slot.die->value;
    if (value >= 1 && value <= slot.sides)
        return value;
    if (value)
        g_set_error(get_error_location(resolver), BN_ERROR, BN_ERROR_INVALID,
                    _("%s: a die of %d is not between 1 and %d"), slot.label, value, slot.sides);
    else
        g_set_error(get_error_location(resolver), BN_ERROR, BN_ERROR_INVALID,
                    _("%s: the die has not been rolled"), slot.label);
    return 0;
}

gint64 bn_resolver_declare_value(BnResolver *resolver, BnResultValue result_value)
{
    const BnOverride *override = g_hash_table_lookup(resolver->overrides, result_value.key);

    if (result_value.choices)
        result_value.max = g_strv_length((char **)result_value.choices->keys) - 1;
    result_value.value = result_value.computed_value;
    if (override && override->value >= 0 && override->value <= result_value.max) {
        result_value.value = override->value;
        result_value.note = override->note;
    } else if (override) {
        const BnNumberFormat *format = bn_result_value_get_format(result_value.key);
        g_set_error(get_error_location(resolver), BN_ERROR, BN_ERROR_INVALID,
                    _("%s: the override, %s, is not between 0 and %s"), result_value.label,
                    format->format_grouped(override->value).text,
                    format->format_grouped(result_value.max).text);
    }
    g_ptr_array_add(resolver->result->values, g_memdup2(&result_value, sizeof result_value));
    return result_value.value;
}

char *bn_resolver_format_key(BnRole role, const char *name)
{
    return g_strconcat(bn_role_choices.keys[role], ".", name, nullptr);
}

char *bn_resolver_format_label(const BnResolver *resolver, BnRole role, const char *text)
{
    return g_strconcat(bn_battle_get_side_name(resolver->battle, role), ": ", text, nullptr);
}

GHashTable *bn_key_counts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
}

char *bn_make_unique_key(const char *name, GHashTable *counts)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) + 1;

    g_hash_table_insert(counts, g_strdup(name), GINT_TO_POINTER(count));
    return count > 1 ? g_strdup_printf("%s#%d", name, count) : g_strdup(name);
}

char *bn_character_make_key(const BnBattleCharacter *character, GHashTable *counts)
{
    if (character->id)
        return bn_make_unique_key(bn_format_plain(character->id).text, counts);
    return bn_make_unique_key(character->name ? character->name : "", counts);
}

void bn_resolver_set_winner(BnResolver *resolver, BnRole computed_winner)
{
    BnResult *result = resolver->result;

    result->winner = bn_resolver_declare_value(
        resolver, (BnResultValue){g_strdup("winner"), g_strdup(_("Winner")), computed_winner,
                                  .choices = &bn_role_choices});
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        result->sides[role].trapped = bn_is_trapped(resolver->battle, role, result->winner);
}

static BnResult *create_result(void)
{
    BnResult *result = g_new0(BnResult, 1);

    result->dice = g_ptr_array_new_with_free_func(free_slot);
    result->values = g_ptr_array_new_with_free_func(free_result_value);
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnSideResult *side = &result->sides[role];
        side->contingents = g_array_new(false, true, sizeof(BnCasualtyCounts));
        side->owners = g_array_new(false, true, sizeof(BnOwnerResult));
        side->characters = g_array_new(false, true, sizeof(BnCharacterResult));
    }
    return result;
}

void bn_result_free(BnResult *result)
{
    if (!result)
        return;
    for (BnRole role = 0; role < BN_N_SIDES; role++) {
        BnSideResult *side = &result->sides[role];
        g_array_unref(side->contingents);
        g_array_unref(side->owners);
        g_array_unref(side->characters);
    }
    result->free_system_data(result->system_data);
    g_ptr_array_unref(result->dice);
    g_ptr_array_unref(result->values);
    bn_battle_free(result->battle);
    bn_ruleset_free(result->rules);
    g_free(result);
}

/* Resolves the validated `battle` as far as its dice allow. The result borrows from `rules` and
 * `battle`. */
static BnResult *run_resolver(const BnRuleset *rules, BnBattle *battle, guint64 seed,
                              const char *event, GError **error)
{
    g_autoptr(GHashTable) overrides = g_hash_table_new(g_str_hash, g_str_equal);
    BnResolver resolver = {rules, battle, create_result(), event, seed, overrides, nullptr};

    for (guint i = 0; i < battle->overrides->len; i++) {
        BnOverride *override = battle->overrides->pdata[i];
        g_hash_table_insert(overrides, override->key, override);
    }
    if (bn_battle_system_get(battle->system)->resolve_combat(&resolver)) {
        bn_run_aftermath(&resolver);
        for (BnRole role = 0; role < BN_N_SIDES; role++)
            bn_side_result_sum_by_owner(&resolver.result->sides[role], &battle->sides[role]);
    }
    if (resolver.error)
        g_propagate_error(error, resolver.error);
    return resolver.result;
}

GPtrArray *bn_battle_list_required_dice(const BnRuleset *rules, BnBattle *battle)
{
    if (!bn_battle_validate(rules, battle, nullptr))
        return g_ptr_array_new();

    g_autoptr(BnResult) result = run_resolver(rules, battle, 0, nullptr, nullptr);
    return g_ptr_array_ref(result->dice);
}

bool bn_battle_roll_missing_dice(const BnRuleset *rules, BnBattle *battle, guint64 seed,
                                 const char *event, GError **error)
{
    if (!bn_battle_validate(rules, battle, error))
        return false;
    bn_result_free(run_resolver(rules, battle, seed, event ? event : "", nullptr));
    return true;
}

/* Removes the dice, overrides and notes that did not affect `result`, because a report could not
 * verify them. */
static void remove_unused_inputs(BnResult *result)
{
    BnBattle *battle = result->battle;
    g_autoptr(GPtrArray) dice = bn_battle_list_all_dice(battle);
    g_autoptr(GHashTable) used = g_hash_table_new(nullptr, nullptr);

    for (guint i = 0; i < result->dice->len; i++)
        g_hash_table_add(used, ((BnDieSlot *)result->dice->pdata[i])->die);
    for (guint i = 0; i < result->values->len; i++)
        g_hash_table_add(used, (char *)((BnResultValue *)result->values->pdata[i])->note);

    for (guint i = 0; i < dice->len; i++)
        if (!g_hash_table_contains(used, dice->pdata[i]))
            *(BnDie *)dice->pdata[i] = (BnDie){0};
    for (guint i = battle->overrides->len; i-- > 0;)
        if (!g_hash_table_contains(used, ((BnOverride *)battle->overrides->pdata[i])->note))
            g_ptr_array_remove_index(battle->overrides, i);
    if (result->refusal == BN_REFUSAL_NONE)
        g_clear_pointer(&battle->refusal_note, g_free);
    g_hash_table_remove_all(battle->metadata);
}

BnResult *bn_battle_resolve(const BnRuleset *rules, const BnBattle *battle, GError **error)
{
    if (!bn_battle_validate(rules, battle, error))
        return nullptr;

    BnRuleset *own_rules = bn_ruleset_copy(rules);
    BnBattle *own_battle = bn_battle_copy(battle);
    GError *local_error = nullptr;
    g_autoptr(BnResult) result = run_resolver(own_rules, own_battle, 0, nullptr, &local_error);

    result->rules = own_rules;
    result->battle = own_battle;
    if (local_error) {
        g_propagate_error(error, local_error);
        return nullptr;
    }
    result->refusal = bn_battle_find_refusal(rules, battle, nullptr);
    remove_unused_inputs(result);
    return g_steal_pointer(&result);
}
