/* The values of own fields in campaign XML: <own-value field="level">3</own-value> inside the
 * record's element. A default or withheld value has no element. */
#pragma once

#include "store/store.h"
#include "xml/reader.h"
#include "xml/writer.h"

#define BN_OWN_VALUE_ELEMENT "own-value"

/* Writes the elements for `record` of `kind` in `store`. */
void bn_own_values_write_xml(BnXmlWriter *writer, BnStore *store, const BnKind *kind,
                             const void *record);

/* Values that have been read, and that wait for the definitions of their fields. */
typedef GArray BnPendingOwnValues;

/* Returns an empty array; free it with g_array_unref(). */
BnPendingOwnValues *bn_pending_own_values_new(void);
/* Appends the values inside `element`, which is the record `id` of `kind`, to `pending`. */
void bn_pending_own_values_read(BnPendingOwnValues *pending, BnXml *xml, const xmlNode *element,
                                const BnKind *kind, BnId id);
/* Validates the definitions in `store` and the `pending` values, and stores the values without
 * logging them. The error message starts with `source`. */
[[nodiscard]] bool bn_pending_own_values_store(const BnPendingOwnValues *pending, BnStore *store,
                                               const char *source, GError **error);
