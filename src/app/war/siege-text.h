/* The formatted values of an open siege, shared by its card and the side panel. */
#pragma once

#include "campaign/war/siege.h"

typedef struct {
    char *months; /* "4 of 12 months" */
    char *end;    /* "Falls on 3 June 878" */
    char *units;  /* "9 of 4 needed" */
    char *defenders, *stores, *disease;
    double progress;
    bool starving;
} BnSiegeText;

/* Formats the values of `siege`, with "?" for those hidden by the fog of war. Clear the result with
 * bn_siege_text_clear(). */
BnSiegeText bn_siege_format_text(BnCampaign *campaign, const BnSiege *siege);
void bn_siege_text_clear(BnSiegeText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnSiegeText, bn_siege_text_clear)
