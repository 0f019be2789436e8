#include "rules/battle/modifiers.h"

#include "base/i18n.h"
#include "base/text.h"

gint64 bn_terms_add_modifiers(GArray *terms, const BnTermScope *scope)
{
    const GPtrArray *modifiers = scope->battle->sides[scope->role].modifiers;
    gint64 sum = 0;

    for (guint i = 0; i < modifiers->len; i++) {
        const BnModifier *modifier = modifiers->pdata[i];
        if (modifier->section == scope->section || modifier->section == BN_NO_SECTION)
            sum += bn_terms_add(terms, (BnTerm){BN_TERM_MODIFIER, .name = modifier->reason,
                                                .value = modifier->value});
    }
    return sum;
}

gint64 bn_terms_add_castle(GArray *terms, const BnBattleSide *side, gint64 per_level)
{
    if (side->castle <= 0)
        return 0;
    return bn_terms_add(
        terms, (BnTerm){BN_TERM_CASTLE, .count = side->castle, .value = side->castle * per_level});
}

static char *format_character_label(const BnRuleset *rules, const BnTerm *term,
                                    BnVocabulary vocabulary)
{
    const char *key_label = bn_vocabulary_get_label_for_key(rules, vocabulary, term->key);
    g_autofree char *label = term->name && *term->name
                                 ? g_strdup_printf("%s, %s", term->name, key_label)
                                 : g_strdup(key_label);

    if (term->kind == BN_TERM_CLASS)
        return g_strdup_printf(_("%s of level %d"), label, (int)term->count);
    if (term->kind == BN_TERM_ASSASSINATED)
        return g_strdup_printf(_("%s, assassinated"), label);
    return g_steal_pointer(&label);
}

char *bn_term_format_label(const BnRuleset *rules, const BnTerm *term)
{
    switch (term->kind) {
    case BN_TERM_UNITS:
        return g_strdup_printf(
            "%s, %s × %d",
            bn_vocabulary_get_label_for_key(rules, BN_VOCABULARY_UNIT_KINDS, term->key),
            bn_format_grouped(term->count).text, term->unit_rating);
    case BN_TERM_MORALE:
        return g_strdup_printf(_("Morale %d"), (int)term->count);
    case BN_TERM_TERRAIN:
        return g_strdup_printf(_("Terrain: %s"), bn_vocabulary_get_label_for_key(
                                                     rules, BN_VOCABULARY_GROUNDS, term->key));
    case BN_TERM_POPULAR_SUPPORT:
        return g_strdup(_("Popular support"));
    case BN_TERM_HOME_GROUND:
        return g_strdup(_("Home ground"));
    case BN_TERM_CASTLE:
        return g_strdup_printf(_("Castle of level %d"), (int)term->count);
    case BN_TERM_CLASS:
        return format_character_label(rules, term, BN_VOCABULARY_CLASSES);
    case BN_TERM_SKILL:
        return format_character_label(rules, term, BN_VOCABULARY_SKILLS);
    case BN_TERM_RANK:
    case BN_TERM_ASSASSINATED:
        return format_character_label(rules, term, BN_VOCABULARY_RANKS);
    case BN_TERM_MODIFIER:
    default:
        return g_strdup(term->name && *term->name ? term->name : _("GM’s modifier"));
    }
}
