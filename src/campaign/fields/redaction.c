#include "campaign/fields/redaction.h"

#include "store/records/own-values.h"

static const BnOwnField *find_original(const GPtrArray *originals, const BnOwnField *field)
{
    for (guint i = 0; i < originals->len; i++)
        if (g_str_equal(((const BnOwnField *)originals->pdata[i])->name, field->name))
            return originals->pdata[i];
    return nullptr;
}

char *bn_own_values_redact(BnStore *source, BnStore *view, const BnKind *kind, const void *record,
                           bool is_owner)
{
    const GPtrArray *fields = bn_own_field_list(view, kind);
    if (fields->len == 0)
        return nullptr;

    void *redacted = bn_record_new(kind);
    for (guint i = 0; i < fields->len; i++) {
        const BnOwnField *field = fields->pdata[i];
        const BnOwnField *original = find_original(bn_own_field_list(source, kind), field);

        if (original && (original->visibility == BN_OWN_VISIBILITY_PUBLIC ||
                         (original->visibility == BN_OWN_VISIBILITY_OWNER && is_owner))) {
            g_autofree char *value = bn_own_value_get_text(original, record);
            bn_own_value_set_text(field, redacted, value);
        } else {
            bn_own_value_withhold(field, redacted);
        }
    }

    char *values = g_strdup(bn_record_get_own_values(kind, redacted));
    bn_record_free(kind, redacted);
    return values;
}
