#include "rules/systems/ratings/rating.h"

static gint64 add_units(GArray *terms, const BnRuleset *rules, const BnBattleSide *side,
                        bool is_assault)
{
    g_autoptr(GArray) pools = bn_side_form_pools(rules, side);
    gint64 sum = 0;

    for (guint i = 0; i < pools->len; i++) {
        const BnPool *pool = &g_array_index(pools, BnPool, i);
        int unit_rating = pool->kind->castle_only && !is_assault ? 0 : pool->rating;
        if (pool->units > 0)
            sum += bn_terms_add(terms, (BnTerm){BN_TERM_UNITS, pool->kind->word.key,
                                                .count = pool->units, .unit_rating = unit_rating,
                                                .value = pool->units * unit_rating});
    }
    return sum;
}

static gint64 add_situational_terms(GArray *terms, const BnRuleset *rules, const BnBattleSide *side)
{
    const BnRatingsSide *ratings = bn_side_get_ratings(side);
    const BnGround *ground = bn_ruleset_find_ground(rules, ratings->terrain);
    gint64 sum = 0;

    if (ratings->morale != BN_NO_MORALE)
        sum += bn_terms_add(
            terms, (BnTerm){BN_TERM_MORALE, .count = ratings->morale,
                            .value = bn_bands_lookup_value(&rules->morale, ratings->morale)});
    if (ground)
        sum += bn_terms_add(terms,
                            (BnTerm){BN_TERM_TERRAIN, ground->word.key, .value = ground->rating});
    if (ratings->popular_support)
        sum += bn_terms_add(
            terms, (BnTerm){BN_TERM_POPULAR_SUPPORT, .value = rules->ratings.popular_support});
    if (ratings->home_ground)
        sum +=
            bn_terms_add(terms, (BnTerm){BN_TERM_HOME_GROUND, .value = rules->ratings.home_ground});
    return sum + bn_terms_add_castle(terms, side, rules->ratings.per_castle_level);
}

static bool meets_threshold(int level, int threshold)
{
    return threshold > 0 && level >= threshold;
}

static int compute_class_rating(const BnClass *class, int level)
{
    int step = class->levels_per_point;

    return meets_threshold(level, class->first_point) +
           meets_threshold(level, class->second_point) + (step ? (level + step - 1) / step : 0) +
           class->bonus;
}

guint64 bn_character_get_skill_mask(const BnRuleset *rules, const BnBattleCharacter *character)
{
    g_auto(GStrv) skills = character->skills ? bn_character_split_skills(character) : nullptr;
    guint64 mask = 0;

    static_assert(BN_MAX_ROWS <= 64);
    for (char **skill = skills; skill && *skill; skill++) {
        int index = bn_vocabulary_find_index(rules, BN_VOCABULARY_SKILLS, *skill);
        if (index >= 0)
            mask |= (guint64)1 << index;
    }
    return mask;
}

static gint64 add_character(GArray *terms, const BnRuleset *rules,
                            const BnBattleCharacter *character, bool is_assault)
{
    const BnClass *class = bn_ruleset_find_class(rules, character->class_key);
    guint64 skills = bn_character_get_skill_mask(rules, character);
    gint64 sum = 0;

    if (class)
        sum += bn_terms_add(
            terms, (BnTerm){BN_TERM_CLASS, class->word.key, character->name, character->level,
                            .value = compute_class_rating(class, character->level)});
    for (int i = 0; i < rules->skills.n; i++) {
        const BnSkill *skill = &rules->skills.rows[i];
        if (skills >> i & 1)
            sum += bn_terms_add(
                terms, (BnTerm){BN_TERM_SKILL, skill->word.key, character->name,
                                .value = skill->castle_only && !is_assault ? 0 : skill->rating});
    }
    return sum;
}

gint64 bn_side_compute_rating(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                              GArray *terms)
{
    const BnBattleSide *side = &battle->sides[role];
    bool is_assault = battle->sides[bn_get_enemy_role(role)].castle > 0;
    gint64 sum = add_units(terms, rules, side, is_assault);

    sum += add_situational_terms(terms, rules, side);
    for (guint i = 0; i < side->characters->len; i++) {
        const BnBattleCharacter *character = side->characters->pdata[i];
        if (!character->assassinated)
            sum += add_character(terms, rules, character, is_assault);
    }
    return sum + bn_terms_add_modifiers(terms, &(BnTermScope){rules, battle, role, BN_NO_SECTION});
}

static bool character_has_assault_means(const BnRuleset *rules, const BnBattleCharacter *character)
{
    const BnClass *class = bn_ruleset_find_class(rules, character->class_key);
    guint64 skills = bn_character_get_skill_mask(rules, character);

    for (int i = 0; i < rules->skills.n; i++)
        if (skills >> i & 1 && rules->skills.rows[i].means)
            return true;
    return class && meets_threshold(character->level, class->means_level);
}

const BnBattleContingent *bn_side_find_means_contingent(const BnRuleset *rules,
                                                        const BnBattleSide *side)
{
    for (guint i = 0; i < side->contingents->len; i++) {
        const BnBattleContingent *contingent = side->contingents->pdata[i];
        const BnUnitKind *kind = bn_ruleset_find_unit_kind(rules, contingent->kind);
        if (kind && kind->means && bn_contingent_count_men(rules, contingent) > 0)
            return contingent;
    }
    return nullptr;
}

static bool troops_have_assault_means(const BnRuleset *rules, const BnBattleSide *side)
{
    if (rules->legacy_arithmetic)
        return bn_side_find_means_contingent(rules, side) != nullptr;

    g_autoptr(GArray) pools = bn_side_form_whole_units(rules, side);
    for (guint i = 0; i < pools->len; i++) {
        const BnPool *pool = &g_array_index(pools, BnPool, i);
        if (pool->kind->means && pool->units > 0)
            return true;
    }
    return false;
}

bool bn_side_has_assault_means(const BnRuleset *rules, const BnBattleSide *side)
{
    if (troops_have_assault_means(rules, side))
        return true;
    for (guint i = 0; i < side->characters->len; i++) {
        const BnBattleCharacter *character = side->characters->pdata[i];
        if (!character->assassinated && character_has_assault_means(rules, character))
            return true;
    }
    return false;
}
