/* Looks up records by id or by link. */
#pragma once

#include "store/records/world.h"

/* Returns the record `id` of `kind`, or nullptr with `error` set. */
[[nodiscard]] const void *bn_require_record(BnStore *store, const BnKind *kind, BnId id,
                                            GError **error);
/* Returns the first record whose link `field` is `id`; nullptr if there is none, or if `id` is 0.
 */
const void *bn_find_first_linked(BnStore *store, const BnKind *kind, const char *field, BnId id);
/* Deletes the records whose link `field` is `id`. No other record may reference them. */
void bn_delete_linked(BnStore *store, const BnKind *kind, const char *field, BnId id);

static inline const char *bn_realm_get_display_name(BnStore *store, BnId realm)
{
    return bn_realm_get(store, realm) ? bn_store_get_record_name(store, BN_REALM, realm)
                                      : _("no realm");
}

static inline const char *bn_county_get_display_name(BnStore *store, BnId county)
{
    return bn_county_get(store, county) ? bn_store_get_record_name(store, BN_COUNTY, county)
                                        : _("no county");
}

/* Sets `error` to BN_ERROR_NOT_FOUND for the record `id` of `kind`, and returns false. */
bool bn_set_not_found_error(const BnKind *kind, BnId id, GError **error);
