/* Writes canonical order text from the patterns in the group "canonical" of a language file. */
#pragma once

#include "commands/invocation.h"
#include "turn/reader/name-index.h"

/* These return new strings, with only what the viewer of `known` may know. `index` holds the names
 * of `known`. `record` is nullptr for one that the viewer does not know. */
char *bn_order_format_name(BnNameIndex *index, const BnKnownRecord *record);
char *bn_order_format(const BnKnownRecords *known, BnNameIndex *index,
                      const BnInvocation *invocation);
char *bn_order_format_template(const BnKnownRecords *known, BnNameIndex *index);
