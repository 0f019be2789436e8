/* Explains the duration of a route. */
#pragma once

#include "campaign/war/route.h"

/* Appends to `text` a line for each of the roads, the terrain and the rivers that affect `route`.
 */
void bn_route_append_causes(GString *text, BnCampaign *campaign, const BnRoute *route);
