/* The aftermath of a battle, under either system. A step whose die is missing changes nothing, so
 * that the later steps can still declare the dice that they need. */
#include "base/i18n.h"
#include "rules/apportion.h"
#include "rules/battle/casualty-allocation.h"
#include "rules/battle/system.h"

int bn_compute_wounded_percent(const BnRuleset *rules, int modified_roll)
{
    return CLAMP(modified_roll * rules->wounded.percent_per_pip, rules->wounded.min_percent,
                 rules->wounded.max_percent);
}

static char *format_keyed_slot(const BnBattleCharacter *character, const BnDie *die)
{
    return g_strdup_printf("character.%" G_GINT64_FORMAT ".%s", character->dice_key,
                           die == &character->fate_die ? "fate" : "wound");
}

char *bn_battle_format_seed_slot(const BnBattle *battle, const BnDieSlot *slot)
{
    for (BnRole role = BN_ATTACKER; role < BN_N_SIDES; role++)
        for (guint i = 0; i < battle->sides[role].characters->len; i++) {
            const BnBattleCharacter *character = battle->sides[role].characters->pdata[i];
            if (character->dice_key &&
                (slot->die == &character->fate_die || slot->die == &character->wound_die))
                return format_keyed_slot(character, slot->die);
        }
    return g_strdup(slot->slot);
}

/* Rolls the missing `die` of `character` from its dice key, if it has one. */
static void roll_from_dice_key(const BnResolver *resolver, const BnBattleCharacter *character,
                               BnDie *die)
{
    g_autofree char *slot = format_keyed_slot(character, die);

    if (resolver->event && character->dice_key)
        bn_die_roll(die, resolver->seed, resolver->event, slot, BN_D20);
}

static bool is_step_enabled(const BnResolver *resolver, BnStep step)
{
    return bn_battle_is_step_enabled(resolver->rules, resolver->battle, step);
}

static int resolve_side_die(BnResolver *resolver, BnRole role, const char *name, const char *label,
                            BnDie *die)
{
    return bn_resolver_require_die(resolver,
                                   (BnDieSlot){bn_resolver_format_key(role, name),
                                               bn_resolver_format_label(resolver, role, label),
                                               BN_D20, role, true, die});
}

static gint64 resolve_side_value(BnResolver *resolver, BnRole role, const char *name,
                                 const char *label, BnResultValue result_value)
{
    result_value.key = bn_resolver_format_key(role, name);
    result_value.label = bn_resolver_format_label(resolver, role, label);
    return bn_resolver_declare_value(resolver, result_value);
}

static void resolve_wounded(BnResolver *resolver, BnRole role)
{
    const BnBattleSystem *system = bn_battle_system_get(resolver->battle->system);
    BnBattleSide *forces = &resolver->battle->sides[role];
    BnSideResult *side = &resolver->result->sides[role];

    side->casualties = side->men.dead;
    if (side->casualties == 0)
        return;
    side->wounded_rolled = is_step_enabled(resolver, BN_STEP_WOUNDED) && !forces->waive_wounded &&
                           !(side->trapped && resolver->rules->legacy_arithmetic);
    if (side->wounded_rolled) {
        int die = resolve_side_die(resolver, role, "wounded", _("wounded and dead"),
                                   &forces->wounded_die);
        if (system->compute_wounded_modifier)
            side->wounded_modifier = system->compute_wounded_modifier(resolver, role);
        side->wounded_percent =
            bn_compute_wounded_percent(resolver->rules, die + side->wounded_modifier);
    }

    BnResultValue wounded = {.computed_value =
                                 bn_scale_by_ratio(side->casualties, side->wounded_percent, 100),
                             .max = side->casualties};
    bn_side_result_transfer_men(
        side, forces, nullptr, BN_DEAD_TO_WOUNDED,
        resolve_side_value(resolver, role, "wounded", _("men only wounded"), wounded));
}

static void resolve_pursuit(BnResolver *resolver, BnRole loser, const BnDefeat *defeat)
{
    const BnRuleset *rules = resolver->rules;
    BnBattle *battle = resolver->battle;
    BnResult *result = resolver->result;
    gint64 rearguard = defeat->rearguard;
    gint64 army_men = result->sides[loser].men.before;

    result->pursuit.guarded =
        rearguard >= bn_side_compute_min_rearguard(rules, &battle->sides[loser]);
    result->pursuit.large_rearguard = rearguard * 100 > army_men * rules->rearguard.remark_percent;
    result->pursuit.possible = is_step_enabled(resolver, BN_STEP_PURSUIT) &&
                               !result->sides[loser].trapped && result->sides[loser].men.fit > 0 &&
                               defeat->allows_pursuit;
    result->pursuit.rolled = result->pursuit.possible && battle->pursue;
    if (!result->pursuit.rolled)
        return;

    int die = bn_resolver_require_die(resolver,
                                      (BnDieSlot){g_strdup("pursuit"), g_strdup(_("Pursuit")),
                                                  BN_D20, BN_NOBODY, true, &battle->pursuit_die});
    result->pursuit.roll = die + battle->pursuit_modifier;
    if (die)
        result->pursuit.percent = bn_bands_lookup_value(
            result->pursuit.guarded ? &rules->pursuit_guarded : &rules->pursuit_unguarded,
            result->pursuit.roll);
}

static void resolve_captured_and_scattered(BnResolver *resolver, BnRole loser,
                                           const BnDefeat *defeat)
{
    const BnResult *result = resolver->result;
    BnSideResult *side = &resolver->result->sides[loser];
    gint64 fit = side->men.fit;

    if (fit == 0)
        return;
    BnResultValue captured = {
        .computed_value =
            side->trapped ? fit : bn_scale_by_ratio(fit, result->pursuit.percent, 100),
        .max = fit};
    bn_side_result_transfer_men(
        side, &resolver->battle->sides[loser], nullptr, BN_FIT_TO_CAPTURED,
        resolve_side_value(resolver, loser, "captured", _("men captured"), captured));
    if (side->men.fit == 0)
        return;

    BnResultValue scattered = {.computed_value = is_step_enabled(resolver, BN_STEP_PURSUIT) &&
                                                 defeat->is_rout && !result->pursuit.guarded,
                               .choices = &bn_yes_no_choices};
    side->scattered =
        resolve_side_value(resolver, loser, "scattered", _("scattered"), scattered) != 0;
}

static void capture_wounded(BnResolver *resolver, BnRole loser)
{
    BnSideResult *side = &resolver->result->sides[loser];

    side->wounded_captured = side->men.wounded;
    bn_side_result_transfer_men(side, &resolver->battle->sides[loser], nullptr,
                                BN_WOUNDED_TO_CAPTURED, side->wounded_captured);
}

/* Resolves the fate and wound of `character` into `outcome`. `character_key` names its dice, so
 * that they do not change when other characters are added or removed. */
static void resolve_character_fate(BnResolver *resolver, BnRole role, const char *character_key,
                                   BnBattleCharacter *character, BnCharacterResult *outcome)
{
    const BnRuleset *rules = resolver->rules;
    const char *name = character->name && *character->name ? character->name : _("a character");
    g_autofree char *fate_key = g_strdup_printf("character.%s.fate", character_key);
    g_autofree char *fate_label = g_strdup_printf(_("fate of %s"), name);
    BnResultValue fate = {.computed_value = BN_FATE_FREE, .choices = &bn_fate_choices};

    outcome->rolled = is_step_enabled(resolver, BN_STEP_CHARACTERS);
    if (outcome->rolled)
        roll_from_dice_key(resolver, character, &character->fate_die);
    int die = outcome->rolled
                  ? resolve_side_die(resolver, role, fate_key, fate_label, &character->fate_die)
                  : 0;
    if (die)
        fate.computed_value = bn_bands_lookup_value(&rules->fates, die);
    outcome->freed = fate.computed_value == BN_FATE_CAPTURED && role == resolver->result->winner &&
                     rules->captives.victors_go_free;
    if (outcome->freed)
        fate.computed_value = BN_FATE_FREE;
    outcome->fate = resolve_side_value(resolver, role, fate_key, fate_label, fate);
    if (outcome->fate != BN_FATE_WOUNDED)
        return;

    g_autofree char *wound_key = g_strdup_printf("character.%s.wound", character_key);
    g_autofree char *wound_label = g_strdup_printf(_("wound of %s"), name);
    roll_from_dice_key(resolver, character, &character->wound_die);
    die = resolve_side_die(resolver, role, wound_key, wound_label, &character->wound_die);
    BnResultValue wound = {.computed_value = bn_bands_lookup_value(&rules->wounds, die),
                           .choices = &bn_wound_choices};
    outcome->wound = resolve_side_value(resolver, role, wound_key, wound_label, wound);
}

static void resolve_character_fates(BnResolver *resolver, BnRole role)
{
    const GPtrArray *characters = resolver->battle->sides[role].characters;
    g_autoptr(GHashTable) counts = bn_key_counts_new();

    for (guint i = 0; i < characters->len; i++) {
        BnBattleCharacter *character = characters->pdata[i];
        BnCharacterResult outcome = {character, .fate = BN_FATE_KILLED};
        g_autofree char *character_key = bn_character_make_key(character, counts);
        if (!character->assassinated)
            resolve_character_fate(resolver, role, character_key, character, &outcome);
        g_array_append_val(resolver->result->sides[role].characters, outcome);
    }
}

static void resolve_baggage_raid(BnResolver *resolver, BnRole loser)
{
    BnResult *result = resolver->result;
    gint64 loot = resolver->battle->sides[loser].baggage;

    result->baggage.rolled = is_step_enabled(resolver, BN_STEP_BAGGAGE);
    if (result->baggage.rolled) {
        int die = bn_resolver_require_die(
            resolver, (BnDieSlot){g_strdup("baggage"), g_strdup(_("Baggage train")), BN_D20,
                                  BN_NOBODY, true, &resolver->battle->baggage_die});
        result->baggage.percent = bn_bands_lookup_value(&resolver->rules->baggage, die);
    }
    if (loot == 0)
        return;

    gint64 step = bn_money_get_rounding_step(loot);
    gint64 seized = (gint64)((__int128)(loot / step) * result->baggage.percent / 100) * step;
    g_autofree char *key = bn_resolver_format_key(loser, "seized");
    result->baggage.overridden = g_hash_table_contains(resolver->overrides, key);
    result->baggage.seized =
        resolve_side_value(resolver, loser, "seized", _("loot lost"),
                           (BnResultValue){.computed_value = seized, .max = loot});
}

bool bn_result_uses_baggage(const BnResult *result)
{
    /* A version 1 report states the baggage amount even if none was seized. */
    return result->baggage.overridden || result->baggage.percent > 0 ||
           (result->baggage.rolled && result->rules->legacy_arithmetic);
}

void bn_run_aftermath(BnResolver *resolver)
{
    BnRole winner = resolver->result->winner;
    BnRole loser = bn_get_enemy_role(winner);
    BnSideResult *losing_side = &resolver->result->sides[loser];

    for (BnRole role = 0; role < BN_N_SIDES; role++)
        resolve_wounded(resolver, role);
    if (winner != BN_NOBODY) {
        BnDefeat defeat =
            bn_battle_system_get(resolver->battle->system)->assess_defeat(resolver, loser);
        resolve_pursuit(resolver, loser, &defeat);
        resolve_captured_and_scattered(resolver, loser, &defeat);
        if (losing_side->trapped && !resolver->rules->legacy_arithmetic)
            capture_wounded(resolver, loser);
        losing_side->retreats =
            !losing_side->trapped && losing_side->men.fit + losing_side->men.wounded > 0;
    }
    for (BnRole role = 0; role < BN_N_SIDES; role++)
        resolve_character_fates(resolver, role);
    if (winner != BN_NOBODY)
        resolve_baggage_raid(resolver, loser);
}
