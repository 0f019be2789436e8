/* Parses a field's value from user input. */
#pragma once

#include "campaign/core/campaign.h"

/* Parses `text` into `field` of `record`, which must own its strings. `text` must be trimmed, and
 * may be empty only for a text or link field. The error message quotes `text`; the caller adds the
 * field name. */
[[nodiscard]] bool bn_field_parse(BnCampaign *campaign, const BnField *field, void *record,
                                  const char *text, GError **error);
