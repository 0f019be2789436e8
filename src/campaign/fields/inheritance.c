#include "campaign/fields/inheritance.h"

#include "campaign/fields/own-fields.h"

/* Copies the values of `source_id` that are not resources to `target_id`, where it has the default.
 */
static void copy_missing_values(BnStore *store, const BnKind *kind, BnId target_id, BnId source_id)
{
    const GPtrArray *fields = bn_own_field_list(store, kind);
    const void *source = bn_store_get(store, kind, source_id);
    const void *target = bn_store_get(store, kind, target_id);
    if (fields->len == 0 || !source || !target)
        return;

    void *updated = bn_record_copy(kind, target);
    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        g_autofree char *value = bn_own_value_get_text(field, source);

        if (!field->resource && bn_own_value_is_default(field, target))
            bn_own_value_set_text(field, updated, value);
    }
    bn_store_put(store, kind, updated);
    bn_record_free(kind, updated);
}

void bn_own_values_inherit(BnCommand *command, const BnKind *kind, BnId part_id, BnId source_id)
{
    copy_missing_values(command->store, kind, part_id, source_id);
}

bool bn_own_values_merge(BnCommand *command, const BnKind *kind, BnId target_id, BnId source_id,
                         const char *reason, GError **error)
{
    const GPtrArray *fields = bn_own_field_list(command->store, kind);

    copy_missing_values(command->store, kind, target_id, source_id);
    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        if (!field->resource)
            continue;

        BN_OWN_NUMBER_VARIABLE(balance);
        bn_own_value_get_number(field, bn_store_get(command->store, kind, source_id), balance);
        if (!bn_own_field_set_value(command, field, source_id, "", reason, error) ||
            !bn_own_field_add_amount(command, field, target_id, balance, reason, error))
            return false;
    }
    return true;
}
