/* Reads one element of a campaign XML document as a record. */
#pragma once

#include "store/record.h"
#include "xml/reader.h"

/* Returns the record kind that `element` represents, or nullptr if there is none. */
const BnKind *bn_element_get_kind(const xmlNode *element);
/* Returns a new record with validated values, or nullptr if `xml` has an error. Free it with
 * bn_record_free(). */
void *bn_element_read_record(BnXml *xml, const xmlNode *element, const BnKind *kind);
