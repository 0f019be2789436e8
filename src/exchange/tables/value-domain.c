#include "exchange/tables/value-domain.h"

#include "base/error.h"
#include "base/text.h"
#include "exchange/tables/synonyms.h"
#include "rules/ruleset-fields.h"

static const char *const rule_table_names[BN_N_VOCABULARIES] = {
    [BN_VOCABULARY_UNIT_KINDS] = "unit-kinds",
    [BN_VOCABULARY_RANKS] = "ranks",
    [BN_VOCABULARY_CLASSES] = "classes",
    [BN_VOCABULARY_SKILLS] = "skills",
    [BN_VOCABULARY_SETTLEMENT_TYPES] = "settlement-types",
    [BN_VOCABULARY_COUNTY_TERRAINS] = "county-terrains",
    [BN_VOCABULARY_GROUNDS] = "terrains",
};

BnValueDomain bn_value_domain_from_field(const BnField *field)
{
    return (BnValueDomain){field->type == BN_FIELD_CHOICE ? field : nullptr, field->vocabulary};
}

const char *bn_value_domain_get_name(BnValueDomain domain)
{
    return domain.choice_field ? domain.choice_field->name : rule_table_names[domain.vocabulary];
}

const char *bn_value_domain_get_title(BnValueDomain domain)
{
    return _(domain.choice_field ? domain.choice_field->label
                                 : bn_rule_table_find(rule_table_names[domain.vocabulary])->title);
}

GArray *bn_value_domain_list_choices(BnValueDomain domain, const BnRuleset *rules)
{
    GArray *choices = g_array_new(false, false, sizeof(BnChoice));

    if (domain.choice_field) {
        for (const BnChoice *choice = domain.choice_field->choices; choice->key; choice++)
            g_array_append_vals(choices, &(BnChoice){choice->key, _(choice->label)}, 1);
        return choices;
    }
    for (int i = 0; i < bn_vocabulary_get_count(rules, domain.vocabulary); i++) {
        BnChoice choice = {bn_vocabulary_get_key(rules, domain.vocabulary, i),
                           bn_vocabulary_get_label(rules, domain.vocabulary, i)};
        g_array_append_val(choices, choice);
    }
    return choices;
}

const char *bn_value_domain_find_key(BnValueDomain domain, const BnRuleset *rules, const char *text)
{
    int index = domain.choice_field ? bn_field_find_choice(domain.choice_field, text)
                                    : bn_vocabulary_find_index(rules, domain.vocabulary, text);
    if (index < 0)
        return nullptr;
    return g_intern_string(domain.choice_field
                               ? domain.choice_field->choices[index].key
                               : bn_vocabulary_get_key(rules, domain.vocabulary, index));
}

/* Returns the first key in the data file that exists in `rules` and has one of `words` as a
 * synonym, or nullptr. */
static const char *find_listed_synonym(BnValueDomain domain, const BnRuleset *rules,
                                       const char *const *words)
{
    for (const BnSynonyms *entry = bn_synonyms_get_values(bn_value_domain_get_name(domain));
         entry->key; entry++) {
        for (const char *const *word = words; *word; word++) {
            const char *key = bn_synonyms_match_entry(*word, entry)
                                  ? bn_value_domain_find_key(domain, rules, entry->key)
                                  : nullptr;
            if (key)
                return key;
        }
    }
    return nullptr;
}

const char *bn_value_domain_find_synonym(BnValueDomain domain, const BnRuleset *rules,
                                         const char *text)
{
    g_autoptr(GArray) choices = bn_value_domain_list_choices(domain, rules);

    for (guint i = 0; i < choices->len; i++) {
        const BnChoice *choice = &g_array_index(choices, BnChoice, i);
        if (bn_synonyms_match_word(text, choice->key) ||
            bn_synonyms_match_word(text, choice->label))
            return g_intern_string(choice->key);
    }
    return find_listed_synonym(domain, rules, (const char *const[]){text, nullptr});
}

/* Returns the only key whose first word is `text`, such as "very" or "rebel", or nullptr. */
static const char *find_by_first_word(BnValueDomain domain, const BnRuleset *rules,
                                      const char *text)
{
    g_autoptr(GArray) choices = bn_value_domain_list_choices(domain, rules);
    const char *found = nullptr;

    for (guint i = 0; i < choices->len; i++) {
        const char *key = g_array_index(choices, BnChoice, i).key;
        g_autofree char *first_word = g_strndup(key, strcspn(key, "-"));
        if (!bn_matches_keyword(text, first_word))
            continue;
        if (found)
            return nullptr;
        found = key;
    }
    return g_intern_string(found);
}

const char *bn_value_domain_suggest_key(BnValueDomain domain, const BnRuleset *rules,
                                        const char *text)
{
    constexpr int max_words = 8;
    const char *key = bn_value_domain_find_synonym(domain, rules, text);
    if (!key)
        key = find_by_first_word(domain, rules, text);
    /* Single words are not matched for a choice field, because another word can negate them: "not
     * at war", "former ally". */
    if (key || domain.choice_field)
        return key;

    g_auto(GStrv) words = g_strsplit_set(text, " -_/,()", max_words);
    return find_listed_synonym(domain, rules, (const char *const *)words);
}

bool bn_vocabulary_append_term(BnRuleset *rules, BnVocabulary vocabulary, const char *label,
                               const char *template_key, GError **error)
{
    const BnRuleTable *table = bn_rule_table_find(rule_table_names[vocabulary]);
    int template_index = MAX(bn_vocabulary_find_index(rules, vocabulary, template_key), 0);
    if (strlen(label) >= BN_KEY_SIZE)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("“%s” is too long for a name in the house rules"), label);

    BnVocabularyEntry *word = bn_rule_add_row(rules, table);
    if (!word)
        return bn_set_error(error, BN_ERROR_LIMIT,
                            _("“%s” cannot be added: “%s” has %d rows already"), label,
                            _(table->title), BN_MAX_ROWS);
    memmove(word, bn_rule_get_row(rules, table, template_index), table->row_size);
    g_strlcpy(word->label, label, sizeof word->label);
    bn_vocabulary_entry_derive_key(word);
    return true;
}
