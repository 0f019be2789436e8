/* The forms for a turn's deadline and its players. */
#pragma once

#include "app/session/session.h"

void bn_show_deadline_dialog(BnSession *session);
void bn_show_players_dialog(BnSession *session);
