#include "exchange/tables/value-mapper.h"

#include "base/error.h"
#include "base/text.h"
#include "campaign/editing/edit.h"
#include "exchange/tables/cells.h"
#include "exchange/tables/csv.h"
#include "exchange/tables/stored-mappings.h"

static constexpr guint MAX_VALUE_NOTES = 50;

typedef struct {
    char *text;
    char *key; /* "" ignores the word; for an addition, the template row's key or nullptr */
    bool is_addition;
    BnVocabulary vocabulary; /* used only for an addition */
    bool is_applied;
    const char
        *rejecting_title; /* title of a domain in which `text` occurs but `key` does not exist */
} Choice;

struct BnValueMapper {
    BnCommand *command;
    GHashTable *choices;     /* lookup key → Choice; the domain is "" for a parsed choice */
    GPtrArray *additions;    /* char *: the lookup keys of additions, in the GM's order */
    GHashTable *value_index; /* lookup key → an element of `unknown_values` */
    GPtrArray *unknown_values;
};

static void free_choice(gpointer data)
{
    Choice *choice = data;
    g_free(choice->text);
    g_free(choice->key);
    g_free(choice);
}

static void free_unknown_value(gpointer data)
{
    BnUnknownValue *value = data;
    g_free(value->text);
    g_free(value);
}

BnValueMapper *bn_value_mapper_new(void)
{
    BnValueMapper *mapper = g_new0(BnValueMapper, 1);
    mapper->choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_choice);
    mapper->additions = g_ptr_array_new_with_free_func(g_free);
    mapper->value_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    mapper->unknown_values = g_ptr_array_new_with_free_func(free_unknown_value);
    return mapper;
}

void bn_value_mapper_free(BnValueMapper *mapper)
{
    if (!mapper)
        return;
    g_hash_table_unref(mapper->choices);
    g_ptr_array_unref(mapper->additions);
    g_hash_table_unref(mapper->value_index);
    g_ptr_array_unref(mapper->unknown_values);
    g_free(mapper);
}

static char *make_lookup_key(const char *domain_name, const char *text)
{
    g_autofree char *folded = bn_fold_text(text);
    return g_strconcat(domain_name, "\n", folded, nullptr);
}

static Choice *add_choice(BnValueMapper *mapper, const char *domain_name, const char *text,
                          const char *key)
{
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){.text = bn_cell_trim_spaces(text), .key = g_strdup(key)};
    g_hash_table_insert(mapper->choices, make_lookup_key(domain_name, choice->text), choice);
    return choice;
}

bool bn_value_mapper_parse_choice(BnValueMapper *mapper, const char *assignment, GError **error)
{
    const char *separator = strrchr(assignment, '=');
    if (!separator || separator == assignment || !g_utf8_validate(assignment, -1, nullptr))
        return bn_set_error(error, BN_ERROR_INVALID, _("“%s” is not of the form “Swamp=marsh”"),
                            assignment);

    g_autofree char *text = g_strndup(assignment, (gsize)(separator - assignment));
    g_autofree char *key = bn_cell_trim_spaces(separator + 1);
    add_choice(mapper, "", text, key);
    return true;
}

void bn_value_mapper_choose_key(BnValueMapper *mapper, const BnUnknownValue *value, const char *key)
{
    add_choice(mapper, bn_value_domain_get_name(value->domain), value->text, key ? key : "");
}

void bn_value_mapper_choose_addition(BnValueMapper *mapper, const BnUnknownValue *value)
{
    g_return_if_fail(!value->domain.choice_field);
    const char *domain_name = bn_value_domain_get_name(value->domain);
    Choice *choice = add_choice(mapper, domain_name, value->text, value->suggestion);

    choice->is_addition = true;
    choice->vocabulary = value->domain.vocabulary;
    g_ptr_array_add(mapper->additions, make_lookup_key(domain_name, value->text));
}

bool bn_value_mapper_begin(BnValueMapper *mapper, BnCommand *command, GError **error)
{
    mapper->command = command;
    g_hash_table_remove_all(mapper->value_index);
    g_ptr_array_set_size(mapper->unknown_values, 0);

    g_autoptr(BnRuleset) rules = bn_ruleset_copy(bn_campaign_get_rules(command->campaign));
    bool is_changed = false;
    for (guint i = 0; i < mapper->additions->len; i++) {
        const Choice *choice = g_hash_table_lookup(mapper->choices, mapper->additions->pdata[i]);
        if (!choice->is_addition ||
            bn_vocabulary_find_index(rules, choice->vocabulary, choice->text) >= 0)
            continue;
        if (!bn_vocabulary_append_term(rules, choice->vocabulary, choice->text, choice->key, error))
            return false;
        is_changed = true;
    }
    return !is_changed || bn_edit_replace_rules(command, rules, error);
}

static Choice *find_choice(const BnValueMapper *mapper, BnValueDomain domain, const char *text)
{
    if (g_hash_table_size(mapper->choices) == 0)
        return nullptr;

    g_autofree char *specific = make_lookup_key(bn_value_domain_get_name(domain), text);
    g_autofree char *general = make_lookup_key("", text);
    Choice *choice = g_hash_table_lookup(mapper->choices, specific);
    return choice ? choice : g_hash_table_lookup(mapper->choices, general);
}

/* Sets the key of `value` to `key`, where "" ignores it. Fails if its domain lacks `key`. */
static bool assign_key(BnUnknownValue *value, const BnRuleset *rules, const char *key,
                       BnValueOrigin origin)
{
    const char *found = bn_value_domain_find_key(value->domain, rules, key);
    if (*key && !found)
        return false;
    value->key = found;
    value->origin = origin;
    return true;
}

static void resolve_unknown_value(BnValueMapper *mapper, BnUnknownValue *value, Choice *choice)
{
    const BnRuleset *rules = bn_campaign_get_rules(mapper->command->campaign);

    if (choice && choice->is_addition) {
        value->suggestion = g_intern_string(choice->key);
        assign_key(value, rules, choice->text, BN_VALUE_ADDED);
        return;
    }
    value->key = value->suggestion = bn_value_domain_suggest_key(value->domain, rules, value->text);
    if (choice && assign_key(value, rules, choice->key, BN_VALUE_SELECTED)) {
        choice->is_applied = true;
        return;
    }
    if (choice)
        choice->rejecting_title = bn_value_domain_get_title(value->domain);

    const char *stored = bn_stored_mapping_find(
        mapper->command->store, bn_value_domain_get_name(value->domain), value->text);
    if (stored)
        assign_key(value, rules, stored, BN_VALUE_STORED);
}

const char *bn_value_mapper_resolve(BnValueMapper *mapper, BnValueDomain domain, const char *text)
{
    if (bn_cell_is_blank(text))
        return nullptr;

    g_autofree char *word = bn_cell_trim_spaces(text);
    Choice *choice = find_choice(mapper, domain, word);
    const char *key =
        bn_value_domain_find_key(domain, bn_campaign_get_rules(mapper->command->campaign), word);
    if (key && !choice)
        return key;

    g_autofree char *lookup_key = make_lookup_key(bn_value_domain_get_name(domain), word);
    BnUnknownValue *value = g_hash_table_lookup(mapper->value_index, lookup_key);
    if (!value) {
        value = g_new(BnUnknownValue, 1);
        *value = (BnUnknownValue){.domain = domain, .text = g_steal_pointer(&word)};
        resolve_unknown_value(mapper, value, choice);
        g_ptr_array_add(mapper->unknown_values, value);
        g_hash_table_insert(mapper->value_index, g_steal_pointer(&lookup_key), value);
    }
    value->count++;
    return value->key;
}

const char *bn_value_mapper_resolve_term(BnValueMapper *mapper, BnVocabulary vocabulary,
                                         const char *text)
{
    return bn_value_mapper_resolve(mapper, (BnValueDomain){.vocabulary = vocabulary}, text);
}

static char *describe_value(const BnUnknownValue *value)
{
    g_autofree char *text = bn_cell_truncate(value->text);
    g_autofree char *count_text = g_strdup_printf(ngettext("%s time", "%s times", value->count),
                                                  bn_format_grouped(value->count).text);

    if (value->origin == BN_VALUE_ADDED)
        return g_strdup_printf(_("“%s” is added to the house rules (%s)"), text, count_text);
    if (!value->key)
        return g_strdup_printf(
            _("“%s” is not listed in “%s”, so the current or default value is used (%s)"), text,
            bn_value_domain_get_title(value->domain), count_text);
    return g_strdup_printf(value->origin == BN_VALUE_STORED
                               ? _("“%s” is mapped to “%s”, as in an earlier import (%s)")
                               : _("“%s” is mapped to “%s” (%s)"),
                           text, value->key, count_text);
}

bool bn_value_mapper_finish(BnValueMapper *mapper, GPtrArray *notes, GError **error)
{
    const GPtrArray *values = mapper->unknown_values;

    for (guint i = 0; i < values->len; i++) {
        const BnUnknownValue *value = values->pdata[i];
        const Choice *choice = find_choice(mapper, value->domain, value->text);
        if (choice && choice->rejecting_title && !choice->is_applied)
            return bn_set_error(error, BN_ERROR_INVALID,
                                _("“%s” cannot be mapped to “%s”, which is not listed in “%s”"),
                                choice->text, choice->key, choice->rejecting_title);
        if (value->origin == BN_VALUE_SELECTED)
            bn_stored_mapping_put(mapper->command->store, bn_value_domain_get_name(value->domain),
                                  value->text, value->key ? value->key : "");
        if (i < MAX_VALUE_NOTES)
            g_ptr_array_add(notes, describe_value(value));
    }
    if (values->len > MAX_VALUE_NOTES)
        g_ptr_array_add(notes,
                        g_strdup_printf(_("Further unknown values: %s"),
                                        bn_format_grouped(values->len - MAX_VALUE_NOTES).text));
    return true;
}

const GPtrArray *bn_value_mapper_get_unknown_values(const BnValueMapper *mapper)
{
    return mapper->unknown_values;
}
