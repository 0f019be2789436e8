#include "campaign/formula/computed.h"

#include "base/error.h"
#include "campaign/fields/own-fields.h"
#include "campaign/formula/compile.h"
#include "campaign/formula/dependencies.h"
#include "store/cache.h"

typedef struct {
    BnId field;
    BnFormula *formula;
} ComputedField;

typedef struct {
    GArray *fields; /* ComputedField, each after those that it reads; nullptr until compiled */
    /* The number of writes that the previous pass of the open command covered, or 0. */
    guint covered_write_count;
    guint64 evaluation_count;
} Plan;

static void *create_plan(BnStore *)
{
    return g_new0(Plan, 1);
}

static void free_plan(gpointer plan)
{
    g_clear_pointer(&((Plan *)plan)->fields, g_array_unref);
    g_free(plan);
}

static Plan *get_plan(BnStore *store)
{
    static const BnCacheType cache_type = {{BN_OWN_FIELD, BN_HOUSE_RULES}, create_plan, free_plan};
    return bn_store_get_cached(store, &cache_type);
}

guint64 bn_computed_fields_get_evaluation_count(BnCampaign *campaign)
{
    return get_plan(bn_campaign_get_store(campaign))->evaluation_count;
}

BnFormulaOptions bn_computed_field_get_options(BnOwnFieldType type)
{
    return (BnFormulaOptions){.type = type == BN_OWN_NUMBER ? BN_VALUE_NUMBER
                                      : type == BN_OWN_FLAG ? BN_VALUE_FLAG
                                                            : BN_VALUE_TEXT};
}

/* ---- Ordering ---- */

typedef struct {
    BnCampaign *campaign;
    GArray *fields;     /* ComputedField */
    GPtrArray *path;    /* the BnOwnFields that are being visited */
    GHashTable *sorted; /* the BnOwnFields in `fields` */
} Sorter;

static bool set_cycle_error(const GPtrArray *path, guint start, GError **error)
{
    g_autoptr(GString) names = g_string_new(nullptr);

    for (guint i = start; i < path->len; i++)
        g_string_append_printf(names, "%s → ", ((const BnOwnField *)path->pdata[i])->name);
    g_string_append(names, ((const BnOwnField *)path->pdata[start])->name);
    return bn_set_error(error, BN_ERROR_INVALID, _("These fields form a cycle: %s."), names->str);
}

/* NOLINTBEGIN(misc-no-recursion): each field is on the path at most once */
/* Appends `field` to sorter->fields, after the computed fields that it reads. */
static bool visit_field(Sorter *sorter, const BnOwnField *field, GError **error)
{
    guint position;

    if (!bn_own_field_is_computed(field) || g_hash_table_contains(sorter->sorted, field))
        return true;
    if (g_ptr_array_find(sorter->path, field, &position))
        return set_cycle_error(sorter->path, position, error);

    g_autoptr(BnFormula) formula =
        bn_campaign_compile_formula(sorter->campaign, bn_own_field_get_kind(field), field->formula,
                                    bn_computed_field_get_options(field->type), error);
    if (!formula) {
        g_prefix_error(error, _("%s “%s”: "), _(BN_OWN_FIELD->label), field->name);
        return false;
    }

    const GArray *references = bn_formula_get_references(formula);
    g_ptr_array_add(sorter->path, (gpointer)field);
    for (guint i = 0; i < references->len; i++) {
        const BnOwnField *input = bn_own_field_get(
            bn_campaign_get_store(sorter->campaign),
            bn_schema_name_from_base(g_array_index(references, BnFormulaReference, i).name)
                ->own_field.id);
        if (input && !visit_field(sorter, input, error))
            return false;
    }
    g_ptr_array_remove_index(sorter->path, sorter->path->len - 1);
    g_hash_table_add(sorter->sorted, (gpointer)field);
    g_array_append_vals(sorter->fields, &(ComputedField){field->id, g_steal_pointer(&formula)}, 1);
    return true;
}
/* NOLINTEND(misc-no-recursion) */

static void clear_computed_field(gpointer field)
{
    bn_formula_free(((ComputedField *)field)->formula);
}

static GArray *compile_fields(BnCampaign *campaign, GError **error)
{
    g_autoptr(GArray) fields = g_array_new(false, false, sizeof(ComputedField));
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_autoptr(GHashTable) sorted = g_hash_table_new(nullptr, nullptr);

    g_array_set_clear_func(fields, clear_computed_field);
    BN_FOREACH (BnOwnField, field, bn_store_list_all(bn_campaign_get_store(campaign), BN_OWN_FIELD))
        if (!visit_field(&(Sorter){campaign, fields, path, sorted}, field, error))
            return nullptr;
    return g_steal_pointer(&fields);
}

/* ---- Computing ---- */

/* Returns the value of `field` for `record` in canonical form, or nullptr on failure. */
static char *compute_text(const BnOwnField *field, BnFormula *formula, const void *record,
                          GError **error)
{
    BnValue value;
    if (!bn_formula_evaluate(formula, record, nullptr, &value, error))
        return nullptr;

    g_autofree char *text = bn_value_format(value);
    bool is_small_integer = value.type == BN_VALUE_NUMBER && value.number.denominator == 1 &&
                            value.number.numerator == (gint32)value.number.numerator;
    if (is_small_integer)
        return g_steal_pointer(&text);
    if (value.type == BN_VALUE_NUMBER) {
        /* A fraction cannot be misread in a locale that groups digits with a point. */
        g_free(text);
        text = g_strdup_printf("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, value.number.numerator,
                               value.number.denominator);
    }
    return bn_own_field_parse_value(field, text, error);
}

static void store_text(BnStore *store, const BnOwnField *field, const void *record,
                       const char *text)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    g_autofree char *stored = bn_own_value_get_text(field, record);
    if (!g_strcmp0(stored, text))
        return;

    void *copy = bn_record_copy(kind, record);
    bn_own_value_set_text(field, copy, text);
    bn_store_put(store, kind, copy);
    bn_record_free(kind, copy);
}

static bool has_written_definitions(BnStore *store, guint first_write)
{
    for (guint i = first_write; i < bn_store_get_write_count(store); i++) {
        const BnKind *kind = bn_store_get_write(store, i).kind;
        if (kind == BN_OWN_FIELD || kind == BN_HOUSE_RULES)
            return true;
    }
    return false;
}

/* Returns the records whose value of `field` the writes from `first_write` on can have changed, and
 * sets `is_redefined` if one of them changed its formula or type. */
static GPtrArray *list_stale_records(BnStore *store, const BnOwnField *field,
                                     const BnFormula *formula, guint first_write,
                                     bool *is_redefined)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(BnId));
    bool affects_all = has_written_definitions(store, first_write) ||
                       bn_formula_find_affected_records(formula, store, first_write, ids);

    for (guint i = first_write; i < bn_store_get_write_count(store); i++) {
        BnWrite write = bn_store_get_write(store, i);
        const void *record = write.kind == kind ? bn_store_get(store, kind, write.id) : nullptr;
        const BnOwnField *before = write.before;

        if (write.kind == BN_OWN_FIELD && write.id == field->id)
            *is_redefined |= !before || before->type != field->type ||
                             !g_str_equal(before->formula, field->formula);
        if (record && (!write.before || bn_own_value_has_changed(field, write.before, record)))
            g_array_append_val(ids, write.id);
    }
    if (affects_all)
        return bn_store_list_all(store, kind);

    GPtrArray *records = g_ptr_array_new();
    bn_ids_remove_duplicates(ids);
    for (guint i = 0; i < ids->len; i++) {
        const void *record = bn_store_get(store, kind, g_array_index(ids, BnId, i));
        if (record)
            g_ptr_array_add(records, (gpointer)record);
    }
    return records;
}

static bool update_field(BnCommand *command, Plan *plan, const ComputedField *computed,
                         guint first_write, GError **error)
{
    BnStore *store = command->store;
    const BnOwnField *field = bn_own_field_get(store, computed->field);
    bool is_redefined = false, has_warned = false;

    BN_FOREACH (void, record,
                list_stale_records(store, field, computed->formula, first_write, &is_redefined)) {
        g_autoptr(GError) cause = nullptr;
        g_autofree char *text = compute_text(field, computed->formula, record, &cause);
        const char *name = text ? nullptr
                                : bn_store_get_record_name(store, bn_own_field_get_kind(field),
                                                           bn_record_get_id(record));

        plan->evaluation_count++;
        if (!text && is_redefined)
            return bn_set_error(error, cause->code, _("“%s” cannot be computed for %s. %s"),
                                field->name, name, cause->message);
        if (!text && !has_warned && !bn_own_value_is_default(field, record)) {
            bn_command_add_warning(command,
                                   _("“%s” cannot be computed for %s, so its value is cleared. %s"),
                                   field->name, name, cause->message);
            has_warned = true;
        }
        store_text(store, field, record, text);
    }
    return true;
}

bool bn_computed_fields_update(BnCommand *command, guint first_write, GError **error)
{
    Plan *plan = get_plan(command->store);

    first_write = MAX(first_write, plan->covered_write_count);
    plan->covered_write_count = 0;

    g_autoptr(GError) cause = nullptr;
    if (!plan->fields)
        plan->fields = compile_fields(command->campaign, &cause);
    if (cause && has_written_definitions(command->store, first_write)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (cause) {
        /* A definition that recovery left invalid must not block every command. */
        if (!g_ptr_array_find_with_equal_func(command->warnings, cause->message, g_str_equal,
                                              nullptr))
            bn_command_add_warning(command, "%s", cause->message);
        return true;
    }
    for (guint i = 0; i < plan->fields->len; i++)
        if (!update_field(command, plan, &g_array_index(plan->fields, ComputedField, i),
                          first_write, error))
            return false;

    /* Unreconciled writes cause another pass at once, which need not examine them again. */
    if (bn_store_get_write_count(command->store) > command->reconciled_count)
        plan->covered_write_count = bn_store_get_write_count(command->store);
    return true;
}
