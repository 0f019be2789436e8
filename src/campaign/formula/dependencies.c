/* A reference reads a name from the end of a path of links and lists. A write that changes the
 * name's value is traced back along that path, in the current state. A changed link is a reference
 * of its own, with a shorter path, so the earlier state of the path is not needed. */
#include "campaign/formula/dependencies.h"

#include "store/records/own-values.h"

void bn_ids_remove_duplicates(GArray *ids)
{
    guint count = 0;

    g_array_sort(ids, bn_compare_ids);
    for (guint i = 0; i < ids->len; i++)
        if (!count || g_array_index(ids, BnId, i) != g_array_index(ids, BnId, count - 1))
            g_array_index(ids, BnId, count++) = g_array_index(ids, BnId, i);
    g_array_set_size(ids, count);
}

bool bn_own_value_has_changed(const BnOwnField *field, const void *before, const void *after)
{
    const BnKind *kind = bn_own_field_get_kind(field);
    if (g_str_equal(bn_record_get_own_values(kind, before), bn_record_get_own_values(kind, after)))
        return false;

    g_autofree char *old_text = bn_own_value_get_text(field, before);
    g_autofree char *new_text = bn_own_value_get_text(field, after);
    return !g_str_equal(old_text, new_text);
}

/* Appends the value of the `link` of `record` (nullable), a record of `kind`, to `ids`. */
static void append_link_target(GArray *ids, const BnKind *kind, const char *link,
                               const void *record)
{
    BnId id = record ? bn_field_get_number(bn_kind_find_field(kind, link), record) : 0;

    if (id)
        g_array_append_val(ids, id);
}

/* Appends the owners of `name`, contingents or realms, for each contingent in the army of
 * `contingent` (nullable). */
static void append_army_members(GArray *ids, const BnSchemaName *name, BnStore *store,
                                const BnContingent *contingent)
{
    if (contingent)
        BN_FOREACH (BnContingent, member,
                    bn_store_list_linked(store, BN_CONTINGENT, "army", contingent->army))
            g_array_append_vals(ids, name->kind == BN_REALM ? &member->realm : &member->id, 1);
}

/* Returns true if the write of a record that has `name` changes its value. */
static bool changes_own_record(const BnSchemaName *name, const void *before, const void *after)
{
    if (!before || !after)
        return true;
    if (name->field)
        return !bn_field_equal(name->field, before, after);
    if (name->own_field.id)
        return bn_own_value_has_changed(&name->own_field, before, after);
    return !name->sources[0].kind;
}

static bool changes_date(const BnSchemaName *name, const BnSettings *before,
                         const BnSettings *after)
{
    const BnCalendar *calendar = bn_campaign_get_calendar(name->schema->campaign);

    return !before || !after || !g_str_equal(before->calendar, after->calendar) ||
           name->read_date(calendar, before->today) != name->read_date(calendar, after->today);
}

/* Appends the records in which `write` can have changed `name`. Returns true if it is all of them.
 */
static bool append_changed_owners(GArray *ids, const BnSchemaName *name, BnStore *store,
                                  BnWrite write)
{
    bool is_relevant = write.kind == name->kind || (write.kind == BN_SETTINGS && name->read_date) ||
                       (write.kind == BN_CONTINGENT && name->depends_on_army);
    for (gsize i = 0; i < G_N_ELEMENTS(name->sources); i++)
        is_relevant |= write.kind == name->sources[i].kind;
    if (!is_relevant)
        return false;

    const void *after = bn_store_get(store, write.kind, write.id);
    if (name->read_date)
        return changes_date(name, write.before, after);
    if (write.kind == name->kind && changes_own_record(name, write.before, after))
        g_array_append_val(ids, write.id);
    if (write.kind == BN_CONTINGENT && name->depends_on_army) {
        append_army_members(ids, name, store, write.before);
        append_army_members(ids, name, store, after);
    }

    for (gsize i = 0; i < G_N_ELEMENTS(name->sources); i++) {
        const BnNameSource *source = &name->sources[i];
        if (source->kind != write.kind)
            continue;
        if (!source->link)
            return true;
        /* The elements of a list, and the levy, change only with the links. */
        if ((source->kind == name->target_kind || source->kind == BN_COUNTY) && write.before &&
            after &&
            bn_field_equal(bn_kind_find_field(write.kind, source->link), write.before, after))
            continue;
        append_link_target(ids, write.kind, source->link, write.before);
        append_link_target(ids, write.kind, source->link, after);
    }
    return false;
}

/* Appends the records whose link or list `name` contains the record `id`. */
static void append_parents(GArray *ids, const BnSchemaName *name, BnStore *store, BnId id)
{
    const void *record = bn_store_get(store, name->target_kind, id);
    BnValue neighbours;

    if (name->field) {
        BN_FOREACH (void, parent, bn_store_list_linked(store, name->kind, name->field->name, id))
            g_array_append_vals(ids, parent, 1);
    } else if (name->sources[0].kind == name->target_kind) {
        append_link_target(ids, name->target_kind, name->sources[0].link, record);
    } else if (record && name->base.get(&name->base, record, nullptr, &neighbours, nullptr)) {
        /* The remaining list, a county's neighbours, is symmetric. */
        BN_FOREACH (BnCounty, county, neighbours.list)
            g_array_append_val(ids, county->id);
    }
}

bool bn_formula_find_affected_records(const BnFormula *formula, BnStore *store, guint first_write,
                                      GArray *ids)
{
    const GArray *references = bn_formula_get_references(formula);
    guint write_count = bn_store_get_write_count(store);

    for (guint i = 0; i < references->len; i++) {
        const BnFormulaReference *reference = &g_array_index(references, BnFormulaReference, i);
        g_autoptr(GArray) owners = g_array_new(false, false, sizeof(BnId));

        for (guint index = first_write; index < write_count; index++)
            if (append_changed_owners(owners, bn_schema_name_from_base(reference->name), store,
                                      bn_store_get_write(store, index)))
                return true;

        while (owners->len && reference->parent >= 0) {
            g_autoptr(GArray) children = g_steal_pointer(&owners);

            reference = &g_array_index(references, BnFormulaReference, reference->parent);
            owners = g_array_new(false, false, sizeof(BnId));
            bn_ids_remove_duplicates(children);
            for (guint child = 0; child < children->len; child++)
                append_parents(owners, bn_schema_name_from_base(reference->name), store,
                               g_array_index(children, BnId, child));
        }
        g_array_append_vals(ids, owners->data, owners->len);
    }
    return false;
}
