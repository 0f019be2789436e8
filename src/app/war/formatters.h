/* Formats money, men and troop names for display. */
#pragma once

#include "app/session/session.h"

/* These format an amount as "1,500 shillings" and a count as "1,500 men". The caller frees the
 * result. */
char *bn_format_campaign_money(BnCampaign *campaign, gint64 amount);
char *bn_format_men_count(gint64 men);

/* Returns the label of a contingent or absence: `name`, or the label of `kind` if `name` is empty,
 * or "Garrison" if both are empty. */
const char *bn_get_troops_label(BnCampaign *campaign, const char *name, const char *kind);
