/* The window that shows the result of scouting: the GM's details above, the player's report below.
 */
#pragma once

#include "app/session/session.h"

void bn_show_sighting(BnSession *session, BnId sighting);
