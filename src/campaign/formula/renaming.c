#include "campaign/formula/renaming.h"

#include "base/error.h"
#include "campaign/formula/compile.h"
#include "campaign/formula/situation.h"
#include "store/records/procedure.h"

#include <string.h>

/* Every member that holds a formula. */
static const struct {
    const BnKind *kind;
    const char *member;
} formula_members[] = {
    {BN_OWN_FIELD, "formula"},   {BN_MODIFIER, "condition"}, {BN_MODIFIER, "formula"},
    {BN_PROCEDURE, "condition"}, {BN_PROCEDURE, "target"},   {BN_PROCEDURE, "formula"},
    {BN_RANDOM_TABLE, "dice"},   {BN_TABLE_ROW, "target"},   {BN_TABLE_ROW, "formula"},
};

constexpr BnFormulaOptions ANY_FORMULA = {BN_VALUE_ANY, true};

/* Returns the subject of the formulas of `record`, a record of `kind`. */
static const void *get_subject(BnStore *store, const BnKind *kind, const void *record)
{
    if (kind == BN_OWN_FIELD)
        return bn_own_field_get_kind(record);
    if (kind == BN_MODIFIER)
        return bn_activity_get_subject(((const BnConditionalModifier *)record)->activity);
    if (kind == BN_PROCEDURE)
        return bn_subject_type_get_kind(((const BnProcedure *)record)->record);

    const BnRandomTable *table =
        kind == BN_TABLE_ROW
            ? bn_random_table_get(store, ((const BnTableRow *)record)->random_table)
            : record;
    return table ? bn_subject_type_get_kind(table->record) : nullptr;
}

/* Returns the own fields as they were before `first_write`, or nullptr if neither they nor the
 * rules have been written since. */
static GPtrArray *list_previous_fields(BnStore *store, guint first_write)
{
    GPtrArray *fields = nullptr;

    for (guint i = bn_store_get_write_count(store); i-- > first_write;) {
        BnWrite write = bn_store_get_write(store, i);

        if (!fields && (write.kind == BN_OWN_FIELD || write.kind == BN_HOUSE_RULES))
            fields = bn_store_list_all(store, BN_OWN_FIELD);
        if (!fields || write.kind != BN_OWN_FIELD)
            continue;
        for (guint index = fields->len; index-- > 0;)
            if (bn_record_get_id(fields->pdata[index]) == write.id)
                g_ptr_array_remove_index(fields, index);
        if (write.before)
            g_ptr_array_add(fields, (gpointer)write.before);
    }
    return fields;
}

/* Returns true if `member` of `record` has been set since `first_write`. */
static bool is_newly_written(BnStore *store, guint first_write, const BnKind *kind,
                             const void *record, const BnField *member)
{
    for (guint i = first_write; i < bn_store_get_write_count(store); i++) {
        BnWrite write = bn_store_get_write(store, i);
        if (write.kind == kind && write.id == bn_record_get_id(record))
            return !write.before || !bn_field_equal(member, write.before, record);
    }
    return false;
}

static const BnSchemaName *get_reference_name(const BnFormula *formula, guint index)
{
    return bn_schema_name_from_base(
        g_array_index(bn_formula_get_references(formula), BnFormulaReference, index).name);
}

/* Returns the text of `formula` with the current names of its own fields. */
static char *replace_names(BnStore *store, const BnFormula *formula)
{
    const GArray *references = bn_formula_get_references(formula);
    GString *text = g_string_new(bn_formula_get_text(formula));

    /* The references that have text are in ascending order of position. */
    for (guint i = references->len; i-- > 0;) {
        BnFormulaSpan span = g_array_index(references, BnFormulaReference, i).span;
        const BnSchemaName *name = get_reference_name(formula, i);
        const BnOwnField *field = bn_own_field_get(store, name->own_field.id);
        if (!field || g_str_equal(field->name, name->base.name) || span.start == span.end)
            continue;

        g_autofree char *quoted = bn_formula_quote_name(field->name);
        g_string_erase(text, span.start, span.end - span.start);
        g_string_insert(text, span.start, quoted);
    }
    return g_string_free(text, false);
}

/* Fails if a name of `before` refers to something else in `after`. */
static bool check_same_references(const BnFormula *before, const BnFormula *after, GError **error)
{
    guint count =
        MIN(bn_formula_get_references(before)->len, bn_formula_get_references(after)->len);

    for (guint i = 0; i < count; i++) {
        const BnSchemaName *old_name = get_reference_name(before, i);
        const BnSchemaName *new_name = get_reference_name(after, i);

        if (old_name->kind != new_name->kind || old_name->own_field.id != new_name->own_field.id)
            return bn_set_error(error, BN_ERROR_INVALID, _("“%s” would refer to another field."),
                                new_name->base.name);
    }
    return true;
}

static bool update_member(BnCommand *command, BnSchema *previous_schema, guint first_write,
                          const BnKind *kind, const void *record, const BnField *member,
                          GError **error)
{
    const char *text = bn_field_get_text(member, record);
    if (!*text || is_newly_written(command->store, first_write, kind, record, member))
        return true;

    const void *subject = get_subject(command->store, kind, record);
    BnFormulaEnvironment environment = bn_schema_get_environment(previous_schema, subject);
    g_autoptr(BnFormula) before =
        bn_formula_compile(&environment, text, ANY_FORMULA, nullptr, nullptr);
    g_autofree char *new_text = before ? replace_names(command->store, before) : g_strdup(text);
    BnFormulaOptions options = ANY_FORMULA;

    if (before && bn_formula_get_type(before) == BN_VALUE_NUMBER)
        options.type = BN_VALUE_NUMBER;

    g_autoptr(BnFormula) after =
        bn_campaign_compile_formula(command->campaign, subject, new_text, options, error);
    if (!after || (before && !check_same_references(before, after, error))) {
        g_autofree char *excerpt = bn_truncate_text(text, 60);
        /* Translators: the second %s is a kind of record, such as Procedure, and the third its name
         */
        g_prefix_error(error, _("This would break the formula “%s” (%s “%s”). "), excerpt,
                       _(kind->label),
                       bn_store_get_record_name(command->store, kind, bn_record_get_id(record)));
        return false;
    }

    void *copy = bn_record_copy(kind, record);
    bn_field_set_text(member, copy, new_text);
    bn_store_put(command->store, kind, copy);
    bn_record_free(kind, copy);
    return true;
}

bool bn_formulas_follow_definitions(BnCommand *command, guint first_write, GError **error)
{
    g_autoptr(GPtrArray) previous_fields = list_previous_fields(command->store, first_write);
    if (!previous_fields)
        return true;

    g_autoptr(BnSchema) previous_schema = bn_schema_new();
    bn_schema_populate(previous_schema, command->campaign, previous_fields);
    for (gsize i = 0; i < G_N_ELEMENTS(formula_members); i++) {
        const BnKind *kind = formula_members[i].kind;
        const BnField *member = bn_kind_find_field(kind, formula_members[i].member);

        BN_FOREACH (void, record, bn_store_list_all(command->store, kind))
            if (!update_member(command, previous_schema, first_write, kind, record, member, error))
                return false;
    }
    return true;
}
