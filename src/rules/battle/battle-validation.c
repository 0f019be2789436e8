/* Validates a battle. The live odds call this on every update, so a successful check allocates
 * little. */
#include "rules/battle/battle.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/battle/input-checks.h"
#include "rules/battle/system.h"

static bool check_contingent(const BnRuleset *rules, const BnBattleContingent *contingent,
                             GError **error)
{
    return bn_check_vocabulary_key(rules, BN_VOCABULARY_UNIT_KINDS, contingent->kind, error) &&
           bn_check_input_range(N_("men"), contingent->men, 0, BN_MAX_MEN, error) &&
           bn_check_input_range(N_("units"), contingent->units, 0, BN_MAX_UNITS, error) &&
           bn_check_input_range(N_("men per unit"), contingent->men_per_unit, 0, BN_MAX_MEN,
                                error) &&
           bn_check_input_range(N_("men"), contingent->units * contingent->men_per_unit, 0,
                                BN_MAX_MEN, error) &&
           bn_check_input_range(N_("hit dice"), contingent->hit_dice, 0, BN_MAX_HIT_DICE, error) &&
           bn_check_input_range(N_("rating"), contingent->rating, 0, BN_MAX_LEVEL, error);
}

static bool check_character(const BnRuleset *rules, const BnBattleCharacter *character,
                            GError **error)
{
    g_auto(GStrv) skills = character->skills ? bn_character_split_skills(character) : nullptr;
    bool is_valid =
        bn_check_vocabulary_key(rules, BN_VOCABULARY_RANKS, character->rank, error) &&
        bn_check_vocabulary_key(rules, BN_VOCABULARY_CLASSES, character->class_key, error) &&
        bn_check_input_range(N_("level"), character->level, 0, BN_MAX_LEVEL, error);

    for (char **skill = skills; is_valid && skill && *skill; skill++)
        is_valid = bn_check_vocabulary_key(rules, BN_VOCABULARY_SKILLS, *skill, error);
    if (!is_valid && character->name)
        g_prefix_error(error, "%s: ", character->name);
    return is_valid;
}

static bool check_entries(const BnRuleset *rules, const BnBattleSide *side, GError **error)
{
    bool is_valid =
        bn_check_input_range(N_("contingents"), side->contingents->len, 0, BN_MAX_ENTRIES, error) &&
        bn_check_input_range(N_("characters"), side->characters->len, 0, BN_MAX_ENTRIES, error) &&
        bn_check_input_range(N_("modifiers"), side->modifiers->len, 0, BN_MAX_ENTRIES, error);

    for (guint i = 0; is_valid && i < side->contingents->len; i++)
        is_valid = check_contingent(rules, side->contingents->pdata[i], error);
    for (guint i = 0; is_valid && i < side->characters->len; i++)
        is_valid = check_character(rules, side->characters->pdata[i], error);
    for (guint i = 0; is_valid && i < side->modifiers->len; i++)
        is_valid =
            bn_check_input_range(N_("modifier"), ((BnModifier *)side->modifiers->pdata[i])->value,
                                 -BN_MAX_MODIFIER, BN_MAX_MODIFIER, error);
    return is_valid;
}

static bool check_side(const BnRuleset *rules, const BnBattle *battle, BnRole role, GError **error)
{
    const BnBattleSide *side = &battle->sides[role];

    if (role == BN_DEFENDER && side->castle > 0 && battle->sides[BN_ATTACKER].castle > 0)
        return bn_set_error(error, BN_ERROR_INVALID, _("only one side can fight from a castle"));
    return check_entries(rules, side, error) &&
           bn_check_input_range(N_("castle level"), side->castle, 0, BN_MAX_CASTLE, error) &&
           bn_money_check_range(_("baggage"), side->baggage, 0, BN_MAX_LOOT, error) &&
           bn_battle_system_get(battle->system)->validate_side(rules, side, error);
}

BnRefusal bn_battle_find_refusal(const BnRuleset *rules, const BnBattle *battle, BnRole *role)
{
    for (BnRole side_role = 0; side_role < BN_N_SIDES; side_role++) {
        BnRefusal refusal =
            bn_battle_system_get(battle->system)->find_refusal(rules, battle, side_role);
        if (role)
            *role = side_role;
        if (refusal != BN_REFUSAL_NONE)
            return refusal;
    }
    return BN_REFUSAL_NONE;
}

static bool is_blank(const char *note)
{
    return !note || bn_matches_keyword(note, "");
}

static bool prefix_side_error(const BnBattle *battle, BnRole role, GError **error)
{
    g_prefix_error(error, "%s: ", bn_battle_get_side_name(battle, role));
    if (battle->source && battle->sides[role].line)
        g_prefix_error(error, _("%s, line %d: "), battle->source, battle->sides[role].line);
    return false;
}

bool bn_battle_validate(const BnRuleset *rules, const BnBattle *battle, GError **error)
{
    BnRole role;

    for (role = 0; role < BN_N_SIDES; role++)
        if (!check_side(rules, battle, role, error))
            return prefix_side_error(battle, role, error);
    if (!bn_check_input_range(N_("pursuit modifier"), battle->pursuit_modifier, -BN_MAX_MODIFIER,
                              BN_MAX_MODIFIER, error))
        return false;
    for (guint i = 0; i < battle->overrides->len; i++) {
        const BnOverride *override = battle->overrides->pdata[i];
        if (is_blank(override->note))
            return bn_set_error(error, BN_ERROR_INVALID, _("The override of “%s” needs a note"),
                                override->key);
    }

    BnRefusal refusal = bn_battle_find_refusal(rules, battle, &role);
    if (refusal == BN_REFUSAL_NONE || !is_blank(battle->refusal_note))
        return true;
    bn_battle_system_get(battle->system)->set_refusal_error(rules, &battle->sides[role], error);
    return prefix_side_error(battle, role, error);
}
