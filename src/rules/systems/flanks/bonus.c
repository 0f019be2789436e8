#include "rules/systems/flanks/bonus.h"

int bn_leader_get_bonus(const BnRuleset *rules, const BnBattleCharacter *character)
{
    const BnRank *rank = bn_ruleset_find_rank(rules, character->rank);

    if (!rank)
        return 0;
    return character->assassinated ? rank->assassinated : rank->bonus;
}

gint64 bn_section_compute_bonus(const BnRuleset *rules, const BnBattle *battle, BnRole role,
                                BnSectionIndex section, GArray *terms)
{
    const BnBattleSide *side = &battle->sides[role];
    gint64 sum = 0;

    for (guint i = 0; i < side->characters->len; i++) {
        const BnBattleCharacter *leader = side->characters->pdata[i];
        const BnRank *rank =
            leader->section == section ? bn_ruleset_find_rank(rules, leader->rank) : nullptr;
        if (rank)
            sum += bn_terms_add(terms,
                                (BnTerm){leader->assassinated ? BN_TERM_ASSASSINATED : BN_TERM_RANK,
                                         rank->word.key, leader->name,
                                         .value = bn_leader_get_bonus(rules, leader)});
    }
    sum += bn_terms_add_castle(terms, side, rules->flanks.per_castle_level);
    return sum + bn_terms_add_modifiers(terms, &(BnTermScope){rules, battle, role, section});
}
