#include "campaign/core/lookup.h"

#include "base/error.h"
#include "base/text.h"

bool bn_set_not_found_error(const BnKind *kind, BnId id, GError **error)
{
    return bn_set_error(error, BN_ERROR_NOT_FOUND, _("There is no “%s” among the %s"),
                        bn_format_plain(id).text, _(kind->plural_label));
}

const void *bn_require_record(BnStore *store, const BnKind *kind, BnId id, GError **error)
{
    const void *record = bn_store_get(store, kind, id);
    if (!record && id)
        g_set_error(error, BN_ERROR, BN_ERROR_NOT_FOUND, _("%s %s is not in the campaign."),
                    _(kind->label), bn_format_plain(id).text);
    else if (!record)
        g_set_error(error, BN_ERROR, BN_ERROR_INVALID, _("%s: none was chosen."), _(kind->label));
    return record;
}

const void *bn_find_first_linked(BnStore *store, const BnKind *kind, const char *field, BnId id)
{
    if (!id || !bn_store_count_linked(store, kind, field, id))
        return nullptr;
    g_autoptr(GPtrArray) records = bn_store_list_linked(store, kind, field, id);
    return records->pdata[0];
}

void bn_delete_linked(BnStore *store, const BnKind *kind, const char *field, BnId id)
{
    BN_FOREACH (void, record, bn_store_list_linked(store, kind, field, id))
        bn_store_delete(store, kind, bn_record_get_id(record));
}
