/* The dialogs that list and edit unit templates. */
#pragma once

#include "app/session/session.h"
#include "store/records/war.h"

void bn_show_unit_templates(BnSession *session);
/* Shows the form for the template `id`, or for a new template if `id` is 0. */
void bn_show_unit_template_dialog(BnSession *session, BnId id);
/* Returns the men, kind and cost of `unit`. The caller frees the result. */
char *bn_format_unit_template(BnCampaign *campaign, const BnUnitTemplate *unit);
