#include "campaign/formula/schema.h"

static void free_name(gpointer data)
{
    BnFormulaName *name = data;

    g_clear_pointer(&name->choices, g_array_unref);
    g_free(name);
}

static void free_scope(gpointer scope)
{
    g_ptr_array_unref(((BnFormulaScope *)scope)->names);
    g_free(scope);
}

BnSchema *bn_schema_new(void)
{
    BnSchema *schema = g_rc_box_new0(BnSchema);

    schema->scopes = g_hash_table_new_full(nullptr, nullptr, nullptr, free_scope);
    schema->strings = g_string_chunk_new(1024);
    return schema;
}

static void clear_schema(gpointer data)
{
    BnSchema *schema = data;

    g_hash_table_unref(schema->scopes);
    g_string_chunk_free(schema->strings);
    g_clear_pointer(&schema->troop_classes, g_array_unref);
}

void bn_schema_unref(BnSchema *schema)
{
    g_rc_box_release_full(schema, clear_schema);
}

BnFormulaScope *bn_schema_get_scope(BnSchema *schema, const void *subject)
{
    BnFormulaScope *scope = g_hash_table_lookup(schema->scopes, subject);

    if (!scope) {
        scope = g_new(BnFormulaScope, 1);
        scope->names = g_ptr_array_new_with_free_func(free_name);
        g_hash_table_insert(schema->scopes, (gpointer)subject, scope);
    }
    return scope;
}

BnFormulaEnvironment bn_schema_get_environment(BnSchema *schema, const void *subject)
{
    return (BnFormulaEnvironment){subject ? bn_schema_get_scope(schema, subject) : nullptr,
                                  bn_schema_get_scope(schema, nullptr), schema, clear_schema};
}

BnSchemaName *bn_schema_add_name(BnSchema *schema, const void *subject, BnSchemaName name)
{
    name.schema = schema;
    name.base.name = g_string_chunk_insert_const(schema->strings, name.base.name);
    name.base.label = _(name.base.label);
    if (name.target_kind)
        name.base.target = bn_schema_get_scope(schema, name.target_kind);

    BnSchemaName *copy = g_memdup2(&name, sizeof name);
    g_ptr_array_add(bn_schema_get_scope(schema, subject)->names, copy);
    return copy;
}

GArray *bn_schema_append_choice(BnSchema *schema, GArray *choices, const char *key,
                                const char *label)
{
    BnFormulaChoice choice = {g_string_chunk_insert_const(schema->strings, key),
                              .label = g_string_chunk_insert_const(schema->strings, label)};

    if (!choices)
        choices = g_array_new(false, false, sizeof choice);
    return g_array_append_val(choices, choice);
}

GArray *bn_schema_list_choices(const BnChoices *choices)
{
    GArray *list = g_array_new(false, false, sizeof(BnFormulaChoice));

    for (int i = 0; choices->keys[i]; i++)
        g_array_append_vals(
            list, &(BnFormulaChoice){choices->keys[i], .label = bn_choices_get_label(choices, i)},
            1);
    return list;
}

GArray *bn_schema_list_vocabulary(BnSchema *schema, BnVocabulary vocabulary)
{
    const BnRuleset *rules = bn_campaign_get_rules(schema->campaign);
    GArray *choices = g_array_new(false, false, sizeof(BnFormulaChoice));

    for (int i = 0; i < bn_vocabulary_get_count(rules, vocabulary); i++) {
        bn_schema_append_choice(schema, choices, bn_vocabulary_get_key(rules, vocabulary, i),
                                bn_vocabulary_get_label(rules, vocabulary, i));

        BnFormulaChoice *choice = &g_array_index(choices, BnFormulaChoice, i);
        if (bn_vocabulary_has_custom_label(rules, vocabulary, i))
            choice->alias = choice->label;
    }
    return choices;
}
