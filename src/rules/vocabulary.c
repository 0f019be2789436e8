/* Key and label lookup in the ruleset's keyed tables. Records and files refer to rows by key. */
#include "rules/ruleset.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#define VOCABULARY(member, Row, message)                                                           \
    {offsetof(BnRuleset, member), BN_ROWS_OFFSET(member), sizeof(Row), message}

static const struct {
    gsize count_offset;
    gsize rows_offset;
    gsize row_size;
    const char *unknown_key_message;
} vocabularies[BN_N_VOCABULARIES] = {
    VOCABULARY(unit_kinds, BnUnitKind, N_("unknown unit kind")),
    VOCABULARY(ranks, BnRank, N_("unknown rank")),
    VOCABULARY(classes, BnClass, N_("unknown class")),
    VOCABULARY(skills, BnSkill, N_("unknown skill")),
    VOCABULARY(settlement_types, BnSettlementType, N_("unknown settlement type")),
    VOCABULARY(county_terrains, BnCountyTerrain, N_("unknown terrain")),
    VOCABULARY(grounds, BnGround, N_("unknown terrain")),
};

static const struct {
    const char *key;
    const char *label;
} builtin_labels[] = {
    {"foot", N_("Foot")},
    {"weak-monster", N_("Weak monsters")},
    {"mounted", N_("Mounted")},
    {"elite-foot", N_("Elite foot")},
    {"strong-monster", N_("Strong monsters")},
    {"unique-mounted", N_("Unique mounted")},
    {"very-strong-monster", N_("Very strong monsters")},
    {"very-powerful-monster", N_("Very powerful monsters")},
    {"artillery", N_("Artillery")},
    {"king", N_("King")},
    {"jarl", N_("Jarl")},
    {"ealdorman", N_("Ealdorman")},
    {"rebel-leader", N_("Rebel leader")},
    {"lord", N_("Lord")},
    {"earl", N_("Earl")},
    {"huskarl", N_("Huskarl")},
    {"swornman", N_("Swornman")},
    {"bannerman", N_("Bannerman")},
    {"warrior", N_("Warrior")},
    {"rogue", N_("Rogue")},
    {"wizard", N_("Wizard")},
    {"priest", N_("Priest")},
    {"war-priest", N_("War priest")},
    {"engineering", N_("Engineering")},
    {"siegecraft", N_("Siegecraft")},
    {"strategy", N_("Strategy")},
    {"battlewise", N_("Battlewise")},
    {"village", N_("Village")},
    {"minor-settlement", N_("Minor settlement")},
    {"minor-city", N_("Minor city")},
    {"capital-city", N_("Capital city")},
    {"plains", N_("Plains")},
    {"hills", N_("Hills")},
    {"forest", N_("Forest")},
    {"marsh", N_("Marsh")},
    {"mountains", N_("Mountains")},
    {"desert", N_("Desert")},
    {"very-unfavourable", N_("Very unfavourable")},
    {"unfavourable", N_("Unfavourable")},
    {"neutral", N_("Neutral")},
    {"favourable", N_("Favourable")},
    {"very-favourable", N_("Very favourable")},
};

const char *bn_vocabulary_entry_get_label(const BnVocabularyEntry *entry)
{
    if (*entry->label)
        return entry->label;
    for (gsize i = 0; i < G_N_ELEMENTS(builtin_labels); i++)
        if (g_str_equal(entry->key, builtin_labels[i].key))
            return _(builtin_labels[i].label);
    return entry->key;
}

static const BnVocabularyEntry *get_entry(const BnRuleset *rules, BnVocabulary vocabulary,
                                          int index)
{
    return G_STRUCT_MEMBER_P(rules, vocabularies[vocabulary].rows_offset +
                                        index * vocabularies[vocabulary].row_size);
}

int bn_vocabulary_get_count(const BnRuleset *rules, BnVocabulary vocabulary)
{
    return G_STRUCT_MEMBER(int, rules, vocabularies[vocabulary].count_offset);
}

const char *bn_vocabulary_get_key(const BnRuleset *rules, BnVocabulary vocabulary, int index)
{
    return get_entry(rules, vocabulary, index)->key;
}

const char *bn_vocabulary_get_label(const BnRuleset *rules, BnVocabulary vocabulary, int index)
{
    return bn_vocabulary_entry_get_label(get_entry(rules, vocabulary, index));
}

bool bn_vocabulary_has_custom_label(const BnRuleset *rules, BnVocabulary vocabulary, int index)
{
    return *get_entry(rules, vocabulary, index)->label;
}

int bn_vocabulary_find_index(const BnRuleset *rules, BnVocabulary vocabulary, const char *text)
{
    int n = text ? bn_vocabulary_get_count(rules, vocabulary) : 0;

    /* Try an exact match first: stored keys are exact, and are looked up far more often than user
     * input. */
    for (int i = 0; i < n; i++)
        if (g_str_equal(text, bn_vocabulary_get_key(rules, vocabulary, i)))
            return i;
    for (int i = 0; i < n; i++)
        if (bn_matches_keyword(text, bn_vocabulary_get_key(rules, vocabulary, i)))
            return i;
    for (int i = 0; i < n; i++)
        if (bn_matches_keyword(text, bn_vocabulary_get_label(rules, vocabulary, i)))
            return i;
    return -1;
}

static const void *find_row(const BnRuleset *rules, BnVocabulary vocabulary, const char *text)
{
    int index = bn_vocabulary_find_index(rules, vocabulary, text);
    return index < 0 ? nullptr : get_entry(rules, vocabulary, index);
}

const char *bn_vocabulary_parse(const BnRuleset *rules, BnVocabulary vocabulary, const char *text,
                                GError **error)
{
    const BnVocabularyEntry *entry = find_row(rules, vocabulary, text);
    if (entry)
        return entry->key;

    g_autoptr(GString) keys = g_string_new(nullptr);
    for (int i = 0; i < bn_vocabulary_get_count(rules, vocabulary); i++)
        g_string_append_printf(keys, "%s%s", i ? ", " : "",
                               bn_vocabulary_get_key(rules, vocabulary, i));
    /* Translators: for example, unknown rank “duke”; the rules know king, jarl */
    g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s “%s”; the rules know %s"),
                _(vocabularies[vocabulary].unknown_key_message), text ? text : "", keys->str);
    return nullptr;
}

const char *bn_vocabulary_get_label_for_key(const BnRuleset *rules, BnVocabulary vocabulary,
                                            const char *key)
{
    const BnVocabularyEntry *entry = find_row(rules, vocabulary, key);
    return entry ? bn_vocabulary_entry_get_label(entry) : key;
}

const BnUnitKind *bn_ruleset_find_unit_kind(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_UNIT_KINDS, key);
}

const BnRank *bn_ruleset_find_rank(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_RANKS, key);
}

const BnClass *bn_ruleset_find_class(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_CLASSES, key);
}

const BnGround *bn_ruleset_find_ground(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_GROUNDS, key);
}

const BnSettlementType *bn_ruleset_find_settlement_type(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_SETTLEMENT_TYPES, key);
}

const BnCountyTerrain *bn_ruleset_find_county_terrain(const BnRuleset *rules, const char *key)
{
    return find_row(rules, BN_VOCABULARY_COUNTY_TERRAINS, key);
}
